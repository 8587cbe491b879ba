/* ft-settings.h: a field for each option of an analysis. */
#pragma once

#include "app/session/ft-session.h"

#include <gtk/gtk.h>

#define FT_TYPE_SETTINGS (ft_settings_get_type ())
G_DECLARE_FINAL_TYPE (FtSettings, ft_settings, FT, SETTINGS, GtkBox)

/* Shows the present values. Every call must pass the same @session and @analysis. */
void ft_settings_show (FtSettings *self, FtSession *session, const FtAnalysis *analysis);

/* The same for only the static, NULL-terminated @specs among its options. */
void ft_settings_show_some (FtSettings *self, FtSession *session, const FtAnalysis *analysis,
                            const FtOptionSpec *const *specs);
