#include "cli/ft-cli-test.h"
#include "support/ft-test-names.h"

#define CELLS " '" FT_TEST_ODD_CELLS "' --types types.csv"
#define UNFILTERED " --min-genes 1 --min-counts 1"
#define DRAWN " --figure out.svg --figure-data out.csv"

static const char *const commands[] = {
  "import mids.csv",
  "cells" CELLS UNFILTERED DRAWN,
  "markers" CELLS UNFILTERED DRAWN,
  "scores" CELLS UNFILTERED DRAWN " --gene-sets sets.gmt",
  "denoise" CELLS,
  "communicate" CELLS DRAWN,
  "accumulate" CELLS DRAWN,
  "cell-flux central" CELLS DRAWN " --epochs 1 --seeds 1",
  "model network.json --figure out.svg --export out.xml",
  "knockout network.json" DRAWN,
  "growth growth.csv" DRAWN,
};

static void
assert_no_formulas (const char *csv)
{
  g_assert_true (g_utf8_validate (csv, -1, NULL));
  g_assert_false (g_regex_match_simple ("(^|,)\"?[=@]", csv, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT));
}

/* NULL if the command wrote no such file. */
static char *
dup_output (const char *name)
{
  g_autofree char *path = ft_test_dup_scratch_path (name);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
assert_escaped (const char *xml)
{
  static const GMarkupParser ignoring = { 0 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&ignoring, 0, NULL, NULL);

  g_assert_true (g_markup_parse_context_parse (context, xml, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_nonnull (strstr (xml, "&lt;b&gt;&amp;"));
}

static void
test_names_stay_text (gconstpointer command)
{
  ft_test_write_odd_files ();

  g_auto (Outcome) outcome = run (command);
  g_autofree char *csv = dup_output ("out.csv");
  g_autofree char *svg = dup_output ("out.svg");
  g_autofree char *sbml = dup_output ("out.xml");

  g_test_message ("%s", outcome.err);
  g_assert_cmpint (outcome.status, ==, 0);
  assert_no_formulas (outcome.out);
  if (sbml != NULL)
    assert_escaped (sbml);
  else
    assert_contains (outcome.out, FT_TEST_MARKUP);
  if (csv != NULL)
    assert_no_formulas (csv);
  if (svg != NULL)
    assert_escaped (svg);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autofree char *path = g_strdup_printf ("/cli/names/%.*s", (int) strcspn (commands[i], " "), commands[i]);

      g_test_add_data_func (path, commands[i], test_names_stay_text);
    }
  return g_test_run ();
}
