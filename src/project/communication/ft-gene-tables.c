#include "project/communication/ft-gene-tables.h"

#include "base/ft-i18n.h"
#include "formats/ft-compounds.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#define MOST_NAMED_METABOLITES 10

const char *const ft_gene_table_attachments[] = {
  [FT_GENE_TABLE_ENZYMES] = "metabolite-enzymes",
  [FT_GENE_TABLE_SENSORS] = "metabolite-sensors",
  [FT_N_GENE_TABLES] = NULL,
};

FtTableSet *
ft_gene_tables_load (const char *path, FtGeneTableKind kind, GError **error)
{
  FtTable *genes = ft_gene_table_load (path, kind, error);

  if (genes == NULL)
    return NULL;

  g_autofree char *name = g_filename_display_basename (path);
  FtTableSet *attachment = ft_table_set_new ();

  ft_table_set_take_table (attachment, "genes", genes);
  ft_table_append_text (ft_table_set_add_table (attachment, "source", "file", ""), name);
  return attachment;
}

const char *
ft_gene_tables_get_source (const FtAssets *assets, FtGeneTableKind kind)
{
  const FtTableSet *attachment = ft_assets_get_attachment (assets, ft_gene_table_attachments[kind]);

  if (attachment == NULL)
    return NULL;

  const FtTable *source = ft_records_require (attachment, "source", "file", "", NULL);

  return source != NULL && ft_table_get_n_rows (source) > 0 ? ft_table_read_text (source, 0, "file") : "";
}

static FtTable *
dup_table (const FtAssets *assets, FtGeneTableKind kind, GError **error)
{
  const FtTableSet *attachment = ft_assets_get_attachment (assets, ft_gene_table_attachments[kind]);

  if (attachment == NULL)
    return ft_gene_table_new_builtin (kind);
  if (ft_records_require (attachment, "genes", "metabolite id gene role", "", error) == NULL)
    return NULL;

  FtTable *table = ft_table_set_get_table (attachment, "genes");

  /* With no other column, each of them holds text whatever their order. */
  if (ft_table_get_n_columns (table) == FT_N_GENE_TABLE_COLUMNS)
    return ft_table_ref (table);
  ft_records_refuse ("genes", error);
  return NULL;
}

/* The same for all spellings of a metabolite that is known, such as “Serine” and “L-Serine”. */
static const FtCompound *
find_compound (const FtTable *table, size_t row)
{
  return ft_compound_find (ft_table_get_text (table, row, FT_GENE_TABLE_METABOLITE));
}

static gboolean
has_id (const FtTable *table, size_t row)
{
  return *ft_table_get_text (table, row, FT_GENE_TABLE_ID) != '\0';
}

/* A copy of @table that spells each metabolite as the @enzymes first do. Where both rows have an id, that decides. */
static FtTable *
dup_respelt (const FtTable *table, const FtTable *enzymes)
{
  g_autoptr (GHashTable) first_rows = g_hash_table_new (NULL, NULL);
  FtTable *copy = ft_gene_table_new ();

  for (size_t row = ft_table_get_n_rows (enzymes); row > 0; row--)
    g_hash_table_insert (first_rows, (gpointer) find_compound (enzymes, row - 1), GSIZE_TO_POINTER (row));
  g_hash_table_remove (first_rows, NULL);
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const size_t first = GPOINTER_TO_SIZE (g_hash_table_lookup (first_rows, find_compound (table, row)));
      const gboolean is_respelt = first > 0 && !(has_id (table, row) && has_id (enzymes, first - 1));

      ft_table_append_text (copy, is_respelt ? ft_table_get_text (enzymes, first - 1, FT_GENE_TABLE_METABOLITE)
                                             : ft_table_get_text (table, row, FT_GENE_TABLE_METABOLITE));
      for (size_t column = FT_GENE_TABLE_ID; column < FT_N_GENE_TABLE_COLUMNS; column++)
        ft_table_append_text (copy, ft_table_get_text (table, row, column));
    }
  return copy;
}

FtMetaboliteGenes *
ft_gene_tables_resolve (const FtAssets *assets, GError **error)
{
  g_autoptr (FtTable) enzymes = dup_table (assets, FT_GENE_TABLE_ENZYMES, error);
  g_autoptr (FtTable) sensors = enzymes != NULL ? dup_table (assets, FT_GENE_TABLE_SENSORS, error) : NULL;

  if (sensors == NULL)
    return NULL;

  g_autoptr (FtTable) respelt_enzymes = dup_respelt (enzymes, enzymes);
  g_autoptr (FtTable) respelt_sensors = dup_respelt (sensors, enzymes);

  return ft_metabolite_genes_new (respelt_enzymes, respelt_sensors, ft_assets_get_cells (assets)->expression);
}

void
ft_gene_tables_add_warning (const FtAssets *assets, GStrvBuilder *warnings)
{
  const char *source = ft_gene_tables_get_source (assets, FT_GENE_TABLE_SENSORS);
  g_autoptr (FtMetaboliteGenes) genes = source != NULL ? ft_gene_tables_resolve (assets, NULL) : NULL;
  g_autoptr (GString) names = g_string_new (NULL);
  size_t n_unmatched = 0;

  for (size_t i = 0; genes != NULL && i < genes->n_metabolites; i++)
    if (!genes->metabolites[i].is_in_enzymes && ++n_unmatched <= MOST_NAMED_METABOLITES)
      g_string_append_printf (names, "%s“%s”", names->len > 0 ? ", " : "", genes->metabolites[i].name);
  if (n_unmatched > MOST_NAMED_METABOLITES)
    g_string_append (names, ", …");
  if (n_unmatched > 0)
    ft_sentences_add (warnings, _ ("%s: the sensors of metabolites that no enzyme row names were left out (%zu): %s."),
                      source, n_unmatched, names->str);
}

char *
ft_gene_tables_dup_origin (const FtAssets *assets, FtGeneTableKind kind)
{
  const char *source = ft_gene_tables_get_source (assets, kind);

  return source != NULL ? g_strdup_printf ("the table “%s”", source) : g_strdup ("Fluxtwin’s built-in table");
}
