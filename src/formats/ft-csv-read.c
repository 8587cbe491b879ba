#include "formats/ft-csv-read.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-csv-write.h"

#include <csv.h>
#include <unicode/ucsdet.h>

#define SAMPLE_BYTES 32768
#define BLOCK_BYTES 65536
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  FtGrid *grid;
  char separator;
  size_t line;
  size_t column;
  gboolean follows_return;
  GError *error;
} Reader;

static void
on_field (void *field, size_t length, void *data)
{
  Reader *reader = data;
  const char *text = length > 0 ? field : "";

  /* Spaces line columns up, so a run of them is one separator. */
  if (reader->error != NULL || (length == 0 && reader->separator == ' '))
    return;
  if (text[0] == '\'' && ft_csv_needs_text_mark (text + 1))
    text++;
  ft_grid_add_text (reader->grid, reader->line, reader->column++, text, &reader->error);
}

static void
on_row_end (int terminator, void *data)
{
  Reader *reader = data;

  if (!(terminator == '\n' && reader->follows_return && reader->column == 0))
    reader->line++;
  reader->follows_return = terminator == '\r';
  reader->column = 0;
}

static FtGrid *
split (const char *text, char separator, gboolean is_whole, GError **error)
{
  g_autoptr (FtGrid) grid = ft_grid_new ("");
  Reader reader = { .grid = grid, .separator = separator, .line = 1 };
  const size_t length = strlen (text);
  struct csv_parser parser;

  csv_init (&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
  csv_set_delim (&parser, (unsigned char) separator);
  csv_set_blk_size (&parser, BLOCK_BYTES);
  for (size_t done = 0; done < length && reader.error == NULL; done += BLOCK_BYTES)
    csv_parse (&parser, text + done, MIN (BLOCK_BYTES, length - done), on_field, on_row_end, &reader);

  /* Strict only now: a stray quote within a cell is harmless, but an open one has swallowed rows. */
  csv_set_opts (&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
  if (is_whole && csv_fini (&parser, on_field, on_row_end, &reader) != 0 && reader.error == NULL)
    g_set_error (&reader.error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("row %zu: A quote is opened and never closed."),
                 reader.line);
  csv_free (&parser);

  /* A sample is judged as far as it goes; its fault is reported when the whole is read. */
  if (!is_whole)
    g_clear_error (&reader.error);
  if (reader.error == NULL)
    return g_steal_pointer (&grid);
  g_propagate_error (error, reader.error);
  return NULL;
}

static FtGrid *
split_sample (const char *text, char separator)
{
  g_autofree char *sample = g_strdup_printf ("%.*s\n", SAMPLE_BYTES, text);
  g_autofree char *valid = g_utf8_make_valid (sample, -1);

  return split (valid, separator, FALSE, NULL);
}

/* The right separator yields many numbers, and leaves no other separator inside the cells. */
static size_t
score_sample (const FtGrid *grid)
{
  size_t score = 0;

  for (size_t i = 0; i < ft_grid_get_n_rows (grid); i++)
    {
      const FtGridRow row = ft_grid_get_row (grid, i);

      for (size_t j = 0; row.n_cells > 1 && j < row.n_cells; j++)
        if (row.cells[j].kind == FT_CELL_NUMBER)
          score += 2;
        else if (strpbrk (row.cells[j].text, "\t;|") == NULL)
          score++;
    }
  return score;
}

/* Whether @grid is a table, split in every row from its widest on, whose header @rival leaves in one piece. */
static gboolean
alone_splits_header (const FtGrid *grid, const FtGrid *rival)
{
  const size_t n_rows = ft_grid_get_n_rows (grid);
  size_t header = 0;

  for (size_t i = 1; i < n_rows; i++)
    if (ft_grid_get_row (grid, i).n_cells > ft_grid_get_row (grid, header).n_cells)
      header = i;
  if (2 * header + 1 >= n_rows)
    return FALSE;

  /* The last row of a sample may be cut short. */
  for (size_t i = header; i < MAX (n_rows - 1, header + 2); i++)
    if (ft_grid_get_row (grid, i).n_cells < 2)
      return FALSE;
  for (size_t i = 0; i < ft_grid_get_n_rows (rival); i++)
    if (ft_grid_get_row (rival, i).line == ft_grid_get_row (grid, header).line)
      return ft_grid_get_row (rival, i).n_cells == 1;
  return FALSE;
}

static char
choose_separator (const char *text, char fallback)
{
  static const char separators[] = "\t;,|";
  g_autoptr (GPtrArray) samples = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_grid_free);
  size_t best_score = 0;
  size_t best = 0;

  for (size_t i = 0; separators[i] != '\0'; i++)
    {
      g_ptr_array_add (samples, split_sample (text, separators[i]));

      const size_t score = score_sample (samples->pdata[i]);

      if (score > best_score)
        {
          best_score = score;
          best = i;
        }
    }
  if (best_score == 0)
    return fallback;

  /* Long lists within cells, such as "SHMT1; SHMT2", can outscore the true separator. */
  for (size_t i = 0; separators[best] == ';' && i < samples->len; i++)
    if (alone_splits_header (samples->pdata[i], samples->pdata[best]))
      return separators[i];
  return separators[best];
}

static FtGrid *
parse (const char *text, char fallback, GError **error)
{
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  return split (text, choose_separator (text, fallback), TRUE, error);
}

FtGrid *
ft_csv_parse (const char *text, GError **error)
{
  return parse (text, ' ', error);
}

/* Returns NULL for bytes that are not text. */
static char *
decode (const char *bytes, int32_t length)
{
  UErrorCode status = U_ZERO_ERROR;
  UCharsetDetector *detector = ucsdet_open (&status);
  g_autofree UChar *units = g_new (UChar, (size_t) length + 1);
  glong n_units = 0;
  glong n_read = 0;

  ucsdet_setText (detector, bytes, length, &status);
  const UCharsetMatch *match = ucsdet_detect (detector, &status);
  if (match != NULL)
    n_units = ucsdet_getUChars (match, units, length + 1, &status);
  ucsdet_close (detector);
  if (match == NULL || U_FAILURE (status))
    return NULL;

  /* The conversion stops at a NUL, which no text contains. */
  g_autofree char *text = g_utf16_to_utf8 (units, n_units, &n_read, NULL, NULL);

  return n_read == n_units ? g_steal_pointer (&text) : NULL;
}

static FtGrid *
read_bytes (GBytes *bytes, char fallback, GError **error)
{
  size_t length = 0;
  const char *data = g_bytes_get_data (bytes, &length);

  g_return_val_if_fail (length < G_MAXINT32, NULL);

  /* The detector judges by letter statistics, and can take plain ASCII that is unlike prose for something else. */
  g_autofree char *text = length == 0 || g_utf8_validate_len (data, length, NULL)
                              ? g_strndup (length > 0 ? data : "", length)
                              : decode (data, (int32_t) length);

  if (text != NULL)
    return parse (text, fallback, error);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                       _ ("This is neither a workbook nor a text table. Save it as xlsx or CSV."));
  return NULL;
}

FtGrid *
ft_csv_read (GBytes *bytes, GError **error)
{
  return read_bytes (bytes, ' ', error);
}

FtGrid *
ft_csv_read_phrases (GBytes *bytes, GError **error)
{
  return read_bytes (bytes, '\t', error);
}
