#include "app/pathway/ft-pathway-page.h"

#include "app/pathway/ft-arrangement.h"
#include "app/pathway/ft-canvas.h"
#include "app/pathway/ft-inspector.h"
#include "app/pathway/ft-sample-sets.h"
#include "app/widgets/ft-choices.h"
#include "figure/ft-auto-layout.h"
#include "model/ft-drawing.h"
#include "project/ft-fit-analysis.h"

struct _FtPathwayPage
{
  FtPage parent_instance;
  GtkDropDown *samples;
  GtkDropDown *arrows; /* In the order of FtArrowKind. */
  GtkWidget *difference_bar;
  GtkDropDown *first_set;
  GtkDropDown *second_set;
  GtkWidget *needs_run;
  GtkWidget *needs_fit;
  GtkSearchBar *search_bar;
  GtkEditable *search;
  AdwBin *build_bin;
  AdwBin *side_bin;
  FtCanvas *canvas;

  FtWorkbench *workbench;
  FtArrangement arrangement;
  FtModel *dragged; /* On show in place of the workbench's model, during a drag. */
  GArray *sets;     /* Of FtSampleSet, as the dropdowns list them. */
  FtSampleSet first;
  FtSampleSet second;
  gboolean is_out_of_date;
};

G_DEFINE_FINAL_TYPE (FtPathwayPage, ft_pathway_page, FT_TYPE_PAGE)

static const FtSamples *
get_samples (FtPathwayPage *self)
{
  return ft_session_get_state (ft_page_get_session (FT_PAGE (self)))->inputs.samples;
}

static void
show_marks (FtPathwayPage *self)
{
  const FtDiagnosis *diagnosis = ft_workbench_get_diagnosis (self->workbench);
  const FtSelected selected = ft_workbench_get_selected (self->workbench);
  const size_t n_conflicts = diagnosis != NULL ? diagnosis->n_conflict : 0;
  g_autofree size_t *conflicts = g_new (size_t, n_conflicts);
  FtPiece piece = { 0 };

  for (size_t i = 0; i < n_conflicts; i++)
    conflicts[i] = diagnosis->conflict[i].reaction;
  if (selected.kind != FT_SELECTED_MODEL)
    piece =
        (FtPiece){ selected.kind == FT_SELECTED_REACTION ? FT_PIECE_REACTION : FT_PIECE_METABOLITE, selected.index };
  ft_canvas_set_conflicts (self->canvas, conflicts, n_conflicts);
  ft_canvas_set_selected (self->canvas, piece);
}

static void
show_drawing (FtPathwayPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  FtSession *session = ft_page_get_session (FT_PAGE (self));
  FtModel *edited = ft_workbench_get_model (self->workbench);
  g_autoptr (FtModel) model =
      self->dragged != NULL ? ft_model_ref (self->dragged) : ft_arrangement_complete (&self->arrangement, edited);
  const size_t sample = ft_session_find_selection (session, get_samples (self));
  const FtPathwayContent content = {
    .model = model,
    .sample = sample != FT_NONE ? &get_samples (self)->items[sample] : NULL,
    .arrows = gtk_drop_down_get_selected (self->arrows),
    .prediction = ft_page_get_result (FT_PAGE (self)),
    .is_out_of_date = self->is_out_of_date || edited != ft_session_get_state (session)->inputs.model,
    .first = self->first,
    .second = self->second,
    .fit = ft_project_get_result (ft_session_get_state (session), &ft_analysis_fit),
  };

  ft_canvas_take_figure (self->canvas, ft_figure_new_pathway (&content));
  show_marks (self);
}

static void
show_selection (FtPage *page)
{
  FtPathwayPage *self = FT_PATHWAY_PAGE (page);
  const FtSamples *samples = get_samples (self);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (size_t i = 0; i < samples->n_items; i++)
    g_strv_builder_add (names, samples->items[i].name);
  ft_choices_show (self->samples, names, (guint) ft_session_find_selection (ft_page_get_session (page), samples), self);
  gtk_widget_set_visible (GTK_WIDGET (self->samples), samples->n_items > 0);
  show_drawing (self);
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtPathwayPage *self = FT_PATHWAY_PAGE (page);
  const FtResult *prediction = ft_page_get_result (page);
  const FtArrowKind arrows = gtk_drop_down_get_selected (self->arrows);
  const gboolean shows_fit = arrows == FT_ARROWS_FLUXES;

  self->is_out_of_date = ft_project_is_out_of_date (project, shows_fit ? &ft_analysis_fit : &ft_analysis_predict);
  gtk_widget_set_visible (self->needs_run, prediction == NULL && arrows != FT_ARROWS_BOUNDS && !shows_fit);
  gtk_widget_set_visible (self->needs_fit, shows_fit && ft_project_get_result (project, &ft_analysis_fit) == NULL);
  gtk_widget_set_visible (self->difference_bar, prediction != NULL && arrows == FT_ARROWS_DIFFERENCE);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "pathway.arrange",
                                 ft_pathway_check_size (project->inputs.model, NULL));
  if (prediction == NULL || arrows != FT_ARROWS_DIFFERENCE)
    return TRUE;

  g_clear_pointer (&self->sets, g_array_unref);
  self->sets = ft_sample_sets_list (prediction->inputs.samples);
  ft_sample_sets_show (self->sets, self->first_set, &self->first, 0, self);
  ft_sample_sets_show (self->sets, self->second_set, &self->second, 1, self);
  return TRUE;
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_canvas_get_figure (FT_PATHWAY_PAGE (page)->canvas);
}

static void
on_chosen (FtPathwayPage *self, GParamSpec *pspec, GtkDropDown *dropdown)
{
  const guint chosen = gtk_drop_down_get_selected (dropdown);

  if (chosen == GTK_INVALID_LIST_POSITION || self->workbench == NULL)
    return;
  if (dropdown == self->samples)
    ft_session_select (ft_page_get_session (FT_PAGE (self)), get_samples (self)->items[chosen].name);
  else if (dropdown == self->arrows)
    ft_page_refresh (FT_PAGE (self));
  else
    {
      *(dropdown == self->first_set ? &self->first : &self->second) = g_array_index (self->sets, FtSampleSet, chosen);
      show_drawing (self);
    }
}

static void
on_picked (FtPathwayPage *self)
{
  const FtPiece piece = ft_canvas_get_view (self->canvas)->selected;

  if (piece.kind == FT_PIECE_NONE)
    ft_workbench_select (self->workbench, FT_SELECTED_MODEL, FT_NONE);
  else
    ft_workbench_select (self->workbench,
                         piece.kind == FT_PIECE_REACTION ? FT_SELECTED_REACTION : FT_SELECTED_METABOLITE, piece.index);
}

/* A drag bypasses the workbench until it ends, as a place needs no checking. */
static void
on_moved (FtPathwayPage *self, FtModel *model, gboolean is_final)
{
  const gboolean is_arrow = ft_canvas_get_view (self->canvas)->selected.kind == FT_PIECE_REACTION;

  g_clear_pointer (&self->dragged, ft_model_unref);
  if (!is_final)
    self->dragged = ft_model_ref (model);
  else if (model != NULL)
    {
      ft_auto_layout_complete (model);
      ft_workbench_commit (self->workbench, model, is_arrow ? "Bend an Arrow" : "Move a Metabolite");
    }
  show_drawing (self);
}

/* A drag holds a copy of the model from before this change, and must not bring that back. */
static void
on_model_changed (FtPathwayPage *self)
{
  ft_canvas_call_off_drag (self->canvas);
  show_drawing (self);
}

static void
on_search_changed (FtPathwayPage *self)
{
  const char *text = gtk_editable_get_text (self->search);

  ft_canvas_set_search (self->canvas, text);
  if (*text == '\0' || ft_canvas_pick_match (self->canvas, TRUE))
    gtk_widget_remove_css_class (GTK_WIDGET (self->search), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self->search), "error");
}

static void
on_next_match (FtPathwayPage *self)
{
  ft_canvas_pick_match (self->canvas, FALSE);
}

static void
on_search_stopped (FtPathwayPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
arrange (FtPathwayPage *self)
{
  g_autoptr (FtModel) model = ft_model_copy (ft_workbench_get_model (self->workbench));

  ft_model_clear_drawing (model);
  ft_auto_layout_complete (model);
  ft_workbench_commit (self->workbench, model, "Arrange the Pathway");
  ft_canvas_fit (self->canvas);
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  FtPathwayPage *self = FT_PATHWAY_PAGE (widget);

  if (g_str_equal (action, "pathway.arrange"))
    arrange (self);
  else if (g_str_equal (action, "pathway.fit"))
    ft_canvas_fit (self->canvas);
  else if (g_str_equal (action, "pathway.search"))
    {
      gtk_search_bar_set_search_mode (self->search_bar, TRUE);
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
    }
  else
    ft_canvas_zoom (self->canvas, g_str_equal (action, "pathway.zoom-in") ? 1 : -1);
}

void
ft_pathway_page_show_arrows (FtPathwayPage *self, FtArrowKind arrows)
{
  gtk_drop_down_set_selected (self->arrows, arrows);
}

FtWorkbench *
ft_pathway_page_get_workbench (FtPathwayPage *self)
{
  return self->workbench;
}

static void
ft_pathway_page_constructed (GObject *object)
{
  FtPathwayPage *self = FT_PATHWAY_PAGE (object);

  G_OBJECT_CLASS (ft_pathway_page_parent_class)->constructed (object);
  self->workbench = ft_workbench_new (ft_page_get_session (FT_PAGE (self)));
  adw_bin_set_child (self->build_bin, ft_build_bar_new (self->workbench));
  adw_bin_set_child (self->side_bin, ft_inspector_new (self->workbench));
  g_signal_connect_object (self->workbench, "model-changed", G_CALLBACK (on_model_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "selection-changed", G_CALLBACK (show_marks), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "checked", G_CALLBACK (show_marks), self, G_CONNECT_SWAPPED);
}

static void
ft_pathway_page_finalize (GObject *object)
{
  FtPathwayPage *self = FT_PATHWAY_PAGE (object);

  g_clear_object (&self->workbench);
  g_clear_pointer (&self->dragged, ft_model_unref);
  g_clear_pointer (&self->sets, g_array_unref);
  ft_arrangement_clear (&self->arrangement);
  G_OBJECT_CLASS (ft_pathway_page_parent_class)->finalize (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (FT_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-pathway-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, samples);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, arrows);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, difference_bar);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, first_set);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, second_set);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, needs_run);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, needs_fit);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, search_bar);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, search);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, build_bin);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, side_bin);
  gtk_widget_class_bind_template_child (widget_class, FtPathwayPage, canvas);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_next_match);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
ft_pathway_page_class_init (FtPathwayPageClass *klass)
{
  static const char *const actions[] = { "pathway.arrange", "pathway.fit", "pathway.search", "pathway.zoom-in",
                                         "pathway.zoom-out" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = ft_pathway_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = ft_pathway_page_finalize;
  page_class->analysis = &ft_analysis_predict;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  for (size_t i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i], NULL, on_action);
  bind_template (widget_class);
}

static void
ft_pathway_page_init (FtPathwayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_connect_entry (self->search_bar, self->search);
}
