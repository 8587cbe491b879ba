#include "base/ft-error.h"
#include "formats/ft-csv-read.h"
#include "formats/ft-csv-write.h"
#include "formats/ft-table-file.h"
#include "support/ft-test.h"

#include <math.h>

static FtGrid *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  FtGrid *grid = ft_csv_parse (text, &error);

  g_assert_no_error (error);
  return grid;
}

static void
test_separators_and_decimal_marks (void)
{
  static const char *const texts[] = {
    "Ser,1,2.5\nGly,2,0.25\n",   "Ser;1;2,5\r\nGly;2;0,25",      "Ser\t1\t2,5\rGly\t2\t25%\r",
    "Ser|1|2.5\nGly|2|2.5E-1\n", "Ser   1  2.5\nGly   2  .25\n", "\xef\xbb\xbf\"Ser\",1,\"2,5\"\nGly , 2 ,\"0,25\"\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (FtGrid) grid = parse (texts[i]);

      g_assert_cmpuint (ft_grid_get_n_rows (grid), ==, 2);
      g_assert_cmpuint (ft_grid_get_row (grid, 1).line, ==, 2);
      g_assert_cmpstr (ft_grid_get_cell (grid, 0, 0)->text, ==, "Ser");
      g_assert_cmpfloat (ft_grid_get_cell (grid, 0, 2)->number, ==, 2.5);
      g_assert_cmpfloat (ft_grid_get_cell (grid, 1, 2)->number, ==, 0.25);
    }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16", "UTF-16BE", "WINDOWS-1252" };

  for (size_t i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      size_t length = 0;
      char *data = g_convert ("sample;patient;site;minutes\nP1;Müller;région frontale;180\n", -1, encodings[i], "UTF-8",
                              NULL, &length, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, length);
      g_autoptr (FtGrid) grid = ft_csv_read (bytes, NULL);

      g_assert_cmpstr (ft_grid_get_cell (grid, 0, 0)->text, ==, "sample");
      g_assert_cmpstr (ft_grid_get_cell (grid, 1, 1)->text, ==, "Müller");
    }
}

/* As Excel saves CSV on a Chinese Windows. */
static void
test_chinese_code_page (void)
{
  size_t length = 0;
  char *data = g_convert ("sample,metabolite,mass,mean\n患者一,Gly,0,0.9\n患者一,Gly,1,0.1\n患者二,Gly,0,0.9\n患者二,"
                          "Gly,1,0.05\n患者一,Gly,2,0\n患者二,Gly,2,0.05\n",
                          -1, "GBK", "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, length);
  g_autoptr (FtGrid) grid = ft_csv_read (bytes, NULL);

  g_assert_cmpstr (ft_grid_get_cell (grid, 1, 0)->text, ==, "患者一");
}

static void
test_numbers_as_typed (void)
{
  g_autoptr (FtGrid) grid = parse ("0.5;−2;1,234.5;1'234;n.d.;1,234;0x10;1.2.3;inf\n");
  g_autoptr (GError) error = NULL;
  double number = 0.0;

  g_assert_cmpfloat (ft_grid_get_cell (grid, 0, 1)->number, ==, -2.0);
  g_assert_cmpfloat (ft_grid_get_cell (grid, 0, 2)->number, ==, 1234.5);
  g_assert_cmpfloat (ft_grid_get_cell (grid, 0, 3)->number, ==, 1234.0);
  g_assert_cmpint (ft_grid_get_cell (grid, 0, 4)->kind, ==, FT_CELL_MISSING);
  g_assert_false (ft_grid_read_number (grid, 0, 5, &number, &error));
  ft_assert_error_says (error, "row 1, column F: In “1,234”");
  for (size_t column = 6; column < 9; column++)
    g_assert_cmpint (ft_grid_get_cell (grid, 0, column)->kind, ==, FT_CELL_TEXT);
}

static void
test_limits_and_open_quotes (void)
{
  g_autofree char *commas = g_strnfill (FT_GRID_MAX_COLUMNS, ',');
  g_autofree char *wide = g_strconcat ("a,b\n", commas, "c\n", NULL);
  g_autoptr (GError) too_wide = NULL;
  g_autoptr (GError) open_quote = NULL;

  g_assert_null (ft_csv_parse (wide, &too_wide));
  g_assert_error (too_wide, FT_ERROR, FT_ERROR_TOO_LARGE);
  g_assert_null (ft_csv_parse ("a,1\nb,\"2\nc,3\n", &open_quote));
  ft_assert_error_says (open_quote, "row 2: A quote is opened");
}

static char *
dup_csv (const FtTable *table)
{
  g_autoptr (GBytes) bytes = ft_csv_write (table);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
test_written_text_stays_text (void)
{
  static const char *const texts[] = { "=1+1", "a,\"b\"", "'@x", "'plain" };
  const double numbers[] = { -0.5, (double) NAN, 1.0 / 3.0, 1e-7 };
  g_autoptr (FtTable) table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "name", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "value", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      ft_table_append_text (table, texts[i]);
      ft_table_append_number (table, numbers[i]);
    }

  g_autofree char *csv = dup_csv (table);
  g_autoptr (FtGrid) grid = parse (csv);

  g_assert_cmpstr (csv, ==, "name,value\n'=1+1,-0.5\n\"a,\"\"b\"\"\",\n''@x,0.333333333\n'plain,1e-07\n");
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpstr (ft_grid_get_cell (grid, i + 1, 0)->text, ==, texts[i]);
}

static void
test_numbers_survive_a_file (void)
{
  g_autoptr (FtTable) table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_NUMBER, "a", "b", NULL);
  for (size_t i = 0; i < 4000; i++)
    ft_table_append_number (table, g_test_rand_double_range (-1.0, 1.0) * pow (10.0, g_test_rand_int_range (-8, 18)));

  g_autofree char *csv = dup_csv (table);
  g_autofree char *path = ft_test_write_file ("numbers.csv", csv);
  g_autoptr (FtTable) loaded = ft_table_load (path, NULL);

  g_assert_cmpuint (ft_table_get_n_rows (loaded), ==, 2000);
  for (size_t i = 0; i < 4000; i++)
    g_assert_cmpfloat_with_epsilon (
        ft_table_get_number (loaded, i / 2, i % 2) / ft_table_get_number (table, i / 2, i % 2), 1.0, 6e-9);
}

static void
test_plain_table (void)
{
  g_autofree char *good = ft_test_write_file ("good.csv", "My twins\n\ntwin;a;b\n1;0,5;\nlast;2;3\n");
  g_autofree char *bad = ft_test_write_file ("bad.csv", "twin,a\n1,0.5\n\n2,high\n");
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTable) table = ft_table_load (good, NULL);

  g_assert_cmpstr (ft_table_get_text (table, 1, 0), ==, "last");
  g_assert_cmpfloat (ft_table_read_number (table, 0, "a"), ==, 0.5);
  g_assert_true (isnan (ft_table_get_number (table, 0, 2)));
  g_assert_null (ft_table_load (bad, &error));
  ft_assert_error_says (error, "bad.csv: row 4, column B: “high” is not a number");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/grid/separators-and-decimal-marks", test_separators_and_decimal_marks);
  g_test_add_func ("/grid/encodings", test_encodings);
  g_test_add_func ("/grid/chinese-code-page", test_chinese_code_page);
  g_test_add_func ("/grid/numbers-as-typed", test_numbers_as_typed);
  g_test_add_func ("/grid/limits-and-open-quotes", test_limits_and_open_quotes);
  g_test_add_func ("/csv/written-text-stays-text", test_written_text_stays_text);
  g_test_add_func ("/csv/numbers-survive-a-file", test_numbers_survive_a_file);
  g_test_add_func ("/csv/plain-table", test_plain_table);
  return g_test_run ();
}
