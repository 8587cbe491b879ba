#include "app/genome/ft-genome-files.h"
#include "app/genome/ft-genome-page-private.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-errand.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "project/cobra/ft-network-analyses.h"

G_DEFINE_FINAL_TYPE (FtGenomePage, ft_genome_page, FT_TYPE_PAGE)

/* What a worker is given. */
typedef struct
{
  FtGenomeDisplay *display;
  FtGenomeDisplay *earlier;
} Order;

FtGenomeView
ft_genome_page_get_view (FtGenomePage *self)
{
  const guint selected = gtk_drop_down_get_selected (self->views);

  return selected < FT_N_GENOME_VIEWS ? (FtGenomeView) selected : FT_GENOME_FLUXES;
}

/* Whether one is the other with other bounds or another objective, as far as the page can tell them apart. */
static gboolean
has_same_parts (const FtModel *a, const FtModel *b)
{
  gboolean is_same = a->id == b->id && a->n_reactions == b->n_reactions && a->n_metabolites == b->n_metabolites &&
                     a->n_genes == b->n_genes;

  for (size_t i = 0; a != b && is_same && i < a->n_reactions; i++)
    is_same = a->reactions[i].id == b->reactions[i].id && a->reactions[i].gene_rule == b->reactions[i].gene_rule &&
              a->reactions[i].n_participants == b->reactions[i].n_participants;
  for (size_t i = 0; a != b && is_same && i < a->n_genes; i++)
    is_same = a->genes[i].id == b->genes[i].id;
  return is_same;
}

const FtGenomeDisplay *
ft_genome_page_get_display (FtGenomePage *self)
{
  return self->display != NULL && self->display->scene.view == ft_genome_page_get_view (self) ? self->display : NULL;
}

double
ft_genome_page_get_flux (FtGenomePage *self, size_t reaction)
{
  return self->display != NULL && self->display->fluxes != NULL ? self->display->fluxes[reaction] : (double) NAN;
}

void
ft_genome_page_select (FtGenomePage *self, size_t reaction)
{
  if (reaction == self->reaction)
    return;
  ft_range_field_settle (self->bounds);
  self->reaction = reaction;
  ft_page_refresh (FT_PAGE (self));
}

void
ft_genome_page_edit (FtGenomePage *self, FtModel *network, const char *label)
{
  FtSession *session = ft_page_get_session (FT_PAGE (self));
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));

  ft_project_set_network (project, network);
  ft_session_edit (session, project, label);
}

/* Returns whether @network is another model altogether. */
static gboolean
keep_network (FtGenomePage *self, FtModel *network)
{
  if (network == self->network)
    return FALSE;

  g_autoptr (FtModel) before = self->network;

  self->network = network != NULL ? ft_model_ref (network) : NULL;
  g_clear_pointer (&self->dragged, ft_model_unref);
  if (network != NULL && before != NULL && has_same_parts (network, before))
    return FALSE;
  g_clear_pointer (&self->rules, ft_gene_rules_free);
  g_clear_pointer (&self->uptake_signs, g_free);
  g_clear_pointer (&self->display, ft_genome_display_unref);
  ft_genome_rows_clear (&self->reaction_rows);
  self->reaction = self->described = FT_NONE;
  if (network == NULL)
    return TRUE;
  self->rules = ft_gene_rules_new (network);
  self->uptake_signs = ft_network_dup_uptake_signs (network);
  ft_genome_page_list_metabolites (self);
  return TRUE;
}

/* The project keeps the fluxes too, for reports and saving. Solving is no edit. */
static void
keep_balance (FtGenomePage *self, const FtGenomeDisplay *display)
{
  FtSession *session = ft_page_get_session (FT_PAGE (self));
  const FtProject *state = ft_session_get_state (session);
  const FtInputs *then = &display->scene.project->inputs;

  if (display->fluxes == NULL || display->result == ft_project_get_result (state, &ft_analysis_fba) ||
      display->scene.network != ft_assets_get_network (state->inputs.assets) ||
      then->options != state->inputs.options || then->assets != state->inputs.assets ||
      ft_project_is_up_to_date (state, state->current, &ft_analysis_fba))
    return;

  g_autoptr (FtProject) project = ft_project_copy (state);

  ft_project_set_result (project, project->current, display->result);
  ft_session_commit (session, project);
}

static void
make_display (gpointer payload, GCancellable *cancellable)
{
  const Order *order = payload;

  ft_genome_display_make (order->display, order->earlier, cancellable);
}

static void
free_order (gpointer payload)
{
  Order *order = payload;

  ft_genome_display_unref (order->display);
  g_clear_pointer (&order->earlier, ft_genome_display_unref);
  g_free (order);
}

static void
on_made (gpointer payload, gpointer owner)
{
  FtGenomePage *self = owner;
  FtGenomeDisplay *display = ((const Order *) payload)->display;
  const gboolean is_wanted = !g_cancellable_is_cancelled (self->cancellable);

  g_clear_object (&self->cancellable);
  self->underway = NULL;
  if (is_wanted && self->network != NULL && has_same_parts (self->network, display->scene.network))
    {
      g_clear_pointer (&self->display, ft_genome_display_unref);
      self->display = ft_genome_display_ref (display);
      keep_balance (self, display);
    }
  ft_page_refresh (FT_PAGE (self));
}

/* Of the scenes that come up while the worker is busy, only the last is made. */
static void
order_display (FtGenomePage *self)
{
  static const FtErrandKind kind = { make_display, on_made, free_order };
  const FtGenomeView view = ft_genome_page_get_view (self);
  const gboolean is_small = self->network->n_reactions <= FT_MOST_LIVE_REACTIONS;
  const gboolean is_live = ft_genome_view_is_live (view);
  const FtGenomeScene scene = {
    .project = ft_session_get_state (ft_page_get_session (FT_PAGE (self))),
    .network = self->dragged != NULL && is_small && is_live ? self->dragged : self->network,
    .view = view,
    .drawing = self->drawing,
    .metabolite = self->drawing == FT_DRAWING_NEIGHBOURHOOD ? self->metabolite : FT_NONE,
    .reaction = !is_live && self->reaction != FT_NONE ? self->network->reactions[self->reaction].id : NULL,
    .key = (FtCellKey) MIN (gtk_drop_down_get_selected (self->keys), FT_CELLS_BY_FLUX),
  };

  if (self->underway != NULL && !is_small && (self->underway->scene.network != scene.network || !is_live))
    g_cancellable_cancel (self->cancellable);
  if (self->underway != NULL || (self->display != NULL && ft_genome_scene_equal (&self->display->scene, &scene)))
    return;
  self->underway = ft_genome_display_new (&scene);
  self->cancellable = g_cancellable_new ();

  const Order order = { self->underway, self->display != NULL ? ft_genome_display_ref (self->display) : NULL };

  ft_errand_start (&kind, FT_DUP (&order, 1), self, self->cancellable);
}

static void
explain_absence (FtGenomePage *self, FtGenomeView view, const FtProject *project)
{
  const FtGenomeViewInfo *info = &ft_genome_views[view];
  const FtGenomeNeed need = ft_genome_view_get_need (view, project);
  const gboolean can_run = need.source == NULL;

  adw_status_page_set_title (self->waiting, can_run ? _ (info->title) : need.title);
  adw_status_page_set_description (self->waiting, can_run ? _ (info->purpose) : need.description);
  gtk_button_set_label (self->supply, can_run ? _ (info->run_label) : _ (ft_genome_source_find (need.source)->label));
}

static void
show_pictures (FtGenomePage *self, FtGenomeView view, const FtGenomeDisplay *display)
{
  const gboolean has_figure = display != NULL && display->figure != NULL && view != FT_GENOME_FLUXES;
  FtFigure *figure = has_figure ? display->figure : NULL;

  if (view == FT_GENOME_FLUXES)
    ft_genome_page_show_drawing (self, display != NULL ? display->figure : NULL);
  if (figure != ft_figure_view_get_figure (self->figure))
    {
      ft_figure_view_take_figure (self->figure, has_figure ? ft_figure_ref (figure) : NULL);
      ft_map_view_take_map (self->map, has_figure && display->map != NULL ? ft_figure_ref (display->map) : NULL);
    }
  gtk_widget_set_visible (self->stage, view == FT_GENOME_FLUXES);
  gtk_widget_set_visible (GTK_WIDGET (self->canvas), display != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->map), has_figure && display->map != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), has_figure);
  gtk_widget_set_visible (self->pictures, has_figure || view == FT_GENOME_FLUXES);
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtGenomePage *self = FT_GENOME_PAGE (page);
  const FtGenomeView view = ft_genome_page_get_view (self);
  const gboolean is_live = ft_genome_view_is_live (view);
  const gboolean is_new_model = keep_network (self, ft_assets_get_network (project->inputs.assets));
  const gboolean is_ready = is_live || ft_genome_view_get_result (view, project) != NULL;

  if (is_new_model)
    ft_table_view_show_rows (self->reactions, 0, self);
  if (self->network == NULL)
    return FALSE;
  ft_genome_page_choose_drawing (self, project, is_new_model);
  order_display (self);

  const FtGenomeDisplay *display = ft_genome_page_get_display (self);

  if (!is_ready)
    explain_absence (self, view, project);
  if (is_live)
    ft_genome_page_show_reactions (self, project);
  ft_genome_page_show_results (self, !is_live && display != NULL ? display->table : NULL);
  show_pictures (self, view, display);
  ft_genome_page_show_inspector (self, project);
  gtk_widget_set_visible (GTK_WIDGET (self->waiting), !is_ready);
  gtk_widget_set_visible (self->panes, is_ready);
  gtk_widget_set_visible (GTK_WIDGET (self->reactions), is_live);
  gtk_widget_set_visible (GTK_WIDGET (self->results), !is_live);
  gtk_widget_set_visible (GTK_WIDGET (self->drawings), view == FT_GENOME_FLUXES);
  gtk_widget_set_visible (GTK_WIDGET (self->metabolites),
                          view == FT_GENOME_FLUXES && self->drawing == FT_DRAWING_NEIGHBOURHOOD);
  gtk_widget_set_visible (GTK_WIDGET (self->keys), view == FT_GENOME_CELLS && is_ready);
  return TRUE;
}

/* A small model's fluxes are out of date only for a moment, and saying so would make the page jump. */
static const FtAnalysis *
get_analysis (FtPage *page)
{
  FtGenomePage *self = FT_GENOME_PAGE (page);
  const FtGenomeView view = ft_genome_page_get_view (self);

  if (ft_genome_view_is_live (view) && self->underway != NULL &&
      self->underway->scene.network->n_reactions <= FT_MOST_LIVE_REACTIONS && self->dragged == NULL &&
      (self->display == NULL || self->display->error == NULL))
    return NULL;
  return ft_genome_views[view].analysis;
}

static void
show_progress (FtPage *page)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "genome.supply",
                                 ft_session_get_job (ft_page_get_session (page), NULL) == NULL);
}

static FtFigure *
get_figure (FtPage *page)
{
  const FtGenomeDisplay *display = ft_genome_page_get_display (FT_GENOME_PAGE (page));

  if (display != NULL && display->map != NULL)
    return ft_map_view_get_figure (FT_GENOME_PAGE (page)->map);
  return display != NULL ? display->figure : NULL;
}

static FtTable *
dup_table (FtPage *page)
{
  const FtGenomeDisplay *display = ft_genome_page_get_display (FT_GENOME_PAGE (page));

  if (display != NULL && (display->scene.view == FT_GENOME_REACTIONS || display->scene.view == FT_GENOME_MEDIUM))
    return ft_genome_page_dup_reactions (FT_GENOME_PAGE (page));
  if (display != NULL && display->map != NULL)
    return ft_result_dup_table (display->result, "clusters");
  if (display != NULL && display->table != NULL)
    return ft_table_ref (display->table);
  return ft_page_get_result (page) != NULL ? ft_page_dup_first_table (page) : ft_table_new ();
}

/* A table is taken for what the view lacks, or else for the first that it offers. */
static gboolean
open_files (FtPage *page, const char *const *paths)
{
  FtGenomePage *self = FT_GENOME_PAGE (page);
  const FtGenomeView view = ft_genome_page_get_view (self);
  const char *needed = ft_genome_view_get_need (view, ft_session_get_state (ft_page_get_session (page))).source;
  const char *offered = view == FT_GENOME_REACTIONS || view == FT_GENOME_MEDIUM ? ft_genome_views[view].sources : NULL;

  return ft_genome_open_files (ft_page_get_session (page), paths,
                               self->network == NULL ? NULL : (needed != NULL ? needed : offered));
}

/* Loads what the view lacks, or else runs it. */
static void
supply (GtkWidget *page, const char *action, GVariant *parameter)
{
  const FtGenomeView view = ft_genome_page_get_view (FT_GENOME_PAGE (page));
  FtSession *session = ft_page_get_session (FT_PAGE (page));
  const FtGenomeNeed need = ft_genome_view_get_need (view, ft_session_get_state (session));

  if (need.source != NULL)
    gtk_widget_activate_action (page, "genome.load", "s", need.source);
  else
    gtk_widget_activate_action (page, "win.run", NULL);
}

static void
prepare_run (GtkWidget *page, const char *action, GVariant *parameter)
{
  const FtGenomeView view = ft_genome_page_get_view (FT_GENOME_PAGE (page));

  if (ft_genome_views[view].flag != NULL)
    ft_edit_option (ft_page_get_session (FT_PAGE (page)), ft_genome_views[view].flag, "yes", NULL);
}

static void
ft_genome_page_finalize (GObject *object)
{
  FtGenomePage *self = FT_GENOME_PAGE (object);

  keep_network (self, NULL);
  g_clear_object (&self->cancellable);
  ft_genome_rows_clear (&self->result_rows);
  g_clear_pointer (&self->result_table, ft_table_unref);
  g_clear_pointer (&self->variability, ft_result_unref);
  g_free (self->specs);
  G_OBJECT_CLASS (ft_genome_page_parent_class)->finalize (object);
}

static void
bind_children (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, FtGenomePage, views);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, drawings);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, metabolites);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, keys);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, search);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, waiting);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, supply);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, panes);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, pictures);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, stage);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, canvas);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, map);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, figure);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, reactions);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, results);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, table_menu);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, summary);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, selection);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, heading);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, bounds_bin);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, details);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, sources);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, main_bin);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, other_bin);
  gtk_widget_class_bind_template_child (klass, FtGenomePage, disclosure);
}

static void
ft_genome_page_class_init (FtGenomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_genome_page_finalize;
  page_class->get_analysis = get_analysis;
  page_class->open_files = open_files;
  page_class->show_state = show_state;
  page_class->show_progress = show_progress;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_CANVAS);
  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_MAP_VIEW);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_install_action (widget_class, "genome.supply", NULL, supply);
  gtk_widget_class_install_action (widget_class, "page.prepare-run", NULL, prepare_run);
  ft_genome_install_file_actions (widget_class);
  ft_genome_page_install_drawing_actions (widget_class);
  ft_genome_page_install_inspector_actions (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-genome-page.ui");
  bind_children (widget_class);
}

static void
ft_genome_page_init (FtGenomePage *self)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  self->reaction = FT_NONE;
  gtk_widget_init_template (GTK_WIDGET (self));
  for (size_t i = 0; i < FT_N_GENOME_VIEWS; i++)
    g_strv_builder_add (titles, _ (ft_genome_views[i].title));
  ft_choices_show (self->views, titles, FT_GENOME_FLUXES, self);
  g_signal_connect_object (self->views, "notify::selected", G_CALLBACK (ft_page_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keys, "notify::selected", G_CALLBACK (ft_page_refresh), self, G_CONNECT_SWAPPED);
  ft_genome_page_init_drawing (self);
  ft_genome_page_init_reactions (self);
  ft_genome_page_init_results (self);
  ft_genome_page_init_inspector (self);
}
