#include "app/import/ft-review.h"

#include "app/session/ft-errand.h"
#include "app/session/ft-import-doubts.h"
#include "app/session/ft-import-job.h"

typedef struct
{
  FtImportPlan *plan;
  FtProject *before;
  FtImportOutcome *outcome;
} Build;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (FtReview, ft_review, G_TYPE_OBJECT)

static void
free_build (gpointer payload)
{
  Build *build = payload;

  ft_import_plan_free (build->plan);
  ft_project_unref (build->before);
  g_clear_pointer (&build->outcome, ft_import_outcome_unref);
  g_free (build);
}

static void
build_outcome (gpointer payload, GCancellable *unused)
{
  Build *build = payload;

  build->outcome = ft_import_plan_build (build->plan, build->before);
}

static void
on_built (gpointer payload, gpointer owner)
{
  FtReview *self = owner;
  Build *build = payload;

  self->is_building = FALSE;
  if (self->is_closed)
    return;
  if (self->is_outdated)
    {
      ft_review_rebuild (self);
      return;
    }
  ft_import_outcome_unref (self->outcome);
  self->outcome = g_steal_pointer (&build->outcome);
  g_signal_emit (self, changed_signal, 0);
}

void
ft_review_rebuild (FtReview *self)
{
  static const FtErrandKind kind = { build_outcome, on_built, free_build };

  self->is_outdated = self->is_building;
  if (self->is_building || self->is_closed)
    return;

  const Build build = { .plan = ft_import_plan_copy (self->plan),
                        .before = ft_project_ref (ft_session_get_state (self->session)) };

  self->is_building = TRUE;
  ft_errand_start (&kind, FT_DUP (&build, 1), self, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_session_changed (FtReview *self)
{
  if (self->is_building || !ft_session_can_keep_import (self->session, self->outcome))
    ft_review_rebuild (self);
}

static size_t
find_sheet_to_show (const FtImportReport *report)
{
  size_t sheet = ft_import_find_unknown_sheet (report);

  for (size_t i = 0; i < report->n_sheets && sheet == FT_NONE; i++)
    if (report->sheets[i].kind == FT_SHEET_MEASUREMENTS)
      sheet = i;
  return sheet != FT_NONE ? sheet : 0;
}

FtReview *
ft_review_new (FtSession *session, FtImportPlan *plan, FtImportOutcome *outcome)
{
  FtReview *self = g_object_new (FT_TYPE_REVIEW, NULL);

  self->session = g_object_ref (session);
  self->plan = plan;
  self->outcome = ft_import_outcome_ref (outcome);
  self->sheet = find_sheet_to_show (outcome->report);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  return self;
}

void
ft_review_close (FtReview *self)
{
  self->is_closed = TRUE;
}

static void
ft_review_finalize (GObject *object)
{
  FtReview *self = FT_REVIEW (object);

  g_object_unref (self->session);
  ft_import_plan_free (self->plan);
  ft_import_outcome_unref (self->outcome);
  G_OBJECT_CLASS (ft_review_parent_class)->finalize (object);
}

static void
ft_review_class_init (FtReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ft_review_finalize;
  changed_signal = g_signal_new ("changed", FT_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ft_review_init (FtReview *self)
{
}
