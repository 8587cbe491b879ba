/* For bench_growth.py.
 *   growth-trials coverage REPEATS SCATTER SPREAD   each repeat's truth is up to SPREAD times from the example's
 *   growth-trials forest FILE                       FILE has a column "test", then inputs, then two outputs */
#include "base/ft-rng.h"
#include "formats/ft-table-file.h"
#include "growth/ft-calibration.h"
#include "growth/ft-growth-example.h"
#include "learn/ft-regressors.h"

#include <stdio.h>
#include <time.h>

static const FtRun one_thread = { .n_threads = 1 };

static void
print_repeat (guint64 seed, double scatter, double spread)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();
  FtRng rng = ft_rng_for_index (seed, 0);

  truth->scatter = scatter;
  for (size_t i = 0; i < truth->n; i++)
    truth->values[i] *= i == FT_GROWTH_DEAD_SHARE ? 1 : pow (spread, ft_rng_in_range (&rng, (FtRange){ -1, 1 }));

  g_autoptr (FtTable) table = ft_growth_example_simulate (truth, FT_GROWTH_EXAMPLE_NOISE, seed, NULL);
  g_autoptr (FtWells) wells = ft_wells_new (table, "", NULL);

  /* Some truths pile up more dead cells than a well can show. */
  if (wells == NULL)
    return;

  g_autoptr (FtGrowthModel) model = ft_calibrate (&truth->constants, wells->list, NULL, &(FtRun){ 0 }, NULL);

  for (size_t i = 0; i < truth->n; i++)
    {
      g_autofree char *name = ft_growth_model_dup_name (model, i);

      if (i != FT_GROWTH_DEAD_SHARE)
        printf ("%s %g %g %g\n", name, truth->values[i], model->values[i],
                FT_GROWTH_SDS_95 * sqrt (model->covariance[i * (model->n + 1)]));
    }
}

static FtExamples
read_examples (const FtTable *table, double is_test)
{
  const size_t n_inputs = ft_table_get_n_columns (table) - 3;
  FtExamples examples = { 0, n_inputs, 2, g_new (double, ft_table_get_n_rows (table) * n_inputs),
                          g_new (double, ft_table_get_n_rows (table) * 2) };

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (ft_table_get_number (table, row, 0) == is_test)
      {
        for (size_t i = 0; i < n_inputs; i++)
          examples.inputs[examples.n_rows * n_inputs + i] = ft_table_get_number (table, row, 1 + i);
        for (size_t i = 0; i < 2; i++)
          examples.outputs[examples.n_rows * 2 + i] = ft_table_get_number (table, row, 1 + n_inputs + i);
        examples.n_rows++;
      }
  return examples;
}

/* Prints the CPU seconds, then the predictions. */
static void
print_forest (const char *path)
{
  g_autoptr (FtTable) table = ft_table_load (path, NULL);
  const FtExamples known = read_examples (table, 0);
  const FtExamples asked = read_examples (table, 1);
  const clock_t start = clock ();

  ft_regressor_predict (FT_REGRESSOR_FOREST, &known, &asked, 1, &one_thread, NULL);
  printf ("%g\n", (double) (clock () - start) / CLOCKS_PER_SEC);
  for (size_t i = 0; i < 2 * asked.n_rows; i++)
    printf ("%.9g\n", asked.outputs[i]);
  g_free (known.inputs);
  g_free (known.outputs);
  g_free (asked.inputs);
  g_free (asked.outputs);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "forest"))
    print_forest (argv[2]);
  else if (argc == 5 && g_str_equal (argv[1], "coverage"))
    for (guint64 i = 0; i < g_ascii_strtoull (argv[2], NULL, 10); i++)
      print_repeat (i + 1, g_ascii_strtod (argv[3], NULL), g_ascii_strtod (argv[4], NULL));
  else
    return 2;
  return 0;
}
