/* ft-sparse-build.h: making a sparse matrix of gigabytes from entries in any order, without ever holding it twice. */
#pragma once

#include "base/ft-run.h"
#include "model/ft-sparse.h"

#define FT_MAX_CELLS 10000000
#define FT_MAX_GENES 1000000
#define FT_MAX_ENTRIES ((size_t) 4000 * 1000 * 1000)

/* Fails with FT_ERROR_TOO_LARGE past those limits, or if the entries would not fit in this computer's memory. */
gboolean ft_check_matrix_size (size_t n_cells, size_t n_genes, size_t n_entries, GError **error);

/* Gives the entries room for @n_entries, growing in steps; @capacity is what they have. */
void ft_sparse_reserve (FtSparse *self, size_t *capacity, size_t n_entries);

/* Leaves room for exactly @n_entries. */
void ft_sparse_resize (FtSparse *self, size_t n_entries);

/* Moves the rows of @other, which is cleared, below those of @self. */
void ft_sparse_take_rows (FtSparse *self, FtSparse *other);

/* Entries in no order, with at most FT_MAX_GENES columns. */
typedef struct _FtScatter FtScatter;

FtScatter *ft_scatter_new (size_t n_rows, size_t n_columns);
void ft_scatter_free (FtScatter *self);
void ft_scatter_add (FtScatter *self, const guint32 *rows, const guint32 *columns, const float *values, size_t n);

/* Moves the entries of @matrix in, and clears it. */
void ft_scatter_take (FtScatter *self, FtSparse *matrix, gboolean transposes);

/* Moves the entries out. The columns are not in order yet. */
FtSparse ft_scatter_gather (FtScatter *self);

/* What a matrix holds. */
typedef struct
{
  size_t n_negative;
  size_t n_not_finite;
  size_t bad_row; /* The first of either, or FT_NONE. */
  size_t bad_column;
  float maximum;
  gboolean has_fractions;
} FtValueSurvey;

#define FT_VALUE_SURVEY_INIT ((FtValueSurvey){ .bad_row = FT_NONE })

void ft_value_survey_add (FtValueSurvey *self, const float *values, size_t n_values);

/* Puts each row's columns in order, adds up repeats and drops zeros. With a @map, column i first becomes map[i], of
 * @n_columns, or goes if that is G_MAXUINT32. Fails on a column that is out of range. */
gboolean ft_sparse_tidy (FtSparse *self, const guint32 *map, size_t n_columns, FtValueSurvey *survey, const FtRun *run,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtScatter, ft_scatter_free)
