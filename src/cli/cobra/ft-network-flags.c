#include "cli/cobra/ft-network-flags.h"

#include "base/ft-error.h"
#include "cli/ft-output.h"
#include "cobra/ft-network.h"
#include "formats/cobra/ft-bounds-file.h"
#include "formats/ft-model-file.h"

const FtFlagSpec ft_flag_objective = { "objective", "ID", "Maximise this reaction, not the model’s objective" };
const FtFlagSpec ft_flag_medium = { "medium", "FILE", "Table of reaction and uptake; other uptakes are closed" };
const FtFlagSpec ft_flag_bounds = { "bounds", "FILE", "Table of reaction, lower and upper" };
const FtFlagSpec ft_flag_bound = { "bound", "ID=LOW:HIGH,...",
                                   "Change bounds. An empty end is kept, and ID=X fixes the flux" };

static gboolean
choose_objective (const char *id, FtModel *network, GError **error)
{
  const size_t reaction = ft_network_find_reaction (network, id, error);

  if (reaction != FT_NONE)
    ft_network_set_objective (network, reaction);
  return reaction != FT_NONE;
}

static gboolean
apply_bounds (const char *list, FtModel *network, GError **error)
{
  return ft_network_apply_bounds (network, list, error);
}

/* In the order in which they apply: the more particular overrides the more general. */
static const struct
{
  const FtFlagSpec *flag;
  gboolean (*apply) (const char *value, FtModel *network, GError **error);
} edits[] = {
  { &ft_flag_objective, choose_objective },
  { &ft_flag_medium, ft_medium_file_apply },
  { &ft_flag_bounds, ft_bounds_file_apply },
  { &ft_flag_bound, apply_bounds },
};

static FtModel *
load_network (const char *model, const FtProject *project, GError **error)
{
  FtModel *saved = ft_assets_get_network (project->inputs.assets);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);

  if (model == NULL && saved == NULL)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_USAGE, "The project has no genome-scale model. Name one after it.");
      return NULL;
    }

  FtModel *network = model != NULL ? ft_model_load_full (model, warnings, NULL, error) : ft_model_ref (saved);

  for (guint i = 0; i < warnings->len; i++)
    ft_output_message ("warning", warnings->pdata[i]);
  return network;
}

static gboolean
load_with_flags (const FtCall *call, const char *model, FtProject *project, GError **error)
{
  g_autoptr (FtModel) network = load_network (model, project, error);
  g_autoptr (FtModel) edited = NULL;

  if (network == NULL)
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      const char *value = ft_call_get_own_flag (call, edits[i].flag);

      if (value != NULL && edited == NULL)
        edited = ft_model_copy (network);
      if (value != NULL && !edits[i].apply (value, edited, error))
        return FALSE;
    }
  ft_project_set_network (project, edited != NULL ? edited : network);
  return TRUE;
}

gboolean
ft_load_network_operand (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  if (files[0] != NULL && files[1] != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "“%s” takes only a model, so “%s” is one argument too many.",
                    call->command->name, files[1]);
  return load_with_flags (call, files[0], project, error);
}

gboolean
ft_call_take_network (const FtCall *call, const char *const **files, FtProject *project, GError **error)
{
  const gboolean is_saved = *files != call->files && ft_assets_get_network (project->inputs.assets) != NULL;
  const char *model = is_saved ? NULL : **files;

  if (model != NULL)
    (*files)++;
  return load_with_flags (call, model, project, error);
}
