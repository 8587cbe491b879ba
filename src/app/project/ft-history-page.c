#include "app/project/ft-history-page.h"

#include "app/session/ft-edit.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"

struct _FtHistoryPage
{
  FtPage parent_instance;
  FtTableView *table_view;
  GtkBox *details;
  FtField *title;
  FtTable *events;
};

G_DEFINE_FINAL_TYPE (FtHistoryPage, ft_history_page, FT_TYPE_PAGE)

static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup (ft_table_get_text (FT_HISTORY_PAGE (owner)->events, row, column->item));
}

/* Measuring every row of a long history would hold up the window. */
static const char *
find_longest (const FtTable *events, const char *longest)
{
  for (size_t row = 0; row < ft_table_get_n_rows (events); row++)
    if (strlen (ft_table_get_text (events, row, 1)) > strlen (longest))
      longest = ft_table_get_text (events, row, 1);
  return longest;
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtHistoryPage *self = FT_HISTORY_PAGE (page);
  g_autoptr (FtTable) previous = self->events;

  self->events = ft_history_tabulate (project->history);

  g_autofree char *widest = g_strconcat (find_longest (self->events, _ ("What Was Done")), "MMMM", NULL);

  ft_table_view_clear_columns (self->table_view);
  ft_table_view_add_column (self->table_view,
                            (FtViewColumn){ .title = _ ("When"), .widest = "0000-00-00 00:00:00", .fill = fill_cell });
  ft_table_view_add_column (
      self->table_view,
      (FtViewColumn){ .title = _ ("What Was Done"), .widest = g_intern_string (widest), .fill = fill_cell, .item = 1 });
  ft_table_view_show_rows (self->table_view, ft_table_get_n_rows (self->events), self);
  gtk_widget_set_visible (GTK_WIDGET (self->table_view), project->history != NULL);
  ft_field_show (self->title, project->title);
  return TRUE;
}

static FtTable *
dup_table (FtPage *page)
{
  return ft_table_ref (FT_HISTORY_PAGE (page)->events);
}

static gboolean
apply_title (FtField *field, const char *text, gpointer page, GError **error)
{
  ft_edit_title (ft_page_get_session (page), text);
  return TRUE;
}

static void
ft_history_page_finalize (GObject *object)
{
  g_clear_pointer (&FT_HISTORY_PAGE (object)->events, ft_table_unref);
  G_OBJECT_CLASS (ft_history_page_parent_class)->finalize (object);
}

static void
ft_history_page_class_init (FtHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_history_page_finalize;
  FT_PAGE_CLASS (klass)->show_state = show_state;
  FT_PAGE_CLASS (klass)->dup_table = dup_table;

  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtHistoryPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtHistoryPage, details);
}

static void
ft_history_page_init (FtHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->title =
      ft_field_new (_ ("Title"), _ ("What the project is called, in place of its file’s name"), apply_title, self);
  gtk_box_append (self->details, GTK_WIDGET (self->title));
}
