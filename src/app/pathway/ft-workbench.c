#include "app/pathway/ft-workbench.h"

#include "app/session/ft-edit.h"
#include "app/session/ft-errand.h"
#include "figure/ft-pathway-figure.h"

/* During a drag a check may finish, so that the twins keep moving, unless it would hold up the next verdict. */
#define PATIENCE_MICROSECONDS 50000

/* One step of the worker on one model: its diagnosis, or then its preview. */
typedef struct
{
  FtModel *model;
  size_t edited;
  gboolean is_preview;
  FtDiagnosis *diagnosis;
  FtPreview *preview;
  GError *problem;
} Check;

struct _FtWorkbench
{
  GObject parent_instance;
  FtSession *session;
  FtModel *model;
  gboolean is_draft;
  FtSelected selected;

  Check *latest;         /* NULL unless it has the same parts as the model. */
  GCancellable *running; /* One check runs at a time; the models shown meanwhile are skipped, bar the last. */
  gint64 started_at;
  FtModel *committed; /* The session's, which a draft was made from. */
};

enum
{
  MODEL_CHANGED,
  SELECTION_CHANGED,
  CHECKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (FtWorkbench, ft_workbench, G_TYPE_OBJECT)

static void
clear_check (Check *check)
{
  ft_model_unref (check->model);
  g_clear_pointer (&check->diagnosis, ft_diagnosis_unref);
  g_clear_pointer (&check->preview, ft_preview_unref);
  g_clear_error (&check->problem);
}

static void
release_check (gpointer check)
{
  g_atomic_rc_box_release_full (check, (GDestroyNotify) clear_check);
}

/* Whether an index of a metabolite, a labelled form or a reaction means the same in both. */
static gboolean
has_same_parts (const FtModel *a, const FtModel *b)
{
  gboolean is_same = a->n_metabolites == b->n_metabolites && a->n_reactions == b->n_reactions;

  for (size_t i = 0; is_same && i < a->n_metabolites; i++)
    is_same = a->metabolites[i].id == b->metabolites[i].id && a->metabolites[i].n_forms == b->metabolites[i].n_forms;
  for (size_t i = 0; is_same && i < a->n_reactions; i++)
    is_same = a->reactions[i].id == b->reactions[i].id;
  return is_same;
}

static void
run_check (gpointer payload, GCancellable *cancellable)
{
  Check *check = payload;

  if (check->is_preview)
    check->preview = ft_preview_new (check->model, &(FtRun){ .cancellable = cancellable }, &check->problem);
  else if (check->model->n_reactions > 0 && ft_pathway_check_size (check->model, &check->problem))
    check->diagnosis = ft_diagnosis_new (check->model, check->edited, cancellable, &check->problem);
}

static void on_check_done (gpointer payload, gpointer owner);

/* With a @diagnosis of the model, previews its twins; otherwise diagnoses it. */
static void
start_step (FtWorkbench *self, FtModel *model, FtDiagnosis *diagnosis)
{
  static const FtErrandKind kind = { run_check, on_check_done, release_check };
  Check *check = g_atomic_rc_box_new0 (Check);

  self->running = g_cancellable_new ();
  self->started_at = g_get_monotonic_time ();
  check->model = ft_model_ref (model);
  check->edited = self->selected.kind == FT_SELECTED_REACTION ? self->selected.index : FT_NONE;
  check->is_preview = diagnosis != NULL;
  check->diagnosis = diagnosis != NULL ? ft_diagnosis_ref (diagnosis) : NULL;
  ft_errand_start (&kind, check, self, self->running);
}

static void
start_check (FtWorkbench *self)
{
  start_step (self, self->model, NULL);
}

/* The verdict is shown at once, with the previous twins until the new ones come. */
static void
on_check_done (gpointer payload, gpointer owner)
{
  FtWorkbench *self = owner;
  Check *check = payload;
  const gboolean is_usable = !g_cancellable_is_cancelled (self->running);
  const gboolean wants_preview =
      is_usable && !check->is_preview && check->diagnosis != NULL && check->diagnosis->is_feasible;

  g_clear_object (&self->running);
  if (wants_preview && (self->is_draft || check->model == self->model))
    start_step (self, check->model, check->diagnosis);
  else if (!is_usable || check->model != self->model)
    start_check (self);
  if (!is_usable)
    return;

  if (wants_preview && self->latest != NULL && self->latest->preview != NULL)
    check->preview = ft_preview_ref (self->latest->preview);
  g_clear_pointer (&self->latest, release_check);
  self->latest = g_atomic_rc_box_acquire (check);
  g_signal_emit (self, signals[CHECKED], 0);
}

/* A part is known by its id or, if it has just been given another, by its place. */
static FtSelected
follow_selection (FtSelected selected, const FtModel *from, const FtModel *to)
{
  size_t index = FT_NONE;

  if (selected.kind == FT_SELECTED_METABOLITE)
    index = ft_model_find_metabolite (to, from->metabolites[selected.index].id);
  else if (selected.kind == FT_SELECTED_REACTION)
    index = ft_model_find_reaction (to, from->reactions[selected.index].id);
  if (index == FT_NONE && from->id == to->id && from->n_metabolites == to->n_metabolites &&
      from->n_reactions == to->n_reactions)
    index = selected.index;
  return (FtSelected){ index != FT_NONE ? selected.kind : FT_SELECTED_MODEL, index };
}

static void
show_model (FtWorkbench *self, FtModel *model)
{
  if (model == self->model)
    return;

  g_autoptr (FtModel) before = self->model;
  const FtSelected was_selected = self->selected;

  self->model = ft_model_ref (model);
  self->selected = follow_selection (was_selected, before, model);
  if (!has_same_parts (before, model))
    {
      g_clear_pointer (&self->latest, release_check);
      g_cancellable_cancel (self->running);
    }
  else if (!self->is_draft || g_get_monotonic_time () - self->started_at > PATIENCE_MICROSECONDS)
    g_cancellable_cancel (self->running);
  if (self->running == NULL)
    start_check (self);
  g_signal_emit (self, signals[MODEL_CHANGED], 0);
  if (self->selected.kind != was_selected.kind || self->selected.index != was_selected.index)
    g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

static void
on_session_changed (FtWorkbench *self)
{
  FtModel *model = ft_session_get_state (self->session)->inputs.model;

  if (model == self->committed)
    return;
  ft_model_unref (self->committed);
  self->committed = ft_model_ref (model);
  ft_workbench_show_draft (self, NULL);
}

static void
ft_workbench_finalize (GObject *object)
{
  FtWorkbench *self = FT_WORKBENCH (object);

  g_clear_pointer (&self->latest, release_check);
  g_clear_object (&self->running);
  ft_model_unref (self->model);
  ft_model_unref (self->committed);
  g_object_unref (self->session);
  G_OBJECT_CLASS (ft_workbench_parent_class)->finalize (object);
}

static void
ft_workbench_class_init (FtWorkbenchClass *klass)
{
  static const char *const names[N_SIGNALS] = { "model-changed", "selection-changed", "checked" };

  G_OBJECT_CLASS (klass)->finalize = ft_workbench_finalize;
  for (size_t i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], FT_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ft_workbench_init (FtWorkbench *self)
{
  self->selected = (FtSelected){ FT_SELECTED_MODEL, FT_NONE };
}

FtWorkbench *
ft_workbench_new (FtSession *session)
{
  FtWorkbench *self = g_object_new (FT_TYPE_WORKBENCH, NULL);

  self->session = g_object_ref (session);
  self->model = ft_model_ref (ft_session_get_state (session)->inputs.model);
  self->committed = ft_model_ref (self->model);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  start_check (self);
  return self;
}

FtSession *
ft_workbench_get_session (FtWorkbench *self)
{
  return self->session;
}

FtModel *
ft_workbench_get_model (FtWorkbench *self)
{
  return self->model;
}

FtSelected
ft_workbench_get_selected (FtWorkbench *self)
{
  return self->selected;
}

void
ft_workbench_select (FtWorkbench *self, FtSelectedKind kind, size_t index)
{
  if (kind == FT_SELECTED_MODEL)
    index = FT_NONE;
  else
    g_return_if_fail (index < (kind == FT_SELECTED_REACTION ? self->model->n_reactions : self->model->n_metabolites));

  if (kind == self->selected.kind && index == self->selected.index)
    return;
  self->selected = (FtSelected){ kind, index };
  g_signal_emit (self, signals[SELECTION_CHANGED], 0);
}

void
ft_workbench_show_draft (FtWorkbench *self, FtModel *draft)
{
  self->is_draft = draft != NULL;
  show_model (self, draft != NULL ? draft : ft_session_get_state (self->session)->inputs.model);
}

void
ft_workbench_commit (FtWorkbench *self, FtModel *model, const char *label)
{
  self->is_draft = FALSE;
  ft_edit_model_as (self->session, model, label);
  ft_workbench_show_draft (self, NULL);
}

const FtDiagnosis *
ft_workbench_get_diagnosis (FtWorkbench *self)
{
  return self->latest != NULL ? self->latest->diagnosis : NULL;
}

FtPreview *
ft_workbench_get_preview (FtWorkbench *self)
{
  return self->latest != NULL ? self->latest->preview : NULL;
}

const char *
ft_workbench_get_problem (FtWorkbench *self)
{
  return self->latest != NULL && self->latest->problem != NULL ? self->latest->problem->message : NULL;
}

gboolean
ft_workbench_is_checking (FtWorkbench *self)
{
  return self->running != NULL;
}
