#include "figure/ft-export.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-svg.h"
#include "formats/ft-csv-write.h"
#include "formats/ft-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <zlib.h>

#define DEFAULT_FONT_PT 7.0
#define MAX_PIXELS 64e6
#define MAX_SIDE_PIXELS 32767 /* Cairo's limit. */

const FtExportLimits ft_export_limits = { { 30, 2000 }, { 10, 2000 }, { 36, 2400 }, { 4, 72 } };

/* The smallest text that journals accept. */
#define LEGIBLE_PT 5.0

/* A default width grows by steps, to no more than a PNG can hold at the default resolution. */
#define WIDTH_STEP_MM 20.0
#define WIDEST_DEFAULT_MM 600.0

static double
get_best_height (const FtFigure *figure, double width_mm, double font_pt)
{
  const double best = ceil (ft_figure_get_height_for_width (figure, width_mm, font_pt / FT_POINTS_PER_MM));

  return CLAMP (best, ft_export_limits.height_mm.lower, ft_export_limits.height_mm.upper);
}

gboolean
ft_export_is_legible (const FtFigure *figure, double width_mm)
{
  return ft_figure_fit_font_size (figure, DEFAULT_FONT_PT, width_mm * FT_POINTS_PER_MM,
                                  get_best_height (figure, width_mm, DEFAULT_FONT_PT) * FT_POINTS_PER_MM) >= LEGIBLE_PT;
}

static double
get_default_width (const FtFigure *figure)
{
  double width_mm = FT_EXPORT_TWO_COLUMNS_MM;

  while (width_mm < WIDEST_DEFAULT_MM && !ft_export_is_legible (figure, width_mm))
    width_mm += WIDTH_STEP_MM;
  return width_mm;
}

FtExportSettings
ft_export_resolve_settings (const FtFigure *figure, const FtExportSettings *settings)
{
  FtExportSettings full = settings != NULL ? *settings : (FtExportSettings){ 0 };

  if (full.width_mm == 0)
    full.width_mm = get_default_width (figure);
  if (full.dpi == 0)
    full.dpi = FT_DEFAULT_DPI;
  if (full.font_pt == 0)
    full.font_pt = DEFAULT_FONT_PT;
  if (full.height_mm == 0)
    full.height_mm = get_best_height (figure, full.width_mm, full.font_pt);
  return full;
}

char *
ft_export_dup_shrink_notice (const FtFigure *figure, const FtExportSettings *settings)
{
  const FtExportSettings full = ft_export_resolve_settings (figure, settings);
  const double used = ft_figure_fit_font_size (figure, full.font_pt, full.width_mm * FT_POINTS_PER_MM,
                                               full.height_mm * FT_POINTS_PER_MM);

  if (used > full.font_pt - 0.05)
    return NULL;
  return g_strdup_printf (
      _ ("The text had to shrink from %g pt to %.1f pt to fit. Enlarge the figure to keep its size."), full.font_pt,
      used);
}

gboolean
ft_figure_has_image (const FtFigure *figure)
{
  return figure->has_image;
}

const char *
ft_export_format_get_extension (FtExportFormat format)
{
  return (const char *const[]){ [FT_EXPORT_PDF] = "pdf", [FT_EXPORT_SVG] = "svg", [FT_EXPORT_PNG] = "png" }[format];
}

gboolean
ft_export_format_for_path (const char *path, FtExportFormat *format, GError **error)
{
  const char *extension = strrchr (path, '.');

  for (FtExportFormat i = FT_EXPORT_PDF; extension != NULL && i <= FT_EXPORT_PNG; i++)
    if (g_ascii_strcasecmp (extension + 1, ft_export_format_get_extension (i)) == 0)
      {
        if (format != NULL)
          *format = i;
        return TRUE;
      }

  g_autofree char *name = g_filename_display_name (path);

  return ft_fail (error, FT_ERROR_USAGE, _ ("%s: the name of a figure must end in .pdf, .svg or .png."), name);
}

static gboolean
check_settings (const FtExportSettings *settings, GError **error)
{
  const struct
  {
    const char *name;
    double value;
    FtRange allowed;
  } limits[] = {
    { _ ("The figure’s width in mm"), settings->width_mm, ft_export_limits.width_mm },
    { _ ("The figure’s font size in points"), settings->font_pt, ft_export_limits.font_pt },
    { _ ("The figure’s height in mm"), settings->height_mm, ft_export_limits.height_mm },
    { _ ("The figure’s resolution in dpi"), settings->dpi, ft_export_limits.dpi },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (limits); i++)
    if (!ft_range_contains (limits[i].allowed, limits[i].value))
      return ft_fail (error, FT_ERROR_USAGE, _ ("%s must be from %g to %g, not %g."), limits[i].name,
                      limits[i].allowed.lower, limits[i].allowed.upper, limits[i].value);
  return TRUE;
}

static FtSize
get_pixels (const FtExportSettings *settings)
{
  return (FtSize){ round (settings->width_mm / FT_MM_PER_INCH * settings->dpi),
                   round (settings->height_mm / FT_MM_PER_INCH * settings->dpi) };
}

static FtSize
get_points (const FtExportSettings *settings)
{
  return (FtSize){ settings->width_mm * FT_POINTS_PER_MM, settings->height_mm * FT_POINTS_PER_MM };
}

static gboolean
check_pixels (FtSize pixels, GError **error)
{
  if (pixels.width * pixels.height <= MAX_PIXELS && fmax (pixels.width, pixels.height) <= MAX_SIDE_PIXELS)
    return TRUE;
  return ft_fail (
      error, FT_ERROR_TOO_LARGE,
      _ ("A picture of %.0f by %.0f pixels is too large. Lower the resolution, or export it as PDF or SVG."),
      pixels.width, pixels.height);
}

gboolean
ft_export_check (const FtFigure *figure, FtExportFormat format, const FtExportSettings *settings, GError **error)
{
  const FtExportSettings full = ft_export_resolve_settings (figure, settings);

  return check_settings (&full, error) && (format != FT_EXPORT_PNG || check_pixels (get_pixels (&full), error));
}

static cairo_status_t
append_bytes (void *output, const unsigned char *bytes, unsigned int length)
{
  g_string_append_len (output, (const char *) bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

/* @surface is measured in points. */
static cairo_status_t
paint (const FtFigure *figure, cairo_surface_t *surface, const FtExportSettings *settings, GArray *placed_texts)
{
  const FtSize page = get_points (settings);
  cairo_t *cr = cairo_create (surface);
  FtPainter painter;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  ft_painter_init (&painter, cr, &(FtDrawOptions){ .font_size = settings->font_pt });
  painter.placed_texts = placed_texts;
  painter.dpi = settings->dpi;
  ft_figure_paint (figure, &painter, page.width, page.height);
  ft_painter_clear (&painter);

  const cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  return status;
}

/* Returns the first failure: @status, or else the surface's own. */
static cairo_status_t
close_surface (cairo_surface_t *surface, cairo_status_t status)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  return status;
}

cairo_surface_t *
ft_export_new_pdf_surface (GString *output, const char *title, double width, double height)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, output, width, height);
  g_autofree char *printable = ft_text_dup_printable (title);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, printable);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Fluxtwin " FT_VERSION);
  return surface;
}

static cairo_status_t
write_pdf (const FtFigure *figure, const FtExportSettings *settings, GString *output)
{
  const FtSize page = get_points (settings);
  cairo_surface_t *surface = ft_export_new_pdf_surface (output, ft_figure_get_title (figure), page.width, page.height);

  return close_surface (surface, paint (figure, surface, settings, NULL));
}

static cairo_status_t
write_svg (const FtFigure *figure, const FtExportSettings *settings, GString *output)
{
  const FtSize page = get_points (settings);
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (append_bytes, output, page.width, page.height);
  g_autoptr (GArray) texts = ft_placed_texts_new ();

  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);

  const cairo_status_t status = close_surface (surface, paint (figure, surface, settings, texts));

  if (status == CAIRO_STATUS_SUCCESS)
    ft_svg_add_text (output, figure, texts);
  return status;
}

/* Cairo leaves out the pHYs chunk, without which a journal takes a picture to be 72 dpi. */
static void
record_resolution (GString *png, double dpi)
{
  const gssize end_of_header = 33;
  const guint32 per_metre = GUINT32_TO_BE ((guint32) lround (dpi * 1000 / FT_MM_PER_INCH));
  guint8 chunk[21] = { 0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1 /* The unit is the metre. */ };

  memcpy (chunk + 8, &per_metre, sizeof per_metre);
  memcpy (chunk + 12, &per_metre, sizeof per_metre);

  const guint32 crc = GUINT32_TO_BE ((guint32) crc32 (0, chunk + 4, 13));

  memcpy (chunk + 17, &crc, sizeof crc);
  g_string_insert_len (png, end_of_header, (const char *) chunk, sizeof chunk);
}

static cairo_status_t
write_png (const FtFigure *figure, const FtExportSettings *settings, GString *output)
{
  const FtSize pixels = get_pixels (settings);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) pixels.width, (int) pixels.height);

  cairo_surface_set_device_scale (surface, settings->dpi / 72, settings->dpi / 72);

  cairo_status_t status = paint (figure, surface, settings, NULL);

  cairo_surface_set_device_scale (surface, 1, 1);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, output);
  if (status == CAIRO_STATUS_SUCCESS)
    record_resolution (output, settings->dpi);
  return close_surface (surface, status);
}

GBytes *
ft_export_render (const FtFigure *figure, FtExportFormat format, const FtExportSettings *settings, GError **error)
{
  static cairo_status_t (*const writers[]) (const FtFigure *, const FtExportSettings *, GString *) = {
    [FT_EXPORT_PDF] = write_pdf,
    [FT_EXPORT_SVG] = write_svg,
    [FT_EXPORT_PNG] = write_png,
  };
  const FtExportSettings full = ft_export_resolve_settings (figure, settings);

  if (!ft_export_check (figure, format, &full, error))
    return NULL;

  g_autoptr (GString) output = g_string_new (NULL);
  const cairo_status_t status = writers[format](figure, &full, output);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("The figure could not be drawn: %s."),
                   cairo_status_to_string (status));
      return NULL;
    }
  return g_string_free_to_bytes (g_steal_pointer (&output));
}

gboolean
ft_export_save (const FtFigure *figure, const char *path, const FtExportSettings *settings, GError **error)
{
  FtExportFormat format = FT_EXPORT_PDF;

  if (!ft_export_format_for_path (path, &format, error))
    return FALSE;

  g_autoptr (GBytes) bytes = ft_export_render (figure, format, settings, error);

  return bytes != NULL && ft_file_save (path, bytes, error);
}

gboolean
ft_export_save_data (const FtFigure *figure, const char *path, GError **error)
{
  g_autoptr (GBytes) csv = ft_csv_write (ft_figure_get_data (figure));

  return ft_file_save (path, csv, error);
}
