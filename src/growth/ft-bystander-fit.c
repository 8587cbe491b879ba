#include "growth/ft-bystander-fit.h"

#include "base/ft-least-squares.h"

#define TOLERANCE 1e-4
#define N_ROUNDS 3
#define N_HALVINGS 30
#define N_FITTED 3

/* Per day, like the next. The first round uses it, so that no one well can trap the fit. */
#define ROUGH_SCATTER 0.1
#define MOST_SCATTER 20.0
#define LEAST_VARIANCE 1e-12

typedef struct
{
  FtGrowthModel *model;
  const FtBystanderPoint *points;
  size_t n_points;
} Curve;

static double
get_weight (const FtBystanderPoint *point, double scatter)
{
  return 1.0 / sqrt (point->variance + scatter * scatter + LEAST_VARIANCE);
}

static FtBystander
read_curve (const Curve *self, const double *x, const FtBystanderPoint *point)
{
  double values[FT_N_GROWTH_PARAMETERS];

  memcpy (values, x, FT_GROWTH_G_IN * sizeof *x);
  values[FT_GROWTH_G_IN] = point->g_in != FT_NONE ? x[point->g_in] : 0.0;
  return ft_bystander_get (values, self->model->constants.capacity, point->glucose, point->live);
}

static gboolean
evaluate (gpointer data, const double *x, double *residuals, double *jacobian)
{
  const Curve *self = data;

  if (jacobian != NULL)
    memset (jacobian, 0, self->model->n * self->n_points * sizeof *jacobian);
  for (size_t i = 0; i < self->n_points; i++)
    {
      const FtBystanderPoint *point = &self->points[i];
      const FtBystander curve = read_curve (self, x, point);
      const double weight = get_weight (point, self->model->scatter);

      residuals[i] = weight * (curve.value - point->k_bys);
      for (size_t j = 0; jacobian != NULL && j < FT_N_GROWTH_PARAMETERS; j++)
        if (j < FT_GROWTH_G_IN || point->g_in != FT_NONE)
          jacobian[(j < FT_GROWTH_G_IN ? j : point->g_in) * self->n_points + i] =
              weight * (curve.slopes[j] - point->slopes[j]);
    }
  return TRUE;
}

/* Paule and Mandel's estimate: the scatter at which the residuals are as large as their SDs say. */
static double
estimate_scatter (const Curve *self)
{
  g_autofree double *gaps = g_new (double, self->n_points);
  FtRange range = { 0.0, MOST_SCATTER };

  for (size_t i = 0; i < self->n_points; i++)
    gaps[i] = read_curve (self, self->model->values, &self->points[i]).value - self->points[i].k_bys;
  for (int halving = 0; halving < N_HALVINGS; halving++)
    {
      const double scatter = ft_range_at (range, 0.5);
      double sum = 0.0;

      for (size_t i = 0; i < self->n_points; i++)
        sum += pow (gaps[i] * get_weight (&self->points[i], scatter), 2);
      *(sum > fmax ((double) self->n_points - N_FITTED, 1.0) ? &range.lower : &range.upper) = scatter;
    }
  return range.lower;
}

FtUncertainty
ft_bystander_fit (FtGrowthModel *model, const FtBystanderPoint *points, size_t n_points)
{
  g_autofree FtRange *bounds = g_new (FtRange, model->n);
  g_autofree double *scales = g_new (double, model->n);
  const size_t starts[] = { 0, n_points };
  const FtBlocks blocks = { model->n, 0, 1, starts };
  Curve curve = { model, points, n_points };
  const FtLeastSquares problem = { .n = model->n,
                                   .bounds = bounds,
                                   .scales = scales,
                                   .n_residuals = n_points,
                                   .evaluate = evaluate,
                                   .data = &curve,
                                   .blocks = &blocks };
  FtUncertainty uncertainty = { 0 };

  for (size_t i = 0; i < model->n; i++)
    {
      bounds[i] = i >= FT_GROWTH_K_BYS0 && i <= FT_GROWTH_BETA ? ft_growth_get_bounds (&model->constants, i)
                                                               : (FtRange){ model->values[i], model->values[i] };
      scales[i] = ft_growth_get_typical (&model->constants, i);
    }
  for (int round = 0; round < N_ROUNDS; round++)
    {
      model->scatter = round == 0 ? ROUGH_SCATTER : estimate_scatter (&curve);
      ft_least_squares_minimise (&problem, NULL, TOLERANCE, model->values);
    }
  ft_least_squares_get_uncertainty (&problem, model->values, &uncertainty);
  return uncertainty;
}
