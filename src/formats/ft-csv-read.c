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

typedef struct
{
  char separator;
  size_t score;
  gboolean splits_first_row;
  gboolean is_regular; /* It splits every row, and none past the width of the first. */
} Candidate;

static size_t
get_last_column (FtGridRow row)
{
  return row.cells[row.n_cells - 1].column;
}

/* The right separator yields many numbers, and leaves no other separator inside the cells. */
static Candidate
try_separator (const char *text, char separator)
{
  g_autofree char *sample = g_strdup_printf ("%.*s\n", SAMPLE_BYTES, text);
  g_autofree char *valid = g_utf8_make_valid (sample, -1);
  g_autoptr (FtGrid) grid = split (valid, separator, FALSE, NULL);
  const size_t n_rows = ft_grid_get_n_rows (grid);
  const size_t width = n_rows > 0 ? get_last_column (ft_grid_get_row (grid, 0)) : 0;
  const gboolean is_cut = strlen (sample) > SAMPLE_BYTES;
  Candidate candidate = { separator, 0, width > 0, width > 0 };

  for (size_t i = 0; i < n_rows; i++)
    {
      const FtGridRow row = ft_grid_get_row (grid, i);

      if (!is_cut || i + 1 < n_rows)
        candidate.is_regular &= get_last_column (row) > 0 && get_last_column (row) <= width;
      for (size_t j = 0; row.n_cells > 1 && j < row.n_cells; j++)
        if (row.cells[j].kind == FT_CELL_NUMBER)
          candidate.score += 2;
        else if (strpbrk (row.cells[j].text, "\t;|") == NULL)
          candidate.score++;
    }
  return candidate;
}

static char
choose_separator (const char *text, char fallback)
{
  Candidate best = { .separator = fallback };
  Candidate regular = { 0 };

  for (const char *separator = "\t;,|"; *separator != '\0'; separator++)
    {
      const Candidate candidate = try_separator (text, *separator);

      if (candidate.score > best.score)
        best = candidate;
      if (candidate.is_regular && candidate.score > regular.score)
        regular = candidate;
    }

  /* Long lists within cells, such as "SHMT1; SHMT2", can outscore the true separator, but leave the header whole. */
  return regular.is_regular && !best.splits_first_row ? regular.separator : best.separator;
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
