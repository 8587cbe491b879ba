/* The analysis `scores`. */
#include "base/ft-i18n.h"
#include "cells/ft-cell-pipeline.h"
#include "cells/ft-cell-scoring.h"
#include "figure/cells/ft-cell-figures.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

#define MOST_NAMED_SETS 5

const FtOptionSpec ft_option_states = {
  .name = "scores.states",
  .label = N_ ("States"),
  .description = N_ ("Four gene sets, separated by commas, for the butterfly plot’s corners: top left, top right, "
                     "bottom left and bottom right"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtTableSet *attachment = ft_assets_get_attachment (inputs->assets, FT_GENE_SETS_ATTACHMENT);
  const FtTable *sets = attachment != NULL ? ft_records_require (attachment, "sets", "set gene", "", error) : NULL;
  g_autoptr (FtCellMap) map = ft_cell_map_new (basis);
  g_auto (FtCellSubset) kept = ft_cell_subset_of_kept (ft_assets_get_cells (inputs->assets), map->fates);

  if (attachment != NULL && sets == NULL)
    return NULL;
  return ft_cell_scoring_run (&kept, sets, ft_options_get_text (inputs->options, &ft_option_states), run, error);
}

static void
fill_scores (FtTable *table, const FtCellScores *scores, char *const *cells)
{
  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "phase", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "s_score", "g2m_score", NULL);
  for (size_t set = 0; set < scores->n_sets; set++)
    {
      g_autoptr (GString) name = g_string_new (scores->sets[set].name);

      while (ft_table_find_column (table, name->str) != FT_NONE)
        g_string_append (name, "_set");
      ft_table_add_columns (table, FT_COLUMN_NUMBER, name->str, NULL);
    }
  for (size_t cell = 0; cell < scores->n_cells; cell++)
    {
      if (scores->kept[cell] == 0.0F)
        continue;
      ft_table_append_text (table, cells[cell]);
      ft_table_append_text (table, ft_labels_get (scores->phases, cell));
      ft_table_append_number (table, (double) scores->s_scores[cell]);
      ft_table_append_number (table, (double) scores->g2m_scores[cell]);
      for (size_t set = 0; set < scores->n_sets; set++)
        ft_table_append_number (table, (double) scores->sets[set].values[cell]);
    }
}

static gboolean
find_states (const FtTableSet *tables, size_t states[FT_N_BUTTERFLY_STATES])
{
  const FtTable *names = ft_table_set_get_table (tables, "states");

  if (ft_table_get_n_rows (names) != FT_N_BUTTERFLY_STATES)
    return FALSE;
  for (size_t i = 0; i < FT_N_BUTTERFLY_STATES; i++)
    {
      states[i] =
          ft_table_find_row (ft_table_set_get_table (tables, "sets"), "set", ft_table_read_text (names, i, "set"));
      if (states[i] == FT_NONE)
        return FALSE;
    }
  return TRUE;
}

static void
fill_butterfly (FtTable *table, const FtCellScores *scores, char *const *cells)
{
  size_t states[FT_N_BUTTERFLY_STATES];

  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "state", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "x", "y", NULL);
  if (!find_states (scores->tables, states))
    return;

  g_autofree FtMapPoint *places = ft_cell_scores_dup_butterfly (scores, states);

  for (size_t cell = 0; cell < scores->n_cells; cell++)
    {
      if (isnan (places[cell].x))
        continue;
      ft_table_append_text (table, cells[cell]);
      ft_table_append_text (table,
                            scores->sets[states[(places[cell].y > 0.0F ? 0 : 2) + (places[cell].x > 0.0F)]].name);
      ft_table_append_number (table, (double) places[cell].x);
      ft_table_append_number (table, (double) places[cell].y);
    }
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  g_autoptr (FtCellScores) scores = ft_cell_scores_new (result->tables);
  FtTable *table = ft_table_new ();

  (g_str_equal (name, "scores") ? fill_scores : fill_butterfly) (
      table, scores, ft_assets_get_cells (result->inputs.assets)->expression->cells);
  return table;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const size_t n_cells = ft_cells_count (ft_assets_get_cells (result->inputs.assets));
  const FtTable *sets = ft_records_require (result->tables, "sets", "set missing", "genes found", NULL);
  const FtTable *names = ft_records_require (result->tables, "states", "set", "", NULL);
  size_t states[FT_N_BUTTERFLY_STATES];

  return (sets != NULL && names != NULL && ft_records_are_names (sets, "set") &&
          (ft_table_get_n_rows (names) == 0 || find_states (result->tables, states)) &&
          ft_records_has_array (result->tables, "kept", n_cells) &&
          ft_records_has_array (result->tables, "scores",
                                n_cells * (FT_N_CYCLE_SCORES + ft_table_get_n_rows (sets)))) ||
         ft_records_refuse ("scores", error);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  g_strv_builder_add (
      paragraphs,
      "A cell’s score for a gene set was the mean log-normalised expression of its genes less the expected mean of "
      "control genes drawn from the same bins of average expression (25 bins; Tirosh et al. 2016). A cell was in "
      "G1 if its scores for that paper’s S and G2/M genes were both negative, and otherwise in the phase with the "
      "higher score.");
  if (ft_table_get_n_rows (ft_table_set_get_table (result->tables, "states")) > 0)
    g_strv_builder_add (paragraphs, "Cells were placed among four states by the differences between their scores, "
                                    "as in Neftel et al. 2019.");
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const FtTable *sets = ft_table_set_get_table (result->tables, "sets");
  g_autoptr (FtCellScores) scores = ft_cell_scores_new (result->tables);
  g_autoptr (GString) thin = g_string_new (NULL);
  gboolean has_phases = FALSE;
  size_t n_thin = 0;

  for (size_t cell = 0; cell < scores->n_cells; cell++)
    has_phases |= scores->phases->codes[cell] != FT_UNLABELLED;
  if (!has_phases)
    g_strv_builder_add (warnings, _ ("The data have too few cell-cycle genes, which are known by their symbols, so no "
                                     "cell has a phase."));

  for (size_t row = 0; row < scores->n_sets; row++)
    {
      const double n_genes = ft_table_read_number (sets, row, "genes");
      const double n_found = ft_table_read_number (sets, row, "found");

      if (2.0 * n_found < n_genes && n_thin++ < MOST_NAMED_SETS)
        g_string_append_printf (thin, "%s%s (%.0f/%.0f)", n_thin > 1 ? ", " : "", scores->sets[row].name, n_found,
                                n_genes);
    }

  if (n_thin > 0)
    ft_sentences_add (warnings, _ ("The data have under half the genes of some sets: %s%s."), thin->str,
                      n_thin > MOST_NAMED_SETS ? _ (" and others") : "");
}

const FtAnalysis ft_analysis_scores = {
  .name = "scores",
  .title = N_ ("Gene-set scores"),
  .summary = "Score single cells for the cell cycle and for gene sets",
  .options = (const FtOptionSpec *const[]){ &ft_option_states, FT_CELLS_OPTIONS, NULL },
  .tables = (const char *const[]){ "scores", "butterfly", "sets", "states", NULL },
  .engine = FT_CELLS_ENGINE_VERSION,
  .basis = &ft_analysis_cells,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_cells,
  .attachments = (const char *const[]){ FT_GENE_SETS_ATTACHMENT, NULL },
  .new_figure = ft_figure_new_scores_summary,
  .check_shape = check_shape,
  .new_table = new_table,
  .add_warnings = add_warnings,
};
