/* ft-xml-limits.h: a limit that libxml2 lacks. */
#pragma once

#include <glib.h>
#include <libxml/parser.h>

#define FT_XML_MAX_ATTRIBUTES 1000

/* libxml2 compares each attribute or namespace of an element with all the others before it reports the element. So
 * ask this whenever it wants more input. It keeps five pointers for an attribute and two for a namespace, and doubles
 * their room as it needs. */
static inline gboolean
ft_xml_has_too_many_attributes (const xmlParserCtxt *parser)
{
  return parser->maxatts > 2 * 5 * FT_XML_MAX_ATTRIBUTES || parser->nsNr > 2 * FT_XML_MAX_ATTRIBUTES;
}
