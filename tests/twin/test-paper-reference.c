/* The published method at full size, against the authors' own figures. Prints what it measures. */
#include "formats/ft-import.h"
#include "formats/ft-table-file.h"
#include "project/ft-analysis.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"
#include "twin/ft-prediction.h"

#include <glob.h>
#include <math.h>

typedef struct
{
  const char *model;
  const char *share;
  double least_r2;
} Target;

static const Target targets[] = {
  { "serine", "denovo_g", 0.66 },
  { "serine", "plasma_g", 0.87 },
  { "serine", "denovo_c", 0.96 },
  { "purine", "gmp_denovo", 0.90 },
};

static char *
dup_folder (void)
{
  return ft_test_skip_if_quick () ? NULL : ft_test_dup_reference_path ("twin");
}

static FtTable *
load_table (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return ft_table_load (path, NULL);
}

static double
find_mean (const FtTable *moments, const FtModel *model, const FtTable *published, size_t wanted)
{
  const size_t metabolite = ft_model_match_metabolite (model, ft_table_read_text (published, wanted, "metabolite"));

  for (size_t row = 0; row < ft_table_get_n_rows (moments); row++)
    if (ft_table_read_number (moments, row, "hours") == ft_table_read_number (published, wanted, "hours") &&
        ft_table_read_number (moments, row, "mass") == ft_table_read_number (published, wanted, "mass") &&
        ft_model_find_metabolite (model, ft_table_read_text (moments, row, "metabolite")) == metabolite)
      return ft_table_read_number (moments, row, "mean");
  return (double) NAN;
}

static void
check_moments (const FtTable *published, const Target *target)
{
  g_auto (FtInputs) inputs = { ft_test_load_model (target->model), NULL, ft_options_new (), NULL };
  double worst = 0.0;
  size_t n_compared = 0;

  ft_options_set (inputs.options, &ft_option_held_source, target->share, NULL);
  ft_options_set (inputs.options, &ft_option_hours, "2,3,4", NULL);
  ft_options_set (inputs.options, &ft_option_twins, "50000", NULL);

  g_autoptr (FtResult) result = ft_analysis_run (&ft_analysis_simulate, &inputs, &(FtRun){ 0 }, NULL);

  for (size_t row = 0; row < ft_table_get_n_rows (published); row++)
    if (g_str_equal (ft_table_read_text (published, row, "target"), target->share) &&
        ft_table_read_number (published, row, "mean") > 0.0)
      {
        const double mean =
            find_mean (ft_table_set_get_table (result->tables, "moments"), inputs.model, published, row);
        const double difference = fabs (mean / ft_table_read_number (published, row, "mean") - 1.0);

        g_assert_cmpfloat (difference, <=, 0.03);
        worst = fmax (worst, difference);
        n_compared++;
      }
  g_test_message ("%s: %zu means, within %.1f%%", target->share, n_compared, 100.0 * worst);
  g_assert_cmpuint (n_compared, >=, 45);
}

static void
test_priors (void)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (FtTable) published = folder != NULL ? load_table (folder, "published/simulated-moments.csv") : NULL;

  for (size_t i = 0; folder != NULL && i < G_N_ELEMENTS (targets); i++)
    check_moments (published, &targets[i]);
}

static FtInputs
load_inputs (const char *folder, const char *model, const char *pattern)
{
  g_autofree char *path = g_build_filename (folder, pattern, NULL);
  FtInputs inputs = { ft_test_load_model (model), NULL, ft_options_new (), NULL };
  glob_t found;

  g_assert_cmpint (glob (path, 0, NULL, &found), ==, 0);
  inputs.samples = ft_import_samples ((const char *const *) found.gl_pathv, NULL, NULL, NULL, NULL);
  globfree (&found);
  ft_options_set (inputs.options, &ft_option_method, "paper", NULL);
  return inputs;
}

static FtResult *
train (const FtInputs *inputs)
{
  FtResult *result = ft_analysis_run (&ft_analysis_train, inputs, &(FtRun){ 0 }, NULL);
  const FtTable *accuracy = ft_table_set_get_table (result->tables, "accuracy");

  for (const Target *target = targets; target < targets + G_N_ELEMENTS (targets); target++)
    {
      const size_t share = ft_model_find_share (inputs->model, ft_model_find_reaction (inputs->model, target->share));

      if (!g_str_equal (target->model, inputs->model->id))
        continue;
      g_test_message ("%s: R2 %.3f after %.0f batches; intervals hold %.2f", target->share,
                      ft_table_read_number (accuracy, share, "r2"), ft_table_read_number (accuracy, share, "batches"),
                      ft_table_read_number (accuracy, share, "coverage"));
      g_assert_cmpfloat (ft_table_read_number (accuracy, share, "r2"), >=, target->least_r2);
    }
  return result;
}

/* The mean of |estimate - expected|^@power, from a table of sample, quantity and value. */
static double
measure_error (const FtResult *result, size_t share, const FtTable *expected, double power)
{
  const FtSamples *samples = result->inputs.samples;
  double sum = 0.0;
  size_t n = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (expected); row++)
    if (g_str_equal (ft_table_get_text (expected, row, 1), ft_model_get_quantity (result->inputs.model, share).id))
      {
        const size_t sample = ft_samples_find (samples, ft_table_get_text (expected, row, 0));

        sum += pow (
            fabs (ft_prediction_get_estimate (result, sample, share).mean - ft_table_get_number (expected, row, 2)),
            power);
        n++;
      }
  g_assert_cmpuint (n, ==, samples->n_items);
  return sum / (double) n;
}

static void
test_serine (void)
{
  g_autofree char *folder = dup_folder ();

  if (folder == NULL)
    return;

  g_auto (FtInputs) inputs = load_inputs (folder, "serine", "patients/serine/*");
  g_autoptr (FtTable) published = load_table (folder, "published/cnn-predictions.csv");
  g_autoptr (FtResult) training = train (&inputs);
  g_autoptr (FtResult) result = ft_analysis_run_on (&ft_analysis_predict, &inputs, training, &(FtRun){ 0 }, NULL);

  for (size_t share = 0; share < ft_model_count_shares (inputs.model); share++)
    {
      const double difference = measure_error (result, share, published, 1.0);

      g_test_message ("%s: %.3f from the published means", ft_model_get_quantity (inputs.model, share).id, difference);
      g_assert_cmpfloat (difference, <=, 0.08);
    }
}

static void
test_purine (void)
{
  g_autofree char *folder = dup_folder ();

  if (folder == NULL)
    return;

  g_auto (FtInputs) inputs = load_inputs (folder, "purine", "synthetic/purine-rough.csv.gz");
  g_autoptr (FtTable) truths = load_table (folder, "synthetic/purine-rough-truth.csv");
  g_autoptr (FtResult) training = train (&inputs);
  g_autoptr (FtResult) imputed = ft_analysis_run_on (&ft_analysis_predict, &inputs, training, &(FtRun){ 0 }, NULL);
  const double after = sqrt (measure_error (imputed, 0, truths, 2.0));

  ft_options_set (inputs.options, &ft_option_impute, "no", NULL);

  g_autoptr (FtResult) raw = ft_analysis_run_on (&ft_analysis_predict, &inputs, training, &(FtRun){ 0 }, NULL);
  const double before = sqrt (measure_error (raw, 0, truths, 2.0));

  g_test_message ("Root mean squared error %.3f without imputation, %.3f with it", before, after);
  g_assert_cmpfloat (after, <, before);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/paper-reference/priors", test_priors);
  g_test_add_func ("/paper-reference/serine", test_serine);
  g_test_add_func ("/paper-reference/purine", test_purine);
  return g_test_run ();
}
