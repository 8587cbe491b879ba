#include "support/ft-test-models.h"
#include "support/ft-test.h"
#include "twin/ft-advice.h"
#include "twin/ft-change.h"

static size_t
find_change (const FtTable *table, const char *id)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_get_text (table, row, 0), id))
      return row;
  g_assert_not_reached ();
}

/* B mixes labelled A with unlabelled U. Only C is measured, after a dilution that is all but unknown. */
static FtModel *
new_diluted_junction (void)
{
  const FtTestReaction reactions[] = {
    { "first", "A (a) -> B (a)", 0 },
    { "second", "U (a) -> B (a)", 0 },
    { "on", "B (a) -> C (a)", 100 },
    { "dilution", "U (a) -> C (a)", 0 },
    { "out", "C ->", 0 },
    { "aside", "U (a) -> D (a)", 50 },
    { "d_out", "D ->", 50 },
    { 0 },
  };
  FtModel *model = ft_test_model_new (reactions, "A U");
  FtSourceGroup *group = ft_model_add_group (model, "sources");

  for (size_t i = 0; i < model->n_reactions; i++)
    if (model->reactions[i].bounds.upper == 0.0)
      model->reactions[i].bounds.upper = i < 2 ? 100.0 : 3000.0;
  for (size_t i = 0; i < 2; i++)
    FT_APPEND (group->sources, group->n_sources, ((FtSource){ .reaction = i, .name = model->reactions[i].id }));
  ft_test_add_form (model, "A", 0x1, 0.5);
  ft_test_get_metabolite (model, "C")->is_measured = TRUE;
  ft_test_get_metabolite (model, "D")->pool.upper = 10.0;
  return model;
}

static void
test_the_obvious_change_comes_first (void)
{
  g_autoptr (FtModel) model = new_diluted_junction ();
  g_autoptr (FtTableSet) tables = ft_advise (model, 1, 0.25, &(FtRun){ 0 }, NULL);
  const FtTable *ranking = ft_table_set_get_table (tables, "ranking");
  const FtTable *check = ft_table_set_get_table (tables, "check");

  g_assert_cmpstr (ft_table_get_text (ranking, 0, 0), ==, "measure:B");
  g_assert_cmpfloat (ft_table_read_number (ranking, 0, "narrowing"), >, 0.4);
  g_assert_cmpfloat (ft_table_read_number (ranking, 0, "is_clear"), ==, 1.0);
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (check, 0, "narrowing"),
                                  ft_table_read_number (ranking, 0, "narrowing"), 0.08);
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (check, 0, "coverage"), 0.9, 0.04);

  /* D has nothing to do with the question. */
  g_assert_cmpfloat (ft_table_read_number (ranking, find_change (ranking, "pool:D"), "is_clear"), ==, 0.0);
  g_assert_cmpfloat (ft_table_read_number (ranking, find_change (ranking, "measure:D"), "is_clear"), ==, 0.0);
}

static void
test_every_kind_of_change_is_offered (void)
{
  const char *expected[] = { "precision:SERg", "measure:MTHFg", "minutes:60", "pool:SERc", "tracer:SERp" };
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (GArray) changes = ft_changes_new (model);

  for (size_t i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      guint n_found = 0;

      for (guint j = 0; j < changes->len; j++)
        n_found += g_str_equal (g_array_index (changes, FtChange, j).id, expected[i]);
      g_assert_cmpuint (n_found, ==, 1);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/advice/ranking", test_the_obvious_change_comes_first);
  g_test_add_func ("/advice/kinds", test_every_kind_of_change_is_offered);
  return g_test_run ();
}
