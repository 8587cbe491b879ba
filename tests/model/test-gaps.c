#include "model/ft-model-gaps.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <math.h>

/* Asserts that @model has one gap, of that @kind. */
static void
assert_only_gap (const FtModel *model, FtGapKind kind, gboolean blocks, const char *words)
{
  g_autoptr (GArray) gaps = ft_model_find_gaps (model);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (gaps->len, ==, 1);
  g_assert_cmpint (g_array_index (gaps, FtGap, 0).kind, ==, kind);
  g_assert_nonnull (strstr (g_array_index (gaps, FtGap, 0).message, words));
  g_assert_cmpint (ft_model_check_gaps (model, &error), ==, !blocks);
  if (blocks)
    ft_assert_error_says (error, words);
}

static void
test_builtins_are_complete (void)
{
  for (const char *const *name = (const char *const[]){ "serine", "purine", "glutamine", NULL }; *name != NULL; name++)
    {
      g_autoptr (FtModel) model = ft_test_load_model (*name);
      g_autoptr (GArray) gaps = ft_model_find_gaps (model);

      g_assert_cmpuint (gaps->len, ==, 0);
    }
}

static void
test_each_gap_is_named (void)
{
  g_autoptr (FtModel) empty = ft_model_new ("empty");
  g_autoptr (FtModel) unmapped = ft_test_load_model ("serine");
  g_autoptr (FtModel) unlabelled = ft_model_copy (unmapped);
  g_autoptr (FtModel) unplaced = ft_model_copy (unmapped);
  g_autoptr (FtModel) unmeasured = ft_model_copy (unmapped);
  g_autoptr (FtModel) unbounded = ft_model_copy (unmapped);
  g_autoptr (FtModel) starved = ft_model_copy (unmapped);
  g_autoptr (FtModel) blocked = ft_model_copy (unmapped);

  for (size_t i = 0; i < 2; i++)
    ft_test_get_reaction (unmapped, "denovo_g")->participants[i].atoms = NULL;
  for (size_t i = 0; i < unmapped->n_metabolites; i++)
    {
      unlabelled->metabolites[i].n_forms = 0;
      unmeasured->metabolites[i].is_measured = FALSE;
    }
  ft_test_get_metabolite (unplaced, "SERp")->forms[0].atoms = 0;
  ft_test_get_reaction (unbounded, "tme_g")->bounds.upper = HUGE_VAL;
  ft_test_get_metabolite (blocked, "CO2")->is_boundary = FALSE;

  /* Two reactions upstream of a source. */
  starved->metabolites[ft_test_get_reaction (starved, "pg_in_g")->participants[0].metabolite].is_boundary = FALSE;

  assert_only_gap (empty, FT_GAP_NO_REACTIONS, TRUE, "no reactions");
  assert_only_gap (unmapped, FT_GAP_NO_ATOM_MAP, TRUE, "denovo_g makes SERg");
  assert_only_gap (unlabelled, FT_GAP_NO_LABELLED_INPUT, TRUE, "No input");
  assert_only_gap (unplaced, FT_GAP_NO_LABEL_POSITIONS, FALSE, "cleaves SERp");
  assert_only_gap (unmeasured, FT_GAP_NOTHING_MEASURED, TRUE, "measured");
  assert_only_gap (unbounded, FT_GAP_INFINITE_BOUND, FALSE, "tme_g");
  assert_only_gap (blocked, FT_GAP_DEAD_END, FALSE, "CO2 is made but never used");
  assert_only_gap (starved, FT_GAP_DEAD_END, TRUE, "is used but never made");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/gaps/builtins-are-complete", test_builtins_are_complete);
  g_test_add_func ("/gaps/each-gap-is-named", test_each_gap_is_named);
  return g_test_run ();
}
