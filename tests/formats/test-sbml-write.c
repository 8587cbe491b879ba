#include "formats/ft-model-file.h"
#include "formats/ft-sbml.h"
#include "model/ft-equation.h"
#include "support/ft-test.h"

#include <math.h>
#include <sbml/SBMLDocument.h>
#include <sbml/SBMLReader.h>
#include <sbml/SBMLWriter.h>
#include <sbml/xml/XMLError.h>
#include <stdlib.h>

#define assert_same_field(a, b, field) g_assert_cmpmem (&(a)->field, sizeof (a)->field, &(b)->field, sizeof (b)->field)

/* Differs from the defaults in everything. Strings are interned, so equal ones have equal pointers. */
static FtModel *
new_awkward_model (void)
{
  FtModel *model = ft_model_load ("serine", NULL);
  FtReaction *reaction = ft_model_add_reaction (model, "odd");

  model->id = g_intern_string ("SERg");
  model->name = g_intern_string ("<b>\"A\" &amp; 'B' --> µ</b>");
  model->description = g_intern_string (" Two\r\n\tlines ");
  model->flux_unit = g_intern_string ("");
  model->pool_unit = g_intern_string ("µM");
  model->exchange_scale = 0.1 + 0.2;
  model->hours = (FtRange){ 1.0 / 3.0, 1e22 };

  g_assert_true (ft_equation_apply (model, model->n_reactions - 1, "2 {X} + odd_lower (aZ) -> 0.1 W + Y (Za)", NULL));
  reaction->bounds.upper = HUGE_VAL;
  reaction->participants[2].coefficient = 1.0 / 7.0;
  model->metabolites[model->n_metabolites - 1].is_symmetric = TRUE;
  model->metabolites[model->n_metabolites - 1].n_masses = 2;
  model->metabolites[ft_model_find_metabolite (model, "SERp")].pool = (FtRange){ 3.0, 4.0 };
  model->reactions[ft_model_find_reaction (model, "shmt_g")].bounds.lower = -HUGE_VAL;
  return model;
}

static void
assert_same_place (FtPlace a, FtPlace b)
{
  g_assert_true (a.is_set == b.is_set && a.x == b.x && a.y == b.y);
}

static void
assert_same_metabolite (const FtMetabolite *a, const FtMetabolite *b)
{
  g_assert_true (a->id == b->id && a->name == b->name && a->compartment == b->compartment);
  g_assert_true (a->n_atoms == b->n_atoms && a->is_symmetric == b->is_symmetric && a->is_boundary == b->is_boundary);
  g_assert_true (a->is_measured == b->is_measured && a->n_masses == b->n_masses && a->n_forms == b->n_forms);
  g_assert_true (a->is_side_label == b->is_side_label);
  assert_same_place (a->place, b->place);
  assert_same_field (a, b, pool);
  g_assert_cmpmem (a->synonyms, a->n_synonyms * sizeof (char *), b->synonyms, b->n_synonyms * sizeof (char *));
  for (size_t i = 0; i < a->n_forms; i++)
    {
      g_assert_true (a->forms[i].mass == b->forms[i].mass && a->forms[i].atoms == b->forms[i].atoms);
      assert_same_field (a, b, forms[i].fraction);
    }
}

static void
assert_same_reaction (const FtReaction *a, const FtReaction *b)
{
  g_assert_true (a->id == b->id && a->name == b->name && a->is_reversible == b->is_reversible);
  assert_same_place (a->place, b->place);
  assert_same_field (a, b, bounds);
  assert_same_field (a, b, exchange);
  g_assert_cmpmem (a->participants, a->n_participants * sizeof (FtParticipant), b->participants,
                   b->n_participants * sizeof (FtParticipant));
}

static void
assert_same_model (const FtModel *a, const FtModel *b)
{
  g_assert_cmpmem (a, offsetof (FtModel, compartments), b, offsetof (FtModel, compartments));
  g_assert_cmpmem (a->compartments, a->n_compartments * sizeof (FtCompartment), b->compartments,
                   b->n_compartments * sizeof (FtCompartment));
  g_assert_true (a->n_metabolites == b->n_metabolites && a->n_reactions == b->n_reactions);
  g_assert_true (a->n_groups == b->n_groups && a->n_comparisons == b->n_comparisons);
  for (size_t i = 0; i < a->n_metabolites; i++)
    assert_same_metabolite (&a->metabolites[i], &b->metabolites[i]);
  for (size_t i = 0; i < a->n_reactions; i++)
    assert_same_reaction (&a->reactions[i], &b->reactions[i]);
  for (size_t i = 0; i < a->n_groups; i++)
    {
      const FtSourceGroup *x = &a->groups[i];
      const FtSourceGroup *y = &b->groups[i];

      g_assert_true (x->id == y->id && x->name == y->name);
      g_assert_cmpmem (x->sources, x->n_sources * sizeof (FtSource), y->sources, y->n_sources * sizeof (FtSource));
    }
  for (size_t i = 0; i < a->n_comparisons; i++)
    {
      const FtComparison *x = &a->comparisons[i];
      const FtComparison *y = &b->comparisons[i];

      g_assert_true (x->id == y->id && x->name == y->name && x->kind == y->kind);
      g_assert_true (x->first == y->first && x->second == y->second);
    }
}

static void
assert_parses_to (GBytes *contents, const FtModel *model)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtModel) again = ft_sbml_parse (contents, &error);

  g_assert_no_error (error);
  assert_same_model (model, again);
}

/* Returns libSBML's own spelling of @contents, once it has found no errors there. */
static GBytes *
pass_through_libsbml (GBytes *contents)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents));
  SBMLDocument_t *document = readSBMLFromString (text);

  SBMLDocument_checkConsistency (document);
  for (guint i = 0; i < SBMLDocument_getNumErrors (document); i++)
    {
      const XMLError_t *problem = (const XMLError_t *) SBMLDocument_getError (document, i);

      if (XMLError_isError (problem) || XMLError_isFatal (problem))
        g_test_fail_printf ("line %u: %s", XMLError_getLine (problem), XMLError_getMessage (problem));
    }

  char *rewritten = writeSBMLToString (document);

  SBMLDocument_free (document);
  return g_bytes_new_with_free_func (rewritten, strlen (rewritten), free, rewritten);
}

static void
test_round_trip (void)
{
  FtModel *models[] = { new_awkward_model (), ft_model_new ("not an id") };

  for (size_t i = 0; i < G_N_ELEMENTS (models); i++)
    {
      g_autoptr (FtModel) model = models[i];
      g_autoptr (GBytes) contents = ft_sbml_write (model);

      assert_parses_to (contents, model);
      g_bytes_unref (pass_through_libsbml (contents));
    }
}

static void
test_builtins_survive_libsbml (void)
{
  g_auto (GStrv) names = ft_model_list_builtin ();

  g_assert_cmpstrv (names, ((const char *[]){ "glutamine", "purine", "serine", NULL }));
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FtModel) model = ft_model_load (*name, NULL);
      g_autoptr (GBytes) contents = ft_sbml_write (model);
      g_autoptr (GBytes) rewritten = pass_through_libsbml (contents);

      assert_parses_to (rewritten, model);
    }
}

static void
test_genome_scale_ids_survive_libsbml (void)
{
  g_autofree char *toy = ft_test_dup_source_path ("tests/fuzz/seeds/cobra-json/toy");
  const char *const names[] = { "central", toy };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (FtModel) model = ft_model_load (names[i], NULL);
      g_autoptr (GBytes) contents = ft_sbml_write (model);
      g_autoptr (GBytes) rewritten = pass_through_libsbml (contents);

      assert_parses_to (rewritten, model);
    }
}

static void
test_imports_survive_libsbml (void)
{
  static const char *const names[] = {
    "mfa-models/emu-toy/antoniewicz_mininetwork.fml",
    "mfa-models/fluxml-ecoli/ecoli_model_level_2.fml",
    "mfa-models/emu-toy-inca-nonstationary/reactions.csv",
    "mfa-models/tca-mfapy/Example_0_toymodel_model.txt",
    "mfa-models/tca-freeflux/reactions.tsv",
    "twin/model-workbooks/serine/model_serine.xlsx",
    "twin/model-workbooks/purine/model_purine.xlsx",
    "twin/model-workbooks/steady-state/two_comp_model.xlsx",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = ft_test_dup_reference_path (names[i]);

      if (path == NULL)
        return;

      g_autoptr (FtModel) model = ft_model_load (path, NULL);
      g_autoptr (GBytes) contents = ft_sbml_write (model);

      assert_parses_to (contents, model);
      g_bytes_unref (pass_through_libsbml (contents));
    }
}

static void
test_control_characters_become_spaces (void)
{
  g_autoptr (FtModel) model = ft_model_new ("toy");

  model->name = g_intern_string ("a\vb");

  g_autoptr (GBytes) contents = ft_sbml_write (model);

  model->name = g_intern_string ("a b");
  assert_parses_to (contents, model);
}

static void
test_genome_scale (void)
{
  g_autofree char *path = ft_test_dup_reference_path ("constraint-based/models/Recon3D.xml.gz");
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;
  if (ft_test_skip_if_quick ())
    return;

  g_autoptr (FtModel) model = ft_model_load (path, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (model->n_reactions, ==, 10600);
  g_assert_cmpuint (model->n_metabolites, ==, 5835);

  g_autoptr (GBytes) contents = ft_sbml_write (model);

  assert_parses_to (contents, model);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/sbml/round-trip", test_round_trip);
  g_test_add_func ("/sbml/builtins-survive-libsbml", test_builtins_survive_libsbml);
  g_test_add_func ("/sbml/genome-scale-ids-survive-libsbml", test_genome_scale_ids_survive_libsbml);
  g_test_add_func ("/sbml/imports-survive-libsbml", test_imports_survive_libsbml);
  g_test_add_func ("/sbml/control-characters-become-spaces", test_control_characters_become_spaces);
  g_test_add_func ("/sbml/genome-scale", test_genome_scale);
  return g_test_run ();
}
