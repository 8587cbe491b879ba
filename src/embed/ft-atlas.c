#include "embed/ft-atlas.h"

#include "base/ft-i18n.h"
#include "embed/ft-cluster-quality.h"
#include "embed/ft-components.h"
#include "embed/ft-leiden.h"
#include "embed/ft-neighbour-search.h"

#include <math.h>

/* The search tries the multiples of the step, for components and neighbours alike. */
#define SEARCH_STEP ((size_t) 5)
#define N_SEARCH_STEPS ((size_t) 4)
#define SEARCH_MOST (SEARCH_STEP * N_SEARCH_STEPS)

typedef struct
{
  FtAtlas *atlas;
  FtPoints points;
  const FtGraph *graph;
  FtAtlasSettings settings;
  const FtRun *run;
} Drawing;

typedef struct
{
  FtGraph *graph;
  FtLabels *clusters;
  size_t n_neighbours;
  double resolution;
  double silhouette;
} Trial;

/* The trials with one number of components. They run side by side, since Leiden has only one thread. */
typedef struct
{
  FtPoints points;
  FtNeighbourLists lists;
  const FtGraph *graph; /* For trials without their own. */
  guint64 seed;
  const FtRun *run;
  Trial trials[N_SEARCH_STEPS];
} Round;

/* Leiden has one thread, so it works beside the layout, which takes over that thread when it is done. */
static gboolean
map_or_cluster (gpointer data, size_t task, size_t worker, GError **error)
{
  const Drawing *self = data;
  FtAtlas *atlas = self->atlas;

  if (task == 0)
    atlas->map = ft_umap_lay_out_graph (self->points, self->graph, self->settings.seed, self->run, error);
  else
    atlas->clusters = ft_leiden_cluster (self->graph, self->settings.resolution, self->settings.seed, self->run, error);
  return task == 0 ? atlas->map != NULL : atlas->clusters != NULL;
}

FtAtlas *
ft_atlas_new (FtPoints components, FtAtlasSettings settings, const FtRun *run, GError **error)
{
  const size_t k = MIN (settings.n_neighbours, components.n_rows);
  g_autoptr (FtAtlas) self = g_new (FtAtlas, 1);

  *self = (FtAtlas){ .n_components = components.n_columns, .n_neighbours = k, .silhouette = (double) NAN };
  ft_progress_begin_stage (run->progress, _ ("Finding neighbours"), 0.25, 1);

  g_autofree FtNeighbour *nearest = ft_neighbours_search (components, k, run, error);

  if (nearest == NULL)
    return NULL;

  g_autoptr (FtGraph) graph = ft_graph_new ((FtNeighbourLists){ nearest, components.n_rows, k });

  ft_progress_begin_stage (run->progress, _ ("Clustering and mapping"), 1.0, ft_umap_count_epochs (components.n_rows));
  if (!ft_run_chunks (run, 2, map_or_cluster, &(Drawing){ self, components, graph, settings, run }, error))
    return NULL;
  return g_steal_pointer (&self);
}

static void
clear_round (Round *self)
{
  for (size_t i = 0; i < N_SEARCH_STEPS; i++)
    {
      g_clear_pointer (&self->trials[i].graph, ft_graph_free);
      g_clear_pointer (&self->trials[i].clusters, ft_labels_unref);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Round, clear_round)

static gboolean
run_trial (gpointer data, size_t step, size_t worker, GError **error)
{
  Round *self = data;
  Trial *trial = &self->trials[step];

  trial->clusters = ft_leiden_cluster (trial->graph != NULL ? trial->graph : self->graph, trial->resolution, self->seed,
                                       self->run, error);
  return trial->clusters != NULL && ft_silhouette (self->points, trial->clusters, &trial->silhouette, self->run, error);
}

static gboolean
try_neighbours (gpointer data, size_t step, size_t worker, GError **error)
{
  Round *self = data;
  Trial *trial = &self->trials[step];
  const size_t k = trial->n_neighbours = MIN ((step + 1) * SEARCH_STEP, self->lists.k);
  g_autofree FtNeighbour *nearest = g_new (FtNeighbour, self->lists.n_rows * k);

  for (size_t row = 0; row < self->lists.n_rows; row++)
    memcpy (nearest + row * k, self->lists.nearest + row * self->lists.k, k * sizeof *nearest);
  trial->graph = ft_graph_new ((FtNeighbourLists){ nearest, self->lists.n_rows, k });
  ft_progress_advance (self->run->progress, 1);
  return run_trial (self, step, worker, error);
}

/* Records @trial, and takes its clusters and any graph of its own if it is the best so far. */
static void
judge (FtAtlas *self, size_t n_components, Trial *trial, FtGraph **best_graph)
{
  ft_table_append_number (self->trials, (double) n_components);
  ft_table_append_number (self->trials, (double) trial->n_neighbours);
  ft_table_append_number (self->trials, trial->clusters->names->len);
  ft_table_append_number (self->trials, trial->silhouette);
  ft_table_append_number (self->trials, trial->resolution);
  if (self->clusters != NULL && (isnan (trial->silhouette) || trial->silhouette <= self->silhouette))
    return;

  g_clear_pointer (&self->clusters, ft_labels_unref);
  self->clusters = g_steal_pointer (&trial->clusters);
  if (trial->graph != NULL)
    {
      g_clear_pointer (best_graph, ft_graph_free);
      *best_graph = g_steal_pointer (&trial->graph);
    }
  self->n_components = n_components;
  self->n_neighbours = trial->n_neighbours;
  self->silhouette = trial->silhouette;
}

static gboolean
try_components (FtAtlas *self, FtPoints all, size_t n_components, double resolution, guint64 seed, FtGraph **best_graph,
                const FtRun *run, GError **error)
{
  const size_t k = MIN (SEARCH_MOST, all.n_rows);
  const size_t n_trials = ft_count_chunks (k, SEARCH_STEP);
  g_autofree float *rows = g_new (float, all.n_rows *n_components);
  const FtPoints points = { rows, all.n_rows, n_components };

  ft_points_copy_columns (all, n_components, rows);

  g_autofree FtNeighbour *nearest = ft_neighbours_search (points, k, run, error);
  g_auto (Round) round = { .points = points, .lists = { nearest, all.n_rows, k }, .seed = seed, .run = run };

  for (size_t i = 0; i < n_trials; i++)
    round.trials[i].resolution = resolution;
  if (nearest == NULL || !ft_run_chunks (run, n_trials, try_neighbours, &round, error))
    return FALSE;
  for (size_t i = 0; i < n_trials; i++)
    judge (self, n_components, &round.trials[i], best_graph);
  return TRUE;
}

/* At resolution 1, Leiden cuts a smooth population into pieces, and denoised cells are very smooth. */
static gboolean
try_coarser (FtAtlas *self, FtPoints all, guint64 seed, FtGraph **graph, const FtRun *run, GError **error)
{
  static const double resolutions[] = { 0.3, 0.1, 0.03, 0.01 };
  G_STATIC_ASSERT (G_N_ELEMENTS (resolutions) == N_SEARCH_STEPS);
  g_autofree float *rows = g_new (float, all.n_rows * self->n_components);
  g_auto (Round) round = {
    .points = { rows, all.n_rows, self->n_components }, .graph = *graph, .seed = seed, .run = run
  };

  ft_points_copy_columns (all, self->n_components, rows);
  for (size_t i = 0; i < N_SEARCH_STEPS; i++)
    round.trials[i] = (Trial){ .n_neighbours = self->n_neighbours, .resolution = resolutions[i] };
  if (!ft_run_chunks (run, N_SEARCH_STEPS, run_trial, &round, error))
    return FALSE;
  for (size_t i = 0; i < N_SEARCH_STEPS; i++)
    judge (self, self->n_components, &round.trials[i], graph);
  return TRUE;
}

FtAtlas *
ft_atlas_search (FtPoints features, double resolution, guint64 seed, const FtRun *run, GError **error)
{
  ft_progress_begin_stage (run->progress, _ ("Searching for the best clusters"), 0.75, N_SEARCH_STEPS * N_SEARCH_STEPS);

  g_autoptr (FtComponents) components = ft_components_find (features, FT_SCALING_STANDARDISE, SEARCH_MOST, run, error);
  g_autoptr (FtAtlas) self = g_new0 (FtAtlas, 1);
  g_autoptr (FtGraph) graph = NULL;

  if (components == NULL)
    return NULL;

  const FtPoints points = ft_components_get_points (components);

  self->trials = ft_table_new ();
  ft_table_add_columns (self->trials, FT_COLUMN_NUMBER, "components", "neighbours", "clusters", "silhouette",
                        "resolution", NULL);
  for (size_t tried = 0; tried < points.n_columns; tried += SEARCH_STEP)
    if (!try_components (self, points, MIN (tried + SEARCH_STEP, points.n_columns), resolution > 0 ? resolution : 1.0,
                         seed, &graph, run, error))
      return NULL;
  if (resolution == 0 && !try_coarser (self, points, seed, &graph, run, error))
    return NULL;

  ft_progress_begin_stage (run->progress, _ ("Mapping"), 1.0, ft_umap_count_epochs (points.n_rows));
  self->map = ft_umap_lay_out_graph (points, graph, seed, run, error);
  return self->map != NULL ? g_steal_pointer (&self) : NULL;
}

void
ft_atlas_free (FtAtlas *self)
{
  g_clear_pointer (&self->clusters, ft_labels_unref);
  g_clear_pointer (&self->trials, ft_table_unref);
  g_free (self->map);
  g_free (self);
}
