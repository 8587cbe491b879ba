#include "ft-test-flux-cells.h"

#include "base/ft-rng.h"
#include "formats/ft-model-file.h"

#include <math.h>

#define N_MASSES 4
#define USUAL_DEPTH 5000.0

/* The network lists its reactions kind by kind, each for the three types in turn. */
typedef enum
{
  SYNTHESIS,
  EXCHANGE,
  OTHER_USE,
  TO_GLYCINE,
  UNLABELLED,
  PLASMA,
  N_KINDS,
} Kind;

typedef enum
{
  ASTROCYTE,
  NEOPLASTIC,
  NEURON,
  N_TYPES,
} Type;

#define N_REACTIONS ((size_t) N_KINDS * N_TYPES)

typedef struct
{
  const FtCellNetwork *network;
  FtRng rng;
  double *efficiencies; /* For each gene. */
  FtSparse matrix;      /* The last gene stands for all the others. */
  size_t n_entries;
} Simulation;

static double
draw_factor (FtRng *rng, double sd)
{
  return exp (sd * ft_rng_normal (rng) - sd * sd / 2.0);
}

static float
draw_poisson (FtRng *rng, double mean)
{
  float count = 0.0F;
  double time = -log (ft_rng_uniform (rng));

  while (time < mean)
    {
      time -= log (ft_rng_uniform (rng));
      count++;
    }
  return count;
}

static Type
get_type (size_t cell, size_t n_cells)
{
  if (cell < n_cells / 5)
    return ASTROCYTE;
  return cell < n_cells / 5 + n_cells / 10 ? NEURON : NEOPLASTIC;
}

static void
draw_usual_supplies (FtRng *rng, double usual[N_TYPES][N_KINDS])
{
  for (Type type = 0; type < N_TYPES; type++)
    {
      double *own = usual[type];

      own[SYNTHESIS] = ft_rng_in_range (rng, type == ASTROCYTE ? (FtRange){ 0.6, 1.2 } : (FtRange){ 0.1, 0.8 });
      own[EXCHANGE] = type == ASTROCYTE ? 0.0 : ft_rng_in_range (rng, (FtRange){ 0.1, 0.8 });
      own[PLASMA] = ft_rng_in_range (rng, (FtRange){ 0.1, type == NEOPLASTIC ? 0.8 : 0.3 });
      own[UNLABELLED] = ft_rng_in_range (rng, (FtRange){ 0.02, 0.15 });

      const double sum = own[SYNTHESIS] + own[EXCHANGE] + own[PLASMA] + own[UNLABELLED];

      for (Kind kind = 0; kind < N_KINDS; kind++)
        own[kind] *= 0.5 / sum;
    }
}

static void
draw_fluxes (FtRng *rng, Type type, const double *usual, double *fluxes)
{
  const double vigour = draw_factor (rng, 0.25);
  const double transport = draw_factor (rng, 0.3);

  fluxes[SYNTHESIS] = vigour * usual[SYNTHESIS] * draw_factor (rng, 0.3);
  fluxes[UNLABELLED] = vigour * usual[UNLABELLED] * draw_factor (rng, 0.3);
  fluxes[EXCHANGE] = vigour * usual[EXCHANGE] * transport;
  fluxes[PLASMA] = vigour * usual[PLASMA] * transport;

  double left = fluxes[SYNTHESIS] + fluxes[UNLABELLED] + fluxes[EXCHANGE] + fluxes[PLASMA];

  if (type == ASTROCYTE)
    {
      fluxes[EXCHANGE] = 0.6 * left;
      left -= fluxes[EXCHANGE];
    }
  fluxes[TO_GLYCINE] = left * ft_rng_in_range (rng, (FtRange){ 0.2, 0.5 });
  fluxes[OTHER_USE] = left - fluxes[TO_GLYCINE];
}

static void
add_count (Simulation *self, size_t gene, float count)
{
  self->matrix.columns[self->n_entries] = (guint32) gene;
  self->matrix.values[self->n_entries] = count;
  self->n_entries += count > 0.0F ? 1 : 0;
}

static void
draw_counts (Simulation *self, size_t cell, Type type, const double *fluxes)
{
  const FtCellNetwork *network = self->network;
  const double depth = USUAL_DEPTH * draw_factor (&self->rng, 0.7);
  g_autofree double *levels = g_new0 (double, network->n_genes);

  for (Kind kind = 0; kind < N_KINDS; kind++)
    {
      const FtNetworkReaction *step = &network->reactions[(size_t) kind * N_TYPES + type];

      for (size_t i = 0; i < step->n_genes; i++)
        {
          const FtNetworkGene *gene = &network->genes[step->genes[i]];

          levels[step->genes[i]] += fluxes[kind];
          for (size_t term = 0; term < gene->n_terms; term++)
            if (gene->terms[term].kind == FT_RULE_GENE)
              levels[gene->terms[term].value] += fluxes[kind];
        }
    }
  for (size_t gene = 0; gene < network->n_genes; gene++)
    if (network->genes[gene].n_terms == 0)
      add_count (self, gene,
                 draw_poisson (&self->rng, depth / FT_NORMAL_TOTAL * self->efficiencies[gene] * levels[gene]));
  add_count (self, network->n_genes, (float) ceil (depth));
  self->matrix.starts[cell + 1] = self->n_entries;
}

static void
set_mid (FtSample *sample, const char *name, const double *fractions)
{
  double unlabelled = 1.0;

  for (guint mass = 1; mass < N_MASSES; mass++)
    {
      *ft_sample_ensure (sample, name, mass) = (FtIsotopologue){ fractions[mass], 0.001, 3 };
      unlabelled -= fractions[mass];
    }
  *ft_sample_ensure (sample, name, 0) = (FtIsotopologue){ unlabelled, 0.001, 3 };
}

static void
add_mids (FtSample *sample, FtRng *rng, double means[N_TYPES][N_KINDS])
{
  const double *tumour = means[NEOPLASTIC];
  const double made[N_MASSES] = { 0, 0.01, 0.02, ft_rng_in_range (rng, (FtRange){ 0.08, 0.2 }) };
  const double made_in_cortex[N_MASSES] = { 0, 0.01, ft_rng_in_range (rng, (FtRange){ 0.04, 0.1 }), 0.12 };
  const double plasma[N_MASSES] = { 0, ft_rng_in_range (rng, (FtRange){ 0.06, 0.12 }), 0.005, 0.005 };
  double cortex[N_KINDS];
  double in_cortex[N_MASSES];
  double in_tumour[N_MASSES];

  for (Kind kind = 0; kind < N_KINDS; kind++)
    cortex[kind] = means[ASTROCYTE][kind] + means[NEURON][kind];
  for (size_t mass = 0; mass < N_MASSES; mass++)
    {
      in_cortex[mass] = (cortex[SYNTHESIS] * made_in_cortex[mass] + cortex[PLASMA] * plasma[mass]) /
                        (cortex[SYNTHESIS] + cortex[PLASMA] + cortex[UNLABELLED]);
      in_tumour[mass] =
          (tumour[SYNTHESIS] * made[mass] + tumour[PLASMA] * plasma[mass] + tumour[EXCHANGE] * in_cortex[mass]) /
          (tumour[OTHER_USE] + tumour[TO_GLYCINE]);
    }
  set_mid (sample, "PGg", made);
  set_mid (sample, "PGc", made_in_cortex);
  set_mid (sample, "SERp", plasma);
  set_mid (sample, "SERc", in_cortex);
  set_mid (sample, "SERg", in_tumour);
}

static void
draw_sample (FtTestFluxCells *self, Simulation *simulation, size_t sample, size_t n_cells)
{
  g_autofree char *name = g_strdup_printf ("S%zu", sample + 1);
  double usual[N_TYPES][N_KINDS] = { { 0 } };
  double means[N_TYPES][N_KINDS] = { { 0 } };
  double counts[N_TYPES] = { 0 };

  draw_usual_supplies (&simulation->rng, usual);
  for (size_t i = 0; i < n_cells; i++)
    {
      const Type type = get_type (i, n_cells);
      double fluxes[N_KINDS];

      draw_fluxes (&simulation->rng, type, usual[type], fluxes);
      draw_counts (simulation, sample * n_cells + i, type, fluxes);
      counts[type]++;
      for (Kind kind = 0; kind < N_KINDS; kind++)
        {
          self->fluxes[(sample * n_cells + i) * N_REACTIONS + (size_t) kind * N_TYPES + type] = (float) fluxes[kind];
          means[type][kind] += (fluxes[kind] - means[type][kind]) / counts[type];
        }
    }

  const double *tumour = means[NEOPLASTIC];
  const double sum = tumour[SYNTHESIS] + tumour[PLASMA] + tumour[EXCHANGE];

  self->shares[sample * FT_TEST_N_FLUX_SHARES] = tumour[SYNTHESIS] / sum;
  self->shares[sample * FT_TEST_N_FLUX_SHARES + 1] = tumour[PLASMA] / sum;
  self->shares[sample * FT_TEST_N_FLUX_SHARES + 2] = tumour[EXCHANGE] / sum;
  add_mids (ft_samples_add (self->inputs.samples, name), &simulation->rng, means);
}

static FtCells *
take_cells (Simulation *simulation, const FtSamples *mids, size_t n_cells)
{
  static const char *const type_names[N_TYPES] = { "Astrocytes", "neoplastic", "Neuron_1" };
  const size_t n_genes = simulation->network->n_genes;
  const size_t n_all = simulation->matrix.n_rows;
  GStrv names = g_new0 (char *, n_all + 1);
  GStrv symbols = g_new0 (char *, n_genes + 2);

  for (size_t cell = 0; cell < n_all; cell++)
    names[cell] = g_strdup_printf ("c%zu", cell);
  for (size_t gene = 0; gene <= n_genes; gene++)
    symbols[gene] = g_strdup (gene < n_genes ? simulation->network->genes[gene].gene.name : "OTHERS");

  g_autoptr (FtExpression) expression = ft_expression_new (simulation->matrix, names, symbols, g_strdupv (symbols));
  FtCells *cells = ft_cells_new (expression, FT_EXPRESSION_COUNTS, mids->items[0].name);

  for (size_t cell = 0; cell < n_all; cell++)
    {
      cells->samples->codes[cell] = ft_labels_add (cells->samples, mids->items[cell / n_cells].name);
      cells->types->codes[cell] = ft_labels_add (cells->types, type_names[get_type (cell % n_cells, n_cells)]);
    }
  return cells;
}

FtTestFluxCells
ft_test_flux_cells_new (size_t n_samples, size_t n_cells, guint64 seed)
{
  const size_t n_all = n_samples * n_cells;
  FtTestFluxCells self = {
    .inputs = { ft_model_load ("serine", NULL), ft_samples_new (), ft_options_new (), ft_assets_copy (NULL) },
    .n_samples = n_samples,
    .shares = g_new (double, n_samples *FT_TEST_N_FLUX_SHARES),
    .fluxes = g_new0 (float, n_all *N_REACTIONS),
  };
  g_autoptr (FtCellNetwork) network = ft_cell_network_new (self.inputs.model, &(FtCellNetworkSpec){ TRUE, "" }, NULL);
  g_autofree double *efficiencies = g_new (double, network->n_genes);
  Simulation simulation = { network, ft_rng_for_index (seed, 0), efficiencies,
                            ft_sparse_new (n_all, network->n_genes + 1, n_all * (network->n_genes + 1)), 0 };

  g_assert_cmpuint (network->n_reactions, ==, N_REACTIONS);
  for (size_t gene = 0; gene < network->n_genes; gene++)
    efficiencies[gene] = 4.0 * draw_factor (&simulation.rng, 0.6);
  for (size_t sample = 0; sample < n_samples; sample++)
    draw_sample (&self, &simulation, sample, n_cells);

  g_autoptr (FtCells) cells = take_cells (&simulation, self.inputs.samples, n_cells);

  ft_assets_set_cells (self.inputs.assets, cells);
  return self;
}

void
ft_test_flux_cells_clear (FtTestFluxCells *self)
{
  ft_inputs_clear (&self->inputs);
  g_free (self->shares);
  g_free (self->fluxes);
}

FtTestFluxErrors
ft_test_flux_cells_judge (const FtTestFluxCells *self, const FtResult *result)
{
  static const char *const quantities[FT_TEST_N_FLUX_SHARES] = { "denovo_g", "plasma_g", "tme_g" };
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);
  FtTestFluxErrors errors = { 0 };
  double n_values = 0.0;

  for (const FtFluxViewShare *share = view->shares; share < view->shares + view->n_shares; share++)
    for (size_t i = 0; i < FT_TEST_N_FLUX_SHARES; i++)
      if (g_str_equal (share->quantity, quantities[i]))
        {
          const size_t sample = ft_samples_find (self->inputs.samples, view->groups[share->group].sample);

          errors.share_error += fabs (share->share.mean - self->shares[sample * FT_TEST_N_FLUX_SHARES + i]) /
                                (double) (self->n_samples * FT_TEST_N_FLUX_SHARES);
        }
  for (const FtFluxViewFlux *flux = view->fluxes; flux < view->fluxes + view->n_fluxes; flux++)
    for (size_t i = 0; i < view->groups[flux->group].n_cells; i++)
      {
        const float error =
            flux->values[i] - self->fluxes[view->groups[flux->group].cells[i] * N_REACTIONS + flux->reaction];

        errors.flux_error += (double) (error * error);
        n_values++;
      }
  errors.flux_error = sqrt (errors.flux_error / n_values);
  return errors;
}
