#include "project/cellflux/ft-cell-flux.h"

#include "base/ft-i18n.h"
#include "cellflux/ft-flux-clusters.h"
#include "project/cellflux/ft-cell-flux-view.h"
#include "project/cellflux/ft-cell-flux-words.h"
#include "project/cellflux/ft-flux-figures.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

const FtOptionSpec ft_option_flux_resolution = {
  .name = "flux-clusters.resolution",
  .label = N_ ("Resolution"),
  .description = N_ ("Higher values give more clusters"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0.5",
  .allowed = { 0.01, 10 },
};

static gboolean
check (const FtInputs *inputs, GError **error)
{
  return ft_analysis_cell_flux.check (inputs, error);
}

/* Fitted apart or imputed group by group, the cells of a group are so alike that each group would be a cluster. */
static gboolean
aligns_samples (const FtFluxView *view)
{
  const FtTable *settings = ft_table_set_get_table (view->tables, "settings");

  return g_str_equal (ft_table_read_text (settings, 0, "imputed"), "yes") ||
         g_str_equal (ft_table_read_text (settings, 0, "together"), "no");
}

/* For each of the view's fluxes, what moves its mean to that over the cells of its type in all samples. */
static double *
dup_shifts (const FtFluxView *view)
{
  g_autoptr (FtLabels) types = ft_labels_new (view->n_groups);

  for (size_t i = 0; i < view->n_groups; i++)
    types->codes[i] = ft_labels_add (types, view->groups[i].type);

  const size_t n_types = types->names->len + 1; /* The last is for cells without one. */
  g_autofree double *sums = g_new0 (double, n_types * view->n_reactions);
  g_autofree double *counts = g_new0 (double, n_types * view->n_reactions);
  g_autofree size_t *bins = g_new (size_t, view->n_fluxes);
  double *shifts = g_new (double, view->n_fluxes);

  for (size_t i = 0; i < view->n_fluxes; i++)
    {
      const FtFluxViewFlux *flux = &view->fluxes[i];
      const double n_cells = (double) view->groups[flux->group].n_cells;
      double sum = 0.0;

      for (size_t cell = 0; cell < view->groups[flux->group].n_cells; cell++)
        sum += (double) flux->values[cell];
      bins[i] = MIN (types->codes[flux->group], n_types - 1) * view->n_reactions + flux->reaction;
      sums[bins[i]] += sum;
      counts[bins[i]] += n_cells;
      shifts[i] = -sum / n_cells;
    }
  for (size_t i = 0; i < view->n_fluxes; i++)
    shifts[i] += sums[bins[i]] / counts[bins[i]];
  return shifts;
}

/* A row for each cell of each group. A reaction of another cell type is 0. */
static float *
dup_matrix (const FtFluxView *view, size_t *n_rows)
{
  g_autofree double *shifts = aligns_samples (view) ? dup_shifts (view) : g_new0 (double, view->n_fluxes);
  g_autofree size_t *starts = g_new0 (size_t, view->n_groups + 1);

  for (size_t i = 0; i < view->n_groups; i++)
    starts[i + 1] = starts[i] + view->groups[i].n_cells;
  *n_rows = starts[view->n_groups];

  float *matrix = g_new0 (float, *n_rows * view->n_reactions);

  for (const FtFluxViewFlux *flux = view->fluxes; flux < view->fluxes + view->n_fluxes; flux++)
    for (size_t cell = 0; cell < view->groups[flux->group].n_cells; cell++)
      matrix[(starts[flux->group] + cell) * view->n_reactions + flux->reaction] =
          flux->values[cell] + (float) shifts[flux - view->fluxes];
  return matrix;
}

static GArray *
find_links (const FtFluxView *view)
{
  const FtTable *terms = ft_table_set_get_table (view->tables, "stoichiometry");
  g_autoptr (GHashTable) users = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  GArray *links = g_array_sized_new (FALSE, FALSE, sizeof (FtReactionLink), 1);

  for (size_t row = 0; row < ft_table_get_n_rows (terms); row++)
    {
      const char *metabolite = ft_table_read_text (terms, row, "metabolite");
      const size_t reaction = ft_flux_view_find_reaction (view, ft_table_read_text (terms, row, "reaction"));

      if (reaction == FT_NONE)
        continue;
      if (!g_hash_table_contains (users, metabolite))
        g_hash_table_insert (users, (char *) metabolite, g_array_new (FALSE, FALSE, sizeof (size_t)));

      GArray *earlier = g_hash_table_lookup (users, metabolite);

      for (guint i = 0; i < earlier->len; i++)
        g_array_append_vals (links, &(FtReactionLink){ g_array_index (earlier, size_t, i), reaction }, 1);
      g_array_append_val (earlier, reaction);
    }
  return links;
}

static FtTableSet *
tabulate (const FtFluxView *view, const FtFluxClusters *clusters)
{
  FtTableSet *tables = ft_table_set_new ();
  FtTable *cells = ft_table_set_add_table (tables, "cells", "cell type sample", "cluster");
  FtTable *reactions = ft_table_set_add_table (tables, "reactions", "reaction name", "cluster");
  const guint32 *code = clusters->cells->codes;

  for (const FtFluxViewGroup *group = view->groups; group < view->groups + view->n_groups; group++)
    for (size_t i = 0; i < group->n_cells; i++)
      {
        ft_table_append_text (cells, view->cells->expression->cells[group->cells[i]]);
        ft_table_append_text (cells, group->type);
        ft_table_append_text (cells, group->sample);
        ft_table_append_number (cells, *code++);
      }
  for (size_t i = 0; i < view->n_reactions; i++)
    {
      ft_table_append_text (reactions, view->reactions[i].id);
      ft_table_append_text (reactions, view->reactions[i].name);
      ft_table_append_number (reactions, clusters->reactions->codes[i]);
    }
  ft_cell_flux_inherit_notes (tables, view->tables);
  return tables;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  g_autoptr (FtFluxView) view = ft_flux_view_read (basis, ft_assets_get_cells (inputs->assets), error);

  if (view == NULL)
    return NULL;

  size_t n_rows = 0;
  g_autofree float *matrix = dup_matrix (view, &n_rows);
  g_autoptr (GArray) links = find_links (view);
  g_auto (FtFluxClusters) clusters = { 0 };
  const FtFluxClusterSpec spec = { .fluxes = { matrix, n_rows, view->n_reactions },
                                   .links = &g_array_index (links, FtReactionLink, 0),
                                   .n_links = links->len,
                                   .resolution = ft_options_get_number (inputs->options, &ft_option_flux_resolution),
                                   .seed = ft_options_get_integer (inputs->options, &ft_option_flux_seed) };

  ft_progress_begin_stage (run->progress, _ ("Clustering fluxes"), 1.0, 1);
  return ft_flux_clusters_find (&clusters, &spec, run, error) ? tabulate (view, &clusters) : NULL;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  return ft_cell_flux_check_notes (result, error) &&
         ft_records_require (result->tables, "cells", "cell type sample", "cluster", error) != NULL &&
         ft_records_require (result->tables, "reactions", "reaction name", "cluster", error) != NULL;
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "Cells were clustered by the principal components of their standardised fluxes, and reactions by a blend of "
      "their correlation (0.7) and their neighbours in the network (0.3), both with the Leiden algorithm at "
      "resolution %g.",
      ft_options_get_number (result->inputs.options, &ft_option_flux_resolution));
  g_strv_builder_add (paragraphs, "Where samples had been fitted or imputed separately, each flux was first shifted "
                                  "to the same mean in all samples, cell type by cell type.");
}

const FtAnalysis ft_analysis_flux_clusters = {
  .name = "flux-clusters",
  .title = N_ ("Flux clusters"),
  .summary = "Cluster single cells, and reactions, by their fluxes",
  .reads_unmeasured = TRUE,
  .options = (const FtOptionSpec *const[]){ &ft_option_flux_resolution, FT_CELL_FLUX_OPTIONS, NULL },
  .tables = (const char *const[]){ "cells", "reactions", NULL },
  .engine = 2,
  .basis = &ft_analysis_cell_flux,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_cell_flux_get_reads,
  .new_figure = ft_figure_new_flux_clusters_summary,
  .check_shape = check_shape,
  .check = check,
  .add_warnings = ft_cell_flux_warn_of_notes,
};
