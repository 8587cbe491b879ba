/* ft-growth-files.h: bringing growth curves into the project. Each load ends by starting their fit. */
#pragma once

#include "app/widgets/ft-page.h"

/* Asks first, over the window of @page, if they would replace the user's own curves. */
void ft_growth_load_files (GtkWidget *page, const char *const *paths);

void ft_growth_load_example (FtSession *session);
