/* ft-cell-flux-page.h: the fluxes of single cells: what goes in, the fit, and what comes of it. */
#pragma once

#include "app/widgets/ft-page.h"

#define FT_TYPE_CELL_FLUX_PAGE (ft_cell_flux_page_get_type ())
G_DECLARE_FINAL_TYPE (FtCellFluxPage, ft_cell_flux_page, FT, CELL_FLUX_PAGE, FtPage)
