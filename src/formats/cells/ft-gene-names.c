#include "formats/cells/ft-gene-names.h"

#include <gio/gio.h>

#define TABLE "/org/fluxtwin/Fluxtwin/data/human-genes.csv"
#define HUMAN_PREFIX "ENSG"
#define ID_DIGITS 11
#define MIN_BASES 8

typedef struct
{
  char *text;
  GHashTable *symbols; /* By the number in the id. */
  GHashTable *known;
} Genes;

static guint
hash_folded (gconstpointer name)
{
  guint hash = 0;

  for (const char *c = name; *c != '\0'; c++)
    hash = hash * 33 + (guchar) g_ascii_toupper (*c);
  return hash;
}

static gboolean
equal_folded (gconstpointer a, gconstpointer b)
{
  return g_ascii_strcasecmp (a, b) == 0;
}

static const Genes *
get_genes (void)
{
  static Genes genes;
  static gsize is_loaded;

  if (g_once_init_enter (&is_loaded))
    {
      g_autoptr (GBytes) table = g_resources_lookup_data (TABLE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      char *rest = NULL;

      genes = (Genes){ g_strdup (g_bytes_get_data (table, NULL)), g_hash_table_new (NULL, NULL),
                       g_hash_table_new (hash_folded, equal_folded) };
      for (char *line = strtok_r (strchr (genes.text, '\n'), "\n", &rest); line != NULL;
           line = strtok_r (NULL, "\n", &rest))
        {
          char *comma = NULL;
          const gsize number = g_ascii_strtoull (line, &comma, 10);

          g_hash_table_insert (genes.symbols, GSIZE_TO_POINTER (number), comma + 1);
          g_hash_table_add (genes.known, comma + 1);
        }
      g_once_init_leave (&is_loaded, 1);
    }
  return &genes;
}

size_t
ft_ensembl_id_measure (const char *name)
{
  const size_t n_letters = strspn (name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");

  if (!g_str_has_prefix (name, "ENS") || name[n_letters - 1] != 'G' ||
      strspn (name + n_letters, "0123456789") != ID_DIGITS)
    return 0;
  return n_letters + ID_DIGITS;
}

const char *
ft_ensembl_id_find_symbol (const char *id)
{
  if (ft_ensembl_id_measure (id) != strlen (HUMAN_PREFIX) + ID_DIGITS)
    return NULL;
  return g_hash_table_lookup (get_genes ()->symbols,
                              GSIZE_TO_POINTER (g_ascii_strtoull (id + strlen (HUMAN_PREFIX), NULL, 10)));
}

gboolean
ft_name_is_gene (const char *name)
{
  g_autofree char *stem = g_strndup (name, strcspn (name, "_"));

  /* C2 to C9 are genes, but more often cells. */
  return ft_ensembl_id_measure (name) > 0 || (strlen (stem) > 2 && g_hash_table_contains (get_genes ()->known, stem));
}

gboolean
ft_name_is_barcode (const char *name)
{
  for (const char *c = name; *c != '\0'; c++)
    if (strspn (c, "ACGT") >= MIN_BASES)
      return TRUE;
  return FALSE;
}
