/* ft-draft.h: a model while it is being read from another program's file. Parts go by that file's names. */
#pragma once

#include "base/ft-table.h"
#include "model/ft-model-index.h"
#include "model/ft-model.h"

/* Of reactions, of metabolites and of constraints; and of the molecules in one reaction. */
#define FT_DRAFT_MAX_PARTS 5000
#define FT_DRAFT_MAX_TERMS 500

/* What a file says about one number, in the file's units. */
typedef struct
{
  FtRange range;       /* An end that is not given is infinite. */
  double value;        /* NAN if not given. */
  gboolean is_derived; /* The value follows from others, so the model need not hold it. */
  gboolean is_tied;    /* It obeys a constraint that a model cannot express, so the model must hold it. */
} FtStatement;

typedef enum
{
  FT_STATED_NET,      /* By reaction. */
  FT_STATED_EXCHANGE, /* By reaction: the lesser of the forward and backward fluxes. */
  FT_STATED_POOL,     /* By metabolite. */
  FT_N_STATED,
} FtStatedKind;

typedef struct
{
  FtModel *model;
  GPtrArray *notes;
  GArray *statements[FT_N_STATED]; /* Of FtStatement. */

  /* Private. */
  GHashTable *ids;
  FtIndex *metabolites;
  FtIndex *reactions;
  GHashTable *letters;    /* The last reaction's atom names. */
  GHashTable *symmetries; /* Metabolite index to a string: for each atom, 1 + the atom that it swaps with. */
} FtDraft;

/* The model is named after the file at @path. */
FtDraft *ft_draft_new (const char *path);
void ft_draft_free (FtDraft *self);

/* Records something assumed or left out. A repeat is ignored. */
void ft_draft_note (FtDraft *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Notes "@sentence @names." unless there are none. A long list is cut short. */
void ft_draft_note_names (FtDraft *self, const char *sentence, const GPtrArray *names);

/* Each returns an index, or FT_NONE. */
size_t ft_draft_find_metabolite (const FtDraft *self, const char *name);
size_t ft_draft_find_reaction (const FtDraft *self, const char *name);
size_t ft_draft_ensure_metabolite (FtDraft *self, const char *name, GError **error);

FtStatement *ft_draft_get_statement (const FtDraft *self, FtStatedKind kind, size_t index);

/* A reaction is begun, given its terms, and ended, which checks it. With a NULL @name it gets a number. Its exchange
 * is NAN until a reader or ft_draft_finish() sets it. */
gboolean ft_draft_begin_reaction (FtDraft *self, const char *name, gboolean is_reversible, GError **error);
gboolean ft_draft_end_reaction (FtDraft *self, size_t reaction, GError **error);

/* Adds @term to the last reaction. Its atoms are NULL or in any notation: "abc", "C1:a C2:b" or "C#1@1 C#2@1", with a
 * comma before the other orientation of a symmetric molecule. */
gboolean ft_draft_add_term (FtDraft *self, FtParticipant term, GError **error);

/* The same for one @side of an equation, such as "2 NADH + Pyr.m (abc)". */
gboolean ft_draft_add_side (FtDraft *self, const char *side, gboolean is_product, GError **error);

/* Makes @fraction of @metabolite a tracer whose atom i is labelled with chance @chances[i]. */
void ft_draft_add_tracer (FtDraft *self, size_t metabolite, const double *chances, double fraction);

/* Makes inputs of what is never made, and lets what is never used leave. */
gboolean ft_draft_infer_boundary (FtDraft *self, GError **error);

/* Turns statements into ranges and symmetries into reversals, and checks the model. */
gboolean ft_draft_finish (FtDraft *self, GError **error);

/* The stated values, as one row with columns named as in labelling/ft-parameters.h. */
FtTable *ft_draft_tabulate_stated (const FtDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtDraft, ft_draft_free)
