#include "fit/ft-fit-subject.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "labelling/ft-ensemble.h"
#include "model/ft-quantity.h"
#include "twin/ft-panel.h"
#include "twin/ft-patients.h"

#include <math.h>

/* As in the published fits: a variance of at least 1e-5. */
#define LEAST_SD 0.00316228

/* Shares rounded for print do not quite add up to 1. */
#define SHARE_SUM_TOLERANCE 0.01

static void
free_subject (FtFitSubject *self)
{
  g_free (self->hours);
  g_free (self->data);
  g_free (self->bounds);
  g_free (self->scales);
  g_free (self->reach);
  g_free (self->centre);
  g_array_unref (self->constraints);
  g_free (self);
}

static double
get_hours (const FtFitSpace *space, const FtSample *sample)
{
  return space->is_steady ? (double) INFINITY : sample->minutes / 60.0;
}

static void
add_data (FtFitSubject *self, const FtSample *sample)
{
  const FtModel *model = self->space->model;
  size_t n_outputs = 0;
  const FtOutput *outputs = ft_label_system_get_outputs (self->space->system, &n_outputs);
  size_t time = 0;
  size_t n_in_mid = 0;

  while (self->hours[time] != get_hours (self->space, sample))
    time++;

  for (size_t i = 0; i < n_outputs; i++)
    {
      const FtMid *mid = ft_sample_find_mid (sample, model, outputs[i].metabolite);
      const FtIsotopologue peak =
          mid != NULL && outputs[i].mass < mid->n_masses ? mid->masses[outputs[i].mass] : FT_NOT_MEASURED;

      n_in_mid = outputs[i].mass > 0 ? n_in_mid : 0;
      if (isnan (peak.mean))
        continue;
      FT_APPEND (self->data, self->n_data,
                 ((FtDatum){ time, i, peak.mean, fmax (ft_reading_get_sd (peak), LEAST_SD) }));
      self->n_independent += ++n_in_mid < ft_metabolite_get_n_masses (&model->metabolites[outputs[i].metabolite]);
    }
}

static FtFitSubject *
new_subject (const FtFitSpace *space, const GPtrArray *samples)
{
  FtFitSubject *self = g_new0 (FtFitSubject, 1);
  g_autofree double *hours = g_new (double, samples->len);

  for (guint i = 0; i < samples->len; i++)
    hours[i] = get_hours (space, samples->pdata[i]);

  self->space = space;
  self->name = ((const FtSample *) samples->pdata[0])->name;
  self->n_hours = samples->len;
  self->hours = ft_hours_dup_sorted (hours, &self->n_hours);
  self->bounds = g_new (FtRange, space->n_unknowns);
  self->scales = g_new (double, space->n_unknowns);
  self->reach = g_new (FtRange, space->n_unknowns);
  self->centre = g_new (double, space->n_unknowns);
  self->constraints = g_array_copy (space->constraints);
  for (size_t i = 0; i < space->n_unknowns; i++)
    {
      self->bounds[i] = space->unknowns[i].bounds;
      self->scales[i] = space->unknowns[i].scale;
    }
  for (guint i = 0; i < samples->len; i++)
    add_data (self, samples->pdata[i]);
  return self;
}

size_t *
ft_fit_dup_course_starts (const FtSamples *samples, FtFitKind kind)
{
  size_t *firsts = g_new (size_t, samples->n_items);
  g_autoptr (GHashTable) by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];
      g_autofree char *patient = ft_label_dup_key (sample->patient);
      g_autofree char *site = ft_label_dup_key (sample->site);
      g_autofree char *group = ft_label_dup_key (sample->group);
      char *key = g_strjoin ("\n", patient, site, group, NULL);
      const size_t *known =
          kind == FT_FIT_TIME_COURSE && *sample->patient != '\0' ? g_hash_table_lookup (by_key, key) : NULL;

      firsts[i] = known != NULL ? *known : i;
      g_hash_table_insert (by_key, key, &firsts[i]);
    }
  return firsts;
}

FtFitKind
ft_fit_suggest_kind (const FtSamples *samples)
{
  g_autofree size_t *firsts = ft_fit_dup_course_starts (samples, FT_FIT_TIME_COURSE);
  g_autofree FtRange *spans = g_new0 (FtRange, samples->n_items);

  for (size_t i = 0; i < samples->n_items; i++)
    {
      const double minutes = samples->items[i].minutes;
      FtRange *span = &spans[firsts[i]];

      spans[i] = (FtRange){ minutes, minutes };
      *span = (FtRange){ fmin (span->lower, minutes), fmax (span->upper, minutes) };
      if (span->lower < span->upper)
        return FT_FIT_TIME_COURSE;
    }
  return FT_FIT_RELATIVE;
}

/* Returns an array of arrays of FtSample. */
static GPtrArray *
group_samples (const FtFitSpace *space, const FtSamples *samples)
{
  GPtrArray *courses = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree size_t *firsts = ft_fit_dup_course_starts (samples, space->is_steady ? FT_FIT_STEADY : FT_FIT_TIME_COURSE);
  g_autofree GPtrArray **started_by = g_new0 (GPtrArray *, samples->n_items);

  for (size_t i = 0; i < samples->n_items; i++)
    {
      if (firsts[i] == i)
        {
          started_by[i] = g_ptr_array_new ();
          g_ptr_array_add (courses, started_by[i]);
        }
      g_ptr_array_add (started_by[firsts[i]], &samples->items[i]);
    }
  return courses;
}

/* Returns a table from "sample\nquantity" to its mean. The name of a sample that is outside the twins is a key by
 * itself. */
static GHashTable *
index_shares (const FtTable *shares, GError **error)
{
  const size_t sample = ft_table_find_column (shares, "sample");
  const size_t quantity = ft_table_find_column (shares, "quantity");
  const size_t mean = ft_table_find_column (shares, "mean");
  const size_t verdict = ft_table_find_column (shares, "verdict");

  if (sample == FT_NONE || !ft_table_has_column (shares, quantity, FT_COLUMN_TEXT) ||
      !ft_table_has_column (shares, mean, FT_COLUMN_NUMBER))
    {
      g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                           _ ("Shares to hold need the columns sample, quantity and mean."));
      return NULL;
    }

  GHashTable *means = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (size_t row = 0; row < ft_table_get_n_rows (shares); row++)
    {
      const double value = ft_table_get_number (shares, row, mean);
      char digits[G_ASCII_DTOSTR_BUF_SIZE];
      const char *name =
          ft_table_get_column_type (shares, sample) == FT_COLUMN_TEXT
              ? ft_table_get_text (shares, row, sample)
              : g_ascii_formatd (digits, sizeof digits, "%.15g", ft_table_get_number (shares, row, sample));

      g_hash_table_insert (means, g_strjoin ("\n", name, ft_table_get_text (shares, row, quantity), NULL),
                           FT_DUP (&value, 1));
      if (ft_table_has_column (shares, verdict, FT_COLUMN_TEXT) &&
          g_ascii_strcasecmp (ft_table_get_text (shares, row, verdict), "outside") == 0)
        g_hash_table_insert (means, g_strdup (name), NULL);
    }
  return means;
}

/* NAN if none is given. */
static double
look_up_share (GHashTable *means, const FtSample *sample, const char *quantity)
{
  g_autofree char *key = g_strjoin ("\n", sample->name, quantity, NULL);
  const double *mean = g_hash_table_lookup (means, key);

  return mean != NULL ? *mean : (double) NAN;
}

/* FT_SHARES_FREE if @sample is given no shares. */
static FtHolding
judge_shares (const FtModel *model, GHashTable *means, const FtSample *sample)
{
  FtHolding holding = FT_SHARES_FREE;

  if (g_hash_table_contains (means, sample->name))
    return FT_SHARES_OUTSIDE;
  for (size_t i = 0; i < ft_model_count_shares (model); i++)
    {
      const double share = look_up_share (means, sample, ft_model_get_quantity (model, i).id);

      if (share < 0.0)
        return FT_SHARES_NEGATIVE;
      if (!isnan (share))
        holding = FT_SHARES_HELD;
    }
  return holding;
}

/* Over those of @samples that are given it; NAN if none is. */
static double
average_share (GHashTable *means, const GPtrArray *samples, const char *quantity)
{
  double sum = 0.0;
  size_t n = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      const double share = look_up_share (means, samples->pdata[i], quantity);

      sum += isnan (share) ? 0.0 : share;
      n += !isnan (share);
    }
  return n > 0 ? sum / (double) n : (double) NAN;
}

static gboolean
hold_group (FtFitSubject *self, const FtSourceGroup *group, GHashTable *means, const GPtrArray *samples, GError **error)
{
  const FtFitSpace *space = self->space;
  g_autofree double *shares = g_new (double, group->n_sources);
  size_t n_given = 0;
  double sum = 0.0;

  for (size_t i = 0; i < group->n_sources; i++)
    {
      shares[i] = average_share (means, samples, space->model->reactions[group->sources[i].reaction].id);
      n_given += !isnan (shares[i]);
      sum += isnan (shares[i]) ? 0.0 : shares[i];
    }

  const gboolean is_whole = n_given == group->n_sources;

  if (sum > 1.0 + SHARE_SUM_TOLERANCE || (is_whole && sum < 1.0 - SHARE_SUM_TOLERANCE))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The shares of “%s” add up to %g, not 1."), group->name, sum);

  for (size_t i = 0; i < group->n_sources; i++)
    {
      const size_t unknown = space->unknown_of_reaction[group->sources[i].reaction];
      const double share = is_whole ? shares[i] / sum : shares[i];

      /* A held share outranks the conventional least flux. */
      if (space->is_relative && share < self->bounds[unknown].lower)
        self->bounds[unknown].lower = 0.0;
      if (isnan (share) || (is_whole && i == 0))
        continue;

      double *row = ft_constraints_add_row (self->constraints, space->n_unknowns);

      for (size_t j = 0; j < group->n_sources; j++)
        row[space->unknown_of_reaction[group->sources[j].reaction]] = (j == i ? 1.0 : 0.0) - share;
    }
  return TRUE;
}

/* A time course has one set of fluxes, so it holds the mean of the shares that its samples can offer. */
static gboolean
hold_shares (FtFitSubject *self, const GPtrArray *samples, GHashTable *means, GError **error)
{
  const FtModel *model = self->space->model;
  g_autoptr (GPtrArray) usable = g_ptr_array_new ();

  for (guint i = 0; i < samples->len; i++)
    {
      const FtHolding holding = judge_shares (model, means, samples->pdata[i]);

      if (holding == FT_SHARES_HELD)
        g_ptr_array_add (usable, samples->pdata[i]);
      if (holding == FT_SHARES_HELD || self->holding == FT_SHARES_FREE)
        self->holding = holding;
    }
  if (self->holding == FT_SHARES_FREE)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The shares to hold include none for this sample."));
  for (size_t i = 0; usable->len > 0 && i < model->n_groups; i++)
    if (!hold_group (self, &model->groups[i], means, usable, error))
      return FALSE;
  return TRUE;
}

static gboolean
constrain (FtFitSubject *self, const GPtrArray *samples, GHashTable *means, GError **error)
{
  if (means != NULL && !hold_shares (self, samples, means, error))
    return FALSE;

  g_autoptr (FtFitProblem) problem = ft_fit_problem_new (self, NULL);

  return ft_least_squares_find_feasible (ft_fit_problem_get (problem), self->centre, self->reach) ||
         ft_fail (error, FT_ERROR_INFEASIBLE,
                  self->holding == FT_SHARES_HELD
                      ? _ ("No fluxes within the bounds can balance every metabolite and hold its shares.")
                      : _ ("No fluxes can balance every metabolite within these bounds."));
}

GPtrArray *
ft_fit_subjects_new (const FtFitSpace *space, const FtSamples *samples, const FtTable *shares, GError **error)
{
  g_autoptr (GPtrArray) subjects = g_ptr_array_new_with_free_func ((GDestroyNotify) free_subject);
  g_autoptr (GPtrArray) courses = group_samples (space, samples);
  g_autoptr (GHashTable) means = shares != NULL ? index_shares (shares, error) : NULL;

  if (shares != NULL && means == NULL)
    return NULL;

  for (guint i = 0; i < courses->len; i++)
    {
      FtFitSubject *subject = new_subject (space, courses->pdata[i]);

      g_ptr_array_add (subjects, subject);
      if (!constrain (subject, courses->pdata[i], means, error))
        {
          g_prefix_error (error, _ ("Sample %s: "), subject->name);
          return NULL;
        }
    }
  return g_steal_pointer (&subjects);
}
