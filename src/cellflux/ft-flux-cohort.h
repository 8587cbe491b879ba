/* ft-flux-cohort.h: which cells take part in a flux estimate, in which groups, and with which genes and MIDs.
 * Making one is quick, and finds all that can be wrong with the inputs. Read-only. */
#pragma once

#include "cellflux/ft-cell-network.h"
#include "cellflux/ft-flux-settings.h"
#include "model/ft-cells.h"

/* The cells of one type in one sample. */
typedef struct
{
  size_t sample;
  size_t type;       /* The network's. */
  const char *label; /* The type's name or, in a network without types, what these cells are called. */
  size_t *cells;     /* Ascending. */
  size_t n_cells;
  gboolean is_borrowed; /* From the reference sample. */
} FtFluxGroup;

typedef struct
{
  const char *name;
  size_t first_group;
  size_t n_groups;
  FtSparse labelling; /* M. No rows without label. */
  FtSparse label_sds; /* Of its entries. */
} FtCohortSample;

/* Samples that share their weights. */
typedef struct
{
  const char *name; /* Its sample's; "" if it has several. */
  size_t first_sample;
  size_t n_samples;
  size_t first_group;
  size_t n_groups;
} FtFluxBatch;

/* What one of the network's cell types has. */
typedef struct
{
  size_t *reactions;
  size_t n_reactions;
  size_t *genes;      /* For each of the network's genes, that of the expression, or FT_NONE. A complex has none. */
  size_t *aliases;    /* Likewise a second one, where joined files call it by an old and a new symbol. */
  gboolean *is_found; /* A complex is found if enough of its parts are to give it a level. */
} FtFluxType;

typedef struct
{
  FtModel *model;
  FtCells *cells;
  FtFluxSettings settings;
  FtCellNetwork *network;
  FtSparse balances; /* S. */
  FtFluxType *types;
  FtFluxGroup *groups;
  size_t n_groups;
  FtCohortSample *samples;
  size_t n_samples;
  FtFluxBatch *batches;
  size_t n_batches;
  GPtrArray *notes; /* Strings that tell the user what was left out. */
} FtFluxCohort;

/* Keeps references to @model and @cells. @is_kept says which cells may take part, or is NULL for all. @mids may be
 * NULL. */
FtFluxCohort *ft_flux_cohort_new (FtModel *model, FtCells *cells, const guint8 *is_kept, const FtSamples *mids,
                                  const FtFluxSettings *settings, GError **error);
void ft_flux_cohort_free (FtFluxCohort *self);

/* How many of the genes of the network's @reaction were found. */
size_t ft_flux_cohort_count_found (const FtFluxCohort *self, size_t reaction);

size_t ft_flux_cohort_count_cells (const FtFluxCohort *self, const FtCohortSample *sample, size_t type);

/* Whether @sample has cells of every type that takes part in the network's @exchange. If not, balancing it would force
 * the others' flux to zero. */
gboolean ft_flux_cohort_has_partners (const FtFluxCohort *self, const FtCohortSample *sample, size_t exchange);

/* For matrices with short rows, such as M. */
float ft_flux_get_entry (const FtSparse *matrix, size_t row, size_t column);

/* The one of @mids that goes with the cells of the sample called @name: its namesake, or else the only one whose name
 * differs just in letter case and punctuation. NULL if there is none. */
const FtSample *ft_flux_find_mids (const FtSamples *mids, const char *name);

/* Returns the first few of @names, with commas between them. */
char *ft_flux_list_names (const GPtrArray *names);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxCohort, ft_flux_cohort_free)
