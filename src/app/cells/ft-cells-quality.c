/* The Quality tab: the measures of each sample against the filters. */
#include "app/cells/ft-cells-page-private.h"
#include "base/ft-i18n.h"

static char *
dup_report (const FtCellsPage *self)
{
  const FtResult *result = ft_project_get_result (self->project, &ft_analysis_cells);

  if (ft_cells_page_get_cells (self)->scale != FT_EXPRESSION_COUNTS)
    return g_strdup (_ ("These values are already processed, so no filter is applied to them."));
  if (result == NULL)
    return g_strdup (_ ("Cells beyond a dashed line will be left out. Run applies the filters and scores doublets."));

  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);
  size_t counts[FT_N_CELL_FATES] = { 0 };
  GString *report = g_string_new (NULL);

  for (size_t cell = 0; cell < map->n_cells; cell++)
    counts[map->fates[cell]]++;
  g_string_printf (report, _ ("The last run kept %zu of %zu cells."), map->n_kept, map->n_cells);
  for (FtCellFate fate = FT_CELL_KEPT + 1; fate < FT_N_CELL_FATES; fate++)
    if (counts[fate] > 0)
      g_string_append_printf (report, _ ("\n%s: %zu"), ft_cell_fate_get_label (fate), counts[fate]);
  return g_string_free (report, FALSE);
}

void
ft_cells_page_show_quality (FtCellsPage *self)
{
  static const FtOptionSpec *const filters[] = { FT_CELL_FILTER_OPTIONS, NULL };
  g_autofree char *report = dup_report (self);

  gtk_label_set_text (self->filter_report, report);
  ft_settings_show_some (self->filters, ft_cells_page_get_session (self), &ft_analysis_cells, filters);
  gtk_widget_set_visible (GTK_WIDGET (self->filters), ft_cells_page_get_cells (self)->scale == FT_EXPRESSION_COUNTS);
  ft_figure_slot_show (&self->slots[FT_SLOT_QUALITY], &(FtCellScene){ .project = self->project });
}

static void
take_quality (FtPage *owner, FtFigure *figure)
{
  ft_figure_view_take_figure (FT_CELLS_PAGE (owner)->quality, figure);
}

void
ft_cells_page_init_quality (FtCellsPage *self)
{
  self->slots[FT_SLOT_QUALITY] =
      (FtFigureSlot){ .owner = FT_PAGE (self), .make = ft_cell_scene_new_quality, .take = take_quality };
}

void
ft_cells_page_bind_quality (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, FtCellsPage, quality);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, filter_report);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, filters);
}
