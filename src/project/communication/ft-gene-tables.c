#include "project/communication/ft-gene-tables.h"

#include "project/ft-records.h"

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

FtMetaboliteGenes *
ft_gene_tables_resolve (const FtAssets *assets, GError **error)
{
  g_autoptr (FtTable) enzymes = dup_table (assets, FT_GENE_TABLE_ENZYMES, error);
  g_autoptr (FtTable) sensors = enzymes != NULL ? dup_table (assets, FT_GENE_TABLE_SENSORS, error) : NULL;

  return sensors != NULL ? ft_metabolite_genes_new (enzymes, sensors, ft_assets_get_cells (assets)->expression) : NULL;
}

char *
ft_gene_tables_dup_origin (const FtAssets *assets, FtGeneTableKind kind)
{
  const char *source = ft_gene_tables_get_source (assets, kind);

  return source != NULL ? g_strdup_printf ("the table “%s”", source) : g_strdup ("Fluxtwin’s built-in table");
}
