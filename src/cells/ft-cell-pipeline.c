#include "cells/ft-cell-pipeline.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cells/ft-cell-quality.h"
#include "cells/ft-doublets.h"
#include "embed/ft-harmony.h"

#include <math.h>

typedef struct
{
  const FtCells *cells;
  FtCellSettings settings;
  FtCellQuality *quality;
  FtCellSubset kept;
  FtCellSpace *space;
  float *corrected;
  FtPoints points; /* The kept cells' components, corrected or not. */
  FtAtlas *atlas;
} Pipeline;

static void
clear_pipeline (Pipeline *self)
{
  g_clear_pointer (&self->quality, ft_cell_quality_free);
  ft_cell_subset_clear (&self->kept);
  g_clear_pointer (&self->space, ft_cell_space_free);
  g_free (self->corrected);
  g_clear_pointer (&self->atlas, ft_atlas_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pipeline, clear_pipeline)

/* Does nothing more if the filters drop no further cell. */
static gboolean
filter_and_reduce (Pipeline *self, const FtRun *run, GError **error)
{
  if (!ft_cell_quality_filter (self->quality, self->settings.limits, error))
    return FALSE;
  if (ft_cell_quality_count (self->quality, FT_CELL_KEPT) == self->kept.n)
    return TRUE;
  ft_cell_subset_clear (&self->kept);
  g_clear_pointer (&self->space, ft_cell_space_free);
  self->kept = ft_cell_subset_of_kept (self->cells, self->quality->fates);
  self->space = ft_cell_space_new (&self->kept, self->settings.n_genes, self->settings.n_components, run, error);
  return self->space != NULL;
}

static gboolean
handle_doublets (Pipeline *self, const FtRun *run, GError **error)
{
  return self->cells->scale != FT_EXPRESSION_COUNTS ||
         (ft_doublets_score (&self->kept, self->space, self->settings.atlas.seed,
                             self->quality->measures[FT_MEASURE_DOUBLET_SCORE], run, error) &&
          filter_and_reduce (self, run, error));
}

static gboolean
harmonise (Pipeline *self, const FtRun *run, GError **error)
{
  g_autoptr (FtLabels) batches = ft_labels_new (self->kept.n);

  self->points = ft_components_get_points (self->space->components);
  for (size_t i = 0; i < self->kept.n; i++)
    batches->codes[i] = ft_labels_add (batches, ft_labels_get (self->cells->samples, self->kept.rows[i]));
  if (!self->settings.uses_harmony || batches->names->len < 2)
    return TRUE;
  if (batches->names->len > FT_MAX_HARMONY_SAMPLES)
    return ft_fail (error, FT_ERROR_TOO_LARGE,
                    _ ("Harmony takes at most %d samples, but the cells are of %u. Check which column names the "
                       "samples, or turn Harmony off."),
                    FT_MAX_HARMONY_SAMPLES, batches->names->len);

  ft_progress_begin_stage (run->progress, _ ("Aligning the samples"), 0.2, FT_HARMONY_ROUNDS);
  self->points.rows = self->corrected = ft_harmony_correct (
      self->points, batches->codes, batches->names->len, self->settings.theta, self->settings.atlas.seed, run, error);
  return self->corrected != NULL;
}

/* Spreads rows for the kept cells over all cells, with NAN for the others. */
static void
add_kept_array (const Pipeline *self, FtTableSet *tables, const char *name, const float *rows, size_t width)
{
  const size_t n_values = self->quality->n_cells * width;
  float *values = g_new (float, n_values);

  for (size_t i = 0; i < n_values; i++)
    values[i] = NAN;
  for (size_t i = 0; i < self->kept.n; i++)
    memcpy (values + self->kept.rows[i] * width, rows + i * width, width * sizeof *values);
  ft_table_set_take_array (tables, name, values, n_values);
}

static void
add_arrays (Pipeline *self, FtTableSet *tables)
{
  const size_t n_cells = self->quality->n_cells;
  float *statuses = g_new (float, n_cells);
  g_autofree float *clusters = g_new (float, self->kept.n);

  for (size_t cell = 0; cell < n_cells; cell++)
    statuses[cell] = (float) self->quality->fates[cell];
  for (size_t i = 0; i < self->kept.n; i++)
    clusters[i] = (float) self->atlas->clusters->codes[i];
  ft_table_set_take_array (tables, "status", statuses, n_cells);
  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    ft_table_set_take_array (tables, ft_cell_measure_get_word (measure),
                             g_steal_pointer (&self->quality->measures[measure]), n_cells);
  add_kept_array (self, tables, "cluster", clusters, 1);
  add_kept_array (self, tables, "umap", (const float *) self->atlas->map, 2);
  add_kept_array (self, tables, "pca", self->points.rows, self->points.n_columns);
}

static void
add_clusters (const FtLabels *clusters, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "clusters", "cluster", "cells");
  g_autofree double *sizes = g_new0 (double, clusters->names->len);

  for (size_t i = 0; i < clusters->n_items; i++)
    sizes[clusters->codes[i]]++;
  for (size_t code = 0; code < clusters->names->len; code++)
    {
      ft_table_append_text (table, clusters->names->pdata[code]);
      ft_table_append_number (table, sizes[code]);
    }
}

static void
add_filters (const Pipeline *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "filters", "filter", "limit removed");

  for (FtCellFate fate = FT_CELL_FEW_GENES; fate < FT_N_CELL_FATES; fate++)
    {
      ft_table_append_text (table, ft_cell_fate_get_filter (fate));
      ft_table_append_number (table, self->settings.limits[fate]);
      ft_table_append_number (table, (double) ft_cell_quality_count (self->quality, fate));
    }
}

static void
add_genes (const FtCellSpace *space, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "genes", "gene", "mean dispersion normalised_dispersion");

  for (size_t i = 0; i < space->genes->len; i++)
    {
      const FtVariableGene *gene = &g_array_index (space->genes, FtVariableGene, i);

      ft_table_append_text (table, ft_cells_get_gene_name (space->cells, gene->gene));
      ft_table_append_number (table, gene->mean);
      ft_table_append_number (table, gene->dispersion);
      ft_table_append_number (table, gene->normalised);
    }
}

static void
add_components (const FtComponents *components, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, "components", "", "component variance explained");

  for (size_t i = 0; i < components->n_components; i++)
    {
      ft_table_append_number (table, (double) (i + 1));
      ft_table_append_number (table, components->variances[i]);
      ft_table_append_number (table, components->variances[i] / components->total_variance);
    }
}

FtTableSet *
ft_cell_pipeline_run (const FtCells *cells, const FtCellSettings *settings, const FtRun *run, GError **error)
{
  g_auto (Pipeline) self = { .cells = cells, .settings = *settings };

  for (FtCellFate fate = 0; cells->scale != FT_EXPRESSION_COUNTS && fate < FT_N_CELL_FATES; fate++)
    self.settings.limits[fate] = (double) NAN;
  ft_progress_begin_stage (run->progress, _ ("Checking the cells’ quality"), 0.02, 1);
  self.quality = ft_cell_quality_measure (cells, run, error);
  if (self.quality == NULL || !filter_and_reduce (&self, run, error) || !handle_doublets (&self, run, error) ||
      !harmonise (&self, run, error))
    return NULL;
  self.atlas = ft_atlas_new (self.points, settings->atlas, run, error);
  if (self.atlas == NULL)
    return NULL;

  FtTableSet *tables = ft_table_set_new ();

  add_clusters (self.atlas->clusters, tables);
  add_filters (&self, tables);
  add_genes (self.space, tables);
  add_components (self.space->components, tables);
  add_arrays (&self, tables);
  return tables;
}
