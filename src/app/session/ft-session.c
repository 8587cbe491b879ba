#include "app/session/ft-session.h"

#include "app/session/ft-errand.h"
#include "app/session/ft-undo.h"
#include "base/ft-i18n.h"
#include "project/ft-model-choice.h"

#define PROGRESS_INTERVAL_MS 100

struct _FtSession
{
  GObject parent_instance;
  GPtrArray *builtin_models;
  FtProject *state;
  guint revision;
  guint last_revision;
  GQueue steps[2]; /* By FtDirection. */
  const char *selection;
  GBytes *cell_selection;
  GList *jobs; /* Of FtJob, latest first. Each keeps the session alive. */
  guint progress_source;
};

enum
{
  CHANGED,
  SELECTION_CHANGED,
  JOBS_CHANGED,
  PROGRESSED,
  FAILED,
  ANNOUNCED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (FtSession, ft_session, G_TYPE_OBJECT)

static void
ft_session_finalize (GObject *object)
{
  FtSession *self = FT_SESSION (object);

  g_ptr_array_unref (self->builtin_models);
  ft_project_unref (self->state);
  g_clear_pointer (&self->cell_selection, g_bytes_unref);
  ft_undo_clear (&self->steps[FT_UNDO]);
  ft_undo_clear (&self->steps[FT_REDO]);
  G_OBJECT_CLASS (ft_session_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, guint n_strings)
{
  GType strings[] = { G_TYPE_STRING, G_TYPE_STRING };

  return g_signal_newv (name, FT_TYPE_SESSION, G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL, G_TYPE_NONE, n_strings,
                        strings);
}

static void
ft_session_class_init (FtSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ft_session_finalize;
  signals[CHANGED] = add_signal ("changed", 0);
  signals[SELECTION_CHANGED] = add_signal ("selection-changed", 0);
  signals[JOBS_CHANGED] = add_signal ("jobs-changed", 0);
  signals[PROGRESSED] = add_signal ("progressed", 0);
  signals[FAILED] = add_signal ("failed", 2);
  signals[ANNOUNCED] = add_signal ("announced", 1);
}

/* The one with the most to show. */
static FtModel *
choose_first_model (const GPtrArray *models)
{
  FtModel *best = models->pdata[0];

  for (guint i = 1; i < models->len; i++)
    if (((FtModel *) models->pdata[i])->n_comparisons > best->n_comparisons)
      best = models->pdata[i];
  return best;
}

static void
ft_session_init (FtSession *self)
{
  self->builtin_models = ft_models_load_builtin ();
  self->state = ft_project_new (choose_first_model (self->builtin_models));
  self->revision = ++self->last_revision;
}

FtSession *
ft_session_new (void)
{
  return g_object_new (FT_TYPE_SESSION, NULL);
}

gboolean
ft_session_has_own_model (FtSession *self)
{
  return !g_ptr_array_find (self->builtin_models, self->state->inputs.model, NULL);
}

const GPtrArray *
ft_session_get_builtin_models (FtSession *self)
{
  return self->builtin_models;
}

FtProject *
ft_session_get_state (FtSession *self)
{
  return self->state;
}

static const FtExpression *
get_expression (const FtProject *project)
{
  const FtCells *cells = ft_assets_get_cells (project->inputs.assets);

  return cells != NULL ? cells->expression : NULL;
}

void
ft_session_commit (FtSession *self, FtProject *project)
{
  FtProject *previous = self->state;
  const FtSamples *samples = project->inputs.samples;
  const gboolean loses_selection = ft_session_find_selection (self, samples) == FT_NONE;
  const gboolean loses_cells = self->cell_selection != NULL && get_expression (project) != get_expression (previous);

  self->state = ft_project_ref (project);
  if (loses_cells)
    g_clear_pointer (&self->cell_selection, g_bytes_unref);
  if (loses_selection)
    self->selection = samples->n_items > 0 ? samples->items[0].name : NULL;

  g_signal_emit (self, signals[CHANGED], 0);
  if (loses_selection || loses_cells)
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
  ft_project_unref (previous);
}

void
ft_session_edit (FtSession *self, FtProject *project, const char *label)
{
  ft_undo_push (&self->steps[FT_UNDO], self->state, label, self->revision);
  ft_undo_clear (&self->steps[FT_REDO]);
  self->revision = ++self->last_revision;
  ft_project_record (project, label);
  ft_session_commit (self, project);
}

void
ft_session_reset (FtSession *self, FtProject *project)
{
  ft_session_cancel_project_jobs (self);
  ft_undo_clear (&self->steps[FT_UNDO]);
  ft_undo_clear (&self->steps[FT_REDO]);
  self->revision = ++self->last_revision;
  ft_session_commit (self, project);
}

void
ft_session_add_result (FtSession *self, guint scenario_id, FtResult *result)
{
  const size_t scenario = ft_project_find_scenario_id (self->state, scenario_id);

  ft_undo_add_result (&self->steps[FT_UNDO], scenario_id, result);
  ft_undo_add_result (&self->steps[FT_REDO], scenario_id, result);
  if (scenario == FT_NONE)
    return;

  g_autoptr (FtProject) project = ft_project_copy (self->state);
  g_autofree char *text = g_strdup_printf ("Run “%s” on “%s”", ft_analysis_find (result->analysis)->title,
                                           project->scenarios[scenario].name);

  ft_project_set_result (project, scenario, result);
  ft_project_record (project, text);
  self->revision = ++self->last_revision;
  ft_session_commit (self, project);
}

const char *
ft_session_get_step_label (FtSession *self, FtDirection direction)
{
  const FtUndoStep *step = g_queue_peek_head (&self->steps[direction]);

  return step != NULL ? step->label : NULL;
}

void
ft_session_step (FtSession *self, FtDirection direction)
{
  g_autoptr (FtUndoStep) step = g_queue_pop_head (&self->steps[direction]);

  if (step == NULL)
    return;

  g_autoptr (FtProject) project = ft_project_copy (step->project);
  g_autofree char *text = g_strdup_printf (direction == FT_UNDO ? "Undo: %s" : "Redo: %s", step->label);

  /* The history only ever grows. */
  ft_history_unref (project->history);
  project->history = ft_history_ref (self->state->history);
  ft_project_record (project, text);

  ft_undo_push (&self->steps[direction == FT_UNDO ? FT_REDO : FT_UNDO], self->state, step->label, self->revision);
  self->revision = step->revision != 0 ? step->revision : ++self->last_revision;
  ft_session_commit (self, project);
}

guint
ft_session_get_revision (FtSession *self)
{
  return self->revision;
}

const char *
ft_session_get_selection (FtSession *self)
{
  return self->selection;
}

void
ft_session_select (FtSession *self, const char *sample)
{
  sample = g_intern_string (sample);
  if (sample == self->selection)
    return;
  self->selection = sample;
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

size_t
ft_session_find_selection (FtSession *self, const FtSamples *samples)
{
  return self->selection != NULL ? ft_samples_find (samples, self->selection) : FT_NONE;
}

GBytes *
ft_session_get_cell_selection (FtSession *self)
{
  return self->cell_selection;
}

void
ft_session_select_cells (FtSession *self, GBytes *selection)
{
  const FtExpression *expression = get_expression (self->state);

  g_return_if_fail (selection == NULL ||
                    (expression != NULL && g_bytes_get_size (selection) == expression->matrix.n_rows));

  g_autoptr (GBytes) previous = self->cell_selection;

  self->cell_selection = selection != NULL ? g_bytes_ref (selection) : NULL;
  if (selection != previous)
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

static gboolean
emit_progress (gpointer session)
{
  g_signal_emit (session, signals[PROGRESSED], 0);
  return G_SOURCE_CONTINUE;
}

typedef struct
{
  FtJob job;
  FtSession *session;
  GError *error;
} Running;

static void
work (gpointer payload, GCancellable *unused)
{
  Running *running = payload;
  const FtJob *job = &running->job;

  g_cancellable_push_current (job->run.cancellable);
  if (!g_cancellable_set_error_if_cancelled (job->run.cancellable, &running->error))
    job->kind->work (job->payload, &job->run, &running->error);
  g_cancellable_pop_current (job->run.cancellable);
}

/* A file that was written before the cancel came is there all the same, and the user must hear of it. */
static gboolean
is_void (const Running *running)
{
  return g_cancellable_is_cancelled (running->job.run.cancellable) &&
         !(running->job.kind->outlives_project && running->error == NULL);
}

static void
conclude (Running *running)
{
  const FtJob *job = &running->job;

  if (running->error == NULL)
    job->kind->finish (job->payload, running->session, &running->error);
  if (running->error != NULL)
    ft_session_report (running->session, _ (job->kind->failure), running->error);
}

static void
end_job (gpointer payload, gpointer unused)
{
  Running *running = payload;
  FtSession *self = running->session;

  self->jobs = g_list_remove (self->jobs, &running->job);
  if (self->jobs == NULL)
    g_clear_handle_id (&self->progress_source, g_source_remove);

  /* Finishing may start the next job of a chain, so it comes before anyone hears that this one is over. */
  if (!is_void (running))
    conclude (running);
  running->job.kind->free_payload (running->job.payload);
  g_signal_emit (self, signals[JOBS_CHANGED], 0);
}

static void
free_running (gpointer payload)
{
  Running *running = payload;

  ft_progress_free (running->job.run.progress);
  g_object_unref (running->job.run.cancellable);
  g_object_unref (running->session);
  g_clear_error (&running->error);
  g_free (running);
}

void
ft_session_start_job (FtSession *self, const FtJobKind *kind, gpointer payload)
{
  static const FtErrandKind errand = { work, end_job, free_running };
  const FtRun run = { .progress = ft_progress_new (), .cancellable = g_cancellable_new () };
  Running *running = g_new (Running, 1);

  *running = (Running){ .job = { kind, run, payload }, .session = g_object_ref (self) };
  self->jobs = g_list_prepend (self->jobs, &running->job);
  if (self->progress_source == 0)
    self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, emit_progress, self);

  ft_errand_start (&errand, running, NULL, NULL);
  g_signal_emit (self, signals[JOBS_CHANGED], 0);
}

const FtJob *
ft_session_get_job (FtSession *self, const FtJobKind *kind)
{
  for (const GList *link = self->jobs; link != NULL; link = link->next)
    {
      const FtJob *running = link->data;

      if (kind == NULL || running->kind == kind)
        return running;
    }
  return NULL;
}

void
ft_session_cancel (FtSession *self, const FtJobKind *kind)
{
  for (const GList *link = self->jobs; link != NULL; link = link->next)
    {
      const FtJob *running = link->data;

      if (kind == NULL || running->kind == kind)
        g_cancellable_cancel (running->run.cancellable);
    }
}

void
ft_session_cancel_project_jobs (FtSession *self)
{
  for (const GList *link = self->jobs; link != NULL; link = link->next)
    {
      const FtJob *running = link->data;

      if (!running->kind->outlives_project)
        g_cancellable_cancel (running->run.cancellable);
    }
}

void
ft_session_report (FtSession *self, const char *heading, const GError *error)
{
  g_signal_emit (self, signals[FAILED], 0, heading, error->message);
}

void
ft_session_announce (FtSession *self, const char *message)
{
  g_signal_emit (self, signals[ANNOUNCED], 0, message);
}
