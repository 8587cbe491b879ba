#include "cells/ft-cell-scoring.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "cells/ft-cell-scores.h"
#include "cells/ft-set-scoring.h"
#include "embed/ft-grouping.h"

#define CYCLE_GENES "/org/fluxtwin/Fluxtwin/data/cell-cycle-genes.txt"

/* A phase that rests on fewer genes than this would be chance. */
#define LEAST_CYCLE_GENES 5

typedef struct
{
  const FtExpression *expression;
  GArray *sets; /* Of FtGeneSet: those of the cycle, and then the user's. */
  FtLabels *names;
} Scoring;

static void
clear_set (gpointer data)
{
  g_array_unref (((FtGeneSet *) data)->genes);
}

static FtGeneSet *
get_set (const Scoring *self, size_t index)
{
  return &g_array_index (self->sets, FtGeneSet, index);
}

/* Adds the names that the data lack to @missing. A gene that is named twice, by symbol and id, counts once. */
static void
add_set (const Scoring *self, const char *const *names, GString *missing)
{
  const FtGeneSet set = { g_array_new (FALSE, FALSE, sizeof (guint32)), FT_CONTROLS_PER_BIN };
  g_autofree guint8 *is_member = g_new0 (guint8, self->expression->matrix.n_columns);

  for (; *names != NULL; names++)
    {
      const size_t gene = ft_expression_find_gene (self->expression, *names);

      if (gene == FT_NONE)
        g_string_append_printf (missing, "%s%s", missing->len > 0 ? " " : "", *names);
      else if (!is_member[gene])
        {
          is_member[gene] = TRUE;
          g_array_append_vals (set.genes, &(guint32){ (guint32) gene }, 1);
        }
    }
  g_array_append_val (self->sets, set);
}

static void
add_cycle (const Scoring *self)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (CYCLE_GENES, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (bytes, NULL), "\n", -1);
  g_autoptr (GString) missing = g_string_new (NULL);

  for (size_t phase = 0; phase < FT_N_CYCLE_SCORES; phase++)
    {
      g_auto (GStrv) names = g_strsplit (lines[1 + phase], " ", -1);

      add_set (self, (const char *const *) names, missing);
    }

  const size_t n_fewest = MIN (get_set (self, 0)->genes->len, get_set (self, 1)->genes->len);

  for (size_t phase = 0; phase < FT_N_CYCLE_SCORES; phase++)
    {
      get_set (self, phase)->n_controls = n_fewest;
      if (n_fewest < LEAST_CYCLE_GENES)
        g_array_set_size (get_set (self, phase)->genes, 0);
    }
}

/* Returns how many of all their genes the data have. */
static size_t
add_own_sets (const Scoring *self, const FtTable *sets, FtTable *summary)
{
  const size_t set_column = ft_table_find_column (sets, "set");
  const size_t gene_column = ft_table_find_column (sets, "gene");
  size_t n_found = 0;

  for (size_t row = 0; row < self->names->n_items; row++)
    {
      const char *name = ft_table_get_text (sets, row, set_column);

      self->names->codes[row] = ft_labels_add (self->names, *name != '\0' ? name : "?");
    }

  g_auto (FtGrouping) rows = ft_grouping_new (self->names->codes, self->names->n_items, self->names->names->len);

  for (size_t set = 0; set < self->names->names->len; set++)
    {
      const size_t n = ft_grouping_count (&rows, set);
      g_autofree const char **genes = g_new0 (const char *, n + 1);
      g_autoptr (GString) missing = g_string_new (NULL);

      for (size_t i = 0; i < n; i++)
        genes[i] = ft_table_get_text (sets, rows.items[rows.starts[set] + i], gene_column);
      add_set (self, genes, missing);
      n_found += get_set (self, FT_N_CYCLE_SCORES + set)->genes->len;
      ft_table_append_text (summary, self->names->names->pdata[set]);
      ft_table_append_text (summary, missing->str);
      ft_table_append_number (summary, (double) n);
      ft_table_append_number (summary, get_set (self, FT_N_CYCLE_SCORES + set)->genes->len);
    }
  return n_found;
}

static gboolean
choose_states (const FtLabels *names, const char *text, FtTable *states, GError **error)
{
  g_auto (GStrv) chosen = ft_split_list (text, ",");
  g_autoptr (FtLabels) distinct = ft_labels_new (0);

  if (*text == '\0')
    {
      for (size_t i = 0; names->names->len == FT_N_BUTTERFLY_STATES && i < FT_N_BUTTERFLY_STATES; i++)
        ft_table_append_text (states, names->names->pdata[i]);
      return TRUE;
    }
  for (char **name = chosen; *name != NULL; name++)
    {
      if (ft_labels_find (names, *name) == FT_UNLABELLED)
        return ft_fail (error, FT_ERROR_USAGE, _ ("The state “%s” is not one of the gene sets."), *name);
      ft_labels_add (distinct, *name);
      ft_table_append_text (states, *name);
    }
  return (distinct->names->len == FT_N_BUTTERFLY_STATES && g_strv_length (chosen) == FT_N_BUTTERFLY_STATES) ||
         ft_fail (error, FT_ERROR_USAGE, _ ("The states are four different gene sets, separated by commas, not “%s”."),
                  text);
}

FtTableSet *
ft_cell_scoring_run (const FtCellSubset *subset, const FtTable *sets, const char *states, const FtRun *run,
                     GError **error)
{
  const size_t n_cells = ft_cells_count (subset->cells);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (FtGeneSet));
  g_autoptr (FtLabels) names = ft_labels_new (sets != NULL ? ft_table_get_n_rows (sets) : 0);
  const Scoring self = { subset->cells->expression, all, names };
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  FtTable *summary = ft_table_set_add_table (tables, "sets", "set missing", "genes found");
  FtTable *corners = ft_table_set_add_table (tables, "states", "set", "");

  g_array_set_clear_func (all, clear_set);
  add_cycle (&self);
  if (names->n_items > 0 && add_own_sets (&self, sets, summary) == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("No gene of any set is in the data. The sets have names like “%s”, and the data like “%s”."),
                   ft_table_read_text (sets, 0, "gene"), self.expression->symbols[0]);
      return NULL;
    }
  if (!choose_states (names, states, corners, error))
    return NULL;

  float *scores = ft_gene_sets_score (subset, get_set (&self, 0), all->len, run, error);

  if (scores == NULL)
    return NULL;

  float *kept = g_new0 (float, n_cells);

  for (size_t i = 0; i < subset->n; i++)
    kept[subset->rows[i]] = 1.0F;
  ft_table_set_take_array (tables, "scores", scores, all->len * n_cells);
  ft_table_set_take_array (tables, "kept", kept, n_cells);
  return g_steal_pointer (&tables);
}
