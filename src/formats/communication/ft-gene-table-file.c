#include "formats/communication/ft-gene-table-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-csv-read.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-header.h"

#include <gio/gio.h>

#define MOST_GENE_ROWS 500000

typedef struct
{
  const FtGrid *grid;
  size_t header;
  size_t metabolite; /* Columns, or FT_NONE. */
  size_t id;
  size_t gene;
  size_t direction;
} Layout;

/* MEBOCOST's sensors also have "ID", a row number, and "metName", a list of synonyms. */
static Layout
find_layout (const FtGrid *grid)
{
  for (size_t row = 0; row < MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS); row++)
    {
      const Layout layout = {
        grid,
        row,
        ft_header_find_column (grid, row, " metabolite metabolites metabolitename standardmetname compound "),
        ft_header_find_column (grid, row, " hmdbid hmdb metaboliteid "),
        ft_header_find_column (grid, row, " gene genes genename genesymbol symbol sensor sensors enzyme enzymes "),
        ft_header_find_column (grid, row, " direction "),
      };

      if (layout.gene != FT_NONE && (layout.metabolite != FT_NONE || layout.id != FT_NONE))
        return layout;
    }
  return (Layout){ .header = FT_NONE };
}

static gboolean
check_layout (const Layout *layout, FtGeneTableKind kind, GError **error)
{
  if (layout->header == FT_NONE)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("No row near the top names the columns “metabolite” (or “HMDB_ID”) and “gene”."));
  if (kind == FT_GENE_TABLE_ENZYMES && layout->direction == FT_NONE)
    return ft_grid_fail (layout->grid, layout->header, FT_NONE, error,
                         _ ("Enzymes need a column “direction”, of “product” or “substrate”. Are these sensors?"));
  if (kind == FT_GENE_TABLE_SENSORS && layout->direction != FT_NONE)
    return ft_grid_fail (layout->grid, layout->header, layout->direction, error,
                         _ ("Sensors have no “direction”. Are these enzymes?"));
  return TRUE;
}

static const char *
get_text (const Layout *layout, size_t row, size_t column)
{
  const FtCell *cell = ft_grid_get_cell (layout->grid, row, column);

  return cell->kind == FT_CELL_MISSING ? "" : cell->text;
}

static gboolean
read_role (const Layout *layout, size_t row, FtGeneRole *role, GError **error)
{
  const char *text = get_text (layout, row, layout->direction);

  for (*role = FT_GENE_MAKES; *role < FT_GENE_SENSES; (*role)++)
    if (g_ascii_strcasecmp (text, ft_gene_role_get_name (*role)) == 0)
      return TRUE;
  return layout->direction == FT_NONE ||
         ft_grid_fail (layout->grid, row, layout->direction, error,
                       _ ("The direction is “%s”. It must be “product” if the gene makes the metabolite, or "
                          "“substrate” if it uses it."),
                       text);
}

/* Splits a list such as "SHMT1[Enzyme]; SHMT2[Enzyme]". Some of the parts are empty. */
static GStrv
split_genes (const char *text)
{
  g_autofree char *bare = g_strdup (text);
  gboolean is_in_note = FALSE;

  for (char *c = bare; *c != '\0'; c++)
    {
      const gboolean ends_note = *c == ']' || *c == ')';

      is_in_note |= *c == '[' || *c == '(';
      if (is_in_note)
        *c = ' ';
      is_in_note &= !ends_note;
    }
  return g_strsplit_set (bare, ";,|/ \t\r\n", -1);
}

static gboolean
read_row (const Layout *layout, size_t row, FtTable *table, GError **error)
{
  const char *name = get_text (layout, row, layout->metabolite);
  const char *id = get_text (layout, row, layout->id);
  const char *list = get_text (layout, row, layout->gene);
  const FtGridRow cells = ft_grid_get_row (layout->grid, row);
  const FtGridRow header = ft_grid_get_row (layout->grid, layout->header);
  FtGeneRole role = FT_GENE_SENSES;

  if (*list == '\0' || ft_header_is_repeated (layout->grid, layout->header, row))
    return TRUE;
  if (cells.cells[cells.n_cells - 1].column > header.cells[header.n_cells - 1].column)
    return ft_grid_fail (layout->grid, row, cells.cells[cells.n_cells - 1].column, error,
                         _ ("This cell has no heading. Put quotes around a name or a list that holds the separator."));
  if (*name == '\0' && *id == '\0')
    return ft_grid_fail (layout->grid, row, layout->gene, error, _ ("“%s” has no metabolite beside it."), list);
  if (!read_role (layout, row, &role, error))
    return FALSE;

  g_auto (GStrv) genes = split_genes (list);

  for (char **gene = genes; *gene != NULL; gene++)
    if (**gene != '\0')
      {
        ft_table_append_text (table, *name != '\0' ? name : id);
        ft_table_append_text (table, id);
        ft_table_append_text (table, *gene);
        ft_table_append_text (table, ft_gene_role_get_name (role));
      }
  return ft_table_get_n_rows (table) <= MOST_GENE_ROWS ||
         ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The table lists more than %d genes."), MOST_GENE_ROWS);
}

FtTable *
ft_gene_table_read (const FtGrid *grid, FtGeneTableKind kind, GError **error)
{
  const Layout layout = find_layout (grid);
  g_autoptr (FtTable) table = ft_gene_table_new ();

  if (!check_layout (&layout, kind, error))
    return NULL;
  for (size_t row = layout.header + 1; row < ft_grid_get_n_rows (grid); row++)
    if (!read_row (&layout, row, table, error))
      return NULL;
  if (ft_table_get_n_rows (table) > 0)
    return g_steal_pointer (&table);
  ft_grid_fail (grid, layout.header, FT_NONE, error, _ ("There are no genes below the header."));
  return NULL;
}

FtTable *
ft_gene_table_load (const char *path, FtGeneTableKind kind, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);

  if (grids == NULL)
    return NULL;

  g_autofree char *place = ft_grids_dup_place (grids, 0, path);
  FtTable *table = ft_gene_table_read (grids->pdata[0], kind, error);

  if (table == NULL)
    g_prefix_error (error, "%s: ", place);
  return table;
}

FtTable *
ft_gene_table_new_builtin (FtGeneTableKind kind)
{
  static const char *const paths[FT_N_GENE_TABLES] = {
    [FT_GENE_TABLE_ENZYMES] = "/org/fluxtwin/Fluxtwin/data/metabolite-enzymes.csv",
    [FT_GENE_TABLE_SENSORS] = "/org/fluxtwin/Fluxtwin/data/metabolite-sensors.csv",
  };
  g_autoptr (GBytes) bytes = g_resources_lookup_data (paths[kind], G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (FtGrid) grid = ft_csv_parse (g_bytes_get_data (bytes, NULL), NULL);

  return ft_gene_table_read (grid, kind, NULL);
}
