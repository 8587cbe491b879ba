#include "figure/ft-axis.h"

/* Forgives rounding when a tick falls on the end of an axis. */
#define SLACK 1e-9

/* Beyond this, a ratio says only that a flux is nil. */
#define MAX_DECADES 12

void
ft_range_include (FtRange *range, double value)
{
  if (isfinite (value))
    *range = (FtRange){ fmin (range->lower, value), fmax (range->upper, value) };
}

/* The smallest of 1, 2 or 5 times a power of ten that is at least @least. */
static double
round_step_up (double least)
{
  const double power = pow (10, floor (log10 (least)));
  const double mantissa = least / power - SLACK;

  if (mantissa <= 2)
    return mantissa <= 1 ? power : 2 * power;
  return mantissa <= 5 ? 5 * power : 10 * power;
}

static FtRange
round_to_decades (FtRange data)
{
  const double lower = data.lower > 0 ? floor (log10 (data.lower) + SLACK) : -MAX_DECADES;
  const double upper = data.upper > 0 ? ceil (log10 (data.upper) - SLACK) : 0;
  const double first = CLAMP (lower, -MAX_DECADES, MAX_DECADES - 1);

  return (FtRange){ pow (10, first), pow (10, CLAMP (upper, first + 1, MAX_DECADES)) };
}

FtAxis
ft_axis_for_data (FtScale scale, FtRange data, const char *title)
{
  if (data.lower > data.upper)
    data = scale == FT_SCALE_LOG ? (FtRange){ 0.1, 10 } : (FtRange){ 0, 1 };
  if (scale == FT_SCALE_LOG)
    return (FtAxis){ .scale = scale, .range = round_to_decades (data), .title = title };

  const double least_span = fmax (1e-6 * fabs (data.lower), scale == FT_SCALE_PERCENT ? 0.01 : 1e-12);

  if (data.upper - data.lower < least_span)
    data.upper = data.lower + (scale == FT_SCALE_PERCENT ? least_span : fmax (1, fabs (data.lower)));

  const double step = round_step_up ((data.upper - data.lower) / 6);
  const FtRange range = { step * floor (data.lower / step + SLACK), step * ceil (data.upper / step - SLACK) };

  return (FtAxis){ .scale = scale, .range = range, .title = title };
}

FtAxis
ft_axis_for_categories (const char *const *names, size_t n_names)
{
  return (FtAxis){ .scale = FT_SCALE_CATEGORIES, .range = { 0, (double) n_names }, .names = names };
}

double
ft_axis_locate (const FtAxis *self, double value)
{
  const FtRange range = self->range;
  const double fraction = self->scale == FT_SCALE_LOG ? log (value / range.lower) / log (range.upper / range.lower)
                                                      : (value - range.lower) / (range.upper - range.lower);

  return fmin (fmax (fraction, 0), 1);
}

static void
format_power_of_ten (FtTick *tick, int exponent)
{
  static const char *const superscripts[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  const int size = abs (exponent);

  g_snprintf (tick->label, sizeof tick->label, "10%s%s%s", exponent < 0 ? "⁻" : "",
              size >= 10 ? superscripts[size / 10 % 10] : "", superscripts[size % 10]);
}

static FtTick
make_tick (const FtAxis *self, double position)
{
  FtTick tick = { .value = self->scale == FT_SCALE_LOG ? pow (10, position) : position };
  const char *sign = tick.value < 0 ? "−" : "";

  if (self->scale == FT_SCALE_LOG && (self->range.lower < 0.00099 || self->range.upper > 1001))
    format_power_of_ten (&tick, (int) lround (position));
  else if (self->scale == FT_SCALE_PERCENT)
    g_snprintf (tick.label, sizeof tick.label, "%s%g%%", sign, fabs (100 * tick.value));
  else
    g_snprintf (tick.label, sizeof tick.label, "%s%.8g", sign, fabs (tick.value));
  return tick;
}

static double
count_ticks (FtRange range, double step)
{
  return floor (range.upper / step + SLACK) - ceil (range.lower / step - SLACK) + 1;
}

FtTicks
ft_axis_get_ticks (const FtAxis *self, double limit)
{
  const gboolean is_log = self->scale == FT_SCALE_LOG;
  const FtRange range = is_log ? (FtRange){ log10 (self->range.lower), log10 (self->range.upper) } : self->range;
  const double span = range.upper - range.lower;
  const double most = floor (CLAMP (limit, 2, FT_MAX_TICKS));
  double step = is_log ? 1 : round_step_up (span / most);
  FtTicks ticks = { 0 };

  while (count_ticks (range, step) > most)
    step = is_log ? step + 1 : round_step_up (1.5 * step);
  if (self->scale == FT_SCALE_PERCENT && fabs (span - 1) < SLACK && most >= 5)
    step = 0.25;

  /* One tick gives no scale, but the ends do. */
  if (count_ticks (range, step) < 2)
    return (FtTicks){ { make_tick (self, range.lower), make_tick (self, range.upper) }, 2 };

  for (; ticks.n_items < (size_t) count_ticks (range, step); ticks.n_items++)
    ticks.items[ticks.n_items] = make_tick (self, step * (ceil (range.lower / step - SLACK) + (double) ticks.n_items));
  return ticks;
}

char *
ft_scale_dup_text (FtScale scale, double value)
{
  if (scale == FT_SCALE_PERCENT)
    return g_strdup_printf ("%.*f%%", fabs (value) < 0.0995 ? 1 : 0, 100 * value);
  return fabs (value) >= 100 ? g_strdup_printf ("%.0f", value) : g_strdup_printf ("%.3g", value);
}
