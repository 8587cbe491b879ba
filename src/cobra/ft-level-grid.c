#include "cobra/ft-level-grid.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

static const char *const kind_names[FT_N_LEVEL_KINDS] = { "amounts", "gene classes", "reaction classes" };

static size_t
add_names (FtTableSet *tables, const char *name, const char *const *names)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "name", NULL);
  for (const char *const *next = names; *next != NULL; next++)
    ft_table_append_text (table, *next);
  ft_table_set_take_table (tables, name, table);
  return ft_table_get_n_rows (table);
}

FtTableSet *
ft_level_grid_pack (FtLevelKind kind, const char *const *items, const char *const *samples, float *values)
{
  FtTableSet *tables = ft_table_set_new ();
  const size_t n_items = add_names (tables, "items", items);
  const size_t n_samples = add_names (tables, "samples", samples);

  add_names (tables, "kind", (const char *const[]){ kind_names[kind], NULL });
  ft_table_set_take_array (tables, "values", values, n_items * n_samples);
  return tables;
}

void
ft_level_grid_set_source (FtTableSet *tables, const char *file_name)
{
  add_names (tables, "source", (const char *const[]){ file_name, NULL });
}

static const char **
list_names (const FtTable *table)
{
  const char **names = g_new0 (const char *, ft_table_get_n_rows (table) + 1);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    names[row] = ft_table_get_text (table, row, 0);
  return names;
}

FtTableSet *
ft_level_grid_pack_turned (const FtLevelGrid *grid)
{
  g_autofree const char **items = list_names (grid->samples);
  g_autofree const char **samples = list_names (grid->items);
  float *values = g_new (float, grid->n_items * grid->n_samples);

  for (size_t sample = 0; sample < grid->n_samples; sample++)
    for (size_t item = 0; item < grid->n_items; item++)
      values[item * grid->n_samples + sample] = grid->values[sample * grid->n_items + item];

  FtTableSet *tables = ft_level_grid_pack (grid->kind, items, samples, values);

  if (grid->source != NULL)
    ft_level_grid_set_source (tables, grid->source);
  return tables;
}

/* NULL unless there is at least one. */
static const FtTable *
get_names (const FtTableSet *tables, const char *name)
{
  const FtTable *table = ft_table_set_get_table (tables, name);

  return table != NULL && ft_table_get_n_rows (table) > 0 && ft_table_get_column_type (table, 0) == FT_COLUMN_TEXT
             ? table
             : NULL;
}

gboolean
ft_level_grid_unpack (const FtTableSet *tables, FtLevelGrid *grid, GError **error)
{
  const FtTable *kind = get_names (tables, "kind");
  const FtTable *items = get_names (tables, "items");
  const FtTable *samples = get_names (tables, "samples");
  const FtTable *source = get_names (tables, "source");
  const FtNamedArray *values = ft_table_set_get_array (tables, "values");

  if (kind != NULL && items != NULL && samples != NULL && values != NULL &&
      values->n_values == ft_table_get_n_rows (items) * ft_table_get_n_rows (samples))
    for (FtLevelKind each = FT_LEVELS_AMOUNTS; each < FT_N_LEVEL_KINDS; each++)
      if (g_str_equal (ft_table_get_text (kind, 0, 0), kind_names[each]))
        {
          *grid = (FtLevelGrid){ each,
                                 ft_table_get_n_rows (items),
                                 ft_table_get_n_rows (samples),
                                 items,
                                 samples,
                                 values->values,
                                 source != NULL ? ft_table_get_text (source, 0, 0) : NULL };
          return TRUE;
        }
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The project’s table of levels is damaged. Load its file again."));
}
