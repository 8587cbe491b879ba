#include "cellflux/ft-flux-kernel.h"

#include "base/ft-simd.h"

/* Eight cells, or the eight hidden units: summing the first over cells gives the second, with no scalar step. */
typedef float Eight __attribute__ ((vector_size (8 * sizeof (float)), aligned (sizeof (float)), may_alias));
G_STATIC_ASSERT (FT_FLUX_HIDDEN == 8);

/* Corners of the loss are rounded over this fraction of a typical flux, or else second-order steps stall on them. */
#define CORNER_WIDTH 0.05F
#define SHARP_WIDTH 1e-20F
#define LEAST_SQUARES 1e-12F

/* A cell's balances count for more than its expression does. */
#define FOLLOWING 0.3

FtFluxDesk
ft_flux_desk_new (const FtCellProblem *problem)
{
  size_t n = 1;

  for (size_t i = 0; i < problem->n_chunks; i++)
    n = MAX (n, problem->blocks[problem->chunks[i].block].n_reactions * problem->chunks[i].n_padded);

  float *store = g_aligned_alloc ((2 * FT_FLUX_HIDDEN + 4) * n, sizeof (float), FT_FLUX_PADDING * sizeof (float));
  float *rest = store + 2 * FT_FLUX_HIDDEN * n;

  return (FtFluxDesk){ store, store + FT_FLUX_HIDDEN * n, rest, rest + n, rest + 2 * n, rest + 3 * n };
}

void
ft_flux_desk_clear (FtFluxDesk *self)
{
  g_clear_pointer (&self->hidden, g_aligned_free);
}

/* Replaces z by z - tanh z, and writes its slope. Lambert's continued fraction gives the difference itself, without
 * the cancellation near 0, and is within 1e-5 up to where tanh is taken as 1. */
FT_INLINE void
activate (float *restrict values, float *restrict slopes, size_t n)
{
  /* Were it a known constant, GCC would work out each clamped case apart and blend them, which is slower. */
  static const volatile float saturation = 6.297F;
  const float limit = saturation;

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    {
      const float z = ft_minf (ft_maxf (values[i], -limit), limit);
      const float u = z * z;
      const float above = ((44.0F * u + 12870.0F) * u + 810810.0F) * u + 11486475.0F;
      const float below = (((45.0F * u + 13860.0F) * u + 945945.0F) * u + 16216200.0F) * u + 34459425.0F;
      const float shrunk = z * u * above / below;

      slopes[i] = (z - shrunk) * (z - shrunk);
      values[i] = shrunk + (values[i] - z);
    }
}

FT_INLINE void
fill (float *values, float value, size_t n)
{
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    values[i] = value;
}

FT_INLINE void
add_scaled (float *restrict sums, const float *restrict values, float factor, size_t n)
{
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    sums[i] += factor * values[i];
}

FT_INLINE void
add_products (float *restrict sums, const float *a, const float *b, size_t n)
{
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    sums[i] += a[i] * b[i];
}

FT_INLINE double
dot (const float *a, const float *b, size_t n)
{
  Eight even = { 0 };
  Eight odd = { 0 };

  for (size_t i = 0; i < n; i += 16)
    {
      even += *(const Eight *) (a + i) * *(const Eight *) (b + i);
      odd += *(const Eight *) (a + i + 8) * *(const Eight *) (b + i + 8);
    }
  even += odd;
  return (double) (((even[0] + even[1]) + (even[2] + even[3])) + ((even[4] + even[5]) + (even[6] + even[7])));
}

/* Without a bias or an expressed gene, a reaction has no flux and no gradient. */
FT_INLINE gboolean
is_silent (const FtCellProblem *problem, const FtFluxChunk *chunk, const FtPerceptron *perceptron)
{
  for (size_t gene = 0; gene < perceptron->n_genes; gene++)
    if (chunk->columns[perceptron->columns[gene]] != NULL)
      return FALSE;
  return !problem->loss.has_bias;
}

/* The hidden values of eight cells lie together, unit after unit. */
FT_INLINE void
weigh_genes (const FtFluxChunk *chunk, const FtPerceptron *perceptron, const float *weights, Eight *hidden)
{
  for (size_t cell = 0; cell < chunk->n_padded; cell += 8)
    {
      Eight sums[FT_FLUX_HIDDEN] = { 0 };

      for (size_t gene = 0; gene < perceptron->n_genes; gene++)
        {
          const float *column = chunk->columns[perceptron->columns[gene]];

          if (column == NULL)
            continue;
          __builtin_prefetch (column + MIN (cell + 48, chunk->n_padded));
#pragma GCC unroll 8
          for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
            sums[unit] += *(const Eight *) (column + cell) * weights[gene * FT_FLUX_HIDDEN + unit];
        }
#pragma GCC unroll 8
      for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
        hidden[cell + unit] = sums[unit];
    }
}

FT_INLINE void
weigh_hidden (const Eight *hidden, const float *weights, float *outputs, size_t n)
{
  for (size_t cell = 0; cell < n; cell += 8)
    {
      Eight sum = (Eight){ 0 } + weights[FT_FLUX_HIDDEN];

#pragma GCC unroll 8
      for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
        sum += hidden[cell + unit] * weights[unit];
      *(Eight *) (outputs + cell) = sum;
    }
}

FT_VECTORISED void
ft_flux_forward (const FtCellProblem *problem, const FtFluxChunk *chunk, const float *weights, const float *factors,
                 FtFluxDesk *desk)
{
  const FtFluxBlock *block = &problem->blocks[chunk->block];
  const size_t n = chunk->n_padded;

  for (size_t i = 0; i < block->n_reactions; i++)
    {
      const FtPerceptron *perceptron = &problem->perceptrons[block->reactions[i]];
      const float *own = weights + perceptron->start;
      const float factor = factors[block->reactions[i]];
      const float *present = chunk->present;
      float *hidden = desk->hidden + i * FT_FLUX_HIDDEN * n;
      float *fluxes = desk->fluxes + i * n;
      float *slopes = desk->output_slopes + i * n;

      if (is_silent (problem, chunk, perceptron))
        {
          fill (fluxes, 0.0F, n);
          continue;
        }
      weigh_genes (chunk, perceptron, own, (Eight *) hidden);
      activate (hidden, desk->hidden_slopes + i * FT_FLUX_HIDDEN * n, FT_FLUX_HIDDEN * n);
      weigh_hidden ((const Eight *) hidden, own + perceptron->n_genes * FT_FLUX_HIDDEN, fluxes, n);
      if (problem->loss.bends_output)
        activate (fluxes, slopes, n);
      else
        fill (slopes, 1.0F, n);
#pragma omp simd
      for (size_t cell = 0; cell < n; cell++)
        {
          fluxes[cell] *= factor * present[cell];
          slopes[cell] *= factor * present[cell];
        }
    }
}

/* Returns @weight times the sum of squares of @rows times @values, and adds its derivative to @pulls. */
FT_INLINE double
judge_rows (const FtSparse *rows, const float *values, double weight, float *pulls, size_t n)
{
  float residuals[FT_FLUX_CHUNK];
  double sum = 0.0;

  for (size_t row = 0; row < rows->n_rows; row++)
    {
      fill (residuals, 0.0F, n);
      for (size_t i = rows->starts[row]; i < rows->starts[row + 1]; i++)
        add_scaled (residuals, values + rows->columns[i] * n, rows->values[i], n);
      sum += dot (residuals, residuals, n);
      for (size_t i = rows->starts[row]; i < rows->starts[row + 1]; i++)
        add_scaled (pulls + rows->columns[i] * n, residuals, (float) (2.0 * weight) * rows->values[i], n);
    }
  return weight * sum;
}

/* Adds |x| to @costs, or only what is below zero if @ceiling is 0, with the corner rounded over @width. */
FT_INLINE void
judge_absolute (const float *values, float width, float ceiling, float weight, float *costs, float *pulls, size_t n)
{
  const float steepness = 1.0F / width;

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    {
      const float slope = ft_minf (ft_maxf (values[i] * steepness, -1.0F), ceiling);

      costs[i] += weight * slope * (values[i] - 0.5F * width * slope);
      pulls[i] += weight * slope;
    }
}

/* It comes first, as it scales all the pulls. */
FT_INLINE double
judge_isotopologues (const FtFluxBlock *block, const FtFluxChunk *chunk, double weight, FtFluxDesk *desk)
{
  const size_t n_values = block->n_reactions * chunk->n_padded;
  const float *guides = chunk->guides;
  const float *fluxes = desk->fluxes;
  float *pulls = desk->pulls;
  float *scaled = desk->scaled;

#pragma omp simd
  for (size_t i = 0; i < n_values; i++)
    scaled[i] = fluxes[i] * guides[i];

  const double cost = judge_rows (&block->isotopologues, scaled, weight, pulls, chunk->n_padded);

#pragma omp simd
  for (size_t i = 0; i < n_values; i++)
    pulls[i] *= guides[i];
  return cost;
}

FT_INLINE double
judge_following (const FtFluxChunk *chunk, size_t n_reactions, double weight, FtFluxDesk *desk)
{
  const size_t n_values = n_reactions * chunk->n_padded;

  memcpy (desk->scaled, desk->fluxes, n_values * sizeof *desk->scaled);
  add_scaled (desk->scaled, chunk->guides, -1.0F, n_values);
  add_scaled (desk->pulls, desk->scaled, (float) (2.0 * weight), n_values);
  return weight * dot (desk->scaled, desk->scaled, n_values);
}

FT_INLINE double
judge_correlation (const FtFluxLoss *loss, const FtFluxChunk *chunk, size_t n_reactions, const float *sums,
                   FtFluxDesk *desk)
{
  const size_t n = chunk->n_padded;
  const float weight = (float) loss->weights[FT_LOSS_CELL];
  const float share = 1.0F / (float) n_reactions;
  const float negative_sign = loss->is_replay ? -1.0F : 1.0F;
  float squares[FT_FLUX_CHUNK] = { 0 };
  float products[FT_FLUX_CHUNK] = { 0 };
  float counts[FT_FLUX_CHUNK] = { 0 };
  float costs[FT_FLUX_CHUNK];
  float by_guide[FT_FLUX_CHUNK];
  float by_flux[FT_FLUX_CHUNK];

  for (size_t i = 0; i < n_reactions; i++)
    {
      const float *fluxes = desk->fluxes + i * n;
      const float *guides = chunk->guides + i * n;

#pragma omp simd
      for (size_t cell = 0; cell < n; cell++)
        {
          const float centred = fluxes[cell] - share * sums[cell];

          squares[cell] += centred * centred;
          products[cell] += centred * guides[cell];
          counts[cell] += guides[cell] * guides[cell];
        }
    }
#pragma omp simd
  for (size_t cell = 0; cell < n; cell++)
    {
      const float inverse = 1.0F / sqrtf (squares[cell] + LEAST_SQUARES);
      const float r = products[cell] * inverse;
      const float sign = r < 0.0F ? negative_sign : 1.0F;

      costs[cell] = 1.0F - sign * r;
      by_guide[cell] = -weight * sign * inverse;
      by_flux[cell] = weight * sign * r * inverse * inverse;
    }
  for (size_t i = 0; i < n_reactions; i++)
    {
      const float *fluxes = desk->fluxes + i * n;
      const float *guides = chunk->guides + i * n;
      float *pulls = desk->pulls + i * n;

#pragma omp simd
      for (size_t cell = 0; cell < n; cell++)
        pulls[cell] += by_guide[cell] * guides[cell] + by_flux[cell] * (fluxes[cell] - share * sums[cell]);
    }
  return (double) weight * dot (costs, counts, n);
}

FT_INLINE double
judge_scale (const FtFluxLoss *loss, const FtFluxChunk *chunk, float *sums, float *pulls)
{
  const size_t n = chunk->n_padded;
  const double weight = loss->weights[FT_LOSS_SCALE];
  float costs[FT_FLUX_CHUNK] = { 0 };

  add_scaled (sums, chunk->activity, -1.0F, n);
  if (loss->is_scale_absolute)
    {
      judge_absolute (sums, loss->is_replay ? SHARP_WIDTH : CORNER_WIDTH, 1.0F, (float) weight, costs, pulls, n);
      return dot (costs, chunk->present, n);
    }
  add_scaled (pulls, sums, (float) (2.0 * weight), n);
  return weight * dot (sums, sums, n);
}

FT_VECTORISED void
ft_flux_judge (const FtCellProblem *problem, const FtFluxChunk *chunk, FtFluxDesk *desk, double *terms, double *totals)
{
  const FtFluxLoss *loss = &problem->loss;
  const FtFluxBlock *block = &problem->blocks[chunk->block];
  const size_t n = chunk->n_padded;
  const float width = loss->is_replay ? SHARP_WIDTH : CORNER_WIDTH / (float) block->n_reactions;
  float sums[FT_FLUX_CHUNK] = { 0 };
  float scale_pulls[FT_FLUX_CHUNK] = { 0 };
  float sign_costs[FT_FLUX_CHUNK] = { 0 };

  fill (desk->pulls, 0.0F, block->n_reactions * n);
  for (size_t i = 0; i < block->n_reactions; i++)
    {
      add_scaled (sums, desk->fluxes + i * n, 1.0F, n);
      totals[i] = dot (desk->fluxes + i * n, chunk->present, n);
    }
  if (loss->guide == FT_GUIDE_CORRELATION)
    terms[FT_LOSS_CELL] = judge_correlation (loss, chunk, block->n_reactions, sums, desk);
  else if (loss->guide == FT_GUIDE_ISOTOPOLOGUES)
    terms[FT_LOSS_CELL] = judge_isotopologues (block, chunk, loss->weights[FT_LOSS_CELL], desk);
  else
    terms[FT_LOSS_CELL] = judge_following (chunk, block->n_reactions, FOLLOWING * loss->weights[FT_LOSS_CELL], desk);
  terms[FT_LOSS_BALANCE] = judge_rows (&block->balances, desk->fluxes, loss->weights[FT_LOSS_BALANCE], desk->pulls, n);
  terms[FT_LOSS_SCALE] = judge_scale (loss, chunk, sums, scale_pulls);
  for (size_t i = 0; i < block->n_reactions; i++)
    {
      judge_absolute (desk->fluxes + i * n, width, 0.0F, (float) (2.0 * loss->weights[FT_LOSS_SIGN]), sign_costs,
                      desk->pulls + i * n, n);
      add_scaled (desk->pulls + i * n, scale_pulls, 1.0F, n);
    }
  terms[FT_LOSS_SIGN] = dot (sign_costs, chunk->present, n);
  terms[FT_LOSS_TISSUE] = 0.0;
}

#define ADD_PAIRS(a, b)                                                                                                \
  (__builtin_shufflevector (a, b, 0, 2, 8, 10, 4, 6, 12, 14) +                                                         \
   __builtin_shufflevector (a, b, 1, 3, 9, 11, 5, 7, 13, 15))

/* Writes, for each hidden unit, the sum over the cells of its @values times @a times @b. */
FT_INLINE void
sum_over_cells (const Eight *values, const float *a, const float *b, size_t n, Eight *result)
{
  Eight sums[FT_FLUX_HIDDEN] = { 0 };

  for (size_t cell = 0; cell < n; cell += 8)
    {
      const Eight factor = *(const Eight *) (a + cell) * *(const Eight *) (b + cell);

#pragma GCC unroll 8
      for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
        sums[unit] += factor * values[cell + unit];
    }

  const Eight pairs[] = { ADD_PAIRS (sums[0], sums[1]), ADD_PAIRS (sums[2], sums[3]), ADD_PAIRS (sums[4], sums[5]),
                          ADD_PAIRS (sums[6], sums[7]) };
  const Eight low = ADD_PAIRS (pairs[0], pairs[1]);
  const Eight high = ADD_PAIRS (pairs[2], pairs[3]);

  *result = __builtin_shufflevector (low, high, 0, 1, 2, 3, 8, 9, 10, 11) +
            __builtin_shufflevector (low, high, 4, 5, 6, 7, 12, 13, 14, 15);
}

/* The gradient of the sum over cells of @pulls times the output of active reaction @index. */
FT_INLINE void
pull_back (const FtCellProblem *problem, const FtFluxChunk *chunk, size_t index, const float *weights,
           const FtFluxDesk *desk, const float *pulls, float *gradient)
{
  const FtPerceptron *perceptron = &problem->perceptrons[problem->blocks[chunk->block].reactions[index]];
  const size_t n = chunk->n_padded;
  const Eight *slopes = (const Eight *) desk->hidden_slopes + index * n;
  const Eight output_weights = ((const Eight *) (weights + perceptron->start))[perceptron->n_genes];
  Eight *rows = (Eight *) (gradient + perceptron->start);

  for (size_t gene = 0; gene < perceptron->n_genes; gene++)
    if (chunk->columns[perceptron->columns[gene]] != NULL)
      {
        sum_over_cells (slopes, chunk->columns[perceptron->columns[gene]], pulls, n, &rows[gene]);
        rows[gene] *= output_weights;
      }
  sum_over_cells ((const Eight *) desk->hidden + index * n, chunk->present, pulls, n, &rows[perceptron->n_genes]);
  if (problem->loss.has_bias)
    rows[perceptron->n_genes + 1][0] = (float) dot (pulls, chunk->present, n);
}

FT_VECTORISED void
ft_flux_backward (const FtCellProblem *problem, const FtFluxChunk *chunk, const float *weights, const FtFluxDesk *desk,
                  float *loss_gradient, float *total_gradient)
{
  const FtFluxBlock *block = &problem->blocks[chunk->block];
  const size_t n = chunk->n_padded;
  float pulls[FT_FLUX_CHUNK];

  for (size_t i = 0; i < block->n_reactions; i++)
    {
      if (is_silent (problem, chunk, &problem->perceptrons[block->reactions[i]]))
        continue;
      fill (pulls, 0.0F, n);
      add_products (pulls, desk->pulls + i * n, desk->output_slopes + i * n, n);
      pull_back (problem, chunk, i, weights, desk, pulls, loss_gradient);
      if (total_gradient != NULL)
        pull_back (problem, chunk, i, weights, desk, desk->output_slopes + i * n, total_gradient);
    }
}

void
ft_flux_add_sensitivities (const FtCellProblem *problem, const FtFluxChunk *chunk, size_t index, const float *weights,
                           const FtFluxDesk *desk, double *sums)
{
  const FtPerceptron *perceptron = &problem->perceptrons[problem->blocks[chunk->block].reactions[index]];
  const float *own = weights + perceptron->start;
  const size_t n = chunk->n_padded;
  Eight slopes;

  if (is_silent (problem, chunk, perceptron))
    return;
  sum_over_cells ((const Eight *) desk->hidden_slopes + index * n, chunk->present, desk->output_slopes + index * n, n,
                  &slopes);
  for (size_t gene = 0; gene < perceptron->n_genes; gene++)
    for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
      sums[gene] += (double) (slopes[unit] * own[perceptron->n_genes * FT_FLUX_HIDDEN + unit] *
                              own[gene * FT_FLUX_HIDDEN + unit]);
}
