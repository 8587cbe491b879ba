/* ft-export.h: a figure as a file, on white, with its text still text in PDF and SVG. */
#pragma once

#include "base/ft-range.h"
#include "figure/ft-figure.h"

typedef enum
{
  FT_EXPORT_PDF,
  FT_EXPORT_SVG,
  FT_EXPORT_PNG,
} FtExportFormat;

#define FT_MM_PER_INCH 25.4
#define FT_POINTS_PER_MM (72 / FT_MM_PER_INCH)

/* A journal's usual widths. */
#define FT_EXPORT_ONE_COLUMN_MM 85.0
#define FT_EXPORT_TWO_COLUMNS_MM 180.0

/* A field left at zero takes its default, and NULL stands for all the defaults. */
typedef struct
{
  double width_mm;  /* Two columns by default, or more if the figure is not legible at that. */
  double height_mm; /* By default, what suits the figure at that width. */
  double dpi;       /* For PNG, of up to 64 million pixels, and for the points of maps; 300 by default. */
  double font_pt;   /* 7 by default. */
} FtExportSettings;

typedef struct
{
  FtRange width_mm;
  FtRange height_mm;
  FtRange dpi;
  FtRange font_pt;
} FtExportLimits;

extern const FtExportLimits ft_export_limits;

/* @settings with the defaults filled in. */
FtExportSettings ft_export_resolve_settings (const FtFigure *figure, const FtExportSettings *settings);

/* Whether its text can be 5 pt or more at that width. A pathway's scales down with it. */
gboolean ft_export_is_legible (const FtFigure *figure, double width_mm);

/* A sentence for the user if the text comes out smaller than @settings ask; otherwise NULL. */
char *ft_export_dup_shrink_notice (const FtFigure *figure, const FtExportSettings *settings);

/* Whether part of @figure is an image even in PDF and SVG, as the points of a map are. */
gboolean ft_figure_has_image (const FtFigure *figure);

/* Without the dot. */
const char *ft_export_format_get_extension (FtExportFormat format);

/* From the extension, in any letter case. Fails with FT_ERROR_USAGE, so it can check a name before a long job. */
gboolean ft_export_format_for_path (const char *path, FtExportFormat *format, GError **error);

/* Fails with FT_ERROR_USAGE for settings out of range, or FT_ERROR_TOO_LARGE for too many pixels. */
gboolean ft_export_check (const FtFigure *figure, FtExportFormat format, const FtExportSettings *settings,
                          GError **error);

/* Makes those checks first. */
GBytes *ft_export_render (const FtFigure *figure, FtExportFormat format, const FtExportSettings *settings,
                          GError **error);

/* Renders in the format that @path names, and replaces that file whole or not at all. */
gboolean ft_export_save (const FtFigure *figure, const char *path, const FtExportSettings *settings, GError **error);

/* The numbers that @figure shows, as CSV. */
gboolean ft_export_save_data (const FtFigure *figure, const char *path, GError **error);

/* A PDF of pages measured in points, which is appended to @output as it is drawn. */
cairo_surface_t *ft_export_new_pdf_surface (GString *output, const char *title, double width, double height);
