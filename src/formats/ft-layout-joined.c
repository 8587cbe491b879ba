/* One sample with a row for each value, whose name ends in its mass, as in SERg2: the mid.tsv of 13C-scMFA. */
#include "base/ft-i18n.h"
#include "formats/ft-layout.h"

#include <math.h>

/* One digit only, since a metabolite's own name may end in one. */
static gboolean
ends_in_mass (const FtCell *name)
{
  return name->kind == FT_CELL_TEXT && g_ascii_isdigit (name->text[strlen (name->text) - 1]);
}

static gboolean
read_row (const FtLayout *self, FtReadings *readings, size_t row, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  const size_t *columns = self->header.columns;
  const FtCell *name = ft_grid_get_cell (grid, row, columns[FT_ROLE_METABOLITE]);
  const FtSampleFacts facts = ft_sample_facts_none ();
  FtReading reading = { .row = row, .group = "", .formula = "", .derivative = "" };

  if (!ends_in_mass (name))
    return ft_grid_fail (grid, row, columns[FT_ROLE_METABOLITE], error,
                         _ ("“%s” does not end in a mass, as SERg2 does."), name->text);

  g_autofree char *metabolite = g_strndup (name->text, strlen (name->text) - 1);

  reading.metabolite = g_intern_string (metabolite);
  reading.mass = (guint) g_ascii_digit_value (name->text[strlen (metabolite)]);
  if (!ft_header_check_width (grid, self->header.row, row, error) ||
      !ft_layout_read_value (readings, row, columns[FT_ROLE_MEAN], &reading.value, error) ||
      !ft_grid_read_number (grid, row, columns[FT_ROLE_SD], &reading.value.sd, error))
    return FALSE;
  if (reading.value.sd < 0.0)
    return ft_grid_fail (grid, row, columns[FT_ROLE_SD], error, _ ("An SD cannot be negative."));
  if (isnan (reading.value.mean))
    reading.value = FT_NOT_MEASURED;
  return ft_layout_find_run (self, readings, row, &facts, &reading.run, error) &&
         ft_readings_add (readings, &reading, error);
}

static gboolean
read_sheet (const FtLayout *self, FtReadings *readings, GError **error)
{
  for (size_t row = self->first_row; row < ft_grid_get_n_rows (readings->sheet->grid); row++)
    if (!ft_header_is_repeated (readings->sheet->grid, self->header.row, row) && !read_row (self, readings, row, error))
      return FALSE;
  return TRUE;
}

gboolean
ft_layout_try_joined (const FtGrid *grid, FtLayout *layout)
{
  const size_t row = layout->header.row;
  const size_t names = ft_header_find_column (grid, row, " mid ");
  const size_t means = ft_header_find_column (grid, row, " mean ");

  if (names == FT_NONE || means == FT_NONE || row + 1 == ft_grid_get_n_rows (grid) ||
      !ends_in_mass (ft_grid_get_cell (grid, row + 1, names)))
    return FALSE;
  *layout = (FtLayout){ N_ ("MIDs of 13C-scMFA"), read_sheet, ft_header_none (), .first_row = row + 1 };
  layout->header.row = row;
  layout->header.columns[FT_ROLE_METABOLITE] = names;
  layout->header.columns[FT_ROLE_MEAN] = means;
  layout->header.columns[FT_ROLE_SD] = ft_header_find_column (grid, row, " std sd ");
  return TRUE;
}
