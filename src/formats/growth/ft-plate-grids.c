#include "formats/growth/ft-plate-grids.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/growth/ft-plate-amounts.h"

#include <math.h>

#define MOST_COLUMNS 99

static const char *
get_first_text (const FtGrid *grid, size_t row)
{
  return row < ft_grid_get_n_rows (grid) ? ft_grid_get_row (grid, row).cells->text : "";
}

static gboolean
has_column_numbers (FtGridRow cells)
{
  for (size_t i = cells.cells->kind == FT_CELL_TEXT ? 1 : 0; i < cells.n_cells; i++)
    if (!(cells.cells[i].number >= 1 && cells.cells[i].number <= MOST_COLUMNS &&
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
read_well (FtPlateReader *self, size_t row, size_t column, const char *place, FtPlateRole role, GHashTable *named,
           GError **error)
{
  g_autofree char *name = ft_plate_dup_well_in_heading (place);

  if (name == NULL)
    return ft_grid_fail (self->grid, row, column, error,
                         _ ("“%s” is in no well: it needs a row’s letter on its left and a column’s number "
                            "above. Name each grid “glucose”, “dose”, “drug” or “cell line”."),
                         ft_grid_get_cell (self->grid, row, column)->text);

  FtSheetWell *well = ft_plate_sheet_ensure_well (self->sheet, name, error);

  if (well != NULL && named != NULL)
    g_hash_table_add (named, well);
  return well != NULL && ft_plate_read_fact (self, row, column, role, well, error);
}

static gboolean
read_row (FtPlateReader *self, size_t row, FtPlateRole role, GHashTable *named, GError **error)
{
  const FtCell *letter = ft_grid_get_row (self->grid, row).cells;
  const size_t n_numbered =
      MIN (ft_grid_get_width (self->grid, self->header.row), letter->column + (size_t) MOST_COLUMNS + 1);

  for (size_t column = letter->column + 1U; column < MAX (n_numbered, ft_grid_get_width (self->grid, row)); column++)
    {
      const FtGridSpan span = ft_grid_get_span (self->grid, self->header.row + 1, row, column);
      const size_t end = MAX (column + 1, MIN (column + span.n_columns, n_numbered));

      for (size_t i = column; i < end && *ft_grid_get_cell (self->grid, span.row, column)->text != '\0'; i++)
        {
          g_autofree char *place =
              g_strdup_printf ("%s%g", letter->text, ft_grid_get_cell (self->grid, self->header.row, i)->number);

          if (!read_well (self, span.row, column, place, role, named, error))
            return FALSE;
        }
      column = end - 1;
    }
  return TRUE;
}

/* A blank dose means untreated, unless the well has a drug or the grid writes 0 for that. */
static gboolean
needs (const FtSheetWell *well, FtPlateRole role, gboolean has_zero_dose)
{
  if (role == FT_PLATE_DOSE)
    return well->drug != NULL ? !ft_plate_names_control (well->drug) : has_zero_dose;
  return role == FT_PLATE_LINE || well->dose > 0.0;
}

/* Merged cells that were saved as text leave many wells blank, and there is no telling whether they were
 * merged across or down. */
static gboolean
check_names (const FtPlateSheet *sheet, FtPlateRole role, GHashTable *named, GError **error)
{
  const FtSheetWell *first = NULL;
  size_t n_unnamed = 0;
  gboolean has_zero_dose = FALSE;

  for (guint i = 0; i < sheet->wells->len; i++)
    has_zero_dose |= ((const FtSheetWell *) sheet->wells->pdata[i])->dose == 0.0;
  for (guint i = 0; i < sheet->wells->len; i++)
    {
      const FtSheetWell *well = sheet->wells->pdata[i];

      if (!g_hash_table_contains (named, well) && needs (well, role, has_zero_dose) && n_unnamed++ == 0)
        first = well;
    }
  return first == NULL || g_hash_table_size (named) == 0 || 2 * n_unnamed < g_hash_table_size (named) ||
         ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("Well %s is blank in the grid “%s”, as under a merged cell. Fill in every well, with “-” for "
                     "none."),
                  first->name,
                  role == FT_PLATE_LINE   ? "cell line"
                  : role == FT_PLATE_DRUG ? "drug"
                                          : "dose");
}

gboolean
ft_plate_read_grids (FtPlateReader *self, GError **error)
{
  g_autoptr (GHashTable) with_line = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) with_drug = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) with_dose = g_hash_table_new (NULL, NULL);
  GHashTable *const named[FT_N_PLATE_ROLES] = {
    [FT_PLATE_LINE] = with_line, [FT_PLATE_DRUG] = with_drug, [FT_PLATE_DOSE] = with_dose
  };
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
  return check_names (self->sheet, FT_PLATE_LINE, with_line, error) &&
         check_names (self->sheet, FT_PLATE_DRUG, with_drug, error) &&
         check_names (self->sheet, FT_PLATE_DOSE, with_dose, error);
}
