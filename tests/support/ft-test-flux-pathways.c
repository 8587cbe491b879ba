#include "ft-test-flux-pathways.h"

#include <math.h>

#define MOST_MASSES 6
#define N_STEPS 400
#define STATED_SD 0.001

typedef struct
{
  const char *name; /* NULL for what is unlabelled. */
  double labelled[MOST_MASSES];
  FtRange rates; /* Per infusion: of an input's rise to the MID above, or of a pool's turnover. */
} Pool;

typedef struct
{
  size_t from;
  size_t to;
  double flux;
} Flow;

typedef struct
{
  Pool *pools;
  size_t n_pools;
  const Flow *flows;
  size_t n_flows;
  guint n_masses;
} Tissue;

double
ft_test_draw_factor (FtRng *rng, double sd)
{
  return exp (sd * ft_rng_normal (rng) - sd * sd / 2.0);
}

static double
draw (FtRng *rng, double lower, double upper)
{
  return ft_rng_in_range (rng, (FtRange){ lower, upper });
}

/* Replaces the part @turned of a pool by what flows into it. An input is replaced by its own final MID. */
static void
turn_over (const Tissue *tissue, size_t pool, double turned, double (*now)[MOST_MASSES])
{
  for (size_t mass = 1; mass < tissue->n_masses; mass++)
    {
      double label = 0.0;
      double supply = 0.0;

      for (const Flow *flow = tissue->flows; flow < tissue->flows + tissue->n_flows; flow++)
        if (flow->to == pool)
          {
            label += flow->flux * now[flow->from][mass];
            supply += flow->flux;
          }
      now[pool][mass] +=
          turned * ((supply > 0.0 ? label / supply : tissue->pools[pool].labelled[mass]) - now[pool][mass]);
    }
}

static void
measure (FtSample *sample, const char *name, const double *fractions, guint n_masses, double noise, FtRng *rng)
{
  double unlabelled = 1.0;

  for (guint mass = 1; mass < n_masses; mass++)
    {
      const double value = noise > 0.0 ? fmax (fractions[mass] + noise * ft_rng_normal (rng), 0.0) : fractions[mass];

      *ft_sample_ensure (sample, name, mass) = (FtIsotopologue){ value, fmax (noise, STATED_SD), 3 };
      unlabelled -= value;
    }
  *ft_sample_ensure (sample, name, 0) = (FtIsotopologue){ unlabelled, fmax (noise, STATED_SD), 3 };
}

static void
infuse (const Tissue *tissue, const FtTestFluxDesign *design, FtRng *rng, FtSample *sample)
{
  double now[FT_TEST_MOST_KINDS][MOST_MASSES] = { { 0 } };
  double turned[FT_TEST_MOST_KINDS] = { 0 };

  for (size_t i = 0; i < tissue->n_pools; i++)
    turned[i] = design->is_transient ? ft_rng_in_range (rng, tissue->pools[i].rates) / N_STEPS : 1.0;
  for (size_t step = 0; step < N_STEPS; step++)
    for (size_t i = 0; i < tissue->n_pools; i++)
      turn_over (tissue, i, turned[i], now);
  for (size_t i = 0; i < tissue->n_pools; i++)
    if (tissue->pools[i].name != NULL)
      measure (sample, tissue->pools[i].name, now[i], tissue->n_masses, design->noise, rng);
}

/* Serine. */

enum
{
  SYNTHESIS,
  EXCHANGE,
  OTHER_USE,
  TO_GLYCINE,
  UNLABELLED,
  PLASMA,
  N_SERINE_KINDS,
};

enum
{
  ASTROCYTE,
  NEOPLASTIC,
  NEURON,
  N_SERINE_TYPES,
};

static size_t
get_serine_type (size_t cell, size_t n_cells)
{
  if (cell < n_cells / 5)
    return ASTROCYTE;
  return cell < n_cells / 5 + n_cells / 10 ? NEURON : NEOPLASTIC;
}

static void
draw_usual_serine (FtRng *rng, FtTestTypeFluxes *usual)
{
  for (size_t type = 0; type < N_SERINE_TYPES; type++)
    {
      double *own = usual->of[type];

      own[SYNTHESIS] = type == ASTROCYTE ? draw (rng, 0.6, 1.2) : draw (rng, 0.1, 0.8);
      own[EXCHANGE] = type == ASTROCYTE ? 0.0 : draw (rng, 0.1, 0.8);
      own[PLASMA] = draw (rng, 0.1, type == NEOPLASTIC ? 0.8 : 0.3);
      own[UNLABELLED] = draw (rng, 0.02, 0.15);

      const double sum = own[SYNTHESIS] + own[EXCHANGE] + own[PLASMA] + own[UNLABELLED];

      for (size_t kind = 0; kind < N_SERINE_KINDS; kind++)
        own[kind] *= 0.5 / sum;
    }
}

static void
draw_serine_cell (FtRng *rng, size_t type, const double *usual, double *fluxes)
{
  const double vigour = ft_test_draw_factor (rng, 0.25);
  const double transport = ft_test_draw_factor (rng, 0.3);

  fluxes[SYNTHESIS] = vigour * usual[SYNTHESIS] * ft_test_draw_factor (rng, 0.3);
  fluxes[UNLABELLED] = vigour * usual[UNLABELLED] * ft_test_draw_factor (rng, 0.3);
  fluxes[EXCHANGE] = vigour * usual[EXCHANGE] * transport;
  fluxes[PLASMA] = vigour * usual[PLASMA] * transport;

  double left = fluxes[SYNTHESIS] + fluxes[UNLABELLED] + fluxes[EXCHANGE] + fluxes[PLASMA];

  if (type == ASTROCYTE)
    {
      fluxes[EXCHANGE] = 0.6 * left;
      left -= fluxes[EXCHANGE];
    }
  fluxes[TO_GLYCINE] = left * draw (rng, 0.2, 0.5);
  fluxes[OTHER_USE] = left - fluxes[TO_GLYCINE];
}

static void
add_serine_mids (FtSample *sample, FtRng *rng, const FtTestFluxDesign *design, const FtTestTypeFluxes *means)
{
  enum
  {
    PG_G,
    PG_C,
    SER_P,
    SER_C,
    SER_G,
    NOTHING,
    N_POOLS,
  };
  const double made = draw (rng, 0.08, 0.2);
  const double made_in_cortex = draw (rng, 0.04, 0.1);
  const double in_plasma = draw (rng, 0.06, 0.12);
  const double *tumour = means->of[NEOPLASTIC];
  Pool pools[N_POOLS] = { [PG_G] = { "PGg", { 0, 0.01, 0.02, made }, { 3, 15 } },
                          [PG_C] = { "PGc", { 0, 0.01, made_in_cortex, 0.12 }, { 3, 15 } },
                          [SER_P] = { "SERp", { 0, in_plasma, 0.005, 0.005 }, { 1, 4 } },
                          [SER_C] = { "SERc", { 0 }, { 0.7, 4 } },
                          [SER_G] = { "SERg", { 0 }, { 0.7, 4 } } };
  const Flow flows[] = { { PG_C, SER_C, means->of[ASTROCYTE][SYNTHESIS] + means->of[NEURON][SYNTHESIS] },
                         { SER_P, SER_C, means->of[ASTROCYTE][PLASMA] + means->of[NEURON][PLASMA] },
                         { NOTHING, SER_C, means->of[ASTROCYTE][UNLABELLED] + means->of[NEURON][UNLABELLED] },
                         { PG_G, SER_G, tumour[SYNTHESIS] },
                         { SER_P, SER_G, tumour[PLASMA] },
                         { SER_C, SER_G, tumour[EXCHANGE] },
                         { NOTHING, SER_G, tumour[UNLABELLED] } };

  /* Cortex serine is then a mixture of the tumour's other sources. */
  if (design->has_like_sources)
    memcpy (pools[PG_C].labelled, pools[PG_G].labelled, sizeof pools[PG_C].labelled);
  infuse (&(Tissue){ pools, N_POOLS, flows, G_N_ELEMENTS (flows), 4 }, design, rng, sample);
}

const FtTestFluxPathway ft_test_serine_pathway = {
  .model = "serine",
  .n_kinds = N_SERINE_KINDS,
  .n_types = N_SERINE_TYPES,
  .kind_stride = N_SERINE_TYPES,
  .type_stride = 1,
  .type_names = { "Astrocytes", "neoplastic", "Neuron_1" },
  .n_shares = 3,
  .quantities = { "denovo_g", "plasma_g", "tme_g" },
  .sources = { SYNTHESIS, PLASMA, EXCHANGE },
  .get_type = get_serine_type,
  .draw_usual = draw_usual_serine,
  .draw_cell = draw_serine_cell,
  .add_mids = add_serine_mids,
};

/* Purines. */

enum
{
  DENOVO_IMP,
  HPX_IMP,
  IMP_INO,
  IMP_AMP,
  AMP_IMP,
  IMP_GMP,
  ADE_AMP,
  AMP_OUT,
  ADE_INO,
  INO_HPX,
  HPX_INO,
  GMP_GDP,
  GMP_GUO,
  GUA_GMP,
  GUO_GUA,
  GUA_GUO,
  GDP_OUT,
  N_PURINE_KINDS,
};

#define MYELOID_PART 0.3

static size_t
get_purine_type (size_t cell, size_t n_cells)
{
  return (double) cell < MYELOID_PART * (double) n_cells ? 0 : 1;
}

/* Keeps the supplies from outside, and splits each metabolite among its uses in the proportions that they have. */
static void
balance_purines (double *v)
{
  const double of_imp = v[IMP_INO] + v[IMP_AMP] + v[IMP_GMP];
  const double returned = v[AMP_IMP] / (v[AMP_IMP] + v[AMP_OUT]);
  const double to_gdp = v[GMP_GDP] / (v[GMP_GDP] + v[GMP_GUO]);
  const double imp = (v[DENOVO_IMP] + v[HPX_IMP] + returned * v[ADE_AMP]) / (1.0 - returned * v[IMP_AMP] / of_imp);

  v[IMP_INO] *= imp / of_imp;
  v[IMP_AMP] *= imp / of_imp;
  v[IMP_GMP] *= imp / of_imp;
  v[AMP_IMP] = returned * (v[IMP_AMP] + v[ADE_AMP]);
  v[AMP_OUT] = v[IMP_AMP] + v[ADE_AMP] - v[AMP_IMP];
  v[INO_HPX] = v[IMP_INO] + v[ADE_INO] + v[HPX_INO];
  v[GMP_GDP] = v[GDP_OUT] = to_gdp * (v[IMP_GMP] + v[GUA_GMP]);
  v[GMP_GUO] = v[IMP_GMP] + v[GUA_GMP] - v[GMP_GDP];
  v[GUO_GUA] = v[GMP_GUO] + v[GUA_GUO];
}

static void
draw_usual_purines (FtRng *rng, FtTestTypeFluxes *usual)
{
  for (size_t type = 0; type < 2; type++)
    {
      double *own = usual->of[type];
      double sum = 0.0;

      for (size_t kind = 0; kind < N_PURINE_KINDS; kind++)
        own[kind] = ft_test_draw_factor (rng, 0.8);
      balance_purines (own);
      for (size_t kind = 0; kind < N_PURINE_KINDS; kind++)
        sum += own[kind];
      for (size_t kind = 0; kind < N_PURINE_KINDS; kind++)
        own[kind] /= sum;
    }
}

static void
draw_purine_cell (FtRng *rng, size_t type, const double *usual, double *fluxes)
{
  const double vigour = ft_test_draw_factor (rng, 0.25);

  for (size_t kind = 0; kind < N_PURINE_KINDS; kind++)
    fluxes[kind] = vigour * usual[kind] * ft_test_draw_factor (rng, 0.3);
  balance_purines (fluxes);
}

static void
add_purine_mids (FtSample *sample, FtRng *rng, const FtTestFluxDesign *design, const FtTestTypeFluxes *means)
{
  enum
  {
    R5P,
    DN,
    IMP,
    AMP,
    GMP,
    GDP,
    INO,
    GUO,
    NOTHING,
    N_POOLS,
  };
  const double ribose = draw (rng, 0.02, 0.06);
  const double unit = design->has_like_sources ? 0.01 : draw (rng, 0.08, 0.2);
  Pool pools[N_POOLS] = { [R5P] = { "R5P", { 0, 0.01, 0.03, ribose, 0.005, 0.02 }, { 3, 15 } },
                          [DN] = { "DN", { 0, 0.01 + unit, 0.03, ribose, 0.005, 0.02 }, { 2, 8 } },
                          [IMP] = { "IMP", { 0 }, { 0.3, 3 } },
                          [AMP] = { "AMP", { 0 }, { 0.1, 1 } },
                          [GMP] = { "GMP", { 0 }, { 0.2, 2 } },
                          [GDP] = { "GDP", { 0 }, { 1, 10 } },
                          [INO] = { "INO", { 0 }, { 0.3, 3 } },
                          [GUO] = { "GUO", { 0 }, { 0.3, 3 } } };
  double v[N_PURINE_KINDS];

  for (size_t kind = 0; kind < N_PURINE_KINDS; kind++)
    v[kind] = MYELOID_PART * means->of[0][kind] + (1.0 - MYELOID_PART) * means->of[1][kind];

  const Flow flows[] = { { DN, IMP, v[DENOVO_IMP] }, { R5P, IMP, v[HPX_IMP] },     { AMP, IMP, v[AMP_IMP] },
                         { IMP, AMP, v[IMP_AMP] },   { NOTHING, AMP, v[ADE_AMP] }, { IMP, GMP, v[IMP_GMP] },
                         { R5P, GMP, v[GUA_GMP] },   { GMP, GDP, v[GMP_GDP] },     { IMP, INO, v[IMP_INO] },
                         { R5P, INO, v[HPX_INO] },   { NOTHING, INO, v[ADE_INO] }, { GMP, GUO, v[GMP_GUO] },
                         { R5P, GUO, v[GUA_GUO] } };

  infuse (&(Tissue){ pools, N_POOLS, flows, G_N_ELEMENTS (flows), MOST_MASSES }, design, rng, sample);
}

const FtTestFluxPathway ft_test_purine_pathway = {
  .model = "purine",
  .n_kinds = N_PURINE_KINDS,
  .n_types = 2,
  .kind_stride = 1,
  .type_stride = N_PURINE_KINDS,
  .type_names = { "Myeloid", "Neoplastic" },
  .n_shares = 2,
  .quantities = { "gmp_denovo", "gmp_salvage" },
  .sources = { IMP_GMP, GUA_GMP },
  .get_type = get_purine_type,
  .draw_usual = draw_usual_purines,
  .draw_cell = draw_purine_cell,
  .add_mids = add_purine_mids,
};
