/* ft-mthf-page.h: the labelling of methylene-THF in each sample. */
#pragma once

#include "app/widgets/ft-page.h"

#define FT_TYPE_MTHF_PAGE (ft_mthf_page_get_type ())
G_DECLARE_FINAL_TYPE (FtMthfPage, ft_mthf_page, FT, MTHF_PAGE, FtPage)
