/* The mean fluxes of a group of cells, on the arrows of a pathway. */
#include "figure/cellflux/ft-flux-plots.h"
#include "figure/ft-auto-layout.h"
#include "figure/ft-pathway-private.h"

#define THICKEST_ARROW 11.0

/* Returns whether it is marked as doubtful. */
static gboolean
show_flux (FtPathway *self, const FtCellPathwaySpec *spec, size_t index, double largest)
{
  const FtReaction *reaction = &self->model->reactions[index];
  const double flux = spec->fluxes[index];
  const gboolean is_doubtful = spec->verdicts[index] > FT_FLUX_ONE_SEED;
  g_autofree char *number = g_strdup_printf ("%s%.2g", flux < 0 ? "−" : "", fabs (flux) < 1e-4 ? 0 : fabs (flux));

  self->arrows[index] = (FtArrow){
    .width = FT_THIN_ARROW + (THICKEST_ARROW - FT_THIN_ARROW) * fabs (flux) / largest,
    .colour = ft_palette_get_series (0),
    .verdict = is_doubtful ? FT_VERDICT_UNINFORMATIVE : FT_VERDICT_OK,
    .heads = { flux < 0, flux >= 0 },
    .is_result = TRUE,
    .value.text = g_strconcat (is_doubtful ? "◇ " : "", number, NULL),
    .detail = g_strdup_printf ("Mean flux %s (relative)", number),
  };
  ft_pathway_add_row (self, &(FtPathwayRow){ reaction->id, reaction->name, "mean flux", spec->sample, "relative",
                                             ft_flux_verdict_get_word (spec->verdicts[index]), flux,
                                             (FtRange){ (double) NAN, (double) NAN } });
  return is_doubtful;
}

FtFigure *
ft_figure_new_cell_pathway (const FtCellPathwaySpec *spec)
{
  FtPathway *self = ft_pathway_alloc (ft_model_copy (spec->model), FALSE);
  FtFigure *figure = &self->parent;
  double largest = G_MINDOUBLE;
  gboolean has_doubts = FALSE;

  ft_auto_layout_complete (self->model);
  for (size_t i = 0; i < self->model->n_reactions; i++)
    largest = fmax (largest, fabs (spec->fluxes[i]));
  for (size_t i = 0; i < self->model->n_reactions; i++)
    if (isfinite (spec->fluxes[i]))
      has_doubts |= show_flux (self, spec, i, largest);
    else
      self->arrows[i] = (FtArrow){ .width = FT_THIN_ARROW, .heads = { self->model->reactions[i].is_reversible, TRUE } };
  self->hides_regions = self->model->n_compartments == 1;
  ft_pathway_set_shapes (self);
  figure->title = g_strdup (spec->title);
  figure->description = g_strdup_printf ("%s, on the arrows of the pathway.", spec->title);
  ft_legend_add_colour (&figure->key, FT_SWATCH_LINE, ft_palette_get_series (0), "Mean flux (relative)");
  ft_legend_add_ink (&figure->key, FT_SWATCH_LINE, FT_INK_MEASURED, "Not estimated in these cells");
  if (has_doubts)
    ft_legend_add_ink (&figure->key, FT_SWATCH_DIAMOND, FT_INK_DIM, "The data do not decide");
  return figure;
}
