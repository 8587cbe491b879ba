/* The cells of a `cell-fba` result, on their map and as violins. */
#include "figure/cells/ft-label-violins.h"
#include "figure/cells/ft-map-figure.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "figure/ft-page.h"

static size_t
count_cells (const FtResult *result)
{
  return ft_table_get_n_rows (ft_table_set_get_table (result->tables, "objectives"));
}

static int
compare_clusters (gconstpointer a, gconstpointer b)
{
  const size_t first = strlen (a);
  const size_t second = strlen (b);

  return first != second ? (first > second) - (first < second) : strcmp (a, b);
}

static FtLabels *
dup_clusters (const FtTable *clusters)
{
  const size_t column = ft_table_find_column (clusters, "cluster");
  FtLabels *labels = ft_labels_new (ft_table_get_n_rows (clusters));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (size_t cell = 0; cell < labels->n_items; cell++)
    g_hash_table_add (seen, (char *) ft_table_get_text (clusters, cell, column));

  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (seen), compare_clusters);

  for (const GList *name = names; name != NULL; name = name->next)
    ft_labels_add (labels, name->data);
  for (size_t cell = 0; cell < labels->n_items; cell++)
    labels->codes[cell] = ft_labels_add (labels, ft_table_get_text (clusters, cell, column));
  return labels;
}

/* In the order of the Cells page, so that a type keeps its colour. */
static FtLabels *
dup_types (const FtResult *result)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const float *indices = ft_table_set_get_array (result->tables, "cells")->values;
  FtLabels *labels = ft_labels_new (count_cells (result));

  for (guint i = 0; cells != NULL && i < cells->types->names->len; i++)
    ft_labels_add (labels, cells->types->names->pdata[i]);
  for (size_t cell = 0; cell < labels->n_items; cell++)
    {
      const char *type = cells != NULL ? ft_labels_get (cells->types, (size_t) indices[cell]) : "";

      labels->codes[cell] = ft_labels_add (labels, *type != '\0' ? type : "No type");
    }
  return labels;
}

static FtLabels *
dup_labels (const FtResult *result, FtCellKey key)
{
  const FtTable *clusters = ft_table_set_get_table (result->tables, "clusters");

  return clusters != NULL && key != FT_CELLS_BY_TYPE ? dup_clusters (clusters) : dup_types (result);
}

/* Sets @title, which the caller frees, to what they are. */
static float *
dup_values (const FtResult *result, size_t reaction, char **title)
{
  const FtModel *network = ft_assets_get_network (result->inputs.assets);
  const FtTable *objectives = ft_table_set_get_table (result->tables, "objectives");
  const FtNamedArray *fluxes = ft_table_set_get_array (result->tables, "fluxes");
  const gboolean is_flux = fluxes != NULL && reaction < network->n_reactions;
  const size_t column = ft_table_find_column (objectives, "objective");
  float *values = g_new (float, count_cells (result));

  for (size_t cell = 0; cell < ft_table_get_n_rows (objectives); cell++)
    values[cell] = is_flux ? fluxes->values[cell * network->n_reactions + reaction]
                           : (float) ft_table_get_number (objectives, cell, column);
  *title = g_strdup_printf ("%s (%s)", is_flux ? network->reactions[reaction].id : "Optimum", network->flux_unit);
  return values;
}

FtFigure *
ft_figure_new_cell_fba_map (const FtResult *cell_fba, FtCellKey key, size_t reaction)
{
  const FtTable *clusters = ft_table_set_get_table (cell_fba->tables, "clusters");

  if (clusters == NULL)
    return NULL;

  const size_t n_cells = count_cells (cell_fba);
  const size_t axes[] = { ft_table_find_column (clusters, "umap1"), ft_table_find_column (clusters, "umap2") };
  g_autofree char *quantity = NULL;
  g_autofree float *values = dup_values (cell_fba, reaction, &quantity);
  g_autofree float *places = g_new (float, 2 * n_cells);
  g_autoptr (FtLabels) labels = dup_labels (cell_fba, key);
  const char *const titles[] = { "Flux cluster", "Cell type", quantity };

  for (size_t i = 0; i < 2 * n_cells; i++)
    places[i] = (float) ft_table_get_number (clusters, i / 2, axes[i % 2]);
  return ft_figure_new_cell_map (&(FtCellMapSpec){ .title = "Cells by their fluxes",
                                                   .n_cells = n_cells,
                                                   .places = places,
                                                   .labels = key != FT_CELLS_BY_FLUX ? labels : NULL,
                                                   .values = key == FT_CELLS_BY_FLUX ? values : NULL,
                                                   .notes = key == FT_CELLS_BY_FLUX ? labels : NULL,
                                                   .colour_title = titles[key],
                                                   .colours = FT_COLOURS_RISING });
}

FtFigure *
ft_figure_new_cell_fba_violins (const FtResult *cell_fba, FtCellKey key, size_t reaction)
{
  const gboolean is_by_type = key == FT_CELLS_BY_TYPE || ft_table_set_get_table (cell_fba->tables, "clusters") == NULL;
  g_autofree char *quantity = NULL;
  g_autofree float *values = dup_values (cell_fba, reaction, &quantity);
  g_autoptr (FtLabels) labels = dup_labels (cell_fba, key);

  return ft_figure_new_label_violins (&(FtLabelViolinsSpec){ .title = is_by_type ? "By cell type" : "By flux cluster",
                                                             .value_title = quantity,
                                                             .values = values,
                                                             .labels = labels });
}

FtFigure *
ft_figure_new_for_cell_fba (const FtResult *cell_fba)
{
  const FtPanel panels[] = { { ft_figure_new_cell_fba_map (cell_fba, FT_CELLS_BY_CLUSTER, FT_NONE), TRUE },
                             { ft_figure_new_cell_fba_violins (cell_fba, FT_CELLS_BY_CLUSTER, FT_NONE), TRUE } };

  if (panels[0].figure == NULL)
    return panels[1].figure;
  return ft_figure_new_page ("Per-cell flux balance", panels, G_N_ELEMENTS (panels));
}
