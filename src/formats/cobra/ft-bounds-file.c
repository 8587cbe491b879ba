#include "formats/cobra/ft-bounds-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "formats/cobra/ft-ranked-heading.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-header.h"

#include <math.h>

#define REACTION_HEADINGS " reaction reactions reactionid id rxn exchange "
#define LOWER_HEADINGS " lower lowerbound lowerbounds lowerlimit lb minimum min "
#define UPPER_HEADINGS " upper upperbound upperbounds upperlimit ub maximum max "
#define UPTAKE_HEADINGS " uptake mostuptake maxuptake uptakerate rate flux "

typedef struct
{
  FtModel *network;
  const FtGrid *grid;
  size_t header;
  size_t reaction_column;
  gboolean *is_listed;
} Sheet;

typedef gboolean (*ReadFunc) (Sheet *sheet, GError **error);

/* Gives FT_NONE for a row that repeats the header. */
static gboolean
read_reaction (Sheet *sheet, size_t row, size_t *reaction, GError **error)
{
  const char *id = ft_grid_get_cell (sheet->grid, row, sheet->reaction_column)->text;

  *reaction = FT_NONE;
  if (ft_header_is_repeated (sheet->grid, sheet->header, row))
    return TRUE;
  if (!ft_header_check_width (sheet->grid, sheet->header, row, error))
    return FALSE;
  *reaction = ft_network_find_reaction (sheet->network, id, NULL);
  if (*reaction == FT_NONE)
    return ft_grid_fail (sheet->grid, row, sheet->reaction_column, error, _ ("The model has no reaction “%s”."), id);
  if (sheet->is_listed[*reaction])
    return ft_grid_fail (sheet->grid, row, sheet->reaction_column, error, _ ("%s is listed twice."), id);
  sheet->is_listed[*reaction] = TRUE;
  return TRUE;
}

/* Leaves @bound alone if the cell is empty. */
static gboolean
read_bound (const Sheet *sheet, size_t row, size_t column, double *bound, GError **error)
{
  char *end = NULL;
  double value = g_ascii_strtod (ft_grid_get_cell (sheet->grid, row, column)->text, &end);

  if (!(isinf (value) && *end == '\0') && !ft_grid_read_number (sheet->grid, row, column, &value, error))
    return FALSE;
  if (!isnan (value))
    *bound = value;
  return TRUE;
}

/* Where the bound @name has no column, one after the reactions whose heading is blank or starts like it may be it. */
static gboolean
check_not_mislabelled (const Sheet *sheet, size_t other_bound, const char *name, GError **error)
{
  for (size_t row = sheet->header + 1; row < ft_grid_get_n_rows (sheet->grid); row++)
    {
      const FtGridRow cells = ft_grid_get_row (sheet->grid, row);

      if (!ft_header_check_width (sheet->grid, sheet->header, row, error))
        return FALSE;
      for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
        {
          const char *heading = ft_grid_get_cell (sheet->grid, sheet->header, cell->column)->text;

          if (cell->kind == FT_CELL_NUMBER && cell->column > sheet->reaction_column && cell->column != other_bound &&
              (*heading == '\0' || g_ascii_strncasecmp (heading, name, strlen ("low")) == 0))
            return ft_grid_fail (sheet->grid, sheet->header, cell->column, error,
                                 _ ("If this column holds bounds, call it “%s”. If not, remove it."), name);
        }
    }
  return TRUE;
}

static gboolean
read_bounds (Sheet *sheet, GError **error)
{
  size_t lower = FT_NONE;
  size_t upper = FT_NONE;

  if (!ft_ranked_heading_find (sheet->grid, sheet->header, LOWER_HEADINGS, &lower, error) ||
      !ft_ranked_heading_find (sheet->grid, sheet->header, UPPER_HEADINGS, &upper, error))
    return FALSE;
  if (lower == FT_NONE && upper == FT_NONE)
    return ft_grid_fail (sheet->grid, sheet->header, FT_NONE, error, _ ("There is no column “lower” or “upper”."));
  if ((lower == FT_NONE && !check_not_mislabelled (sheet, upper, "lower", error)) ||
      (upper == FT_NONE && !check_not_mislabelled (sheet, lower, "upper", error)))
    return FALSE;
  for (size_t row = sheet->header + 1; row < ft_grid_get_n_rows (sheet->grid); row++)
    {
      g_autoptr (GError) failure = NULL;
      size_t reaction = FT_NONE;

      if (!read_reaction (sheet, row, &reaction, error))
        return FALSE;
      if (reaction == FT_NONE)
        continue;

      FtRange bounds = sheet->network->reactions[reaction].bounds;

      if (!read_bound (sheet, row, lower, &bounds.lower, error) ||
          !read_bound (sheet, row, upper, &bounds.upper, error))
        return FALSE;
      if (!ft_network_set_bounds (sheet->network, reaction, bounds, &failure))
        return ft_grid_fail (sheet->grid, row, FT_NONE, error, "%s", failure->message);
    }
  return TRUE;
}

static gboolean
read_medium (Sheet *sheet, GError **error)
{
  size_t column = FT_NONE;
  g_autofree int *signs = ft_network_dup_uptake_signs (sheet->network);

  if (!ft_ranked_heading_find (sheet->grid, sheet->header, UPTAKE_HEADINGS, &column, error))
    return FALSE;
  if (column == FT_NONE)
    return ft_grid_fail (sheet->grid, sheet->header, FT_NONE, error, _ ("There is no column “uptake”."));
  for (size_t row = sheet->header + 1; row < ft_grid_get_n_rows (sheet->grid); row++)
    {
      size_t reaction = FT_NONE;
      double uptake = (double) NAN;

      if (!read_reaction (sheet, row, &reaction, error))
        return FALSE;
      if (reaction == FT_NONE)
        continue;
      if (signs[reaction] == 0)
        return ft_grid_fail (sheet->grid, row, sheet->reaction_column, error, _ ("%s is not an exchange reaction."),
                             sheet->network->reactions[reaction].id);
      if (!read_bound (sheet, row, column, &uptake, error))
        return FALSE;
      if (!(uptake >= 0.0))
        return ft_grid_fail (sheet->grid, row, column, error, _ ("An uptake is a number that is not negative."));
      ft_network_set_uptake (sheet->network, reaction, signs[reaction], uptake);
    }
  for (size_t i = 0; i < sheet->network->n_reactions; i++)
    if (signs[i] != 0 && !sheet->is_listed[i])
      ft_network_set_uptake (sheet->network, i, signs[i], 0.0);
  return TRUE;
}

static gboolean
find_header (Sheet *sheet, GError **error)
{
  for (; sheet->header < MIN (ft_grid_get_n_rows (sheet->grid), FT_HEADER_MAX_ROWS); sheet->header++)
    {
      sheet->reaction_column = ft_header_find_column (sheet->grid, sheet->header, REACTION_HEADINGS);
      if (sheet->reaction_column != FT_NONE)
        return TRUE;
    }
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There is no column “reaction”."));
}

static gboolean
apply_file (const char *path, FtModel *network, ReadFunc read, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);
  g_autofree gboolean *is_listed = g_new0 (gboolean, network->n_reactions + 1);

  if (grids == NULL)
    return FALSE;

  Sheet sheet = { .network = network, .grid = grids->pdata[0], .is_listed = is_listed };
  g_autofree char *place = ft_grids_dup_place (grids, 0, path);

  if (find_header (&sheet, error) && read (&sheet, error))
    return TRUE;
  g_prefix_error (error, "%s: ", place);
  return FALSE;
}

gboolean
ft_bounds_file_apply (const char *path, FtModel *network, GError **error)
{
  return apply_file (path, network, read_bounds, error);
}

gboolean
ft_medium_file_apply (const char *path, FtModel *network, GError **error)
{
  return apply_file (path, network, read_medium, error);
}
