/* The analysis `cells`. */
#include "base/ft-i18n.h"
#include "cells/ft-cell-pipeline.h"
#include "embed/ft-neighbour-search.h"
#include "figure/cells/ft-cell-figures.h"
#include "formats/cells/ft-cells-example.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

static const FtOptionSpec *const filter_options[FT_N_CELL_FATES] = { NULL, FT_CELL_FILTER_OPTIONS };

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtOptions *options = inputs->options;
  FtCellSettings settings = {
    .n_genes = ft_options_get_integer (options, &ft_option_variable_genes),
    .n_components = ft_options_get_integer (options, &ft_option_cell_components),
    .uses_harmony = ft_options_get_flag (options, &ft_option_harmony),
    .theta = ft_options_get_number (options, &ft_option_harmony_strength),
    .atlas = { ft_options_get_integer (options, &ft_option_cell_neighbours),
               ft_options_get_number (options, &ft_option_cell_resolution),
               ft_options_get_integer (options, &ft_option_seed) },
  };

  for (FtCellFate fate = FT_CELL_FEW_GENES; fate < FT_N_CELL_FATES; fate++)
    settings.limits[fate] = ft_options_get_number (options, filter_options[fate]);

  /* No score is above 1, so that limit is no filter. */
  if (settings.limits[FT_CELL_DOUBLET] >= 1.0)
    settings.limits[FT_CELL_DOUBLET] = (double) NAN;
  return ft_cell_pipeline_run (ft_assets_get_cells (inputs->assets), &settings, run, error);
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const gboolean is_quality = g_str_equal (name, "quality");
  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "sample", is_quality ? "status" : "cluster", NULL);
  for (FtCellMeasure measure = 0; is_quality && measure < FT_N_CELL_MEASURES; measure++)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, ft_cell_measure_get_word (measure), NULL);
  if (!is_quality)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, "umap1", "umap2", NULL);

  for (size_t cell = 0; cell < map->n_cells; cell++)
    {
      if (!is_quality && map->fates[cell] != FT_CELL_KEPT)
        continue;
      ft_table_append_text (table, cells->expression->cells[cell]);
      ft_table_append_text (table, ft_labels_get (cells->samples, cell));
      if (is_quality)
        {
          ft_table_append_text (table, ft_cell_fate_get_word (map->fates[cell]));
          for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
            ft_table_append_number (table, (double) map->measures[measure][cell]);
          continue;
        }
      ft_table_append_text (table, ft_labels_get (map->clusters, cell));
      ft_table_append_number (table, (double) map->places[cell].x);
      ft_table_append_number (table, (double) map->places[cell].y);
    }
  return table;
}

static gboolean
has_whole_cells (const FtTableSet *tables, size_t n_cells, size_t n_clusters)
{
  const float *statuses = ft_table_set_get_array (tables, "status")->values;
  const float *clusters = ft_table_set_get_array (tables, "cluster")->values;
  const float *places = ft_table_set_get_array (tables, "umap")->values;
  size_t n_kept = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      if (!(statuses[cell] >= 0.0F && statuses[cell] < FT_N_CELL_FATES))
        return FALSE;
      if ((FtCellFate) statuses[cell] != FT_CELL_KEPT)
        continue;
      if (!(clusters[cell] >= 0.0F && clusters[cell] < (float) n_clusters) ||
          !isfinite (places[2 * cell] + places[2 * cell + 1]))
        return FALSE;
      n_kept++;
    }
  return n_kept > 0;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTableSet *tables = result->tables;
  const size_t n_cells = ft_cells_count (ft_assets_get_cells (result->inputs.assets));
  const FtTable *clusters = ft_records_require (tables, "clusters", "cluster", "cells", NULL);
  const FtTable *filters = ft_records_require (tables, "filters", "filter", "limit removed", NULL);
  const FtTable *components = ft_records_require (tables, "components", "", "component variance explained", NULL);
  gboolean is_whole =
      clusters != NULL && filters != NULL && components != NULL &&
      ft_records_require (tables, "genes", "gene", "mean dispersion normalised_dispersion", NULL) != NULL &&
      ft_records_are_names (clusters, "cluster") && ft_table_get_n_rows (filters) == FT_N_CELL_FATES - 1 &&
      ft_records_has_array (tables, "status", n_cells) && ft_records_has_array (tables, "cluster", n_cells) &&
      ft_records_has_array (tables, "umap", 2 * n_cells) &&
      ft_records_has_array (tables, "pca", n_cells * ft_table_get_n_rows (components));

  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    is_whole = is_whole && ft_records_has_array (tables, ft_cell_measure_get_word (measure), n_cells);
  return (is_whole && has_whole_cells (tables, n_cells, ft_table_get_n_rows (clusters))) ||
         ft_records_refuse ("cells", error);
}

static size_t
count_kept_samples (const FtCellMap *map, const FtLabels *samples)
{
  g_autofree gboolean *is_seen = g_new0 (gboolean, samples->names->len);
  size_t n = 0;

  for (size_t cell = 0; cell < map->n_cells; cell++)
    if (map->fates[cell] == FT_CELL_KEPT && !is_seen[samples->codes[cell]])
      {
        is_seen[samples->codes[cell]] = TRUE;
        n++;
      }
  return n;
}

static char *
dup_filtering_methods (const FtCellMap *map)
{
  const FtRange *limits = map->limits;
  g_autofree char *doublets =
      isfinite (limits[FT_MEASURE_DOUBLET_SCORE].upper)
          ? g_strdup_printf ("cells above %g were removed", limits[FT_MEASURE_DOUBLET_SCORE].upper)
          : g_strdup ("no cell was removed for its score");

  return g_strdup_printf (
      "Cells were kept if they had %g to %g genes, %g to %g counts, and at most %g%% mitochondrial and %g%% "
      "ribosomal counts. Doublet scores came from simulated doublets within each sample (after Wolock et al. 2019); "
      "%s. This left %zu of %zu cells.",
      limits[FT_MEASURE_GENES].lower, limits[FT_MEASURE_GENES].upper, limits[FT_MEASURE_COUNTS].lower,
      limits[FT_MEASURE_COUNTS].upper, limits[FT_MEASURE_MITOCHONDRIAL].upper, limits[FT_MEASURE_RIBOSOMAL].upper,
      doublets, map->n_kept, map->n_cells);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtOptions *options = result->inputs.options;
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);
  const gboolean is_aligned =
      ft_options_get_flag (options, &ft_option_harmony) && count_kept_samples (map, cells->samples) > 1;
  g_autofree char *filtering =
      cells->scale == FT_EXPRESSION_COUNTS
          ? dup_filtering_methods (map)
          : g_strdup_printf ("The %zu cells were already processed, so no filter was applied.", map->n_cells);
  g_autofree char *alignment =
      g_strdup_printf (", which were aligned across samples by a shift between mutual nearest "
                       "neighbours, where two or more populations agreed on one, and then by Harmony "
                       "(Korsunsky et al. 2019; theta %g, with a bounded diversity penalty)",
                       ft_options_get_number (options, &ft_option_harmony_strength));

  if (ft_cells_are_example (cells))
    g_strv_builder_add (paragraphs, "The cells are a simulated example, not measurements of patients.");
  ft_sentences_add (
      paragraphs,
      "%s %s The %zu most variable genes, by binned dispersion, were scaled, clipped at 10 SDs and reduced to %zu "
      "principal components%s. The graph of each cell’s %zu %s neighbours was clustered by Leiden (Traag et al. "
      "2019; resolution %g) and drawn by UMAP (McInnes et al. 2018).",
      filtering,
      cells->scale == FT_EXPRESSION_LOG ? "Values were taken as log-normalised."
                                        : "Each cell was scaled to a total of 10,000, and ln(1 + x) was taken.",
      ft_table_get_n_rows (ft_table_set_get_table (result->tables, "genes")), map->components.n_columns,
      is_aligned ? alignment : "",
      (size_t) MIN (ft_options_get_integer (options, &ft_option_cell_neighbours), map->n_kept),
      map->n_kept > FT_MOST_EXACT_POINTS ? "approximate nearest" : "nearest",
      ft_options_get_number (options, &ft_option_cell_resolution));
}

static void
warn_of_filters (const FtResult *result, const FtCellMap *map, GStrvBuilder *warnings)
{
  const FtTable *filters = ft_table_set_get_table (result->tables, "filters");
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("The quality filters removed %zu of %zu cells."), map->n_cells - map->n_kept, map->n_cells);
  for (FtCellFate fate = FT_CELL_FEW_GENES; fate < FT_N_CELL_FATES; fate++)
    if (ft_table_read_number (filters, fate - 1, "removed") > 0.0)
      g_string_append_printf (text, " %s: %.0f.", ft_cell_fate_get_label (fate),
                              ft_table_read_number (filters, fate - 1, "removed"));
  g_strv_builder_add (warnings, text->str);
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);
  gboolean has_mitochondrial = FALSE;

  for (size_t cell = 0; cell < map->n_cells; cell++)
    has_mitochondrial |= map->measures[FT_MEASURE_MITOCHONDRIAL][cell] > 0.0F;
  if (map->n_kept < map->n_cells)
    warn_of_filters (result, map, warnings);
  if (count_kept_samples (map, cells->samples) < cells->samples->names->len)
    g_strv_builder_add (warnings, _ ("At least one sample has no cell left."));
  if (cells->scale == FT_EXPRESSION_COUNTS && !has_mitochondrial)
    g_strv_builder_add (warnings, _ ("No mitochondrial gene was detected, so damaged cells may have been kept."));
  if (map->n_kept <= 2 * ft_options_get_integer (result->inputs.options, &ft_option_cell_neighbours))
    g_strv_builder_add (warnings, _ ("With so few cells most are neighbours, so the clusters and the map say little."));
}

const FtAnalysis ft_analysis_cells = {
  .name = "cells",
  .title = N_ ("Cell map"),
  .summary = "Filter, cluster and map single cells",
  .options = (const FtOptionSpec *const[]){ FT_CELLS_OPTIONS, NULL },
  .tables = (const char *const[]){ "cells", "quality", "clusters", "filters", "genes", "components", NULL },
  .engine = FT_CELLS_ENGINE_VERSION,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_cells,
  .new_figure = ft_figure_new_cells_summary,
  .check_shape = check_shape,
  .new_table = new_table,
  .add_warnings = add_warnings,
};
