#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"
#include "formats/cells/ft-sparse-build.h"

#include <float.h>

#define CHUNK_ROWS 512
#define WORD_BITS 64

/* A row is sorted by spreading it over all columns, and reading back those whose bits are set. */
typedef struct
{
  float *values;
  guint64 *bits;
} Spread;

typedef struct
{
  FtSparse *matrix;
  const guint32 *map;
  size_t n_columns; /* After mapping. */
  guint32 *lengths;
  FtValueSurvey *surveys; /* Per chunk. */
  Spread *spreads;        /* Per worker. */
} Job;

FT_VECTORISED void
ft_value_survey_add (FtValueSurvey *self, const float *values, size_t n_values)
{
  guint32 n_negative = 0;
  guint32 n_not_finite = 0;
  guint32 n_fractions = 0;
  float maximum = self->maximum;

#pragma omp simd reduction(+ : n_negative, n_not_finite, n_fractions) reduction(max : maximum)
  for (size_t i = 0; i < n_values; i++)
    {
      n_negative += values[i] < 0.0F ? 1 : 0;
      n_not_finite += fabsf (values[i]) <= FLT_MAX ? 0 : 1;
      n_fractions += values[i] != rintf (values[i]) ? 1 : 0;
      maximum = ft_maxf (values[i], maximum);
    }
  self->n_negative += n_negative;
  self->n_not_finite += n_not_finite;
  self->has_fractions |= n_fractions > 0;
  self->maximum = maximum;
}

FT_VECTORISED static gboolean
is_in_range (const guint32 *columns, size_t n, size_t n_columns)
{
  guint32 last = 0;

#pragma omp simd reduction(max : last)
  for (size_t i = 0; i < n; i++)
    last = MAX (last, columns[i]);
  return n == 0 || last < n_columns;
}

FT_VECTORISED static gboolean
is_tidy (const guint32 *columns, const float *values, size_t n)
{
  guint32 n_faults = n > 0 && values[0] == 0.0F ? 1 : 0;

#pragma omp simd reduction(+ : n_faults)
  for (size_t i = 1; i < n; i++)
    n_faults += (columns[i] <= columns[i - 1] ? 1 : 0) + (values[i] == 0.0F ? 1 : 0);
  return n_faults == 0;
}

static void
reverse (guint32 *columns, float *values, size_t n)
{
  for (size_t i = 0; i < n / 2; i++)
    {
      const guint32 column = columns[i];
      const float value = values[i];

      columns[i] = columns[n - 1 - i];
      values[i] = values[n - 1 - i];
      columns[n - 1 - i] = column;
      values[n - 1 - i] = value;
    }
}

static size_t
apply_map (const guint32 *map, guint32 *columns, float *values, size_t n)
{
  size_t n_kept = 0;

  for (size_t i = 0; i < n; i++)
    {
      columns[n_kept] = map[columns[i]];
      values[n_kept] = values[i];
      n_kept += columns[n_kept] != G_MAXUINT32 ? 1 : 0;
    }
  return n_kept;
}

static size_t
sort_row (Spread *spread, size_t n_columns, guint32 *columns, float *values, size_t n)
{
  const size_t n_words = n_columns / WORD_BITS + 1;
  size_t n_kept = 0;

  if (spread->values == NULL)
    *spread = (Spread){ g_new0 (float, n_columns), g_new0 (guint64, n_words) };
  for (size_t i = 0; i < n; i++)
    {
      spread->values[columns[i]] += values[i];
      spread->bits[columns[i] / WORD_BITS] |= G_GUINT64_CONSTANT (1) << (columns[i] % WORD_BITS);
    }
  for (size_t word = 0; word < n_words; word++)
    for (; spread->bits[word] != 0; spread->bits[word] &= spread->bits[word] - 1)
      {
        const size_t column = word * WORD_BITS + (size_t) __builtin_ctzll (spread->bits[word]);

        columns[n_kept] = (guint32) column;
        values[n_kept] = spread->values[column];
        spread->values[column] = 0.0F;
        n_kept += values[n_kept] != 0.0F ? 1 : 0;
      }
  return n_kept;
}

static void
survey_row (FtValueSurvey *survey, size_t row, const guint32 *columns, const float *values, size_t n)
{
  ft_value_survey_add (survey, values, n);
  for (size_t i = 0; survey->bad_row == FT_NONE && survey->n_negative + survey->n_not_finite > 0 && i < n; i++)
    if (values[i] < 0.0F || !isfinite (values[i]))
      {
        survey->bad_row = row;
        survey->bad_column = columns[i];
      }
}

static gboolean
tidy_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  const Job *job = data;
  const FtSparse *matrix = job->matrix;
  FtValueSurvey survey = FT_VALUE_SURVEY_INIT;

  for (size_t row = chunk * CHUNK_ROWS; row < MIN ((chunk + 1) * CHUNK_ROWS, matrix->n_rows); row++)
    {
      guint32 *columns = matrix->columns + matrix->starts[row];
      float *values = matrix->values + matrix->starts[row];
      size_t n = matrix->starts[row + 1] - matrix->starts[row];

      if (!is_in_range (columns, n, matrix->n_columns))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It is damaged: a value lies outside the matrix."));
      if (job->map != NULL)
        n = apply_map (job->map, columns, values, n);
      /* Cell Ranger lists a cell's genes from last to first. */
      if (n > 1 && columns[0] > columns[n - 1])
        reverse (columns, values, n);
      if (!is_tidy (columns, values, n))
        n = sort_row (&job->spreads[worker], job->n_columns, columns, values, n);
      survey_row (&survey, row, columns, values, n);
      job->lengths[row] = (guint32) n;
    }
  job->surveys[chunk] = survey;
  return TRUE;
}

static void
close_gaps (FtSparse *matrix, const guint32 *lengths)
{
  size_t next = 0;

  for (size_t row = 0; row < matrix->n_rows; row++)
    {
      if (next != matrix->starts[row])
        {
          memmove (matrix->columns + next, matrix->columns + matrix->starts[row], lengths[row] * sizeof (guint32));
          memmove (matrix->values + next, matrix->values + matrix->starts[row], lengths[row] * sizeof (float));
        }
      matrix->starts[row] = next;
      next += lengths[row];
    }
  matrix->starts[matrix->n_rows] = next;
  ft_sparse_resize (matrix, next);
}

static void
merge_survey (FtValueSurvey *self, const FtValueSurvey *later)
{
  self->n_negative += later->n_negative;
  self->n_not_finite += later->n_not_finite;
  self->maximum = MAX (self->maximum, later->maximum);
  self->has_fractions |= later->has_fractions;
  if (self->bad_row == FT_NONE)
    {
      self->bad_row = later->bad_row;
      self->bad_column = later->bad_column;
    }
}

gboolean
ft_sparse_tidy (FtSparse *self, const guint32 *map, size_t n_columns, FtValueSurvey *survey, const FtRun *run,
                GError **error)
{
  const size_t n_chunks = ft_count_chunks (self->n_rows, CHUNK_ROWS);
  g_autofree guint32 *lengths = g_new0 (guint32, self->n_rows);
  g_autofree FtValueSurvey *surveys = g_new0 (FtValueSurvey, n_chunks);
  g_autofree Spread *spreads = g_new0 (Spread, ft_run_get_n_workers (run));
  Job job = { self, map, n_columns, lengths, surveys, spreads };

  ft_sparse_resize (self, ft_sparse_count_entries (self));

  const gboolean is_done = ft_run_chunks (run, n_chunks, tidy_chunk, &job, error);

  for (size_t worker = 0; worker < ft_run_get_n_workers (run); worker++)
    {
      g_free (spreads[worker].values);
      g_free (spreads[worker].bits);
    }
  if (!is_done)
    return FALSE;
  close_gaps (self, lengths);
  self->n_columns = n_columns;
  *survey = FT_VALUE_SURVEY_INIT;
  for (size_t chunk = 0; chunk < n_chunks; chunk++)
    merge_survey (survey, &surveys[chunk]);
  return TRUE;
}
