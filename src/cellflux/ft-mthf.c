#include "cellflux/ft-mthf.h"

#include "base/ft-qp.h"
#include "base/ft-rng.h"

#include <math.h>

/* Form 2 j + l of serine has j labelled carbons in its glycine part and l in the carbon that it gives to folate. */
#define N_FORMS ((size_t) FT_GLYCINE_MASSES * FT_MTHF_MASSES)
#define LEAST_VARIANCE 1e-5
#define MAX_REDRAWS 1000

typedef struct
{
  double hessian[N_FORMS * N_FORMS];
  double gradient[N_FORMS];
} Normals;

static double
get_variance (FtIsotopologue reading)
{
  return fmax (reading.sd * reading.sd, LEAST_VARIANCE);
}

/* The unknowns are steps from unlabelled serine, since the solver starts at zero. */
static void
add_reading (Normals *normals, FtIsotopologue reading, size_t mass, gboolean is_serine)
{
  const double weight = 1.0 / get_variance (reading);
  const double residual = (mass == 0 ? 1.0 : 0.0) - reading.mean;
  double row[N_FORMS];

  for (size_t form = 0; form < N_FORMS; form++)
    row[form] = form / 2 + (is_serine ? form % 2 : 0) == mass ? 1.0 : 0.0;
  for (size_t i = 0; i < N_FORMS; i++)
    {
      normals->gradient[i] += weight * residual * row[i];
      for (size_t j = 0; j < N_FORMS; j++)
        normals->hessian[i * N_FORMS + j] += weight * row[i] * row[j];
    }
}

FtMthf
ft_mthf_fit (const FtMthfData *data)
{
  static const FtRange bounds[N_FORMS] = { { -1, 0 }, { 0, 1 }, { 0, 1 }, { 0, 1 }, { 0, 1 }, { 0, 1 } };
  static const double ones[N_FORMS] = { 1, 1, 1, 1, 1, 1 };
  const double no_change = 0.0;
  Normals normals = { 0 };
  double steps[N_FORMS] = { 0 };
  FtMthf mthf = { .mean = { 1.0, 0.0 }, .sd = { (double) NAN, (double) NAN } };

  for (size_t mass = 0; mass < FT_SERINE_MASSES; mass++)
    add_reading (&normals, data->serine[mass], mass, TRUE);
  for (size_t mass = 0; mass < FT_GLYCINE_MASSES; mass++)
    add_reading (&normals, data->glycine[mass], mass, FALSE);
  ft_qp_solve (&(FtQp){ .n = N_FORMS,
                        .hessian = normals.hessian,
                        .gradient = normals.gradient,
                        .bounds = bounds,
                        .n_rows = data->is_unconstrained ? 0 : 1,
                        .rows = ones,
                        .targets = &no_change },
               steps);
  for (size_t form = 0; form < N_FORMS; form++)
    mthf.mean[form % 2] += steps[form];
  return mthf;
}

static double
draw_fraction (FtIsotopologue reading, FtRng *rng)
{
  for (size_t i = 0; i < MAX_REDRAWS; i++)
    {
      const double value = reading.mean + sqrt (get_variance (reading)) * ft_rng_normal (rng);

      if (value >= 0.0 && value <= 1.0)
        return value;
    }
  return CLAMP (reading.mean, 0.0, 1.0);
}

/* Michelot's method: lower all by one amount, and drop those that this takes below zero. */
static void
project_on_simplex (FtIsotopologue *mid, size_t n)
{
  double shift = -(double) INFINITY;

  for (size_t round = 0; round < n; round++)
    {
      double sum = 0.0;
      double n_kept = 0.0;

      for (size_t i = 0; i < n; i++)
        if (mid[i].mean > shift)
          {
            sum += mid[i].mean;
            n_kept++;
          }
      shift = (sum - 1.0) / n_kept;
    }
  for (size_t i = 0; i < n; i++)
    mid[i].mean = fmax (mid[i].mean - shift, 0.0);
}

static void
redraw (FtIsotopologue *mid, size_t n, FtRng *rng)
{
  mid[0].mean = 1.0;
  for (size_t mass = 1; mass < n; mass++)
    {
      mid[mass].mean = draw_fraction (mid[mass], rng);
      mid[0].mean -= mid[mass].mean;
    }
  if (mid[0].mean < 0.0)
    project_on_simplex (mid, n);
}

FtMthf
ft_mthf_refit (const FtMthfData *data, size_t n_refits, guint64 seed)
{
  FtMthf summary = { 0 };
  double squares[FT_MTHF_MASSES] = { 0 };

  for (size_t i = 0; i < n_refits; i++)
    {
      FtRng rng = ft_rng_for_index (seed, i);
      FtMthfData drawn = *data;

      redraw (drawn.serine, FT_SERINE_MASSES, &rng);
      redraw (drawn.glycine, FT_GLYCINE_MASSES, &rng);

      const FtMthf fit = ft_mthf_fit (&drawn);

      for (size_t mass = 0; mass < FT_MTHF_MASSES; mass++)
        {
          const double step = fit.mean[mass] - summary.mean[mass];

          summary.mean[mass] += step / (double) (i + 1);
          squares[mass] += step * (fit.mean[mass] - summary.mean[mass]);
        }
    }
  for (size_t mass = 0; mass < FT_MTHF_MASSES; mass++)
    summary.sd[mass] = sqrt (squares[mass] / (double) (n_refits - 1));
  return summary;
}

void
ft_join_mids (double *mid, size_t n_masses, const double *part, size_t n_part_masses)
{
  for (size_t mass = n_masses; mass-- > 0;)
    {
      double sum = 0.0;

      for (size_t i = 0; i < n_part_masses && i <= mass; i++)
        sum += part[i] * mid[mass - i];
      mid[mass] = sum;
    }
}

void
ft_make_de_novo_mid (const double ribose[FT_PURINE_MASSES], const double glycine[FT_GLYCINE_MASSES],
                     const double mthf[FT_MTHF_MASSES], double imp[FT_PURINE_MASSES])
{
  memcpy (imp, ribose, FT_PURINE_MASSES * sizeof *imp);
  ft_join_mids (imp, FT_PURINE_MASSES, glycine, FT_GLYCINE_MASSES);
  ft_join_mids (imp, FT_PURINE_MASSES, mthf, FT_MTHF_MASSES);
  ft_join_mids (imp, FT_PURINE_MASSES, mthf, FT_MTHF_MASSES);
}
