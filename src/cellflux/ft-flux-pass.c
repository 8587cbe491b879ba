#include "cellflux/ft-flux-pass.h"

#include "base/ft-simd.h"
#include "cellflux/ft-flux-kernel.h"

/* A pooled balance needs every cell's flux before any weight's gradient is known. To go over the cells only once, each
 * chunk also gives the gradient of its totals, which is weighted afterwards. */
typedef struct
{
  double terms[FT_N_LOSS_TERMS];
  double *totals;
  float *loss_gradient;
  float *total_gradient; /* NULL without pooled balances. */
} Yield;

struct _FtFluxPass
{
  const FtCellProblem *problem;
  size_t frozen;
  float *factors;
  FtFluxDesk *desks; /* For each worker. */
  size_t n_desks;
  Yield *yields; /* For each chunk. */
  double *totals;
  double *total_pulls;
  const float *weights; /* Of the evaluation under way. */
};

static void
ensure_desks (FtFluxPass *self, size_t n)
{
  while (self->n_desks < n)
    FT_APPEND (self->desks, self->n_desks, ft_flux_desk_new (self->problem));
}

FtFluxPass *
ft_flux_pass_new (const FtCellProblem *problem, const FtKnockDown *knock_down)
{
  FtFluxPass *self = g_new (FtFluxPass, 1);

  *self = (FtFluxPass){ .problem = problem,
                        .frozen = knock_down != NULL ? knock_down->reaction : FT_NONE,
                        .factors = g_new (float, problem->n_reactions),
                        .yields = g_new (Yield, problem->n_chunks),
                        .totals = g_new0 (double, problem->n_blocks * problem->n_reactions),
                        .total_pulls = g_new0 (double, problem->n_blocks * problem->n_reactions) };
  for (size_t i = 0; i < problem->n_reactions; i++)
    self->factors[i] = knock_down != NULL && i == knock_down->reaction ? (float) knock_down->remaining : 1.0F;
  for (size_t i = 0; i < problem->n_chunks; i++)
    self->yields[i] = (Yield){ .totals = g_new (double, problem->n_reactions),
                               .loss_gradient = g_new0 (float, problem->n_weights),
                               .total_gradient = g_new0 (float, problem->n_pooled > 0 ? problem->n_weights : 0) };
  ensure_desks (self, 1);
  return self;
}

void
ft_flux_pass_free (FtFluxPass *self)
{
  for (size_t i = 0; i < self->problem->n_chunks; i++)
    {
      g_free (self->yields[i].totals);
      g_free (self->yields[i].loss_gradient);
      g_free (self->yields[i].total_gradient);
    }
  for (size_t i = 0; i < self->n_desks; i++)
    ft_flux_desk_clear (&self->desks[i]);
  g_free (self->desks);
  g_free (self->yields);
  g_free (self->factors);
  g_free (self->totals);
  g_free (self->total_pulls);
  g_free (self);
}

static gboolean
evaluate_chunk (gpointer data, size_t index, size_t worker, GError **error)
{
  FtFluxPass *self = data;
  const FtFluxChunk *chunk = &self->problem->chunks[index];
  FtFluxDesk *desk = &self->desks[worker];
  Yield *yield = &self->yields[index];

  ft_flux_forward (self->problem, chunk, self->weights, self->factors, desk);
  ft_flux_judge (self->problem, chunk, desk, yield->terms, yield->totals);
  ft_flux_backward (self->problem, chunk, self->weights, desk, yield->loss_gradient, yield->total_gradient);
  return TRUE;
}

double
ft_pooled_balance_get_residual (const FtPooledBalance *balance, const double *totals, size_t n_reactions)
{
  double residual = 0.0 - balance->target;

  for (const FtPooledPart *part = balance->parts; part < balance->parts + balance->n_parts; part++)
    residual += part->coefficient * totals[part->block * n_reactions + part->reaction];
  return residual;
}

static FtLossValue
sum_loss (FtFluxPass *self)
{
  const FtCellProblem *problem = self->problem;
  const size_t n_reactions = problem->n_reactions;
  FtLossValue loss = { 0 };

  for (size_t i = 0; i < problem->n_blocks * n_reactions; i++)
    self->totals[i] = self->total_pulls[i] = 0.0;
  for (size_t i = 0; i < problem->n_chunks; i++)
    {
      const size_t block = problem->chunks[i].block;

      for (size_t term = 0; term < FT_N_LOSS_TERMS; term++)
        loss.terms[term] += self->yields[i].terms[term];
      for (size_t active = 0; active < problem->blocks[block].n_reactions; active++)
        self->totals[block * n_reactions + problem->blocks[block].reactions[active]] += self->yields[i].totals[active];
    }
  for (size_t i = 0; i < problem->n_pooled; i++)
    {
      const FtPooledBalance *balance = &problem->pooled[i];
      /* The mean fluxes were measured without the knock-down, so they must be free to move. */
      const double weight = balance->is_anchor && self->frozen != FT_NONE ? 0.0 : problem->loss.weights[balance->term];
      const double residual = ft_pooled_balance_get_residual (balance, self->totals, n_reactions);

      loss.terms[balance->term] += weight * residual * residual;
      for (const FtPooledPart *part = balance->parts; part < balance->parts + balance->n_parts; part++)
        self->total_pulls[part->block * n_reactions + part->reaction] += 2.0 * weight * residual * part->coefficient;
    }
  for (size_t term = 0; term < FT_N_LOSS_TERMS; term++)
    loss.total += loss.terms[term];
  return loss;
}

FT_VECTORISED static void
sum_gradient (const FtFluxPass *self, float *gradient)
{
  const FtCellProblem *problem = self->problem;

  memset (gradient, 0, problem->n_weights * sizeof *gradient);
  for (size_t i = 0; i < problem->n_chunks; i++)
    {
      const size_t block = problem->chunks[i].block;
      const float *own = self->yields[i].loss_gradient;
      /* Without pooled balances its pull is 0, so any numbers will do. */
      const float *pooled = problem->n_pooled > 0 ? self->yields[i].total_gradient : own;

      for (size_t active = 0; active < problem->blocks[block].n_reactions; active++)
        {
          const size_t reaction = problem->blocks[block].reactions[active];
          const FtPerceptron *perceptron = &problem->perceptrons[reaction];
          const float pull = (float) self->total_pulls[block * problem->n_reactions + reaction];
          const size_t end = perceptron->start + ft_perceptron_count_weights (perceptron);

          if (reaction == self->frozen)
            continue;
#pragma omp simd
          for (size_t weight = perceptron->start; weight < end; weight++)
            gradient[weight] += own[weight] + pull * pooled[weight];
        }
    }
}

gboolean
ft_flux_pass_evaluate (FtFluxPass *self, const float *weights, const FtRun *run, FtLossValue *loss, float *gradient,
                       GError **error)
{
  ensure_desks (self, MIN (ft_run_get_n_workers (run), self->problem->n_chunks));
  self->weights = weights;
  if (!ft_run_chunks (run, self->problem->n_chunks, evaluate_chunk, self, error))
    return FALSE;
  *loss = sum_loss (self);
  sum_gradient (self, gradient);
  return TRUE;
}

const double *
ft_flux_pass_get_totals (const FtFluxPass *self)
{
  return self->totals;
}

void
ft_flux_pass_predict (FtFluxPass *self, const float *weights, size_t block, float *fluxes, double *sensitivities)
{
  const FtCellProblem *problem = self->problem;
  const FtFluxBlock *cells = &problem->blocks[block];
  size_t n_inputs = 0;

  for (size_t i = 0; i < cells->n_reactions; i++)
    n_inputs += problem->perceptrons[cells->reactions[i]].n_genes;

  g_autofree double *sums = g_new0 (double, n_inputs + 1);

  for (size_t index = 0; index < ft_count_chunks (cells->n_cells, FT_FLUX_CHUNK); index++)
    {
      const FtFluxChunk *chunk = &problem->chunks[cells->first_chunk + index];
      double *next = sums;

      ft_flux_forward (problem, chunk, weights, self->factors, &self->desks[0]);
      for (size_t i = 0; i < cells->n_reactions; i++)
        {
          memcpy (fluxes + i * cells->n_cells + chunk->first_cell, self->desks[0].fluxes + i * chunk->n_padded,
                  chunk->n_cells * sizeof *fluxes);
          ft_flux_add_sensitivities (problem, chunk, i, weights, &self->desks[0], next);
          next += problem->perceptrons[cells->reactions[i]].n_genes;
        }
    }
  for (size_t i = 0; sensitivities != NULL && i < n_inputs; i++)
    sensitivities[i] = sums[i] / (double) cells->n_cells;
}
