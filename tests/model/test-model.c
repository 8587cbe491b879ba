#include "formats/ft-model-file.h"
#include "model/ft-equation.h"
#include "model/ft-model-check.h"
#include "model/ft-quantity.h"
#include "model/ft-result.h"
#include "support/ft-test.h"

#include <math.h>

static FtModel *
new_one_reaction (const char *equation, GError **error)
{
  FtModel *model = ft_model_new ("toy");

  ft_model_add_reaction (model, "r");
  if (ft_equation_apply (model, 0, equation, error))
    ft_model_check (model, error);
  return model;
}

static void
test_equations_have_one_spelling (void)
{
  const char *cases[][2] = {
    { "A(abc)<=>B( ab )+C(c)", "A (abc) <-> B (ab) + C (c)" },
    { "2 A + 0.5*B → C", "2 A + 0.5 B -> C" },
    { "A (a) + {G} (b) --> P (ba)", "A (a) + {G} (b) -> P (ba)" },
    { "A => ", "A ->" },
    { " -> A", "-> A" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (FtModel) model = new_one_reaction (cases[i][0], &error);
      g_autofree char *text = ft_equation_format (model, &model->reactions[0]);

      g_assert_no_error (error);
      g_assert_cmpstr (text, ==, cases[i][1]);
    }
}

static void
test_ids_of_other_programs_are_read (void)
{
  g_autoptr (FtModel) model = ft_model_new ("toy");
  const char *equation = "glc(e) + 2 lac-L[c] + 3-PG.x (abc) -> pyr(c) (abc) + {A(1)}";

  ft_model_add_compartment (model, "cell");
  ft_model_add_metabolite (model, "glc(e)", 0);
  ft_model_add_reaction (model, "r");
  g_assert_true (ft_equation_apply (model, 0, equation, NULL));

  g_autofree char *text = ft_equation_format (model, &model->reactions[0]);

  g_assert_cmpstr (text, ==, equation);
  g_assert_cmpuint (model->reactions[0].participants[0].metabolite, ==, 0);
  g_assert_false (ft_equation_apply (model, 0, "2.5A -> B", NULL));
}

static void
test_bad_equations_say_why (void)
{
  const char *cases[][2] = {
    { "A + B", "no arrow" },
    { "A + -> B", "Cannot read" },
    { "{A -> B", "Cannot read" },
    { "1..5 A -> B", "Cannot read" },
    { "->", "neither substrates nor products" },
    { "0 A -> B", "above 0" },
    { "A (ab) -> B (a)", "“b” is in a substrate but in no product" },
    { "A (a) -> B (ab)", "“b” is in a product but in no substrate" },
    { "A (aa) -> B (a)", "named twice" },
    { "2 A (a) -> B (a)", "different amounts" },
    { "A (a) + B (b) -> A (ab)", "needs 1 letters" },
    { "{A} (a) <-> B (a)", "cannot be label-only" },
    { "r -> B", "used twice" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      ft_model_unref (new_one_reaction (cases[i][0], &error));
      ft_assert_error_says (error, cases[i][1]);
    }
}

static void
test_balances_leave_out_inputs_and_label_only (void)
{
  g_autoptr (FtModel) model = new_one_reaction ("2 A + {B} + C -> 3 D", NULL);
  const double expected[] = { -2.0, 0.0, 0.0, 3.0 };

  model->metabolites[2].is_boundary = TRUE;
  for (size_t i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpfloat (ft_model_get_balance_coefficient (model, &model->reactions[0].participants[i]), ==, expected[i]);
}

static void
test_copy_is_independent (void)
{
  FtModel *original = ft_model_load ("serine", NULL);
  g_autoptr (FtModel) copy = ft_model_copy (original);
  const size_t plasma = ft_model_find_metabolite (copy, "SERp");

  original->metabolites[plasma].forms[0].mass = 99;
  original->metabolites[plasma].synonyms[0] = "changed";
  original->reactions[0].participants[0].coefficient = -1.0;
  original->groups[0].sources[0] = original->groups[0].sources[1];
  ft_model_unref (original);
  g_assert_true (ft_model_check (copy, NULL));
  g_assert_cmpstr (copy->metabolites[plasma].synonyms[0], ==, "SERx");
}

static void
test_quantities_are_shares_then_ratios (void)
{
  const char *ids[] = { "denovo_g", "plasma_g", "tme_g", "denovo_c", "plasma_c", "denovo_ratio", "plasma_ratio" };
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autofree char *label = ft_model_dup_quantity_label (model, 4);

  g_assert_cmpuint (ft_model_count_quantities (model), ==, G_N_ELEMENTS (ids));
  for (size_t i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const FtQuantity quantity = ft_model_get_quantity (model, i);

      g_assert_cmpstr (quantity.id, ==, ids[i]);
      if (quantity.kind == FT_QUANTITY_SHARE)
        g_assert_cmpuint (ft_model_find_share (model, ft_model_find_reaction (model, ids[i])), ==, i);
      else
        g_assert_cmpuint (ft_model_find_ratio (model, quantity.comparison), ==, i);
    }
  g_assert_cmpuint (ft_model_find_ratio (model, 0), ==, FT_NONE);
  g_assert_cmpuint (ft_model_find_share (model, ft_model_find_reaction (model, "gcs_g")), ==, FT_NONE);
  g_assert_cmpstr (label, ==, "Cortex serine: Plasma");
}

static void
test_parts_know_their_tissue (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autofree char *label = ft_model_dup_metabolite_label (model, ft_model_find_metabolite (model, "SERc"));

  g_assert_cmpstr (label, ==, "Serine, cortex");
  g_assert_cmpuint (ft_model_get_reaction_compartment (model, ft_model_find_reaction (model, "tme_g")), ==,
                    ft_model_find_compartment (model, "tumour"));
  g_assert_cmpuint (ft_model_get_reaction_compartment (model, ft_model_find_reaction (model, "ser_out_c")), ==,
                    ft_model_find_compartment (model, "cortex"));
}

static void
test_samples_match_by_synonym (void)
{
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (FtSamples) samples = ft_samples_new ();
  const size_t cortex = ft_model_find_metabolite (model, "SERc");

  ft_sample_ensure (ft_samples_add (samples, "P1"), "sera", 2)->mean = 0.25;

  g_autoptr (FtSamples) copy = ft_samples_copy (samples);
  const FtMid *mid = ft_sample_find_mid (&copy->items[ft_samples_find (copy, "P1")], model, cortex);

  ft_sample_ensure (&samples->items[0], "sera", 2)->mean = 0.5;
  g_assert_cmpuint (mid->n_masses, ==, 3);
  g_assert_true (isnan (mid->masses[1].mean));
  g_assert_cmpfloat (mid->masses[2].mean, ==, 0.25);
  g_assert_null (ft_sample_find_mid (&copy->items[0], model, ft_model_find_metabolite (model, "SERg")));

  model->metabolites[ft_model_find_metabolite (model, "SERp")].synonyms[0] = g_intern_string ("SERA");
  g_assert_cmpuint (ft_model_match_metabolite (model, "sera"), ==, FT_NONE);
}

static void
test_result_keeps_its_inputs (void)
{
  FtInputs inputs = { .model = ft_model_new ("toy"), .options = ft_options_new () };
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  g_autoptr (FtResult) result = ft_result_new ("train", &inputs, tables);

  ft_inputs_clear (&inputs);
  g_assert_cmpstr (result->inputs.model->id, ==, "toy");
  g_assert_null (result->inputs.samples);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/equation/one-spelling", test_equations_have_one_spelling);
  g_test_add_func ("/equation/bad-ones-say-why", test_bad_equations_say_why);
  g_test_add_func ("/model/balances", test_balances_leave_out_inputs_and_label_only);
  g_test_add_func ("/model/copy-is-independent", test_copy_is_independent);
  g_test_add_func ("/model/quantities", test_quantities_are_shares_then_ratios);
  g_test_add_func ("/model/parts-know-their-tissue", test_parts_know_their_tissue);
  g_test_add_func ("/samples/match-by-synonym", test_samples_match_by_synonym);
  g_test_add_func ("/result/keeps-its-inputs", test_result_keeps_its_inputs);
  g_test_add_func ("/model/foreign-ids", test_ids_of_other_programs_are_read);
  return g_test_run ();
}
