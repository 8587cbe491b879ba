#include "formats/ft-xlsx-parts.h"

#define ESCAPE_DIGITS 4
#define ESCAPE_BYTES 7

typedef struct
{
  FtSpreadsheet *book;
  GArray *tabs;
  GString *text;
  size_t n_strings;
} Reader;

void
ft_xlsx_collect_runs (FtXmlStream *xml, const char *name, GString *text)
{
  if (g_str_equal (name, "t"))
    ft_xml_stream_collect (xml, text);
  else if (g_str_equal (name, "rPh"))
    ft_xml_stream_skip (xml);
}

const char *
ft_xlsx_unescape (GString *text)
{
  char *out = strstr (text->str, "_x");

  if (out == NULL)
    return text->str;
  for (const char *in = out; *in != '\0';)
    if (g_str_has_prefix (in, "_x") && strspn (in + 2, "0123456789abcdefABCDEF") == ESCAPE_DIGITS &&
        in[ESCAPE_BYTES - 1] == '_')
      {
        const gunichar character = (gunichar) g_ascii_strtoull (in + 2, NULL, 16);

        if (character != 0 && g_unichar_validate (character))
          out += g_unichar_to_utf8 (character, out);
        in += ESCAPE_BYTES;
      }
    else
      *out++ = *in++;
  return g_string_truncate (text, (size_t) (out - text->str))->str;
}

static void
clear_tab (FtXlsxTab *tab)
{
  g_free (tab->name);
  g_free (tab->relation);
}

static gboolean
start_in_workbook (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  const Reader *reader = state;

  if (g_str_equal (name, "workbookPr") && ft_xml_stream_get (xml, "date1904") != NULL)
    ft_spreadsheet_set_from_1904 (reader->book, ft_xml_stream_has (xml, "date1904", "1") ||
                                                    ft_xml_stream_has (xml, "date1904", "true"));
  if (!g_str_equal (name, "sheet") || reader->tabs->len > FT_SPREADSHEET_MAX_SHEETS)
    return TRUE;

  FtXlsxTab tab = { .name = g_strdup (ft_xml_stream_get (xml, "name")) };

  tab.relation = g_strdup (ft_xml_stream_get (xml, "id"));
  tab.is_hidden = ft_xml_stream_has (xml, "state", "hidden") || ft_xml_stream_has (xml, "state", "veryHidden");
  g_array_append_val (reader->tabs, tab);

  /* Excel lists a module of old macros as a hidden sheet with no part. */
  if (tab.is_hidden && g_strcmp0 (tab.relation, "") == 0)
    {
      g_array_set_size (reader->tabs, reader->tabs->len - 1);
      return TRUE;
    }
  return (tab.name != NULL && tab.relation != NULL) || ft_spreadsheet_fail_damaged (error);
}

GArray *
ft_xlsx_read_tabs (FtZip *zip, FtPart *part, FtSpreadsheet *book, GError **error)
{
  static const FtXmlHandler handler = { start_in_workbook, NULL };
  g_autoptr (GArray) tabs = g_array_new (FALSE, FALSE, sizeof (FtXlsxTab));

  g_array_set_clear_func (tabs, (GDestroyNotify) clear_tab);
  if (!ft_xml_stream_read (zip, part, &handler, &(Reader){ .book = book, .tabs = tabs }, error))
    return NULL;
  return g_steal_pointer (&tabs);
}

static gboolean
start_in_strings (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  ft_xlsx_collect_runs (xml, name, ((Reader *) state)->text);
  return TRUE;
}

static gboolean
end_in_strings (gpointer state, FtXmlStream *xml, const char *name, GError **error)
{
  Reader *reader = state;

  if (!g_str_equal (name, "si"))
    return TRUE;
  ft_spreadsheet_add_string (reader->book, ft_xlsx_unescape (reader->text));
  g_string_truncate (reader->text, 0);
  return ft_spreadsheet_check_room (reader->book, ++reader->n_strings, error);
}

gboolean
ft_xlsx_read_strings (FtZip *zip, FtPart *part, FtSpreadsheet *book, GError **error)
{
  static const FtXmlHandler handler = { start_in_strings, end_in_strings };
  g_autoptr (GString) text = g_string_new (NULL);

  return ft_xml_stream_read (zip, part, &handler, &(Reader){ .book = book, .text = text }, error);
}

static gboolean
start_in_styles (gpointer book, FtXmlStream *xml, const char *name, GError **error)
{
  const size_t format_id = ft_xml_stream_get_count (xml, "numFmtId", 0);

  /* These hold the same elements, but not for cells. */
  if (g_str_equal (name, "cellStyleXfs") || g_str_equal (name, "dxfs"))
    ft_xml_stream_skip (xml);
  else if (g_str_equal (name, "numFmt"))
    ft_spreadsheet_add_format (book, format_id, ft_xml_stream_get (xml, "formatCode"));
  else if (g_str_equal (name, "xf"))
    ft_spreadsheet_add_style (book, format_id);
  return TRUE;
}

gboolean
ft_xlsx_read_styles (FtZip *zip, FtPart *part, FtSpreadsheet *book, GError **error)
{
  static const FtXmlHandler handler = { start_in_styles, NULL };

  return ft_xml_stream_read (zip, part, &handler, book, error);
}
