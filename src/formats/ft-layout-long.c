/* A row for each value: the tidy and long tables, IsoCor and Skyline. */
#include "base/ft-i18n.h"
#include "formats/ft-cell.h"
#include "formats/ft-layout.h"

#include <math.h>

#define MAX_REPLICATES 1000000
#define AREAS " area peakarea totalarea totalareams1 intensity peakintensity "

/* A product ion that is lighter by more than this is a fragment of its precursor, not one of its isotopologues. */
#define LEAST_LOSS_MZ 0.5

static gboolean
read_value (FtReadings *readings, const FtHeader *header, size_t row, FtIsotopologue *value, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  const size_t *columns = header->columns;
  double n = 0.0;

  if (!ft_layout_read_value (readings, row, columns[FT_ROLE_MEAN], value, error) ||
      !ft_grid_read_number (grid, row, columns[FT_ROLE_SD], &value->sd, error) ||
      !ft_grid_read_number (grid, row, columns[FT_ROLE_N], &n, error))
    return FALSE;
  if (value->sd < 0.0)
    return ft_grid_fail (grid, row, columns[FT_ROLE_SD], error, _ ("An SD cannot be negative."));
  if (!isnan (n) && (n < 0.0 || n > MAX_REPLICATES || n != floor (n)))
    return ft_grid_fail (grid, row, columns[FT_ROLE_N], error, _ ("%g is not a number of replicates."), n);
  if (value->mean > 0.0 && value->sd > 0.0 &&
      ft_cell_has_percent_sign (ft_grid_get_cell (grid, row, columns[FT_ROLE_MEAN])) !=
          ft_cell_has_percent_sign (ft_grid_get_cell (grid, row, columns[FT_ROLE_SD])))
    return ft_grid_fail (grid, row, FT_NONE, error,
                         _ ("Only one of the mean and the SD has a per cent sign. Give it to both or to neither."));

  value->n = isnan (n) ? 0 : (guint) n;
  if (isnan (value->mean))
    *value = FT_NOT_MEASURED;
  return TRUE;
}

static gboolean
says_yes (const char *text)
{
  return *text != '\0' && strchr ("yYtTxX1", *text) != NULL;
}

/* @reading comes in as the row above: a name that is left blank, as in merged cells, carries on from there. */
static gboolean
read_row (FtReadings *readings, const FtHeader *header, size_t row, FtReading *reading, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  const size_t *columns = header->columns;
  const char *metabolite = ft_grid_get_cell (grid, row, columns[FT_ROLE_METABOLITE])->text;
  const FtCell *mass = ft_grid_get_cell (grid, row, columns[FT_ROLE_MASS]);
  const FtLabel label = ft_label_parse (mass);

  if (!ft_readings_check_label (readings, label, row, columns[FT_ROLE_MASS], error))
    return FALSE;
  if (*metabolite != '\0')
    {
      const FtCell *derivative = ft_grid_get_cell (grid, row, columns[FT_ROLE_DERIVATIVE]);

      reading->metabolite = metabolite;
      reading->formula = ft_grid_get_cell (grid, row, columns[FT_ROLE_FORMULA])->text;
      reading->derivative = derivative->kind == FT_CELL_TEXT ? derivative->text : "";
      reading->group = ft_grid_get_cell (grid, row, columns[FT_ROLE_PEAK_GROUP])->text;
      if (*reading->group == '\0')
        reading->group = *mass->text == '[' ? ft_label_get_adduct (mass->text) : reading->derivative;
    }
  else if (reading->metabolite == NULL || label.mass <= reading->mass)
    return ft_grid_fail (grid, row, columns[FT_ROLE_METABOLITE], error, _ ("The metabolite has no name."));

  reading->row = row;
  reading->mass = label.mass;
  reading->is_excluded = says_yes (ft_grid_get_cell (grid, row, columns[FT_ROLE_EXCLUDED])->text);
  return read_value (readings, header, row, &reading->value, error);
}

/* The columns that ft_samples_to_table() adds for a later correction. */
static gboolean
read_correction (const FtGrid *grid, size_t row, size_t state, size_t labellable, FtReading *reading, GError **error)
{
  const char *word = ft_grid_get_cell (grid, row, state)->text;
  double n_atoms = 0.0;

  reading->abundance = FT_ABUNDANCE_UNKNOWN;
  if (g_ascii_strcasecmp (word, "raw") == 0)
    reading->abundance = FT_ABUNDANCE_RAW;
  else if (g_ascii_strcasecmp (word, "corrected") == 0)
    reading->abundance = FT_ABUNDANCE_CORRECTED;
  else if (*word != '\0')
    return ft_grid_fail (grid, row, state, error, _ ("“%s” is neither “raw” nor “corrected”."), word);
  if (!ft_grid_read_number (grid, row, labellable, &n_atoms, error))
    return FALSE;
  if (!isnan (n_atoms) && (n_atoms < 0.0 || n_atoms > FT_MAX_MASS || n_atoms != floor (n_atoms)))
    return ft_grid_fail (grid, row, labellable, error, _ ("%g is not a number of atoms."), n_atoms);
  reading->n_labellable = isnan (n_atoms) ? 0 : (guint) n_atoms;
  return TRUE;
}

static size_t
find_extra (const FtLayout *self, const FtGrid *grid, const char *headings)
{
  return self->header.row != FT_NONE ? ft_header_find_column (grid, self->header.row, headings) : FT_NONE;
}

gboolean
ft_layout_read_long (const FtLayout *self, FtReadings *readings, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  const size_t state = find_extra (self, grid, " correction ");
  const size_t labellable = find_extra (self, grid, " labellable ");
  FtSampleFacts above = ft_sample_facts_none ();
  FtReading reading = { 0 };

  for (size_t row = self->first_row; row < ft_grid_get_n_rows (grid); row++)
    {
      FtSampleFacts facts;

      if (ft_layout_skips_row (self, readings->sheet, row))
        continue;
      if ((self->header.row != FT_NONE && !ft_header_check_width (grid, self->header.row, row, error)) ||
          !read_row (readings, &self->header, row, &reading, error) ||
          !read_correction (grid, row, state, labellable, &reading, error) ||
          !ft_sample_facts_read (grid, &self->header, row, &facts, error))
        return FALSE;
      ft_sample_facts_carry (&facts, &above);
      above = facts;
      if (!ft_layout_find_run (self, readings, row, &facts, &reading.run, error) ||
          !ft_readings_add (readings, &reading, error))
        return FALSE;
    }
  return TRUE;
}

static FtScale
get_stated_scale (const FtGrid *grid, const FtHeader *header, FtRole role)
{
  g_autofree char *heading = g_ascii_strdown (ft_grid_get_cell (grid, header->row, header->columns[role])->text, -1);

  if (strchr (heading, '%') != NULL || strstr (heading, "percent") != NULL || strstr (heading, "pct") != NULL)
    return FT_SCALE_PERCENT;
  return strstr (heading, "fraction") != NULL ? FT_SCALE_FRACTION : FT_SCALE_UNKNOWN;
}

static gboolean
read_tidy (const FtLayout *self, FtReadings *readings, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  const FtScale sd_scale = get_stated_scale (grid, &self->header, FT_ROLE_SD);

  if (self->scale != FT_SCALE_UNKNOWN && sd_scale != FT_SCALE_UNKNOWN && self->scale != sd_scale)
    return ft_grid_fail (grid, self->header.row, FT_NONE, error, _ ("Give the mean and the SD on the same scale."));
  if (!ft_header_check (grid, &self->header, error))
    return FALSE;
  ft_import_sheet_warn_of_unused_columns (readings->sheet, &self->header);
  return ft_layout_read_long (self, readings, error);
}

static gboolean
read_skyline (const FtLayout *self, FtReadings *readings, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  const size_t precursor = ft_header_find_column (grid, self->header.row, " precursormz ");
  const size_t product = ft_header_find_column (grid, self->header.row, " productmz ");

  for (size_t row = self->first_row; row < ft_grid_get_n_rows (grid); row++)
    if (ft_grid_get_cell (grid, row, precursor)->number - ft_grid_get_cell (grid, row, product)->number > LEAST_LOSS_MZ)
      return ft_readings_check_label (readings, (FtLabel){ .kind = FT_LABEL_TANDEM }, row, product, error);
  return ft_layout_read_long (self, readings, error);
}

static gboolean
try_skyline (const FtGrid *grid, FtLayout *layout, size_t area)
{
  size_t *columns = layout->header.columns;
  const size_t adduct = ft_header_find_column (grid, layout->header.row, " productadduct precursoradduct adduct ");

  if (adduct == FT_NONE || area == FT_NONE)
    return FALSE;
  if (columns[FT_ROLE_FILE] != FT_NONE || columns[FT_ROLE_REPLICATE] != FT_NONE)
    columns[FT_ROLE_SAMPLE] = columns[columns[FT_ROLE_FILE] != FT_NONE ? FT_ROLE_FILE : FT_ROLE_REPLICATE];
  columns[FT_ROLE_REPLICATE] = FT_NONE;
  columns[FT_ROLE_MASS] = adduct;
  columns[FT_ROLE_MEAN] = area;
  layout->name = N_ ("Skyline");
  layout->read = read_skyline;
  layout->scale = FT_SCALE_AREA;
  layout->abundance = FT_ABUNDANCE_RAW;
  layout->is_export = layout->reads_companions = TRUE;
  return TRUE;
}

static gboolean
try_isocor (const FtGrid *grid, FtLayout *layout, size_t area)
{
  FtHeader *header = &layout->header;
  const size_t fraction = ft_header_find_column (grid, header->row, " isotopologuefraction ");
  const size_t corrected =
      fraction != FT_NONE ? fraction : ft_header_find_column (grid, header->row, " correctedarea ");

  if (corrected == FT_NONE &&
      (area == FT_NONE || !ft_header_has (header, FT_ROLE_DERIVATIVE) || ft_header_has (header, FT_ROLE_MEAN)))
    return FALSE;
  header->columns[FT_ROLE_MEAN] = corrected != FT_NONE ? corrected : area;
  layout->name = corrected != FT_NONE ? N_ ("IsoCor results") : N_ ("IsoCor input");
  layout->read = corrected != FT_NONE ? ft_layout_read_long : read_tidy;
  layout->scale = fraction != FT_NONE ? FT_SCALE_FRACTION : FT_SCALE_AREA;
  layout->abundance = corrected != FT_NONE ? FT_ABUNDANCE_CORRECTED : FT_ABUNDANCE_RAW;
  layout->is_export = layout->reads_companions = TRUE;
  return TRUE;
}

/* An export with a column for each run, to which someone has added their mean. */
static gboolean
has_runs_beside_mean (const FtGrid *grid, const FtHeader *header)
{
  const FtGridRow headings = ft_grid_get_row (grid, header->row);
  const size_t label = ft_header_find_column (grid, header->row, " isotopelabel clabel nlabel hlabel dlabel ");
  size_t n_runs = 0;

  if (label == FT_NONE || ft_header_has (header, FT_ROLE_SAMPLE) || ft_header_has (header, FT_ROLE_RUN) ||
      ft_header_has (header, FT_ROLE_PATIENT) || header->row + 1 >= ft_grid_get_n_rows (grid) ||
      ft_header_find_column (grid, header->row, " mean average avg ") != header->columns[FT_ROLE_MEAN])
    return FALSE;
  for (const FtCell *cell = headings.cells; cell < headings.cells + headings.n_cells; cell++)
    if (cell->column > label && !ft_header_uses (header, cell->column) &&
        ft_grid_get_cell (grid, header->row + 1, cell->column)->kind == FT_CELL_NUMBER)
      n_runs++;
  return n_runs > 1;
}

gboolean
ft_layout_try_long (const FtGrid *grid, FtLayout *layout)
{
  FtHeader *header = &layout->header;

  if (!ft_header_has (header, FT_ROLE_METABOLITE))
    return FALSE;

  const size_t area = ft_header_find_column (grid, header->row, AREAS);

  if (!ft_header_has (header, FT_ROLE_MASS))
    return try_skyline (grid, layout, area);
  if (try_isocor (grid, layout, area))
    return TRUE;
  if ((!ft_header_has (header, FT_ROLE_MEAN) && area == FT_NONE) ||
      (area == FT_NONE && has_runs_beside_mean (grid, header)))
    return FALSE;

  layout->name = ft_header_has (header, FT_ROLE_REPLICATE) ? N_ ("Long table") : N_ ("Tidy table");
  layout->read = read_tidy;
  layout->scale = ft_header_has (header, FT_ROLE_MEAN) ? get_stated_scale (grid, header, FT_ROLE_MEAN) : FT_SCALE_AREA;
  layout->reads_companions = layout->scale == FT_SCALE_AREA;
  if (layout->scale == FT_SCALE_AREA)
    header->columns[FT_ROLE_MEAN] = area;
  return TRUE;
}
