#include "cobra/ft-tasks.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"

#include <math.h>

enum
{
  COLUMN_TASK,
  COLUMN_EQUATION,
  COLUMN_BOUNDS,
  N_COLUMNS,
};

static const char *const arrows[] = { "->", "-->", "=>", "→", NULL };

FtTable *
ft_tasks_new_table (void)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "task", "equation", "bounds", NULL);
  return table;
}

static void
clear_task (gpointer data)
{
  FtTask *task = data;

  g_free (task->terms);
  g_free (task->bounds);
}

static gboolean
refuse_equation (const char *text, GError **error)
{
  return ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("“%s” is not an equation such as “2 a + b -> c” or “a ->”, with spaces between its parts."), text);
}

static gboolean
parse_equation (FtTask *task, const char *text, const FtModel *model, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \t", -1);
  double side = -1.0;
  double coefficient = 1.0;

  for (char **word = words; *word != NULL; word++)
    {
      const size_t metabolite = ft_model_find_metabolite (model, *word);
      char *end = NULL;
      const double number = g_ascii_strtod (*word, &end);

      if (g_strv_contains (arrows, *word) && side < 0.0)
        side = 1.0;
      else if (metabolite != FT_NONE)
        {
          if (!model->metabolites[metabolite].is_boundary)
            FT_APPEND (task->terms, task->n_terms, ((FtSparseEntry){ metabolite, side * coefficient }));
          coefficient = 1.0;
        }
      else if (*end == '\0' && number > 0.0 && isfinite (number))
        coefficient = number;
      else if (strpbrk (*word, "<>=") != NULL)
        return refuse_equation (text, error);
      else if (**word != '\0' && !g_str_equal (*word, "+"))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model has no metabolite “%s”."), *word);
    }
  return (side > 0.0 && task->n_terms > 0) || refuse_equation (text, error);
}

static gboolean
parse_bounds (FtTask *task, const char *text, const FtModel *model, GError **error)
{
  g_autoptr (FtModel) edited = *text != '\0' ? ft_model_copy (model) : NULL;

  if (edited != NULL && !ft_network_apply_bounds (edited, text, error))
    return FALSE;
  for (size_t i = 0; edited != NULL && i < model->n_reactions; i++)
    {
      const FtRange bounds = edited->reactions[i].bounds;

      if (bounds.lower != model->reactions[i].bounds.lower || bounds.upper != model->reactions[i].bounds.upper)
        FT_APPEND (task->bounds, task->n_bounds, ((FtTaskBound){ i, bounds }));
    }
  return TRUE;
}

static gboolean
is_whole (const FtTable *table)
{
  gboolean has_texts = table != NULL && ft_table_get_n_columns (table) == N_COLUMNS;

  for (size_t column = 0; has_texts && column < N_COLUMNS; column++)
    has_texts = ft_table_get_column_type (table, column) == FT_COLUMN_TEXT;
  return has_texts;
}

GArray *
ft_tasks_parse (const FtTableSet *tables, const FtModel *model, GError **error)
{
  const FtTable *table = tables != NULL ? ft_table_set_get_table (tables, "tasks") : NULL;
  g_autoptr (GArray) tasks = g_array_new (FALSE, TRUE, sizeof (FtTask));

  g_array_set_clear_func (tasks, clear_task);
  if (tables != NULL && !is_whole (table))
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("The project’s tasks are damaged. Load their file again."));
      return NULL;
    }
  g_array_set_size (tasks, table != NULL ? (guint) ft_table_get_n_rows (table) : 0);
  for (size_t row = 0; row < tasks->len; row++)
    {
      FtTask *task = &g_array_index (tasks, FtTask, row);

      task->name = g_intern_string (ft_table_get_text (table, row, COLUMN_TASK));
      if (!parse_equation (task, ft_table_get_text (table, row, COLUMN_EQUATION), model, error) ||
          !parse_bounds (task, ft_table_get_text (table, row, COLUMN_BOUNDS), model, error))
        {
          g_prefix_error (error, _ ("Task “%s”: "), task->name);
          return NULL;
        }
    }
  return g_steal_pointer (&tasks);
}
