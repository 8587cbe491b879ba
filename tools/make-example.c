/* Writes a synthetic cohort for a model: make-example MODEL COHORT.csv TRUTH.csv [PATIENTS SEED] */
#include "base/ft-rng.h"
#include "formats/ft-csv-write.h"
#include "formats/ft-file.h"
#include "formats/ft-model-file.h"
#include "labelling/ft-parameters.h"
#include "model/ft-quantity.h"
#include "twin/ft-latent.h"
#include "twin/ft-prior.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* Not the default seed, so that these patients are not among the training twins. */
#define SEED 2027
#define N_PATIENTS 12
#define N_REPLICATES 3
#define ABSOLUTE_NOISE 0.0015
#define RELATIVE_NOISE 0.04
#define TOLERANCE 1e-8

typedef struct
{
  size_t n_patients;
  guint64 seed;
} Cohort;

typedef struct
{
  guint64 seed;
  FtModel *model;
  const FtLabelSystem *system;
  FtTable *cohort;
  FtTable *truth;
} Example;

static double
round_to_report (double value)
{
  return round (value * 1e5) / 1e5;
}

static void
add_measurements (const Example *example, const char *name, size_t patient, double minutes, const double *fractions,
                  FtRng *rng)
{
  size_t n_outputs = 0;
  const FtOutput *outputs = ft_label_system_get_outputs (example->system, &n_outputs);
  g_autofree double *replicates = g_new (double, n_outputs *N_REPLICATES);

  for (size_t replicate = 0; replicate < N_REPLICATES; replicate++)
    for (size_t i = 0; i < n_outputs; i++)
      {
        const double noise =
            outputs[i].mass > 0 ? hypot (ABSOLUTE_NOISE, RELATIVE_NOISE * fractions[i]) * ft_rng_normal (rng) : 0.0;
        const double value = MAX (fractions[i] + noise, 0.0);

        /* M+0 makes up the difference, so that each replicate keeps its sum. */
        replicates[i * N_REPLICATES + replicate] = value;
        replicates[(i - outputs[i].mass) * N_REPLICATES + replicate] -= value - fractions[i];
      }

  for (size_t i = 0; i < n_outputs; i++)
    {
      ft_table_append_text (example->cohort, name);
      ft_table_append_text (example->cohort, name);
      ft_table_append_text (example->cohort, patient % 2 == 0 ? "enhancing" : "non-enhancing");
      ft_table_append_text (example->cohort, example->model->metabolites[outputs[i].metabolite].id);
      ft_table_append_number (example->cohort, outputs[i].mass);
      ft_table_append_number (example->cohort,
                              round_to_report (gsl_stats_mean (&replicates[i * N_REPLICATES], 1, N_REPLICATES)));
      ft_table_append_number (example->cohort,
                              round_to_report (gsl_stats_sd (&replicates[i * N_REPLICATES], 1, N_REPLICATES)));
      ft_table_append_number (example->cohort, N_REPLICATES);
      ft_table_append_number (example->cohort, minutes);
    }
}

static void
add_truth (const Example *example, const char *name, const double *parameters)
{
  g_autoptr (FtLatent) latent = ft_latent_new (example->model);
  g_autofree float *coordinates = g_new (float, ft_latent_get_n_dimensions (latent));
  g_autofree float *quantities = g_new (float, ft_model_count_quantities (example->model));

  ft_latent_locate (latent, parameters, coordinates, 1);
  ft_latent_decode (latent, coordinates, 1, quantities);
  for (size_t i = 0; i < ft_model_count_quantities (example->model); i++)
    {
      const FtQuantity quantity = ft_model_get_quantity (example->model, i);

      ft_table_append_text (example->truth, name);
      ft_table_append_text (example->truth, quantity.id);
      ft_table_append_number (
          example->truth,
          round_to_report ((double) (quantity.kind == FT_QUANTITY_RATIO ? expf (quantities[i]) : quantities[i])));
    }
}

static gboolean
add_patient (const Example *example, const FtPrior *prior, size_t patient, GError **error)
{
  FtRng rng = ft_rng_for_index (example->seed, patient);
  const double minutes = round (ft_rng_in_range (&rng, example->model->hours) * 60.0);
  const double hours = minutes / 60.0;
  size_t n_outputs = 0;

  ft_label_system_get_outputs (example->system, &n_outputs);

  g_autoptr (FtSimulator) simulator = ft_simulator_new (example->system, TOLERANCE);
  g_autofree double *parameters = g_new (double, ft_parameters_count (example->model));
  g_autofree double *fractions = g_new (double, n_outputs);
  g_autofree char *name = g_strdup_printf ("Sim%02zu", patient + 1);

  if (!ft_prior_draw (prior, patient, parameters, error) ||
      !ft_simulator_run (simulator, parameters, 1, (FtTimes){ &hours, 1 }, fractions, error))
    return FALSE;
  add_measurements (example, name, patient, minutes, fractions, &rng);
  add_truth (example, name, parameters);
  return TRUE;
}

static gboolean
save (const char *path, const FtTable *table, GError **error)
{
  g_autoptr (GBytes) bytes = ft_csv_write (table);

  return ft_file_save (path, bytes, error);
}

static gboolean
make_example (const char *model_name, Cohort wanted, const char *cohort_path, const char *truth_path, GError **error)
{
  g_autoptr (FtModel) model = ft_model_load (model_name, error);
  g_autoptr (FtLabelSystem) system = model != NULL ? ft_label_system_new (model, FT_OUTPUTS_MEASURED, error) : NULL;
  g_autoptr (FtPrior) prior = system != NULL ? ft_prior_new (model, wanted.seed, error) : NULL;
  g_autoptr (FtTable) cohort = ft_table_new ();
  g_autoptr (FtTable) truth = ft_table_new ();
  const Example example = { wanted.seed, model, system, cohort, truth };

  if (prior == NULL)
    return FALSE;

  ft_table_add_columns (cohort, FT_COLUMN_TEXT, "sample", "patient", "site", "metabolite", NULL);
  ft_table_add_columns (cohort, FT_COLUMN_NUMBER, "mass", "mean", "sd", "n", "minutes", NULL);
  ft_table_add_columns (truth, FT_COLUMN_TEXT, "sample", "quantity", NULL);
  ft_table_add_columns (truth, FT_COLUMN_NUMBER, "value", NULL);
  for (size_t patient = 0; patient < wanted.n_patients; patient++)
    if (!add_patient (&example, prior, patient, error))
      return FALSE;
  return save (cohort_path, cohort, error) && save (truth_path, truth, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  const Cohort wanted = argc == 6
                            ? (Cohort){ g_ascii_strtoull (argv[4], NULL, 10), g_ascii_strtoull (argv[5], NULL, 10) }
                            : (Cohort){ N_PATIENTS, SEED };

  if ((argc == 4 || argc == 6) && make_example (argv[1], wanted, argv[2], argv[3], &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n",
              error != NULL ? error->message : "Usage: make-example MODEL COHORT.csv TRUTH.csv [PATIENTS SEED]");
  return EXIT_FAILURE;
}
