#include "formats/ft-xls-read.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-xls-records.h"
#include "formats/ft-zip.h"

#define BIFF8 0x0600
#define MULRK_ITEM_BYTES 6

typedef enum
{
  RECORD_FORMULA = 0x0006,
  RECORD_EOF = 0x000a,
  RECORD_DATE1904 = 0x0022,
  RECORD_FILEPASS = 0x002f,
  RECORD_BOUNDSHEET = 0x0085,
  RECORD_MULRK = 0x00bd,
  RECORD_RSTRING = 0x00d6,
  RECORD_XF = 0x00e0,
  RECORD_MERGECELLS = 0x00e5,
  RECORD_SST = 0x00fc,
  RECORD_LABELSST = 0x00fd,
  RECORD_NUMBER = 0x0203,
  RECORD_LABEL = 0x0204,
  RECORD_BOOLERR = 0x0205,
  RECORD_STRING = 0x0207,
  RECORD_RK = 0x027e,
  RECORD_FORMAT = 0x041e,
  RECORD_BOF = 0x0809,
} RecordType;

/* A formula's saved value is one of these if its top two bytes are all ones, and otherwise a number. */
typedef enum
{
  RESULT_STRING,
  RESULT_BOOLEAN,
  RESULT_ERROR,
  RESULT_EMPTY,
} ResultType;

typedef struct
{
  char *name;
  size_t offset;
  gboolean is_hidden;
} Tab;

typedef struct
{
  size_t line;
  size_t column;
  size_t style;
  FtCell cell;
} Entry;

typedef struct
{
  FtXlsRecords records;
  FtSpreadsheet *book;
  GArray *tabs;    /* Of Tab. */
  GArray *entries; /* Of Entry: the sheet so far, whose records may come in any order. */
  gboolean awaits_string;
} Reader;

static Entry *
get_last_entry (const Reader *reader)
{
  return &g_array_index (reader->entries, Entry, reader->entries->len - 1);
}

static gboolean
set_text (Reader *reader, const char *text, GError **error)
{
  Entry *entry = get_last_entry (reader);

  return ft_spreadsheet_make_text (reader->book, entry->line, text, &entry->cell, error);
}

static gboolean
take_text (Reader *reader, GError **error)
{
  g_autofree char *text = ft_xls_take_string (&reader->records, 2);

  return set_text (reader, text, error);
}

static gboolean
set_number (Reader *reader, double number, GError **error)
{
  Entry *entry = get_last_entry (reader);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  /* The text as a spreadsheet shows it, and the number in full. */
  g_ascii_formatd (digits, sizeof digits, "%.15g", number);
  if (!ft_spreadsheet_make_number (reader->book, entry->line, digits, entry->style, &entry->cell, error))
    return FALSE;
  if (entry->cell.kind == FT_CELL_NUMBER)
    entry->cell.number = number;
  return TRUE;
}

static double
as_double (guint64 bits)
{
  double number;

  memcpy (&number, &bits, sizeof number);
  return number;
}

/* Thirty bits of an integer or of the top of a double, then a bit for which, and one for hundredths. */
static double
decode_rk (guint64 rk)
{
  const double number = rk & 2 ? (double) ((gint32) (guint32) rk >> 2) : as_double (rk >> 2 << 34);

  return rk & 1 ? number / 100.0 : number;
}

static const char *
name_constant (guint8 value, gboolean is_error)
{
  static const char *const errors[] = { [0x00] = "#NULL!", [0x07] = "#DIV/0!", [0x0f] = "#VALUE!", [0x17] = "#REF!",
                                        [0x1d] = "#NAME?", [0x24] = "#NUM!",   [0x2a] = "#N/A" };

  if (!is_error)
    return value != 0 ? "TRUE" : "FALSE";
  return value < G_N_ELEMENTS (errors) && errors[value] != NULL ? errors[value] : "#VALUE!";
}

static gboolean
read_formula (Reader *reader, GError **error)
{
  const guint64 value = ft_xls_take (&reader->records, sizeof value);
  const ResultType type = (guint8) value;
  Entry *entry = get_last_entry (reader);

  if (value >> 48 != G_MAXUINT16)
    return set_number (reader, as_double (value), error);
  if (type == RESULT_BOOLEAN || type == RESULT_ERROR)
    return set_text (reader, name_constant ((guint8) (value >> 16), type == RESULT_ERROR), error);
  reader->awaits_string = type == RESULT_STRING;
  return type == RESULT_EMPTY || ft_spreadsheet_make_unsaved (reader->book, entry->line, &entry->cell, error);
}

static gboolean
read_cell (Reader *reader, RecordType type, size_t line, size_t column, GError **error)
{
  FtXlsRecords *records = &reader->records;

  if (!ft_spreadsheet_check_room (reader->book, reader->entries->len + 1, error))
    return FALSE;
  g_array_append_vals (reader->entries, &(Entry){ line, column, ft_xls_take (records, 2), { .text = "" } }, 1);
  reader->awaits_string = FALSE;
  switch (type)
    {
    case RECORD_FORMULA:
      return read_formula (reader, error);
    case RECORD_NUMBER:
      return set_number (reader, as_double (ft_xls_take (records, sizeof (double))), error);
    case RECORD_RK:
    case RECORD_MULRK:
      return set_number (reader, decode_rk (ft_xls_take (records, 4)), error);
    case RECORD_LABELSST:
      return ft_spreadsheet_make_string (reader->book, line, ft_xls_take (records, 4), &get_last_entry (reader)->cell,
                                         error);
    case RECORD_BOOLERR:
      {
        const guint8 value = (guint8) ft_xls_take (records, 1);

        return set_text (reader, name_constant (value, ft_xls_take (records, 1) != 0), error);
      }
    default:
      return take_text (reader, error);
    }
}

static gboolean
read_merges (Reader *reader, GError **error)
{
  FtXlsRecords *records = &reader->records;

  for (size_t n = ft_xls_take (records, 2); n > 0 && !records->is_damaged; n--)
    {
      const size_t top = ft_xls_take (records, 2);
      const size_t bottom = ft_xls_take (records, 2);
      const size_t left = ft_xls_take (records, 2);
      const size_t right = ft_xls_take (records, 2);

      if (top <= bottom && left <= right &&
          !ft_spreadsheet_merge (reader->book, (FtGridMerge){ top + 1, left, bottom - top + 1, right - left + 1 },
                                 error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_sheet_record (Reader *reader, RecordType type, GError **error)
{
  if (type == RECORD_MERGECELLS)
    return read_merges (reader, error);
  if (type == RECORD_STRING && reader->awaits_string)
    return take_text (reader, error);
  if (type != RECORD_FORMULA && type != RECORD_NUMBER && type != RECORD_RK && type != RECORD_MULRK &&
      type != RECORD_LABELSST && type != RECORD_LABEL && type != RECORD_RSTRING && type != RECORD_BOOLERR)
    return TRUE;

  const size_t line = ft_xls_take (&reader->records, 2) + 1;
  size_t column = ft_xls_take (&reader->records, 2);

  do
    if (!read_cell (reader, type, line, column++, error))
      return FALSE;
  while (type == RECORD_MULRK && ft_xls_get_remaining (&reader->records) > MULRK_ITEM_BYTES);
  return TRUE;
}

static int
compare_places (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;

  return a->line != b->line ? (int) a->line - (int) b->line : (int) a->column - (int) b->column;
}

static gboolean
read_sheet (Reader *reader, const Tab *tab, GError **error)
{
  FtXlsRecords *records = &reader->records;

  records->record_end = tab->offset;
  reader->awaits_string = FALSE;
  g_array_set_size (reader->entries, 0);
  if (ft_xls_next (records) != RECORD_BOF)
    return ft_spreadsheet_fail_damaged (error);
  if (!ft_spreadsheet_start_sheet (reader->book, tab->name, tab->is_hidden, error))
    return FALSE;

  /* A chart lies within its sheet, between a BOF and an EOF of its own, and has cells that are not the sheet's. */
  for (size_t depth = 1; depth > 0;)
    {
      const RecordType type = ft_xls_next (records);

      if (records->is_damaged)
        return ft_spreadsheet_fail_damaged (error);
      depth += type == RECORD_BOF;
      depth -= type == RECORD_EOF;
      if (depth == 1 && !read_sheet_record (reader, type, error))
        return FALSE;
    }

  g_array_sort (reader->entries, compare_places);
  for (guint i = 0; i < reader->entries->len; i++)
    {
      const Entry *entry = &g_array_index (reader->entries, Entry, i);

      if (!ft_spreadsheet_put (reader->book, entry->line, entry->column, entry->cell, error))
        return FALSE;
    }
  return TRUE;
}

static void
read_tab (Reader *reader)
{
  Tab tab = { .offset = ft_xls_take (&reader->records, 4) };

  tab.is_hidden = (ft_xls_take (&reader->records, 1) & 3) != 0;
  if (ft_xls_take (&reader->records, 1) != 0) /* A chart or macros. */
    return;
  tab.name = ft_xls_take_string (&reader->records, 1);
  g_array_append_val (reader->tabs, tab);
}

static void
read_strings (Reader *reader)
{
  ft_xls_skip (&reader->records, 4);
  for (size_t n = ft_xls_take (&reader->records, 4); n > 0 && !reader->records.is_damaged; n--)
    {
      g_autofree char *text = ft_xls_take_string (&reader->records, 2);

      ft_spreadsheet_add_string (reader->book, text);
    }
}

static gboolean
fail_too_old (GError **error)
{
  return ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("This workbook is from Excel 95 or earlier. Save it as xlsx or CSV."));
}

static gboolean
read_globals (Reader *reader, GError **error)
{
  FtXlsRecords *records = &reader->records;

  if (ft_xls_next (records) != RECORD_BOF)
    return ft_spreadsheet_fail_damaged (error);
  if (ft_xls_take (records, 2) != BIFF8)
    return fail_too_old (error);
  for (RecordType type; (type = ft_xls_next (records)) != RECORD_EOF;)
    if (records->is_damaged)
      return ft_spreadsheet_fail_damaged (error);
    else if (type == RECORD_FILEPASS)
      return ft_spreadsheet_fail_encrypted (error);
    else if (type == RECORD_BOUNDSHEET)
      read_tab (reader);
    else if (type == RECORD_SST)
      read_strings (reader);
    else if (type == RECORD_DATE1904)
      ft_spreadsheet_set_from_1904 (reader->book, ft_xls_take (records, 2) != 0);
    else if (type == RECORD_XF)
      ft_spreadsheet_add_style (reader->book, ft_xls_take (records, 4) >> 16);
    else if (type == RECORD_FORMAT)
      {
        const size_t id = ft_xls_take (records, 2);
        g_autofree char *code = ft_xls_take_string (records, 2);

        ft_spreadsheet_add_format (reader->book, id, code);
      }
  return TRUE;
}

static void
clear_tab (Tab *tab)
{
  g_free (tab->name);
}

gboolean
ft_xls_read_stream (GBytes *stream, FtSpreadsheet *book, GError **error)
{
  g_autoptr (GArray) tabs = g_array_new (FALSE, FALSE, sizeof (Tab));
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Reader reader = { .records = { .data = g_bytes_get_data (stream, NULL), .size = g_bytes_get_size (stream) },
                    .book = book,
                    .tabs = tabs,
                    .entries = entries };
  size_t n_read = 0;

  g_array_set_clear_func (tabs, (GDestroyNotify) clear_tab);
  if (!read_globals (&reader, error))
    return FALSE;
  for (guint i = 0; i < tabs->len; i++)
    {
      const Tab *tab = &g_array_index (tabs, Tab, i);

      if (!read_sheet (&reader, tab, error))
        return FALSE;

      /* Sheets that overlap would be read over and over. */
      n_read += reader.records.record_end - tab->offset;
      if (n_read > reader.records.size)
        return ft_spreadsheet_fail_damaged (error);
    }
  return TRUE;
}

static gboolean
has_stream (GsfInfile *file, const char *name)
{
  g_autoptr (FtPart) stream = gsf_infile_child_by_name (file, name);

  return stream != NULL;
}

static gboolean
explain_no_workbook (GsfInfile *file, GError **error)
{
  if (has_stream (file, "EncryptedPackage"))
    return ft_spreadsheet_fail_encrypted (error);
  if (has_stream (file, "Book"))
    return fail_too_old (error);
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("This document is not a workbook. Save its table as xlsx or CSV."));
}

gboolean
ft_xls_read (GBytes *bytes, FtSpreadsheet *book, GError **error)
{
  g_autoptr (FtPart) memory = ft_part_new (bytes);
  g_autoptr (FtPart) file = (FtPart *) gsf_infile_msole_new (memory, NULL);

  if (file == NULL)
    return ft_spreadsheet_fail_damaged (error);

  g_autoptr (FtPart) part = gsf_infile_child_by_name (GSF_INFILE (file), "Workbook");

  if (part == NULL)
    return explain_no_workbook (GSF_INFILE (file), error);

  const size_t size = (size_t) gsf_input_size (part);
  const guint8 *data = size > 0 && size <= g_bytes_get_size (bytes) ? gsf_input_read (part, size, NULL) : NULL;

  if (data == NULL)
    return ft_spreadsheet_fail_damaged (error);

  g_autoptr (GBytes) stream = g_bytes_new_static (data, size);

  return ft_xls_read_stream (stream, book, error);
}
