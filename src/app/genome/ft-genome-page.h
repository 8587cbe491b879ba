/* ft-genome-page.h: the project's genome-scale model: its reactions, its fluxes, and every analysis of it. */
#pragma once

#include "app/widgets/ft-page.h"

#define FT_TYPE_GENOME_PAGE (ft_genome_page_get_type ())
G_DECLARE_FINAL_TYPE (FtGenomePage, ft_genome_page, FT, GENOME_PAGE, FtPage)
