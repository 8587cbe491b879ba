#include "app/session/ft-run-job.h"

#include "base/ft-i18n.h"

/* A run walks through every analysis of every scenario, the current scenario first. */
typedef struct
{
  FtProject *project;     /* As it was when Run was pressed, with the results since. */
  const FtAnalysis *goal; /* If set, only this and what it builds on, for the current scenario. */
  size_t position;
  FtResult *result;
  GError *error;
} Step;

static size_t
get_scenario (const Step *step)
{
  return (step->project->current + step->position / ft_n_analyses) % step->project->n_scenarios;
}

static const FtAnalysis *
get_analysis (const Step *step)
{
  return ft_analyses[step->position % ft_n_analyses];
}

static gboolean
builds_on (const FtAnalysis *analysis, const FtAnalysis *basis, const FtOptions *options)
{
  while (analysis != NULL && analysis != basis)
    analysis = ft_analysis_get_basis (analysis, options);
  return analysis != NULL;
}

static gboolean
is_wanted (const Step *step)
{
  const FtProject *project = step->project;
  const FtAnalysis *analysis = get_analysis (step);
  const size_t scenario = get_scenario (step);
  const FtInputs inputs = ft_project_get_inputs (project, scenario);

  if (step->goal != NULL)
    return scenario == project->current && builds_on (step->goal, analysis, inputs.options);
  if (analysis->needs_samples && inputs.samples->n_items == 0)
    return FALSE;
  if (!analysis->is_routine && ft_scenario_get_result (&project->scenarios[scenario], analysis) == NULL)
    return FALSE;

  /* Another scenario may be a half-built pathway, or one that these samples were never meant for. */
  return scenario == project->current || ft_analysis_check (analysis, &inputs, NULL);
}

static gboolean
needs_running (FtSession *session, const Step *step)
{
  const guint id = step->project->scenarios[get_scenario (step)].id;

  return ft_project_find_scenario_id (ft_session_get_state (session), id) != FT_NONE &&
         !ft_project_is_up_to_date (step->project, get_scenario (step), get_analysis (step)) && is_wanted (step);
}

static const FtJobKind *
get_kind (const FtAnalysis *analysis)
{
  if (analysis == &ft_analysis_train)
    return &ft_job_train;
  return analysis == &ft_analysis_predict ? &ft_job_predict : &ft_job_analyse;
}

/* Returns FALSE when nothing from @position on needs running. */
static gboolean
start_from (FtSession *session, FtProject *project, const FtAnalysis *goal, size_t position)
{
  for (Step step = { .project = project, .goal = goal, .position = position };
       step.position < project->n_scenarios * ft_n_analyses; step.position++)
    if (needs_running (session, &step))
      {
        ft_project_ref (project);
        ft_session_start_job (session, get_kind (get_analysis (&step)), g_memdup2 (&step, sizeof step));
        return TRUE;
      }
  return FALSE;
}

static void
free_step (gpointer payload)
{
  Step *step = payload;

  ft_project_unref (step->project);
  g_clear_pointer (&step->result, ft_result_unref);
  g_clear_error (&step->error);
  g_free (step);
}

/* A failure is held back, so that one scenario cannot stop the others. */
static gboolean
analyse (gpointer payload, const FtRun *run, GError **error)
{
  Step *step = payload;

  step->result = ft_project_compute (step->project, get_scenario (step), get_analysis (step), run, &step->error);
  return TRUE;
}

static gboolean
keep_and_go_on (gpointer payload, FtSession *session, GError **error)
{
  Step *step = payload;
  g_autoptr (FtProject) project = ft_project_copy (step->project);
  const FtScenario *scenario = &project->scenarios[get_scenario (step)];

  if (step->result == NULL)
    {
      if (project->n_scenarios > 1)
        g_prefix_error (&step->error, _ ("Scenario “%s”: "), scenario->name);
      g_propagate_error (error, g_steal_pointer (&step->error));
      start_from (session, project, step->goal, (step->position / ft_n_analyses + 1) * ft_n_analyses);
      return FALSE;
    }
  ft_project_set_result (project, get_scenario (step), step->result);
  start_from (session, project, step->goal, step->position + 1);
  ft_session_add_result (session, scenario->id, step->result);
  return TRUE;
}

const FtJobKind ft_job_train = {
  .title = N_ ("Training the twin"),
  .failure = N_ ("Could Not Train the Twin"),
  .work = analyse,
  .finish = keep_and_go_on,
  .free_payload = free_step,
};
const FtJobKind ft_job_predict = {
  .title = N_ ("Predicting"),
  .failure = N_ ("Could Not Predict"),
  .work = analyse,
  .finish = keep_and_go_on,
  .free_payload = free_step,
};
const FtJobKind ft_job_analyse = {
  .title = N_ ("Analysing"),
  .failure = N_ ("Could Not Finish the Analysis"),
  .work = analyse,
  .finish = keep_and_go_on,
  .free_payload = free_step,
};

static gboolean
check_ready (FtSession *session, const FtAnalysis *analysis)
{
  g_autoptr (GError) error = NULL;

  if (ft_analysis_check (analysis, &ft_session_get_state (session)->inputs, &error))
    return TRUE;
  ft_session_report (session, _ ("Not Ready to Run"), error);
  return FALSE;
}

gboolean
ft_session_run (FtSession *session)
{
  FtProject *project = ft_session_get_state (session);
  const gboolean is_ready =
      check_ready (session, project->inputs.samples->n_items > 0 ? &ft_analysis_predict : &ft_analysis_train);

  if (!start_from (session, project, NULL, is_ready ? 0 : ft_n_analyses) && is_ready)
    ft_session_announce (session, _ ("The results are up to date"));
  return is_ready;
}

static const FtJobKind *const run_kinds[] = { &ft_job_train, &ft_job_predict, &ft_job_analyse };

static const FtJob *
find_job (FtSession *session, const FtAnalysis *analysis)
{
  for (size_t i = 0; i < G_N_ELEMENTS (run_kinds); i++)
    {
      const FtJob *job = ft_session_get_job (session, run_kinds[i]);
      const Step *step = job != NULL ? job->payload : NULL;

      if (step != NULL && (analysis == NULL || step->goal == analysis || get_analysis (step) == analysis))
        return job;
    }
  return NULL;
}

gboolean
ft_session_run_analysis (FtSession *session, const FtAnalysis *analysis)
{
  const FtJob *job = find_job (session, analysis);

  /* One that is being stopped will give no result. */
  if (job != NULL && !g_cancellable_is_cancelled (job->run.cancellable))
    return TRUE;
  if (!check_ready (session, analysis))
    return FALSE;
  if (!start_from (session, ft_session_get_state (session), analysis, 0))
    ft_session_announce (session, _ ("The results are up to date"));
  return TRUE;
}

gboolean
ft_session_is_running_analysis (FtSession *session, const FtAnalysis *analysis)
{
  return find_job (session, analysis) != NULL;
}

gboolean
ft_session_is_running (FtSession *session)
{
  return ft_session_is_running_analysis (session, NULL);
}

void
ft_session_stop_run (FtSession *session)
{
  for (size_t i = 0; i < G_N_ELEMENTS (run_kinds); i++)
    ft_session_cancel (session, run_kinds[i]);
}
