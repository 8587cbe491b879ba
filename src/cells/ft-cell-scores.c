#include "cells/ft-cell-scores.h"

#include <math.h>

static FtLabels *
new_phases (const FtCellScores *self)
{
  FtLabels *phases = ft_labels_new (self->n_cells);
  const guint32 g1 = ft_labels_add (phases, "G1");
  const guint32 s = ft_labels_add (phases, "S");
  const guint32 g2m = ft_labels_add (phases, "G2M");

  for (size_t cell = 0; cell < self->n_cells; cell++)
    if (self->s_scores[cell] < 0.0F && self->g2m_scores[cell] < 0.0F)
      phases->codes[cell] = g1;
    else if (!isnan (self->s_scores[cell] + self->g2m_scores[cell]))
      phases->codes[cell] = self->g2m_scores[cell] > self->s_scores[cell] ? g2m : s;
  return phases;
}

/* The array "scores" holds all cells for S, then for G2M, and then for each set. */
FtCellScores *
ft_cell_scores_new (const FtTableSet *tables)
{
  const FtTable *sets = ft_table_set_get_table (tables, "sets");
  const float *values = ft_table_set_get_array (tables, "scores")->values;
  const FtNamedArray *kept = ft_table_set_get_array (tables, "kept");
  FtCellScores *self = g_new0 (FtCellScores, 1);

  self->tables = ft_table_set_ref ((FtTableSet *) tables);
  self->n_cells = kept->n_values;
  self->kept = kept->values;
  self->n_sets = ft_table_get_n_rows (sets);
  self->sets = g_new (FtSetScore, self->n_sets);
  self->s_scores = values;
  self->g2m_scores = values + self->n_cells;
  self->phases = new_phases (self);
  for (size_t set = 0; set < self->n_sets; set++)
    self->sets[set] =
        (FtSetScore){ ft_table_read_text (sets, set, "set"), values + (FT_N_CYCLE_SCORES + set) * self->n_cells };
  return self;
}

void
ft_cell_scores_free (FtCellScores *self)
{
  g_free (self->sets);
  ft_labels_unref (self->phases);
  ft_table_set_unref (self->tables);
  g_free (self);
}

FtMapPoint *
ft_cell_scores_dup_butterfly (const FtCellScores *self, const size_t states[FT_N_BUTTERFLY_STATES])
{
  FtMapPoint *places = g_new (FtMapPoint, self->n_cells);

  for (size_t cell = 0; cell < self->n_cells; cell++)
    {
      float scores[FT_N_BUTTERFLY_STATES];

      for (size_t i = 0; i < FT_N_BUTTERFLY_STATES; i++)
        scores[i] = self->sets[states[i]].values[cell];

      const float y = fmaxf (scores[0], scores[1]) - fmaxf (scores[2], scores[3]);
      const float lean = y > 0.0F ? scores[1] - scores[0] : scores[3] - scores[2];

      places[cell] = isnan (scores[0] + scores[1] + scores[2] + scores[3])
                         ? (FtMapPoint){ NAN, NAN }
                         : (FtMapPoint){ copysignf (log2f (1.0F + fabsf (lean)), lean), y };
    }
  return places;
}
