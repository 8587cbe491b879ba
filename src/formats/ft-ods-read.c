#include "formats/ft-ods-read.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cell-date.h"
#include "formats/ft-xml-stream.h"

#include <math.h>

/* How far in the reader is. Whatever else is met on the way, such as a comment or a drawing, is passed over. */
typedef enum
{
  IN_DOCUMENT,
  IN_SPREADSHEET,
  IN_TABLE,
  IN_ROW,
  IN_CELL,
  IN_PARAGRAPH,
} Level;

/* A cell that holds something, and the columns that repeat it. */
typedef struct
{
  FtCell cell;
  size_t column;
  size_t n_columns;
} Run;

typedef struct
{
  FtSpreadsheet *book;
  Level level;
  GString *style;
  GHashTable *hidden_styles;

  size_t line;
  size_t n_lines;
  GArray *runs; /* Of Run: the row so far. */

  Run run;
  gboolean has_formula;
  size_t n_paragraphs;
  GString *text;
} Reader;

/* A duration such as PT01H30M00S, in days. */
static double
parse_duration (const char *text)
{
  double seconds = 0.0;

  for (char *rest = (char *) text + strspn (text, "PT"); *rest != '\0'; rest += 1 + (rest[1] == 'T'))
    {
      const double count = g_ascii_strtod (rest, &rest);

      if (*rest == '\0' || strchr ("DHMS", *rest) == NULL)
        return (double) NAN;
      seconds += count * (*rest == 'D' ? 86400.0 : *rest == 'H' ? 3600.0 : *rest == 'M' ? 60.0 : 1.0);
    }
  return seconds / 86400.0;
}

/* Leaves the cell empty where its paragraphs say what it holds. They show a number only as it is rounded. */
static gboolean
make_value (const Reader *reader, FtXmlStream *xml, FtCell *cell, GError **error)
{
  const char *value = NULL;
  g_autofree char *time = NULL;

  if (ft_xml_stream_has (xml, "value-type", "error"))
    return TRUE;
  if (ft_xml_stream_has (xml, "value-type", "string"))
    value = ft_xml_stream_get (xml, "string-value");
  else if (ft_xml_stream_has (xml, "value-type", "boolean"))
    value = ft_xml_stream_has (xml, "boolean-value", "true") ? "TRUE" : "FALSE";
  else if ((value = ft_xml_stream_get (xml, "value")) != NULL)
    return ft_spreadsheet_make_number (reader->book, reader->line, value, FT_NONE, cell, error);
  else if ((value = ft_xml_stream_get (xml, "time-value")) != NULL)
    value = time = ft_cell_date_dup_text (parse_duration (value), FT_SHOWN_AS_TIME, FALSE);
  else
    value = ft_xml_stream_get (xml, "date-value");
  return value == NULL || ft_spreadsheet_make_text (reader->book, reader->line, value, cell, error);
}

static gboolean
start_cell (Reader *reader, FtXmlStream *xml, GError **error)
{
  const FtGridMerge merge = { reader->line, reader->run.column, ft_xml_stream_get_count (xml, "number-rows-spanned", 1),
                              ft_xml_stream_get_count (xml, "number-columns-spanned", 1) };

  reader->level = IN_CELL;
  reader->run.cell = (FtCell){ .text = "" };
  reader->run.n_columns = ft_xml_stream_get_count (xml, "number-columns-repeated", 1);
  reader->has_formula = ft_xml_stream_get (xml, "formula") != NULL && !ft_xml_stream_has (xml, "value-type", "string");
  reader->n_paragraphs = 0;
  g_string_truncate (reader->text, 0);
  return ft_spreadsheet_merge (reader->book, merge, error) && make_value (reader, xml, &reader->run.cell, error);
}

static gboolean
end_cell (Reader *reader, GError **error)
{
  Run *run = &reader->run;

  if (run->n_columns == 0)
    return ft_spreadsheet_fail_damaged (error);
  if (run->cell.text[0] == '\0' && reader->n_paragraphs > 0 &&
      !ft_spreadsheet_make_text (reader->book, reader->line, reader->text->str, &run->cell, error))
    return FALSE;
  if (run->cell.text[0] == '\0' && reader->n_paragraphs == 0 && reader->has_formula &&
      !ft_spreadsheet_make_unsaved (reader->book, reader->line, &run->cell, error))
    return FALSE;
  if (run->cell.text[0] != '\0' && run->column + run->n_columns > FT_GRID_MAX_COLUMNS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("Row %zu has more than %d columns."), reader->line,
                    FT_GRID_MAX_COLUMNS);
  if (run->cell.text[0] != '\0')
    g_array_append_vals (reader->runs, run, 1);
  run->column += run->n_columns;
  return TRUE;
}

/* Empty rows and cells only move the place, however often they repeat. */
static gboolean
end_row (Reader *reader, GError **error)
{
  const Run *runs = (const Run *) reader->runs->data;
  const size_t end = reader->line + reader->n_lines;
  size_t n_cells = 0;

  for (guint i = 0; i < reader->runs->len; i++)
    n_cells += runs[i].n_columns;
  if (!ft_spreadsheet_check_room (reader->book, n_cells * reader->n_lines, error))
    return FALSE;
  for (size_t line = reader->line; n_cells > 0 && line < end; line++)
    for (guint i = 0; i < reader->runs->len; i++)
      for (size_t j = 0; j < runs[i].n_columns; j++)
        if (!ft_spreadsheet_put (reader->book, line, runs[i].column + j, runs[i].cell, error))
          return FALSE;
  reader->line = end;
  return TRUE;
}

static void
start_in_document (Reader *reader, FtXmlStream *xml, const char *name)
{
  const char *style = g_str_equal (name, "style") ? ft_xml_stream_get (xml, "name") : NULL;

  if (style != NULL)
    g_string_assign (reader->style, style);
  else if (g_str_equal (name, "table-properties") && ft_xml_stream_has (xml, "display", "false"))
    g_hash_table_add (reader->hidden_styles, g_strdup (reader->style->str));
  else if (g_str_equal (name, "spreadsheet"))
    reader->level = IN_SPREADSHEET;
}

static gboolean
start_table (Reader *reader, FtXmlStream *xml, GError **error)
{
  const char *style = ft_xml_stream_get (xml, "style-name");
  const gboolean is_hidden = style != NULL && g_hash_table_contains (reader->hidden_styles, style);
  const char *name = ft_xml_stream_get (xml, "name");

  reader->level = IN_TABLE;
  reader->line = 1;
  return ft_spreadsheet_start_sheet (reader->book, name != NULL ? name : "", is_hidden, error);
}

static void
start_in_table (Reader *reader, FtXmlStream *xml, const char *name)
{
  if (g_str_equal (name, "table-row"))
    {
      reader->level = IN_ROW;
      reader->n_lines = ft_xml_stream_get_count (xml, "number-rows-repeated", 1);
      reader->run.column = 0;
      g_array_set_size (reader->runs, 0);
    }
  else if (!g_strv_contains ((const char *const[]){ "table-rows", "table-row-group", "table-header-rows", NULL }, name))
    ft_xml_stream_skip (xml);
}

static void
start_in_cell (Reader *reader, FtXmlStream *xml, const char *name)
{
  if (reader->run.cell.text[0] != '\0' || !g_str_equal (name, "p"))
    {
      ft_xml_stream_skip (xml);
      return;
    }
  if (reader->n_paragraphs++ > 0)
    g_string_append_c (reader->text, '\n');
  reader->level = IN_PARAGRAPH;
  ft_xml_stream_collect (xml, reader->text);
}

static void
start_in_paragraph (Reader *reader, FtXmlStream *xml, const char *name)
{
  if (g_str_equal (name, "s"))
    for (size_t n = ft_xml_stream_get_count (xml, "c", 1); n > 0 && reader->text->len <= FT_GRID_MAX_TEXT_BYTES; n--)
      g_string_append_c (reader->text, ' ');
  else if (g_str_equal (name, "tab"))
    g_string_append_c (reader->text, '\t');
  else if (g_str_equal (name, "line-break"))
    g_string_append_c (reader->text, '\n');
  else if (g_str_equal (name, "annotation") || g_str_equal (name, "p"))
    ft_xml_stream_skip (xml);
}

/* A covered cell lies under a merged one, and takes up its column. */
static gboolean
is_cell (const char *name)
{
  return g_str_equal (name, "table-cell") || g_str_equal (name, "covered-table-cell");
}

static gboolean
on_start (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  Reader *reader = state;

  if (reader->level == IN_ROW && is_cell (name))
    return start_cell (reader, xml, error);
  if (reader->level == IN_SPREADSHEET && g_str_equal (name, "table"))
    return start_table (reader, xml, error);
  if (reader->level == IN_CELL)
    start_in_cell (reader, xml, name);
  else if (reader->level == IN_PARAGRAPH)
    start_in_paragraph (reader, xml, name);
  else if (reader->level == IN_TABLE)
    start_in_table (reader, xml, name);
  else if (reader->level == IN_DOCUMENT)
    start_in_document (reader, xml, name);
  else
    ft_xml_stream_skip (xml);
  return TRUE;
}

static gboolean
on_end (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  Reader *reader = state;
  const Level level = reader->level;

  if (level == IN_DOCUMENT || (level == IN_TABLE && !g_str_equal (name, "table")) ||
      (level == IN_PARAGRAPH && !g_str_equal (name, "p")))
    return TRUE;
  reader->level--;
  if (level == IN_CELL)
    return end_cell (reader, error);
  return level != IN_ROW || end_row (reader, error);
}

gboolean
ft_ods_read_content (FtZip *zip, FtPart *part, FtSpreadsheet *book, GError **error)
{
  static const FtXmlHandler handler = { on_start, on_end };
  g_autoptr (GString) style = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GHashTable) hidden_styles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  Reader reader = { .book = book, .style = style, .hidden_styles = hidden_styles, .runs = runs, .text = text };

  return ft_xml_stream_read (zip, part, &handler, &reader, error) &&
         (ft_spreadsheet_get_grids (book)->len > 0 ||
          ft_fail (error, FT_ERROR_INVALID_DATA,
                   _ ("This document is not a workbook. Save its table as xlsx or CSV.")));
}

static FtPart *
open_manifest (const FtZip *zip)
{
  return gsf_infile_child_by_vname (ft_zip_get_root (zip), "META-INF", "manifest.xml", NULL);
}

gboolean
ft_ods_recognise (const FtZip *zip)
{
  g_autoptr (FtPart) manifest = open_manifest (zip);

  return manifest != NULL;
}

static gboolean
start_in_manifest (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  return !g_str_equal (name, "encryption-data") || ft_spreadsheet_fail_encrypted (error);
}

gboolean
ft_ods_read (FtZip *zip, FtSpreadsheet *book, GError **error)
{
  static const FtXmlHandler handler = { start_in_manifest, NULL };
  g_autoptr (FtPart) manifest = open_manifest (zip);
  g_autoptr (FtPart) content = gsf_infile_child_by_name (ft_zip_get_root (zip), "content.xml");

  if (!ft_xml_stream_read (zip, manifest, &handler, NULL, error))
    return FALSE;
  return content != NULL ? ft_ods_read_content (zip, content, book, error) : ft_spreadsheet_fail_damaged (error);
}
