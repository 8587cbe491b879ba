/* The parser behind ft_sbml_document_init(): it builds only as much of the tree as readers need, within limits. */
#include "base/ft-i18n.h"
#include "formats/ft-sbml-document.h"
#include "formats/ft-sbml-private.h"
#include "formats/ft-xml-limits.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#define MAX_DEPTH 200

/* Elements and attributes that are kept, at up to 250 bytes each. */
#define MAX_NODES 5000000

/* Text between them makes further nodes, and only small models keep it. */
#define MAX_NODES_WITH_TEXT 1000000

typedef struct
{
  FtSbmlDocument *document;
  const char *unread;
  size_t n_unread;
  guint depth;
  guint skipped_depth;
  size_t n_nodes;
  GString *note; /* The text of the present paragraph of notes. */
} Parse;

static void
on_note_text (void *context, const xmlChar *text, int length)
{
  const xmlParserCtxt *parser = context;
  const Parse *parse = parser->_private;

  g_string_append_len (parse->note, (const char *) text, length);
}

static void
end_note (GString *note, xmlNode *owner)
{
  static const char *const keys[][2] = {
    { "GENE_ASSOCIATION:", FT_NOTE_GENES }, { "GENE ASSOCIATION:", FT_NOTE_GENES },
    { "GPR_ASSOCIATION:", FT_NOTE_GENES },  { "SUBSYSTEM:", FT_NOTE_SUBSYSTEM },
    { "FORMULA:", FT_NOTE_FORMULA },
  };
  char *text = g_strchug (note->str);

  for (size_t i = 0; owner != NULL && i < G_N_ELEMENTS (keys); i++)
    if (g_ascii_strncasecmp (text, keys[i][0], strlen (keys[i][0])) == 0)
      xmlSetProp (owner, BAD_CAST keys[i][1], BAD_CAST g_strstrip (text + strlen (keys[i][0])));
  g_string_truncate (note, 0);
}

static void
stop_parser (xmlParserCtxt *parser, const char *message)
{
  const Parse *parse = parser->_private;

  ft_sbml_fail_at_line (parse->document, xmlSAX2GetLineNumber (parser), message);
  xmlStopParser (parser);
}

static void
on_start (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  xmlParserCtxt *parser = context;
  Parse *parse = parser->_private;

  if (++parse->depth > MAX_DEPTH)
    stop_parser (parser, _ ("The elements are nested too deeply for a model."));
  /* These are most of a genome-scale file. */
  else if (parse->skipped_depth > 0 || xmlStrEqual (name, BAD_CAST "RDF") || xmlStrEqual (name, BAD_CAST "notes"))
    {
      if (parse->skipped_depth++ == 0 && !parse->document->keeps_text && xmlStrEqual (name, BAD_CAST "notes"))
        parser->sax->characters = on_note_text;
    }
  else if ((parse->n_nodes += 1 + (size_t) n_attributes + (size_t) n_namespaces) >
           (parse->document->keeps_text ? MAX_NODES_WITH_TEXT : MAX_NODES))
    stop_parser (parser, _ ("The file is too large for a model."));
  else
    {
      if (uri != NULL && uri[0] == 'u' && g_str_has_prefix ((const char *) uri, FT_ANNOTATION_NS_STEM))
        parse->document->is_annotated = TRUE;
      xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes, n_defaulted,
                             attributes);
      /* An element's own line number stops at 65,535. */
      if (parser->node != NULL)
        parser->node->_private = GINT_TO_POINTER (xmlSAX2GetLineNumber (parser));
    }
}

static void
on_end (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  xmlParserCtxt *parser = context;
  Parse *parse = parser->_private;

  parse->depth--;
  if (parser->sax->characters == on_note_text)
    {
      end_note (parse->note, parser->node);
      if (parse->skipped_depth == 1)
        parser->sax->characters = NULL;
    }
  if (parse->skipped_depth > 0)
    parse->skipped_depth--;
  else
    xmlSAX2EndElementNs (parser, name, prefix, uri);
}

/* With no document type there are no entities to expand or fetch. */
static void
on_document_type (void *context, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  stop_parser (context, _ ("A model file cannot have a DOCTYPE."));
}

static void
on_error (void *context, xmlError *problem)
{
  const xmlParserCtxt *parser = context;
  const Parse *parse = parser->_private;

  if (problem->level != XML_ERR_FATAL && problem->code != XML_NS_ERR_UNDEFINED_NAMESPACE)
    return;

  g_autofree char *cause = g_utf8_make_valid (problem->message != NULL ? problem->message : "", -1);
  g_autofree char *message =
      g_strdup_printf (_ ("This is not well-formed XML (%s)."), g_strdelimit (g_strchomp (cause), "\n", ' '));

  ft_sbml_fail_at_line (parse->document, problem->line, message);
}

static int
read_block (void *context, char *buffer, int length)
{
  xmlParserCtxt *parser = context;
  Parse *parse = parser->_private;
  const size_t n = MIN ((size_t) length, parse->n_unread);

  if (ft_xml_has_too_many_attributes (parser))
    {
      ft_sbml_fail_at_line (parse->document, xmlSAX2GetLineNumber (parser), _ ("An element has too many attributes."));
      return -1;
    }
  memcpy (buffer, parse->unread, n);
  parse->unread += n;
  parse->n_unread -= n;
  return (int) n;
}

void
ft_sbml_document_init (FtSbmlDocument *self, GBytes *contents)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (contents, &size);
  g_autoptr (GString) note = g_string_new (NULL);
  Parse parse = { .document = self, .unread = text, .n_unread = size, .note = note };

  self->part_ids = g_hash_table_new (NULL, NULL);
  self->ids = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  if (size == 0 || size > G_MAXINT)
    {
      ft_sbml_fail (self, NULL, size == 0 ? _ ("The file is empty.") : _ ("The file is too large for a model."));
      return;
    }

  xmlInitParser ();
  xmlParserCtxt *parser = xmlNewParserCtxt ();

  parser->_private = &parse;
  *parser->sax = (xmlSAXHandler){ .initialized = XML_SAX2_MAGIC,
                                  .startDocument = xmlSAX2StartDocument,
                                  .endDocument = xmlSAX2EndDocument,
                                  .startElementNs = on_start,
                                  .endElementNs = on_end,
                                  .characters = self->keeps_text ? xmlSAX2Characters : NULL,
                                  .cdataBlock = self->keeps_text ? xmlSAX2Characters : NULL,
                                  .internalSubset = on_document_type,
                                  .serror = (xmlStructuredErrorFunc) on_error };
  self->tree = xmlCtxtReadIO (parser, read_block, NULL, parser, NULL, NULL, XML_PARSE_NONET | XML_PARSE_COMPACT);
  if (self->tree == NULL)
    ft_sbml_fail (self, NULL, _ ("This is not XML."));
  xmlFreeParserCtxt (parser);
}
