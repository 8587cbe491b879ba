/* ft-tab-stop.h: makes its child one stop for the Tab key. In a bare list Tab selects every row on its way through. */
#pragma once

#include <adwaita.h>

#define FT_TYPE_TAB_STOP (ft_tab_stop_get_type ())
G_DECLARE_FINAL_TYPE (FtTabStop, ft_tab_stop, FT, TAB_STOP, AdwBin)
