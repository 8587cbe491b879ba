/* ft-cell-export.h: all that a project knows of each of its cells, for other programs. */
#pragma once

#include "project/ft-project.h"

/* A row for each cell that was kept: cell, sample, type, cluster, umap1, umap2 and, if they are up to date, phase,
 * s_score, g2m_score and score_SET for each gene set. The project must have a result of `cells`. */
FtTable *ft_project_dup_cell_table (const FtProject *self);

/* Those cells and columns, with their measures of quality, UMAP and components; without that result, all the cells as
 * they were read. A column "status" says if the result is out of date. */
gboolean ft_project_save_h5ad (const FtProject *self, const char *path, const FtRun *run, GError **error);
