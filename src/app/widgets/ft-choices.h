/* ft-choices.h: filling a dropdown from data. */
#pragma once

#include <gtk/gtk.h>

/* Typing in the open list keeps the entries that contain the text. Call it once, before the list is filled. */
void ft_choices_enable_search (GtkDropDown *dropdown);

/* Lists @choices, with @selected chosen; only the button cuts a long one short.
 * @owner's signal handlers are not called. */
void ft_choices_show (GtkDropDown *dropdown, GStrvBuilder *choices, guint selected, gpointer owner);
