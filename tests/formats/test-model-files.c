#include "formats/ft-model-file.h"
#include "formats/ft-workbook.h"
#include "model/ft-equation.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#define POOLS "<metabolitepools><pool id='A' atoms='4'/><pool id='B' atoms='4'/></metabolitepools>"
#define FLUXML(network, rest) "<fluxml><reactionnetwork>" POOLS "\n" network "</reactionnetwork>\n" rest "</fluxml>"
#define UPTAKE(id) "<reaction id='" id "'><reduct id='A' cfg='abcd'/><rproduct id='B' cfg='abcd'/></reaction>"
#define EFFLUX "<reaction id='out'><reduct id='B' cfg='abcd'/></reaction>"
#define SETUP(label, net)                                                                                              \
  "<configuration><input pool='A'>" label "</input><constraints><net><textual>" net                                    \
  "</textual></net></constraints></configuration>"

static FtModel *
load (const char *contents, GPtrArray *warnings)
{
  g_autofree char *path = ft_test_write_file ("my model.txt", contents);
  g_autoptr (GError) error = NULL;
  FtModel *model = ft_model_load_full (path, warnings, NULL, &error);

  g_assert_no_error (error);
  return model;
}

static void
assert_reaction (FtModel *model, const char *id, const char *equation, double lower, double upper)
{
  const FtReaction *reaction = ft_test_get_reaction (model, id);
  g_autofree char *actual = ft_equation_format (model, reaction);

  g_assert_cmpstr (actual, ==, equation);
  g_assert_cmpfloat (reaction->bounds.lower, ==, lower);
  g_assert_cmpfloat (reaction->bounds.upper, ==, upper);
}

static void
test_notations_agree (void)
{
  static const char *const files[] = {
    "v1: A (abc) -> B (cb) + C (a)\n",
    "# A comment\nv1 A(abc)->B(cb)+C(a)\n",
    "From A -> B\n\nrxn_id;rxn_eqn\nv1;A (abc) --> B (cb) + C (a)\n",
    "v1,A (C1:a C2:b C3:c) -> B (C2:b C1:c) + C (C1:a)\n",
    "#reaction_ID\treactant_IDs(atom)\tproduct_IDs(atom)\treversibility\nv1\tA(abc)\tB(cb)+C(a)\t0\n",
    ("//Reactions\nv1\tA --> B + C\tA --> B + C\tabc --> cb + a\tx\t0\t1000\n//Metabolites\n"
     "A\t3\tno\tcarbonsource\tno\nB\t2\tno\tno\texcreted\nC\t1\tno\tno\texcreted\n//End\n"),
  };

  for (size_t i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (FtModel) model = load (files[i], NULL);

      assert_reaction (model, "v1", "A (abc) -> B (cb) + C (a)", 0.0, 1000.0);
      g_assert_true (ft_test_get_metabolite (model, "A")->is_boundary);
    }
}

static void
test_inca_habits (void)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *tracers = ft_test_write_file ("tracers.csv", "met_id,atom_ids,atom_mdv,enrichment\n"
                                                                "3PG.ext,[1],\"[0.5,0.5]\",0.5\n");
  g_autoptr (FtModel) model = load ("id,equation,LB (nmol/h),ub\n"
                                    "in,3PG.ext (abcd) + NAD+ -> 0.5 Suc.m (abcd) + 0.5 Suc.m (badc),1,5\n"
                                    "Biomass,0.25*Suc.m (abcd) -> 39.5 Biomass\n",
                                    warnings);
  const FtMetabolite *input = ft_test_get_metabolite (model, "_3PG_ext");

  /* In its new order, a c d b, the swap is a reversal. */
  assert_reaction (model, "in", "_3PG_ext (abcd) + NAD_ -> Suc_m (acdb)", 1.0, 5.0);
  assert_reaction (model, "Biomass", "0.25 Suc_m -> 39.5 Biomass_2", 0.0, 1000.0);
  g_assert_true (ft_test_get_metabolite (model, "Suc_m")->is_symmetric);
  g_assert_true (ft_test_get_metabolite (model, "Biomass_2")->is_boundary);
  g_assert_cmpstr (input->synonyms[0], ==, "3PG.ext");
  g_assert_cmpstr (model->compartments[input->compartment].name, ==, "ext");
  g_assert_true (input->n_forms == 1 && input->forms[0].atoms == 1 && input->forms[0].fraction.upper == 0.25);
  g_assert_true (g_ptr_array_find_with_equal_func (
      warnings, "Taken as inputs, since nothing makes them: 3PG.ext, NAD+.", g_str_equal, NULL));
}

static void
test_fluxml (void)
{
  g_autoptr (FtModel) varied =
      load (FLUXML ("<reaction id='u1 u2'><reduct id='A' cfg='C#1@1 C#2@1 C#3@1 C#4@1'/><rproduct id='B'>"
                    "<variant cfg='C#1@1 C#2@1 C#3@1 C#4@1'/><variant cfg='C#4@1 C#3@1 C#2@1 "
                    "C#1@1'/></rproduct></reaction>" EFFLUX,
                    SETUP ("<label cfg='0100' purity='0.75'>1</label>", "u1 &lt;= 2*(1+2); -out &lt;= -1e1/5")),
            NULL);
  g_autoptr (FtModel) tied = load (FLUXML (UPTAKE ("u") UPTAKE ("w") EFFLUX, SETUP ("", "u = 2*w")), NULL);
  g_autoptr (FtModel) held = load (FLUXML (UPTAKE ("u") UPTAKE ("w") EFFLUX, SETUP ("", "u = 2*w; out = 3")), NULL);
  const FtLabelForm *form = ft_test_get_metabolite (varied, "A")->forms;

  assert_reaction (varied, "u1_u2", "A (abcd) -> B (abcd)", 0.0, 12.0);
  assert_reaction (varied, "out", "B (abcd) ->", 2.0, 1000.0);
  g_assert_true (ft_test_get_metabolite (varied, "B")->is_symmetric);
  g_assert_true (form->atoms == 0x2 && form->fraction.lower == 0.75);
  assert_reaction (tied, "w", "A (abcd) + 2 tie_1_constraints -> B (abcd)", 0.0, 1000.0);
  assert_reaction (held, "u", "A (abcd) -> B (abcd)", 2.0, 2.0);
}

/* Each line of @text is a row of cells, parted by |. */
static void
add_sheet (GPtrArray *sheets, const char *name, const char *text)
{
  FtGrid *sheet = ft_grid_new (name);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (size_t row = 0; lines[row] != NULL; row++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[row], "|", -1);

      for (size_t column = 0; cells[column] != NULL; column++)
        g_assert_true (ft_grid_add_text (sheet, row + 1, column, cells[column], NULL));
    }
  g_ptr_array_add (sheets, sheet);
}

static void
test_workbook (void)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_grid_free);
  g_autoptr (GHashTable) reactions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (FtDraft) draft = ft_draft_new ("model.xlsx");

  add_sheet (sheets, "rxns", "R|A == B + C|ab,b,a\nE|B == 0");
  add_sheet (sheets, "input_metab", "A");
  add_sheet (sheets, "remove", "C");
  add_sheet (sheets, "flux", "B==0|2|3\nA == B + C|1|9\nA == B + C|0.25|0.5");
  add_sheet (sheets, "pool", "B|4|8");
  g_assert_true (ft_workbook_read_model (draft, sheets, reactions, NULL));
  g_assert_true (ft_workbook_read_bounds (draft, sheets, reactions, NULL));
  g_assert_true (ft_draft_finish (draft, NULL));

  assert_reaction (draft->model, "A_B", "A (ab) <-> B (b) + C (a)", 1.0, 9.0);
  assert_reaction (draft->model, "B_out", "B ->", 2.0, 3.0);
  g_assert_cmpfloat (ft_test_get_reaction (draft->model, "A_B")->exchange.upper, ==, 0.5);
  g_assert_cmpfloat (ft_test_get_metabolite (draft->model, "B")->pool.upper, ==, 8.0);
  g_assert_true (ft_test_get_metabolite (draft->model, "C")->is_boundary);
}

static void
test_long_table (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (text, "v%d,M%d (abc) + ATP -> M%d (cba)\n", i, i, i + 1);

  g_autoptr (FtModel) model = load (text->str, NULL);

  assert_reaction (model, "v999", "M999 (abc) + ATP -> M1000 (cba)", 0.0, 1000.0);
}

static void
test_faults_are_placed (void)
{
  static const char *const cases[][2] = {
    { "sample,mean\nP1,2\n", "bad: This is not a model" },
    { "A (ab) -> B (ab)\n\nB (ab) -> C (a)\n", "bad: row 3: Reaction R2: Atom “b” is in a substrate" },
    { "id,equation\nv1,A - B\nv2,B -> C\n", "row 2: “A - B” has no arrow" },
    { "v1,A -> B\nv1,B -> C\n", "row 2: There are two reactions" },
    { "A (ab -> B (ab)\n", "row 1: Cannot read “A (ab”" },
    { "A (C1:a C3:b) -> B (ab)\n", "skips an atom" },
    { "A (abc) -> 0.5 B (abc) + 0.5 B (bca)\n", "symmetry of B cannot be represented" },
    { "<!DOCTYPE fluxml [<!ENTITY a 'b'>]>" FLUXML (EFFLUX, ""), "DOCTYPE" },
    { FLUXML ("<reaction id='v'><reduct id='X'/></reaction>", ""), "Line 2: There is no pool called “X”" },
    { FLUXML (UPTAKE ("u") EFFLUX, SETUP ("", "u*out = 1")), "Line 3: Cannot read the constraint" },
    { FLUXML (UPTAKE ("u") EFFLUX, SETUP ("<label cfg='01'>1</label>", "")), "4 carbons" },
    { FLUXML (UPTAKE ("u") EFFLUX, SETUP ("<label cfg='0100'>0.5</label>", "")), "add up to 0.5" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = ft_test_write_file ("bad", cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (ft_model_load (path, &error));
      ft_assert_error_says (error, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/model-files/notations-agree", test_notations_agree);
  g_test_add_func ("/model-files/inca-habits", test_inca_habits);
  g_test_add_func ("/model-files/fluxml", test_fluxml);
  g_test_add_func ("/model-files/workbook", test_workbook);
  g_test_add_func ("/model-files/long-table", test_long_table);
  g_test_add_func ("/model-files/faults-are-placed", test_faults_are_placed);
  return g_test_run ();
}
