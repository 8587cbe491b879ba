#include "project/cells/ft-example-sets.h"

#include "formats/cells/ft-gene-sets-file.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/ft-records.h"

static gboolean
has_row (const FtTable *sets, const char *set, const char *gene)
{
  for (size_t row = 0; row < ft_table_get_n_rows (sets); row++)
    if (g_str_equal (ft_table_read_text (sets, row, "set"), set) &&
        g_str_equal (ft_table_read_text (sets, row, "gene"), gene))
      return TRUE;
  return FALSE;
}

/* NULL if none is left. A set is the example's if both its name and its genes are. */
static FtTableSet *
dup_own_sets (const FtTableSet *attachment)
{
  const FtTable *sets = ft_records_require (attachment, "sets", "set gene", "", NULL);
  const size_t n_rows = sets != NULL ? ft_table_get_n_rows (sets) : 0;
  g_autoptr (FtTableSet) example = ft_gene_sets_new_example ();
  g_autoptr (GHashTable) own = g_hash_table_new (g_str_hash, g_str_equal);

  for (size_t row = 0; row < n_rows; row++)
    {
      const char *set = ft_table_read_text (sets, row, "set");

      if (!g_hash_table_contains (own, set) &&
          !has_row (ft_table_set_get_table (example, "sets"), set, ft_table_read_text (sets, row, "gene")))
        g_hash_table_add (own, (char *) set);
    }
  if (g_hash_table_size (own) == 0)
    return NULL;

  FtTableSet *rest = ft_table_set_new ();
  FtTable *kept = ft_table_set_add_table (rest, "sets", "set gene", "");

  for (size_t row = 0; row < n_rows; row++)
    if (g_hash_table_contains (own, ft_table_read_text (sets, row, "set")))
      {
        ft_table_append_text (kept, ft_table_read_text (sets, row, "set"));
        ft_table_append_text (kept, ft_table_read_text (sets, row, "gene"));
      }
  return rest;
}

static gboolean
names_example_set (const char *states)
{
  g_autoptr (FtTableSet) example = ft_gene_sets_new_example ();
  const FtTable *sets = ft_table_set_get_table (example, "sets");

  for (size_t row = 0; row < ft_table_get_n_rows (sets); row++)
    if (strstr (states, ft_table_read_text (sets, row, "set")) != NULL)
      return TRUE;
  return FALSE;
}

void
ft_project_drop_example_sets (FtProject *self)
{
  const FtTableSet *sets = ft_assets_get_attachment (self->inputs.assets, FT_GENE_SETS_ATTACHMENT);

  if (sets == NULL)
    return;

  g_autoptr (FtTableSet) rest = dup_own_sets (sets);

  if (names_example_set (ft_options_get_text (self->inputs.options, &ft_option_states)))
    {
      g_autoptr (FtOptions) options = ft_options_copy (self->inputs.options);

      ft_options_set (options, &ft_option_states, "", NULL);
      ft_project_set_options (self, options);
    }
  ft_project_set_attachment (self, FT_GENE_SETS_ATTACHMENT, rest);
}
