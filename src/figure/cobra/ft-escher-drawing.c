/* A flux map with the shapes of an Escher map. */
#include "figure/cobra/ft-flux-map-private.h"
#include "formats/escher/ft-escher-file.h"
#include "model/ft-drawing.h"

/* Brings Escher's labels to the size of ours. */
#define SCALE 0.55

#define PRIMARY_DOT 20.0
#define SECONDARY_DOT 11.0
#define DOT_GAP 2.0
#define LOOSE_END 26.0
#define THINNEST_ARROW 2.6
#define THICKEST_ARROW 13.0

/* In em. */
#define CHARACTER_WIDTH 0.62
#define ASCENT 0.92
#define LINE_HEIGHT 1.2

static FtPoint
place (FtEscherPoint point)
{
  return (FtPoint){ SCALE * point.x, SCALE * point.y };
}

/* Takes @text. */
static FtTag
make_tag (FtPathway *self, char *text, FtEscherPoint baseline, double font_size)
{
  const FtPoint start = place (baseline);
  const FtRect box = { start.x, start.y - ASCENT * font_size,
                       CHARACTER_WIDTH * font_size * (double) g_utf8_strlen (text, -1), LINE_HEIGHT * font_size };

  self->extent = ft_rect_union (self->extent, box);
  return (FtTag){ box, text };
}

/* Fills @reactions with the network's index for each of the map's. */
static FtModel *
new_model (const FtFluxMapSpec *spec, const FtEscherMap *map, size_t *reactions)
{
  g_autoptr (FtIndex) index = ft_escher_index_reactions (spec->network);
  g_autofree char *subject = g_strdup_printf ("%zu", map->n_curves);
  FtModel *model = ft_flux_map_new_model (spec, subject);

  for (size_t i = 0; i < map->n_items[FT_ESCHER_METABOLITES]; i++)
    {
      const FtEscherItem *item = &map->items[FT_ESCHER_METABOLITES][i];

      ft_model_add_metabolite (model, item->id, 0)->name = g_intern_string (item->name);
    }
  for (size_t i = 0; i < map->n_items[FT_ESCHER_REACTIONS]; i++)
    {
      const FtEscherItem *item = &map->items[FT_ESCHER_REACTIONS][i];

      reactions[i] = ft_escher_find (index, item->id);
      ft_model_add_reaction (model, reactions[i] != FT_NONE ? spec->network->reactions[reactions[i]].id : item->id)
          ->place = ft_place_at (place (item->place).x, place (item->place).y);
    }
  return model;
}

/* A map may have a reaction the other way round from the model, whose fluxes these are. Most of its curves tell. */
static int *
dup_agreements (const FtPathway *self, const FtModel *network, const FtEscherMap *map, const size_t *reactions)
{
  int *agreements = g_new0 (int, self->model->n_reactions + 1);

  for (size_t i = 0; i < map->n_curves; i++)
    {
      const FtEscherCurve *curve = &map->curves[i];

      if (curve->metabolite == FT_NONE || reactions[curve->reaction] == FT_NONE)
        continue;

      const FtReaction *reaction = &network->reactions[reactions[curve->reaction]];
      const char *id = ft_escher_get_plain_id (self->model->metabolites[curve->metabolite].id);

      for (size_t j = 0; j < reaction->n_participants; j++)
        if (ft_escher_get_plain_id (network->metabolites[reaction->participants[j].metabolite].id) == id)
          agreements[curve->reaction] += !reaction->participants[j].is_product == !curve->is_product ? 1 : -1;
    }
  return agreements;
}

/* Legs are quadratic, and two of them follow a cubic curve to within a line's width. */
static FtLeg
get_half (const FtEscherCurve *curve, gboolean is_last)
{
  const FtPoint outer = place (curve->points[is_last ? 3 : 0]);
  const FtPoint near = place (curve->points[is_last ? 2 : 1]);
  const FtPoint middle = ft_point_mix (ft_point_mix (place (curve->points[0]), place (curve->points[3]), 0.5),
                                       ft_point_mix (place (curve->points[1]), place (curve->points[2]), 0.5), 0.75);

  return (FtLeg){ .hub = is_last ? middle : outer,
                  .control = ft_point_mix (outer, near, 0.75),
                  .tip = is_last ? outer : middle,
                  .metabolite = FT_NONE };
}

static void
add_leg (FtArrow *arrow, FtLeg leg, gboolean is_missing)
{
  const FtPoint corners[] = { leg.hub, leg.control, leg.tip };

  leg.is_label_only = is_missing;
  FT_APPEND (arrow->route.legs, arrow->route.n_legs, leg);
  for (size_t i = 0; i < G_N_ELEMENTS (corners); i++)
    arrow->extent = ft_rect_union (arrow->extent, ft_rect_around (corners[i], 2 * THICKEST_ARROW, 2 * THICKEST_ARROW));
}

/* An exchange has metabolites on one side only. Its line is drawn on past its far end, to carry the other head. */
static void
add_loose_end (FtArrow *arrow)
{
  const FtLeg *legs = arrow->route.legs;

  if (arrow->route.n_legs == arrow->n_inner)
    return;

  const FtLeg *first = &legs[arrow->n_inner];
  FtPoint end = first->tip;

  for (size_t i = 0; i < arrow->route.n_legs; i++)
    {
      const FtPoint points[] = { legs[i].hub, legs[i].tip };

      if (i >= arrow->n_inner && legs[i].is_product != first->is_product)
        return;
      for (size_t j = 0; i < arrow->n_inner && j < G_N_ELEMENTS (points); j++)
        if (ft_point_distance (points[j], first->tip) > ft_point_distance (end, first->tip))
          end = points[j];
    }

  const FtPoint tip = ft_point_mix (first->tip, end, 1 + LOOSE_END / fmax (ft_point_distance (end, first->tip), 1));

  add_leg (arrow, (FtLeg){ end, ft_point_mix (end, tip, 0.5), tip, FT_NONE, !first->is_product, FALSE }, FALSE);
}

static void
add_legs (FtPathway *self, const FtModel *network, const FtEscherMap *map, const size_t *reactions)
{
  g_autofree int *agreements = dup_agreements (self, network, map, reactions);

  for (size_t i = 0; i < map->n_curves; i++)
    {
      const FtEscherCurve *curve = &map->curves[i];
      FtArrow *arrow = &self->arrows[curve->reaction];

      add_leg (arrow, get_half (curve, FALSE), reactions[curve->reaction] == FT_NONE);
      if (curve->metabolite == FT_NONE)
        add_leg (arrow, get_half (curve, TRUE), reactions[curve->reaction] == FT_NONE);
      arrow->n_inner = arrow->route.n_legs;
    }
  for (size_t i = 0; i < map->n_curves; i++)
    {
      const FtEscherCurve *curve = &map->curves[i];
      FtLeg leg = get_half (curve, TRUE);

      if (curve->metabolite == FT_NONE)
        continue;
      leg.is_product = curve->is_product != (agreements[curve->reaction] < 0);
      add_leg (&self->arrows[curve->reaction],
               ft_leg_stop_at (leg, ft_rect_grow (self->cards[curve->metabolite], DOT_GAP)),
               reactions[curve->reaction] == FT_NONE);
    }
  for (size_t i = 0; i < self->model->n_reactions; i++)
    if (reactions[i] != FT_NONE)
      add_loose_end (&self->arrows[i]);
}

static void
add_labels (FtPathway *self, const FtEscherMap *map)
{
  for (size_t i = 0; i < self->model->n_reactions; i++)
    {
      const FtEscherItem *item = &map->items[FT_ESCHER_REACTIONS][i];
      FtArrow *arrow = &self->arrows[i];
      g_autofree char *flux = arrow->value.text;

      arrow->value = make_tag (self, g_strjoin (" ", item->id, flux, NULL), item->label, FT_MAP_REACTION_FONT);
      arrow->route.hub = place (item->place);
      arrow->route.extent = arrow->extent;
      arrow->extent = ft_rect_union (arrow->extent, arrow->value.box);
      self->extent = ft_rect_union (self->extent, arrow->extent);
    }
  self->n_captions = map->n_items[FT_ESCHER_CAPTIONS];
  self->captions = g_new (FtTag, self->n_captions);
  for (size_t i = 0; i < self->n_captions; i++)
    self->captions[i] = make_tag (self, g_strdup (map->items[FT_ESCHER_CAPTIONS][i].id),
                                  map->items[FT_ESCHER_CAPTIONS][i].label, FT_MAP_CAPTION_FONT);
}

FtPathway *
ft_flux_map_new_escher (const FtFluxMapSpec *spec, GError **error)
{
  g_auto (FtEscherMap) map = { 0 };

  if (!ft_escher_map_unpack (spec->escher, &map, error))
    return NULL;

  g_autofree size_t *reactions = g_new0 (size_t, map.n_items[FT_ESCHER_REACTIONS] + 1);
  FtPathway *self = ft_pathway_alloc (new_model (spec, &map, reactions), FALSE);

  self->is_imported = TRUE;
  for (size_t i = 0; i < map.n_items[FT_ESCHER_METABOLITES]; i++)
    {
      const FtEscherItem *item = &map.items[FT_ESCHER_METABOLITES][i];
      const double size = item->is_primary ? PRIMARY_DOT : SECONDARY_DOT;

      self->cards[i] = ft_rect_around (place (item->place), size, size);
      self->names[i] = make_tag (self, g_strdup (item->id), item->label, FT_PATHWAY_SMALL);
      self->extent = ft_rect_union (self->extent, self->cards[i]);
    }
  ft_flux_map_set_arrows (self, spec, reactions, (FtRange){ THINNEST_ARROW, THICKEST_ARROW });
  add_legs (self, spec->network, &map, reactions);
  add_labels (self, &map);
  return self;
}
