#include "app/cells/ft-cell-scene.h"

#include "base/ft-english.h"
#include "cells/ft-cell-quality.h"
#include "figure/cells/ft-cell-figures.h"
#include "figure/cells/ft-label-violins.h"
#include "figure/cells/ft-map-figure.h"
#include "figure/ft-page.h"
#include "project/cells/ft-cell-analyses.h"

/* An annotation with more labels than this, such as a barcode, is no grouping. */
#define MAX_VIOLINS 2000

FtCellScene
ft_cell_scene_copy (const FtCellScene *self)
{
  FtCellScene copy = *self;

  ft_project_ref (copy.project);
  if (copy.selection != NULL)
    g_bytes_ref (copy.selection);
  return copy;
}

void
ft_cell_scene_clear (FtCellScene *self)
{
  g_clear_pointer (&self->project, ft_project_unref);
  g_clear_pointer (&self->selection, g_bytes_unref);
}

gboolean
ft_cell_scene_equal (const FtCellScene *a, const FtCellScene *b)
{
  return a->project == b->project && a->embedding == b->embedding && a->selection == b->selection &&
         ft_trait_equal (a->colour, b->colour) && ft_trait_equal (a->number, b->number) &&
         ft_trait_equal (a->group, b->group) && ft_trait_equal (a->split, b->split);
}

static FtCells *
get_cells (const FtCellScene *self)
{
  return ft_assets_get_cells (self->project->inputs.assets);
}

static FtCellMap *
new_cell_map (const FtCellScene *self)
{
  const FtResult *result = ft_project_get_result (self->project, &ft_analysis_cells);

  return result != NULL ? ft_cell_map_new (result->tables) : NULL;
}

/* Those that the next run would apply. */
static void
read_limits (const FtCellScene *self, FtRange limits[FT_N_CELL_MEASURES])
{
  static const FtOptionSpec *const filters[FT_N_CELL_FATES] = { NULL, FT_CELL_FILTER_OPTIONS };

  for (FtCellMeasure measure = 0; measure < FT_N_CELL_MEASURES; measure++)
    limits[measure] = (FtRange){ -HUGE_VAL, HUGE_VAL };
  for (FtCellFate fate = FT_CELL_KEPT + 1; get_cells (self)->scale == FT_EXPRESSION_COUNTS && fate < FT_N_CELL_FATES;
       fate++)
    {
      const double limit = ft_options_get_number (self->project->inputs.options, filters[fate]);
      FtRange *range = &limits[ft_cell_fate_get_measure (fate)];

      if (ft_cell_fate_is_shortfall (fate))
        range->lower = limit;
      else if (limit < filters[fate]->allowed.upper)
        range->upper = limit;
    }
}

FtFigure *
ft_cell_scene_new_quality (const FtCellScene *self)
{
  g_autoptr (FtCellMap) map = new_cell_map (self);
  FtRange limits[FT_N_CELL_MEASURES];

  read_limits (self, limits);
  if (map != NULL)
    return ft_figure_new_cell_quality (get_cells (self), map->measures, limits);

  g_autoptr (FtCellQuality) quality = ft_cell_quality_measure (get_cells (self), &(FtRun){ 0 }, NULL);

  return ft_figure_new_cell_quality (get_cells (self), (const float *const *) quality->measures, limits);
}

/* Borrowed from the project. */
static const float *
get_places (const FtCellScene *self)
{
  if (self->embedding != NULL)
    return ft_table_set_get_array (get_cells (self)->extras, self->embedding)->values;

  g_autoptr (FtCellMap) map = new_cell_map (self);

  return map != NULL ? (const float *) map->places : NULL;
}

static char *
dup_map_title (FtTrait colour)
{
  g_autofree char *label = ft_trait_dup_label (colour);

  if (colour.kind == FT_TRAIT_CLUSTER)
    return g_strdup ("Clusters");
  if (colour.kind == FT_TRAIT_TYPE)
    return g_strdup ("Cell types");
  if (colour.kind == FT_TRAIT_SAMPLE)
    return g_strdup ("Samples");
  return g_steal_pointer (&label);
}

FtFigure *
ft_cell_scene_new_map (const FtCellScene *self)
{
  FT_KEEP_ENGLISH;
  const FtCells *cells = get_cells (self);
  const float *places = get_places (self);

  if (places == NULL)
    return NULL;

  g_auto (FtTraitValues) values = ft_trait_read (self->colour, self->project);
  g_autofree char *title = dup_map_title (self->colour);
  g_autofree char *x_title = self->embedding != NULL ? g_strdup_printf ("%s 1", self->embedding) : NULL;
  g_autofree char *y_title = self->embedding != NULL ? g_strdup_printf ("%s 2", self->embedding) : NULL;

  return ft_figure_new_cell_map (&(FtCellMapSpec){
      .title = title,
      .n_cells = ft_cells_count (cells),
      .places = places,
      .x_title = x_title,
      .y_title = y_title,
      .labels = values.labels,
      .values = values.numbers,
      .colour_title = values.heading,
      .colours = values.colours,
      .expression = cells->expression,
      .notes = self->colour.kind == FT_TRAIT_TYPE ? cells->samples : cells->types,
  });
}

/* Violins are of the cells on the map, so none that the filters removed. */
static FtTraitValues
read_mapped_numbers (const FtCellScene *self)
{
  FtTraitValues values = ft_trait_read (self->number, self->project);
  const float *places = get_places (self);

  for (size_t cell = 0; values.numbers != NULL && places != NULL && cell < ft_cells_count (get_cells (self)); cell++)
    if (isnan (places[2 * cell]))
      values.numbers[cell] = NAN;
  return values;
}

FtFigure *
ft_cell_scene_new_violins (const FtCellScene *self)
{
  FT_KEEP_ENGLISH;
  g_auto (FtTraitValues) values = read_mapped_numbers (self);
  g_auto (FtTraitValues) groups = ft_trait_read (self->group, self->project);
  g_auto (FtTraitValues) split = ft_trait_read (self->split, self->project);
  g_autofree char *label = ft_trait_dup_label (self->number);

  if (values.numbers == NULL || groups.labels == NULL ||
      (size_t) groups.labels->names->len * (split.labels != NULL ? split.labels->names->len : 1) > MAX_VIOLINS)
    return NULL;

  g_autofree char *title = g_strdup_printf ("%s by “%s”", label, groups.heading);

  return ft_figure_new_label_violins (&(FtLabelViolinsSpec){ .title = title,
                                                             .value_title = values.heading,
                                                             .values = values.numbers,
                                                             .labels = groups.labels,
                                                             .split = split.labels });
}

FtFigure *
ft_cell_scene_new_selection_violins (const FtCellScene *self)
{
  FT_KEEP_ENGLISH;
  if (self->selection == NULL)
    return NULL;

  g_auto (FtTraitValues) values = read_mapped_numbers (self);
  g_autoptr (FtLabels) sides = ft_labels_new (ft_cells_count (get_cells (self)));
  g_autofree char *label = ft_trait_dup_label (self->number);
  g_autofree char *title = g_strdup_printf ("%s in the selection", label);
  const guint8 *selection = g_bytes_get_data (self->selection, NULL);
  const guint32 selected = ft_labels_add (sides, "Selected");
  const guint32 rest = ft_labels_add (sides, "The rest");

  if (values.numbers == NULL)
    return NULL;
  for (size_t cell = 0; cell < sides->n_items; cell++)
    sides->codes[cell] = selection[cell] != 0 ? selected : rest;
  return ft_figure_new_label_violins (&(FtLabelViolinsSpec){
      .title = title, .value_title = values.heading, .values = values.numbers, .labels = sides });
}

FtFigure *
ft_cell_scene_new_butterfly (const FtCellScene *self)
{
  FT_KEEP_ENGLISH;
  const FtResult *scores = ft_project_get_result (self->project, &ft_analysis_scores);
  g_auto (FtTraitValues) values = ft_trait_read (self->group, self->project);

  return scores != NULL ? ft_figure_new_butterfly (scores, values.labels, values.heading) : NULL;
}

FtFigure *
ft_cell_scene_new_denoising (const FtCellScene *self)
{
  FtFigure *(*const makers[]) (const FtCellScene *) = { ft_cell_scene_new_map, ft_cell_scene_new_violins };
  const FtTrait sides[] = { { FT_TRAIT_GENE, self->number.name }, self->number };
  FtPanel panels[G_N_ELEMENTS (makers) * G_N_ELEMENTS (sides)];
  size_t n_panels = 0;

  if (self->number.kind != FT_TRAIT_DENOISED)
    return NULL;
  for (size_t i = 0; i < G_N_ELEMENTS (panels); i++)
    {
      FtCellScene scene = *self;

      scene.colour = scene.number = sides[i % G_N_ELEMENTS (sides)];
      panels[n_panels] = (FtPanel){ makers[i / G_N_ELEMENTS (sides)](&scene), TRUE };
      n_panels += panels[n_panels].figure != NULL;
    }

  g_autofree char *title = g_strdup_printf ("%s, as measured and denoised", self->number.name);

  return n_panels > 0 ? ft_figure_new_page (title, panels, n_panels) : NULL;
}
