/* ft-cell-paths.h: what a file of cells is for, which sample it is of, and which files belong together. */
#pragma once

#include <glib.h>

/* Such as project/sample/outs/filtered_gene_bc_matrices/genome. */
#define FT_MAX_SAMPLE_DEPTH 4

/* The three files of a 10x folder. */
typedef enum
{
  FT_ROLE_CELLS,
  FT_ROLE_GENES,
  FT_ROLE_MATRIX,
  FT_ROLE_NONE,
} FtCellRole;

FtCellRole ft_cell_path_find_role (const char *path);
gboolean ft_cell_path_is_named_hdf5 (const char *path);

/* The paths of a folder's visible entries of one @kind, or of its files with one @role, in natural order. */
GPtrArray *ft_cell_folder_list (const char *folder, GFileTest kind);
GPtrArray *ft_cell_folder_find (const char *folder, FtCellRole role);

/* What sets a file or folder apart: GSM1_P1 for GSM1_P1_barcodes.tsv.gz, P1 for matrix_P1.mtx, and "" for outs. */
char *ft_cell_path_dup_key (const char *path);

/* The file's key or, if that is empty, that of a folder above it. */
char *ft_cell_path_dup_sample (const char *path);

/* The same for each of @paths. Namesakes also get the folders that tell them apart, as in P1_tumour and P2_tumour. */
GStrv ft_cell_paths_dup_samples (const GPtrArray *paths);

/* The files beside @matrix that may be its list of cells or of genes: those named after it or, if there are none, those
 * named after no other matrix. */
GPtrArray *ft_cell_path_find_lists (const char *matrix, FtCellRole kind);
