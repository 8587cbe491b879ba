#include "base/ft-i18n.h"
#include "figure/growth/ft-growth-figures.h"
#include "growth/ft-growth-fit.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/growth/ft-growth-analyses.h"

#define MAX_NAMED 6

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtGrowthConstants constants = ft_options_get_growth_constants (inputs->options);
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (inputs, error);

  return wells != NULL && ft_growth_check_lines (wells, error) ? ft_growth_fit (wells, &constants, run, error) : NULL;
}

static gboolean
has_rows (const FtResult *result, const char *name, const char *texts, const char *numbers, size_t n_rows,
          GError **error)
{
  const FtTable *table = ft_records_require (result->tables, name, texts, numbers, error);

  return table != NULL && (ft_table_get_n_rows (table) == n_rows || ft_records_refuse (name, error));
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtGrowthConstants constants = ft_options_get_growth_constants (result->inputs.options);
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (&result->inputs, NULL);
  g_autoptr (FtGrowthModel) model = ft_growth_fit_dup_model (result->tables, &constants);

  if (wells == NULL || (model != NULL) != ft_wells_have_glucose_series (wells->list) ||
      (model != NULL && ft_records_require (result->tables, "treatments", "drug", "dose", NULL) == NULL))
    return ft_records_refuse ("model", error);
  return has_rows (result, "parameters", "parameter unit status", "value low high",
                   model != NULL ? model->n - 1 : FT_N_LOGISTIC_PARAMETERS * wells->n_conditions, error) &&
         has_rows (result, "wells", "well condition", "k_bys rmse equivalent_glucose concordance", wells->list.n,
                   error) &&
         has_rows (result, "curves", "well", "hours live dead fitted_live fitted_dead predicted_live predicted_dead",
                   ft_wells_count_readings (wells->list), error) &&
         has_rows (result, "goodness", "condition", "r2", wells->n_conditions, error);
}

static FtFigure *
new_figure (const FtResult *result)
{
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (&result->inputs, NULL);

  return ft_figure_new_plate (wells, ft_table_set_get_table (result->tables, "curves"));
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtGrowthConstants constants = ft_options_get_growth_constants (result->inputs.options);
  const size_t n_wells = ft_table_get_n_rows (ft_table_set_get_table (result->tables, "wells"));
  g_autofree char *text =
      ft_table_set_get_table (result->tables, "model") == NULL
          ? g_strdup_printf ("A logistic curve was fitted by least squares to the confluence of each condition (%zu "
                             "wells in all). The 95%% intervals are from the linearised fit, or from leaving out one "
                             "well at a time where that gave wider ones.",
                             n_wells)
          : g_strdup_printf (
                "Live and dead confluence in %zu wells were described by logistic growth, starvation, bystander death "
                "and saturating glucose uptake (capacity %g cells, half-rate glucose %g mM, least glucose %g mM), "
                "integrated with CVODE. Proliferation, starvation and uptake were fitted to the untreated wells by "
                "weighted least squares, with each well’s initial state and bystander rate. That rate was then fitted "
                "as an exponential function of accessible glucose, and one inhibition constant was fitted for each "
                "dose. The 95%% intervals are from the linearised fits, carry the uncertainty of earlier steps "
                "forward, and were widened where leaving out one well at a time called for it.",
                n_wells, constants.capacity, constants.half_rate_glucose, constants.least_glucose);

  g_strv_builder_add (paragraphs, text);
  if (ft_inputs_have_growth_example (&result->inputs))
    g_strv_builder_add (paragraphs, "The growth curves are synthetic: they come from Fluxtwin’s own simulator.");
}

static void
warn_of_undetermined (const FtTable *parameters, GStrvBuilder *warnings)
{
  g_autoptr (GString) names = g_string_new (NULL);
  size_t n = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (parameters); row++)
    if (!g_str_equal (ft_table_read_text (parameters, row, "status"), "determined") && n++ < MAX_NAMED)
      g_string_append_printf (names, "%s%s", n > 1 ? ", " : "", ft_table_read_text (parameters, row, "parameter"));

  g_autofree char *text =
      n > MAX_NAMED ? g_strdup_printf (_ ("The data leave %zu parameters undetermined, among them %s."), n, names->str)
                    : g_strdup_printf (_ ("The data leave these undetermined: %s."), names->str);

  if (n > 0)
    g_strv_builder_add (warnings, text);
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (&result->inputs, NULL);

  if (ft_inputs_have_growth_example (&result->inputs))
    g_strv_builder_add (warnings, _ ("These wells are synthetic: they come from Fluxtwin’s own simulator."));
  if (!isnan (wells->list.items->glucose) && !ft_wells_have_glucose_series (wells->list))
    g_strv_builder_add (warnings, _ ("The glucose model needs untreated wells at two or more levels of glucose, so "
                                     "logistic curves were fitted instead."));
  if (ft_wells_have_glucose_series (wells->list) && !ft_wells_have_dead (wells->list))
    g_strv_builder_add (warnings, _ ("Dead cells were not measured, so the death rates rest on live cells alone, and "
                                     "the dead cells shown are inferred from those."));
  warn_of_undetermined (ft_table_set_get_table (result->tables, "parameters"), warnings);
}

const FtAnalysis ft_analysis_growth = {
  .name = "growth",
  .title = N_ ("Growth"),
  .summary = "Fit and predict growth curves under limited glucose",
  .options = (const FtOptionSpec *const[]){ FT_GROWTH_OPTIONS, NULL },
  .tables = (const char *const[]){ FT_GROWTH_TABLES, NULL },
  .engine = FT_GROWTH_ENGINE_VERSION,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_only_attachments,
  .attachments = ft_growth_attachments,
  .new_figure = new_figure,
  .check_shape = check_shape,
  .add_warnings = add_warnings,
};
