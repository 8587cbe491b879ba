/* Where the cards, arrows, labels and regions of a pathway figure go. */
#include "figure/ft-pathway-private.h"
#include "model/ft-drawing.h"

/* Text is placed before there is a font to measure it with: a generous width of a character, in em. */
#define CHARACTER_WIDTH 0.6
#define LINE_HEIGHT 1.2
#define WIDEST_TAG 92.0

#define HOOK_LENGTH 22.0
#define REGION_MARGIN 12.0
#define REGION_HEADING 22.0

/* What a label pays for covering something, against 1 for each step down its list of places. */
#define COST_OF_BOX 60
#define COST_OF_ARROW 12

static FtSize
guess_size (const char *text, double font_size)
{
  const double length = CHARACTER_WIDTH * font_size * (double) g_utf8_strlen (text, -1) + 2;

  return (FtSize){ fmin (length, WIDEST_TAG),
                   LINE_HEIGHT * font_size * fmin (ceil (length / WIDEST_TAG), FT_TAG_LINES) };
}

/* A box that lies @gap from @point in @direction. */
static FtRect
box_beside (FtPoint point, FtPoint direction, double gap, FtSize size)
{
  const double reach = (fabs (direction.x) * size.width + fabs (direction.y) * size.height) / 2;

  return ft_rect_around (ft_point_step (point, direction, gap + reach), size.width, size.height);
}

/* A box whose edge is at @point, and which lies in @direction from it. */
static FtRect
box_beyond (FtPoint point, FtPoint direction, FtSize size)
{
  const double reach = fmin (size.width / (fabs (direction.x) + 1e-9), size.height / (fabs (direction.y) + 1e-9)) / 2;

  return ft_rect_around (ft_point_step (point, direction, reach + 2), size.width, size.height);
}

static guint
get_cost (const FtPathway *self, FtRect box)
{
  guint cost = 0;

  for (size_t i = 0; i < self->model->n_metabolites; i++)
    cost += COST_OF_BOX * ft_rect_overlaps (box, self->cards[i]);
  for (size_t i = 0; i < self->model->n_reactions; i++)
    {
      const FtArrow *arrow = &self->arrows[i];

      if (!ft_rect_overlaps (box, arrow->extent))
        continue;
      cost += COST_OF_ARROW * (ft_route_count_hits (&arrow->route, ft_rect_grow (box, arrow->width / 2)) > 0);
      cost += COST_OF_BOX * ft_rect_overlaps (box, arrow->value.box);
      for (int side = 0; side < 2; side++)
        cost += COST_OF_BOX * ft_rect_overlaps (box, arrow->sides[side].tag.box) +
                COST_OF_ARROW * (arrow->sides[side].has_hook &&
                                 ft_rect_contains (ft_rect_grow (box, 4), ft_leg_at (&arrow->sides[side].hook, 0.7)));
    }
  return cost;
}

static size_t
choose_box (const FtPathway *self, const FtRect *boxes, size_t n_boxes)
{
  size_t best = 0;
  size_t least = G_MAXSIZE;

  for (size_t i = 0; i < n_boxes && i < least; i++)
    {
      const size_t cost = i + get_cost (self, boxes[i]);

      if (cost < least)
        {
          best = i;
          least = cost;
        }
    }
  return best;
}

static char *
dup_side_names (const FtModel *model, const FtReaction *reaction, gboolean of_products)
{
  GString *names = g_string_new (NULL);

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtMetabolite *metabolite = &model->metabolites[reaction->participants[i].metabolite];

      if (ft_model_is_aside (model, reaction, &reaction->participants[i]) &&
          !reaction->participants[i].is_product == !of_products && !ft_reaction_repeats (reaction, i))
        g_string_append_printf (names, "%s%s", names->len > 0 ? " + " : "", metabolite->name);
    }
  return g_string_free (names, names->len == 0);
}

/* Above the arrow, or else to its right. */
static FtPoint
get_value_side (const FtRoute *route)
{
  const FtPoint out = ft_point_turn (route->direction);

  return out.y > 0.01 || (out.y > -0.01 && out.x < 0) ? (FtPoint){ -out.x, -out.y } : out;
}

/* At the loose end if there is one, or else on a hook that curves off the hub to the emptier side. */
static void
place_side_label (const FtPathway *self, FtArrow *arrow, gboolean of_products)
{
  FtSideLabel *label = &arrow->sides[of_products];
  const FtRoute *route = &arrow->route;
  const FtSize size = guess_size (label->tag.text, FT_PATHWAY_SMALL);
  const FtPoint along = ft_point_step ((FtPoint){ 0, 0 }, route->direction, of_products ? 1 : -1);
  FtLeg hooks[4];
  FtRect boxes[G_N_ELEMENTS (hooks)];

  for (size_t i = 0; i < route->n_legs; i++)
    if (route->legs[i].metabolite == FT_NONE && route->legs[i].is_product == of_products)
      {
        label->tag.box = box_beyond (route->legs[i].tip, along, size);
        return;
      }
  for (size_t i = 0; i < G_N_ELEMENTS (hooks); i++)
    {
      const FtPoint out = ft_point_step ((FtPoint){ 0, 0 }, get_value_side (route), i % 2 == 0 ? -1 : 1);
      const FtPoint corner = ft_point_step (route->hub, along, (i < 2 ? 0.7 : 0.3) * HOOK_LENGTH);
      const FtPoint tip = ft_point_step (corner, out, (i < 2 ? 1 : 1.6) * HOOK_LENGTH + arrow->width / 2);

      hooks[i] = (FtLeg){ route->hub, corner, tip, FT_NONE, of_products, FALSE };
      boxes[i] = box_beyond (tip, out, size);
    }

  const size_t best = choose_box (self, boxes, G_N_ELEMENTS (boxes));

  label->has_hook = TRUE;
  label->hook = hooks[best];
  label->tag.box = boxes[best];
}

static void
place_value (const FtPathway *self, FtArrow *arrow)
{
  static const double slides[] = { 0, -14, 14, -30, 30 };
  const FtRoute *route = &arrow->route;
  FtSize size = guess_size (arrow->value.text, arrow->is_result ? 1.2 * FT_PATHWAY_EM : FT_PATHWAY_SMALL);
  FtRect boxes[2 * G_N_ELEMENTS (slides)];
  const FtPoint out = get_value_side (route);

  if (arrow->interval != NULL)
    size = (FtSize){ fmax (size.width, guess_size (arrow->interval, FT_PATHWAY_SMALL).width),
                     size.height + FT_PATHWAY_SMALL };
  for (size_t i = 0; i < G_N_ELEMENTS (boxes); i++)
    boxes[i] = box_beside (ft_point_step (route->hub, route->direction, slides[i / 2]),
                           i % 2 == 0 ? out : (FtPoint){ -out.x, -out.y }, arrow->width / 2 + 4, size);
  arrow->value.box = boxes[choose_box (self, boxes, G_N_ELEMENTS (boxes))];
}

static void
place_arrows (FtPathway *self)
{
  const FtModel *model = self->model;

  for (size_t i = 0; i < model->n_reactions; i++)
    {
      FtArrow *arrow = &self->arrows[i];

      arrow->route = ft_route_make (model, i, ft_point_from_place (model->reactions[i].place), self->cards);
      arrow->extent = ft_rect_grow (arrow->route.extent, arrow->width);
    }
  for (size_t i = 0; i < 2 * model->n_reactions; i++)
    {
      FtArrow *arrow = &self->arrows[i / 2];
      FtTag *tag = &arrow->sides[i % 2].tag;

      tag->text = dup_side_names (model, &model->reactions[i / 2], i % 2 == 1);
      if (tag->text != NULL)
        place_side_label (self, arrow, i % 2 == 1);
      arrow->extent = ft_rect_union (arrow->extent, tag->box);
    }
  for (FtArrow *arrow = self->arrows; arrow < self->arrows + model->n_reactions; arrow++)
    if (arrow->value.text != NULL)
      {
        place_value (self, arrow);
        arrow->extent = ft_rect_union (arrow->extent, arrow->value.box);
      }
}

/* The compartment that holds all the cards of @route, or FT_NONE. */
static size_t
find_home (const FtModel *model, const FtRoute *route)
{
  size_t home = FT_NONE;

  for (size_t i = 0; i < route->n_legs; i++)
    {
      if (route->legs[i].metabolite == FT_NONE)
        continue;
      if (home != FT_NONE && home != model->metabolites[route->legs[i].metabolite].compartment)
        return FT_NONE;
      home = model->metabolites[route->legs[i].metabolite].compartment;
    }
  return home;
}

static void
place_regions (FtPathway *self)
{
  const FtModel *model = self->model;

  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      FtRect *region = &self->regions[model->metabolites[i].compartment];

      *region = ft_rect_union (*region, self->cards[i]);
    }
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const size_t home = find_home (model, &self->arrows[i].route);

      if (home != FT_NONE)
        self->regions[home] = ft_rect_union (self->regions[home], self->arrows[i].extent);
      self->extent = ft_rect_union (self->extent, self->arrows[i].extent);
    }
  for (size_t i = 0; i < model->n_compartments; i++)
    if (!ft_rect_is_empty (self->regions[i]) && self->hides_regions)
      {
        self->extent = ft_rect_union (self->extent, self->regions[i]);
        self->regions[i] = (FtRect){ 0 };
      }
    else if (!ft_rect_is_empty (self->regions[i]))
      {
        self->regions[i] = ft_rect_inset (ft_rect_grow (self->regions[i], REGION_MARGIN), -REGION_HEADING, 0, 0, 0);
        self->extent = ft_rect_union (self->extent, self->regions[i]);
      }
}

void
ft_pathway_set_shapes (FtPathway *self)
{
  for (size_t i = 0; i < self->model->n_metabolites; i++)
    if (self->model->metabolites[i].place.is_set)
      self->cards[i] = ft_rect_around (ft_point_from_place (self->model->metabolites[i].place), FT_CARD_WIDTH,
                                       ft_card_get_height (self->mids[i].n_masses > 0));
  place_arrows (self);
  place_regions (self);
}
