#include "figure/cells/ft-cell-figures.h"
#include "figure/cells/ft-matrix-figure.h"
#include "figure/ft-page.h"

/* About as many names as can be read across a page. */
#define DOT_PLOT_GENES 40
#define HEAT_MAP_GENES 56

/* A row for each group and a column for each gene. */
typedef struct
{
  GPtrArray *groups;
  GPtrArray *genes;
  double *means;
  double *fractions;
} Markers;

static void
clear_markers (Markers *self)
{
  g_ptr_array_unref (self->groups);
  g_ptr_array_unref (self->genes);
  g_free (self->means);
  g_free (self->fractions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Markers, clear_markers)

static char *
get_text (const FtTable *table, size_t row, const char *column)
{
  return (char *) ft_table_read_text (table, row, column);
}

/* Equally many of each group's best, and at least one. */
static Markers
read_markers (const FtResult *result, size_t n_wanted)
{
  const FtTable *groups = ft_table_set_get_table (result->tables, "groups");
  const FtTable *expression = ft_table_set_get_table (result->tables, "expression");
  const size_t n_groups = ft_table_get_n_rows (groups);
  const size_t last_rank = MAX (n_wanted / MAX (n_groups, 1), 1);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (size_t));
  Markers self = { .groups = g_ptr_array_new_null_terminated (1, NULL, TRUE),
                   .genes = g_ptr_array_new_null_terminated (1, NULL, TRUE) };

  for (size_t i = 0; i < n_groups; i++)
    g_ptr_array_add (self.groups, get_text (groups, i, "group"));
  for (size_t row = 0; n_groups > 0 && row + n_groups <= ft_table_get_n_rows (expression); row += n_groups)
    if (ft_table_read_number (expression, row, "rank") <= (double) last_rank)
      {
        g_ptr_array_add (self.genes, get_text (expression, row, "gene"));
        g_array_append_val (starts, row);
      }
  self.means = g_new0 (double, n_groups * starts->len + 1);
  self.fractions = g_new0 (double, n_groups * starts->len + 1);
  for (size_t group = 0; group < n_groups; group++)
    for (size_t gene = 0; gene < starts->len; gene++)
      {
        const size_t row = g_array_index (starts, size_t, gene) + group;

        self.means[group * starts->len + gene] = ft_table_read_number (expression, row, "mean");
        self.fractions[group * starts->len + gene] = ft_table_read_number (expression, row, "fraction");
      }
  return self;
}

FtFigure *
ft_figure_new_marker_dots (const FtResult *result)
{
  g_auto (Markers) markers = read_markers (result, DOT_PLOT_GENES);

  if (markers.genes->len == 0)
    return NULL;
  return ft_figure_new_dot_plot (&(FtMatrixSpec){
      .title = "Marker genes",
      .rows = (const char *const *) markers.groups->pdata,
      .columns = (const char *const *) markers.genes->pdata,
      .values = markers.means,
      .value_title = "Mean log-normalised expression",
      .colours = FT_COLOURS_AMOUNT,
      .sizes = markers.fractions,
      .size_title = "Cells that express it",
      .size_scale = FT_SCALE_PERCENT,
      .largest_size = 1,
  });
}

/* Turns each of @n @values, which lie @stride apart, into its distance from their mean in SDs. */
static void
standardise (double *values, size_t n, size_t stride)
{
  double mean = 0;
  double variance = 0;

  for (size_t i = 0; i < n; i++)
    mean += values[i * stride] / (double) n;
  for (size_t i = 0; i < n; i++)
    variance += (values[i * stride] - mean) * (values[i * stride] - mean) / (double) n;
  for (size_t i = 0; i < n; i++)
    values[i * stride] = variance > 1e-20 ? (values[i * stride] - mean) / sqrt (variance) : 0;
}

FtFigure *
ft_figure_new_marker_heat_map (const FtResult *result)
{
  g_auto (Markers) markers = read_markers (result, HEAT_MAP_GENES);

  if (markers.genes->len == 0)
    return NULL;
  for (size_t gene = 0; gene < markers.genes->len; gene++)
    standardise (&markers.means[gene], markers.groups->len, markers.genes->len);
  return ft_figure_new_heat_map (&(FtMatrixSpec){
      .title = "Marker genes, each on its own scale",
      .rows = (const char *const *) markers.groups->pdata,
      .columns = (const char *const *) markers.genes->pdata,
      .values = markers.means,
      .value_title = "Mean, in SDs across the groups",
      .colours = FT_COLOURS_SIGNED,
  });
}

FtFigure *
ft_figure_new_markers_summary (const FtResult *result)
{
  FtFigure *dots = ft_figure_new_marker_dots (result);

  if (dots == NULL)
    return NULL;
  return ft_figure_new_page ("Marker genes, as dots and as a heat map",
                             (FtPanel[]){ { dots, FALSE }, { ft_figure_new_marker_heat_map (result), FALSE } }, 2);
}
