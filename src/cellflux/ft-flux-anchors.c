#include "cellflux/ft-flux-anchors.h"

#include "base/ft-least-squares.h"
#include "cellflux/ft-label-pools.h"

#include <float.h>
#include <math.h>

/* The SD of the natural log of a flux about what its transcripts suggest: enzymes differ severalfold in their flux per
 * transcript. */
#define EXPRESSION_SD 1.0

/* The part of a pool's label that has yet to arrive is taken to be exponential, with this mean. Without it, a pool
 * that is still filling would be put down to its least labelled source. */
#define USUAL_LAG 0.5
#define FIRST_LAG 0.1
#define LEAST_LAG 0.02 /* Keeps the slope of its residual finite. */

/* What a tissue's one MID leaves out, as a part of each fraction. */
#define MODEL_SD 0.03

/* As parts of a type's activity. Exchange is loose, because it equates means per cell and not totals. */
#define ACTIVITY_SD 0.002
#define EXCHANGE_SD 0.1
#define LEAST_FLUX 1e-4

#define DIFFERENCE 1e-6
#define TOLERANCE 1e-7

/* The unknowns are the fluxes, and then each pool's lag. */
typedef struct
{
  const FtCellNetwork *network;
  const GArray *pools;
  const double *activities;
  const double *expected;       /* For each reaction, from expression alone. */
  const gboolean *has_partners; /* For each exchange. */
  double *widenings;            /* For each pool, a factor on its SDs. */
  size_t n;
  size_t n_residuals;
} Fit;

/* Each is the MID of the mixed sources less the pool's, in SDs. So no misfit can be hidden by shrinking a pool's
 * turnover. */
static void
judge_pool (const FtLabelPool *pool, const double *fluxes, double lag, double *residuals)
{
  for (size_t mass = 0; mass < pool->n_masses; mass++)
    {
      double made = 0.0;
      double used = 0.0;
      double made_variance = DBL_EPSILON;
      double used_sd = 0.0;

      for (const FtPoolFlow *flow = pool->flows; flow < pool->flows + pool->n_flows; flow++)
        {
          const double label = fluxes[flow->reaction] * flow->label[mass];
          const double sd = fluxes[flow->reaction] * flow->sds[mass];

          if (flow->amount > 0.0)
            {
              made += (1.0 - lag) * label;
              made_variance += (1.0 - lag) * (1.0 - lag) * sd * sd;
            }
          else
            {
              used -= label;
              used_sd += sd;
            }
        }
      residuals[mass] = (made - used) / sqrt (made_variance + used_sd * used_sd + MODEL_SD * MODEL_SD * used * used);
    }
}

static void
judge (const Fit *self, const double *x, double *residuals)
{
  const FtCellNetwork *network = self->network;
  double *sums = residuals + network->n_reactions;
  double *exchanges = sums + network->n_types;
  double *next = exchanges + network->n_exchanges;

  memset (residuals, 0, self->n_residuals * sizeof *residuals);
  for (size_t i = 0; i < network->n_reactions; i++)
    {
      const FtNetworkReaction *step = &network->reactions[i];

      residuals[i] = log ((x[i] + LEAST_FLUX) / (self->expected[i] + LEAST_FLUX)) / EXPRESSION_SD;
      sums[step->type] += (x[i] - self->expected[i]) / (ACTIVITY_SD * (self->activities[step->type] + LEAST_FLUX));
      if (step->exchange != FT_NONE && self->has_partners[step->exchange])
        exchanges[step->exchange] += step->exchange_sign * x[i] / EXCHANGE_SD;
    }
  for (guint i = 0; i < self->pools->len; i++)
    {
      const FtLabelPool *pool = &g_array_index (self->pools, FtLabelPool, i);
      const double lag = x[network->n_reactions + i];

      *next++ = sqrt (2.0 * (lag + LEAST_LAG) / USUAL_LAG);
      judge_pool (pool, x, lag, next);
      for (size_t mass = 0; mass < pool->n_masses; mass++)
        *next++ /= self->widenings[i];
    }
}

static gboolean
evaluate (gpointer data, const double *x, double *residuals, double *jacobian)
{
  const Fit *self = data;
  g_autofree double *moved = FT_DUP (x, self->n);

  judge (self, x, residuals);
  for (size_t i = 0; jacobian != NULL && i < self->n; i++)
    {
      const double step = DIFFERENCE * (x[i] + LEAST_FLUX);
      double *slopes = jacobian + i * self->n_residuals;

      moved[i] = x[i] + step;
      judge (self, moved, slopes);
      moved[i] = x[i];
      for (size_t row = 0; row < self->n_residuals; row++)
        slopes[row] = (slopes[row] - residuals[row]) / step;
    }
  return TRUE;
}

/* A MID that no fluxes explain is worth less than its SDs say. Left as they are, they would drive fluxes to extremes
 * for a slight gain. Returns whether there was such a MID. */
static gboolean
widen_misfits (const Fit *self, const double *x)
{
  gboolean has_any = FALSE;

  for (guint i = 0; i < self->pools->len; i++)
    {
      const FtLabelPool *pool = &g_array_index (self->pools, FtLabelPool, i);
      double residuals[FT_MAX_ATOMS] = { 0 };
      double mean_square = 0.0;

      judge_pool (pool, x, x[self->network->n_reactions + i], residuals);
      for (size_t mass = 0; mass < pool->n_masses; mass++)
        mean_square += residuals[mass] * residuals[mass] / (double) pool->n_masses;
      self->widenings[i] = sqrt (fmax (mean_square, 1.0));
      has_any |= mean_square > 1.0;
    }
  return has_any;
}

/* If no use of a metabolite shows in the data, balance would stop all its sources, whatever the MIDs say. So those
 * uses are given the sources' expression. */
static double *
dup_with_outlets (const FtSparse *balances, const double *expression)
{
  double *levels = FT_DUP (expression, balances->n_columns);

  for (size_t row = 0; row < balances->n_rows; row++)
    {
      double of_sources = 0.0;
      double of_uses = 0.0;

      for (size_t i = balances->starts[row]; i < balances->starts[row + 1]; i++)
        *(balances->values[i] > 0.0F ? &of_sources : &of_uses) += expression[balances->columns[i]];
      for (size_t i = balances->starts[row]; of_uses == 0.0 && i < balances->starts[row + 1]; i++)
        if (balances->values[i] < 0.0F)
          levels[balances->columns[i]] = of_sources;
    }
  return levels;
}

/* Each type's activity, divided by the square root of expression: of the differences between reactions in their
 * transcripts, about half on a log scale are taken to be differences in flux. */
static double *
dup_expected (const FtCellNetwork *network, const double *expression, const double *activities, size_t n)
{
  double *expected = g_new0 (double, n);
  g_autofree double *sums = g_new0 (double, network->n_types);

  for (size_t i = 0; i < network->n_reactions; i++)
    sums[network->reactions[i].type] += sqrt (expression[i]);
  for (size_t i = 0; i < network->n_reactions; i++)
    if (expression[i] > 0.0)
      expected[i] = activities[network->reactions[i].type] * sqrt (expression[i]) / sums[network->reactions[i].type];
  return expected;
}

static double *
dup_constraints (const FtSparse *balances, size_t n)
{
  double *rows = g_new0 (double, balances->n_rows *n + 1);

  for (size_t row = 0; row < balances->n_rows; row++)
    for (size_t i = balances->starts[row]; i < balances->starts[row + 1]; i++)
      rows[row * n + balances->columns[i]] = (double) balances->values[i];
  return rows;
}

double *
ft_flux_anchors_fit (const FtFluxCohort *cohort, const FtCohortSample *sample, const double *expression,
                     const double *activities, GCancellable *cancellable)
{
  const FtCellNetwork *network = cohort->network;
  g_autoptr (GArray) pools = ft_label_pools_new (cohort, sample);
  const size_t n = network->n_reactions + pools->len;
  g_autofree double *levels = dup_with_outlets (&cohort->balances, expression);
  g_autofree double *expected = dup_expected (network, levels, activities, n);
  g_autofree double *constraints = dup_constraints (&cohort->balances, n);
  g_autofree gboolean *has_partners = g_new (gboolean, network->n_exchanges + 1);
  g_autofree FtRange *bounds = g_new (FtRange, n);
  g_autofree double *scales = g_new (double, n);
  g_autofree double *widenings = g_new0 (double, pools->len + 1);
  Fit fit = { network,      pools,     activities, expected,
              has_partners, widenings, n,          n + network->n_types + network->n_exchanges };
  double *x = g_new0 (double, n);

  for (size_t i = 0; i < network->n_exchanges; i++)
    has_partners[i] = ft_flux_cohort_has_partners (cohort, sample, i);
  for (size_t i = 0; i < network->n_reactions; i++)
    {
      bounds[i] = (FtRange){ 0.0, expected[i] > 0.0 ? activities[network->reactions[i].type] : 0.0 };
      scales[i] = expected[i] + LEAST_FLUX;
    }
  for (size_t i = network->n_reactions; i < n; i++)
    {
      bounds[i] = (FtRange){ 0.0, 1.0 };
      scales[i] = expected[i] = FIRST_LAG;
      widenings[i - network->n_reactions] = 1.0;
      fit.n_residuals += g_array_index (pools, FtLabelPool, i - network->n_reactions).n_masses;
    }

  const FtLeastSquares problem = { .n = n,
                                   .bounds = bounds,
                                   .scales = scales,
                                   .n_constraints = cohort->balances.n_rows,
                                   .constraints = constraints,
                                   .n_residuals = fit.n_residuals,
                                   .evaluate = evaluate,
                                   .data = &fit,
                                   .cancellable = cancellable };

  /* No flux at all is balanced, and so is a start. */
  ft_least_squares_approach (&problem, expected, x);
  ft_least_squares_minimise (&problem, NULL, TOLERANCE, x);
  if (widen_misfits (&fit, x))
    ft_least_squares_minimise (&problem, NULL, TOLERANCE, x);

  /* The cells cannot give those outlets any flux. */
  for (size_t i = 0; i < network->n_reactions; i++)
    x[i] = expression[i] > 0.0 ? x[i] : 0.0;
  return x;
}
