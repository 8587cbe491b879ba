/* ft-cell-paths.h: which files of a folder hold cells, and which belong together. */
#pragma once

#include <glib.h>

/* Adds to @matrices, an array of strings, the files that @path stands for: the matrices in or below a folder, the
 * matrices that a list of barcodes or genes belongs to, or else @path itself. @warnings, which may be NULL, name the
 * HDF5 files that are passed over. Errors do not name @path. */
gboolean ft_cell_path_expand (const char *path, GPtrArray *matrices, GPtrArray *warnings, GError **error);

/* The first of those files, or NULL. It is quick, as it takes any HDF5 file for one. */
char *ft_cell_path_dup_first (const char *path);

/* The name of the file less the words that every such file has or, if nothing is left, that of a folder above it. */
char *ft_cell_path_dup_sample (const char *path);

typedef enum
{
  FT_LIST_OF_CELLS,
  FT_LIST_OF_GENES,
} FtListKind;

/* The files beside @matrix that may be its list of @kind: those named after it or, if there are none, those named
 * after no other matrix. */
GPtrArray *ft_cell_path_find_lists (const char *matrix, FtListKind kind);
