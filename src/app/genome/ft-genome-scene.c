#include "app/genome/ft-genome-scene.h"

#include "base/ft-error.h"
#include "figure/sampling/ft-sampling-figures.h"
#include "formats/escher/ft-escher-map.h"
#include "project/cobra/ft-network-analyses.h"

gboolean
ft_genome_scene_equal (const FtGenomeScene *a, const FtGenomeScene *b)
{
  return a->project == b->project && a->network == b->network && a->view == b->view && a->drawing == b->drawing &&
         a->metabolite == b->metabolite && a->reaction == b->reaction && a->key == b->key;
}

FtGenomeDisplay *
ft_genome_display_new (const FtGenomeScene *scene)
{
  FtGenomeDisplay *self = g_atomic_rc_box_new0 (FtGenomeDisplay);

  self->scene = *scene;
  ft_project_ref (scene->project);
  ft_model_ref (scene->network);
  return self;
}

static void
clear_display (gpointer data)
{
  FtGenomeDisplay *self = data;

  ft_project_unref (self->scene.project);
  ft_model_unref (self->scene.network);
  g_clear_pointer (&self->result, ft_result_unref);
  g_clear_error (&self->error);
  g_free (self->conflict);
  g_free (self->fluxes);
  g_clear_pointer (&self->figure, ft_figure_unref);
  g_clear_pointer (&self->map, ft_figure_unref);
  g_clear_pointer (&self->table, ft_table_unref);
}

FtGenomeDisplay *
ft_genome_display_ref (FtGenomeDisplay *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ft_genome_display_unref (FtGenomeDisplay *self)
{
  g_atomic_rc_box_release_full (self, clear_display);
}

static gboolean
has_failed_alike (const FtGenomeDisplay *earlier, const FtGenomeScene *scene)
{
  return earlier != NULL && earlier->error != NULL && earlier->scene.network == scene->network &&
         earlier->scene.project->inputs.options == scene->project->inputs.options;
}

/* It goes through the analysis, so that the fluxes on screen are exactly those of the command. */
static void
balance (FtGenomeDisplay *self, const FtGenomeDisplay *earlier, GCancellable *cancellable)
{
  const FtProject *project = self->scene.project;
  g_autoptr (FtAssets) assets = ft_assets_copy (project->inputs.assets);
  FtInputs inputs = project->inputs;

  ft_assets_set_network (assets, self->scene.network);
  inputs.assets = assets;
  if (self->scene.network == ft_assets_get_network (project->inputs.assets) &&
      ft_project_is_up_to_date (project, project->current, &ft_analysis_fba))
    self->result = ft_result_ref (ft_project_get_result (project, &ft_analysis_fba));
  else if (has_failed_alike (earlier, &self->scene))
    {
      self->error = g_error_copy (earlier->error);
      self->conflict = FT_DUP (earlier->conflict, earlier->n_conflict);
      self->n_conflict = earlier->n_conflict;
    }
  else
    {
      self->result = ft_analysis_run (&ft_analysis_fba, &inputs, &(FtRun){ .cancellable = cancellable }, &self->error);
      if (g_error_matches (self->error, FT_ERROR, FT_ERROR_INFEASIBLE))
        self->conflict = ft_conflict_find (self->scene.network, &self->n_conflict, cancellable, NULL);
      if (self->conflict == NULL)
        self->n_conflict = 0;
    }
  if (self->result == NULL)
    return;
  self->fluxes = ft_fba_dup_fluxes (self->result);
  self->table = ft_result_dup_table (self->result, "fluxes");
}

static FtFigure *
new_flux_map (const FtGenomeDisplay *self, const FtGenomeDisplay *earlier)
{
  return ft_figure_new_flux_map (&(FtFluxMapSpec){
      .network = self->scene.network,
      .fluxes = self->fluxes,
      .kind = self->scene.drawing,
      .escher = ft_assets_get_attachment (self->scene.project->inputs.assets, FT_ESCHER_ATTACHMENT),
      .metabolite = self->scene.metabolite,
      .earlier = earlier != NULL && earlier->scene.view == FT_GENOME_FLUXES ? earlier->figure : NULL });
}

/* Each reaction's flux over the cells that have any. */
static FtTable *
new_cell_summary (const FtResult *result)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const FtNamedArray *fluxes = ft_table_set_get_array (result->tables, "fluxes");
  const size_t n_reactions = network->n_reactions;
  g_autofree double *means = g_new0 (double, n_reactions);
  g_autofree double *squares = g_new0 (double, n_reactions);
  FtTable *table = ft_table_new ();
  double n_cells = 0;

  for (size_t start = 0; fluxes != NULL && start < fluxes->n_values; start += n_reactions)
    {
      if (isnan (fluxes->values[start]))
        continue;
      n_cells++;
      for (size_t i = 0; i < n_reactions; i++)
        {
          const double step = (double) fluxes->values[start + i] - means[i];

          means[i] += step / n_cells;
          squares[i] += step * ((double) fluxes->values[start + i] - means[i]);
        }
    }
  ft_table_add_columns (table, FT_COLUMN_TEXT, "reaction", "name", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mean", "sd", NULL);
  for (size_t i = 0; n_cells > 0 && i < n_reactions; i++)
    {
      ft_table_append_text (table, network->reactions[i].id);
      ft_table_append_text (table, network->reactions[i].name);
      ft_table_append_number (table, means[i]);
      ft_table_append_number (table, n_cells > 1 ? sqrt (squares[i] / (n_cells - 1)) : (double) NAN);
    }
  return table;
}

/* Until one is chosen, the reaction that differs most surely between groups, or else the one that varies most. */
static size_t
choose_sampled (const FtGenomeDisplay *self, const FtModel *network)
{
  const gboolean has_groups = self->scene.view == FT_GENOME_GROUPS;
  const size_t column = ft_table_find_column (self->table, has_groups ? "p" : "sd");
  const double sense = has_groups ? -1 : 1;
  double highest = -(double) INFINITY;
  size_t best = 0;

  /* A reaction that does not vary has no p. */
  for (size_t row = 0; row < ft_table_get_n_rows (self->table); row++)
    if (sense * ft_table_get_number (self->table, row, column) > highest)
      {
        highest = sense * ft_table_get_number (self->table, row, column);
        best = row;
      }
  best = ft_model_find_reaction (network, ft_table_read_text (self->table, best, "reaction"));
  return best != FT_NONE ? best : 0;
}

static void
draw_result (FtGenomeDisplay *self)
{
  const FtModel *network = ft_assets_get_network (self->result->inputs.assets);
  size_t reaction = self->scene.reaction != NULL ? ft_model_find_reaction (network, self->scene.reaction) : FT_NONE;
  const FtGenomeView view = self->scene.view;

  if (view == FT_GENOME_RANGES)
    self->figure = ft_figure_new_for_fva (self->result);
  else if (view == FT_GENOME_KNOCKOUTS)
    self->figure = ft_figure_new_for_knockout (self->result);
  else if (view == FT_GENOME_SPARSITY)
    self->figure = ft_figure_new_sparsity (self->result);
  else if (view == FT_GENOME_CONTEXTS)
    self->figure = ft_figure_new_for_corda (self->result);
  else if (view == FT_GENOME_CONVERGENCE)
    self->figure = ft_figure_new_divergence (self->result);
  else if (view == FT_GENOME_CELLS)
    {
      self->map = ft_figure_new_cell_fba_map (self->result, self->scene.key, reaction);
      self->figure = ft_figure_new_cell_fba_violins (self->result, self->scene.key, reaction);
    }
  else if (view == FT_GENOME_SAMPLED || view == FT_GENOME_GROUPS)
    {
      reaction = reaction != FT_NONE ? reaction : choose_sampled (self, network);
      self->figure = ft_figure_new_sampled_fluxes (self->result, &reaction, 1);
    }
}

void
ft_genome_display_make (FtGenomeDisplay *self, const FtGenomeDisplay *earlier, GCancellable *cancellable)
{
  const FtGenomeView view = self->scene.view;
  FtResult *result = ft_genome_view_get_result (view, self->scene.project);

  if (ft_genome_view_is_live (view))
    {
      balance (self, earlier, cancellable);
      self->figure = view == FT_GENOME_FLUXES ? new_flux_map (self, earlier) : NULL;
      return;
    }
  if (result == NULL)
    return;
  self->result = ft_result_ref (result);
  if (earlier != NULL && earlier->result == result && earlier->scene.view == view)
    self->table = ft_table_ref (earlier->table);
  else
    self->table =
        view == FT_GENOME_CELLS ? new_cell_summary (result) : ft_result_dup_table (result, ft_genome_views[view].table);
  draw_result (self);
}
