#include "cellflux/ft-flux-estimate.h"

#include "cellflux/ft-flux-setup.h"

#include <math.h>

FtFluxEstimate *
ft_flux_estimate_new (const FtFluxCohort *cohort, const FtRun *run, GError **error)
{
  GPtrArray *problems = ft_flux_set_up (cohort, run, error);

  if (problems == NULL)
    return NULL;

  const size_t n_seeds = cohort->settings.n_seeds;
  FtFluxEstimate *self = g_new (FtFluxEstimate, 1);

  *self = (FtFluxEstimate){ .cohort = cohort,
                            .problems = problems,
                            .fits = g_new (FtFluxFit, cohort->n_batches * n_seeds),
                            .n_fits = cohort->n_batches * n_seeds,
                            .groups = g_new0 (FtGroupFluxes, cohort->n_groups),
                            .totals = g_new0 (double, cohort->n_groups * cohort->network->n_reactions) };
  for (size_t i = 0; i < self->n_fits; i++)
    self->fits[i] = ft_flux_fit_new (problems->pdata[i / n_seeds], cohort->batches[i / n_seeds].name,
                                     cohort->settings.seed + (guint32) (i % n_seeds));
  return self;
}

static void
clear_group (FtGroupFluxes *group)
{
  g_free (group->fluxes);
  g_free (group->spreads);
  g_free (group->means);
  g_free (group->sensitivities);
  g_free (group->guides);
}

void
ft_flux_estimate_free (FtFluxEstimate *self)
{
  for (size_t i = 0; i < self->n_fits; i++)
    ft_flux_fit_clear (&self->fits[i]);
  for (size_t i = 0; i < self->cohort->n_groups; i++)
    clear_group (&self->groups[i]);
  g_ptr_array_unref (self->problems);
  g_free (self->fits);
  g_free (self->groups);
  g_free (self->totals);
  g_free (self);
}

/* Welford's update, which leaves sums of squares in the spreads. Returns the mean over the cells. */
static double
add_seed (const float *fluxes, size_t n_cells, size_t seed, gboolean may_be_negative, float *means, float *squares)
{
  double sum = 0.0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      const float flux = may_be_negative || fluxes[cell] > 0.0F ? fluxes[cell] : 0.0F;
      const float step = flux - means[cell];

      means[cell] += step / (float) (seed + 1);
      squares[cell] += step * (flux - means[cell]);
      sum += (double) flux;
    }
  return sum / (double) n_cells;
}

static size_t
count_inputs (const FtCellProblem *problem, const size_t *reactions, size_t n_reactions)
{
  size_t n = 0;

  for (size_t i = 0; i < n_reactions; i++)
    n += problem->perceptrons[reactions[i]].n_genes;
  return n;
}

static void
read_fit (FtFluxEstimate *self, FtFluxPass *pass, const FtFluxFit *fit, size_t seed, size_t index, size_t block_index)
{
  const FtFluxCohort *cohort = self->cohort;
  const FtFluxBlock *block = &fit->problem->blocks[block_index];
  const size_t n_cells = block->n_cells;
  const size_t n_seeds = cohort->settings.n_seeds;
  FtGroupFluxes *group = &self->groups[index];
  g_autofree float *fluxes = g_new (float, block->n_reactions *n_cells);
  g_autofree double *slopes = g_new (double, count_inputs (fit->problem, block->reactions, block->n_reactions) + 1);
  size_t own = 0;
  size_t own_input = 0;
  size_t input = 0;

  ft_flux_pass_predict (pass, fit->weights, block_index, fluxes, slopes);
  for (size_t i = 0; i < block->n_reactions; i++)
    {
      const size_t reaction = block->reactions[i];
      const size_t n_genes = fit->problem->perceptrons[reaction].n_genes;

      for (size_t cell = 0; cell < n_cells; cell++)
        self->totals[index * cohort->network->n_reactions + reaction] +=
            (double) fluxes[i * n_cells + cell] / (double) n_seeds;
      if (cohort->network->reactions[reaction].type == cohort->groups[index].type)
        {
          group->means[own * n_seeds + seed] =
              add_seed (fluxes + i * n_cells, n_cells, seed, cohort->settings.is_replay, group->fluxes + own * n_cells,
                        group->spreads + own * n_cells);
          for (size_t gene = 0; gene < n_genes; gene++)
            group->sensitivities[own_input++ * n_seeds + seed] = slopes[input + gene];
          own++;
        }
      input += n_genes;
    }
}

static float *
dup_guides (const FtFluxCohort *cohort, const FtFluxGroup *group, const FtCellProblem *problem,
            const FtFluxBlock *block)
{
  float *guides = g_new (float, cohort->types[group->type].n_reactions * group->n_cells);
  float *next = guides;

  for (size_t i = 0; i < block->n_reactions; i++)
    if (cohort->network->reactions[block->reactions[i]].type == group->type)
      for (size_t cell = 0; cell < group->n_cells; cell++)
        {
          const FtFluxChunk *chunk = &problem->chunks[block->first_chunk + cell / FT_FLUX_CHUNK];

          *next++ = chunk->guides[i * chunk->n_padded + cell % FT_FLUX_CHUNK];
        }
  return guides;
}

static void
read_group (FtFluxEstimate *self, FtFluxPass *pass, size_t batch, size_t block)
{
  const FtFluxCohort *cohort = self->cohort;
  const FtCellProblem *problem = self->problems->pdata[batch];
  const size_t index = cohort->batches[batch].first_group + block;
  const FtFluxType *type = &cohort->types[cohort->groups[index].type];
  const size_t n_seeds = cohort->settings.n_seeds;
  const size_t n_values = type->n_reactions * cohort->groups[index].n_cells;
  FtGroupFluxes *group = &self->groups[index];

  clear_group (group);
  *group = (FtGroupFluxes){
    .fluxes = g_new0 (float, n_values),
    .spreads = g_new0 (float, n_values),
    .means = g_new (double, type->n_reactions *n_seeds),
    .sensitivities = g_new (double, count_inputs (problem, type->reactions, type->n_reactions) * n_seeds),
    .guides = problem->loss.guide != FT_GUIDE_ISOTOPOLOGUES
                  ? NULL
                  : dup_guides (cohort, &cohort->groups[index], problem, &problem->blocks[block]),
  };
  for (size_t seed = 0; seed < n_seeds; seed++)
    read_fit (self, pass, &self->fits[batch * n_seeds + seed], seed, index, block);
  for (size_t i = 0; i < n_values; i++)
    group->spreads[i] = n_seeds > 1 ? sqrtf (group->spreads[i] / (float) (n_seeds - 1)) : 0.0F;
}

gboolean
ft_flux_estimate_fit (FtFluxEstimate *self, const FtKnockDown *knock_down, const FtRun *run, GError **error)
{
  const FtFluxCohort *cohort = self->cohort;

  for (size_t i = 0; i < self->n_fits; i++)
    g_array_set_size (self->fits[i].curve, 0);
  if (!ft_flux_fits_train (self->fits, self->n_fits, &cohort->settings, knock_down, run, error))
    return FALSE;
  memset (self->totals, 0, cohort->n_groups * cohort->network->n_reactions * sizeof *self->totals);
  for (size_t batch = 0; batch < cohort->n_batches; batch++)
    {
      g_autoptr (FtFluxPass) pass = ft_flux_pass_new (self->problems->pdata[batch], knock_down);

      for (size_t block = 0; block < cohort->batches[batch].n_groups; block++)
        read_group (self, pass, batch, block);
    }
  return TRUE;
}

float *
ft_flux_estimate_dup_weights (const FtFluxEstimate *self, size_t *n)
{
  const size_t each = self->fits[0].problem->n_weights;
  float *weights = g_new (float, self->n_fits *each);

  for (size_t i = 0; i < self->n_fits; i++)
    memcpy (weights + i * each, self->fits[i].weights, each * sizeof *weights);
  *n = self->n_fits * each;
  return weights;
}

gboolean
ft_flux_estimate_set_weights (FtFluxEstimate *self, const float *weights, size_t n)
{
  const size_t each = self->fits[0].problem->n_weights;

  if (n != self->n_fits * each)
    return FALSE;
  for (size_t i = 0; i < self->n_fits; i++)
    memcpy (self->fits[i].weights, weights + i * each, each * sizeof *weights);
  return TRUE;
}
