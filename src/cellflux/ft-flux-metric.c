#include "cellflux/ft-flux-metric.h"

#include "base/ft-simd.h"

#include <lapacke.h>

/* Added to each gene's mean square, so that a gene which hardly varies gets no huge step. */
#define LEAST_SQUARE 1e-3

/* The activation is cubic, so the loss is far steeper along an output weight than along a gene's. */
#define OUTPUT_STEP 0.003

struct _FtFluxMetric
{
  const FtCellProblem *problem;
  float **inverses; /* For each reaction, of the sums over cells of the products of its genes. */
  double *n_cells;
};

FT_VECTORISED static void
add_products (const FtFluxChunk *chunk, const FtPerceptron *perceptron, double *sums)
{
  const size_t n = perceptron->n_genes;

  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < n; j++)
      {
        const float *a = chunk->columns[perceptron->columns[i]];
        const float *b = chunk->columns[perceptron->columns[j]];
        const size_t n_cells = a != NULL && b != NULL ? chunk->n_padded : 0;
        double sum = 0.0;

#pragma omp simd reduction(+ : sum)
        for (size_t cell = 0; cell < n_cells; cell++)
          sum += (double) a[cell] * (double) b[cell];
        sums[i * n + j] += sum;
      }
}

/* @matrix is positive definite, and is used up. */
static float *
dup_inverse (double *matrix, size_t n)
{
  const lapack_int stride = (lapack_int) MAX (n, 1);
  float *inverse = g_new (float, n *n + 1);

  LAPACKE_dpotrf_work (LAPACK_COL_MAJOR, 'L', (lapack_int) n, matrix, stride);
  LAPACKE_dpotri_work (LAPACK_COL_MAJOR, 'L', (lapack_int) n, matrix, stride);
  for (size_t i = 0; i < n; i++)
    for (size_t j = i; j < n; j++)
      inverse[i * n + j] = inverse[j * n + i] = (float) matrix[i * n + j];
  return inverse;
}

FtFluxMetric *
ft_flux_metric_new (const FtCellProblem *problem)
{
  FtFluxMetric *self = g_new (FtFluxMetric, 1);
  g_autofree double **sums = g_new (double *, problem->n_reactions);

  *self = (FtFluxMetric){ problem, g_new (float *, problem->n_reactions), g_new0 (double, problem->n_reactions) };
  for (size_t i = 0; i < problem->n_reactions; i++)
    sums[i] = g_new0 (double, problem->perceptrons[i].n_genes * problem->perceptrons[i].n_genes + 1);
  for (const FtFluxChunk *chunk = problem->chunks; chunk < problem->chunks + problem->n_chunks; chunk++)
    for (size_t i = 0; i < problem->blocks[chunk->block].n_reactions; i++)
      {
        const size_t reaction = problem->blocks[chunk->block].reactions[i];

        add_products (chunk, &problem->perceptrons[reaction], sums[reaction]);
        self->n_cells[reaction] += (double) chunk->n_cells;
      }
  for (size_t i = 0; i < problem->n_reactions; i++)
    {
      const size_t n = problem->perceptrons[i].n_genes;

      self->n_cells[i] = fmax (self->n_cells[i], 1.0);
      for (size_t gene = 0; gene < n; gene++)
        sums[i][gene * n + gene] += LEAST_SQUARE * self->n_cells[i];
      self->inverses[i] = dup_inverse (sums[i], n);
      g_free (sums[i]);
    }
  return self;
}

void
ft_flux_metric_free (FtFluxMetric *self)
{
  for (size_t i = 0; i < self->problem->n_reactions; i++)
    g_free (self->inverses[i]);
  g_free (self->inverses);
  g_free (self->n_cells);
  g_free (self);
}

FT_VECTORISED void
ft_flux_metric_apply (const FtFluxMetric *self, const float *gradient, float *step)
{
  for (size_t i = 0; i < self->problem->n_reactions; i++)
    {
      const FtPerceptron *perceptron = &self->problem->perceptrons[i];
      const size_t n = perceptron->n_genes;
      const float *from = gradient + perceptron->start;
      float *to = step + perceptron->start;
      const float per_cell = (float) (OUTPUT_STEP / self->n_cells[i]);

      for (size_t gene = 0; gene < n; gene++)
        {
          float sums[FT_FLUX_HIDDEN] = { 0 };

          for (size_t other = 0; other < n; other++)
#pragma omp simd
            for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
              sums[unit] += self->inverses[i][gene * n + other] * from[other * FT_FLUX_HIDDEN + unit];
          memcpy (to + gene * FT_FLUX_HIDDEN, sums, sizeof sums);
        }
      for (size_t weight = n * FT_FLUX_HIDDEN; weight < ft_perceptron_count_weights (perceptron); weight++)
        to[weight] = per_cell * from[weight];
    }
}

double
ft_flux_metric_count_cells (const FtFluxMetric *self, size_t reaction)
{
  return self->n_cells[reaction];
}
