#include "formats/ft-json.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cobra-json.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* json-glib takes over 100 bytes for each. */
#define MAX_VALUES 5000000

/* json-glib recurses once for each level, without a limit of its own. It also takes comments and single quotes, in
 * which brackets could hide from this count; JSON has neither. */
static gboolean
check_size (const char *text, size_t size, GError **error)
{
  gboolean is_quoted = FALSE;
  guint depth = 0;
  size_t n_values = 0;

  for (size_t i = 0; i < size; i++)
    if (text[i] == '"')
      is_quoted = !is_quoted;
    else if (is_quoted)
      i += text[i] == '\\';
    else if ((text[i] == ',' || text[i] == '[' || text[i] == '{') && ++n_values > MAX_VALUES)
      return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("It holds more than %d values."), MAX_VALUES);
    else if (text[i] == ']' || text[i] == '}')
      depth -= depth > 0;
    else if (text[i] == '\'' || text[i] == '/' || text[i] == '#')
      return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("This is not JSON: it has comments or single quotes."));
    else if ((text[i] == '[' || text[i] == '{') && ++depth > FT_MAX_JSON_DEPTH)
      return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The elements are nested too deeply."));
  return TRUE;
}

JsonNode *
ft_json_parse (GBytes *contents, GError **error)
{
  size_t size = 0;
  const char *text = g_bytes_get_data (contents, &size);
  const size_t mark = strlen (BYTE_ORDER_MARK);
  const size_t start = size >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) problem = NULL;

  if (!check_size (text, size, error))
    return NULL;
  if (size > start && !json_parser_load_from_data (parser, text + start, (gssize) (size - start), &problem))
    {
      g_autofree char *cause = g_utf8_make_valid (problem->message, -1);

      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("This is not well-formed JSON (%s)."),
                   g_str_has_prefix (cause, "<data>:") ? cause + strlen ("<data>:") : cause);
      return NULL;
    }
  return json_parser_get_root (parser) != NULL ? json_node_ref (json_parser_get_root (parser))
                                               : json_node_new (JSON_NODE_NULL);
}

JsonNode *
ft_json_get_member (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

const char *
ft_json_get_text (JsonObject *object, const char *name, const char *fallback)
{
  JsonNode *node = ft_json_get_member (object, name, G_TYPE_STRING);

  return g_intern_string (node != NULL && *json_node_get_string (node) != '\0' ? json_node_get_string (node)
                                                                               : fallback);
}

JsonObject *
ft_json_get_object (JsonObject *object, const char *name)
{
  JsonNode *node = ft_json_get_member (object, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}
