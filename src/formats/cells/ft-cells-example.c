#include "formats/cells/ft-cells-example.h"

#include "base/ft-rng.h"
#include "cells/ft-cell-simulation.h"

#include <math.h>

#define SEED 2027
#define N_CELLS 3600
#define N_GENES 3000
#define MARK "example"

/* What a type has of another's markers. */
#define LEAK 0.02

/* The SDs of the natural log of a gene's level about its group's, and of a type's about the gene's. */
#define GENE_SD 0.4
#define TYPE_SD 0.25

/* Neoplastic cells are in one of three states. */
enum
{
  RESTING,
  COPYING,
  DIVIDING,
  ASTROCYTE,
  NEURON,
  MYELOID,
  OLIGODENDROCYTE,
  OPC,
  VASCULAR,
  N_TYPES,
};

#define ONLY(type) (1U << (type))
#define NEOPLASTIC (ONLY (RESTING) | ONLY (COPYING) | ONLY (DIVIDING))
#define ALL (ONLY (N_TYPES) - 1)

static const char *const types[] = { "Neoplastic", "Neoplastic",      "Neoplastic", "Astrocyte", "Neuron",
                                     "Myeloid",    "Oligodendrocyte", "OPC",        "Vascular",  NULL };
static const double type_shares[N_TYPES] = { 32, 6, 6, 14, 12, 14, 8, 4, 4 };

/* The true shares of serine, as in data/serine-example-truth.csv. */
typedef struct
{
  const char *sample;
  double tumour_made;
  double tumour_borrowed; /* From the microenvironment. */
  double cortex_made;
} Patient;

static const Patient patients[] = {
  { "Sim01", 0.27712, 0.05369, 0.9222 },  { "Sim02", 0.19624, 0.47472, 0.98204 },
  { "Sim03", 0.17816, 0.61799, 0.23469 }, { "Sim04", 0.14487, 0.13356, 0.8338 },
  { "Sim05", 0.26124, 0.02658, 0.9542 },  { "Sim06", 0.57435, 0.03739, 0.51137 },
  { "Sim07", 0.04557, 0.7436, 0.08629 },  { "Sim08", 0.09134, 0.53092, 0.88281 },
  { "Sim09", 0.19992, 0.47608, 0.63441 }, { "Sim10", 0.74758, 0.13581, 0.70063 },
  { "Sim11", 0.29963, 0.13751, 0.66013 }, { "Sim12", 0.53396, 0.42336, 0.87614 },
};

typedef enum
{
  ROLE_OTHER,
  ROLE_MAKES_SERINE,
  ROLE_MOVES_SERINE,
} Role;

typedef struct
{
  double level; /* Counts in 10,000. */
  guint types;
  Role role;
  const char *genes;
} Group;

static const Group groups[] = {
  { 10, ALL, ROLE_MAKES_SERINE, "PHGDH PSAT1 PSPH" },
  { 4, ALL, ROLE_MOVES_SERINE,
    "SLC1A4 SLC1A5 SLC3A2 SLC6A9 SLC6A14 SLC7A8 SLC7A10 SLC12A4 SLC25A1 SLC25A15 SLC25A28 SLC36A1 SLC38A1 SLC38A2 "
    "SLC38A4 SLC38A5 SLC38A7" },
  /* The uses of serine, autophagy and folate. */
  { 2, ALL, ROLE_OTHER,
    "SHMT1 SHMT2 SDS SDSL SRR CBS SPTLC1 SPTLC2 SPTLC3 SARS SARS2 PTDSS1 PTDSS2 ULK1 ULK2 ATG13 ATG101 RB1CC1 MTHFD1 "
    "MTHFD2 MTHFD1L MTHFR MTR DHFR GLDC AMT GCSH CTH AHCY MAT2A" },
  /* Purines. */
  { 2, ALL, ROLE_OTHER,
    "PPAT GART PFAS PAICS ADSL ATIC PRPS1 PRPS1L1 PRPS2 HPRT1 APRT NT5C NT5C1A NT5C1B NT5C2 NT5DC4 NT5E NT5M ADSS "
    "ADSSL1 AMPD1 AMPD2 AMPD3 IMPDH1 IMPDH2 GMPS ADK ADA ADA2 LACC1 PNP GUK1 AK1 AK2 AK3 AK4 AK5 AK6 AK7 AK8 AK9 RRM2B "
    "NME1 NME2 NME3 NME4 NME6 NME7 SLC29A1 SLC29A2 SLC28A3 ADORA1 ADORA2A ADORA2B" },
  /* Glycolysis. */
  { 8, ALL, ROLE_OTHER, "SLC2A1 SLC2A3 HK1 HK2 GPI PFKL PFKM PFKP ALDOA TPI1 GAPDH PGK1 PGAM1 ENO1 PKM LDHA LDHB" },
  /* The pentose phosphate pathway, the TCA cycle, respiration, amino acids and lipids. */
  { 3, ALL, ROLE_OTHER,
    "SLC16A1 SLC16A3 SLC16A7 G6PD PGLS PGD RPIA RPE TKT TALDO1 MPC1 MPC2 PDHA1 PDHB DLAT DLD PC CS ACO1 ACO2 IDH1 IDH2 "
    "IDH3A IDH3B IDH3G OGDH DLST SUCLA2 SUCLG1 SUCLG2 SDHA SDHB SDHC SDHD FH MDH1 MDH2 ME1 ME2 PCK2 NDUFS1 NDUFV1 "
    "UQCRC1 CYC1 COX4I1 ATP5F1A ATP5F1B GLS GLS2 GLUL GLUD1 GOT1 GOT2 GPT2 ASNS BCAT1 PYCR1 ALDH18A1 GCLC GSS ACLY "
    "ACACA "
    "FASN SCD HMGCR CPT1A ACSS2 CAD DHODH UMPS PGM1 UGP2 GYS1 PYGB" },
  { 12, NEOPLASTIC, ROLE_OTHER, "EGFR SOX2 NES CHI3L1 CD44 SOX4 SOX11 CDK4 PTPRZ1 VIM FABP7 HOPX" },
  { 20, ONLY (ASTROCYTE), ROLE_OTHER, "AQP4 GFAP ALDH1L1 SLC1A2 SLC1A3 GJA1 AGT ETNPPL FGFR3 ALDOC" },
  { 20, ONLY (NEURON), ROLE_OTHER, "RBFOX3 SNAP25 SYT1 STMN2 SLC17A7 GAD1 NRGN GRIN1 GRIA1 ENO2" },
  { 20, ONLY (MYELOID), ROLE_OTHER, "PTPRC AIF1 CD68 CSF1R C1QA C1QB TYROBP P2RY12 CX3CR1 CD14 CD163" },
  { 20, ONLY (OLIGODENDROCYTE), ROLE_OTHER, "MBP PLP1 MOG MAG MOBP CNP CLDN11 TF OPALIN" },
  { 20, ONLY (OPC), ROLE_OTHER, "PDGFRA CSPG4 OLIG1 OLIG2 GPR17 VCAN TNR BCAN" },
  { 20, ONLY (VASCULAR), ROLE_OTHER, "CLDN5 PECAM1 VWF FLT1 RGS5 PDGFRB DCN COL1A2" },
  { 6, ONLY (COPYING), ROLE_OTHER,
    "PCNA MCM2 MCM4 MCM5 MCM6 TYMS FEN1 RRM1 RRM2 GINS2 UNG CDC6 CDC45 PRIM1 UHRF1 HELLS GMNN SLBP CCNE2 CLSPN" },
  { 6, ONLY (DIVIDING), ROLE_OTHER,
    "MKI67 TOP2A CDK1 CCNB1 CCNB2 UBE2C BIRC5 TPX2 NUSAP1 CENPF CENPE CENPA AURKA AURKB CDC20 CKS2 KIF11 NDC80 BUB1 "
    "SMC4" },
};

/* Enzymes follow the share of serine that is made, and transporters the rest; an astrocyte's, what it gives away. */
static double
get_serine_factor (Role role, const Patient *patient, size_t type)
{
  const double least = 0.1;
  const double made = (ONLY (type) & NEOPLASTIC) != 0 ? patient->tumour_made : patient->cortex_made;

  if (role == ROLE_OTHER)
    return 1.0;
  if (type > NEURON)
    return 0.3;
  if (role == ROLE_MAKES_SERINE)
    return (type == NEURON ? 0.2 : 2.0) * (least + made);
  if (type == NEURON)
    return 1.0;
  return least + (type == ASTROCYTE ? patient->tumour_borrowed : 1.0 - made);
}

static void
adjust (gconstpointer data, size_t sample, size_t type, double *means)
{
  const size_t *ends = data;
  FtRng genes = ft_rng_for_index (SEED, N_TYPES);
  FtRng own = ft_rng_for_index (SEED, MAX (type, DIVIDING));

  for (size_t i = 0, gene = 0; i < G_N_ELEMENTS (groups); i++)
    for (; gene < ends[i]; gene++)
      {
        const double of_gene = GENE_SD * ft_rng_normal (&genes);

        means[gene] *= groups[i].level * exp (of_gene + TYPE_SD * ft_rng_normal (&own)) *
                       ((groups[i].types & ONLY (type)) != 0 ? 1.0 : LEAK) *
                       get_serine_factor (groups[i].role, &patients[sample], type);
      }
}

static GStrv
dup_genes (size_t *ends)
{
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_auto (GStrv) genes = g_strsplit (groups[i].genes, " ", -1);

      g_strv_builder_addv (all, (const char **) genes);
      ends[i] = (i > 0 ? ends[i - 1] : 0) + g_strv_length (genes);
    }
  return g_strv_builder_end (all);
}

FtCells *
ft_cells_new_example (void)
{
  size_t ends[G_N_ELEMENTS (groups)];
  const char *samples[G_N_ELEMENTS (patients) + 1] = { NULL };
  g_auto (GStrv) genes = dup_genes (ends);
  const FtCellDesign design = { (const char *const *) genes, types, samples, type_shares, adjust, ends };
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;

  for (size_t i = 0; i < G_N_ELEMENTS (patients); i++)
    samples[i] = patients[i].sample;
  spec.seed = SEED;
  spec.n_cells = N_CELLS;
  spec.n_genes = N_GENES;
  spec.n_types = N_TYPES;
  spec.n_samples = G_N_ELEMENTS (patients);
  spec.batch_effect = 0.1;
  spec.doublet_share = 0.02;
  spec.damaged_share = 0.03;

  FtCells *cells = ft_cells_simulate_design (&spec, &design, &(FtRun){ 0 }, NULL);
  FtTable *mark = ft_table_new ();

  ft_table_add_columns (mark, FT_COLUMN_TEXT, "origin", NULL);
  ft_table_append_text (mark, "simulated");
  ft_table_set_take_table (cells->extras, MARK, mark);
  return cells;
}

gboolean
ft_cells_are_example (const FtCells *self)
{
  return ft_table_set_get_table (self->extras, MARK) != NULL;
}
