#include "app/cellflux/ft-cell-flux-page-private.h"

#include "app/session/ft-errand.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "figure/cellflux/ft-flux-plots.h"

G_DEFINE_FINAL_TYPE (FtCellFluxPage, ft_cell_flux_page, FT_TYPE_PAGE)

static const FtAnalysis *
get_analysis (FtPage *page)
{
  const FtFluxTopic topic = FT_CELL_FLUX_PAGE (page)->topic;

  if (topic == FT_TOPIC_KNOCK_DOWN)
    return &ft_analysis_knock_down;
  return topic == FT_TOPIC_CLUSTERS ? &ft_analysis_flux_clusters : &ft_analysis_cell_flux;
}

typedef struct
{
  FtProject *project;
  FtFluxPreview *preview;
} Order;

static void
make_preview (gpointer payload, GCancellable *unused)
{
  Order *order = payload;

  order->preview = ft_flux_preview_new (&order->project->inputs);
}

static void
on_previewed (gpointer payload, gpointer owner)
{
  FtCellFluxPage *self = owner;
  Order *order = payload;

  g_clear_pointer (&self->preview, ft_flux_preview_free);
  self->preview = g_steal_pointer (&order->preview);
  self->is_previewing = FALSE;
  ft_page_refresh (FT_PAGE (self));
}

static void
free_order (gpointer payload)
{
  Order *order = payload;

  ft_project_unref (order->project);
  g_clear_pointer (&order->preview, ft_flux_preview_free);
  g_free (order);
}

static void
keep_preview_current (FtCellFluxPage *self, const FtProject *project)
{
  static const FtErrandKind kind = { make_preview, on_previewed, free_order };

  if (self->is_previewing || self->topic != FT_TOPIC_INPUTS || ft_flux_preview_is_of (self->preview, &project->inputs))
    return;

  const Order order = { .project = ft_project_ref ((FtProject *) project) };

  self->is_previewing = TRUE;
  ft_errand_start (&kind, FT_DUP (&order, 1), self, NULL);
}

/* Takes the user to the live curves when a fit starts, and afterwards to the result. */
static void
follow_fit (FtCellFluxPage *self)
{
  const gboolean was_fitting = self->is_fitting;

  self->is_fitting = ft_session_is_running_analysis (ft_page_get_session (FT_PAGE (self)), &ft_analysis_cell_flux);
  if (self->is_fitting && !was_fitting)
    {
      g_clear_pointer (&self->interim, ft_table_unref);
      self->topic_before = self->topic;
      self->topic = FT_TOPIC_FITTING;
    }
  else if (was_fitting && !self->is_fitting && self->topic == FT_TOPIC_FITTING)
    self->topic = self->topic_before;
}

/* A job ends before or after its result arrives, so both are looked for. */
static void
keep_atlas_current (FtCellFluxPage *self, const FtProject *project)
{
  const FtResult *result = ft_project_get_result (project, &ft_analysis_cell_flux);
  const gboolean is_new = result != NULL && (self->atlas == NULL || self->atlas->result->tables != result->tables);

  if (result == (self->atlas != NULL ? self->atlas->result : NULL))
    return;
  g_clear_pointer (&self->atlas, ft_flux_atlas_free);
  if (result == NULL)
    {
      self->topic = self->is_fitting ? self->topic : FT_TOPIC_INPUTS;
      return;
    }

  FtFluxTopic *topic = self->is_fitting ? &self->topic_before : &self->topic;

  self->atlas = ft_flux_atlas_new (result);
  if (is_new && (*topic == FT_TOPIC_INPUTS || *topic == FT_TOPIC_SHARES))
    *topic = self->atlas->view->n_shares > 0 ? FT_TOPIC_SHARES : FT_TOPIC_VIOLINS;
}

static void
show_settings (FtCellFluxPage *self)
{
  static const FtOptionSpec *const foremost[] = { &ft_option_flux_network, &ft_option_flux_preset, NULL };
  static const FtOptionSpec *const knock_down[] = { &ft_option_knocked_remaining, NULL };
  static const FtOptionSpec *const clusters[] = { &ft_option_flux_resolution, NULL };
  static const FtOptionSpec *const rest[] = { &ft_option_flux_method,     &ft_option_flux_seeds,
                                              &ft_option_flux_seed,       &ft_option_flux_pooling,
                                              &ft_option_flux_impute,     &ft_option_flux_epochs,
                                              &ft_option_flux_weights,    &ft_option_flux_scale_pooled,
                                              &ft_option_flux_type_order, NULL };
  FtSession *session = ft_page_get_session (FT_PAGE (self));

  ft_settings_show_some (self->main_settings, session, &ft_analysis_cell_flux, foremost);
  ft_settings_show_some (self->knock_down_settings, session, &ft_analysis_knock_down, knock_down);
  ft_settings_show_some (self->cluster_settings, session, &ft_analysis_flux_clusters, clusters);
  ft_settings_show_some (self->settings, session, &ft_analysis_cell_flux, rest);
  gtk_widget_set_visible (self->setup, self->topic == FT_TOPIC_INPUTS);
  gtk_widget_set_visible (GTK_WIDGET (self->knock_down_settings), self->topic == FT_TOPIC_KNOCK_DOWN);
  gtk_widget_set_visible (GTK_WIDGET (self->cluster_settings), self->topic == FT_TOPIC_CLUSTERS);
}

/* Returns whether another sample has been selected, on any page. */
static gboolean
follow_selection (FtCellFluxPage *self)
{
  FtSession *session = ft_page_get_session (FT_PAGE (self));
  const char *selection = g_intern_string (ft_session_get_selection (session));

  if (self->atlas == NULL || selection == self->selection)
    return FALSE;
  self->selection = selection;
  for (guint i = 0; i < self->atlas->samples->names->len; i++)
    {
      const char *name = self->atlas->samples->names->pdata[i];
      const FtSample *mids = ft_flux_find_mids (ft_session_get_state (session)->inputs.samples, name);

      if (mids != NULL && g_strcmp0 (mids->name, selection) == 0)
        self->sample = g_intern_string (name);
    }
  return TRUE;
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtCellFluxPage *self = FT_CELL_FLUX_PAGE (page);

  follow_fit (self);
  keep_atlas_current (self, project);
  if (ft_assets_get_cells (project->inputs.assets) == NULL)
    return FALSE;
  follow_selection (self);
  keep_preview_current (self, project);
  ft_cell_flux_page_show_pickers (self, project);
  ft_cell_flux_page_show_topic (self, project);
  ft_cell_flux_page_show_sheets (self);
  ft_cell_flux_page_show_words (self);
  show_settings (self);
  return TRUE;
}

static void
show_selection (FtPage *page)
{
  if (follow_selection (FT_CELL_FLUX_PAGE (page)))
    ft_page_refresh (page);
}

static void
show_progress (FtPage *page)
{
  FtCellFluxPage *self = FT_CELL_FLUX_PAGE (page);
  const FtJob *job = self->is_fitting ? ft_session_get_job (ft_page_get_session (page), &ft_job_analyse) : NULL;
  g_autoptr (FtTable) interim = job != NULL ? ft_progress_dup_interim (job->run.progress) : NULL;

  if (interim == NULL || interim == self->interim)
    return;
  g_clear_pointer (&self->interim, ft_table_unref);
  self->interim = g_steal_pointer (&interim);
  if (self->topic == FT_TOPIC_FITTING)
    ft_figure_view_take_figure (self->figure, ft_figure_new_flux_loss (self->interim));
}

static FtFigure *
get_figure (FtPage *page)
{
  FtCellFluxPage *self = FT_CELL_FLUX_PAGE (page);

  if (gtk_widget_get_visible (GTK_WIDGET (self->map)))
    return ft_map_view_get_figure (self->map);
  if (gtk_widget_get_visible (GTK_WIDGET (self->canvas)))
    return ft_canvas_get_figure (self->canvas);
  return ft_figure_view_get_figure (self->figure);
}

static void
constructed (GObject *object)
{
  G_OBJECT_CLASS (ft_cell_flux_page_parent_class)->constructed (object);
  ft_map_view_share_selection (FT_CELL_FLUX_PAGE (object)->map, ft_page_get_session (FT_PAGE (object)));
}

static void
finalize (GObject *object)
{
  FtCellFluxPage *self = FT_CELL_FLUX_PAGE (object);

  g_clear_pointer (&self->atlas, ft_flux_atlas_free);
  g_clear_pointer (&self->preview, ft_flux_preview_free);
  g_clear_pointer (&self->interim, ft_table_unref);
  G_OBJECT_CLASS (ft_cell_flux_page_parent_class)->finalize (object);
}

static void
ft_cell_flux_page_class_init (FtCellFluxPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = constructed;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  page_class->get_analysis = get_analysis;
  page_class->open_files = ft_cell_flux_page_open_files;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->show_progress = show_progress;
  page_class->get_figure = get_figure;
  page_class->get_table_name = ft_cell_flux_page_get_table_name;

  g_type_ensure (FT_TYPE_CANVAS);
  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_MAP_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  ft_cell_flux_page_class_add_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-cell-flux-page.ui");
  ft_cell_flux_page_class_add_pickers (widget_class);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, with_table);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, map);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, pairing);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, table);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, nothing);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, remedy);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, other_remedy);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, start);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, setup);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, main_settings);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, knock_down_settings);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, cluster_settings);
  gtk_widget_class_bind_template_child (widget_class, FtCellFluxPage, settings);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_refresh);
}

static void
ft_cell_flux_page_init (FtCellFluxPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ft_canvas_lock (self->canvas);
  ft_choices_enable_search (self->steps);
  ft_choices_enable_search (self->knocked);
}
