/* ft-page.h: what every page is made of. Its template sets the properties "work" (the middle), "inspector" (the right)
 * and "placeholder" (shown in place of both while there is nothing to show). A page keeps no data of its own: it shows
 * the session's, and catches up only when it is on screen.
 *
 * Actions:
 *   page.run   runs the page's analysis; off while that is under way
 *
 * Signals:
 *   refreshed  it may have something else to export */
#pragma once

#include "app/export/ft-table-order.h"
#include "app/session/ft-session.h"
#include "figure/ft-figure.h"

#include <adwaita.h>

#define FT_TYPE_PAGE (ft_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FtPage, ft_page, FT, PAGE, AdwBin)

/* Any member may be NULL. */
struct _FtPageClass
{
  AdwBinClass parent_class;

  /* Whose result the page shows, so that it can say when that is out of date. */
  const FtAnalysis *analysis;

  /* In its place, for a page that shows one of several. Call ft_page_refresh() when the answer changes. If the analysis
   * has get_reads(), the window's Run button runs it. */
  const FtAnalysis *(*get_analysis) (FtPage *self);

  /* Is offered the files and folders that are dropped while it is on show, unless they are projects or single cells.
   * Returns FALSE to have them imported as samples. See app/session/ft-load-job.h and ft-file-choice.h. */
  gboolean (*open_files) (FtPage *self, const char *const *paths);

  /* Shows @state. Returns FALSE to show the placeholder instead. */
  gboolean (*show_state) (FtPage *self, const FtProject *state);

  /* Each is also called after a show_state(), the first only if that returned TRUE. */
  void (*show_selection) (FtPage *self);
  void (*show_progress) (FtPage *self);

  /* What Export saves; NULL when there is nothing. */
  FtFigure *(*get_figure) (FtPage *self);
  FtTable *(*dup_table) (FtPage *self);

  /* In place of dup_table(): the name, static, of one of the result's tables, which is then made in the background.
   * A page that has both returns NULL to leave it to dup_table(). */
  const char *(*get_table_name) (FtPage *self);
};

FtSession *ft_page_get_session (FtPage *self);

/* For when what show_state() would show has changed, though the state has not. */
void ft_page_refresh (FtPage *self);

/* The analysis on show, and its result; either may be NULL. */
const FtAnalysis *ft_page_get_analysis (FtPage *self);
FtResult *ft_page_get_result (FtPage *self);
gboolean ft_page_is_out_of_date (FtPage *self);

/* Returns whether the page took them. */
gboolean ft_page_open_files (FtPage *self, const char *const *paths);

FtFigure *ft_page_get_figure (FtPage *self);
gboolean ft_page_has_table (FtPage *self);
FtTable *ft_page_dup_table (FtPage *self);
FtTableOrder *ft_page_order_table (FtPage *self);

/* For a template's "sample-picked" and "row-picked": selects a sample of the page's result, or else of the project. */
void ft_page_pick_sample (FtPage *self, guint sample);

/* A dup_table() for a page that exports the first table of its analysis. */
FtTable *ft_page_dup_first_table (FtPage *self);
