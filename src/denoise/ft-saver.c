/* SAVER (Huang et al. 2018). Every gene is cross-validated in full, where the original guesses most penalties from a
 * sample of genes, so an estimate does not depend on which other genes were asked for. */
#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "denoise/ft-gamma-prior.h"
#include "denoise/ft-lasso.h"
#include "denoise/ft-matrix.h"
#include "denoise/ft-methods.h"
#include "embed/ft-k-means.h"

#include <math.h>

#define LEAST_COUNT 0.001F
#define LEAST_PREDICTOR_MEAN 0.1
#define MOST_TRAINING_CELLS ((size_t) 2048)
#define PRECISION 1000.0

/* The genes whose means are predicted in one pass over the matrix. */
#define BATCH_GENES ((size_t) 16)

typedef struct
{
  const FtDenoising *task;
  size_t n_cells; /* Those that are not empty; the arrays below are per such cell. */
  size_t *cells;
  double *sizes;

  guint32 *training; /* In random order; the predictors are of the first. */
  FtPredictors predictors;
  float *standardised;
  float *inverse_sds; /* Per predictor. */
  size_t *places;     /* Per gene, its predictor or FT_NONE. */

  size_t batch_size;
} Saver;

static void
clear_saver (Saver *self)
{
  g_free (self->cells);
  g_free (self->sizes);
  g_free (self->training);
  g_free (self->standardised);
  g_free (self->inverse_sds);
  g_free (self->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Saver, clear_saver)

static void
find_sizes (Saver *self)
{
  const FtSparse *matrix = self->task->matrix;
  double sum = 0.0;

  self->cells = g_new0 (size_t, matrix->n_rows);
  self->sizes = ft_matrix_dup_totals (matrix);
  for (size_t cell = 0; cell < matrix->n_rows; cell++)
    if (self->sizes[cell] > 0.0)
      {
        sum += self->sizes[cell];
        self->sizes[self->n_cells] = self->sizes[cell];
        self->cells[self->n_cells++] = cell;
      }
  for (size_t i = 0; i < self->n_cells; i++)
    self->sizes[i] = self->task->settings->ignores_depth ? 1.0 : self->sizes[i] * (double) self->n_cells / sum;
}

static void
choose_training_cells (Saver *self)
{
  const size_t n = MIN (self->n_cells, MOST_TRAINING_CELLS);
  FtRng rng = ft_rng_for_index (ft_seed_for (self->task->settings->seed, "folds"), 0);

  self->predictors.n_cells = n;
  self->training = ft_dup_shuffled (self->n_cells, &rng);
}

/* Returns 1 / SD, or 0 if @values do not vary. */
static float
standardise (float *values, size_t n)
{
  double mean = 0.0;
  double squares = 0.0;

  for (size_t i = 0; i < n; i++)
    mean += (double) values[i];
  mean /= (double) n;
  for (size_t i = 0; i < n; i++)
    squares += ((double) values[i] - mean) * ((double) values[i] - mean);

  const float factor = squares > 1e-10 * (double) n ? (float) sqrt ((double) n / squares) : 0.0F;

  for (size_t i = 0; i < n; i++)
    values[i] = (values[i] - (float) mean) * factor;
  return factor;
}

/* A predictor is ln ((count + 1) / size factor). */
static void
build_predictors (Saver *self)
{
  const FtSparse *matrix = self->task->matrix;
  const size_t n = self->predictors.n_cells;
  g_autofree double *means = g_new (double, matrix->n_columns);
  g_autofree float *log_sizes = g_new (float, n);
  size_t p = 0;

  ft_matrix_find_means (matrix, means);
  self->places = g_new (size_t, matrix->n_columns);
  for (size_t gene = 0; gene < matrix->n_columns; gene++)
    self->places[gene] =
        means[gene] * (double) matrix->n_rows >= LEAST_PREDICTOR_MEAN * (double) self->n_cells ? p++ : FT_NONE;
  self->standardised = g_new0 (float, MAX (p * n, 1));
  self->inverse_sds = g_new (float, p);
  for (size_t i = 0; i < n; i++)
    {
      const size_t cell = self->cells[self->training[i]];

      log_sizes[i] = (float) log (self->sizes[self->training[i]]);
      for (size_t entry = matrix->starts[cell]; entry < matrix->starts[cell + 1]; entry++)
        if (self->places[matrix->columns[entry]] != FT_NONE)
          self->standardised[self->places[matrix->columns[entry]] * n + i] = logf (1.0F + matrix->values[entry]);
    }
  for (size_t j = 0; j < p; j++)
    {
      for (size_t i = 0; i < n; i++)
        self->standardised[j * n + i] -= log_sizes[i];
      self->inverse_sds[j] = standardise (self->standardised + j * n, n);
    }
  self->predictors.rows = self->standardised;
  self->predictors.n_predictors = p;
}

/* The regressions of a few genes, side by side. */
typedef struct
{
  float (*coefficients)[BATCH_GENES]; /* Per gene, of ln (count + 1). */
  guint8 *is_used;                    /* Per gene. */
  double depth_effects[BATCH_GENES];
  gboolean is_predicted[BATCH_GENES];
  float (*etas)[BATCH_GENES]; /* Per cell. */
} Batch;

static void
read_counts (const Saver *self, size_t choice, double *counts)
{
  for (size_t i = 0; i < self->n_cells; i++)
    {
      const float count = self->task->values[self->cells[i] * self->task->genes.n + choice];

      counts[i] = count < LEAST_COUNT ? 0.0 : (double) count;
    }
}

static void
regress (const Saver *self, size_t gene, const double *counts, Batch *batch, size_t lane)
{
  g_autofree float *response = g_new (float, self->predictors.n_cells);

  for (size_t i = 0; i < self->predictors.n_cells; i++)
    response[i] = (float) (counts[self->training[i]] / self->sizes[self->training[i]]);

  g_autofree float *betas = ft_lasso_fit (self->predictors, response, self->places[gene]);

  for (size_t other = 0; betas != NULL && other < self->task->matrix->n_columns; other++)
    if (self->places[other] != FT_NONE && betas[self->places[other]] != 0.0F)
      {
        batch->coefficients[other][lane] = betas[self->places[other]] * self->inverse_sds[self->places[other]];
        batch->depth_effects[lane] -= (double) batch->coefficients[other][lane];
        batch->is_used[other] = TRUE;
        batch->is_predicted[lane] = TRUE;
      }
}

static void
predict (const Saver *self, Batch *batch)
{
  const FtSparse *matrix = self->task->matrix;

  for (size_t i = 0; i < self->n_cells; i++)
    for (size_t entry = matrix->starts[self->cells[i]]; entry < matrix->starts[self->cells[i] + 1]; entry++)
      if (batch->is_used[matrix->columns[entry]])
        {
          const float value = logf (1.0F + matrix->values[entry]);

          for (size_t lane = 0; lane < BATCH_GENES; lane++)
            batch->etas[i][lane] += value * batch->coefficients[matrix->columns[entry]][lane];
        }
}

/* No cell is predicted beyond the training cells' range, and the means average what was observed. */
static void
find_prior_means (const Saver *self, const Batch *batch, size_t lane, const double *counts, double *means)
{
  const double widest_range = 30.0;
  double highest = -(double) INFINITY;
  double observed = 0.0;
  double fitted = 0.0;

  for (size_t i = 0; i < self->n_cells; i++)
    means[i] = (double) batch->etas[i][lane] + batch->depth_effects[lane] * log (self->sizes[i]);
  for (size_t i = 0; i < self->predictors.n_cells; i++)
    highest = fmax (highest, means[self->training[i]]);
  for (size_t i = 0; i < self->n_cells; i++)
    {
      means[i] = exp (CLAMP (means[i] - highest, -widest_range, 0.0));
      fitted += means[i];
      observed += counts[i] / self->sizes[i];
    }
  for (size_t i = 0; i < self->n_cells; i++)
    means[i] *= observed / fitted;
}

/* Replaces the counts of a gene in the result with its estimates. */
static void
estimate (const Saver *self, size_t choice, const Batch *batch, size_t lane)
{
  g_autofree double *counts = g_new0 (double, 3 * self->n_cells);
  double *means = counts + self->n_cells;
  double *estimates = means + self->n_cells;

  read_counts (self, choice, counts);
  find_prior_means (self, batch, lane, counts, means);
  ft_gamma_prior_estimate (&(FtGeneCounts){ counts, self->sizes, means, self->n_cells, !batch->is_predicted[lane] },
                           estimates);
  for (size_t i = 0; i < self->n_cells; i++)
    self->task->values[self->cells[i] * self->task->genes.n + choice] =
        (float) (ceil (estimates[i] * PRECISION) / PRECISION);
}

static gboolean
estimate_batch (gpointer job, size_t index, size_t worker, GError **error)
{
  const Saver *self = job;
  const FtDenoising *task = self->task;
  const size_t first = index * self->batch_size;
  const size_t n = MIN (self->batch_size, task->genes.n - first);
  g_autofree float (*coefficients)[BATCH_GENES] = g_malloc0_n (task->matrix->n_columns, sizeof *coefficients);
  g_autofree float (*etas)[BATCH_GENES] = g_malloc0_n (self->n_cells, sizeof *etas);
  g_autofree guint8 *is_used = g_new0 (guint8, task->matrix->n_columns);
  g_autofree double *counts = g_new0 (double, self->n_cells);
  Batch batch = { .coefficients = coefficients, .is_used = is_used, .etas = etas };

  for (size_t lane = 0; lane < n && !task->settings->is_null_model; lane++)
    {
      const size_t gene = ft_gene_choice_get (task->genes, first + lane);

      if (g_cancellable_set_error_if_cancelled (task->run->cancellable, error))
        return FALSE;
      read_counts (self, first + lane, counts);
      if (gene != FT_NONE)
        regress (self, gene, counts, &batch, lane);
    }
  predict (self, &batch);
  for (size_t lane = 0; lane < n; lane++)
    {
      if (g_cancellable_set_error_if_cancelled (task->run->cancellable, error))
        return FALSE;
      estimate (self, first + lane, &batch, lane);
      ft_progress_advance (task->run->progress, 1);
    }
  return TRUE;
}

gboolean
ft_denoise_by_saver (const FtDenoising *task, GError **error)
{
  g_auto (Saver) self = { .task = task };

  ft_progress_begin_stage (task->run->progress, _ ("Predicting each gene from the others"), 1.0, task->genes.n);
  ft_matrix_fill_columns (task->matrix, task->genes, task->values);
  find_sizes (&self);
  choose_training_cells (&self);
  if (!task->settings->is_null_model)
    build_predictors (&self);

  /* Genes in a batch do not affect each other, so its size may depend on the threads. */
  self.batch_size = MIN (ft_count_chunks (task->genes.n, ft_run_get_n_workers (task->run)), BATCH_GENES);
  return ft_run_chunks (task->run, ft_count_chunks (task->genes.n, self.batch_size), estimate_batch, &self, error);
}
