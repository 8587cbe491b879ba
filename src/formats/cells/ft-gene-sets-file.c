#include "formats/cells/ft-gene-sets-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-sparse-build.h"
#include "formats/cells/ft-text-matrix.h"
#include "formats/ft-file.h"

#define EXAMPLE "/org/fluxtwin/Fluxtwin/data/simulated-markers.gmt"
#define MAX_FILE_MB 100
#define MAX_FIELDS (FT_MAX_GENES + 2)

typedef struct
{
  char separator;
  FtTable *table;
  GHashTable *names;
} Reader;

static gboolean
add_set (Reader *reader, const GPtrArray *fields, GError **error)
{
  g_autoptr (GHashTable) genes = g_hash_table_new (g_str_hash, g_str_equal);
  const char *name = fields->pdata[0];

  if (fields->len > MAX_FIELDS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A set may have at most %d genes."), FT_MAX_GENES);
  for (guint i = 2; i < fields->len; i++)
    if (*(const char *) fields->pdata[i] != '\0' && g_hash_table_add (genes, fields->pdata[i]))
      {
        ft_table_append_text (reader->table, name);
        ft_table_append_text (reader->table, fields->pdata[i]);
      }
  /* A line with no genes above the first set is a title. */
  if (g_hash_table_size (genes) == 0 && (*name == '\0' || g_hash_table_size (reader->names) == 0))
    return TRUE;
  if (*name == '\0' || g_hash_table_size (genes) == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("A set needs a name, a description and at least one gene, with tabs between them."));
  if (!g_hash_table_add (reader->names, g_strdup (name)))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There is already a set called “%s”."), name);
  return TRUE;
}

static gboolean
parse_block (gpointer data, FtLineBlock *block, GError **error)
{
  Reader *reader = data;

  for (const char *line = block->text; line < block->end; block->n_lines++)
    {
      if (*line == '#' || *line == '\n')
        {
          line = (const char *) rawmemchr (line, '\n') + 1;
          continue;
        }

      g_autoptr (GPtrArray) fields = ft_fields_split (&line, reader->separator, MAX_FIELDS + 1);

      if (!add_set (reader, fields, error))
        return FALSE;
    }
  return TRUE;
}

static FtTableSet *
read_sets (FtLines *lines, GError **error)
{
  size_t length = 0;
  const char *head = ft_lines_peek (lines, &length);
  const char *other = strchr (head, ';') != NULL ? ";" : ",";
  g_autoptr (FtTableSet) sets = ft_table_set_new ();
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { *(strchr (head, '\t') != NULL ? "\t" : other), ft_table_new (), names };

  ft_table_add_columns (reader.table, FT_COLUMN_TEXT, "set", "gene", NULL);
  ft_table_set_take_table (sets, "sets", reader.table);
  ft_lines_set_limit (lines, MAX_FILE_MB);
  if (strlen (head) == length && !ft_lines_parse (lines, parse_block, NULL, &reader, &(FtRun){ .n_threads = 1 }, error))
    return NULL;
  if (g_hash_table_size (names) > 0)
    return g_steal_pointer (&sets);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                       _ ("It has no gene sets. Each line of a GMT file has a name, a description and genes, with tabs "
                          "between them."));
  return NULL;
}

FtTableSet *
ft_gene_sets_parse (GBytes *contents, GError **error)
{
  g_autoptr (FtLines) lines = ft_lines_new (contents, error);

  return lines != NULL ? read_sets (lines, error) : NULL;
}

FtTableSet *
ft_gene_sets_load (const char *path, GError **error)
{
  FtLines *stored = ft_lines_open (path, error);
  g_autoptr (FtLines) lines = stored != NULL ? ft_lines_take_as_table (stored, path, error) : NULL;
  FtTableSet *sets = lines != NULL ? read_sets (lines, error) : NULL;

  if (sets == NULL)
    ft_file_prefix_error (error, path);
  return sets;
}

FtTableSet *
ft_gene_sets_new_example (void)
{
  g_autoptr (GBytes) contents = g_resources_lookup_data (EXAMPLE, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return ft_gene_sets_parse (contents, NULL);
}
