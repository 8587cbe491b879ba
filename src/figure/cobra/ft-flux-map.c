#include "figure/cobra/ft-flux-map-private.h"

#include "figure/ft-auto-layout.h"
#include "model/ft-drawing.h"
#include "model/ft-equation.h"

#define THICKEST_ARROW 10.0

gboolean
ft_network_can_be_drawn_whole (const FtModel *network)
{
  return ft_pathway_check_size (network, NULL) &&
         (network->n_reactions <= FT_MOST_REACTIONS_LAID_OUT || ft_model_has_drawing (network));
}

static const char *
make_id (const FtFluxMapSpec *spec, const char *subject)
{
  g_autofree char *id = g_strdup_printf ("%s %d %s", spec->network->id, (int) spec->kind, subject);

  return g_intern_string (id);
}

FtModel *
ft_flux_map_new_model (const FtFluxMapSpec *spec, const char *subject)
{
  FtModel *model = ft_model_new (make_id (spec, subject));

  ft_model_add_compartment (model, "all");
  return model;
}

static void
set_arrow (FtPathway *self, FtArrow *arrow, const FtFluxMapSpec *spec, size_t index, double width)
{
  const FtModel *network = spec->network;
  const FtReaction *reaction = &network->reactions[index];
  const double flux = spec->fluxes != NULL ? spec->fluxes[index] : (double) NAN;
  g_autofree char *equation = ft_equation_format (network, reaction);
  GString *tooltip = g_string_new (NULL);

  arrow->is_result = fabs (flux) > 0;
  arrow->heads[0] = arrow->is_result ? flux < 0 : reaction->bounds.lower < 0;
  arrow->heads[1] = arrow->is_result ? flux > 0 : reaction->bounds.upper > 0;
  if (arrow->is_result)
    {
      arrow->width = width;
      arrow->colour = ft_palette_get_series (0);
      arrow->value.text = ft_pathway_dup_number (flux);
    }
  g_string_printf (tooltip, "%s (%s)\n%s\nBounds: %g to %g", reaction->name, reaction->id, equation,
                   reaction->bounds.lower, reaction->bounds.upper);
  if (!isnan (flux))
    g_string_append_printf (tooltip, "\nNet flux: %g %s", flux, network->flux_unit);
  arrow->tooltip = g_string_free (tooltip, FALSE);
  ft_pathway_add_row (self, &(FtPathwayRow){ reaction->id, reaction->name, "net flux", .unit = network->flux_unit,
                                             .value = flux, .range = reaction->bounds });
}

static void
explain (FtPathway *self, const FtFluxMapSpec *spec, double largest, size_t n_missing)
{
  g_autofree char *widest = ft_pathway_dup_number (largest);
  g_autofree char *flowing = g_strdup_printf ("Net flux, %s; widest is %s", spec->network->flux_unit, widest);
  g_autofree char *missing = g_strdup_printf ("Not in the model: %zu", n_missing);

  if (largest > 0)
    ft_legend_add_colour (&self->parent.key, FT_SWATCH_ARROW, ft_palette_get_series (0), flowing);
  ft_legend_add_ink (&self->parent.key, FT_SWATCH_LINE, FT_INK_DIM,
                     spec->fluxes != NULL ? "No flux" : "Allowed directions; there are no fluxes to show");
  if (n_missing > 0)
    ft_legend_add_ink (&self->parent.key, FT_SWATCH_DASHES, FT_INK_DIM, missing);
}

/* Widths follow the square root, since fluxes span several orders of magnitude. */
void
ft_flux_map_set_arrows (FtPathway *self, const FtFluxMapSpec *spec, const size_t *reactions, FtRange widths)
{
  double largest = 0;
  size_t n_missing = 0;

  for (size_t i = 0; spec->fluxes != NULL && i < self->model->n_reactions; i++)
    if (reactions[i] != FT_NONE)
      largest = fmax (largest, fabs (spec->fluxes[reactions[i]]));
  for (size_t i = 0; i < self->model->n_reactions; i++)
    {
      FtArrow *arrow = &self->arrows[i];

      arrow->width = widths.lower;
      if (reactions[i] != FT_NONE)
        set_arrow (self, arrow, spec, reactions[i],
                   ft_range_at (widths, spec->fluxes != NULL && largest > 0
                                            ? sqrt (fabs (spec->fluxes[reactions[i]]) / largest)
                                            : 0));
      else
        arrow->tooltip = g_strdup_printf ("%s is not in the model", self->model->reactions[i].id);
      n_missing += reactions[i] == FT_NONE;
    }
  explain (self, spec, largest, n_missing);
}

void
ft_flux_map_finish_cards (FtPathway *self, const FtFluxMapSpec *spec, const size_t *reactions)
{
  ft_flux_map_set_arrows (self, spec, reactions, (FtRange){ FT_THIN_ARROW, THICKEST_ARROW });
  for (size_t i = 0; i < self->model->n_reactions; i++)
    {
      FtArrow *arrow = &self->arrows[i];

      *(arrow->value.text != NULL ? &arrow->interval : &arrow->value.text) = g_strdup (self->model->reactions[i].id);
    }
  ft_pathway_set_shapes (self);
}

static gboolean
has_same_parts (const FtModel *a, const FtModel *b)
{
  gboolean is_same = a->id == b->id && a->n_reactions == b->n_reactions && a->n_metabolites == b->n_metabolites;

  for (size_t i = 0; is_same && i < a->n_reactions; i++)
    is_same =
        a->reactions[i].id == b->reactions[i].id && a->reactions[i].n_participants == b->reactions[i].n_participants;
  for (size_t i = 0; is_same && i < a->n_metabolites; i++)
    is_same = a->metabolites[i].id == b->metabolites[i].id;
  return is_same;
}

static void
copy_layout (FtModel *model, const FtModel *earlier)
{
  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      model->metabolites[i].place = earlier->metabolites[i].place;
      model->metabolites[i].is_side_label = earlier->metabolites[i].is_side_label;
    }
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      model->reactions[i].place = earlier->reactions[i].place;
      model->reactions[i].side_labels = earlier->reactions[i].side_labels;
    }
}

static FtPathway *
new_whole (const FtFluxMapSpec *spec)
{
  FtPathway *self = ft_pathway_alloc (ft_model_copy (spec->network), FALSE);
  const FtModel *earlier = spec->earlier != NULL ? ft_pathway_from_figure (spec->earlier)->model : NULL;
  g_autofree size_t *reactions = g_new0 (size_t, self->model->n_reactions + 1);

  self->model->id = make_id (spec, "");
  self->has_overview = TRUE;
  self->hides_regions = self->model->n_compartments == 1;
  if (earlier != NULL && !ft_model_has_drawing (self->model) && has_same_parts (self->model, earlier))
    copy_layout (self->model, earlier);
  ft_auto_layout_complete (self->model);
  for (size_t i = 0; i < self->model->n_reactions; i++)
    reactions[i] = i;
  ft_flux_map_finish_cards (self, spec, reactions);
  return self;
}

static FtPathway *
new_drawing (const FtFluxMapSpec *spec, GError **error)
{
  if (spec->kind == FT_DRAWING_ESCHER && spec->escher != NULL)
    return ft_flux_map_new_escher (spec, error);
  if (spec->kind == FT_DRAWING_WHOLE && ft_network_can_be_drawn_whole (spec->network))
    return new_whole (spec);
  if (spec->kind == FT_DRAWING_NEIGHBOURHOOD && spec->metabolite < spec->network->n_metabolites)
    return ft_flux_map_new_neighbourhood (spec);
  return NULL;
}

FtFigure *
ft_figure_new_flux_map (const FtFluxMapSpec *spec)
{
  g_autoptr (GError) error = NULL;
  FtPathway *self = new_drawing (spec, &error);

  if (self == NULL)
    {
      self = ft_pathway_alloc (ft_flux_map_new_model (spec, "nothing"), FALSE);
      self->refusal = g_strdup (error != NULL ? error->message : "Import an Escher map, or choose a metabolite.");
    }
  if (self->parent.title == NULL)
    self->parent.title = g_strdup_printf ("%s: fluxes", spec->network->name);
  self->parent.description = g_strdup_printf ("%s. A map of %zu reactions, whose arrows follow the net flux.",
                                              self->parent.title, self->model->n_reactions);
  return &self->parent;
}
