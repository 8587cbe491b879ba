#include "formats/ft-sbml-node.h"

#include "formats/ft-sbml-private.h"

#include <libxml/chvalid.h>
#include <math.h>
#include <string.h>

xmlNode *
ft_node_add (xmlNode *parent, const char *name)
{
  return xmlNewChild (parent, NULL, BAD_CAST name, NULL);
}

xmlNode *
ft_node_ensure_list (xmlNode *parent, const char *name)
{
  return parent->last != NULL && xmlStrEqual (parent->last->name, BAD_CAST name) ? parent->last
                                                                                 : ft_node_add (parent, name);
}

void
ft_node_set_text_in (xmlNode *node, xmlNs *package, const char *name, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  /* XML has no way to write most control characters, or U+FFFE and U+FFFF. */
  for (char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    if (!xmlIsCharQ (g_utf8_get_char (c)))
      memset (c, ' ', (size_t) (g_utf8_next_char (c) - c));
  xmlNewNsProp (node, package, BAD_CAST name, BAD_CAST valid);
}

void
ft_node_set_text (xmlNode *node, const char *name, const char *text)
{
  const gboolean is_package =
      node->ns != NULL && node->ns->prefix != NULL && !xmlStrEqual (node->ns->href, BAD_CAST FT_ANNOTATION_NS);

  ft_node_set_text_in (node, is_package ? node->ns : NULL, name, text);
}

void
ft_node_set_flag (xmlNode *node, const char *name, gboolean flag)
{
  ft_node_set_text (node, name, flag ? "true" : "false");
}

/* Short where that reads back exactly. */
static char *
format_number (double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (isinf (number))
    return g_strdup (number > 0.0 ? "INF" : "-INF");
  if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", number), NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);
  return g_strdup (digits);
}

void
ft_node_set_number (xmlNode *node, const char *name, double number)
{
  g_autofree char *text = format_number (number);

  ft_node_set_text (node, name, text);
}

void
ft_node_set_range (xmlNode *node, const char *name, FtRange range)
{
  g_autofree char *lower = format_number (range.lower);
  g_autofree char *upper = format_number (range.upper);
  g_autofree char *text = g_strjoin (" ", lower, upper, NULL);

  ft_node_set_text (node, name, text);
}

const char *
ft_sbml_claim_id (GHashTable *taken_ids, const char *wish)
{
  g_autoptr (GString) id = g_string_new (wish);

  while (!g_hash_table_add (taken_ids, (gpointer) g_intern_string (id->str)))
    g_string_append_c (id, '_');
  return g_intern_string (id->str);
}
