/* ft-cell-flux-page-private.h: what the files of the Cell fluxes page share. */
#pragma once

#include "app/cellflux/ft-cell-flux-page.h"
#include "app/cellflux/ft-flux-preview.h"
#include "app/pathway/ft-canvas.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-map-view.h"
#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "project/cellflux/ft-flux-figures.h"

/* In the order of the switcher. */
typedef enum
{
  FT_TOPIC_INPUTS,
  FT_TOPIC_FITTING,
  FT_TOPIC_SHARES,
  FT_TOPIC_TWIN,
  FT_TOPIC_VIOLINS,
  FT_TOPIC_MAP,
  FT_TOPIC_PATHWAY,
  FT_TOPIC_STRESS,
  FT_TOPIC_SENSITIVITY,
  FT_TOPIC_KNOCK_DOWN,
  FT_TOPIC_CLUSTERS,
  FT_N_TOPICS,
} FtFluxTopic;

/* The user's choices, as they apply to the atlas and topic on show. */
typedef struct
{
  guint32 step;   /* FT_UNLABELLED for a map of the clusters. */
  guint32 sample; /* FT_UNLABELLED for all. */
  guint32 type;
  const char *map; /* One of the cells' own, or NULL for the UMAP. */
} FtFluxChoice;

struct _FtCellFluxPage
{
  FtPage parent_instance;

  GtkDropDown *topics;
  GtkDropDown *steps;
  GtkDropDown *knocked;
  GtkDropDown *samples;
  GtkDropDown *types;
  GtkDropDown *maps;
  GtkToggleButton *with_table;

  FtFigureView *figure;
  FtMapView *map;
  FtCanvas *canvas;
  FtTableView *pairing;
  FtTableView *table;
  AdwStatusPage *nothing;
  GtkButton *remedy;
  GtkButton *other_remedy;

  GtkLabel *heading;
  GtkLabel *sentence;
  GtkLabel *warnings;
  GtkWidget *start;
  GtkWidget *setup;
  GtkWidget *reference_row;
  GtkDropDown *references;
  FtSettings *main_settings;
  FtSettings *knock_down_settings;
  FtSettings *cluster_settings;
  FtSettings *settings;

  /* What the user chose, by interned name, so that it outlives a result. NULL for the default. */
  FtFluxTopic topic;
  const char *step;
  const char *sample;
  const char *type;
  const char *map_name;
  gboolean shows_one_sample;
  gboolean maps_clusters;
  const char *selection; /* The session's sample, as last seen. */

  FtFluxChoice choice;
  FtFluxAtlas *atlas;     /* Of the project's result, or NULL. */
  FtFluxPreview *preview; /* The latest to arrive, which may be of earlier inputs. */
  gboolean is_previewing;
  gboolean is_fitting;
  FtFluxTopic topic_before; /* Where to go back to after a fit. */
  FtTable *interim;         /* That the live curves show. */
};

/* ft-flux-pickers.c: settles the choice, and shows the dropdowns that the topic needs. */
void ft_cell_flux_page_show_pickers (FtCellFluxPage *self, const FtProject *project);
void ft_cell_flux_page_class_add_pickers (GtkWidgetClass *klass);

/* ft-flux-topics.c: the figure, or what it needs. */
void ft_cell_flux_page_show_topic (FtCellFluxPage *self, const FtProject *project);

/* ft-flux-sheets.c: the tables on screen, and the one that Export saves. */
void ft_cell_flux_page_show_sheets (FtCellFluxPage *self);
const char *ft_cell_flux_page_get_table_name (FtPage *page);

/* ft-flux-words.c */
const char *ft_flux_topic_get_title (FtFluxTopic topic);
void ft_cell_flux_page_show_words (FtCellFluxPage *self);

/* ft-flux-edits.c: the actions that change the project or run it. */
void ft_cell_flux_page_class_add_actions (GtkWidgetClass *klass);
gboolean ft_cell_flux_page_open_files (FtPage *page, const char *const *paths);

/* The scenario's pathway with the genes of the built-in one that it came from, or NULL. */
FtModel *ft_session_dup_model_with_genes (FtSession *session);
