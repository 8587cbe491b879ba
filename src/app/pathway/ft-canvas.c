#include "app/pathway/ft-canvas-private.h"
#include "app/widgets/ft-figure-view.h"

#define MIN_ZOOM 0.03
#define MAX_ZOOM 4.0
#define MAX_FITTED_ZOOM 1.3
#define READABLE_ZOOM 0.75

/* In pixels. */
#define MIN_SIZE 200
#define MARGIN 12.0
#define REACH 7.0
#define KEY_FONT_SIZE 12.5

G_DEFINE_FINAL_TYPE (FtCanvas, ft_canvas, GTK_TYPE_WIDGET)

const FtPathway *
ft_canvas_get_pathway (FtCanvas *self)
{
  return ft_pathway_from_figure (self->figure);
}

static FtDrawOptions
get_options (FtCanvas *self)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));

  return (FtDrawOptions){ .theme = ft_get_screen_theme (),
                          .font_family = pango_font_description_get_family (font),
                          .font_size = KEY_FONT_SIZE };
}

/* Where the drawing can be seen: above the key, within a margin. */
static FtRect
get_stage (FtCanvas *self)
{
  const FtDrawOptions options = get_options (self);
  const FtSize size = self->view.size;
  const double key = ft_pathway_measure_key (ft_canvas_get_pathway (self), size.width, &options);

  return ft_rect_grow ((FtRect){ 0, 0, size.width, size.height - key }, -MARGIN);
}

static void
centre_on (FtCanvas *self, FtRect stage, FtRect extent, double zoom)
{
  self->view.zoom = zoom;
  self->view.origin = ft_point_step (ft_rect_get_centre (stage), ft_rect_get_centre (extent), -zoom);
}

static void
update (FtCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (!self->is_fitted || self->view.size.width == 0)
    return;

  const FtRect extent = ft_pathway_get_extent (ft_canvas_get_pathway (self), (FtPiece){ 0 });
  const FtRect stage = get_stage (self);
  const double zoom = fmin (stage.width / fmax (extent.width, 1), stage.height / fmax (extent.height, 1));

  centre_on (self, stage, extent, CLAMP (zoom, 1e-4, MAX_FITTED_ZOOM));
}

void
ft_canvas_fit (FtCanvas *self)
{
  self->is_fitted = TRUE;
  update (self);
}

void
ft_canvas_pan_to (FtCanvas *self, FtPoint origin)
{
  self->is_fitted = FALSE;
  self->view.origin = origin;
  update (self);
}

void
ft_canvas_zoom_about (FtCanvas *self, FtPoint point, double zoom)
{
  const double before = self->view.zoom;

  self->view.zoom = CLAMP (zoom, MIN_ZOOM, MAX_ZOOM);
  ft_canvas_pan_to (self, ft_point_mix (point, self->view.origin, self->view.zoom / before));
}

void
ft_canvas_zoom (FtCanvas *self, int sense)
{
  ft_canvas_zoom_about (self, ft_rect_get_centre (get_stage (self)), self->view.zoom * pow (FT_ZOOM_STEP, sense));
}

static void
reveal (FtCanvas *self, FtPiece piece, double least_zoom)
{
  const FtRect extent = ft_pathway_get_extent (ft_canvas_get_pathway (self), piece);
  const FtRect stage = get_stage (self);
  const FtPoint on_screen = ft_point_step (self->view.origin, ft_rect_get_centre (extent), self->view.zoom);

  if (piece.kind == FT_PIECE_NONE || ft_rect_is_empty (extent) || ft_rect_is_empty (stage) ||
      (self->view.zoom >= least_zoom && ft_rect_contains (stage, on_screen)))
    return;
  self->is_fitted = FALSE;
  centre_on (self, stage, extent, fmax (self->view.zoom, least_zoom));
}

/* For a screen reader. */
static void
describe (FtCanvas *self)
{
  const FtPathway *pathway = ft_canvas_get_pathway (self);
  const FtPiece piece = self->view.selected;
  const gboolean is_shown = piece.kind != FT_PIECE_NONE && !ft_rect_is_empty (ft_pathway_get_extent (pathway, piece));
  g_autofree char *text = is_shown ? ft_pathway_dup_tooltip (pathway, piece) : NULL;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  ft_figure_get_title (self->figure), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_shown ? text : ft_figure_get_description (self->figure), -1);
}

void
ft_canvas_set_selected (FtCanvas *self, FtPiece piece)
{
  if (ft_piece_equal (piece, self->view.selected))
    return;
  self->view.selected = piece;

  /* What is under the pointer must stay there. */
  if (!gtk_gesture_is_active (self->drag))
    reveal (self, piece, self->is_locked && self->view.zoom < READABLE_ZOOM / 2 ? READABLE_ZOOM : 0);
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ft_canvas_pick (FtCanvas *self, FtPiece piece)
{
  ft_canvas_set_selected (self, piece);
  g_signal_emit_by_name (self, "picked");
}

gboolean
ft_canvas_pick_match (FtCanvas *self, gboolean from_start)
{
  const FtPiece start = from_start ? (FtPiece){ 0 } : self->view.selected;
  const FtPiece match =
      ft_pathway_search (ft_canvas_get_pathway (self), start, self->search != NULL ? self->search : "");

  if (match.kind == FT_PIECE_NONE)
    return FALSE;
  reveal (self, match, self->view.zoom < READABLE_ZOOM / FT_ZOOM_STEP ? READABLE_ZOOM : 0);
  ft_canvas_pick (self, match);
  update (self);
  return TRUE;
}

void
ft_canvas_take_figure (FtCanvas *self, FtFigure *figure)
{
  g_autoptr (FtFigure) previous = self->figure;

  self->figure = figure;
  if (previous == NULL || ft_pathway_get_model (ft_pathway_from_figure (previous))->id !=
                              ft_pathway_get_model (ft_canvas_get_pathway (self))->id)
    self->is_fitted = TRUE;
  describe (self);
  update (self);
}

FtFigure *
ft_canvas_get_figure (FtCanvas *self)
{
  return self->figure;
}

void
ft_canvas_lock (FtCanvas *self)
{
  self->is_locked = TRUE;
}

const FtPathwayView *
ft_canvas_get_view (FtCanvas *self)
{
  return &self->view;
}

void
ft_canvas_set_search (FtCanvas *self, const char *search)
{
  g_free (self->search);
  self->view.search = self->search = g_strdup (search);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ft_canvas_set_conflicts (FtCanvas *self, const size_t *reactions, size_t n_reactions)
{
  if (n_reactions == 0 && self->view.n_conflicts == 0)
    return;
  g_free (self->conflicts);
  self->view.conflicts = self->conflicts = FT_DUP (reactions, n_reactions);
  self->view.n_conflicts = n_reactions;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

FtPiece
ft_canvas_find (FtCanvas *self, FtPoint point)
{
  const FtPathwayView *view = &self->view;

  return ft_pathway_find (ft_canvas_get_pathway (self),
                          (FtPoint){ (point.x - view->origin.x) / view->zoom, (point.y - view->origin.y) / view->zoom },
                          REACH / view->zoom);
}

static void
ft_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  FtCanvas *self = FT_CANVAS (widget);
  const FtDrawOptions options = get_options (self);
  const int scale = gtk_widget_get_scale_factor (widget);
  const int width = gtk_widget_get_width (widget) * scale;
  const int height = gtk_widget_get_height (widget) * scale;

  if (width <= 0 || height <= 0)
    return;

  /* A cairo node would replay every stroke whenever anything over the canvas changed; a texture is only copied. */
  const int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  guchar *pixels = g_malloc0_n ((gsize) height, (gsize) stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) height * (gsize) stride);
  cairo_surface_t *image = cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);

  cairo_surface_set_device_scale (image, scale, scale);

  cairo_t *cr = cairo_create (image);

  ft_pathway_draw (ft_canvas_get_pathway (self), cr, &self->view, &options);
  cairo_destroy (cr);
  cairo_surface_destroy (image);

  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, (gsize) stride);

  gtk_snapshot_append_texture (
      snapshot, texture, &GRAPHENE_RECT_INIT (0, 0, (float) self->view.size.width, (float) self->view.size.height));
}

static void
ft_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FT_CANVAS (widget)->view.size = (FtSize){ width, height };
  update (FT_CANVAS (widget));
}

static gboolean
ft_canvas_query_tooltip (GtkWidget *widget, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  FtCanvas *self = FT_CANVAS (widget);
  const FtPiece piece = ft_canvas_find (self, (FtPoint){ x, y });

  if (piece.kind == FT_PIECE_NONE || self->before_drag != NULL)
    return FALSE;

  g_autofree char *text = ft_pathway_dup_tooltip (ft_canvas_get_pathway (self), piece);

  gtk_tooltip_set_text (tooltip, text);
  gtk_tooltip_set_tip_area (tooltip, &(GdkRectangle){ x - 16, y - 16, 32, 32 });
  return TRUE;
}

static void
ft_canvas_finalize (GObject *object)
{
  FtCanvas *self = FT_CANVAS (object);

  ft_figure_unref (self->figure);
  g_clear_pointer (&self->before_drag, ft_model_unref);
  g_free (self->search);
  g_free (self->conflicts);
  G_OBJECT_CLASS (ft_canvas_parent_class)->finalize (object);
}

static void
ft_canvas_class_init (FtCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_canvas_finalize;
  widget_class->snapshot = ft_canvas_snapshot;
  widget_class->size_allocate = ft_canvas_size_allocate;
  widget_class->query_tooltip = ft_canvas_query_tooltip;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  g_signal_new ("picked", FT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("moved", FT_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_POINTER,
                G_TYPE_BOOLEAN);
}

static void
ft_canvas_init (FtCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (FtModel) nothing = ft_model_new ("");

  self->view.zoom = 1;
  ft_canvas_take_figure (self, ft_figure_new_pathway (&(FtPathwayContent){ .model = nothing }));
  ft_canvas_add_controllers (self);
  gtk_widget_set_size_request (widget, MIN_SIZE, MIN_SIZE);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}
