#include "formats/ft-model-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "formats/cellflux/ft-module-tables.h"
#include "formats/ft-cobra-json.h"
#include "formats/ft-file.h"
#include "formats/ft-fluxml.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-mfapy.h"
#include "formats/ft-reaction-table.h"
#include "formats/ft-sbml.h"
#include "formats/ft-workbook.h"

#include <gio/gio.h>
#include <stdlib.h>

#define PATHWAY_FOLDER "/org/fluxtwin/Fluxtwin/models/"
#define NETWORK_FOLDER "/org/fluxtwin/Fluxtwin/networks/"
#define HEAD_BYTES 1000000

static GStrv
list_folder (const char *folder)
{
  GStrv names = g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  qsort (names, g_strv_length (names), sizeof *names, ft_compare_strings);
  return names;
}

GStrv
ft_model_list_builtin (void)
{
  return list_folder (PATHWAY_FOLDER);
}

char *
ft_model_dup_builtin_names (void)
{
  g_auto (GStrv) pathways = list_folder (PATHWAY_FOLDER);
  g_auto (GStrv) networks = list_folder (NETWORK_FOLDER);
  g_autofree char *first = g_strjoinv (", ", pathways);
  g_autofree char *second = g_strjoinv (", ", networks);

  return g_strjoin (", ", first, second, NULL);
}

/* NULL if there is none of that name. */
static GBytes *
find_builtin (const char *name)
{
  static const char *const folders[] = { PATHWAY_FOLDER, NETWORK_FOLDER };
  g_autofree char *alias = g_ascii_strdown (name, -1);
  GBytes *contents = NULL;

  for (size_t i = 0; contents == NULL && strpbrk (alias, "./") == NULL && i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *resource = g_strconcat (folders[i], alias, NULL);

      contents = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    }
  return contents;
}

static GBytes *
load_file (const char *name_or_path, GError **error)
{
  if (strpbrk (name_or_path, "./") != NULL || g_file_test (name_or_path, G_FILE_TEST_EXISTS))
    return ft_file_load (name_or_path, error);

  g_autofree char *shown = g_filename_display_name (name_or_path);
  g_autofree char *choices = ft_model_dup_builtin_names ();

  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("“%s” is neither a file nor a built-in model (%s)."), shown,
               choices);
  return NULL;
}

static FtModel *
load_module_tables (const char *path, GPtrArray *warnings, GError **error)
{
  g_auto (FtModuleTables) tables = { 0 };
  g_autofree char *whole_path = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_filename_display_basename (whole_path);
  g_autoptr (FtModel) model =
      ft_module_tables_load (&tables, path, error) ? ft_module_tables_read (&tables, name, error) : NULL;
  g_auto (GStrv) builtin = ft_model_list_builtin ();
  gboolean has_names = FALSE;

  if (model == NULL || model->n_cell_types == 0)
    return g_steal_pointer (&model);
  for (size_t i = 0; builtin[i] != NULL; i++)
    {
      g_autoptr (GBytes) contents = find_builtin (builtin[i]);
      g_autoptr (FtModel) pathway = ft_sbml_parse (contents, NULL);
      FtModel *same = ft_module_tables_recognise (model, pathway);

      if (same != NULL)
        return same;
      has_names = has_names || ft_module_tables_name_types (model, pathway);
    }
  if (warnings != NULL)
    g_ptr_array_add (warnings, g_strdup (_ ("The letters after the genes are read as cell types. Tables cannot give "
                                            "complexes, or exchanges between types, so there are none.")));
  return g_steal_pointer (&model);
}

/* The start of the file in ASCII: without spaces, a byte order mark, or the zero bytes of UTF-16. */
static char *
dup_head (GBytes *contents)
{
  size_t size = 0;
  const char *data = g_bytes_get_data (contents, &size);
  GString *head = g_string_new (NULL);

  for (size_t i = 0; i < MIN (size, HEAD_BYTES); i++)
    if (g_ascii_isgraph (data[i]))
      g_string_append_c (head, data[i]);
  return g_string_free (head, FALSE);
}

static gboolean
read_tables (FtDraft *draft, GBytes *contents, const char *path, GError **error)
{
  g_autoptr (GPtrArray) sheets = ft_grids_parse_phrases (contents, error);

  if (sheets == NULL)
    return FALSE;
  if (ft_workbook_get_reactions (sheets) != NULL || ft_workbook_get_bounds (sheets) != NULL)
    return ft_workbook_read_set (draft, sheets, path, error);

  for (guint i = 0; i < sheets->len; i++)
    {
      const FtGrid *sheet = sheets->pdata[i];
      const gboolean is_mfapy = ft_mfapy_matches (sheet);

      if (!is_mfapy && !ft_reaction_table_matches (sheet))
        continue;
      if (sheets->len > 1)
        ft_draft_note (draft, _ ("Only the sheet “%s” was read."), ft_grid_get_name (sheet));
      return is_mfapy ? ft_mfapy_read (draft, sheet, path, error) : ft_reaction_table_read (draft, sheet, path, error);
    }
  return ft_fail (
      error, FT_ERROR_INVALID_DATA,
      _ ("This is not a model. Open SBML, COBRA JSON, FluxML, a model workbook, or a table of reactions such as "
         "A (abc) -> B (abc)."));
}

static FtModel *
parse (GBytes *contents, const char *path, GPtrArray *warnings, FtTable **stated, GError **error)
{
  g_autofree char *head = dup_head (contents);
  const gboolean is_xml = head[0] == '<';

  if (is_xml && strstr (head, "<fluxml") == NULL)
    return ft_sbml_parse_full (contents, warnings, error);
  if (g_str_has_prefix (head, "{\"") || g_str_has_prefix (head, "[{\""))
    return ft_cobra_json_parse (contents, warnings, error);

  g_autoptr (FtDraft) draft = ft_draft_new (path);

  if (!(is_xml ? ft_fluxml_read (draft, contents, error) : read_tables (draft, contents, path, error)) ||
      !ft_draft_finish (draft, error))
    return NULL;
  for (guint i = 0; warnings != NULL && i < draft->notes->len; i++)
    g_ptr_array_add (warnings, g_strdup (draft->notes->pdata[i]));
  if (stated != NULL)
    *stated = ft_draft_tabulate_stated (draft);
  return ft_model_ref (draft->model);
}

FtModel *
ft_model_load_full (const char *name_or_path, GPtrArray *warnings, FtTable **stated, GError **error)
{
  g_autoptr (GBytes) contents = find_builtin (name_or_path);
  const gboolean is_tables = contents == NULL && ft_module_tables_match (name_or_path);

  if (stated != NULL)
    *stated = NULL;
  if (contents == NULL && !is_tables && (contents = load_file (name_or_path, error)) == NULL)
    return NULL;

  FtModel *model = is_tables ? load_module_tables (name_or_path, warnings, error)
                             : parse (contents, name_or_path, warnings, stated, error);

  if (model == NULL)
    ft_file_prefix_error (error, name_or_path);
  return model;
}

FtModel *
ft_model_load (const char *name_or_path, GError **error)
{
  return ft_model_load_full (name_or_path, NULL, NULL, error);
}
