/* ft-bundle.h: a project as named members, wherever those are kept. docs/project-format.md describes them.
 * All but the head are named after the SHA-256 of their contents, which both checks them and stores each once. */
#pragma once

#include "project/ft-project.h"

#include <gio/gio.h>

#define FT_FORMAT_VERSION 2

/* The member that gives the format version and names the index. */
#define FT_BUNDLE_HEAD "fluxtwin.ini"

/* An archive begins with its head, before the index is known, so it names the index in this second one. */
#define FT_BUNDLE_TAIL "index.ini"

/* The tables of the index, with their text and their number columns. */
#define FT_INDEX_PROJECT "project", "title samples", "current is_example model_is_chosen"
#define FT_INDEX_IMPORT "import", "choices", ""
#define FT_INDEX_SCENARIOS "scenarios", "name model", ""
#define FT_INDEX_RESULTS "results", "analysis version model samples tables", "scenario engine"
#define FT_INDEX_OPTIONS "options", "name value", "result"
#define FT_INDEX_ASSETS "assets", "kind name member", "result"
#define FT_INDEX_WARNINGS "warnings", "text", ""
#define FT_INDEX_HISTORY "history", "text", "time"

/* What was packed. It keeps no contents, so packing needs memory for one member at a time. */
typedef struct
{
  FtProject *project;
  GPtrArray *members; /* Their names, without the head. */
  GHashTable *names;  /* Of each part, such as a model or a set of tables, by its address. */
  const char *master; /* The current model's member. */
  const char *index;
} FtBundle;

typedef gboolean (*FtStoreFunc) (gpointer sink, const char *name, GBytes *contents, GError **error);

/* Stores each member but the head, once. Parts that @previous has, unless that is NULL, are not stored again. */
FtBundle *ft_bundle_pack (FtProject *project, const FtBundle *previous, FtStoreFunc store, gpointer sink,
                          GError **error);
void ft_bundle_free (FtBundle *self);

/* @index may be NULL. */
GBytes *ft_bundle_new_head (const char *index);

/* The digest in a member's name. */
char *ft_bundle_dup_digest (GBytes *contents);

/* Returns NULL when there is no such member, or it cannot be read. */
typedef GBytes *(*FtFetchFunc) (gpointer source, const char *name);

/* Fails with FT_ERROR_INVALID_DATA for a damaged or newer project. The caller adds the file's name. */
FtProject *ft_bundle_unpack (FtFetchFunc fetch, gpointer source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtBundle, ft_bundle_free)
