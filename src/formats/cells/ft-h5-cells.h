/* ft-h5-cells.h: the parts that the readers of 10x HDF5 and h5ad share. */
#pragma once

#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-h5.h"

/* Reads the group's data, indices and indptr as the draft's matrix. It has a run of entries for each cell or, if
 * @is_by_gene, for each gene. */
gboolean ft_cell_draft_read_h5_sparse (FtCellDraft *self, FtHdf5Id group, size_t n_cells, size_t n_genes,
                                       gboolean is_by_gene, GError **error);

/* Reads a dataset with a row per cell. */
gboolean ft_cell_draft_read_h5_dense (FtCellDraft *self, FtHdf5Id dataset, GError **error);

/* Looks at the first values of either kind of matrix. */
gboolean ft_h5_matrix_survey (FtHdf5Id matrix, FtValueSurvey *survey);

gboolean ft_h5ad_recognise (FtHdf5Id file);
gboolean ft_cell_draft_read_h5ad (FtCellDraft *self, FtHdf5Id file, GError **error);

/* An AnnData data frame, such as obs or var, in any encoding. */
typedef struct
{
  FtHdf5Id file;
  FtHdf5Id frame;
  size_t n_rows;
} FtH5adFrame;

/* The names of the rows; NULL if it has none, or not @n_rows. */
GStrv ft_h5ad_frame_dup_index (const FtH5adFrame *self);

/* The names of the other columns, in order. Never NULL. */
GStrv ft_h5ad_frame_dup_columns (const FtH5adFrame *self);

/* A column is either text, which includes categories and truth values, or numbers. Each gives NULL for the other. */
GStrv ft_h5ad_frame_dup_texts (const FtH5adFrame *self, const char *column);
double *ft_h5ad_frame_dup_numbers (const FtH5adFrame *self, const char *column);
