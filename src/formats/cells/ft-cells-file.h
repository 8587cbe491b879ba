/* ft-cells-file.h: single cells from 10x folders, 10x HDF5, h5ad and text matrices, recognised by their content. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-cells.h"

typedef enum
{
  FT_CELLS_IN_EITHER, /* Inferred from the names. */
  FT_CELLS_IN_ROWS,
  FT_CELLS_IN_COLUMNS,
} FtCellsIn;

/* What the user says of the files. All zero leaves everything to be inferred. */
typedef struct
{
  FtCellsIn cells_in; /* For text matrices. */
  gboolean has_scale;
  FtExpressionScale scale;
} FtCellsReading;

/* Reads the NULL-terminated files and folders as one set of cells, over the union of their genes. Any one of a 10x
 * folder's three files stands for all three. @reading and @warnings, an array of strings, may be NULL. Errors name the
 * file. To correct the scale later, copy the cells and set it. */
FtCells *ft_cells_load (const char *const *paths, const FtCellsReading *reading, GPtrArray *warnings, const FtRun *run,
                        GError **error);

/* A quick look, for a file that is dropped on the window: whether @path is a folder with a 10x matrix, one of its
 * files, HDF5, or a text matrix of genes and cells. */
gboolean ft_path_holds_cells (const char *path);

/* "counts", "log" or "linear", as typed. */
const char *ft_expression_scale_get_name (FtExpressionScale scale);
gboolean ft_expression_scale_parse (const char *name, FtExpressionScale *scale);

/* Translated, to follow "taken as": such as "counts" or "log-normalised values". */
const char *ft_expression_scale_describe (FtExpressionScale scale);

/* Such as "1107 cells by 507 genes in 1 sample, taken as counts." */
char *ft_cells_dup_summary (const FtCells *self);
