#include "cells/communication/ft-metabolite-genes.h"

const char *
ft_gene_role_get_name (FtGeneRole role)
{
  static const char *const names[FT_N_GENE_ROLES] = { "product", "substrate", "sensor" };

  return names[role];
}

FtTable *
ft_gene_table_new (void)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "metabolite", "id", "gene", "role", NULL);
  return table;
}

/* Indices are kept from 1, so that 0 is "not there". */
typedef struct
{
  FtMetaboliteGenes *self;
  const FtExpression *expression;
  GHashTable *by_id;
  GHashTable *by_name;
  size_t *places; /* Per gene of the expression. */
} Joining;

static FtMetaboliteEntry *
ensure_metabolite (Joining *joining, const char *name, const char *id)
{
  FtMetaboliteGenes *self = joining->self;
  g_autofree char *id_key = g_utf8_casefold (id, -1);
  g_autofree char *name_key = g_utf8_casefold (name, -1);
  const size_t namesake = GPOINTER_TO_SIZE (g_hash_table_lookup (joining->by_name, name_key));
  size_t found = *id != '\0' ? GPOINTER_TO_SIZE (g_hash_table_lookup (joining->by_id, id_key)) : namesake;

  if (found == 0 && namesake > 0 && *self->metabolites[namesake - 1].id == '\0')
    found = namesake;
  if (found == 0)
    {
      const FtMetaboliteEntry entry = { .name = namesake > 0 ? g_strdup_printf ("%s (%s)", name, id) : g_strdup (name),
                                        .id = g_strdup (id) };

      FT_APPEND (self->metabolites, self->n_metabolites, entry);
      found = self->n_metabolites;
    }
  g_hash_table_insert (joining->by_id, g_steal_pointer (&id_key), GSIZE_TO_POINTER (found));
  if (namesake == 0)
    g_hash_table_insert (joining->by_name, g_steal_pointer (&name_key), GSIZE_TO_POINTER (found));
  return &self->metabolites[found - 1];
}

static void
add_gene (Joining *joining, FtGeneList *list, size_t gene)
{
  if (joining->places[gene] == 0)
    {
      FT_APPEND (joining->self->genes, joining->self->n_genes, gene);
      joining->places[gene] = joining->self->n_genes;
    }
  for (size_t i = 0; i < list->n; i++)
    if (list->places[i] == joining->places[gene] - 1)
      return;
  FT_APPEND (list->places, list->n, joining->places[gene] - 1);
}

static void
add_table (Joining *joining, const FtTable *table, gboolean has_enzymes)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      FtMetaboliteEntry *entry = ensure_metabolite (joining, ft_table_get_text (table, row, FT_GENE_TABLE_METABOLITE),
                                                    ft_table_get_text (table, row, FT_GENE_TABLE_ID));
      const size_t gene =
          ft_expression_find_gene (joining->expression, ft_table_get_text (table, row, FT_GENE_TABLE_GENE));

      entry->is_in_enzymes |= has_enzymes;
      for (FtGeneRole role = 0; gene != FT_NONE && role < FT_N_GENE_ROLES; role++)
        if (g_str_equal (ft_table_get_text (table, row, FT_GENE_TABLE_ROLE), ft_gene_role_get_name (role)))
          add_gene (joining, &entry->lists[role], gene);
    }
}

FtMetaboliteGenes *
ft_metabolite_genes_new (const FtTable *enzymes, const FtTable *sensors, const FtExpression *expression)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree size_t *places = g_new0 (size_t, expression->matrix.n_columns);
  Joining joining = { g_new0 (FtMetaboliteGenes, 1), expression, by_id, by_name, places };

  /* Sensors first, since their names are the ones that MEBOCOST reports. */
  add_table (&joining, sensors, FALSE);
  add_table (&joining, enzymes, TRUE);
  return joining.self;
}

void
ft_metabolite_genes_free (FtMetaboliteGenes *self)
{
  for (size_t i = 0; i < self->n_metabolites; i++)
    {
      g_free (self->metabolites[i].name);
      g_free (self->metabolites[i].id);
      for (FtGeneRole role = 0; role < FT_N_GENE_ROLES; role++)
        g_free (self->metabolites[i].lists[role].places);
    }
  g_free (self->metabolites);
  g_free (self->genes);
  g_free (self);
}
