#include "formats/escher/ft-escher-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-json.h"
#include "model/ft-drawing.h"

#include <math.h>

typedef struct
{
  FtEscherMap *map;
  JsonObject *nodes;
  FtIndex *metabolites; /* By the keys of their nodes. */
} Reader;

typedef gboolean (*ReadPart) (const Reader *reader, const char *key, JsonObject *part, GError **error);

static double
get_number (JsonObject *object, const char *name)
{
  JsonNode *node = ft_json_get_member (object, name, G_TYPE_DOUBLE);

  if (node == NULL)
    node = ft_json_get_member (object, name, G_TYPE_INT64);
  return node != NULL ? json_node_get_double (node) : (double) NAN;
}

static gboolean
is_usable (FtEscherPoint point)
{
  return fabs (point.x) <= FT_MAX_PLACE && fabs (point.y) <= FT_MAX_PLACE;
}

static FtEscherPoint
get_point (JsonObject *object, const char *x, const char *y, FtEscherPoint fallback)
{
  const FtEscherPoint point = { get_number (object, x), get_number (object, y) };

  return is_usable (point) ? point : fallback;
}

static gboolean
read_place (JsonObject *object, FtEscherPoint *place, GError **error)
{
  *place = (FtEscherPoint){ get_number (object, "x"), get_number (object, "y") };
  return is_usable (*place) ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It needs an “x” and a “y” within %.0f of zero."), FT_MAX_PLACE);
}

/* JSON's escapes can spell what is not UTF-8. */
static const char *
get_text (JsonObject *object, const char *name, const char *fallback)
{
  g_autofree char *text = g_utf8_make_valid (ft_json_get_text (object, name, fallback), -1);

  return g_intern_string (text);
}

static void
add_item (const Reader *reader, FtEscherKind kind, JsonObject *part, FtEscherPoint place)
{
  JsonNode *is_primary = ft_json_get_member (part, "node_is_primary", G_TYPE_BOOLEAN);
  const char *id = get_text (part, kind == FT_ESCHER_CAPTIONS ? "text" : "bigg_id", "");

  reader->map->items[kind][reader->map->n_items[kind]++] =
      (FtEscherItem){ id, get_text (part, "name", id), place, get_point (part, "label_x", "label_y", place),
                      is_primary != NULL && json_node_get_boolean (is_primary) };
}

static gboolean
has_type (JsonObject *node, const char *type)
{
  return g_str_equal (ft_json_get_text (node, "node_type", ""), type);
}

static gboolean
read_node (const Reader *reader, const char *key, JsonObject *node, GError **error)
{
  FtEscherPoint place;

  if (!read_place (node, &place, error))
    return FALSE;
  if (has_type (node, "metabolite"))
    {
      ft_index_add (reader->metabolites, key, reader->map->n_items[FT_ESCHER_METABOLITES]);
      add_item (reader, FT_ESCHER_METABOLITES, node, place);
    }
  return TRUE;
}

static gboolean
read_caption (const Reader *reader, const char *key, JsonObject *caption, GError **error)
{
  FtEscherPoint place;

  if (!read_place (caption, &place, error))
    return FALSE;
  add_item (reader, FT_ESCHER_CAPTIONS, caption, place);
  return TRUE;
}

static guint
count_parts (JsonObject *parts)
{
  return parts != NULL ? json_object_get_size (parts) : 0;
}

/* @parts may be NULL. @noun is what one is called in an error. */
static gboolean
read_parts (const Reader *reader, JsonObject *parts, const char *noun, ReadPart read, GError **error)
{
  g_autoptr (GList) keys = parts != NULL ? json_object_get_members (parts) : NULL;

  for (const GList *key = keys; key != NULL; key = key->next)
    if (!read (reader, key->data, ft_json_get_object (parts, key->data), error))
      {
        g_autofree char *name = g_utf8_make_valid (key->data, -1);

        g_prefix_error (error, _ ("%s “%s”: "), noun, name);
        return FALSE;
      }
  return TRUE;
}

/* Of the latest reaction, whose middle it may also find. */
static gboolean
read_segment (const Reader *reader, const char *key, JsonObject *segment, GError **error)
{
  FtEscherMap *map = reader->map;
  const char *const ends[] = { get_text (segment, "from_node_id", ""), get_text (segment, "to_node_id", "") };
  const gboolean is_turned = ft_index_find (reader->metabolites, ends[0]) != FT_NONE;
  FtEscherCurve curve = { .reaction = map->n_items[FT_ESCHER_REACTIONS] - 1,
                          .metabolite = ft_index_find (reader->metabolites, ends[!is_turned]) };
  FtEscherItem *reaction = &map->items[FT_ESCHER_REACTIONS][curve.reaction];

  for (int end = 0; end < 2; end++)
    {
      JsonObject *node = ft_json_get_object (reader->nodes, ends[end]);
      const gboolean is_last = end != is_turned;
      FtEscherPoint *place = &curve.points[is_last ? 3 : 0];

      if (node == NULL)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It joins the node “%s”, which the map lacks."), ends[end]);
      *place = get_point (node, "x", "y", *place);
      curve.points[is_last ? 2 : 1] =
          get_point (ft_json_get_object (segment, end == 0 ? "b1" : "b2"), "x", "y", *place);
      if (has_type (node, "midmarker"))
        reaction->place = *place;
    }
  map->curves[map->n_curves++] = curve;
  return TRUE;
}

static void
mark_products (FtEscherMap *map, JsonObject *reaction, size_t first_curve)
{
  JsonNode *list = ft_json_get_member (reaction, "metabolites", JSON_TYPE_ARRAY);
  g_autoptr (GHashTable) products = g_hash_table_new (NULL, NULL);

  for (guint i = 0; list != NULL && i < json_array_get_length (json_node_get_array (list)); i++)
    {
      JsonNode *node = json_array_get_element (json_node_get_array (list), i);

      if (JSON_NODE_HOLDS_OBJECT (node) && get_number (json_node_get_object (node), "coefficient") > 0)
        g_hash_table_add (products, (char *) get_text (json_node_get_object (node), "bigg_id", ""));
    }
  for (size_t i = first_curve; i < map->n_curves; i++)
    map->curves[i].is_product =
        map->curves[i].metabolite != FT_NONE &&
        g_hash_table_contains (products, map->items[FT_ESCHER_METABOLITES][map->curves[i].metabolite].id);
}

static gboolean
read_reaction (const Reader *reader, const char *key, JsonObject *reaction, GError **error)
{
  FtEscherMap *map = reader->map;
  JsonObject *segments = ft_json_get_object (reaction, "segments");
  const size_t first_curve = map->n_curves;

  if (ft_json_get_text (reaction, "bigg_id", NULL) == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It has no “bigg_id”."));
  if (count_parts (segments) == 0)
    return TRUE;
  if (first_curve + count_parts (segments) > FT_MAX_ESCHER_PARTS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A map may have at most %d segments."), FT_MAX_ESCHER_PARTS);
  map->curves = g_renew (FtEscherCurve, map->curves, first_curve + count_parts (segments));
  add_item (reader, FT_ESCHER_REACTIONS, reaction, get_point (reaction, "label_x", "label_y", (FtEscherPoint){ 0, 0 }));
  if (!read_parts (reader, segments, _ ("Segment"), read_segment, error))
    return FALSE;
  mark_products (map, reaction, first_curve);
  return TRUE;
}

static JsonObject *
get_body (JsonNode *root)
{
  JsonArray *halves = JSON_NODE_HOLDS_ARRAY (root) ? json_node_get_array (root) : NULL;
  JsonNode *body = halves != NULL && json_array_get_length (halves) == 2 ? json_array_get_element (halves, 1) : NULL;

  return body != NULL && JSON_NODE_HOLDS_OBJECT (body) ? json_node_get_object (body) : NULL;
}

static gboolean
read_map (JsonObject *body, FtEscherMap *map, GError **error)
{
  g_autoptr (FtIndex) metabolites = ft_index_new ();
  const Reader reader = { map, ft_json_get_object (body, "nodes"), metabolites };
  JsonObject *reactions = ft_json_get_object (body, "reactions");
  JsonObject *captions = ft_json_get_object (body, "text_labels");

  if (reader.nodes == NULL || reactions == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("This is JSON, but not an Escher map, which has a header and then “reactions” and “nodes”."));
  if (count_parts (reader.nodes) + count_parts (captions) > FT_MAX_ESCHER_PARTS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("A map may have at most %d nodes."), FT_MAX_ESCHER_PARTS);
  map->items[FT_ESCHER_METABOLITES] = g_new (FtEscherItem, count_parts (reader.nodes));
  map->items[FT_ESCHER_REACTIONS] = g_new (FtEscherItem, count_parts (reactions));
  map->items[FT_ESCHER_CAPTIONS] = g_new (FtEscherItem, count_parts (captions));
  return read_parts (&reader, reader.nodes, _ ("Node"), read_node, error) &&
         read_parts (&reader, reactions, _ ("Reaction"), read_reaction, error) &&
         read_parts (&reader, captions, _ ("Text label"), read_caption, error);
}

FtTableSet *
ft_escher_parse (GBytes *contents, GError **error)
{
  g_autoptr (JsonNode) root = ft_json_parse (contents, error);
  g_auto (FtEscherMap) map = { 0 };

  return root != NULL && read_map (get_body (root), &map, error) ? ft_escher_map_pack (&map) : NULL;
}

gboolean
ft_escher_sniff (GBytes *contents)
{
  size_t size = 0;
  const char *text = g_bytes_get_data (contents, &size);

  /* Past white space and any byte order mark. */
  for (size_t i = 0; i < size; i++)
    if (g_ascii_isgraph (text[i]))
      return text[i] == '[';
  return FALSE;
}

const char *
ft_escher_get_plain_id (const char *id)
{
  g_autoptr (GString) plain = g_string_new (id);
  size_t length = 0;

  g_string_replace (plain, "_LPAREN_", "_", 0);
  g_string_replace (plain, "_RPAREN_", "", 0);
  g_string_replace (plain, "_DASH_", "_", 0);
  for (size_t i = 0; i < plain->len; i++)
    if (strchr ("_-([", plain->str[i]) == NULL && strchr (")]", plain->str[i]) == NULL)
      plain->str[length++] = plain->str[i];
    else if (strchr (")]", plain->str[i]) == NULL && (length == 0 || plain->str[length - 1] != '_'))
      plain->str[length++] = '_';
  return g_intern_string (g_string_truncate (plain, length)->str);
}

FtIndex *
ft_escher_index_reactions (const FtModel *network)
{
  FtIndex *index = ft_model_index_reactions (network);

  for (size_t i = 0; i < network->n_reactions; i++)
    if (strpbrk (network->reactions[i].id, "_-([") != NULL)
      ft_index_add (index, ft_escher_get_plain_id (network->reactions[i].id), i);
  return index;
}

size_t
ft_escher_find (FtIndex *index, const char *id)
{
  const size_t exact = ft_index_find (index, id);

  return exact != FT_NONE ? exact : ft_index_find (index, ft_escher_get_plain_id (id));
}

static gboolean
check_match (const FtTableSet *tables, const FtModel *network, GError **error)
{
  g_autoptr (FtIndex) index = ft_escher_index_reactions (network);
  g_auto (FtEscherMap) map = { 0 };

  if (!ft_escher_map_unpack (tables, &map, error))
    return FALSE;
  for (size_t i = 0; i < map.n_items[FT_ESCHER_REACTIONS]; i++)
    if (ft_escher_find (index, map.items[FT_ESCHER_REACTIONS][i].id) != FT_NONE)
      return TRUE;
  return ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("None of the map’s %zu reactions is in %s. Open the model that it was drawn for."),
                  map.n_items[FT_ESCHER_REACTIONS], network->name);
}

FtTableSet *
ft_escher_file_load (const char *path, const FtModel *network, GError **error)
{
  g_autoptr (GBytes) contents = ft_file_load (path, error);

  if (contents == NULL)
    return NULL;

  g_autoptr (FtTableSet) tables = ft_escher_parse (contents, error);

  if (tables != NULL && check_match (tables, network, error))
    return g_steal_pointer (&tables);
  ft_file_prefix_error (error, path);
  return NULL;
}
