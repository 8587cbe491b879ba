#include "model/ft-gene-match.h"

/* The length of @name without a trailing @marker and digits. */
static size_t
get_stem_length (const char *name, const char *marker)
{
  const size_t length = strlen (name);
  const size_t marker_length = strlen (marker);
  size_t end = length;

  while (end > 0 && g_ascii_isdigit (name[end - 1]))
    end--;
  if (end < length && end > marker_length && strncmp (name + end - marker_length, marker, marker_length) == 0)
    return end - marker_length;
  return length;
}

/* Symbols such as AC004381.6 and NKX2.1 end like a version, but name another gene without it. */
static gboolean
may_have_version (const char *name)
{
  return g_ascii_strncasecmp (name, "ENS", 3) == 0 || name[strspn (name, "0123456789.")] == '\0';
}

static char *
dup_stem (const char *name)
{
  return g_strndup (name, get_stem_length (name, may_have_version (name) ? "." : "_AT"));
}

/* Best first. */
static GPtrArray *
list_names (const FtGene *gene)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) synonyms = g_strsplit (gene->synonyms != NULL ? gene->synonyms : "", ",", -1);

  g_ptr_array_add (names, g_strdup (gene->id));
  g_ptr_array_add (names, g_strdup (gene->name));
  for (size_t i = 0; synonyms[i] != NULL; i++)
    g_ptr_array_add (names, g_strdup (g_strstrip (synonyms[i])));
  for (guint i = 0, n = names->len; i < n; i++)
    g_ptr_array_add (names, dup_stem (names->pdata[i]));
  return names;
}

size_t
ft_gene_find_in_expression (const FtGene *gene, const char *suffix, const FtExpression *expression)
{
  g_autoptr (GPtrArray) names = list_names (gene);
  size_t found = FT_NONE;

  for (guint i = 0; found == FT_NONE && i < names->len; i++)
    {
      g_autofree char *name = g_strconcat (names->pdata[i], suffix, NULL);

      found = ft_expression_find_gene (expression, name);
    }
  return found;
}
