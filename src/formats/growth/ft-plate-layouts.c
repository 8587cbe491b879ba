/* ft_plate_sheet_read(): telling the layouts apart. */
#include "base/ft-i18n.h"
#include "formats/growth/ft-plate-grids.h"
#include "formats/growth/ft-plate-list.h"
#include "formats/growth/ft-plate-wide.h"

/* A course that ends by this "time" could be in days. */
#define MOST_DAYS 21.0

static gboolean
has_any (const FtPlateHeader *header, FtPlateRole first, FtPlateRole last)
{
  for (FtPlateRole role = first; role <= last; role++)
    if (header->columns[role] != FT_NONE)
      return TRUE;
  return FALSE;
}

static gboolean
read_sheet (FtPlateReader *self, const char *file_name, GError **error)
{
  for (size_t row = 0; row < MIN (ft_grid_get_n_rows (self->grid), FT_PLATE_MAX_TITLE_ROWS); row++)
    {
      const FtPlateHeader *header = &self->header;

      self->header = ft_plate_header_read (self->grid, row);

      const gboolean has_clock = header->clock != FT_N_PLATE_ROLES;
      const gboolean has_cover = has_any (header, FT_PLATE_LIVE, FT_PLATE_DEAD);
      const gboolean has_wells = header->columns[FT_PLATE_WELL] != FT_NONE;

      if (!ft_plate_header_check_clock (self->grid, header, error))
        return FALSE;
      if (has_wells && has_clock != has_cover)
        return ft_grid_fail (self->grid, row, FT_NONE, error, "%s",
                             has_clock ? _ ("There is no column “live” or “confluence”.")
                                       : _ ("There is no column “hours”, “days” or “minutes”."));
      self->sheet->is_wide = has_clock && !has_cover && header->n_wells > 0;
      self->sheet->has_readings = self->sheet->is_wide || (has_clock && has_cover);
      if (self->sheet->is_wide)
        return ft_plate_read_wide (self, file_name, error);
      if (self->sheet->has_readings || (has_wells && ft_grid_get_row (self->grid, row).n_cells > 1))
        return ft_plate_read_list (self, error);
    }
  return ft_plate_read_grids (self, error);
}

FtPlateSheet *
ft_plate_sheet_read (const FtGrid *grid, const char *file_name, GError **error)
{
  g_autoptr (FtPlateSheet) sheet = ft_plate_sheet_new ();
  FtPlateReader reader = { .sheet = sheet, .grid = grid };

  if (!read_sheet (&reader, file_name, error))
    return NULL;
  sheet->assumes_hours = reader.last_bare_time > 0.0;
  if (sheet->assumes_hours && reader.last_bare_time <= MOST_DAYS)
    {
      ft_grid_fail (grid, reader.header.row, reader.header.columns[FT_PLATE_TIME], error,
                    _ ("The times could be in hours or in days. Head the column “hours” or “days”."));
      return NULL;
    }
  return g_steal_pointer (&sheet);
}
