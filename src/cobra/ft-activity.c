#include "cobra/ft-activity.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-gene-match.h"
#include "model/ft-gene-rule.h"

#include <float.h>
#include <math.h>

#define SCALED_TOTAL 1e6
#define MIN_CELLS_PER_GENE 3
#define CELLS_PER_CHUNK 256

/* Denoisers draw random numbers and break ties by position, so they get the cells in an order that follows from the
 * values alone. */
typedef struct
{
  size_t *cells;  /* At each place. */
  size_t *places; /* Of each cell, or of the first that is just like it. */
} Lineup;

static void
clear_lineup (Lineup *self)
{
  g_free (self->cells);
  g_free (self->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Lineup, clear_lineup)

static Lineup
line_up (size_t n_cells, GCompareDataFunc compare, gpointer data)
{
  const Lineup self = { g_new0 (size_t, n_cells), g_new0 (size_t, n_cells) };

  for (size_t cell = 0; cell < n_cells; cell++)
    self.cells[cell] = cell;
  g_qsort_with_data (self.cells, (int) n_cells, sizeof *self.cells, compare, data);
  for (size_t place = 1; place < n_cells; place++)
    self.places[self.cells[place]] =
        compare (&self.cells[place - 1], &self.cells[place], data) == 0 ? self.places[self.cells[place - 1]] : place;
  return self;
}

typedef struct
{
  FtActivity *activity;
  const FtModel *model;
  const FtCells *cells;
  const FtGeneRules *rules;
  size_t *columns; /* For each gene of the model, that of the data or FT_NONE. */

  /* A row of the model's genes at each kept cell's place, and what puts them on the scores' scale. May be NULL. */
  const float *denoised;
  const size_t *places;
  double denoised_factor;
} Scoring;

void
ft_activity_free (FtActivity *self)
{
  g_free (self->cells);
  g_free (self->reactions);
  g_free (self->scores);
  g_free (self->zeros_before);
  g_free (self);
}

double *
ft_activity_dup_zeros (const FtActivity *self)
{
  double *zeros = g_new0 (double, self->n_reactions + 1);

  for (size_t cell = 0; cell < self->n_cells; cell++)
    for (size_t i = 0; i < self->n_reactions; i++)
      zeros[i] += self->scores[cell * self->n_reactions + i] == 0.0F ? 1.0 : 0.0;
  for (size_t i = 0; i < self->n_reactions; i++)
    zeros[i] /= (double) self->n_cells;
  return zeros;
}

static gboolean
is_filtered (const FtCells *cells)
{
  return cells->scale == FT_EXPRESSION_COUNTS && cells->expression->matrix.n_columns >= FT_MIN_TRANSCRIPTOME_GENES;
}

static gboolean
choose_cells (FtActivity *self, const FtCells *cells, size_t min_genes, GError **error)
{
  const FtSparse *matrix = &cells->expression->matrix;

  self->cells = g_new0 (size_t, matrix->n_rows + 1);
  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    if (!is_filtered (cells) || matrix->starts[cell + 1] - matrix->starts[cell] >= min_genes)
      self->cells[self->n_cells++] = cell;
  return self->n_cells > 0 ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("No cell has %zu detected genes. Lower that limit."), min_genes);
}

/* A gene that the assay hardly sees would otherwise shut its reactions in nearly every cell. */
static void
forget_rare_genes (const Scoring *scoring)
{
  const FtActivity *activity = scoring->activity;
  const FtSparse *matrix = &scoring->cells->expression->matrix;
  g_autofree size_t *n_cells = g_new0 (size_t, matrix->n_columns);

  for (const size_t *cell = activity->cells; cell < activity->cells + activity->n_cells; cell++)
    for (size_t i = matrix->starts[*cell]; i < matrix->starts[*cell + 1]; i++)
      n_cells[matrix->columns[i]]++;
  for (size_t gene = 0; gene < scoring->model->n_genes; gene++)
    if (scoring->columns[gene] != FT_NONE &&
        n_cells[scoring->columns[gene]] < MIN (MIN_CELLS_PER_GENE, activity->n_cells))
      scoring->columns[gene] = FT_NONE;
}

static void
choose_reactions (const Scoring *scoring)
{
  FtActivity *activity = scoring->activity;
  g_autofree double *levels = g_new0 (double, scoring->model->n_genes + 1);

  for (size_t gene = 0; gene < scoring->model->n_genes; gene++)
    levels[gene] = scoring->columns[gene] != FT_NONE ? 1.0 : (double) NAN;
  activity->reactions = g_new0 (size_t, scoring->model->n_reactions + 1);
  for (size_t i = 0; i < scoring->model->n_reactions; i++)
    if (!isnan (ft_gene_rules_evaluate (scoring->rules, i, levels, FT_OR_IS_SUM)))
      activity->reactions[activity->n_reactions++] = i;
  activity->scores = g_new0 (float, activity->n_cells * activity->n_reactions + 1);
}

/* Of entry @i, which is in @cell. Counts are scaled to @total, unless that is 0. */
static double
get_linear (const FtCells *cells, size_t cell, size_t i, double total)
{
  const double value = (double) cells->expression->matrix.values[i];

  if (cells->scale == FT_EXPRESSION_LOG)
    return expm1 (value);
  return cells->scale == FT_EXPRESSION_COUNTS && total > 0.0 ? value * total / cells->expression->totals[cell] : value;
}

/* @row has room for all the data's genes, and is all zeros before and after. */
static void
read_levels (const Scoring *scoring, size_t kept, double *row, double *levels)
{
  const FtSparse *matrix = &scoring->cells->expression->matrix;
  const size_t cell = scoring->activity->cells[kept];
  const size_t n_genes = scoring->model->n_genes;

  for (size_t i = matrix->starts[cell]; scoring->denoised == NULL && i < matrix->starts[cell + 1]; i++)
    row[matrix->columns[i]] = get_linear (scoring->cells, cell, i, SCALED_TOTAL);
  for (size_t gene = 0; gene < n_genes; gene++)
    if (scoring->columns[gene] == FT_NONE)
      levels[gene] = (double) NAN;
    else if (scoring->denoised == NULL)
      levels[gene] = row[scoring->columns[gene]];
    else
      levels[gene] =
          fmax (0.0, scoring->denoised_factor * (double) scoring->denoised[scoring->places[kept] * n_genes + gene]);
  for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
    row[matrix->columns[i]] = 0.0;
}

static gboolean
score_chunk (gpointer job, size_t chunk, size_t worker, GError **error)
{
  const Scoring *scoring = job;
  const FtActivity *activity = scoring->activity;
  g_autofree double *row = g_new0 (double, scoring->cells->expression->matrix.n_columns);
  g_autofree double *levels = g_new0 (double, scoring->model->n_genes);

  for (size_t cell = chunk * CELLS_PER_CHUNK; cell < MIN ((chunk + 1) * CELLS_PER_CHUNK, activity->n_cells); cell++)
    {
      read_levels (scoring, cell, row, levels);
      for (size_t i = 0; i < activity->n_reactions; i++)
        activity->scores[cell * activity->n_reactions + i] = (float) fmin (
            ft_gene_rules_evaluate (scoring->rules, activity->reactions[i], levels, FT_OR_IS_SUM), (double) FLT_MAX);
    }
  return TRUE;
}

static gboolean
score_cells (Scoring *scoring, const FtRun *run, GError **error)
{
  return ft_run_chunks (run, ft_count_chunks (scoring->activity->n_cells, CELLS_PER_CHUNK), score_chunk, scoring,
                        error);
}

static int
compare_expression (gconstpointer a, gconstpointer b, gpointer data)
{
  const Scoring *scoring = data;
  const FtSparse *matrix = &scoring->cells->expression->matrix;
  const size_t *first = &matrix->starts[scoring->activity->cells[*(const size_t *) a]];
  const size_t *second = &matrix->starts[scoring->activity->cells[*(const size_t *) b]];
  const size_t n = first[1] - first[0];
  int order = (n > second[1] - second[0]) - (n < second[1] - second[0]);

  if (order == 0 && n > 0)
    order = memcmp (&matrix->columns[*first], &matrix->columns[*second], n * sizeof *matrix->columns);
  if (order == 0 && n > 0)
    order = memcmp (&matrix->values[*first], &matrix->values[*second], n * sizeof *matrix->values);
  return order;
}

typedef struct
{
  const FtCells *cells;
  const size_t *order; /* The cell for each row. */
  double total;
  FtSparse *rows;
} Gathering;

static gboolean
gather_chunk (gpointer job, size_t chunk, size_t worker, GError **error)
{
  const Gathering *self = job;
  const FtSparse *matrix = &self->cells->expression->matrix;
  FtSparse *rows = self->rows;

  for (size_t row = chunk * CELLS_PER_CHUNK; row < MIN ((chunk + 1) * CELLS_PER_CHUNK, rows->n_rows); row++)
    {
      const size_t cell = self->order[row];

      for (size_t from = matrix->starts[cell], to = rows->starts[row]; to < rows->starts[row + 1]; from++, to++)
        {
          rows->columns[to] = matrix->columns[from];
          rows->values[to] = (float) get_linear (self->cells, cell, from, self->total);
        }
    }
  return TRUE;
}

static gboolean
gather_cells (const Scoring *scoring, const Lineup *lineup, double total, FtSparse *rows, const FtRun *run,
              GError **error)
{
  const FtSparse *matrix = &scoring->cells->expression->matrix;
  const size_t n_rows = scoring->activity->n_cells;
  g_autofree size_t *order = g_new0 (size_t, n_rows);

  *rows = ft_sparse_new (n_rows, matrix->n_columns, ft_sparse_count_entries (matrix));
  for (size_t row = 0; row < n_rows; row++)
    {
      order[row] = scoring->activity->cells[lineup->cells[row]];
      rows->starts[row + 1] = rows->starts[row] + matrix->starts[order[row] + 1] - matrix->starts[order[row]];
    }
  return ft_run_chunks (run, ft_count_chunks (n_rows, CELLS_PER_CHUNK), gather_chunk,
                        &(Gathering){ scoring->cells, order, total, rows }, error);
}

/* Every method then gives counts at the mean depth. SAVER allows for each cell's own, so it gets them unscaled. */
static gboolean
score_denoised (Scoring *scoring, const FtDenoiseSettings *denoising, const FtRun *run, GError **error)
{
  const FtActivity *activity = scoring->activity;
  const gboolean has_counts = scoring->cells->scale == FT_EXPRESSION_COUNTS;
  FtDenoiseSettings settings = *denoising;
  g_auto (Lineup) lineup = line_up (activity->n_cells, compare_expression, scoring);
  g_auto (FtSparse) matrix = { 0 };
  double depth = 0.0;

  for (size_t i = 0; i < activity->n_cells; i++)
    depth += scoring->cells->expression->totals[activity->cells[lineup.cells[i]]];
  depth /= (double) activity->n_cells;
  settings.ignores_depth = !has_counts;
  if (!gather_cells (scoring, &lineup, settings.method == FT_DENOISE_SAVER ? 0.0 : depth, &matrix, run, error))
    return FALSE;

  g_autofree float *denoised =
      ft_denoise (&matrix, (FtGeneChoice){ scoring->columns, scoring->model->n_genes }, &settings, run, error);

  scoring->denoised = denoised;
  scoring->places = lineup.places;
  scoring->denoised_factor = has_counts ? SCALED_TOTAL / depth : 1.0;
  return denoised != NULL && score_cells (scoring, run, error);
}

FtActivity *
ft_activity_new (const FtModel *model, const FtCells *cells, const FtTableSet *aliases, size_t min_genes,
                 const FtDenoiseSettings *denoising, const FtRun *run, GError **error)
{
  g_autoptr (FtActivity) self = g_new0 (FtActivity, 1);
  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);
  g_autofree size_t *columns = ft_genes_match_expression (model, aliases, cells->expression);
  Scoring scoring = { .activity = self, .model = model, .cells = cells, .rules = rules, .columns = columns };

  if (!choose_cells (self, cells, min_genes, error))
    return NULL;
  if (is_filtered (cells))
    forget_rare_genes (&scoring);
  if (!ft_gene_matches_check (model, columns, error))
    return NULL;
  self->n_genes_found = ft_matches_count (columns, model->n_genes);
  choose_reactions (&scoring);
  if (!score_cells (&scoring, run, error))
    return NULL;
  self->zeros_before = ft_activity_dup_zeros (self);
  return denoising == NULL || score_denoised (&scoring, denoising, run, error) ? g_steal_pointer (&self) : NULL;
}

FtActivity *
ft_activity_new_given (const FtModel *model, const FtLevelGrid *grid, GError **error)
{
  g_autoptr (FtActivity) self = g_new0 (FtActivity, 1);
  g_autofree size_t *items = ft_reactions_match_grid (model, grid);

  self->reactions = g_new0 (size_t, model->n_reactions + 1);
  for (size_t i = 0; i < model->n_reactions; i++)
    if (items[i] != FT_NONE)
      self->reactions[self->n_reactions++] = i;
  if (self->n_reactions == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("None of the scored reactions, such as “%s”, is in the model."),
                   ft_table_get_text (grid->items, 0, 0));
      return NULL;
    }

  self->n_cells = grid->n_samples;
  self->cells = g_new0 (size_t, self->n_cells);
  self->scores = g_new0 (float, self->n_cells * self->n_reactions);
  for (size_t cell = 0; cell < self->n_cells; cell++)
    for (size_t i = 0; i < self->n_reactions; i++)
      {
        const float score = grid->values[cell * grid->n_items + items[self->reactions[i]]];

        self->cells[cell] = cell;
        self->scores[cell * self->n_reactions + i] = score;
        if (!(score >= 0.0F && isfinite (score)))
          {
            g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                         _ ("The score of %s in cell “%s” is missing, negative or too large."),
                         model->reactions[self->reactions[i]].id, ft_table_get_text (grid->samples, cell, 0));
            return NULL;
          }
      }
  self->zeros_before = ft_activity_dup_zeros (self);
  return g_steal_pointer (&self);
}

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  const FtActivity *self = data;
  const size_t n = self->n_reactions;

  return memcmp (&self->scores[*(const size_t *) a * n], &self->scores[*(const size_t *) b * n],
                 n * sizeof *self->scores);
}

gboolean
ft_activity_denoise (FtActivity *self, const FtDenoiseSettings *denoising, const FtRun *run, GError **error)
{
  const size_t n = self->n_reactions;
  g_auto (Lineup) lineup = line_up (self->n_cells, compare_scores, self);
  g_autofree double *scores = g_new0 (double, self->n_cells *n + 1);
  FtDenoiseSettings settings = *denoising;

  settings.ignores_depth = TRUE;
  for (size_t place = 0; place < self->n_cells; place++)
    for (size_t i = 0; i < n; i++)
      scores[place * n + i] = (double) self->scores[lineup.cells[place] * n + i];

  g_autofree double *denoised = ft_denoise_dense (scores, self->n_cells, n, &settings, run, error);

  for (size_t cell = 0; denoised != NULL && cell < self->n_cells; cell++)
    for (size_t i = 0; i < n; i++)
      self->scores[cell * n + i] = (float) fmax (denoised[lineup.places[cell] * n + i], 0.0);
  return denoised != NULL;
}
