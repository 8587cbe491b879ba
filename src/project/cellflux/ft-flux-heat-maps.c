/* Heat maps of metabolic stress, and of the clusters of cells and reactions. */
#include "figure/cells/ft-matrix-figure.h"
#include "project/cellflux/ft-flux-figures.h"
#include "project/ft-records.h"

#define MOST_ROWS 30

typedef struct
{
  size_t index;
  double rank; /* Of its block, which keeps rows together. */
  double size;
} Row;

/* A value for each row and column, NAN to start with. */
typedef struct
{
  const GPtrArray *rows;
  const GPtrArray *columns;
  const double *blocks; /* For each row; NULL to keep their order. */
  double *values;
  FtColours colours;
} Grid;

static double *
new_values (size_t n)
{
  double *values = g_new (double, n + 1);

  for (size_t i = 0; i < n; i++)
    values[i] = (double) NAN;
  return values;
}

static int
compare_sizes (const void *first, const void *second)
{
  const Row *a = first;
  const Row *b = second;

  return a->size != b->size ? (a->size < b->size) - (a->size > b->size) : (a->index > b->index) - (a->index < b->index);
}

static int
compare_places (const void *first, const void *second)
{
  const Row *a = first;
  const Row *b = second;

  return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : (a->index > b->index) - (a->index < b->index);
}

/* Of the rows that lie furthest from zero. */
static FtFigure *
new_heat_map (const Grid *grid, const char *title, const char *value_title)
{
  const size_t n_columns = grid->columns->len;
  const size_t n_shown = MIN (grid->rows->len, MOST_ROWS);
  g_autofree Row *order = g_new0 (Row, grid->rows->len + 1);
  g_autofree const char **rows = g_new0 (const char *, n_shown + 1);
  g_autofree const char **columns = g_new0 (const char *, n_columns + 1);
  g_autofree double *values = new_values (n_shown * n_columns);
  g_autofree char *cut_title = g_strdup_printf ("%s (the largest %zu of %u)", title, n_shown, grid->rows->len);

  if (n_shown == 0)
    return NULL;
  for (size_t row = 0; row < grid->rows->len; row++)
    {
      order[row] = (Row){ row, grid->blocks != NULL ? grid->blocks[row] : 0, 0 };
      for (size_t column = 0; column < n_columns; column++)
        order[row].size = fmax (order[row].size, fabs (grid->values[row * n_columns + column]));
    }
  qsort (order, grid->rows->len, sizeof *order, compare_sizes);
  qsort (order, n_shown, sizeof *order, compare_places);
  for (size_t row = 0; row < n_shown; row++)
    {
      rows[row] = grid->rows->pdata[order[row].index];
      memcpy (values + row * n_columns, grid->values + order[row].index * n_columns, n_columns * sizeof *values);
    }
  for (size_t column = 0; column < n_columns; column++)
    columns[column] = grid->columns->pdata[column];
  return ft_figure_new_heat_map (&(FtMatrixSpec){ .title = n_shown < grid->rows->len ? cut_title : title,
                                                  .rows = rows,
                                                  .columns = columns,
                                                  .values = values,
                                                  .value_title = value_title,
                                                  .colours = grid->colours });
}

gboolean
ft_flux_stress_fits_all (const FtFluxAtlas *atlas)
{
  return atlas->view->n_stresses <= (size_t) MOST_ROWS * atlas->samples->names->len && atlas->samples->names->len > 1;
}

FtFigure *
ft_figure_new_flux_stress (const FtFluxAtlas *atlas, guint32 sample)
{
  const FtFluxView *view = atlas->view;
  const gboolean has_all = ft_flux_stress_fits_all (atlas);
  const FtLabels *columns = has_all ? atlas->samples : atlas->types;
  g_autoptr (FtLabels) rows = ft_labels_new (view->n_stresses);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (size_t i = 0; i < view->n_stresses; i++)
    {
      const FtFluxViewStress *stress = &view->stresses[i];

      if (!has_all && atlas->samples->codes[stress->group] != sample)
        continue;

      /* The same compound in two compartments has one name. */
      const gboolean is_new = g_hash_table_add (taken, g_strdup_printf ("%zu %s", stress->group, stress->name));
      g_autofree char *label = g_strjoin (", ", is_new ? stress->name : stress->id,
                                          has_all ? ft_labels_get (atlas->types, stress->group) : NULL, NULL);

      rows->codes[i] = ft_labels_add (rows, label);
    }

  g_autofree double *values = new_values ((size_t) rows->names->len * columns->names->len);
  g_autofree char *title = g_strdup_printf ("Metabolic stress in %s",
                                            has_all ? "all samples" : (char *) atlas->samples->names->pdata[sample]);

  for (size_t i = 0; i < view->n_stresses; i++)
    if (rows->codes[i] != FT_UNLABELLED)
      values[(size_t) rows->codes[i] * columns->names->len + columns->codes[view->stresses[i].group]] =
          view->stresses[i].mean.mean;
  return new_heat_map (&(Grid){ rows->names, columns->names, NULL, values, FT_COLOURS_SIGNED }, title,
                       "Made minus used (relative)");
}

/* For each row of the table `cells`. NULL if one has no cluster. */
static FtLabels *
new_cluster_labels (const FtTable *table)
{
  g_autoptr (FtLabels) labels = ft_labels_new (ft_table_get_n_rows (table));

  for (size_t row = 0; row < labels->n_items; row++)
    {
      const size_t cluster = ft_records_get_index (table, row, "cluster", labels->n_items);

      if (cluster == FT_NONE)
        return NULL;
      while (labels->names->len <= cluster)
        {
          g_autofree char *name = g_strdup_printf ("%u", labels->names->len);

          ft_labels_add (labels, name);
        }
      labels->codes[row] = (guint32) cluster;
    }
  return g_steal_pointer (&labels);
}

FtLabels *
ft_flux_atlas_dup_clusters (const FtFluxAtlas *self, const FtResult *clusters)
{
  const FtFluxView *view = self->view;
  const FtTable *table = ft_table_set_get_table (clusters->tables, "cells");
  const size_t n_rows = ft_table_get_n_rows (table);
  const size_t names = ft_table_find_column (table, "cell");
  size_t row = 0;

  for (const FtFluxViewGroup *group = view->groups; group < view->groups + view->n_groups; group++)
    for (size_t i = 0; i < group->n_cells; i++, row++)
      if (row == n_rows ||
          !g_str_equal (ft_table_get_text (table, row, names), view->cells->expression->cells[group->cells[i]]))
        return NULL;
  return row == n_rows ? new_cluster_labels (table) : NULL;
}

/* Fills @scores with each cluster's mean flux of @reaction, in SDs from that of all the cells that run it. */
static void
score_clusters (const FtFluxView *view, const FtLabels *clusters, const size_t *starts, size_t reaction, double *scores)
{
  const size_t n_clusters = clusters->names->len;
  g_autofree double *sums = g_new0 (double, n_clusters);
  g_autofree double *counts = g_new0 (double, n_clusters);
  double sum = 0;
  double squares = 0;
  double n = 0;

  for (const FtFluxViewFlux *flux = view->fluxes; flux < view->fluxes + view->n_fluxes; flux++)
    for (size_t i = 0; flux->reaction == reaction && i < view->groups[flux->group].n_cells; i++)
      {
        const guint32 cluster = clusters->codes[starts[flux->group] + i];
        const double value = (double) flux->values[i];

        sums[cluster] += value;
        counts[cluster]++;
        sum += value;
        squares += value * value;
        n++;
      }

  const double sd = n > 0 ? sqrt (fmax (squares / n - sum * sum / (n * n), 0)) : 0;

  for (size_t i = 0; i < n_clusters; i++)
    if (counts[i] > 0)
      scores[i] = sd > 1e-9 ? (sums[i] / counts[i] - sum / n) / sd : 0;
}

FtFigure *
ft_figure_new_flux_clusters (const FtFluxAtlas *atlas, const FtResult *clusters)
{
  const FtFluxView *view = atlas->view;
  const FtTable *reactions = ft_table_set_get_table (clusters->tables, "reactions");
  g_autoptr (FtLabels) cells = ft_flux_atlas_dup_clusters (atlas, clusters);

  if (cells == NULL || ft_table_get_n_rows (reactions) != view->n_reactions)
    return NULL;

  g_autofree size_t *starts = g_new0 (size_t, view->n_groups + 1);
  g_autofree double *values = new_values (view->n_reactions * cells->names->len);
  g_autofree double *blocks = g_new0 (double, view->n_reactions + 1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (size_t i = 0; i < view->n_groups; i++)
    starts[i + 1] = starts[i] + view->groups[i].n_cells;
  for (size_t i = 0; i < view->n_reactions; i++)
    {
      /* A name with its cell type would not fit, and the id says both. */
      const char *label = *view->reactions[i].type != '\0' ? view->reactions[i].id : ft_labels_get (atlas->steps, i);

      blocks[i] = fmax (ft_table_read_number (reactions, i, "cluster"), 0);
      g_ptr_array_add (rows, g_strdup_printf ("%s [%.0f]", label, blocks[i]));
      score_clusters (view, cells, starts, i, values + i * cells->names->len);
    }
  return new_heat_map (&(Grid){ rows, cells->names, blocks, values, FT_COLOURS_SIGNED },
                       "Reactions [their cluster] in each cluster of cells", "Flux (SDs from its mean)");
}

FtFigure *
ft_figure_new_flux_clusters_summary (const FtResult *clusters)
{
  const FtTable *table = ft_table_set_get_table (clusters->tables, "cells");
  const size_t n_rows = ft_table_get_n_rows (table);
  g_autoptr (FtLabels) columns = new_cluster_labels (table);
  g_autoptr (FtLabels) types = ft_labels_new (n_rows);

  if (columns == NULL)
    return NULL;
  for (size_t row = 0; row < n_rows; row++)
    {
      const char *type = ft_table_read_text (table, row, "type");

      types->codes[row] = ft_labels_add (types, *type != '\0' ? type : "No type");
    }

  g_autofree double *counts = g_new0 (double, (size_t) types->names->len * columns->names->len + 1);

  for (size_t row = 0; row < n_rows; row++)
    counts[(size_t) types->codes[row] * columns->names->len + columns->codes[row]]++;
  return new_heat_map (&(Grid){ types->names, columns->names, NULL, counts, FT_COLOURS_AMOUNT },
                       "Cell types in each flux cluster", "Cells");
}
