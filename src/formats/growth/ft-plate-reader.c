#include "formats/growth/ft-plate-reader.h"

#include "base/ft-i18n.h"
#include "formats/ft-cell.h"
#include "formats/ft-header.h"
#include "formats/growth/ft-plate-amounts.h"

#include <math.h>

#define SECONDS_PER_HOUR 3600.0

gboolean
ft_plate_is_data (const FtPlateReader *self, size_t row)
{
  const FtGridRow cells = ft_grid_get_row (self->grid, row);

  if (row + 1 == ft_grid_get_n_rows (self->grid) && g_ascii_strcasecmp (cells.cells[0].text, "total") == 0)
    return FALSE;
  for (size_t i = 0; i < cells.n_cells; i++)
    if (cells.cells[i].kind == FT_CELL_NUMBER)
      return TRUE;
  return self->header.clock == FT_N_PLATE_ROLES && cells.n_cells > 1 &&
         !ft_header_is_repeated (self->grid, self->header.row, row);
}

static gboolean
refuse_change (const FtPlateReader *self, size_t row, size_t column, const FtSheetWell *well, GError **error)
{
  return ft_grid_fail (self->grid, row, column, error,
                       _ ("“%s” differs from what an earlier row gives well %s. If they are different wells, give them "
                          "different names or add a column “plate”."),
                       ft_grid_get_cell (self->grid, row, column)->text, well->name);
}

/* @micromolar is what the cell says with a unit, or NAN if it should be a plain number. */
static gboolean
read_amount (FtPlateReader *self, size_t row, size_t column, FtPlateRole role, double micromolar, FtSheetWell *well,
             GError **error)
{
  const FtCell *cell = ft_grid_get_cell (self->grid, row, column);
  const gboolean is_dose = role == FT_PLATE_DOSE;
  const double most = is_dose ? FT_MAX_DOSE : FT_MAX_GLUCOSE;
  double *amount = is_dose ? &well->dose : &well->glucose;
  double number = is_dose ? micromolar : micromolar / 1000.0;

  if (isnan (micromolar) && !ft_grid_read_number (self->grid, row, column, &number, error))
    return FALSE;
  if (number < 0.0 || number > most || (isnan (micromolar) && ft_cell_has_percent_sign (cell)))
    return ft_grid_fail (self->grid, row, column, error, _ ("“%s” is not a concentration from 0 to %g."), cell->text,
                         most);
  if (is_dose && number > 0.0 && isnan (micromolar) && self->has_dose_units)
    return ft_grid_fail (self->grid, row, column, error, "%s",
                         _ ("The doses have several units, and this one is not mM, µM or nM. Give them in one unit."));
  if (is_dose && number > 0.0)
    *(isnan (micromolar) ? &self->has_bare_doses : &self->sheet->converts_doses) = TRUE;
  if (self->has_bare_doses && self->sheet->converts_doses)
    return ft_grid_fail (self->grid, row, column, error, "%s",
                         _ ("Some doses have a unit and some have none. Write them all in one way."));
  if (!isnan (*amount) && *amount != number)
    return refuse_change (self, row, column, well, error);
  *amount = fabs (number);
  return TRUE;
}

const char *
ft_plate_get_dose_unit (const FtPlateReader *self, size_t row)
{
  const size_t column = self->header.columns[FT_PLATE_DOSE_UNIT];

  return ft_grid_get_cell (self->grid, ft_grid_get_span (self->grid, self->header.row + 1, row, column).row, column)
      ->text;
}

/* In µM, or NAN if neither the cell nor a column of units gives a molar unit. */
static double
parse_amount (const FtPlateReader *self, size_t row, const FtCell *cell, FtPlateRole role)
{
  if (cell->kind == FT_CELL_TEXT)
    return ft_plate_parse_amount (cell->text);
  if (role != FT_PLATE_DOSE || !self->has_dose_units)
    return (double) NAN;

  g_autofree char *text = g_strconcat (cell->text, ft_plate_get_dose_unit (self, row), NULL);

  return ft_plate_parse_amount (text);
}

gboolean
ft_plate_read_fact (FtPlateReader *self, size_t row, size_t column, FtPlateRole role, FtSheetWell *well, GError **error)
{
  const FtCell *cell = ft_grid_get_cell (self->grid, row, column);
  double micromolar = (double) NAN;

  if (cell->kind == FT_CELL_MISSING)
    return TRUE;
  self->sheet->has_conditions = TRUE;
  if (role == FT_PLATE_GLUCOSE || role == FT_PLATE_DOSE)
    return read_amount (self, row, column, role, parse_amount (self, row, cell, role), well, error);

  g_autofree char *drug =
      role == FT_PLATE_DRUG && !self->has_dose_column ? ft_plate_split_treatment (cell->text, &micromolar) : NULL;
  const char *text = drug != NULL ? drug : cell->text;
  char **name = role == FT_PLATE_LINE ? &well->line : &well->drug;

  *name = *name != NULL ? *name : g_strdup (text);
  if (g_ascii_strcasecmp (*name, text) != 0)
    return refuse_change (self, row, column, well, error);
  return drug == NULL || read_amount (self, row, column, FT_PLATE_DOSE, micromolar, well, error);
}

/* NAN unless @text is such as "27:30:00". */
static double
parse_clock (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 4);
  const guint n_parts = g_strv_length (parts);
  double hours = n_parts == 2 || n_parts == 3 ? 0.0 : (double) NAN;

  for (guint i = 0; i < n_parts; i++)
    {
      guint64 count = 0;

      if (!g_ascii_string_to_unsigned (parts[i], 10, 0, i == 0 ? G_MAXUINT32 : 59, &count, NULL))
        return (double) NAN;
      hours += (double) count / pow (60.0, i);
    }
  return hours;
}

gboolean
ft_plate_read_hours (FtPlateReader *self, size_t row, size_t column, double *hours, GError **error)
{
  const FtPlateRole clock = self->header.clock;
  const FtCell *cell = ft_grid_get_cell (self->grid, row, column);
  const gboolean may_be_clock = cell->kind == FT_CELL_TEXT && (clock == FT_PLATE_HOURS || clock == FT_PLATE_TIME);

  *hours = may_be_clock ? parse_clock (cell->text) : (double) NAN;
  if (isnan (*hours))
    {
      if (!ft_grid_read_number (self->grid, row, column, hours, error))
        return FALSE;
      if (clock == FT_PLATE_TIME)
        self->last_bare_time = fmax (self->last_bare_time, *hours);
      if (clock == FT_PLATE_DAYS)
        *hours *= FT_HOURS_PER_DAY;
      else if (clock == FT_PLATE_MINUTES || clock == FT_PLATE_SECONDS)
        *hours /= clock == FT_PLATE_MINUTES ? FT_MINUTES_PER_HOUR : SECONDS_PER_HOUR;
    }
  if (isnan (*hours))
    return ft_grid_fail (self->grid, row, column, error, _ ("The time is missing."));
  return (*hours >= 0.0 && *hours <= FT_MAX_GROWTH_HOURS) ||
         ft_grid_fail (self->grid, row, column, error, _ ("“%s” is not a time from 0 to %d hours."), cell->text,
                       FT_MAX_GROWTH_HOURS);
}

gboolean
ft_plate_read_reading (const FtPlateReader *self, size_t row, const FtPlateSeries *series, double hours,
                       FtSheetWell *well, GError **error)
{
  const gboolean has_sign = ft_cell_has_percent_sign (ft_grid_get_cell (self->grid, row, series->column));
  FtSheetReading reading = { hours, 0.0, ft_grid_get_row (self->grid, row).line, has_sign || series->is_per_cent };

  if (!ft_grid_read_number (self->grid, row, series->column, &reading.value, error))
    return FALSE;
  reading.value /= series->is_per_cent && !has_sign ? 100.0 : 1.0;
  if (!isnan (reading.value))
    g_array_append_val (well->readings[series->channel], reading);
  return TRUE;
}
