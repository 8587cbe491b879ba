/* Drawing the cells of a table view that are in sight. */
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-table-view-private.h"
#include "base/ft-i18n.h"

#include <math.h>

#define DIM_OPACITY 0.62
#define RULE_OPACITY 0.18
#define FULL_SHADE_OPACITY 0.55
#define NOTE_SCALE 0.78
#define TITLE_SCALE 0.9
#define FLAG_SIZE 9

/* One pass of drawing. */
typedef struct
{
  FtTableView *table;
  GtkSnapshot *snapshot;
  GtkStyleContext *style;
  PangoLayout *text;
  PangoLayout *struck;
  PangoLayout *note;
  PangoLayout *title;
  GdkRGBA ink;
  graphene_rect_t view; /* The frozen columns, or all the others. */
} Pen;

static PangoLayout *
create_layout (FtTableView *table, const char *attributes)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (table->body, NULL);
  g_autoptr (PangoAttrList) list = pango_attr_list_from_string (attributes);

  pango_layout_set_attributes (layout, list);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  return layout;
}

PangoLayout *
ft_table_view_create_title_layout (FtTableView *self)
{
  return create_layout (self, "0 -1 weight bold, 0 -1 scale " G_STRINGIFY (TITLE_SCALE));
}

static GdkRGBA
get_colour (const Pen *pen, const char *name, double opacity)
{
  GdkRGBA colour = pen->ink;

  if (name != NULL)
    gtk_style_context_lookup_color (pen->style, name, &colour);
  colour.alpha *= (float) opacity;
  return colour;
}

static void
fill (const Pen *pen, graphene_rect_t area, GdkRGBA colour)
{
  gtk_snapshot_append_color (pen->snapshot, &colour, &area);
}

static void
outline (const Pen *pen, graphene_rect_t area, float width, GdkRGBA colour)
{
  gtk_snapshot_append_border (pen->snapshot, &(GskRoundedRect){ .bounds = area },
                              (float[]){ width, width, width, width }, (GdkRGBA[]){ colour, colour, colour, colour });
}

/* Draws one line with its middle at @level (0 to 1) of the way down @area. Part of a number would read as another
 * number, so centred text is drawn whole or not at all. */
static void
draw_text (const Pen *pen, PangoLayout *layout, const char *text, graphene_rect_t area, float level,
           gboolean is_centred, GdkRGBA colour)
{
  int width;
  int height;

  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout,
                          (int) (area.size.width - (is_centred ? 0.0F : (float) FT_CELL_PADDING)) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);

  const float x = area.origin.x + (is_centred ? roundf ((area.size.width - (float) width) / 2) : FT_CELL_PADDING);

  if (is_centred && (x < pen->view.origin.x || x + (float) width > pen->view.origin.x + pen->view.size.width))
    return;
  gtk_snapshot_save (pen->snapshot);
  gtk_snapshot_translate (
      pen->snapshot, &GRAPHENE_POINT_INIT (x, area.origin.y + roundf (level * area.size.height - (float) height / 2)));
  gtk_snapshot_append_layout (pen->snapshot, layout, &colour);
  gtk_snapshot_restore (pen->snapshot);
}

static void
draw_figure (const Pen *pen, const FtFigure *figure, graphene_rect_t area)
{
  graphene_rect_inset (&area, FT_CELL_PADDING, roundf (area.size.height / 4));

  cairo_t *cr = gtk_snapshot_append_cairo (pen->snapshot, &area);

  cairo_translate (cr, (double) area.origin.x, (double) area.origin.y);
  ft_figure_draw (figure, cr, (double) area.size.width, (double) area.size.height,
                  &(FtDrawOptions){ .theme = ft_get_screen_theme () });
  cairo_destroy (cr);
}

/* A folded corner, so that colour is not the only sign. */
static void
draw_flag (const Pen *pen, graphene_rect_t tile)
{
  const GdkRGBA colour = get_colour (pen, "error_color", 1);
  cairo_t *cr = gtk_snapshot_append_cairo (pen->snapshot, &tile);

  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_move_to (cr, (double) (tile.origin.x + tile.size.width), (double) tile.origin.y);
  cairo_rel_line_to (cr, 0, FLAG_SIZE);
  cairo_rel_line_to (cr, -FLAG_SIZE, -FLAG_SIZE);
  cairo_fill (cr);
  cairo_destroy (cr);
  outline (pen, tile, 1, colour);
}

static void
draw_cell (const Pen *pen, FtCellPlace place)
{
  g_auto (FtViewCell) cell =
      ft_table_view_dup_cell (pen->table, ft_table_view_get_row (pen->table, place.position), place.column);
  const FtViewColumn *spec = &pen->table->columns[place.column].spec;
  const gboolean is_centred = spec->is_centred;
  PangoLayout *layout = cell.is_struck_out ? pen->struck : pen->text;
  const graphene_rect_t area = ft_table_view_get_area (pen->table, place);
  const double opacity = cell.is_struck_out ? 0.45 : 1;
  graphene_rect_t tile;

  graphene_rect_inset_r (&area, 1, 1, &tile);
  if (cell.is_flagged)
    {
      fill (pen, tile, get_colour (pen, "error_bg_color", 0.16));
      draw_flag (pen, tile);
    }
  else if (cell.shade > 0 && !cell.is_struck_out)
    fill (pen, tile, get_colour (pen, "accent_bg_color", FULL_SHADE_OPACITY * MIN (cell.shade, 1)));

  pango_layout_set_ellipsize (layout, spec->gives_way ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
  if (cell.figure != NULL)
    draw_figure (pen, cell.figure, area);
  else
    draw_text (pen, layout, cell.text, area, cell.note != NULL ? 0.34F : 0.5F, is_centred,
               get_colour (pen, cell.colour, opacity));
  if (cell.note != NULL)
    draw_text (pen, pen->note, cell.note, area, 0.75F, is_centred, get_colour (pen, NULL, DIM_OPACITY * opacity));
}

static graphene_rect_t
get_span (const FtTableView *table, FtCellPlace first, FtCellPlace last)
{
  const graphene_rect_t start = ft_table_view_get_area (table, first);
  const graphene_rect_t end = ft_table_view_get_area (table, last);

  return GRAPHENE_RECT_INIT (start.origin.x, start.origin.y, end.origin.x + end.size.width - start.origin.x,
                             end.origin.y + end.size.height - start.origin.y);
}

/* Its part within the columns @from and @to. */
static void
draw_selection (const Pen *pen, size_t from, size_t to)
{
  const FtTableView *table = pen->table;
  const gboolean has_focus = gtk_widget_has_focus (table->body);
  FtCellPlace first;
  FtCellPlace last;

  if (!ft_table_view_get_corners (table, &first, &last))
    return;
  fill (pen, get_span (table, (FtCellPlace){ first.position, from }, (FtCellPlace){ last.position, to }),
        table->edit != NULL ? get_colour (pen, NULL, 0.07)
                            : get_colour (pen, "accent_bg_color", has_focus ? 0.26 : 0.18));
  if (table->edit == NULL || first.column > to || last.column < from)
    return;

  first.column = MAX (first.column, from);
  last.column = MIN (last.column, to);
  fill (pen, get_span (table, first, last), get_colour (pen, NULL, 0.07));
  outline (pen, get_span (table, first, last), 1, get_colour (pen, NULL, 0.8));
  if (table->cursor.column >= from && table->cursor.column <= to)
    outline (pen, ft_table_view_get_area (table, table->cursor), 2,
             get_colour (pen, has_focus ? "accent_color" : NULL, 1));
}

/* Keeps the heading over @column in sight for as long as it can while it scrolls away. */
static void
draw_heading (const Pen *pen, size_t column)
{
  const FtTableView *table = pen->table;
  const char *heading = table->columns[column].spec.heading;
  size_t last = column;

  while (last + 1 < table->n_columns && table->columns[last + 1].spec.heading == heading)
    last++;

  graphene_rect_t span = get_span (table, (FtCellPlace){ FT_NONE, column }, (FtCellPlace){ FT_NONE, last });

  if (graphene_rect_intersection (&span, &pen->view, &span) && span.size.width > 4 * FT_CELL_PADDING)
    draw_text (pen, pen->title, heading, span, 0.3F, FALSE, pen->ink);
}

static void
draw_titles (const Pen *pen, size_t from, size_t to)
{
  const FtTableView *table = pen->table;

  for (size_t i = from; i <= to; i++)
    {
      const FtViewColumn *spec = &table->columns[i].spec;
      const graphene_rect_t area = ft_table_view_get_area (table, (FtCellPlace){ FT_NONE, i });
      const gboolean is_sorted = i == table->sort_column;
      const gboolean starts_heading = i > 0 && spec->heading != table->columns[i - 1].spec.heading;
      const char *arrow = table->is_reversed ? " ▾" : " ▴";
      g_autofree char *title = g_strconcat (spec->title, is_sorted ? arrow : "", NULL);
      const float level = 1 - (float) table->line_height * 0.8F / area.size.height;

      if (starts_heading)
        fill (pen,
              GRAPHENE_RECT_INIT (area.origin.x, 0, 1,
                                  (float) table->header_height + (float) table->order->len * (float) table->row_height),
              get_colour (pen, NULL, RULE_OPACITY));
      if (spec->heading != NULL && (starts_heading || i == from))
        draw_heading (pen, i);
      draw_text (pen, pen->title, title, area, level, spec->is_centred,
                 get_colour (pen, NULL, is_sorted ? 1 : DIM_OPACITY));
    }
}

static void
draw_between (Pen *pen, float left, float right)
{
  const FtTableView *table = pen->table;
  const float height = (float) gtk_widget_get_height (table->body);
  const float top = (float) table->header_height;
  const FtCellPlace first = ft_table_view_find_cell (table, (double) left, (double) top);
  const FtCellPlace last = ft_table_view_find_cell (table, (double) right - 1, (double) MAX (height, top));

  if (right <= left)
    return;
  pen->view = GRAPHENE_RECT_INIT (left, 0, right - left, height);
  gtk_snapshot_push_clip (pen->snapshot, &pen->view);
  draw_titles (pen, first.column, last.column);
  gtk_snapshot_push_clip (pen->snapshot, &GRAPHENE_RECT_INIT (left, top, right - left, MAX (height - top, 0)));
  for (size_t position = first.position; position <= last.position && position < table->order->len; position++)
    for (size_t column = first.column; column <= last.column; column++)
      draw_cell (pen, (FtCellPlace){ position, column });
  draw_selection (pen, first.column, last.column);
  gtk_snapshot_pop (pen->snapshot);
  gtk_snapshot_pop (pen->snapshot);
}

void
ft_table_view_draw (FtTableView *self, GtkSnapshot *snapshot)
{
  g_autoptr (PangoLayout) text = create_layout (self, "");
  g_autoptr (PangoLayout) struck = create_layout (self, "0 -1 strikethrough true");
  g_autoptr (PangoLayout) note = create_layout (self, "0 -1 scale " G_STRINGIFY (NOTE_SCALE));
  g_autoptr (PangoLayout) title = ft_table_view_create_title_layout (self);
  Pen pen = { .table = self,
              .snapshot = snapshot,
              .style = gtk_widget_get_style_context (self->body),
              .text = text,
              .struck = struck,
              .note = note,
              .title = title };
  const float width = (float) gtk_widget_get_width (self->body);

  gtk_style_context_get_color (pen.style, &pen.ink);
  draw_between (&pen, 0, (float) self->frozen_width);
  if (self->n_columns > self->n_frozen)
    draw_between (&pen, (float) self->frozen_width, width);
  if (self->order->len == 0)
    draw_text (&pen, text, _ ("Nothing to list"),
               GRAPHENE_RECT_INIT (0, (float) self->header_height, width, (float) self->row_height), 0.5F, FALSE,
               get_colour (&pen, NULL, DIM_OPACITY));
  fill (&pen, GRAPHENE_RECT_INIT (0, (float) self->header_height - 1, width, 1), get_colour (&pen, NULL, RULE_OPACITY));
}
