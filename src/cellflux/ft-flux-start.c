#include "cellflux/ft-flux-start.h"

#include <math.h>

#define MANTISSA_RANGE (1U << 24)

static float
draw (GRand *twister, size_t n_inputs)
{
  const double uniform = (double) (g_rand_int (twister) % MANTISSA_RANGE) / MANTISSA_RANGE;

  return (float) ((2.0 * uniform - 1.0) / sqrt ((double) n_inputs));
}

float *
ft_flux_draw_weights (const FtCellProblem *problem, guint32 seed)
{
  /* GLib's generator is MT19937 with the standard seeding. */
  g_autoptr (GRand) twister = g_rand_new_with_seed (seed);
  float *weights = g_new0 (float, problem->n_weights);

  for (size_t i = 0; i < problem->n_reactions; i++)
    {
      const FtPerceptron *perceptron = &problem->perceptrons[i];
      /* Padding makes the weights so small that they start where the activation is flat. */
      const gboolean pads = problem->loss.is_replay;
      const size_t n_inputs = pads ? problem->n_padded_inputs : perceptron->n_genes;
      float *own = weights + perceptron->start;
      float *output = own + perceptron->n_genes * FT_FLUX_HIDDEN;

      for (size_t unit = 0; unit < FT_FLUX_HIDDEN; unit++)
        for (size_t input = 0, gene = 0; input < n_inputs; input++)
          {
            const float weight = draw (twister, n_inputs);

            if (gene < perceptron->n_genes && (!pads || perceptron->ranks[gene] == input))
              own[gene++ * FT_FLUX_HIDDEN + unit] = weight;
          }
      for (size_t unit = 0; unit < FT_FLUX_HIDDEN + (problem->loss.has_bias ? 1 : 0); unit++)
        output[unit] = draw (twister, FT_FLUX_HIDDEN);
    }
  return weights;
}
