#include "project/cobra/ft-cell-fba-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-cell-fba.h"
#include "cobra/ft-network.h"
#include "embed/ft-atlas.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "project/cobra/ft-cell-fba-result.h"
#include "project/cobra/ft-solver-record.h"

#include <math.h>

#define RAW_EPSILON 0.01

/* After these come the denoisers, in the order of FtDenoiser. */
enum
{
  DENOISE_AUTO,
  DENOISE_NONE,
  FIRST_DENOISER,
};

const FtOptionSpec ft_option_cell_fba_ras = {
  .name = "cell-fba.given-scores",
  .label = N_ ("Given scores"),
  .description = N_ ("Use activity scores from a file in place of expression"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
  .is_internal = TRUE,
};

const FtOptionSpec ft_option_cell_fba_denoise = {
  .name = "cell-fba.denoise",
  .label = N_ ("Denoising"),
  .description = N_ ("Automatic is MAGIC for expression, and none for given scores"),
  .type = FT_OPTION_CHOICE,
  .fallback = "auto",
  .choices = (const FtOptionChoice[]){ { "auto", N_ ("Automatic") },
                                       { "none", N_ ("None") },
                                       { "magic", N_ ("MAGIC") },
                                       { "enhance", N_ ("ENHANCE") },
                                       { "saver", N_ ("SAVER") },
                                       { NULL, NULL } },
};

const FtOptionSpec ft_option_cell_fba_denoise_at = {
  .name = "cell-fba.denoise-at",
  .label = N_ ("Denoise"),
  .description = N_ ("Denoise the genes before they are scored, or the scores"),
  .type = FT_OPTION_CHOICE,
  .fallback = "genes",
  .choices = (const FtOptionChoice[]){ { "genes", N_ ("Genes") }, { "scores", N_ ("Scores") }, { NULL, NULL } },
};

const FtOptionSpec ft_option_cell_fba_epsilon = {
  .name = "cell-fba.epsilon",
  .label = N_ ("Epsilon"),
  .description = N_ ("The flux left to a reaction that scores zero; unless set, 0 after denoising and 0.01 without"),
  .type = FT_OPTION_NUMBER,
  .fallback = "",
  .allowed = { 0, 1e6 },
};

static const FtOptionSpec min_genes_option = {
  .name = "cell-fba.min-genes",
  .label = N_ ("Fewest genes"),
  .description = N_ ("Of whole-transcriptome counts, leave out cells with fewer detected genes"),
  .type = FT_OPTION_INTEGER,
  .fallback = "200",
  .allowed = { 0, 1e6 },
};

const FtOptionSpec ft_option_cell_fba_fluxes = {
  .name = "cell-fba.fluxes",
  .label = N_ ("Fluxes"),
  .description = N_ ("Also find each cell’s parsimonious fluxes"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

const FtOptionSpec ft_option_cell_fba_clusters = {
  .name = "cell-fba.clusters",
  .label = N_ ("Clusters"),
  .description = N_ ("Also cluster and map the cells by their fluxes"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

const FtOptionSpec ft_option_cell_fba_resolution = {
  .name = "cell-fba.resolution",
  .label = N_ ("Resolution"),
  .description = N_ ("Higher gives more clusters; 0 takes the one from 0.01 to 1 with the best silhouette"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0",
  .allowed = { 0, 100 },
};

static gboolean
has_given_scores (const FtOptions *options)
{
  return ft_options_get_flag (options, &ft_option_cell_fba_ras);
}

/* An index into the option's choices, but never that of "auto". */
static size_t
get_denoising (const FtOptions *options)
{
  const size_t choice = ft_options_get_choice (options, &ft_option_cell_fba_denoise);

  if (choice != DENOISE_AUTO)
    return choice;
  return has_given_scores (options) ? DENOISE_NONE : FIRST_DENOISER + FT_DENOISE_MAGIC;
}

static double
get_epsilon (const FtOptions *options)
{
  if (*ft_options_get_text (options, &ft_option_cell_fba_epsilon) != '\0')
    return ft_options_get_number (options, &ft_option_cell_fba_epsilon);
  return get_denoising (options) == DENOISE_NONE ? RAW_EPSILON : 0.0;
}

/* What the cells are read from: one of the two. */
typedef struct
{
  const FtCells *cells;
  FtLevelGrid grid;
} Source;

static FtActivity *
new_activity (const FtInputs *inputs, const Source *source, const FtRun *run, GError **error)
{
  const FtOptions *options = inputs->options;
  const FtModel *network = ft_assets_get_network (inputs->assets);
  const size_t denoising = get_denoising (options);
  const gboolean denoises = denoising != DENOISE_NONE;
  const gboolean denoises_genes = denoises && source->cells != NULL &&
                                  g_str_equal (ft_options_get_text (options, &ft_option_cell_fba_denoise_at), "genes");
  const FtDenoiseSettings settings = { .method =
                                           denoises ? (FtDenoiser) (denoising - FIRST_DENOISER) : FT_DENOISE_MAGIC,
                                       .seed = ft_options_get_integer (options, &ft_option_seed) };

  ft_progress_begin_part (run->progress, denoises ? 0.4 : 0.0);

  g_autoptr (FtActivity) activity =
      source->cells == NULL ? ft_activity_new_given (network, &source->grid, error)
                            : ft_activity_new (network, source->cells,
                                               ft_assets_get_attachment (inputs->assets, FT_GENE_ALIASES_ATTACHMENT),
                                               ft_options_get_integer (options, &min_genes_option),
                                               denoises_genes ? &settings : NULL, run, error);

  if (activity != NULL && denoises && !denoises_genes && !ft_activity_denoise (activity, &settings, run, error))
    return NULL;
  return g_steal_pointer (&activity);
}

static gboolean
is_active (double objective)
{
  return fabs (objective) > 0.0;
}

static void
add_objectives (FtTableSet *tables, const FtModel *network, const Source *source, const FtActivity *activity,
                const FtCellOptima *optima)
{
  FtTable *table = ft_table_set_add_table (tables, "objectives", "cell", "objective");
  float *indices = g_new0 (float, activity->n_cells);

  for (size_t i = 0; i < activity->n_cells; i++)
    {
      const size_t cell = activity->cells[i];

      ft_table_append_text (table, source->cells != NULL ? source->cells->expression->cells[cell]
                                                         : ft_table_get_text (source->grid.samples, cell, 0));
      ft_table_append_number (table, ft_network_state_objective (network, optima->objectives[i]));
      indices[i] = (float) cell;
    }
  ft_table_set_take_array (tables, "cells", indices, activity->n_cells);
}

static void
add_reports (FtTableSet *tables, const FtInputs *inputs, const Source *source, const FtActivity *activity,
             const FtCellOptima *optima)
{
  const FtModel *network = ft_assets_get_network (inputs->assets);
  FtTable *sparsity = ft_table_set_add_table (tables, "sparsity", "reaction", "zeros_before zeros_after");
  FtTable *summary = ft_table_set_add_table (tables, "summary", "denoising", FT_CELL_FBA_SUMMARY_NUMBERS);
  g_autofree double *zeros = ft_activity_dup_zeros (activity);
  const gboolean has_genes = source->cells != NULL;
  double zeros_before = 0.0;
  double zeros_after = 0.0;
  double n_active = 0.0;
  double n_infeasible = 0.0;

  for (size_t i = 0; i < activity->n_reactions; i++)
    {
      ft_table_append_text (sparsity, network->reactions[activity->reactions[i]].id);
      ft_table_append_number (sparsity, activity->zeros_before[i]);
      ft_table_append_number (sparsity, zeros[i]);
      zeros_before += activity->zeros_before[i] / (double) activity->n_reactions;
      zeros_after += zeros[i] / (double) activity->n_reactions;
    }
  for (size_t i = 0; i < activity->n_cells; i++)
    {
      n_active += is_active (optima->objectives[i]) ? 1.0 : 0.0;
      n_infeasible += isnan (optima->objectives[i]) ? 1.0 : 0.0;
    }

  const double numbers[] = { get_epsilon (inputs->options),
                             (double) activity->n_cells,
                             has_genes ? (double) (ft_cells_count (source->cells) - activity->n_cells) : 0.0,
                             n_active,
                             n_infeasible,
                             (double) network->n_genes,
                             has_genes ? (double) activity->n_genes_found : (double) NAN,
                             (double) activity->n_reactions,
                             zeros_before,
                             zeros_after };

  ft_table_append_text (summary, ft_option_cell_fba_denoise.choices[get_denoising (inputs->options)].word);
  ft_table_append_numbers (summary, numbers, G_N_ELEMENTS (numbers));
}

/* The cells go in the order of their scores, so that their order in the file cannot change the clusters. */
static gboolean
add_clusters (FtTableSet *tables, const FtInputs *inputs, const FtCellOptima *optima, const FtRun *run, GError **error)
{
  const FtTable *objectives = ft_table_set_get_table (tables, "objectives");
  const size_t n_cells = ft_table_get_n_rows (objectives);
  const size_t n_fluxes = ft_assets_get_network (inputs->assets)->n_reactions;
  g_autofree size_t *points = g_new0 (size_t, n_cells);
  g_autofree float *fluxes = g_new0 (float, n_cells *n_fluxes);
  g_autoptr (FtAtlas) atlas = NULL;
  size_t n_points = 0;

  for (const size_t *cell = optima->order; cell < optima->order + n_cells; cell++)
    {
      points[*cell] = is_active (optima->objectives[*cell]) ? n_points++ : FT_NONE;
      if (points[*cell] != FT_NONE)
        memcpy (fluxes + points[*cell] * n_fluxes, optima->fluxes + *cell * n_fluxes, n_fluxes * sizeof *fluxes);
    }
  if (n_points > 0)
    {
      atlas = ft_atlas_search ((FtPoints){ fluxes, n_points, n_fluxes },
                               ft_options_get_number (inputs->options, &ft_option_cell_fba_resolution),
                               ft_options_get_integer (inputs->options, &ft_option_seed), run, error);
      if (atlas == NULL)
        return FALSE;
      ft_table_set_take_table (tables, "trials", ft_table_ref (atlas->trials));
    }
  else
    ft_table_set_add_table (tables, "trials", "", FT_CELL_FBA_TRIAL_NUMBERS);

  FtTable *table = ft_table_set_add_table (tables, "clusters", "cell cluster", "umap1 umap2");

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      const gboolean is_placed = atlas != NULL && points[cell] != FT_NONE;

      ft_table_append_text (table, ft_table_get_text (objectives, cell, 0));
      ft_table_append_text (table, is_placed ? ft_labels_get (atlas->clusters, points[cell]) : "");
      ft_table_append_number (table, is_placed ? (double) atlas->map[points[cell]].x : (double) NAN);
      ft_table_append_number (table, is_placed ? (double) atlas->map[points[cell]].y : (double) NAN);
    }
  return TRUE;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtOptions *options = inputs->options;
  const FtModel *network = ft_assets_get_network (inputs->assets);
  const gboolean wants_clusters = ft_options_get_flag (options, &ft_option_cell_fba_clusters);
  const gboolean wants_fluxes = wants_clusters || ft_options_get_flag (options, &ft_option_cell_fba_fluxes);
  Source source = { .cells = has_given_scores (options) ? NULL : ft_assets_get_cells (inputs->assets) };

  if (source.cells == NULL &&
      !ft_level_grid_unpack (ft_assets_get_attachment (inputs->assets, FT_SCORES_ATTACHMENT), &source.grid, error))
    return NULL;

  g_autoptr (FtActivity) activity = new_activity (inputs, &source, run, error);

  if (activity == NULL)
    return NULL;
  ft_progress_begin_part (run->progress, wants_clusters ? 0.5 : 1.0);

  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (network);
  g_autoptr (FtCellOptima) optima =
      ft_cell_optima_new (problem, activity, get_epsilon (options), wants_fluxes, run, error);
  g_autoptr (FtTableSet) tables = ft_table_set_new ();

  if (optima == NULL)
    {
      ft_network_explain (network, run->cancellable, error);
      return NULL;
    }
  ft_solver_record (tables);
  add_objectives (tables, network, &source, activity, optima);
  add_reports (tables, inputs, &source, activity, optima);
  ft_progress_begin_part (run->progress, 1.0);
  if (wants_clusters && !add_clusters (tables, inputs, optima, run, error))
    return NULL;
  ft_table_set_take_array (tables, "scores", g_steal_pointer (&activity->scores),
                           activity->n_cells * activity->n_reactions);
  if (wants_fluxes)
    ft_table_set_take_array (tables, "fluxes", g_steal_pointer (&optima->fluxes),
                             activity->n_cells * network->n_reactions);
  return g_steal_pointer (&tables);
}

static FtReads
get_reads (const FtOptions *options)
{
  return has_given_scores (options) ? FT_READS_NETWORK : FT_READS_NETWORK | FT_READS_CELLS;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  if (has_given_scores (inputs->options) && ft_assets_get_attachment (inputs->assets, FT_SCORES_ATTACHMENT) == NULL)
    return ft_fail (error, FT_ERROR_USAGE, _ ("There are no activity scores. Load a table of them first."));
  return ft_network_check_objective (ft_assets_get_network (inputs->assets), error);
}

const FtAnalysis ft_analysis_cell_fba = {
  .name = "cell-fba",
  .title = N_ ("Flux balance per cell"),
  .summary = "Maximise the objective in each cell, within bounds that its expression sets",
  .options = (const FtOptionSpec *const[]){ &ft_option_cell_fba_ras, &ft_option_cell_fba_denoise,
                                            &ft_option_cell_fba_denoise_at, &ft_option_cell_fba_epsilon,
                                            &min_genes_option, &ft_option_cell_fba_fluxes, &ft_option_cell_fba_clusters,
                                            &ft_option_cell_fba_resolution, &ft_option_seed, NULL },
  .tables =
      (const char *const[]){ "objectives", "fluxes", "clusters", "trials", "scores", "sparsity", "summary", NULL },
  .engine = 2,
  .compute = compute,
  .describe_methods = ft_cell_fba_describe,
  .get_reads = get_reads,
  .attachments = (const char *const[]){ FT_SCORES_ATTACHMENT, FT_GENE_ALIASES_ATTACHMENT, NULL },
  .check = check,
  .new_figure = ft_figure_new_for_cell_fba,
  .check_shape = ft_cell_fba_check_shape,
  .new_table = ft_cell_fba_new_table,
  .add_warnings = ft_cell_fba_add_warnings,
};
