/* ft-parts.h: small widgets for panels that are built from data. All text is plain. */
#pragma once

#include <gtk/gtk.h>

/* Wraps, from the left. @classes are style classes separated by spaces, or NULL. */
GtkWidget *ft_label_new (const char *text, const char *classes);

/* Shows @text, and hides the label while that is NULL or empty. The second frees @text. */
void ft_label_show (GtkLabel *label, const char *text);
void ft_label_take (GtkLabel *label, char *text);

/* A flat button whose text wraps, to go to something. */
GtkWidget *ft_link_new (const char *text);
GtkLabel *ft_link_get_label (GtkWidget *link);

/* A label that is hidden until there is an @error to show. */
GtkWidget *ft_problem_new (void);
void ft_problem_show (GtkWidget *problem, const GError *error);

void ft_widget_set_class (GtkWidget *widget, const char *name, gboolean is_set);

/* Gives a widget that has no text of its own a tooltip and an accessible name. */
void ft_widget_describe (GtkWidget *widget, const char *text);

/* Appends a label as ft_label_new() makes it. */
void ft_box_add_text (GtkBox *box, const char *classes, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Appends a notice for each of the NULL-terminated @notices. */
void ft_box_add_notices (GtkBox *box, char *const *notices);
void ft_box_empty (GtkBox *box);
