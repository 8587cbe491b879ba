#include "model/ft-cells.h"

#include "model/ft-normalise.h"

FtCells *
ft_cells_new (FtExpression *expression, FtExpressionScale scale, const char *sample)
{
  const size_t n_cells = expression->matrix.n_rows;
  FtCells *self = g_atomic_rc_box_new (FtCells);

  *self = (FtCells){ ft_expression_ref (expression), scale, ft_labels_new (n_cells), ft_labels_new (n_cells),
                     ft_table_set_new () };

  const guint32 code = ft_labels_add (self->samples, sample);

  for (size_t cell = 0; cell < n_cells; cell++)
    self->samples->codes[cell] = code;
  return self;
}

FtCells *
ft_cells_copy (const FtCells *self)
{
  FtCells *copy = g_atomic_rc_box_new (FtCells);

  *copy = (FtCells){ ft_expression_ref (self->expression), self->scale, ft_labels_ref (self->samples),
                     ft_labels_ref (self->types), ft_table_set_ref (self->extras) };
  return copy;
}

FtCells *
ft_cells_ref (FtCells *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_cells (FtCells *self)
{
  ft_expression_unref (self->expression);
  ft_labels_unref (self->samples);
  ft_labels_unref (self->types);
  ft_table_set_unref (self->extras);
}

void
ft_cells_unref (FtCells *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_cells);
}

void
ft_cells_set_samples (FtCells *self, FtLabels *samples)
{
  g_autoptr (FtLabels) previous = self->samples;

  self->samples = ft_labels_ref (samples);
}

void
ft_cells_set_types (FtCells *self, FtLabels *types)
{
  g_autoptr (FtLabels) previous = self->types;

  self->types = ft_labels_ref (types);
}

void
ft_cells_set_extras (FtCells *self, FtTableSet *extras)
{
  g_autoptr (FtTableSet) previous = self->extras;

  self->extras = ft_table_set_ref (extras);
}

static float
find_value (const FtSparse *matrix, size_t row, size_t column)
{
  size_t low = matrix->starts[row];
  size_t high = matrix->starts[row + 1];

  while (low < high)
    {
      const size_t middle = low + (high - low) / 2;

      if (matrix->columns[middle] == column)
        return matrix->values[middle];
      if (matrix->columns[middle] < column)
        low = middle + 1;
      else
        high = middle;
    }
  return 0.0F;
}

float *
ft_cells_dup_gene (const FtCells *self, size_t gene)
{
  float *values = g_new (float, ft_cells_count (self));

  for (size_t cell = 0; cell < ft_cells_count (self); cell++)
    values[cell] = ft_cells_normalise (self, cell, find_value (&self->expression->matrix, cell, gene));
  return values;
}
