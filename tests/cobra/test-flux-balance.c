#include "base/ft-error.h"
#include "cobra/ft-cell-fba.h"
#include "cobra/ft-flux-solver.h"
#include "cobra/ft-fva.h"
#include "cobra/ft-knockout.h"
#include "support/ft-test.h"

#include <math.h>

#define TOLERANCE 1e-6

static const FtRun run = { 0 };

static double
draw_between (int least, int most)
{
  return g_test_rand_int_range (least, most + 1);
}

/* Sparse enough to have chains, dead ends and loops. Zero flux is always feasible. */
static FtFluxProblem *
new_random_problem (size_t n_rows, size_t n_columns)
{
  FtFluxProblem *problem = ft_flux_problem_new_empty (n_rows);

  for (size_t j = 0; j < n_columns; j++)
    {
      const size_t n_entries = (size_t) draw_between (1, 3);
      FtSparseEntry entries[3];

      for (size_t i = 0; i < n_entries; i++)
        entries[i] = (FtSparseEntry){ (size_t) draw_between (0, (int) n_rows - 1),
                                      draw_between (1, 2) * (g_test_rand_bit () ? 1.0 : -1.0) };
      ft_flux_problem_add_column (problem, entries, n_entries,
                                  (FtRange){ g_test_rand_bit () ? -draw_between (1, 20) : 0.0, draw_between (0, 20) });
      problem->objective[j] = j < 3 ? 1.0 : 0.0;
    }
  return problem;
}

/* By GLPK alone, from nothing and without compression. NAN if it is infeasible. */
static double
maximise_plainly (const FtFluxProblem *problem, const double *weights)
{
  g_autoptr (FtLp) program = ft_flux_problem_new_program (problem);
  g_autofree FtSparseEntry *costs = g_new0 (FtSparseEntry, problem->n_columns);
  double sum = 0.0;

  for (size_t j = 0; j < problem->n_columns; j++)
    costs[j] = (FtSparseEntry){ j, -weights[j] };
  if (ft_lp_minimise (program, costs, problem->n_columns) != FT_LP_OPTIMAL)
    return (double) NAN;
  for (size_t j = 0; j < problem->n_columns; j++)
    sum += weights[j] * ft_lp_get_value (program, j);
  return sum;
}

static void
assert_same_optimum (double actual, double expected)
{
  g_assert_cmpint (!isnan (actual), ==, !isnan (expected));
  if (!isnan (expected))
    g_assert_cmpfloat_with_epsilon (actual, expected, TOLERANCE);
}

static void
assert_balanced (const FtFluxProblem *problem, const double *fluxes)
{
  g_autofree double *sums = g_new0 (double, problem->n_rows);

  for (size_t j = 0; j < problem->n_columns; j++)
    {
      g_assert_cmpfloat (fluxes[j], >=, problem->bounds[j].lower - TOLERANCE);
      g_assert_cmpfloat (fluxes[j], <=, problem->bounds[j].upper + TOLERANCE);
      for (size_t i = problem->starts[j]; i < problem->starts[j + 1]; i++)
        sums[problem->entries[i].index] += problem->entries[i].value * fluxes[j];
    }
  for (size_t i = 0; i < problem->n_rows; i++)
    g_assert_cmpfloat_with_epsilon (sums[i], 0.0, TOLERANCE);
}

static void
test_ranges_agree_with_plain_programs (void)
{
  size_t n_dropped = 0;

  for (guint trial = 0; trial < 30; trial++)
    {
      g_autoptr (FtFluxProblem) problem = new_random_problem (14, 30);
      g_autoptr (FtCompression) compression = ft_compression_new (problem);
      g_autofree FtRange *ranges = ft_fva_find_ranges (problem, &run, NULL);
      g_autofree FtRange *reach = ft_fva_find_directions (problem, NULL, &run, NULL);

      n_dropped += problem->n_columns - compression->problem->n_columns;
      for (size_t j = 0; j < problem->n_columns; j++)
        {
          double weights[30] = { 0 };

          weights[j] = 1.0;
          assert_same_optimum (ranges[j].upper, maximise_plainly (problem, weights));
          weights[j] = -1.0;
          assert_same_optimum (-ranges[j].lower, maximise_plainly (problem, weights));
          g_assert_cmpint (ft_range_is_blocked (reach[j]), ==, ft_range_is_blocked (ranges[j]));
        }
    }
  g_assert_cmpuint (n_dropped, >, 100);
}

static void
test_parsimonious_fluxes_are_optimal_and_least (void)
{
  for (guint trial = 0; trial < 50; trial++)
    {
      g_autoptr (FtFluxProblem) problem = new_random_problem (12, 30);
      double objective = 0.0;
      g_autofree double *fluxes = ft_flux_balance (problem, TRUE, &objective, NULL);
      g_autoptr (FtFluxProblem) split = ft_flux_problem_new_split (problem);
      g_autoptr (FtFluxProblem) held = ft_flux_problem_new_with_objective (split, (FtRange){ objective, 1e6 });
      double weights[2 * 30 + 1] = { 0 };
      double total = 0.0;

      assert_balanced (problem, fluxes);
      assert_same_optimum (objective, maximise_plainly (problem, problem->objective));
      assert_same_optimum (fluxes[0] + fluxes[1] + fluxes[2], objective);
      for (size_t half = 0; half < split->n_columns; half++)
        {
          weights[half] = -1.0;
          total += fabs (fluxes[half / 2]) / 2.0;
        }
      assert_same_optimum (-total, maximise_plainly (held, weights));
    }
}

static void
test_solver_follows_changing_bounds (void)
{
  g_autoptr (FtFluxProblem) problem = new_random_problem (20, 60);
  g_autoptr (FtFluxSolver) solver = ft_flux_solver_new (problem, NULL);
  size_t n_infeasible = 0;

  for (guint step = 0; step < 500; step++)
    {
      const size_t column = (size_t) draw_between (0, 59);
      const FtRange old = problem->bounds[column];
      const double lower = draw_between (-20, 8);

      problem->bounds[column] = (FtRange){ lower, lower + draw_between (0, 30) };
      ft_flux_solver_set_bounds (solver, column, problem->bounds[column]);

      const double expected = maximise_plainly (problem, problem->objective);

      g_assert_cmpint (ft_flux_solver_solve (solver), ==, isnan (expected) ? FT_LP_INFEASIBLE : FT_LP_OPTIMAL);
      if (isnan (expected))
        {
          n_infeasible++;
          problem->bounds[column] = old;
          ft_flux_solver_set_bounds (solver, column, old);
          continue;
        }
      assert_same_optimum (ft_flux_solver_get_objective (solver), expected);
      assert_balanced (problem, ft_flux_solver_get_fluxes (solver));
    }
  g_assert_cmpuint (n_infeasible, >, 0);
}

static void
test_knockouts_agree_with_plain_programs (void)
{
  for (guint trial = 0; trial < 20; trial++)
    {
      g_autoptr (FtFluxProblem) problem = new_random_problem (14, 36);
      g_autoptr (GPtrArray) knockouts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
      g_autofree FtRange *ranges = ft_fva_find_ranges (problem, &run, NULL);
      double intact = 0.0;

      /* With a forced flux, some knock-outs are infeasible, and one loosens a bound. */
      problem->bounds[5].lower = ranges[5].upper / 2.0;
      for (size_t j = 0; j < problem->n_columns; j++)
        g_ptr_array_add (knockouts, g_array_append_val (g_array_new (FALSE, FALSE, sizeof j), j));

      g_autofree double *objectives = ft_knockouts_solve (problem, knockouts, &intact, &run, NULL);

      for (size_t j = 0; j < problem->n_columns; j++)
        {
          g_autoptr (FtFluxProblem) without = ft_flux_problem_copy (problem);

          without->bounds[j] = (FtRange){ 0.0, 0.0 };
          assert_same_optimum (objectives[j], maximise_plainly (without, without->objective));
        }
    }
}

static void
test_unbounded_and_infeasible_are_told_apart (void)
{
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new_empty (1);
  g_autoptr (GError) error = NULL;
  double objective = 0.0;

  ft_flux_problem_add_column (problem, &(FtSparseEntry){ 0, 1.0 }, 1, (FtRange){ 0.0, (double) INFINITY });
  ft_flux_problem_add_column (problem, &(FtSparseEntry){ 0, -2.0 }, 1, (FtRange){ 1.0, (double) INFINITY });
  problem->objective[1] = 1.0;
  g_assert_null (ft_flux_balance (problem, FALSE, &objective, &error));
  ft_assert_error_says (error, "unbounded");
  g_clear_error (&error);

  g_autofree FtRange *ranges = ft_fva_find_ranges (problem, &run, NULL);

  g_assert_cmpfloat (ranges[0].lower, ==, 2.0);
  g_assert_true (isinf (ranges[0].upper));

  problem->bounds[0].upper = 1.0;
  g_assert_null (ft_fva_find_ranges (problem, &run, &error));
  g_assert_error (error, FT_ERROR, FT_ERROR_INFEASIBLE);
}

static void
test_cells_ignore_their_order_and_the_threads (void)
{
  enum
  {
    N_CELLS = 300,
    N_SCORED = 30,
    N_COLUMNS = 50,
  };
  g_autoptr (FtFluxProblem) problem = new_random_problem (12, N_COLUMNS);
  g_autofree float *scores = g_new0 (float, (size_t) N_CELLS *N_SCORED);
  g_autofree float *reversed = g_new0 (float, (size_t) N_CELLS *N_SCORED);
  size_t reactions[N_SCORED];
  FtActivity activity = { .n_cells = N_CELLS, .n_reactions = N_SCORED, .reactions = reactions, .scores = scores };
  size_t n_different = 0;

  for (size_t i = 0; i < N_SCORED; i++)
    {
      reactions[i] = i;
      for (size_t cell = 0; cell < N_CELLS; cell++)
        scores[cell * N_SCORED + i] = reversed[(N_CELLS - 1 - cell) * N_SCORED + i] = (float) draw_between (0, 9);
    }

  g_autoptr (FtCellOptima) first =
      ft_cell_optima_new (problem, &activity, 0.01, TRUE, &(FtRun){ .n_threads = 1 }, NULL);

  activity.scores = reversed;

  g_autoptr (FtCellOptima) second =
      ft_cell_optima_new (problem, &activity, 0.01, TRUE, &(FtRun){ .n_threads = 3 }, NULL);

  for (size_t cell = 0; cell < N_CELLS; cell++)
    {
      const size_t other = N_CELLS - 1 - cell;

      n_different += first->objectives[cell] != first->objectives[0] ? 1 : 0;
      g_assert_cmpfloat (first->objectives[cell], ==, second->objectives[other]);
      g_assert_cmpmem (first->fluxes + cell * N_COLUMNS, N_COLUMNS * sizeof (float), second->fluxes + other * N_COLUMNS,
                       N_COLUMNS * sizeof (float));
    }
  g_assert_cmpuint (n_different, >, 0);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/flux-balance/ranges", test_ranges_agree_with_plain_programs);
  g_test_add_func ("/flux-balance/parsimonious", test_parsimonious_fluxes_are_optimal_and_least);
  g_test_add_func ("/flux-balance/changing-bounds", test_solver_follows_changing_bounds);
  g_test_add_func ("/flux-balance/knockouts", test_knockouts_agree_with_plain_programs);
  g_test_add_func ("/flux-balance/statuses", test_unbounded_and_infeasible_are_told_apart);
  g_test_add_func ("/flux-balance/cell-order", test_cells_ignore_their_order_and_the_threads);
  return g_test_run ();
}
