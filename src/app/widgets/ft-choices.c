#include "app/widgets/ft-choices.h"

static gboolean
lists_labels (GListModel *model, GStrv labels)
{
  gboolean is_same = model != NULL && g_list_model_get_n_items (model) == g_strv_length (labels);

  for (guint i = 0; is_same && labels[i] != NULL; i++)
    is_same = g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (model), i), labels[i]);
  return is_same;
}

static GtkWidget *
find_part (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); found == NULL && child != NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_part (child, type);
  return found;
}

/* GTK matches only the start of an entry, and has no setting for that before 4.12. Each new model has a new filter. */
static void
on_search_shown (GtkWidget *popover)
{
  GtkSelectionModel *shown = gtk_list_view_get_model (GTK_LIST_VIEW (find_part (popover, GTK_TYPE_LIST_VIEW)));
  GListModel *matches = gtk_single_selection_get_model (GTK_SINGLE_SELECTION (shown));

  gtk_string_filter_set_match_mode (
      GTK_STRING_FILTER (gtk_filter_list_model_get_filter (GTK_FILTER_LIST_MODEL (matches))),
      GTK_STRING_FILTER_MATCH_MODE_SUBSTRING);
  gtk_widget_grab_focus (find_part (popover, GTK_TYPE_SEARCH_ENTRY));
}

void
ft_choices_enable_search (GtkDropDown *dropdown)
{
  g_autoptr (GtkExpression) label = gtk_property_expression_new (GTK_TYPE_STRING_OBJECT, NULL, "string");

  gtk_drop_down_set_expression (dropdown, label);
  gtk_drop_down_set_enable_search (dropdown, TRUE);
  g_signal_connect_after (find_part (GTK_WIDGET (dropdown), GTK_TYPE_POPOVER), "show", G_CALLBACK (on_search_shown),
                          NULL);
}

static void
on_first_popup (GtkDropDown *dropdown, GtkWidget *popover)
{
  g_autoptr (GtkListItemFactory) entries =
      gtk_builder_list_item_factory_new_from_resource (NULL, FT_RESOURCES "/ft-choice-entry.ui");

  gtk_drop_down_set_list_factory (dropdown, entries);
  g_signal_handlers_disconnect_by_func (popover, on_first_popup, dropdown);
}

/* GTK fills up to 200 rows of a list even while it is closed, so they are left blank until it first opens. */
static void
set_factories (GtkDropDown *dropdown)
{
  g_autoptr (GtkListItemFactory) blanks = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkListItemFactory) face =
      gtk_builder_list_item_factory_new_from_resource (NULL, FT_RESOURCES "/ft-choice.ui");

  gtk_drop_down_set_list_factory (dropdown, blanks);
  gtk_drop_down_set_factory (dropdown, face);
  g_signal_connect_swapped (find_part (GTK_WIDGET (dropdown), GTK_TYPE_POPOVER), "show", G_CALLBACK (on_first_popup),
                            dropdown);
}

void
ft_choices_show (GtkDropDown *dropdown, GStrvBuilder *choices, guint selected, gpointer owner)
{
  g_auto (GStrv) labels = g_strv_builder_end (choices);

  g_signal_handlers_block_matched (dropdown, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  if (!lists_labels (gtk_drop_down_get_model (dropdown), labels))
    {
      g_autoptr (GtkStringList) list = gtk_string_list_new ((const char *const *) labels);

      if (gtk_drop_down_get_list_factory (dropdown) == NULL)
        set_factories (dropdown);
      gtk_drop_down_set_model (dropdown, G_LIST_MODEL (list));
    }
  gtk_drop_down_set_selected (dropdown, selected);
  g_signal_handlers_unblock_matched (dropdown, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}
