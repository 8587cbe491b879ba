/* ft-cells-page.h: single cells, from their files to a map on which they can be named. */
#pragma once

#include "app/widgets/ft-page.h"

#define FT_TYPE_CELLS_PAGE (ft_cells_page_get_type ())
G_DECLARE_FINAL_TYPE (FtCellsPage, ft_cells_page, FT, CELLS_PAGE, FtPage)
