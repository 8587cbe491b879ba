#include "app/widgets/ft-parts.h"
#include "app/widgets/ft-table-view-private.h"

#include <math.h>

/* In characters. A message may quote whatever was pasted. */
#define LONGEST_MESSAGE 400

static guint row_picked_signal;
static guint cursor_moved_signal;

G_DEFINE_FINAL_TYPE (FtTableView, ft_table_view, GTK_TYPE_BOX)

void
ft_view_cell_clear (FtViewCell *cell)
{
  g_free (cell->text);
  g_free (cell->source);
  g_free (cell->note);
  g_free (cell->tooltip);
  g_clear_pointer (&cell->figure, ft_figure_unref);
}

static FtViewCell
dup_cell (const FtTableView *self, size_t row, size_t column, gboolean is_unseen)
{
  const FtViewColumn *spec = &self->columns[column].spec;
  FtViewCell cell = { .key = (double) NAN, .is_unseen = is_unseen };

  spec->fill (self->owner, row, spec, &cell);
  if (cell.text == NULL)
    cell.text = g_strdup ("");
  return cell;
}

FtViewCell
ft_table_view_dup_cell (const FtTableView *self, size_t row, size_t column)
{
  return dup_cell (self, row, column, FALSE);
}

FtViewCell
ft_table_view_dup_source (const FtTableView *self, size_t row, size_t column)
{
  return dup_cell (self, row, column, TRUE);
}

char *
ft_table_view_dup_row_text (FtTableView *self, size_t position)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < self->n_columns && position < self->order->len; i++)
    {
      const FtViewColumn *spec = &self->columns[i].spec;
      g_auto (FtViewCell) cell = ft_table_view_dup_cell (self, g_array_index (self->order, size_t, position), i);

      if (spec->heading != NULL && (i == 0 || spec->heading != self->columns[i - 1].spec.heading))
        g_string_append_printf (text, "%s: ", spec->heading);
      g_string_append_printf (text, "%s %s; ", spec->title, cell.text);
    }
  return g_string_free (text, FALSE);
}

typedef struct
{
  size_t row;
  double number;
  char *text;
} SortKey;

/* Numbers come before cells without one, whichever way they run. */
static int
compare_keys (gconstpointer first, gconstpointer second, gpointer table_view)
{
  const SortKey *a = first;
  const SortKey *b = second;
  const int direction = FT_TABLE_VIEW (table_view)->is_reversed ? -1 : 1;

  if (isnan (a->number) && isnan (b->number))
    return direction > 0 ? strcmp (a->text, b->text) : strcmp (b->text, a->text);
  if (isnan (a->number) || isnan (b->number))
    return isnan (a->number) ? 1 : -1;
  return direction * ((a->number > b->number) - (a->number < b->number));
}

static void
sort_rows (FtTableView *self)
{
  const size_t n_rows = self->order->len;

  for (size_t row = 0; row < n_rows; row++)
    g_array_index (self->order, size_t, row) = row;
  if (self->sort_column >= self->n_columns)
    return;

  g_autofree SortKey *keys = g_new (SortKey, n_rows);

  for (size_t row = 0; row < n_rows; row++)
    {
      g_auto (FtViewCell) cell = ft_table_view_dup_cell (self, row, self->sort_column);

      keys[row] = (SortKey){ row, cell.key, g_utf8_collate_key_for_filename (cell.text, -1) };
    }
  g_qsort_with_data (keys, (int) n_rows, sizeof *keys, compare_keys, self);
  for (size_t i = 0; i < n_rows; i++)
    {
      g_array_index (self->order, size_t, i) = keys[i].row;
      g_free (keys[i].text);
    }
}

void
ft_table_view_clear_columns (FtTableView *self)
{
  self->n_columns = 0;
}

void
ft_table_view_add_column (FtTableView *self, FtViewColumn column)
{
  column.heading = g_intern_string (column.heading);
  column.title = g_intern_string (column.title);
  column.widest = g_intern_string (column.widest);
  FT_APPEND (self->columns, self->n_columns, ((FtSizedColumn){ .spec = column }));
}

static size_t
find_position (const FtTableView *self, size_t row)
{
  for (size_t i = 0; i < self->order->len; i++)
    if (ft_table_view_get_row (self, i) == row)
      return i;
  return FT_NONE;
}

void
ft_table_view_warn (FtTableView *self, const char *message)
{
  const gboolean is_long = message != NULL && g_utf8_strlen (message, -1) > LONGEST_MESSAGE;
  g_autofree char *start = is_long ? g_utf8_substring (message, 0, LONGEST_MESSAGE) : NULL;
  g_autofree char *text = is_long ? g_strconcat (start, "…", NULL) : g_strdup (message);

  ft_label_show (self->message, text);
}

void
ft_table_view_show_rows (FtTableView *self, size_t n_rows, gpointer owner)
{
  g_autoptr (GArray) before = g_array_copy (self->order);
  const size_t cursor_row = ft_table_view_get_row (self, self->cursor.position);

  self->owner = owner;
  g_array_set_size (self->order, (guint) n_rows);
  sort_rows (self);
  self->cursor.position = find_position (self, cursor_row);
  self->cursor.column = MIN (self->cursor.column, self->n_columns - 1);
  self->anchor.column = MIN (self->anchor.column, self->n_columns - 1);

  /* The range would now hold other rows than the user chose. */
  if (before->len != n_rows || (n_rows > 0 && memcmp (before->data, self->order->data, n_rows * sizeof (size_t)) != 0))
    {
      self->anchor = self->cursor;
      ft_table_view_cancel_editing (self);
    }
  ft_table_view_warn (self, NULL);
  self->needs_measuring = TRUE;
  gtk_widget_queue_resize (self->body);
}

/* A screen reader hears the cursor's cell, or in a table of whole rows its row. */
static char *
dup_cursor_text (FtTableView *self)
{
  if (self->edit == NULL || self->cursor.position == FT_NONE)
    return ft_table_view_dup_row_text (self, self->cursor.position);

  g_auto (FtViewCell) cell = ft_table_view_dup_cell (self, ft_table_view_get_cursor_row (self), self->cursor.column);

  return cell.tooltip != NULL ? g_steal_pointer (&cell.tooltip)
                              : g_strdup_printf ("%s %s", self->columns[self->cursor.column].spec.title, cell.text);
}

static void
place_cursor (FtTableView *self, FtCellPlace place, gboolean extends)
{
  ft_table_view_cancel_editing (self);
  if (!extends || self->edit == NULL || self->cursor.position == FT_NONE)
    self->anchor = place;
  self->cursor = place;
  self->needs_revealing = TRUE;
  gtk_widget_queue_allocate (self->body);
  gtk_widget_queue_draw (self->body);

  g_autofree char *text = dup_cursor_text (self);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->body), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

void
ft_table_view_move_cursor (FtTableView *self, FtCellPlace place, gboolean extends)
{
  const size_t before = self->cursor.position;

  if (self->order->len == 0 || self->n_columns == 0)
    return;
  place_cursor (self,
                (FtCellPlace){ MIN (place.position, self->order->len - 1), MIN (place.column, self->n_columns - 1) },
                extends);
  ft_table_view_warn (self, NULL);
  if (self->cursor.position != before)
    g_signal_emit (self, row_picked_signal, 0, (guint) ft_table_view_get_cursor_row (self));
  g_signal_emit (self, cursor_moved_signal, 0);
}

void
ft_table_view_select (FtTableView *self, size_t row)
{
  if (row != ft_table_view_get_cursor_row (self))
    place_cursor (self, (FtCellPlace){ find_position (self, row), self->cursor.column }, FALSE);
}

void
ft_table_view_pick (FtTableView *self, size_t row, size_t column, gboolean extends)
{
  ft_table_view_move_cursor (self, (FtCellPlace){ find_position (self, row), column }, extends);
}

size_t
ft_table_view_get_cursor_row (FtTableView *self)
{
  return ft_table_view_get_row (self, self->cursor.position);
}

gboolean
ft_table_view_get_corners (const FtTableView *self, FtCellPlace *first, FtCellPlace *last)
{
  *first = (FtCellPlace){ MIN (self->cursor.position, self->anchor.position),
                          MIN (self->cursor.column, self->anchor.column) };
  *last = (FtCellPlace){ MAX (self->cursor.position, self->anchor.position),
                         MAX (self->cursor.column, self->anchor.column) };
  if (self->edit == NULL)
    {
      first->column = 0;
      last->column = self->n_columns - 1;
    }
  return last->position < self->order->len && last->column < self->n_columns;
}

GArray *
ft_table_view_dup_rows (FtTableView *self, gboolean only_selected)
{
  FtCellPlace first;
  FtCellPlace last;

  if (!only_selected)
    return g_array_copy (self->order);

  GArray *rows = g_array_new (FALSE, FALSE, sizeof (size_t));

  if (ft_table_view_get_corners (self, &first, &last))
    g_array_append_vals (rows, &g_array_index (self->order, size_t, first.position),
                         (guint) (last.position - first.position + 1));
  return rows;
}

GArray *
ft_table_view_dup_selected_columns (FtTableView *self)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (FtViewColumn));
  FtCellPlace first;
  FtCellPlace last;

  if (ft_table_view_get_corners (self, &first, &last))
    for (size_t i = first.column; i <= last.column; i++)
      g_array_append_val (columns, self->columns[i].spec);
  return columns;
}

void
ft_table_view_cycle_sort (FtTableView *self, size_t column)
{
  const gboolean is_repeat = column == self->sort_column;

  self->sort_column = is_repeat && self->is_reversed ? FT_NONE : column;
  self->is_reversed = is_repeat && !self->is_reversed;
  ft_table_view_show_rows (self, self->order->len, self->owner);
}

static void
ft_table_view_finalize (GObject *object)
{
  FtTableView *self = FT_TABLE_VIEW (object);

  g_object_unref (self->actions);
  g_free (self->columns);
  g_array_unref (self->order);
  g_hash_table_unref (self->title_widths);
  G_OBJECT_CLASS (ft_table_view_parent_class)->finalize (object);
}

static gboolean
ft_table_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (FT_TABLE_VIEW (widget)->body);
}

static void
ft_table_view_class_init (FtTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_table_view_finalize;
  widget_class->grab_focus = ft_table_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, FtTableView, across);
  gtk_widget_class_bind_template_child (widget_class, FtTableView, down);
  gtk_widget_class_bind_template_child (widget_class, FtTableView, message);
  row_picked_signal = g_signal_new ("row-picked", FT_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_UINT);
  cursor_moved_signal =
      g_signal_new ("cursor-moved", FT_TYPE_TABLE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ft_table_view_init (FtTableView *self)
{
  self->order = g_array_new (FALSE, FALSE, sizeof (size_t));
  self->title_widths = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->cursor.position = self->anchor.position = self->sort_column = FT_NONE;
  self->row_height = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->body = ft_table_body_new (self);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (gtk_widget_get_first_child (GTK_WIDGET (self))), self->body);
  ft_table_view_add_controllers (self);
  ft_table_view_add_actions (self);
}
