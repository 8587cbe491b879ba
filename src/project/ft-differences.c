#include "project/ft-differences.h"

#include "model/ft-equation.h"
#include "model/ft-model-edit.h"

typedef struct
{
  GPtrArray *settings; /* Their names, in the order first seen. */
  GHashTable *values;  /* A GPtrArray for each name, of a text for each scenario. */
  size_t n_scenarios;
  size_t scenario;
} Survey;

/* Takes ownership of both. */
static void
note (Survey *survey, char *setting, char *value)
{
  g_autofree char *name = setting;
  GPtrArray *values = g_hash_table_lookup (survey->values, name);

  if (values == NULL)
    {
      values = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_set_size (values, (int) survey->n_scenarios);
      g_ptr_array_add (survey->settings, name);
      g_hash_table_insert (survey->values, g_steal_pointer (&name), values);
    }
  g_free (values->pdata[survey->scenario]);
  values->pdata[survey->scenario] = value;
}

static void
note_range (Survey *survey, char *setting, FtRange range)
{
  char lower[G_ASCII_DTOSTR_BUF_SIZE];
  char upper[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (lower, sizeof lower, "%.10g", range.lower);
  g_ascii_formatd (upper, sizeof upper, "%.10g", range.upper);
  note (survey, setting, g_strdup_printf ("%s to %s", lower, upper));
}

static void
survey_metabolite (Survey *survey, const FtModel *model, const FtMetabolite *part)
{
  note (survey, g_strdup_printf ("Atoms of %s", part->id),
        g_strdup_printf (part->is_symmetric ? "%u, symmetric" : "%u", part->n_atoms));
  note (survey, g_strdup_printf ("Measurement of %s", part->id),
        part->is_measured ? g_strdup_printf ("up to M+%u", ft_metabolite_get_n_masses (part) - 1) : g_strdup ("none"));
  if (!part->is_boundary)
    note_range (survey, g_strdup_printf ("Pool of %s, %s", part->id, model->pool_unit), part->pool);
  for (size_t i = 0; i < part->n_forms; i++)
    {
      note (survey, g_strdup_printf ("Labelled atoms of %s, form %zu", part->id, i + 1),
            ft_form_dup_positions (&part->forms[i]));
      note_range (survey, g_strdup_printf ("Input %s, form %zu (M+%u)", part->id, i + 1, part->forms[i].mass),
                  part->forms[i].fraction);
    }
}

static void
survey_questions (Survey *survey, const FtModel *model)
{
  for (const FtSourceGroup *group = model->groups; group < model->groups + model->n_groups; group++)
    {
      GString *sources = g_string_new (NULL);

      for (size_t i = 0; i < group->n_sources; i++)
        g_string_append_printf (sources, "%s%s", i > 0 ? ", " : "", model->reactions[group->sources[i].reaction].id);
      note (survey, g_strdup_printf ("Sources in %s", group->id), g_string_free (sources, FALSE));
    }
  for (const FtComparison *pair = model->comparisons; pair < model->comparisons + model->n_comparisons; pair++)
    note (survey, g_strdup_printf ("Comparison %s", pair->id),
          g_strdup_printf (pair->kind == FT_COMPARE_FLUXES ? "flux of %s over %s" : "share of %s beside %s",
                           model->reactions[pair->first].id, model->reactions[pair->second].id));
}

static void
survey_model (Survey *survey, const FtModel *model)
{
  char scale[G_ASCII_DTOSTR_BUF_SIZE];

  note_range (survey, g_strdup ("Time window, h"), model->hours);
  note (survey, g_strdup ("Exchange scale"),
        g_strdup (g_ascii_formatd (scale, sizeof scale, "%.10g", model->exchange_scale)));
  for (const FtReaction *reaction = model->reactions; reaction < model->reactions + model->n_reactions; reaction++)
    {
      note (survey, g_strdup_printf ("Equation of %s", reaction->id), ft_equation_format (model, reaction));
      note_range (survey, g_strdup_printf ("Flux of %s, %s", reaction->id, model->flux_unit), reaction->bounds);
      if (reaction->is_reversible)
        note_range (survey, g_strdup_printf ("Exchange of %s", reaction->id), reaction->exchange);
    }
  for (size_t i = 0; i < model->n_metabolites; i++)
    survey_metabolite (survey, model, &model->metabolites[i]);
  survey_questions (survey, model);
}

static gboolean
differs (const GPtrArray *values)
{
  for (guint i = 1; i < values->len; i++)
    if (g_strcmp0 (values->pdata[i], values->pdata[0]) != 0)
      return TRUE;
  return FALSE;
}

FtTable *
ft_project_tabulate_differences (const FtProject *project)
{
  g_autoptr (GPtrArray) settings = g_ptr_array_new ();
  g_autoptr (GHashTable) values =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "setting", NULL);
  for (size_t i = 0; i < project->n_scenarios; i++)
    {
      ft_table_add_columns (table, FT_COLUMN_TEXT, project->scenarios[i].name, NULL);
      survey_model (&(Survey){ settings, values, project->n_scenarios, i }, project->scenarios[i].model);
    }
  for (guint i = 0; i < settings->len; i++)
    {
      const GPtrArray *row = g_hash_table_lookup (values, settings->pdata[i]);

      if (!differs (row))
        continue;
      ft_table_append_text (table, settings->pdata[i]);
      for (guint j = 0; j < row->len; j++)
        ft_table_append_text (table, row->pdata[j]);
    }
  return table;
}
