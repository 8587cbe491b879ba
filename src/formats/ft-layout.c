#include "formats/ft-layout.h"

#include "base/ft-i18n.h"
#include "formats/ft-cell.h"

#include <math.h>

static size_t
find_heading (const FtGrid *grid, size_t row, const char *heading)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);

  for (size_t i = 0; i < cells.n_cells; i++)
    if (g_ascii_strcasecmp (cells.cells[i].text, heading) == 0)
      return cells.cells[i].column;
  return FT_NONE;
}

static gboolean
try_mapping (const FtGrid *grid, size_t row, const FtColumnMapping *mapping, FtLayout *layout)
{
  const gboolean is_wide = mapping->shape == FT_SHAPE_WIDE;

  *layout = (FtLayout){ N_ ("Your mapping"), is_wide ? ft_layout_read_wide : ft_layout_read_long, ft_header_none (),
                        .first_row = row + 1 };
  layout->header.row = row;
  for (size_t role = 0; role < FT_N_ROLES; role++)
    if (*mapping->headings[role] != '\0')
      {
        layout->header.columns[role] = find_heading (grid, row, mapping->headings[role]);
        if (layout->header.columns[role] == FT_NONE)
          return FALSE;
        layout->first_run = MAX (layout->first_run, layout->header.columns[role] + 1);
      }

  /* The next study's runs will have other names. */
  if (is_wide && find_heading (grid, row, mapping->first_run) != FT_NONE)
    layout->first_run = find_heading (grid, row, mapping->first_run);
  return ft_header_has (&layout->header, FT_ROLE_METABOLITE) && ft_header_has (&layout->header, FT_ROLE_MASS) &&
         (is_wide || ft_header_has (&layout->header, FT_ROLE_MEAN));
}

/* AccuCor2 and the like count each tracer in a column of its own, even one that labels nothing. */
static size_t
find_second_tracer (const FtGrid *grid, size_t row)
{
  static const char *const headings[] = { " clabel c13 13c ", " nlabel n15 15n ", " hlabel dlabel h2 2h " };
  gboolean has_first = FALSE;

  for (size_t i = 0; i < G_N_ELEMENTS (headings); i++)
    {
      const size_t column = ft_header_find_column (grid, row, headings[i]);

      if (column != FT_NONE && has_first)
        return column;
      has_first |= column != FT_NONE;
    }
  return FT_NONE;
}

static gboolean
refuse_dual (const FtLayout *self, FtReadings *readings, GError **error)
{
  return ft_readings_check_label (readings, (FtLabel){ .kind = FT_LABEL_DUAL }, self->header.row,
                                  find_second_tracer (readings->sheet->grid, self->header.row), error);
}

/* Beside a column of labels, headings such as C13 and H2 are runs, named after their wells. */
static gboolean
try_dual (const FtGrid *grid, FtLayout *layout)
{
  if (!ft_header_has (&layout->header, FT_ROLE_METABOLITE) ||
      ft_header_find_column (grid, layout->header.row, " isotopelabel fragment ") != FT_NONE ||
      find_second_tracer (grid, layout->header.row) == FT_NONE)
    return FALSE;
  layout->name = N_ ("Dual-tracer table");
  layout->read = refuse_dual;
  return TRUE;
}

gboolean
ft_layout_recognise (const FtGrid *grid, const char *file, const FtColumnMapping *mapping, FtLayout *layout)
{
  const size_t n_rows = MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS);
  size_t widest = 0;

  for (size_t row = 0; mapping->shape != FT_SHAPE_NONE && row < n_rows; row++)
    if (try_mapping (grid, row, mapping, layout))
      return TRUE;
  for (size_t row = 0; row < n_rows; row++)
    {
      *layout = (FtLayout){ .header = ft_header_read (grid, row), .first_row = row + 1 };
      if (try_dual (grid, layout) || ft_layout_try_long (grid, layout) || ft_layout_try_wide (grid, file, layout) ||
          ft_layout_try_replicates (grid, layout) || ft_layout_try_joined (grid, layout))
        return TRUE;
      if (ft_grid_get_row (grid, row).n_cells > ft_grid_get_row (grid, widest).n_cells)
        widest = row;
    }
  *layout = (FtLayout){ .header = n_rows > 0 ? ft_header_read (grid, widest) : ft_header_none () };
  return ft_layout_try_bare (grid, layout);
}

static gboolean
is_note (const FtLayout *self, const FtGrid *grid, size_t row)
{
  const size_t *columns = self->header.columns;
  const FtCell *label = ft_grid_get_cell (grid, row, columns[FT_ROLE_MASS]);
  const char *suffix = columns[FT_ROLE_MASS] == columns[FT_ROLE_METABOLITE] ? strrchr (label->text, '_') : NULL;
  const FtGridRow filled = ft_grid_get_row (grid, row);

  if (row + 1 == ft_grid_get_n_rows (grid) && g_ascii_strcasecmp (filled.cells[0].text, "total") == 0 &&
      (row == 0 || !g_str_equal (ft_grid_get_row (grid, row - 1).cells[0].text, filled.cells[0].text)))
    return TRUE;

  /* A dash stands for a missing value, except in a row of units under the header. */
  for (size_t i = 0; i < filled.n_cells; i++)
    if (filled.cells[i].kind == FT_CELL_NUMBER ||
        (i > 0 && row > self->first_row && filled.cells[i].kind == FT_CELL_MISSING))
      return FALSE;
  return (suffix != NULL ? ft_label_parse_suffix (suffix + 1) : ft_label_parse (label)).kind == FT_LABEL_INVALID;
}

gboolean
ft_layout_skips_row (const FtLayout *self, FtImportSheet *sheet, size_t row)
{
  if (self->header.row != FT_NONE && ft_header_is_repeated (sheet->grid, self->header.row, row))
    return TRUE;
  if (!is_note (self, sheet->grid, row))
    return FALSE;
  ft_import_sheet_warn (sheet, row, _ ("“%s” is not a measurement, so the row is left out."),
                        ft_grid_get_row (sheet->grid, row).cells[0].text);
  return TRUE;
}

/* Such as "P1 tumour 2 (180 min)": all that tells it from the table's other runs. */
static char *
dup_run_name (const FtSampleFacts *facts)
{
  const gboolean has_sample = *facts->sample != '\0';
  const char *parts[] = { facts->tissue, has_sample ? "" : facts->site, facts->replicate };
  GString *name = g_string_new (has_sample ? facts->sample : facts->patient);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    if (*parts[i] != '\0')
      g_string_append (g_string_append_c (name, ' '), parts[i]);
  if (!isnan (facts->minutes))
    g_string_append_printf (name, " (%s min)", g_ascii_formatd (digits, sizeof digits, "%g", facts->minutes));
  return g_string_free (name, FALSE);
}

gboolean
ft_layout_find_run (const FtLayout *self, FtReadings *readings, size_t row, const FtSampleFacts *facts, size_t *run,
                    GError **error)
{
  const FtHeader *header = &self->header;
  const char *own_name = ft_grid_get_cell (readings->sheet->grid, row, header->columns[FT_ROLE_RUN])->text;
  const gboolean is_replicate =
      ft_header_has (header, FT_ROLE_REPLICATE) || *facts->replicate != '\0' || *own_name != '\0';
  const gboolean has_owner = *facts->sample != '\0' || *facts->patient != '\0';
  FtRunData like = { .facts = *facts,
                     .is_injection = (self->is_export || is_replicate) && !ft_header_has (header, FT_ROLE_SD) };
  g_autofree char *name = NULL;

  if (!has_owner &&
      (ft_header_has (header, FT_ROLE_SAMPLE) || (ft_header_has (header, FT_ROLE_PATIENT) && is_replicate)))
    return ft_grid_fail (readings->sheet->grid, row, header->columns[FT_ROLE_SAMPLE], error,
                         _ ("The sample has no name."));
  ft_sample_facts_drop_placeholders (&like.facts);

  /* Nothing else would name the run. */
  if (*facts->sample == '\0' && *own_name == '\0')
    like.facts.patient = facts->patient;
  if (!has_owner && *own_name == '\0')
    like.facts.sample = readings->sheet->sample;

  if (*own_name != '\0' ? has_owner
                        : is_replicate || ft_header_has (header, FT_ROLE_TISSUE) || *like.facts.sample == '\0')
    {
      name = dup_run_name (&like.facts);
      like.name = *own_name != '\0' && *facts->replicate == '\0' ? own_name : name;
      like.placement = FT_PLACED_BY_FILE;
    }
  else
    {
      like.name = *own_name != '\0' ? own_name : like.facts.sample;
      like.facts.sample = "";
    }
  return ft_readings_find_run (readings, &like, row, run, error);
}

gboolean
ft_layout_read_value (FtReadings *readings, size_t row, size_t column, FtIsotopologue *value, GError **error)
{
  const FtCell *cell = ft_grid_get_cell (readings->sheet->grid, row, column);

  *value = FT_NOT_MEASURED;
  readings->has_percent_signs |= ft_cell_has_percent_sign (cell);
  readings->has_sure_decimals |= cell->decimal_mark != 0 && !cell->may_group;
  if (cell->may_group && readings->doubtful == NULL)
    {
      readings->doubtful = cell;
      readings->doubtful_row = row;
    }
  return ft_grid_read_number (readings->sheet->grid, row, column, &value->mean, error);
}
