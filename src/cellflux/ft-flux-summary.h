/* ft-flux-summary.h: what the tables of a flux estimate have in common, and how far a flux can be trusted. */
#pragma once

#include "base/ft-table-set.h"
#include "cellflux/ft-flux-estimate.h"

/* From the most trustworthy to the least. */
typedef enum
{
  FT_FLUX_DECIDED,
  FT_FLUX_ONE_SEED,        /* There is nothing to compare it with. */
  FT_FLUX_EXPRESSION_ONLY, /* The balances and MIDs leave it open, so its value rests on expression. */
  FT_FLUX_UNBALANCED,      /* No fluxes give the MID of what it makes, at steady state. */
  FT_FLUX_UNDECIDED,       /* The seeds disagree. */
  FT_FLUX_NO_GENES,
  FT_N_FLUX_VERDICTS,
} FtFluxVerdict;

/* Of the seeds. */
typedef struct
{
  double mean;
  double low;
  double high;
} FtSeedSpread;

/* As the tables have it, such as "expression only". */
const char *ft_flux_verdict_get_word (FtFluxVerdict verdict);

/* All NAN if any of @values is. */
FtSeedSpread ft_seed_spread_of (const double *values, size_t n_seeds);

/* Adds to @set a table that starts with sample, type and then the space-separated text columns and number columns. */
FtTable *ft_flux_add_table (FtTableSet *set, const char *name, const char *texts, const char *numbers);

/* Starts a row of such a table. */
void ft_flux_start_row (FtTable *table, const FtFluxCohort *cohort, size_t group);
void ft_table_append_spread (FtTable *table, FtSeedSpread spread);

/* The index of the network's @reaction among those of @type, or FT_NONE. */
size_t ft_flux_type_find_reaction (const FtFluxType *type, size_t reaction);

/* Each adds tables that project/cellflux/ft-cell-flux.h describes, with their arrays. */
void ft_flux_add_means_and_shares (FtTableSet *set, const FtFluxEstimate *estimate);
void ft_flux_add_stress (FtTableSet *set, const FtFluxEstimate *estimate);
void ft_flux_add_records (FtTableSet *set, const FtFluxEstimate *estimate);
