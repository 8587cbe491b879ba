#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-file.h"
#include "formats/ft-hdf5.h"
#include "formats/ft-sbml.h"
#include "project/ft-bundle.h"
#include "project/ft-cells-store.h"
#include "project/ft-samples-store.h"

/* The first failure is kept, and spoils the whole bundle. */
typedef struct
{
  FtBundle *bundle;
  const FtBundle *previous;
  FtStoreFunc store;
  gpointer sink;
  GError *error;
} Packer;

static gboolean
check_size (GBytes *contents, GError **error)
{
  g_autofree char *limit = g_format_size (FT_MAX_FILE_BYTES);

  return g_bytes_get_size (contents) <= FT_MAX_FILE_BYTES ||
         ft_fail (error, FT_ERROR_TOO_LARGE, _ ("One of its results is over the limit of %s."), limit);
}

/* @contents is NULL for a member that the previous bundle had. */
static const char *
add_member (Packer *self, gconstpointer part, const char *name, GBytes *contents)
{
  GPtrArray *members = self->bundle->members;
  guint place = 0;

  if (!g_ptr_array_find_with_equal_func (members, name, g_str_equal, &place))
    {
      place = members->len;
      g_ptr_array_add (members, g_strdup (name));
      if (contents != NULL && self->error == NULL && check_size (contents, &self->error))
        self->store (self->sink, name, contents, &self->error);
    }
  if (part != NULL)
    g_hash_table_insert (self->bundle->names, (gpointer) part, members->pdata[place]);
  return members->pdata[place];
}

/* Returns the member that holds @part, or NULL if it has yet to be written out. */
static const char *
recall (Packer *self, gconstpointer part)
{
  const char *name = g_hash_table_lookup (self->bundle->names, part);

  if (name == NULL && self->previous != NULL)
    name = g_hash_table_lookup (self->previous->names, part);
  if (self->error != NULL)
    return "";
  return name != NULL ? add_member (self, part, name, NULL) : NULL;
}

static const char *
add_contents (Packer *self, gconstpointer part, const char *kind, const char *suffix, GBytes *contents)
{
  g_autofree char *digest = ft_bundle_dup_digest (contents);
  g_autofree char *name = g_strconcat (kind, "-", digest, suffix, NULL);

  return add_member (self, part, name, contents);
}

static const char *
add_tables (Packer *self, gconstpointer part, const char *kind, const FtTableSet *set)
{
  g_autoptr (GBytes) contents = self->error == NULL ? ft_hdf5_write (set, &self->error) : NULL;

  return contents != NULL ? add_contents (self, part, kind, ".h5", contents) : "";
}

static const char *
pack_model (Packer *self, const FtModel *model)
{
  const char *name = recall (self, model);

  if (name != NULL)
    return name;

  /* A model that would not read back must not take the place of a good file. */
  g_autoptr (GBytes) sbml = ft_sbml_write (model);
  g_autoptr (FtModel) again = ft_sbml_parse (sbml, &self->error);

  return add_contents (self, model, "model", ".xml", sbml);
}

static const char *
pack_samples (Packer *self, const FtSamples *samples)
{
  const char *name = samples != NULL ? recall (self, samples) : "";

  if (name != NULL)
    return name;

  g_autoptr (FtTableSet) set = ft_samples_store (samples);

  return add_tables (self, samples, "samples", set);
}

static const char *
pack_tables (Packer *self, const char *kind, const FtTableSet *set)
{
  const char *name = recall (self, set);

  return name != NULL ? name : add_tables (self, set, kind, set);
}

static const char *
pack_expression (Packer *self, const FtExpression *expression)
{
  const FtSparse *matrix = &expression->matrix;
  g_autoptr (GPtrArray) blocks = g_ptr_array_new ();

  for (size_t first = 0; first < matrix->n_rows; first = ft_block_find_end (matrix, first))
    {
      const char *name = recall (self, &matrix->starts[first]);
      g_autoptr (FtTableSet) block = name == NULL ? ft_block_store (matrix, first) : NULL;

      g_ptr_array_add (blocks,
                       (char *) (name != NULL ? name : add_tables (self, &matrix->starts[first], "block", block)));
    }

  const char *name = recall (self, expression);
  g_autoptr (FtTableSet) set = name == NULL ? ft_expression_store (expression, blocks) : NULL;

  return name != NULL ? name : add_tables (self, expression, "expression", set);
}

static const char *
pack_cells (Packer *self, const FtCells *cells)
{
  const char *expression = pack_expression (self, cells->expression);
  const char *extras = pack_tables (self, "extras", cells->extras);
  const char *name = recall (self, cells);
  g_autoptr (FtTableSet) set = name == NULL ? ft_cells_store (cells, expression, extras) : NULL;

  return name != NULL ? name : add_tables (self, cells, "cells", set);
}

static void
append_asset (FtTable *table, const char *kind, const char *name, const char *member, double result)
{
  ft_table_append_text (table, kind);
  ft_table_append_text (table, name);
  ft_table_append_text (table, member);
  ft_table_append_number (table, result);
}

static void
pack_assets (Packer *self, FtTable *table, const FtAssets *assets, double result)
{
  if (assets == NULL)
    return;
  if (assets->cells != NULL)
    append_asset (table, "cells", "", pack_cells (self, assets->cells), result);
  if (assets->network != NULL)
    append_asset (table, "network", "", pack_model (self, assets->network), result);
  for (size_t i = 0; i < assets->n_attachments; i++)
    append_asset (table, "attachment", assets->attachments[i].name,
                  pack_tables (self, "attachment", assets->attachments[i].tables), result);
}

static void
append_option (FtTable *table, const char *name, const char *value, double result)
{
  ft_table_append_text (table, name);
  ft_table_append_text (table, value);
  ft_table_append_number (table, result);
}

/* A result's defaults are written too, so that it keeps its meaning if a later version changes them. */
static void
pack_options (FtTable *table, const FtOptions *options, const FtAnalysis *analysis, double result)
{
  for (size_t i = 0; analysis == NULL && i < options->n_values; i++)
    append_option (table, options->values[i].name, options->values[i].text, result);
  for (size_t i = 0; analysis != NULL && analysis->options[i] != NULL; i++)
    append_option (table, analysis->options[i]->name, ft_options_get_text (options, analysis->options[i]), result);
}

static void
pack_result (Packer *self, FtTable *results, FtTable *options, size_t scenario, const FtResult *result)
{
  pack_options (options, result->inputs.options, ft_analysis_find (result->analysis),
                (double) ft_table_get_n_rows (results));
  ft_table_append_text (results, result->analysis);
  ft_table_append_text (results, result->version);
  ft_table_append_text (results, pack_model (self, result->inputs.model));
  ft_table_append_text (results, pack_samples (self, result->inputs.samples));
  ft_table_append_text (results, pack_tables (self, "result", result->tables));
  ft_table_append_number (results, (double) scenario);
  ft_table_append_number (results, result->engine);
}

static void
pack_notes (FtTableSet *index, const FtProject *project)
{
  FtTable *warnings = ft_table_set_add_table (index, FT_INDEX_WARNINGS);
  FtTable *history = ft_table_set_add_table (index, FT_INDEX_HISTORY);

  for (char **warning = project->warnings; warning != NULL && *warning != NULL; warning++)
    {
      g_autofree char *text = g_utf8_make_valid (*warning, -1);

      ft_table_append_text (warnings, text);
    }
  for (const FtHistory *entry = project->history; entry != NULL; entry = entry->earlier)
    {
      ft_table_append_text (history, entry->text);
      ft_table_append_number (history, (double) entry->time);
    }
}

static const char *
pack_index (Packer *self, const FtProject *project)
{
  g_autoptr (FtTableSet) index = ft_table_set_new ();
  FtTable *top = ft_table_set_add_table (index, FT_INDEX_PROJECT);
  FtTable *scenarios = ft_table_set_add_table (index, FT_INDEX_SCENARIOS);
  FtTable *results = ft_table_set_add_table (index, FT_INDEX_RESULTS);
  FtTable *options = ft_table_set_add_table (index, FT_INDEX_OPTIONS);
  FtTable *assets = ft_table_set_add_table (index, FT_INDEX_ASSETS);

  ft_table_append_text (top, project->title);
  ft_table_append_text (top, pack_samples (self, project->inputs.samples));
  ft_table_append_number (top, (double) project->current);
  ft_table_append_number (top, project->is_example ? 1 : 0);
  ft_table_append_number (top, project->model_is_chosen ? 1 : 0);
  pack_options (options, project->inputs.options, NULL, -1);
  pack_assets (self, assets, project->inputs.assets, -1);
  ft_table_append_text (ft_table_set_add_table (index, FT_INDEX_IMPORT), project->import_choices);

  for (size_t i = 0; i < project->n_scenarios; i++)
    {
      const FtScenario *scenario = &project->scenarios[i];

      ft_table_append_text (scenarios, scenario->name);
      ft_table_append_text (scenarios, pack_model (self, scenario->model));
      for (size_t j = 0; j < scenario->n_results; j++)
        {
          pack_assets (self, assets, scenario->results[j]->inputs.assets, (double) ft_table_get_n_rows (results));
          pack_result (self, results, options, i, scenario->results[j]);
        }
    }
  pack_notes (index, project);
  return add_tables (self, NULL, "index", index);
}

FtBundle *
ft_bundle_pack (FtProject *project, const FtBundle *previous, FtStoreFunc store, gpointer sink, GError **error)
{
  g_autoptr (FtBundle) bundle = g_new0 (FtBundle, 1);
  Packer packer = { bundle, previous, store, sink, NULL };

  bundle->project = ft_project_ref (project);
  bundle->members = g_ptr_array_new_with_free_func (g_free);
  bundle->names = g_hash_table_new (NULL, NULL);
  bundle->master = pack_model (&packer, project->inputs.model);
  bundle->index = pack_index (&packer, project);
  if (packer.error == NULL)
    return g_steal_pointer (&bundle);
  g_propagate_error (error, packer.error);
  return NULL;
}
