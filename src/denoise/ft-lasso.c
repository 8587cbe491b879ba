/* Coordinate descent within Newton steps, down a path of penalties (Friedman, Hastie and Tibshirani 2010). The folds
 * and the full fit go down it side by side: one pass over the predictors then serves them all, and the path can end as
 * soon as the held-out deviance has turned upwards. */
#include "denoise/ft-lasso.h"

#include "base/ft-simd.h"

#define N_FOLDS ((size_t) 5)
#define N_FITS (N_FOLDS + 1)
#define MOST_TERMS ((size_t) 300)
#define N_PENALTIES ((size_t) 28)
#define PENALTY_STEP 0.85F /* So the path ends at a hundredth of its start. */
#define PATIENCE ((size_t) 3)
#define MOST_NEWTON_STEPS ((size_t) 4)
#define MOST_SWEEPS ((size_t) 30)

/* Slopes change slowly, so between surveys of all predictors only those near the penalty are looked at. */
#define STEPS_PER_SURVEY ((size_t) 4)
#define NEAR_PENALTY 0.55F

#define CACHE_LINE ((size_t) 64)

/* A fit is done when no coordinate gains more than this share of a cell's mean deviance under the null model. */
#define TOLERANCE 3e-4F

typedef struct
{
  guint32 predictor;
  float mean;      /* Weighted by the fitted means. */
  float curvature; /* 0 until it is needed. */
} Term;

typedef struct
{
  float *mask; /* Per cell: 1 / their number for those that it is fitted to, otherwise 0. */
  float *etas;
  float *weights;
  float *residuals; /* Weighted; they add up to 0. */
  float total_weight;
  float *betas;
  float *slopes; /* Per predictor, at the last penalty. */
  Term *terms;   /* The predictors that may enter at this penalty. */
  size_t n_terms;
} Fit;

typedef struct
{
  FtPredictors x;
  const float *y;
  size_t excluded;
  float largest_eta;
  float tolerance;
  Fit fits[N_FITS]; /* The last leaves out no cell. */
} Path;

/* Sets the best intercept, and the quadratic approximation about it. */
FT_VECTORISED static void
linearise (const Path *path, Fit *fit)
{
  const size_t n = path->x.n_cells;
  float fitted = 0.0F;
  float observed = 0.0F;

#pragma omp simd reduction(+ : fitted, observed)
  for (size_t i = 0; i < n; i++)
    {
      fit->weights[i] = fit->mask[i] * expf (ft_maxf (ft_minf (fit->etas[i], path->largest_eta), -40.0F));
      fitted += fit->weights[i];
      observed += fit->mask[i] * path->y[i];
    }

  const float factor = ft_maxf (observed, 1e-9F) / fitted;
  const float shift = logf (factor);

#pragma omp simd
  for (size_t i = 0; i < n; i++)
    {
      fit->etas[i] += shift;
      fit->weights[i] *= factor;
      fit->residuals[i] = fit->mask[i] * path->y[i] - fit->weights[i];
    }
  fit->total_weight = fitted * factor;
  for (size_t i = 0; i < fit->n_terms; i++)
    fit->terms[i].curvature = 0.0F;
}

FT_INLINE void
weigh_term (const Fit *fit, const float *x, size_t n, Term *term)
{
  float sum = 0.0F;
  float squares = 0.0F;

#pragma omp simd reduction(+ : sum, squares)
  for (size_t i = 0; i < n; i++)
    {
      sum += fit->weights[i] * x[i];
      squares += fit->weights[i] * x[i] * x[i];
    }
  term->mean = sum / fit->total_weight;
  term->curvature = ft_maxf (squares - sum * term->mean, 1e-3F * fit->total_weight);
}

/* Moves one coefficient, and the intercept with it. Returns the gain. */
FT_INLINE float
update_term (const Path *path, Fit *fit, Term *term, float penalty)
{
  const size_t n = path->x.n_cells;
  const float *x = path->x.rows + term->predictor * n;
  float *beta = &fit->betas[term->predictor];
  float slope = 0.0F;

#pragma omp simd reduction(+ : slope)
  for (size_t i = 0; i < n; i++)
    slope += x[i] * fit->residuals[i];
  if (*beta == 0.0F && fabsf (slope) <= penalty)
    return 0.0F;
  if (term->curvature == 0.0F)
    weigh_term (fit, x, n, term);

  const float free_slope = slope + term->curvature * *beta;
  const float next = copysignf (ft_maxf (fabsf (free_slope) - penalty, 0.0F), free_slope) / term->curvature;
  const float change = next - *beta;
  const float mean = term->mean;

  *beta = next;
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    {
      const float step = change * (x[i] - mean);

      fit->etas[i] += step;
      fit->residuals[i] -= step * fit->weights[i];
    }
  return term->curvature * change * change;
}

FT_VECTORISED static gboolean
sweep (const Path *path, Fit *fit, float penalty, gboolean admits_terms)
{
  float gain = 0.0F;

  for (size_t i = 0; i < fit->n_terms; i++)
    if (admits_terms || fit->betas[fit->terms[i].predictor] != 0.0F)
      gain = ft_maxf (gain, update_term (path, fit, &fit->terms[i], penalty));
  return gain > path->tolerance;
}

static void
descend (const Path *path, Fit *fit, float penalty)
{
  gboolean has_moved = TRUE;

  fit->n_terms = 0;
  for (size_t j = 0; j < path->x.n_predictors; j++)
    if (j != path->excluded && (fit->betas[j] != 0.0F || fabsf (fit->slopes[j]) > penalty))
      fit->terms[fit->n_terms++] = (Term){ .predictor = (guint32) j };
  for (size_t step = 0; has_moved && step < MOST_NEWTON_STEPS; step++)
    {
      has_moved = sweep (path, fit, penalty, TRUE);
      for (size_t i = 0; has_moved && i < MOST_SWEEPS && sweep (path, fit, penalty, FALSE);)
        i++;
      linearise (path, fit);
    }
}

FT_INLINE float
get_steepest (const Path *path, size_t predictor)
{
  float steepest = 0.0F;

  for (size_t fit = 0; fit < N_FITS; fit++)
    steepest = ft_maxf (steepest, fabsf (path->fits[fit].slopes[predictor]));
  return steepest;
}

/* Passes over the predictors whose slopes were all below @least. */
FT_VECTORISED static void
find_slopes (Path *path, float least)
{
  const size_t n = path->x.n_cells;
  const Fit *fits = path->fits;

  G_STATIC_ASSERT (N_FITS == 6);
  for (size_t j = 0; j < path->x.n_predictors; j++)
    {
      if (get_steepest (path, j) < least)
        continue;

      const float *x = path->x.rows + j * n;
      float a = 0.0F, b = 0.0F, c = 0.0F, d = 0.0F, e = 0.0F, f = 0.0F; /* NOLINT(readability-isolate-declaration) */

#pragma omp simd reduction(+ : a, b, c, d, e, f)
      for (size_t i = 0; i < n; i++)
        {
          a += x[i] * fits[0].residuals[i];
          b += x[i] * fits[1].residuals[i];
          c += x[i] * fits[2].residuals[i];
          d += x[i] * fits[3].residuals[i];
          e += x[i] * fits[4].residuals[i];
          f += x[i] * fits[5].residuals[i];
        }

      const float slopes[N_FITS] = { a, b, c, d, e, f };

      for (size_t fit = 0; fit < N_FITS; fit++)
        fits[fit].slopes[j] = j == path->excluded ? 0.0F : slopes[fit];
    }
}

/* Half the deviance of each cell under the fit that left it out, less a constant. */
static double
get_held_out_loss (const Path *path)
{
  double loss = 0.0;

  for (size_t i = 0; i < path->x.n_cells; i++)
    {
      const float eta = ft_minf (path->fits[i % N_FOLDS].etas[i], path->largest_eta);

      loss += (double) (expf (eta) - path->y[i] * eta);
    }
  return loss;
}

static void
start_fit (Path *path, size_t fold)
{
  const size_t n = path->x.n_cells;
  const size_t p = path->x.n_predictors;
  const size_t n_fitted = fold == N_FOLDS ? n : n - (n + N_FOLDS - 1 - fold) / N_FOLDS;
  Fit *fit = &path->fits[fold];

  *fit = (Fit){ .mask = g_new (float, n),
                .etas = g_new0 (float, n),
                .weights = g_new (float, n),
                .residuals = g_aligned_alloc (n, sizeof (float), CACHE_LINE),
                .betas = g_new0 (float, p),
                .slopes = g_new0 (float, p),
                .terms = g_new (Term, p) };
  for (size_t i = 0; i < n; i++)
    fit->mask[i] = i % N_FOLDS == fold ? 0.0F : 1.0F / (float) n_fitted;
  linearise (path, fit);
}

static void
clear_path (Path *path)
{
  for (Fit *fit = path->fits; fit < path->fits + N_FITS; fit++)
    {
      g_free (fit->mask);
      g_free (fit->etas);
      g_free (fit->weights);
      g_aligned_free (fit->residuals);
      g_free (fit->betas);
      g_free (fit->slopes);
      g_free (fit->terms);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Path, clear_path)

static size_t
count_terms (const Fit *fit)
{
  size_t n = 0;

  for (size_t i = 0; i < fit->n_terms; i++)
    n += fit->betas[fit->terms[i].predictor] != 0.0F;
  return n;
}

static float *
walk (Path *path)
{
  const Fit *full = &path->fits[N_FOLDS];
  float *best = NULL;
  double least_loss = get_held_out_loss (path);
  float penalty = 0.0F;

  for (size_t step = 0, n_worse = 0; step < N_PENALTIES && n_worse < PATIENCE; step++)
    {
      find_slopes (path, step % STEPS_PER_SURVEY == 0 ? 0.0F : NEAR_PENALTY * penalty);
      for (size_t j = 0; step == 0 && j < path->x.n_predictors; j++)
        penalty = ft_maxf (penalty, fabsf (full->slopes[j]));
      penalty *= PENALTY_STEP;
      for (size_t fold = 0; fold < N_FITS; fold++)
        descend (path, &path->fits[fold], penalty);
      if (count_terms (full) > MOST_TERMS)
        break;

      const double loss = get_held_out_loss (path);

      n_worse++;
      if (loss < least_loss && isfinite (full->total_weight))
        {
          least_loss = loss;
          n_worse = 0;
          g_free (best);
          best = FT_DUP (full->betas, path->x.n_predictors);
        }
    }
  return best;
}

float *
ft_lasso_fit (FtPredictors predictors, const float *response, size_t excluded)
{
  const size_t n = predictors.n_cells;
  double mean = 0.0;

  for (size_t i = 0; i < n; i++)
    mean += (double) response[i] / (double) n;
  if (n < 2 * N_FOLDS || predictors.n_predictors == 0 || mean <= 0.0)
    return NULL;

  /* The coefficients do not depend on the unit, and with a mean of 1 single precision is enough. */
  g_autofree float *y = g_new (float, n);
  g_auto (Path) path = { .x = predictors, .y = y, .excluded = excluded };

  for (size_t i = 0; i < n; i++)
    {
      y[i] = (float) ((double) response[i] / mean);
      if (y[i] > 0.0F)
        {
          path.largest_eta = ft_maxf (path.largest_eta, logf (y[i]) + 1.0F);
          path.tolerance += TOLERANCE * 2.0F * y[i] * logf (y[i]) / (float) n;
        }
    }
  for (size_t fold = 0; fold < N_FITS; fold++)
    start_fit (&path, fold);
  return path.tolerance > 0.0F ? walk (&path) : NULL;
}
