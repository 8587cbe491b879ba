/* ft-growth-page.h: growth curves, their fit, new conditions and the comparison of models. */
#pragma once

#include "app/widgets/ft-page.h"

#define FT_TYPE_GROWTH_PAGE (ft_growth_page_get_type ())
G_DECLARE_FINAL_TYPE (FtGrowthPage, ft_growth_page, FT, GROWTH_PAGE, FtPage)
