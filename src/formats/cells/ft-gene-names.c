#include "formats/cells/ft-gene-names.h"

#include <gio/gio.h>

#define DATA "/org/fluxtwin/Fluxtwin/data/"
#define ID_DIGITS 11
#define MIN_BASES 8

typedef struct
{
  const char *prefix; /* Of the species' ids. */
  const char *resource;
  gsize is_loaded;
  char *text;
  GHashTable *symbols; /* By the number in the id. */
  GHashTable *known;
} Genes;

static Genes human = { .prefix = "ENSG", .resource = DATA "human-genes.csv" };
static Genes mouse = { .prefix = "ENSMUSG", .resource = DATA "mouse-genes.csv" };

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
load (Genes *genes)
{
  if (g_once_init_enter (&genes->is_loaded))
    {
      g_autoptr (GBytes) table = g_resources_lookup_data (genes->resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      char *rest = NULL;

      genes->text = g_strdup (g_bytes_get_data (table, NULL));
      genes->symbols = g_hash_table_new (NULL, NULL);
      genes->known = g_hash_table_new (hash_folded, equal_folded);
      for (char *line = strtok_r (strchr (genes->text, '\n'), "\n", &rest); line != NULL;
           line = strtok_r (NULL, "\n", &rest))
        {
          char *comma = NULL;
          const gsize number = g_ascii_strtoull (line, &comma, 10);

          g_hash_table_insert (genes->symbols, GSIZE_TO_POINTER (number), comma + 1);
          g_hash_table_add (genes->known, comma + 1);
        }
      g_once_init_leave (&genes->is_loaded, 1);
    }
  return genes;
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
  Genes *genes = g_str_has_prefix (id, mouse.prefix) ? &mouse : &human;

  if (ft_ensembl_id_measure (id) != strlen (genes->prefix) + ID_DIGITS)
    return NULL;
  return g_hash_table_lookup (load (genes)->symbols,
                              GSIZE_TO_POINTER (g_ascii_strtoull (id + strlen (genes->prefix), NULL, 10)));
}

gboolean
ft_name_is_gene (const char *name)
{
  g_autofree char *stem = g_strndup (name, strcspn (name, "_"));

  /* C2 to C9 are genes, but more often cells. */
  return ft_ensembl_id_measure (name) > 0 || (strlen (stem) > 2 && g_hash_table_contains (load (&human)->known, stem));
}

gboolean
ft_name_is_barcode (const char *name)
{
  for (const char *c = name; *c != '\0'; c++)
    if (strspn (c, "ACGT") >= MIN_BASES)
      return TRUE;
  return FALSE;
}
