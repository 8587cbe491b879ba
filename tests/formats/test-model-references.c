/* Published models, read from their own files and simulated to known answers. */
#include "formats/ft-model-file.h"
#include "formats/ft-table-file.h"
#include "labelling/ft-time-course.h"
#include "model/ft-equation.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <math.h>

static FtModel *
load (const char *relative, FtTable **stated)
{
  g_autofree char *path = ft_test_dup_reference_path (relative);
  g_autoptr (GError) error = NULL;
  FtModel *model = path != NULL ? ft_model_load_full (path, NULL, stated, &error) : NULL;

  g_assert_no_error (error);
  return model;
}

/* The files state no flux for an outflow that the reader adds. */
static void
hold_outflow (FtModel *model, const char *id, double flux)
{
  ft_test_get_reaction (model, id)->bounds = (FtRange){ flux, flux };
}

static void
simulate (FtModel *model, const FtTable *stated, double hours, const char *metabolite, double *mid)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTable) courses = ft_time_courses_from_parameters (model, stated, &hours, 1, &(FtRun){ 0 }, &error);

  g_assert_no_error (error);
  for (size_t row = 0; row < ft_table_get_n_rows (courses); row++)
    if (g_str_equal (ft_table_read_text (courses, row, "metabolite"), metabolite))
      *mid++ = ft_table_read_number (courses, row, "fraction");
}

static void
assert_mid (FtModel *model, const FtTable *stated, double hours, const char *metabolite, const double *expected,
            double tolerance)
{
  double mid[FT_MAX_ATOMS + 1] = { 0 };

  simulate (model, stated, hours, metabolite, mid);
  for (guint mass = 0; mass <= ft_test_get_metabolite (model, metabolite)->n_atoms; mass++)
    g_assert_cmpfloat_with_epsilon (mid[mass], expected[mass], tolerance);
}

static void
test_fluxml_toy (void)
{
  g_autoptr (FtTable) stated = NULL;
  g_autoptr (FtModel) model = load ("mfa-models/emu-toy/antoniewicz_mininetwork.fml", &stated);

  if (model != NULL)
    assert_mid (model, stated, HUGE_VAL, "F", (double[]){ 0.000063, 0.800762, 0.198286, 0.000889 }, 1e-6);
}

static void
test_inca_toy (void)
{
  g_autoptr (FtTable) stated = NULL;
  g_autoptr (FtModel) model = load ("mfa-models/emu-toy-inca-nonstationary/reactions.csv", &stated);

  if (model == NULL)
    return;

  g_autofree char *path = ft_test_dup_reference_path ("mfa-models/emu-toy-inca-nonstationary/mdv_no_noise.csv");
  g_autoptr (FtTable) inca = ft_table_load (path, NULL);

  hold_outflow (model, "E_out", 3 * 19.433852517288);
  hold_outflow (model, "F_out", 80.566147482712);
  g_assert_cmpuint (ft_table_get_n_rows (inca), ==, 50);
  for (size_t row = 0; row < ft_table_get_n_rows (inca); row++)
    {
      const size_t mass = (size_t) ft_table_read_number (inca, row, "mass_isotope");
      double mid[FT_MAX_ATOMS + 1] = { 0 };

      simulate (model, stated, ft_table_read_number (inca, row, "time"), ft_table_read_text (inca, row, "met_id"), mid);
      g_assert_cmpfloat_with_epsilon (mid[mass], ft_table_read_number (inca, row, "intensity"), 1e-3);
    }
}

/* Neither program keeps the tracer in its files. */
static void
label_acetyl (FtModel *model)
{
  ft_test_add_form (model, "AcCoA", 0x2, 0.25);
  ft_test_add_form (model, "AcCoA", 0x3, 0.25);
  g_assert_true (ft_test_get_metabolite (model, "Glu")->is_measured);
}

static void
test_mfapy_cycle (void)
{
  g_autoptr (FtTable) stated = NULL;
  g_autoptr (FtModel) model = load ("mfa-models/tca-mfapy/Example_0_toymodel_model.txt", &stated);

  if (model == NULL)
    return;
  label_acetyl (model);
  assert_mid (model, stated, HUGE_VAL, "Glu", (double[]){ 0.3464, 0.2695, 0.2708, 0.0807, 0.0286, 0.0039 }, 1e-4);
}

static void
test_freeflux_cycle (void)
{
  g_autoptr (FtTable) stated = NULL;
  g_autoptr (FtModel) model = load ("mfa-models/tca-freeflux/reactions.tsv", &stated);

  if (model == NULL)
    return;
  label_acetyl (model);
  hold_outflow (model, "CO2_out", 15.0);
  hold_outflow (model, "Glu_out", 5.0);
  assert_mid (model, stated, 0.5, "Glu", (double[]){ 0.7363, 0.1301, 0.1292, 0.0036, 0.0009, 0.0 }, 1e-4);
  assert_mid (model, stated, 2.0, "Glu", (double[]){ 0.3975, 0.2651, 0.2595, 0.0586, 0.0181, 0.0013 }, 1e-4);
}

static void
test_fluxml_ecoli (void)
{
  g_autoptr (FtTable) stated = NULL;
  g_autoptr (FtModel) model = load ("mfa-models/fluxml-ecoli/ecoli_model_level_2.fml", &stated);
  guint n_inputs = 0;
  guint n_pools = 0;
  double mid[FT_MAX_ATOMS + 1] = { 0 };

  if (model == NULL)
    return;
  for (size_t i = 0; i < model->n_metabolites; i++)
    n_inputs += model->metabolites[i].is_boundary ? 1 : 0;
  for (size_t i = 0; i < ft_table_get_n_columns (stated); i++)
    n_pools += g_str_has_suffix (ft_table_get_column_name (stated, i), ".pool") ? 1 : 0;
  g_assert_cmpuint (model->n_metabolites, ==, 71);
  g_assert_cmpuint (model->n_reactions, ==, 119);
  g_assert_cmpuint (n_inputs, ==, 7);
  g_assert_cmpuint (n_pools, ==, 55);

  simulate (model, stated, 3.0, "Ala", mid);
  g_test_message ("alanine: %.4f %.4f %.4f %.4f", mid[0], mid[1], mid[2], mid[3]);
  g_assert_cmpfloat_with_epsilon (mid[0] + mid[1] + mid[2] + mid[3], 1.0, 1e-4);

  /* Glycolysis makes half of all pyruvate from the two labelled carbons, and other routes less. */
  g_assert_true (mid[2] > 0.25 && mid[2] < 0.5);
}

/* Asserts that every reaction of @read has the bounds of the one in @builtin that it is like. */
static void
assert_same_network (const FtModel *read, FtModel *builtin)
{
  /* The map of a sink says nothing, and the workbooks give none. */
  for (size_t i = 0; i < builtin->n_reactions; i++)
    if (builtin->reactions[i].n_participants == 1)
      builtin->reactions[i].participants->atoms = NULL;

  g_assert_cmpuint (read->n_reactions, ==, builtin->n_reactions);
  g_assert_cmpuint (read->n_metabolites, ==, builtin->n_metabolites);
  for (const FtReaction *reaction = read->reactions; reaction < read->reactions + read->n_reactions; reaction++)
    {
      g_autofree char *equation = ft_equation_format (read, reaction);
      guint n_alike = 0;

      for (const FtReaction *other = builtin->reactions; other < builtin->reactions + builtin->n_reactions; other++)
        {
          g_autofree char *other_equation = ft_equation_format (builtin, other);

          if (g_str_equal (equation, other_equation) && reaction->bounds.lower == other->bounds.lower &&
              reaction->bounds.upper == other->bounds.upper && reaction->exchange.lower == other->exchange.lower &&
              reaction->exchange.upper == other->exchange.upper)
            n_alike++;
        }
      g_assert_cmpuint (n_alike, ==, 1);
    }
  for (const FtMetabolite *ours = read->metabolites; ours < read->metabolites + read->n_metabolites; ours++)
    {
      const FtMetabolite *theirs = ft_test_get_metabolite (builtin, ours->id);

      g_assert_true (ours->is_boundary == theirs->is_boundary && ours->n_atoms == theirs->n_atoms);
      g_assert_true (ours->pool.lower == theirs->pool.lower && ours->pool.upper == theirs->pool.upper);
    }
}

static void
test_serine_workbooks (void)
{
  g_autoptr (FtModel) builtin = ft_test_load_model ("serine");
  g_autoptr (FtModel) by_model = load ("twin/model-workbooks/serine/model_serine.xlsx", NULL);
  g_autoptr (FtModel) by_bounds = load ("twin/model-workbooks/serine/parameter_bounds_serine_model.xlsx", NULL);

  if (by_model == NULL)
    return;
  assert_same_network (by_model, builtin);
  assert_same_network (by_bounds, builtin);
}

static void
test_purine_workbooks (void)
{
  g_autoptr (FtModel) builtin = ft_test_load_model ("purine");
  g_autoptr (FtModel) model = load ("twin/model-workbooks/purine/model_purine.xlsx", NULL);

  if (model == NULL)
    return;

  const FtReaction *synthesis = ft_test_get_reaction (model, "GLY_IMP");
  g_autofree char *equation = ft_equation_format (model, synthesis);

  g_assert_cmpuint (model->n_reactions, ==, builtin->n_reactions);
  g_assert_cmpuint (model->n_metabolites, ==, builtin->n_metabolites);
  g_assert_cmpstr (equation, ==, "{GLYg} + {MTHFg} + {MTHFg} + R5P + CO2 -> IMP");
  g_assert_cmpfloat (synthesis->bounds.upper, ==, 50.0);
  g_assert_cmpfloat (ft_test_get_metabolite (model, "GLYg")->pool.lower, ==, 400.0);
  g_assert_cmpfloat (ft_test_get_metabolite (model, "AMP")->pool.upper, ==, 110.0);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/model-references/fluxml-toy", test_fluxml_toy);
  g_test_add_func ("/model-references/inca-toy", test_inca_toy);
  g_test_add_func ("/model-references/mfapy-cycle", test_mfapy_cycle);
  g_test_add_func ("/model-references/freeflux-cycle", test_freeflux_cycle);
  g_test_add_func ("/model-references/serine-workbooks", test_serine_workbooks);
  g_test_add_func ("/model-references/purine-workbooks", test_purine_workbooks);
  g_test_add_func ("/model-references/fluxml-ecoli", test_fluxml_ecoli);
  return g_test_run ();
}
