/* ft-cell-network.h: the one-way reactions whose fluxes are estimated in each cell. Plain data that is derived from a
 * model and read-only afterwards. Strings are interned, and parts refer to each other by index.
 *
 * A model that lists cell steps, as the built-in pathways and scFEA's tables do, gives exactly those, in their order.
 * Any other is reduced to modules. */
#pragma once

#include "model/ft-gene-rule.h"
#include "model/ft-samples.h"

typedef struct
{
  FtCellType type; /* Its compartment is the model's. */
  size_t tissue;   /* From 0 to n_tissues - 1. */
} FtNetworkType;

/* Each cell type has its own copy of every gene. All count towards a cell's activity, even if no reaction reads them.
 */
typedef struct
{
  FtGene gene;       /* Find it with ft_gene_find_in_expression(): suffix "", or "_g" in block-diagonal files. */
  FtRuleTerm *terms; /* A complex, such as ULK_complex, is not measured: its level is ft_rule_evaluate() of these, */
  size_t n_terms;    /* with FT_OR_IS_SUM, on the levels of the network's genes. Complexes come last. 0 for a gene. */
} FtNetworkGene;

/* A row of S. */
typedef struct
{
  const char *id;   /* Such as "SERa". */
  const char *name; /* Such as "Serine". */
  size_t type;
  size_t metabolite; /* The model's. */
  guint first_mass;  /* It has the rows of M from first_row on, one for each mass from first_mass. */
  guint n_rows;      /* 0 unless the network was asked for with label. */
  size_t first_row;
} FtNetworkBalance;

typedef struct
{
  size_t balance;
  double coefficient; /* Positive if made. */
} FtNetworkTerm;

typedef struct
{
  size_t reaction; /* The model's. */
  double weight;   /* Its net flux per unit of the module's: negative if it runs backwards. */
} FtNetworkMember;

typedef struct
{
  const char *id;        /* Such as "PGg_SERg". */
  const char *name;      /* For people. */
  const char *subsystem; /* Its super-module; "" for none. */
  size_t type;

  /* The model's reaction that it stands for, or the first of a module's; FT_NONE if the model has no such flux, as
   * for an astrocyte's release of serine. Within one cell type, the model's source groups give the shares. */
  size_t reaction;
  FtNetworkMember *members; /* All that it stands for, to paint on the drawing. */
  size_t n_members;

  size_t *genes; /* At least one. Sorted bytewise by id and type suffix, as the published programs sort them. */
  size_t n_genes;
  FtNetworkTerm *terms; /* Its column of S. */
  size_t n_terms;

  /* An exchange residual adds up exchange_sign times the mean flux of each of its reactions. */
  size_t exchange;      /* From 0 to n_exchanges - 1, or FT_NONE. */
  double exchange_sign; /* 1 for release and -1 for uptake. */

  size_t step; /* The model's cell step, or FT_NONE for a module. */
} FtNetworkReaction;

typedef struct
{
  gboolean has_types; /* If not, there is one type, with the id "", to which every cell belongs. */
  FtNetworkType *types;
  size_t n_types;
  size_t n_tissues;
  FtNetworkGene *genes;
  size_t n_genes;
  FtNetworkBalance *balances;
  size_t n_balances;
  FtNetworkReaction *reactions;
  size_t n_reactions;
  size_t n_exchanges;
  size_t n_label_rows; /* Of M. */
} FtCellNetwork;

typedef struct
{
  gboolean has_label;     /* For 13C-scMFA. Otherwise the steps that need label are left out: 12 of serine's 18 stay. */
  const char *type_order; /* Ids with commas, such as "a,n,g" for the published mice; NULL or "" for the model's. */
} FtCellNetworkSpec;

/* Fails, by name, on a cell step without genes, and on a model with no gene rule at all. */
FtCellNetwork *ft_cell_network_new (const FtModel *model, const FtCellNetworkSpec *spec, GError **error);
void ft_cell_network_free (FtCellNetwork *self);

/* The type of the cells labelled @label, or FT_NONE. It goes by id, name and synonyms, whatever the letter case and
 * punctuation, in the plural too, and with a number after it ("Neuron_2"). Without types, every label gives 0. */
size_t ft_cell_network_match_type (const FtCellNetwork *self, const char *label);

/* Returns M: n_label_rows by n_reactions, row by row. Free it with g_free(). @model is the one @self was made from.
 *
 * A product's MID is the sample's MID that the step names ("DN"), or else the convolution of its substrates'. An input
 * with no labelled form is unlabelled, and a one-carbon unit is estimated from the cleavage that makes it (ft-mthf.h),
 * as the published program does if @as_published. Fails with the name of a MID that @sample lacks. */
double *ft_cell_network_derive_labelling (const FtCellNetwork *self, const FtModel *model, const FtSample *sample,
                                          gboolean as_published, GError **error);

/* Likewise the SD of each entry of M, from those of the MIDs. */
double *ft_cell_network_derive_label_sds (const FtCellNetwork *self, const FtModel *model, const FtSample *sample,
                                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellNetwork, ft_cell_network_free)
