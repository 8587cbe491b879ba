#include "formats/ft-sbml-document.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-sbml-id.h"
#include "formats/ft-sbml-node.h"
#include "formats/ft-sbml-private.h"
#include "model/ft-model-check.h"

#include <math.h>

typedef struct
{
  const xmlNode *node;
  size_t index;
} Declaration;

/* Every element of our namespace, the element that holds it, and its attributes. */
static const struct
{
  const char *name;
  const char *parent;
  const char *attributes[9];
} vocabulary[] = {
  { "study",
    "annotation",
    { "id", "description", "tracer", "fluxUnit", "poolUnit", "exchangeScale", "hours", "paperImputes",
      "prefixedIds" } },
  { "cellType", "study", { "id", "name", "compartment", "synonyms" } },
  { "cellStep", "study", { "id", "type", "reaction", "role", "complex", "label", "needsLabel" } },
  { "cellBalance", "study", { "id", "type", "species", "firstMass" } },
  { "gene", "annotation", { "synonyms" } },
  { "group", "study", { "id", "name" } },
  { "source", "group", { "reaction", "name", "hypothesis" } },
  { "comparison", "study", { "id", "name", "of", "first", "second" } },
  { "metabolite", "annotation", { "atoms", "symmetric", "pool", "measured", "masses", "paperSkips" } },
  { "form", "metabolite", { "mass", "atoms", "fraction" } },
  { "synonym", "metabolite", { "name" } },
  { "flux", "annotation", { "exchange" } },
  { "participant", "annotation", { "atoms", "amount", "position" } },
};

void
ft_sbml_fail_at_line (FtSbmlDocument *self, int line, const char *message)
{
  if (self->error == NULL)
    g_set_error (&self->error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("Line %d: %s"), line, message);
}

void
ft_sbml_fail (FtSbmlDocument *self, const xmlNode *node, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ft_sbml_fail_at_line (self, node != NULL ? GPOINTER_TO_INT (node->_private) : 1, message);
}

void
ft_sbml_warn (FtSbmlDocument *self, const xmlNode *node, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->warnings != NULL)
    g_ptr_array_add (self->warnings, g_strdup_printf (_ ("Line %d: %s"), GPOINTER_TO_INT (node->_private), message));
}

void
ft_sbml_document_clear (FtSbmlDocument *self)
{
  g_clear_pointer (&self->tree, xmlFreeDoc);
  g_clear_pointer (&self->ids, g_hash_table_unref);
  g_clear_pointer (&self->part_ids, g_hash_table_unref);
  g_clear_error (&self->error);
}

gboolean
ft_sbml_is (const xmlNode *node, const char *name)
{
  return node != NULL && xmlStrEqual (node->name, BAD_CAST name);
}

static const xmlNode *
find_from (const xmlNode *node, const char *name)
{
  while (node != NULL && !ft_sbml_is (node, name))
    node = node->next;
  return node;
}

const xmlNode *
ft_sbml_get_child (const xmlNode *parent, const char *name)
{
  return parent != NULL ? find_from (parent->children, name) : NULL;
}

const xmlNode *
ft_sbml_get_first (const xmlNode *parent, const char *list, const char *name)
{
  return ft_sbml_get_child (ft_sbml_get_child (parent, list), name);
}

const xmlNode *
ft_sbml_get_next (const xmlNode *node)
{
  return find_from (node->next, (const char *) node->name);
}

static gboolean
has_attribute (size_t entry, const xmlAttr *attribute)
{
  for (size_t i = 0; i < G_N_ELEMENTS (vocabulary[entry].attributes); i++)
    if (xmlStrEqual (attribute->name, BAD_CAST vocabulary[entry].attributes[i]))
      return TRUE;
  return FALSE;
}

static void
check_vocabulary (FtSbmlDocument *self, const xmlNode *node)
{
  size_t entry = 0;

  while (entry < G_N_ELEMENTS (vocabulary) && !ft_sbml_is (node, vocabulary[entry].name))
    entry++;
  if (entry == G_N_ELEMENTS (vocabulary) || !ft_sbml_is (node->parent, vocabulary[entry].parent))
    {
      ft_sbml_fail (self, node, _ ("<%s> does not belong here."), node->name);
      return;
    }

  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (!has_attribute (entry, attribute))
      ft_sbml_fail (self, node, _ ("<%s> has no attribute called “%s”."), node->name, attribute->name);
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    check_vocabulary (self, child);
}

const xmlNode *
ft_sbml_get_annotation (FtSbmlDocument *self, const xmlNode *parent, const char *name)
{
  const xmlNode *annotation = ft_sbml_get_child (parent, "annotation");
  const xmlNode *found = NULL;

  for (const xmlNode *node = annotation != NULL ? annotation->children : NULL; node != NULL; node = node->next)
    {
      const char *uri = node->ns != NULL && node->ns->href != NULL ? (const char *) node->ns->href : "";

      if (!g_str_has_prefix (uri, FT_ANNOTATION_NS_STEM))
        continue;
      if (!g_str_equal (uri, FT_ANNOTATION_NS))
        ft_sbml_fail (self, node, _ ("This model needs a newer version of Fluxtwin."));
      if (found != NULL || !ft_sbml_is (node, name))
        ft_sbml_fail (self, node, _ ("<%s> does not belong here."), node->name);
      check_vocabulary (self, node);
      found = node;
    }
  return found;
}

/* With no entities, a value is always its attribute's only child. */
static const char *
peek (const xmlNode *node, const char *name)
{
  for (const xmlAttr *attribute = node != NULL ? node->properties : NULL; attribute; attribute = attribute->next)
    if (xmlStrEqual (attribute->name, BAD_CAST name))
      return attribute->children != NULL ? (const char *) attribute->children->content : "";
  return NULL;
}

const char *
ft_sbml_get_text (const xmlNode *node, const char *name, const char *fallback)
{
  const char *text = peek (node, name);

  return g_intern_string (text != NULL ? text : fallback);
}

const char *
ft_sbml_require (FtSbmlDocument *self, const xmlNode *node, const char *name)
{
  if (peek (node, name) == NULL)
    ft_sbml_fail (self, node, _ ("<%s> needs the attribute “%s”."), node->name, name);
  return ft_sbml_get_text (node, name, "");
}

gboolean
ft_sbml_get_flag (FtSbmlDocument *self, const xmlNode *node, const char *name, gboolean fallback)
{
  g_autofree char *text = g_strdup (peek (node, name));

  if (text == NULL)
    return fallback;
  if (g_ascii_strcasecmp (g_strstrip (text), "true") == 0 || g_str_equal (text, "1"))
    return TRUE;
  if (g_ascii_strcasecmp (text, "false") != 0 && !g_str_equal (text, "0"))
    ft_sbml_fail (self, node, _ ("“%s” must be true or false, not “%s”."), name, text);
  return FALSE;
}

/* Reads a number, and the spaces after it, from the start of *@text. Returns NAN if there is none. */
static double
take_number (const char **text)
{
  char *end = NULL;
  const double number = g_ascii_strtod (*text, &end);

  if (end == *text || (*end != '\0' && *end != ' '))
    return (double) NAN;
  *text = end + strspn (end, " ");
  return number;
}

double
ft_sbml_get_number (FtSbmlDocument *self, const xmlNode *node, const char *name, double fallback)
{
  const char *text = peek (node, name);
  const char *rest = text;

  if (text == NULL)
    return fallback;

  const double number = take_number (&rest);

  if (!isnan (number) && *rest == '\0')
    return number;
  ft_sbml_fail (self, node, _ ("“%s” must be a number such as 2.5, not “%s”."), name, text);
  return fallback;
}

guint
ft_sbml_get_count (FtSbmlDocument *self, const xmlNode *node, const char *name, guint fallback)
{
  const double number = ft_sbml_get_number (self, node, name, fallback);

  if (number >= 0.0 && number <= G_MAXINT && number == floor (number))
    return (guint) number;
  ft_sbml_fail (self, node, _ ("“%s” must be a whole number, not “%s”."), name, peek (node, name));
  return fallback;
}

FtRange
ft_sbml_get_range (FtSbmlDocument *self, const xmlNode *node, const char *name, FtRange fallback)
{
  const char *text = peek (node, name);
  const char *rest = text;

  if (text == NULL)
    return fallback;

  const double lower = take_number (&rest);
  const double upper = *rest != '\0' ? take_number (&rest) : lower;

  if (!isnan (lower) && !isnan (upper) && *rest == '\0')
    return (FtRange){ lower, upper };
  ft_sbml_fail (self, node, _ ("“%s” must be one number, or two such as “0.5 2”, not “%s”."), name, text);
  return fallback;
}

const char *
ft_sbml_declare (FtSbmlDocument *self, const xmlNode *node, size_t index)
{
  const char *id = ft_sbml_require (self, node, "id");
  const Declaration declaration = { node, index };

  if (!ft_id_is_valid (id))
    ft_sbml_fail (self, node, _ ("“%s” cannot be an id. Use letters, digits and underscores, and start with a letter."),
                  id);
  if (!g_hash_table_insert (self->ids, (gpointer) id, FT_DUP (&declaration, 1)))
    ft_sbml_fail (self, node, _ ("The id “%s” is used twice."), id);
  return id;
}

const char *
ft_sbml_declare_part (FtSbmlDocument *self, const xmlNode *node, size_t index, const char *prefix)
{
  const char *id = ft_sbml_declare (self, node, index);
  const char *bare = self->has_prefixes ? ft_sbml_decode_id (id, prefix, ft_foreign_id_is_valid) : id;

  if (self->has_prefixes && ft_sbml_find (self, bare, "compartment") == FT_NONE &&
      g_hash_table_add (self->part_ids, (gpointer) bare))
    return bare;
  return self->has_prefixes ? ft_sbml_claim_id (self->part_ids, id) : id;
}

size_t
ft_sbml_find (const FtSbmlDocument *self, const char *id, const char *kind)
{
  const Declaration *declaration = g_hash_table_lookup (self->ids, id);

  return declaration != NULL && ft_sbml_is (declaration->node, kind) ? declaration->index : FT_NONE;
}

size_t
ft_sbml_resolve (FtSbmlDocument *self, const xmlNode *node, const char *name, const char *kind)
{
  const char *id = ft_sbml_require (self, node, name);
  const size_t index = ft_sbml_find (self, id, kind);

  if (index == FT_NONE)
    ft_sbml_fail (self, node, _ ("There is no <%s> with the id “%s”."), kind, id);
  return index;
}
