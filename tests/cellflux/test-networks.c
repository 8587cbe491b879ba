/* Single-cell networks: from pathways, from scFEA's tables, and by reduction. */
#include "cellflux/ft-cell-network.h"
#include "cellflux/ft-module-nodes.h"
#include "cellflux/ft-mthf.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-model-file.h"
#include "formats/ft-sbml.h"
#include "model/ft-model-edit.h"
#include "project/ft-fingerprint.h"
#include "support/ft-test-data.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

static FtCellNetwork *
new_network (const FtModel *model, gboolean has_label, const char *order)
{
  g_autoptr (GError) error = NULL;
  FtCellNetwork *network = ft_cell_network_new (model, &(FtCellNetworkSpec){ has_label, order }, &error);

  g_assert_no_error (error);
  return network;
}

static const FtNetworkReaction *
get_reaction (const FtCellNetwork *network, const char *id)
{
  for (size_t i = 0; i < network->n_reactions; i++)
    if (g_str_equal (network->reactions[i].id, id))
      return &network->reactions[i];
  g_error ("No reaction %s", id);
}

static double
get_amount (const FtCellNetwork *network, const FtNetworkReaction *reaction, const char *balance)
{
  for (size_t i = 0; i < reaction->n_terms; i++)
    if (g_str_equal (network->balances[reaction->terms[i].balance].id, balance))
      return reaction->terms[i].coefficient;
  return 0.0;
}

static double
get_label (const FtCellNetwork *network, const double *matrix, size_t row, const char *id)
{
  return matrix[row * network->n_reactions + (size_t) (get_reaction (network, id) - network->reactions)];
}

/* A different number for every isotopologue. */
static FtSamples *
new_random_sample (const char *names)
{
  g_auto (GStrv) each = g_strsplit (names, " ", -1);
  FtSamples *samples = ft_samples_new ();
  FtSample *sample = ft_samples_add (samples, "P");

  for (char **name = each; *name != NULL; name++)
    for (guint mass = 0; mass < FT_PURINE_MASSES; mass++)
      ft_sample_ensure (sample, *name, mass)->mean = g_test_rand_double ();
  return samples;
}

static double
get_fraction (const FtSamples *samples, const char *name, guint mass)
{
  return ft_sample_ensure (&samples->items[0], name, mass)->mean;
}

static void
test_serine (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtCellNetwork) network = new_network (model, TRUE, NULL);
  g_autoptr (FtCellNetwork) plain = new_network (model, FALSE, NULL);
  const FtNetworkReaction *release = get_reaction (network, "SERa_SERs");
  const FtNetworkReaction *uptake = get_reaction (network, "SERs_SERg");
  const FtNetworkGene *ulk = &network->genes[get_reaction (network, "SER0_SERn")->genes[0]];
  double levels[39] = { 0 };

  g_assert_cmpuint (network->n_reactions, ==, 18);
  g_assert_cmpuint (network->n_genes, ==, G_N_ELEMENTS (levels));
  g_assert_cmpuint (plain->n_reactions, ==, 12);
  g_assert_cmpuint (plain->n_genes, ==, 33);
  g_assert_true (network->n_tissues == 2 && network->types[0].tissue == network->types[2].tissue);
  g_assert_true (network->n_exchanges == 1 && release->exchange_sign == 1.0 && uptake->exchange_sign == -1.0);
  g_assert_cmpstr (model->reactions[uptake->reaction].id, ==, "tme_g");
  g_assert_cmpuint (release->reaction, ==, FT_NONE);
  g_assert_cmpfloat (get_amount (network, get_reaction (network, "SERs_SERn"), "SERn"), ==, 1.0);

  for (size_t i = 0; i < network->n_genes; i++)
    levels[i] = g_str_has_prefix (network->genes[i].gene.id, "ULK") ? 1.0 : 5.0;
  g_assert_cmpstr (ulk->gene.id, ==, "ULK_complex");
  g_assert_cmpfloat (ft_rule_evaluate (ulk->terms, ulk->n_terms, levels, FT_OR_IS_SUM), ==, 2.0);

  g_assert_cmpuint (ft_cell_network_match_type (network, "astrocytes"), ==, 0);
  g_assert_cmpuint (ft_cell_network_match_type (network, "Invading_Neoplastic"), ==, 1);
  g_assert_cmpuint (ft_cell_network_match_type (network, "Neuron_2"), ==, 2);
  g_assert_cmpuint (ft_cell_network_match_type (network, "Neuron progenitor"), ==, FT_NONE);
  g_assert_cmpuint (ft_cell_network_match_type (network, "A"), ==, FT_NONE);
}

static void
test_edited_pathway (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("serine");
  g_autoptr (FtModel) glutamine = ft_test_load_model ("glutamine");
  g_autoptr (GError) error = NULL;

  ft_model_add_equations (model, "racemase: SERc (abc) ->", NULL);
  ft_model_edit_gene_rule (model, model->n_reactions - 1, "SRR", NULL);

  g_autoptr (FtCellNetwork) network = new_network (model, TRUE, NULL);

  g_assert_cmpuint (network->n_reactions, ==, 20);
  g_assert_cmpfloat (get_amount (network, get_reaction (network, "racemase_n"), "SERn"), ==, -1.0);

  ft_model_edit_gene_rule (model, ft_model_find_reaction (model, "shmt_g"), "", NULL);
  g_assert_null (ft_cell_network_new (model, &(FtCellNetworkSpec){ 0 }, &error));
  ft_assert_error_says (error, "SERg_GLYg has no genes");
  g_clear_error (&error);
  g_assert_null (ft_cell_network_new (glutamine, &(FtCellNetworkSpec){ 0 }, &error));
  ft_assert_error_says (error, "has no gene rules");
}

static void
test_de_novo_label_is_estimated (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("purine");
  g_autoptr (FtCellNetwork) network = new_network (model, TRUE, NULL);
  g_autoptr (FtSamples) samples = new_random_sample ("IMP AMP GMP GDP INO GUO");
  FtSample *sample = &samples->items[0];
  g_autoptr (GError) error = NULL;

  /* Glycine is unlabelled, so all of serine's label is in the carbon that it gives to folate. */
  ft_test_set_mid (sample, "R5P", (const double[]){ 0.5, 0, 0, 0, 0, 0.5 }, FT_PURINE_MASSES);
  ft_test_set_mid (sample, "SER", (const double[]){ 0.8, 0.2, 0, 0 }, FT_SERINE_MASSES);
  g_assert_null (ft_cell_network_derive_labelling (network, model, sample, FALSE, &error));
  ft_assert_error_says (error, "Sample P has no MID of GLY");
  ft_test_set_mid (sample, "GLYg", (const double[]){ 1, 0, 0 }, FT_GLYCINE_MASSES);

  g_autofree double *matrix = ft_cell_network_derive_labelling (network, model, sample, FALSE, NULL);
  static const double wanted[] = { 0.32, 0.16, 0.02, 0, 0, 0.32 };

  for (size_t mass = 0; mass < G_N_ELEMENTS (wanted); mass++)
    g_assert_cmpfloat_with_epsilon (get_label (network, matrix, mass, "denovo_IMP_m"), wanted[mass], 1e-6);
  g_assert_cmpfloat (get_label (network, matrix, 3, "IMP_GMP_m"), ==, -get_fraction (samples, "IMP", 3));
}

static FtGrid *
load_grid (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GPtrArray) grids = ft_grids_load (path, NULL);

  return g_ptr_array_steal_index (grids, 0);
}

static void
assert_genes_are_published (const FtCellNetwork *network, const FtNetworkReaction *reaction, FtGridRow row)
{
  g_autofree char *previous = g_strdup ("");

  g_assert_cmpstr (reaction->id, ==, row.cells[0].text);
  g_assert_cmpuint (reaction->n_genes, ==, row.n_cells - 1);
  for (size_t i = 0; i < reaction->n_genes; i++)
    {
      char *column =
          g_strconcat (network->genes[reaction->genes[i]].gene.id, "_", network->types[reaction->type].type.id, NULL);
      gboolean is_listed = FALSE;

      for (size_t j = 1; j < row.n_cells; j++)
        is_listed |= g_str_equal (row.cells[j].text, column);
      g_assert_true (is_listed);
      g_assert_cmpstr (previous, <, column);
      g_free (previous);
      previous = column;
    }
}

static double
read_published_label (const FtCell *cell, const FtSamples *samples)
{
  if (cell->kind == FT_CELL_NUMBER)
    return cell->number;

  const gboolean is_used = g_str_has_prefix (cell->text, "neg_");
  g_autofree char *name = g_strdup (cell->text + (is_used ? strlen ("neg_") : 0));
  const size_t last = strlen (name) - 1;
  const guint mass = (guint) g_ascii_digit_value (name[last]);

  name[last] = '\0';
  g_strdelimit (name, "an", 'c');
  return (is_used ? -1.0 : 1.0) * get_fraction (samples, name, mass);
}

static void
assert_is_published (const FtModel *model, gboolean has_label, const char *order, const char *folder)
{
  g_autoptr (FtCellNetwork) network = new_network (model, has_label, order);
  g_autoptr (FtGrid) genes = load_grid (folder, "module_gene.csv");
  g_autoptr (FtGrid) amounts = load_grid (folder, "cmMat.csv");
  g_autoptr (FtGrid) names = load_grid (folder, "cName.csv");
  g_autoptr (FtGrid) labels = has_label ? load_grid (folder, "mmMat.csv") : NULL;
  g_autoptr (FtSamples) samples = new_random_sample ("SERg SERc SERp PGg PGc DN R5P IMP AMP GMP GDP INO GUO");
  g_autofree double *matrix = ft_cell_network_derive_labelling (network, model, &samples->items[0], TRUE, NULL);

  g_assert_cmpuint (network->n_reactions, ==, ft_grid_get_n_rows (genes) - 1);
  g_assert_cmpuint (network->n_balances, ==, ft_grid_get_n_rows (amounts));
  g_assert_cmpuint (network->n_label_rows, ==, has_label ? ft_grid_get_n_rows (labels) : 0);
  for (size_t column = 0; column < network->n_reactions; column++)
    {
      assert_genes_are_published (network, &network->reactions[column], ft_grid_get_row (genes, column + 1));
      for (size_t row = 0; row < network->n_balances; row++)
        {
          g_assert_cmpstr (network->balances[row].id, ==, ft_grid_get_cell (names, 0, row)->text);
          g_assert_cmpfloat (get_amount (network, &network->reactions[column], network->balances[row].id), ==,
                             ft_grid_get_cell (amounts, row, column)->number);
        }
      for (size_t row = 0; row < network->n_label_rows; row++)
        g_assert_cmpfloat (matrix[row * network->n_reactions + column], ==,
                           read_published_label (ft_grid_get_cell (labels, row, column), samples));
    }
}

static void
test_published_tables (void)
{
  static const struct
  {
    const char *folder, *model, *order;
    gboolean has_label;
  } cases[] = {
    { "single-cell/scmfa/models/serine", "serine", NULL, TRUE },
    { "single-cell/scmfa/models/serine-mouse", "serine", "a,n,g", TRUE },
    { "single-cell/scmfa/models/purine", "purine", NULL, TRUE },
    { "single-cell/modified-scfea", "serine", NULL, FALSE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = ft_test_dup_reference_path (cases[i].folder);

      if (folder == NULL)
        return;

      g_autoptr (FtModel) builtin = ft_test_load_model (cases[i].model);
      g_autoptr (FtModel) tables = ft_test_load_model (folder);

      assert_is_published (builtin, cases[i].has_label, cases[i].order, folder);
      assert_is_published (tables, cases[i].has_label, cases[i].order, folder);
      g_assert_true (ft_models_agree (builtin, tables));
    }
}

static char *
write_tables (const char *genes, const char *amounts, const char *names)
{
  g_autofree char *first = ft_test_write_file ("module_gene_toy_m3.csv", genes);

  g_free (ft_test_write_file ("cmMat_toy_c2_m3.csv", amounts));
  g_free (ft_test_write_file ("cName_toy_c2_m3.csv", names));
  return g_path_get_dirname (first);
}

static FtModel *
load_and_save (const char *path)
{
  g_autoptr (FtModel) model = ft_test_load_model (path);
  g_autoptr (GBytes) saved = ft_sbml_write (model);

  return ft_sbml_parse (saved, NULL);
}

static void
test_scfea_tables (void)
{
  g_autofree char *folder =
      write_tables (",A,A.1\nM_1,HK1,HK2\nM_2,GPI,NA\n\nM_3,MT-CO1\n", "1,-1,0\n0,2,-1\n", "G6P,3-PG\nC00092,C00197\n");
  g_autoptr (FtModel) model = load_and_save (folder);
  g_autoptr (FtCellNetwork) network = new_network (model, FALSE, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (!network->has_types && network->n_reactions == 3 && network->n_genes == 4);
  g_assert_cmpuint (get_reaction (network, "M_2")->n_genes, ==, 1);
  g_assert_cmpfloat (get_amount (network, get_reaction (network, "M_2"), "3-PG"), ==, 2.0);

  g_autofree char *other = ft_test_write_file ("module_gene_mouse.csv", "module,A\nM_1,Hk1\n");
  g_autofree char *chosen = g_build_filename (folder, "module_gene_toy_m3.csv", NULL);
  g_autoptr (FtModel) again = ft_test_load_model (chosen);

  g_assert_true (ft_models_agree (model, again));
  g_assert_null (ft_model_load (folder, &error));
  ft_assert_error_says (error, "holds 2 maps");
  g_clear_error (&error);
  g_assert_null (ft_model_load (other, &error));
  ft_assert_error_says (error, "needs one cmMat table");
}

static void
test_bad_tables (void)
{
  static const char *const cases[][4] = {
    { "module,A\nM_1,HK1\nM_2\n", "1,-1\n", "G6P\n", "The module M_2 has no genes" },
    { "module,A\nM_1,HK1\nM_2,GPI\n", "1,-1,0\n", "G6P\n", "3 columns, but there are 2 modules" },
    { "module,A\nM_1,HK1\nM_2,GPI\n", "x,-1\n", "G6P\n", "cmMat_toy_c2_m3.csv: " },
    { "module,A\nM_1,HK1\nM_2,GPI\n", "1,-1\n", "G6P,F6P\n", "a metabolite for each row" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *folder = write_tables (cases[i][0], cases[i][1], cases[i][2]);
      g_autoptr (GError) error = NULL;

      g_assert_null (ft_model_load (folder, &error));
      ft_assert_error_says (error, cases[i][3]);
    }
}

static void
test_tables_with_label (void)
{
  g_autofree char *folder = write_tables ("module,A\nmade,GLUL_g\nfree,ULK1_g\nused,GLS_g\n", "1,1,-1\n", "GLN_g\n");

  g_free (ft_test_write_file ("mmMat.csv", "GLU0,1,neg_GLN0\nGLU1,0,neg_GLN1\n"));
  g_free (ft_test_write_file ("mName.csv", "GLN0_g,GLN1_g\n"));

  g_autoptr (FtModel) model = load_and_save (folder);
  g_autoptr (FtCellNetwork) network = new_network (model, TRUE, NULL);
  g_autoptr (FtSamples) samples = new_random_sample ("GLU GLN");
  g_autofree double *matrix = ft_cell_network_derive_labelling (network, model, &samples->items[0], FALSE, NULL);

  g_assert_cmpuint (ft_cell_network_match_type (network, "Neoplastic"), ==, 0);
  g_assert_cmpstr (network->genes[0].gene.id, ==, "GLUL");
  for (guint mass = 0; mass < 2; mass++)
    {
      g_assert_cmpfloat (get_label (network, matrix, mass, "made"), ==, get_fraction (samples, "GLU", mass));
      g_assert_cmpfloat (get_label (network, matrix, mass, "free"), ==, mass == 0);
      g_assert_cmpfloat (get_label (network, matrix, mass, "used"), ==, -get_fraction (samples, "GLN", mass));
    }

  g_autoptr (GError) error = NULL;

  g_free (ft_test_write_file ("cmMat_toy_c2_m3.csv", "0,1,-1\n"));
  g_assert_null (ft_model_load (folder, &error));
  ft_assert_error_says (error, "mmMat.csv: row 1, column A: By cmMat, this should be 0");
}

/* Every reaction whose id starts with a capital has a gene of that name. */
static FtModel *
new_with_genes (const char *equations)
{
  FtModel *model = ft_model_new_empty ("toy", "Toy");

  g_assert_true (ft_model_add_equations (model, equations, NULL));
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      model->reactions[i].bounds.lower = model->reactions[i].is_reversible ? -1.0 : 0.0;
      if (g_ascii_isupper (*model->reactions[i].id))
        ft_model_set_gene_rule (model, i, model->reactions[i].id, NULL, NULL);
    }
  return model;
}

static void
test_chains_become_modules (void)
{
  g_autoptr (FtModel) model = new_with_genes ("supply: -> a\nHK: a + atp_c -> b + adp_c\nGCK: a -> b\n"
                                              "split: 2 c <-> b\nPK: c -> d\nLDH: d <-> e\nPDH: d -> f + co2\n"
                                              "OX: adp_c -> atp_c\nwaste: e ->\nuse: f ->");
  g_autoptr (FtCellNetwork) network = new_network (model, FALSE, NULL);
  const FtNetworkReaction *chain = get_reaction (network, "HK");

  g_assert_cmpuint (network->n_balances, ==, 1);
  g_assert_cmpuint (network->n_reactions, ==, 4);
  g_assert_cmpuint (network->n_genes, ==, 5);
  g_assert_cmpstr (chain->name, ==, "a → d");
  g_assert_true (chain->n_genes == 3 && chain->n_members == 4);
  g_assert_cmpfloat (get_amount (network, chain, "d"), ==, 2.0);
  g_assert_cmpfloat (get_amount (network, get_reaction (network, "LDH_reverse"), "d"), ==, 1.0);
}

static void
test_webs_are_pooled (void)
{
  g_autoptr (GString) equations = g_string_new ("MAKE: a -> acid0\nTAKE: b -> acid3\nBURN: acid1 -> c\n");

  for (int i = 1; i < FT_LEAST_POOL; i++)
    g_string_append_printf (equations, "E%d: acid%d -> acid%d\n", i, i - 1, i);

  g_autoptr (FtModel) model = new_with_genes (equations->str);

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (g_str_has_prefix (model->metabolites[i].id, "acid"))
      model->metabolites[i].formula = g_intern_string ("C16H31O2");

  g_autoptr (FtCellNetwork) network = new_network (model, FALSE, NULL);

  g_assert_cmpuint (network->n_reactions, ==, 3);
  g_assert_cmpfloat (get_amount (network, get_reaction (network, "BURN"), "fatty_acids"), ==, -1.0);
}

/* Run at their weights, a module's reactions make of each balanced metabolite what the module does. */
static void
test_central_modules_keep_balances (void)
{
  g_autoptr (FtModel) model = ft_test_load_model ("central");
  g_autoptr (FtCellNetwork) network = new_network (model, FALSE, NULL);
  g_auto (GStrv) traceable = ft_model_list_builtin ();

  g_assert_false (g_strv_contains ((const char *const *) traceable, "central"));
  g_assert_cmpuint (network->n_balances, >=, 20);
  for (const FtNetworkReaction *module = network->reactions; module < network->reactions + network->n_reactions;
       module++)
    for (size_t i = 0; i < network->n_balances; i++)
      {
        double made = 0.0;

        for (const FtNetworkMember *member = module->members; member < module->members + module->n_members; member++)
          for (size_t j = 0; j < model->reactions[member->reaction].n_participants; j++)
            {
              const FtParticipant *participant = &model->reactions[member->reaction].participants[j];

              if (participant->metabolite == network->balances[i].metabolite)
                made += member->weight * ft_model_get_balance_coefficient (model, participant);
            }
        g_assert_cmpuint (module->n_genes, >, 0);
        g_assert_cmpfloat_with_epsilon (made, get_amount (network, module, network->balances[i].id), 1e-12);
      }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/networks/serine", test_serine);
  g_test_add_func ("/networks/edited-pathway", test_edited_pathway);
  g_test_add_func ("/networks/de-novo-label-is-estimated", test_de_novo_label_is_estimated);
  g_test_add_func ("/tables/published", test_published_tables);
  g_test_add_func ("/tables/scfea", test_scfea_tables);
  g_test_add_func ("/tables/bad", test_bad_tables);
  g_test_add_func ("/tables/with-label", test_tables_with_label);
  g_test_add_func ("/modules/chains", test_chains_become_modules);
  g_test_add_func ("/modules/webs", test_webs_are_pooled);
  g_test_add_func ("/modules/central", test_central_modules_keep_balances);
  return g_test_run ();
}
