#include "app/widgets/ft-number.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cell.h"

#include <float.h>
#include <math.h>

gboolean
ft_number_parse (const char *text, gboolean is_percentage, double *number, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (text));

  if (g_regex_match_simple ("^[-−+]?(∞|inf|infinity)$", stripped, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT))
    {
      *number = *stripped == '-' || g_str_has_prefix (stripped, "−") ? -HUGE_VAL : HUGE_VAL;
      return TRUE;
    }
  if (is_percentage && g_str_has_suffix (stripped, "%"))
    stripped[strlen (stripped) - 1] = '\0';

  FtCell cell = { .text = g_strchomp (stripped) };

  if (*stripped == '\0')
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Type a number."));
  ft_cell_interpret (&cell);
  if (cell.kind != FT_CELL_NUMBER || ft_cell_has_percent_sign (&cell))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("“%s” is not a number."), stripped);
  if (cell.may_group && cell.decimal_mark == ',')
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("The comma in “%s” could mark thousands or decimals. Leave it out, or use a point."), stripped);
  *number = cell.number;
  return TRUE;
}

char *
ft_number_format (double number, int n_figures)
{
  if (isinf (number))
    return g_strdup (number > 0 ? "∞" : "−∞");
  if (number == 0.0)
    return g_strdup ("0");

  const int n_whole = (int) fmin (floor (log10 (fabs (number))) + 1, DBL_DIG);
  char format[16];
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (format, sizeof format, "%%.%dg", n_whole >= n_figures ? DBL_DIG : n_figures);
  return g_strdup (g_ascii_formatd (text, sizeof text, format, n_whole >= n_figures ? round (number) : number));
}

static int
on_input (GtkSpinButton *button, double *value, gpointer unused)
{
  if (!ft_number_parse (gtk_editable_get_text (GTK_EDITABLE (button)), FALSE, value, NULL))
    *value = gtk_spin_button_get_value (button);
  return TRUE;
}

void
ft_number_parse_in (GtkSpinButton *button)
{
  g_signal_connect (button, "input", G_CALLBACK (on_input), NULL);
}
