#include "formats/growth/ft-plate-grids.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

static const char *
get_first_text (const FtGrid *grid, size_t row)
{
  return row < ft_grid_get_n_rows (grid) ? ft_grid_get_row (grid, row).cells->text : "";
}

static gboolean
has_column_numbers (FtGridRow cells)
{
  for (size_t i = cells.cells->kind == FT_CELL_TEXT ? 1 : 0; i < cells.n_cells; i++)
    if (!(cells.cells[i].number >= 1 && cells.cells[i].number < 100 &&
          cells.cells[i].number == floor (cells.cells[i].number)))
      return FALSE;
  return cells.n_cells > 1;
}

/* The name of a grid whose column numbers are in @row: in its corner or above it, with a unit beside or below. */
static char *
dup_grid_name (const FtGrid *grid, size_t row)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);
  const char *unit = ft_plate_is_amount_unit (get_first_text (grid, row + 1)) ? get_first_text (grid, row + 1) : "";
  size_t name_row = cells.cells->kind == FT_CELL_TEXT ? row : row - 1;

  if (ft_plate_is_amount_unit (get_first_text (grid, name_row)))
    unit = get_first_text (grid, name_row--);
  if (name_row > row)
    return g_strdup ("");

  const FtGridRow title = ft_grid_get_row (grid, name_row);

  if (title.n_cells > 1 && ft_plate_is_amount_unit (title.cells[1].text))
    unit = title.cells[1].text;
  return ft_plate_join_unit (title.cells->text, unit);
}

/* A row of units, or a grid's name with its unit beside it. */
static gboolean
is_units (FtGridRow cells)
{
  return cells.n_cells > 1 && ft_plate_is_amount_unit (cells.cells[1].text);
}

/* @named gathers the wells that have a cell in this grid. */
static gboolean
read_row (FtPlateReader *self, size_t row, FtPlateRole role, GHashTable *named, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (self->grid, row);

  for (size_t i = 1; i < cells.n_cells; i++)
    {
      const size_t column = cells.cells[i].column;
      g_autofree char *place =
          g_strdup_printf ("%s%g", cells.cells->text, ft_grid_get_cell (self->grid, self->header.row, column)->number);
      g_autofree char *name = ft_plate_dup_well_in_heading (place);

      if (name == NULL)
        return ft_grid_fail (self->grid, row, column, error,
                             _ ("“%s” is in no well: it needs a row’s letter on its left and a column’s number "
                                "above. Name each grid “glucose”, “dose”, “drug” or “cell line”."),
                             cells.cells[i].text);

      FtSheetWell *well = ft_plate_sheet_ensure_well (self->sheet, name, error);

      if (well == NULL || !ft_plate_read_fact (self, row, column, role, well, error))
        return FALSE;
      if (named != NULL)
        g_hash_table_add (named, well);
    }
  return TRUE;
}

/* A well without the name that others have would become a condition of its own. Cells of a grid may be merged across
 * or down, so there is no telling which name it should have. */
static gboolean
check_names (const FtPlateSheet *sheet, GHashTable *with_line, GHashTable *with_drug, GError **error)
{
  for (guint i = 0; i < sheet->wells->len; i++)
    {
      const FtSheetWell *well = sheet->wells->pdata[i];
      const gboolean is_used = well->drug != NULL || !isnan (well->dose) || !isnan (well->glucose);
      const gboolean lacks_line = g_hash_table_size (with_line) > 0 && !g_hash_table_contains (with_line, well);
      const gboolean lacks_drug = g_hash_table_size (with_drug) > 0 && !g_hash_table_contains (with_drug, well);

      if ((is_used && lacks_line) || (well->dose > 0.0 && lacks_drug))
        return ft_fail (
            error, FT_ERROR_INVALID_DATA,
            _ ("Well %s is blank in the grid “%s”, as under a merged cell. Fill in every well, with “-” for "
               "none."),
            well->name, lacks_line ? "cell line" : "drug");
    }
  return TRUE;
}

gboolean
ft_plate_read_grids (FtPlateReader *self, GError **error)
{
  g_autoptr (GHashTable) with_line = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) with_drug = g_hash_table_new (NULL, NULL);
  GHashTable *const named[FT_N_PLATE_ROLES] = { [FT_PLATE_LINE] = with_line, [FT_PLATE_DRUG] = with_drug };
  FtPlateRole role = FT_N_PLATE_ROLES;
  size_t unnamed = FT_NONE; /* A row of wells above the first grid that has a name. */

  for (size_t row = 0; row < ft_grid_get_n_rows (self->grid); row++)
    {
      const FtGridRow cells = ft_grid_get_row (self->grid, row);
      g_autofree char *name = has_column_numbers (cells) ? dup_grid_name (self->grid, row) : NULL;
      const FtPlateRole said = name != NULL ? ft_plate_role_for_heading (name) : FT_N_PLATE_ROLES;

      if (name != NULL && !ft_plate_check_glucose_unit (self->grid, row, FT_NONE, name, error))
        return FALSE;
      if (said >= FT_PLATE_LINE && said <= FT_PLATE_DOSE)
        {
          role = said;
          self->header.row = row;
        }
      else if (role == FT_N_PLATE_ROLES)
        {
          if (cells.n_cells > 1 && g_ascii_isupper (cells.cells->text[0]) && cells.cells->text[1] == '\0')
            unnamed = MIN (unnamed, row);
        }
      else if (!is_units (cells) && !read_row (self, row, role, named[role], error))
        return FALSE;
    }
  if (unnamed != FT_NONE && role != FT_N_PLATE_ROLES)
    return ft_grid_fail (self->grid, unnamed, FT_NONE, error, "%s",
                         _ ("What this grid holds is not clear. Name it “glucose”, “dose”, “drug” or “cell line”."));
  return check_names (self->sheet, with_line, with_drug, error);
}
