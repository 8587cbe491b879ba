/* The figures of `fba`, `fva`, `knockout` and `corda`, and of per-cell sparsity. */
#include "cobra/ft-network.h"
#include "figure/cobra/ft-bar-figure.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "figure/cobra/ft-flux-map.h"
#include "formats/escher/ft-escher-map.h"
#include "model/ft-drawing.h"

#include <gsl/gsl_sort.h>

#define MOST_ROWS ((size_t) 20)
#define MOST_SAMPLES ((size_t) 70)

static char *
dup_flux_title (const FtResult *result)
{
  return g_strdup_printf ("Flux (%s)", ft_assets_get_network (result->inputs.assets)->flux_unit);
}

/* Fills @rows with the rows of @table that score highest, and returns how many. */
static size_t
choose_rows (const FtTable *table, double (*score) (const FtTable *table, size_t row), size_t *rows)
{
  const size_t n_rows = ft_table_get_n_rows (table);
  g_autofree double *scores = g_new (double, n_rows);

  for (size_t row = 0; row < n_rows; row++)
    scores[row] = score (table, row);
  gsl_sort_largest_index (rows, MIN (n_rows, MOST_ROWS), scores, 1, n_rows);
  return MIN (n_rows, MOST_ROWS);
}

double *
ft_fba_dup_fluxes (const FtResult *fba)
{
  const FtTable *table = ft_table_set_get_table (fba->tables, "fluxes");
  double *fluxes = g_new0 (double, ft_table_get_n_rows (table));

  for (size_t row = 1; row < ft_table_get_n_rows (table); row++)
    fluxes[row - 1] = ft_table_read_number (table, row, "flux");
  return fluxes;
}

/* A flux's sign does not tell uptake from release, since a model may write an exchange either way round. */
static FtFigure *
new_exchanges (const FtResult *fba)
{
  const FtModel *network = ft_assets_get_network (fba->inputs.assets);
  g_autofree int *uptake_signs = ft_network_dup_uptake_signs (network);
  const FtTable *table = ft_table_set_get_table (fba->tables, "exchanges");
  g_autofree char *axis = dup_flux_title (fba);
  FtBarFigure *bars = ft_bar_figure_new ("The largest exchanges", axis, FT_SCALE_LINEAR,
                                         (const char *const[]){ "Taken up", "Released", NULL });

  for (size_t row = 0; row < MIN (ft_table_get_n_rows (table), MOST_ROWS); row++)
    {
      const double flux = ft_table_read_number (table, row, "flux");
      const size_t reaction = ft_model_find_reaction (network, ft_table_read_text (table, row, "reaction"));
      const gboolean is_uptake = reaction != FT_NONE && flux * uptake_signs[reaction] > 0;

      ft_bar_figure_add_row (bars, ft_table_read_text (table, row, "name"));
      ft_bar_figure_add_bar (bars, is_uptake ? 0 : 1, (FtRange){ fmin (flux, 0), fmax (flux, 0) }, flux);
    }
  return ft_bar_figure_finish (bars);
}

FtFigure *
ft_figure_new_for_fba (const FtResult *fba)
{
  const FtModel *network = ft_assets_get_network (fba->inputs.assets);
  const FtTableSet *escher = ft_assets_get_attachment (fba->inputs.assets, FT_ESCHER_ATTACHMENT);
  g_autofree double *fluxes = ft_fba_dup_fluxes (fba);

  if (escher == NULL && !(ft_model_has_drawing (network) && ft_network_can_be_drawn_whole (network)))
    return new_exchanges (fba);
  return ft_figure_new_flux_map (&(FtFluxMapSpec){ .network = network,
                                                   .fluxes = fluxes,
                                                   .kind = escher != NULL ? FT_DRAWING_ESCHER : FT_DRAWING_WHOLE,
                                                   .escher = escher });
}

/* Of the ranges that hold zero, the widest come first. */
static double
score_range (const FtTable *table, size_t row)
{
  const FtRange range = { ft_table_read_number (table, row, "minimum"), ft_table_read_number (table, row, "maximum") };

  return ft_range_contains (range, 0) ? -1 / (1 + range.upper - range.lower) : fmax (range.lower, -range.upper);
}

FtFigure *
ft_figure_new_for_fva (const FtResult *fva)
{
  const FtTable *table = ft_table_set_get_table (fva->tables, "ranges");
  g_autofree char *axis = dup_flux_title (fva);
  size_t rows[MOST_ROWS];
  const size_t n_rows = choose_rows (table, score_range, rows);
  FtBarFigure *bars = ft_bar_figure_new ("Flux ranges that keep furthest from zero", axis, FT_SCALE_LINEAR,
                                         (const char *const[]){ "Range", NULL });

  for (size_t i = 0; i < n_rows; i++)
    {
      const double lower = ft_table_read_number (table, rows[i], "minimum");

      ft_bar_figure_add_row (bars, ft_table_read_text (table, rows[i], "reaction"));
      ft_bar_figure_add_bar (
          bars, 0, (FtRange){ lower, fmax (lower, ft_table_read_number (table, rows[i], "maximum")) }, (double) NAN);
    }
  return ft_bar_figure_finish (bars);
}

static FtFigure *
new_each_knockout (const FtTable *table)
{
  FtBarFigure *bars =
      ft_bar_figure_new ("Knock-outs", "Optimum left", FT_SCALE_PERCENT, (const char *const[]){ "Optimum left", NULL });

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const double fraction = ft_table_read_number (table, row, "fraction");
      g_autofree char *infeasible = g_strdup_printf ("%s (infeasible)", ft_table_read_text (table, row, "name"));

      ft_bar_figure_add_row (bars, isnan (ft_table_read_number (table, row, "objective"))
                                       ? infeasible
                                       : ft_table_read_text (table, row, "name"));
      ft_bar_figure_add_bar (bars, 0, (FtRange){ 0, fraction < 0 ? 0 : fraction }, fraction);
    }
  return ft_bar_figure_finish (bars);
}

static size_t
classify_knockout (const FtTable *table, size_t row)
{
  const char *effect = ft_table_read_text (table, row, "effect");
  const double fraction = ft_table_read_number (table, row, "fraction");

  if (g_str_equal (effect, "reduced"))
    return fraction >= 0.9 ? 1 : (fraction >= 0.5 ? 2 : 3);
  return g_str_equal (effect, "none") ? 0 : (g_str_equal (effect, "essential") ? 4 : 5);
}

FtFigure *
ft_figure_new_for_knockout (const FtResult *knockout)
{
  const FtTable *table = ft_table_set_get_table (knockout->tables, "knockouts");
  const char *const classes[] = { "No effect",         "Nine tenths or more left",
                                  "Half or more left", "Less than half left",
                                  "Essential",         "Infeasible" };
  double counts[G_N_ELEMENTS (classes)] = { 0 };

  if (ft_table_get_n_rows (table) <= MOST_ROWS)
    return new_each_knockout (table);

  FtBarFigure *bars = ft_bar_figure_new ("What a knock-out leaves of the optimum", "Knock-outs", FT_SCALE_LINEAR,
                                         (const char *const[]){ "Knock-outs", NULL });

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    counts[classify_knockout (table, row)]++;
  for (size_t i = 0; i < G_N_ELEMENTS (classes); i++)
    {
      ft_bar_figure_add_row (bars, classes[i]);
      if (counts[i] > 0)
        ft_bar_figure_add_bar (bars, 0, (FtRange){ 0, counts[i] }, counts[i]);
    }
  return ft_bar_figure_finish (bars);
}

FtFigure *
ft_figure_new_for_corda (const FtResult *corda)
{
  static const char *const columns[] = { "high", "medium", "unknown", "absent" };
  const FtTable *table = ft_table_set_get_table (corda->tables, "samples");
  const size_t n_samples = ft_table_get_n_rows (table);
  g_autofree char *some = g_strdup_printf ("The first %zu of %zu context models", MOST_SAMPLES, n_samples);
  FtBarFigure *bars = ft_bar_figure_new (
      n_samples > MOST_SAMPLES ? some : "Context models", "Reactions kept, by confidence", FT_SCALE_LINEAR,
      (const char *const[]){ "High", "Medium", "Unknown", "Absent but needed", NULL });

  for (size_t row = 0; row < MIN (n_samples, MOST_SAMPLES); row++)
    {
      double total = 0;

      ft_bar_figure_add_row (bars, ft_table_read_text (table, row, "sample"));
      for (size_t i = 0; i < G_N_ELEMENTS (columns); i++)
        {
          const double count = ft_table_read_number (table, row, columns[i]);

          if (count > 0)
            ft_bar_figure_add_bar (bars, i, (FtRange){ total, total + count }, count);
          total += count;
        }
    }
  return ft_bar_figure_finish (bars);
}

static double
score_sparsity (const FtTable *table, size_t row)
{
  const double before = ft_table_read_number (table, row, "zeros_before");

  /* A reaction that no cell expresses tells nothing about dropout. */
  return before < 1 ? before : 0;
}

FtFigure *
ft_figure_new_sparsity (const FtResult *cell_fba)
{
  const FtTable *table = ft_table_set_get_table (cell_fba->tables, "sparsity");
  size_t rows[MOST_ROWS];
  const size_t n_rows = choose_rows (table, score_sparsity, rows);
  FtBarFigure *bars = ft_bar_figure_new ("The sparsest activity scores", "Cells that score zero", FT_SCALE_PERCENT,
                                         (const char *const[]){ "As measured", "As used", NULL });

  for (size_t i = 0; i < n_rows; i++)
    {
      ft_bar_figure_add_row (bars, ft_table_read_text (table, rows[i], "reaction"));
      for (size_t series = 0; series < 2; series++)
        {
          const double zeros = ft_table_read_number (table, rows[i], series == 0 ? "zeros_before" : "zeros_after");

          ft_bar_figure_add_bar (bars, series, (FtRange){ 0, zeros }, zeros);
        }
    }
  return ft_bar_figure_finish (bars);
}
