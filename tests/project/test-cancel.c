/* Cancelling every analysis. With "-m thorough", each is cancelled at many more points. */
#include "base/ft-lp.h"
#include "cobra/ft-level-grid.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "formats/ft-import.h"
#include "model/ft-cells-edit.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/growth/ft-growth-analyses.h"
#include "support/ft-test-models.h"
#include "support/ft-test.h"

#include <stdatomic.h>
#include <stdio.h>

#define N_THOROUGH_POINTS 8
#define EARLY_LOOK 100

/* Every analysis, and each method that has loops of its own. */
typedef struct
{
  const char *analysis;
  const char *options; /* Each is "name=value", with spaces between. */
  gboolean is_slow;    /* It is run to its end only in thorough tests. */
} Row;

static const Row rows[] = {
  { "train", .options = "" },
  { "train", .options = "method=paper epochs=1" },
  { "train", .options = "tune=yes trials=2" },
  { "predict", .options = "" },
  { "compare", .options = "" },
  { "coverage", .options = "" },
  { "widen", .options = "" },
  { "fit", .options = "starts=1 refits=2" },
  { "simulate", .options = "" },
  { "advise", .options = "effort=1", .is_slow = TRUE },
  { "impute", .options = "", .is_slow = TRUE },
  { "methods", .options = "epochs=1" },
  { "cells", .options = "" },
  { "markers", .options = "" },
  { "scores", .options = "" },
  { "denoise", .options = "denoise.method=magic denoise.genes=PHGDH" },
  { "denoise", .options = "denoise.method=enhance denoise.genes=PHGDH" },
  { "denoise", .options = "denoise.method=saver denoise.genes=PHGDH" },
  { "accumulate", .options = "" },
  { "communicate", .options = "communication.shuffles=100" },
  { "cell-flux", .options = "" },
  { "cell-flux", .options = "cell-flux.method=paper" },
  { "flux-clusters", .options = "" },
  { "knock-down", .options = "knock-down.reaction=denovo_g" },
  { "mthf", .options = "" },
  { "fba", .options = "fba.parsimonious=yes" },
  { "fva", .options = "" },
  { "knockout", .options = "" },
  { "cell-fba", .options = "cell-fba.clusters=yes" },
  { "corda", .options = "" },
  { "sample", .options = "sample.method=chrr sample.points=64 sample.chains=2 sample.steps=20" },
  { "sample", .options = "sample.method=achr sample.points=64 sample.chains=2 sample.steps=20" },
  { "growth", .options = "" },
  { "growth-comparison", .options = "growth.splits=2", .is_slow = TRUE },
  { "growth-prediction", .options = "" },
};

/* These hold for every analysis that has them. */
static const char small_sizes[] = "twins=300 batches=5 cells.variable-genes=100 cells.components=5 cell-flux.seeds=1 "
                                  "cell-flux.epochs=20";

static FtInputs shared;

/* The engine's looks at its cancellable come here in place of GIO, so a cancel lands at the same point in every run. */
static atomic_size_t n_looks;
static size_t cancelled_from;

__attribute__ ((visibility ("hidden"))) gboolean
g_cancellable_is_cancelled (GCancellable *cancellable)
{
  /* Relaxed, or ThreadSanitizer would take the count for a lock. */
  return cancellable != NULL && atomic_fetch_add_explicit (&n_looks, 1, memory_order_relaxed) >= cancelled_from;
}

__attribute__ ((visibility ("hidden"))) gboolean
g_cancellable_set_error_if_cancelled (GCancellable *cancellable, GError **error)
{
  if (!g_cancellable_is_cancelled (cancellable))
    return FALSE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");
  return TRUE;
}

static FtSamples *
new_samples (const FtModel *model)
{
  g_autofree char *path = ft_test_dup_source_path ("data/serine-example.csv");
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  /* The first three patients. */
  char *rest = strstr (text, "\nSim04");

  g_assert_nonnull (rest);
  *rest = '\0';

  g_autofree char *few = ft_test_write_file ("few.csv", text);

  return ft_import_samples ((const char *[]){ few, NULL }, NULL, model, NULL, NULL);
}

static FtCells *
new_cells (void)
{
  FtCells *cells = ft_cells_new_example ();

  while (cells->samples->names->len > 2)
    {
      g_autoptr (FtCells) more = cells;

      cells = ft_cells_remove_sample (more, 2);
    }
  return cells;
}

static FtTableSet *
new_levels (const FtModel *network)
{
  g_autofree const char **genes = g_new0 (const char *, network->n_genes + 1);
  float *values = g_new (float, network->n_genes);

  for (size_t i = 0; i < network->n_genes; i++)
    {
      genes[i] = network->genes[i].id;
      values[i] = (float) (i % 7 * 5);
    }
  return ft_level_grid_pack (FT_LEVELS_AMOUNTS, genes, (const char *const[]){ "line", NULL }, values);
}

static void
ensure_inputs (void)
{
  if (shared.model != NULL)
    return;

  g_autoptr (FtCells) cells = new_cells ();
  g_autoptr (FtModel) network = ft_test_load_model ("central");
  g_autoptr (FtTableSet) levels = new_levels (network);
  g_autoptr (FtTableSet) sets = ft_gene_sets_new_example ();
  g_autoptr (FtTableSet) curves = ft_growth_attachment_new_example (NULL);

  shared.model = ft_test_load_model ("serine");
  shared.samples = new_samples (shared.model);
  shared.assets = ft_assets_copy (NULL);
  ft_assets_set_cells (shared.assets, cells);
  ft_assets_set_network (shared.assets, network);
  ft_assets_set_attachment (shared.assets, FT_LEVELS_ATTACHMENT, levels);
  ft_assets_set_attachment (shared.assets, FT_GENE_SETS_ATTACHMENT, sets);
  ft_assets_set_attachment (shared.assets, FT_ATTACHMENT_GROWTH, curves);
}

/* Returns whether @analysis has all the options that @text sets. */
static gboolean
set_options (FtOptions *options, const FtAnalysis *analysis, const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " =", -1);
  guint n_set = 0;

  for (char **word = words; *word != NULL; word += 2)
    for (const FtOptionSpec *const *spec = analysis->options; *spec != NULL; spec++)
      if (g_str_equal ((*spec)->name, word[0]))
        n_set += (guint) ft_options_set (options, *spec, word[1], NULL);
  return 2 * n_set == g_strv_length (words);
}

/* Rows change no option of a basis, so each is made once. */
static const FtResult *
get_basis (const FtAnalysis *analysis, const FtInputs *inputs)
{
  static GData *made;
  const FtAnalysis *basis = ft_analysis_get_basis (analysis, inputs->options);

  if (basis == NULL)
    return NULL;
  if (g_datalist_get_data (&made, basis->name) == NULL)
    g_datalist_set_data (&made, basis->name,
                         ft_analysis_run_on (basis, inputs, get_basis (basis, inputs), &(FtRun){ 0 }, NULL));
  return g_datalist_get_data (&made, basis->name);
}

/* Returns how many files there were. */
static size_t
empty_cache (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "fluxtwin", "twins", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  size_t n_files = 0;

  for (const char *name; listing != NULL && (name = g_dir_read_name (listing)) != NULL; n_files++)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (remove (path));
    }
  return n_files;
}

static FtResult *
run_until (size_t look, const FtAnalysis *analysis, const FtInputs *inputs, GError **error)
{
  const FtResult *basis = get_basis (analysis, inputs);
  g_autoptr (FtProgress) progress = ft_progress_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  empty_cache ();
  n_looks = 0;
  cancelled_from = look;
  return ft_analysis_run_on (analysis, inputs, basis, &(FtRun){ 2, progress, cancellable }, error);
}

static void
assert_stops_at (size_t look, const FtAnalysis *analysis, const FtInputs *inputs)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtResult) result = run_until (look, analysis, inputs, &error);

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (result);
  if (analysis == &ft_analysis_train)
    g_assert_cmpuint (empty_cache (), ==, 0);
}

static void
test_row (gconstpointer data)
{
  const Row *row = data;
  const FtAnalysis *analysis = ft_analysis_find (row->analysis);
  g_autoptr (FtOptions) options = ft_options_new ();
  g_autoptr (GError) error = NULL;

  ensure_inputs ();
  set_options (options, analysis, small_sizes);
  g_assert_true (set_options (options, analysis, row->options));

  const FtInputs inputs = { shared.model, shared.samples, options, shared.assets };

  /* Before it starts, and at its first look. */
  assert_stops_at (0, analysis, &inputs);
  assert_stops_at (1, analysis, &inputs);
  if (row->is_slow && !g_test_thorough ())
    {
      assert_stops_at (EARLY_LOOK, analysis, &inputs);
      return;
    }

  g_autoptr (FtResult) whole = run_until (G_MAXSIZE, analysis, &inputs, &error);
  const size_t last = n_looks - 2; /* One more follows when it has returned. */
  const size_t n_points = g_test_thorough () ? N_THOROUGH_POINTS : 2;

  g_assert_no_error (error);
  for (size_t point = 1; point <= n_points; point++)
    assert_stops_at (last * point / n_points, analysis, &inputs);
}

static void
test_every_analysis_has_a_row (void)
{
  for (size_t i = 0; i < ft_n_analyses; i++)
    {
      const Row *row = rows;

      while (row < rows + G_N_ELEMENTS (rows) - 1 && !g_str_equal (row->analysis, ft_analyses[i]->name))
        row++;
      g_assert_cmpstr (row->analysis, ==, ft_analyses[i]->name);
    }
}

/* A chain of 600 steps, whose flux is to be as great as it can. */
static void
test_large_program_stops_within_a_solve (void)
{
  const size_t n_rows = 600;
  g_autoptr (FtLp) program = ft_lp_new (n_rows);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  ft_lp_add_column (program, &(FtSparseEntry){ 0, 1 }, 1, (FtRange){ 0, 3 });
  for (size_t row = 0; row < n_rows; row++)
    ft_lp_add_column (program, (FtSparseEntry[]){ { row, -1 }, { row + 1, 1 } }, row + 1 < n_rows ? 2 : 1,
                      (FtRange){ 0, 10 });
  ft_lp_set_cost (program, n_rows, -1);

  g_cancellable_push_current (cancellable);
  n_looks = 0;
  cancelled_from = 1;
  g_assert_cmpint (ft_lp_solve (program, FT_LP_PRIMAL), ==, FT_LP_FAILED);
  cancelled_from = G_MAXSIZE;
  g_assert_cmpint (ft_lp_solve (program, FT_LP_PRIMAL), ==, FT_LP_OPTIMAL);
  g_assert_cmpfloat (ft_lp_get_value (program, n_rows), ==, 3);
  g_cancellable_pop_current (cancellable);
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cancel/every-analysis-has-a-row", test_every_analysis_has_a_row);
  g_test_add_func ("/cancel/large-program-stops-within-a-solve", test_large_program_stops_within_a_solve);
  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *path = g_strdup_printf ("/cancel/%s/%zu", rows[i].analysis, i);

      g_test_add_data_func (path, &rows[i], test_row);
    }
  return g_test_run ();
}
