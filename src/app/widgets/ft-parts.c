#include "app/widgets/ft-parts.h"

GtkWidget *
ft_label_new (const char *text, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes != NULL ? classes : "", " ", -1);

  /* Asking for little width leaves that to the panel. */
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                       "max-width-chars", 20, "css-classes", names, NULL);
}

void
ft_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
ft_label_take (GtkLabel *label, char *text)
{
  ft_label_show (label, text);
  g_free (text);
}

GtkWidget *
ft_link_new (const char *text)
{
  GtkWidget *link = g_object_new (GTK_TYPE_BUTTON, "child", ft_label_new (text, NULL), "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (link, "go-to");
  return link;
}

GtkLabel *
ft_link_get_label (GtkWidget *link)
{
  return GTK_LABEL (gtk_button_get_child (GTK_BUTTON (link)));
}

GtkWidget *
ft_problem_new (void)
{
  GtkWidget *problem = ft_label_new ("", "caption error");

  gtk_widget_hide (problem);
  return problem;
}

void
ft_problem_show (GtkWidget *problem, const GError *error)
{
  ft_label_show (GTK_LABEL (problem), error != NULL ? error->message : NULL);
}

void
ft_widget_set_class (GtkWidget *widget, const char *name, gboolean is_set)
{
  if (is_set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
ft_widget_describe (GtkWidget *widget, const char *text)
{
  gtk_widget_set_tooltip_text (widget, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
ft_box_add_text (GtkBox *box, const char *classes, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *text = g_strdup_vprintf (format, arguments);

  va_end (arguments);
  gtk_box_append (box, ft_label_new (text, classes));
}

void
ft_box_add_notices (GtkBox *box, char *const *notices)
{
  for (; *notices != NULL; notices++)
    gtk_box_append (box, ft_label_new (*notices, "notice caption"));
}

void
ft_box_empty (GtkBox *box)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_box_remove (box, child);

  /* GTK does not measure a box again for children that come or go while it is hidden. */
  gtk_widget_queue_resize (GTK_WIDGET (box));
}
