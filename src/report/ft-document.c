#include "report/ft-document.h"

#include "base/ft-i18n.h"
#include "figure/ft-export.h"
#include "figure/ft-figure-private.h"

#include <cairo-pdf.h>
#include <math.h>

#define PAGE_WIDTH (210 * FT_POINTS_PER_MM)
#define PAGE_HEIGHT (297 * FT_POINTS_PER_MM)
#define LEFT (19 * FT_POINTS_PER_MM)
#define TOP (17 * FT_POINTS_PER_MM)
#define WIDTH (PAGE_WIDTH - 2 * LEFT)
#define BOTTOM (PAGE_HEIGHT - 20 * FT_POINTS_PER_MM)

/* Figures and tables are set in this size. */
#define EM 7.0
#define TABLE_SCALE 1.05
#define ROW_HEIGHT 12.0
#define CELL_GAP 7.0
#define MOST_CELL_LINES 8
#define BLOCK_GAP 9.0
#define NOTICE_PADDING 7.0

/* A figure leaves room on its page for a heading and a caption. */
#define TALLEST_FIGURE (BOTTOM - TOP - 110)

/* A figure that all but fills a page gives way this far, so that its heading is not left on an empty one. */
#define SQUEEZED_FIGURE (0.8 * TALLEST_FIGURE)

/* The painter keeps the text that it has shaped, which pages share, until there is this much. */
#define MOST_LAYOUTS 4000

static const struct
{
  double size;
  double leading;
  double before;
  double after;
  gboolean is_bold;
  FtInk ink;
} styles[] = {
  [FT_PROSE_TITLE] = { 22, 27, 0, 3, TRUE, FT_INK_TEXT },
  [FT_PROSE_SECTION] = { 14, 18, 14, 5, TRUE, FT_INK_TEXT },
  [FT_PROSE_SUBSECTION] = { 10, 13, 6, 2, TRUE, FT_INK_TEXT },
  [FT_PROSE_BODY] = { 9.2, 13, 0, 6, FALSE, FT_INK_TEXT },
  [FT_PROSE_CAPTION] = { 8, 11, 0, 6, FALSE, FT_INK_DIM },
};

struct _FtDocument
{
  GString *output;
  cairo_surface_t *surface;
  cairo_t *cr;
  FtPainter painter;
  char *footer;
  int page; /* From 1. */
  double y;
  int last_bookmark;

  const FtDocumentColumn *columns; /* NULL outside a table. */
  size_t n_columns;
  FtRect row;
};

FtDocument *
ft_document_new (const char *title, const char *footer)
{
  FtDocument *self = g_new (FtDocument, 1);

  *self = (FtDocument){ .output = g_string_new (NULL), .footer = g_strdup (footer), .page = 1, .y = TOP };
  self->surface = ft_export_new_pdf_surface (self->output, title, PAGE_WIDTH, PAGE_HEIGHT);
  self->cr = cairo_create (self->surface);
  ft_painter_init (&self->painter, self->cr, &(FtDrawOptions){ .font_size = EM });
  return self;
}

void
ft_document_free (FtDocument *self)
{
  ft_painter_clear (&self->painter);
  cairo_destroy (self->cr);
  cairo_surface_destroy (self->surface);
  g_string_free (self->output, TRUE);
  g_free (self->footer);
  g_free (self);
}

static void
draw_rule (FtDocument *self, double y, FtInk ink)
{
  ft_painter_trace_line (&self->painter, (FtPoint){ LEFT, y }, (FtPoint){ LEFT + WIDTH, y });
  ft_painter_stroke (&self->painter, ft_painter_get_ink (&self->painter, ink), FT_HAIRLINE);
}

void
ft_document_break_page (FtDocument *self)
{
  g_autofree char *number = g_strdup_printf ("%d", self->page);
  const double y = BOTTOM + 20;

  if (self->y <= TOP)
    return;
  ft_text_draw (&self->painter, self->footer, (FtPoint){ LEFT, y },
                &(FtTextStyle){ .ink = FT_INK_DIM, .max_width = 0.9 * WIDTH });
  ft_text_draw (&self->painter, number, (FtPoint){ LEFT + WIDTH, y }, &(FtTextStyle){ .anchor = { 1, 0 } });
  cairo_show_page (self->cr);
  if (g_hash_table_size (self->painter.layouts) > MOST_LAYOUTS)
    g_hash_table_remove_all (self->painter.layouts);
  self->page++;
  self->y = TOP;
}

GBytes *
ft_document_finish (FtDocument *self, GError **error)
{
  ft_document_break_page (self);

  cairo_status_t status = cairo_status (self->cr);

  cairo_surface_finish (self->surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (self->surface);
  if (status == CAIRO_STATUS_SUCCESS)
    return g_bytes_new (self->output->str, self->output->len);
  g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _ ("The report could not be drawn: %s."),
               cairo_status_to_string (status));
  return NULL;
}

void
ft_document_keep_together (FtDocument *self, double height)
{
  if (self->y + height > BOTTOM)
    ft_document_break_page (self);
}

void
ft_document_add_bookmark (FtDocument *self, const char *name, gboolean is_nested)
{
  g_autofree char *printable = ft_text_dup_printable (name);
  g_autofree char *place = g_strdup_printf ("page=%d pos=[0 %d]", self->page, (int) (self->y - BLOCK_GAP));
  const int id = cairo_pdf_surface_add_outline (self->surface, is_nested ? self->last_bookmark : CAIRO_PDF_OUTLINE_ROOT,
                                                printable, place, 0);

  if (!is_nested)
    self->last_bookmark = id;
}

void
ft_document_start_section (FtDocument *self, const char *heading, double room)
{
  ft_document_keep_together (self, styles[FT_PROSE_SECTION].before + 2 * styles[FT_PROSE_SECTION].leading + room);
  ft_document_add_bookmark (self, heading, FALSE);
  ft_document_add_text (self, FT_PROSE_SECTION, heading);
}

static PangoLayout *
new_layout (const FtDocument *self, FtProseStyle style, const char *text, double width)
{
  g_autofree char *printable = ft_text_dup_printable (text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  PangoLayout *layout = pango_layout_new (self->painter.pango);

  pango_font_description_set_family (font, self->painter.font_family);
  pango_font_description_set_absolute_size (font, pango_units_from_double (styles[style].size));
  pango_font_description_set_weight (font, styles[style].is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_width (layout, pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, printable, -1);
  return layout;
}

static void
add_lines (FtDocument *self, FtProseStyle style, PangoLayout *layout, double x)
{
  for (const GSList *link = pango_layout_get_lines_readonly (layout); link != NULL; link = link->next)
    {
      /* Neither the first line nor the last is left alone on a page. */
      const gboolean has_partner =
          link->next != NULL && (link->next->next == NULL || link == pango_layout_get_lines_readonly (layout));

      ft_document_keep_together (self, styles[style].leading * (has_partner ? 2 : 1));
      ft_painter_set_colour (&self->painter, ft_painter_get_ink (&self->painter, styles[style].ink));
      cairo_move_to (self->cr, x, self->y + 0.75 * styles[style].leading);
      pango_cairo_show_layout_line (self->cr, link->data);
      cairo_new_path (self->cr);
      self->y += styles[style].leading;
    }
}

void
ft_document_add_text (FtDocument *self, FtProseStyle style, const char *text)
{
  g_autoptr (PangoLayout) layout = new_layout (self, style, text, WIDTH);

  if (self->y > TOP)
    self->y += styles[style].before;
  add_lines (self, style, layout, LEFT);
  self->y += styles[style].after;
}

void
ft_document_add_printf (FtDocument *self, FtProseStyle style, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  ft_document_add_text (self, style, text);
}

void
ft_document_add_notice (FtDocument *self, const char *text)
{
  g_autoptr (PangoLayout) layout = new_layout (self, FT_PROSE_BODY, text, WIDTH - 3 * NOTICE_PADDING);
  const double height = pango_layout_get_line_count (layout) * styles[FT_PROSE_BODY].leading + 2 * NOTICE_PADDING;
  const FtColour colour = ft_painter_get_ink (&self->painter, FT_INK_WARNING);

  ft_document_keep_together (self, height);
  ft_painter_fill_rect (&self->painter, (FtRect){ LEFT, self->y, WIDTH, height }, ft_colour_fade (colour, 0.09));
  ft_painter_fill_rect (&self->painter, (FtRect){ LEFT, self->y, 2, height }, colour);
  self->y += NOTICE_PADDING;
  add_lines (self, FT_PROSE_BODY, layout, LEFT + 1.5 * NOTICE_PADDING);
  self->y += NOTICE_PADDING + BLOCK_GAP;
}

/* A figure's own margins hang outside the text, so that their edges line up. */
static double
get_figure_width (void)
{
  return WIDTH + 2 * FT_FIGURE_MARGIN * EM;
}

static double
get_best_height (const FtFigure *figure)
{
  return fmin (ft_figure_get_height_for_width (figure, get_figure_width (), EM), TALLEST_FIGURE);
}

double
ft_document_measure_figure (const FtFigure *figure)
{
  return fmin (get_best_height (figure), SQUEEZED_FIGURE);
}

void
ft_document_add_figure (FtDocument *self, const FtFigure *figure)
{
  ft_document_keep_together (self, ft_document_measure_figure (figure));

  const double height = fmin (get_best_height (figure), BOTTOM - self->y);

  cairo_save (self->cr);
  cairo_translate (self->cr, LEFT - FT_FIGURE_MARGIN * EM, self->y);
  ft_figure_paint (figure, &self->painter, get_figure_width (), height);
  cairo_restore (self->cr);
  self->painter.em = EM;
  self->y += height + BLOCK_GAP;
}

FtRect
ft_document_get_cell (const FtDocument *self, size_t column)
{
  FtRect cell = self->row;

  for (size_t i = 0; i < column; i++)
    cell.x += self->columns[i].width * WIDTH;
  cell.width = self->columns[column].width * WIDTH - (column + 1 < self->n_columns ? CELL_GAP : 0);
  return cell;
}

static FtTextStyle
get_cell_style (const FtDocument *self, size_t column, FtTextStyle style)
{
  style.scale = TABLE_SCALE;
  style.max_width = ft_document_get_cell (self, column).width;
  style.max_lines = MOST_CELL_LINES;
  style.anchor = (FtPoint){ self->columns[column].flush == FT_FLUSH_RIGHT ? 1 : 0, 0.5 };
  return style;
}

static double
measure_row (FtDocument *self, const char *const *cells, FtTextStyle style)
{
  double height = ROW_HEIGHT;

  for (size_t i = 0; i < self->n_columns; i++)
    {
      const FtTextStyle cell_style = get_cell_style (self, i, style);

      height = fmax (height, ft_text_measure (&self->painter, cells[i], &cell_style).height + 3.4);
    }
  return height;
}

static void
draw_row (FtDocument *self, const char *const *cells, FtTextStyle style)
{
  self->row = (FtRect){ LEFT, self->y, WIDTH, measure_row (self, cells, style) };
  for (size_t i = 0; i < self->n_columns; i++)
    {
      const FtTextStyle cell_style = get_cell_style (self, i, style);
      const FtRect cell = ft_document_get_cell (self, i);
      const FtPoint at = { cell.x + cell_style.anchor.x * cell.width, cell.y + 0.53 * cell.height };

      ft_text_draw (&self->painter, cells[i], at, &cell_style);
    }
  self->y += self->row.height;
  draw_rule (self, self->y, style.is_bold ? FT_INK_TEXT : FT_INK_GRID);
}

static void
draw_titles (FtDocument *self)
{
  g_autofree const char **titles = g_new0 (const char *, self->n_columns);

  for (size_t i = 0; i < self->n_columns; i++)
    titles[i] = self->columns[i].title;
  draw_row (self, titles, (FtTextStyle){ .is_bold = TRUE });
}

void
ft_document_begin_table (FtDocument *self, const FtDocumentColumn *columns, size_t n_columns)
{
  ft_document_keep_together (self, ft_document_measure_table (3));
  self->columns = columns;
  self->n_columns = n_columns;
  draw_titles (self);
}

void
ft_document_add_row (FtDocument *self, const char *const *cells, FtInk ink)
{
  const FtTextStyle style = { .ink = ink };

  if (self->y + measure_row (self, cells, style) > BOTTOM)
    {
      ft_document_break_page (self);
      draw_titles (self);
    }
  draw_row (self, cells, style);
}

void
ft_document_end_table (FtDocument *self)
{
  self->columns = NULL;
  self->y += BLOCK_GAP;
}

double
ft_document_measure_table (size_t n_rows)
{
  return (double) (n_rows + 1) * ROW_HEIGHT + BLOCK_GAP;
}

FtPainter *
ft_document_get_painter (FtDocument *self)
{
  return &self->painter;
}
