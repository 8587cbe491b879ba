#include "base/ft-strings.h"

#include <string.h>

int
ft_compare_strings (const void *first, const void *second)
{
  return strcmp (*(const char *const *) first, *(const char *const *) second);
}

gboolean
ft_contains_folded (const char *text, const char *folded_part)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  return strstr (folded, folded_part) != NULL;
}

guint
ft_find_word_or_last (const char *const *words, const char *word)
{
  guint place = 0;

  while (words[place + 1] != NULL && !g_str_equal (words[place], word))
    place++;
  return place;
}

GStrv
ft_split_list (const char *list, const char *separators)
{
  g_auto (GStrv) items = g_strsplit_set (list, separators, -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **item = items; *item != NULL; item++)
    if (*g_strstrip (*item) != '\0')
      g_strv_builder_add (kept, *item);
  return g_strv_builder_end (kept);
}
