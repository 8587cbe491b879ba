#include "coverage/ft-widening.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "coverage/ft-cause.h"
#include "coverage/ft-stretch.h"
#include "labelling/ft-parameters.h"
#include "model/ft-model-check.h"

#include <math.h>

static size_t
count_outside (const FtSurvey *survey)
{
  size_t n_outside = 0;

  for (size_t i = 0; i < survey->samples->n_items; i++)
    n_outside += ft_survey_is_outside (survey, i);
  return n_outside;
}

static FtTable *
tabulate_changes (const FtModel *model, const FtModel *wider)
{
  g_autofree FtParameter *before = ft_parameters_describe (model);
  g_autofree FtParameter *after = ft_parameters_describe (wider);
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "parameter", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "lower", "upper", "new_lower", "new_upper", NULL);
  for (size_t i = 0; i < ft_parameters_count (model); i++)
    if (before[i].range.lower != after[i].range.lower || before[i].range.upper != after[i].range.upper)
      {
        ft_table_append_text (table, before[i].name);
        ft_table_append_number (table, before[i].range.lower);
        ft_table_append_number (table, before[i].range.upper);
        ft_table_append_number (table, after[i].range.lower);
        ft_table_append_number (table, after[i].range.upper);
      }
  return table;
}

static FtTable *
tabulate_outcomes (const FtSurvey *before, const FtSurvey *after, const FtCause *causes)
{
  static const char *const words[] = { [FT_CAUSE_NONE] = "covered",
                                       [FT_CAUSE_RARE] = "rare",
                                       [FT_CAUSE_BEYOND] = "beyond",
                                       [FT_CAUSE_IMPOSSIBLE] = "impossible" };
  const FtPanel *panel = before->estimator->panel;
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "cause", "after", "metabolite", "fault", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mass", "nearest", "distance", "distance_after", NULL);
  for (size_t i = 0; i < before->samples->n_items; i++)
    {
      const gboolean has_fault = causes[i].kind >= FT_CAUSE_BEYOND;
      const FtPeak peak = panel->peaks[causes[i].peak];
      const char *fault = causes[i].is_too_high ? "high" : "low";

      ft_table_append_text (table, before->samples->items[i].name);
      ft_table_append_text (table, words[causes[i].kind]);
      ft_table_append_text (table, ft_survey_is_outside (after, i) ? "outside" : "covered");
      ft_table_append_text (table, has_fault ? panel->model->metabolites[peak.metabolite].id : NULL);
      ft_table_append_text (table, has_fault ? fault : NULL);
      ft_table_append_number (table, has_fault ? peak.mass : (double) NAN);
      ft_table_append_number (table, has_fault ? causes[i].nearest : (double) NAN);
      ft_table_append_number (table, before->distances[i]);
      ft_table_append_number (table, after->distances[i]);
    }
  return table;
}

static FtTableSet *
tabulate (const FtSurvey *before, const FtSurvey *after, const FtCause *causes)
{
  FtTableSet *set = ft_table_set_new ();

  ft_table_set_take_table (set, "changes", tabulate_changes (before->estimator->model, after->estimator->model));
  ft_table_set_take_table (set, "outcomes", tabulate_outcomes (before, after, causes));
  return set;
}

/* The verdict rests on the twins and not on the network, so training for one batch gives exactly the verdicts that
 * retraining will. A proposal that gains nothing by them is dropped. */
static FtTableSet *
verify (const FtSurvey *before, const FtCause *causes, const double *steps, FtTwinSettings settings, const FtRun *run,
        GError **error)
{
  const FtRun unwatched = { .n_threads = run->n_threads, .cancellable = run->cancellable };
  g_autoptr (FtModel) wider = ft_stretch_apply (before->estimator->model, steps);
  g_autoptr (FtTable) changes = tabulate_changes (before->estimator->model, wider);

  if (ft_table_get_n_rows (changes) == 0)
    return tabulate (before, before, causes);

  settings.n_batches = 1;
  settings.n_epochs = 1;
  settings.n_trials = 0;
  ft_progress_begin_stage (run->progress, _ ("Checking the proposal on fresh twins"), 1.0, 1);

  g_autoptr (FtTableSet) trained = ft_twin_train (wider, &settings, &unwatched, error);
  g_autoptr (FtSurvey) after = trained != NULL ? ft_survey_new (wider, trained, before->samples, run, error) : NULL;

  if (after == NULL)
    return NULL;
  return tabulate (before, count_outside (after) < count_outside (before) ? after : before, causes);
}

FtTableSet *
ft_widening_propose (const FtInputs *inputs, const FtTableSet *trained, const FtTwinSettings *settings,
                     const FtRun *run, GError **error)
{
  g_autoptr (FtSurvey) survey = ft_survey_new (inputs->model, trained, inputs->samples, run, error);

  if (survey == NULL)
    return NULL;
  ft_progress_begin_stage (run->progress, _ ("Fitting the samples that are outside"), 0.2, count_outside (survey));

  g_autofree FtCause *causes = ft_causes_find (survey, settings->seed, run, error);
  g_autofree gboolean *is_wanted = g_new (gboolean, inputs->samples->n_items);

  if (causes == NULL)
    return NULL;
  for (size_t i = 0; i < inputs->samples->n_items; i++)
    is_wanted[i] = causes[i].kind == FT_CAUSE_RARE || causes[i].kind == FT_CAUSE_BEYOND;
  ft_progress_begin_stage (run->progress, _ ("Trying wider ranges"), 0.8, FT_STRETCH_SEARCH_STEPS);

  g_autofree double *steps = ft_stretch_search (survey, is_wanted, settings->seed, run, error);

  return steps != NULL ? verify (survey, causes, steps, *settings, run, error) : NULL;
}

size_t
ft_widening_count_changes (const FtResult *widening)
{
  return ft_table_get_n_rows (ft_table_set_get_table (widening->tables, "changes"));
}

size_t
ft_widening_find_parameter (const FtResult *widening, size_t change)
{
  const char *name = ft_result_read_text (widening, "changes", change, "parameter");
  g_autofree FtParameter *parameters = ft_parameters_describe (widening->inputs.model);

  for (size_t i = 0; i < ft_parameters_count (widening->inputs.model); i++)
    if (g_strcmp0 (parameters[i].name, name) == 0)
      return i;
  return FT_NONE;
}

FtModel *
ft_widening_dup_model (const FtResult *widening, GError **error)
{
  g_autoptr (FtModel) model = ft_model_copy (widening->inputs.model);

  for (size_t i = 0; i < ft_widening_count_changes (widening); i++)
    {
      const size_t parameter = ft_widening_find_parameter (widening, i);

      if (parameter == FT_NONE)
        {
          g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("The proposal does not belong to this model."));
          return NULL;
        }
      *ft_model_get_range (model, parameter) = (FtRange){ ft_result_read_number (widening, "changes", i, "new_lower"),
                                                          ft_result_read_number (widening, "changes", i, "new_upper") };
    }
  return ft_model_check (model, error) ? g_steal_pointer (&model) : NULL;
}
