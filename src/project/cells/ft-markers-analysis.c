/* The analysis `markers`. */
#include "base/ft-i18n.h"
#include "cells/ft-cell-pipeline.h"
#include "cells/ft-markers.h"
#include "figure/cells/ft-cell-figures.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

const FtOptionSpec ft_option_markers_by = {
  .name = "markers.by",
  .label = N_ ("Markers of"),
  .description = N_ ("Which groups of cells to compare"),
  .type = FT_OPTION_CHOICE,
  .fallback = "cluster",
  .choices = (const FtOptionChoice[]){ { "cluster", N_ ("Clusters") }, { "type", N_ ("Cell types") }, { NULL, NULL } },
};

const FtOptionSpec ft_option_markers_top = {
  .name = "markers.top",
  .label = N_ ("Markers per group"),
  .description = N_ ("How many genes to list for each group"),
  .type = FT_OPTION_INTEGER,
  .fallback = "25",
  .allowed = { 1, 100000 },
};

static gboolean
is_by_type (const FtOptions *options)
{
  return g_str_equal (ft_options_get_text (options, &ft_option_markers_by), "type");
}

static FtReads
get_reads (const FtOptions *options)
{
  return is_by_type (options) ? FT_READS_CELLS | FT_READS_TYPES : FT_READS_CELLS;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtCells *cells = ft_assets_get_cells (inputs->assets);
  g_autoptr (FtCellMap) map = ft_cell_map_new (basis);
  g_auto (FtCellSubset) kept = ft_cell_subset_of_kept (cells, map->fates);

  return ft_markers_find (&kept, is_by_type (inputs->options) ? cells->types : map->clusters,
                          ft_options_get_integer (inputs->options, &ft_option_markers_top), run, error);
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTable *groups = ft_records_require (result->tables, "groups", "group", "cells", NULL);
  const FtTable *expression =
      ft_records_require (result->tables, "expression", "gene marker_of group", "rank mean fraction", NULL);
  const FtTable *markers =
      ft_records_require (result->tables, "markers", "group gene",
                          "score log2_fold_change p adjusted_p mean fraction other_mean other_fraction", NULL);

  return (groups != NULL && expression != NULL && markers != NULL && ft_table_get_n_rows (groups) > 0 &&
          ft_table_get_n_rows (expression) % ft_table_get_n_rows (groups) == 0) ||
         ft_records_refuse ("markers", error);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "Marker genes were ranked by Wilcoxon’s rank-sum test of each %s against all other cells, on log-normalised "
      "values, with the normal approximation and no correction for ties. P values were adjusted across genes "
      "(Benjamini and Hochberg). %s",
      is_by_type (result->inputs.options) ? "cell type" : "cluster",
      "They treat cells as independent and the groups as given, so they rank genes but overstate the evidence.");
}

const FtAnalysis ft_analysis_markers = {
  .name = "markers",
  .title = N_ ("Marker genes"),
  .summary = "Find the genes that mark each cluster or cell type",
  .options = (const FtOptionSpec *const[]){ &ft_option_markers_by, &ft_option_markers_top, FT_CELLS_OPTIONS, NULL },
  .tables = (const char *const[]){ "markers", "expression", "groups", NULL },
  .engine = FT_CELLS_ENGINE_VERSION,
  .basis = &ft_analysis_cells,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = get_reads,
  .new_figure = ft_figure_new_markers_summary,
  .check_shape = check_shape,
};
