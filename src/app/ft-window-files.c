#include "app/export/ft-destination.h"
#include "app/ft-window-private.h"
#include "app/session/ft-cell-jobs.h"
#include "app/session/ft-open-job.h"
#include "app/widgets/ft-file-choice.h"
#include "base/ft-i18n.h"
#include "formats/growth/ft-growth-import.h"
#include "project/ft-project-file.h"

/* Files on their way to a page. Telling which hold cells means opening each, so it is done on a worker. */
typedef struct
{
  FtWindow *window; /* It cancels its jobs when it goes. */
  FtPage *page;     /* Is offered those that are not for the Cells page, before they are imported; may be NULL. */
  GPtrArray *cells;
  GPtrArray *others;
  gboolean has_growth; /* Then the rest of @others are its plate maps. */
} Delivery;

static void
free_delivery (gpointer payload)
{
  Delivery *delivery = payload;

  g_ptr_array_unref (delivery->cells);
  g_ptr_array_unref (delivery->others);
  g_free (delivery);
}

static gboolean
sort_files (gpointer payload, const FtRun *run, GError **error)
{
  Delivery *delivery = payload;

  for (guint i = 0; i < delivery->others->len && !g_cancellable_is_cancelled (run->cancellable);)
    if (ft_path_is_for_cells (delivery->others->pdata[i]))
      g_ptr_array_add (delivery->cells, g_ptr_array_steal_index (delivery->others, i));
    else
      i++;
  for (guint i = 0;
       i < delivery->others->len && !delivery->has_growth && !g_cancellable_is_cancelled (run->cancellable); i++)
    delivery->has_growth = ft_path_holds_growth (delivery->others->pdata[i]);
  return TRUE;
}

static gboolean
deliver_files (gpointer payload, FtSession *session, GError **error)
{
  const Delivery *delivery = payload;
  GStrv others = (GStrv) delivery->others->pdata;

  if (delivery->has_growth)
    ft_window_show_page (delivery->window, "growth");

  FtPage *page = delivery->has_growth ? ft_window_get_page (delivery->window) : delivery->page;

  if (delivery->others->len == 0)
    ft_window_show_page (delivery->window, "cells");
  else if (page == NULL || !ft_page_open_files (page, (const char *const *) others))
    ft_window_import (delivery->window, others, NULL);
  if (delivery->cells->len > 0)
    ft_session_load (session, &ft_loader_cell_files, (const char *const *) delivery->cells->pdata);
  return TRUE;
}

/* The Cells page takes all that is dropped on it, as tables may be annotations. */
static void
open_data (FtWindow *self, GPtrArray *paths, FtPage *page)
{
  static const FtJobKind kind = {
    .title = N_ ("Reading"),
    .failure = N_ ("Could Not Read the Files"),
    .work = sort_files,
    .finish = deliver_files,
    .free_payload = free_delivery,
  };

  ft_window_settle_fields (self);
  if (page != NULL && GTK_WIDGET (page) == gtk_stack_get_child_by_name (self->pages, "cells"))
    {
      ft_session_load (self->session, &ft_loader_cell_files, (const char *const *) paths->pdata);
      return;
    }

  const Delivery delivery = { self, page, g_ptr_array_new_null_terminated (1, g_free, TRUE), g_ptr_array_ref (paths),
                              FALSE };

  ft_session_start_job (self->session, &kind, FT_DUP (&delivery, 1));
}

static void
open_paths (FtWindow *self, const char *const *paths, FtPage *page)
{
  g_autoptr (GPtrArray) projects = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) others = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (const char *const *path = paths; *path != NULL; path++)
    g_ptr_array_add (ft_path_is_project (*path) ? projects : others, g_strdup (*path));

  /* A project that comes with other files gets a window of its own. */
  for (guint i = 0; i < projects->len; i++)
    {
      FtWindow *window =
          i == 0 && others->len == 0 ? self : ft_window_new (gtk_window_get_application (GTK_WINDOW (self)));

      gtk_window_present (GTK_WINDOW (window));
      ft_window_open_project (window, projects->pdata[i]);
    }
  if (others->len > 0)
    open_data (self, others, page);
}

void
ft_window_open_files (FtWindow *self, GListModel *files)
{
  g_auto (GStrv) paths = ft_files_dup_paths (files, self->session);

  if (paths != NULL)
    open_paths (self, (const char *const *) paths, ft_window_get_page (self));
}

static void
on_samples_chosen (GtkWidget *window, const char *const *paths)
{
  open_paths (FT_WINDOW (window), paths, NULL);
}

void
ft_window_choose_samples (FtWindow *self)
{
  const FtFileChoice choice = { _ ("Import Samples"), FT_CHOOSE_FILES, _ ("Spreadsheets and tables"),
                                "xlsx xls ods csv tsv txt dat gz h5ad h5 mtx fluxtwin" };

  ft_choose_files (GTK_WIDGET (self), self->session, &choice, on_samples_chosen);
}

void
ft_window_choose_folder (FtWindow *self)
{
  const FtFileChoice choice = { .title = _ ("Import Folder"), .kind = FT_CHOOSE_FOLDERS };

  ft_choose_files (GTK_WIDGET (self), self->session, &choice, on_samples_chosen);
}

static void
on_model_chosen (GtkWidget *window, const char *const *paths)
{
  ft_window_show_page (FT_WINDOW (window), "pathway");
  ft_session_open_model (FT_WINDOW (window)->session, *paths);
}

void
ft_window_choose_model (FtWindow *self)
{
  const FtFileChoice choice = { _ ("Open Model"), FT_CHOOSE_FILE, _ ("Models"),
                                "xml sbml fml xlsx xls ods csv tsv txt gz" };

  ft_choose_files (GTK_WIDGET (self), self->session, &choice, on_model_chosen);
}

static void
on_project_chosen (GtkWidget *window, const char *const *paths)
{
  ft_window_open_project (FT_WINDOW (window), *paths);
}

void
ft_window_choose_project (FtWindow *self)
{
  const FtFileChoice choice = { _ ("Open Project"), FT_CHOOSE_FILE, _ ("Fluxtwin projects"), "fluxtwin" };

  ft_choose_files (GTK_WIDGET (self), self->session, &choice, on_project_chosen);
}

/* Lasts as long as the question of where to save. */
typedef struct
{
  FtWindow *window;
  gboolean is_answered;
} SaveQuestion;

static void
on_project_destination_chosen (GtkWindow *parent, const char *path, const char *data_path, gpointer subject)
{
  SaveQuestion *question = subject;

  question->is_answered = TRUE;
  ft_window_save_to (question->window, path);
}

static void
end_save_question (gpointer subject)
{
  g_autofree SaveQuestion *question = subject;

  if (!question->is_answered)
    ft_window_forget_intent (question->window);
}

void
ft_window_choose_project_destination (FtWindow *self)
{
  g_autofree char *name = ft_keeper_dup_name (self->keeper);
  const FtDestinationRequest request = {
    .title = _ ("Save Project"),
    .name = name,
    .extension = &FT_PROJECT_SUFFIX[1],
    .on_chosen = on_project_destination_chosen,
    .subject = FT_DUP ((&(SaveQuestion){ self, FALSE }), 1),
    .free_subject = end_save_question,
  };

  ft_destination_choose (GTK_WINDOW (self), &request);
}
