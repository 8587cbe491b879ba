/* ft-sbml-node.h: building the elements and attributes of an SBML file, for its writers. */
#pragma once

#include "base/ft-range.h"

#include <glib.h>
#include <libxml/tree.h>

/* The new element is in the namespace of @parent. */
xmlNode *ft_node_add (xmlNode *parent, const char *name);

/* SBML forbids empty lists, so a list is made along with its first entry. */
xmlNode *ft_node_ensure_list (xmlNode *parent, const char *name);

/* The attributes of a package's element are in its namespace, and all others in none. */
void ft_node_set_text (xmlNode *node, const char *name, const char *text);
void ft_node_set_flag (xmlNode *node, const char *name, gboolean flag);
void ft_node_set_number (xmlNode *node, const char *name, double number);
void ft_node_set_range (xmlNode *node, const char *name, FtRange range);

/* For a package's attribute on a core element. */
void ft_node_set_text_in (xmlNode *node, xmlNs *package, const char *name, const char *text);

/* Returns an interned id like @wish that is not among @taken_ids, which it joins. */
const char *ft_sbml_claim_id (GHashTable *taken_ids, const char *wish);
