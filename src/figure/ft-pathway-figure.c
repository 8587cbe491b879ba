#include "figure/ft-pathway-figure.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "figure/ft-auto-layout.h"
#include "figure/ft-pathway-private.h"

/* In em. */
#define KEY_MARGIN 0.8
#define LEAST_LEGIBLE 0.65

/* No taller than a page. */
#define TALLEST_ASPECT 1.25

const char *
ft_sample_get_key (const FtSample *sample, FtSampleKey key)
{
  const char *const values[] = { sample->name, sample->site, sample->group };

  return values[key];
}

gboolean
ft_pathway_check_size (const FtModel *model, GError **error)
{
  if (model->n_reactions <= FT_PATHWAY_MAX_PARTS && model->n_metabolites <= FT_PATHWAY_MAX_PARTS)
    return TRUE;
  return ft_fail (error, FT_ERROR_TOO_LARGE,
                  _ ("This model has %zu reactions and %zu metabolites. At most %d of each can be drawn."),
                  model->n_reactions, model->n_metabolites, FT_PATHWAY_MAX_PARTS);
}

void
ft_pathway_add_row (FtPathway *self, const FtPathwayRow *row)
{
  const char *const texts[] = { row->id, row->name, row->quantity, row->sample };
  FtTable *data = self->parent.data;

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    ft_table_append_text (data, texts[i]);
  ft_table_append_number (data, row->value);
  ft_table_append_number (data, row->range.lower);
  ft_table_append_number (data, row->range.upper);
  ft_table_append_text (data, row->unit);
  ft_table_append_text (data, row->verdict);
}

static void
paint_within (const FtPathway *self, FtPainter *painter, FtRect bounds, FtPoint origin, double scale,
              const FtPathwayView *view)
{
  const double em = painter->em;

  if (ft_rect_is_empty (self->extent))
    {
      ft_text_draw (
          painter, self->refusal != NULL ? self->refusal : "This pathway has no reactions yet.",
          ft_rect_get_centre (bounds),
          &(FtTextStyle){ .ink = FT_INK_DIM, .max_width = bounds.width, .max_lines = 4, .anchor = { 0.5, 0.5 } });
      return;
    }
  cairo_save (painter->cr);
  ft_painter_trace_rect (painter, bounds);
  cairo_clip (painter->cr);
  cairo_translate (painter->cr, origin.x, origin.y);
  cairo_scale (painter->cr, scale, scale);
  painter->em = FT_PATHWAY_EM;
  ft_pathway_paint (self, painter, view);
  painter->em = em;
  cairo_restore (painter->cr);
}

static double
get_largest_font (const FtFigure *figure, FtSize room)
{
  const FtRect extent = ft_pathway_from_figure (figure)->extent;

  return FT_PATHWAY_SMALL * fmin (room.width / fmax (extent.width, 1), room.height / fmax (extent.height, 1));
}

/* As large as fits, but its names no larger than the figure's other text. An export keeps every label, however small,
 * unless an overview would be legible and they would not. */
static void
draw (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const FtPathway *self = ft_pathway_from_figure (figure);
  const double scale =
      fmin (get_largest_font (figure, (FtSize){ bounds.width, bounds.height }), painter->em) / FT_PATHWAY_SMALL;
  const double least_font = LEAST_LEGIBLE * painter->em / scale;
  const gboolean is_overview = self->has_overview && FT_PATHWAY_SMALL < least_font && FT_OVERVIEW_FONT >= least_font;

  paint_within (self, painter, bounds,
                ft_point_step (ft_rect_get_centre (bounds), ft_rect_get_centre (self->extent), -scale), scale,
                &(FtPathwayView){ .zoom = is_overview ? FT_OVERVIEW_ZOOM : 1 });
}

static double
get_height (const FtFigure *figure, double width)
{
  const FtRect extent = ft_pathway_from_figure (figure)->extent;

  if (ft_rect_is_empty (extent))
    return 6;
  return 1 + fmin (extent.height * fmin (width / extent.width, 1 / FT_PATHWAY_SMALL), TALLEST_ASPECT * width);
}

static void
clear (FtFigure *figure)
{
  FtPathway *self = (FtPathway *) figure;

  for (size_t i = 0; i < self->model->n_reactions; i++)
    {
      FtArrow *arrow = &self->arrows[i];

      ft_route_clear (&arrow->route);
      g_free (arrow->value.text);
      g_free (arrow->interval);
      g_free (arrow->detail);
      g_free (arrow->tooltip);
      g_free (arrow->sides[0].tag.text);
      g_free (arrow->sides[1].tag.text);
    }
  for (size_t i = 0; i < self->model->n_metabolites; i++)
    {
      g_free (self->mids[i].masses);
      g_free (self->names[i].text);
    }
  for (size_t i = 0; i < self->n_captions; i++)
    g_free (self->captions[i].text);
  g_free (self->captions);
  g_free (self->names);
  g_free (self->mids);
  g_free (self->cards);
  g_free (self->arrows);
  g_free (self->regions);
  g_free (self->refusal);
  ft_model_unref (self->model);
}

static gboolean
has_label_only_leg (const FtPathway *self)
{
  for (size_t i = 0; i < self->model->n_reactions; i++)
    for (size_t j = 0; j < self->arrows[i].route.n_legs; j++)
      if (self->arrows[i].route.legs[j].is_label_only)
        return TRUE;
  return FALSE;
}

static void
fill (FtPathway *self, const FtPathwayContent *content)
{
  ft_auto_layout_complete (self->model);
  ft_pathway_set_arrow_values (self, content);
  if (content->sample != NULL)
    ft_pathway_set_mids (self, content->sample);
  ft_pathway_set_shapes (self);
  if (has_label_only_leg (self))
    ft_legend_add_ink (&self->parent.key, FT_SWATCH_DASHES, FT_INK_DIM, "Lends its label only");
  self->parent.description = g_strdup_printf ("%s. A pathway of %zu metabolites and %zu reactions.", self->parent.title,
                                              self->model->n_metabolites, self->model->n_reactions);
}

FtPathway *
ft_pathway_alloc (FtModel *model, gboolean scales_text)
{
  static const FtFigureClass plain = {
    .size = sizeof (FtPathway), .draw = draw, .get_height = get_height, .clear = clear
  };
  static const FtFigureClass scaling = { .size = sizeof (FtPathway),
                                         .draw = draw,
                                         .get_height = get_height,
                                         .clear = clear,
                                         .get_largest_font = get_largest_font };
  FtPathway *self = (FtPathway *) ft_figure_alloc (scales_text ? &scaling : &plain);

  self->model = model;
  self->names = g_new0 (FtTag, self->model->n_metabolites);
  self->mids = g_new0 (FtMid, self->model->n_metabolites);
  self->cards = g_new0 (FtRect, self->model->n_metabolites);
  self->arrows = g_new0 (FtArrow, self->model->n_reactions);
  self->regions = g_new0 (FtRect, self->model->n_compartments);
  self->parent.data = ft_table_new ();
  ft_table_add_columns (self->parent.data, FT_COLUMN_TEXT, "id", "name", "quantity", "sample", NULL);
  ft_table_add_columns (self->parent.data, FT_COLUMN_NUMBER, "value", "lower", "upper", NULL);
  ft_table_add_columns (self->parent.data, FT_COLUMN_TEXT, "unit", "verdict", NULL);
  return self;
}

FtFigure *
ft_figure_new_pathway (const FtPathwayContent *content)
{
  g_autoptr (GError) error = NULL;
  FtPathway *self =
      ft_pathway_alloc (ft_pathway_check_size (content->model, &error) ? ft_model_copy (content->model)
                                                                       : ft_model_new (content->model->id),
                        TRUE);

  if (error == NULL)
    fill (self, content);
  else
    {
      self->refusal = g_strdup (error->message);
      self->parent.title = g_strdup (content->model->name);
      self->parent.description = g_strdup (error->message);
    }
  return &self->parent;
}

const FtPathway *
ft_pathway_from_figure (const FtFigure *figure)
{
  return (const FtPathway *) figure;
}

static double
measure_key (const FtPathway *self, FtPainter *painter, double width)
{
  const double margin = KEY_MARGIN * painter->em;

  return ft_legend_measure (&self->parent.key, painter, width - 2 * margin).height + 2 * margin;
}

double
ft_pathway_measure_key (const FtPathway *self, double width, const FtDrawOptions *options)
{
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (nowhere);
  FtPainter painter;

  ft_painter_init (&painter, cr, options);

  const double height = measure_key (self, &painter, width);

  ft_painter_clear (&painter);
  cairo_destroy (cr);
  cairo_surface_destroy (nowhere);
  return height;
}

void
ft_pathway_draw (const FtPathway *self, cairo_t *cr, const FtPathwayView *view, const FtDrawOptions *options)
{
  g_auto (FtPainter) painter;

  ft_painter_init (&painter, cr, options);

  const double margin = KEY_MARGIN * painter.em;
  const FtRect area = { 0, 0, view->size.width,
                        floor (view->size.height - measure_key (self, &painter, view->size.width)) };

  paint_within (self, &painter, area, view->origin, view->zoom, view);
  ft_painter_fill_rect (&painter, (FtRect){ 0, area.height, area.width, 1 },
                        ft_painter_get_ink (&painter, FT_INK_GRID));
  ft_legend_draw (&self->parent.key, &painter, (FtPoint){ margin, area.height + margin }, area.width - 2 * margin);
}
