#include "app/session/ft-import-plan.h"

#include "app/ft-language.h"
#include "app/session/ft-import-doubts.h"
#include "base/ft-english.h"
#include "formats/ft-isotope-file.h"
#include "formats/ft-name-match.h"
#include "project/ft-merge.h"

FtImportPlan *
ft_import_plan_new (FtImportDraft *draft, const FtProject *project, GPtrArray *builtin_models)
{
  FtImportPlan *self = g_new (FtImportPlan, 1);
  FtImportChoices *remembered = ft_import_choices_parse (project->import_choices, NULL);

  *self = (FtImportPlan){ .draft = ft_import_draft_ref (draft),
                          .choices = remembered != NULL ? remembered : ft_import_choices_new (),
                          .builtin_models = g_ptr_array_ref (builtin_models),
                          .correction = ft_correction_copy (&project->inputs.samples->correction) };

  /* These were true of the last files, and say nothing of the next. */
  self->choices->scale = FT_SCALE_UNKNOWN;
  self->choices->abundance = FT_ABUNDANCE_UNKNOWN;
  self->choices->accepts_proposals = FALSE;

  self->tracer_is_chosen = self->correction.is_on;
  self->resolution_is_chosen = self->correction.is_on;
  self->correction.is_on = TRUE;
  return self;
}

FtImportPlan *
ft_import_plan_copy (const FtImportPlan *self)
{
  FtImportPlan *copy = g_memdup2 (self, sizeof *self);

  ft_import_draft_ref (copy->draft);
  g_ptr_array_ref (copy->builtin_models);
  if (copy->model != NULL)
    ft_model_ref (copy->model);
  copy->choices = ft_import_choices_copy (self->choices);
  copy->times = FT_DUP (self->times, self->n_times);
  copy->correction = ft_correction_copy (&self->correction);
  return copy;
}

void
ft_import_plan_free (FtImportPlan *self)
{
  ft_import_draft_unref (self->draft);
  ft_import_choices_free (self->choices);
  g_ptr_array_unref (self->builtin_models);
  g_clear_pointer (&self->model, ft_model_unref);
  g_free (self->times);
  ft_correction_clear (&self->correction);
  g_free (self);
}

static gboolean
has_own_samples (const FtProject *project)
{
  return project->inputs.samples->n_items > 0 && !project->is_example;
}

static size_t
count_matches (const FtImportReport *report, const FtModel *model)
{
  size_t n_matches = 0;

  for (const FtNameReport *name = report->names; name < report->names + report->n_names; name++)
    n_matches += ft_match_name (model, name->name, name->tissue).kind == FT_MATCH_FOUND ? 1 : 0;
  return n_matches;
}

static FtModel *
pick_model (const FtImportPlan *self, const FtProject *before, const FtImportReport *as_named)
{
  FtModel *best = self->model != NULL ? self->model : before->inputs.model;

  if (self->model != NULL || before->model_is_chosen || has_own_samples (before))
    return best;
  for (guint i = 0; i < self->builtin_models->len; i++)
    if (count_matches (as_named, self->builtin_models->pdata[i]) > count_matches (as_named, best))
      best = self->builtin_models->pdata[i];
  return best;
}

static FtTracer
find_foreign_tracer (const FtImportPlan *self, const FtImportReport *as_named, const FtModel *model)
{
  const gboolean is_corrected = as_named->abundance == FT_ABUNDANCE_RAW && self->correction.is_on;
  const FtTracer tracer = as_named->tracer == FT_N_TRACERS && is_corrected ? self->correction.tracer : as_named->tracer;

  return tracer != FT_TRACER_13C && strstr (model->tracer, "13C") != NULL ? tracer : FT_N_TRACERS;
}

/* Under its bare name, a model would take the metabolite's label for carbon. */
static void
name_after_tracer (FtSamples *samples, FtTracer tracer)
{
  if (!samples->correction.is_on)
    samples->correction.tracer = tracer;
  for (size_t i = 0; i < samples->n_items; i++)
    for (FtMid *mid = samples->items[i].mids; mid < samples->items[i].mids + samples->items[i].n_mids; mid++)
      {
        g_autofree char *name = g_strdup_printf ("%s-%s", ft_tracer_get_id (tracer), mid->metabolite);

        mid->metabolite = g_intern_string (name);
      }
}

/* Without the matches that were made for another model. */
static FtImportChoices *
dup_choices_for (const FtImportChoices *all, const FtModel *model)
{
  FtImportChoices *choices = ft_import_choices_copy (all);

  for (const FtNameChoice *name = all->names; name < all->names + all->n_names; name++)
    if (*name->metabolite != '\0' && (model == NULL || ft_model_find_metabolite (model, name->metabolite) == FT_NONE))
      ft_import_choices_set_name (choices, name->name, name->tissue, NULL);
  return choices;
}

/* Only a first reading tells whether the data are raw. @model may be NULL. */
static FtImportReport *
build_report (const FtImportPlan *self, const FtModel *model)
{
  g_autoptr (FtImportChoices) choices = dup_choices_for (self->choices, model);
  g_autoptr (FtImportReport) report = ft_import_build (self->draft, choices, model, NULL);

  if (report->samples == NULL || report->abundance != FT_ABUNDANCE_RAW || !self->correction.is_on ||
      !self->resolution_is_chosen)
    return g_steal_pointer (&report);

  g_auto (FtCorrection) correction = ft_correction_copy (&self->correction);

  if (!self->tracer_is_chosen && report->tracer != FT_N_TRACERS)
    correction.tracer = report->tracer;
  if (correction.n_isotopes == 0)
    ft_correction_use_builtin_isotopes (&correction);
  return ft_import_build (self->draft, choices, model, &correction);
}

static void
set_times (const FtImportPlan *self, FtImportReport *report)
{
  g_autoptr (GHashTable) by_run = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_sample = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; i < report->n_runs; i++)
    g_hash_table_insert (by_run, (gpointer) report->runs[i].used.run, (gpointer) report->runs[i].sample);
  for (size_t i = 0; i < self->n_times; i++)
    g_hash_table_insert (by_sample, g_hash_table_lookup (by_run, self->times[i].run), &self->times[i]);
  for (size_t i = 0; i < report->samples->n_items; i++)
    {
      const FtRunTime *time = g_hash_table_lookup (by_sample, report->samples->items[i].name);

      if (time != NULL)
        report->samples->items[i].minutes = time->minutes;
    }
}

static FtSamples *
dup_all_samples (const FtImportPlan *self, FtImportOutcome *outcome, const FtSamples *as_named)
{
  FtImportReport *report = outcome->report;
  const FtSamples *present = outcome->before->inputs.samples;

  if (report->is_only_sample_sheets && present->n_items > 0)
    return ft_import_apply_draft (present, self->draft, report->warnings, &outcome->error);
  if (report->samples == NULL)
    {
      outcome->error = report->error != NULL ? g_error_copy (report->error) : NULL;
      return NULL;
    }
  set_times (self, report);

  g_autoptr (FtSamples) incoming = ft_samples_copy (report->samples);

  /* Under the files' own names, they still suit another model. */
  if (as_named != NULL && outcome->foreign_tracer == FT_N_TRACERS)
    ft_samples_keep_names (incoming, as_named, outcome->model);
  if (!has_own_samples (outcome->before))
    return g_steal_pointer (&incoming);
  return ft_samples_merge (present, incoming, report->warnings, &outcome->error);
}

static FtImportOutcome *
build_outcome (const FtImportPlan *self, FtProject *before)
{
  FtImportOutcome *outcome = g_atomic_rc_box_new0 (FtImportOutcome);
  g_autoptr (FtImportReport) as_named = ft_import_build (self->draft, self->choices, NULL, NULL);
  FtModel *model = pick_model (self, before, as_named);

  outcome->before = ft_project_ref (before);
  outcome->foreign_tracer = find_foreign_tracer (self, as_named, model);

  const gboolean is_foreign = outcome->foreign_tracer != FT_N_TRACERS;

  outcome->model = ft_model_ref (is_foreign ? before->inputs.model : model);
  outcome->report = build_report (self, is_foreign ? NULL : model);
  if (is_foreign && outcome->report->samples != NULL)
    name_after_tracer (outcome->report->samples, outcome->foreign_tracer);
  outcome->samples = dup_all_samples (self, outcome, as_named->samples);
  outcome->question = ft_import_dup_question (self, outcome, &outcome->topic);
  return outcome;
}

FtImportOutcome *
ft_import_plan_build (const FtImportPlan *self, FtProject *before)
{
  FtImportOutcome *outcome = build_outcome (self, before);
  const gboolean needs_english = outcome->report->warnings->len > 0 && ft_language_is_translated ();

  FT_KEEP_ENGLISH;
  g_autoptr (FtImportOutcome) english = needs_english ? build_outcome (self, before) : NULL;

  outcome->kept_warnings = g_ptr_array_ref ((english != NULL ? english : outcome)->report->warnings);
  return outcome;
}

FtImportOutcome *
ft_import_outcome_ref (FtImportOutcome *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_outcome (FtImportOutcome *self)
{
  ft_project_unref (self->before);
  ft_import_report_free (self->report);
  ft_model_unref (self->model);
  g_clear_pointer (&self->samples, ft_samples_unref);
  g_clear_error (&self->error);
  g_free (self->question);
  g_clear_pointer (&self->kept_warnings, g_ptr_array_unref);
}

void
ft_import_outcome_unref (FtImportOutcome *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_outcome);
}
