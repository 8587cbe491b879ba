#include "base/ft-profile.h"

#include "base/ft-array.h"

#include <math.h>

#define MAX_POINTS 30
#define FIT_TOLERANCE 2e-3

/* Of the unknown's size, like the next. */
#define FIRST_STEP 0.2
#define SAME_PLACE 1e-4

/* The unknown is dragged rather than fixed, so that every point is feasible. This is the slack, per step length. */
#define PULL_WIDTH 0.01

/* In the root of the rise, along which a profile is nearly straight. */
#define CLOSE_ENOUGH 0.02

/* Factors on the distance from the optimum, from one point to the next. */
#define OVERSHOOT 1.05
#define LEAST_GROWTH 1.2
#define MOST_GROWTH 3.0

typedef struct
{
  double place;
  double height; /* The root of the rise. */
} Point;

static double
interpolate (Point inside, Point outside, double height)
{
  return ft_range_at ((FtRange){ inside.place, outside.place },
                      (height - inside.height) / (outside.height - inside.height));
}

/* Aims a little past where a straight profile would cross @height. */
static double
extrapolate (double start, Point inside, double height, double limit)
{
  const double growth = MIN (OVERSHOOT * height / MAX (inside.height, G_MINDOUBLE), MOST_GROWTH);
  const double target = start + (inside.place - start) * MAX (growth, LEAST_GROWTH);

  return limit > start ? MIN (target, limit) : MAX (target, limit);
}

FtProfileEnd
ft_profile_find_end (const FtLeastSquares *problem, const FtOptimum *optimum, size_t unknown, double limit, double rise,
                     FtOptimum *best)
{
  const double start = optimum->x[unknown];
  const double size = fabs (start) + problem->scales[unknown];
  const double height = sqrt (rise);
  g_autofree double *inside_x = FT_DUP (optimum->x, problem->n);
  Point inside = { start, 0.0 };
  Point outside = { (double) NAN, (double) NAN };
  double target = start + copysign (MIN (FIRST_STEP * size, fabs (limit - start)), limit - start);

  for (int i = 0; i < MAX_POINTS; i++)
    {
      if (fabs (limit - inside.place) <= SAME_PLACE * (fabs (limit) + problem->scales[unknown]))
        return (FtProfileEnd){ limit, TRUE };

      g_autofree double *x = FT_DUP (inside_x, problem->n);
      const FtPull pull = { unknown, target, PULL_WIDTH * MAX (fabs (target - inside.place), SAME_PLACE * size) };
      const double sum = ft_least_squares_minimise (problem, &pull, FIT_TOLERANCE, x);
      const Point point = { x[unknown], sqrt (MAX (sum - optimum->sum, 0.0)) };

      if (sum < best->sum)
        {
          best->sum = sum;
          memcpy (best->x, x, problem->n * sizeof *x);
        }
      if (fabs (point.height - height) < CLOSE_ENOUGH)
        return (FtProfileEnd){ point.place, FALSE };

      *(point.height < height ? &inside : &outside) = point;
      if (point.height < height)
        memcpy (inside_x, x, problem->n * sizeof *x);

      if (isnan (outside.place))
        target = extrapolate (start, inside, height, limit);
      else if (fabs (outside.place - inside.place) > SAME_PLACE * size)
        /* Every third point halves the gap, in case a kink stalls the interpolation. */
        target = i % 3 == 2 ? (inside.place + outside.place) / 2.0 : interpolate (inside, outside, height);
      else
        break;
    }

  /* Where the search could not settle, err on the wide side. */
  return isnan (outside.place) ? (FtProfileEnd){ limit, TRUE } : (FtProfileEnd){ outside.place, FALSE };
}
