/* Block Krylov iteration (Musco and Musco 2015): the matrix is solved within the span of its own products. */
#include "embed/ft-eigen.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-rng.h"

#include <cblas.h>
#include <lapacke.h>
#include <math.h>

/* Once the products span all that a matrix of low rank can reach, this much noise supplies new directions. */
#define RELATIVE_NOISE 1e-5F

#define MOST_PASSES 6
#define SMALL_OVERLAP 0.1F

/* Replaces the @n_rows of @block with orthonormal ones of the same span. The recursive QR is all matrix products. */
static void
factorise (float *block, int n, int n_rows)
{
  const size_t size = (size_t) n * n_rows;
  g_autofree float *reflectors = g_memdup2 (block, size * sizeof *block);
  g_autofree float *triangle = g_new0 (float, (size_t) n_rows *n_rows);
  g_autofree float *work = g_new (float, (size_t) n_rows *n_rows);

  LAPACKE_sgeqrt3_work (LAPACK_COL_MAJOR, n, n_rows, reflectors, n, triangle, n_rows);
  LAPACKE_slaset_work (LAPACK_COL_MAJOR, 'A', n, n_rows, 0.0F, 1.0F, block, n);
  LAPACKE_sgemqrt_work (LAPACK_COL_MAJOR, 'L', 'N', n, n_rows, n_rows, n_rows, reflectors, n, triangle, n_rows, block,
                        n, work);
}

/* Makes the @n_new rows that follow the @n_old of @basis orthonormal to them and to each other. */
static void
orthonormalise (float *basis, int n, int n_old, int n_new)
{
  float *block = basis + (size_t) n_old * n;
  g_autofree float *overlaps = g_new (float, (size_t) n_new *n_old);

  /* One pass leaves rounding errors as large as what is new in a nearly spent vector. */
  for (int pass = 0, is_done = FALSE; pass < MOST_PASSES && !is_done; pass++)
    {
      is_done = n_old == 0;
      if (n_old > 0)
        {
          cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, n_new, n_old, n, 1.0F, block, n, basis, n, 0.0F,
                       overlaps, n_old);
          cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasNoTrans, n_new, n, n_old, -1.0F, overlaps, n_old, basis, n,
                       1.0F, block, n);
          is_done = pass > 0 && cblas_snrm2 (n_new * n_old, overlaps, 1) < SMALL_OVERLAP;
        }
      factorise (block, n, n_new);
    }
}

static gboolean
span (const FtSymmetric *matrix, float *basis, float *products, GError **error)
{
  const size_t size = matrix->n_block * matrix->n;
  FtRng rng = ft_rng_for_index (0, 0);

  for (size_t step = 0; step < matrix->n_steps; step++)
    {
      float *block = basis + step * size;
      const float *last = products + (step > 0 ? step - 1 : 0) * size;
      const float largest = fabsf (last[cblas_isamax ((int) size, last, 1)]);

      ft_rng_fill_uniform (&rng, block, size);
      for (size_t i = 0; i < size; i++)
        block[i] = (largest > 0.0F ? last[i] / largest : 0.0F) + RELATIVE_NOISE * (block[i] - 0.5F);
      orthonormalise (basis, (int) matrix->n, (int) (step * matrix->n_block), (int) matrix->n_block);
      if (!matrix->multiply (matrix->data, block, matrix->n_block, products + step * size, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
span_all (const FtSymmetric *matrix, float *basis, float *products, GError **error)
{
  for (size_t i = 0; i < matrix->n; i++)
    basis[i * matrix->n + i] = 1.0F;
  return matrix->multiply (matrix->data, basis, matrix->n, products, error);
}

gboolean
ft_eigen_find (const FtSymmetric *matrix, size_t n_wanted, double *values, float *vectors, GError **error)
{
  const size_t n = matrix->n;
  const size_t m = MIN (matrix->n_block * matrix->n_steps, n);
  g_autofree float *basis = g_new0 (float, m *n);
  g_autofree float *products = g_new0 (float, m *n);
  g_autofree float *small = g_new (float, m *m);
  g_autofree float *ascending = g_new (float, m);

  g_return_val_if_fail (n_wanted <= m, FALSE);

  if (!(m == n ? span_all : span) (matrix, basis, products, error))
    return FALSE;
  cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasTrans, (int) m, (int) m, (int) n, 1.0F, basis, (int) n, products,
               (int) n, 0.0F, small, (int) m);
  if (LAPACKE_ssyevd (LAPACK_COL_MAJOR, 'V', 'L', (int) m, small, (int) m, ascending) != 0)
    return ft_fail (error, FT_ERROR_NUMERICAL, _ ("The values are too large to find their principal components."));

  g_autofree float *leading = g_new (float, n_wanted *m);

  for (size_t i = 0; i < n_wanted; i++)
    cblas_scopy ((int) m, small + (m - 1 - i) * m, 1, leading + i * m, 1);
  cblas_sgemm (CblasRowMajor, CblasNoTrans, CblasNoTrans, (int) n_wanted, (int) n, (int) m, 1.0F, leading, (int) m,
               basis, (int) n, 0.0F, vectors, (int) n);
  for (size_t i = 0; i < n_wanted; i++)
    {
      float *vector = vectors + i * n;

      values[i] = (double) fmaxf (ascending[m - 1 - i], 0.0F);
      cblas_sscal ((int) n, copysignf (1.0F, vector[cblas_isamax ((int) n, vector, 1)]), vector, 1);
    }
  return TRUE;
}
