#include "app/import/ft-pane.h"

#include "app/widgets/ft-choices.h"

#define CONTROLS_WIDTH 330
#define CAPTION_WIDTH 110

void
ft_pane_refresh (FtPane *self)
{
  g_autoptr (FtImportOutcome) previous = self->outcome;

  self->outcome = ft_import_outcome_ref (self->review->outcome);
  self->report = self->outcome->report;
  ft_table_view_clear_columns (self->table);

  const size_t n_rows = self->kind->tabulate (self);

  self->row = n_rows == 0 ? FT_NONE : self->row < n_rows ? self->row : 0;
  ft_table_view_show_rows (self->table, n_rows, self);
  if (self->kind->show_controls == NULL)
    return;
  ft_table_view_select (self->table, self->row);
  self->kind->show_controls (self);
}

static FtPane *
get_pane (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), "pane");
}

static void
catch_up (GtkWidget *widget)
{
  FtPane *self = get_pane (widget);

  if (gtk_widget_get_mapped (widget) && self->outcome != self->review->outcome)
    ft_pane_refresh (self);
}

static void
on_row_picked (FtPane *self, guint row)
{
  /* Leaving a field applies what is half typed to the row that it was meant for. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->controls)) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self->table)), NULL);
  self->row = row;
  self->kind->show_controls (self);
}

static void
free_pane (FtPane *self)
{
  if (self->kind->clear != NULL)
    self->kind->clear (self);
  g_clear_pointer (&self->outcome, ft_import_outcome_unref);
  g_object_unref (self->review);
  g_free (self);
}

/* A viewport's own scroll-to-focus also follows the rows of an open menu, which moves the controls under the mouse. */
static void
reveal_focus (GtkWidget *controls)
{
  GtkRoot *root = gtk_widget_get_root (controls);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  graphene_rect_t area;

  if (focus != NULL && gtk_widget_is_ancestor (focus, controls) &&
      gtk_widget_get_native (focus) == gtk_widget_get_native (controls) &&
      gtk_widget_compute_bounds (focus, gtk_widget_get_parent (controls), &area))
    {
      GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_widget_get_parent (controls)));
      const double top = gtk_adjustment_get_value (down) + (double) area.origin.y;

      gtk_adjustment_clamp_page (down, top, top + (double) area.size.height);
    }
}

static void
follow_focus (GtkWidget *controls)
{
  g_signal_connect_object (gtk_widget_get_root (controls), "notify::focus-widget", G_CALLBACK (reveal_focus), controls,
                           G_CONNECT_SWAPPED);
}

static void
add_controls (FtPane *self, GtkBox *box)
{
  self->controls = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  gtk_widget_add_css_class (GTK_WIDGET (self->controls), "form");
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_VERTICAL));
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                                     CONTROLS_WIDTH, "hexpand", FALSE, "overlay-scrolling", FALSE, "child",
                                     self->controls, NULL));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (GTK_WIDGET (self->controls))), FALSE);
  g_signal_connect (self->controls, "realize", G_CALLBACK (follow_focus), NULL);
  self->kind->add_controls (self);
  g_signal_connect_swapped (self->table, "row-picked", G_CALLBACK (on_row_picked), self);
}

GtkWidget *
ft_pane_new (const FtPaneKind *kind, FtReview *review)
{
  FtPane *self = g_malloc0 (kind->size);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "name", kind->name, NULL);

  self->kind = kind;
  self->review = g_object_ref (review);
  self->table = g_object_new (FT_TYPE_TABLE_VIEW, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->table));
  if (kind->add_controls != NULL)
    add_controls (self, GTK_BOX (box));
  g_object_set_data_full (G_OBJECT (box), "pane", self, (GDestroyNotify) free_pane);
  g_signal_connect_after (box, "map", G_CALLBACK (catch_up), NULL);
  g_signal_connect_object (review, "changed", G_CALLBACK (catch_up), box, G_CONNECT_SWAPPED);
  return box;
}

void
ft_pane_add_column (FtPane *self, const char *title, FtViewCellFunc fill, size_t item)
{
  ft_table_view_add_column (self->table, (FtViewColumn){ .title = title, .fill = fill, .item = item });
}

GtkWidget *
ft_pane_add_captioned (GtkBox *box, const char *name, const char *caption, GtkWidget *control)
{
  GtkWidget *pair = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);

  gtk_widget_set_name (control, name);
  gtk_box_append (GTK_BOX (pair),
                  g_object_new (GTK_TYPE_LABEL, "label", caption, "xalign", 0.0, "mnemonic-widget", control,
                                "css-classes", (const char *[]){ "caption-heading", NULL }, NULL));
  gtk_box_append (GTK_BOX (pair), control);
  gtk_box_append (box, pair);
  return control;
}

GtkDropDown *
ft_pane_add_choice (GtkBox *box, const char *name, const char *caption, GCallback on_chosen, gpointer owner)
{
  GtkWidget *dropdown = ft_pane_add_captioned (box, name, caption, gtk_drop_down_new (NULL, NULL));

  g_signal_connect_swapped (dropdown, "notify::selected", on_chosen, owner);
  return GTK_DROP_DOWN (dropdown);
}

GtkWidget *
ft_pane_add_button (GtkBox *box, const char *name, const char *label, GCallback on_clicked, gpointer owner)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "name", name, "label", label, NULL);

  g_signal_connect_swapped (button, "clicked", on_clicked, owner);
  gtk_box_append (box, button);
  return button;
}

void
ft_pane_show_choice (GtkDropDown *dropdown, const char *const *labels, guint selected, gpointer owner)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_strv_builder_addv (builder, (const char **) labels);
  ft_choices_show (dropdown, builder, selected, owner);
}

void
ft_pane_compact (GtkBox *box)
{
  gtk_box_set_spacing (box, 4);
  gtk_widget_add_css_class (GTK_WIDGET (box), "compact");
  for (GtkWidget *pair = gtk_widget_get_first_child (GTK_WIDGET (box)); pair != NULL;
       pair = gtk_widget_get_next_sibling (pair))
    if (GTK_IS_BOX (pair))
      {
        gtk_orientable_set_orientation (GTK_ORIENTABLE (pair), GTK_ORIENTATION_HORIZONTAL);
        gtk_widget_set_size_request (gtk_widget_get_first_child (pair), CAPTION_WIDTH, -1);
        gtk_widget_set_hexpand (gtk_widget_get_last_child (pair), TRUE);
      }
}
