/* The Markers tab. */
#include "app/cells/ft-cells-page-private.h"
#include "base/ft-i18n.h"
#include "figure/cells/ft-cell-figures.h"

typedef enum
{
  STYLE_TEXT,
  STYLE_DECIMAL,
  STYLE_P_VALUE,
  STYLE_PERCENT,
} Style;

static const FtTable *
get_table (const FtCellsPage *self)
{
  return ft_table_set_get_table (self->markers->tables, "markers");
}

/* The item is the table's column, and the part a Style. */
static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtTable *table = get_table (owner);

  if (column->part == STYLE_TEXT)
    {
      cell->text = g_strdup (ft_table_get_text (table, row, column->item));
      return;
    }
  cell->key = ft_table_get_number (table, row, column->item);
  if (column->part == STYLE_PERCENT)
    cell->text = ft_scale_dup_text (FT_SCALE_PERCENT, cell->key);
  else if (column->part == STYLE_P_VALUE)
    cell->text = cell->key < 1e-300 ? g_strdup ("< 1e-300") : g_strdup_printf ("%.2g", cell->key);
  else
    cell->text = g_strdup_printf ("%.2f", cell->key);
}

static void
show_table (FtCellsPage *self)
{
  const struct
  {
    const char *title;
    const char *column;
    Style style;
    const char *widest;
  } columns[] = {
    { _ ("Gene"), "gene", STYLE_TEXT, "ENSG00000000000" },
    { _ ("Marker of"), "group", STYLE_TEXT, "Oligodendrocyte" },
    { _ ("log₂ fold change"), "log2_fold_change", STYLE_DECIMAL, "00.00" },
    { _ ("Adjusted p"), "adjusted_p", STYLE_P_VALUE, "< 1e-300" },
    { _ ("In the group"), "fraction", STYLE_PERCENT, "100%" },
    { _ ("In other cells"), "other_fraction", STYLE_PERCENT, "100%" },
  };

  ft_table_view_clear_columns (self->marker_table);
  for (size_t i = 0; self->markers != NULL && i < G_N_ELEMENTS (columns); i++)
    ft_table_view_add_column (self->marker_table,
                              (FtViewColumn){ .title = columns[i].title,
                                              .widest = columns[i].widest,
                                              .fill = fill_cell,
                                              .item = ft_table_find_column (get_table (self), columns[i].column),
                                              .part = columns[i].style });
  ft_table_view_show_rows (self->marker_table, self->markers != NULL ? ft_table_get_n_rows (get_table (self)) : 0,
                           self);
}

/* In the row that is picked, or NULL. */
static const char *
get_picked_text (FtCellsPage *self, const char *column)
{
  const size_t row = self->markers != NULL ? ft_table_view_get_cursor_row (self->marker_table) : FT_NONE;

  return row != FT_NONE ? ft_table_read_text (get_table (self), row, column) : NULL;
}

static void
on_marker_picked (FtCellsPage *self)
{
  const char *gene = get_picked_text (self, "gene");
  g_autofree char *text =
      gene != NULL ? g_strdup_printf (_ ("%s, a marker of “%s”"), gene, get_picked_text (self, "group")) : NULL;

  gtk_label_set_text (self->marker_text, text != NULL ? text : _ ("Pick a gene in the table."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "cells.map-marker", gene != NULL);
}

static void
map_marker (GtkWidget *widget, const char *action, GVariant *unused)
{
  FtCellsPage *self = FT_CELLS_PAGE (widget);

  gtk_editable_set_text (GTK_EDITABLE (self->map_gene), "");
  ft_cells_page_choose_gene (self, get_picked_text (self, "gene"));
  ft_cells_page_show_tab (self, FT_CELLS_TAB_MAP);
}

void
ft_cells_page_take_markers (FtCellsPage *self, FtResult *result)
{
  g_autoptr (FtResult) previous = self->markers;

  self->markers = result != NULL ? ft_result_ref (result) : NULL;

  /* Naming cells gives a result new inputs, and leaves its tables alone. */
  if (result != NULL && previous != NULL && result->tables == previous->tables)
    return;
  ft_figure_view_take_figure (self->marker_dots, result != NULL ? ft_figure_new_marker_dots (result) : NULL);
  ft_figure_view_take_figure (self->marker_heat_map, result != NULL ? ft_figure_new_marker_heat_map (result) : NULL);
  show_table (self);
  ft_table_view_select (self->marker_table, result != NULL && ft_table_get_n_rows (get_table (self)) > 0 ? 0 : FT_NONE);
  on_marker_picked (self);
}

void
ft_cells_page_show_markers (FtCellsPage *self)
{
  static const FtOptionSpec *const specs[] = { &ft_option_markers_by, &ft_option_markers_top, NULL };

  ft_cells_page_take_markers (self, ft_project_get_result (self->project, &ft_analysis_markers));
  ft_settings_show_some (self->marker_settings, ft_cells_page_get_session (self), &ft_analysis_markers, specs);
  if (self->markers == NULL)
    ft_cells_page_invite (self, _ ("Find Marker Genes"),
                          _ ("The genes that set each cluster or type apart tell you what its cells are."),
                          _ ("Find Markers"), "win.run");
}

void
ft_cells_page_bind_markers (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "cells.map-marker", NULL, map_marker);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, marker_figures);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, marker_dots);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, marker_heat_map);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, marker_table);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, marker_text);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, marker_settings);
  gtk_widget_class_bind_template_callback (klass, on_marker_picked);
}
