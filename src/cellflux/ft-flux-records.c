#include "cellflux/ft-flux-summary.h"

#include <math.h>

static const char *
get_type_name (const FtCellNetwork *network, size_t type)
{
  return network->has_types ? network->types[type].type.name : "";
}

static void
add_groups (FtTableSet *set, const FtFluxCohort *cohort)
{
  FtTable *table = ft_flux_add_table (set, "groups", "borrowed", "cells");
  size_t n = 0;

  for (size_t i = 0; i < cohort->n_groups; i++)
    {
      ft_flux_start_row (table, cohort, i);
      ft_table_append_text (table, cohort->groups[i].is_borrowed ? "yes" : "no");
      ft_table_append_number (table, (double) cohort->groups[i].n_cells);
      n += cohort->groups[i].n_cells;
    }

  float *cells = g_new (float, n);

  ft_table_set_take_array (set, "cells", cells, n);
  for (size_t i = 0; i < cohort->n_groups; i++)
    for (size_t cell = 0; cell < cohort->groups[i].n_cells; cell++)
      *cells++ = (float) cohort->groups[i].cells[cell];
}

static void
add_reactions (FtTableSet *set, const FtFluxCohort *cohort)
{
  const FtCellNetwork *network = cohort->network;
  FtTable *table = ft_table_set_add_table (set, "reactions", "reaction name type subsystem", "genes found");
  FtTable *members = ft_table_set_add_table (set, "members", "reaction member", "weight");
  FtTable *terms = ft_table_set_add_table (set, "stoichiometry", "reaction metabolite", "coefficient");

  for (size_t i = 0; i < network->n_reactions; i++)
    {
      const FtNetworkReaction *step = &network->reactions[i];

      ft_table_append_text (table, step->id);
      ft_table_append_text (table, step->name);
      ft_table_append_text (table, get_type_name (network, step->type));
      ft_table_append_text (table, step->subsystem);
      ft_table_append_number (table, (double) step->n_genes);
      ft_table_append_number (table, (double) ft_flux_cohort_count_found (cohort, i));
      for (size_t member = 0; member < step->n_members; member++)
        {
          ft_table_append_text (members, step->id);
          ft_table_append_text (members, cohort->model->reactions[step->members[member].reaction].id);
          ft_table_append_number (members, step->members[member].weight);
        }
      for (size_t term = 0; term < step->n_terms; term++)
        {
          ft_table_append_text (terms, step->id);
          ft_table_append_text (terms, network->balances[step->terms[term].balance].id);
          ft_table_append_number (terms, step->terms[term].coefficient);
        }
    }
}

static void
add_genes (FtTableSet *set, const FtFluxCohort *cohort)
{
  const FtCellNetwork *network = cohort->network;
  FtTable *table = ft_table_set_add_table (set, "genes", "type gene found as", "");

  for (size_t type = 0; type < network->n_types; type++)
    for (size_t i = 0; i < network->n_genes; i++)
      {
        const size_t gene = cohort->types[type].genes[i];

        ft_table_append_text (table, get_type_name (network, type));
        ft_table_append_text (table, network->genes[i].gene.name);
        ft_table_append_text (table, cohort->types[type].is_found[i] ? "yes" : "no");
        ft_table_append_text (table, gene != FT_NONE ? cohort->cells->expression->symbols[gene] : "");
      }
}

static void
append_sensitivities (FtTable *table, const FtFluxEstimate *estimate, size_t group)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const FtFluxType *type = &cohort->types[cohort->groups[group].type];
  const double *next = estimate->groups[group].sensitivities;

  for (size_t i = 0; i < type->n_reactions; i++)
    {
      const FtNetworkReaction *step = &cohort->network->reactions[type->reactions[i]];

      for (size_t gene = 0; gene < step->n_genes; gene++)
        if (type->is_found[step->genes[gene]])
          {
            ft_flux_start_row (table, cohort, group);
            ft_table_append_text (table, step->id);
            ft_table_append_text (table, cohort->network->genes[step->genes[gene]].gene.name);
            ft_table_append_spread (table, ft_seed_spread_of (next, cohort->settings.n_seeds));
            next += cohort->settings.n_seeds;
          }
    }
}

static void
add_fits (FtTableSet *set, const FtFluxEstimate *estimate)
{
  static const char *const stops[] = { [FT_STOP_CONVERGED] = "converged",
                                       [FT_STOP_AS_ASKED] = "as asked",
                                       [FT_STOP_AT_LIMIT] = "limit",
                                       [FT_STOP_DIVERGED] = "diverged" };
  FtTable *table = ft_table_set_add_table (set, "fits", "sample stop", "seed epochs");
  size_t n_weights = 0;
  float *weights = ft_flux_estimate_dup_weights (estimate, &n_weights);

  ft_table_add_loss_columns (table);
  for (const FtFluxFit *fit = estimate->fits; fit < estimate->fits + estimate->n_fits; fit++)
    {
      ft_table_append_text (table, fit->batch);
      ft_table_append_text (table, stops[fit->stop]);
      ft_table_append_number (table, fit->seed);
      ft_table_append_number (table, (double) fit->n_epochs);
      ft_table_append_loss (table, &fit->loss);
    }
  ft_table_set_take_table (set, "loss", ft_flux_fits_tabulate_curves (estimate->fits, estimate->n_fits));
  ft_table_set_take_array (set, "weights", weights, n_weights);
}

static void
append_subject (FtTable *table, const FtCellNetwork *network, const FtPooledBalance *pooled)
{
  const FtNetworkBalance *balance = network->balances;

  if (pooled->term == FT_LOSS_BALANCE)
    {
      ft_table_append_text (table, "exchange");
      ft_table_append_text (table, network->reactions[pooled->parts[0].reaction].id);
      ft_table_append_number (table, (double) NAN);
      return;
    }
  while (pooled->subject < balance->first_row || pooled->subject >= balance->first_row + balance->n_rows)
    balance++;
  ft_table_append_text (table, "tissue");
  ft_table_append_text (table, balance->id);
  ft_table_append_number (table, (double) (balance->first_mass + pooled->subject - balance->first_row));
}

static void
add_residuals (FtTableSet *set, const FtFluxEstimate *estimate)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const size_t n_reactions = cohort->network->n_reactions;
  FtTable *table = ft_table_set_add_table (set, "residuals", "sample kind of", "mass residual");

  for (size_t batch = 0; batch < cohort->n_batches; batch++)
    {
      const FtCellProblem *problem = estimate->problems->pdata[batch];
      const double *totals = estimate->totals + cohort->batches[batch].first_group * n_reactions;

      for (const FtPooledBalance *pooled = problem->pooled; pooled != problem->pooled + problem->n_pooled; pooled++)
        {
          if (pooled->is_anchor)
            continue;
          ft_table_append_text (table, cohort->samples[pooled->owner].name);
          append_subject (table, cohort->network, pooled);
          ft_table_append_number (table, ft_pooled_balance_get_residual (pooled, totals, n_reactions) / pooled->scale);
        }
    }
}

static void
add_settings (FtTableSet *set, const FtFluxCohort *cohort)
{
  FtTable *table =
      ft_table_set_add_table (set, "settings", "preset imputed together", "seeds balance sign scale cell tissue");
  FtTable *notes = ft_table_set_add_table (set, "notes", "note", "");

  ft_table_append_text (table, ft_flux_preset_get_name (cohort->settings.preset));
  ft_table_append_text (table, cohort->settings.imputes ? "yes" : "no");
  ft_table_append_text (table, cohort->n_batches < cohort->n_samples ? "yes" : "no");
  ft_table_append_number (table, (double) cohort->settings.n_seeds);
  for (size_t term = 0; term < FT_N_LOSS_TERMS; term++)
    ft_table_append_number (table, cohort->settings.weights[term]);
  for (guint i = 0; i < cohort->notes->len; i++)
    ft_table_append_text (notes, cohort->notes->pdata[i]);
}

void
ft_flux_add_records (FtTableSet *set, const FtFluxEstimate *estimate)
{
  FtTable *sensitivity = ft_flux_add_table (set, "sensitivity", "reaction gene", "mean low high");

  for (size_t i = 0; i < estimate->cohort->n_groups; i++)
    append_sensitivities (sensitivity, estimate, i);
  add_groups (set, estimate->cohort);
  add_reactions (set, estimate->cohort);
  add_genes (set, estimate->cohort);
  add_fits (set, estimate);
  add_residuals (set, estimate);
  add_settings (set, estimate->cohort);
}
