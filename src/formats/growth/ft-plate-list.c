#include "formats/growth/ft-plate-list.h"

#include "base/ft-i18n.h"
#include "formats/ft-header.h"
#include "formats/growth/ft-plate-rows.h"

/* Without a column of wells, a well is known by its condition and replicate. */
static FtSheetWell *
find_well (const FtPlateReader *self, const FtPlateRow *row, GError **error)
{
  static const FtPlateRole parts[] = { FT_PLATE_PLATE, FT_PLATE_WELL,    FT_PLATE_LINE,    FT_PLATE_DRUG,
                                       FT_PLATE_DOSE,  FT_PLATE_GLUCOSE, FT_PLATE_SEEDING, FT_PLATE_REPLICATE };
  const size_t *columns = self->header.columns;
  g_autoptr (GString) name = g_string_new (NULL);

  for (size_t i = 0; i < (columns[FT_PLATE_WELL] != FT_NONE ? 2 : G_N_ELEMENTS (parts)); i++)
    {
      const FtCell *cell = ft_plate_row_get_cell (self, row, parts[i]);
      char digits[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *position = parts[i] == FT_PLATE_WELL ? ft_plate_dup_well_name (cell->text) : NULL;
      const char *word = position != NULL ? position : cell->text;

      if (position != NULL && *position == '\0' && columns[FT_PLATE_WELL] != FT_NONE)
        {
          ft_grid_fail (self->grid, row->row, columns[FT_PLATE_WELL], error, _ ("The well has no name."));
          return NULL;
        }
      if (cell->kind == FT_CELL_NUMBER && position == NULL)
        word = g_ascii_formatd (digits, sizeof digits, "%.12g", cell->number);
      if (*word != '\0')
        g_string_append_printf (name, "%s%s%s", name->len > 0 ? " " : "", parts[i] == FT_PLATE_REPLICATE ? "#" : "",
                                word);
      if (parts[i] == FT_PLATE_DOSE && self->has_dose_units)
        g_string_append (name, ft_plate_get_dose_unit (self, row->sources[FT_PLATE_DOSE]));
    }
  return ft_plate_sheet_ensure_well (self->sheet, name->len > 0 ? name->str : "1", error);
}

static FtPlateSeries
get_long_series (const FtPlateReader *self, FtChannel channel)
{
  const size_t *columns = self->header.columns;
  const size_t live = columns[columns[FT_PLATE_LIVE] != FT_NONE ? FT_PLATE_LIVE : FT_PLATE_CONFLUENCE];
  const size_t column = channel == FT_LIVE ? live : columns[FT_PLATE_DEAD];
  g_autofree char *heading = ft_plate_header_dup_heading (self->grid, &self->header, column);

  return (FtPlateSeries){ .column = column, .channel = channel, .is_per_cent = ft_plate_says_per_cent (heading) };
}

static gboolean
varies (const FtPlateReader *self, size_t column)
{
  const char *first = NULL;

  for (size_t row = ft_plate_header_get_first_row (&self->header); row < ft_grid_get_n_rows (self->grid); row++)
    if (ft_plate_is_data (self, row))
      {
        const char *text = ft_grid_get_cell (self->grid, row, column)->text;

        first = first != NULL ? first : text;
        if (!g_str_equal (first, text))
          return TRUE;
      }
  return FALSE;
}

/* Passing over a column of doses would fit treated wells as untreated. */
static gboolean
note_unread (const FtPlateReader *self, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (self->grid, self->header.row);
  const size_t *columns = self->header.columns;

  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    {
      g_autofree char *heading = ft_plate_header_dup_heading (self->grid, &self->header, cell->column);
      const FtPlateRole role = ft_plate_role_for_heading (heading);
      const gboolean is_read = role == FT_PLATE_DOSE_UNIT ? self->has_dose_units : role != FT_N_PLATE_ROLES;

      if (cell->kind != FT_CELL_TEXT || is_read || cell->column == columns[FT_PLATE_LINE] ||
          !varies (self, cell->column))
        continue;

      g_autofree char *lower = g_ascii_strdown (heading, -1);
      const gboolean is_glucose = strstr (lower, "gluc") != NULL && strstr (lower, "deoxy") == NULL;

      if (ft_plate_says_concentration (heading) && columns[is_glucose ? FT_PLATE_GLUCOSE : FT_PLATE_DOSE] == FT_NONE)
        return ft_grid_fail (self->grid, self->header.row, cell->column, error,
                             _ ("“%s” looks like a concentration, but of what is not clear. Head the column “dose” or "
                                "“glucose”, or remove it."),
                             heading);
      g_ptr_array_add (self->sheet->unread, g_strdup (heading));
    }
  return TRUE;
}

/* Whether a column gives the doses more than one unit. */
static gboolean
has_dose_units (const FtPlateReader *self)
{
  const char *first = NULL;

  for (size_t row = self->header.row + 1; row < ft_grid_get_n_rows (self->grid); row++)
    {
      const FtCell *unit = ft_grid_get_cell (self->grid, row, self->header.columns[FT_PLATE_DOSE_UNIT]);

      if (!(ft_grid_get_cell (self->grid, row, self->header.columns[FT_PLATE_DOSE])->number > 0.0) ||
          !ft_plate_is_amount_unit (unit->text))
        continue;
      first = first != NULL ? first : unit->text;
      if (g_ascii_strcasecmp (first, unit->text) != 0)
        return TRUE;
    }
  return FALSE;
}

/* A unit in the cell after the glucose is that of the glucose, unless it is headed as the dose's. */
static gboolean
check_unit_beside_glucose (const FtPlateReader *self, size_t row, GError **error)
{
  const size_t column = self->header.columns[FT_PLATE_GLUCOSE];
  const gboolean has_unit =
      column != FT_NONE && ft_header_find_column (self->grid, self->header.row, " doseunit doseunits ") != column + 1;
  const char *unit = has_unit ? ft_grid_get_cell (self->grid, row, column + 1)->text : "";
  g_autofree char *heading = !g_ascii_isdigit (*unit) && *unit != '\0' && ft_plate_is_amount_unit (unit)
                                 ? ft_plate_join_unit ("glucose", unit)
                                 : NULL;

  return heading == NULL || ft_plate_check_glucose_unit (self->grid, row, column + 1, heading, error);
}

static gboolean
read_row (FtPlateReader *self, const FtPlateRow *row, const FtPlateSeries series[FT_N_CHANNELS], GError **error)
{
  const FtPlateHeader *header = &self->header;
  FtSheetWell *well = find_well (self, row, error);
  double hours = 0.0;

  if (well == NULL || !ft_header_check_width (self->grid, header->row, row->row, error) ||
      !check_unit_beside_glucose (self, row->row, error) ||
      (self->sheet->has_readings &&
       !ft_plate_read_hours (self, row->row, header->columns[header->clock], &hours, error)))
    return FALSE;
  for (FtPlateRole role = FT_PLATE_LINE; role <= FT_PLATE_DOSE; role++)
    if (!ft_plate_read_fact (self, row->sources[role], header->columns[role], role, well, error))
      return FALSE;
  for (size_t i = 0; self->sheet->has_readings && i < FT_N_CHANNELS; i++)
    if (!ft_plate_read_reading (self, row->row, &series[i], hours, well, error))
      return FALSE;
  return TRUE;
}

gboolean
ft_plate_read_list (FtPlateReader *self, GError **error)
{
  const FtPlateSeries series[] = { get_long_series (self, FT_LIVE), get_long_series (self, FT_DEAD) };

  self->has_dose_column = self->header.columns[FT_PLATE_DOSE] != FT_NONE;
  self->has_dose_units = has_dose_units (self);
  if (!ft_plate_header_check (self->grid, &self->header, error) || !note_unread (self, error))
    return FALSE;

  g_autoptr (GArray) rows = ft_plate_list_rows (self, error);

  for (guint i = 0; rows != NULL && i < rows->len; i++)
    if (!g_array_index (rows, FtPlateRow, i).is_bare &&
        !read_row (self, &g_array_index (rows, FtPlateRow, i), series, error))
      return FALSE;
  return rows != NULL;
}
