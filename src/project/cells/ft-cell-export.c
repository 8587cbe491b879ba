#include "project/cells/ft-cell-export.h"

#include "figure/ft-out-of-date.h"
#include "formats/cells/ft-h5ad-write.h"
#include "project/cells/ft-cell-analyses.h"

static void
add_score_columns (FtTable *table, const FtCellScores *scores)
{
  ft_table_add_columns (table, FT_COLUMN_TEXT, "phase", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "s_score", "g2m_score", NULL);
  for (size_t i = 0; i < scores->n_sets; i++)
    {
      g_autofree char *name = g_strconcat ("score_", scores->sets[i].name, NULL);

      ft_table_add_columns (table, FT_COLUMN_NUMBER, name, NULL);
    }
}

static void
append_scores (FtTable *table, const FtCellScores *scores, size_t cell)
{
  ft_table_append_text (table, ft_labels_get (scores->phases, cell));
  ft_table_append_number (table, (double) scores->s_scores[cell]);
  ft_table_append_number (table, (double) scores->g2m_scores[cell]);
  for (size_t i = 0; i < scores->n_sets; i++)
    ft_table_append_number (table, (double) scores->sets[i].values[cell]);
}

/* AnnData has a place of its own for the map, so that table has the measures of quality instead. */
static FtTable *
new_table (const FtProject *self, const FtCellMap *map, gboolean is_for_h5ad)
{
  const FtCells *cells = ft_assets_get_cells (self->inputs.assets);
  g_autoptr (FtCellScores) scores = ft_project_is_up_to_date (self, self->current, &ft_analysis_scores)
                                        ? ft_cell_scores_new (ft_project_get_result (self, &ft_analysis_scores)->tables)
                                        : NULL;
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "sample", "type", "cluster", NULL);
  for (FtCellMeasure measure = 0; is_for_h5ad && measure < FT_N_CELL_MEASURES; measure++)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, ft_cell_measure_get_word (measure), NULL);
  if (!is_for_h5ad)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, "umap1", "umap2", NULL);
  if (scores != NULL)
    add_score_columns (table, scores);
  for (size_t cell = 0; cell < map->n_cells; cell++)
    {
      if (map->fates[cell] != FT_CELL_KEPT)
        continue;
      ft_table_append_text (table, cells->expression->cells[cell]);
      ft_table_append_text (table, ft_labels_get (cells->samples, cell));
      ft_table_append_text (table, ft_labels_get (cells->types, cell));
      ft_table_append_text (table, ft_labels_get (map->clusters, cell));
      for (FtCellMeasure measure = 0; is_for_h5ad && measure < FT_N_CELL_MEASURES; measure++)
        ft_table_append_number (table, (double) map->measures[measure][cell]);
      if (!is_for_h5ad)
        {
          ft_table_append_number (table, (double) map->places[cell].x);
          ft_table_append_number (table, (double) map->places[cell].y);
        }
      if (scores != NULL)
        append_scores (table, scores, cell);
    }
  return table;
}

FtTable *
ft_project_dup_cell_table (const FtProject *self)
{
  g_autoptr (FtCellMap) map = ft_cell_map_new (ft_project_get_result (self, &ft_analysis_cells)->tables);

  return new_table (self, map, FALSE);
}

static float *
dup_rows (const float *values, size_t width, const size_t *rows, size_t n_rows)
{
  float *picked = g_new (float, n_rows *width + 1);

  for (size_t i = 0; i < n_rows * width; i++)
    picked[i] = values[rows[i / width] * width + i % width];
  return picked;
}

gboolean
ft_project_save_h5ad (const FtProject *self, const char *path, const FtRun *run, GError **error)
{
  const FtCells *cells = ft_assets_get_cells (self->inputs.assets);
  const FtResult *result = ft_project_get_result (self, &ft_analysis_cells);

  if (result == NULL)
    return ft_cells_save_h5ad (cells, NULL, path, run, error);

  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);
  g_autofree size_t *kept = g_new0 (size_t, map->n_kept + 1);
  size_t n_kept = 0;

  for (size_t cell = 0; cell < map->n_cells; cell++)
    if (map->fates[cell] == FT_CELL_KEPT)
      kept[n_kept++] = cell;

  const size_t n_components = map->components.n_columns;
  g_autofree float *places = dup_rows ((const float *) map->places, 2, kept, n_kept);
  g_autofree float *components = dup_rows (map->components.rows, n_components, kept, n_kept);
  g_autoptr (FtTable) table = new_table (self, map, TRUE);
  g_autoptr (FtTable) marked =
      ft_project_is_out_of_date (self, &ft_analysis_cells) ? ft_table_new_out_of_date (table) : ft_table_ref (table);
  const FtNamedArray maps[] = { { "umap", places, 2 * n_kept }, { "pca", components, n_components * n_kept } };

  return ft_cells_save_h5ad (cells, &(FtH5adExtras){ kept, n_kept, marked, maps, G_N_ELEMENTS (maps) }, path, run,
                             error);
}
