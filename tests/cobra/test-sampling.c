/* Flux sampling against distributions that are known exactly, and against long independent runs. */
#include "base/ft-error.h"
#include "base/ft-rng.h"
#include "cobra/sampling/ft-sampling.h"
#include "formats/ft-model-file.h"
#include "formats/ft-table-file.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <math.h>

static const FtRun run = { 0 };
static const FtWalkSettings settings = { .seed = 3, .n_points = 4000, .n_chains = 16 };

/* A fixed supply is split three ways, so each branch is 10 times a Beta (1, 2) variable. */
static FtModel *
new_simplex (void)
{
  static const FtTestReaction reactions[] = {
    { "supply", "S -> A", 10 }, { "first", "A -> P", 0 }, { "second", "A -> P", 0 }, { "third", "A -> 2 B", 0 },
    { "back", "P -> B", 0 },    { "dead", "A -> C", 0 },  { NULL, NULL, 0 },
  };
  FtModel *model = ft_test_model_new (reactions, "S P");

  for (size_t i = 1; i < model->n_reactions; i++)
    model->reactions[i].bounds = (FtRange){ 0, 1000 };
  ft_test_get_reaction (model, "back")->bounds = (FtRange){ -1000, 0 };
  return model;
}

static void
test_simplex_is_uniform (gconstpointer sampler)
{
  g_autoptr (FtModel) model = new_simplex ();
  g_autoptr (FtFluxSample) sample = ft_flux_sample_new (model, GPOINTER_TO_INT (sampler), &settings, &run, NULL);
  const FtFluxSummary *back = &sample->summaries[ft_model_find_reaction (model, "back")];

  g_assert_cmpuint (sample->report.dimension, ==, 2);
  g_assert_true (ft_mixing_has_converged (sample->report.worst));
  g_assert_cmpfloat (sample->report.settled[FT_N_CHECKPOINTS - 1], ==, 1.0);
  g_assert_cmpfloat_with_epsilon (sample->summaries[0].mean, 10.0, 1e-9);
  g_assert_cmpfloat (sample->summaries[ft_model_find_reaction (model, "dead")].q95, ==, 0.0);
  for (size_t i = 1; i <= 3; i++)
    {
      g_assert_cmpfloat_with_epsilon (sample->summaries[i].mean, 10.0 / 3, 0.2);
      g_assert_cmpfloat_with_epsilon (sample->summaries[i].sd, 10.0 / sqrt (18), 0.15);
      g_assert_cmpfloat_with_epsilon (sample->summaries[i].median, 10.0 * (1 - sqrt (0.5)), 0.25);
    }
  g_assert_cmpfloat_with_epsilon (back->q05, -2 * sample->summaries[3].q95, 1e-4);
}

static void
test_points_are_steady_on_any_threads (void)
{
  g_autoptr (FtModel) model = new_simplex ();
  g_autoptr (FtTableSet) one = ft_sample_network (model, FT_SAMPLER_CHRR, &settings, &(FtRun){ .n_threads = 1 }, NULL);
  g_autoptr (FtTableSet) many = ft_sample_network (model, FT_SAMPLER_CHRR, &settings, &(FtRun){ .n_threads = 3 }, NULL);
  g_autoptr (FtTable) points = ft_sampling_new_points (one, model);
  g_autoptr (FtTable) others = ft_sampling_new_points (many, model);

  g_assert_cmpuint (ft_table_get_n_rows (points), ==, settings.n_points);
  for (size_t row = 0; row < settings.n_points; row++)
    {
      double sum = 0.0;

      for (size_t i = 1; i <= 3; i++)
        {
          g_assert_cmpfloat (ft_table_get_number (points, row, i), >=, -1e-6);
          g_assert_cmpfloat (ft_table_get_number (points, row, i), ==, ft_table_get_number (others, row, i));
          sum += ft_table_get_number (points, row, i);
        }
      g_assert_cmpfloat_with_epsilon (sum, 10.0, 1e-5);
    }
}

static void
test_one_state_or_none_or_no_limit (void)
{
  g_autoptr (FtModel) model = new_simplex ();
  g_autoptr (GError) error = NULL;

  g_assert_null (ft_flux_sample_new (model, FT_SAMPLER_CHRR, &(FtWalkSettings){ .n_points = 1, .n_chains = 2000000 },
                                     &run, &error));
  ft_assert_error_says (error, "chains can be run");
  g_clear_error (&error);

  model->reactions[1].bounds.lower = 10;

  g_autoptr (FtFluxSample) sample = ft_flux_sample_new (model, FT_SAMPLER_CHRR, &settings, &run, NULL);

  g_assert_cmpuint (sample->report.dimension, ==, 0);
  g_assert_cmpfloat_with_epsilon (sample->summaries[1].median, 10.0, 1e-7);

  model->reactions[1].bounds.lower = 11;
  g_assert_null (ft_flux_sample_new (model, FT_SAMPLER_CHRR, &settings, &run, &error));
  g_assert_error (error, FT_ERROR, FT_ERROR_INFEASIBLE);
  g_clear_error (&error);

  model->reactions[0].bounds = model->reactions[1].bounds = (FtRange){ 0, (double) INFINITY };
  g_assert_null (ft_flux_sample_new (model, FT_SAMPLER_CHRR, &settings, &run, &error));
  ft_assert_error_says (error, "supply has no limit");
}

/* A first-order autoregression with coefficient 0.8 has one effective value in nine. */
static void
test_mixing_of_known_chains (void)
{
  const size_t n_chains = 8;
  const size_t n_times = 5000;
  g_autofree float *values = g_new (float, n_chains *n_times);
  FtRng rng = ft_rng_for_index (1, 0);

  for (size_t i = 0; i < n_chains * n_times; i++)
    values[i] = (float) ft_rng_normal (&rng) + (i >= n_chains ? 0.8F * values[i - n_chains] : 0.0F);

  const FtMixing mixed = ft_measure_mixing ((FtTrace){ values, n_times, n_chains });

  g_assert_cmpfloat_with_epsilon (mixed.ess / (double) (n_chains * n_times), 1.0 / 9, 0.015);
  g_assert_true (ft_mixing_has_converged (mixed));
  for (size_t time = 0; time < n_times; time++)
    values[time * n_chains] += 3.0F;
  g_assert_cmpfloat (ft_measure_mixing ((FtTrace){ values, n_times, n_chains }).rhat, >, 1.1);
}

static void
test_stuck_chains_have_not_converged (void)
{
  static const float values[4000] = { 0 };

  g_assert_false (ft_mixing_has_converged (ft_measure_mixing ((FtTrace){ values, G_N_ELEMENTS (values) / 4, 4 })));
}

static void
test_groups_differ_where_they_should (void)
{
  g_autoptr (FtModel) open = new_simplex ();
  g_autoptr (FtModel) narrow = ft_model_copy (open);
  const FtPanelModel models[] = {
    { "a", "A", open },   { "b", "A", open },   { "c", "A", open },   { "d", "A", open },
    { "e", "B", narrow }, { "f", "B", narrow }, { "g", "B", narrow }, { "h", "B", narrow }
  };

  narrow->reactions[1].bounds.upper = 1;

  g_autoptr (FtTableSet) set =
      ft_sample_panel (open, models, G_N_ELEMENTS (models), FT_SAMPLER_CHRR, &settings, &run, NULL);
  const FtTable *groups = ft_table_set_get_table (set, "groups");

  g_assert_true (isnan (ft_table_read_number (groups, 0, "p")));
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (groups, 1, "first_mean"), 10.0 / 3, 0.1);
  g_assert_cmpfloat (ft_table_read_number (groups, 1, "second_mean"), <, 0.5);
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (groups, 1, "p"), 2.0 / 70, 1e-9);
}

typedef struct
{
  const char *model;
  FtSampler sampler;
  size_t dimension;
} Reference;

static void
test_reference (gconstpointer data)
{
  const Reference *reference = data;
  g_autofree char *folder = ft_test_dup_reference_path ("constraint-based");

  if (folder == NULL)
    return;
  if (reference->dimension > 100 && ft_test_skip_if_quick ())
    return;

  g_autofree char *model_path = g_strdup_printf ("%s/models/%s.xml.gz", folder, reference->model);
  g_autofree char *table_path = g_strdup_printf ("%s/sampling/%s.uniform.tsv.gz", folder, reference->model);
  g_autoptr (FtModel) model = ft_model_load (model_path, NULL);
  g_autoptr (FtTable) table = ft_table_load (table_path, NULL);
  g_autoptr (FtFluxSample) sample = ft_flux_sample_new (model, reference->sampler, &settings, &run, NULL);

  g_assert_cmpuint (sample->report.dimension, ==, reference->dimension);
  g_assert_true (ft_mixing_has_converged (sample->report.worst));
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const FtFluxSummary *flux =
          &sample->summaries[ft_model_find_reaction (model, ft_table_read_text (table, row, "reaction"))];
      const double error = ft_table_read_number (table, row, "sd") *
                           sqrt (1 / ft_table_read_number (table, row, "ess") + 1 / flux->mixing.ess);

      g_assert_cmpfloat_with_epsilon (flux->mean, ft_table_read_number (table, row, "mean"), 5 * error);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_data_func ("/sampling/simplex-by-chrr", GINT_TO_POINTER (FT_SAMPLER_CHRR), test_simplex_is_uniform);
  g_test_add_data_func ("/sampling/simplex-by-achr", GINT_TO_POINTER (FT_SAMPLER_ACHR), test_simplex_is_uniform);
  g_test_add_func ("/sampling/points-are-steady-on-any-threads", test_points_are_steady_on_any_threads);
  g_test_add_func ("/sampling/one-state-or-none-or-no-limit", test_one_state_or_none_or_no_limit);
  g_test_add_func ("/sampling/mixing-of-known-chains", test_mixing_of_known_chains);
  g_test_add_func ("/sampling/stuck-chains-have-not-converged", test_stuck_chains_have_not_converged);
  g_test_add_func ("/sampling/groups-differ-where-they-should", test_groups_differ_where_they_should);
  g_test_add_data_func ("/sampling/core-by-chrr", &(Reference){ "e_coli_core", FT_SAMPLER_CHRR, 24 }, test_reference);
  g_test_add_data_func ("/sampling/core-by-achr", &(Reference){ "e_coli_core", FT_SAMPLER_ACHR, 24 }, test_reference);
  g_test_add_data_func ("/sampling/platelet", &(Reference){ "iAT_PLT_636", FT_SAMPLER_CHRR, 289 }, test_reference);
  return g_test_run ();
}
