#include "project/cells/ft-screening.h"

#include "base/ft-i18n.h"
#include "cells/ft-cell-quality.h"
#include "model/ft-cells-edit.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

#define SCREENING "screening", "", "kept"

/* A file with fewer is a selection of genes, whose totals say little of a cell. */
#define LEAST_GENES 2000

static const FtOptionSpec *const filters[FT_N_CELL_FATES] = { NULL, FT_SCREENING_OPTIONS };

static gboolean
apply (FtScreening *self, const FtOptions *options, const FtRun *run, GError **error)
{
  g_autoptr (FtCellQuality) quality = ft_cell_quality_measure (self->cells, run, error);
  double limits[FT_N_CELL_FATES];

  for (FtCellFate fate = 0; fate < FT_N_CELL_FATES; fate++)
    limits[fate] = filters[fate] != NULL ? ft_options_get_number (options, filters[fate]) : (double) NAN;
  if (quality == NULL || !ft_cell_quality_filter (quality, limits, error))
    return FALSE;
  for (size_t cell = 0; cell < quality->n_cells; cell++)
    self->is_kept[cell] = quality->fates[cell] == FT_CELL_KEPT;
  self->n_kept = ft_cell_quality_count (quality, FT_CELL_KEPT);
  return TRUE;
}

FtScreening *
ft_screening_new (const FtInputs *inputs, gboolean is_wanted, const FtRun *run, GError **error)
{
  g_autoptr (FtScreening) self = g_new (FtScreening, 1);

  self->cells = ft_assets_get_cells (inputs->assets);
  self->n_kept = ft_cells_count (self->cells);
  self->is_kept = memset (g_malloc (self->n_kept), TRUE, self->n_kept);
  self->is_applied = is_wanted && self->cells->scale == FT_EXPRESSION_COUNTS && self->n_kept >= FT_LEAST_KEPT_CELLS &&
                     self->cells->expression->matrix.n_columns >= LEAST_GENES;
  return !self->is_applied || apply (self, inputs->options, run, error) ? g_steal_pointer (&self) : NULL;
}

void
ft_screening_free (FtScreening *self)
{
  g_free (self->is_kept);
  g_free (self);
}

FtCells *
ft_screening_dup_kept (const FtScreening *self)
{
  return self->n_kept < ft_cells_count (self->cells) ? ft_cells_keep (self->cells, self->is_kept)
                                                     : ft_cells_ref (self->cells);
}

FtCells *
ft_screening_dup_typed (const FtScreening *self)
{
  g_autofree guint8 *is_dropped = g_new (guint8, ft_cells_count (self->cells));

  for (size_t cell = 0; cell < ft_cells_count (self->cells); cell++)
    is_dropped[cell] = !self->is_kept[cell];
  return ft_cells_name_selection (self->cells, is_dropped, "");
}

void
ft_screening_spread (const FtScreening *self, const float *kept_rows, size_t width, float *rows)
{
  for (size_t cell = 0; cell < ft_cells_count (self->cells); cell++)
    for (size_t i = 0; i < width; i++)
      *rows++ = self->is_kept[cell] ? *kept_rows++ : NAN;
}

void
ft_screening_record (const FtScreening *self, FtTableSet *tables)
{
  FtTable *table = ft_table_set_add_table (tables, SCREENING);

  if (self->is_applied)
    ft_table_append_number (table, (double) self->n_kept);
}

gboolean
ft_screening_check_shape (const FtResult *result, GError **error)
{
  return ft_records_require (result->tables, SCREENING, error) != NULL;
}

/* NAN if no filter was applied. */
static double
count_kept (const FtResult *result)
{
  const FtTable *table = ft_records_require (result->tables, SCREENING, NULL);

  return ft_table_get_n_rows (table) > 0 ? ft_table_read_number (table, 0, "kept") : (double) NAN;
}

void
ft_screening_add_warning (const FtResult *result, GStrvBuilder *warnings)
{
  const size_t n_cells = ft_cells_count (ft_assets_get_cells (result->inputs.assets));
  const double n_removed = (double) n_cells - count_kept (result);

  if (n_removed > 0)
    ft_sentences_add (warnings, _ ("The quality filters removed %.0f of %zu cells."), n_removed, n_cells);
}

static double
get_limit (const FtResult *result, FtCellFate fate)
{
  return ft_options_get_number (result->inputs.options, filters[fate]);
}

void
ft_screening_describe (const FtResult *result, GStrvBuilder *paragraphs)
{
  if (!isnan (count_kept (result)))
    ft_sentences_add (
        paragraphs,
        "The analysis used the %.0f of %zu cells that had %g to %g genes, %g to %g counts, and at most %g%% "
        "mitochondrial and %g%% ribosomal counts.",
        count_kept (result), ft_cells_count (ft_assets_get_cells (result->inputs.assets)),
        get_limit (result, FT_CELL_FEW_GENES), get_limit (result, FT_CELL_MANY_GENES),
        get_limit (result, FT_CELL_FEW_COUNTS), get_limit (result, FT_CELL_MANY_COUNTS),
        get_limit (result, FT_CELL_MITOCHONDRIAL), get_limit (result, FT_CELL_RIBOSOMAL));
}
