#include "cellflux/ft-flux-ranges.h"

#include "base/ft-lp.h"
#include "cellflux/ft-label-pools.h"

#include <math.h>

/* Every fraction may be off by this many SDs, all at once and in the worst direction. */
#define ALLOWED_SDS 1.5

#define ROUNDING 1e-9
#define NOT_NEGATIVE ((FtRange){ 0.0, (double) INFINITY })

struct _FtFluxRanges
{
  const FtFluxCohort *cohort;
  GArray *pools;           /* Only those that some fluxes can explain: another would shut down all that feeds it. */
  gboolean *is_unbalanced; /* For each reaction. */
};

/* The rows are the balances of the metabolites, one that makes a sum of fluxes 1, and an upper and a lower limit for
 * each mass of each pool. Each reaction has two columns: its flux with its label, and its flux that has none yet. */
typedef struct
{
  const FtFluxCohort *cohort;
  const FtLabelPool *pools;
  size_t n_pools;
  const double *summed; /* For each reaction, its factor in that sum. */
  gboolean may_lag;
} Program;

static void
add_entry (GArray *entries, size_t row, double value)
{
  if (value != 0.0)
    g_array_append_vals (entries, &(FtSparseEntry){ row, value }, 1);
}

static void
add_flux (FtLp *lp, const Program *program, size_t reaction, gboolean lags)
{
  const FtNetworkReaction *step = &program->cohort->network->reactions[reaction];
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (FtSparseEntry));
  size_t row = program->cohort->network->n_balances;

  for (size_t i = 0; i < step->n_terms; i++)
    add_entry (entries, step->terms[i].balance, step->terms[i].coefficient);
  add_entry (entries, row++, program->summed[reaction]);
  for (size_t i = 0; i < program->n_pools; i++)
    {
      const FtLabelPool *pool = &program->pools[i];

      for (const FtPoolFlow *flow = pool->flows; flow < pool->flows + pool->n_flows; flow++)
        for (size_t mass = 0; flow->reaction == reaction && mass < pool->n_masses; mass++)
          {
            const double label = lags && flow->amount > 0.0 ? 0.0 : flow->label[mass];

            add_entry (entries, row + 2 * mass, ALLOWED_SDS * flow->sds[mass] + label);
            add_entry (entries, row + 2 * mass + 1, ALLOWED_SDS * flow->sds[mass] - label);
          }
      row += 2 * pool->n_masses;
    }
  ft_lp_add_column (lp, (const FtSparseEntry *) (void *) entries->data, entries->len,
                    lags && !program->may_lag ? (FtRange){ 0.0, 0.0 } : NOT_NEGATIVE);
}

static FtLp *
new_lp (const Program *program)
{
  const FtCellNetwork *network = program->cohort->network;
  size_t n_rows = network->n_balances + 1;

  for (size_t i = 0; i < program->n_pools; i++)
    n_rows += 2 * program->pools[i].n_masses;

  FtLp *lp = ft_lp_new (n_rows);

  for (size_t i = 0; i < 2 * network->n_reactions; i++)
    add_flux (lp, program, i / 2, i % 2 == 1);
  for (size_t row = network->n_balances; row < n_rows; row++)
    ft_lp_add_column (lp, &(FtSparseEntry){ row, -1.0 }, 1,
                      row == network->n_balances ? (FtRange){ 1.0, 1.0 } : NOT_NEGATIVE);
  return lp;
}

static gboolean
can_balance (const FtFluxCohort *cohort, const FtLabelPool *pool)
{
  g_autofree double *supplies = g_new0 (double, cohort->network->n_reactions);

  for (size_t i = 0; i < pool->n_flows; i++)
    supplies[pool->flows[i].reaction] = fmax (pool->flows[i].amount, 0.0);

  g_autoptr (FtLp) lp = new_lp (&(Program){ cohort, pool, 1, supplies, FALSE });

  return ft_lp_minimise (lp, NULL, 0) == FT_LP_OPTIMAL;
}

FtFluxRanges *
ft_flux_ranges_new (const FtFluxCohort *cohort, const FtCohortSample *sample)
{
  FtFluxRanges *self = g_new (FtFluxRanges, 1);

  *self =
      (FtFluxRanges){ cohort, ft_label_pools_new (cohort, sample), g_new0 (gboolean, cohort->network->n_reactions) };
  for (guint i = self->pools->len; i-- > 0;)
    {
      const FtLabelPool *pool = &g_array_index (self->pools, FtLabelPool, i);

      if (can_balance (cohort, pool))
        continue;
      for (size_t flow = 0; flow < pool->n_flows; flow++)
        self->is_unbalanced[pool->flows[flow].reaction] |= pool->flows[flow].amount > 0.0;
      g_array_remove_index (self->pools, i);
    }
  return self;
}

void
ft_flux_ranges_free (FtFluxRanges *self)
{
  g_array_unref (self->pools);
  g_free (self->is_unbalanced);
  g_free (self);
}

/* The least part if @sign is 1, and the most if it is -1. Where the program has no answer, nothing is ruled out. */
static double
find_end (FtLp *lp, size_t reaction, double sign)
{
  const FtSparseEntry costs[] = { { 2 * reaction, sign }, { 2 * reaction + 1, sign } };

  if (ft_lp_minimise (lp, costs, G_N_ELEMENTS (costs)) != FT_LP_OPTIMAL)
    return sign > 0.0 ? 0.0 : 1.0;

  const double part = ft_lp_get_value (lp, 2 * reaction) + ft_lp_get_value (lp, 2 * reaction + 1);

  return part > ROUNDING ? fmin (part, 1.0) : 0.0;
}

void
ft_flux_ranges_find (const FtFluxRanges *self, const size_t *reactions, size_t n_reactions, FtRange *parts)
{
  g_autofree double *summed = g_new0 (double, self->cohort->network->n_reactions);

  for (size_t i = 0; i < n_reactions; i++)
    summed[reactions[i]] = 1.0;

  g_autoptr (FtLp) lp = new_lp (
      &(Program){ self->cohort, (const FtLabelPool *) (void *) self->pools->data, self->pools->len, summed, TRUE });

  for (size_t i = 0; i < n_reactions; i++)
    {
      parts[i].lower = find_end (lp, reactions[i], 1.0);
      parts[i].upper = find_end (lp, reactions[i], -1.0);
    }
}

gboolean
ft_flux_ranges_is_unbalanced (const FtFluxRanges *self, size_t reaction)
{
  return self->is_unbalanced[reaction];
}
