#include "app/export/ft-export-preview.h"

#include "app/session/ft-errand.h"

#include <math.h>

/* Along the longer side: about twice what is shown, so that small text stays sharp. */
#define PIXELS 1300.0

typedef struct
{
  FtFigure *figure;
  FtExportSettings settings;
  GdkTexture *texture;
} Request;

struct _FtExportPreview
{
  AdwBin parent_instance;
  GtkAspectFrame *frame;
  GtkPicture *picture;
  Request waiting; /* Its figure is NULL when there is none. */
  gboolean is_drawing;
};

G_DEFINE_FINAL_TYPE (FtExportPreview, ft_export_preview, ADW_TYPE_BIN)

static void
free_request (gpointer payload)
{
  Request *request = payload;

  ft_figure_unref (request->figure);
  g_clear_object (&request->texture);
  g_free (request);
}

static void
draw (gpointer payload, GCancellable *unused)
{
  Request *request = payload;
  FtExportSettings settings = ft_export_resolve_settings (request->figure, &request->settings);

  settings.dpi =
      fmax (PIXELS * FT_MM_PER_INCH / fmax (settings.width_mm, settings.height_mm), ft_export_limits.dpi.lower);

  g_autoptr (GBytes) png = ft_export_render (request->figure, FT_EXPORT_PNG, &settings, NULL);

  request->texture = png != NULL ? gdk_texture_new_from_bytes (png, NULL) : NULL;
}

static void start_drawing (FtExportPreview *self);

static void
on_drawn (gpointer payload, gpointer owner)
{
  FtExportPreview *self = owner;
  GdkTexture *texture = ((const Request *) payload)->texture;

  self->is_drawing = FALSE;
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  if (texture != NULL)
    gtk_aspect_frame_set_ratio (self->frame,
                                (float) gdk_paintable_get_intrinsic_aspect_ratio (GDK_PAINTABLE (texture)));
  start_drawing (self);
}

static void
start_drawing (FtExportPreview *self)
{
  static const FtErrandKind kind = { draw, on_drawn, free_request };

  if (self->is_drawing || self->waiting.figure == NULL)
    return;

  ft_errand_start (&kind, FT_DUP (&self->waiting, 1), self, NULL);
  self->waiting.figure = NULL;
  self->is_drawing = TRUE;
}

void
ft_export_preview_show (FtExportPreview *self, FtFigure *figure, const FtExportSettings *settings)
{
  g_clear_pointer (&self->waiting.figure, ft_figure_unref);
  self->waiting = (Request){ .figure = ft_figure_ref (figure), .settings = *settings };
  gtk_picture_set_alternative_text (self->picture, ft_figure_get_description (figure));
  start_drawing (self);
}

GdkPaintable *
ft_export_preview_get_picture (FtExportPreview *self)
{
  return self->is_drawing ? NULL : gtk_picture_get_paintable (self->picture);
}

static void
ft_export_preview_finalize (GObject *object)
{
  g_clear_pointer (&FT_EXPORT_PREVIEW (object)->waiting.figure, ft_figure_unref);
  G_OBJECT_CLASS (ft_export_preview_parent_class)->finalize (object);
}

static void
ft_export_preview_class_init (FtExportPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ft_export_preview_finalize;
}

static void
ft_export_preview_init (FtExportPreview *self)
{
  self->picture = GTK_PICTURE (gtk_picture_new ());
  self->frame = GTK_ASPECT_FRAME (gtk_aspect_frame_new (0.5F, 0.5F, 1.5F, FALSE));
  gtk_widget_add_css_class (GTK_WIDGET (self->picture), "paper");
  gtk_aspect_frame_set_child (self->frame, GTK_WIDGET (self->picture));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->frame));
}
