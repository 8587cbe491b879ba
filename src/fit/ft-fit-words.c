#include "fit/ft-fit-words.h"

#include "base/ft-i18n.h"

#include <math.h>

#define MOST_NAMES 20

/* Smaller numbers are the solver's rounding. */
#define NEGLIGIBLE 1e-9

const char *
ft_fit_verdict_get_label (FtFitVerdict verdict)
{
  static const char *const labels[] = {
    [FT_FIT_OK] = N_ ("Accepted"), [FT_FIT_UNTESTABLE] = N_ ("Untestable"), [FT_FIT_REJECTED] = N_ ("Rejected")
  };

  return _ (labels[verdict]);
}

char *
ft_fit_dup_quantity_label (const FtResult *fit, size_t quantity)
{
  const FtModel *model = fit->inputs.model;
  const char *id = ft_fit_get_quantity (fit, 0, quantity).id;
  const FtFittedKind kind = ft_fit_get_quantity_kind (fit, quantity);
  const char *dot = kind != FT_FITTED_NET ? strrchr (id, '.') : NULL;
  g_autofree char *stem = dot != NULL ? g_strndup (id, (size_t) (dot - id)) : g_strdup (id);
  const size_t part =
      kind == FT_FITTED_POOL ? ft_model_find_metabolite (model, stem) : ft_model_find_reaction (model, stem);

  if (part == FT_NONE)
    return g_strdup (id);
  if (kind == FT_FITTED_NET)
    return g_strdup (model->reactions[part].name);
  if (kind == FT_FITTED_DIRECTION)
    return g_strdup_printf (g_str_has_suffix (id, ".forward") ? _ ("%s: forward") : _ ("%s: backward"),
                            model->reactions[part].name);

  g_autofree char *metabolite = ft_model_dup_metabolite_label (model, part);

  return g_strdup_printf (_ ("%s: pool"), metabolite);
}

char *
ft_fit_dup_unit (const FtResult *fit, FtFittedKind kind)
{
  const FtModel *model = fit->inputs.model;
  const char *unit = kind == FT_FITTED_POOL ? model->pool_unit : model->flux_unit;

  if (ft_fit_get_kind (fit) == FT_FIT_RELATIVE)
    return g_strdup_printf (_ ("sources of “%s” = 1"), model->groups[0].name);
  return g_strdup (unit != NULL && *unit != '\0' ? unit : _ ("the model’s unit"));
}

char *
ft_fit_dup_number (double number)
{
  const double size = fabs (number) < NEGLIGIBLE ? 0 : fabs (number);

  return g_strdup_printf (size >= 100 && size < 1e6 ? "%s%.0f" : "%s%.3g", number < 0 && size > 0 ? "−" : "", size);
}

char *
ft_fitted_dup_interval (const FtFitted *fitted)
{
  g_autofree char *low = ft_fit_dup_number (fitted->interval.lower);
  g_autofree char *high = ft_fit_dup_number (fitted->interval.upper);

  if (fitted->is_fixed)
    return g_strdup (_ ("fixed"));
  if (fitted->is_open_below && fitted->is_open_above)
    return g_strdup (_ ("any value"));
  if (fitted->is_open_below)
    return g_strdup_printf (_ ("%s or less"), high);
  if (fitted->is_open_above && isinf (fitted->interval.upper))
    return g_strdup_printf (_ ("%s or more"), low);
  return g_strdup_printf (_ ("%s to %s"), low, high);
}

static char *
dup_test (FtGoodness goodness)
{
  g_autofree char *objective = ft_fit_dup_number (goodness.objective);
  g_autofree char *p = goodness.p < 0.001 ? g_strdup ("p < 0.001") : g_strdup_printf ("p = %.2g", goodness.p);

  if (isnan (goodness.p))
    return g_strdup_printf (_ ("χ² = %s; with no degrees of freedom it should be near 0"), objective);
  return g_strdup_printf (_ ("χ² = %s, degrees of freedom %.0f, %s"), objective, goodness.dof, p);
}

static void
append_worst_peak (GString *sentence, const FtResult *fit, size_t subject)
{
  g_autoptr (GArray) peaks = ft_fit_dup_peaks (fit, subject);
  const FtFittedPeak *worst = NULL;

  for (guint i = 0; i < peaks->len; i++)
    {
      const FtFittedPeak *peak = &g_array_index (peaks, FtFittedPeak, i);

      if (worst == NULL || fabs (ft_fitted_peak_get_misfit (peak)) > fabs (ft_fitted_peak_get_misfit (worst)))
        worst = peak;
    }
  if (worst == NULL)
    return;

  g_autofree char *label = ft_model_dup_metabolite_label (fit->inputs.model, worst->metabolite);

  g_string_append_c (sentence, ' ');
  g_string_append_printf (sentence, _ ("The worst miss is M+%u of “%s”, by %.1f SD."), worst->mass, label,
                          fabs (ft_fitted_peak_get_misfit (worst)));
}

static char *
dup_verdict (const FtResult *fit, size_t subject)
{
  const FtGoodness goodness = ft_fit_get_goodness (fit, subject);
  g_autofree char *test = dup_test (goodness);

  if (goodness.verdict == FT_FIT_OK)
    return g_strdup_printf (
        _ ("The fit matches the measurements within their SDs (%s). The intervals hold if the model "
           "is right."),
        test);
  if (goodness.verdict == FT_FIT_UNTESTABLE)
    return g_strdup_printf (_ ("The fit cannot be tested: no measurement is left over to check it against (%s). Even a "
                               "wrong model could match these data."),
                            test);

  GString *sentence = g_string_new (NULL);

  g_string_printf (sentence,
                   _ ("The fit is rejected: it misses the measurements by more than their SDs allow (%s). The model "
                      "lacks something, or the SDs are too small. So the intervals are probably too narrow and the "
                      "fluxes may be biased: take them as a rough guide."),
                   test);
  append_worst_peak (sentence, fit, subject);
  return g_string_free (sentence, FALSE);
}

static const char *
get_steady_sentence (void)
{
  return _ ("A steady-state fit assumes that labelling has stopped rising. If it has not, as is likely where there is "
            "little label, the fluxes can be wrong however well they fit.");
}

char *
ft_fit_dup_verdict_sentence (const FtResult *fit, size_t subject)
{
  g_autofree char *verdict = dup_verdict (fit, subject);

  return g_strjoin (" ", verdict, ft_fit_get_kind (fit) != FT_FIT_TIME_COURSE ? get_steady_sentence () : NULL, NULL);
}

char *
ft_fit_dup_scale_sentence (const FtResult *fit)
{
  const FtFitKind kind = ft_fit_get_kind (fit);
  g_autofree char *unit = ft_fit_dup_unit (fit, FT_FITTED_NET);

  if (kind == FT_FIT_RELATIVE)
    return g_strdup_printf (
        _ ("Isotopic steady state is assumed, so fluxes are relative: the sources of “%s” add up to 1. "
           "The model’s bounds and input ranges are not used: each one-way flux may be from %g to %g."),
        fit->inputs.model->groups[0].name, FT_FIT_RELATIVE_BOUNDS.lower, FT_FIT_RELATIVE_BOUNDS.upper);
  if (kind == FT_FIT_STEADY)
    return g_strdup_printf (_ ("Isotopic steady state is assumed. Fluxes are in %s, within the model’s bounds. The "
                               "labelling tells only their ratios, so their scale comes from those bounds."),
                            unit);
  return g_strdup_printf (
      _ ("Labelling is followed over time. Fluxes are in %s, and they and the pools are within the "
         "model’s bounds. The labelling tells only their ratios, so their scale comes from those bounds."),
      unit);
}

const char *
ft_holding_get_sentence (FtHolding holding)
{
  if (holding == FT_SHARES_HELD)
    return _ ("Source shares were held as if they were exact, so the intervals leave out their uncertainty.");
  if (holding == FT_SHARES_NEGATIVE)
    return _ ("One of this sample’s shares is negative, which no fluxes can give, so they were not held.");
  if (holding == FT_SHARES_OUTSIDE)
    return _ ("This sample is outside the twins, so its predicted shares cannot be trusted and were not held.");
  return NULL;
}

static void
list_name (GString *list, size_t *count, const char *name)
{
  if (++*count <= MOST_NAMES + 1)
    g_string_append_printf (list, "%s%s", *count > 1 ? ", " : "", *count <= MOST_NAMES ? name : "…");
}

void
ft_fit_add_warnings (const FtResult *fit, GStrvBuilder *warnings)
{
  g_autoptr (GString) rejected = g_string_new (NULL);
  g_autoptr (GString) outside = g_string_new (NULL);
  g_autoptr (GString) negative = g_string_new (NULL);
  size_t n_negative = 0;
  size_t n_rejected = 0;
  size_t n_outside = 0;

  for (size_t i = 0; i < ft_fit_count_subjects (fit); i++)
    {
      const FtGoodness goodness = ft_fit_get_goodness (fit, i);

      if (goodness.verdict == FT_FIT_REJECTED)
        list_name (rejected, &n_rejected, goodness.name);
      if (goodness.holding == FT_SHARES_OUTSIDE)
        list_name (outside, &n_outside, goodness.name);
      if (goodness.holding == FT_SHARES_NEGATIVE)
        list_name (negative, &n_negative, goodness.name);
    }

  g_autofree char *of_rejected = g_strdup_printf (
      _ ("The chi-square test rejects %zu of %zu fits, whose intervals are therefore probably too narrow: %s."),
      n_rejected, ft_fit_count_subjects (fit), rejected->str);
  g_autofree char *of_outside =
      g_strdup_printf (_ ("Outside the twins, and so fitted without holding the predicted shares: %s."), outside->str);
  g_autofree char *of_negative =
      g_strdup_printf (_ ("Given a negative share, and so fitted without holding any: %s."), negative->str);

  if (ft_fit_get_kind (fit) != FT_FIT_TIME_COURSE)
    g_strv_builder_add (warnings, get_steady_sentence ());
  if (n_rejected > 0)
    g_strv_builder_add (warnings, of_rejected);
  if (n_outside > 0)
    g_strv_builder_add (warnings, of_outside);
  if (n_negative > 0)
    g_strv_builder_add (warnings, of_negative);
}
