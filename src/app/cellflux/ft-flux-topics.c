/* The figure of each topic of the Cell fluxes page or, in its place, what it needs. */
#include "app/cellflux/ft-cell-flux-page-private.h"
#include "base/ft-i18n.h"
#include "figure/cellflux/ft-flux-plots.h"
#include "project/cells/ft-cell-analyses.h"

typedef struct
{
  const char *label;  /* NULL for no button. */
  const char *action; /* Detailed. */
} Remedy;

/* Why there is no figure. */
typedef struct
{
  const char *title;
  const char *text;
  Remedy remedy;
  Remedy other;
} Absence;

static Absence
explain_inputs (FtCellFluxPage *self, const FtInputs *inputs)
{
  const size_t network = ft_options_get_choice (inputs->options, &ft_option_flux_network);
  const Remedy central = { _ ("Use Central Metabolism"), "cell-flux.use-central" };
  const FtLabels *samples = ft_assets_get_cells (inputs->assets)->samples;
  const char *reference = ft_options_get_text (inputs->options, &ft_option_flux_reference);

  if (!ft_flux_preview_is_of (self->preview, inputs))
    return (Absence){ .title = self->preview == NULL || self->preview->cohort == NULL ? "" : NULL };
  if (self->preview->error == NULL)
    return (Absence){ 0 };

  g_autoptr (FtModel) with_genes = ft_session_dup_model_with_genes (ft_page_get_session (FT_PAGE (self)));
  Absence absence = {
    _ ("Not Ready to Run"), self->preview->error->message, { _ ("Go to Cells"), "win.page::cells" }, central
  };

  if (network == FT_FLUX_NETWORK_PATHWAY && with_genes != NULL)
    return (Absence){ _ ("This Pathway Has No Gene Rules"),
                      _ ("It was saved without genes and cell types. Those of the built-in pathway can be added; your "
                         "bounds, drawing and results stay."),
                      { _ ("Add the Gene Rules"), "cell-flux.add-genes" },
                      central };
  if (network == FT_FLUX_NETWORK_PATHWAY && inputs->model->n_genes == 0)
    return (Absence){ _ ("This Pathway Has No Gene Rules"), absence.text, central, { 0 } };
  if (network == FT_FLUX_NETWORK_GENOME && ft_assets_get_network (inputs->assets) == NULL)
    absence.remedy = (Remedy){ _ ("Go to Genome Scale"), "win.page::genome" };
  else if (*reference != '\0' && ft_labels_find (samples, reference) == FT_UNLABELLED)
    absence.remedy = (Remedy){ _ ("Use No Reference"), "cell-flux.drop-reference" };
  if (network == FT_FLUX_NETWORK_CENTRAL)
    absence.other = (Remedy){ 0 };
  return absence;
}

static FtFigure *
new_agreement (FtCellFluxPage *self, const FtProject *project, Absence *absence)
{
  if (self->atlas->view->n_shares == 0)
    return NULL;
  if (project->inputs.samples->n_items == 0)
    *absence = (Absence){ .title = _ ("The Twin Needs MIDs"),
                          .text = _ ("Import the labelling that was measured in the same samples."),
                          .remedy = { _ ("Go to Samples"), "win.page::samples" } };
  else if (!ft_project_is_up_to_date (project, project->current, &ft_analysis_predict))
    *absence = (Absence){ .title = _ ("No Current Predictions"),
                          .text = _ ("The twin predicts the same shares from the MIDs alone."),
                          .remedy = { _ ("Train and Predict"), "cell-flux.run::predict" } };
  else
    {
      *absence = (Absence){ .title = _ ("Nothing to Compare"),
                            .text = _ ("No sample has both a prediction and a share in cells of this type.") };
      return ft_figure_new_twin_agreement (self->atlas, ft_project_get_result (project, &ft_analysis_predict),
                                           self->choice.type);
    }
  return NULL;
}

static FtFigure *
new_map (FtCellFluxPage *self, const FtProject *project, Absence *absence)
{
  const FtResult *mapped = ft_project_get_result (project, &ft_analysis_cells);
  g_autoptr (FtCellMap) umap = mapped != NULL ? ft_cell_map_new (mapped->tables) : NULL;
  FtFluxPlaces places = { umap != NULL ? (const float *) umap->places : NULL, self->choice.map, self->choice.sample };

  *absence =
      (Absence){ .title = _ ("The Cells Have No Map Yet"), .remedy = { _ ("Make the UMAP"), "cell-flux.run::cells" } };
  if (places.name != NULL)
    places.places = ft_table_set_get_array (self->atlas->view->cells->extras, places.name)->values;
  if (places.places == NULL)
    return NULL;
  if (self->choice.step != FT_UNLABELLED)
    return ft_figure_new_flux_on_map (self->atlas, self->choice.step, &places);
  return ft_figure_new_flux_cluster_map (self->atlas, ft_project_get_result (project, &ft_analysis_flux_clusters),
                                         &places);
}

static FtFigure *
new_pathway (FtCellFluxPage *self, Absence *absence)
{
  const size_t group = ft_flux_atlas_find_group (self->atlas, self->choice.sample, self->choice.type);

  *absence = (Absence){ .title = group != FT_NONE ? _ ("This Network Is Too Large to Draw")
                                                  : _ ("No Such Cells in This Sample") };
  return group != FT_NONE ? ft_figure_new_group_pathway (self->atlas, group) : NULL;
}

static FtFigure *
new_knock_down (FtCellFluxPage *self, const FtProject *project, Absence *absence)
{
  const FtResult *result = ft_project_get_result (project, &ft_analysis_knock_down);

  *absence =
      (Absence){ .title = _ ("Knock a Reaction Down"), .text = _ ("Choose one above, and see how the others follow.") };
  if (*ft_options_get_text (project->inputs.options, &ft_option_knocked_reaction) != '\0')
    absence->remedy = (Remedy){ _ ("Knock It Down"), "cell-flux.run::knock-down" };
  return result != NULL
             ? ft_figure_new_knock_down (self->atlas, result, self->atlas->samples->names->pdata[self->choice.sample])
             : NULL;
}

static FtFigure *
new_clusters (FtCellFluxPage *self, const FtProject *project, Absence *absence)
{
  const FtResult *result = ft_project_get_result (project, &ft_analysis_flux_clusters);

  *absence =
      (Absence){ .title = _ ("Not Clustered Yet"), .remedy = { _ ("Find Clusters"), "cell-flux.run::flux-clusters" } };
  return result != NULL ? ft_figure_new_flux_clusters (self->atlas, result) : NULL;
}

static FtFigure *
new_result_figure (FtCellFluxPage *self, const FtProject *project, Absence *absence)
{
  const FtFluxAtlas *atlas = self->atlas;

  *absence = (Absence){ .title = _ ("Nothing to Show") };
  if (self->topic == FT_TOPIC_SHARES || self->topic == FT_TOPIC_TWIN)
    *absence = (Absence){
      .title = _ ("No Shares"),
      .text = _ ("Shares need a pathway that names several sources of a metabolite, such as serine or purine.")
    };
  switch (self->topic)
    {
    case FT_TOPIC_FITTING:
      return ft_figure_new_flux_loss (ft_table_set_get_table (atlas->view->tables, "loss"));
    case FT_TOPIC_SHARES:
      return ft_figure_new_flux_shares (atlas);
    case FT_TOPIC_TWIN:
      return new_agreement (self, project, absence);
    case FT_TOPIC_VIOLINS:
      return ft_figure_new_flux_violins (atlas, self->choice.step, self->choice.sample);
    case FT_TOPIC_MAP:
      return new_map (self, project, absence);
    case FT_TOPIC_PATHWAY:
      return new_pathway (self, absence);
    case FT_TOPIC_STRESS:
      return ft_figure_new_flux_stress (atlas, self->choice.sample);
    case FT_TOPIC_SENSITIVITY:
      absence->title = _ ("No Gene of This Reaction Was Found");
      return ft_figure_new_gene_sensitivity (atlas, self->choice.step, self->choice.sample);
    case FT_TOPIC_KNOCK_DOWN:
      return new_knock_down (self, project, absence);
    default:
      return new_clusters (self, project, absence);
    }
}

static void
show_remedy (GtkButton *button, Remedy remedy)
{
  gtk_widget_set_visible (GTK_WIDGET (button), remedy.label != NULL);
  if (remedy.label == NULL)
    return;
  gtk_button_set_label (button, remedy.label);

  /* The old action may not take the new target. */
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), NULL);

  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (remedy.action, &name, &target, NULL);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), name);
}

static void
show_absence (FtCellFluxPage *self, Absence absence)
{
  g_autofree char *markup = g_markup_escape_text (absence.text != NULL ? absence.text : "", -1);

  gtk_widget_set_visible (GTK_WIDGET (self->nothing), absence.title != NULL);
  adw_status_page_set_title (self->nothing, absence.title != NULL ? absence.title : "");
  adw_status_page_set_description (self->nothing, markup);
  show_remedy (self->remedy, absence.remedy);
  show_remedy (self->other_remedy, absence.other);
}

void
ft_cell_flux_page_show_topic (FtCellFluxPage *self, const FtProject *project)
{
  Absence absence = { .title = _ ("Not Fitted Yet"), .remedy = { _ ("Estimate Fluxes"), "cell-flux.run::cell-flux" } };
  FtFigure *figure = NULL;

  if (self->topic == FT_TOPIC_INPUTS)
    absence = explain_inputs (self, &project->inputs);
  else if (self->topic == FT_TOPIC_FITTING && self->is_fitting)
    figure = ft_figure_new_flux_loss (self->interim);
  else if (self->atlas != NULL)
    figure = new_result_figure (self, project, &absence);

  const gboolean is_map = figure != NULL && self->topic == FT_TOPIC_MAP;
  const gboolean is_pathway = figure != NULL && self->topic == FT_TOPIC_PATHWAY;

  show_absence (self, figure != NULL ? (Absence){ 0 } : absence);
  gtk_widget_set_visible (GTK_WIDGET (self->map), is_map);
  gtk_widget_set_visible (GTK_WIDGET (self->canvas), is_pathway);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), figure != NULL && !is_map && !is_pathway);
  if (is_map)
    ft_map_view_take_map (self->map, figure);
  else if (is_pathway)
    ft_canvas_take_figure (self->canvas, figure);
  else
    ft_figure_view_take_figure (self->figure, figure);
}
