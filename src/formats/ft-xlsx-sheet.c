#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-xlsx-parts.h"

#define N_LETTERS 26

typedef enum
{
  VALUE_NUMBER,
  VALUE_SHARED_STRING,
  VALUE_FORMULA_TEXT,
  VALUE_BOOLEAN,
  VALUE_TEXT,
} ValueType;

typedef struct
{
  FtSpreadsheet *book;

  /* Where the next cell goes. Rows and cells need not state their place. */
  size_t line;
  size_t column;

  ValueType type;
  size_t style;
  gboolean has_formula;
  GString *text;
} Reader;

typedef struct
{
  size_t line;
  size_t column;
} Place;

/* Takes the reference of a cell, such as B7, or of a row, such as 7. Returns whether it is within a sheet. */
static gboolean
parse_place (const char *reference, Place *place)
{
  size_t column = 0;

  for (; g_ascii_isupper (*reference) && column <= FT_GRID_MAX_COLUMNS; reference++)
    column = column * N_LETTERS + (size_t) (*reference - 'A' + 1);
  *place = (Place){ ft_xml_parse_count (reference), column > 0 ? column - 1 : 0 };
  return column <= FT_GRID_MAX_COLUMNS && place->line > 0 && place->line <= FT_SPREADSHEET_MAX_LINES;
}

static gboolean
move_to (Reader *reader, const char *reference, GError **error)
{
  Place place;

  if (reference == NULL)
    return TRUE;
  if (!parse_place (reference, &place))
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("“%s” is outside the %d rows and %d columns of a sheet."), reference,
                    FT_SPREADSHEET_MAX_LINES, FT_GRID_MAX_COLUMNS);
  reader->line = place.line;
  reader->column = place.column;
  return TRUE;
}

/* @range is such as A2:A5. Anything else merges nothing. */
static gboolean
merge (const Reader *reader, const char *range, GError **error)
{
  g_auto (GStrv) corners = g_strsplit (range != NULL ? range : "", ":", 2);
  Place first;
  Place last;

  if (g_strv_length (corners) != 2 || !parse_place (corners[0], &first) || !parse_place (corners[1], &last) ||
      last.line < first.line || last.column < first.column)
    return TRUE;
  return ft_spreadsheet_merge (
      reader->book,
      (FtGridMerge){ first.line, first.column, last.line - first.line + 1, last.column - first.column + 1 }, error);
}

static ValueType
parse_type (const char *type)
{
  if (type == NULL || g_str_equal (type, "n"))
    return VALUE_NUMBER;
  if (g_str_equal (type, "s"))
    return VALUE_SHARED_STRING;
  if (g_str_equal (type, "str"))
    return VALUE_FORMULA_TEXT;
  return g_str_equal (type, "b") ? VALUE_BOOLEAN : VALUE_TEXT;
}

static gboolean
on_start (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  Reader *reader = state;

  if (g_str_equal (name, "c"))
    {
      reader->type = parse_type (ft_xml_stream_get (xml, "t"));
      reader->style = ft_xml_stream_get_count (xml, "s", 0);
      reader->has_formula = FALSE;
      g_string_truncate (reader->text, 0);
      return move_to (reader, ft_xml_stream_get (xml, "r"), error);
    }
  if (g_str_equal (name, "row"))
    {
      reader->line++;
      reader->column = 0;
      return move_to (reader, ft_xml_stream_get (xml, "r"), error);
    }
  if (g_str_equal (name, "mergeCell"))
    return merge (reader, ft_xml_stream_get (xml, "ref"), error);
  if (g_str_equal (name, "v"))
    ft_xml_stream_collect (xml, reader->text);
  else if (g_str_equal (name, "f"))
    reader->has_formula = TRUE;
  else
    ft_xlsx_collect_runs (xml, name, reader->text);
  return TRUE;
}

static gboolean
make_cell (const Reader *reader, FtCell *cell, GError **error)
{
  const char *text = reader->text->str;

  if (*text == '\0')
    return !reader->has_formula || reader->type == VALUE_FORMULA_TEXT ||
           ft_spreadsheet_make_unsaved (reader->book, reader->line, cell, error);
  switch (reader->type)
    {
    case VALUE_NUMBER:
      return ft_spreadsheet_make_number (reader->book, reader->line, text, reader->style, cell, error);
    case VALUE_SHARED_STRING:
      return ft_spreadsheet_make_string (reader->book, reader->line, ft_xml_parse_count (text), cell, error);
    case VALUE_BOOLEAN:
      return ft_spreadsheet_make_text (reader->book, reader->line, *text == '0' ? "FALSE" : "TRUE", cell, error);
    default:
      return ft_spreadsheet_make_text (reader->book, reader->line, ft_xlsx_unescape (reader->text), cell, error);
    }
}

static gboolean
on_end (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  Reader *reader = state;
  FtCell cell = { .text = "" };

  return !g_str_equal (name, "c") || (make_cell (reader, &cell, error) &&
                                      ft_spreadsheet_put (reader->book, reader->line, reader->column++, cell, error));
}

gboolean
ft_xlsx_read_cells (FtZip *zip, FtPart *part, FtSpreadsheet *book, GError **error)
{
  static const FtXmlHandler handler = { on_start, on_end };
  g_autoptr (GString) text = g_string_new (NULL);

  return ft_xml_stream_read (zip, part, &handler, &(Reader){ .book = book, .text = text }, error);
}
