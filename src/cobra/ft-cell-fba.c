#include "cobra/ft-cell-fba.h"

#include "base/ft-gather.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"
#include "cobra/ft-flux-solver.h"
#include "cobra/ft-fva.h"
#include "embed/ft-neighbours.h"

#define CELLS_PER_CHUNK 128

/* The published method rounds the ranges to four decimals. Smaller ends are spared, since that could halve them. */
#define RANGE_ROUNDING 1e4
#define SMALLEST_ROUNDED 0.005

/* Keeps the logarithm of a share finite. */
#define SHARE_FLOOR 1e-3F

typedef struct
{
  const FtFluxProblem *problem;
  const FtCompression *compression;
  const FtActivity *activity;
  const FtRun *run;
  const FtRange *ranges;
  const double *peaks;   /* The highest score of each scored reaction. */
  const double *weights; /* NULL for optima alone. */
  const size_t *order;
  double epsilon;
} Job;

/* What a chunk leaves for each of its cells. */
typedef struct
{
  double objective;
  float values[]; /* Of the compressed columns, if fluxes are wanted. */
} Record;

static size_t
get_record_bytes (const Job *job)
{
  const size_t n_values = job->weights != NULL ? job->compression->problem->n_columns : 0;

  return sizeof (Record) * (1 + ft_count_chunks (n_values * sizeof (float), sizeof (Record)));
}

static Record *
get_record (const Job *job, gpointer records, size_t index)
{
  return (Record *) records + index * (get_record_bytes (job) / sizeof (Record));
}

static const float *
get_scores (const FtActivity *activity, size_t cell)
{
  return activity->scores + cell * activity->n_reactions;
}

static double
get_share (const Job *job, size_t cell, size_t scored)
{
  return job->peaks[scored] > 0.0 ? (double) get_scores (job->activity, cell)[scored] / job->peaks[scored] : 0.0;
}

static double *
dup_peaks (const FtActivity *activity)
{
  double *peaks = g_new0 (double, activity->n_reactions + 1);

  for (size_t cell = 0; cell < activity->n_cells; cell++)
    for (size_t i = 0; i < activity->n_reactions; i++)
      peaks[i] = MAX (peaks[i], (double) get_scores (activity, cell)[i]);
  return peaks;
}

/* How far a flux may go towards the positive @end of its range. */
static double
scale_end (double end, double share, double epsilon)
{
  const double reach = end >= SMALLEST_ROUNDED ? nearbyint (end * RANGE_ROUNDING) / RANGE_ROUNDING : end;
  const double least = MIN (epsilon, reach);

  return share > 0.0 ? least + (reach - least) * share : least;
}

/* Returns FALSE if they contradict a flux that the model forces. */
static gboolean
find_bounds (const Job *job, size_t cell, FtRange *bounds)
{
  gboolean is_consistent = TRUE;

  for (size_t i = 0; i < job->activity->n_reactions; i++)
    {
      const size_t reaction = job->activity->reactions[i];
      const FtRange range = job->ranges[reaction];
      const double share = get_share (job, cell, i);
      FtRange own = job->problem->bounds[reaction];

      /* Rounding must not take the one flux that a fixed reaction can have, even in the cell that scores highest. */
      if (range.upper > 0.0)
        own.upper =
            fmin (own.upper, fmax (scale_end (range.upper, share, job->epsilon), share < 1.0 ? 0.0 : range.lower));
      if (range.lower < 0.0)
        own.lower =
            fmax (own.lower, fmin (-scale_end (-range.lower, share, job->epsilon), share < 1.0 ? 0.0 : range.upper));
      bounds[reaction] = own;
      is_consistent = is_consistent && own.lower <= own.upper;
    }
  return is_consistent;
}

FT_VECTORISED static float
measure_distance (const float *a, const float *b, size_t n)
{
  return ft_squared_distance (a, b, n);
}

/* A cell that follows one like it needs a third of the steps. Fills @chain with places among the @n_cells. */
static void
chain_cells (const Job *job, const size_t *cells, size_t n_cells, size_t *chain)
{
  const size_t n = job->activity->n_reactions;
  g_autofree float *logs = g_new0 (float, n_cells *n + 1);

  for (size_t place = 0; place < n_cells; place++)
    {
      chain[place] = place;
      for (size_t i = 0; i < n; i++)
        logs[place * n + i] = logf ((float) get_share (job, cells[place], i) + SHARE_FLOOR);
    }
  for (size_t link = 1; link < n_cells; link++)
    {
      float least = INFINITY;

      for (size_t other = link; other < n_cells; other++)
        {
          const size_t place = chain[other];
          const float distance = measure_distance (logs + chain[link - 1] * n, logs + place * n, n);

          if (distance < least)
            {
              least = distance;
              chain[other] = chain[link];
              chain[link] = place;
            }
        }
    }
}

static gboolean
solve_chunk (gpointer data, size_t chunk, size_t worker, gpointer slice, GError **error)
{
  const Job *job = data;
  const FtFluxProblem *small = job->compression->problem;
  const size_t *cells = job->order + chunk * CELLS_PER_CHUNK;
  const size_t n_cells = MIN (CELLS_PER_CHUNK, job->activity->n_cells - chunk * CELLS_PER_CHUNK);
  g_autoptr (FtFluxSolver) solver = ft_flux_solver_new (small, job->weights);
  g_autofree FtRange *bounds = FT_DUP (job->problem->bounds, job->problem->n_columns);
  g_autofree FtRange *column_bounds = g_new0 (FtRange, small->n_columns + 1);
  size_t chain[CELLS_PER_CHUNK];

  chain_cells (job, cells, n_cells, chain);
  for (size_t link = 0; link < n_cells; link++)
    {
      Record *record = get_record (job, slice, chain[link]);
      FtLpStatus status = FT_LP_INFEASIBLE;

      if (find_bounds (job, cells[chain[link]], bounds) &&
          ft_compression_map_bounds (job->compression, bounds, column_bounds))
        {
          for (size_t j = 0; j < small->n_columns; j++)
            ft_flux_solver_set_bounds (solver, j, column_bounds[j]);
          status = ft_flux_solver_solve (solver);
        }
      if (g_cancellable_set_error_if_cancelled (job->run->cancellable, error) ||
          (status != FT_LP_INFEASIBLE && !ft_flux_check_status (status, error)))
        return FALSE;
      record->objective = status == FT_LP_OPTIMAL ? ft_flux_solver_get_objective (solver) : (double) NAN;
      for (size_t j = 0; job->weights != NULL && j < small->n_columns; j++)
        record->values[j] = (float) ft_flux_solver_get_fluxes (solver)[j];
      ft_progress_advance (job->run->progress, 1);
    }
  return TRUE;
}

typedef struct
{
  const FtActivity *activity;
  const double *totals;
} Sorting;

static int
compare_cells (gconstpointer a, gconstpointer b, gpointer data)
{
  const Sorting *sorting = data;
  const size_t first = *(const size_t *) a;
  const size_t second = *(const size_t *) b;
  const float *first_scores = get_scores (sorting->activity, first);
  const float *second_scores = get_scores (sorting->activity, second);

  if (sorting->totals[first] != sorting->totals[second])
    return sorting->totals[first] < sorting->totals[second] ? -1 : 1;
  for (size_t i = 0; i < sorting->activity->n_reactions; i++)
    if (first_scores[i] != second_scores[i])
      return first_scores[i] < second_scores[i] ? -1 : 1;
  return 0;
}

static size_t *
dup_order (const Job *job)
{
  const FtActivity *activity = job->activity;
  g_autofree double *totals = g_new0 (double, activity->n_cells);
  size_t *order = g_new0 (size_t, activity->n_cells);

  for (size_t cell = 0; cell < activity->n_cells; cell++)
    {
      order[cell] = cell;
      for (size_t i = 0; i < activity->n_reactions; i++)
        totals[cell] += get_share (job, cell, i);
    }
  g_qsort_with_data (order, (int) activity->n_cells, sizeof *order, compare_cells, &(Sorting){ activity, totals });
  return order;
}

static void
unpack_records (FtCellOptima *self, const Job *job, gpointer records)
{
  const FtCompression *compression = job->compression;
  const size_t n_cells = job->activity->n_cells;
  const size_t n_scores = job->activity->n_reactions;
  const Record *record = NULL;

  self->objectives = g_new0 (double, n_cells);
  self->fluxes = job->weights != NULL ? g_new0 (float, n_cells * compression->n_reactions) : NULL;
  for (size_t place = 0; place < n_cells; place++)
    {
      const size_t cell = job->order[place];

      /* Cells with the same scores have no order among themselves, so they all get the first one's rounding. */
      if (place == 0 || memcmp (get_scores (job->activity, cell), get_scores (job->activity, job->order[place - 1]),
                                n_scores * sizeof (float)) != 0)
        record = get_record (job, records, place);
      self->objectives[cell] = record->objective;
      for (size_t i = 0; self->fluxes != NULL && i < compression->n_reactions; i++)
        {
          const size_t column = compression->columns[i];
          const double flux = column != FT_NONE ? compression->factors[i] * (double) record->values[column] + 0.0 : 0.0;

          self->fluxes[cell * compression->n_reactions + i] = isnan (record->objective) ? NAN : (float) flux;
        }
    }
}

FtCellOptima *
ft_cell_optima_new (const FtFluxProblem *problem, const FtActivity *activity, double epsilon, gboolean wants_fluxes,
                    const FtRun *run, GError **error)
{
  ft_progress_begin_stage (run->progress, _ ("Finding flux ranges"), 0.1, problem->n_columns);

  g_autofree FtRange *ranges = ft_fva_find_ranges (problem, run, error);

  if (ranges == NULL)
    return NULL;

  g_autoptr (FtCellOptima) self = g_new0 (FtCellOptima, 1);
  g_autoptr (FtCompression) compression = ft_compression_new (problem);
  g_autofree double *weights = wants_fluxes ? ft_compression_dup_weights (compression) : NULL;
  g_autofree double *peaks = dup_peaks (activity);
  Job job = { problem, compression, activity, run, ranges, peaks, weights, NULL, epsilon };
  const size_t n_chunks = ft_count_chunks (activity->n_cells, CELLS_PER_CHUNK);
  const size_t slice_bytes = CELLS_PER_CHUNK * get_record_bytes (&job);
  g_autofree Record *records = g_malloc_n (n_chunks, slice_bytes);

  job.order = self->order = dup_order (&job);
  ft_progress_begin_stage (run->progress, _ ("Balancing each cell"), 1.0, activity->n_cells);
  if (!ft_gather_adopt (self->order, activity->n_cells * sizeof *self->order, error) ||
      !ft_run_gather (run, n_chunks, slice_bytes, solve_chunk, &job, records, error))
    return NULL;
  unpack_records (self, &job, records);
  return g_steal_pointer (&self);
}

void
ft_cell_optima_free (FtCellOptima *self)
{
  g_free (self->objectives);
  g_free (self->fluxes);
  g_free (self->order);
  g_free (self);
}
