/* ft-sbml-document.h: the elements and attributes of an SBML or FluxML file, for their readers.
 *
 * A document keeps the first error that it meets. After it, getters still return something harmless, so a reader
 * checks for failure only before it relies on what it has read. */
#pragma once

#include "base/ft-array.h"
#include "base/ft-range.h"

#include <libxml/tree.h>

/* What an element's notes say after "GENE_ASSOCIATION:" and the like is kept in these attributes of it. */
#define FT_NOTE_GENES "note-genes"
#define FT_NOTE_SUBSYSTEM "note-subsystem"
#define FT_NOTE_FORMULA "note-formula"

typedef struct
{
  gboolean keeps_text;   /* Set before ft_sbml_document_init(). */
  GPtrArray *warnings;   /* The caller's, or NULL. */
  gboolean is_annotated; /* It has elements of our namespace. */
  gboolean has_prefixes; /* Set by the reader: see ft_sbml_declare_part(). */
  GHashTable *part_ids;  /* Those that the model has been given. */
  xmlDoc *tree;
  GError *error;
  GHashTable *ids; /* Interned id to its place, as given to ft_sbml_declare(). */
} FtSbmlDocument;

/* Sets up a zeroed @self. Notes and RDF are left out of the tree, and so is text unless @self keeps it. */
void ft_sbml_document_init (FtSbmlDocument *self, GBytes *contents);
void ft_sbml_document_clear (FtSbmlDocument *self);

void ft_sbml_fail_at_line (FtSbmlDocument *self, int line, const char *message);
void ft_sbml_fail (FtSbmlDocument *self, const xmlNode *node, const char *format, ...) G_GNUC_PRINTF (3, 4);
void ft_sbml_warn (FtSbmlDocument *self, const xmlNode *node, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Elements and attributes are matched by local name. A NULL node has no children and no attributes. */
gboolean ft_sbml_is (const xmlNode *node, const char *name);
const xmlNode *ft_sbml_get_child (const xmlNode *parent, const char *name);

/* The first element in the list called @list, or NULL. Each leads to the next through ft_sbml_get_next(). */
const xmlNode *ft_sbml_get_first (const xmlNode *parent, const char *list, const char *name);
const xmlNode *ft_sbml_get_next (const xmlNode *node);

/* Our own element in the annotation of @parent, or NULL. Misspelt names within it are errors. */
const xmlNode *ft_sbml_get_annotation (FtSbmlDocument *self, const xmlNode *parent, const char *name);

/* Each returns @fallback when the attribute is absent. Text is interned. */
const char *ft_sbml_get_text (const xmlNode *node, const char *name, const char *fallback);
gboolean ft_sbml_get_flag (FtSbmlDocument *self, const xmlNode *node, const char *name, gboolean fallback);
guint ft_sbml_get_count (FtSbmlDocument *self, const xmlNode *node, const char *name, guint fallback);
double ft_sbml_get_number (FtSbmlDocument *self, const xmlNode *node, const char *name, double fallback);
FtRange ft_sbml_get_range (FtSbmlDocument *self, const xmlNode *node, const char *name, FtRange fallback);

/* Fails, returning "", when the attribute is absent. */
const char *ft_sbml_require (FtSbmlDocument *self, const xmlNode *node, const char *name);

/* Records that the id of @node stands for part number @index of its kind, and returns the id. */
const char *ft_sbml_declare (FtSbmlDocument *self, const xmlNode *node, size_t index);

/* The same for a species or a reaction, but returns the id for the model: without @prefix and escapes if the document
 * has prefixes, unless another part would then have it too. */
const char *ft_sbml_declare_part (FtSbmlDocument *self, const xmlNode *node, size_t index, const char *prefix);

/* The index of the element called @kind with this interned @id, or FT_NONE. */
size_t ft_sbml_find (const FtSbmlDocument *self, const char *id, const char *kind);

/* The index of the element called @kind whose id is in attribute @name; fails with FT_NONE if there is none. */
size_t ft_sbml_resolve (FtSbmlDocument *self, const xmlNode *node, const char *name, const char *kind);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtSbmlDocument, ft_sbml_document_clear)
