#include "app/cells/ft-cells-page-private.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "project/cells/ft-cell-export.h"
#include "project/denoise/ft-denoise-analysis.h"

static const struct
{
  const char *name; /* In both stacks. */
  void (*show) (FtCellsPage *self);
} tabs[FT_N_CELLS_TABS] = {
  [FT_CELLS_TAB_DATA] = { "data", ft_cells_page_show_data },
  [FT_CELLS_TAB_QUALITY] = { "quality", ft_cells_page_show_quality },
  [FT_CELLS_TAB_MAP] = { "map", ft_cells_page_show_map },
  [FT_CELLS_TAB_VIOLINS] = { "violins", ft_cells_page_show_violins },
  [FT_CELLS_TAB_MARKERS] = { "markers", ft_cells_page_show_markers },
  [FT_CELLS_TAB_STATES] = { "states", ft_cells_page_show_states },
  [FT_CELLS_TAB_DENOISE] = { "denoise", ft_cells_page_show_denoise },
};

G_DEFINE_FINAL_TYPE (FtCellsPage, ft_cells_page, FT_TYPE_PAGE)

FtCells *
ft_cells_page_get_cells (const FtCellsPage *self)
{
  return self->project != NULL ? ft_assets_get_cells (self->project->inputs.assets) : NULL;
}

FtSession *
ft_cells_page_get_session (FtCellsPage *self)
{
  return ft_page_get_session (FT_PAGE (self));
}

static FtCellsTab
get_tab (const FtCellsPage *self)
{
  FtCellsTab tab = FT_N_CELLS_TABS - 1;

  while (tab > 0 && g_strcmp0 (tabs[tab].name, gtk_stack_get_visible_child_name (self->tabs)) != 0)
    tab--;
  return tab;
}

void
ft_cells_page_show_tab (FtCellsPage *self, FtCellsTab tab)
{
  gtk_stack_set_visible_child_name (self->tabs, tabs[tab].name);
}

void
ft_cells_page_edit (FtCellsPage *self, FtCells *cells, const char *label)
{
  g_autoptr (FtCells) taken = cells;
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (ft_cells_page_get_session (self)));

  ft_project_set_cells (project, taken);
  ft_session_edit (ft_cells_page_get_session (self), project, label);
}

void
ft_cells_page_invite (FtCellsPage *self, const char *title, const char *text, const char *button, const char *action)
{
  gtk_label_set_text (self->invitation_title, title);
  gtk_label_set_text (self->invitation_text, text);
  gtk_button_set_label (self->invitation_button, button != NULL ? button : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->invitation_button), action);
  gtk_widget_set_visible (GTK_WIDGET (self->invitation_button), button != NULL);
  gtk_widget_show (self->invitation);
}

static const FtAnalysis *
get_analysis (FtPage *page)
{
  const FtCellsPage *self = FT_CELLS_PAGE (page);
  const FtCellsTab tab = get_tab (self);

  if (self->project == NULL)
    return &ft_analysis_cells;
  if (tab == FT_CELLS_TAB_DENOISE)
    return &ft_analysis_denoise;

  const FtCellScene scene = ft_cells_page_get_scene (self);
  const gboolean violins_are_scored =
      ft_trait_is_scored (scene.number) || ft_trait_is_scored (scene.group) || ft_trait_is_scored (scene.split);

  if (tab == FT_CELLS_TAB_STATES || (tab == FT_CELLS_TAB_MAP && ft_trait_is_scored (scene.colour)) ||
      (tab == FT_CELLS_TAB_VIOLINS && violins_are_scored))
    return &ft_analysis_scores;
  return tab == FT_CELLS_TAB_MARKERS ? &ft_analysis_markers : &ft_analysis_cells;
}

/* No figure of other cells may stay while the next is being made, nor may a hidden page hold on to gigabytes. */
static void
forget_other_cells (FtCellsPage *self)
{
  const FtCells *shown = ft_cells_page_get_cells (self);
  const FtCells *cells = ft_session_get_state (ft_cells_page_get_session (self))->inputs.assets->cells;

  if (shown == NULL || (cells != NULL && cells->expression == shown->expression))
    return;
  for (FtFigureSlot *slot = self->slots; slot < self->slots + FT_N_SLOTS; slot++)
    {
      ft_figure_slot_forget (slot);
      slot->take (FT_PAGE (self), NULL);
    }
  ft_cells_page_take_markers (self, NULL);
  ft_gene_entry_set_expression (self->map_gene, NULL);
  ft_gene_entry_set_expression (self->violin_gene, NULL);
  ft_gene_entry_set_expression (self->denoised_gene, NULL);
  ft_table_view_clear_columns (self->sample_table);
  ft_table_view_show_rows (self->sample_table, 0, self);
  g_clear_pointer (&self->project, ft_project_unref);
}

/* New cells are first checked, and their first clusters are shown as they come. */
static void
follow_work (FtCellsPage *self, const FtProject *previous)
{
  const gboolean is_mapped = ft_project_get_result (self->project, &ft_analysis_cells) != NULL;
  const gboolean is_mapping = ft_session_is_running_analysis (ft_cells_page_get_session (self), &ft_analysis_cells);

  g_signal_handlers_block_by_func (self->tabs, ft_page_refresh, self);
  if (previous == NULL)
    ft_cells_page_show_tab (self, is_mapped || is_mapping ? FT_CELLS_TAB_MAP : FT_CELLS_TAB_DATA);
  else if (is_mapped && ft_project_get_result (previous, &ft_analysis_cells) == NULL &&
           get_tab (self) == FT_CELLS_TAB_DATA)
    ft_cells_page_show_tab (self, FT_CELLS_TAB_MAP);
  g_signal_handlers_unblock_by_func (self->tabs, ft_page_refresh, self);
}

static void
show_warnings (FtCellsPage *self)
{
  const FtAnalysis *analysis = get_analysis (FT_PAGE (self));
  const FtResult *result = ft_project_get_result (self->project, analysis);
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);
  g_autofree char *text = g_strjoinv (" ", warnings);

  ft_label_show (self->warnings, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->warnings), text);
}

static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtCellsPage *self = FT_CELLS_PAGE (page);
  const FtCells *cells = state->inputs.assets->cells;

  forget_other_cells (self);
  if (cells == NULL)
    return FALSE;

  g_autoptr (FtProject) previous = self->project;

  self->project = ft_project_ref ((FtProject *) state);
  ft_gene_entry_set_expression (self->map_gene, cells->expression);
  ft_gene_entry_set_expression (self->violin_gene, cells->expression);
  ft_gene_entry_set_expression (self->denoised_gene, cells->expression);
  follow_work (self, previous);
  ft_cells_page_show_choices (self);
  gtk_widget_hide (self->invitation);
  gtk_stack_set_visible_child_name (self->panels, tabs[get_tab (self)].name);
  tabs[get_tab (self)].show (self);
  show_warnings (self);
  return TRUE;
}

static void
show_selection (FtPage *page)
{
  if (get_tab (FT_CELLS_PAGE (page)) == FT_CELLS_TAB_MAP)
    ft_cells_page_show_selected_cells (FT_CELLS_PAGE (page));
}

static FtFigure *
get_figure (FtPage *page)
{
  FtCellsPage *self = FT_CELLS_PAGE (page);
  FtFigure *const figures[FT_N_CELLS_TABS] = {
    [FT_CELLS_TAB_QUALITY] = ft_figure_view_get_figure (self->quality),
    [FT_CELLS_TAB_MAP] = ft_map_view_get_figure (self->map),
    [FT_CELLS_TAB_VIOLINS] = ft_figure_view_get_figure (self->violins),
    [FT_CELLS_TAB_MARKERS] =
        ft_figure_view_get_figure (FT_FIGURE_VIEW (gtk_stack_get_visible_child (self->marker_figures))),
    [FT_CELLS_TAB_STATES] = ft_map_view_get_figure (self->butterfly),
    [FT_CELLS_TAB_DENOISE] = ft_figure_view_get_figure (self->denoising),
  };

  return figures[get_tab (self)];
}

static const char *
get_table_name (FtPage *page)
{
  static const char *const names[FT_N_CELLS_TABS] = {
    [FT_CELLS_TAB_QUALITY] = "quality", [FT_CELLS_TAB_DENOISE] = "cells"
  };
  const FtCellsTab tab = get_tab (FT_CELLS_PAGE (page));

  if (tab == FT_CELLS_TAB_MARKERS || tab == FT_CELLS_TAB_STATES)
    return get_analysis (page)->tables[0];
  return names[tab];
}

static FtTable *
dup_table (FtPage *page)
{
  FtCellsPage *self = FT_CELLS_PAGE (page);

  if (get_tab (self) == FT_CELLS_TAB_DATA)
    return ft_cells_page_dup_sample_table (self);
  if (ft_project_get_result (self->project, &ft_analysis_cells) == NULL)
    return ft_page_dup_first_table (page);
  return ft_project_dup_cell_table (self->project);
}

static void
ft_cells_page_constructed (GObject *object)
{
  FtCellsPage *self = FT_CELLS_PAGE (object);

  G_OBJECT_CLASS (ft_cells_page_parent_class)->constructed (object);
  ft_map_view_share_selection (self->map, ft_cells_page_get_session (self));
  ft_map_view_share_selection (self->butterfly, ft_cells_page_get_session (self));
  g_signal_connect_object (ft_cells_page_get_session (self), "changed", G_CALLBACK (forget_other_cells), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tabs, "notify::visible-child", G_CALLBACK (ft_page_refresh), self, G_CONNECT_SWAPPED);
}

static void
ft_cells_page_unroot (GtkWidget *widget)
{
  FtCellsPage *self = FT_CELLS_PAGE (widget);

  for (size_t i = 0; i < FT_N_SLOTS; i++)
    ft_figure_slot_forget (&self->slots[i]);
  GTK_WIDGET_CLASS (ft_cells_page_parent_class)->unroot (widget);
}

static void
ft_cells_page_finalize (GObject *object)
{
  FtCellsPage *self = FT_CELLS_PAGE (object);

  g_clear_pointer (&self->project, ft_project_unref);
  g_clear_pointer (&self->markers, ft_result_unref);
  g_clear_pointer (&self->traits, g_array_unref);
  g_free (self->tallies);
  g_free (self->corners_key);
  G_OBJECT_CLASS (ft_cells_page_parent_class)->finalize (object);
}

static void
ft_cells_page_class_init (FtCellsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = ft_cells_page_constructed;
  G_OBJECT_CLASS (klass)->finalize = ft_cells_page_finalize;
  widget_class->unroot = ft_cells_page_unroot;
  page_class->get_analysis = get_analysis;
  page_class->show_state = show_state;
  page_class->show_selection = show_selection;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;
  page_class->get_table_name = get_table_name;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_GENE_ENTRY);
  g_type_ensure (FT_TYPE_MAP_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-cells-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, panels);
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, invitation);
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, invitation_title);
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, invitation_text);
  gtk_widget_class_bind_template_child (widget_class, FtCellsPage, invitation_button);
  ft_cells_page_install_file_actions (widget_class);
  ft_cells_page_bind_choices (widget_class);
  ft_cells_page_bind_data (widget_class);
  ft_cells_page_bind_quality (widget_class);
  ft_cells_page_bind_map (widget_class);
  ft_cells_page_bind_markers (widget_class);
  ft_cells_page_bind_states (widget_class);
  ft_cells_page_bind_denoise (widget_class);
}

static void
ft_cells_page_init (FtCellsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ft_cells_page_init_data (self);
  ft_cells_page_init_quality (self);
  ft_cells_page_init_map (self);
  ft_cells_page_init_states (self);
  ft_cells_page_init_denoise (self);
}
