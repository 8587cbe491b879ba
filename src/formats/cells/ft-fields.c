#include "formats/cells/ft-fields.h"

#include <string.h>

static gboolean
ends_field (char c, char separator)
{
  return c == separator || c == '\n' || (separator == ' ' && c == '\t');
}

char *
ft_field_dup (const char **cursor, char separator)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *c = *cursor;

  while (*c == ' ' || (*c == '\t' && separator != '\t'))
    c++;
  if (*c == '"')
    {
      for (c++; *c != '\n' && (*c != '"' || c[1] == '"'); c += *c == '"' ? 2 : 1)
        g_string_append_c (text, *c);
      c += *c == '"' ? 1 : 0;
    }
  for (; !ends_field (*c, separator); c++)
    g_string_append_c (text, *c);
  *cursor = c;
  return g_strstrip (g_utf8_make_valid (text->str, (gssize) text->len));
}

GPtrArray *
ft_fields_split (const char **cursor, char separator)
{
  GPtrArray *fields = g_ptr_array_new_with_free_func (g_free);

  do
    g_ptr_array_add (fields, ft_field_dup (cursor, separator));
  while (*(*cursor)++ != '\n');
  return fields;
}
