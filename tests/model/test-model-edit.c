#include "model/ft-drawing.h"
#include "model/ft-equation.h"
#include "model/ft-model-check.h"
#include "model/ft-model-edit.h"
#include "model/ft-model-questions.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

static FtModel *
build (const char *equations)
{
  FtModel *model = ft_model_new_empty ("test", "Test");
  g_autoptr (GError) error = NULL;

  ft_model_add_equations (model, equations, &error);
  g_assert_no_error (error);
  return model;
}

static void
assert_valid (const FtModel *model)
{
  g_autoptr (GError) error = NULL;

  ft_model_check (model, &error);
  g_assert_no_error (error);
}

static void
test_pasted_lines (void)
{
  g_autoptr (FtModel) model = build ("# glycine\r\nshmt: A (abc) <-> B (ab) + C (c)\r\n\r\nB ->\nB ->\n");

  assert_valid (model);
  g_assert_cmpuint (model->n_reactions, ==, 3);
  g_assert_cmpstr (model->reactions[0].id, ==, "shmt");
  g_assert_cmpstr (model->reactions[2].id, ==, "B_out_2");
  g_assert_cmpfloat (model->reactions[0].exchange.upper, >, 0);
  g_assert_cmpuint (ft_test_get_metabolite (model, "B")->n_atoms, ==, 2);
}

static void
test_bad_lines_are_named (void)
{
  static const char *const cases[][2] = { { "B ->\nA (abc) -> C (ab)", "Line 2: " },
                                          { "A (ab) -> C (ab)", "A has 3 atoms" },
                                          { "r: A -> C", "“r” is already in use" },
                                          { "A -> r", "“r” is already in use" },
                                          { "A B", "no arrow" },
                                          { "->", "neither substrates nor products" } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtModel) model = build ("r: A (abc) -> B (abc)");
      g_autoptr (GError) error = NULL;

      g_assert_false (ft_model_add_equations (model, cases[i][0], &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_correcting_an_equation (void)
{
  g_autoptr (FtModel) model = build ("r: A (ab) <-> TYPO (ab)");

  model->reactions[0].bounds.lower = -5;
  g_assert_true (ft_model_set_equation (model, 0, "A (abc) -> B (abc)", NULL));
  assert_valid (model);
  g_assert_cmpuint (model->n_metabolites, ==, 2);
  g_assert_cmpuint (ft_test_get_metabolite (model, "A")->n_atoms, ==, 3);
  g_assert_cmpfloat (model->reactions[0].bounds.lower, ==, 0);
}

static void
test_removal_cascades (void)
{
  g_autoptr (FtModel) model = build ("x: X (a) + ATP -> P (a)\ny: Y (a) -> P (a)\nz: Z (a) -> P (a)\nout: P ->");

  g_assert_true (ft_model_group_sources (model, ft_model_find_metabolite (model, "P"), NULL));
  g_assert_true (ft_model_add_first_comparison (model, NULL));
  ft_comparison_set_side (model->comparisons, FALSE, 2);
  ft_model_remove_metabolite (model, ft_model_find_metabolite (model, "ATP"));
  g_assert_cmpuint (model->n_reactions, ==, 4);

  ft_model_remove_reaction (model, 0);
  g_assert_cmpuint (ft_model_find_metabolite (model, "X"), ==, FT_NONE);
  g_assert_cmpuint (model->groups[0].n_sources, ==, 2);
  g_assert_cmpstr (model->reactions[model->comparisons[0].first].id, ==, "z");

  ft_model_remove_metabolite (model, ft_model_find_metabolite (model, "Y"));
  g_assert_cmpuint (model->n_reactions, ==, 2);
  g_assert_cmpuint (model->n_groups + model->n_comparisons, ==, 0);
  assert_valid (model);
}

static void
test_removal_keeps_side_labels (void)
{
  g_autoptr (FtModel) model = build ("r: NAD + ATP + A -> ADP + B");
  FtReaction *reaction = model->reactions;

  reaction->side_labels = ft_side_label_bit (0) | ft_side_label_bit (1) | ft_side_label_bit (3);
  ft_model_remove_metabolite (model, ft_model_find_metabolite (model, "ATP"));
  g_assert_cmpuint (reaction->n_participants, ==, 4);
  for (const FtParticipant *part = reaction->participants; part < reaction->participants + 4; part++)
    g_assert_cmpint (ft_model_is_aside (model, reaction, part), ==,
                     g_strv_contains ((const char *[]){ "NAD", "ADP", NULL }, model->metabolites[part->metabolite].id));
}

static void
assert_same_equations (const FtModel *model, const FtModel *original)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const size_t was = ft_model_find_reaction (original, model->reactions[i].id);
      g_autofree char *equation = ft_equation_format (model, &model->reactions[i]);
      g_autofree char *expected = ft_equation_format (original, &original->reactions[was]);

      g_assert_cmpstr (equation, ==, expected);
    }
}

static void
test_any_removals_keep_the_rest (void)
{
  g_autoptr (FtModel) original = ft_test_load_model ("serine");

  for (int trial = 0; trial < 20; trial++)
    {
      g_autoptr (FtModel) model = ft_model_copy (original);

      g_assert_true (ft_model_remove_compartment (model, (size_t) trial % model->n_compartments, NULL));
      while (model->n_reactions > 0)
        {
          if (g_test_rand_bit ())
            ft_model_remove_reaction (model, (size_t) g_test_rand_int_range (0, (gint32) model->n_reactions));
          else
            ft_model_remove_metabolite (model, (size_t) g_test_rand_int_range (0, (gint32) model->n_metabolites));
          assert_valid (model);
          assert_same_equations (model, original);
        }
    }
}

static void
test_label_positions (void)
{
  static const char *const cases[][2] = { { "1, 2", "1, 2" }, { "C2-C4", "2, 3, 4" }, { "ac", "1, 3" },
                                          { "m+2", "M+2" },   { "U", "1, 2, 3, 4" },  { "5", NULL },
                                          { "0", NULL },      { "3-1", NULL },        { "e", NULL },
                                          { "", NULL },       { "M+9", NULL } };
  g_autoptr (FtModel) model = build ("A (abcd) -> B (abcd)");
  FtMetabolite *input = ft_test_get_metabolite (model, "A");

  g_assert_true (ft_metabolite_add_form (input, NULL));
  assert_valid (model);
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          ft_metabolite_set_form_positions (input, 0, cases[i][0], NULL) ? ft_form_dup_positions (input->forms) : NULL;

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
  ft_metabolite_set_boundary (input, FALSE);
  assert_valid (model);
}

static void
test_names (void)
{
  g_autoptr (FtModel) model = build ("A (a) -> B (a)");
  FtMetabolite *first = model->metabolites;

  g_assert_false (ft_model_set_id (model, &first->id, &first->name, "B", NULL));
  g_assert_true (ft_model_set_id (model, &first->id, &first->name, " BPG ", NULL));
  g_assert_cmpstr (first->name, ==, "BPG");
  g_assert_true (ft_model_set_synonyms (model, 0, "2,3-BPG, DPG", NULL));
  g_assert_cmpuint (first->n_synonyms, ==, 2);
  g_assert_cmpstr (first->synonyms[0], ==, "2,3-BPG");
  g_assert_false (ft_model_set_synonyms (model, 0, "B", NULL));
  g_assert_true (ft_model_add_named_metabolite (model, "3-PG", 0, NULL));
  g_assert_cmpstr (model->metabolites[2].id, ==, "_3_PG");
  assert_valid (model);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/model-edit/pasted-lines", test_pasted_lines);
  g_test_add_func ("/model-edit/bad-lines-are-named", test_bad_lines_are_named);
  g_test_add_func ("/model-edit/correcting-an-equation", test_correcting_an_equation);
  g_test_add_func ("/model-edit/removal-cascades", test_removal_cascades);
  g_test_add_func ("/model-edit/removal-keeps-side-labels", test_removal_keeps_side_labels);
  g_test_add_func ("/model-edit/any-removals-keep-the-rest", test_any_removals_keep_the_rest);
  g_test_add_func ("/model-edit/label-positions", test_label_positions);
  g_test_add_func ("/model-edit/names", test_names);
  return g_test_run ();
}
