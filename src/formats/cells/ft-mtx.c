#include "formats/cells/ft-mtx.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-simd.h"
#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-sparse-build.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define BANNER "%%MatrixMarket"
#define BLANKS " \t\r"
#define MIN_LINE_BYTES 6

typedef struct
{
  guint32 *rows; /* From 0. */
  guint32 *columns;
  float *values;
  size_t n;
  size_t capacity;
} Entries;

typedef struct
{
  FtMtxShape shape;
  gboolean has_cells_in_rows;
  Entries *entries; /* Per worker. */
  size_t n_kept;

  /* Entries go straight to the matrix while they come cell by cell, with counts in place of its starts. */
  FtSparse matrix;
  size_t capacity;
  guint32 last_cell;
  FtScatter *scatter;
} Job;

gboolean
ft_mtx_recognise (const FtLines *lines)
{
  const char *text = ft_lines_peek (lines, NULL);

  return g_ascii_strncasecmp (text + strspn (text, BLANKS "\n"), BANNER, strlen (BANNER)) == 0;
}

/* Returns the next line, or NULL unless this one holds just three numbers. */
static const char *
scan_line (const char *text, double numbers[3])
{
  for (size_t i = 0; i < 3; i++)
    {
      text = ft_field_scan_number (text + strspn (text, BLANKS), &numbers[i]);
      if (text == NULL || !g_ascii_isspace (*text))
        return NULL;
    }
  text += strspn (text, BLANKS);
  return *text == '\n' ? text + 1 : NULL;
}

static gboolean
is_whole (double number, double low, double high)
{
  return number >= low && number <= high && number == floor (number);
}

static gboolean
is_remark (const char *line)
{
  const char first = line[strspn (line, BLANKS)];

  return first == '%' || first == '\n';
}

gboolean
ft_mtx_read_shape (FtLines *lines, FtMtxShape *shape, GError **error)
{
  const double max_size = 1e18;
  const char *line = ft_lines_peek (lines, NULL);
  const char *first = line + strspn (line, BLANKS "\n");
  g_autofree char *banner = g_ascii_strdown (first, (gssize) strcspn (first, "\n"));
  double numbers[3] = { 0 };

  if (strstr (banner, "coordinate") == NULL || strstr (banner, "general") == NULL ||
      (strstr (banner, "integer") == NULL && strstr (banner, "real") == NULL))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("line 1: Only a general coordinate matrix of integer or real values can hold expression."));
  while (is_remark (line))
    line = (const char *) rawmemchr (line, '\n') + 1;
  line = scan_line (line, numbers);
  if (line == NULL || !is_whole (numbers[0], 0, max_size) || !is_whole (numbers[1], 0, max_size) ||
      !is_whole (numbers[2], 0, max_size))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("The first line after the comments must give the numbers of rows, columns and values."));
  *shape = (FtMtxShape){ (size_t) numbers[0], (size_t) numbers[1], (size_t) numbers[2] };
  ft_lines_skip (lines, line);
  return TRUE;
}

#ifdef __SSE2__
/* For 1 to 8 digits: pairs, fours and eights of them are combined by one multiplication each. */
FT_INLINE guint32
read_digits (const char *text, guint n_digits)
{
  guint64 word = 0;

  memcpy (&word, text, sizeof word);
  word = (word << (8 * (8 - n_digits))) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  word = ((word * (10 << 8 | 1)) >> 8) & G_GUINT64_CONSTANT (0x00ff00ff00ff00ff);
  word = ((word * (100 << 16 | 1)) >> 16) & G_GUINT64_CONSTANT (0x0000ffff0000ffff);
  return (guint32) ((word * (G_GUINT64_CONSTANT (10000) << 32 | 1)) >> 32);
}

/* Reads lines of three integers in at most 16 bytes, as nearly all are, and returns the first that is not one. */
FT_VECTORISED static const char *
scan_short_lines (const char *text, const FtMtxShape shape, Entries *entries)
{
  guint32 *rows = entries->rows;
  guint32 *columns = entries->columns;
  float *values = entries->values;
  size_t n = entries->n;

  for (;; n++)
    {
      const __m128i bytes = _mm_loadu_si128 ((const __m128i *) text);
      const guint feeds = (guint) _mm_movemask_epi8 (_mm_cmpeq_epi8 (bytes, _mm_set1_epi8 ('\n')));
      const guint spaces = (guint) _mm_movemask_epi8 (_mm_cmpeq_epi8 (bytes, _mm_set1_epi8 (' ')));
      const guint digits = (guint) _mm_movemask_epi8 (_mm_and_si128 (_mm_cmpgt_epi8 (bytes, _mm_set1_epi8 ('0' - 1)),
                                                                     _mm_cmplt_epi8 (bytes, _mm_set1_epi8 ('9' + 1))));
      const guint none = 1U << 30;
      const guint end = (guint) __builtin_ctz (feeds | none);
      const guint first = (guint) __builtin_ctz (spaces | none);
      const guint second = (guint) __builtin_ctz ((spaces & (spaces - 1)) | none);

      if (((digits | 1U << first | 1U << second) & ((1U << end) - 1)) != (1U << end) - 1 ||
          ((first - 1) | (second - first - 2) | (end - second - 2)) >= 8)
        break;

      const guint32 row = read_digits (text, first) - 1;
      const guint32 column = read_digits (text + first + 1, second - first - 1) - 1;

      if (row >= shape.n_rows || column >= shape.n_columns)
        break;
      rows[n] = row;
      columns[n] = column;
      values[n] = (float) (gint32) read_digits (text + second + 1, end - second - 1);
      text += end + 1;
    }
  entries->n = n;
  return text;
}
#endif

static gboolean
add_line (const char **line, FtMtxShape shape, Entries *entries, GError **error)
{
  double numbers[3] = { 0 };

  *line = scan_line (*line, numbers);
  if (*line == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("A row, a column and a value were expected."));
  if (!is_whole (numbers[0], 1, (double) shape.n_rows) || !is_whole (numbers[1], 1, (double) shape.n_columns))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Row %g, column %g is not in a matrix of %zu by %zu."), numbers[0],
                    numbers[1], shape.n_rows, shape.n_columns);
  entries->rows[entries->n] = (guint32) numbers[0] - 1;
  entries->columns[entries->n] = (guint32) numbers[1] - 1;
  entries->values[entries->n++] = (float) numbers[2];
  return TRUE;
}

static void
clear_entries (Entries *entries)
{
  g_free (entries->rows);
  g_free (entries->columns);
  g_free (entries->values);
}

static gboolean
parse_block (gpointer data, FtLineBlock *block, GError **error)
{
  const Job *job = data;
  Entries entries = job->entries[block->worker];
  const size_t most = (size_t) (block->end - block->text) / MIN_LINE_BYTES + 1;
  gboolean is_read = TRUE;

  if (most > entries.capacity)
    {
      clear_entries (&entries);
      entries = (Entries){ g_new (guint32, 2 * most), g_new (guint32, 2 * most), g_new (float, 2 * most), 0, 2 * most };
    }
  entries.n = 0;
  for (const char *line = block->text; is_read && line < block->end;)
    {
#ifdef __SSE2__
      line = scan_short_lines (line, job->shape, &entries);
#endif
      if (is_remark (line))
        {
          const char *next = (const char *) rawmemchr (line, '\n') + 1;

          block->n_blank += (size_t) (next - line);
          block->n_lines++;
          line = next;
        }
      else if (line < block->end)
        is_read = add_line (&line, job->shape, &entries, error);
    }
  block->n_lines += entries.n;
  job->entries[block->worker] = entries;
  return is_read;
}

FT_VECTORISED static gboolean
is_ascending (const guint32 *cells, size_t n)
{
  guint32 n_falls = 0;

#pragma omp simd reduction(+ : n_falls)
  for (size_t i = 1; i < n; i++)
    n_falls += cells[i] < cells[i - 1] ? 1 : 0;
  return n_falls == 0;
}

static void
append_in_order (Job *job, const guint32 *cells, const guint32 *genes, const float *values, size_t n)
{
  ft_sparse_reserve (&job->matrix, &job->capacity, job->n_kept + n);
  memcpy (job->matrix.columns + job->n_kept, genes, n * sizeof *genes);
  memcpy (job->matrix.values + job->n_kept, values, n * sizeof *values);
  for (size_t first = 0, next = 0; first < n; first = next)
    {
      const size_t stride = 32;

      while (next + stride < n && cells[next + stride] == cells[first])
        next += stride;
      while (next < n && cells[next] == cells[first])
        next++;
      job->matrix.starts[cells[first] + 1] += next - first;
    }
  job->last_cell = cells[n - 1];
}

static void
accumulate_starts (FtSparse *matrix)
{
  for (size_t row = 0; row < matrix->n_rows; row++)
    matrix->starts[row + 1] += matrix->starts[row];
}

static gboolean
keep_block (gpointer data, FtLineBlock *block, GError **error)
{
  Job *job = data;
  const Entries *entries = &job->entries[block->worker];
  const guint32 *cells = job->has_cells_in_rows ? entries->rows : entries->columns;
  const guint32 *genes = job->has_cells_in_rows ? entries->columns : entries->rows;

  if (entries->n == 0)
    return TRUE;
  if (entries->n > job->shape.n_entries - job->n_kept)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It has more than the %zu values that its header states."),
                    job->shape.n_entries);
  if (job->scatter == NULL && (cells[0] < job->last_cell || !is_ascending (cells, entries->n)))
    {
      job->scatter = ft_scatter_new (job->matrix.n_rows, job->matrix.n_columns);
      accumulate_starts (&job->matrix);
      ft_scatter_take (job->scatter, &job->matrix, FALSE);
    }
  if (job->scatter != NULL)
    ft_scatter_add (job->scatter, cells, genes, entries->values, entries->n);
  else
    append_in_order (job, cells, genes, entries->values, entries->n);
  job->n_kept += entries->n;
  return TRUE;
}

gboolean
ft_mtx_read_entries (FtLines *lines, FtMtxShape shape, gboolean has_cells_in_rows, FtSparse *matrix, const FtRun *run,
                     GError **error)
{
  const size_t n_cells = has_cells_in_rows ? shape.n_rows : shape.n_columns;
  const size_t n_genes = has_cells_in_rows ? shape.n_columns : shape.n_rows;

  if (!ft_check_matrix_size (n_cells, n_genes, shape.n_entries, error))
    return FALSE;

  g_autofree Entries *entries = g_new0 (Entries, ft_run_get_n_workers (run));
  Job job = { shape, has_cells_in_rows, entries, .matrix = ft_sparse_new (n_cells, n_genes, 0) };
  const gboolean is_read = ft_lines_parse (lines, parse_block, keep_block, &job, run, error);
  g_autoptr (FtScatter) scatter = job.scatter;

  for (size_t worker = 0; worker < ft_run_get_n_workers (run); worker++)
    clear_entries (&entries[worker]);
  *matrix = job.matrix;
  if (!is_read)
    return FALSE;
  if (job.n_kept < shape.n_entries)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It is cut short: it has %zu of the %zu values that it states."),
                    job.n_kept, shape.n_entries);
  if (scatter != NULL)
    *matrix = ft_scatter_gather (scatter);
  else
    accumulate_starts (matrix);
  return TRUE;
}
