/* ft-flux-census.h: a step in making a cohort: sorting the cells by sample, and within that by kind. A kind is the
 * network's type or, if it has none, the cell's label. */
#pragma once

#include "cellflux/ft-flux-cohort.h"

typedef struct
{
  size_t n_kinds;
  size_t *starts; /* In the cells, of each kind of each sample in turn. */
  size_t *cells;
} FtFluxCensus;

/* Notes in @cohort the cells that it leaves out, and fails if that is all of them. @is_kept may be NULL. */
gboolean ft_flux_census_take (FtFluxCensus *self, FtFluxCohort *cohort, const guint8 *is_kept, GError **error);
void ft_flux_census_clear (FtFluxCensus *self);

size_t ft_flux_census_count (const FtFluxCensus *self, size_t sample, size_t kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtFluxCensus, ft_flux_census_clear)
