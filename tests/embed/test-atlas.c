#include "base/ft-rng.h"
#include "embed/ft-atlas.h"
#include "embed/ft-cluster-quality.h"
#include "embed/ft-components.h"
#include "embed/ft-harmony.h"
#include "embed/ft-leiden.h"
#include "embed/ft-neighbour-search.h"
#include "support/ft-test.h"

#include <math.h>

static const FtRun run = { 0 };

/* Point i is of blob i % n_blobs, whose centre is @spread along its own axes. The number of values must be even. */
static float *
dup_blobs (size_t n_points, size_t n_columns, size_t n_blobs, float spread)
{
  FtRng rng = ft_rng_for_index (g_test_rand_int (), 0);
  float *rows = g_new (float, n_points *n_columns);

  ft_rng_fill_normal (&rng, rows, n_points * n_columns);
  for (size_t i = 0; i < n_points; i++)
    for (size_t column = i % n_blobs; column < n_columns; column += n_blobs)
      rows[i * n_columns + column] += spread;
  return rows;
}

static FtLabels *
new_labels (const char *letters, size_t n_items)
{
  FtLabels *labels = ft_labels_new (n_items);

  for (size_t i = 0; i < n_items; i++)
    labels->codes[i] = ft_labels_add (labels, (char[]){ letters[i % strlen (letters)], '\0' });
  return labels;
}

/* An axis is principal if the covariance of the features with its scores is its variance times itself. */
static void
assert_principal (FtPoints points, const FtComponents *pca, size_t component)
{
  for (size_t feature = 0; feature < points.n_columns; feature++)
    {
      double covariance = 0.0;

      for (size_t row = 0; row < points.n_rows; row++)
        covariance += (double) ((points.rows[row * points.n_columns + feature] - pca->means[feature]) *
                                pca->scores[row * pca->n_components + component]);
      g_assert_cmpfloat_with_epsilon (covariance / (double) (points.n_rows - 1) / pca->variances[component],
                                      (double) pca->axes[component * points.n_columns + feature], 1e-3);
    }
}

static void
test_components_of_any_shape_are_principal (void)
{
  const size_t shapes[][2] = { { 3000, 8 }, { 1100, 600 }, { 60, 3000 }, { 1100, 2600 }, { 4, 700 } };

  for (size_t i = 0; i < G_N_ELEMENTS (shapes); i++)
    {
      g_autofree float *rows = dup_blobs (shapes[i][0], shapes[i][1], 4, 30.0F);
      const FtPoints points = { rows, shapes[i][0], shapes[i][1] };
      g_autoptr (FtComponents) pca = ft_components_find (points, FT_SCALING_CENTRE, 10, &run, NULL);

      g_assert_cmpuint (pca->n_components, ==, MIN (MIN (10, points.n_rows - 1), points.n_columns));
      for (size_t component = 0; component < 3; component++)
        {
          assert_principal (points, pca, component);
          g_assert_cmpfloat (pca->variances[component], >, 200.0);
        }
    }
}

static void
test_components_survive_low_rank_and_constants (void)
{
  const size_t n = 600;
  g_autofree float *rows = g_new (float, n *n);

  for (size_t i = 0; i < n * n; i++)
    rows[i] = i % 2 == 0 ? 0.1F : (float) (i / n % 7);

  g_autoptr (FtComponents) pca = ft_components_find ((FtPoints){ rows, n, n }, FT_SCALING_STANDARDISE, 5, &run, NULL);

  g_assert_cmpfloat_with_epsilon (pca->total_variance, 300.0, 1e-6);
  g_assert_cmpfloat_with_epsilon (pca->variances[0], 300.0, 1e-2);
  g_assert_cmpfloat (pca->variances[1], <, 1e-2);
}

static void
test_approximate_neighbours_are_nearly_all_true (void)
{
  const size_t k = 15;
  const size_t n_checked = 1000;

  for (size_t n_blobs = 1; n_blobs < 10; n_blobs += 8)
    {
      g_autofree float *rows = dup_blobs (FT_MOST_EXACT_POINTS + 100, 20, n_blobs, 8.0F);
      const FtPoints points = { rows, FT_MOST_EXACT_POINTS + 100, 20 };
      g_autofree FtNeighbour *found = ft_neighbours_search (points, k, &run, NULL);
      g_autofree FtNeighbour *truth = ft_neighbours_find (points, ft_points_slice (points, 0, n_checked), k);
      size_t n_true = 0;

      for (size_t i = 0; i < n_checked * k; i++)
        for (size_t j = 1; j < k; j++)
          n_true += found[i].index == truth[i / k * k + j].index;
      g_assert_cmpfloat ((double) n_true / (double) (n_checked * (k - 1)), >=, 0.95);
    }
}

static void
test_equal_points_list_themselves_first (void)
{
  const FtPoints shape = { NULL, FT_MOST_EXACT_POINTS + 1, 2 };
  g_autofree float *rows = g_new0 (float, shape.n_rows *shape.n_columns);
  g_autofree FtNeighbour *found = ft_neighbours_search ((FtPoints){ rows, shape.n_rows, 2 }, 2, &run, NULL);

  for (size_t i = 0; i < shape.n_rows; i++)
    {
      g_assert_cmpuint (found[2 * i].index, ==, i);
      g_assert_cmpuint (found[2 * i + 1].index, !=, i);
      g_assert_cmpfloat (found[2 * i + 1].distance, ==, 0.0F);
    }
}

static void
test_quality_has_known_answers (void)
{
  g_autoptr (FtLabels) pairs = new_labels ("aabb", 4);
  g_autoptr (FtLabels) split = new_labels ("xxyz", 4);
  const FtPoints points = { (const float[]){ 0, 1, 4, 6 }, 4, 1 };
  double mean;

  g_assert_true (ft_silhouette (points, pairs, &mean, &run, NULL));
  g_assert_cmpfloat_with_epsilon (mean, (4.0 / 5 + 3.0 / 4 + 1.5 / 3.5 + 3.5 / 5.5) / 4, 1e-6);
  g_assert_true (ft_silhouette (points, split, &mean, &run, NULL));
  g_assert_cmpfloat_with_epsilon (mean, (3.0 / 4 + 2.0 / 3) / 4, 1e-6);
  g_assert_cmpfloat_with_epsilon (ft_adjusted_rand_index (pairs, split), 4.0 / 7, 1e-12);
}

static void
test_search_finds_blobs_on_any_number_of_threads (void)
{
  g_autofree float *rows = dup_blobs (600, 24, 6, 15.0F);
  g_autoptr (FtLabels) truth = new_labels ("abcdef", 600);
  g_autoptr (FtAtlas) one = ft_atlas_search ((FtPoints){ rows, 600, 24 }, 0, 1, &(FtRun){ .n_threads = 1 }, NULL);
  g_autoptr (FtAtlas) three = ft_atlas_search ((FtPoints){ rows, 600, 24 }, 0, 1, &(FtRun){ .n_threads = 3 }, NULL);

  g_assert_cmpfloat (ft_adjusted_rand_index (one->clusters, truth), >, 0.99);
  g_assert_cmpuint (ft_table_get_n_rows (one->trials), ==, 20);
  for (size_t row = 0; row < 20; row++)
    g_assert_cmpfloat (ft_table_get_number (one->trials, row, 3), <=, one->silhouette);
  g_assert_true (ft_labels_equal (one->clusters, three->clusters));
  g_assert_cmpmem (one->map, 600 * sizeof *one->map, three->map, 600 * sizeof *one->map);
}

static void
test_search_keeps_smooth_populations_whole (void)
{
  g_autofree float *rows = dup_blobs (600, 2, 2, 30.0F);
  g_autoptr (FtAtlas) fine = ft_atlas_search ((FtPoints){ rows, 600, 2 }, 1, 1, &run, NULL);
  g_autoptr (FtAtlas) searched = ft_atlas_search ((FtPoints){ rows, 600, 2 }, 0, 1, &run, NULL);

  g_assert_cmpuint (fine->clusters->names->len, >, 4);
  g_assert_cmpuint (searched->clusters->names->len, ==, 2);
}

static void
test_few_points_are_mapped (void)
{
  for (size_t n = 1; n < 8; n++)
    {
      g_autofree float *rows = n % 2 == 0 ? dup_blobs (n, 2, 1, 0.0F) : g_new0 (float, 2 * n);
      g_autoptr (FtAtlas) atlas = ft_atlas_search ((FtPoints){ rows, n, 2 }, 0, 1, &run, NULL);

      for (size_t i = 0; i < n; i++)
        g_assert_true (isfinite (atlas->map[i].x + atlas->map[i].y) && atlas->clusters->codes[i] != FT_UNLABELLED);
    }
}

static void
test_leiden_can_be_cancelled (void)
{
  const size_t n = 20000;
  g_autofree FtNeighbour *ring = g_new (FtNeighbour, 2 * n);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  for (size_t i = 0; i < 2 * n; i++)
    ring[i] = (FtNeighbour){ (guint32) ((i + 1) / 2 % n), (float) (i % 2) };

  g_autoptr (FtGraph) graph = ft_graph_new ((FtNeighbourLists){ ring, n, 2 });

  g_cancellable_cancel (cancellable);
  g_assert_null (ft_leiden_cluster (graph, 1.0, 1, &(FtRun){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  g_autoptr (FtLabels) arcs = ft_leiden_cluster (graph, 1.0, 1, &run, NULL);

  g_assert_cmpuint (arcs->names->len, >, 50);
}

#define N_MIXED ((size_t) 1200)
#define N_MIXED_COLUMNS ((size_t) 16)

/* Four blobs, with batch 1 moved by @effect in every column. Returns how well clusters find the blobs afterwards. */
static double
recover_blobs (const char *layout, float effect)
{
  g_autofree float *rows = dup_blobs (N_MIXED, N_MIXED_COLUMNS, 4, 5.0F);
  g_autoptr (FtLabels) truth = new_labels ("abcd", N_MIXED);
  g_autoptr (FtLabels) batches = new_labels (layout, N_MIXED);

  for (size_t i = 0; i < N_MIXED * N_MIXED_COLUMNS; i++)
    rows[i] += effect * (batches->codes[i / N_MIXED_COLUMNS] > 0 ? 0.5F : -0.5F) - 1.25F;

  g_autofree float *corrected = ft_harmony_correct ((FtPoints){ rows, N_MIXED, N_MIXED_COLUMNS }, batches->codes,
                                                    batches->names->len, 2.0, 1, &run, NULL);
  g_autoptr (FtAtlas) atlas =
      ft_atlas_new ((FtPoints){ corrected, N_MIXED, N_MIXED_COLUMNS }, (FtAtlasSettings){ 15, 0.5, 1 }, &run, NULL);

  return ft_adjusted_rand_index (atlas->clusters, truth);
}

static void
test_harmony_joins_batches_but_not_types (void)
{
  g_assert_cmpfloat (recover_blobs ("xxxxyyyy", 10.0F), >, 0.95);

  /* Each batch has a blob of its own; then none has a blob of the other's. */
  g_assert_cmpfloat (recover_blobs ("xyxxxyyy", 5.0F), >, 0.95);
  g_assert_cmpfloat (recover_blobs ("xy", 0.0F), >, 0.95);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/components/principal", test_components_of_any_shape_are_principal);
  g_test_add_func ("/components/low-rank", test_components_survive_low_rank_and_constants);
  g_test_add_func ("/neighbours/recall", test_approximate_neighbours_are_nearly_all_true);
  g_test_add_func ("/neighbours/equal-points", test_equal_points_list_themselves_first);
  g_test_add_func ("/atlas/quality", test_quality_has_known_answers);
  g_test_add_func ("/atlas/search", test_search_finds_blobs_on_any_number_of_threads);
  g_test_add_func ("/atlas/few-points", test_few_points_are_mapped);
  g_test_add_func ("/atlas/cancel", test_leiden_can_be_cancelled);
  g_test_add_func ("/harmony/types", test_harmony_joins_batches_but_not_types);
  g_test_add_func ("/atlas/smooth-populations", test_search_keeps_smooth_populations_whole);
  return g_test_run ();
}
