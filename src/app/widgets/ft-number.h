/* ft-number.h: numbers as a user types and reads them. */
#pragma once

#include <gtk/gtk.h>

/* Takes either decimal mark, and “inf” or “∞” for no limit. A per cent sign is allowed, and ignored, only if
 * @is_percentage. Refuses “1,234”, which could mean two things. */
gboolean ft_number_parse (const char *text, gboolean is_percentage, double *number, GError **error);

/* To @n_figures significant figures at most, though whole numbers are written in full. */
char *ft_number_format (double number, int n_figures);

/* Makes @button read numbers as ft_number_parse() does. Other text leaves its value as it was. */
void ft_number_parse_in (GtkSpinButton *button);
