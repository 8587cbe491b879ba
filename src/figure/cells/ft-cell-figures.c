#include "figure/cells/ft-cell-figures.h"

#include "base/ft-english.h"
#include "cells/ft-cell-scores.h"
#include "figure/cells/ft-label-violins.h"
#include "figure/cells/ft-map-figure.h"
#include "figure/ft-page.h"

/* Scores past this many are left to the tables. */
#define MAX_SCORE_PANELS 6

static gboolean
has_any_value (const float *values, size_t n)
{
  for (size_t i = 0; values != NULL && i < n; i++)
    if (!isnan (values[i]))
      return TRUE;
  return FALSE;
}

/* A share of genes that the file lacks is zero throughout, and not worth a panel. */
static gboolean
has_any_above_zero (const float *values, size_t n)
{
  for (size_t i = 0; values != NULL && i < n; i++)
    if (values[i] > 0)
      return TRUE;
  return FALSE;
}

static gboolean
has_any_label (const FtLabels *labels)
{
  for (size_t i = 0; i < labels->n_items; i++)
    if (labels->codes[i] != FT_UNLABELLED)
      return TRUE;
  return FALSE;
}

static FtFigure *
new_measure_panel (const FtCells *cells, FtCellMeasure measure, const float *values, FtRange limits)
{
  FT_KEEP_ENGLISH;
  const gboolean is_size = measure == FT_MEASURE_GENES || measure == FT_MEASURE_COUNTS;

  if (measure == FT_MEASURE_DOUBLET_SCORE)
    return ft_figure_new_doublet_scores (values, ft_cells_count (cells), limits.upper);

  /* A lower limit of zero removes nothing. */
  return ft_figure_new_label_violins (&(FtLabelViolinsSpec){
      .title = ft_cell_measure_get_label (measure),
      .values = values,
      .labels = cells->samples,
      .scale = is_size ? FT_SCALE_LOG : FT_SCALE_LINEAR,
      .limits = (double[]){ limits.lower > 0 ? limits.lower : (double) NAN, limits.upper },
      .n_limits = 2,
  });
}

/* Returns how many it added to @panels. */
static size_t
add_quality_panels (FtPanel *panels, const FtCells *cells, const float *const *measures, const FtRange *limits)
{
  size_t n_panels = 0;

  for (FtCellMeasure i = 0; i < FT_N_CELL_MEASURES; i++)
    if (i == FT_MEASURE_GENES || has_any_above_zero (measures[i], ft_cells_count (cells)))
      panels[n_panels++] = (FtPanel){ new_measure_panel (cells, i, measures[i], limits[i]), TRUE };
  return n_panels;
}

FtFigure *
ft_figure_new_cell_quality (const FtCells *cells, const float *const measures[FT_N_CELL_MEASURES],
                            const FtRange limits[FT_N_CELL_MEASURES])
{
  FtPanel panels[FT_N_CELL_MEASURES];
  const size_t n_panels = add_quality_panels (panels, cells, measures, limits);

  return ft_figure_new_page ("Quality of the cells", panels, n_panels);
}

static FtPanel
new_map_panel (const FtCells *cells, const FtCellMap *map, FtLabels *labels, const char *title, const char *heading)
{
  return (FtPanel){ ft_figure_new_cell_map (&(FtCellMapSpec){ .title = title,
                                                              .n_cells = map->n_cells,
                                                              .places = (const float *) map->places,
                                                              .labels = labels,
                                                              .colour_title = heading,
                                                              .expression = cells->expression }),
                    TRUE };
}

FtFigure *
ft_figure_new_cells_summary (const FtResult *result)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);
  FtPanel panels[3 + FT_N_CELL_MEASURES];
  size_t n_panels = 0;

  panels[n_panels++] = new_map_panel (cells, map, map->clusters, "Clusters", "Cluster");
  if (has_any_label (cells->types))
    panels[n_panels++] = new_map_panel (cells, map, cells->types, "Cell types", "Type");
  if (cells->samples->names->len > 1)
    panels[n_panels++] = new_map_panel (cells, map, cells->samples, "Samples", "Sample");
  n_panels += add_quality_panels (&panels[n_panels], cells, map->measures, map->limits);
  return ft_figure_new_page ("Map and quality of the cells", panels, n_panels);
}

/* Returns FALSE unless the result names four of its sets as states. */
static gboolean
find_states (const FtCellScores *scores, size_t states[FT_N_BUTTERFLY_STATES])
{
  const FtTable *names = ft_table_set_get_table (scores->tables, "states");

  if (ft_table_get_n_rows (names) != FT_N_BUTTERFLY_STATES)
    return FALSE;
  for (size_t i = 0; i < FT_N_BUTTERFLY_STATES; i++)
    {
      states[i] = 0;
      while (states[i] < scores->n_sets && !g_str_equal (scores->sets[states[i]].name, ft_table_get_text (names, i, 0)))
        states[i]++;
      if (states[i] == scores->n_sets)
        return FALSE;
    }
  return TRUE;
}

FtFigure *
ft_figure_new_butterfly (const FtResult *result, FtLabels *labels, const char *colour_title)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  g_autoptr (FtCellScores) scores = ft_cell_scores_new (result->tables);
  size_t states[FT_N_BUTTERFLY_STATES];
  const char *corners[FT_N_BUTTERFLY_STATES];

  if (!find_states (scores, states))
    return NULL;
  for (size_t i = 0; i < FT_N_BUTTERFLY_STATES; i++)
    corners[i] = scores->sets[states[i]].name;

  g_autofree FtMapPoint *places = ft_cell_scores_dup_butterfly (scores, states);

  return ft_figure_new_cell_map (&(FtCellMapSpec){
      .title = "Cell states",
      .n_cells = scores->n_cells,
      .places = (const float *) places,
      .x_title = "Right against left state, log₂ (1 + difference in score)",
      .y_title = "Upper less lower state, in score",
      .labels = labels != NULL ? labels : scores->phases,
      .colour_title = labels != NULL ? colour_title : "Phase",
      .expression = cells->expression,
      .corners = corners,
  });
}

static FtPanel
new_score_panel (const char *name, const float *values, const FtLabels *groups)
{
  return (FtPanel){ ft_figure_new_label_violins (&(FtLabelViolinsSpec){
                        .title = name, .value_title = "Score", .values = values, .labels = groups }),
                    TRUE };
}

FtFigure *
ft_figure_new_scores_summary (const FtResult *result)
{
  const FtCells *cells = ft_assets_get_cells (result->inputs.assets);
  g_autoptr (FtCellScores) scores = ft_cell_scores_new (result->tables);
  const FtLabels *groups = has_any_label (cells->types) ? cells->types : cells->samples;
  FtFigure *butterfly = ft_figure_new_butterfly (result, NULL, NULL);
  FtPanel panels[3 + MAX_SCORE_PANELS];
  size_t n_panels = 0;

  if (butterfly != NULL)
    panels[n_panels++] = (FtPanel){ butterfly, FALSE };
  for (size_t i = 0; i < MIN (scores->n_sets, MAX_SCORE_PANELS); i++)
    if (has_any_value (scores->sets[i].values, scores->n_cells))
      panels[n_panels++] = new_score_panel (scores->sets[i].name, scores->sets[i].values, groups);
  if (has_any_value (scores->s_scores, scores->n_cells))
    panels[n_panels++] = new_score_panel ("S phase", scores->s_scores, groups);
  if (has_any_value (scores->g2m_scores, scores->n_cells))
    panels[n_panels++] = new_score_panel ("G2/M phase", scores->g2m_scores, groups);
  return n_panels > 0 ? ft_figure_new_page ("Scores of gene sets", panels, n_panels) : NULL;
}
