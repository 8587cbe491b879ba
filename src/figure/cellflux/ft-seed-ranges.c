/* A forest plot whose intervals are ranges over seeds. */
#include "figure/cellflux/ft-flux-plots.h"
#include "figure/ft-forest.h"

#define MOST_ROWS 24

static double
get_size (const FtSeedRow *row)
{
  return isnan (row->spread.mean) ? 0 : fabs (row->spread.mean);
}

static int
compare_rows (const void *first, const void *second)
{
  const FtSeedRow *a = first;
  const FtSeedRow *b = second;

  if (get_size (a) != get_size (b))
    return get_size (a) > get_size (b) ? -1 : 1;
  return strcmp (a->label, b->label);
}

FtFigure *
ft_figure_new_seed_ranges (const char *title, const char *axis_title, FtSeedRow *rows, size_t n_rows)
{
  if (n_rows == 0)
    return NULL;

  FtForest *forest = ft_forest_new ();
  FtTable *data = ft_table_new ();
  FtRange range = { 0, 0 };

  qsort (rows, n_rows, sizeof *rows, compare_rows);
  ft_table_add_columns (data, FT_COLUMN_TEXT, "label", NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "mean", "low", "high", NULL);
  for (const FtSeedRow *row = rows; row < rows + MIN (n_rows, MOST_ROWS); row++)
    {
      const FtFitted value = { .value = row->spread.mean, .interval = { row->spread.low, row->spread.high } };

      ft_forest_add_row (forest,
                         (FtForestRow){ .label = g_strdup (row->label), .values = { value }, .sample = FT_NONE });
      ft_table_append_text (data, row->label);
      ft_table_append_spread (data, row->spread);
      ft_range_include (&range, row->spread.low);
      ft_range_include (&range, row->spread.high);
    }

  FtFigure *figure = ft_forest_finish (forest, FT_SCALE_LINEAR, g_strdup (axis_title));

  /* Small effects should look small, so the axis stays linear. */
  forest->knee = 0;
  forest->axis = ft_axis_for_data (FT_SCALE_LINEAR, range, NULL);
  figure->data = data;
  figure->title =
      n_rows > MOST_ROWS ? g_strdup_printf ("%s (the largest %d of %zu)", title, MOST_ROWS, n_rows) : g_strdup (title);
  figure->description = g_strdup_printf ("%s. The largest is %s.", title, rows[0].label);
  ft_legend_clear (&figure->key);
  figure->key = (FtLegend){ 0 };
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_TEXT, "From the lowest seed to the highest");
  return figure;
}
