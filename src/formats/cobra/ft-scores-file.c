#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-level-grid.h"
#include "formats/cells/ft-named-matrix.h"
#include "formats/cobra/ft-levels-file.h"
#include "model/ft-model-index.h"

#include <float.h>
#include <math.h>

static size_t
count_reactions (FtIndex *reactions, char **names)
{
  size_t n_known = 0;

  for (char **name = names; *name != NULL; name++)
    if (ft_index_find (reactions, *name) != FT_NONE ||
        (g_str_has_prefix (*name, "R_") && ft_index_find (reactions, *name + strlen ("R_")) != FT_NONE))
      n_known++;
  return n_known;
}

static gboolean
check_distinct (const char *path, char **names, GError **error)
{
  g_autoptr (FtIndex) seen = ft_index_new ();

  for (char **name = names; *name != NULL; name++)
    if (!ft_index_add (seen, *name, 0))
      return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s: “%s” is listed twice."), path, *name);
  return TRUE;
}

FtTableSet *
ft_scores_file_load (const char *path, const FtModel *network, const FtRun *run, GError **error)
{
  g_autoptr (FtNamedMatrix) matrix = ft_named_matrix_load (path, run, error);

  if (matrix == NULL || !check_distinct (path, matrix->rows, error) || !check_distinct (path, matrix->columns, error))
    return NULL;

  g_autoptr (FtIndex) index = ft_model_index_reactions (network);
  const size_t n_in_rows = count_reactions (index, matrix->rows);
  const size_t n_in_columns = count_reactions (index, matrix->columns);
  const gboolean has_cell_rows = n_in_columns > n_in_rows;

  if (n_in_rows + n_in_columns == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("%s: no row or column is named after a reaction of the model. Does it hold activity scores?"),
                   path);
      return NULL;
    }

  float *values = g_new0 (float, matrix->n_rows * matrix->n_columns);

  for (size_t row = 0; row < matrix->n_rows; row++)
    for (size_t column = 0; column < matrix->n_columns; column++)
      {
        const double value = matrix->values[row * matrix->n_columns + column];

        values[has_cell_rows ? row * matrix->n_columns + column : column * matrix->n_rows + row] =
            fabs (value) <= (double) FLT_MAX ? (float) value : NAN;
      }
  return ft_level_grid_pack (FT_LEVELS_AMOUNTS, (const char *const *) (has_cell_rows ? matrix->columns : matrix->rows),
                             (const char *const *) (has_cell_rows ? matrix->rows : matrix->columns), values);
}
