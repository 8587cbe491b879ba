#include "cli/cellflux/ft-cell-flux-commands.h"

#include "base/ft-error.h"
#include "cli/cells/ft-cell-flags.h"
#include "cli/ft-analyse.h"
#include "cli/ft-output.h"
#include "cli/ft-workspace.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-file.h"
#include "formats/ft-import.h"
#include "formats/ft-model-file.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-mthf-analysis.h"
#include "project/ft-fingerprint.h"
#include "project/ft-merge.h"

#define REFERENCE_SAMPLE "reference"

static const FtFlagSpec flag_mids = { "mids", "FILE",
                                      "Measured MIDs, paired with the cells by sample name; may be repeated" };
static const FtFlagSpec flag_reference = { "reference", "FILE",
                                           "Cells that stand in for the cell types of another tissue" };
static const FtFlagSpec flag_reference_types = { "reference-types", "FILE",
                                                 "The types of those cells, if --types does not have them" };
static const FtFlagSpec *const own_flags[] = { FT_CELL_FLAGS, &flag_mids, &flag_reference, &flag_reference_types,
                                               NULL };

static void
set_option (FtProject *project, const FtOptionSpec *spec, const char *text)
{
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  ft_options_set (options, spec, text, NULL);
  ft_project_set_options (project, options);
}

static gboolean
use_network (FtProject *project, FtModel *network, GError **error)
{
  const FtModel *saved = ft_assets_get_network (project->inputs.assets);

  if (saved != NULL && !(ft_models_agree (saved, network) && ft_genes_agree (saved, network)))
    return ft_fail (error, FT_ERROR_USAGE,
                    "The project has another genome-scale model, which would be lost. Save to a new project.");
  if (saved == NULL)
    ft_project_set_network (project, network);
  set_option (project, &ft_option_flux_network, "genome");
  return TRUE;
}

static gboolean
load_model (const FtCall *call, const char *name, FtProject *project, GPtrArray *warnings, GError **error)
{
  if (ft_options_get_text (call->options, &ft_option_flux_network) != ft_option_flux_network.fallback)
    return ft_fail (error, FT_ERROR_USAGE, "--network chooses among the models of a project, in place of MODEL.");
  if (g_ascii_strcasecmp (name, "central") == 0)
    {
      set_option (project, &ft_option_flux_network, "central");
      return TRUE;
    }

  g_autoptr (FtModel) model = ft_model_load_full (name, warnings, NULL, error);

  if (model == NULL && ft_path_holds_cells (name))
    {
      g_clear_error (error);
      return ft_fail (error, FT_ERROR_USAGE, "%s holds cells, but the model comes first, as in: %s central %s", name,
                      call->command->name, name);
    }
  if (model == NULL)
    return FALSE;
  if (model->n_cell_steps == 0)
    return use_network (project, model, error);
  set_option (project, &ft_option_flux_network, "pathway");
  return ft_call_use_model (call, project, model, error);
}

/* The cells of the last file, of which there are @n_lent, become one sample. */
static gboolean
mark_reference (const FtCall *call, size_t n_lent, FtProject *project, GError **error)
{
  const char *types = ft_call_get_own_flag (call, &flag_reference_types);
  const FtCells *joined = ft_assets_get_cells (project->inputs.assets);
  g_autoptr (FtCells) cells =
      types != NULL ? ft_cells_annotate (joined, types, NULL, NULL, error) : ft_cells_copy (joined);
  g_autoptr (FtLabels) samples = ft_labels_new (ft_cells_count (joined));

  if (cells == NULL)
    return FALSE;
  for (size_t cell = 0; cell < samples->n_items; cell++)
    samples->codes[cell] = ft_labels_add (
        samples, cell + n_lent < samples->n_items ? ft_labels_get (joined->samples, cell) : REFERENCE_SAMPLE);
  ft_cells_set_samples (cells, samples);
  ft_project_set_cells (project, cells);
  set_option (project, &ft_option_flux_reference, REFERENCE_SAMPLE);
  return TRUE;
}

static gboolean
load_cells (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const char *path = ft_call_get_own_flag (call, &flag_reference);

  if (path == NULL && ft_call_get_own_flag (call, &flag_reference_types) != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "--reference-types needs --reference.");
  if (path == NULL)
    return ft_call_load_cells (call, files, project, error);
  if (files[0] == NULL)
    return ft_fail (error, FT_ERROR_USAGE,
                    "--reference is read together with files of cells. In a project, use --reference-sample.");

  g_autoptr (FtCells) reference =
      ft_cells_load ((const char *const[]){ path, NULL }, NULL, NULL, &(FtRun){ .n_threads = call->n_threads }, error);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) files);
  g_strv_builder_add (builder, path);

  g_auto (GStrv) all = g_strv_builder_end (builder);

  return reference != NULL && ft_call_load_cells (call, (const char *const *) all, project, error) &&
         mark_reference (call, ft_cells_count (reference), project, error);
}

/* The only sample of cells, the reference apart, or NULL. */
static const char *
find_only_sample (const FtProject *project)
{
  const GPtrArray *names = ft_assets_get_cells (project->inputs.assets)->samples->names;
  const char *only = NULL;
  size_t n = 0;

  for (guint i = 0; i < names->len; i++)
    if (!g_str_equal (names->pdata[i], ft_options_get_text (project->inputs.options, &ft_option_flux_reference)))
      {
        only = names->pdata[i];
        n++;
      }
  return n == 1 ? only : NULL;
}

static gboolean
load_mids (const char *const *paths, FtProject *project, GPtrArray *warnings, GError **error)
{
  if (ft_options_get_choice (project->inputs.options, &ft_option_flux_network) != FT_FLUX_NETWORK_PATHWAY ||
      project->inputs.model->n_cell_types == 0)
    return ft_fail (error, FT_ERROR_USAGE, "--mids needs a model with cell types, such as serine or purine.");

  g_autoptr (FtSamples) read = ft_import_samples (paths, NULL, project->inputs.model, warnings, error);
  const char *only = find_only_sample (project);

  if (read == NULL)
    return FALSE;
  /* One sample of each, named on one command line, can only be meant as a pair. */
  if (read->n_items == 1 && only != NULL && ft_flux_find_mids (read, only) == NULL)
    {
      g_autofree char *note =
          g_strdup_printf ("The MIDs of “%s” are paired with the cells of “%s”.", read->items[0].name, only);

      ft_output_message ("note", note);
      read->items[0].name = g_intern_string (only);
    }

  g_autoptr (FtSamples) samples = project->is_example || project->inputs.samples->n_items == 0
                                      ? ft_samples_ref (read)
                                      : ft_samples_merge (project->inputs.samples, read, warnings, error);

  if (samples == NULL)
    return FALSE;
  if (project->is_example)
    ft_project_drop_sample_results (project);
  project->is_example = FALSE;
  ft_project_set_samples (project, samples);
  return TRUE;
}

static gboolean
load (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  const gboolean has_model = files == call->files;
  const char *const *mids = ft_call_list_own_flag (call, &flag_mids);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  const gboolean is_loaded = (!has_model || load_model (call, files[0], project, warnings, error)) &&
                             load_cells (call, files + (has_model ? 1 : 0), project, error) &&
                             (*mids == NULL || load_mids (mids, project, warnings, error));

  for (guint i = 0; i < warnings->len; i++)
    ft_output_message ("warning", warnings->pdata[i]);
  return is_loaded;
}

#define ON_CELLS                                                                                                       \
  .operands = "MODEL FILE...", .flags = FT_ANALYSIS_FLAGS, .own_flags = own_flags, .load = load, .run = ft_run_analysis

const FtCommand ft_command_cell_flux = { .name = "cell-flux", .analysis = &ft_analysis_cell_flux, ON_CELLS };
const FtCommand ft_command_knock_down = { .name = "knock-down", .analysis = &ft_analysis_knock_down, ON_CELLS };
const FtCommand ft_command_flux_clusters = { .name = "flux-clusters",
                                             .analysis = &ft_analysis_flux_clusters,
                                             ON_CELLS };

const FtCommand ft_command_mthf = {
  .name = "mthf",
  .analysis = &ft_analysis_mthf,
  .takes_model = TRUE,
  .takes_files = TRUE,
  .flags = FT_ANALYSIS_FLAGS | FT_IMPORT_FLAGS,
  .run = ft_run_analysis,
};
