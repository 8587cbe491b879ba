/* Gene rules, and the files of genome-scale models. */
#include "cobra/ft-gene-match.h"
#include "formats/ft-cobra-json.h"
#include "formats/ft-model-file.h"
#include "formats/ft-sbml-private.h"
#include "formats/ft-sbml.h"
#include "model/ft-gene-match.h"
#include "model/ft-gene-rule.h"
#include "model/ft-model-check.h"
#include "model/ft-model-edit.h"
#include "project/ft-fingerprint.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <math.h>

#define SBML_START                                                                                                     \
  "<sbml level='3' xmlns:f='urn:fbc'><model id='toy'><listOfCompartments><compartment id='c'/></listOfCompartments>"   \
  "<listOfSpecies><species id='M_3pg__91__c__93__' compartment='c' f:chemicalFormula='C3H4O7P'/></listOfSpecies>"
#define USES "<listOfReactants><speciesReference species='M_3pg__91__c__93__'/></listOfReactants>"

static FtModel *
load_text (const char *text, GPtrArray *warnings, GError **error)
{
  g_autofree char *path = ft_test_write_file ("model", text);

  return ft_model_load_full (path, warnings, NULL, error);
}

static void
assert_round_trip (const FtModel *model)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) written = ft_sbml_write (model);
  g_autoptr (FtModel) again = ft_sbml_parse (written, &error);

  g_assert_no_error (error);
  g_assert_true (ft_models_agree (model, again));
  g_assert_true (ft_genes_agree (model, again));
  for (size_t i = 0; i < model->n_reactions; i++)
    g_assert_cmpstr (again->reactions[i].subsystem, ==, model->reactions[i].subsystem);
}

static FtModel *
new_one_reaction (void)
{
  return ft_test_model_new ((const FtTestReaction[]){ { "v", "A -> B", 1.0 }, { NULL, NULL, 0.0 } }, "A B");
}

static void
test_rules_evaluate (void)
{
  static const struct
  {
    const char *typed, *stored;
    double levels[3], sum, most;
  } cases[] = {
    { "a OR b && c", "a or (b and c)", { 1, 5, 2 }, 3, 2 },
    { "((a|b)) And c", "(a or b) and c", { 1, 5, 9 }, 6, 5 },
    { "(a or b) or (c)", "a or b or c", { 1, 5, NAN }, 6, 5 },
    { "a and b and c", "a and b and c", { NAN, 5, 7 }, 5, 5 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtModel) model = new_one_reaction ();

      g_assert_true (ft_model_set_gene_rule (model, 0, cases[i].typed, NULL, NULL));
      g_assert_cmpstr (model->reactions[0].gene_rule, ==, cases[i].stored);

      g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);

      g_assert_cmpfloat (ft_gene_rules_evaluate (rules, 0, cases[i].levels, FT_OR_IS_SUM), ==, cases[i].sum);
      g_assert_cmpfloat (ft_gene_rules_evaluate (rules, 0, cases[i].levels, FT_OR_IS_MAXIMUM), ==, cases[i].most);
      g_assert_true (isnan (ft_gene_rules_evaluate (rules, 0, (const double[]){ NAN, NAN, NAN }, FT_OR_IS_SUM)));
      assert_round_trip (model);
    }
}

static void
test_bad_rules_change_nothing (void)
{
  g_autofree char *deep = g_strnfill (FT_MAX_RULE_DEPTH + 1, '(');
  const char *const cases[][2] = {
    { "a b", "before “b”" }, { "a or", "ends where" },    { "(a", "bracket open" },
    { "a)", "not open" },    { "and a", "needs a gene" }, { deep, "levels of brackets" },
  };
  g_autoptr (FtModel) model = new_one_reaction ();

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (ft_model_set_gene_rule (model, 0, cases[i][0], NULL, &error));
      ft_assert_error_says (error, cases[i][1]);
      g_assert_cmpuint (model->n_genes, ==, 0);
    }
}

static void
test_genes_are_matched (void)
{
  static const size_t wanted[] = { 0, 1, 2, 3, FT_NONE, 5, 6, 2 };
  g_autoptr (FtExpression) expression =
      ft_expression_new (ft_sparse_new (0, G_N_ELEMENTS (wanted), 0), g_new0 (char *, 1),
                         g_strsplit ("Phgdh,26,x,c12orf44,AC004381,y,NM_01,z", ",", -1),
                         g_strsplit (",,ENSG00000092621,,,ENSG07,,", ",", -1));
  g_autoptr (FtModel) model = ft_model_new ("toy");

  ft_model_add_gene (model, "26227_AT1")->name = g_intern_string ("PHGDH");
  ft_model_add_gene (model, "26_AT2");
  ft_model_add_gene (model, "ENSG00000092621");
  ft_model_add_gene (model, "ATG101")->synonyms = g_intern_string ("other, C12orf44");
  ft_model_add_gene (model, "AC004381.6");
  ft_model_add_gene (model, "ENSG07.3");
  ft_model_add_gene (model, "NM_01.2");
  ft_model_add_gene (model, "ENSG00000092621.12")->name = g_intern_string ("z");

  g_autofree size_t *matches = ft_genes_match_expression (model, NULL, expression);

  for (size_t i = 0; i < model->n_genes; i++)
    {
      g_assert_cmpuint (ft_gene_find_in_expression (&model->genes[i], "", expression), ==, wanted[i]);
      g_assert_cmpuint (matches[i], ==, wanted[i]);
    }
}

static void
test_fbc_2 (void)
{
  g_autoptr (FtModel) model = load_text (
      SBML_START "<listOfReactions><reaction id='R_c'>" USES "<f:geneProductAssociation><f:and>"
                 "<f:geneProductRef f:geneProduct='G_MT__45__ND5'/><f:or><f:geneProductRef f:geneProduct='G_1'/>"
                 "<f:geneProductRef f:geneProduct='G_unlisted'/></f:or></f:and></f:geneProductAssociation></reaction>"
                 "<reaction id='R_2x'>" USES "</reaction></listOfReactions><f:listOfObjectives f:activeObjective='b'>"
                 "<f:objective f:id='a' f:type='maximize'/><f:objective f:id='b' f:type='minimize'>"
                 "<f:listOfFluxObjectives><f:fluxObjective f:reaction='R_2x' f:coefficient='2'/>"
                 "</f:listOfFluxObjectives></f:objective></f:listOfObjectives><f:listOfGeneProducts>"
                 "<f:geneProduct f:id='G_1' f:label='ONE'/><f:geneProduct f:id='G_MT__45__ND5' f:name='G_MT__45__ND5'/>"
                 "</f:listOfGeneProducts></model></sbml>",
      NULL, NULL);

  g_assert_cmpstr (model->metabolites[0].id, ==, "3pg[c]");
  g_assert_cmpstr (model->metabolites[0].formula, ==, "C3H4O7P");
  g_assert_cmpstr (model->reactions[0].id, ==, "R_c"); /* The compartment is "c". */
  g_assert_cmpstr (model->reactions[1].id, ==, "2x");
  g_assert_cmpstr (model->reactions[0].gene_rule, ==, "MT-ND5 and (1 or unlisted)");
  g_assert_cmpstr (model->genes[0].name, ==, "ONE");
  g_assert_cmpstr (model->genes[1].name, ==, "MT-ND5");
  g_assert_true (model->minimises);
  g_assert_cmpfloat (model->reactions[1].objective, ==, -2.0);
  assert_round_trip (model);

  model->reactions[1].id = g_intern_string ("a__45-__45__");
  assert_round_trip (model);
}

static void
test_fbc_1_and_notes (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtModel) model = load_text (
      SBML_START "<annotation><listOfGeneAssociations><geneAssociation reaction='R_a'><or><gene reference='x'/>"
                 "<gene reference='y'/></or></geneAssociation></listOfGeneAssociations></annotation><listOfReactions>"
                 "<reaction id='R_a'>" USES "</reaction><reaction id='R_b'><notes><body>"
                 "<p>GENE_ASSOCIATION: (26.1) or (x &amp; z)</p><p> SUBSYSTEM: Lipids &lt;3</p></body></notes>" USES
                 "<kineticLaw><listOfParameters><parameter id='OBJECTIVE_COEFFICIENT' value='1'/></listOfParameters>"
                 "</kineticLaw></reaction>\n<reaction id='R_d'><notes><p>GENE ASSOCIATION: (q or</p></notes>" USES
                 "</reaction></listOfReactions></model></sbml>",
      warnings, NULL);

  g_assert_cmpstr (model->reactions[0].gene_rule, ==, "x or y");
  g_assert_cmpstr (model->reactions[1].gene_rule, ==, "26.1 or (x and z)");
  g_assert_cmpstr (model->reactions[1].subsystem, ==, "Lipids <3");
  g_assert_cmpfloat (model->reactions[1].objective, ==, 1.0);
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_true (g_str_has_prefix (warnings->pdata[0], "Line 2: Reaction d is left without genes"));
  assert_round_trip (model);
}

/* Results in saved projects name reactions by these. */
static void
test_our_own_ids_keep_their_prefixes (void)
{
  g_autoptr (FtModel) model = new_one_reaction ();

  model->reactions[0].id = g_intern_string ("R_v");
  assert_round_trip (model);
  model->metabolites[0].id = g_intern_string ("G_a");
  ft_model_set_gene_rule (model, 0, "a", NULL, NULL);
  assert_round_trip (model);
}

static void
test_json (void)
{
  g_autofree char *path = ft_test_dup_source_path ("tests/fuzz/seeds/cobra-json/toy");
  g_autoptr (FtModel) model = ft_test_load_model (path);

  g_assert_cmpstr (model->compartments[0].name, ==, "Cytosol");
  g_assert_cmpstr (model->reactions[0].id, ==, "EX_3pg(c)");
  g_assert_true (model->reactions[0].is_reversible && isinf (model->reactions[0].bounds.upper));
  g_assert_cmpstr (model->reactions[1].gene_rule, ==, "26227 and (MT-ND5 or b)");
  g_assert_cmpstr (model->genes[0].name, ==, "PHGDH");
  g_assert_cmpfloat (model->reactions[2].objective, ==, 1.0);
  assert_round_trip (model);
}

static void
test_bad_json (void)
{
  g_autofree char *brackets = g_strnfill (FT_MAX_JSON_DEPTH, '[');
  g_autofree char *deep = g_strconcat ("{\"a\":", brackets, NULL);
  const char *const cases[][2] = {
    { "{\"reactions\":\n[", "not well-formed JSON (2:" },
    { "[{\"map_name\": \"a\"}]", "not a COBRA model" },
    { "{\"reactions\": [3]}", "Entry 1 of “reactions” has no id" },
    { "{\"reactions\": [{\"id\": \"v\", \"metabolites\": {\"a\": 1}}]}", "v: “a” is not among" },
    { "{\"reactions\": [{\"id\": \"v\", \"lower_bound\": \"low\"}]}", "“lower_bound” must be a number" },
    { deep, "nested too deeply" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_text (cases[i][0], NULL, &error));
      ft_assert_error_says (error, cases[i][1]);
    }
}

static void
test_edits_keep_genes_and_steps (void)
{
  g_autoptr (FtModel) serine = ft_test_load_model ("serine");
  g_autoptr (FtModel) model = ft_model_copy (serine);

  g_assert_true (ft_model_edit_gene_rule (model, ft_model_find_reaction (model, "shmt_g"), "SARS1 or NEW", NULL));
  g_assert_cmpstr (ft_test_get_reaction (model, "shmt_g")->gene_rule, ==, "SARS or NEW");
  g_assert_true (ft_models_agree (serine, model));
  g_assert_false (ft_genes_agree (serine, model));

  ft_model_remove_reaction (model, ft_model_find_reaction (model, "shmt_c"));
  ft_model_remove_metabolite (model, ft_model_find_metabolite (model, "PGg"));
  g_assert_true (ft_model_remove_compartment (model, 0, NULL));
  g_assert_true (ft_model_check (model, NULL));
  g_assert_cmpuint (ft_model_find_gene (model, "SHMT1"), ==, FT_NONE);
  g_assert_cmpuint (ft_model_find_gene (model, "PHGDH"), !=, FT_NONE);
  g_assert_cmpuint (model->n_cell_steps, ==, serine->n_cell_steps - 3);
  g_assert_cmpstr (model->reactions[model->cell_steps[model->n_cell_steps - 1].reaction].id, ==, "plasma_c");
  g_assert_cmpstr (model->metabolites[model->cell_balances[0].metabolite].id, ==, "SERc");
  g_assert_cmpstr (model->compartments[model->cell_types[0].compartment].id, ==, "cortex");
  assert_round_trip (model);

  g_autoptr (FtModel) renamed = ft_model_copy (serine);

  renamed->cell_types[0].synonyms = g_intern_string ("Glia");
  g_assert_true (ft_models_agree (serine, renamed));
  g_assert_false (ft_genes_agree (serine, renamed));
}

static void
test_published_models (void)
{
  static const struct
  {
    const char *file;
    size_t n_reactions, n_metabolites, n_genes;
    const char *objective;
  } cases[] = {
    { "escher/e_coli_core.model.json", 95, 72, 137, "BIOMASS_Ecoli_core_w_GAM" },
    { "constraint-based/models/e_coli_core.xml.gz", 95, 72, 137, "BIOMASS_Ecoli_core_w_GAM" },
    { "constraint-based/models/ENGRO2_genesymbol.xml.gz", 484, 403, 494, "Biomass" },
    { "constraint-based/models/ENGRO2_ensg.xml.gz", 484, 403, 494, "Biomass" },
    { "constraint-based/models/iAB_RBC_283.xml.gz", 469, 342, 346, "NaKt" },
    { "constraint-based/models/iAT_PLT_636.xml.gz", 1008, 738, 636, NULL },
    { "constraint-based/models/iJO1366.xml.gz", 2583, 1805, 1367, "BIOMASS_Ec_iJO1366_core_53p95M" },
    { "constraint-based/models/RECON1.xml.gz", 3741, 2766, 1905, "S6T14g" },
    { "constraint-based/models/Recon3D.xml.gz", 10600, 5835, 2248, "BIOMASS_maintenance" },
  };
  const size_t n_cases = g_getenv ("FT_TEST_QUICK") != NULL ? 3 : G_N_ELEMENTS (cases);

  for (size_t i = 0; i < n_cases; i++)
    {
      g_autofree char *path = ft_test_dup_reference_path (cases[i].file);

      if (path == NULL)
        return;

      g_autoptr (FtModel) model = ft_test_load_model (path);

      g_assert_cmpuint (model->n_reactions, ==, cases[i].n_reactions);
      g_assert_cmpuint (model->n_metabolites, ==, cases[i].n_metabolites);
      g_assert_cmpuint (model->n_genes, ==, cases[i].n_genes);
      for (size_t j = 0; j < model->n_reactions; j++)
        g_assert_cmpfloat (model->reactions[j].objective, ==,
                           g_strcmp0 (model->reactions[j].id, cases[i].objective) == 0);
      assert_round_trip (model);
    }
}

static void
test_units (void)
{
  static const char *const cases[][2] = {
    { SBML_START "<listOfUnitDefinitions><unitDefinition id='litre_per_g_per_hr'/>"
                 "<unitDefinition id='umol_per_gDW_per_hr'/></listOfUnitDefinitions></model></sbml>",
      "umol/gDW/h" },
    { SBML_START "</model></sbml>", "a.u./h" },
    { SBML_START "<annotation><study xmlns='" FT_ANNOTATION_NS "'/></annotation></model></sbml>", "pmol/mg/h" },
    { "{\"reactions\": []}", "mmol/gDW/h" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtModel) model = load_text (cases[i][0], NULL, NULL);
      g_autoptr (GBytes) written = ft_sbml_write (model);
      g_autoptr (FtModel) again = ft_sbml_parse (written, NULL);

      g_assert_cmpstr (model->flux_unit, ==, cases[i][1]);
      g_assert_cmpstr (again->flux_unit, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/gene-rules/evaluate", test_rules_evaluate);
  g_test_add_func ("/gene-rules/bad-ones-change-nothing", test_bad_rules_change_nothing);
  g_test_add_func ("/genes/are-matched", test_genes_are_matched);
  g_test_add_func ("/genes/survive-edits", test_edits_keep_genes_and_steps);
  g_test_add_func ("/sbml/fbc-2", test_fbc_2);
  g_test_add_func ("/sbml/fbc-1-and-notes", test_fbc_1_and_notes);
  g_test_add_func ("/sbml/our-own-ids-keep-their-prefixes", test_our_own_ids_keep_their_prefixes);
  g_test_add_func ("/sbml/units", test_units);
  g_test_add_func ("/json/reads", test_json);
  g_test_add_func ("/json/refuses", test_bad_json);
  g_test_add_func ("/published-models", test_published_models);
  return g_test_run ();
}
