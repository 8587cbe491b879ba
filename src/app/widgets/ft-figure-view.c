#include "app/widgets/ft-figure-view.h"

#include "base/ft-i18n.h"

#define MIN_SIZE 120

/* Labels in a figure are a little smaller than the window's text. */
#define FONT_SCALE 0.86

struct _FtFigureView
{
  GtkWidget parent_instance;
  FtFigure *figure;
  FtHoverMap *hovers;
  size_t selection;
  GtkWidget *menu; /* Made when it is first wanted. */
};

static guint sample_picked_signal;

G_DEFINE_FINAL_TYPE (FtFigureView, ft_figure_view, GTK_TYPE_WIDGET)

FtTheme
ft_get_screen_theme (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? FT_THEME_DARK : FT_THEME_LIGHT;
}

static const PangoFontDescription *
get_font (GtkWidget *widget)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (widget));
}

/* GTK's styles give font sizes in pixels. */
static double
get_font_size (GtkWidget *widget)
{
  return FONT_SCALE * pango_units_to_double (pango_font_description_get_size (get_font (widget)));
}

static void
ft_figure_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FtFigureView *self = FT_FIGURE_VIEW (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  const FtDrawOptions options = { .theme = ft_get_screen_theme (),
                                  .font_family = pango_font_description_get_family (get_font (widget)),
                                  .font_size = get_font_size (widget),
                                  .has_selection = self->selection != FT_NONE,
                                  .selected_sample = self->selection,
                                  .hovers = self->hovers };

  if (self->figure == NULL || width <= 0 || height <= 0)
    return;

  /* A cairo node would replay every stroke whenever anything over the figure changed; pixels are only copied. */
  const int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);

  cairo_surface_set_device_scale (image, scale, scale);

  cairo_t *cr = cairo_create (image);

  ft_figure_draw (self->figure, cr, width, height, &options);
  cairo_destroy (cr);

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

static GtkSizeRequestMode
ft_figure_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ft_figure_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                        int *minimum_baseline, int *natural_baseline)
{
  const FtFigureView *self = FT_FIGURE_VIEW (widget);

  *minimum = *natural = MIN_SIZE;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size > 0 && self->figure != NULL &&
      !gtk_widget_get_vexpand (widget))
    *natural = MAX (MIN_SIZE, (int) ft_figure_get_height_for_width (self->figure, for_size, get_font_size (widget)));
}

static const FtHover *
find_hover (const FtFigureView *self, double x, double y)
{
  return self->figure != NULL ? ft_hover_map_find (self->hovers, x, y) : NULL;
}

static gboolean
ft_figure_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  const FtHover *hover = find_hover (FT_FIGURE_VIEW (widget), x, y);

  if (hover == NULL)
    return FALSE;
  gtk_tooltip_set_text (tooltip, hover->text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ (int) hover->area.x, (int) hover->area.y,
                                                      (int) hover->area.width + 1, (int) hover->area.height + 1 });
  return TRUE;
}

static void
on_pressed (FtFigureView *self, int n_presses, double x, double y)
{
  const FtHover *hover = find_hover (self, x, y);

  if (hover != NULL && hover->sample != FT_NONE)
    g_signal_emit (self, sample_picked_signal, 0, (guint) hover->sample);
}

static void
on_menu_wanted (FtFigureView *self, int n_presses, double x, double y)
{
  if (self->figure == NULL)
    return;

  g_autoptr (GMenu) model = g_menu_new ();
  g_autoptr (GMenuItem) item = g_menu_item_new (_ ("_Export Figure…"), NULL);

  g_menu_item_set_action_and_target (item, "win.export-figure", "s", ft_figure_get_title (self->figure));
  g_menu_append_item (model, item);
  if (self->menu == NULL)
    {
      self->menu = gtk_popover_menu_new_from_model (NULL);
      gtk_popover_set_has_arrow (GTK_POPOVER (self->menu), FALSE);
      gtk_widget_set_halign (self->menu, GTK_ALIGN_START);
      gtk_widget_set_parent (self->menu, GTK_WIDGET (self));
    }
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (self->menu), G_MENU_MODEL (model));
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

static void
ft_figure_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  if (FT_FIGURE_VIEW (widget)->menu != NULL)
    gtk_popover_present (GTK_POPOVER (FT_FIGURE_VIEW (widget)->menu));
}

static void
ft_figure_view_dispose (GObject *object)
{
  g_clear_pointer (&FT_FIGURE_VIEW (object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (ft_figure_view_parent_class)->dispose (object);
}

static void
ft_figure_view_finalize (GObject *object)
{
  FtFigureView *self = FT_FIGURE_VIEW (object);

  g_clear_pointer (&self->figure, ft_figure_unref);
  ft_hover_map_free (self->hovers);
  G_OBJECT_CLASS (ft_figure_view_parent_class)->finalize (object);
}

static void
ft_figure_view_class_init (FtFigureViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ft_figure_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = ft_figure_view_finalize;
  widget_class->snapshot = ft_figure_view_snapshot;
  widget_class->get_request_mode = ft_figure_view_get_request_mode;
  widget_class->measure = ft_figure_view_measure;
  widget_class->size_allocate = ft_figure_view_size_allocate;
  widget_class->query_tooltip = ft_figure_view_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  sample_picked_signal = g_signal_new ("sample-picked", FT_TYPE_FIGURE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ft_figure_view_init (FtFigureView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *menu_click = gtk_gesture_click_new ();

  self->hovers = ft_hover_map_new ();
  self->selection = FT_NONE;
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (menu_click), GDK_BUTTON_SECONDARY);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (menu_click));
  g_signal_connect_swapped (menu_click, "pressed", G_CALLBACK (on_menu_wanted), self);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

void
ft_figure_view_take_figure (FtFigureView *self, FtFigure *figure)
{
  g_clear_pointer (&self->figure, ft_figure_unref);
  self->figure = figure;
  ft_hover_map_free (self->hovers);
  self->hovers = ft_hover_map_new ();
  if (figure != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, ft_figure_get_title (figure),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, ft_figure_get_description (figure), -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

FtFigure *
ft_figure_view_get_figure (FtFigureView *self)
{
  return self->figure;
}

const FtHoverMap *
ft_figure_view_get_hovers (FtFigureView *self)
{
  return self->hovers;
}

void
ft_figure_view_set_selection (FtFigureView *self, size_t sample)
{
  if (sample != self->selection)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->selection = sample;
}
