#include "fit/ft-fit.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "fit/ft-fit-solve.h"
#include "fit/ft-regression.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#define SIGNIFICANCE 0.05

const char *const ft_fit_kind_ids[] = { "relative", "steady", "time-course", NULL };
const char *const ft_fit_verdict_ids[] = { "ok", "untestable", "rejected", NULL };
const char *const ft_holding_ids[] = { "free", "held", "outside", "negative", NULL };

typedef struct
{
  FtTable *fluxes;
  FtTable *goodness;
  FtTable *fitted;
} Tables;

static gboolean
has_any_measurement (const FtModel *model, const FtSample *sample)
{
  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      const FtMid *mid = model->metabolites[i].is_measured ? ft_sample_find_mid (sample, model, i) : NULL;

      for (size_t mass = 0;
           mid != NULL && mass < MIN (mid->n_masses, ft_metabolite_get_n_masses (&model->metabolites[i])); mass++)
        if (!isnan (mid->masses[mass].mean))
          return TRUE;
    }
  return FALSE;
}

gboolean
ft_fit_check_samples (const FtModel *model, const FtSamples *samples, FtFitKind kind, GError **error)
{
  if (samples == NULL || samples->n_items == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There are no samples."));

  for (const FtSample *sample = samples->items; sample < samples->items + samples->n_items; sample++)
    {
      if (!has_any_measurement (model, sample))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("Sample %s has none of the metabolites that the model “%s” measures."), sample->name,
                        model->name);
      if (kind == FT_FIT_TIME_COURSE && !(sample->minutes >= 0.0 && isfinite (sample->minutes)))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("Sample %s has no infusion time, which a fit over time needs."), sample->name);
    }
  return TRUE;
}

static Tables
start_tables (FtTableSet *set)
{
  Tables tables;

  tables.fluxes = ft_table_set_add_table (set, "fluxes", "sample quantity", "value low high");
  ft_table_add_columns (tables.fluxes, FT_COLUMN_TEXT, "open", NULL);
  ft_table_add_columns (tables.fluxes, FT_COLUMN_NUMBER, "least", "most", "refit_low", "refit_high", NULL);
  ft_table_add_columns (tables.fluxes, FT_COLUMN_TEXT, "verdict", NULL);

  tables.goodness = ft_table_set_add_table (set, "goodness", "sample", "objective measurements rank dof p");
  ft_table_add_columns (tables.goodness, FT_COLUMN_TEXT, "verdict", "kind", "shares", NULL);

  tables.fitted = ft_table_set_add_table (set, "fitted", "sample", "minutes");
  ft_table_add_columns (tables.fitted, FT_COLUMN_TEXT, "metabolite", NULL);
  ft_table_add_columns (tables.fitted, FT_COLUMN_NUMBER, "mass", "measured", "sd", "fitted", NULL);
  return tables;
}

static void
append_range (FtTable *table, FtRange range)
{
  ft_table_append_number (table, range.lower);
  ft_table_append_number (table, range.upper);
}

/* What an open upper end stands for. A relative fit's first sources add up to 1, so only a reversible one among them
 * lets another exceed that. */
static double
get_highest (const FtFitSpace *space, size_t unknown)
{
  const FtModel *model = space->model;
  gboolean is_source = FALSE;

  for (size_t i = 0; space->is_relative && i < model->groups[0].n_sources; i++)
    {
      const FtReaction *source = &model->reactions[model->groups[0].sources[i].reaction];

      if (source->is_reversible)
        return (double) INFINITY;
      is_source |= g_str_equal (source->id, space->unknowns[unknown].name);
    }
  return is_source ? 1.0 : (double) INFINITY;
}

typedef struct
{
  double dof;
  double p;
  const char *verdict;
} Judgement;

static Judgement
judge (const FtFitSubject *subject, const FtFitSolution *solution)
{
  const double dof = MAX ((double) subject->n_independent - (double) solution->rank, 0.0);
  const double p = dof > 0.0 ? gsl_cdf_chisq_Q (solution->optimum.sum, dof) : (double) NAN;
  /* A fit with nothing to spare should be exact, so it can still fail. */
  const gboolean is_rejected = dof > 0.0 ? p < SIGNIFICANCE : solution->optimum.sum > FT_PROFILE_RISE_95;
  const FtFitVerdict otherwise = dof > 0.0 ? FT_FIT_OK : FT_FIT_UNTESTABLE;

  return (Judgement){ dof, p, ft_fit_verdict_ids[is_rejected ? FT_FIT_REJECTED : otherwise] };
}

static void
write_fluxes (FtTable *table, const FtFitSubject *subject, const FtFitSolution *solution)
{
  static const char *const openings[2][2] = { { "", "high" }, { "low", "both" } };
  const FtRange nothing = { (double) NAN, (double) NAN };
  const char *verdict = judge (subject, solution).verdict;

  for (size_t i = 0; i < subject->space->n_reported; i++)
    {
      const FtFitInterval *interval = &solution->intervals[i];
      const double lowest = subject->reach[i].lower < 0.0 ? -(double) INFINITY : 0.0;

      ft_table_append_text (table, subject->name);
      ft_table_append_text (table, subject->space->unknowns[i].name);
      ft_table_append_number (table, solution->optimum.x[i]);
      ft_table_append_number (table, interval->low.is_open ? lowest : interval->low.value);
      ft_table_append_number (table, interval->high.is_open ? get_highest (subject->space, i) : interval->high.value);
      ft_table_append_text (table, openings[interval->low.is_open][interval->high.is_open]);
      append_range (table, subject->reach[i]);
      append_range (table, interval->refits);
      ft_table_append_text (table, verdict);
    }

  ft_table_append_text (table, subject->name);
  ft_table_append_text (table, "objective");
  ft_table_append_number (table, solution->optimum.sum);
  append_range (table, nothing);
  ft_table_append_text (table, "");
  append_range (table, nothing);
  append_range (table, nothing);
  ft_table_append_text (table, verdict);
}

static void
write_goodness (FtTable *table, const FtFitSubject *subject, const FtFitSolution *solution)
{
  const Judgement judgement = judge (subject, solution);
  const FtFitKind kind_otherwise = subject->space->is_steady ? FT_FIT_STEADY : FT_FIT_TIME_COURSE;

  ft_table_append_text (table, subject->name);
  ft_table_append_number (table, solution->optimum.sum);
  ft_table_append_number (table, (double) subject->n_independent);
  ft_table_append_number (table, (double) solution->rank);
  ft_table_append_number (table, judgement.dof);
  ft_table_append_number (table, judgement.p);
  ft_table_append_text (table, judgement.verdict);
  ft_table_append_text (table, ft_fit_kind_ids[subject->space->is_relative ? FT_FIT_RELATIVE : kind_otherwise]);
  ft_table_append_text (table, ft_holding_ids[subject->holding]);
}

static void
write_fitted (FtTable *table, const FtFitSubject *subject, const FtFitSolution *solution)
{
  size_t n_outputs = 0;
  const FtOutput *outputs = ft_label_system_get_outputs (subject->space->system, &n_outputs);

  for (size_t i = 0; i < subject->n_data; i++)
    {
      const FtDatum *datum = &subject->data[i];

      ft_table_append_text (table, subject->name);
      ft_table_append_number (table, subject->hours[datum->time] * 60.0);
      ft_table_append_text (table, subject->space->model->metabolites[outputs[datum->output].metabolite].id);
      ft_table_append_number (table, outputs[datum->output].mass);
      ft_table_append_number (table, datum->value);
      ft_table_append_number (table, datum->sd);
      ft_table_append_number (table, MAX (datum->value + solution->residuals[i] * datum->sd, 0.0));
    }
}

static void
write_courses (FtTable *table, const FtSamples *samples, FtFitKind kind)
{
  g_autofree size_t *firsts = ft_fit_dup_course_starts (samples, kind);

  ft_table_add_columns (table, FT_COLUMN_TEXT, "course", NULL);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      ft_table_append_text (table, samples->items[i].name);
      ft_table_append_text (table, samples->items[firsts[i]].name);
    }
}

FtTableSet *
ft_fit (FtModel *model, const FtSamples *samples, const FtFitSettings *settings, const FtRun *run, GError **error)
{
  g_return_val_if_fail (settings->n_starts > 0, NULL);

  if (!ft_fit_check_samples (model, samples, settings->kind, error))
    return NULL;

  g_autoptr (FtFitSpace) space = ft_fit_space_new (model, settings->kind, error);
  g_autoptr (GPtrArray) subjects = space != NULL ? ft_fit_subjects_new (space, samples, settings->shares, error) : NULL;

  if (subjects == NULL)
    return NULL;

  g_autoptr (FtTableSet) set = ft_table_set_new ();
  const Tables tables = start_tables (set);

  ft_progress_begin_stage (run->progress, _ ("Fitting fluxes"), 1.0, subjects->len * FT_FIT_STEPS (space));
  for (guint i = 0; i < subjects->len; i++)
    {
      const FtFitSubject *subject = subjects->pdata[i];
      g_auto (FtFitSolution) solution = { 0 };

      if (!ft_fit_solve (subject, settings, run, &solution, error))
        {
          g_prefix_error (error, _ ("Sample %s: "), subject->name);
          return NULL;
        }
      write_fluxes (tables.fluxes, subject, &solution);
      write_goodness (tables.goodness, subject, &solution);
      write_fitted (tables.fitted, subject, &solution);
    }
  ft_table_set_take_table (set, "regression", ft_regress_sources (model, samples));
  write_courses (ft_table_set_add_table (set, "courses", "sample", ""), samples, settings->kind);
  return g_steal_pointer (&set);
}
