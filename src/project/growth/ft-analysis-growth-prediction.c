#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/growth/ft-growth-figures.h"
#include "growth/ft-forecast.h"
#include "growth/ft-growth-fit.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/growth/ft-growth-analyses.h"

const FtOptionSpec ft_option_growth_glucose = {
  .name = "growth.glucose",
  .label = N_ ("Glucose, mM"),
  .description = N_ ("The glucose in mM of the well to predict"),
  .type = FT_OPTION_NUMBER,
  .fallback = "1",
  .allowed = { 0, FT_MAX_GLUCOSE },
};

const FtOptionSpec ft_option_growth_dose = {
  .name = "growth.dose",
  .label = N_ ("Dose"),
  .description = N_ ("The dose in the well to predict, in the unit of the data"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0",
  .allowed = { 0, FT_MAX_DOSE },
};

const FtOptionSpec ft_option_growth_drug = {
  .name = "growth.drug",
  .label = N_ ("Drug"),
  .description = N_ ("The drug in the well to predict, if the data have several"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_growth_seeding = {
  .name = "growth.seeding",
  .label = N_ ("Seeding"),
  .description = N_ ("The live confluence at which the well to predict starts, from 0 to 1"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0.5",
  .allowed = { 0, 1 },
};

static FtWellPlan
get_plan (const FtOptions *options)
{
  const FtTreatment treatment = { ft_options_get_text (options, &ft_option_growth_drug),
                                  ft_options_get_number (options, &ft_option_growth_dose) };

  return (FtWellPlan){ ft_options_get_number (options, &ft_option_growth_glucose),
                       treatment,
                       { { ft_options_get_number (options, &ft_option_growth_seeding) } } };
}

static const char *
spell_drug (const FtGrowthModel *model, const char *drug)
{
  g_autofree char *typed = g_utf8_casefold (drug, -1);

  for (size_t i = 0; i < model->n_treatments; i++)
    {
      g_autofree char *known = g_utf8_casefold (model->treatments[i].drug, -1);

      if (g_str_equal (typed, known))
        return model->treatments[i].drug;
    }
  return drug;
}

/* Spells the drug as the wells do, and names it if the model has just one. */
static gboolean
check_treatment (const FtGrowthModel *model, FtTreatment *treatment, GError **error)
{
  if (treatment->dose == 0.0)
    return TRUE;
  if (model->n_treatments == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("No well was treated, so the effect of a dose is not known."));
  treatment->drug = spell_drug (model, treatment->drug);
  if (*treatment->drug == '\0' && model->treatments->drug == model->treatments[model->n_treatments - 1].drug)
    treatment->drug = model->treatments->drug;

  const double most = ft_growth_model_get_top_dose (model, treatment->drug);

  if (most == 0.0)
    return ft_fail (error, FT_ERROR_USAGE, _ ("--drug takes a drug of the wells, such as “%s”, and not “%s”."),
                    model->treatments->drug, treatment->drug);
  return treatment->dose <= most ||
         ft_fail (error, FT_ERROR_USAGE,
                  _ ("The highest dose that was measured is %g, so the effect of %g is not known."), most,
                  treatment->dose);
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtGrowthConstants constants = ft_options_get_growth_constants (inputs->options);
  g_autoptr (FtGrowthModel) model = ft_growth_fit_dup_model (basis, &constants);
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (inputs, error);

  if (wells == NULL)
    return NULL;
  if (model == NULL)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("Predicting a new condition needs untreated wells at two or more levels of glucose."));
      return NULL;
    }

  FtWellPlan plan = get_plan (inputs->options);
  FtTable *forecast = check_treatment (model, &plan.treatment, error)
                          ? ft_growth_tabulate_forecast (model, &plan, ft_wells_get_duration (wells->list), error)
                          : NULL;

  if (forecast == NULL)
    return NULL;

  FtTableSet *tables = ft_table_set_new ();

  ft_table_set_take_table (tables, "prediction", forecast);
  return tables;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (&result->inputs, NULL);
  const FtTable *table = ft_records_require (result->tables, "prediction", "",
                                             "hours live live_low live_high dead dead_low dead_high glucose", NULL);

  return (wells != NULL && table != NULL && ft_table_get_n_rows (table) > 0) || ft_records_refuse ("prediction", error);
}

static FtFigure *
new_figure (const FtResult *result)
{
  const FtWellPlan plan = get_plan (result->inputs.options);

  return ft_figure_new_forecast (ft_table_set_get_table (result->tables, "prediction"), &plan);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  g_strv_builder_add (paragraphs, "A new condition was predicted from the calibrated growth model, with inhibition "
                                  "interpolated between doses. Its 95% band combines the parameters’ uncertainty, the "
                                  "scatter of bystander death between wells, and measurement noise.");
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  g_autoptr (FtWells) wells = ft_inputs_dup_wells (&result->inputs, NULL);
  const FtWellPlan plan = get_plan (result->inputs.options);
  g_autofree char *caution = ft_growth_plan_dup_caution (&plan, wells->list);

  if (caution != NULL)
    g_strv_builder_add (warnings, caution);
}

const FtAnalysis ft_analysis_growth_prediction = {
  .name = "growth-prediction",
  .title = N_ ("Growth Prediction"),
  .summary = "Predict growth in a new condition",
  .options = (const FtOptionSpec *const[]){ FT_GROWTH_OPTIONS, FT_GROWTH_PLAN_OPTIONS, NULL },
  .tables = (const char *const[]){ "prediction", NULL },
  .engine = FT_GROWTH_ENGINE_VERSION,
  .basis = &ft_analysis_growth,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_only_attachments,
  .attachments = ft_growth_attachments,
  .new_figure = new_figure,
  .check_shape = check_shape,
  .add_warnings = add_warnings,
};
