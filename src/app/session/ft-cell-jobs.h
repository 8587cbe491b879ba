/* ft-cell-jobs.h: cells, their annotations and gene sets, on their way into and out of a project. */
#pragma once

#include "app/session/ft-load-job.h"

/* These add to the project's cells, but take the place of the example's. The last two are for text matrices. */
extern const FtLoader ft_loader_cells;
extern const FtLoader ft_loader_cells_in_rows;
extern const FtLoader ft_loader_cells_in_columns;

extern const FtLoader ft_loader_cell_annotations;

/* Adds to the project's sets, and replaces those of the same names. */
extern const FtLoader ft_loader_gene_sets;

/* Any mixture of those; what is neither cells nor gene sets is taken for annotations. */
extern const FtLoader ft_loader_cell_files;

/* Its "paths" are the names of samples, whose cells it removes; some must be left. */
extern const FtLoader ft_loader_fewer_cells;

/* Whether @path holds cells or gene sets, or has a name such as celltypes.tsv. */
gboolean ft_path_is_for_cells (const char *path);

/* The cells that were kept, with their clusters, map and scores, or all of them if there are no results yet. */
void ft_session_export_cells (FtSession *session, const char *path);
