#include "formats/growth/ft-plate-wide.h"

#include "base/ft-i18n.h"
#include "base/ft-range.h"
#include "formats/ft-header.h"

#include <math.h>

/* What the titles from @first_row to the header say of the wide table under them, or else the names around it. */
static FtChannel
find_wide_channel (const FtPlateReader *self, size_t first_row, const char *file_name)
{
  FtPlateRole role = ft_plate_find_channel (ft_grid_get_name (self->grid));

  role = role != FT_N_PLATE_ROLES ? role : ft_plate_find_channel (file_name);
  for (size_t row = first_row; row < self->header.row; row++)
    {
      const FtPlateRole said = ft_plate_find_channel (ft_grid_get_row (self->grid, row).cells->text);

      role = said != FT_N_PLATE_ROLES ? said : role;
    }
  return role == FT_PLATE_DEAD ? FT_DEAD : FT_LIVE;
}

static gboolean
list_wide_series (const FtPlateReader *self, FtChannel usual, GArray *all, GError **error)
{
  const FtGridRow headings = ft_grid_get_row (self->grid, self->header.row);
  size_t time_column = self->header.columns[self->header.clock];

  g_array_set_size (all, 0);
  for (const FtCell *cell = headings.cells; cell < headings.cells + headings.n_cells; cell++)
    {
      g_autofree char *name = ft_plate_dup_well_in_heading (cell->text);
      g_autofree char *heading = ft_plate_header_dup_heading (self->grid, &self->header, cell->column);
      const FtPlateRole role = ft_plate_find_channel (heading);
      FtPlateSeries series = { cell->column, usual, ft_plate_says_per_cent (heading), NULL, time_column };

      if (name == NULL && ft_plate_role_for_heading (heading) == self->header.clock)
        time_column = cell->column;
      if (name == NULL)
        continue;
      if (role != FT_N_PLATE_ROLES)
        series.channel = role == FT_PLATE_DEAD ? FT_DEAD : FT_LIVE;
      series.well = ft_plate_sheet_ensure_well (self->sheet, name, error);
      if (series.well == NULL)
        return FALSE;
      g_array_append_val (all, series);
    }
  return TRUE;
}

/* Small counts and ratios would pass for per cent. */
static gboolean
check_metric (const FtPlateReader *self, size_t first_title, GError **error)
{
  for (size_t row = first_title; row < self->header.row; row++)
    {
      const FtGridRow cells = ft_grid_get_row (self->grid, row);
      g_autofree char *title = g_strjoin (" ", cells.cells->text, cells.n_cells > 1 ? cells.cells[1].text : NULL, NULL);

      if (ft_plate_says_other_metric (title))
        return ft_grid_fail (self->grid, row, FT_NONE, error,
                             _ ("“%s” is not confluence. Export the confluence, without normalising it."), title);
    }
  return TRUE;
}

/* Times such as 22:00 and then 4:00 are of the day, and sorting them would scramble the curves. @span holds the
 * table's first time and its latest. */
static gboolean
check_order (const FtPlateReader *self, size_t row, size_t column, double hours, FtRange *span, GError **error)
{
  const char *text = ft_grid_get_cell (self->grid, row, column)->text;

  if (strchr (text, ':') != NULL && hours < span->upper && span->lower < span->upper && span->upper < FT_HOURS_PER_DAY)
    return ft_grid_fail (self->grid, row, column, error,
                         _ ("“%s” is earlier than the row above, like a time of day. Give the time since the start."),
                         text);
  *span = (FtRange){ isnan (span->lower) ? hours : span->lower, fmax (span->upper, hours) };
  return TRUE;
}

static gboolean
read_row (FtPlateReader *self, size_t row, const GArray *all, FtRange *span, GError **error)
{
  size_t time_column = FT_NONE;
  double hours = 0.0;

  if (!ft_header_check_width (self->grid, self->header.row, row, error))
    return FALSE;
  for (guint i = 0; i < all->len; i++)
    {
      const FtPlateSeries *series = &g_array_index (all, FtPlateSeries, i);

      if (ft_grid_get_cell (self->grid, row, series->column)->kind == FT_CELL_MISSING)
        continue;
      if (series->time_column != time_column && (!ft_plate_read_hours (self, row, series->time_column, &hours, error) ||
                                                 (series->time_column == self->header.columns[self->header.clock] &&
                                                  !check_order (self, row, series->time_column, hours, span, error))))
        return FALSE;
      time_column = series->time_column;
      if (!ft_plate_read_reading (self, row, series, hours, series->well, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ft_plate_read_wide (FtPlateReader *self, const char *file_name, GError **error)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (FtPlateSeries));
  FtRange span = { 0 };
  size_t first_title = 0;

  for (size_t row = self->header.row; row < ft_grid_get_n_rows (self->grid); row++)
    {
      if (all->len > 0 && ft_plate_is_data (self, row))
        {
          first_title = row + 1;
          if (!read_row (self, row, all, &span, error))
            return FALSE;
          continue;
        }

      const FtPlateHeader header = ft_plate_header_read (self->grid, row);

      if (!ft_plate_header_check_clock (self->grid, &header, error))
        return FALSE;
      if (header.clock == FT_N_PLATE_ROLES || header.n_wells == 0)
        continue;
      self->header = header;
      span = (FtRange){ (double) NAN, (double) NAN };
      if (!check_metric (self, first_title, error) ||
          !list_wide_series (self, find_wide_channel (self, first_title, file_name), all, error))
        return FALSE;
    }
  return TRUE;
}
