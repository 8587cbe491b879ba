/* The only file that calls igraph, whose random numbers, handlers and cleanup stack are global. */
#include "embed/ft-leiden.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <igraph.h>

/* As Scanpy advises for igraph; further ones change little. */
#define N_ITERATIONS 2
#define RANDOMNESS 0.01

static GMutex lock;
static GCancellable *current_cancellable;

typedef struct
{
  size_t size;
  guint32 id;
} Community;

/* igraph leaves it to this handler to free what the interrupted calls hold. */
static igraph_error_t
check_cancelled (void *unused)
{
  if (!g_cancellable_is_cancelled (current_cancellable))
    return IGRAPH_SUCCESS;
  IGRAPH_FINALLY_FREE ();
  return IGRAPH_INTERRUPTED;
}

static igraph_error_t
partition (const FtGraph *graph, double resolution, igraph_vector_int_t *membership)
{
  const size_t most_edges = graph->starts[graph->n_points] + 1;
  g_autofree igraph_integer_t *ends = g_new (igraph_integer_t, 2 * most_edges);
  g_autofree double *weights = g_new (double, most_edges);
  g_autofree double *strengths = g_new0 (double, graph->n_points);
  igraph_integer_t n_edges = 0;
  double total = 0.0;

  for (size_t point = 0; point < graph->n_points; point++)
    for (const FtEdge *edge = graph->edges + graph->starts[point]; edge < graph->edges + graph->starts[point + 1];
         edge++)
      {
        strengths[point] += (double) edge->weight;
        total += (double) edge->weight;
        if (edge->to <= point || edge->weight == 0.0F)
          continue;
        ends[2 * n_edges] = (igraph_integer_t) point;
        ends[2 * n_edges + 1] = edge->to;
        weights[n_edges++] = (double) edge->weight;
      }
  if (n_edges == 0)
    return IGRAPH_SUCCESS;

  igraph_t network;
  igraph_vector_int_t end_view;
  igraph_vector_t weight_view;
  igraph_vector_t strength_view;
  igraph_integer_t n_clusters;
  igraph_error_t status = igraph_create (&network, igraph_vector_int_view (&end_view, ends, 2 * n_edges),
                                         (igraph_integer_t) graph->n_points, IGRAPH_UNDIRECTED);

  if (status != IGRAPH_SUCCESS)
    return status;
  igraph_vector_view (&weight_view, weights, n_edges);
  igraph_vector_view (&strength_view, strengths, (igraph_integer_t) graph->n_points);

  /* With strengths as the weights of points, and this resolution, what it maximises is modularity. */
  for (int i = 0; i < N_ITERATIONS && status == IGRAPH_SUCCESS; i++)
    status = igraph_community_leiden (&network, &weight_view, &strength_view, resolution / total, RANDOMNESS, i > 0, 1,
                                      membership, &n_clusters, NULL);
  igraph_destroy (&network);
  return status;
}

static int
compare_communities (const void *a, const void *b)
{
  const Community *first = a;
  const Community *second = b;

  if (first->size != second->size)
    return first->size > second->size ? -1 : 1;
  return first->id < second->id ? -1 : 1;
}

static FtLabels *
new_labels (const igraph_integer_t *membership, size_t n_points)
{
  FtLabels *labels = ft_labels_new (n_points);
  g_autofree Community *communities = g_new0 (Community, n_points);
  g_autofree guint32 *codes = g_new (guint32, n_points);

  for (size_t point = 0; point < n_points; point++)
    {
      communities[point].id = (guint32) point;
      communities[membership[point]].size++;
    }
  qsort (communities, n_points, sizeof *communities, compare_communities);
  for (size_t rank = 0; rank < n_points && communities[rank].size > 0; rank++)
    {
      g_autofree char *name = g_strdup_printf ("%zu", rank);

      codes[communities[rank].id] = ft_labels_add (labels, name);
    }
  for (size_t point = 0; point < n_points; point++)
    labels->codes[point] = codes[membership[point]];
  return labels;
}

FtLabels *
ft_leiden_cluster (const FtGraph *graph, double resolution, guint64 seed, const FtRun *run, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  igraph_vector_int_t membership;
  FtLabels *labels = NULL;

  current_cancellable = run->cancellable;
  igraph_set_error_handler (igraph_error_handler_ignore);
  igraph_set_interruption_handler (check_cancelled);
  igraph_rng_seed (igraph_rng_default (), seed + 1);

  igraph_error_t status = igraph_vector_int_init (&membership, (igraph_integer_t) graph->n_points);

  if (status == IGRAPH_SUCCESS)
    {
      status = partition (graph, resolution, &membership);
      if (status == IGRAPH_SUCCESS)
        labels = new_labels (VECTOR (membership), graph->n_points);
      igraph_vector_int_destroy (&membership);
    }
  if (labels == NULL && !g_cancellable_set_error_if_cancelled (run->cancellable, error))
    g_set_error (error, FT_ERROR, FT_ERROR_NUMERICAL, _ ("Clustering failed: %s."), igraph_strerror (status));
  return labels;
}
