#include "figure/ft-patient-points.h"

#include "figure/ft-geometry.h"

/* Past this many samples, points are smaller. */
#define MOST_LARGE_POINTS 100

FtPatientFigure *
ft_patient_figure_alloc (const FtFigureClass *class, const FtResult *result)
{
  FtPatientFigure *self = (FtPatientFigure *) ft_figure_alloc (class);
  const FtSamples *samples = result->inputs.samples;

  self->result = ft_result_ref ((FtResult *) result);
  self->samples = g_hash_table_new (g_str_hash, g_str_equal);
  for (size_t i = 0; i < samples->n_items; i++)
    g_hash_table_insert (self->samples, (gpointer) samples->items[i].name, &samples->items[i]);
  self->parent.data = ft_points_new_table ();
  return self;
}

void
ft_patient_figure_clear (FtFigure *figure)
{
  FtPatientFigure *self = (FtPatientFigure *) figure;

  g_hash_table_unref (self->samples);
  ft_result_unref (self->result);
}

GArray *
ft_patient_figure_load (FtPatientFigure *self, FtFactor by, const char *quantity)
{
  GArray *points = ft_points_dup (self->result, by, quantity);
  gboolean are_informative = TRUE;

  for (guint i = 0; i < points->len; i++)
    {
      ft_points_append (self->parent.data, by, quantity, &g_array_index (points, FtPatientPoint, i));
      are_informative &= g_array_index (points, FtPatientPoint, i).is_informative;
    }
  if (!are_informative && self->parent.key.n_entries == 0)
    ft_legend_add_ink (&self->parent.key, FT_SWATCH_DIAMOND, FT_INK_DIM, "Uninformative patient");
  return points;
}

FtAxis
ft_patient_figure_get_axis (const FtPatientFigure *self, FtFactor by, const char *quantity, const GArray *points,
                            const char *title)
{
  FtRange range = { 0.5, 2 };

  if (!ft_findings_are_ratios (self->result->inputs.model, by, quantity))
    return ft_axis_for_data (FT_SCALE_PERCENT, (FtRange){ 0, 1 }, title);
  for (guint i = 0; i < points->len; i++)
    ft_range_include (&range, g_array_index (points, FtPatientPoint, i).value);
  return ft_axis_for_data (FT_SCALE_LOG, range, title);
}

void
ft_patient_figure_draw_point (const FtPatientFigure *self, FtPainter *painter, const FtPatientPoint *point, FtPoint at,
                              FtColour colour, const char *values)
{
  const FtSamples *samples = self->result->inputs.samples;
  const FtSample *sample = g_hash_table_lookup (self->samples, point->sample);
  const size_t index = sample != NULL ? (size_t) (sample - samples->items) : FT_NONE;
  const double radius = (samples->n_items > MOST_LARGE_POINTS ? 0.13 : 0.27) * painter->em;

  if (index != FT_NONE && index == painter->selected_sample)
    ft_painter_draw_mark (painter, FT_MARK_DOT, at, 0.6 * painter->em,
                          ft_colour_fade (ft_painter_get_ink (painter, FT_INK_SELECTION), 0.35));
  if (point->is_informative)
    ft_painter_draw_mark (painter, FT_MARK_DOT, at, radius, colour);
  else
    ft_painter_draw_mark (painter, FT_MARK_DIAMOND, at, radius, ft_painter_get_ink (painter, FT_INK_DIM));
  ft_painter_add_hover (painter, ft_rect_around (at, painter->em, painter->em), index, "%s\n%s", point->patient,
                        values);
}
