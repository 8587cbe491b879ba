/* SplitMix64 (Steele, Lea and Flood 2014). Each output is a hash of a counter, so a run of them vectorises. */
#include "base/ft-rng.h"

#include "base/ft-simd.h"

#define GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

FT_INLINE guint64
mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

FT_INLINE double
to_uniform (guint64 bits)
{
  return ((double) (gint64) (bits >> 12) + 0.5) * 0x1p-52;
}

FtRng
ft_rng_for_index (guint64 seed, guint64 index)
{
  return (FtRng){ mix (mix (seed + GOLDEN_GAMMA) + index * GOLDEN_GAMMA) };
}

guint64
ft_seed_for (guint64 seed, const char *purpose)
{
  for (const char *c = purpose; *c != '\0'; c++)
    seed = ft_rng_for_index (seed, (guchar) *c).state;
  return seed;
}

double
ft_rng_uniform (FtRng *self)
{
  self->state += GOLDEN_GAMMA;
  return to_uniform (mix (self->state));
}

double
ft_rng_in_range (FtRng *self, FtRange range)
{
  return ft_range_at (range, ft_rng_uniform (self));
}

double
ft_rng_normal (FtRng *self)
{
  const double radius = sqrt (-2.0 * log (ft_rng_uniform (self)));

  return radius * cos (2.0 * G_PI * ft_rng_uniform (self));
}

size_t
ft_rng_below (FtRng *self, size_t n)
{
  return (size_t) (ft_rng_uniform (self) * (double) n);
}

FT_VECTORISED void
ft_rng_fill_uniform (FtRng *self, float *values, size_t n)
{
  const guint64 start = self->state;

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    values[i] = ((float) (gint32) (mix (start + (i + 1) * GOLDEN_GAMMA) >> 41) + 0.5F) * 0x1p-23F;
  self->state += n * GOLDEN_GAMMA;
}

FT_VECTORISED void
ft_rng_fill_normal (FtRng *self, float *values, size_t n)
{
  const size_t half = n / 2;

  g_return_if_fail (n % 2 == 0);

  /* Box-Muller. The second angle is shifted because GCC would merge a sine and cosine into a scalar sincos. */
  ft_rng_fill_uniform (self, values, n);
#pragma omp simd
  for (size_t i = 0; i < half; i++)
    {
      const float radius = sqrtf (-2.0F * logf (values[i]));
      const float angle = (float) (2.0 * G_PI) * values[half + i];

      values[i] = radius * cosf (angle);
      values[half + i] = radius * cosf (angle - (float) G_PI_2);
    }
}

FT_VECTORISED void
ft_rng_fill_below (FtRng *self, size_t limit, guint32 *values, size_t n)
{
  const guint64 start = self->state;

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    values[i] = (guint32) (gint32) (to_uniform (mix (start + (i + 1) * GOLDEN_GAMMA)) * (double) limit);
  self->state += n * GOLDEN_GAMMA;
}
