/* ft-genome-page-private.h: shared by the parts of the Genome scale page. */
#pragma once

#include "app/genome/ft-genome-page.h"
#include "app/genome/ft-genome-scene.h"
#include "app/pathway/ft-canvas.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-map-view.h"
#include "app/widgets/ft-range-field.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "model/ft-gene-rule.h"

/* Up to this size, a model is solved and drawn within a frame or two, so its fluxes follow a dragged bound. */
#define FT_MOST_LIVE_REACTIONS 1000

/* The rows that a table view shows, and what they were chosen by. */
typedef struct
{
  GArray *items; /* Of size_t. */
  char *search;
  FtGenomeView view;
} FtGenomeRows;

struct _FtGenomePage
{
  FtPage parent_instance;
  FtModel *network; /* The project's, as last shown. The next two are made from it. */
  FtGeneRules *rules;
  int *uptake_signs;
  FtModel *dragged; /* A copy of it, while a bound is held. */

  size_t reaction; /* The selection; either may be FT_NONE. */
  size_t metabolite;
  FtDrawingKind drawing;
  const FtTableSet *known_map; /* Only to notice a new one. */

  FtGenomeDisplay *display;  /* The last that was made, or NULL. */
  FtGenomeDisplay *underway; /* Or NULL. */
  GCancellable *cancellable;

  FtGenomeRows reaction_rows;
  FtResult *variability; /* While it is up to date. */
  FtGenomeRows result_rows;
  FtTable *result_table;

  FtGenomeView inspected; /* What the next three were made for. */
  FtSettings *main_settings;
  FtSettings *other_settings;
  const FtOptionSpec **specs; /* The two lists, one after the other. */
  size_t described;           /* The reaction on show in the inspector. */
  FtRangeField *bounds;

  GtkDropDown *views;
  GtkDropDown *drawings;
  GtkDropDown *metabolites;
  GtkDropDown *keys;
  GtkEditable *search;
  AdwStatusPage *waiting;
  GtkButton *supply;
  GtkWidget *panes;
  GtkWidget *pictures;
  GtkWidget *stage;
  FtCanvas *canvas;
  FtMapView *map;
  FtFigureView *figure;
  FtTableView *reactions;
  FtTableView *results;
  GMenuModel *table_menu;
  GtkBox *summary;
  GtkWidget *selection;
  GtkBox *heading;
  AdwBin *bounds_bin;
  GtkBox *details;
  GtkBox *sources;
  AdwBin *main_bin;
  AdwBin *other_bin;
  GtkExpander *disclosure;
};

FtGenomeView ft_genome_page_get_view (FtGenomePage *self);

/* The display, if it is of the view on show and of this model or an edit of it. Otherwise NULL. */
const FtGenomeDisplay *ft_genome_page_get_display (FtGenomePage *self);

/* NAN if it is not known. */
double ft_genome_page_get_flux (FtGenomePage *self, size_t reaction);
void ft_genome_page_select (FtGenomePage *self, size_t reaction);

/* Puts a changed copy of the network in its place, as one step to undo. */
void ft_genome_page_edit (FtGenomePage *self, FtModel *network, const char *label);

/* ft-genome-drawing.c */
void ft_genome_page_init_drawing (FtGenomePage *self);
void ft_genome_page_list_metabolites (FtGenomePage *self);
void ft_genome_page_choose_drawing (FtGenomePage *self, const FtProject *project, gboolean is_new_model);
void ft_genome_page_show_drawing (FtGenomePage *self, FtFigure *figure);
void ft_genome_page_install_drawing_actions (GtkWidgetClass *klass);

/* ft-genome-reactions.c */
void ft_genome_page_init_reactions (FtGenomePage *self);
void ft_genome_page_show_reactions (FtGenomePage *self, const FtProject *project);
char *ft_genome_page_dup_genes (FtGenomePage *self, size_t reaction);

/* The medium on its own view, or else the bounds, with the fluxes, as a table that can be loaded again. */
FtTable *ft_genome_page_dup_reactions (FtGenomePage *self);

/* ft-genome-results.c */
void ft_genome_page_init_results (FtGenomePage *self);
void ft_genome_page_show_results (FtGenomePage *self, FtTable *table);

/* Empties @rows and returns TRUE unless they are for the page's view and search already. */
gboolean ft_genome_rows_renew (FtGenomeRows *rows, FtGenomePage *page);
void ft_genome_rows_clear (FtGenomeRows *rows);

/* Whether @text has the search in it, in any letter case. */
gboolean ft_genome_rows_match (const FtGenomeRows *rows, const char *text);

static inline size_t
ft_genome_rows_get (const FtGenomeRows *rows, size_t row)
{
  return g_array_index (rows->items, size_t, row);
}

/* ft-genome-inspector.c */
void ft_genome_page_init_inspector (FtGenomePage *self);
void ft_genome_page_show_inspector (FtGenomePage *self, const FtProject *project);
void ft_genome_page_install_inspector_actions (GtkWidgetClass *klass);

/* ft-genome-summary.c */
void ft_genome_page_show_summary (FtGenomePage *self);
