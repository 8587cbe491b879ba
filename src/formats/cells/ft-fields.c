#include "formats/cells/ft-fields.h"

#include <string.h>

static gboolean
ends_field (char c, char separator)
{
  return c == separator || c == '\n' || (separator == ' ' && c == '\t');
}

static void
read_field (const char **cursor, char separator, GString *text)
{
  const char *c = *cursor;

  while (*c == ' ' || (*c == '\t' && separator != '\t'))
    c++;
  if (*c == '"')
    {
      for (c++; *c != '\n' && (*c != '"' || c[1] == '"'); c += *c == '"' ? 2 : 1)
        g_string_append_c (text, *c);
      c += *c == '"' ? 1 : 0;
    }
  for (*cursor = c; !ends_field (**cursor, separator);)
    ++*cursor;
  g_string_append_len (text, c, *cursor - c);
}

char *
ft_field_dup (const char **cursor, char separator)
{
  g_autoptr (GString) text = g_string_new (NULL);

  read_field (cursor, separator, text);
  return g_strstrip (g_utf8_make_valid (text->str, (gssize) text->len));
}

GPtrArray *
ft_fields_split (const char **cursor, char separator, size_t limit)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (fields, ft_field_dup (cursor, separator));
  while (**cursor != '\n' && fields->len < limit)
    {
      ++*cursor;
      g_ptr_array_add (fields, ft_field_dup (cursor, separator));
    }
  *cursor = (const char *) rawmemchr (*cursor, '\n') + 1;
  return fields;
}

FtFieldCount
ft_fields_count (const char *line, char separator, size_t limit)
{
  g_autoptr (GString) text = g_string_new (NULL);
  FtFieldCount count = { 0 };

  for (size_t width = 1; count.width <= limit; width++)
    {
      for (; *line == separator && separator != ' '; line++)
        width++;
      read_field (&line, separator, g_string_truncate (text, 0));
      if (text->len > 0 && strspn (text->str, " \t\r\f") < text->len)
        count = (FtFieldCount){ width, count.n_filled + 1 };
      if (*line++ == '\n')
        break;
    }
  return count;
}
