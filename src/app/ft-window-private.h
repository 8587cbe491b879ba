/* ft-window-private.h: what the parts of the window share. */
#pragma once

#include "app/ft-window.h"
#include "app/widgets/ft-job-bar.h"

/* What the user asked for that puts an end to the present project, such as opening @path. */
typedef void (*FtIntentFunc) (FtWindow *self, const char *path);

struct _FtWindow
{
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *heading;
  AdwToastOverlay *toasts;
  GtkListBox *sidebar;
  GtkStack *pages;
  FtJobBar *job_bar;
  GtkWidget *export_button;
  GtkWidget *run_button;
  GtkMenuButton *project_button;
  GMenu *recent_menu;
  GtkWidget *undo_button;
  GtkWidget *redo_button;

  FtSession *session;
  FtKeeper *keeper;
  FtRecovery *recovery; /* While it is on offer. */
  FtIntentFunc intent;  /* While it waits for an answer or a save. */
  char *intended_path;
  gboolean wants_another_save;
  gboolean follows_run; /* The pages turn as a run goes on, until the user turns one. */
  AdwToast *toast;      /* While one is on show. */
  gboolean is_closing;
};

void ft_window_show_page (FtWindow *self, const char *name);

/* Applies whatever is half typed, as moving the focus would. */
void ft_window_settle_fields (FtWindow *self);

/* ft-window-project.c */
void ft_window_install_project_actions (GtkWidgetClass *klass);
void ft_window_init_project (FtWindow *self);
void ft_window_open_project (FtWindow *self, const char *path);

/* Returns @self if it holds nothing yet, or else a new window. */
FtWindow *ft_window_ensure_unused (FtWindow *self);

/* ft-window-saving.c. Leaving calls @intent once any unsaved work has been saved or given up, or never. */
void ft_window_leave_project (FtWindow *self, FtIntentFunc intent, const char *path);
void ft_window_forget_intent (FtWindow *self);
void ft_window_save (FtWindow *self);
void ft_window_save_to (FtWindow *self, const char *path);

/* ft-window-actions.c */
void ft_window_install_actions (GtkWidgetClass *klass);
void ft_window_update_actions (FtWindow *self);

/* ft-window-import.c. Imports the files and folders at @paths, or else pasted @text. */
void ft_window_install_import_actions (GtkWidgetClass *klass);
void ft_window_import (FtWindow *self, GStrv paths, const char *text);

/* ft-window-files.c. */
void ft_window_choose_folder (FtWindow *self);
void ft_window_choose_samples (FtWindow *self);
void ft_window_choose_project (FtWindow *self);
void ft_window_choose_project_destination (FtWindow *self);
void ft_window_choose_model (FtWindow *self);
