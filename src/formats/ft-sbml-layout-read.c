#include "formats/ft-sbml-document.h"
#include "formats/ft-sbml-layout.h"
#include "model/ft-drawing.h"

#include <math.h>

/* A species that is drawn this often is a cofactor. */
#define MANY_GLYPHS 3

/* Another program's drawing is enlarged until a typical card has this much room, in cards, but by no more than
 * MOST_ENLARGEMENT. That compares every pair, so it is not done for a map too large to be drawn anyway. */
#define WANTED_SPACING 1.6
#define MOST_ENLARGEMENT 6.0
#define MOST_CARDS 2000

static double
get_length (const xmlNode *node, const char *name)
{
  const char *text = ft_sbml_get_text (node, name, "");
  char *end = NULL;
  const double length = g_ascii_strtod (text, &end);

  return end != text && fabs (length) <= 2 * FT_MAX_PLACE ? length : (double) NAN;
}

static FtPlace
make_place (double x, double y)
{
  return isnan (x + y) ? (FtPlace){ 0 } : ft_place_at (x, y);
}

/* A curve takes precedence over a bounding box, which is then often all zero. */
static FtPlace
get_centre (const xmlNode *glyph)
{
  const xmlNode *segment =
      ft_sbml_get_first (ft_sbml_get_child (glyph, "curve"), "listOfCurveSegments", "curveSegment");
  const xmlNode *start = ft_sbml_get_child (segment, "start");
  const xmlNode *end = ft_sbml_get_child (segment, "end");
  const xmlNode *position = ft_sbml_get_first (glyph, "boundingBox", "position");
  const xmlNode *size = ft_sbml_get_first (glyph, "boundingBox", "dimensions");

  if (segment != NULL)
    return make_place ((get_length (start, "x") + get_length (end, "x")) / 2,
                       (get_length (start, "y") + get_length (end, "y")) / 2);
  if (get_length (position, "x") == 0 && get_length (position, "y") == 0 && get_length (size, "width") == 0)
    return (FtPlace){ 0 };
  return make_place (get_length (position, "x") + get_length (size, "width") / 2,
                     get_length (position, "y") + get_length (size, "height") / 2);
}

/* The index of the "reaction" or "species" that @glyph draws, or FT_NONE. */
static size_t
find_part (const FtSbmlDocument *document, const xmlNode *glyph, const char *kind)
{
  return ft_sbml_find (document, ft_sbml_get_text (glyph, kind, ""), kind);
}

/* Returns the role of each glyph that reactions refer to: a main one, if it has any. */
static GHashTable *
read_reactions (const FtSbmlDocument *document, const xmlNode *layout, FtModel *model)
{
  GHashTable *roles = g_hash_table_new (NULL, NULL);

  for (const xmlNode *glyph = ft_sbml_get_first (layout, "listOfReactionGlyphs", "reactionGlyph"); glyph != NULL;
       glyph = ft_sbml_get_next (glyph))
    {
      const size_t reaction = find_part (document, glyph, "reaction");

      if (reaction != FT_NONE && !model->reactions[reaction].place.is_set)
        model->reactions[reaction].place = get_centre (glyph);
      for (const xmlNode *link = ft_sbml_get_first (glyph, "listOfSpeciesReferenceGlyphs", "speciesReferenceGlyph");
           link != NULL; link = ft_sbml_get_next (link))
        {
          const char *target = ft_sbml_get_text (link, "speciesGlyph", "");
          const char *role = ft_sbml_get_text (link, "role", "");

          if (!g_str_has_prefix (role, "side") || !g_hash_table_contains (roles, target))
            g_hash_table_insert (roles, (gpointer) target, (gpointer) role);
        }
    }
  return roles;
}

/* Returns the metabolite of each glyph. */
static GHashTable *
read_species (const FtSbmlDocument *document, const xmlNode *layout, FtModel *model, GHashTable *roles)
{
  GHashTable *glyphs = g_hash_table_new (NULL, NULL);
  g_autofree guint *n_linked = g_new0 (guint, model->n_metabolites);

  for (const xmlNode *glyph = ft_sbml_get_first (layout, "listOfSpeciesGlyphs", "speciesGlyph"); glyph != NULL;
       glyph = ft_sbml_get_next (glyph))
    {
      const size_t index = find_part (document, glyph, "species");
      const char *role = g_hash_table_lookup (roles, ft_sbml_get_text (glyph, "id", ""));

      if (index == FT_NONE)
        continue;

      FtMetabolite *metabolite = &model->metabolites[index];

      g_hash_table_insert (glyphs, (gpointer) ft_sbml_get_text (glyph, "id", ""), metabolite);
      if (role != NULL && g_str_has_prefix (role, "side"))
        metabolite->is_side_label = TRUE;
      else
        {
          n_linked[index] += role != NULL;
          if (!metabolite->place.is_set)
            metabolite->place = get_centre (glyph);
        }
    }
  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      if (n_linked[i] > 0)
        model->metabolites[i].is_side_label = n_linked[i] >= MANY_GLYPHS;
      if (n_linked[i] >= MANY_GLYPHS)
        model->metabolites[i].place = (FtPlace){ 0 };
    }
  return glyphs;
}

/* For metabolites that have a card, but a side role in this reaction. */
static void
read_side_labels (const xmlNode *glyph, const FtModel *model, FtReaction *reaction, GHashTable *metabolites)
{
  for (const xmlNode *link = ft_sbml_get_first (glyph, "listOfSpeciesReferenceGlyphs", "speciesReferenceGlyph");
       link != NULL; link = ft_sbml_get_next (link))
    {
      const FtMetabolite *metabolite = g_hash_table_lookup (metabolites, ft_sbml_get_text (link, "speciesGlyph", ""));
      const char *role = ft_sbml_get_text (link, "role", "");

      for (size_t i = 0; metabolite != NULL && !metabolite->is_side_label && i < reaction->n_participants; i++)
        if (&model->metabolites[reaction->participants[i].metabolite] == metabolite &&
            g_str_equal (role, reaction->participants[i].is_product ? "sideproduct" : "sidesubstrate"))
          reaction->side_labels |= ft_side_label_bit (i);
    }
}

/* How far @metabolite is from the nearest of the first @n_others cards. Below 1, they overlap. */
static double
get_spacing (const FtModel *model, size_t metabolite, size_t n_others)
{
  const FtMetabolite *one = &model->metabolites[metabolite];
  double least = HUGE_VAL;

  for (const FtMetabolite *other = model->metabolites; other < model->metabolites + n_others; other++)
    if (other != one && other->place.is_set)
      least =
          fmin (least, fmax (fabs (one->place.x - other->place.x) / FT_CARD_WIDTH,
                             2 * fabs (one->place.y - other->place.y) /
                                 (ft_card_get_height (one->is_measured) + ft_card_get_height (other->is_measured))));
  return least;
}

static void
scale_place (FtPlace *place, double scale)
{
  if (place->is_set)
    *place = ft_place_at (scale * place->x, scale * place->y);
}

static void
make_room (FtModel *model)
{
  double log_sum = 0;
  double n_cards = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].place.is_set)
      {
        log_sum +=
            log (fmin (fmax (WANTED_SPACING / get_spacing (model, i, model->n_metabolites), 1), MOST_ENLARGEMENT));
        n_cards++;
      }

  const double scale = exp (log_sum / fmax (n_cards, 1));

  for (size_t i = 0; i < model->n_reactions; i++)
    scale_place (&model->reactions[i].place, scale);
  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      scale_place (&model->metabolites[i].place, scale);
      if (get_spacing (model, i, i) < 1)
        model->metabolites[i].place = (FtPlace){ 0 };
    }
}

void
ft_sbml_read_layout (const FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  const xmlNode *layout = ft_sbml_get_first (node, "listOfLayouts", "layout");

  /* Level 2 keeps the same elements in an annotation. */
  if (layout == NULL)
    layout = ft_sbml_get_first (ft_sbml_get_child (node, "annotation"), "listOfLayouts", "layout");
  if (layout == NULL)
    return;

  g_autoptr (GHashTable) roles = read_reactions (document, layout, model);
  g_autoptr (GHashTable) metabolites = read_species (document, layout, model, roles);

  for (const xmlNode *glyph = ft_sbml_get_first (layout, "listOfReactionGlyphs", "reactionGlyph"); glyph != NULL;
       glyph = ft_sbml_get_next (glyph))
    {
      const size_t reaction = find_part (document, glyph, "reaction");

      if (reaction != FT_NONE)
        read_side_labels (glyph, model, &model->reactions[reaction], metabolites);
    }
  if (!g_str_equal (ft_sbml_get_text (layout, "name", ""), FT_LAYOUT_NAME) && model->n_metabolites <= MOST_CARDS)
    make_room (model);
  if (!ft_model_has_drawing (model))
    ft_model_clear_drawing (model);
}
