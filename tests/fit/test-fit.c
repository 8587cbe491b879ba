#include "base/ft-rng.h"
#include "fit/ft-fit-subject.h"
#include "fit/ft-fit-test.h"
#include "fit/ft-fit.h"
#include "fit/ft-regression.h"
#include "formats/ft-csv-write.h"
#include "formats/ft-import.h"
#include "formats/ft-table-file.h"
#include "support/ft-test-data.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <math.h>

#define SD 0.01

/* B is a mix of fully labelled A and unlabelled U, and the two fluxes add up to 10. */
static FtModel *
new_junction (void)
{
  const FtTestReaction reactions[] = {
    { "first", "A (a) -> B (a)", 0 },
    { "second", "U (a) -> B (a)", 0 },
    { "out", "B ->", 10 },
    { 0 },
  };
  FtModel *model = ft_test_model_new (reactions, "A U");

  model->reactions[0].bounds.upper = model->reactions[1].bounds.upper = 100.0;
  ft_test_add_form (model, "A", 0x1, 1.0);
  ft_test_get_metabolite (model, "B")->is_measured = TRUE;
  return model;
}

static FtSample *
add_sample (FtSamples *samples, double minutes, double labelled)
{
  g_autofree char *name = g_strdup_printf ("S%zu", samples->n_items + 1);
  FtSample *sample = ft_samples_add (samples, name);

  sample->minutes = minutes;
  *ft_sample_ensure (sample, "B", 1) = (FtIsotopologue){ labelled, SD, 3 };
  return sample;
}

static FtTableSet *
fit (FtModel *model, const FtSamples *samples, FtFitSettings settings)
{
  g_autoptr (GError) error = NULL;

  settings.n_starts = MAX (settings.n_starts, 4);

  FtTableSet *tables = ft_fit (model, samples, &settings, &(FtRun){ 0 }, &error);

  g_assert_no_error (error);
  return tables;
}

static void
test_a_linear_case_has_the_textbook_interval (void)
{
  g_autoptr (FtModel) model = new_junction ();
  g_autoptr (FtSamples) samples = ft_samples_new ();

  add_sample (samples, 0, 0.3);
  add_sample (samples, 0, 0.995);

  g_autoptr (FtTableSet) tables = fit (model, samples, (FtFitSettings){ .n_refits = 400 });

  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "S1", "first", "value"), 3.0, 1e-4);
  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "S1", "first", "low"), 3.0 - 0.196, 0.003);
  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "S1", "second", "high"), 7.0 + 0.196, 0.003);
  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "S1", "first", "refit_high"), 3.196, 0.04);
  g_assert_cmpfloat (ft_fit_test_get (tables, "S1", "out", "low"), ==, 10.0);

  /* These data cannot rule out that A is the only source. */
  g_assert_true (isinf (ft_fit_test_get (tables, "S2", "first", "high")));
  g_assert_cmpfloat (ft_fit_test_get (tables, "S2", "second", "low"), ==, 0.0);
  g_assert_cmpfloat (ft_fit_test_get (tables, "S2", "first", "most"), ==, 10.0);
}

/* Over many noisy time courses, intervals hold the truth and the test rejects about as often as they claim. */
static void
test_time_courses_are_calibrated (void)
{
  enum
  {
    N_PATIENTS = 100,
    N_TIMES = 6
  };
  g_autoptr (FtModel) model = new_junction ();
  g_autoptr (FtSamples) samples = ft_samples_new ();
  FtRng rng = ft_rng_for_index (5, 0);
  size_t n_held = 0;
  size_t n_rejected = 0;

  ft_test_get_metabolite (model, "B")->pool = (FtRange){ 0.5, 50.0 };
  for (size_t i = 0; i < (size_t) N_PATIENTS * N_TIMES; i++)
    {
      const double hours = 0.3 * (double) (1 + i % N_TIMES);
      g_autofree char *patient = g_strdup_printf ("P%zu", i / N_TIMES);

      add_sample (samples, 60.0 * hours, 0.6 * (1.0 - exp (-hours * 10.0 / 5.0)) + SD * ft_rng_normal (&rng))->patient =
          g_intern_string (patient);
    }

  g_autoptr (FtTableSet) tables = fit (model, samples, (FtFitSettings){ .kind = FT_FIT_TIME_COURSE });
  const FtTable *goodness = ft_table_set_get_table (tables, "goodness");

  g_assert_cmpuint (ft_table_get_n_rows (goodness), ==, N_PATIENTS);
  for (size_t i = 0; i < N_PATIENTS; i++)
    {
      const char *name = ft_table_get_text (goodness, i, 0);

      n_held += (size_t) ft_fit_test_holds (tables, name, "first", 6.0) +
                (size_t) ft_fit_test_holds (tables, name, "B.pool", 5.0);
      n_rejected += g_str_equal (ft_table_read_text (goodness, i, "verdict"), "rejected");
      g_assert_cmpfloat (ft_table_read_number (goodness, i, "dof"), ==, N_TIMES - 2);
    }
  g_assert_cmpfloat_with_epsilon ((double) n_held / (2.0 * N_PATIENTS), 0.95, 0.045);
  g_assert_cmpuint (n_rejected, <=, 11);
}

static FtSamples *
load_first_example (FtModel *model)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");
  g_autoptr (FtSamples) all = ft_import_samples ((const char *[]){ path, NULL }, NULL, model, NULL, NULL);
  FtSamples first = *all;

  first.n_items = 1;
  return ft_samples_copy (&first);
}

static FtTable *
load_shares (const char *rows)
{
  g_autofree char *text = g_strconcat ("sample,quantity,mean\n", rows, NULL);
  g_autofree char *path = ft_test_write_file ("shares.csv", text);

  return ft_table_load (path, NULL);
}

static void
test_held_shares_put_both_tissues_on_one_scale (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtSamples) samples = load_first_example (model);
  g_autoptr (FtTable) shares =
      load_shares ("Sim01,denovo_g,0.3\nSim01,plasma_g,0.695\nSim01,tme_g,0.005\nSim01,denovo_c,0.9\n");
  const FtFitSettings settings = { .n_starts = 4, .shares = shares };
  g_autoptr (FtTableSet) tables = ft_fit (model, samples, &settings, &(FtRun){ .n_threads = 1 }, NULL);
  g_autoptr (FtTableSet) again = ft_fit (model, samples, &settings, &(FtRun){ .n_threads = 3 }, NULL);
  g_autoptr (GBytes) alone = ft_csv_write (tables->tables->table);
  g_autoptr (GBytes) shared = ft_csv_write (again->tables->table);

  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "Sim01", "tme_g", "value"), 0.005, 1e-7);
  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "Sim01", "denovo_g", "high"), 0.3, 1e-7);
  g_assert_cmpfloat_with_epsilon (ft_fit_test_get (tables, "Sim01", "denovo_c", "value") /
                                      ft_fit_test_get (tables, "Sim01", "plasma_c", "value"),
                                  9.0, 1e-5);
  g_assert_true (g_bytes_equal (alone, shared));
}

static void
test_bad_shares_are_named (void)
{
  const char *cases[][2] = {
    { "Other,denovo_g,0.3\n", "Sample Sim01: The shares to hold include none" },
    { "Sim01,denovo_c,90\n", "add up to 90" },
    { "Sim01,denovo_c,0.5\nSim01,plasma_c,0.2\n", "add up to 0.7" },
  };
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtSamples) samples = load_first_example (model);

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtTable) shares = load_shares (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (
          ft_fit (model, samples, &(FtFitSettings){ .n_starts = 1, .shares = shares }, &(FtRun){ 0 }, &error));
      ft_assert_error_says (error, cases[i][1]);
    }
}

static void
test_regression_allows_for_a_labelled_base (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  g_autoptr (FtSamples) samples = ft_samples_new ();
  FtSample *sample = ft_samples_add (samples, "S");

  /* Salvage makes 0.72, 0.26, 0.02; a quarter comes from IMP. */
  ft_test_set_mid (sample, "R5P", (double[]){ 0.8, 0.2, 0, 0, 0, 0 }, 6);
  ft_test_set_mid (sample, "GUA", (double[]){ 0.9, 0.1, 0, 0, 0, 0 }, 6);
  ft_test_set_mid (sample, "IMP", (double[]){ 0.6, 0.1, 0.3, 0, 0, 0 }, 6);
  ft_test_set_mid (sample, "GMP", (double[]){ 0.69, 0.22, 0.09, 0, 0, 0 }, 6);

  g_autoptr (FtTable) table = ft_regress_sources (model, samples);

  g_assert_cmpstr (ft_table_get_text (table, 0, 1), ==, "gmp_denovo");
  g_assert_cmpfloat_with_epsilon (ft_table_get_number (table, 0, 2), 0.25, 1e-12);
  g_assert_cmpfloat_with_epsilon (ft_table_get_number (table, 1, 3), 0.0, 1e-8);
  g_assert_cmpint (ft_regression_get_doubt (table, 0), ==, FT_DOUBT_NONE);

  /* Far less label than either source has. */
  ft_test_set_mid (sample, "GMP", (double[]){ 0.99, 0.01, 0, 0, 0, 0 }, 6);

  g_autoptr (FtTable) faint = ft_regress_sources (model, samples);

  g_assert_true (ft_regression_get_doubt (faint, 0) & FT_DOUBT_MISFIT);

  /* A little beyond IMP. */
  ft_test_set_mid (sample, "GMP", (double[]){ 0.58, 0.09, 0.33, 0, 0, 0 }, 6);

  g_autoptr (FtTable) beyond = ft_regress_sources (model, samples);

  g_assert_cmpint (ft_regression_get_doubt (beyond, 0), ==, FT_DOUBT_LIMIT);
}

static void
test_a_course_holds_its_mean_share (void)
{
  static const char *const rows[][2] = { { "a", "P1" }, { "b", "p1" }, { "c", "P1 " }, { "d", "P2" } };
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  g_autoptr (FtFitSpace) space = ft_fit_space_new (model, FT_FIT_TIME_COURSE, NULL);
  g_autoptr (FtSamples) samples = ft_samples_new ();
  g_autoptr (FtTable) shares =
      load_shares ("a,gmp_denovo,-0.1\nb,gmp_denovo,0.2\nc,gmp_denovo,0.4\nd,gmp_denovo,-0.1\n");

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      FtSample *sample = ft_samples_add (samples, rows[i][0]);

      sample->patient = g_intern_string (rows[i][1]);
      sample->minutes = 30.0 * (double) (i + 1);
      ft_sample_ensure (sample, "GMP", 1)->mean = 0.2;
    }

  g_autoptr (GPtrArray) subjects = ft_fit_subjects_new (space, samples, shares, NULL);
  const FtFitSubject *course = subjects->pdata[0];
  const FtFitSubject *negative = subjects->pdata[1];
  const FtSource *sources = model->groups[0].sources;
  const double de_novo = course->centre[space->unknown_of_reaction[sources[0].reaction]];
  const double salvage = course->centre[space->unknown_of_reaction[sources[1].reaction]];

  g_assert_cmpuint (subjects->len, ==, 2);
  g_assert_cmpint (course->holding, ==, FT_SHARES_HELD);
  g_assert_cmpfloat_with_epsilon (de_novo / (de_novo + salvage), 0.3, 1e-6);
  g_assert_cmpint (negative->holding, ==, FT_SHARES_NEGATIVE);
  g_assert_cmpfloat_with_epsilon (course->data[0].sd, 0.025, 1e-12);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/fit/linear", test_a_linear_case_has_the_textbook_interval);
  g_test_add_func ("/fit/calibration", test_time_courses_are_calibrated);
  g_test_add_func ("/fit/held-shares", test_held_shares_put_both_tissues_on_one_scale);
  g_test_add_func ("/fit/bad-shares", test_bad_shares_are_named);
  g_test_add_func ("/fit/regression", test_regression_allows_for_a_labelled_base);
  g_test_add_func ("/fit/course-shares", test_a_course_holds_its_mean_share);
  return g_test_run ();
}
