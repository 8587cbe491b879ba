#include "cellflux/ft-cell-problem.h"

#include <math.h>

#define EXPRESSION_FLOOR 0.01

/* Imputation leaves traces far below this. They add nothing, and their cubes are denormal, which is slow. A replay
 * keeps them, as the published programs do. */
#define LEAST_INPUT 1e-6

FtCellProblem *
ft_cell_problem_new (FtFluxLoss loss, size_t n_padded_inputs)
{
  FtCellProblem *self = g_new0 (FtCellProblem, 1);

  self->loss = loss;
  self->n_padded_inputs = n_padded_inputs;
  return self;
}

void
ft_cell_problem_free (FtCellProblem *self)
{
  for (size_t i = 0; i < self->n_chunks; i++)
    {
      g_free (self->chunks[i].columns);
      g_aligned_free (self->chunks[i].present);
    }
  for (size_t i = 0; i < self->n_blocks; i++)
    {
      g_free (self->blocks[i].reactions);
      ft_sparse_clear (&self->blocks[i].balances);
      ft_sparse_clear (&self->blocks[i].isotopologues);
    }
  for (size_t i = 0; i < self->n_reactions; i++)
    {
      g_free (self->perceptrons[i].columns);
      g_free (self->perceptrons[i].ranks);
    }
  for (size_t i = 0; i < self->n_pooled; i++)
    g_free (self->pooled[i].parts);
  g_free (self->pooled);
  g_free (self->perceptrons);
  g_free (self->blocks);
  g_free (self->chunks);
  g_free (self);
}

void
ft_cell_problem_add_reaction (FtCellProblem *self, const FtPerceptron *perceptron)
{
  FtPerceptron *added = FT_APPEND (self->perceptrons, self->n_reactions, *perceptron);

  added->columns = FT_DUP (perceptron->columns, perceptron->n_genes);
  added->ranks = FT_DUP (perceptron->ranks, perceptron->n_genes);
  added->start = self->n_weights;
  self->n_weights += ft_perceptron_count_weights (added);
}

void
ft_cell_problem_add_pooled (FtCellProblem *self, const FtPooledBalance *balance)
{
  FT_APPEND (self->pooled, self->n_pooled, *balance)->parts = FT_DUP (balance->parts, balance->n_parts);
}

/* The rows that involve an active reaction. @places gives each reaction's index among those, or FT_NONE. */
static FtSparse
restrict_rows (const FtSparse *all, const size_t *places, size_t n_active)
{
  if (all == NULL)
    return ft_sparse_new (0, n_active, 0);

  FtSparse kept = ft_sparse_new (all->n_rows, n_active, ft_sparse_count_entries (all));
  size_t n_entries = 0;

  kept.n_rows = 0;
  for (size_t row = 0; row < all->n_rows; row++)
    {
      for (size_t i = all->starts[row]; i < all->starts[row + 1]; i++)
        if (places[all->columns[i]] != FT_NONE && all->values[i] != 0.0F)
          {
            kept.columns[n_entries] = (guint32) places[all->columns[i]];
            kept.values[n_entries++] = all->values[i];
          }
      if (n_entries > kept.starts[kept.n_rows])
        kept.starts[++kept.n_rows] = n_entries;
    }
  return kept;
}

/* Centres, and scales to length 1. What is constant becomes 0, and so drops out of the correlation. */
static void
standardise (double *values, size_t n)
{
  double mean = 0.0;
  double squares = 0.0;

  for (size_t i = 0; i < n; i++)
    mean += values[i] / (double) n;
  for (size_t i = 0; i < n; i++)
    squares += (values[i] - mean) * (values[i] - mean);
  for (size_t i = 0; i < n; i++)
    values[i] = sqrt (squares) > LEAST_INPUT ? (values[i] - mean) / sqrt (squares) : 0.0;
}

double
ft_perceptron_get_expression (const FtPerceptron *self, const double *row)
{
  double mean = 0.0;

  for (size_t gene = 0; gene < self->n_genes; gene++)
    mean += row[self->columns[gene]] / (double) self->n_listed;
  return mean;
}

static double
get_guide (FtFluxGuide guide, const FtBlockSpec *spec, size_t reaction, double level)
{
  if (guide == FT_GUIDE_ANCHORS)
    return spec->anchors[reaction] * (EXPRESSION_FLOOR + level) / (EXPRESSION_FLOOR + spec->expression[reaction]);
  return guide == FT_GUIDE_CORRELATION ? level : 1.0 / (EXPRESSION_FLOOR + level);
}

static void
fill_guides (const FtCellProblem *self, const FtBlockSpec *spec, FtFluxChunk *chunk)
{
  g_autofree double *means = g_new (double, spec->n_reactions);

  for (size_t cell = 0; cell < chunk->n_cells; cell++)
    {
      const double *row = spec->values + (chunk->first_cell + cell) * spec->n_columns;

      for (size_t i = 0; i < spec->n_reactions; i++)
        means[i] = ft_perceptron_get_expression (&self->perceptrons[spec->reactions[i]], row);
      if (self->loss.guide == FT_GUIDE_CORRELATION)
        standardise (means, spec->n_reactions);
      for (size_t i = 0; i < spec->n_reactions; i++)
        chunk->guides[i * chunk->n_padded + cell] =
            (float) get_guide (self->loss.guide, spec, spec->reactions[i], means[i]);
    }
}

static void
add_chunk (FtCellProblem *self, const FtBlockSpec *spec, size_t first_cell)
{
  const size_t n_cells = MIN (FT_FLUX_CHUNK, spec->n_cells - first_cell);
  const size_t n_padded = (n_cells + FT_FLUX_PADDING - 1) / FT_FLUX_PADDING * FT_FLUX_PADDING;
  const double *values = spec->values + first_cell * spec->n_columns;
  g_autofree guint8 *is_used = g_new0 (guint8, spec->n_columns);
  const double least = self->loss.is_replay ? 0.0 : LEAST_INPUT;
  size_t n_used = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    for (size_t column = 0; column < spec->n_columns; column++)
      is_used[column] |= values[cell * spec->n_columns + column] > least;
  for (size_t column = 0; column < spec->n_columns; column++)
    n_used += is_used[column];

  float *store =
      g_aligned_alloc0 ((2 + spec->n_reactions + n_used) * n_padded, sizeof (float), FT_FLUX_PADDING * sizeof (float));
  FtFluxChunk chunk = { .block = self->n_blocks,
                        .first_cell = first_cell,
                        .n_cells = n_cells,
                        .n_padded = n_padded,
                        .columns = g_new0 (float *, spec->n_columns),
                        .present = store,
                        .activity = store + n_padded,
                        .guides = store + 2 * n_padded };
  float *next = chunk.guides + spec->n_reactions * n_padded;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      chunk.present[cell] = 1.0F;
      chunk.activity[cell] = (float) spec->activity[first_cell + cell];
    }
  for (size_t column = 0; column < spec->n_columns; column++)
    if (is_used[column])
      {
        chunk.columns[column] = next;
        for (size_t cell = 0; cell < n_cells; cell++)
          if (values[cell * spec->n_columns + column] > least)
            next[cell] = (float) values[cell * spec->n_columns + column];
        next += n_padded;
      }
  fill_guides (self, spec, &chunk);
  FT_APPEND (self->chunks, self->n_chunks, chunk);
}

void
ft_cell_problem_add_block (FtCellProblem *self, const FtBlockSpec *spec)
{
  g_autofree size_t *places = g_new (size_t, self->n_reactions);

  for (size_t i = 0; i < self->n_reactions; i++)
    places[i] = FT_NONE;
  for (size_t i = 0; i < spec->n_reactions; i++)
    places[spec->reactions[i]] = i;

  const FtFluxBlock block = { .n_cells = spec->n_cells,
                              .n_columns = spec->n_columns,
                              .first_chunk = self->n_chunks,
                              .reactions = FT_DUP (spec->reactions, spec->n_reactions),
                              .n_reactions = spec->n_reactions,
                              .balances = restrict_rows (spec->balances, places, spec->n_reactions),
                              .isotopologues = restrict_rows (spec->isotopologues, places, spec->n_reactions) };

  for (size_t first = 0; first < spec->n_cells; first += FT_FLUX_CHUNK)
    add_chunk (self, spec, first);
  FT_APPEND (self->blocks, self->n_blocks, block);
  self->n_cells += spec->n_cells;
}
