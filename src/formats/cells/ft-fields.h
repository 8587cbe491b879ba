/* ft-fields.h: the fields of one line of delimited text, which must end with a line feed. */
#pragma once

#include <glib.h>

/* Returns the field at @cursor as trimmed, unquoted UTF-8, and moves to the separator or line feed after it. With a
 * space as @separator, a run of spaces and tabs is one. */
char *ft_field_dup (const char **cursor, char separator);

/* The first @limit fields of the line at @cursor, which moves to the next line. */
GPtrArray *ft_fields_split (const char **cursor, char separator, size_t limit);

typedef struct
{
  size_t width; /* Up to the last field that is filled. */
  size_t n_filled;
} FtFieldCount;

/* Stops once the line is known to be wider than @limit. */
FtFieldCount ft_fields_count (const char *line, char separator, size_t limit);

/* Reads a plain number such as -1.5e-3, and returns what follows it; NULL if there is none or it is unusual. */
static inline const char *
ft_field_scan_number (const char *text, double *number)
{
  static const double powers[] = { 1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                   1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22 };
  const size_t max_digits = 18;
  const char *first = text + (*text == '-' ? 1 : 0);
  const char *c = first;
  guint64 digits = 0;
  size_t n_decimals = 0;

  for (; (guchar) (*c - '0') < 10; c++)
    digits = digits * 10 + (guint64) (*c - '0');
  if (c == first)
    return NULL;
  if (*c == '.')
    for (c++; (guchar) (*c - '0') < 10; c++, n_decimals++)
      digits = digits * 10 + (guint64) (*c - '0');
  if ((size_t) (c - first) > max_digits + 1 || *c == 'e' || *c == 'E')
    {
      char *end = NULL;

      *number = g_ascii_strtod (text, &end);
      return end;
    }
  *number = n_decimals > 0 ? (double) digits / powers[n_decimals] : (double) digits;
  if (first != text)
    *number = -*number;
  return c;
}
