#include "cobra/sampling/ft-flux-sample.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-quantile.h"
#include "base/ft-simd.h"
#include "cobra/ft-compression.h"
#include "cobra/ft-fva.h"
#include "cobra/ft-network.h"

/* A range below this part of a flux's size is the solver's rounding. */
#define RELATIVE_WIDTH 1e-9

/* Stricter than the usual threshold, as a tiny real flux may feed a large one. */
#define NO_WIDTH 1e-11

/* Of a scaled flux, or of the sizes of the terms of a balance. Points are kept as floats. */
#define CHECK_TOLERANCE 1e-5F

/* The compressed network, whose columns that vary are the rows of the sample. */
typedef struct
{
  FtCompression *compression;
  FtFluxScaling *columns;
  size_t n_varying;
} Space;

static void
clear_space (Space *self)
{
  g_clear_pointer (&self->compression, ft_compression_free);
  g_free (self->columns);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Space, clear_space)

void
ft_flux_sample_free (FtFluxSample *self)
{
  g_free (self->summaries);
  g_free (self->scalings);
  g_free (self->points);
  g_free (self);
}

static gboolean
check_limited (const FtModel *network, const FtRange *ranges, GError **error)
{
  for (size_t i = 0; i < network->n_reactions; i++)
    if (!isfinite (ranges[i].upper - ranges[i].lower))
      return ft_fail (error, FT_ERROR_INVALID_DATA,
                      _ ("The flux of %s has no limit, so it cannot be sampled evenly. Give it finite bounds."),
                      network->reactions[i].id);
  return TRUE;
}

static void
scale_columns (Space *self, const FtRange *ranges)
{
  const FtCompression *compression = self->compression;
  const size_t n_columns = compression->problem->n_columns;

  self->columns = g_new0 (FtFluxScaling, n_columns + 1);
  for (size_t column = 0; column < n_columns; column++)
    self->columns[column] = (FtFluxScaling){ FT_NONE, 0.0, 0.0 };
  for (size_t i = 0; i < compression->n_reactions; i++)
    {
      const size_t column = compression->columns[i];

      if (column == FT_NONE || self->columns[column].row != FT_NONE)
        continue;

      const double first = ranges[i].lower / compression->factors[i];
      const double width = ranges[i].upper / compression->factors[i] - first;

      self->columns[column] = fabs (width) > FT_FLUX_THRESHOLD + RELATIVE_WIDTH * fabs (first)
                                  ? (FtFluxScaling){ self->n_varying++, first, width }
                                  : (FtFluxScaling){ FT_NONE, first + width / 2, 0.0 };
    }
}

static gboolean
find_space (Space *self, const FtModel *network, const FtRun *run, GError **error)
{
  g_autoptr (FtFluxProblem) problem = ft_flux_problem_new (network);

  ft_progress_begin_stage (run->progress, _ ("Finding the range of each flux"), 0.1, problem->n_columns);

  g_autofree FtRange *ranges = ft_fva_find_ranges (problem, run, error);

  if (ranges == NULL)
    ft_network_explain (network, run->cancellable, error);
  if (ranges == NULL || !check_limited (network, ranges, error))
    return FALSE;

  /* Without the blocked reactions, more of the rest merge. */
  for (size_t i = 0; i < problem->n_columns; i++)
    if (ft_range_is_blocked (ranges[i]) && ranges[i].upper - ranges[i].lower < NO_WIDTH &&
        ft_range_contains (problem->bounds[i], 0.0))
      problem->bounds[i] = (FtRange){ 0.0, 0.0 };
  self->compression = ft_compression_new (problem);
  scale_columns (self, ranges);
  return self->n_varying <= FT_MAX_SAMPLED_FLUXES ||
         ft_fail (error, FT_ERROR_TOO_LARGE,
                  _ ("The model has %zu fluxes that vary apart, and at most %d can be sampled."), self->n_varying,
                  FT_MAX_SAMPLED_FLUXES);
}

static FtPolytope *
new_polytope (const Space *self, const FtRun *run, GError **error)
{
  const FtFluxProblem *problem = self->compression->problem;
  g_autofree double *balances = g_new0 (double, problem->n_rows * self->n_varying + 1);
  g_autofree double *totals = g_new0 (double, problem->n_rows + 1);

  for (size_t column = 0; column < problem->n_columns; column++)
    for (size_t i = problem->starts[column]; i < problem->starts[column + 1]; i++)
      {
        const FtSparseEntry entry = problem->entries[i];
        const FtFluxScaling scaling = self->columns[column];

        totals[entry.index] -= entry.value * scaling.offset;
        if (scaling.row != FT_NONE)
          balances[entry.index * self->n_varying + scaling.row] = entry.value * scaling.scale;
      }
  return ft_polytope_new (balances, totals, problem->n_rows, self->n_varying, run, error);
}

static gboolean
take_walk (const FtPolytope *polytope, FtSampler sampler, const FtWalkSettings *settings, FtWalk *walk,
           const FtRun *run, GError **error)
{
  const size_t most_values = FT_MAX_SAMPLED_VALUES / (sampler == FT_SAMPLER_ACHR ? FT_N_CHECKPOINTS + 1 : 1);

  if (settings->n_points > most_values / polytope->n)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("At most %zu points can be kept for a model of this size."),
                    most_values / polytope->n);
  if (sampler == FT_SAMPLER_CHRR && settings->n_chains > most_values / polytope->n / FT_MIN_PILOT_POINTS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("At most %zu chains can be run for a model of this size."),
                    most_values / polytope->n / FT_MIN_PILOT_POINTS);
  return (sampler == FT_SAMPLER_CHRR ? ft_walk_chrr : ft_walk_achr) (polytope, settings, walk, run, error);
}

#define CHECKED_AT_ONCE ((size_t) 256)

FT_VECTORISED static void
add_term (const float *values, size_t n, double weight, double *sums)
{
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    sums[i] += weight * (double) values[i];
}

/* Fluxes are scaled to run from 0 to 1. */
FT_VECTORISED static gboolean
are_in_bounds (const float *values, size_t n)
{
  float farthest = 0.0F;

#pragma omp simd reduction(max : farthest)
  for (size_t i = 0; i < n; i++)
    farthest = ft_maxf (farthest, isnan (values[i]) ? INFINITY : fabsf (values[i] - 0.5F));
  return farthest <= 0.5F + CHECK_TOLERANCE;
}

static gboolean
are_steady (const Space *self, const FtWalk *walk, size_t first, size_t n)
{
  const FtFluxProblem *problem = self->compression->problem;
  g_autofree double *sums = g_new0 (double, (problem->n_rows * n) + 1);
  g_autofree double *totals = g_new0 (double, problem->n_rows + 1);
  g_autofree double *sizes = g_new0 (double, problem->n_rows + 1);

  for (size_t column = 0; column < problem->n_columns; column++)
    {
      const FtFluxScaling scaling = self->columns[column];
      const float *values = scaling.row != FT_NONE ? &walk->points[scaling.row * walk->n_points + first] : NULL;

      if (values != NULL && !are_in_bounds (values, n))
        return FALSE;
      for (size_t i = problem->starts[column]; i < problem->starts[column + 1]; i++)
        {
          const FtSparseEntry entry = problem->entries[i];

          totals[entry.index] += entry.value * scaling.offset;
          sizes[entry.index] += fabs (entry.value) * (fabs (scaling.offset) + fabs (scaling.scale));
          if (values != NULL)
            add_term (values, n, entry.value * scaling.scale, &sums[entry.index * n]);
        }
    }
  for (size_t row = 0; row < problem->n_rows; row++)
    for (size_t i = 0; i < n; i++)
      if (fabs (sums[row * n + i] + totals[row]) > (double) CHECK_TOLERANCE * (sizes[row] + 1.0))
        return FALSE;
  return TRUE;
}

static gboolean
check_points (const Space *self, const FtWalk *walk, GError **error)
{
  for (size_t first = 0; first < walk->n_points; first += CHECKED_AT_ONCE)
    if (!are_steady (self, walk, first, MIN (CHECKED_AT_ONCE, walk->n_points - first)))
      return ft_fail (error, FT_ERROR_NUMERICAL,
                      _ ("Rounding errors took sampled points off balance. Narrow the model’s widest bounds."));
  return TRUE;
}

typedef struct
{
  const FtWalk *walk;
  FtFluxSummary *rows;
} Summing;

static gboolean
summarise_row (gpointer job, size_t row, size_t worker, GError **error)
{
  const Summing *summing = job;
  const size_t n = summing->walk->n_points;
  g_autofree float *sorted = FT_DUP (&summing->walk->points[row * n], n);
  g_autofree float *scratch = g_new (float, n);
  const double mean = ft_mean_of_floats (sorted, n);
  double squares = 0.0;

#pragma omp simd reduction(+ : squares)
  for (size_t i = 0; i < n; i++)
    squares += ((double) sorted[i] - mean) * ((double) sorted[i] - mean);
  ft_sort_floats (sorted, scratch, n);
  summing->rows[row] = (FtFluxSummary){ mean,
                                        sqrt (squares / (double) (n - 1)),
                                        ft_quantile_of_sorted (sorted, n, 0.05),
                                        ft_quantile_of_sorted (sorted, n, 0.25),
                                        ft_quantile_of_sorted (sorted, n, 0.5),
                                        ft_quantile_of_sorted (sorted, n, 0.75),
                                        ft_quantile_of_sorted (sorted, n, 0.95),
                                        summing->walk->mixing[row] };
  return TRUE;
}

static FtFluxSummary
unscale (const FtFluxSummary *row, FtFluxScaling scaling)
{
  const double offset = scaling.offset;
  const double scale = scaling.scale;

  return (FtFluxSummary){ offset + scale * row->mean,
                          fabs (scale) * row->sd,
                          offset + scale * (scale > 0.0 ? row->q05 : row->q95),
                          offset + scale * (scale > 0.0 ? row->q25 : row->q75),
                          offset + scale * row->median,
                          offset + scale * (scale > 0.0 ? row->q75 : row->q25),
                          offset + scale * (scale > 0.0 ? row->q95 : row->q05),
                          row->mixing };
}

static FtFluxScaling
scale_reaction (const Space *space, size_t reaction)
{
  const size_t column = space->compression->columns[reaction];
  const double factor = space->compression->factors[reaction];

  if (column == FT_NONE)
    return (FtFluxScaling){ FT_NONE, 0.0, 0.0 };

  const FtFluxScaling scaling = space->columns[column];

  /* Adding zero drops the sign of a negative one. */
  return (FtFluxScaling){ scaling.row, factor * scaling.offset + 0.0, factor * scaling.scale };
}

static void
fill_sample (FtFluxSample *self, const Space *space, const FtWalk *walk, const FtFluxSummary *rows)
{
  static const FtFluxSummary fixed = { .mixing = { (double) NAN, (double) NAN } };
  FtSampleReport *report = &self->report;
  size_t n_varying = 0;

  report->worst = fixed.mixing;
  for (size_t i = 0; i < space->compression->n_reactions; i++)
    {
      const size_t row = (self->scalings[i] = scale_reaction (space, i)).row;

      self->summaries[i] = unscale (row != FT_NONE ? &rows[row] : &fixed, self->scalings[i]);
      if (row == FT_NONE)
        continue;
      n_varying++;
      report->worst.ess = fmin (report->worst.ess, rows[row].mixing.ess);
      report->worst.rhat = fmax (report->worst.rhat, rows[row].mixing.rhat);
      for (size_t k = 0; k < FT_N_CHECKPOINTS; k++)
        report->settled[k] += (double) walk->divergences[row * FT_N_CHECKPOINTS + k] < FT_SETTLED_DIVERGENCE;
    }
  for (size_t k = 0; k < FT_N_CHECKPOINTS; k++)
    {
      report->steps[k] = walk->steps[k];
      report->settled[k] = n_varying > 0 ? report->settled[k] / (double) n_varying : 1.0;
    }
}

/* The balances leave one state, whatever room the solver's rounding seemed to give. */
static void
fix_at (Space *self, const double *centre)
{
  for (FtFluxScaling *column = self->columns; column < self->columns + self->compression->problem->n_columns; column++)
    if (column->row != FT_NONE)
      *column = (FtFluxScaling){ FT_NONE, column->offset + column->scale * centre[column->row], 0.0 };
  self->n_varying = 0;
}

FtFluxSample *
ft_flux_sample_new (const FtModel *network, FtSampler sampler, const FtWalkSettings *settings, const FtRun *run,
                    GError **error)
{
  g_auto (Space) space = { 0 };
  g_auto (FtWalk) walk = { .n_points = 1 };
  g_autoptr (FtPolytope) polytope = find_space (&space, network, run, error) ? new_polytope (&space, run, error) : NULL;

  if (polytope == NULL)
    return NULL;
  if (polytope->dimension == 0)
    fix_at (&space, polytope->centre);
  else if (!take_walk (polytope, sampler, settings, &walk, run, error))
    return NULL;

  g_autofree FtFluxSummary *rows = g_new (FtFluxSummary, space.n_varying + 1);

  if (!check_points (&space, &walk, error) ||
      !ft_run_chunks (run, space.n_varying, summarise_row, &(Summing){ &walk, rows }, error))
    return NULL;

  FtFluxSample *self = g_new (FtFluxSample, 1);

  *self = (FtFluxSample){
    .report = { .dimension = polytope->dimension, .n_points = walk.n_points, .n_steps = walk.n_steps },
    .summaries = g_new (FtFluxSummary, network->n_reactions),
    .scalings = g_new (FtFluxScaling, network->n_reactions),
    .n_rows = space.n_varying,
    .points = g_steal_pointer (&walk.points),
  };
  fill_sample (self, &space, &walk, rows);
  return self;
}
