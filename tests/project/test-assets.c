/* Cells, a network and attachments in a project: that they come back from a file, and from a recovery folder. */
#include "model/ft-cells-edit.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/ft-cells-store.h"
#include "project/ft-project-file.h"
#include "project/ft-reads.h"
#include "project/ft-recovery.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <math.h>

/* Enough for the matrix to need two blocks. */
#define MANY_CELLS 4500
#define N_GENES 2000

static GStrv
new_names (const char *stem, size_t n)
{
  GStrv names = g_new0 (char *, n + 1);

  for (size_t i = 0; i < n; i++)
    names[i] = g_strdup_printf ("%s%zu", stem, i);
  return names;
}

/* The first cell is empty. */
static FtCells *
new_cells (size_t n_cells)
{
  FtSparse matrix = ft_sparse_new (n_cells, N_GENES, n_cells * N_GENES / 2);
  size_t entry = 0;

  for (size_t cell = 1; cell < n_cells; matrix.starts[++cell] = entry)
    for (guint32 gene = cell % 2; gene < N_GENES; gene += 2)
      {
        matrix.columns[entry] = gene;
        matrix.values[entry++] = 0.1F + (float) ((cell * 31 + gene) % 97);
      }

  g_autoptr (FtExpression) expression =
      ft_expression_new (matrix, new_names ("cell", n_cells), new_names ("Gene", N_GENES), new_names ("ID", N_GENES));
  FtCells *cells = ft_cells_new (expression, FT_EXPRESSION_LINEAR, "P1");
  float *places = g_new0 (float, 2 * n_cells);

  places[3] = 7.0F;
  ft_table_set_take_array (cells->extras, "spatial", places, 2 * n_cells);
  cells->types->codes[2] = ft_labels_add (cells->types, "<b>&");
  return cells;
}

static FtProject *
new_project (size_t n_cells)
{
  g_autoptr (FtModel) serine = ft_test_load_model ("serine");
  g_autoptr (FtModel) purine = ft_test_load_model ("purine");
  g_autoptr (FtCells) cells = new_cells (n_cells);
  g_autoptr (FtTableSet) notes = ft_table_set_new ();
  FtProject *project = ft_project_new (serine);

  ft_table_append_text (ft_table_set_add_table (notes, "notes", "text", ""), "=1+1");
  ft_project_set_cells (project, cells);
  ft_project_set_network (project, purine);
  ft_project_set_attachment (project, "notes", notes);
  return project;
}

static void
assert_same_assets (const FtAssets *a, const FtAssets *b)
{
  const FtSparse *first = &a->cells->expression->matrix;
  const FtSparse *second = &b->cells->expression->matrix;
  const size_t n_entries = ft_sparse_count_entries (first);

  g_assert_cmpstrv (a->cells->expression->cells, b->cells->expression->cells);
  g_assert_cmpstrv (a->cells->expression->symbols, b->cells->expression->symbols);
  g_assert_cmpstrv (a->cells->expression->ids, b->cells->expression->ids);
  g_assert_cmpint (memcmp (first->starts, second->starts, (first->n_rows + 1) * sizeof (size_t)), ==, 0);
  g_assert_cmpint (memcmp (first->columns, second->columns, n_entries * sizeof (guint32)), ==, 0);
  for (size_t entry = 0; entry < n_entries; entry++)
    g_assert_true (first->values[entry] == second->values[entry]);
  g_assert_cmpint (a->cells->scale, ==, b->cells->scale);
  g_assert_true (ft_labels_equal (a->cells->samples, b->cells->samples));
  g_assert_true (ft_labels_equal (a->cells->types, b->cells->types));
  g_assert_cmpfloat ((double) ft_table_set_get_array (b->cells->extras, "spatial")->values[3], ==, 7.0);
  g_assert_cmpstr (b->network->id, ==, "purine");
  g_assert_cmpstr (ft_table_get_text (ft_assets_get_attachment (b, "notes")->tables[0].table, 0, 0), ==, "=1+1");
}

static void
test_round_trip (void)
{
  g_autoptr (FtProject) project = new_project (MANY_CELLS);
  g_autofree char *path = ft_test_dup_scratch_path ("cells.fluxtwin");

  g_assert_cmpuint (ft_block_find_end (&project->inputs.assets->cells->expression->matrix, 0), <, MANY_CELLS);
  g_assert_true (ft_project_save (project, path, NULL, NULL));

  g_autoptr (FtProject) again = ft_project_load (path, NULL);

  assert_same_assets (project->inputs.assets, again->inputs.assets);
}

/* The second write names the matrix without storing it again, and must not prune it. */
static void
test_recovery_after_naming (void)
{
  g_autoptr (FtProject) project = new_project (10);
  g_autoptr (FtProject) named = ft_project_copy (project);
  g_autoptr (FtCells) cells = ft_cells_copy (project->inputs.assets->cells);
  g_autoptr (FtLabels) types = ft_labels_copy (cells->types);
  g_autoptr (FtRecovery) recovery = ft_recovery_new ();

  types->codes[5] = ft_labels_add (types, "Neuron");
  ft_cells_set_types (cells, types);
  ft_project_set_cells (named, cells);
  g_assert_true (ft_recovery_write (recovery, project, NULL, NULL));
  g_assert_true (ft_recovery_write (recovery, named, NULL, NULL));

  g_autoptr (FtProject) again = ft_recovery_read (recovery, NULL);

  assert_same_assets (named->inputs.assets, again->inputs.assets);
  g_assert_cmpstr (ft_labels_get (project->inputs.assets->cells->types, 5), ==, "");
  ft_recovery_discard (recovery);
}

static void
test_version_2_opens (void)
{
  g_autofree char *path = ft_test_dup_source_path ("tests/project/version-2.fluxtwin");
  g_autoptr (FtProject) project = ft_project_load (path, NULL);
  const FtAssets *assets = project->inputs.assets;
  const FtResult *fba = ft_project_get_result (project, ft_analysis_find ("fba"));

  g_assert_cmpuint (project->scenarios[0].n_results, ==, 3);
  g_assert_cmpfloat (assets->cells->expression->totals[1], ==, 13.0);
  g_assert_cmpstr (ft_labels_get (assets->cells->types, 1), ==, "Astrocyte");
  g_assert_cmpstr (assets->network->id, ==, "central");
  g_assert_nonnull (ft_assets_get_attachment (assets, "gene-levels"));
  g_assert_cmpfloat_with_epsilon (ft_table_read_number (fba->tables->tables[0].table, 0, "flux"), 0.0505, 1e-4);
}

static FtTableSet *
dup_disordered_block (gconstpointer matrix, const char *member, GError **error)
{
  FtTableSet *block = ft_block_store (matrix, 0);

  block->arrays[0].values[1] = block->arrays[0].values[0];
  return block;
}

static void
test_disordered_matrix_is_refused (void)
{
  g_autoptr (FtCells) cells = new_cells (10);
  g_autoptr (GPtrArray) blocks = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;

  g_ptr_array_add (blocks, (char *) "block");

  g_autoptr (FtTableSet) set = ft_expression_store (cells->expression, blocks);

  g_assert_null (ft_expression_restore (set, dup_disordered_block, &cells->expression->matrix, &error));
  ft_assert_error_says (error, "damaged");
}

static void
test_genes_are_log_normalised (void)
{
  g_autoptr (FtCells) cells = new_cells (3);
  g_autofree float *values = ft_cells_dup_gene (cells, ft_expression_find_gene (cells->expression, "GENE1"));

  g_assert_cmpfloat ((double) values[0], ==, 0.0);
  g_assert_cmpfloat_with_epsilon ((double) values[1], log1p (32.1e4 / cells->expression->totals[1]), 1e-6);
  g_assert_cmpfloat ((double) values[2], ==, 0.0);
}

static gboolean
keeps_map_after_renaming (const FtProject *project, const char *name)
{
  g_autoptr (FtCells) cells = ft_cells_rename_sample (project->inputs.assets->cells, 0, name);
  g_autoptr (FtAssets) assets = ft_assets_copy (project->inputs.assets);

  ft_assets_set_cells (assets, cells);
  return ft_assets_agree (project->inputs.assets, assets, &ft_analysis_cells, project->inputs.options);
}

static void
test_only_merging_samples_outdates_the_map (void)
{
  g_autoptr (FtProject) project = new_project (10);
  FtLabels *samples = project->inputs.assets->cells->samples;

  samples->codes[9] = ft_labels_add (samples, "P2");
  g_assert_true (keeps_map_after_renaming (project, "Patient 1"));
  g_assert_false (keeps_map_after_renaming (project, "P2"));
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/assets/round-trip", test_round_trip);
  g_test_add_func ("/assets/recovery-after-naming", test_recovery_after_naming);
  g_test_add_func ("/assets/disordered-matrix-is-refused", test_disordered_matrix_is_refused);
  g_test_add_func ("/assets/genes-are-log-normalised", test_genes_are_log_normalised);
  g_test_add_func ("/assets/only-merging-samples-outdates-the-map", test_only_merging_samples_outdates_the_map);
  g_test_add_func ("/assets/version-2-opens", test_version_2_opens);
  return g_test_run ();
}
