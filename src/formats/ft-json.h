/* ft-json.h: parsing users' JSON within limits, and reading members whose type may be wrong. */
#pragma once

#include <json-glib/json-glib.h>

/* Returns the root, which is a null node for an empty file. Errors name the line; the caller adds the file. */
JsonNode *ft_json_parse (GBytes *contents, GError **error);

/* Each returns NULL, or @fallback, unless @object is there and has such a member. The text is interned, and not empty.
 */
JsonNode *ft_json_get_member (JsonObject *object, const char *name, GType type);
JsonObject *ft_json_get_object (JsonObject *object, const char *name);
const char *ft_json_get_text (JsonObject *object, const char *name, const char *fallback);
