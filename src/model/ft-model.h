/* ft-model.h: a metabolic network, with what a tracing study needs to know about it.
 *
 * Plain data. A model is read-only once shared: to edit one, copy it. Every string in it is interned
 * (g_intern_string()), so parts copy by value. Parts refer to each other by index. */
#pragma once

#include "base/ft-array.h"
#include "base/ft-range.h"

/* Atoms are named by the letters a to z and A to Z. */
#define FT_MAX_ATOMS 52

/* Bit i stands for atom i of a metabolite. */
typedef guint64 FtAtomSet;

/* A point of the pathway drawing, in pixels at 100% zoom, with y downwards. It changes no result.
 * All zero is unplaced, which leaves it to the automatic layout. */
typedef struct
{
  gboolean is_set;
  double x;
  double y;
} FtPlace;

/* Drawn as the region around its metabolites. */
typedef struct
{
  const char *id;
  const char *name; /* A tissue, such as "Tumour". */
} FtCompartment;

/* One labelled form in which an input arrives. What the forms leave over is unlabelled. */
typedef struct
{
  guint mass;
  FtAtomSet atoms; /* 0 when only the mass is known, which will do as long as no reaction cleaves the input. */
  FtRange fraction;
} FtLabelForm;

typedef struct
{
  const char *id;
  const char *name;
  const char *formula; /* Chemical; "" if unknown. */
  size_t compartment;
  guint n_atoms;         /* Those that can carry label; 0 for a cofactor. */
  gboolean is_symmetric; /* Enzymes cannot tell its atoms from the same atoms in reverse order. */

  /* An input or a waste product. It has no balance and no pool, and its labelling is constant. */
  gboolean is_boundary;
  FtRange pool;
  FtLabelForm *forms;
  size_t n_forms;

  gboolean is_measured;
  gboolean paper_skips; /* The published method does not read it. */
  guint n_masses;       /* How many isotopologues are reported, from M+0; 0 for all of them. */
  const char **synonyms;
  size_t n_synonyms;

  FtPlace place;          /* The centre of its card. */
  gboolean is_side_label; /* Named beside each of its reactions, as CO2 is. No arrow leads to its card, if any. */
} FtMetabolite;

typedef struct
{
  size_t metabolite;
  double coefficient; /* Positive. Molecules with different atom maps are listed one by one. */
  const char *atoms;  /* A letter per atom, or NULL for no map. */
  gboolean is_product;
  gboolean is_label_only; /* A substrate that lends its label without entering its own balance. */
} FtParticipant;

typedef struct
{
  const char *id;
  const char *name;
  FtParticipant *participants;
  size_t n_participants;
  FtRange bounds; /* Of the net flux. */
  gboolean is_reversible;
  FtRange exchange;    /* x in 0 to 1: an extra flux of exchange_scale * x / (1 - x) runs both ways. */
  FtPlace place;       /* A point that its arrow passes through; the loose end if it has cards on one side only. */
  guint64 side_labels; /* The participants that it names beside its arrow, even if they have cards; see ft-drawing.h. */

  const char *gene_rule; /* Of the ids of the model's genes; "" for none. See ft-gene-rule.h. */
  double objective;      /* Its weight in what flux balance analysis maximises. */
  const char *subsystem; /* Such as "Glycolysis"; "" for none. */
} FtReaction;

typedef struct
{
  const char *id;       /* As gene rules name it. */
  const char *name;     /* Its symbol, or else its id. */
  const char *synonyms; /* Other symbols, with commas between them; "" for none. */
} FtGene;

typedef struct
{
  const char *id;       /* Such as "g". */
  const char *name;     /* Such as "Neoplastic". */
  const char *synonyms; /* Other labels that such cells go by, with commas between them; "" for none. */
  size_t compartment;   /* The tissue that it lives in. */
} FtCellType;

typedef enum
{
  FT_STEP_WHOLE,
  FT_STEP_RELEASE, /* The cell gives its own stock of what the reaction carries to its neighbours. */
  FT_STEP_UPTAKE,  /* The cell takes what its neighbours release. */
} FtStepRole;

/* A reaction as the cells of one type run it, forwards only. */
typedef struct
{
  const char *id;
  size_t reaction;
  size_t cell_type; /* FT_NONE in a model without cell types. */
  FtStepRole role;
  const char *complex_id; /* The whole gene rule counts as one gene of this name; "" to count each gene. */
  const char *label;      /* The name of a MID that, if a sample has it, is that of the product; "" for none. */
  gboolean needs_label;   /* Only isotopologues tell it from other steps, so it is left out without them. */
} FtCellStep;

/* A metabolite that each cell of one type balances. */
typedef struct
{
  const char *id;
  size_t metabolite;
  size_t cell_type; /* FT_NONE in a model without cell types. */
  guint first_mass; /* The lightest isotopologue that is balanced too. */
} FtCellBalance;

typedef struct
{
  size_t reaction;
  const char *name;       /* Such as "Plasma". Sources of one name share a colour across groups. */
  const char *hypothesis; /* What might be tried in a sample where it clearly leads. "" for nothing. */
} FtSource;

/* The reactions that supply one metabolite. A source's share is its flux over the group's sum. */
typedef struct
{
  const char *id;
  const char *name; /* Such as "Tumour serine". */
  FtSource *sources;
  size_t n_sources;
} FtSourceGroup;

typedef enum
{
  FT_COMPARE_FLUXES, /* Estimated as the ratio first / second. */
  FT_COMPARE_SHARES, /* Both reactions are sources, and their shares are set side by side. */
} FtComparisonKind;

typedef struct
{
  const char *id;
  const char *name;
  FtComparisonKind kind;
  size_t first; /* Reactions: by convention the tumour's, then the cortex's. */
  size_t second;
} FtComparison;

typedef struct
{
  const char *id;
  const char *name;
  const char *description;
  const char *tracer;    /* For people, such as "[U-13C]glucose". */
  const char *flux_unit; /* Pool units per hour. */
  const char *pool_unit;
  double exchange_scale;
  FtRange hours;          /* When samples may be taken, after the infusion starts. */
  gboolean paper_imputes; /* The published method imputes samples before it reads them. */
  gboolean minimises;     /* The objective was stated as a minimum. Its weights here are negated, so still maximise. */

  FtCompartment *compartments;
  size_t n_compartments;
  FtMetabolite *metabolites;
  size_t n_metabolites;
  FtReaction *reactions;
  size_t n_reactions;
  FtSourceGroup *groups;
  size_t n_groups;
  FtComparison *comparisons;
  size_t n_comparisons;
  FtGene *genes;
  size_t n_genes;

  /* For single-cell fluxes; see cellflux/ft-cell-network.h. */
  FtCellType *cell_types;
  size_t n_cell_types;
  FtCellStep *cell_steps;
  size_t n_cell_steps;
  FtCellBalance *cell_balances;
  size_t n_cell_balances;
} FtModel;

FtModel *ft_model_new (const char *id);
FtModel *ft_model_copy (const FtModel *self);
FtModel *ft_model_ref (FtModel *self);
void ft_model_unref (FtModel *self);

/* Each returns the new part, named after its id, for the caller to fill in before adding another of its kind. */
FtCompartment *ft_model_add_compartment (FtModel *self, const char *id);
FtMetabolite *ft_model_add_metabolite (FtModel *self, const char *id, size_t compartment);
FtReaction *ft_model_add_reaction (FtModel *self, const char *id);
FtSourceGroup *ft_model_add_group (FtModel *self, const char *id);
FtComparison *ft_model_add_comparison (FtModel *self, const char *id);
FtGene *ft_model_add_gene (FtModel *self, const char *id);
FtCellType *ft_model_add_cell_type (FtModel *self, const char *id, size_t compartment);
FtCellStep *ft_model_add_cell_step (FtModel *self, const char *id, size_t reaction, size_t cell_type);
FtCellBalance *ft_model_add_cell_balance (FtModel *self, const char *id, size_t metabolite, size_t cell_type);

/* Each returns an index, or FT_NONE. They take linear time: for many ids, see ft-model-index.h. */
size_t ft_model_find_compartment (const FtModel *self, const char *id);
size_t ft_model_find_metabolite (const FtModel *self, const char *id);
size_t ft_model_find_reaction (const FtModel *self, const char *id);
size_t ft_model_find_gene (const FtModel *self, const char *id);
size_t ft_model_find_cell_type (const FtModel *self, const char *id);

/* The group in which @reaction is a source, or FT_NONE. */
size_t ft_model_find_group_of (const FtModel *self, size_t reaction);

/* The compartment where @reaction's first balanced product is, or else its first participant's. */
size_t ft_model_get_reaction_compartment (const FtModel *self, size_t reaction);

/* Such as "Serine, tumour"; just the name in a model with one compartment. */
char *ft_model_dup_metabolite_label (const FtModel *self, size_t metabolite);

/* How much @participant adds to its metabolite's balance per unit of net flux: 0 if it is outside all balances. */
double ft_model_get_balance_coefficient (const FtModel *self, const FtParticipant *participant);

/* How many isotopologues are reported, from M+0. */
guint ft_metabolite_get_n_masses (const FtMetabolite *metabolite);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtModel, ft_model_unref)
