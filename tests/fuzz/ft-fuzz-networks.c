/* The tables and lists that go with a genome-scale model. */
#include "cobra/ft-level-grid.h"
#include "cobra/ft-network.h"
#include "formats/cobra/ft-bounds-file.h"
#include "formats/cobra/ft-levels-file.h"
#include "formats/ft-model-file.h"
#include "formats/sampling/ft-groups-file.h"
#include "fuzz/ft-fuzz.h"
#include "model/ft-model-check.h"

typedef gboolean (*EditFunc) (const char *source, FtModel *network, GError **error);

static const FtModel *
get_network (void)
{
  static FtModel *network;

  if (network == NULL)
    network = ft_model_load ("central", NULL);
  return network;
}

/* Bounds that are let in must leave a model that a project can hold. */
static gboolean
edit_network (EditFunc edit, const char *source, GError **error)
{
  g_autoptr (FtModel) network = ft_model_copy (get_network ());
  g_autoptr (GError) fault = NULL;

  if (!edit (source, network, error))
    return FALSE;
  ft_model_check (network, &fault);
  g_assert_no_error (fault);
  return TRUE;
}

static gboolean
run_bounds (GBytes *input, GError **error)
{
  return edit_network (ft_bounds_file_apply, ft_fuzz_write_file (input), error);
}

static gboolean
run_medium (GBytes *input, GError **error)
{
  return edit_network (ft_medium_file_apply, ft_fuzz_write_file (input), error);
}

static gboolean
apply_list (const char *list, FtModel *network, GError **error)
{
  return ft_network_apply_bounds (network, list, error);
}

static gboolean
run_bound_list (GBytes *input, GError **error)
{
  g_autofree char *text = ft_fuzz_dup_text (input);

  return edit_network (apply_list, text, error);
}

static gboolean
check_grid (const FtTableSet *tables)
{
  FtLevelGrid grid = { 0 };

  g_assert_true (tables == NULL || ft_level_grid_unpack (tables, &grid, NULL));
  return tables != NULL;
}

static gboolean
run_levels (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_levels_file_load (ft_fuzz_write_file (input), error);

  return check_grid (tables);
}

static gboolean
run_scores (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) tables =
      ft_scores_file_load (ft_fuzz_write_file (input), get_network (), &(FtRun){ .n_threads = 1 }, error);

  return check_grid (tables);
}

static gboolean
run_gene_aliases (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_gene_aliases_file_load (ft_fuzz_write_file (input), error);

  return tables != NULL;
}

static gboolean
run_tasks (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_tasks_file_load (ft_fuzz_write_file (input), get_network (), error);

  return tables != NULL;
}

static gboolean
run_groups (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_groups_file_load (ft_fuzz_write_file (input), error);

  return tables != NULL;
}

const FtFuzzTarget ft_fuzz_network_targets[] = {
  { "bounds", run_bounds }, { "medium", run_medium }, { "bound-list", run_bound_list },
  { "levels", run_levels }, { "scores", run_scores }, { "gene-aliases", run_gene_aliases },
  { "tasks", run_tasks },   { "groups", run_groups }, { NULL, NULL },
};
