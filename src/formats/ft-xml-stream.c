#include "formats/ft-xml-stream.h"

#include "formats/ft-grid.h"
#include "formats/ft-xml-limits.h"

#include <gio/gio.h>
#include <libxml/parser.h>
#include <zlib.h>

#define BLOCK_BYTES 65536

/* As libxml2 lays out the attributes of an element. */
typedef struct
{
  const char *name;
  const char *prefix;
  const char *uri;
  const char *value;
  const char *end;
} Attribute;

struct _FtXmlStream
{
  const FtXmlHandler *handler;
  gpointer state;
  xmlParserCtxt *parser;
  GError *error;

  FtPart *part;
  const guint8 *block; /* What is left of the bytes last unpacked. */
  size_t n_block;
  uLong crc;

  const Attribute *attributes;
  int n_attributes;
  GString *value;

  size_t depth;
  size_t skip_depth; /* That of the element being passed over, or 0. */
  size_t text_depth; /* That of the element whose text is collected, or 0. */
  GString *text;
};

/* libxml2 asks for 4 kB at a time, at which zlib is slow. */
static int
read_block (void *data, char *buffer, int length)
{
  FtXmlStream *self = data;

  if (self->parser != NULL && ft_xml_has_too_many_attributes (self->parser))
    return -1;
  if (self->n_block == 0 && gsf_input_remaining (self->part) > 0)
    {
      const size_t n_bytes = (size_t) MIN (BLOCK_BYTES, gsf_input_remaining (self->part));
      GError **error = self->error == NULL ? &self->error : NULL;

      self->block = gsf_input_read (self->part, n_bytes, NULL);
      if (self->block == NULL || g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), error))
        return -1;
      self->n_block = n_bytes;
      self->crc = crc32 (self->crc, self->block, (uInt) n_bytes);
    }

  const size_t n_given = MIN ((size_t) length, self->n_block);

  if (n_given == 0)
    return 0;
  memcpy (buffer, self->block, n_given);
  self->block += n_given;
  self->n_block -= n_given;
  return (int) n_given;
}

static void
on_start (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int n_namespaces,
          const xmlChar **namespaces, int n_attributes, int n_defaulted, const xmlChar **attributes)
{
  FtXmlStream *self = data;

  self->depth++;
  if (self->skip_depth > 0 || self->error != NULL)
    return;
  self->attributes = (const Attribute *) attributes;
  self->n_attributes = n_attributes;
  if (!self->handler->start (self->state, self, (const char *) name, &self->error))
    xmlStopParser (self->parser);
}

static void
on_end (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  FtXmlStream *self = data;

  if (self->text_depth == self->depth)
    self->text_depth = 0;
  if (self->skip_depth == self->depth)
    self->skip_depth = 0;
  else if (self->skip_depth == 0 && self->error == NULL && self->handler->end != NULL &&
           !self->handler->end (self->state, self, (const char *) name, &self->error))
    xmlStopParser (self->parser);
  self->depth--;
}

static void
on_text (void *data, const xmlChar *text, int length)
{
  FtXmlStream *self = data;

  if (self->text_depth > 0 && self->skip_depth == 0 && self->text->len <= FT_GRID_MAX_TEXT_BYTES)
    g_string_append_len (self->text, (const char *) text, length);
}

/* No workbook needs a DTD, and its entities could expand without end. */
static void
on_dtd (void *data, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
  FtXmlStream *self = data;

  if (self->error == NULL)
    ft_spreadsheet_fail_damaged (&self->error);
  xmlStopParser (self->parser);
}

static gboolean
parse (FtXmlStream *self)
{
  xmlSAXHandler events = { .initialized = XML_SAX2_MAGIC,
                           .startElementNs = on_start,
                           .endElementNs = on_end,
                           .characters = on_text,
                           .ignorableWhitespace = on_text,
                           .internalSubset = on_dtd };

  self->parser = xmlCreateIOParserCtxt (&events, self, read_block, NULL, self, XML_CHAR_ENCODING_NONE);
  if (self->parser == NULL)
    return FALSE;

  /* Without a DTD, the only entities to replace are XML's own five. */
  xmlCtxtUseOptions (self->parser, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);

  const gboolean is_well_formed = xmlParseDocument (self->parser) == 0;

  xmlFreeParserCtxt (self->parser);
  return is_well_formed;
}

gboolean
ft_xml_stream_read (FtZip *zip, FtPart *part, const FtXmlHandler *handler, gpointer state, GError **error)
{
  g_autoptr (GString) value = g_string_new (NULL);
  FtXmlStream self = { .handler = handler, .state = state, .part = part, .value = value };

  if (zip != NULL && !ft_zip_spend (zip, part, error))
    return FALSE;

  const gboolean is_well_formed = parse (&self);

  if (self.error != NULL)
    {
      g_propagate_error (error, self.error);
      return FALSE;
    }
  return (is_well_formed && (zip == NULL || ft_zip_has_checksum (zip, (guint32) self.crc))) ||
         ft_spreadsheet_fail_damaged (error);
}

static gboolean
is_called (const Attribute *attribute, const char *name)
{
  return attribute->name[0] == name[0] && strcmp (attribute->name, name) == 0;
}

const char *
ft_xml_stream_get (FtXmlStream *self, const char *attribute)
{
  for (int i = 0; i < self->n_attributes; i++)
    {
      const Attribute *found = &self->attributes[i];

      if (is_called (found, attribute))
        return g_string_append_len (g_string_truncate (self->value, 0), found->value, found->end - found->value)->str;
    }
  return NULL;
}

gboolean
ft_xml_stream_has (const FtXmlStream *self, const char *attribute, const char *value)
{
  const size_t length = strlen (value);

  for (int i = 0; i < self->n_attributes; i++)
    {
      const Attribute *found = &self->attributes[i];

      if ((size_t) (found->end - found->value) == length && is_called (found, attribute) &&
          memcmp (found->value, value, length) == 0)
        return TRUE;
    }
  return FALSE;
}

size_t
ft_xml_parse_count (const char *text)
{
  const char *digit = text;
  guint64 count = 0;

  for (; g_ascii_isdigit (*digit) && count < G_MAXUINT; digit++)
    count = count * 10 + (guint64) (*digit - '0');
  return digit > text && *digit == '\0' ? (size_t) MIN (count, G_MAXUINT) : G_MAXUINT;
}

size_t
ft_xml_stream_get_count (FtXmlStream *self, const char *attribute, size_t absent)
{
  const char *value = ft_xml_stream_get (self, attribute);

  return value != NULL ? ft_xml_parse_count (value) : absent;
}

void
ft_xml_stream_skip (FtXmlStream *self)
{
  self->skip_depth = self->depth;
}

void
ft_xml_stream_collect (FtXmlStream *self, GString *text)
{
  self->text = text;
  self->text_depth = self->depth;
}
