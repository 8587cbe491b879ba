/* The cells of a map, put in the order of drawing and given their colours. */
#include "base/ft-quantile.h"
#include "base/ft-rng.h"
#include "figure/cells/ft-map-private.h"

/* The dots are shuffled, so the first few are a fair sample. */
#define N_SCALE_SAMPLES 8192
#define N_GROUP_SAMPLES 101

#define CLIPPED_SHARE 0.005

/* A group is compact if half its cells lie this near its middle, relative to the same for all cells. */
#define COMPACT_SPREAD 0.6

#define FNV_PRIME 0x100000001b3ULL

/* Files often list one sample or type after another, and the last would hide the rest. */
static void
gather_shuffled (FtDots *self, const float *places)
{
  FtRng rng = ft_rng_for_index (0, 0);

  self->dots = g_new0 (FtDot, self->n_cells + 1);
  self->x = self->y = FT_RANGE_EMPTY;
  for (size_t cell = 0; cell < self->n_cells; cell++)
    {
      const FtDot dot = { places[2 * cell], places[2 * cell + 1], (guint32) cell, 0 };
      guint64 bits;

      if (!isfinite (dot.x) || !isfinite (dot.y))
        continue;

      const size_t slot = ft_rng_below (&rng, self->n_dots + 1);

      self->dots[self->n_dots++] = self->dots[slot];
      self->dots[slot] = dot;
      self->x = (FtRange){ MIN (self->x.lower, (double) dot.x), MAX (self->x.upper, (double) dot.x) };
      self->y = (FtRange){ MIN (self->y.lower, (double) dot.y), MAX (self->y.upper, (double) dot.y) };
      memcpy (&bits, &places[2 * cell], sizeof bits);
      self->places_hash = (self->places_hash ^ bits ^ cell) * FNV_PRIME;
    }
  if (self->n_dots == 0)
    self->x = self->y = (FtRange){ 0, 0 };
}

static double
take_median (float *values, size_t n)
{
  float scratch[N_GROUP_SAMPLES];

  ft_sort_floats (values, scratch, n);
  return ft_quantile_of_sorted (values, n, 0.5);
}

/* The median of @points, and the median distance from it. */
static FtPoint
find_middle (const FtPoint *points, size_t n, double *spread)
{
  float x[N_GROUP_SAMPLES];
  float y[N_GROUP_SAMPLES];

  for (size_t i = 0; i < n; i++)
    {
      x[i] = (float) points[i].x;
      y[i] = (float) points[i].y;
    }

  const FtPoint middle = { take_median (x, n), take_median (y, n) };

  for (size_t i = 0; i < n; i++)
    x[i] = (float) hypot (points[i].x - middle.x, points[i].y - middle.y);
  *spread = take_median (x, n);
  return middle;
}

static double
measure_spread (const FtDots *self)
{
  const size_t n = MIN (self->n_dots, N_GROUP_SAMPLES);
  FtPoint points[N_GROUP_SAMPLES];
  double spread = 0;

  for (size_t i = 0; i < n; i++)
    points[i] = (FtPoint){ (double) self->dots[i].x, (double) self->dots[i].y };
  if (n > 0)
    find_middle (points, n, &spread);
  return spread;
}

static void
shade_by_labels (FtDots *self)
{
  const size_t n_names = self->labels->names->len;
  const size_t n_placed = MIN (n_names, FT_N_SHADES);
  const double whole_spread = measure_spread (self);
  g_autofree size_t *counts = g_new0 (size_t, n_names + 1);
  g_autofree FtPoint *samples = g_new0 (FtPoint, n_placed * N_GROUP_SAMPLES + 1);

  for (FtDot *dot = self->dots; dot < self->dots + self->n_dots; dot++)
    {
      const size_t code = self->labels->codes[dot->cell];

      if (code == FT_UNLABELLED)
        continue;
      dot->shade = (guint8) (1 + code % FT_N_LABEL_COLOURS);
      if (code < n_placed && counts[code] < N_GROUP_SAMPLES)
        samples[code * N_GROUP_SAMPLES + counts[code]] = (FtPoint){ (double) dot->x, (double) dot->y };
      counts[code]++;
    }
  self->groups = g_new (FtMapGroup, n_names + 1);
  for (size_t code = 0; code < n_names; code++)
    if (counts[code] > 0)
      {
        FtMapGroup group = { .code = (guint32) code, .n_cells = counts[code], .spread = HUGE_VAL };

        if (code < n_placed)
          group.middle =
              find_middle (&samples[code * N_GROUP_SAMPLES], MIN (counts[code], N_GROUP_SAMPLES), &group.spread);
        group.is_compact = group.spread <= COMPACT_SPREAD * whole_spread;
        self->groups[self->n_groups++] = group;
      }
}

/* Zeros are left out of an amount's range, or a gene that few cells express would have none. */
static FtRange
find_usual_range (const FtDots *self, FtColours colours)
{
  g_autofree float *sample = g_new (float, N_SCALE_SAMPLES);
  g_autofree float *scratch = g_new (float, N_SCALE_SAMPLES);
  FtRange whole = FT_RANGE_EMPTY;
  size_t n = 0;

  for (size_t i = 0; i < self->n_dots; i++)
    {
      const double value = (double) self->values[self->dots[i].cell];

      ft_range_include (&whole, value);
      if (n < N_SCALE_SAMPLES && isfinite (value) && (value != 0 || colours != FT_COLOURS_AMOUNT))
        sample[n++] = (float) value;
    }
  if (n == 0)
    return whole;
  ft_sort_floats (sample, scratch, n);

  const double lower = ft_quantile_of_sorted (sample, n, CLIPPED_SHARE);
  const double upper = ft_quantile_of_sorted (sample, n, 1 - CLIPPED_SHARE);

  return lower < upper ? (FtRange){ lower, upper } : whole;
}

static void
shade_by_values (FtDots *self, FtColours colours)
{
  self->scale = ft_colour_scale_for_data (colours, find_usual_range (self, colours));
  for (FtDot *dot = self->dots; dot < self->dots + self->n_dots; dot++)
    {
      const double value = (double) self->values[dot->cell];

      if (!isnan (value))
        dot->shade = (guint8) (1.5 + (FT_N_SHADES - 2) * ft_colour_scale_locate (&self->scale, value));
    }
}

/* Blank cells go beneath the rest. Amounts go in rising order too, so that the few cells that have any can be seen. */
static void
stack_dots (FtDots *self)
{
  const guint8 top_layer = self->values != NULL && self->scale.colours == FT_COLOURS_AMOUNT ? FT_N_SHADES - 1 : 1;
  g_autofree FtDot *shuffled = self->dots;
  size_t starts[FT_N_SHADES + 1] = { 0 };

  for (size_t i = 0; i < self->n_dots; i++)
    starts[MIN (shuffled[i].shade, top_layer) + 1]++;
  self->n_blank = starts[1];
  for (size_t layer = 1; layer < FT_N_SHADES; layer++)
    starts[layer] += starts[layer - 1];
  self->dots = g_new (FtDot, self->n_dots + 1);
  for (size_t i = 0; i < self->n_dots; i++)
    self->dots[starts[MIN (shuffled[i].shade, top_layer)]++] = shuffled[i];
}

static FtRange
centre_on_zero (FtRange range)
{
  const double reach = fmax (fabs (range.lower), fabs (range.upper));

  return reach > 0 ? (FtRange){ -reach, reach } : (FtRange){ -1, 1 };
}

FtDots *
ft_dots_new (const FtCellMapSpec *spec)
{
  FtDots *self = g_atomic_rc_box_new0 (FtDots);

  self->n_cells = spec->n_cells;
  self->expression = spec->expression != NULL ? ft_expression_ref (spec->expression) : NULL;
  self->notes = spec->notes != NULL ? ft_labels_ref (spec->notes) : NULL;
  self->x_title = g_strdup (spec->x_title != NULL ? spec->x_title : "UMAP 1");
  self->y_title = g_strdup (spec->y_title != NULL ? spec->y_title : "UMAP 2");
  self->colour_title = g_strdup (spec->colour_title);
  gather_shuffled (self, spec->places);
  if (spec->corners != NULL)
    {
      for (size_t i = 0; i < FT_N_MAP_CORNERS; i++)
        self->corners[i] = g_strdup (spec->corners[i]);
      self->x = centre_on_zero (self->x);
      self->y = centre_on_zero (self->y);
    }
  if (spec->labels != NULL)
    {
      self->labels = ft_labels_ref (spec->labels);
      shade_by_labels (self);
    }
  else if (spec->values != NULL && spec->n_cells > 0)
    {
      self->values = FT_DUP (spec->values, spec->n_cells);
      shade_by_values (self, spec->colours);
    }
  stack_dots (self);
  return self;
}

FtDots *
ft_dots_ref (FtDots *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_dots (FtDots *self)
{
  g_free (self->dots);
  g_free (self->groups);
  g_free (self->values);
  g_clear_pointer (&self->labels, ft_labels_unref);
  g_clear_pointer (&self->notes, ft_labels_unref);
  g_clear_pointer (&self->expression, ft_expression_unref);
  g_free (self->x_title);
  g_free (self->y_title);
  g_free (self->colour_title);
  for (size_t i = 0; i < FT_N_MAP_CORNERS; i++)
    g_free (self->corners[i]);
}

void
ft_dots_unref (FtDots *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_dots);
}

FtColour
ft_dots_get_colour (const FtDots *self, FtTheme theme, size_t shade)
{
  if (shade == 0)
    return ft_colour_mix (ft_palette_get_ink (theme, FT_INK_PAPER), ft_palette_get_ink (theme, FT_INK_DIM), 0.45);
  if (self->labels != NULL)
    return ft_colour_for_label (shade - 1);
  return ft_colours_get (self->scale.colours, theme, (double) (shade - 1) / (FT_N_SHADES - 2));
}
