/* ft-genome-files.h: the files that the Genome scale page reads and writes. A kind of file to read is a source, named
 * model, map, bounds, medium, scores, aliases, levels, tasks or groups. */
#pragma once

#include "app/session/ft-load-job.h"
#include "app/widgets/ft-page.h"

/* Text is marked with N_(). */
typedef struct
{
  const char *name;
  const char *label;      /* Of its button. */
  const char *help;       /* What the file holds. */
  const char *attachment; /* Where the project keeps it, or NULL if it goes into the model. */
  FtLoader loader;
} FtGenomeSource;

const FtGenomeSource *ft_genome_source_find (const char *name);

/* Reads dropped files: models and maps by their contents, and a table as the source called @table_source. Returns FALSE
 * for a table if that is NULL. */
gboolean ft_genome_open_files (FtSession *session, const char *const *paths, const char *table_source);

/*   genome.load (source), genome.remove (source), genome.example, genome.export-model, genome.export-contexts */
void ft_genome_install_file_actions (GtkWidgetClass *klass);
