#include "cellflux/ft-flux-summary.h"

#include "base/ft-statistics.h"

#include <math.h>

/* One metabolite's imbalance in one group. */
typedef struct
{
  size_t group;
  size_t balance;
  FtSeedSpread spread;
  FtTest test;
  double fdr;
} Stress;

/* Writes row @row of @matrix times each of the @n columns of @values, which has a row for each reaction of @type.
 * @factors, laid out alike, may be NULL. */
static void
multiply (const FtSparse *matrix, size_t row, const FtFluxType *type, const float *values, const float *factors,
          size_t n, double *products)
{
  memset (products, 0, n * sizeof *products);
  for (size_t i = matrix->starts[row]; i < matrix->starts[row + 1]; i++)
    {
      const size_t own = ft_flux_type_find_reaction (type, matrix->columns[i]);

      for (size_t cell = 0; own != FT_NONE && cell < n; cell++)
        products[cell] += (double) matrix->values[i] * (double) values[own * n + cell] *
                          (factors != NULL ? (double) factors[own * n + cell] : 1.0);
    }
}

static void
append_floats (GArray *array, const double *values, size_t n)
{
  const guint start = array->len;

  g_array_set_size (array, start + (guint) n);
  for (size_t i = 0; i < n; i++)
    g_array_index (array, float, start + i) = (float) values[i];
}

static void
take_floats (FtTableSet *set, const char *name, GArray *array)
{
  size_t n = 0;
  float *values = g_array_steal (array, &n);

  ft_table_set_take_array (set, name, values, n);
}

static void
measure_group (const FtFluxEstimate *estimate, size_t index, GArray *stresses, GArray *imbalances)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const FtFluxGroup *group = &cohort->groups[index];
  const FtFluxType *type = &cohort->types[group->type];
  const size_t n_seeds = cohort->settings.n_seeds;
  g_autofree double *of_cells = g_new (double, group->n_cells);
  g_autofree double *of_seeds = g_new (double, n_seeds);
  g_autofree float *means = g_new0 (float, type->n_reactions *n_seeds + 1);

  for (size_t i = 0; i < type->n_reactions * n_seeds; i++)
    means[i] = (float) estimate->groups[index].means[i];
  for (size_t balance = 0; balance < cohort->network->n_balances; balance++)
    if (cohort->network->balances[balance].type == group->type)
      {
        multiply (&cohort->balances, balance, type, estimate->groups[index].fluxes, NULL, group->n_cells, of_cells);
        multiply (&cohort->balances, balance, type, means, NULL, n_seeds, of_seeds);
        append_floats (imbalances, of_cells, group->n_cells);
        g_array_append_vals (stresses,
                             &(Stress){ index, balance, ft_seed_spread_of (of_seeds, n_seeds),
                                        ft_paired_t_test ((FtSeries){ of_cells, group->n_cells }), 0.0 },
                             1);
      }
}

static void
adjust (Stress *stresses, size_t n)
{
  g_autofree double *p = g_new0 (double, n + 1);

  for (size_t i = 0; i < n; i++)
    p[i] = stresses[i].test.p;
  ft_adjust_p_values (p, n, FT_ADJUST_BENJAMINI_HOCHBERG);
  for (size_t i = 0; i < n; i++)
    stresses[i].fdr = p[i];
}

/* For the @n of one group. */
static void
append_stresses (FtTable *table, const FtFluxCohort *cohort, const Stress *stresses, size_t n)
{
  for (const Stress *stress = stresses; stress < stresses + n; stress++)
    {
      size_t rank = 1;

      for (size_t i = 0; i < n; i++)
        rank += fabs (stresses[i].spread.mean) > fabs (stress->spread.mean);
      ft_flux_start_row (table, cohort, stress->group);
      ft_table_append_text (table, cohort->network->balances[stress->balance].id);
      ft_table_append_text (table, cohort->network->balances[stress->balance].name);
      ft_table_append_spread (table, stress->spread);
      ft_table_append_number (table, stress->spread.mean * (double) cohort->groups[stress->group].n_cells);
      ft_table_append_number (table, (double) rank);
      ft_table_append_number (table, stress->test.statistic);
      ft_table_append_number (table, stress->test.p);
      ft_table_append_number (table, stress->fdr);
    }
}

static gboolean
may_take (const FtFluxCohort *cohort, const Stress *giver, const Stress *taker)
{
  const FtNetworkBalance *given = &cohort->network->balances[giver->balance];
  const FtNetworkBalance *taken = &cohort->network->balances[taker->balance];

  /* Each cell type has a balance of its own for the same substance. */
  return taker->spread.high < 0.0 && taker->fdr < FT_SIGNIFICANCE &&
         (given == taken || (given->type != taken->type && given->name == taken->name));
}

/* For the @n of one sample. */
static void
append_exchanges (FtTable *table, const FtFluxCohort *cohort, const Stress *stresses, size_t n)
{
  for (const Stress *giver = stresses; giver < stresses + n; giver++)
    if (giver->spread.low > 0.0 && giver->fdr < FT_SIGNIFICANCE)
      for (const Stress *taker = stresses; taker < stresses + n; taker++)
        if (may_take (cohort, giver, taker))
          {
            ft_flux_start_row (table, cohort, giver->group);
            ft_table_append_text (table, cohort->groups[taker->group].label);
            ft_table_append_text (table, cohort->network->balances[giver->balance].id);
            ft_table_append_text (table, cohort->network->balances[giver->balance].name);
            ft_table_append_number (table, giver->spread.mean);
            ft_table_append_number (table, -taker->spread.mean);
            ft_table_append_number (table, fmax (giver->fdr, taker->fdr));
          }
}

static void
add_label_residuals (FtTable *table, const FtFluxEstimate *estimate, size_t index, GArray *residuals)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const FtFluxGroup *group = &cohort->groups[index];
  const FtNetworkBalance *balances = cohort->network->balances;
  g_autofree double *values = g_new (double, group->n_cells);

  for (const FtNetworkBalance *balance = balances; balance < balances + cohort->network->n_balances; balance++)
    for (size_t i = 0; balance->type == group->type && i < balance->n_rows; i++)
      {
        double squares = 0.0;

        multiply (&cohort->samples[group->sample].labelling, balance->first_row + i, &cohort->types[group->type],
                  estimate->groups[index].fluxes, estimate->groups[index].guides, group->n_cells, values);
        append_floats (residuals, values, group->n_cells);
        for (size_t cell = 0; cell < group->n_cells; cell++)
          squares += values[cell] * values[cell];
        ft_flux_start_row (table, cohort, index);
        ft_table_append_text (table, balance->id);
        ft_table_append_number (table, (double) (balance->first_mass + i));
        ft_table_append_number (table, sqrt (squares / (double) group->n_cells));
      }
}

void
ft_flux_add_stress (FtTableSet *set, const FtFluxEstimate *estimate)
{
  const FtFluxCohort *cohort = estimate->cohort;
  FtTable *stress = ft_flux_add_table (set, "stress", "metabolite name", "mean low high total rank t p fdr");
  FtTable *exchange = ft_flux_add_table (set, "exchange", "taker metabolite name", "surplus deficit fdr");
  FtTable *label = ft_flux_add_table (set, "label-fit", "metabolite", "mass rms");
  g_autoptr (GArray) imbalances = g_array_new (FALSE, FALSE, sizeof (float));
  g_autoptr (GArray) residuals = g_array_new (FALSE, FALSE, sizeof (float));

  for (const FtCohortSample *sample = cohort->samples; sample < cohort->samples + cohort->n_samples; sample++)
    {
      g_autoptr (GArray) stresses = g_array_sized_new (FALSE, FALSE, sizeof (Stress), 1);

      for (size_t group = sample->first_group; group < sample->first_group + sample->n_groups; group++)
        {
          const guint first = stresses->len;

          measure_group (estimate, group, stresses, imbalances);
          adjust (&g_array_index (stresses, Stress, first), stresses->len - first);
          append_stresses (stress, cohort, &g_array_index (stresses, Stress, first), stresses->len - first);
          add_label_residuals (label, estimate, group, residuals);
        }
      append_exchanges (exchange, cohort, &g_array_index (stresses, Stress, 0), stresses->len);
    }
  take_floats (set, "imbalances", imbalances);
  take_floats (set, "isotopologues", residuals);
}
