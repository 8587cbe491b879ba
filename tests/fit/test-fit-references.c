/* Fits of published data. Prints what it measures. */
#include "fit/ft-fit-test.h"
#include "fit/ft-fit.h"
#include "formats/ft-import.h"
#include "formats/ft-isotope-file.h"
#include "formats/ft-table-file.h"
#include "labelling/ft-natural-abundance.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <glob.h>
#include <math.h>

#define N_STARTS 10

typedef struct
{
  const char *name;
  double value;
} Expected;

/* The shares that the published fits held, from their fluxes. */
static FtTable *
tabulate_published_shares (const FtModel *model, const FtSamples *samples, const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "published/informed-mfa.csv", NULL);
  g_autoptr (FtTableSet) published = ft_table_set_new ();
  FtTable *shares = ft_table_new ();

  ft_table_set_take_table (published, "fluxes", ft_table_load (path, NULL));
  ft_table_add_columns (shares, FT_COLUMN_TEXT, "sample", "quantity", NULL);
  ft_table_add_columns (shares, FT_COLUMN_NUMBER, "mean", NULL);
  for (size_t i = 0; i < samples->n_items * model->n_groups; i++)
    {
      const char *sample = samples->items[i / model->n_groups].name;
      const FtSourceGroup *group = &model->groups[i % model->n_groups];
      double total = 0.0;

      for (size_t j = 0; j < group->n_sources; j++)
        total += ft_fit_test_get (published, sample, model->reactions[group->sources[j].reaction].id, "value");
      for (size_t j = 0; j < group->n_sources; j++)
        {
          const char *id = model->reactions[group->sources[j].reaction].id;

          ft_table_append_text (shares, sample);
          ft_table_append_text (shares, id);
          ft_table_append_number (shares, ft_fit_test_get (published, sample, id, "value") / total);
        }
    }
  return shares;
}

static void
test_informed_mfa (void)
{
  static const Expected objectives[] = {
    { "P1E", 105.76 }, { "P1N", 107.67 }, { "P2E", 56.54 },  { "P2N", 81.51 },  { "P3E", 88.41 },
    { "P3N", 70.09 },  { "P4E", 56.98 },  { "P4N", 59.78 },  { "P5E", 99.47 },  { "P5N", 85.03 },
    { "P6E", 46.94 },  { "P6N", 40.60 },  { "P7E", 202.14 }, { "P7N", 211.27 }, { "P8N", 19.12 },
  };
  g_autofree char *folder = ft_test_dup_reference_path ("twin");

  if (folder == NULL)
    return;

  g_autofree char *pattern = g_build_filename (folder, "patients/serine/*", NULL);
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  glob_t found;

  g_assert_cmpint (glob (pattern, 0, NULL, &found), ==, 0);

  g_autoptr (FtSamples) samples = ft_import_samples ((const char *const *) found.gl_pathv, NULL, model, NULL, NULL);
  g_autoptr (FtTable) shares = tabulate_published_shares (model, samples, folder);
  g_autoptr (FtTableSet) tables =
      ft_fit (model, samples, &(FtFitSettings){ .n_starts = N_STARTS, .shares = shares }, &(FtRun){ 0 }, NULL);

  globfree (&found);
  for (size_t i = 0; i < G_N_ELEMENTS (objectives); i++)
    g_assert_cmpfloat_with_epsilon (
        ft_fit_test_get (tables, objectives[i].name, "objective", "value") / objectives[i].value, 1.0, 0.001);

  /* Refits gave this flux the interval 0.76 to 1.93, but any larger one fits as well. */
  g_assert_true (isinf (ft_fit_test_get (tables, "P2E", "denovo_c", "high")));

  /* Here other fluxes of the cortex reach their bound first, which is no evidence. The tumour's scale is known. */
  g_assert_true (isinf (ft_fit_test_get (tables, "P1E", "denovo_c", "high")));
  g_assert_cmpfloat (ft_fit_test_get (tables, "P1E", "unlabelled_g", "high"), <, 2.0);
}

/* Frees every flux but the first, which sets the scale, and every pool. */
static FtModel *
load_toy (const char *folder, const char *file, double most_flux, FtRange pools)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  FtModel *model = ft_test_load_model (path);

  for (size_t i = 1; i < model->n_reactions; i++)
    {
      model->reactions[i].bounds = (FtRange){ 0.0, most_flux };
      model->reactions[i].exchange = (FtRange){ 0.0, most_flux / (most_flux + model->exchange_scale) };
    }
  for (size_t i = 0; i < model->n_metabolites; i++)
    model->metabolites[i].pool = pools;
  return model;
}

static FtSample *
ensure_time_point (FtSamples *samples, double hours)
{
  g_autofree char *name = g_strdup_printf ("t%g", hours);
  const size_t known = ft_samples_find (samples, name);
  FtSample *sample = known != FT_NONE ? &samples->items[known] : ft_samples_add (samples, name);

  sample->patient = g_intern_static_string ("toy");
  sample->minutes = 60.0 * hours;
  return sample;
}

static void
assert_holds_truth (FtModel *model, const FtSamples *samples, FtFitKind kind, const Expected *truths)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTableSet) tables =
      ft_fit (model, samples, &(FtFitSettings){ .kind = kind, .n_starts = N_STARTS }, &(FtRun){ 0 }, &error);
  const char *name = samples->items->name;

  g_assert_no_error (error);
  for (const Expected *truth = truths; truth->name != NULL; truth++)
    {
      g_test_message ("%s is %g: fitted %.4g to %.4g", truth->name, truth->value,
                      ft_fit_test_get (tables, name, truth->name, "low"),
                      ft_fit_test_get (tables, name, truth->name, "high"));
      g_assert_true (ft_fit_test_holds (tables, name, truth->name, truth->value));
    }
  g_assert_false (isinf (ft_fit_test_get (tables, name, truths->name, "high")));
}

static void
test_inca_toy (void)
{
  g_autofree char *folder = ft_test_dup_reference_path ("mfa-models/emu-toy-inca-nonstationary");

  if (folder == NULL)
    return;

  g_autofree char *path = g_build_filename (folder, "mdv_noisy.csv", NULL);
  g_autoptr (FtModel) model = load_toy (folder, "reactions.csv", 1000.0, (FtRange){ 0.01, 1000.0 });
  g_autoptr (FtTable) table = ft_table_load (path, NULL);
  g_autoptr (FtSamples) samples = ft_samples_new ();

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const char *id = ft_table_read_text (table, row, "met_id");

      ft_test_get_metabolite (model, id)->is_measured = TRUE;
      *ft_sample_ensure (ensure_time_point (samples, ft_table_read_number (table, row, "time")), id,
                         (guint) ft_table_read_number (table, row, "mass_isotope")) =
          (FtIsotopologue){ ft_table_read_number (table, row, "intensity"),
                            ft_table_read_number (table, row, "intensity_std_error"), 1 };
    }
  assert_holds_truth (model, samples, FT_FIT_TIME_COURSE,
                      (Expected[]){ { "R3", 19.434 },
                                    { "R2", 61.132 },
                                    { "R2.backward", 49.806 },
                                    { "R5", 80.566 },
                                    { "B.pool", 100 },
                                    { "F.pool", 100 },
                                    { 0 } });
}

/* These measurements include natural 13C. */
static FtSamples *
load_glutamate (const char *folder, const char *file, size_t time_column)
{
  g_autofree char *path = g_build_filename (folder, file, NULL);
  g_autofree char *text = NULL;
  FtSamples *samples = ft_samples_new ();

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strdelimit (g_strstrip (text), "\"", ' '), "\n", -1);

  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_auto (GStrv) cells = g_strsplit_set (*line, "\t,", -1);
      FtSample *sample = ensure_time_point (samples, g_ascii_strtod (cells[time_column], NULL));

      for (guint mass = 0; mass <= 5; mass++)
        *ft_sample_ensure (sample, "Glu", mass) =
            (FtIsotopologue){ g_ascii_strtod (cells[time_column + 1 + mass], NULL), 0.01, 1 };
      sample->mids->formula = g_intern_static_string ("C5");
    }
  ft_correction_use_builtin_isotopes (&samples->correction);
  samples->correction.is_on = TRUE;
  samples->correction.purity = 1.0;
  g_assert_true (ft_samples_derive (samples, NULL));
  return samples;
}

static void
test_freeflux_toy (void)
{
  g_autofree char *folder = ft_test_dup_reference_path ("mfa-models/tca-freeflux");

  if (folder == NULL)
    return;

  const Expected truths[] = { { "v3", 5 }, { "v4", 5 }, { "v7", 5 }, { "v6.forward", 12.5 }, { "v6.backward", 7.5 },
                              { 0 } };
  g_autoptr (FtModel) model = load_toy (folder, "reactions.tsv", 100.0, (FtRange){ 0.01, 100.0 });
  g_autoptr (FtSamples) steady = load_glutamate (folder, "measured_MDVs.tsv", 0);
  g_autoptr (FtSamples) course = load_glutamate (folder, "measured_inst_MDVs.tsv", 1);

  ft_test_add_form (model, "AcCoA", 0x2, 0.25);
  ft_test_add_form (model, "AcCoA", 0x3, 0.25);
  assert_holds_truth (model, steady, FT_FIT_STEADY, truths);
  assert_holds_truth (model, course, FT_FIT_TIME_COURSE, truths);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/fit-references/informed-mfa", test_informed_mfa);
  g_test_add_func ("/fit-references/inca", test_inca_toy);
  g_test_add_func ("/fit-references/freeflux", test_freeflux_toy);
  return g_test_run ();
}
