/* ft-cell-flux-words.h: what is said of a result of `cell-flux`: its warnings, and its methods for a paper. */
#pragma once

#include "model/ft-result.h"
#include "project/cellflux/ft-cell-flux-view.h"

/* The notes say which cells and genes were left out. An analysis that builds on `cell-flux` repeats them, as it may be
 * the only one that the user runs. */
void ft_cell_flux_inherit_notes (FtTableSet *tables, const FtTableSet *basis);
gboolean ft_cell_flux_check_notes (const FtResult *result, GError **error);
void ft_cell_flux_warn_of_notes (const FtResult *result, GStrvBuilder *warnings);

void ft_cell_flux_add_warnings (const FtResult *result, GStrvBuilder *warnings);
void ft_cell_flux_describe_methods (const FtResult *result, GStrvBuilder *paragraphs);

/* For a caller that has the view of @result, which is slow to read again for a genome-scale model. */
void ft_cell_flux_add_view_warnings (const FtResult *result, const FtFluxView *view, GStrvBuilder *warnings);
