#include "app/widgets/ft-page.h"

#include "app/session/ft-run-job.h"

typedef struct
{
  FtSession *session;
  gboolean is_behind;
  gboolean has_content;

  GtkStack *page_stack;
  GtkWidget *out_of_date;
  GtkWidget *inspector_pane;
  AdwBin *work_bin;
  AdwBin *inspector_bin;
  AdwBin *placeholder_bin;
  AdwStatusPage *no_samples;
} FtPagePrivate;

enum
{
  PROP_SESSION = 1,
  PROP_WORK,
  PROP_INSPECTOR,
  PROP_PLACEHOLDER,
};

static guint refreshed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FtPage, ft_page, ADW_TYPE_BIN)

static void
show_selection (FtPage *self)
{
  FtPagePrivate *priv = ft_page_get_instance_private (self);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    priv->is_behind = TRUE;
  else if (priv->has_content && FT_PAGE_GET_CLASS (self)->show_selection != NULL)
    FT_PAGE_GET_CLASS (self)->show_selection (self);
}

static void
show_progress (FtPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && FT_PAGE_GET_CLASS (self)->show_progress != NULL)
    FT_PAGE_GET_CLASS (self)->show_progress (self);
}

static const char *
get_placeholder (const FtPageClass *klass, const FtProject *state)
{
  const gboolean needs_samples = klass->analysis != NULL && klass->analysis->needs_samples;

  return needs_samples && state->inputs.samples->n_items == 0 ? "no-samples" : "placeholder";
}

static gboolean
can_run (FtPage *self)
{
  const FtAnalysis *analysis = ft_page_get_analysis (self);

  return analysis != NULL && !ft_session_is_running_analysis (ft_page_get_session (self), analysis);
}

void
ft_page_refresh (FtPage *self)
{
  FtPagePrivate *priv = ft_page_get_instance_private (self);
  const FtPageClass *klass = FT_PAGE_GET_CLASS (self);

  priv->is_behind = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (priv->is_behind)
    return;

  const FtProject *state = ft_session_get_state (priv->session);

  priv->has_content = klass->show_state == NULL || klass->show_state (self, state);
  gtk_stack_set_visible_child_name (priv->page_stack, priv->has_content ? "content" : get_placeholder (klass, state));
  gtk_widget_set_visible (priv->out_of_date, ft_page_is_out_of_date (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.run", can_run (self));
  show_selection (self);
  show_progress (self);
  g_signal_emit (self, refreshed_signal, 0);
}

static void
ft_page_map (GtkWidget *widget)
{
  const FtPagePrivate *priv = ft_page_get_instance_private (FT_PAGE (widget));

  GTK_WIDGET_CLASS (ft_page_parent_class)->map (widget);
  if (priv->is_behind)
    ft_page_refresh (FT_PAGE (widget));
}

static void
set_session (FtPage *self, FtSession *session)
{
  FtPagePrivate *priv = ft_page_get_instance_private (self);

  priv->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (ft_page_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "jobs-changed", G_CALLBACK (ft_page_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "selection-changed", G_CALLBACK (show_selection), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "progressed", G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
}

/* While there are no samples, it still says what the page is for. */
static void
set_placeholder (FtPagePrivate *priv, GtkWidget *placeholder)
{
  adw_bin_set_child (priv->placeholder_bin, placeholder);
  if (ADW_IS_STATUS_PAGE (placeholder))
    g_object_bind_property (placeholder, "description", priv->no_samples, "description", G_BINDING_SYNC_CREATE);
}

static void
ft_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FtPagePrivate *priv = ft_page_get_instance_private (FT_PAGE (object));

  switch (id)
    {
    case PROP_SESSION:
      set_session (FT_PAGE (object), g_value_get_object (value));
      break;
    case PROP_WORK:
      adw_bin_set_child (priv->work_bin, g_value_get_object (value));
      break;
    case PROP_INSPECTOR:
      adw_bin_set_child (priv->inspector_bin, g_value_get_object (value));
      gtk_widget_set_visible (priv->inspector_pane, TRUE);
      break;
    case PROP_PLACEHOLDER:
      set_placeholder (priv, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
ft_page_finalize (GObject *object)
{
  FtPagePrivate *priv = ft_page_get_instance_private (FT_PAGE (object));

  g_object_unref (priv->session);
  G_OBJECT_CLASS (ft_page_parent_class)->finalize (object);
}

/* An analysis that Run does not make as a rule may not need a twin, or meet a twin's conditions. */
static void
run (GtkWidget *widget, const char *action, GVariant *unused)
{
  const FtAnalysis *analysis = ft_page_get_analysis (FT_PAGE (widget));
  GtkRoot *root = gtk_widget_get_root (widget);

  /* A setting that is being typed takes effect when its field loses the focus. */
  if (GTK_IS_EDITABLE (gtk_root_get_focus (root)))
    gtk_root_set_focus (root, NULL);
  if (analysis->is_routine)
    gtk_widget_activate_action (widget, "win.run", NULL);
  else
    ft_session_run_analysis (ft_page_get_session (FT_PAGE (widget)), analysis);
}

static void
install_property (GObjectClass *klass, guint id, const char *name, GType type, GParamFlags flags)
{
  g_object_class_install_property (klass, id, g_param_spec_object (name, NULL, NULL, type, G_PARAM_WRITABLE | flags));
}

static void
ft_page_class_init (FtPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ft_page_set_property;
  object_class->finalize = ft_page_finalize;
  widget_class->map = ft_page_map;

  install_property (object_class, PROP_SESSION, "session", FT_TYPE_SESSION, G_PARAM_CONSTRUCT_ONLY);
  install_property (object_class, PROP_WORK, "work", GTK_TYPE_WIDGET, 0);
  install_property (object_class, PROP_INSPECTOR, "inspector", GTK_TYPE_WIDGET, 0);
  install_property (object_class, PROP_PLACEHOLDER, "placeholder", GTK_TYPE_WIDGET, 0);

  refreshed_signal = g_signal_new ("refreshed", FT_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "page.run", NULL, run);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-page.ui");
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, page_stack);
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, out_of_date);
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, inspector_pane);
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, work_bin);
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, inspector_bin);
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, placeholder_bin);
  gtk_widget_class_bind_template_child_private (widget_class, FtPage, no_samples);
}

static void
ft_page_init (FtPage *self)
{
  FtPagePrivate *priv = ft_page_get_instance_private (self);

  priv->is_behind = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

FtSession *
ft_page_get_session (FtPage *self)
{
  const FtPagePrivate *priv = ft_page_get_instance_private (self);

  return priv->session;
}

const FtAnalysis *
ft_page_get_analysis (FtPage *self)
{
  const FtPageClass *klass = FT_PAGE_GET_CLASS (self);

  return klass->get_analysis != NULL ? klass->get_analysis (self) : klass->analysis;
}

gboolean
ft_page_open_files (FtPage *self, const char *const *paths)
{
  const FtPageClass *klass = FT_PAGE_GET_CLASS (self);

  return klass->open_files != NULL && klass->open_files (self, paths);
}

FtResult *
ft_page_get_result (FtPage *self)
{
  const FtAnalysis *analysis = ft_page_get_analysis (self);

  return analysis != NULL ? ft_project_get_result (ft_session_get_state (ft_page_get_session (self)), analysis) : NULL;
}

gboolean
ft_page_is_out_of_date (FtPage *self)
{
  const FtAnalysis *analysis = ft_page_get_analysis (self);

  return analysis != NULL && ft_project_is_out_of_date (ft_session_get_state (ft_page_get_session (self)), analysis);
}

FtFigure *
ft_page_get_figure (FtPage *self)
{
  const FtPagePrivate *priv = ft_page_get_instance_private (self);
  const FtPageClass *klass = FT_PAGE_GET_CLASS (self);

  return priv->has_content && klass->get_figure != NULL ? klass->get_figure (self) : NULL;
}

gboolean
ft_page_has_table (FtPage *self)
{
  const FtPagePrivate *priv = ft_page_get_instance_private (self);
  const FtPageClass *klass = FT_PAGE_GET_CLASS (self);

  return priv->has_content && (klass->dup_table != NULL || klass->get_table_name != NULL) &&
         (ft_page_get_analysis (self) == NULL || ft_page_get_result (self) != NULL);
}

FtTableOrder *
ft_page_order_table (FtPage *self)
{
  const FtPageClass *klass = FT_PAGE_GET_CLASS (self);
  FtTableOrder *order = g_new0 (FtTableOrder, 1);

  order->is_out_of_date = ft_page_is_out_of_date (self);
  if (!ft_page_has_table (self))
    return order;
  order->name = klass->get_table_name != NULL ? klass->get_table_name (self) : NULL;
  if (order->name == NULL)
    order->table = klass->dup_table (self);
  else
    order->result = ft_result_ref (ft_page_get_result (self));
  return order;
}

FtTable *
ft_page_dup_table (FtPage *self)
{
  g_autoptr (FtTableOrder) order = ft_page_order_table (self);

  return ft_table_order_dup_table (order);
}

void
ft_page_pick_sample (FtPage *self, guint sample)
{
  FtSession *session = ft_page_get_session (self);
  const FtResult *result = ft_page_get_result (self);
  const FtSamples *samples = result != NULL ? result->inputs.samples : ft_session_get_state (session)->inputs.samples;

  if (sample < samples->n_items)
    ft_session_select (session, samples->items[sample].name);
}

FtTable *
ft_page_dup_first_table (FtPage *self)
{
  const char *name = ft_page_get_analysis (self)->tables[0];

  return ft_result_dup_table (ft_page_get_result (self), name);
}
