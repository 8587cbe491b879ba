#include "formats/ft-sbml-layout.h"
#include "formats/ft-sbml-node.h"
#include "model/ft-drawing.h"

#include <math.h>

#define XSI_NS "http://www.w3.org/2001/XMLSchema-instance"

/* For other programs: we work out the regions and side labels afresh. */
#define REGION_MARGIN 30.0
#define SIDE_WIDTH 60.0
#define SIDE_HEIGHT 16.0

typedef struct
{
  const FtModel *model;
  GHashTable *taken_ids;
  xmlNs *xsi;
  xmlNode *species;   /* The list of glyphs. */
  const char **cards; /* The id of each metabolite's glyph. */
} Writer;

typedef struct
{
  FtRange x;
  FtRange y;
} Box;

static const Box no_box = { { HUGE_VAL, -HUGE_VAL }, { HUGE_VAL, -HUGE_VAL } };

static xmlNode *
add_pair (xmlNode *parent, const char *element, double first, double second)
{
  const gboolean is_size = g_str_equal (element, "dimensions");
  xmlNode *node = ft_node_add (parent, element);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  ft_node_set_text (node, is_size ? "width" : "x", g_ascii_dtostr (digits, sizeof digits, first));
  ft_node_set_text (node, is_size ? "height" : "y", g_ascii_dtostr (digits, sizeof digits, second));
  return node;
}

static const char *
set_new_id (const Writer *writer, xmlNode *node, const char *stem)
{
  g_autofree char *id = g_strconcat (stem, "_glyph", NULL);

  for (guint n = 2; !g_hash_table_add (writer->taken_ids, (gpointer) g_intern_string (id)); n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s_glyph%u", stem, n);
    }
  ft_node_set_text (node, "id", id);
  return g_intern_string (id);
}

static Box
box_around (FtPlace centre, double width, double height)
{
  return (Box){ { centre.x - width / 2, centre.x + width / 2 }, { centre.y - height / 2, centre.y + height / 2 } };
}

static Box
join (Box a, Box b)
{
  return (Box){ { fmin (a.x.lower, b.x.lower), fmax (a.x.upper, b.x.upper) },
                { fmin (a.y.lower, b.y.lower), fmax (a.y.upper, b.y.upper) } };
}

/* Adds the glyph of the @kind of part called @id, and returns the glyph's own id. */
static const char *
add_glyph (const Writer *writer, xmlNode *list, const char *kind, const char *id, Box box)
{
  g_autofree char *element = g_strconcat (kind, "Glyph", NULL);
  xmlNode *glyph = ft_node_add (list, element);
  xmlNode *bounds = ft_node_add (glyph, "boundingBox");
  const char *glyph_id = set_new_id (writer, glyph, id);

  ft_node_set_text (glyph, kind, id);
  add_pair (bounds, "position", box.x.lower, box.y.lower);
  add_pair (bounds, "dimensions", box.x.upper - box.x.lower, box.y.upper - box.y.lower);
  return glyph_id;
}

static void
write_link (const Writer *writer, xmlNode *list, const FtReaction *reaction, size_t position)
{
  static const char *const roles[2][2] = { { "substrate", "product" }, { "sidesubstrate", "sideproduct" } };
  const FtParticipant *participant = &reaction->participants[position];
  const FtMetabolite *metabolite = &writer->model->metabolites[participant->metabolite];
  const gboolean is_aside = ft_model_is_aside (writer->model, reaction, participant);
  const FtPlace aside = { TRUE, reaction->place.x + SIDE_WIDTH,
                          reaction->place.y + SIDE_HEIGHT * ((double) position - 1) };
  const FtPlace end = is_aside ? aside : metabolite->place;

  if (!end.is_set)
    return;

  xmlNode *link = ft_node_add (list, "speciesReferenceGlyph");
  xmlNode *segment = ft_node_add (ft_node_add (ft_node_add (link, "curve"), "listOfCurveSegments"), "curveSegment");

  set_new_id (writer, link, reaction->id);
  ft_node_set_text (link, "speciesGlyph",
                    is_aside ? add_glyph (writer, writer->species, "species", metabolite->id,
                                          box_around (aside, SIDE_WIDTH, SIDE_HEIGHT))
                             : writer->cards[participant->metabolite]);
  ft_node_set_text (link, "role",
                    participant->is_label_only && !is_aside ? "modifier"
                                                            : roles[is_aside][participant->is_product != FALSE]);
  xmlNewNsProp (segment, writer->xsi, BAD_CAST "type", BAD_CAST "LineSegment");
  add_pair (segment, "start", reaction->place.x, reaction->place.y);
  add_pair (segment, "end", end.x, end.y);
}

/* SBML forbids empty lists. */
static void
drop_if_empty (xmlNode *list)
{
  if (list->children != NULL)
    return;
  xmlUnlinkNode (list);
  xmlFreeNode (list);
}

static void
write_reactions (const Writer *writer, xmlNode *list)
{
  for (size_t i = 0; i < writer->model->n_reactions; i++)
    {
      const FtReaction *reaction = &writer->model->reactions[i];

      if (!reaction->place.is_set)
        continue;
      add_glyph (writer, list, "reaction", reaction->id, box_around (reaction->place, 10, 10));

      xmlNode *links = ft_node_add (list->last, "listOfSpeciesReferenceGlyphs");

      for (size_t j = 0; j < reaction->n_participants; j++)
        write_link (writer, links, reaction, j);
      drop_if_empty (links);
    }
  drop_if_empty (list);
}

static void
write_layout (Writer *writer, xmlNode *layout)
{
  const FtModel *model = writer->model;
  g_autofree Box *regions = g_new (Box, model->n_compartments);
  Box all = box_around ((FtPlace){ 0 }, 0, 0);

  for (size_t i = 0; i < model->n_compartments; i++)
    regions[i] = no_box;
  for (const FtMetabolite *entry = model->metabolites; entry < model->metabolites + model->n_metabolites; entry++)
    if (entry->place.is_set)
      {
        regions[entry->compartment] =
            join (regions[entry->compartment], box_around (entry->place, FT_CARD_WIDTH + 2 * REGION_MARGIN,
                                                           ft_card_get_height (TRUE) + 2 * REGION_MARGIN));
        all = join (all, regions[entry->compartment]);
      }
  for (size_t i = 0; i < model->n_reactions; i++)
    all = join (all, box_around (model->reactions[i].place, 3 * SIDE_WIDTH, 2 * REGION_MARGIN));

  set_new_id (writer, layout, "pathway");
  ft_node_set_text (layout, "name", FT_LAYOUT_NAME);
  add_pair (layout, "dimensions", all.x.upper, all.y.upper);

  xmlNode *compartments = ft_node_add (layout, "listOfCompartmentGlyphs");

  for (size_t i = 0; i < model->n_compartments; i++)
    if (isfinite (regions[i].x.lower))
      add_glyph (writer, compartments, "compartment", model->compartments[i].id, regions[i]);
  writer->species = ft_node_add (layout, "listOfSpeciesGlyphs");
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].place.is_set)
      writer->cards[i] = add_glyph (writer, writer->species, "species", model->metabolites[i].id,
                                    box_around (model->metabolites[i].place, FT_CARD_WIDTH,
                                                ft_card_get_height (model->metabolites[i].is_measured)));
  write_reactions (writer, ft_node_add (layout, "listOfReactionGlyphs"));
}

void
ft_sbml_write_layout (xmlNode *node, const FtModel *model, GHashTable *taken_ids)
{
  if (!ft_model_has_drawing (model))
    return;

  g_autofree const char **cards = g_new0 (const char *, model->n_metabolites);
  xmlNs *package = xmlNewNs (node->parent, BAD_CAST FT_LAYOUT_NS, BAD_CAST "layout");
  xmlNode *list = xmlNewChild (node, package, BAD_CAST "listOfLayouts", NULL);
  Writer writer = { model, taken_ids, xmlNewNs (list, BAD_CAST XSI_NS, BAD_CAST "xsi"), NULL, cards };

  xmlNewNsProp (node->parent, package, BAD_CAST "required", BAD_CAST "false");
  write_layout (&writer, ft_node_add (list, "layout"));
}
