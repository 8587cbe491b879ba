/* ft-gui-test.h: driving the real window from a test. Every wait runs the main loop, and fails if it takes minutes. */
#pragma once

#include "app/ft-window.h"
#include "support/ft-test.h"

typedef struct
{
  FtWindow *window;
  FtSession *session;
} FtGui;

typedef void (*FtGuiTestFunc) (FtGui *gui, gconstpointer data);

/* Starts the application, in place of ft_test_init(). */
void ft_gui_init (int *argc, char ***argv);

/* Adds a test that gets a new window, and after which no error may be on show. */
void ft_gui_add_test (const char *path, FtGuiTestFunc test);
void ft_gui_add_data_test (const char *path, gconstpointer data, FtGuiTestFunc test);

#define ft_gui_wait_until(condition)                                                                                   \
  for (const gint64 wait_start = g_get_monotonic_time (); !(condition);)                                               \
  ft_gui_step (wait_start, #condition)

void ft_gui_step (gint64 wait_start, const char *awaited);

/* Until every job has ended and the window has been drawn. */
void ft_gui_wait_for_jobs (FtGui *gui);

const FtProject *ft_gui_get_state (FtGui *gui);

/* @target is NULL for an action that takes none. */
void ft_gui_activate (FtGui *gui, const char *action, const char *target);
void ft_gui_show_page (FtGui *gui, const char *name);

/* The widget on the page on show with that id in its template, or that name. */
GtkWidget *ft_gui_find (FtGui *gui, const char *id);

/* The same within @parent. */
GtkWidget *ft_gui_find_in (GtkWidget *parent, const char *id);

/* Whether a visible label in the window contains @words. */
gboolean ft_gui_says (FtGui *gui, const char *words);

/* Replaces the text of the first entry within @widget, and presses Enter. */
void ft_gui_type (GtkWidget *widget, const char *text);

/* Clicks the button @id on the page on show, without waiting. */
void ft_gui_click (FtGui *gui, const char *id);

/* Chooses the entry at @position of the page's dropdown @id. */
void ft_gui_choose (FtGui *gui, const char *id, guint position);

/* The first event controller of @type on @widget, which must have one. */
GObject *ft_gui_get_controller (gpointer widget, GType type);

/* Types a setting on the Twin page. */
void ft_gui_set_option (FtGui *gui, const char *name, const char *text);

/* Drops the NULL-terminated @paths on the window, and waits. */
void ft_gui_import (FtGui *gui, const char *const *paths);

/* The same for a scratch file called @name that holds @text. */
void ft_gui_import_text (FtGui *gui, const char *name, const char *text);

/* The visible window of @type, or NULL. */
GtkWindow *ft_gui_find_toplevel (GType type);
GtkWidget *ft_gui_find_in_export_dialog (const char *id);

/* Types @path into the file chooser on show, and accepts it. */
void ft_gui_answer_chooser (const char *path);

/* Activates an export action, answers its dialog with a scratch file called @name, and returns what was written. */
GBytes *ft_gui_export (FtGui *gui, const char *action, const char *target, const char *name);

/* The same, and asserts that the file contains @words. */
void ft_gui_assert_exports (FtGui *gui, const char *action, const char *target, const char *name, const char *words);

/* Exports the figure on show as SVG, and returns that without the serial numbers that cairo gives its surfaces. */
char *ft_gui_export_svg (FtGui *gui, const char *name);

/* Asserts that an error containing @words is on show, and closes it. */
void ft_gui_dismiss_error (const char *words);

/* Waits for the question with @heading, and gives @response: "safe", "risky" or "cancel". */
void ft_gui_answer (const char *heading, const char *response);

/* Saves the project through the dialog, and waits. ft_gui_import() opens it again. */
void ft_gui_save_as (FtGui *gui, const char *path);
