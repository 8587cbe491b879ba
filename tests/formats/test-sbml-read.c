#include "formats/ft-model-file.h"
#include "formats/ft-sbml.h"
#include "model/ft-equation.h"
#include "support/ft-test.h"

#include <math.h>

#define SPECIES                                                                                                        \
  "<listOfCompartments><compartment id='c'/></listOfCompartments><listOfSpecies><species id='A' compartment='c'/>"     \
  "<species id='B' compartment='c' boundaryCondition='true'/></listOfSpecies>"

static FtModel *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) contents = g_bytes_new (text, strlen (text));

  return ft_sbml_parse (contents, error);
}

static void
assert_reaction (const char *text, const char *equation, FtRange bounds)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtModel) model = parse (text, &error);

  g_assert_no_error (error);

  g_autofree char *found = ft_equation_format (model, &model->reactions[0]);

  g_assert_cmpstr (found, ==, equation);
  g_assert_cmpfloat (model->reactions[0].bounds.lower, ==, bounds.lower);
  g_assert_cmpfloat (model->reactions[0].bounds.upper, ==, bounds.upper);
  g_assert_true (model->metabolites[1].is_boundary);
}

static void
test_level_2 (void)
{
  assert_reaction ("\xef\xbb\xbf<sbml xmlns='http://www.sbml.org/sbml/level2/version4' level='2'><model>" SPECIES
                   "<listOfReactions><reaction id='r'><notes><p>Any <b>text</b></p></notes>"
                   "<listOfReactants><speciesReference species='A' stoichiometry='2'/></listOfReactants>"
                   "<listOfProducts><speciesReference species='B'/></listOfProducts>"
                   "<listOfModifiers><modifierSpeciesReference species='B'/></listOfModifiers>"
                   "<kineticLaw><listOfParameters><parameter id='UPPER_BOUND' value='7'/></listOfParameters>"
                   "</kineticLaw></reaction></listOfReactions></model></sbml>",
                   "2 A <-> B", (FtRange){ -HUGE_VAL, 7.0 });
}

static void
test_fbc_1 (void)
{
  assert_reaction ("<sbml xmlns:f='http://www.sbml.org/sbml/level3/version1/fbc/version1' level='3'><model>" SPECIES
                   "<listOfReactions><reaction id='r' reversible='false'><listOfReactants>"
                   "<speciesReference species='B' stoichiometry='0'/><speciesReference species='A' stoichiometry='-1'/>"
                   "</listOfReactants></reaction></listOfReactions><f:listOfFluxBounds>"
                   "<f:fluxBound f:reaction='r' f:operation='greaterEqual' f:value='-3'/>"
                   "<f:fluxBound f:reaction='r' f:operation='lessEqual' f:value='5'/>"
                   "</f:listOfFluxBounds></model></sbml>",
                   "<-> A", (FtRange){ -3.0, 5.0 });
}

typedef struct
{
  const char *right;
  const char *wrong;
  const char *message;
  gboolean is_on_same_line;
} Mistake;

static void
assert_mistake_is_named (const char *original, const Mistake *mistake)
{
  g_autoptr (GString) text = g_string_new (original);
  g_autoptr (GError) error = NULL;
  const char *place = strstr (original, mistake->right);
  guint line = 1;

  g_assert_nonnull (place);
  for (const char *c = original; c < place; c++)
    line += *c == '\n';
  g_string_replace (text, mistake->right, mistake->wrong, 1);

  g_autofree char *path = ft_test_dup_scratch_path ("mine.xml");
  g_autofree char *prefix = g_strdup_printf ("mine.xml: Line %u: ", line);

  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
  g_assert_null (ft_model_load (path, &error));
  ft_assert_error_says (error, mistake->message);
  ft_assert_error_says (error, mistake->is_on_same_line ? prefix : "mine.xml: Line ");
}

static void
test_mistakes_are_named (void)
{
  static const Mistake mistakes[] = {
    { "pool=\"10 100\"", "pool=\"10-100\"", "one number, or two", TRUE },
    { "value=\"2500\"", "value=\"2,5\"", "must be a number", TRUE },
    { "measured=", "measurd=", "no attribute called “measurd”", TRUE },
    { "measured=\"true", "measured=\"maybe", "true or false", TRUE },
    { "<ft:synonym", "<ft:alias", "does not belong here", TRUE },
    { "atoms=\"3\"", "atoms=\"2.5\"", "whole number", TRUE },
    { "atoms=\"c\" fraction", "atoms=\"3\" fraction", "as letters", TRUE },
    { "species=\"PGig\"", "species=\"tumour\"", "no <species> with the id “tumour”", TRUE },
    { " compartment=\"tumour\"", "", "needs the attribute “compartment”", TRUE },
    { "reaction=\"tme_g\"", "reaction=\"tme\"", "no <reaction>", TRUE },
    { "second=\"denovo_c\"", "second=\"x\"", "no <reaction>", TRUE },
    { "species id=\"SERg\"", "species id=\"PGg\"", "used twice", TRUE },
    { "species id=\"SERg\"", "species id=\"3PG\"", "cannot be an id", TRUE },
    { "type=\"a\"", "type=\"x\"", "no <cellType>", TRUE },
    { "role=\"release", "role=\"export", "not “export”", TRUE },
    { "of=\"shares\"", "of=\"pools\"", "not of “pools”", TRUE },
    { "Bound=\"pg_in_g_lower", "Bound=\"x", "not a parameter", TRUE },
    { "hours=\"2 4\"", "hours=\"4 2\"", "time window", TRUE },
    { "name=\"Serine\"", "name=\"A & B\"", "not well-formed", TRUE },
    { "<sbml", "<!DOCTYPE sbml [<!ENTITY a 'b'>]><sbml", "DOCTYPE", TRUE },
    { "level=\"3\"", "level=\"1\"", "Level 1", TRUE },
    { "model:1", "model:2", "newer version", FALSE },
    { "pool=\"10 100\"", "pool=\"0 100\"", "pool of PGg", FALSE },
    { "atoms=\"3\"", "atoms=\"64\"", "the limit is 52", FALSE },
    { "atoms=\"3\"", "atoms=\"3\" masses=\"9\"", "cannot be measured", FALSE },
    { "mass=\"1\"", "mass=\"2\"", "does not fit", FALSE },
    { "0.2 0.7", "20 70", "within 0 to 1", FALSE },
    { "atoms=\"abc\"/>", "atoms=\"abd\"/>", "Reaction pg_in_g: Atom", FALSE },
    { "value=\"0\"", "value=\"-1\"", "cannot be negative", FALSE },
    { "value=\"0\"", "value=\"9999\"", "below its upper bound", FALSE },
    { "0.5 0.9", "0.5 1", "exchange", FALSE },
    { "reaction=\"tme_g\"", "reaction=\"plasma_g\"", "source twice", FALSE },
    { "second=\"denovo_c\"", "second=\"gcs_c\"", "must be in source groups", FALSE },
    { "</sbml>", "", "not well-formed", FALSE },
  };
  g_autofree char *path = ft_test_dup_source_path ("models/serine.xml");
  g_autofree char *original = NULL;

  g_assert_true (g_file_get_contents (path, &original, NULL, NULL));
  for (size_t i = 0; i < G_N_ELEMENTS (mistakes); i++)
    assert_mistake_is_named (original, &mistakes[i]);
}

static void
test_other_files_are_refused (void)
{
  g_autofree char *blank_lines = g_strnfill (70000, '\n');
  g_autofree char *far_down = g_strconcat (blank_lines, "<svg/>", NULL);
  g_autoptr (GString) deep = g_string_new (NULL);

  for (int i = 0; i < 1000; i++)
    g_string_append (deep, "<notes>");

  const char *cases[][2] = {
    { "", "empty" },
    { "sample,mean\n", "not well-formed" },
    { "<sbml/>", "no model" },
    { far_down, "Line 70001: This is XML, but not" },
    { deep->str, "too deeply" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      ft_assert_error_says (error, cases[i][1]);
    }
}

static void
test_builtin_names (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtModel) model = ft_model_load ("Purine", &error);

  g_assert_no_error (error);
  g_assert_cmpstr (model->id, ==, "purine");
  g_assert_null (ft_model_load ("serin", &error));
  ft_assert_error_says (error, "(glutamine, purine, serine, central)");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/sbml/level-2", test_level_2);
  g_test_add_func ("/sbml/fbc-1", test_fbc_1);
  g_test_add_func ("/sbml/mistakes-are-named", test_mistakes_are_named);
  g_test_add_func ("/sbml/other-files-are-refused", test_other_files_are_refused);
  g_test_add_func ("/sbml/builtin-names", test_builtin_names);
  return g_test_run ();
}
