#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "cells/communication/ft-accumulation.h"
#include "figure/communication/ft-communication-figures.h"
#include "project/cells/ft-screening.h"
#include "project/communication/ft-communication-analyses.h"
#include "project/communication/ft-gene-tables.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

/* Of a longer table, only the metabolites with a sensor are scored unless others are named. */
#define MOST_UNCHOSEN ((size_t) 200)

const FtOptionSpec ft_option_accumulated = {
  .name = "accumulation.metabolites",
  .label = N_ ("Metabolites"),
  .description = N_ ("Names separated by semicolons or commas; if none, all, or of a long table those with a sensor"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

static gboolean
has_enzymes (const FtMetaboliteEntry *entry)
{
  return entry->lists[FT_GENE_MAKES].n > 0;
}

static size_t
find_metabolite (const FtMetaboliteGenes *genes, const char *name)
{
  for (size_t i = 0; i < genes->n_metabolites; i++)
    if (has_enzymes (&genes->metabolites[i]) && (g_ascii_strcasecmp (genes->metabolites[i].name, name) == 0 ||
                                                 g_ascii_strcasecmp (genes->metabolites[i].id, name) == 0))
      return i;
  return FT_NONE;
}

/* A chemical name may hold commas. */
static gboolean
choose_named (const FtMetaboliteGenes *genes, const char *text, guint8 *is_chosen, GError **error)
{
  const gboolean has_commas_within = strchr (text, ';') != NULL || find_metabolite (genes, text) != FT_NONE;
  g_auto (GStrv) names = ft_split_list (text, has_commas_within ? ";" : ",");

  for (char **name = names; *name != NULL; name++)
    {
      const size_t found = find_metabolite (genes, *name);

      if (found == FT_NONE)
        return ft_fail (error, FT_ERROR_USAGE, _ ("By the table of enzymes, no gene of the cells makes “%s”."), *name);
      is_chosen[found] = TRUE;
    }
  return TRUE;
}

static void
choose_unnamed (const FtMetaboliteGenes *genes, guint8 *is_chosen)
{
  size_t n = 0;

  for (size_t i = 0; i < genes->n_metabolites; i++)
    n += has_enzymes (&genes->metabolites[i]);
  for (size_t i = 0; i < genes->n_metabolites; i++)
    is_chosen[i] = has_enzymes (&genes->metabolites[i]) &&
                   (n <= MOST_UNCHOSEN || genes->metabolites[i].lists[FT_GENE_SENSES].n > 0);
}

/* Returns how many of @chosen it filled in, or 0 with @error set. */
static size_t
choose (const FtMetaboliteGenes *genes, const char *text, size_t *chosen, GError **error)
{
  g_autofree guint8 *is_chosen = g_new0 (guint8, genes->n_metabolites + 1);
  size_t n = 0;

  if (*text == '\0')
    choose_unnamed (genes, is_chosen);
  else if (!choose_named (genes, text, is_chosen, error))
    return 0;
  for (size_t i = 0; i < genes->n_metabolites; i++)
    if (is_chosen[i])
      chosen[n++] = i;
  if (n == 0)
    g_set_error (
        error, FT_ERROR, FT_ERROR_INVALID_DATA,
        _ ("None of the cells’ genes makes a metabolite. The table of enzymes must name genes as the cells do."));
  return n;
}

static void
append_genes (FtTable *table, FtGeneList list, const FtMetaboliteGenes *genes, const FtExpression *expression)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (size_t i = 0; i < list.n; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "", expression->symbols[genes->genes[list.places[i]]]);
  ft_table_append_text (table, names->str);
}

static float *
dup_scores (const FtScreening *screening, const FtMetaboliteGenes *genes, const size_t *chosen, size_t n_chosen,
            const FtRun *run, GError **error)
{
  const size_t n_cells = ft_cells_count (screening->cells);
  g_autoptr (FtCells) kept = ft_screening_dup_kept (screening);
  g_autofree float *kept_scores = ft_accumulation_score (kept, genes, chosen, n_chosen, run, error);
  float *scores = kept_scores != NULL ? g_new (float, n_cells *n_chosen) : NULL;

  for (size_t i = 0; scores != NULL && i < n_chosen; i++)
    ft_screening_spread (screening, kept_scores + i * screening->n_kept, 1, scores + i * n_cells);
  return scores;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtCells *cells = ft_assets_get_cells (inputs->assets);
  g_autoptr (FtMetaboliteGenes) genes = ft_gene_tables_resolve (inputs->assets, error);

  if (genes == NULL)
    return NULL;

  g_autofree size_t *chosen = g_new0 (size_t, genes->n_metabolites + 1);
  const size_t n = choose (genes, ft_options_get_text (inputs->options, &ft_option_accumulated), chosen, error);
  g_autoptr (FtScreening) screening = n > 0 ? ft_screening_new (inputs, TRUE, run, error) : NULL;
  float *scores = screening != NULL ? dup_scores (screening, genes, chosen, n, run, error) : NULL;

  if (scores == NULL)
    return NULL;

  FtTableSet *tables = ft_table_set_new ();
  FtTable *metabolites = ft_table_set_add_table (tables, "metabolites", "metabolite making using", "");

  for (size_t i = 0; i < n; i++)
    {
      const FtMetaboliteEntry *entry = &genes->metabolites[chosen[i]];

      ft_table_append_text (metabolites, entry->name);
      append_genes (metabolites, entry->lists[FT_GENE_MAKES], genes, cells->expression);
      append_genes (metabolites, entry->lists[FT_GENE_USES], genes, cells->expression);
    }
  ft_screening_record (screening, tables);
  ft_table_set_take_array (tables, "scores", scores, n * ft_cells_count (cells));
  return tables;
}

static gboolean
has_a_score (const float *scores, size_t n_cells)
{
  for (size_t cell = 0; cell < n_cells; cell++)
    if (!isnan (scores[cell]))
      return TRUE;
  return FALSE;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTable *metabolites = ft_records_require (result->tables, "metabolites", "metabolite making using", "", error);
  const FtNamedArray *scores = ft_table_set_get_array (result->tables, "scores");
  const size_t n_cells = ft_cells_count (ft_assets_get_cells (result->inputs.assets));

  if (metabolites == NULL || !ft_screening_check_shape (result, error))
    return FALSE;
  if (ft_table_find_column (metabolites, "metabolite") != 0 || ft_table_get_n_rows (metabolites) == 0)
    return ft_records_refuse ("metabolites", error);
  return (scores != NULL && scores->n_values == ft_table_get_n_rows (metabolites) * n_cells &&
          has_a_score (scores->values, n_cells)) ||
         ft_records_refuse ("scores", error);
}

static FtTable *
tabulate_cells (const FtCells *cells, const FtTable *metabolites, const float *scores)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "type", NULL);
  for (size_t i = 0; i < ft_table_get_n_rows (metabolites); i++)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, ft_table_get_text (metabolites, i, 0), NULL);
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    {
      if (isnan (scores[cell]))
        continue;
      ft_table_append_text (table, cells->expression->cells[cell]);
      ft_table_append_text (table, ft_labels_get (cells->types, cell));
      for (size_t i = 0; i < ft_table_get_n_rows (metabolites); i++)
        ft_table_append_number (table, (double) scores[i * ft_cells_count (cells) + cell]);
    }
  return table;
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const FtTable *metabolites = ft_table_set_get_table (result->tables, "metabolites");
  const float *scores = ft_table_set_get_array (result->tables, "scores")->values;

  if (g_str_equal (name, "cells"))
    return tabulate_cells (cells, metabolites, scores);
  return g_str_equal (name, "types") ? ft_accumulation_new_summary (metabolites, scores, cells->types) : NULL;
}

static FtFigure *
new_figure (const FtResult *result)
{
  const FtTable *metabolites = ft_table_set_get_table (result->tables, "metabolites");

  return ft_figure_new_accumulation (result, ft_table_get_n_rows (metabolites) == 1 ? 0 : FT_NONE);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  g_autofree char *enzymes = ft_gene_tables_dup_origin (result->inputs.assets, FT_GENE_TABLE_ENZYMES);

  ft_screening_describe (result, paragraphs);
  ft_sentences_add (
      paragraphs,
      "Log-normalised expression was imputed with MAGIC, from the whole transcriptome. A cell’s accumulation score "
      "for a metabolite was the sum of the genes that make it less the sum of those that use it, by %s. Cell types "
      "were compared by their mean scores.",
      enzymes);
}

const FtAnalysis ft_analysis_accumulate = {
  .name = "accumulate",
  .title = N_ ("Accumulation"),
  .summary = "Score how far each cell’s enzymes favour making a metabolite over using it",
  .options = (const FtOptionSpec *const[]){ &ft_option_accumulated, FT_SCREENING_OPTIONS, NULL },
  .tables = (const char *const[]){ "types", "cells", "metabolites", NULL },
  .engine = 2,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_typed_cells,
  .attachments = ft_gene_table_attachments,
  .new_figure = new_figure,
  .check_shape = check_shape,
  .new_table = new_table,
  .add_warnings = ft_screening_add_warning,
};
