#include "project/ft-result-shape.h"

#include "coverage/ft-coverage.h"
#include "project/ft-analysis-paper.h"
#include "project/ft-analysis.h"
#include "project/ft-coverage-analysis.h"
#include "project/ft-fit-analysis.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "twin/ft-both-methods.h"
#include "twin/ft-findings.h"
#include "twin/ft-panel.h"
#include "twin/ft-prediction.h"

typedef enum
{
  ANY_ROWS,
  PER_QUANTITY,
  SOME_PER_QUANTITY,
  PER_SAMPLE,
  PER_SAMPLE_AND_QUANTITY,
  PER_SAMPLE_AND_COMPARISON,
  PER_SAMPLE_AND_PEAK,
  PER_SAMPLE_AND_SHARE_IF_PRESENT,
  PER_SAMPLE_AND_MASS,
} Rows;

typedef struct
{
  const FtAnalysis *analysis;
  const char *table;
  const char *texts;
  const char *numbers;
  Rows rows;
  gboolean (*check) (const FtTable *table, const FtModel *model);
} Shape;

static gboolean
has_percentiles (const FtTable *table, const FtModel *model)
{
  const size_t first = ft_table_find_column (table, "p1");

  for (size_t column = first; column < first + FT_N_PERCENTILES; column++)
    if (!ft_table_has_column (table, column, FT_COLUMN_NUMBER))
      return FALSE;
  return TRUE;
}

static gboolean
has_known_masses (const FtTable *table, const FtModel *model)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (ft_model_find_metabolite (model, ft_table_read_text (table, row, "metabolite")) == FT_NONE ||
        ft_records_get_index (table, row, "mass", FT_MAX_ATOMS + 1) == FT_NONE)
      return FALSE;
  return TRUE;
}

/* Shares are found by their place, after this many other columns. */
static gboolean
has_shares (const FtTable *table, const FtModel *model)
{
  const size_t first = ft_table_find_column (table, "verdict") != FT_NONE ? FT_COVERAGE_FIRST_SAMPLE_SHARE
                                                                          : FT_COVERAGE_FIRST_TWIN_SHARE;

  for (size_t column = first; column < ft_table_get_n_columns (table); column++)
    if (ft_table_get_column_type (table, column) != FT_COLUMN_NUMBER)
      return FALSE;
  return ft_table_get_n_columns (table) == first + ft_model_count_shares (model);
}

static gboolean
has_two_rows (const FtTable *table, const FtModel *model)
{
  return ft_table_get_n_rows (table) == 2;
}

static const Shape shapes[] = {
  { &ft_analysis_advise, "advice", "change quantity label", "width width_now narrowing is_clear", SOME_PER_QUANTITY,
    NULL },
  { &ft_analysis_advise, "ranking", "change label", "narrowing is_clear", ANY_ROWS, NULL },
  { &ft_analysis_advise, "check", "change quantity label", "width width_now narrowing coverage", PER_QUANTITY, NULL },
  { &ft_analysis_coverage, "coverage", "sample verdict reason", "distance missing pc1 pc2 umap1 umap2", PER_SAMPLE,
    has_shares },
  { &ft_analysis_coverage, "ranges", "sample metabolite", "mass measured sd q01 q25 median q75 q99 percentile misfit",
    PER_SAMPLE_AND_PEAK, NULL },
  { &ft_analysis_coverage, "twins", "", "pc1 pc2 umap1 umap2", ANY_ROWS, has_shares },
  { &ft_analysis_coverage, "components", "", "component explained", ANY_ROWS, has_two_rows },
  { &ft_analysis_widen, "changes", "parameter", "lower upper new_lower new_upper", ANY_ROWS, NULL },
  { &ft_analysis_widen, "outcomes", "sample cause after metabolite fault", "mass nearest distance distance_after",
    PER_SAMPLE, NULL },
  { &ft_analysis_simulate, "moments", "metabolite", "hours mass mean sd", ANY_ROWS, has_known_masses },
  { &ft_analysis_impute, "imputed", "sample metabolite", "mass mean sd before before_sd", PER_SAMPLE_AND_MASS, NULL },
  { &ft_analysis_methods, "methods", "sample quantity method", "mean", SOME_PER_QUANTITY, NULL },
  { &ft_analysis_train, "accuracy", "quantity", "r2 coverage batches seconds", PER_QUANTITY, NULL },
  { &ft_analysis_train, "learning", "", "batch training validation", ANY_ROWS, NULL },
  { &ft_analysis_train, "test", "quantity", "true mean q05 q95", SOME_PER_QUANTITY, NULL },
  { &ft_analysis_train, "calibration", "quantity", "nominal observed", SOME_PER_QUANTITY, NULL },
  { &ft_analysis_predict, "predictions", "sample quantity verdict reason", "mean q05 median q95",
    PER_SAMPLE_AND_QUANTITY, NULL },
  { &ft_analysis_predict, "comparisons", "sample comparison verdict", "p_higher", PER_SAMPLE_AND_COMPARISON, NULL },
  { &ft_analysis_predict, "percentiles", "sample quantity", "p1", PER_SAMPLE_AND_QUANTITY, has_percentiles },
  { &ft_analysis_predict, "draws", "sample", "draw", ANY_ROWS, NULL },
  { &ft_analysis_predict, "prior", "quantity", "p1", PER_QUANTITY, has_percentiles },
  { &ft_analysis_predict, "matches", "sample metabolite", "mass measured sd twin misfit", PER_SAMPLE_AND_PEAK, NULL },
  { &ft_analysis_predict, "leads", "sample quantity", "p_leads p_prior", PER_SAMPLE_AND_SHARE_IF_PRESENT, NULL },
  { &ft_analysis_compare, "tests", FT_FINDING_TEXTS, FT_FINDING_NUMBERS, ANY_ROWS, NULL },
  { &ft_analysis_compare, "correlations", FT_FINDING_TEXTS, FT_FINDING_NUMBERS, ANY_ROWS, NULL },
  { &ft_analysis_compare, "patients", "by quantity level patient sample verdict", "value", ANY_ROWS, NULL },
  { &ft_analysis_compare, "labels", "patient site group", "excluded", ANY_ROWS, NULL },
  { &ft_analysis_fit, "fluxes", "sample quantity open", "value low high least most refit_low refit_high", ANY_ROWS,
    NULL },
  { &ft_analysis_fit, "goodness", "sample verdict kind shares", "objective dof p", ANY_ROWS, NULL },
  { &ft_analysis_fit, "fitted", "sample metabolite", "minutes mass measured sd fitted", ANY_ROWS, has_known_masses },
  { &ft_analysis_fit, "regression", "sample quantity", "value rms", ANY_ROWS, NULL },
  { &ft_analysis_fit, "courses", "sample course", "", PER_SAMPLE, NULL },
};

static size_t
count_peaks (const FtModel *model)
{
  size_t n_peaks = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    n_peaks += model->metabolites[i].is_measured ? ft_metabolite_get_n_masses (&model->metabolites[i]) - 1 : 0;
  return n_peaks;
}

static size_t
count_masses (const FtModel *model)
{
  g_autoptr (FtPanel) panel = ft_panel_new (model);

  return panel->n_peaks + panel->n_metabolites;
}

static gboolean
has_rows (const FtInputs *inputs, Rows rows, size_t n_rows)
{
  const size_t n_quantities = ft_model_count_quantities (inputs->model);
  const size_t n_samples = inputs->samples != NULL ? inputs->samples->n_items : 0;

  switch (rows)
    {
    case PER_QUANTITY:
      return n_rows > 0 && n_rows == n_quantities;
    case SOME_PER_QUANTITY:
      return n_rows > 0 && n_quantities > 0 && n_rows % n_quantities == 0;
    case PER_SAMPLE:
      return n_rows > 0 && n_rows == n_samples;
    case PER_SAMPLE_AND_QUANTITY:
      return n_rows > 0 && n_rows == n_samples * n_quantities;
    case PER_SAMPLE_AND_COMPARISON:
      return n_rows == n_samples * inputs->model->n_comparisons;
    case PER_SAMPLE_AND_PEAK:
      return n_rows == n_samples * count_peaks (inputs->model);
    case PER_SAMPLE_AND_SHARE_IF_PRESENT:
      return n_rows == n_samples * ft_model_count_shares (inputs->model);
    case PER_SAMPLE_AND_MASS:
      return n_rows > 0 && n_rows == n_samples * count_masses (inputs->model);
    default:
      return TRUE;
    }
}

static gboolean
check_tables (const FtResult *result, GError **error)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);

  if (analysis != NULL && analysis->get_reads != NULL)
    return ft_analysis_check_assets (analysis, &result->inputs, NULL) ? analysis->check_shape (result, error)
                                                                      : ft_records_refuse ("results", error);
  if (analysis != NULL && analysis->needs_samples != (result->inputs.samples != NULL))
    return ft_records_refuse ("results", error);

  for (const Shape *shape = shapes; shape < shapes + G_N_ELEMENTS (shapes); shape++)
    {
      if (shape->analysis != analysis || (shape->rows == PER_SAMPLE_AND_SHARE_IF_PRESENT &&
                                          ft_table_set_get_table (result->tables, shape->table) == NULL))
        continue;

      const FtTable *table = ft_records_require (result->tables, shape->table, shape->texts, shape->numbers, error);

      if (table == NULL)
        return FALSE;
      if (!has_rows (&result->inputs, shape->rows, ft_table_get_n_rows (table)) ||
          (shape->check != NULL && !shape->check (table, result->inputs.model)))
        return ft_records_refuse (shape->table, error);
    }
  return analysis != &ft_analysis_fit || ft_fit_has_shape (result) || ft_records_refuse ("fluxes", error);
}

gboolean
ft_result_check_shape (const FtResult *result, GError **error)
{
  gboolean is_whole = check_tables (result, error);

  for (FtMethod method = 0;
       is_whole && g_str_equal (result->analysis, ft_analysis_methods.name) && method < FT_N_METHODS; method++)
    {
      g_autoptr (FtResult) prediction = ft_both_methods_dup_prediction (result, method);

      is_whole = check_tables (prediction, error);
    }
  return is_whole;
}
