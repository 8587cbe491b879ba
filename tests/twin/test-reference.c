/* The default twin against an independent simulator's cohorts and the published patients. Prints what it measures. */
#include "formats/ft-import.h"
#include "formats/ft-model-file.h"
#include "formats/ft-table-file.h"
#include "project/ft-analysis.h"
#include "support/ft-test.h"
#include "twin/ft-prediction.h"

#include <glob.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

#define R2_ALLOWANCE 0.02

typedef struct
{
  const char *quantity;
  double plain;
  double rough;
} Target;

/* R2 that a trial of the method reached. */
static const Target targets[] = {
  { "denovo_g", 0.69, 0.65 }, { "plasma_g", 0.69, 0.61 },   { "tme_g", 0.29, 0.27 },
  { "denovo_c", 0.88, 0.86 }, { "gmp_denovo", 0.60, 0.46 },
};

static FtResult *
predict (const char *model_name, FtSamples *samples)
{
  g_autoptr (GError) error = NULL;
  g_auto (FtInputs) inputs = { ft_model_load (model_name, &error), ft_samples_ref (samples), ft_options_new (), NULL };
  FtResult *result = ft_analysis_run (&ft_analysis_predict, &inputs, &(FtRun){ 0 }, &error);

  g_assert_no_error (error);
  return result;
}

static FtSamples *
import_files (const char *folder, const char *pattern)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_build_filename (folder, pattern, NULL);
  glob_t found;

  g_assert_cmpint (glob (path, 0, NULL, &found), ==, 0);

  FtSamples *samples = ft_import_samples ((const char *const *) found.gl_pathv, NULL, NULL, NULL, &error);

  globfree (&found);
  g_assert_no_error (error);
  return samples;
}

static FtResult *
predict_cohort (const char *folder, const char *model_name, const char *kind)
{
  g_autofree char *name = g_strdup_printf ("synthetic/%s-%s.csv.gz", model_name, kind);
  g_autoptr (FtSamples) samples = import_files (folder, name);

  return predict (model_name, samples);
}

/* From a table of sample, quantity and value, in the order of @result's samples. */
static double *
dup_values (const char *path, const FtResult *result, size_t quantity)
{
  g_autoptr (FtTable) table = ft_table_load (path, NULL);
  double *values = g_new0 (double, result->inputs.samples->n_items);
  size_t n_found = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_get_text (table, row, 1), ft_model_get_quantity (result->inputs.model, quantity).id))
      {
        values[ft_samples_find (result->inputs.samples, ft_table_get_text (table, row, 0))] =
            ft_table_get_number (table, row, 2);
        n_found++;
      }
  g_assert_cmpuint (n_found, ==, result->inputs.samples->n_items);
  return values;
}

static void
check_quantity (const FtResult *result, size_t index, const char *truth_path, const char *kind)
{
  const FtQuantity quantity = ft_model_get_quantity (result->inputs.model, index);
  const size_t n = result->inputs.samples->n_items;
  g_autofree double *truths = dup_values (truth_path, result, index);
  double squared_error = 0.0;
  double coverage = 0.0;

  for (size_t i = 0; i < n; i++)
    {
      FtEstimate estimate = ft_prediction_get_estimate (result, i, index);

      coverage += (truths[i] >= estimate.q05 && truths[i] <= estimate.q95) / (double) n;
      if (quantity.kind == FT_QUANTITY_RATIO)
        {
          truths[i] = log (truths[i]);
          estimate.mean = log (estimate.mean);
        }
      squared_error += pow (truths[i] - estimate.mean, 2);
    }

  const double r2 = 1.0 - squared_error / gsl_stats_tss (truths, 1, n);

  g_test_message ("%s %s: R2 %.3f, coverage %.3f", kind, quantity.id, r2, coverage);
  g_assert_cmpfloat (coverage, >=, 0.87);
  g_assert_cmpfloat (coverage, <=, 0.98);
  for (size_t i = 0; i < G_N_ELEMENTS (targets); i++)
    if (g_str_equal (targets[i].quantity, quantity.id))
      g_assert_cmpfloat (r2, >=, (g_str_equal (kind, "plain") ? targets[i].plain : targets[i].rough) - R2_ALLOWANCE);
}

static void
check_accuracy (const char *folder, const char *model_name, const char *kind)
{
  g_autoptr (FtResult) result = predict_cohort (folder, model_name, kind);
  g_autofree char *truth_path = g_strdup_printf ("%s/synthetic/%s-%s-truth.csv", folder, model_name, kind);

  for (size_t i = 0; i < ft_model_count_quantities (result->inputs.model); i++)
    check_quantity (result, i, truth_path, kind);
}

static double
measure_outside (const char *folder, const char *model_name, const char *kind)
{
  g_autoptr (FtResult) result = predict_cohort (folder, model_name, kind);
  const size_t n = result->inputs.samples->n_items;
  double fraction = 0.0;

  for (size_t i = 0; i < n; i++)
    fraction += (ft_prediction_get_sample_verdict (result, i) == FT_VERDICT_OUTSIDE) / (double) n;
  g_test_message ("%s: %.3f outside", kind, fraction);
  return fraction;
}

static size_t
find_share (const FtResult *result, const char *reaction)
{
  return ft_model_find_share (result->inputs.model, ft_model_find_reaction (result->inputs.model, reaction));
}

static double
get_mean (const FtResult *result, const char *sample, const char *reaction)
{
  return ft_prediction_get_estimate (result, ft_samples_find (result->inputs.samples, sample),
                                     find_share (result, reaction))
      .mean;
}

static void
assert_leads (const FtResult *result, const char *sample, const char *leader, const char *other)
{
  g_assert_cmpfloat (get_mean (result, sample, leader), >, get_mean (result, sample, other));
  g_assert_cmpfloat (get_mean (result, sample, leader), >, get_mean (result, sample, "denovo_g"));
}

static void
check_patients (const char *folder)
{
  g_autoptr (FtSamples) samples = import_files (folder, "patients/serine/*");
  g_autoptr (FtResult) result = predict ("serine", samples);
  g_autofree char *path = g_build_filename (folder, "published/cnn-predictions.csv", NULL);
  g_autofree double *published = dup_values (path, result, find_share (result, "plasma_g"));
  g_autofree double *means = g_new (double, samples->n_items);

  for (size_t i = 0; i < samples->n_items; i++)
    means[i] = get_mean (result, samples->items[i].name, "plasma_g");

  const double correlation = gsl_stats_correlation (means, 1, published, 1, samples->n_items);

  g_test_message ("patients plasma_g: correlation %.3f", correlation);
  g_assert_cmpfloat (correlation, >=, 0.9);
  assert_leads (result, "P4E", "plasma_g", "tme_g");
  assert_leads (result, "P4N", "plasma_g", "tme_g");
  assert_leads (result, "P1E", "tme_g", "plasma_g");
}

static void
check_silence (const char *folder)
{
  g_autoptr (FtSamples) samples = import_files (folder, "patients/serine/*");
  const double vague_sds[] = { 0.5, 1.0, 10.0 };

  for (size_t i = 0; i < samples->n_items; i++)
    for (FtMid *mid = samples->items[i].mids; mid < samples->items[i].mids + samples->items[i].n_mids; mid++)
      for (size_t mass = 0; mass < mid->n_masses; mass++)
        mid->masses[mass].sd = vague_sds[i % G_N_ELEMENTS (vague_sds)];

  g_autoptr (FtResult) result = predict ("serine", samples);
  FtRange seen = { 1.0, 0.0 };

  for (size_t i = 0; i < samples->n_items; i++)
    {
      for (size_t j = 0; j < ft_model_count_quantities (result->inputs.model); j++)
        g_assert_cmpint (ft_prediction_get_estimate (result, i, j).verdict, ==, FT_VERDICT_UNINFORMATIVE);
      for (size_t j = 0; j < result->inputs.model->n_comparisons; j++)
        {
          const double p_higher = ft_prediction_get_odds (result, i, j).p_higher;

          seen = (FtRange){ MIN (seen.lower, p_higher), MAX (seen.upper, p_higher) };
        }
    }
  g_test_message ("huge SDs: p_higher %.3f to %.3f", seen.lower, seen.upper);
  g_assert_cmpfloat (seen.lower, >=, 0.4);
  g_assert_cmpfloat (seen.upper, <=, 0.6);
}

static char *
dup_folder (void)
{
  return ft_test_skip_if_quick () ? NULL : ft_test_dup_reference_path ("twin");
}

/* One test per model, because each has its own cache and must train its own twin. */
static void
test_serine (void)
{
  g_autofree char *folder = dup_folder ();

  if (folder == NULL)
    return;

  check_accuracy (folder, "serine", "plain");
  check_accuracy (folder, "serine", "rough");
  g_assert_cmpfloat (measure_outside (folder, "serine", "outside"), >=, 0.95);
  g_assert_cmpfloat (measure_outside (folder, "serine", "inconsistent"), >=, 0.95);
  g_assert_cmpfloat (measure_outside (folder, "serine", "rough"), <=, 0.05);
  check_patients (folder);
  check_silence (folder);
}

static void
test_purine (void)
{
  g_autofree char *folder = dup_folder ();

  if (folder == NULL)
    return;

  check_accuracy (folder, "purine", "plain");
  check_accuracy (folder, "purine", "rough");
  g_assert_cmpfloat (measure_outside (folder, "purine", "rough"), <=, 0.05);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/reference/serine", test_serine);
  g_test_add_func ("/reference/purine", test_purine);
  return g_test_run ();
}
