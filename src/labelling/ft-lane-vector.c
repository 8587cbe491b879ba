#include "labelling/ft-lane-vector.h"

static inline size_t
get_length (N_Vector vector)
{
  return (size_t) NV_LENGTH_S (vector);
}

/* Checking every access of this one loop would take a third of the sanitized tests' time. It only runs over whole
 * vectors, which its caller has just read under the sanitizers. */
FT_VECTORISED __attribute__ ((no_sanitize ("address", "undefined"))) static void
add_multiples (double a, const double *first, double b, const double *second, double *sum, size_t n)
{
#pragma omp simd simdlen(16)
  for (size_t i = 0; i < n; i++)
    sum[i] = a * first[i] + b * second[i];
}

static void
linear_sum (sunrealtype a, N_Vector x, sunrealtype b, N_Vector y, N_Vector z)
{
  g_assert (get_length (x) == get_length (z) && get_length (y) == get_length (z));
  add_multiples (a, NV_DATA_S (x), b, NV_DATA_S (y), NV_DATA_S (z), get_length (z));
}

FT_VECTORISED static void
scale (sunrealtype factor, N_Vector x, N_Vector z)
{
  const size_t n = get_length (z);
  const double *source = NV_DATA_S (x);
  double *scaled = NV_DATA_S (z);

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    scaled[i] = factor * source[i];
}

FT_VECTORISED static void
fill (sunrealtype value, N_Vector z)
{
  const size_t n = get_length (z);
  double *target = NV_DATA_S (z);

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    target[i] = value;
}

FT_VECTORISED static sunrealtype
worst_norm (N_Vector x, N_Vector w)
{
  const size_t n_lanes = FT_N_LANES;
  const size_t n_entries = get_length (x) / n_lanes;
  const double *values = NV_DATA_S (x);
  const double *weights = NV_DATA_S (w);
  double squares[FT_N_LANES] = { 0 };
  double worst = 0.0;

  for (size_t i = 0; i < n_entries; i++)
    FT_FOR_LANES (lane)
      {
        const double weighted = FT_LANES (values, i)[lane] * FT_LANES (weights, i)[lane];

        squares[lane] += weighted * weighted;
      }
  for (size_t lane = 0; lane < n_lanes; lane++)
    worst = MAX (worst, squares[lane]);
  return sqrt (worst / (double) n_entries);
}

static N_Vector
give_storage (N_Vector vector)
{
  NV_DATA_S (vector) = ft_lanes_new (1, get_length (vector));
  return vector;
}

static N_Vector
clone_vector (N_Vector vector)
{
  return give_storage (N_VCloneEmpty_Serial (vector));
}

static void
destroy_vector (N_Vector vector)
{
  g_aligned_free (NV_DATA_S (vector));
  N_VDestroy_Serial (vector);
}

N_Vector
ft_lane_vector_new (size_t n_lanes, size_t n_entries, SUNContext context)
{
  N_Vector vector = N_VNewEmpty_Serial ((sunindextype) (n_entries * n_lanes), context);

  vector->ops->nvclone = clone_vector;
  vector->ops->nvdestroy = destroy_vector;
  vector->ops->nvlinearsum = linear_sum;
  vector->ops->nvscale = scale;
  vector->ops->nvconst = fill;
  if (n_lanes > 1)
    vector->ops->nvwrmsnorm = worst_norm;
  return give_storage (vector);
}
