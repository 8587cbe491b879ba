#include "cli/cells/ft-cell-commands.h"

#include "cli/cells/ft-cell-flags.h"
#include "cli/ft-analyse.h"
#include "cli/ft-output.h"
#include "cli/ft-watch.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/cells/ft-cell-export.h"

static const FtFlagSpec export_flag = { "export", "FILE.h5ad",
                                        "Also write the kept cells, with their clusters and map, for anndata" };
static const FtFlagSpec gene_sets_flag = { "gene-sets", "FILE", "Gene sets to score, as a GMT file" };

/* A folder that is not there is found out before the work, not after. */
static gboolean
load_for_export (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &export_flag);

  return (path == NULL || ft_output_check_path (path, error)) && ft_call_load_cells (call, files, project, error);
}

static gboolean
export_cells (const FtCall *call, const FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &export_flag);

  if (path == NULL)
    return TRUE;

  g_autoptr (FtWatch) watch = ft_watch_new (call->n_threads);

  return ft_project_save_h5ad (project, path, ft_watch_get_run (watch), error);
}

static gboolean
load_with_sets (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &gene_sets_flag);

  if (path != NULL)
    {
      g_autoptr (FtTableSet) sets = ft_gene_sets_load (path, error);

      if (sets == NULL)
        return FALSE;
      ft_project_set_attachment (project, FT_GENE_SETS_ATTACHMENT, sets);
    }
  return load_for_export (call, files, project, error);
}

const FtCommand ft_command_cells = {
  .name = "cells",
  .analysis = &ft_analysis_cells,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "FILE...",
  .own_flags = (const FtFlagSpec *const[]){ FT_CELL_FLAGS, &export_flag, NULL },
  .load = load_for_export,
  .finish = export_cells,
};

const FtCommand ft_command_markers = {
  .name = "markers",
  .analysis = &ft_analysis_markers,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "FILE...",
  .own_flags = (const FtFlagSpec *const[]){ FT_CELL_FLAGS, NULL },
  .load = ft_call_load_cells,
};

const FtCommand ft_command_scores = {
  .name = "scores",
  .analysis = &ft_analysis_scores,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "FILE...",
  .own_flags = (const FtFlagSpec *const[]){ FT_CELL_FLAGS, &gene_sets_flag, &export_flag, NULL },
  .load = load_with_sets,
  .finish = export_cells,
};
