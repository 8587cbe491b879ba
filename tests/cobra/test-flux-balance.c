#include "base/ft-error.h"
#include "base/ft-gather.h"
#include "base/ft-tableau.h"
#include "cobra/ft-cell-fba.h"
#include "cobra/ft-flux-solver.h"
#include "cobra/ft-fva.h"
#include "cobra/ft-knockout.h"
#include "support/ft-test.h"

#include <math.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* With no GLPK to fall back on, and coefficients over four orders of magnitude. */
static void
test_tableau_claims_only_optima (void)
{
  enum
  {
    N_ROWS = 20,
    N_COLUMNS = 60,
    N_STEPS = 300,
  };
  g_autoptr (FtFluxProblem) problem = new_random_problem (N_ROWS, N_COLUMNS);
  double costs[N_COLUMNS];
  double values[N_COLUMNS] = { 0 };
  size_t n_solved = 0;

  for (size_t i = 0; i < problem->starts[N_COLUMNS]; i++)
    problem->entries[i].value *= pow (10.0, g_test_rand_double_range (-2.0, 2.0) * g_test_rand_double ());

  FtTableau *tableau = ft_tableau_new (N_ROWS, N_COLUMNS, FT_DUP (problem->starts, N_COLUMNS + 1),
                                       FT_DUP (problem->entries, problem->starts[N_COLUMNS]));

  for (guint step = 0; step < N_STEPS; step++)
    {
      double gain = 0.0;

      problem->bounds[(size_t) draw_between (0, N_COLUMNS - 1)] =
          (FtRange){ -draw_between (0, 3), draw_between (0, 20) };
      problem->objective[(size_t) draw_between (0, N_COLUMNS - 1)] = draw_between (-2, 2);
      for (size_t j = 0; j < N_COLUMNS; j++)
        costs[j] = -problem->objective[j];
      if (!ft_tableau_minimise (tableau, &(FtTableauGoal){ problem->bounds, costs, 1e-9, 1e-9 }, values))
        continue;
      for (size_t j = 0; j < N_COLUMNS; j++)
        gain += problem->objective[j] * values[j];
      assert_balanced (problem, values);
      g_assert_cmpfloat_with_epsilon (gain, maximise_plainly (problem, problem->objective), 1e-4);
      n_solved++;
    }
  g_assert_cmpuint (n_solved, >, N_STEPS * 9 / 10);
  ft_tableau_free (tableau);
}

/* Growth of 0.1 takes 2e-7 of a vitamin that two reactions can make, and the food has a bound of a million. */
static void
test_wide_bounds_hide_no_vitamin (void)
{
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new_empty (2);
  g_autoptr (GPtrArray) knockouts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  const FtRange wide = { 0.0, 999999.0 };
  double intact = 0.0;

  ft_flux_problem_add_column (problem, &(FtSparseEntry){ 0, 1.0 }, 1, wide);
  ft_flux_problem_add_column (problem, (FtSparseEntry[]){ { 0, -1.0 }, { 1, 1.0 } }, 2, wide);
  ft_flux_problem_add_column (problem, (FtSparseEntry[]){ { 0, -2.0 }, { 1, 1.0 } }, 2, wide);
  ft_flux_problem_add_column (problem, (FtSparseEntry[]){ { 0, -1.0 }, { 1, -2e-6 } }, 2, (FtRange){ 0.0, 0.1 });
  problem->objective[3] = 1.0;
  for (guint n = 1; n <= 2; n++)
    g_ptr_array_add (knockouts,
                     g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (size_t)), (size_t[]){ 1, 2 }, n));

  g_autofree double *objectives = ft_knockouts_solve (problem, knockouts, &intact, &run, NULL);

  assert_same_optimum (objectives[0], 0.1);
  assert_same_optimum (objectives[1], 0.0);

  g_autofree FtRange *ranges = ft_fva_find_ranges (problem, &run, NULL);

  g_assert_cmpfloat_with_epsilon (ranges[1].upper, 2e-7, 1e-12);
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

static int partner;

static void
merge_with_partner (guint8 *bytes, size_t n_bytes)
{
  guint8 theirs[1024];

  for (size_t done = 0; done < n_bytes; done += sizeof theirs)
    {
      const size_t n = MIN (sizeof theirs, n_bytes - done);

      g_assert_cmpint (send (partner, bytes + done, n, 0), ==, (gssize) n);
      g_assert_cmpint (recv (partner, theirs, n, MSG_WAITALL), ==, (gssize) n);
      for (size_t i = 0; i < n; i++)
        bytes[done + i] |= theirs[i];
    }
}

/* Returns twice, as each of two ranks. */
static size_t
start_ranks (void)
{
  int ends[2];

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM, 0, ends));

  const size_t rank = fork () == 0 ? 1 : 0;

  partner = ends[rank];
  close (ends[1 - rank]);
  ft_gather_join (&(FtRanks){ rank, 2, merge_with_partner });
  return rank;
}

static void
end_ranks (size_t rank)
{
  int status = 1;

  close (partner);
  if (rank == 1)
    _exit (0);
  wait (&status);
  g_assert_cmpint (status, ==, 0);
}

static const FtRun one_thread = { .n_threads = 1 };

/* Another processor denoises to other last digits, and so would sort cells of like totals differently. */
static void
test_ranks_may_round_differently (void)
{
  enum
  {
    N_CELLS = 300,
    N_SCORED = 30,
  };
  g_autoptr (FtFluxProblem) problem = new_random_problem (12, 50);
  g_autofree float *scores = g_new0 (float, (size_t) N_CELLS *N_SCORED);
  size_t reactions[N_SCORED];
  const FtActivity activity = { .n_cells = N_CELLS, .n_reactions = N_SCORED, .reactions = reactions, .scores = scores };

  for (size_t i = 0; i < (size_t) N_CELLS * N_SCORED; i++)
    {
      reactions[i % N_SCORED] = i % N_SCORED;
      scores[i] = (float) draw_between (0, 9);
    }

  g_autoptr (FtCellOptima) alone = ft_cell_optima_new (problem, &activity, 0.01, FALSE, &one_thread, NULL);
  const size_t rank = start_ranks ();

  for (size_t i = 0; rank == 1 && i < (size_t) N_CELLS * N_SCORED; i++)
    scores[i] *= 1.0F + 2e-7F * (float) draw_between (0, 1);

  g_autoptr (FtCellOptima) together = ft_cell_optima_new (problem, &activity, 0.01, FALSE, &one_thread, NULL);

  g_assert_true (ft_gather_leave (NULL, NULL));
  for (size_t cell = 0; cell < N_CELLS; cell++)
    g_assert_cmpfloat_with_epsilon (together->objectives[cell], alone->objectives[cell], 1e-3);
  end_ranks (rank);
}

/* The second rank leaves, with an error or without, while the first is within a job. */
static void
test_no_rank_waits_for_one_that_left (void)
{
  g_autoptr (FtFluxProblem) problem = new_random_problem (12, 30);
  g_autoptr (GError) cause = g_error_new_literal (FT_ERROR, FT_ERROR_NUMERICAL, "Lost.");

  for (gboolean has_failed = FALSE; has_failed <= TRUE; has_failed++)
    {
      g_autoptr (GError) failure = NULL;
      g_autoptr (GError) error = NULL;
      const size_t rank = start_ranks ();

      if (rank == 0)
        g_assert_null (ft_fva_find_ranges (problem, &one_thread, &failure));
      g_assert_false (ft_gather_leave (rank == 1 && has_failed ? cause : failure, &error));
      ft_assert_error_says (error, has_failed ? "Rank 1: Lost." : "Rank 1 has other work");
      end_ranks (rank);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);

  /* These fork, so they come before any test that starts threads. */
  g_test_add_func ("/flux-balance/ranks-round-differently", test_ranks_may_round_differently);
  g_test_add_func ("/flux-balance/rank-leaves", test_no_rank_waits_for_one_that_left);

  g_test_add_func ("/flux-balance/tableau", test_tableau_claims_only_optima);
  g_test_add_func ("/flux-balance/wide-bounds", test_wide_bounds_hide_no_vitamin);
  g_test_add_func ("/flux-balance/ranges", test_ranges_agree_with_plain_programs);
  g_test_add_func ("/flux-balance/parsimonious", test_parsimonious_fluxes_are_optimal_and_least);
  g_test_add_func ("/flux-balance/changing-bounds", test_solver_follows_changing_bounds);
  g_test_add_func ("/flux-balance/knockouts", test_knockouts_agree_with_plain_programs);
  g_test_add_func ("/flux-balance/statuses", test_unbounded_and_infeasible_are_told_apart);
  g_test_add_func ("/flux-balance/cell-order", test_cells_ignore_their_order_and_the_threads);
  return g_test_run ();
}
