#include "project/denoise/ft-denoise-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "denoise/ft-denoise.h"
#include "project/cells/ft-screening.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"

#include <math.h>

#define MOST_VALUES ((size_t) 200000000)

const FtOptionSpec ft_option_denoiser = {
  .name = "denoise.method",
  .label = N_ ("Denoiser"),
  .description = N_ ("MAGIC gives log-normalised expression; ENHANCE and SAVER give counts"),
  .type = FT_OPTION_CHOICE,
  .fallback = "magic",
  .choices = (const FtOptionChoice[]){ [FT_DENOISE_MAGIC] = { "magic", N_ ("MAGIC") },
                                       [FT_DENOISE_ENHANCE] = { "enhance", N_ ("ENHANCE") },
                                       [FT_DENOISE_SAVER] = { "saver", N_ ("SAVER") },
                                       { NULL, NULL } },
};

static FtDenoiser
get_method (const FtOptions *options)
{
  return (FtDenoiser) ft_options_get_choice (options, &ft_option_denoiser);
}

static gboolean
is_enhance (const FtOptions *options)
{
  return get_method (options) == FT_DENOISE_ENHANCE;
}

static gboolean
is_saver (const FtOptions *options)
{
  return get_method (options) == FT_DENOISE_SAVER;
}

const FtOptionSpec ft_option_denoised_genes = {
  .name = "denoise.genes",
  .label = N_ ("Genes"),
  .description = N_ ("Symbols or ids separated by commas; all if none. Every gene informs the estimates either way"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_enhance_components = {
  .name = "denoise.components",
  .label = N_ ("Components"),
  .description = N_ ("How many principal components ENHANCE keeps; 0 for those that stand out from counting noise"),
  .type = FT_OPTION_INTEGER,
  .fallback = "0",
  .allowed = { 0, 200 },
  .matters = is_enhance,
};

const FtOptionSpec ft_option_saver_null_model = {
  .name = "denoise.null-model",
  .label = N_ ("Null model"),
  .description = N_ ("SAVER shrinks counts towards each gene’s mean, without predicting them from other genes"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
  .matters = is_saver,
};

static const FtOptionSpec filter_option = {
  .name = "denoise.filter",
  .label = N_ ("Filter the cells"),
  .description = N_ ("Leave out the cells that fail the limits below; without this, every cell is denoised"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

/* Returns an array of size_t. */
static GArray *
dup_genes (const FtInputs *inputs, GError **error)
{
  const FtExpression *expression = ft_assets_get_cells (inputs->assets)->expression;
  g_auto (GStrv) names = ft_split_list (ft_options_get_text (inputs->options, &ft_option_denoised_genes), ",;");
  g_autoptr (GArray) genes = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (char **name = names; *name != NULL; name++)
    {
      const size_t gene = ft_expression_find_gene (expression, *name);

      if (gene == FT_NONE)
        {
          g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("The cells have no gene “%s”."), *name);
          return NULL;
        }
      g_array_append_val (genes, gene);
    }
  if (genes->len == 0)
    for (size_t gene = 0; gene < expression->matrix.n_columns; gene++)
      g_array_append_val (genes, gene);
  if (genes->len * expression->matrix.n_rows <= MOST_VALUES)
    return g_steal_pointer (&genes);
  g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE,
               _ ("%u genes in %zu cells are too many values to denoise at once. Name at most %zu genes (--genes)."),
               genes->len, expression->matrix.n_rows, MOST_VALUES / expression->matrix.n_rows);
  return NULL;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtCells *cells = ft_assets_get_cells (inputs->assets);
  const FtDenoiseSettings settings = {
    .method = get_method (inputs->options),
    .seed = ft_options_get_integer (inputs->options, &ft_option_seed),
    .n_components = ft_options_get_integer (inputs->options, &ft_option_enhance_components),
    .is_null_model = ft_options_get_flag (inputs->options, &ft_option_saver_null_model),
  };
  g_autoptr (GArray) genes = dup_genes (inputs, error);
  const gboolean is_filtered = ft_options_get_flag (inputs->options, &filter_option);
  g_autoptr (FtScreening) screening = genes != NULL ? ft_screening_new (inputs, is_filtered, run, error) : NULL;

  if (screening == NULL)
    return NULL;

  g_autoptr (FtCells) kept = ft_screening_dup_kept (screening);
  const FtGeneChoice choice = { (const size_t *) (gconstpointer) genes->data, genes->len };
  g_autofree float *denoised = ft_denoise_cells (kept, choice, &settings, run, error);

  if (denoised == NULL)
    return NULL;

  float *values = g_new (float, ft_cells_count (cells) * choice.n);
  FtTableSet *tables = ft_table_set_new ();
  FtTable *names = ft_table_set_add_table (tables, "genes", "gene", "");

  for (size_t i = 0; i < choice.n; i++)
    ft_table_append_text (names, cells->expression->symbols[choice.columns[i]]);
  ft_screening_spread (screening, denoised, choice.n, values);
  ft_screening_record (screening, tables);
  ft_table_set_take_array (tables, "values", values, choice.n * ft_cells_count (cells));
  return tables;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTable *genes = ft_records_require (result->tables, "genes", "gene", "", error);
  const size_t n_cells = ft_cells_count (ft_assets_get_cells (result->inputs.assets));

  return genes != NULL && ft_screening_check_shape (result, error) &&
         (ft_records_has_array (result->tables, "values", ft_table_get_n_rows (genes) * n_cells) ||
          ft_records_refuse ("values", error));
}

size_t
ft_denoised_find_gene (const FtResult *result, const char *name)
{
  const FtExpression *expression = ft_assets_get_cells (result->inputs.assets)->expression;
  const FtTable *genes = ft_table_set_get_table (result->tables, "genes");
  const size_t column = ft_expression_find_gene (expression, name);

  for (size_t row = 0; column != FT_NONE && row < ft_table_get_n_rows (genes); row++)
    if (g_str_equal (ft_table_read_text (genes, row, "gene"), expression->symbols[column]))
      return row;
  return FT_NONE;
}

float *
ft_denoised_dup_gene (const FtResult *result, size_t gene)
{
  const size_t n_cells = ft_cells_count (ft_assets_get_cells (result->inputs.assets));
  const size_t n_genes = ft_table_get_n_rows (ft_table_set_get_table (result->tables, "genes"));
  const float *values = ft_table_set_get_array (result->tables, "values")->values;
  float *column = g_new (float, n_cells);

  for (size_t cell = 0; cell < n_cells; cell++)
    column[cell] = values[cell * n_genes + gene];
  return column;
}

gboolean
ft_denoised_has_counts (const FtResult *result)
{
  return get_method (result->inputs.options) != FT_DENOISE_MAGIC &&
         ft_assets_get_cells (result->inputs.assets)->scale != FT_EXPRESSION_LOG;
}

static FtTable *
new_table_of_cells (const FtResult *result)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const FtTable *genes = ft_table_set_get_table (result->tables, "genes");
  const float *values = ft_table_set_get_array (result->tables, "values")->values;
  const size_t n_genes = ft_table_get_n_rows (genes);
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "sample", NULL);
  for (size_t gene = 0; gene < n_genes; gene++)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, ft_table_read_text (genes, gene, "gene"), NULL);
  for (size_t cell = 0; n_genes > 0 && cell < ft_cells_count (cells); cell++)
    {
      if (isnan (values[cell * n_genes]))
        continue;
      ft_table_append_text (table, cells->expression->cells[cell]);
      ft_table_append_text (table, ft_labels_get (cells->samples, cell));
      for (size_t gene = 0; gene < n_genes; gene++)
        ft_table_append_number (table, (double) values[cell * n_genes + gene]);
    }
  return table;
}

static FtTable *
new_table_of_genes (const FtResult *result)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  const FtTable *genes = ft_table_set_get_table (result->tables, "genes");
  const float *values = ft_table_set_get_array (result->tables, "values")->values;
  const size_t n_genes = ft_table_get_n_rows (genes);
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "gene", NULL);
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    if (n_genes > 0 && !isnan (values[cell * n_genes]))
      ft_table_add_columns (table, FT_COLUMN_NUMBER, cells->expression->cells[cell], NULL);
  for (size_t gene = 0; gene < n_genes; gene++)
    {
      ft_table_append_text (table, ft_table_read_text (genes, gene, "gene"));
      for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
        if (!isnan (values[cell * n_genes]))
          ft_table_append_number (table, (double) values[cell * n_genes + gene]);
    }
  return table;
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  if (g_str_equal (name, "cells"))
    return new_table_of_cells (result);
  return g_str_equal (name, "expression") ? new_table_of_genes (result) : NULL;
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  ft_screening_add_warning (result, warnings);
  if (get_method (result->inputs.options) != FT_DENOISE_MAGIC &&
      ft_assets_get_cells (result->inputs.assets)->scale != FT_EXPRESSION_COUNTS)
    g_strv_builder_add (warnings, _ ("ENHANCE and SAVER judge noise from raw counts. These values are normalised, so "
                                     "they may be smoothed too little or too much. MAGIC suits them better."));
}

static char *
describe_enhance (const FtOptions *options)
{
  const char *start = "Counts were denoised with ENHANCE: those of neighbouring cells were pooled, in two rounds, and "
                      "rebuilt from their principal components.";

  if (ft_options_get_integer (options, &ft_option_enhance_components) > 0)
    return g_strdup_printf ("%s The first %s were kept.", start,
                            ft_options_get_text (options, &ft_option_enhance_components));
  return g_strdup_printf ("%s Those with at least twice the variance of simulated Poisson noise were kept (seed %s).",
                          start, ft_options_get_text (options, &ft_option_seed));
}

static char *
describe_saver (const FtOptions *options)
{
  const char *start = "Counts were denoised with SAVER, as the posterior mean under a gamma prior.";

  if (ft_options_get_flag (options, &ft_option_saver_null_model))
    return g_strdup_printf ("%s The prior’s mean was the gene’s own (the null model).", start);
  return g_strdup_printf ("%s The prior’s mean came from a lasso Poisson regression on the other genes, with each "
                          "gene’s penalty chosen by five-fold cross-validation (seed %s).",
                          start, ft_options_get_text (options, &ft_option_seed));
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtOptions *options = result->inputs.options;
  g_autofree char *text = NULL;

  if (is_enhance (options))
    text = describe_enhance (options);
  else if (is_saver (options))
    text = describe_saver (options);
  else
    text = g_strdup ("Log-normalised expression was imputed with MAGIC: three steps of diffusion among each cell’s 15 "
                     "nearest neighbours, found on up to 100 principal components.");
  ft_screening_describe (result, paragraphs);
  g_strv_builder_add (paragraphs, text);
}

const FtAnalysis ft_analysis_denoise = {
  .name = "denoise",
  .title = N_ ("Denoising"),
  .summary = "Denoise single-cell expression with MAGIC, ENHANCE or SAVER",
  .options = (const FtOptionSpec *const[]){ &ft_option_denoiser, &ft_option_denoised_genes,
                                            &ft_option_enhance_components, &ft_option_saver_null_model, &ft_option_seed,
                                            &filter_option, FT_SCREENING_OPTIONS, NULL },
  .tables = (const char *const[]){ "expression", "cells", "genes", NULL },
  .engine = 1,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_cells,
  .check_shape = check_shape,
  .new_table = new_table,
  .add_warnings = add_warnings,
};
