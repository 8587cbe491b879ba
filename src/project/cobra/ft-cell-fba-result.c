#include "project/cobra/ft-cell-fba-result.h"

#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-network-analyses.h"
#include "project/cobra/ft-solver-record.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

static size_t
count_rows (const FtResult *result, const char *name)
{
  return ft_table_get_n_rows (ft_table_set_get_table (result->tables, name));
}

static double
get_summary (const FtResult *result, const char *column)
{
  return ft_result_read_number (result, "summary", 0, column);
}

static gboolean
check_array (const FtResult *result, const char *name, size_t n_per_cell, GError **error)
{
  return ft_records_has_array (result->tables, name, n_per_cell * count_rows (result, "objectives")) ||
         ft_records_refuse (name, error);
}

static gboolean
check_indices (const FtResult *result, GError **error)
{
  const FtNamedArray *indices = ft_table_set_get_array (result->tables, "cells");
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const size_t n_cells = cells != NULL ? ft_cells_count (cells) : indices->n_values;

  for (size_t i = 0; i < indices->n_values; i++)
    if (!(indices->values[i] >= 0.0F && (double) indices->values[i] < (double) n_cells))
      return ft_records_refuse ("cells", error);
  return TRUE;
}

static gboolean
check_clusters (const FtResult *result, GError **error)
{
  return ft_records_require (result->tables, "clusters", "cell cluster", "umap1 umap2", error) != NULL &&
         ft_records_require (result->tables, "trials", "", FT_CELL_FBA_TRIAL_NUMBERS, error) != NULL &&
         (count_rows (result, "clusters") == count_rows (result, "objectives") ||
          ft_records_refuse ("clusters", error));
}

gboolean
ft_cell_fba_check_shape (const FtResult *result, GError **error)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);

  if (ft_records_require (result->tables, "objectives", "cell", "objective", error) == NULL ||
      ft_records_require (result->tables, "sparsity", "reaction", "zeros_before zeros_after", error) == NULL ||
      ft_records_require (result->tables, "summary", "denoising", FT_CELL_FBA_SUMMARY_NUMBERS, error) == NULL)
    return FALSE;
  if (network == NULL || count_rows (result, "summary") != 1)
    return ft_records_refuse ("summary", error);
  return check_array (result, "cells", 1, error) && check_indices (result, error) &&
         check_array (result, "scores", count_rows (result, "sparsity"), error) &&
         (ft_table_set_get_array (result->tables, "fluxes") == NULL ||
          check_array (result, "fluxes", network->n_reactions, error)) &&
         (ft_table_set_get_table (result->tables, "clusters") == NULL || check_clusters (result, error));
}

FtTable *
ft_cell_fba_new_table (const FtResult *result, const char *name)
{
  const FtNamedArray *array = ft_table_set_get_array (result->tables, name);

  if (array == NULL)
    return NULL;

  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const FtTable *objectives = ft_table_set_get_table (result->tables, "objectives");
  const FtTable *scored = g_str_equal (name, "scores") ? ft_table_set_get_table (result->tables, "sparsity") : NULL;
  const size_t n_cells = ft_table_get_n_rows (objectives);
  const size_t n_reactions = scored != NULL ? ft_table_get_n_rows (scored) : network->n_reactions;
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "reaction", NULL);
  for (size_t cell = 0; cell < n_cells; cell++)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, ft_table_read_text (objectives, cell, "cell"), NULL);
  for (size_t i = 0; i < n_reactions; i++)
    {
      ft_table_append_text (table,
                            scored != NULL ? ft_table_read_text (scored, i, "reaction") : network->reactions[i].id);
      for (size_t cell = 0; cell < n_cells; cell++)
        ft_table_append_number (table, (double) array->values[cell * n_reactions + i]);
    }
  return table;
}

void
ft_cell_fba_describe (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  g_autofree char *objective = ft_network_dup_objective_text (network);
  g_autoptr (GString) text = g_string_new (
      ft_options_get_flag (result->inputs.options, &ft_option_cell_fba_ras)
          ? "Reaction activity scores were read from a file."
          : "Reaction activity scores came from the gene rules, with “and” as the minimum and “or” as the sum.");

  if (!isnan (get_summary (result, "genes_found")))
    g_string_append_printf (text, " The data had %.0f of the model’s %.0f genes.", get_summary (result, "genes_found"),
                            get_summary (result, "genes"));
  g_string_append_printf (
      text,
      " In each of %g cells, a reaction of %s could use the share of its feasible range that its "
      "score was of the highest (denoising: %s; epsilon: %g), and %s was maximised with the simplex method.",
      get_summary (result, "cells"), network->name, ft_result_read_text (result, "summary", 0, "denoising"),
      get_summary (result, "epsilon"), objective);
  if (ft_table_set_get_array (result->tables, "fluxes") != NULL)
    g_string_append (text, " The fluxes are parsimonious, with ties broken by a fixed weight for each reaction.");

  const FtTable *trials = ft_table_set_get_table (result->tables, "trials");

  if (trials != NULL)
    g_string_append (text, " Cells with an optimum other than zero were clustered on their standardised fluxes with "
                           "Leiden, using the numbers of components and neighbours with the best silhouette.");
  if (trials != NULL && ft_table_find_column (trials, "resolution") != FT_NONE)
    {
      const double resolution = ft_options_get_number (result->inputs.options, &ft_option_cell_fba_resolution);

      if (resolution > 0)
        g_string_append_printf (text, " The resolution was %g.", resolution);
      else
        g_string_append (text, " The resolution was then chosen likewise, from 0.01 to 1.");
    }
  g_strv_builder_add (paragraphs, text->str);
  ft_solver_describe (result, paragraphs);
}

void
ft_cell_fba_add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const double n_cells = get_summary (result, "cells");
  const double n_infeasible = get_summary (result, "infeasible");
  const double n_idle = n_cells - n_infeasible - get_summary (result, "active");

  if (get_summary (result, "genes_found") < FT_FEW_GENES_FOUND * get_summary (result, "genes"))
    ft_sentences_add (warnings, _ ("Only %.0f of the model’s %.0f genes are in the data."),
                      get_summary (result, "genes_found"), get_summary (result, "genes"));
  if (get_summary (result, "left_out") > 0.0)
    ft_sentences_add (warnings, _ ("Cells left out for having too few genes: %.0f."), get_summary (result, "left_out"));
  if (n_infeasible > 0.0)
    ft_sentences_add (warnings,
                      _ ("%.0f of %.0f cells cannot carry the fluxes that the model forces, and have no optimum."),
                      n_infeasible, n_cells);
  if (n_idle > 0.0)
    ft_sentences_add (
        warnings,
        _ ("The optimum is zero in %.0f of %.0f cells, and %.1f%% of the scores are zero. Denoising with MAGIC, "
           "or an epsilon above 0, keeps an undetected gene from shutting its reaction."),
        n_idle, n_cells, 100.0 * get_summary (result, "zeros_after"));
}
