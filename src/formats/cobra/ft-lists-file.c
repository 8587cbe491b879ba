#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "cobra/ft-tasks.h"
#include "formats/cobra/ft-levels-file.h"
#include "formats/ft-file.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-header.h"

/* So many of a row's names are paired with all its others, which keeps a long row of synonyms from squaring. */
#define N_LEADING_NAMES 4

static FtTableSet *
wrap_table (const char *name, FtTable *table)
{
  FtTableSet *tables = ft_table_set_new ();

  ft_table_set_take_table (tables, name, ft_table_ref (table));
  return tables;
}

/* A header needs no care: its two words are just one more pair, which names no gene. */
FtTableSet *
ft_gene_aliases_file_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);
  g_autoptr (FtTable) table = ft_table_new ();

  if (grids == NULL)
    return NULL;
  ft_table_add_columns (table, FT_COLUMN_TEXT, "name", "alias", NULL);
  for (size_t row = 0; row < ft_grid_get_n_rows (grids->pdata[0]); row++)
    {
      const FtGridRow cells = ft_grid_get_row (grids->pdata[0], row);

      for (size_t first = 0; first < MIN (cells.n_cells, N_LEADING_NAMES); first++)
        for (size_t i = first + 1; i < cells.n_cells; i++)
          if (cells.cells[first].kind != FT_CELL_MISSING && cells.cells[i].kind != FT_CELL_MISSING)
            {
              ft_table_append_text (table, cells.cells[first].text);
              ft_table_append_text (table, cells.cells[i].text);
            }
    }
  if (ft_table_get_n_rows (table) > 0)
    return wrap_table ("aliases", table);
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("%s: no row has two names for a gene."), path);
  return NULL;
}

static gboolean
is_bound (const char *text, const FtModel *network)
{
  g_autofree char *id = g_strchomp (g_strndup (text, strcspn (text, "=")));

  return ft_network_find_reaction (network, id, NULL) != FT_NONE;
}

/* Bounds land in another column when their heading is not ours, or when a list of them has no quotes around it. */
static gboolean
check_bounds_are_read (const FtGrid *grid, size_t header, size_t row, size_t bounds, size_t names,
                       const FtModel *network, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);

  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    if (cell->column != bounds && cell->column != names && strchr (cell->text, '=') != NULL &&
        (cell->column >= ft_grid_get_width (grid, header) || is_bound (cell->text, network)))
      return ft_grid_fail (grid, row, cell->column, error,
                           _ ("“%s” is not in the column “bounds”. Put a task’s bounds in one cell, with quotes "
                              "around a list."),
                           cell->text);
  return TRUE;
}

static FtTableSet *
read_tasks (const FtGrid *grid, const FtModel *network, GError **error)
{
  const size_t n_rows = ft_grid_get_n_rows (grid);
  g_autoptr (FtTable) table = ft_tasks_new_table ();

  for (size_t header = 0; header < MIN (n_rows, FT_HEADER_MAX_ROWS); header++)
    {
      const size_t names = ft_header_find_column (grid, header, " task name id ");
      const size_t equations = ft_header_find_column (grid, header, " equation reaction formula ");
      const size_t bounds = ft_header_find_column (grid, header, " bounds exchanges ");

      if (equations == FT_NONE)
        continue;
      for (size_t row = header + 1; row < n_rows; row++)
        if (!ft_header_is_repeated (grid, header, row))
          {
            const char *name = ft_grid_get_cell (grid, row, names)->text;
            const char *equation = ft_grid_get_cell (grid, row, equations)->text;

            if (!check_bounds_are_read (grid, header, row, bounds, names, network, error))
              return NULL;
            ft_table_append_text (table, *name != '\0' ? name : equation);
            ft_table_append_text (table, equation);
            ft_table_append_text (table, ft_grid_get_cell (grid, row, bounds)->text);
          }
      return wrap_table ("tasks", table);
    }
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("There is no column “equation”."));
  return NULL;
}

FtTableSet *
ft_tasks_file_load (const char *path, const FtModel *network, GError **error)
{
  g_autoptr (GBytes) bytes = ft_file_load (path, error);

  if (bytes == NULL)
    return NULL;

  g_autoptr (GPtrArray) grids = ft_grids_parse_phrases (bytes, error);
  g_autoptr (FtTableSet) tables = grids != NULL ? read_tasks (grids->pdata[0], network, error) : NULL;
  g_autoptr (GArray) tasks = tables != NULL ? ft_tasks_parse (tables, network, error) : NULL;

  if (tasks != NULL)
    return g_steal_pointer (&tables);
  ft_file_prefix_error (error, path);
  return NULL;
}
