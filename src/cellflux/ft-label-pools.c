#include "cellflux/ft-label-pools.h"

gboolean
ft_balances_are_one_pool (const FtCellNetwork *network, const FtNetworkBalance *a, const FtNetworkBalance *b)
{
  return a->metabolite == b->metabolite && network->types[a->type].tissue == network->types[b->type].tissue &&
         a->first_mass == b->first_mass && a->n_rows == b->n_rows;
}

gboolean
ft_balance_leads_pool (const FtCellNetwork *network, const FtNetworkBalance *balance)
{
  for (const FtNetworkBalance *other = network->balances; other < balance; other++)
    if (ft_balances_are_one_pool (network, balance, other))
      return FALSE;
  return TRUE;
}

static void
add_flows (FtLabelPool *pool, const FtFluxCohort *cohort, const FtCohortSample *sample, size_t index)
{
  const FtNetworkBalance *balance = &cohort->network->balances[index];
  const FtSparse *amounts = &cohort->balances;
  const size_t first_row = balance->first_row + balance->n_rows - pool->n_masses;

  for (size_t i = amounts->starts[index]; i < amounts->starts[index + 1]; i++)
    {
      FtPoolFlow flow = { .reaction = amounts->columns[i], .amount = (double) amounts->values[i] };

      for (size_t mass = 0; mass < pool->n_masses; mass++)
        {
          flow.label[mass] = (double) ft_flux_get_entry (&sample->labelling, first_row + mass, flow.reaction);
          flow.sds[mass] = (double) ft_flux_get_entry (&sample->label_sds, first_row + mass, flow.reaction);
        }
      FT_APPEND (pool->flows, pool->n_flows, flow);
    }
}

static void
clear_pool (gpointer pool)
{
  g_free (((FtLabelPool *) pool)->flows);
}

GArray *
ft_label_pools_new (const FtFluxCohort *cohort, const FtCohortSample *sample)
{
  const FtCellNetwork *network = cohort->network;
  GArray *pools = g_array_new (FALSE, FALSE, sizeof (FtLabelPool));

  g_array_set_clear_func (pools, clear_pool);
  for (const FtNetworkBalance *first = network->balances; first < network->balances + network->n_balances; first++)
    if (first->n_rows > 0 && ft_balance_leads_pool (network, first))
      {
        FtLabelPool pool = { .n_masses = first->n_rows - (first->first_mass == 0 ? 1 : 0) };

        for (size_t i = 0; i < network->n_balances; i++)
          if (ft_balances_are_one_pool (network, first, &network->balances[i]) &&
              ft_flux_cohort_count_cells (cohort, sample, network->balances[i].type) > 0)
            add_flows (&pool, cohort, sample, i);
        if (pool.n_flows > 0)
          g_array_append_val (pools, pool);
      }
  return pools;
}
