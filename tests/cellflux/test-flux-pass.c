#include "base/ft-rng.h"
#include "cellflux/ft-cell-flux-test.h"
#include "cellflux/ft-flux-setup.h"
#include "cellflux/ft-flux-start.h"

#include <math.h>

static double
get_loss (FtFluxPass *pass, const float *weights, float *gradient)
{
  FtLossValue loss;

  g_assert_true (ft_flux_pass_evaluate (pass, weights, &one_thread, &loss, gradient, NULL));
  return loss.total;
}

/* Reaction by reaction, along the gradient with its entries scaled at random. */
static void
check_gradient (const FtCellProblem *problem)
{
  const size_t n = problem->n_weights;
  g_autoptr (FtFluxPass) pass = ft_flux_pass_new (problem, NULL);
  g_autofree float *weights = ft_flux_draw_weights (problem, 3);
  g_autofree float *gradient = g_new (float, n);
  g_autofree float *unused = g_new (float, n);
  FtRng rng = ft_rng_for_index (1, 0);

  for (size_t i = 0; i < n; i++)
    weights[i] = (float) ft_rng_in_range (&rng, (FtRange){ -0.2, 0.5 });
  get_loss (pass, weights, gradient);
  for (const FtPerceptron *own = problem->perceptrons; own < problem->perceptrons + problem->n_reactions; own++)
    {
      g_autofree float *above = FT_DUP (weights, n);
      g_autofree float *below = FT_DUP (weights, n);
      double expected = 0.0;

      for (size_t i = own->start; i < own->start + ft_perceptron_count_weights (own); i++)
        {
          const float step =
              gradient[i] != 0.0F ? copysignf (2e-3F, gradient[i]) * (float) ft_rng_uniform (&rng) : 0.0F;

          above[i] += step;
          below[i] -= step;
          expected += (double) ((above[i] - below[i]) * gradient[i]);
        }

      const double loss = get_loss (pass, above, unused);

      g_assert_cmpfloat (expected, >, 0.0);
      g_assert_cmpfloat_with_epsilon (loss - get_loss (pass, below, unused), expected, 0.02 * expected + 3e-7 * loss);
    }
}

static void
test_gradient_is_that_of_the_loss (void)
{
  g_auto (FtTestFluxCells) truth = new_quick_cells (2, 150);

  /* So that the balances between cell types are a large part of it. */
  set (&truth, &ft_option_flux_scale_pooled, "yes");
  set (&truth, &ft_option_flux_weights, "1,1,1,5,100");
  set (&truth, &ft_option_flux_pooling, "together");
  for (size_t preset = 1; preset <= FT_N_PRESETS; preset++)
    for (size_t method = 0; method < FT_N_METHODS; method++)
      {
        set (&truth, &ft_option_flux_preset, ft_option_flux_preset.choices[preset].word);
        set (&truth, &ft_option_flux_method, ft_option_flux_method.choices[method].word);

        g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_cohort (&truth.inputs, NULL);
        g_autoptr (GPtrArray) problems = ft_flux_set_up (cohort, &one_thread, NULL);

        g_assert_cmpuint (problems->len, ==, 1);
        check_gradient (problems->pdata[0]);
      }
}

static FtCellProblem *
new_one_reaction (const double *levels)
{
  size_t genes[] = { 0, 1 };
  FtCellProblem *problem = ft_cell_problem_new ((FtFluxLoss){ .has_bias = TRUE, .bends_output = TRUE }, 2);

  ft_cell_problem_add_reaction (problem,
                                &(FtPerceptron){ .columns = genes, .ranks = genes, .n_genes = 2, .n_listed = 2 });
  ft_cell_problem_add_block (
      problem,
      &(FtBlockSpec){
          .values = levels, .n_cells = 1, .n_columns = 2, .activity = levels, .reactions = genes, .n_reactions = 1 });
  return problem;
}

static double
compute_flux (const float *weights, const double *levels)
{
  double output = (double) weights[3 * FT_FLUX_HIDDEN];

  for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
    {
      const double z = (double) weights[unit] * levels[0] + (double) weights[FT_FLUX_HIDDEN + unit] * levels[1];

      output += (double) weights[2 * FT_FLUX_HIDDEN + unit] * (z - tanh (z));
    }
  return output - tanh (output);
}

static void
test_flux_and_sensitivity_follow_the_formula (void)
{
  for (guint32 seed = 0; seed < 50; seed++)
    {
      const double x[] = { g_test_rand_double_range (0.1, 12.0), g_test_rand_double_range (0.1, 3.0) };
      g_autoptr (FtCellProblem) problem = new_one_reaction (x);
      g_autoptr (FtFluxPass) pass = ft_flux_pass_new (problem, NULL);
      g_autofree float *weights = ft_flux_draw_weights (problem, seed);
      const double rise = compute_flux (weights, (const double[]){ x[0], x[1] + 1e-6 }) - compute_flux (weights, x);
      double slopes[2];
      float flux = 0.0F;

      ft_flux_pass_predict (pass, weights, 0, &flux, slopes);
      g_assert_cmpfloat_with_epsilon ((double) flux, compute_flux (weights, x), 1e-4);
      g_assert_cmpfloat_with_epsilon (slopes[1], rise / 1e-6, 1e-4);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/flux-pass/gradient", test_gradient_is_that_of_the_loss);
  g_test_add_func ("/flux-pass/formula", test_flux_and_sensitivity_follow_the_formula);
  return g_test_run ();
}
