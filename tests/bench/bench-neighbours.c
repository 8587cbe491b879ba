/* bench-neighbours FILE COLUMNS: the seconds and the recall of a search among the rows of raw floats in FILE. */
#include "embed/ft-neighbour-search.h"

#include <stdio.h>

#define K ((size_t) 15)
#define N_CHECKED ((size_t) 2000)

int
main (int argc, char **argv)
{
  g_autoptr (GMappedFile) file = argc == 3 ? g_mapped_file_new (argv[1], FALSE, NULL) : NULL;

  if (file == NULL)
    g_error ("Usage: bench-neighbours FILE COLUMNS");

  const size_t n_columns = g_ascii_strtoull (argv[2], NULL, 10);
  const FtPoints points = { (const float *) g_mapped_file_get_contents (file),
                            g_mapped_file_get_length (file) / sizeof (float) / n_columns, n_columns };
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autofree FtNeighbour *found = ft_neighbours_search (points, K, &(FtRun){ 0 }, NULL);
  const double seconds = g_timer_elapsed (timer, NULL);
  guint32 checked[N_CHECKED];
  size_t n_true = 0;

  for (size_t i = 0; i < N_CHECKED; i++)
    checked[i] = (guint32) (i * points.n_rows / N_CHECKED);

  g_autofree float *queries = ft_points_dup_rows (points, checked, N_CHECKED);
  g_autofree FtNeighbour *truth = ft_neighbours_find (points, (FtPoints){ queries, N_CHECKED, n_columns }, K);

  for (size_t i = 0; i < N_CHECKED * K; i++)
    for (size_t j = 1; j < K; j++)
      n_true += found[checked[i / K] * K + j].index == truth[i].index;
  printf ("%g %g\n", seconds, (double) n_true / (double) (N_CHECKED * (K - 1)));
  return 0;
}
