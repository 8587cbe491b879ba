#include "formats/ft-isotope-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-csv-read.h"
#include "formats/ft-file.h"
#include "formats/ft-grid-file.h"

#include <gio/gio.h>
#include <math.h>

#define BUILTIN_TABLE "/org/fluxtwin/Fluxtwin/data/isotopes.csv"
#define SUM_TOLERANCE 0.002
#define MAX_ISOTOPES 1000

typedef struct
{
  size_t row;
  size_t element;
  size_t mass; /* FT_NONE in an ElementFile, whose abundances are written as 0.9893_0/0.0107_1. */
  size_t abundance;
} Heading;

static size_t
find_column (const FtGrid *grid, size_t row, const char *start)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);

  for (size_t i = 0; i < cells.n_cells; i++)
    if (g_ascii_strncasecmp (cells.cells[i].text, start, strlen (start)) == 0)
      return cells.cells[i].column;
  return FT_NONE;
}

static gboolean
find_heading (const FtGrid *grid, Heading *heading, GError **error)
{
  for (size_t row = 0; row < ft_grid_get_n_rows (grid); row++)
    {
      *heading = (Heading){ row, find_column (grid, row, "element"), find_column (grid, row, "mass"),
                            find_column (grid, row, "abundance") };
      if (heading->mass == FT_NONE)
        heading->abundance = find_column (grid, row, "isotope abundance");
      if (heading->element != FT_NONE && heading->abundance != FT_NONE)
        return TRUE;
    }
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("An isotope table needs the columns element, mass and abundance."));
}

/* The isotope of @element that is @shift daltons from its commonest; NAN if nature has none. */
static double
look_up_mass (const FtCorrection *known, const char *element, long shift)
{
  const FtIsotope *commonest = ft_correction_find_commonest (known, element);

  for (size_t i = 0; commonest != NULL && i < known->n_isotopes; i++)
    if (known->isotopes[i].element == element && lround (known->isotopes[i].mass - commonest->mass) == shift)
      return known->isotopes[i].mass;
  return (double) NAN;
}

static void
add_shifted_isotopes (FtCorrection *table, const FtCorrection *known, const char *element, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", MAX_ISOTOPES);

  for (char **part = parts; *part != NULL; part++)
    {
      char *rest = NULL;
      const double abundance = g_ascii_strtod (*part, &rest);
      const double mass =
          *rest == '_' ? look_up_mass (known, element, (long) g_ascii_strtoll (rest + 1, NULL, 10)) : (double) NAN;

      FT_APPEND (table->isotopes, table->n_isotopes, ((FtIsotope){ element, mass, abundance }));
    }
}

static gboolean
read_row (FtCorrection *table, const FtCorrection *known, const FtGrid *grid, Heading heading, size_t row,
          GError **error)
{
  FtIsotope isotope = { .element = g_intern_string (ft_grid_get_cell (grid, row, heading.element)->text) };
  const size_t n_before = table->n_isotopes;

  if (heading.mass == FT_NONE)
    add_shifted_isotopes (table, known, isotope.element, ft_grid_get_cell (grid, row, heading.abundance)->text);
  else if (ft_grid_read_number (grid, row, heading.mass, &isotope.mass, error) &&
           ft_grid_read_number (grid, row, heading.abundance, &isotope.abundance, error))
    FT_APPEND (table->isotopes, table->n_isotopes, isotope);
  else
    return FALSE;

  for (size_t i = n_before; i < table->n_isotopes; i++)
    if (!(table->isotopes[i].mass > 0.0 && table->isotopes[i].abundance >= 0.0 && table->isotopes[i].abundance <= 1.0))
      return ft_grid_fail (grid, row, FT_NONE, error,
                           _ ("each isotope needs a known mass, and an abundance from 0 to 1."));
  if (table->n_isotopes > MAX_ISOTOPES)
    return ft_grid_fail (grid, row, FT_NONE, error, _ ("there are more than %d isotopes."), MAX_ISOTOPES);
  return TRUE;
}

static gboolean
check_sums (const FtCorrection *table, GError **error)
{
  for (size_t i = 0; i < table->n_isotopes; i++)
    {
      double sum = 0.0;

      for (size_t j = 0; j < table->n_isotopes; j++)
        sum += table->isotopes[j].element == table->isotopes[i].element ? table->isotopes[j].abundance : 0.0;
      if (fabs (sum - 1.0) > SUM_TOLERANCE)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The abundances of %s add up to %g, not 1."),
                        table->isotopes[i].element, sum);
    }
  return TRUE;
}

/* Replaces the isotopes of the elements that @grid lists. */
static gboolean
merge_grid (FtCorrection *correction, const FtGrid *grid, GError **error)
{
  g_auto (FtCorrection) table = { 0 };
  Heading heading = { 0 };

  if (!find_heading (grid, &heading, error))
    return FALSE;
  for (size_t row = heading.row + 1; row < ft_grid_get_n_rows (grid); row++)
    if (!read_row (&table, correction, grid, heading, row, error))
      return FALSE;
  if (!check_sums (&table, error))
    return FALSE;

  for (size_t i = correction->n_isotopes; i-- > 0;)
    if (ft_correction_find_commonest (&table, correction->isotopes[i].element) != NULL)
      FT_REMOVE (correction->isotopes, correction->n_isotopes, i);
  for (size_t i = 0; i < table.n_isotopes; i++)
    FT_APPEND (correction->isotopes, correction->n_isotopes, table.isotopes[i]);
  return TRUE;
}

void
ft_correction_use_builtin_isotopes (FtCorrection *correction)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (BUILTIN_TABLE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (FtGrid) grid = ft_csv_read (bytes, NULL);

  ft_correction_clear (correction);
  if (!merge_grid (correction, grid, NULL))
    g_assert_not_reached ();
}

gboolean
ft_correction_load_isotopes (FtCorrection *correction, const char *path, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);

  if (grids == NULL)
    return FALSE;

  ft_correction_use_builtin_isotopes (correction);
  if (merge_grid (correction, grids->pdata[0], error))
    return TRUE;

  ft_file_prefix_error (error, path);
  return FALSE;
}
