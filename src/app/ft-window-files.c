#include "app/export/ft-destination.h"
#include "app/ft-window-private.h"
#include "app/session/ft-cell-jobs.h"
#include "app/session/ft-open-job.h"
#include "app/widgets/ft-file-choice.h"
#include "base/ft-i18n.h"
#include "project/ft-project-file.h"

/* Single cells go to their page, which takes any tables that come with them if it was on show already. Other files are
 * offered to @page, which may be NULL, before they are imported as samples. */
static void
open_data (FtWindow *self, const GPtrArray *paths, FtPage *page)
{
  const gboolean is_on_cells = page != NULL && GTK_WIDGET (page) == gtk_stack_get_child_by_name (self->pages, "cells");
  g_autoptr (GPtrArray) cells = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) others = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (is_on_cells || ft_path_is_for_cells (paths->pdata[i]) ? cells : others, paths->pdata[i]);
  if (others->len > 0 && (page == NULL || !ft_page_open_files (page, (const char *const *) others->pdata)))
    ft_window_import (self, (GStrv) others->pdata, NULL);
  if (cells->len > 0 && others->len == 0)
    ft_window_show_page (self, "cells");
  if (cells->len > 0)
    ft_session_load (self->session, &ft_loader_cell_files, (const char *const *) cells->pdata);
}

static void
open_paths (FtWindow *self, const char *const *paths, FtPage *page)
{
  g_autoptr (GPtrArray) projects = g_ptr_array_new ();
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (const char *const *path = paths; *path != NULL; path++)
    g_ptr_array_add (ft_path_is_project (*path) ? projects : others, (char *) *path);

  /* A project that comes with other files gets a window of its own. */
  for (guint i = 0; i < projects->len; i++)
    {
      FtWindow *window =
          i == 0 && others->len == 0 ? self : ft_window_new (gtk_window_get_application (GTK_WINDOW (self)));

      gtk_window_present (GTK_WINDOW (window));
      ft_window_open_project (window, projects->pdata[i]);
    }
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
