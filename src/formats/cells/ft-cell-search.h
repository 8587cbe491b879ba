/* ft-cell-search.h: finding the matrices that a file or folder stands for. */
#pragma once

#include <glib.h>

/* Adds to @matrices, an array of strings, the files that @path stands for: the matrices in or below a folder, the
 * matrices that a list of barcodes or genes belongs to, or else @path itself. @warnings, which may be NULL, name what
 * is passed over though it might be a sample. Errors do not name @path. */
gboolean ft_cell_path_expand (const char *path, GPtrArray *matrices, GPtrArray *warnings, GError **error);

/* The first of those files, or NULL. It is quick, as it takes any HDF5 file for one. */
char *ft_cell_path_dup_first (const char *path);

/* For a file or folder that lies among samples but gave none. */
void ft_cell_path_warn_of_no_cells (const char *path, GPtrArray *warnings);
