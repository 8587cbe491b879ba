#include "cells/communication/ft-communication.h"
#include "figure/cells/ft-colour-scale.h"
#include "figure/communication/ft-communication-figures.h"
#include "figure/ft-figure-private.h"
#include "figure/ft-geometry.h"

/* In em. */
#define LARGEST_NODE 1.15
#define THINNEST 0.1
#define THICKEST 0.6
#define LOOP_REACH 1.9
#define WIDEST_LABEL 16.0

/* How far an arrow bows to its left, as a share of its length, so that a reply passes on the other side. */
#define BOW 0.13
#define N_HOVER_POINTS 24
#define MOST_ARROWS ((size_t) 60)

/* Past this, names would collide at the top and bottom of the ring, so they run outwards like spokes. */
#define MOST_LEVEL_LABELS 12

enum
{
  PAIR_SENDER,
  PAIR_RECEIVER,
  PAIR_SIGNALS,
  PAIR_OVERALL,
};

typedef struct
{
  FtFigure parent; /* Its data is the table of pairs. */
  FtTable *types;
  size_t n_types;
  FtColour *colours;
  size_t *arrows; /* Rows of the pairs, the weakest first. */
  size_t n_arrows;
  double strongest;
} Network;

typedef struct
{
  FtPoint centre;
  double radius;
  double node_radius;
  double label_width;
} Ring;

typedef struct
{
  FtPoint points[4];
} Curve;

static double
get_overall (const Network *self, size_t row)
{
  return ft_table_get_number (self->parent.data, row, PAIR_OVERALL);
}

static const char *
get_name (const Network *self, size_t type)
{
  return ft_table_get_text (self->types, type, 0);
}

/* Clockwise from the top; two types stand side by side. */
static FtPoint
get_outward (const Network *self, size_t type)
{
  const double angle = 2 * G_PI * (double) type / (double) self->n_types - (self->n_types == 2 ? G_PI_2 : 0);

  return (FtPoint){ sin (angle), -cos (angle) };
}

static FtPoint
locate (const Network *self, const Ring *ring, size_t type)
{
  return ft_point_step (ring->centre, get_outward (self, type), ring->radius);
}

static Ring
lay_out (const Network *self, FtPainter *painter, FtRect bounds)
{
  const double em = painter->em;
  const gboolean has_spokes = self->n_types > MOST_LEVEL_LABELS;
  const double room = has_spokes ? fmin (bounds.width, bounds.height) : bounds.width;
  const FtTextStyle style = { .max_width = fmin (WIDEST_LABEL * em, room / 4.5) };
  const double margin = (LARGEST_NODE + LOOP_REACH + 0.4) * em;
  double widest = 0;

  for (size_t type = 0; type < self->n_types; type++)
    widest = fmax (widest, ft_text_measure (painter, get_name (self, type), &style).width);

  const double tallest = has_spokes ? widest : 1.3 * em;
  const double radius = fmax (fmin (bounds.width / 2 - widest, bounds.height / 2 - tallest) - margin, 2 * em);

  return (Ring){ ft_rect_get_centre (bounds), radius, fmin (LARGEST_NODE * em, 2 * radius / (double) self->n_types),
                 style.max_width };
}

static Curve
shape_arrow (const Network *self, const Ring *ring, size_t sender, size_t receiver, double em)
{
  const FtPoint from = locate (self, ring, sender);
  const FtPoint to = locate (self, ring, receiver);
  FtPoint first = { 0 };
  FtPoint second = { 0 };

  if (sender == receiver)
    {
      const FtPoint outward = get_outward (self, sender);
      const FtPoint far = ft_point_step (from, outward, ring->node_radius + 1.3 * LOOP_REACH * em);

      first = ft_point_step (far, ft_point_turn (outward), 1.2 * LOOP_REACH * em);
      second = ft_point_step (far, ft_point_turn (outward), -1.2 * LOOP_REACH * em);
    }
  else
    {
      const FtPoint left = ft_point_turn ((FtPoint){ to.x - from.x, to.y - from.y });

      first = ft_point_step (ft_point_mix (from, to, 1.0 / 3), left, BOW);
      second = ft_point_step (ft_point_mix (from, to, 2.0 / 3), left, BOW);
    }
  return (Curve){ { ft_point_step (from, ft_point_direction (from, first), ring->node_radius), first, second,
                    ft_point_step (to, ft_point_direction (to, second), ring->node_radius + 0.2 * em) } };
}

static FtPoint
follow (Curve curve, double fraction)
{
  for (size_t n = 3; n > 0; n--)
    for (size_t i = 0; i < n; i++)
      curve.points[i] = ft_point_mix (curve.points[i], curve.points[i + 1], fraction);
  return curve.points[0];
}

static void
paint_arrow (FtPainter *painter, Curve curve, double width_em, FtColour colour)
{
  const FtPoint *p = curve.points;
  const FtPoint back = ft_point_direction (p[3], p[2]);
  const double length = (0.5 + 1.1 * width_em) * painter->em;
  const FtPoint base = ft_point_step (p[3], back, length);
  const FtPoint left = ft_point_step (base, ft_point_turn (back), 0.5 * length);
  const FtPoint right = ft_point_step (base, ft_point_turn (back), -0.5 * length);

  cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_BUTT);
  cairo_move_to (painter->cr, p[0].x, p[0].y);
  cairo_curve_to (painter->cr, p[1].x, p[1].y, p[2].x, p[2].y, base.x, base.y);
  ft_painter_stroke (painter, colour, width_em);
  ft_painter_trace_line (painter, left, p[3]);
  cairo_line_to (painter->cr, right.x, right.y);
  ft_painter_fill (painter, colour);
}

static void
draw_arrow (const Network *self, FtPainter *painter, const Ring *ring, size_t row)
{
  const size_t sender = row / self->n_types;
  const size_t receiver = row % self->n_types;
  const Curve curve = shape_arrow (self, ring, sender, receiver, painter->em);
  const double share = get_overall (self, row) / self->strongest;

  paint_arrow (painter, curve, fmax (THICKEST * share, THINNEST), ft_colour_fade (self->colours[sender], 0.85));
  for (int i = 0; painter->hovers != NULL && i < N_HOVER_POINTS; i++)
    ft_painter_add_hover (
        painter, ft_rect_around (follow (curve, (i + 0.5) / N_HOVER_POINTS), 1.2 * painter->em, 1.2 * painter->em),
        FT_NONE, "%s → %s\nSignificant signals: %.0f\nOverall score: %.1f", get_name (self, sender),
        get_name (self, receiver), ft_table_get_number (self->parent.data, row, PAIR_SIGNALS), get_overall (self, row));
}

static void
draw_name (const Network *self, FtPainter *painter, const Ring *ring, size_t type)
{
  const FtPoint outward = get_outward (self, type);
  const gboolean has_loop = get_overall (self, type * (self->n_types + 1)) > 0;
  const double reach = ring->radius + ring->node_radius + ((has_loop ? LOOP_REACH : 0) + 0.4) * painter->em;
  const FtPoint place = ft_point_step (ring->centre, outward, reach);
  const double side = outward.x < 0 ? -1 : 1;
  FtTextStyle style = { .max_width = ring->label_width,
                        .anchor = { CLAMP (0.5 - 1.5 * outward.x, 0, 1), 0.5 - 0.5 * outward.y } };

  cairo_save (painter->cr);
  cairo_translate (painter->cr, place.x, place.y);
  if (self->n_types > MOST_LEVEL_LABELS)
    {
      cairo_rotate (painter->cr, atan2 (side * outward.y, side * outward.x));
      style.anchor = (FtPoint){ side < 0 ? 1 : 0, 0.5 };
    }
  ft_text_draw (painter, get_name (self, type), (FtPoint){ 0, 0 }, &style);
  cairo_restore (painter->cr);
}

static void
draw_node (const Network *self, FtPainter *painter, const Ring *ring, size_t type)
{
  const FtPoint centre = locate (self, ring, type);
  double sent = 0;
  double received = 0;

  for (size_t other = 0; other < self->n_types; other++)
    {
      sent += ft_table_get_number (self->parent.data, type * self->n_types + other, PAIR_SIGNALS);
      received += ft_table_get_number (self->parent.data, other * self->n_types + type, PAIR_SIGNALS);
    }
  cairo_new_sub_path (painter->cr);
  cairo_arc (painter->cr, centre.x, centre.y, ring->node_radius, 0, 2 * G_PI);
  ft_painter_fill (painter, self->colours[type]);
  draw_name (self, painter, ring, type);
  ft_painter_add_hover (painter, ft_rect_around (centre, 2 * ring->node_radius, 2 * ring->node_radius), FT_NONE,
                        "%s\nCells: %.0f\nSignals sent: %.0f\nSignals received: %.0f", get_name (self, type),
                        ft_table_read_number (self->types, type, "cells"), sent, received);
}

static void
draw_network (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const Network *self = (const Network *) figure;
  const Ring ring = lay_out (self, painter, bounds);

  cairo_save (painter->cr);
  for (size_t i = self->n_arrows - MIN (self->n_arrows, MOST_ARROWS); i < self->n_arrows; i++)
    draw_arrow (self, painter, &ring, self->arrows[i]);
  cairo_restore (painter->cr);
  for (size_t type = 0; type < self->n_types; type++)
    draw_node (self, painter, &ring, type);
  if (self->n_arrows == 0)
    ft_text_draw (painter, "No significant signal", ring.centre,
                  &(FtTextStyle){ .ink = FT_INK_DIM, .anchor = { 0.5, 0.5 } });
}

static double
get_network_height (const FtFigure *figure, double width)
{
  return CLAMP (20 + 1.2 * (double) ((const Network *) figure)->n_types, 26, fmax (width, 26));
}

static void
clear_network (FtFigure *figure)
{
  Network *self = (Network *) figure;

  ft_table_unref (self->types);
  g_free (self->colours);
  g_free (self->arrows);
}

static int
compare_arrows (gconstpointer first, gconstpointer second, gpointer data)
{
  const double a = get_overall (data, *(const size_t *) first);
  const double b = get_overall (data, *(const size_t *) second);

  return (a > b) - (a < b);
}

static void
explain (Network *self)
{
  FtFigure *figure = &self->parent;

  if (self->n_arrows == 0)
    {
      figure->description = g_strdup ("No signal between these cell types is significant.");
      return;
    }

  const size_t row = self->arrows[self->n_arrows - 1];

  self->strongest = get_overall (self, row);
  figure->description =
      g_strdup_printf ("Pairs of cell types with a significant signal: %zu. The strongest is from "
                       "%s to %s.",
                       self->n_arrows, get_name (self, row / self->n_types), get_name (self, row % self->n_types));

  g_autofree char *key =
      g_strdup_printf ("Sender to receiver, FDR < 0.05. Width: the sum of −log₁₀ FDR, up to %.1f", self->strongest);

  ft_legend_add_ink (&figure->key, FT_SWATCH_ARROW, FT_INK_DIM, key);
  if (self->n_arrows > MOST_ARROWS)
    {
      g_autofree char *whole = figure->title;

      figure->title = g_strdup_printf ("%s: the strongest %zu of %zu pairs", whole, MOST_ARROWS, self->n_arrows);
    }
}

FtFigure *
ft_figure_new_signal_network (const FtResult *result, const char *metabolite)
{
  static const FtFigureClass class = {
    .size = sizeof (Network), .draw = draw_network, .get_height = get_network_height, .clear = clear_network
  };
  const FtLabels *labels = ft_assets_get_cells (result->inputs.assets)->types;
  Network *self = (Network *) ft_figure_alloc (&class);

  self->parent.data = ft_communication_new_pairs (result->tables, metabolite);
  self->parent.title = metabolite != NULL ? g_strdup_printf ("%s between cell types", metabolite)
                                          : g_strdup ("All metabolites between cell types");
  self->types = ft_table_ref (ft_table_set_get_table (result->tables, "types"));
  self->n_types = ft_table_get_n_rows (self->types);
  self->colours = g_new (FtColour, self->n_types);
  self->arrows = g_new (size_t, self->n_types * self->n_types);
  for (size_t type = 0; type < self->n_types; type++)
    self->colours[type] = ft_colour_for_label (ft_labels_find (labels, get_name (self, type)));
  for (size_t row = 0; row < self->n_types * self->n_types; row++)
    if (get_overall (self, row) > 0)
      self->arrows[self->n_arrows++] = row;
  g_qsort_with_data (self->arrows, (int) self->n_arrows, sizeof (size_t), compare_arrows, self);
  explain (self);
  return &self->parent;
}
