#include "formats/ft-xlsx-write.h"

#include "base/ft-english.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"

#include <glib/gstdio.h>
#include <math.h>
#include <xlsxwriter.h>

/* In characters. */
#define MIN_WIDTH 12
#define MAX_WIDTH 50
#define WIDTH_MARGIN 2

static char *
dup_sheet_name (lxw_workbook *workbook, const char *wish)
{
  g_autofree char *allowed = g_strdelimit (g_utf8_make_valid (*wish != '\0' ? wish : "Table", -1), "[]:*?/\\'", '-');

  for (char *c = allowed; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      *c = ' ';
  for (unsigned copy = 1;; copy++)
    {
      g_autofree char *suffix = copy > 1 ? g_strdup_printf (" (%u)", copy) : g_strdup ("");
      g_autofree char *start =
          g_utf8_substring (allowed, 0, MIN (g_utf8_strlen (allowed, -1), LXW_SHEETNAME_MAX - (glong) strlen (suffix)));
      g_autofree char *name = g_strconcat (start, suffix, NULL);

      if (workbook_get_worksheet_by_name (workbook, name) == NULL)
        return g_steal_pointer (&name);
    }
}

static lxw_error
write_text (lxw_worksheet *sheet, size_t line, size_t column, const char *text, lxw_format *format)
{
  g_autoptr (GString) escaped = NULL;

  /* The format reads _x0041_ as “A”, and the library does not guard text that looks like that. */
  if (strstr (text, "_x") != NULL)
    {
      escaped = g_string_new (text);
      g_string_replace (escaped, "_x", "_x005F_x", 0);
      text = escaped->str;
    }
  return worksheet_write_string (sheet, (lxw_row_t) line, (lxw_col_t) column, text, format);
}

static lxw_error
write_cell (lxw_worksheet *sheet, const FtTable *table, size_t row, size_t column)
{
  if (ft_table_get_column_type (table, column) == FT_COLUMN_TEXT)
    return write_text (sheet, row + 1, column, ft_table_get_text (table, row, column), NULL);

  const double number = ft_table_get_number (table, row, column);

  if (isinf (number))
    return write_text (sheet, row + 1, column, number > 0.0 ? "inf" : "-inf", NULL);
  return isnan (number) ? LXW_NO_ERROR
                        : worksheet_write_number (sheet, (lxw_row_t) row + 1, (lxw_col_t) column, number, NULL);
}

static double
measure_column (const FtTable *table, size_t column)
{
  glong width = g_utf8_strlen (ft_table_get_column_name (table, column), -1);

  if (ft_table_get_column_type (table, column) == FT_COLUMN_TEXT)
    for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
      width = MAX (width, g_utf8_strlen (ft_table_get_text (table, row, column), -1));
  return (double) CLAMP (width + WIDTH_MARGIN, MIN_WIDTH, MAX_WIDTH);
}

static lxw_error
write_sheet (lxw_workbook *workbook, const FtNamedTable *named, lxw_format *heading)
{
  const FtTable *table = named->table;
  const size_t n_columns = ft_table_get_n_columns (table);
  g_autofree char *name = dup_sheet_name (workbook, named->name);
  lxw_worksheet *sheet = workbook_add_worksheet (workbook, name);
  lxw_error status = LXW_NO_ERROR;

  if (sheet == NULL)
    return LXW_ERROR_CREATING_TMPFILE;
  worksheet_freeze_panes (sheet, 1, 0);
  for (lxw_col_t column = 0; column < n_columns; column++)
    worksheet_set_column (sheet, column, column, measure_column (table, column), NULL);
  for (size_t column = 0; column < n_columns && status == LXW_NO_ERROR; column++)
    status = write_text (sheet, 0, column, ft_table_get_column_name (table, column), heading);
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    for (size_t column = 0; column < n_columns && status == LXW_NO_ERROR; column++)
      status = write_cell (sheet, table, row, column);
  return status;
}

static lxw_error
write_workbook (const FtNamedTable *tables, size_t n_tables, const char *path)
{
  /* The library prints numbers in the thread's locale. */
  FT_KEEP_ENGLISH;
  lxw_workbook *workbook = workbook_new_opt (path, &(lxw_workbook_options){ .constant_memory = LXW_TRUE });
  lxw_error status = LXW_NO_ERROR;

  if (workbook == NULL)
    return LXW_ERROR_MEMORY_MALLOC_FAILED;

  lxw_format *heading = workbook_add_format (workbook);

  format_set_bold (heading);
  for (size_t i = 0; i < n_tables && status == LXW_NO_ERROR; i++)
    status = write_sheet (workbook, &tables[i], heading);

  const lxw_error closing = workbook_close (workbook);

  return status != LXW_NO_ERROR ? status : closing;
}

static gboolean
check_fits (const FtTable *table, GError **error)
{
  if (ft_table_get_n_rows (table) < LXW_ROW_MAX && ft_table_get_n_columns (table) <= LXW_COL_MAX)
    return TRUE;
  return ft_fail (error, FT_ERROR_TOO_LARGE,
                  _ ("The table has %zu rows and %zu columns, but a sheet holds at most %d and %d. Save it as CSV."),
                  ft_table_get_n_rows (table) + 1, ft_table_get_n_columns (table), LXW_ROW_MAX, LXW_COL_MAX);
}

static gboolean
check_status (lxw_error status, GError **error)
{
  if (status == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A text is longer than a cell can hold. Save the table as CSV."));
  if (status != LXW_NO_ERROR)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("The workbook could not be made: %s"),
                 lxw_strerror (status));
  return status == LXW_NO_ERROR;
}

GBytes *
ft_xlsx_write (const FtNamedTable *tables, size_t n_tables, GError **error)
{
  for (size_t i = 0; i < n_tables; i++)
    if (!check_fits (tables[i].table, error))
      return NULL;

  /* The library writes only to a named file. */
  g_autofree char *scratch = NULL;
  const int descriptor = g_file_open_tmp ("fluxtwin-XXXXXX.xlsx", &scratch, error);

  if (descriptor < 0)
    return NULL;

  const lxw_error status = write_workbook (tables, n_tables, scratch);
  GBytes *contents = check_status (status, error) ? ft_file_load (scratch, error) : NULL;

  g_close (descriptor, NULL);
  g_unlink (scratch);
  return contents;
}
