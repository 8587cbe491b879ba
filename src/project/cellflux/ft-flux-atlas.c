/* The names by which the figures of single-cell fluxes sort groups and reactions. */
#include "model/ft-quantity.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-flux-figures.h"

#include <math.h>

/* "Synthesis, tumour" and "Synthesis, cortex" are one step. */
static char *
dup_step_name (const FtModel *model, const FtFluxViewReaction *reaction)
{
  const char *comma = *reaction->type != '\0' ? g_strrstr (reaction->name, ", ") : NULL;

  for (size_t i = 0; comma != NULL && i < model->n_compartments; i++)
    if (g_ascii_strcasecmp (comma + 2, model->compartments[i].name) == 0 && comma > reaction->name)
      return g_strndup (reaction->name, (gsize) (comma - reaction->name));
  return g_strdup (*reaction->name != '\0' ? reaction->name : reaction->id);
}

static FtLabels *
list_steps (const FtFluxView *view, const FtModel *model)
{
  FtLabels *steps = ft_labels_new (view->n_reactions);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (size_t i = 0; i < view->n_reactions; i++)
    {
      g_autofree char *name = dup_step_name (model, &view->reactions[i]);
      g_autofree char *longer = g_strdup_printf ("%s (%s)", name, view->reactions[i].id);
      const gboolean is_new = g_hash_table_add (taken, g_strconcat (view->reactions[i].type, "\n", name, NULL));

      steps->codes[i] = ft_labels_add (steps, is_new && *name != '\0' ? name : longer);
    }
  return steps;
}

static void
list_groups (FtFluxAtlas *self)
{
  const FtFluxView *view = self->view;
  g_autofree size_t *counts = g_new0 (size_t, view->n_groups);

  self->samples = ft_labels_new (view->n_groups);
  self->types = ft_labels_new (view->n_groups);
  for (size_t i = 0; i < view->n_groups; i++)
    {
      const FtFluxViewGroup *group = &view->groups[i];
      const guint32 type = ft_labels_add (self->types, *group->type != '\0' ? group->type : "No type");

      self->samples->codes[i] = ft_labels_add (self->samples, *group->sample != '\0' ? group->sample : "Cells");
      self->types->codes[i] = type;
      counts[type] += group->is_borrowed ? 0 : group->n_cells;
      if (counts[type] > counts[self->main_type])
        self->main_type = type;
    }
}

FtFluxAtlas *
ft_flux_atlas_new (const FtResult *result)
{
  FtFluxAtlas *self = g_new0 (FtFluxAtlas, 1);

  self->result = ft_result_ref ((FtResult *) result);
  self->view = ft_flux_view_new (result);
  self->model = ft_cell_flux_dup_model (&result->inputs);
  self->steps = list_steps (self->view, self->model);
  list_groups (self);
  return self;
}

void
ft_flux_atlas_free (FtFluxAtlas *self)
{
  ft_flux_view_free (self->view);
  ft_result_unref (self->result);
  ft_model_unref (self->model);
  ft_labels_unref (self->samples);
  ft_labels_unref (self->types);
  ft_labels_unref (self->steps);
  g_free (self);
}

size_t
ft_flux_atlas_find_group (const FtFluxAtlas *self, guint32 sample, guint32 type)
{
  for (size_t i = 0; i < self->view->n_groups; i++)
    if (self->samples->codes[i] == sample && self->types->codes[i] == type)
      return i;
  return FT_NONE;
}

char *
ft_flux_atlas_dup_source_label (const FtFluxAtlas *self, const char *quantity)
{
  const size_t index = ft_model_find_quantity (self->model, quantity);

  return index != FT_NONE ? ft_model_dup_quantity_label (self->model, index) : g_strdup (quantity);
}

float *
ft_flux_atlas_dup_step_fluxes (const FtFluxAtlas *self, guint32 step)
{
  float *values = NULL;

  for (size_t reaction = 0; reaction < self->view->n_reactions; reaction++)
    if (self->steps->codes[reaction] == step)
      {
        float *own = ft_flux_view_dup_cell_fluxes (self->view, reaction);

        for (size_t cell = 0; values != NULL && cell < ft_cells_count (self->view->cells); cell++)
          if (isnan (own[cell]))
            own[cell] = values[cell];
        g_free (values);
        values = own;
      }
  return values;
}

char *
ft_flux_atlas_dup_reaction_label (const FtFluxAtlas *self, const char *reaction, const char *type)
{
  const size_t index = self != NULL ? ft_flux_view_find_reaction (self->view, reaction) : FT_NONE;

  return g_strjoin (", ", index != FT_NONE ? ft_labels_get (self->steps, index) : reaction, *type != '\0' ? type : NULL,
                    NULL);
}
