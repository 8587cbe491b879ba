/* ft-cells-page-private.h: what the tabs of the Cells page share. */
#pragma once

#include "app/cells/ft-cells-page.h"
#include "app/cells/ft-figure-slot.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-gene-entry.h"
#include "app/widgets/ft-map-view.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "project/cells/ft-cell-analyses.h"

typedef enum
{
  FT_CELLS_TAB_DATA,
  FT_CELLS_TAB_QUALITY,
  FT_CELLS_TAB_MAP,
  FT_CELLS_TAB_VIOLINS,
  FT_CELLS_TAB_MARKERS,
  FT_CELLS_TAB_STATES,
  FT_CELLS_TAB_DENOISE,
  FT_N_CELLS_TABS,
} FtCellsTab;

typedef enum
{
  FT_SLOT_QUALITY,
  FT_SLOT_MAP,
  FT_SLOT_SELECTION,
  FT_SLOT_VIOLINS,
  FT_SLOT_BUTTERFLY,
  FT_SLOT_DENOISING,
  FT_N_SLOTS,
} FtCellsSlot;

/* The cells of one sample. */
typedef struct
{
  size_t n_cells;
  size_t n_kept;
  size_t n_named;
} FtSampleTally;

struct _FtCellsPage
{
  FtPage parent_instance;
  GtkStack *tabs;
  GtkStack *panels;
  GtkLabel *warnings;
  GtkWidget *invitation; /* Lies over a tab that has nothing to show yet. */
  GtkLabel *invitation_title;
  GtkLabel *invitation_text;
  GtkButton *invitation_button;

  FtProject *project; /* As last shown, while it has cells. */
  FtFigureSlot slots[FT_N_SLOTS];
  GArray *traits; /* Those that the project lists. */
  const char *gene;
  FtTrait colour; /* What the user chose, which stands in for any time that it is on offer. */
  FtTrait number;
  FtTrait group;
  FtTrait split;
  const char *embedding;

  /* Data */
  GtkLabel *summary;
  FtTableView *sample_table;
  GtkDropDown *scale_choice;
  GtkDropDown *types_choice;
  GtkDropDown *samples_choice;
  GtkWidget *annotation_box;
  GtkBox *sample_box;
  FtField *sample_name;
  GtkDropDown *partner_choice;
  GtkWidget *partner_box;
  FtSampleTally *tallies;
  guint32 sample;

  /* Quality */
  FtFigureView *quality;
  GtkLabel *filter_report;
  FtSettings *filters;

  /* Map and violins */
  FtMapView *map;
  GtkDropDown *colour_choice;
  GtkDropDown *embedding_choice;
  FtGeneEntry *map_gene;
  GtkLabel *selection_title;
  GtkLabel *selection_text;
  GtkDropDown *label_choice;
  GtkWidget *naming_box;
  GtkEditable *type_name;
  FtFigureView *selection_violins;
  FtSettings *map_settings;
  FtFigureView *violins;
  GtkDropDown *number_choice;
  GtkDropDown *group_choice;
  GtkDropDown *split_choice;
  FtGeneEntry *violin_gene;

  /* Markers */
  FtResult *markers; /* As last shown. */
  GtkStack *marker_figures;
  FtFigureView *marker_dots;
  FtFigureView *marker_heat_map;
  FtTableView *marker_table;
  GtkLabel *marker_text;
  FtSettings *marker_settings;

  /* States */
  FtMapView *butterfly;
  GtkLabel *sets_text;
  GtkBox *corner_box;
  GtkDropDown *corners[FT_N_BUTTERFLY_STATES];
  GtkDropDown *state_colour_choice;
  char *corners_key; /* The sets and option that they were last filled from. */

  /* Denoise */
  FtFigureView *denoising;
  FtGeneEntry *denoised_gene;
  FtSettings *denoise_settings;
};

/* ft-cells-page.c */
FtCells *ft_cells_page_get_cells (const FtCellsPage *self);
FtSession *ft_cells_page_get_session (FtCellsPage *self);
void ft_cells_page_show_tab (FtCellsPage *self, FtCellsTab tab);

/* Takes @cells, an edited copy or NULL, as one step to undo. */
void ft_cells_page_edit (FtCellsPage *self, FtCells *cells, const char *label);

/* Covers the tab with what it needs, and a button unless @button is NULL. Only while the page is being refreshed. */
void ft_cells_page_invite (FtCellsPage *self, const char *title, const char *text, const char *button,
                           const char *action);

/* ft-cells-choices.c: the user's choices of traits, or the nearest that the project allows. The scene is borrowed. */
FtCellScene ft_cells_page_get_scene (const FtCellsPage *self);
void ft_cells_page_show_choices (FtCellsPage *self);
void ft_cells_page_choose_gene (FtCellsPage *self, const char *gene);
void ft_cells_page_bind_choices (GtkWidgetClass *klass);

/* Each tab binds its part of the template, and shows the page's project. */
void ft_cells_page_bind_data (GtkWidgetClass *klass);
void ft_cells_page_init_data (FtCellsPage *self);
void ft_cells_page_show_data (FtCellsPage *self);
FtTable *ft_cells_page_dup_sample_table (FtCellsPage *self);

void ft_cells_page_bind_quality (GtkWidgetClass *klass);
void ft_cells_page_init_quality (FtCellsPage *self);
void ft_cells_page_show_quality (FtCellsPage *self);

void ft_cells_page_bind_map (GtkWidgetClass *klass);
void ft_cells_page_init_map (FtCellsPage *self);
void ft_cells_page_show_map (FtCellsPage *self);
void ft_cells_page_show_selected_cells (FtCellsPage *self);
void ft_cells_page_show_violins (FtCellsPage *self);

void ft_cells_page_bind_markers (GtkWidgetClass *klass);
void ft_cells_page_show_markers (FtCellsPage *self);
void ft_cells_page_take_markers (FtCellsPage *self, FtResult *result); /* Keeps a reference; may be NULL. */

void ft_cells_page_bind_states (GtkWidgetClass *klass);
void ft_cells_page_init_states (FtCellsPage *self);
void ft_cells_page_show_states (FtCellsPage *self);

void ft_cells_page_bind_denoise (GtkWidgetClass *klass);
void ft_cells_page_init_denoise (FtCellsPage *self);
void ft_cells_page_show_denoise (FtCellsPage *self);

/* ft-cells-files.c */
void ft_cells_page_install_file_actions (GtkWidgetClass *klass);
