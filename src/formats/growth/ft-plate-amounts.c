#include "formats/growth/ft-plate-amounts.h"

#include <math.h>

/* "1,000" is left alone, since it can be read in two ways. */
#define AMOUNT "(?<number>(?![1-9]\\d{0,2},\\d{3}(?!\\d))\\d+(?:[.,]\\d+)?)\\s*(?<unit>[munµμ])M"
#define CONTROL "(control|ctrl|untreated|vehicle|dmso|medium|no drug|no treatment)"

typedef enum
{
  PATTERN_AMOUNT,
  PATTERN_TREATMENT,
  PATTERN_CONTROL,
  N_PATTERNS,
} Pattern;

static gboolean
matches (Pattern which, const char *text, GMatchInfo **match)
{
  static const char *const patterns[N_PATTERNS] = {
    [PATTERN_AMOUNT] = ("^" AMOUNT "$"),
    [PATTERN_TREATMENT] = ("^(?:(?<drug>.+?),?[\\s_(]{1,3}" AMOUNT "\\)?|" AMOUNT "[\\s_]+(?<drug>.+))$"),
    [PATTERN_CONTROL] = ("^(0|([\\d.,]+ ?% ?)?" CONTROL "([ (]+(" CONTROL "|only|[\\d.,]+ ?%)\\)?){0,2})?$"),
  };
  static GRegex *regexes[N_PATTERNS];

  if (g_once_init_enter (&regexes[which]))
    g_once_init_leave (&regexes[which],
                       g_regex_new (patterns[which], G_REGEX_CASELESS | G_REGEX_DUPNAMES, G_REGEX_MATCH_DEFAULT, NULL));
  return g_regex_match (regexes[which], text, G_REGEX_MATCH_DEFAULT, match);
}

/* The unit becomes an exponent, so that "0.07 mM" and "70 µM" give the very same number. */
static double
get_micromolar (const GMatchInfo *match)
{
  g_autofree char *number = g_match_info_fetch_named (match, "number");
  g_autofree char *unit = g_match_info_fetch_named (match, "unit");
  const char prefix = g_ascii_tolower (*unit);
  const int exponent = prefix == 'm' ? 3 : prefix == 'n' ? -3 : 0;
  g_autofree char *scaled = g_strdup_printf ("%se%d", g_strdelimit (number, ",", '.'), exponent);

  return g_ascii_strtod (scaled, NULL);
}

double
ft_plate_parse_amount (const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return matches (PATTERN_AMOUNT, text, &match) ? get_micromolar (match) : (double) NAN;
}

char *
ft_plate_split_treatment (const char *text, double *micromolar)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (!matches (PATTERN_TREATMENT, text, &match))
    return NULL;
  *micromolar = get_micromolar (match);
  return g_match_info_fetch_named (match, "drug");
}

gboolean
ft_plate_names_control (const char *name)
{
  return matches (PATTERN_CONTROL, name, NULL);
}
