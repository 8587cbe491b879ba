/* Painting a pathway figure: regions, the editor's marks, arrows, cards and labels, from the bottom up. */
#include "figure/ft-pathway-private.h"
#include "model/ft-drawing.h"

#define UNMATCHED_OPACITY 0.2
#define OUT_OF_DATE_OPACITY 0.45
#define OUT_OF_DATE_OPACITY_ON_DARK 0.65
#define HOOK_WIDTH 1.1
#define HALO 5.0

/* Below these zooms, text is too small to read and only slows the drawing. */
#define LEAST_ZOOM_FOR_OVERVIEW 0.18
#define LEAST_ZOOM_FOR_NAMES 0.22
#define LEAST_ZOOM_FOR_LABELS 0.4

typedef struct
{
  const FtPathway *pathway;
  const FtPathwayView *view;
  FtPainter *painter;
  FtRect visible;
  gboolean is_overview;
} Scene;

/* How a leg is drawn. */
typedef struct
{
  FtColour colour;
  double width;
  gboolean has_head;
  gboolean is_dashed;
} Pen;

static double
get_opacity (const Scene *scene, FtPieceKind kind, size_t index)
{
  const char *search = scene->view->search;

  if (search == NULL || *search == '\0' || ft_pathway_matches (scene->pathway, (FtPiece){ kind, index }, search))
    return 1;
  return UNMATCHED_OPACITY;
}

/* Opaque, so that the legs of an arrow do not darken where they join. */
static FtColour
pale (const FtPainter *painter, FtColour colour, double opacity)
{
  return ft_colour_mix (ft_painter_get_ink (painter, FT_INK_PAPER), colour, opacity);
}

static void
paint_region (const Scene *scene, size_t compartment)
{
  FtPainter *painter = scene->painter;
  const FtRect region = scene->pathway->regions[compartment];
  const FtColour tint = compartment < 2 ? ft_painter_get_ink (painter, compartment == 0 ? FT_INK_FIRST : FT_INK_SECOND)
                                        : ft_palette_get_series (compartment + 1);
  const FtColour ink = ft_colour_mix (tint, ft_painter_get_ink (painter, FT_INK_TEXT), 0.35);

  /* On the outer side, away from the arrows between compartments. */
  const double side = region.x > ft_rect_get_centre (scene->pathway->extent).x ? 1 : 0;

  ft_trace_rounded (painter, region, 14);
  ft_painter_fill (painter, ft_colour_fade (tint, compartment == 0 ? 0.06 : 0.105));
  ft_text_draw (
      painter, scene->pathway->model->compartments[compartment].name,
      (FtPoint){ region.x + 14 + side * (region.width - 28), region.y + 8 },
      &(FtTextStyle){
          .scale = 1.15, .is_bold = TRUE, .colour = &ink, .max_width = region.width - 28, .anchor = { side, 0 } });
}

static void
trace_leg (FtPainter *painter, const FtLeg *leg)
{
  const FtPoint first = ft_point_mix (leg->hub, leg->control, 2.0 / 3);
  const FtPoint second = ft_point_mix (leg->tip, leg->control, 2.0 / 3);

  cairo_move_to (painter->cr, leg->hub.x, leg->hub.y);
  cairo_curve_to (painter->cr, first.x, first.y, second.x, second.y, leg->tip.x, leg->tip.y);
}

static void
paint_leg (FtPainter *painter, const FtLeg *leg, Pen pen)
{
  const double length = 5.5 + 1.55 * pen.width;
  const FtLeg shaft =
      pen.has_head ? ft_leg_stop_at (*leg, ft_rect_around (leg->tip, 1.3 * length, 1.3 * length)) : *leg;

  trace_leg (painter, &shaft);
  if (pen.is_dashed)
    ft_painter_stroke_dashed (painter, pen.colour, pen.width / painter->em);
  else
    ft_painter_stroke (painter, pen.colour, pen.width / painter->em);
  if (!pen.has_head)
    return;

  const FtPoint way = ft_point_direction (shaft.tip, leg->tip);
  const FtPoint base = ft_point_step (leg->tip, way, -length);

  cairo_move_to (painter->cr, leg->tip.x, leg->tip.y);
  for (int side = -1; side <= 1; side += 2)
    {
      const FtPoint corner = ft_point_step (base, ft_point_turn (way), side * (2.4 + 0.95 * pen.width));

      cairo_line_to (painter->cr, corner.x, corner.y);
    }
  ft_painter_fill (painter, pen.colour);
}

static void
paint_arrow (const Scene *scene, size_t reaction)
{
  FtPainter *painter = scene->painter;
  const FtArrow *arrow = &scene->pathway->arrows[reaction];
  const gboolean is_weak = arrow->is_result && (scene->pathway->is_out_of_date || arrow->verdict != FT_VERDICT_OK);
  const double weak = painter->theme == FT_THEME_DARK ? OUT_OF_DATE_OPACITY_ON_DARK : OUT_OF_DATE_OPACITY;
  const double opacity = get_opacity (scene, FT_PIECE_REACTION, reaction) * (is_weak ? weak : 1);
  const FtColour grey = pale (painter, ft_painter_get_ink (painter, FT_INK_DIM), 0.72);
  const FtColour colour = pale (painter, arrow->colour.alpha > 0 ? arrow->colour : grey, opacity);

  for (int side = 0; side < 2 && !scene->is_overview; side++)
    if (arrow->sides[side].has_hook)
      paint_leg (painter, &arrow->sides[side].hook, (Pen){ colour, HOOK_WIDTH, arrow->heads[side], FALSE });
  for (const FtLeg *leg = arrow->route.legs; leg < arrow->route.legs + arrow->route.n_legs; leg++)
    paint_leg (painter, leg,
               leg->is_label_only ? (Pen){ colour, FT_THIN_ARROW, FALSE, TRUE }
                                  : (Pen){ colour, arrow->width,
                                           (size_t) (leg - arrow->route.legs) >= arrow->n_inner &&
                                               arrow->heads[leg->is_product != FALSE],
                                           FALSE });
  ft_painter_draw_mark (painter, FT_MARK_DOT, arrow->route.hub, arrow->width / 2, colour);
}

static gboolean
is_in_conflict (const FtPathwayView *view, size_t reaction)
{
  for (size_t i = 0; i < view->n_conflicts; i++)
    if (view->conflicts[i] == reaction)
      return TRUE;
  return FALSE;
}

static void
paint_tag (const Scene *scene, const FtTag *tag, double font_size, gboolean is_bold, FtColour colour)
{
  if (ft_rect_overlaps (tag->box, scene->visible))
    ft_text_draw (scene->painter, tag->text, (FtPoint){ tag->box.x, tag->box.y },
                  &(FtTextStyle){ .scale = font_size / FT_PATHWAY_EM, .is_bold = is_bold, .colour = &colour });
}

static void
paint_dot (const Scene *scene, size_t metabolite)
{
  const FtRect dot = scene->pathway->cards[metabolite];
  const double opacity = get_opacity (scene, FT_PIECE_METABOLITE, metabolite);

  if (ft_rect_overlaps (dot, scene->visible))
    ft_painter_draw_mark (scene->painter, FT_MARK_DOT, ft_rect_get_centre (dot), dot.width / 2,
                          ft_colour_fade (ft_palette_get_series (1), opacity));
  if (scene->view->zoom >= LEAST_ZOOM_FOR_LABELS)
    paint_tag (scene, &scene->pathway->names[metabolite], FT_PATHWAY_SMALL, FALSE,
               ft_colour_fade (ft_painter_get_ink (scene->painter, FT_INK_TEXT), opacity));
}

static void
paint_labels (const Scene *scene, size_t reaction)
{
  FtPainter *painter = scene->painter;
  const FtArrow *arrow = &scene->pathway->arrows[reaction];
  const double opacity = get_opacity (scene, FT_PIECE_REACTION, reaction);
  const gboolean is_alarming = arrow->verdict == FT_VERDICT_OUTSIDE || is_in_conflict (scene->view, reaction);
  const gboolean is_weak = scene->pathway->is_out_of_date || arrow->verdict != FT_VERDICT_OK;
  const FtInk ink = is_alarming ? FT_INK_WARNING : (is_weak ? FT_INK_DIM : FT_INK_TEXT);
  const FtColour strong = ft_colour_fade (ft_painter_get_ink (painter, ink), opacity);
  const FtColour dim = ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), opacity);
  const FtRect box = arrow->value.box;
  FtTextStyle small = { .scale = FT_PATHWAY_SMALL / FT_PATHWAY_EM, .colour = &dim, .anchor = { 0.5, 1 } };

  if (scene->pathway->is_imported)
    paint_tag (scene, &arrow->value, FT_MAP_REACTION_FONT, arrow->is_result, arrow->is_result ? strong : dim);
  else if (arrow->value.text != NULL)
    ft_text_draw (painter, arrow->value.text, (FtPoint){ box.x + box.width / 2, box.y },
                  &(FtTextStyle){ .scale = arrow->is_result ? 1.1 : small.scale,
                                  .is_bold = arrow->is_result || is_alarming,
                                  .colour = &strong,
                                  .anchor = { 0.5, 0 } });
  if (arrow->interval != NULL)
    ft_text_draw (painter, arrow->interval, (FtPoint){ box.x + box.width / 2, box.y + box.height }, &small);
  small.anchor.y = 0.5;
  small.max_lines = FT_TAG_LINES;
  for (const FtSideLabel *side = arrow->sides; side < arrow->sides + 2; side++)
    if (side->tag.text != NULL)
      {
        small.max_width = side->tag.box.width + 8;
        ft_text_draw (painter, side->tag.text, ft_rect_get_centre (side->tag.box), &small);
      }
}

static void
paint_overview_name (const Scene *scene, size_t metabolite)
{
  const FtRect card = scene->pathway->cards[metabolite];
  const FtColour ink = ft_colour_fade (ft_painter_get_ink (scene->painter, FT_INK_TEXT),
                                       get_opacity (scene, FT_PIECE_METABOLITE, metabolite));

  if (ft_rect_overlaps (card, scene->visible))
    ft_text_draw (scene->painter, scene->pathway->model->metabolites[metabolite].name, ft_rect_get_centre (card),
                  &(FtTextStyle){ .scale = FT_OVERVIEW_FONT / FT_PATHWAY_EM,
                                  .colour = &ink,
                                  .max_width = 1.2 * card.width,
                                  .max_lines = 2,
                                  .anchor = { 0.5, 0.5 } });
}

static void
paint_overview_value (const Scene *scene, size_t reaction)
{
  const FtArrow *arrow = &scene->pathway->arrows[reaction];
  const FtColour ink =
      ft_colour_fade (ft_colour_mix (arrow->colour, ft_painter_get_ink (scene->painter, FT_INK_TEXT), 0.35),
                      get_opacity (scene, FT_PIECE_REACTION, reaction));

  if (arrow->is_result && ft_rect_overlaps (arrow->extent, scene->visible))
    ft_text_draw (scene->painter, arrow->value.text, ft_rect_get_centre (arrow->value.box),
                  &(FtTextStyle){ .scale = FT_OVERVIEW_FONT / FT_PATHWAY_EM, .colour = &ink, .anchor = { 0.5, 0.5 } });
}

static gboolean
names_aside (const FtModel *model, size_t reaction, size_t metabolite, gboolean of_products)
{
  for (size_t i = 0; i < model->reactions[reaction].n_participants; i++)
    if (model->reactions[reaction].participants[i].metabolite == metabolite &&
        !model->reactions[reaction].participants[i].is_product == !of_products)
      return ft_model_is_aside (model, &model->reactions[reaction], &model->reactions[reaction].participants[i]);
  return FALSE;
}

static void
paint_halo (const Scene *scene, FtPiece piece, FtInk ink, double opacity)
{
  FtPainter *painter = scene->painter;
  const FtPathway *pathway = scene->pathway;
  const FtColour colour = ft_colour_fade (ft_painter_get_ink (painter, ink), opacity);

  if (piece.kind == FT_PIECE_METABOLITE && piece.index < pathway->model->n_metabolites)
    {
      if (pathway->is_imported)
        ft_trace_rounded (painter, ft_rect_grow (pathway->cards[piece.index], HALO),
                          pathway->cards[piece.index].width / 2 + HALO);
      else if (!ft_rect_is_empty (pathway->cards[piece.index]))
        ft_trace_rounded (painter, ft_rect_grow (pathway->cards[piece.index], HALO),
                          pathway->model->metabolites[piece.index].is_boundary ? 21 : 11);
      for (size_t i = 0; i < 2 * pathway->model->n_reactions; i++)
        if (names_aside (pathway->model, i / 2, piece.index, i % 2 == 1))
          ft_trace_rounded (painter, ft_rect_grow (pathway->arrows[i / 2].sides[i % 2].tag.box, 2), 5);
      ft_painter_fill (painter, colour);
    }
  else if (piece.kind == FT_PIECE_REACTION && piece.index < pathway->model->n_reactions)
    {
      const FtArrow *arrow = &pathway->arrows[piece.index];

      for (size_t i = 0; i < arrow->route.n_legs; i++)
        trace_leg (painter, &arrow->route.legs[i]);
      cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_ROUND);
      ft_painter_stroke (painter, colour, (arrow->width + 2 * HALO) / painter->em);
      cairo_set_line_cap (painter->cr, CAIRO_LINE_CAP_BUTT);
    }
}

void
ft_pathway_paint (const FtPathway *self, FtPainter *painter, const FtPathwayView *view)
{
  const FtModel *model = self->model;
  Scene scene = { self,
                  view,
                  painter,
                  { 0, 0, 0, 0 },
                  self->has_overview && view->zoom >= LEAST_ZOOM_FOR_OVERVIEW && view->zoom < LEAST_ZOOM_FOR_LABELS };
  FtPoint far;

  cairo_clip_extents (painter->cr, &scene.visible.x, &scene.visible.y, &far.x, &far.y);
  scene.visible.width = far.x - scene.visible.x;
  scene.visible.height = far.y - scene.visible.y;

  for (size_t i = 0; i < model->n_compartments; i++)
    if (ft_rect_overlaps (self->regions[i], scene.visible))
      paint_region (&scene, i);
  for (size_t i = 0; i < view->n_conflicts; i++)
    paint_halo (&scene, (FtPiece){ FT_PIECE_REACTION, view->conflicts[i] }, FT_INK_WARNING, 0.45);
  paint_halo (&scene, view->hovered, FT_INK_SELECTION, 0.16);
  paint_halo (&scene, view->selected, FT_INK_SELECTION, 0.36);

  /* Results lie over the plain arrows. */
  for (int is_result = FALSE; is_result <= TRUE; is_result++)
    for (size_t i = 0; i < model->n_reactions; i++)
      if (self->arrows[i].is_result == is_result && ft_rect_overlaps (self->arrows[i].extent, scene.visible))
        paint_arrow (&scene, i);
  for (size_t i = 0; scene.is_overview && i < model->n_reactions; i++)
    paint_overview_value (&scene, i);
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (scene.is_overview)
      paint_overview_name (&scene, i);
    else if (self->is_imported)
      paint_dot (&scene, i);
    else if (ft_rect_overlaps (self->cards[i], scene.visible))
      ft_pathway_paint_card (self, painter, i, get_opacity (&scene, FT_PIECE_METABOLITE, i),
                             view->zoom >= LEAST_ZOOM_FOR_NAMES);
  for (size_t i = 0; i < self->n_captions; i++)
    paint_tag (&scene, &self->captions[i], FT_MAP_CAPTION_FONT, TRUE, ft_painter_get_ink (painter, FT_INK_DIM));
  for (size_t i = 0;
       view->zoom >= (self->is_imported ? LEAST_ZOOM_FOR_NAMES : LEAST_ZOOM_FOR_LABELS) && i < model->n_reactions; i++)
    if (ft_rect_overlaps (self->arrows[i].extent, scene.visible))
      paint_labels (&scene, i);

  if (view->selected.kind == FT_PIECE_REACTION && view->selected.index < model->n_reactions)
    ft_painter_draw_mark (painter, FT_MARK_MEDIAN, ft_point_from_place (model->reactions[view->selected.index].place),
                          4.5, ft_painter_get_ink (painter, FT_INK_SELECTION));
}
