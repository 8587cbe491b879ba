#include "ft-test-flux-cells.h"

#include "base/ft-statistics.h"
#include "formats/ft-model-file.h"

#include <math.h>

#define USUAL_DEPTH 5000.0

typedef struct
{
  const FtTestFluxDesign *design;
  const FtTestFluxPathway *pathway;
  const FtCellNetwork *network;
  FtRng rng;
  double *efficiencies; /* For each gene. */
  FtSparse matrix;      /* The last gene stands for all the others. */
  size_t n_entries;
  double transcripts[FT_TEST_MOST_KINDS]; /* Per flux, in the sample under way. */
} Simulation;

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

static size_t
find_reaction (const FtTestFluxPathway *pathway, size_t kind, size_t type)
{
  return kind * pathway->kind_stride + type * pathway->type_stride;
}

static void
add_count (Simulation *self, size_t gene, float count)
{
  self->matrix.columns[self->n_entries] = (guint32) gene;
  self->matrix.values[self->n_entries] = count;
  self->n_entries += count > 0.0F ? 1 : 0;
}

static void
draw_counts (Simulation *self, size_t cell, size_t type, const double *fluxes)
{
  const FtCellNetwork *network = self->network;
  const double depth = USUAL_DEPTH * ft_test_draw_factor (&self->rng, 0.7);
  g_autofree double *levels = g_new0 (double, network->n_genes);

  for (size_t kind = 0; kind < self->pathway->n_kinds; kind++)
    {
      const FtNetworkReaction *step = &network->reactions[find_reaction (self->pathway, kind, type)];
      const double level = self->transcripts[kind] * fluxes[kind];

      for (size_t i = 0; i < step->n_genes; i++)
        {
          const FtNetworkGene *gene = &network->genes[step->genes[i]];

          levels[step->genes[i]] += level;
          for (size_t term = 0; term < gene->n_terms; term++)
            if (gene->terms[term].kind == FT_RULE_GENE)
              levels[gene->terms[term].value] += level;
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
draw_sample (FtTestFluxCells *self, Simulation *simulation, size_t sample, size_t n_cells)
{
  const FtTestFluxPathway *pathway = self->pathway;
  const double efficiency_sd = simulation->design->efficiency_sd;
  g_autofree char *name = g_strdup_printf ("S%zu", sample + 1);
  FtTestTypeFluxes usual = { 0 };
  FtTestTypeFluxes means = { 0 };
  double counts[FT_TEST_MOST_TYPES] = { 0 };
  double sum = 0.0;

  pathway->draw_usual (&simulation->rng, &usual);
  for (size_t kind = 0; kind < pathway->n_kinds; kind++)
    simulation->transcripts[kind] = efficiency_sd > 0.0 ? ft_test_draw_factor (&simulation->rng, efficiency_sd) : 1.0;
  for (size_t i = 0; i < n_cells; i++)
    {
      const size_t type = pathway->get_type (i, n_cells);
      float *row = self->fluxes + (sample * n_cells + i) * simulation->network->n_reactions;
      double fluxes[FT_TEST_MOST_KINDS];

      pathway->draw_cell (&simulation->rng, type, usual.of[type], fluxes);
      draw_counts (simulation, sample * n_cells + i, type, fluxes);
      counts[type]++;
      for (size_t kind = 0; kind < pathway->n_kinds; kind++)
        {
          row[find_reaction (pathway, kind, type)] = (float) fluxes[kind];
          means.of[type][kind] += (fluxes[kind] - means.of[type][kind]) / counts[type];
        }
    }
  for (size_t i = 0; i < pathway->n_shares; i++)
    sum += means.of[1][pathway->sources[i]];
  for (size_t i = 0; i < pathway->n_shares; i++)
    self->shares[sample * pathway->n_shares + i] = means.of[1][pathway->sources[i]] / sum;
  pathway->add_mids (ft_samples_add (self->inputs.samples, name), &simulation->rng, simulation->design, &means);
}

static FtCells *
take_cells (Simulation *simulation, const FtSamples *mids, size_t n_cells)
{
  const FtTestFluxPathway *pathway = simulation->pathway;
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
      cells->types->codes[cell] =
          ft_labels_add (cells->types, pathway->type_names[pathway->get_type (cell % n_cells, n_cells)]);
    }
  return cells;
}

FtTestFluxCells
ft_test_flux_cells_new (size_t n_samples, size_t n_cells, guint64 seed)
{
  return ft_test_flux_cells_design (&(FtTestFluxDesign){ 0 }, n_samples, n_cells, seed);
}

FtTestFluxCells
ft_test_flux_cells_design (const FtTestFluxDesign *design, size_t n_samples, size_t n_cells, guint64 seed)
{
  const FtTestFluxPathway *pathway = design->is_purine ? &ft_test_purine_pathway : &ft_test_serine_pathway;
  const size_t n_reactions = pathway->n_kinds * pathway->n_types;
  const size_t n_all = n_samples * n_cells;
  FtTestFluxCells self = {
    .inputs = { ft_model_load (pathway->model, NULL), ft_samples_new (), ft_options_new (), ft_assets_copy (NULL) },
    .pathway = pathway,
    .n_samples = n_samples,
    .shares = g_new (double, n_samples * pathway->n_shares),
    .fluxes = g_new0 (float, n_all *n_reactions),
  };
  g_autoptr (FtCellNetwork) network = ft_cell_network_new (self.inputs.model, &(FtCellNetworkSpec){ TRUE, "" }, NULL);
  g_autofree double *efficiencies = g_new (double, network->n_genes);
  Simulation simulation = { .design = design,
                            .pathway = pathway,
                            .network = network,
                            .rng = ft_rng_for_index (seed, 0),
                            .efficiencies = efficiencies,
                            .matrix = ft_sparse_new (n_all, network->n_genes + 1, n_all * (network->n_genes + 1)) };

  g_assert_cmpuint (network->n_reactions, ==, n_reactions);
  for (size_t gene = 0; gene < network->n_genes; gene++)
    efficiencies[gene] = 4.0 * ft_test_draw_factor (&simulation.rng, 0.6);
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

static void
judge_share (const FtFluxViewShare *share, double truth, FtTestFluxErrors *errors)
{
  /* No flux at all counts as a share of 0. */
  const double error = fabs (fmax (share->share.mean, 0.0) - truth);

  errors->share_error += (error - errors->share_error) / (double) ++errors->n_shares;
  errors->n_within += ft_range_contains (share->allowed, truth) ? 1 : 0;
  if (share->verdict == FT_FLUX_DECIDED)
    {
      errors->n_decided++;
      errors->decided_error += error;
      errors->worst_decided = fmax (errors->worst_decided, error);
    }
}

FtTestFluxErrors
ft_test_flux_cells_judge (const FtTestFluxCells *self, const FtResult *result)
{
  const FtTestFluxPathway *pathway = self->pathway;
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);
  FtTestFluxErrors errors = { 0 };
  double n_values = 0.0;

  for (const FtFluxViewShare *share = view->shares; share < view->shares + view->n_shares; share++)
    for (size_t i = 0; i < pathway->n_shares; i++)
      if (g_str_equal (share->quantity, pathway->quantities[i]) &&
          g_str_equal (view->groups[share->group].type, "Neoplastic"))
        {
          const size_t sample = ft_samples_find (self->inputs.samples, view->groups[share->group].sample);

          judge_share (share, self->shares[sample * pathway->n_shares + i], &errors);
        }
  for (const FtFluxViewFlux *flux = view->fluxes; flux < view->fluxes + view->n_fluxes; flux++)
    {
      const FtFluxViewGroup *group = &view->groups[flux->group];
      g_autofree double *fitted = g_new (double, group->n_cells);
      g_autofree double *truths = g_new (double, group->n_cells);

      for (size_t i = 0; i < group->n_cells; i++)
        {
          fitted[i] = (double) flux->values[i];
          truths[i] = (double) self->fluxes[group->cells[i] * pathway->n_kinds * pathway->n_types + flux->reaction];
          errors.flux_error += pow (fitted[i] - truths[i], 2);
          n_values++;
        }

      const double r = ft_correlate (fitted, truths, group->n_cells).r.value;

      errors.correlation += isfinite (r) ? r / (double) view->n_fluxes : 0.0;
    }
  errors.flux_error = sqrt (errors.flux_error / n_values);
  return errors;
}
