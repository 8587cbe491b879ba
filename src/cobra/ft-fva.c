/* Each column has two ends to find. Any solution that takes a column to its own bound settles that end, so a few
 * programs that push all open ends at once come first. The ends that remain get a program each. */
#include "cobra/ft-fva.h"

#include "base/ft-gather.h"
#include "base/ft-rng.h"
#include "cobra/ft-compression.h"

#include <math.h>

#define ENDS_PER_CHUNK 256
#define MAX_SWEEPS 100

/* A sweep costs as much as several single programs. */
#define MIN_SWEEP_YIELD 8

/* Clear of the threshold for the smallest reaction of a column, and of the solver's noise. */
#define SURE_FLUX 1e-3

/* Ends 2 j and 2 j + 1 are the least and the greatest flux of column j. Both are measured outwards. */
typedef struct
{
  const FtFluxProblem *problem;
  const FtRun *run;
  double tolerance;
  double *goals;   /* An end that gets this far is settled. */
  double *reached; /* How far each has got. */
  size_t *open;
  size_t n_open;
  GBytes *basis;
  size_t steps_per_chunk; /* Of the progress. */
} Search;

static void
clear_search (Search *search)
{
  g_free (search->goals);
  g_free (search->reached);
  g_free (search->open);
  g_clear_pointer (&search->basis, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, clear_search)

static double
get_sign (size_t end)
{
  return end % 2 == 1 ? 1.0 : -1.0;
}

static double
get_bound (const Search *search, size_t end)
{
  const FtRange bounds = search->problem->bounds[end / 2];

  return end % 2 == 1 ? bounds.upper : -bounds.lower;
}

static double
read_end (const FtLp *program, size_t end)
{
  return get_sign (end) * ft_lp_get_value (program, end / 2);
}

static gboolean
is_settled (const Search *search, size_t end, double reached)
{
  return reached >= search->goals[end] - search->tolerance;
}

/* Returns how many ends the solution settles. */
static size_t
take_solution (Search *search, const FtLp *program)
{
  const size_t n_before = search->n_open;

  search->n_open = 0;
  for (size_t i = 0; i < n_before; i++)
    {
      const size_t end = search->open[i];

      search->reached[end] = fmax (search->reached[end], read_end (program, end));
      if (!is_settled (search, end, search->reached[end]))
        search->open[search->n_open++] = end;
    }
  return n_before - search->n_open;
}

static gboolean
sweep (Search *search, GError **error)
{
  g_autoptr (FtLp) program = ft_flux_problem_new_program (search->problem);
  FtRng rng = ft_rng_for_index (0, 0);

  if (!ft_flux_check_status (ft_lp_solve (program, FT_LP_PRIMAL), error))
    return FALSE;
  take_solution (search, program);
  for (size_t round = 0, yield = MIN_SWEEP_YIELD; round < MAX_SWEEPS && yield >= MIN_SWEEP_YIELD; round++)
    {
      if (g_cancellable_set_error_if_cancelled (search->run->cancellable, error))
        return FALSE;
      for (size_t column = 0; column < search->problem->n_columns; column++)
        ft_lp_set_cost (program, column, 0.0);
      for (size_t i = 0; i < search->n_open; i++)
        {
          const size_t end = search->open[i];
          const gboolean is_second = i > 0 && search->open[i - 1] / 2 == end / 2;

          if (isfinite (get_bound (search, end)) && (!is_second || ft_rng_uniform (&rng) < 0.5))
            ft_lp_set_cost (program, end / 2, -get_sign (end) * ft_rng_uniform (&rng));
        }
      if (!ft_flux_check_status (ft_lp_solve (program, FT_LP_PRIMAL), error))
        return FALSE;
      yield = take_solution (search, program);
    }
  search->basis = ft_lp_dup_basis (program);
  return TRUE;
}

/* An end of a chunk that still needs a program. */
typedef struct
{
  size_t end;
  double *reached;
} Pending;

/* Strikes off what the solution settles. The end that is now nearest to the furthest it has been goes last, to be taken
 * next, as it tends to need the fewest steps. Returns how many are left. */
static size_t
review_pending (const Search *search, const FtLp *program, Pending *pending, size_t n_pending)
{
  double least_gap = (double) INFINITY;
  size_t nearest = 0;
  size_t n_left = 0;

  for (size_t i = 0; i < n_pending; i++)
    {
      const double now = read_end (program, pending[i].end);
      const double reached = *pending[i].reached = MAX (*pending[i].reached, now);
      const double gap = (reached - now) / (fabs (reached) + SURE_FLUX);

      if (is_settled (search, pending[i].end, reached))
        continue;
      if (gap < least_gap)
        {
          least_gap = gap;
          nearest = n_left;
        }
      pending[n_left++] = pending[i];
    }
  if (n_left > 0)
    {
      const Pending next = pending[nearest];

      memmove (&pending[nearest], &pending[nearest + 1], (n_left - 1 - nearest) * sizeof *pending);
      pending[n_left - 1] = next;
    }
  return n_left;
}

static gboolean
find_ends (gpointer job, size_t chunk, size_t worker, gpointer slice, GError **error)
{
  const Search *search = job;
  const size_t *ends = search->open + chunk * ENDS_PER_CHUNK;
  size_t n_pending = MIN (ENDS_PER_CHUNK, search->n_open - chunk * ENDS_PER_CHUNK);
  g_autoptr (FtLp) program = ft_flux_problem_new_program (search->problem);
  Pending pending[ENDS_PER_CHUNK];
  double *reached = slice;

  ft_lp_set_basis (program, search->basis);
  for (size_t i = 0; i < n_pending; i++)
    {
      reached[i] = search->reached[ends[i]];
      pending[i] = (Pending){ ends[i], &reached[i] };
    }
  while (n_pending > 0)
    {
      const Pending next = pending[--n_pending];

      if (g_cancellable_set_error_if_cancelled (search->run->cancellable, error))
        return FALSE;
      ft_lp_set_cost (program, next.end / 2, -get_sign (next.end));

      const FtLpStatus status = ft_lp_solve (program, FT_LP_PRIMAL);

      ft_lp_set_cost (program, next.end / 2, 0.0);
      if (status != FT_LP_OPTIMAL && status != FT_LP_UNBOUNDED)
        return ft_flux_check_status (FT_LP_FAILED, error);
      *next.reached = status == FT_LP_OPTIMAL ? read_end (program, next.end) : (double) INFINITY;
      if (status == FT_LP_OPTIMAL)
        n_pending = review_pending (search, program, pending, n_pending);
    }
  ft_progress_advance (search->run->progress, search->steps_per_chunk);
  return TRUE;
}

static gboolean
run_search (Search *search, size_t n_steps, GError **error)
{
  const size_t n_ends = 2 * search->problem->n_columns;

  /* The ranks must agree on which ends are open, however their sweeps went. */
  if (!sweep (search, error) || !ft_gather_adopt (search->reached, n_ends * sizeof *search->reached, error))
    return FALSE;
  search->n_open = 0;
  for (size_t end = 0; end < n_ends; end++)
    if (!is_settled (search, end, search->reached[end]))
      search->open[search->n_open++] = end;

  const size_t n_chunks = ft_count_chunks (search->n_open, ENDS_PER_CHUNK);
  g_autofree double *reached = g_new (double, n_chunks *ENDS_PER_CHUNK + 1);

  search->steps_per_chunk = n_steps / MAX (n_chunks, 1);
  if (!ft_run_gather (search->run, n_chunks, ENDS_PER_CHUNK * sizeof *reached, find_ends, search, reached, error))
    return FALSE;
  for (size_t i = 0; i < search->n_open; i++)
    search->reached[search->open[i]] = reached[i];
  ft_progress_advance (search->run->progress, n_steps - n_chunks * search->steps_per_chunk);
  return TRUE;
}

/* Takes the solver's rounding off an end. */
static double
tidy_end (const Search *search, size_t end)
{
  const double bound = get_bound (search, end);
  const double reached = search->reached[end];

  if (reached >= bound - search->tolerance)
    return bound;
  return fabs (reached) <= search->tolerance ? 0.0 : reached;
}

static void
start_search (Search *search, const FtFluxProblem *problem, const FtRun *run)
{
  const size_t n_ends = 2 * problem->n_columns;

  *search = (Search){ .problem = problem,
                      .run = run,
                      .tolerance = ft_flux_problem_get_noise (problem),
                      .goals = g_new0 (double, n_ends + 1),
                      .reached = g_new0 (double, n_ends + 1),
                      .open = g_new0 (size_t, n_ends + 1),
                      .n_open = n_ends };
  for (size_t end = 0; end < n_ends; end++)
    {
      search->goals[end] = get_bound (search, end);
      search->reached[end] = -(double) INFINITY;
      search->open[end] = end;
    }
}

static FtRange *
finish_search (Search *search, const FtCompression *compression, GError **error)
{
  if (!compression->is_consistent)
    {
      ft_flux_check_status (FT_LP_INFEASIBLE, error);
      return NULL;
    }
  if (!run_search (search, compression->n_reactions, error))
    return NULL;

  g_autofree FtRange *columns = g_new0 (FtRange, search->problem->n_columns + 1);
  FtRange *ranges = g_new0 (FtRange, compression->n_reactions + 1);

  for (size_t j = 0; j < search->problem->n_columns; j++)
    {
      const double lower = -tidy_end (search, 2 * j);

      columns[j] = (FtRange){ lower, fmax (lower, tidy_end (search, 2 * j + 1)) };
    }
  for (size_t i = 0; i < compression->n_reactions; i++)
    ranges[i] = ft_compression_expand_range (compression, columns, i);
  return ranges;
}

FtRange *
ft_fva_find_ranges (const FtFluxProblem *problem, const FtRun *run, GError **error)
{
  g_autoptr (FtCompression) compression = ft_compression_new (problem);
  g_auto (Search) search = { 0 };

  start_search (&search, compression->problem, run);
  return finish_search (&search, compression, error);
}

FtRange *
ft_fva_find_directions (const FtFluxProblem *problem, const FtRange *known, const FtRun *run, GError **error)
{
  g_autoptr (FtCompression) compression = ft_compression_new (problem);
  g_auto (Search) search = { 0 };

  start_search (&search, compression->problem, run);
  for (size_t end = 0; end < search.n_open; end++)
    search.goals[end] = MIN (search.goals[end], SURE_FLUX);
  for (size_t i = 0; known != NULL && i < problem->n_columns; i++)
    if (compression->columns[i] != FT_NONE)
      {
        const double first = known[i].lower / compression->factors[i];
        const double second = known[i].upper / compression->factors[i];
        double *reached = &search.reached[2 * compression->columns[i]];

        reached[0] = -MIN (first, second);
        reached[1] = MAX (first, second);
      }
  return finish_search (&search, compression, error);
}
