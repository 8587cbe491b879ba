#include "cells/communication/ft-accumulation.h"

#include "denoise/ft-denoise.h"

#include <math.h>

/* Returns the columns of the chosen metabolites' enzymes. @slots gets, per gene of @genes, its place among them. */
static GArray *
list_enzymes (const FtMetaboliteGenes *genes, const size_t *chosen, size_t n_chosen, size_t *slots)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (size_t i = 0; i < genes->n_genes; i++)
    slots[i] = FT_NONE;
  for (size_t i = 0; i < n_chosen; i++)
    for (FtGeneRole role = FT_GENE_MAKES; role <= FT_GENE_USES; role++)
      {
        const FtGeneList list = genes->metabolites[chosen[i]].lists[role];

        for (size_t j = 0; j < list.n; j++)
          if (slots[list.places[j]] == FT_NONE)
            {
              slots[list.places[j]] = columns->len;
              g_array_append_val (columns, genes->genes[list.places[j]]);
            }
      }
  return columns;
}

static double
add_up (FtGeneList list, const size_t *slots, const float *values)
{
  double sum = 0.0;

  for (size_t i = 0; i < list.n; i++)
    sum += (double) values[slots[list.places[i]]];
  return sum;
}

float *
ft_accumulation_score (const FtCells *cells, const FtMetaboliteGenes *genes, const size_t *chosen, size_t n_chosen,
                       const FtRun *run, GError **error)
{
  const size_t n_cells = ft_cells_count (cells);
  g_autofree size_t *slots = g_new0 (size_t, genes->n_genes);
  g_autoptr (GArray) columns = list_enzymes (genes, chosen, n_chosen, slots);
  const FtGeneChoice choice = { (const size_t *) (gconstpointer) columns->data, columns->len };
  g_autofree float *imputed =
      ft_denoise_cells (cells, choice, &(FtDenoiseSettings){ .method = FT_DENOISE_MAGIC }, run, error);

  if (imputed == NULL)
    return NULL;

  float *scores = g_new (float, n_chosen *n_cells);

  for (size_t cell = 0; cell < n_cells; cell++)
    for (size_t i = 0; i < n_chosen; i++)
      {
        const FtGeneList *lists = genes->metabolites[chosen[i]].lists;
        const float *values = imputed + cell * choice.n;

        scores[i * n_cells + cell] =
            (float) (add_up (lists[FT_GENE_MAKES], slots, values) - add_up (lists[FT_GENE_USES], slots, values));
      }
  return scores;
}

typedef struct
{
  double n;
  double sum;
  double squares;
} Moments;

static void
summarise (FtTable *table, const char *metabolite, const float *scores, const float *firsts, const FtLabels *types)
{
  const size_t n_names = types->names->len;
  g_autofree Moments *moments = g_new0 (Moments, n_names + 1);

  for (size_t cell = 0; cell < types->n_items; cell++)
    {
      Moments *own = &moments[MIN (types->codes[cell], n_names)];

      if (isnan (firsts[cell]))
        continue;
      own->n++;
      own->sum += (double) scores[cell];
      own->squares += (double) scores[cell] * (double) scores[cell];
    }
  for (size_t code = 0; code <= n_names; code++)
    {
      const Moments own = moments[code];

      if (own.n == 0)
        continue;
      ft_table_append_text (table, metabolite);
      ft_table_append_text (table, code < n_names ? types->names->pdata[code] : "");
      ft_table_append_number (table, own.n);
      ft_table_append_number (table, own.sum / own.n);
      ft_table_append_number (table, own.n > 1 ? sqrt (fmax (own.squares - own.sum * own.sum / own.n, 0) / (own.n - 1))
                                               : (double) NAN);
    }
}

FtTable *
ft_accumulation_new_summary (const FtTable *metabolites, const float *scores, const FtLabels *types)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "metabolite", "type", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "cells", "mean", "sd", NULL);
  for (size_t i = 0; i < ft_table_get_n_rows (metabolites); i++)
    summarise (table, ft_table_get_text (metabolites, i, 0), scores + i * types->n_items, scores, types);
  return table;
}
