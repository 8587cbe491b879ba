#include "formats/ft-sbml-id.h"

#include <string.h>

#define MOST_DIGITS 7

/* The character of the escape at @text, or 0. */
static gunichar
read_escape (const char *text, size_t *length)
{
  if (text[0] != '_' || text[1] != '_')
    return 0;

  const size_t n_digits = strspn (text + 2, G_CSET_DIGITS);

  if (n_digits == 0 || n_digits > MOST_DIGITS || strncmp (text + 2 + n_digits, "__", 2) != 0)
    return 0;

  const gunichar character = (gunichar) g_ascii_strtoull (text + 2, NULL, 10);

  *length = n_digits + 4;
  return g_unichar_validate (character) ? character : 0;
}

static char *
unescape (const char *text)
{
  GString *plain = g_string_new (NULL);

  while (*text != '\0')
    {
      size_t length = 0;
      const gunichar character = read_escape (text, &length);

      if (character != 0)
        g_string_append_unichar (plain, character);
      else
        g_string_append_c (plain, *text);
      text += character != 0 ? length : 1;
    }
  return g_string_free (plain, FALSE);
}

const char *
ft_sbml_decode_id (const char *id, const char *prefix, FtIdCheck is_valid)
{
  const char *bare = g_str_has_prefix (id, prefix) ? id + strlen (prefix) : id;
  g_autofree char *plain = unescape (bare);

  if (is_valid (plain))
    return g_intern_string (plain);
  return g_intern_string (is_valid (bare) ? bare : id);
}

static char *
escape (const char *id, const char *prefix, gboolean underscores_too)
{
  g_autofree char *valid = g_utf8_make_valid (id, -1);
  GString *text = g_string_new (prefix);

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    if (g_ascii_isalnum (*c) || (*c == '_' && !underscores_too))
      g_string_append_c (text, *c);
    else
      g_string_append_printf (text, "__%u__", g_utf8_get_char (c));
  return g_string_free (text, FALSE);
}

const char *
ft_sbml_encode_id (const char *id, const char *prefix)
{
  g_autofree char *encoded = escape (id, prefix, FALSE);
  g_autofree char *again = unescape (encoded + strlen (prefix));

  /* The id's own underscores and digits may look like an escape. */
  if (!g_str_equal (again, id))
    {
      g_free (encoded);
      encoded = escape (id, prefix, TRUE);
    }
  return g_intern_string (encoded);
}
