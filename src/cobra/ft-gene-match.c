#include "cobra/ft-gene-match.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-gene-match.h"
#include "model/ft-model-index.h"

/* One of the two is NULL. */
typedef struct
{
  const FtExpression *expression;
  FtIndex *index; /* By names in lower case. */
} Data;

static size_t
find_name (Data data, const char *name)
{
  g_autofree char *key = g_ascii_strdown (name, -1);

  return data.expression != NULL ? ft_expression_find_gene (data.expression, name) : ft_index_find (data.index, key);
}

static void
index_name (FtIndex *index, GStringChunk *keys, const char *name, size_t value)
{
  g_autofree char *key = g_ascii_strdown (name, -1);

  ft_index_add (index, g_string_chunk_insert (keys, key), value);
}

/* Leads from each name whose alias is in the data to its place there. */
static FtIndex *
index_aliases (const FtTableSet *aliases, Data data, GStringChunk *keys)
{
  const FtTable *table = aliases != NULL ? ft_table_set_get_table (aliases, "aliases") : NULL;
  FtIndex *index = ft_index_new ();

  if (table == NULL || ft_table_get_n_columns (table) != 2 || ft_table_get_column_type (table, 0) != FT_COLUMN_TEXT ||
      ft_table_get_column_type (table, 1) != FT_COLUMN_TEXT)
    return index;
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    for (size_t side = 0; side < 2; side++)
      {
        const size_t found = find_name (data, ft_table_get_text (table, row, side));

        if (found != FT_NONE)
          index_name (index, keys, ft_table_get_text (table, row, 1 - side), found);
      }
  return index;
}

static size_t *
match_genes (const FtModel *model, const FtTableSet *aliases, Data data)
{
  g_autoptr (GStringChunk) keys = g_string_chunk_new (4096);
  g_autoptr (FtIndex) by_alias = index_aliases (aliases, data, keys);
  size_t *matches = g_new0 (size_t, model->n_genes + 1);

  for (size_t gene = 0; gene < model->n_genes; gene++)
    {
      g_auto (GStrv) names = ft_gene_list_names (&model->genes[gene]);

      matches[gene] = FT_NONE;
      for (char **name = names; *name != NULL && matches[gene] == FT_NONE; name++)
        {
          const size_t found = find_name (data, *name);

          matches[gene] = found != FT_NONE ? found : find_name ((Data){ NULL, by_alias }, *name);
        }
    }
  return matches;
}

size_t *
ft_genes_match_expression (const FtModel *model, const FtTableSet *aliases, const FtExpression *expression)
{
  return match_genes (model, aliases, (Data){ expression, NULL });
}

size_t *
ft_genes_match_grid (const FtModel *model, const FtTableSet *aliases, const FtLevelGrid *grid)
{
  g_autoptr (GStringChunk) keys = g_string_chunk_new (4096);
  g_autoptr (FtIndex) index = ft_index_new ();

  for (size_t item = 0; item < grid->n_items; item++)
    {
      const char *name = ft_table_get_text (grid->items, item, 0);
      g_autofree char *unversioned = g_str_has_prefix (name, "ENS") ? ft_gene_name_dup_stem (name) : NULL;

      index_name (index, keys, unversioned != NULL ? unversioned : name, item);
    }
  return match_genes (model, aliases, (Data){ NULL, index });
}

size_t *
ft_reactions_match_grid (const FtModel *model, const FtLevelGrid *grid)
{
  g_autoptr (FtIndex) index = ft_index_new ();
  size_t *matches = g_new0 (size_t, model->n_reactions + 1);

  for (size_t item = 0; item < grid->n_items; item++)
    ft_index_add (index, ft_table_get_text (grid->items, item, 0), item);
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      g_autofree char *prefixed = g_strconcat ("R_", model->reactions[i].id, NULL);

      matches[i] = ft_index_find (index, model->reactions[i].id);
      if (matches[i] == FT_NONE)
        matches[i] = ft_index_find (index, prefixed);
    }
  return matches;
}

size_t
ft_matches_count (const size_t *matches, size_t n)
{
  size_t n_found = 0;

  for (size_t i = 0; i < n; i++)
    n_found += matches[i] != FT_NONE ? 1 : 0;
  return n_found;
}

gboolean
ft_gene_matches_check (const FtModel *model, const size_t *matches, GError **error)
{
  if (model->n_genes == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model has no gene rules, so expression cannot shape it."));
  return ft_matches_count (matches, model->n_genes) > 0 ||
         ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("None of the model’s genes, such as “%s”, is in the data. If the data name them otherwise, add a "
                     "table of both names (--gene-ids on the command line)."),
                  model->genes[0].id);
}
