#include "project/ft-fit-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "fit/ft-fit-words.h"
#include "labelling/ft-abundance-check.h"
#include "model/ft-model-gaps.h"
#include "project/ft-held-shares.h"
#include "project/ft-methods.h"

/* After the first, in the order of FtFitKind. */
static const FtOptionChoice kinds[] = {
  { "auto", N_ ("To suit the samples") },
  { "relative", N_ ("Steady state, relative") },
  { "steady", N_ ("Steady state, in the bounds") },
  { "time-course", N_ ("Time course") },
  { NULL, NULL },
};

static const FtOptionChoice holds[] = {
  [FT_HOLD_NOTHING] = { "nothing", N_ ("None") },
  [FT_HOLD_PREDICTED] = { "predicted", N_ ("The twin’s predictions") },
  [FT_HOLD_FILE] = { "file", N_ ("Those from a file") },
  { NULL, NULL },
};

const FtOptionSpec ft_option_fit_kind = {
  .name = "kind",
  .label = N_ ("Kind of fit"),
  .description = N_ ("Unless chosen, a time course if a tissue was sampled at several times, and otherwise relative"),
  .type = FT_OPTION_CHOICE,
  .fallback = "auto",
  .choices = kinds,
};

const FtOptionSpec ft_option_hold = {
  .name = "hold",
  .label = N_ ("Shares to hold"),
  .description = N_ ("Holding the source shares (informed MFA) narrows the other fluxes"),
  .type = FT_OPTION_CHOICE,
  .fallback = "nothing",
  .choices = holds,
};

const FtOptionSpec ft_option_starts = {
  .name = "starts",
  .label = N_ ("Starts"),
  .description = N_ ("How many random guesses to fit from; the best fit is kept"),
  .type = FT_OPTION_INTEGER,
  .fallback = "10",
  .allowed = { 1, 10000 },
};

const FtOptionSpec ft_option_refits = {
  .name = "refits",
  .label = N_ ("Monte Carlo refits"),
  .description = N_ ("How many times to fit resampled measurements, for a second kind of interval"),
  .type = FT_OPTION_INTEGER,
  .fallback = "0",
  .allowed = { 0, 100000 },
};

static FtFitKind
choose_kind (const FtInputs *inputs)
{
  const size_t choice = ft_options_get_choice (inputs->options, &ft_option_fit_kind);

  return choice > 0 ? (FtFitKind) (choice - 1) : ft_fit_suggest_kind (inputs->samples);
}

static FtHold
get_hold (const FtOptions *options)
{
  return (FtHold) ft_options_get_choice (options, &ft_option_hold);
}

static gboolean
holds_predictions (const FtOptions *options)
{
  return get_hold (options) == FT_HOLD_PREDICTED;
}

/* Unlike a twin, a fit needs no source group. */
static gboolean
check_model (const FtModel *model, GError **error)
{
  g_autoptr (GArray) gaps = ft_model_find_gaps (model);

  for (guint i = 0; i < gaps->len; i++)
    {
      const FtGap *gap = &g_array_index (gaps, FtGap, i);

      if (gap->blocks && gap->kind != FT_GAP_NO_SOURCE_GROUP)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model “%s” cannot be fitted yet. %s"), model->name,
                        gap->message);
    }
  return TRUE;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  const FtHold hold = get_hold (inputs->options);

  if (hold != FT_HOLD_NOTHING && inputs->model->n_groups == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("The model “%s” has no source group, so it has no shares to hold."), inputs->model->name);
  if (hold == FT_HOLD_PREDICTED && !ft_analysis_check (&ft_analysis_predict, inputs, error))
    return FALSE;
  return check_model (inputs->model, error) &&
         ft_fit_check_samples (inputs->model, inputs->samples, choose_kind (inputs), error) &&
         ft_samples_check_abundance (inputs->samples, inputs->model, error);
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtHold hold = get_hold (inputs->options);
  g_autoptr (FtTable) from_file = hold == FT_HOLD_FILE ? ft_options_dup_shares (inputs->options) : NULL;
  const FtFitSettings settings = {
    .kind = choose_kind (inputs),
    .seed = ft_options_get_integer (inputs->options, &ft_option_seed),
    .n_starts = ft_options_get_integer (inputs->options, &ft_option_starts),
    .n_refits = ft_options_get_integer (inputs->options, &ft_option_refits),
    .shares = hold == FT_HOLD_PREDICTED ? ft_table_set_get_table (basis, "predictions") : from_file,
  };

  if (hold != FT_HOLD_FILE || from_file != NULL)
    return ft_fit (inputs->model, inputs->samples, &settings, run, error);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_USAGE,
                       _ ("The shares of a file are to be held, but none has been given."));
  return NULL;
}

static gboolean
is_regrouped (const FtResult *fit)
{
  const FtSamples *samples = fit->inputs.samples;
  const FtTable *courses = ft_table_set_get_table (fit->tables, "courses");
  const FtFitKind kind = choose_kind (&fit->inputs);
  g_autofree size_t *firsts = ft_fit_dup_course_starts (samples, kind);
  gboolean differs = (kind == FT_FIT_TIME_COURSE) != (ft_fit_get_kind (fit) == FT_FIT_TIME_COURSE);

  for (size_t i = 0; !differs && i < samples->n_items; i++)
    differs = !g_str_equal (ft_table_read_text (courses, i, "course"), samples->items[firsts[i]].name);
  return differs;
}

gboolean
ft_fit_has_shape (const FtResult *fit)
{
  const FtModel *model = fit->inputs.model;
  const size_t n_subjects = ft_fit_count_subjects (fit);
  const size_t n_rows = ft_table_get_n_rows (ft_table_set_get_table (fit->tables, "fluxes"));
  gboolean is_whole = n_subjects > 0 && n_rows % n_subjects == 0 && n_rows / n_subjects > MAX (model->n_reactions, 1) &&
                      (ft_fit_get_kind (fit) != FT_FIT_RELATIVE || model->n_groups > 0);

  for (size_t i = 0; is_whole && i < model->n_reactions; i++)
    is_whole = ft_fit_find_quantity (fit, model->reactions[i].id) != FT_NONE;
  return is_whole;
}

static void
describe_methods (const FtResult *fit, GStrvBuilder *paragraphs)
{
  const FtOptions *options = fit->inputs.options;
  const size_t n_refits = ft_options_get_integer (options, &ft_option_refits);
  g_autofree char *scale = ft_fit_dup_scale_sentence (fit);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (
      text,
      "Fluxtwin %s fitted the fluxes of the model “%s” by weighted least squares on elementary metabolite units, "
      "keeping the best of %zu random starts (seed %zu). %s Each SD was taken to be at least 0.00316, and 0.005 plus "
      "a tenth of the value where none was given. The 95%% intervals are from the profile likelihood, and an end is "
      "called open where the profile reaches a bound first. A fit is rejected if a chi-square test gives p < 0.05, "
      "with the independent measurements less the rank of the Jacobian as degrees of freedom.",
      fit->version, fit->inputs.model->name, (size_t) ft_options_get_integer (options, &ft_option_starts),
      (size_t) ft_options_get_integer (options, &ft_option_seed), scale);
  if (get_hold (options) != FT_HOLD_NOTHING)
    g_string_append_printf (text, " %s",
                            holds_predictions (options)
                                ? "Source shares were held at the means that the twin predicted, averaged over a "
                                  "time course, except in samples outside the twins or with a negative share."
                                : "Source shares were held at given values, averaged over a time course, except in "
                                  "samples marked as outside the twins or with a negative share.");
  if (n_refits > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            "Monte Carlo intervals are from %zu refits to normally resampled measurements, each "
                            "started at the best fit.",
                            n_refits);
  ft_methods_add_correction (fit->inputs.samples, paragraphs);
  g_strv_builder_add (paragraphs, text->str);
}

const FtAnalysis ft_analysis_fit = {
  .name = "fit",
  .title = N_ ("Flux fit"),
  .summary = "Fit each sample’s fluxes, with intervals and a test of the fit",
  .needs_samples = TRUE,
  .reads_unmeasured = TRUE,
  .options = (const FtOptionSpec *const[]){ &ft_option_fit_kind, &ft_option_starts, &ft_option_refits, &ft_option_hold,
                                            &ft_option_held_shares, FT_PREDICTING_OPTIONS, NULL },
  .tables = (const char *const[]){ "fluxes", "goodness", "fitted", "regression", "courses", NULL },
  .engine = FT_TWIN_ENGINE_VERSION + FT_FIT_ENGINE_VERSION,
  .basis = &ft_analysis_predict,
  .compute = compute,
  .describe_methods = describe_methods,
  .check = check,
  .uses_basis = holds_predictions,
  .is_regrouped = is_regrouped,
  .add_warnings = ft_fit_add_warnings,
};
