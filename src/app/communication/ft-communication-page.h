/* ft-communication-page.h: which cell types build up a metabolite, and which pass it to which. */
#pragma once

#include "app/widgets/ft-page.h"

#define FT_TYPE_COMMUNICATION_PAGE (ft_communication_page_get_type ())
G_DECLARE_FINAL_TYPE (FtCommunicationPage, ft_communication_page, FT, COMMUNICATION_PAGE, FtPage)
