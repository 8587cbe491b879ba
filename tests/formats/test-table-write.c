#include "base/ft-error.h"
#include "formats/ft-file.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-table-write.h"
#include "support/ft-test.h"

#include <locale.h>
#include <math.h>

static const char *const texts[] = { "=1+1", "<b>&µ\"", "-3PG", "a_x0041_b", "two\nlines" };

static FtTable *
new_table (void)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "name", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "value", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      ft_table_append_text (table, texts[i]);
      ft_table_append_number (table, i == 0 ? (double) NAN : 0.125 * (double) i);
    }
  return table;
}

static void
assert_reads_back (const char *name, const char *signature)
{
  g_autoptr (FtTable) table = new_table ();
  g_autofree char *path = ft_test_dup_scratch_path (name);
  g_autofree char *contents = NULL;

  g_assert_true (ft_table_save (table, path, NULL));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, signature));

  g_autoptr (GPtrArray) grids = ft_grids_load (path, NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpstr (ft_grid_get_cell (grids->pdata[0], i + 1, 0)->text, ==, texts[i]);
  g_assert_cmpint (ft_grid_get_cell (grids->pdata[0], 1, 1)->kind, ==, FT_CELL_MISSING);
  g_assert_cmpstr (ft_grid_get_cell (grids->pdata[0], 2, 1)->text, ==, "0.125");
}

static void
test_by_extension (void)
{
  assert_reads_back ("table.csv", "name,value");
  assert_reads_back ("table.XLSX", "PK");
}

static void
test_decimal_comma (void)
{
  g_autofree char *locale = ft_test_dup_scratch_path ("de");
  g_autofree char *folder = g_path_get_dirname (locale);
  g_autofree char *command = g_strdup_printf ("localedef -i de_DE -f ISO-8859-1 '%s'", locale);

  g_setenv ("LOCPATH", folder, TRUE);
  if (!g_spawn_command_line_sync (command, NULL, NULL, NULL, NULL) || setlocale (LC_NUMERIC, "de") == NULL)
    {
      g_test_skip ("There is no German locale here.");
      return;
    }
  assert_reads_back ("table.xlsx", "PK");
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));
}

static void
test_sheet_names (void)
{
  g_autoptr (FtTable) table = new_table ();
  g_autofree char *path = ft_test_dup_scratch_path ("book.xlsx");
  const FtNamedTable tables[] = {
    { "a/b", table }, { "A:B", table }, { "", table }, { "Fluxes in the tumours of µ patients", table }
  };
  const char *const expected[] = { "a-b", "A-B (2)", "Table", "Fluxes in the tumours of µ pati" };
  g_autoptr (GBytes) workbook = ft_xlsx_write (tables, G_N_ELEMENTS (tables), NULL);

  g_assert_true (ft_file_save (path, workbook, NULL));

  g_autoptr (GPtrArray) grids = ft_grids_load (path, NULL);

  g_assert_cmpuint (grids->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < grids->len; i++)
    g_assert_cmpstr (ft_grid_get_name (grids->pdata[i]), ==, expected[i]);
}

static void
test_too_many_rows (void)
{
  const size_t sheet_rows = 1048576;
  g_autoptr (FtTable) table = ft_table_new ();
  g_autofree char *path = ft_test_write_file ("long.xlsx", "earlier");
  g_autofree char *contents = NULL;
  g_autoptr (GError) error = NULL;

  ft_table_add_columns (table, FT_COLUMN_NUMBER, "value", NULL);
  for (size_t i = 0; i < sheet_rows; i++)
    ft_table_append_number (table, 1.0);
  g_assert_false (ft_table_save (table, path, &error));
  ft_assert_error_says (error, "long.xlsx: The table has 1048577 rows");
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, "earlier");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/table-write/by-extension", test_by_extension);
  g_test_add_func ("/table-write/decimal-comma", test_decimal_comma);
  g_test_add_func ("/table-write/sheet-names", test_sheet_names);
  g_test_add_func ("/table-write/too-many-rows", test_too_many_rows);
  return g_test_run ();
}
