/* ft-levels-file.h: users' tables of activity scores, gene levels, gene names and metabolic tasks, each as tables that
 * a project can hold. Errors name the file. */
#pragma once

#include "base/ft-run.h"
#include "base/ft-table-set.h"
#include "model/ft-model.h"

/* A text matrix of reactions by cells, or the other way round. Returns a grid; see cobra/ft-level-grid.h. */
FtTableSet *ft_scores_file_load (const char *path, const FtModel *network, const FtRun *run, GError **error);

/* Genes by samples, as amounts or as the words high, medium, low and not detected; or a row for each gene and sample,
 * as the Human Protein Atlas has them; or reactions by samples, as confidences from -1 to 3. Returns a grid. */
FtTableSet *ft_levels_file_load (const char *path, GError **error);

/* Each row has two or more names of one gene. See cobra/ft-gene-match.h. */
FtTableSet *ft_gene_aliases_file_load (const char *path, GError **error);

/* Columns task, equation and, optionally, bounds. See cobra/ft-tasks.h. */
FtTableSet *ft_tasks_file_load (const char *path, const FtModel *network, GError **error);
