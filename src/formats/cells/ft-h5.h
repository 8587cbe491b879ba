/* ft-h5.h: reading other programs' HDF5 files from disk. Nothing here follows a link or reads data outside the file,
 * or believes a size that the file could not hold. A call given a failed handle fails in turn. */
#pragma once

#include "base/ft-run.h"
#include "formats/ft-hdf5-image.h"

/* For all the names of the cells, or all the values of one annotation. */
#define FT_H5_MAX_COLUMN_BYTES ((size_t) 500 * 1000 * 1000)

/* Silences HDF5 on this thread, and stops it loading the plugins that a file asks for. */
void ft_h5_prepare (void);

FtHdf5Id ft_h5_open_file (const char *path);

/* The group or dataset at @path below @parent. */
FtHdf5Id ft_h5_open (FtHdf5Id parent, const char *path);
gboolean ft_h5_has (FtHdf5Id parent, const char *path);

/* The names in a group, or the members of a compound dataset. Never NULL. */
GStrv ft_h5_dup_names (FtHdf5Id object);

/* Returns the number of dimensions, or 0 if there are not one or two. */
int ft_h5_get_shape (FtHdf5Id dataset, size_t shape[2]);

/* Fails if the dataset is larger than its stored bytes could make, is in countless chunks, or needs a filter that we
 * lack. */
gboolean ft_h5_check_storage (FtHdf5Id dataset, GError **error);

/* Sets an error that says that @object is damaged, and returns FALSE. */
gboolean ft_h5_fail (FtHdf5Id object, GError **error);

/* NULL and FALSE if there is no such attribute. */
GStrv ft_h5_dup_attribute_texts (FtHdf5Id object, const char *name);
gboolean ft_h5_get_attribute_pair (FtHdf5Id object, const char *name, size_t pair[2]);

/* Each reads a dataset of exactly @n values, or that @member of a compound one; @member may be NULL. They return NULL
 * for anything else, such as numbers in place of text. @width is the numbers in each value. */
GStrv ft_h5_dup_texts (FtHdf5Id dataset, const char *member, size_t n);
double *ft_h5_dup_numbers (FtHdf5Id dataset, const char *member, size_t n, size_t *width);

typedef enum
{
  FT_H5_FLOATS,
  FT_H5_INDICES, /* guint32; one that is negative or too large comes out above any limit. */
} FtH5Kind;

/* Reads the first @n numbers of a long dataset, inflating on all threads, and advances the progress by @n_steps. */
gboolean ft_h5_read_bulk (FtHdf5Id dataset, FtH5Kind kind, size_t n, gpointer values, size_t n_steps, const FtRun *run,
                          GError **error);
