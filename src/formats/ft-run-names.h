/* ft-run-names.h: what the names of runs suggest of their patient, tissue, site and replicate. */
#pragma once

#include "formats/ft-import-choices.h"

/* Each of @runs comes in with its name and otherwise empty. They are read together, because a word that all of them
 * have tells nothing. One that suggests nothing stays as it is. */
void ft_runs_propose (FtRunChoice *runs, size_t n_runs);

/* What becomes of a run whose tissue is given as @word, such as "blank" or "QC". */
FtRunUse ft_run_use_for_tissue (const char *word);
