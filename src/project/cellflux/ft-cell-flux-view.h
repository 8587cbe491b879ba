/* ft-cell-flux-view.h: the tables of `cell-flux` as typed, read-only data. Making one takes time linear in the cells.
 */
#pragma once

#include "base/ft-range.h"
#include "cellflux/ft-flux-summary.h"
#include "model/ft-result.h"

typedef struct
{
  const char *sample;
  const char *type;
  gboolean is_borrowed; /* From the reference sample, so the same cells are in a group of each sample. */
  size_t *cells;        /* Indices into the result's cells. */
  size_t n_cells;
} FtFluxViewGroup;

typedef struct
{
  const char *id;
  const char *name;
  const char *type; /* "" if cells of every type run it. */
  const char *subsystem;
  size_t n_genes;
  size_t n_found;
} FtFluxViewReaction;

/* One reaction in one group. */
typedef struct
{
  size_t group;
  size_t reaction;
  FtSeedSpread mean; /* Over the cells. */
  FtFluxVerdict verdict;
  const float *values;  /* For each of the group's cells. */
  const float *spreads; /* Their SD over the seeds; NAN with one. */
} FtFluxViewFlux;

/* One metabolite in one group. */
typedef struct
{
  size_t group;
  const char *id;
  const char *name;
  FtSeedSpread mean;
  double fdr;
  const float *values;
} FtFluxViewStress;

/* One isotopologue balance in one group. */
typedef struct
{
  size_t group;
  const char *id;
  double mass;
  const float *values;
} FtFluxViewLabel;

typedef struct
{
  size_t group;
  const char *quantity;
  FtSeedSpread share; /* NAN if none of the sources has any flux. */
  FtFluxVerdict verdict;
  FtRange allowed; /* By the MIDs; NAN unless the view is anchored. */
} FtFluxViewShare;

/* Each list goes group by group. */
typedef struct
{
  FtTableSet *tables;
  FtCells *cells;
  const char *preset;   /* Such as "13C-scMFA". */
  gboolean is_anchored; /* Its mean fluxes were fitted to the MIDs first, and it has the table `ranges`. */
  FtFluxViewGroup *groups;
  size_t n_groups;
  FtFluxViewReaction *reactions;
  size_t n_reactions;
  FtFluxViewFlux *fluxes;
  size_t n_fluxes;
  FtFluxViewStress *stresses;
  size_t n_stresses;
  FtFluxViewLabel *labels;
  size_t n_labels;
  FtFluxViewShare *shares;
  size_t n_shares;
  GHashTable *lookup; /* Private. */
} FtFluxView;

/* Keeps references to what it shows. Never NULL for a result that is in a project. */
FtFluxView *ft_flux_view_new (const FtResult *result);

/* Fails on @tables from a damaged file. */
FtFluxView *ft_flux_view_read (const FtTableSet *tables, FtCells *cells, GError **error);
void ft_flux_view_free (FtFluxView *self);

/* Returns an index, or FT_NONE. */
size_t ft_flux_view_find_reaction (const FtFluxView *self, const char *id);

/* The flux of @reaction in each of the result's cells, to paint on a map: NAN where a cell does not run it, and for a
 * borrowed cell the mean over the samples. */
float *ft_flux_view_dup_cell_fluxes (const FtFluxView *self, size_t reaction);

/* The mean net flux in @group of each reaction of @model, which is ft_cell_flux_dup_model()'s, to paint on its drawing.
 * NAN where nothing stands for it. */
double *ft_flux_view_dup_model_fluxes (const FtFluxView *self, size_t group, const FtModel *model);

/* Translated, such as "The seeds disagree". */
const char *ft_flux_view_describe_verdict (const FtFluxView *self, FtFluxVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxView, ft_flux_view_free)
