#include "base/ft-error.h"
#include "base/ft-options.h"
#include "base/ft-table-set.h"
#include "support/ft-test.h"

static const FtOptionSpec seed = { .name = "seed", .type = FT_OPTION_INTEGER, .fallback = "1", .allowed = { 0, 1e15 } };
static const FtOptionSpec hours = { .name = "hours", .type = FT_OPTION_NUMBERS, .fallback = "2", .allowed = { 0, 9 } };

static void
test_options_have_one_spelling (void)
{
  g_autoptr (FtOptions) options = ft_options_new ();

  g_assert_true (ft_options_set (options, &hours, " .50, 2e0 ", NULL));
  g_assert_cmpstr (ft_options_get_text (options, &hours), ==, "0.5,2");

  g_autoptr (GArray) numbers = ft_options_dup_numbers (options, &hours);
  g_autoptr (FtOptions) copy = ft_options_copy (options);

  g_assert_cmpuint (numbers->len, ==, 2);
  g_assert_cmpfloat (g_array_index (numbers, double, 0), ==, 0.5);
  g_assert_true (ft_options_set (copy, &seed, "1000000000000000", NULL));
  g_assert_cmpuint (ft_options_get_integer (copy, &seed), ==, 1000000000000000);
  g_assert_cmpuint (ft_options_get_integer (options, &seed), ==, 1);
}

static void
test_words_and_flags (void)
{
  static const FtOptionChoice walks[] = { { "chrr", NULL }, { "achr", NULL }, { NULL, NULL } };
  const FtOptionSpec walk = { .name = "walk", .type = FT_OPTION_CHOICE, .fallback = "chrr", .choices = walks };
  const FtOptionSpec tune = { .name = "tune", .type = FT_OPTION_FLAG, .fallback = "no" };
  g_autoptr (FtOptions) options = ft_options_new ();
  g_autoptr (GError) error = NULL;

  g_assert_false (ft_options_get_flag (options, &tune));
  g_assert_true (ft_options_set (options, &tune, "Yes", NULL));
  g_assert_true (ft_options_get_flag (options, &tune));
  g_assert_true (ft_options_set (options, &walk, " ACHR", NULL));
  g_assert_cmpstr (ft_options_get_text (options, &walk), ==, "achr");
  g_assert_false (ft_options_set (options, &walk, "other", &error));
  ft_assert_error_says (error, "chrr|achr");
  g_assert_cmpuint (ft_options_get_choice (options, &walk), ==, 1);
}

static void
test_bad_options_are_refused (void)
{
  const char *texts[] = { "", "many", "1.5", "-1", "1,2", "nan", "inf", "3x" };
  g_autoptr (FtOptions) options = ft_options_new ();

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (ft_options_set (options, &seed, texts[i], &error));
      g_assert_error (error, FT_ERROR, FT_ERROR_USAGE);
      ft_assert_error_says (error, "seed");
    }
  g_assert_cmpuint (options->n_values, ==, 0);
}

static void
test_table_keeps_cells (void)
{
  g_autoptr (FtTable) table = ft_table_new ();
  char text[] = "P1";

  g_assert_cmpuint (ft_table_get_n_rows (table), ==, 0);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mean", NULL);
  ft_table_append_text (table, text);
  ft_table_append_number (table, 0.25);
  text[1] = '2';
  ft_table_append_text (table, NULL);
  g_assert_cmpuint (ft_table_get_n_rows (table), ==, 1);
  ft_table_append_number (table, 0.5);

  g_assert_cmpstr (ft_table_get_text (table, 0, 0), ==, "P1");
  g_assert_cmpstr (ft_table_get_text (table, 1, 0), ==, "");
  g_assert_cmpfloat (ft_table_read_number (table, 1, "mean"), ==, 0.5);
  g_assert_cmpuint (ft_table_find_column (table, "sd"), ==, FT_NONE);
}

static void
test_set_finds_by_name (void)
{
  g_autoptr (FtTableSet) set = ft_table_set_new ();
  FtTable *table = ft_table_new ();

  ft_table_set_take_table (set, "shares", table);
  ft_table_set_take_array (set, "weights", g_new0 (float, 3), 3);
  g_assert_true (ft_table_set_get_table (set, "shares") == table);
  g_assert_cmpuint (ft_table_set_get_array (set, "weights")->n_values, ==, 3);
  g_assert_null (ft_table_set_get_table (set, "weights"));
  g_assert_null (ft_table_set_get_array (set, "shares"));
}

static void
test_array_keeps_order (void)
{
  const int expected[] = { 0, 2, 3 };
  g_autofree int *items = NULL;
  size_t n_items = 0;

  for (int i = 0; i < 4; i++)
    FT_APPEND (items, n_items, i);
  FT_REMOVE (items, n_items, 1);
  g_assert_cmpmem (items, n_items * sizeof *items, expected, sizeof expected);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/options/one-spelling", test_options_have_one_spelling);
  g_test_add_func ("/options/words-and-flags", test_words_and_flags);
  g_test_add_func ("/options/bad-values-are-refused", test_bad_options_are_refused);
  g_test_add_func ("/table/keeps-cells", test_table_keeps_cells);
  g_test_add_func ("/table-set/finds-by-name", test_set_finds_by_name);
  g_test_add_func ("/array/keeps-order", test_array_keeps_order);
  return g_test_run ();
}
