#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-hdf5.h"
#include "formats/ft-sbml.h"
#include "project/ft-bundle.h"
#include "project/ft-cells-store.h"
#include "project/ft-records.h"
#include "project/ft-result-shape.h"
#include "project/ft-samples-store.h"

#define MAX_RESULTS ((size_t) FT_MAX_SCENARIOS * 64)
#define MAX_HEAD_BYTES 65536
#define END_OF_YEAR_9999 ((size_t) 253402300800)

/* Each member is parsed once, so what shared a part when it was saved shares it again. */
typedef struct
{
  FtFetchFunc fetch;
  gpointer source;
  GHashTable *models; /* All by member name. */
  GHashTable *samples;
  GHashTable *tables;
  GHashTable *expressions;
  GHashTable *cells;
} Reader;

static GBytes *
fetch_checked (const Reader *self, const char *name, GError **error)
{
  const gboolean is_ours = g_regex_match_simple ("^[a-z]+-[0-9a-f]{64}\\.[a-z0-9]+\\z", name, G_REGEX_RAW, 0);
  g_autoptr (GBytes) contents = is_ours ? self->fetch (self->source, name) : NULL;
  g_autofree char *digest = contents != NULL ? ft_bundle_dup_digest (contents) : NULL;

  if (digest != NULL && strstr (name, digest) != NULL)
    return g_steal_pointer (&contents);
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
               _ ("It is damaged: the part “%.20s…” is missing or fails its checksum."), is_ours ? name : "");
  return NULL;
}

static FtModel *
get_model (const Reader *self, const char *name, GError **error)
{
  FtModel *model = g_hash_table_lookup (self->models, name);
  g_autoptr (GBytes) contents = model == NULL ? fetch_checked (self, name, error) : NULL;

  if (contents != NULL && (model = ft_sbml_parse (contents, error)) != NULL)
    g_hash_table_insert (self->models, g_strdup (name), model);
  return model;
}

static FtTableSet *
get_tables (const Reader *self, const char *name, GError **error)
{
  FtTableSet *set = g_hash_table_lookup (self->tables, name);
  g_autoptr (GBytes) contents = set == NULL ? fetch_checked (self, name, error) : NULL;

  if (contents != NULL && (set = ft_hdf5_parse (contents, error)) != NULL)
    g_hash_table_insert (self->tables, g_strdup (name), set);
  return set;
}

static FtSamples *
get_samples (const Reader *self, const char *name, GError **error)
{
  FtSamples *samples = g_hash_table_lookup (self->samples, name);
  const FtTableSet *set = samples == NULL ? get_tables (self, name, error) : NULL;

  if (set != NULL && (samples = ft_samples_restore (set, error)) != NULL)
    g_hash_table_insert (self->samples, g_strdup (name), samples);
  return samples;
}

/* Nothing keeps these tables, which are only a step on the way. */
static FtTableSet *
dup_block (gconstpointer reader, const char *name, GError **error)
{
  g_autoptr (GBytes) contents = fetch_checked (reader, name, error);

  return contents != NULL ? ft_hdf5_parse (contents, error) : NULL;
}

static FtExpression *
get_expression (const Reader *self, const char *name, GError **error)
{
  FtExpression *expression = g_hash_table_lookup (self->expressions, name);
  const FtTableSet *set = expression == NULL ? get_tables (self, name, error) : NULL;

  if (set != NULL && (expression = ft_expression_restore (set, dup_block, self, error)) != NULL)
    g_hash_table_insert (self->expressions, g_strdup (name), expression);
  return expression;
}

static FtCells *
get_cells (const Reader *self, const char *name, GError **error)
{
  FtCells *cells = g_hash_table_lookup (self->cells, name);
  const FtTableSet *set = cells == NULL ? get_tables (self, name, error) : NULL;
  const FtTable *parts = set != NULL ? ft_records_require (set, FT_CELLS_PARTS, error) : NULL;

  if (parts == NULL || !(ft_table_get_n_rows (parts) == 1 || ft_records_refuse ("parts", error)))
    return cells;

  FtExpression *expression = get_expression (self, ft_table_read_text (parts, 0, "expression"), error);
  FtTableSet *extras = expression != NULL ? get_tables (self, ft_table_read_text (parts, 0, "extras"), error) : NULL;

  if (extras != NULL && (cells = ft_cells_restore (set, expression, extras, error)) != NULL)
    g_hash_table_insert (self->cells, g_strdup (name), cells);
  return cells;
}

static gboolean
read_asset (const Reader *self, const FtTable *table, size_t row, FtAssets *assets, GError **error)
{
  const char *kind = ft_table_read_text (table, row, "kind");
  const char *name = ft_table_read_text (table, row, "name");
  const char *member = ft_table_read_text (table, row, "member");

  if (g_str_equal (kind, "cells"))
    {
      ft_assets_set_cells (assets, get_cells (self, member, error));
      return assets->cells != NULL;
    }
  if (g_str_equal (kind, "network"))
    {
      ft_assets_set_network (assets, get_model (self, member, error));
      return assets->network != NULL;
    }
  ft_assets_set_attachment (assets, name, get_tables (self, member, error));
  return ft_assets_get_attachment (assets, name) != NULL;
}

/* Format 1 has no assets. */
static gboolean
read_assets (const Reader *self, const FtTableSet *index, double result, FtAssets *assets, GError **error)
{
  if (ft_table_set_get_table (index, "assets") == NULL)
    return TRUE;

  const FtTable *table = ft_records_require (index, FT_INDEX_ASSETS, error);

  for (size_t row = 0; table != NULL && row < ft_table_get_n_rows (table); row++)
    if (ft_table_read_number (table, row, "result") == result && !read_asset (self, table, row, assets, error))
      return FALSE;
  return table != NULL;
}

static const FtOptionSpec *
find_option (const char *name)
{
  for (size_t i = 0; i < ft_n_analyses; i++)
    for (const FtOptionSpec *const *spec = ft_analyses[i]->options; *spec != NULL; spec++)
      if (g_str_equal ((*spec)->name, name))
        return *spec;
  return NULL;
}

/* An option that this version lacks is carried along untouched. */
static gboolean
read_options (const FtTable *table, double result, FtOptions *options, GError **error)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      if (ft_table_read_number (table, row, "result") != result)
        continue;

      const FtOptionValue value = { g_intern_string (ft_table_read_text (table, row, "name")),
                                    g_intern_string (ft_table_read_text (table, row, "value")) };
      const FtOptionSpec *spec = find_option (value.name);

      if (spec == NULL)
        FT_APPEND (options->values, options->n_values, value);
      else if (!ft_options_set (options, spec, value.text, NULL))
        return ft_records_refuse ("options", error);
    }
  return TRUE;
}

static FtResult *
read_result (const Reader *self, const FtTable *results, const FtTable *options, size_t row, FtAssets *assets,
             GError **error)
{
  const char *samples = ft_table_read_text (results, row, "samples");
  g_autoptr (FtOptions) used = ft_options_new ();
  FtInputs inputs = { get_model (self, ft_table_read_text (results, row, "model"), error), NULL, used, assets };

  if (inputs.model == NULL || !read_options (options, (double) row, used, error) ||
      (*samples != '\0' && (inputs.samples = get_samples (self, samples, error)) == NULL))
    return NULL;

  FtTableSet *tables = get_tables (self, ft_table_read_text (results, row, "tables"), error);

  if (tables == NULL)
    return NULL;

  g_autoptr (FtResult) result = ft_result_new (ft_table_read_text (results, row, "analysis"), &inputs, tables);

  result->version = g_intern_string (ft_table_read_text (results, row, "version"));
  result->engine = (guint) ft_records_get_index (results, row, "engine", G_MAXUINT);
  return ft_result_check_shape (result, error) ? g_steal_pointer (&result) : NULL;
}

static gboolean
read_results (const Reader *self, const FtTableSet *index, FtProject *project, GError **error)
{
  const FtTable *results = ft_records_require (index, FT_INDEX_RESULTS, error);
  const FtTable *options = results != NULL ? ft_records_require (index, FT_INDEX_OPTIONS, error) : NULL;

  if (options == NULL || !read_options (options, -1, project->inputs.options, error) ||
      !read_assets (self, index, -1, project->inputs.assets, error))
    return FALSE;

  for (size_t row = 0; row < ft_table_get_n_rows (results); row++)
    {
      const size_t scenario = ft_records_get_index (results, row, "scenario", project->n_scenarios);

      if (scenario == FT_NONE || row == MAX_RESULTS)
        return ft_records_refuse ("results", error);

      g_autoptr (FtAssets) assets = ft_assets_copy (NULL);
      g_autoptr (FtResult) result = read_assets (self, index, (double) row, assets, error)
                                        ? read_result (self, results, options, row, assets, error)
                                        : NULL;

      if (result == NULL)
        return FALSE;
      ft_project_set_result (project, scenario, result);
    }
  return TRUE;
}

static FtProject *
read_scenarios (const Reader *self, const FtTableSet *index, GError **error)
{
  const FtTable *table = ft_records_require (index, FT_INDEX_SCENARIOS, error);
  g_autoptr (FtProject) project = NULL;

  if (table == NULL)
    return NULL;
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const char *name = ft_table_read_text (table, row, "name");
      FtModel *model = get_model (self, ft_table_read_text (table, row, "model"), error);

      if (model == NULL)
        return NULL;
      if (row == 0)
        project = ft_project_new (model);
      if (!(row == 0 ? ft_project_rename_scenario (project, 0, name, NULL)
                     : ft_project_add_scenario (project, name, model, NULL)))
        {
          g_clear_pointer (&project, ft_project_unref);
          break;
        }
    }
  if (project == NULL)
    ft_records_refuse ("scenarios", error);
  return g_steal_pointer (&project);
}

static gboolean
read_top (const Reader *self, const FtTableSet *index, FtProject *project, GError **error)
{
  const FtTable *top = ft_records_require (index, FT_INDEX_PROJECT, error);

  if (top == NULL)
    return FALSE;
  if (ft_table_get_n_rows (top) != 1 || ft_records_get_index (top, 0, "current", project->n_scenarios) == FT_NONE)
    return ft_records_refuse ("project", error);

  FtSamples *samples = get_samples (self, ft_table_read_text (top, 0, "samples"), error);

  if (samples == NULL)
    return FALSE;
  ft_project_set_samples (project, samples);
  ft_project_set_current (project, ft_records_get_index (top, 0, "current", project->n_scenarios));
  project->title = g_intern_string (ft_table_read_text (top, 0, "title"));
  project->is_example = ft_table_read_number (top, 0, "is_example") != 0;
  project->model_is_chosen = ft_table_read_number (top, 0, "model_is_chosen") != 0;
  return TRUE;
}

static gboolean
read_notes (const FtTableSet *index, FtProject *project, GError **error)
{
  const FtTable *warnings = ft_records_require (index, FT_INDEX_WARNINGS, error);
  const FtTable *history = warnings != NULL ? ft_records_require (index, FT_INDEX_HISTORY, error) : NULL;

  if (history == NULL)
    return FALSE;

  const size_t n_warnings = ft_table_get_n_rows (warnings);
  const FtTable *import = ft_records_require (index, FT_INDEX_IMPORT, NULL);

  if (import != NULL && ft_table_get_n_rows (import) > 0)
    project->import_choices = g_intern_string (ft_table_read_text (import, 0, "choices"));
  project->warnings = n_warnings > 0 ? g_new0 (char *, n_warnings + 1) : NULL;
  for (size_t row = 0; row < n_warnings; row++)
    project->warnings[row] = g_strdup (ft_table_read_text (warnings, row, "text"));

  for (size_t row = ft_table_get_n_rows (history); row-- > 0;)
    {
      const size_t time = ft_records_get_index (history, row, "time", END_OF_YEAR_9999);

      project->history = ft_history_push (project->history, time != FT_NONE ? (gint64) time : 0,
                                          ft_table_read_text (history, row, "text"));
    }
  return TRUE;
}

static GKeyFile *
read_head (const Reader *self, const char *name)
{
  g_autoptr (GBytes) contents = self->fetch (self->source, name);
  GKeyFile *head = g_key_file_new ();

  if (contents != NULL && g_bytes_get_size (contents) > 0 && g_bytes_get_size (contents) <= MAX_HEAD_BYTES)
    g_key_file_load_from_bytes (head, contents, G_KEY_FILE_NONE, NULL);
  return head;
}

static char *
dup_index_name (const Reader *self, GError **error)
{
  g_autoptr (GKeyFile) head = read_head (self, FT_BUNDLE_HEAD);
  g_autoptr (GKeyFile) tail =
      g_key_file_has_key (head, "Fluxtwin", "index", NULL) ? g_key_file_ref (head) : read_head (self, FT_BUNDLE_TAIL);
  const int version = g_key_file_get_integer (head, "Fluxtwin", "format", NULL);
  g_autofree char *name = g_key_file_get_string (tail, "Fluxtwin", "index", NULL);

  if (version > FT_FORMAT_VERSION)
    g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                 _ ("It was saved by a newer Fluxtwin, in format %d; this one reads up to %d. Please upgrade."),
                 version, FT_FORMAT_VERSION);
  else if (version < 1 || name == NULL)
    g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("It is damaged, or is not a Fluxtwin project."));
  else
    return g_steal_pointer (&name);
  return NULL;
}

static GHashTable *
new_cache (GDestroyNotify unref)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref);
}

FtProject *
ft_bundle_unpack (FtFetchFunc fetch, gpointer source, GError **error)
{
  g_autoptr (GHashTable) models = new_cache ((GDestroyNotify) ft_model_unref);
  g_autoptr (GHashTable) samples = new_cache ((GDestroyNotify) ft_samples_unref);
  g_autoptr (GHashTable) tables = new_cache ((GDestroyNotify) ft_table_set_unref);
  g_autoptr (GHashTable) expressions = new_cache ((GDestroyNotify) ft_expression_unref);
  g_autoptr (GHashTable) cells = new_cache ((GDestroyNotify) ft_cells_unref);
  const Reader reader = { fetch, source, models, samples, tables, expressions, cells };
  g_autofree char *name = dup_index_name (&reader, error);
  const FtTableSet *index = name != NULL ? get_tables (&reader, name, error) : NULL;
  g_autoptr (FtProject) project = index != NULL ? read_scenarios (&reader, index, error) : NULL;

  if (project == NULL || !read_top (&reader, index, project, error) || !read_results (&reader, index, project, error) ||
      !read_notes (index, project, error))
    return NULL;
  return g_steal_pointer (&project);
}
