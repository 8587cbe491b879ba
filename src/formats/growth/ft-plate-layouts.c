/* The layouts of ft_plate_sheet_read(). */
#include "base/ft-i18n.h"
#include "formats/ft-cell.h"
#include "formats/ft-header.h"
#include "formats/growth/ft-plate-amounts.h"
#include "formats/growth/ft-plate-reader.h"

#include <math.h>

/* A course that ends by this "time" could be in days. */
#define MOST_DAYS 21.0

/* Repeated headers and notes, which have no number, are passed over. So is a last row of sums, which would make
 * fractions look like per cent. */
static gboolean
is_data (const FtPlateReader *self, size_t row)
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

/* Without a column of wells, a well is known by its condition and replicate. */
static FtSheetWell *
find_well (const FtPlateReader *self, size_t row, GError **error)
{
  static const FtPlateRole parts[] = { FT_PLATE_PLATE, FT_PLATE_WELL,    FT_PLATE_LINE,    FT_PLATE_DRUG,
                                       FT_PLATE_DOSE,  FT_PLATE_GLUCOSE, FT_PLATE_SEEDING, FT_PLATE_REPLICATE };
  const size_t *columns = self->header.columns;
  g_autoptr (GString) name = g_string_new (NULL);

  for (size_t i = 0; i < (columns[FT_PLATE_WELL] != FT_NONE ? 2 : G_N_ELEMENTS (parts)); i++)
    {
      const FtCell *cell = ft_grid_get_cell (self->grid, row, columns[parts[i]]);
      char digits[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *position = parts[i] == FT_PLATE_WELL ? ft_plate_dup_well_name (cell->text) : NULL;
      const char *word = position != NULL ? position : cell->text;

      if (position != NULL && *position == '\0' && columns[FT_PLATE_WELL] != FT_NONE)
        {
          ft_grid_fail (self->grid, row, columns[FT_PLATE_WELL], error, _ ("The well has no name."));
          return NULL;
        }
      if (cell->kind == FT_CELL_NUMBER && position == NULL)
        word = g_ascii_formatd (digits, sizeof digits, "%.12g", cell->number);
      if (*word != '\0')
        g_string_append_printf (name, "%s%s%s", name->len > 0 ? " " : "", parts[i] == FT_PLATE_REPLICATE ? "#" : "",
                                word);
    }
  return ft_plate_sheet_ensure_well (self->sheet, name->len > 0 ? name->str : "1", error);
}

static FtPlateSeries
get_long_series (const FtPlateReader *self, FtChannel channel)
{
  const size_t *columns = self->header.columns;
  const size_t live = columns[columns[FT_PLATE_LIVE] != FT_NONE ? FT_PLATE_LIVE : FT_PLATE_CONFLUENCE];
  const size_t column = channel == FT_LIVE ? live : columns[FT_PLATE_DEAD];

  return (FtPlateSeries){ column, channel,
                          ft_plate_says_per_cent (ft_grid_get_cell (self->grid, self->header.row, column)->text),
                          NULL };
}

static gboolean
varies (const FtPlateReader *self, size_t column)
{
  const char *first = NULL;

  for (size_t row = self->header.row + 1; row < ft_grid_get_n_rows (self->grid); row++)
    if (is_data (self, row))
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
      if (cell->kind != FT_CELL_TEXT || ft_plate_role_for_heading (cell->text) != FT_N_PLATE_ROLES ||
          !varies (self, cell->column))
        continue;

      g_autofree char *lower = g_ascii_strdown (cell->text, -1);
      const gboolean is_glucose = strstr (lower, "gluc") != NULL && strstr (lower, "deoxy") == NULL;

      if (ft_plate_says_concentration (cell->text) && columns[is_glucose ? FT_PLATE_GLUCOSE : FT_PLATE_DOSE] == FT_NONE)
        return ft_grid_fail (self->grid, self->header.row, cell->column, error,
                             _ ("“%s” looks like a concentration, but of what is not clear. Head the column “dose” or "
                                "“glucose”, or remove it."),
                             cell->text);
      g_ptr_array_add (self->sheet->unread, g_strdup (cell->text));
    }
  return TRUE;
}

/* A long table, or a plate map as a list. */
static gboolean
read_list (FtPlateReader *self, GError **error)
{
  const FtPlateSeries series[] = { get_long_series (self, FT_LIVE), get_long_series (self, FT_DEAD) };

  self->has_dose_column = self->header.columns[FT_PLATE_DOSE] != FT_NONE;
  for (size_t row = self->header.row + 1; row < ft_grid_get_n_rows (self->grid); row++)
    {
      double hours = 0.0;

      if (!is_data (self, row))
        continue;

      FtSheetWell *well = find_well (self, row, error);

      if (well == NULL || !ft_header_check_width (self->grid, self->header.row, row, error) ||
          (self->sheet->has_readings && !ft_plate_read_hours (self, row, &hours, error)))
        return FALSE;
      for (FtPlateRole role = FT_PLATE_LINE; role <= FT_PLATE_DOSE; role++)
        if (!ft_plate_read_fact (self, row, self->header.columns[role], role, well, error))
          return FALSE;
      for (size_t i = 0; self->sheet->has_readings && i < FT_N_CHANNELS; i++)
        if (!ft_plate_read_reading (self, row, &series[i], hours, well, error))
          return FALSE;
    }
  return TRUE;
}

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

  g_array_set_size (all, 0);
  for (const FtCell *cell = headings.cells; cell < headings.cells + headings.n_cells; cell++)
    {
      g_autofree char *name = ft_plate_dup_well_in_heading (cell->text);
      const FtPlateRole role = ft_plate_find_channel (cell->text);
      FtPlateSeries series = { cell->column, usual, ft_plate_says_per_cent (cell->text), NULL };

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

/* One table may follow another, each under its own titles. */
static gboolean
read_wide (FtPlateReader *self, const char *file_name, GError **error)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (FtPlateSeries));
  size_t first_title = 0;

  for (size_t row = self->header.row; row < ft_grid_get_n_rows (self->grid); row++)
    {
      double hours = 0.0;

      if (!is_data (self, row) || all->len == 0)
        {
          const FtPlateHeader header = ft_plate_header_read (self->grid, row);

          if (header.clock == FT_N_PLATE_ROLES || header.n_wells == 0)
            continue;
          self->header = header;
          if (!list_wide_series (self, find_wide_channel (self, first_title, file_name), all, error))
            return FALSE;
          continue;
        }
      first_title = row + 1;
      if (!ft_header_check_width (self->grid, self->header.row, row, error) ||
          !ft_plate_read_hours (self, row, &hours, error))
        return FALSE;
      for (const FtPlateSeries *series = &g_array_index (all, FtPlateSeries, 0);
           series < &g_array_index (all, FtPlateSeries, all->len); series++)
        if (!ft_plate_read_reading (self, row, series, hours, series->well, error))
          return FALSE;
    }
  return TRUE;
}

/* The fact in a grid whose column numbers are in @row: named in its corner, or just above. FT_N_PLATE_ROLES if none. */
static FtPlateRole
get_grid_role (const FtGrid *grid, size_t row)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);
  const gboolean has_corner = cells.cells->kind == FT_CELL_TEXT;

  if (cells.n_cells < 2 || (!has_corner && row == 0))
    return FT_N_PLATE_ROLES;
  for (size_t i = has_corner ? 1 : 0; i < cells.n_cells; i++)
    if (!(cells.cells[i].number >= 1 && cells.cells[i].number < 100 &&
          cells.cells[i].number == floor (cells.cells[i].number)))
      return FT_N_PLATE_ROLES;

  const FtPlateRole role = ft_plate_role_for_heading (ft_grid_get_row (grid, has_corner ? row : row - 1).cells->text);

  return role >= FT_PLATE_LINE && role <= FT_PLATE_DOSE ? role : FT_N_PLATE_ROLES;
}

/* A plate map laid out like the plate, with a grid for each fact. */
static gboolean
read_grids (FtPlateReader *self, GError **error)
{
  FtPlateRole role = FT_N_PLATE_ROLES;
  size_t unnamed = FT_NONE; /* A row of wells above the first grid that has a name. */

  for (size_t row = 0; row < ft_grid_get_n_rows (self->grid); row++)
    {
      const FtGridRow cells = ft_grid_get_row (self->grid, row);

      if (get_grid_role (self->grid, row) != FT_N_PLATE_ROLES)
        {
          role = get_grid_role (self->grid, row);
          self->header.row = row;
          continue;
        }
      if (role == FT_N_PLATE_ROLES && cells.n_cells > 1 && g_ascii_isupper (cells.cells->text[0]) &&
          cells.cells->text[1] == '\0')
        unnamed = MIN (unnamed, row);
      for (size_t i = 1; role != FT_N_PLATE_ROLES && i < cells.n_cells; i++)
        {
          const size_t column = cells.cells[i].column;
          g_autofree char *place = g_strdup_printf ("%s%g", cells.cells->text,
                                                    ft_grid_get_cell (self->grid, self->header.row, column)->number);
          g_autofree char *name = ft_plate_dup_well_in_heading (place);

          if (name == NULL)
            return ft_grid_fail (self->grid, row, column, error,
                                 _ ("“%s” is in no well: it needs a row’s letter on its left and a column’s number "
                                    "above. Name each grid “glucose”, “dose”, “drug” or “cell line”."),
                                 cells.cells[i].text);

          FtSheetWell *well = ft_plate_sheet_ensure_well (self->sheet, name, error);

          if (well == NULL || !ft_plate_read_fact (self, row, column, role, well, error))
            return FALSE;
        }
    }
  return unnamed == FT_NONE || role == FT_N_PLATE_ROLES ||
         ft_grid_fail (self->grid, unnamed, FT_NONE, error, "%s",
                       _ ("What this grid holds is not clear. Name it “glucose”, “dose”, “drug” or “cell line”."));
}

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

      if (has_wells && has_clock != has_cover)
        return ft_grid_fail (self->grid, row, FT_NONE, error, "%s",
                             has_clock ? _ ("There is no column “live” or “confluence”.")
                                       : _ ("There is no column “hours”, “days” or “minutes”."));
      self->sheet->is_wide = has_clock && !has_cover && header->n_wells > 0;
      self->sheet->has_readings = self->sheet->is_wide || (has_clock && has_cover);
      if (self->sheet->is_wide)
        return read_wide (self, file_name, error);
      if (self->sheet->has_readings || (has_wells && ft_grid_get_row (self->grid, row).n_cells > 1))
        return ft_plate_header_check (self->grid, header, error) && note_unread (self, error) &&
               read_list (self, error);
    }
  return read_grids (self, error);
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
