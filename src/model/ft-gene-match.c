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

/* Ensembl, Entrez and RefSeq ids do. Symbols such as AC004381.6 and NKX2.1 end like a version, but name another gene
 * without it. */
static gboolean
may_have_version (const char *name)
{
  const gboolean is_refseq = g_ascii_isupper (name[0]) && g_ascii_isupper (name[1]) && name[2] == '_';
  const char *number = is_refseq ? name + 3 : name;

  return g_ascii_strncasecmp (name, "ENS", 3) == 0 || number[strspn (number, "0123456789.")] == '\0';
}

char *
ft_gene_name_dup_stem (const char *name)
{
  return g_strndup (name, get_stem_length (name, may_have_version (name) ? "." : "_AT"));
}

static void
add_name (GStrvBuilder *names, const char *name)
{
  g_autofree char *stem = ft_gene_name_dup_stem (name);

  if (*name != '\0')
    g_strv_builder_add (names, name);
  if (!g_str_equal (stem, name))
    g_strv_builder_add (names, stem);
}

GStrv
ft_gene_list_names (const FtGene *gene)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_auto (GStrv) synonyms = g_strsplit (gene->synonyms != NULL ? gene->synonyms : "", ",", -1);

  add_name (names, gene->id);
  add_name (names, gene->name);
  for (char **synonym = synonyms; *synonym != NULL; synonym++)
    add_name (names, g_strstrip (*synonym));
  return g_strv_builder_end (names);
}

size_t
ft_gene_find_in_expression (const FtGene *gene, const char *suffix, const FtExpression *expression)
{
  g_auto (GStrv) names = ft_gene_list_names (gene);
  size_t found = FT_NONE;

  for (size_t i = 0; found == FT_NONE && names[i] != NULL; i++)
    {
      g_autofree char *name = g_strconcat (names[i], suffix, NULL);

      found = ft_expression_find_gene (expression, name);
    }
  return found;
}
