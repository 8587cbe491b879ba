#include "learn/ft-regressors.h"

#include "learn/ft-trees.h"

#include <gsl/gsl_sort.h>
#include <gsl/gsl_statistics_double.h>
#include <lapacke.h>
#include <math.h>

#define N_NEIGHBOURS 5
#define N_TREES 100
#define QUERIES_PER_CHUNK 256

/* Directions of the inputs that are this much weaker than the strongest are taken not to vary. */
#define LEAST_SINGULAR_VALUE 1e-10

/* Returns the columns of @rows less their @means, one after another, each padded to @height. */
static double *
dup_centred (const double *rows, size_t n_rows, size_t n_columns, size_t height, double *means)
{
  double *columns = g_new0 (double, height *n_columns);

  for (size_t j = 0; j < n_columns; j++)
    {
      means[j] = gsl_stats_mean (rows + j, n_columns, n_rows);
      for (size_t i = 0; i < n_rows; i++)
        columns[j * height + i] = rows[i * n_columns + j] - means[j];
    }
  return columns;
}

static void
predict_linearly (const FtExamples *known, const FtExamples *asked)
{
  const size_t n_inputs = known->n_inputs;
  const size_t height = MAX (known->n_rows, n_inputs);
  double output_means[FT_REGRESSOR_MAX_OUTPUTS] = { 0 };
  g_autofree double *means = g_new0 (double, n_inputs);
  g_autofree double *singular_values = g_new (double, n_inputs);
  g_autofree double *inputs = dup_centred (known->inputs, known->n_rows, n_inputs, height, means);
  g_autofree double *weights = dup_centred (known->outputs, known->n_rows, known->n_outputs, height, output_means);
  lapack_int rank = 0;

  LAPACKE_dgelsd (LAPACK_COL_MAJOR, (lapack_int) height, (lapack_int) n_inputs, (lapack_int) known->n_outputs, inputs,
                  (lapack_int) height, weights, (lapack_int) height, singular_values, LEAST_SINGULAR_VALUE, &rank);
  for (size_t row = 0; row < asked->n_rows; row++)
    for (size_t output = 0; output < known->n_outputs; output++)
      {
        double sum = output_means[output];

        for (size_t j = 0; j < n_inputs; j++)
          sum += weights[output * height + j] * (asked->inputs[row * n_inputs + j] - means[j]);
        asked->outputs[row * known->n_outputs + output] = sum;
      }
}

typedef struct
{
  size_t n;
  size_t rows[N_NEIGHBOURS];
  double squares[N_NEIGHBOURS]; /* Of the distances, rising. */
} Nearest;

/* Rows are searched in the order of their shadows on the diagonal, which are never further apart than the rows. */
static double
get_shadow (const double *inputs, size_t n_inputs)
{
  double sum = 0.0;

  for (size_t j = 0; j < n_inputs; j++)
    sum += inputs[j];
  return sum / sqrt ((double) n_inputs);
}

/* Returns FALSE once no row whose shadow is @gap away can be among the nearest. */
static gboolean
offer (Nearest *self, const FtExamples *known, size_t row, const double *query, double gap)
{
  const double worst = self->n == N_NEIGHBOURS ? self->squares[N_NEIGHBOURS - 1] : HUGE_VAL;
  double square = 0.0;

  for (size_t j = 0; j < known->n_inputs; j++)
    square += pow (known->inputs[row * known->n_inputs + j] - query[j], 2);
  if (square < worst)
    {
      size_t place = self->n < N_NEIGHBOURS ? self->n++ : N_NEIGHBOURS - 1;

      for (; place > 0 && self->squares[place - 1] > square; place--)
        {
          self->squares[place] = self->squares[place - 1];
          self->rows[place] = self->rows[place - 1];
        }
      self->squares[place] = square;
      self->rows[place] = row;
    }
  return gap * gap < worst;
}

static Nearest
find_nearest (const FtExamples *known, const double *shadows, const size_t *order, const double *query)
{
  const double shadow = get_shadow (query, known->n_inputs);
  Nearest nearest = { 0 };
  size_t up = 0;

  for (size_t end = known->n_rows; up < end;)
    if (shadows[order[(up + end) / 2]] < shadow)
      up = (up + end) / 2 + 1;
    else
      end = (up + end) / 2;

  for (size_t down = up; down > 0 || up < known->n_rows;)
    {
      if (up < known->n_rows)
        up = offer (&nearest, known, order[up], query, shadows[order[up]] - shadow) ? up + 1 : known->n_rows;
      if (down > 0)
        down = offer (&nearest, known, order[down - 1], query, shadow - shadows[order[down - 1]]) ? down - 1 : 0;
    }
  return nearest;
}

/* Rows that coincide with the query share all the weight. */
static double
weigh_by_distance (const Nearest *nearest, size_t i)
{
  if (nearest->squares[0] == 0.0)
    return nearest->squares[i] == 0.0 ? 1.0 : 0.0;
  return 1.0 / sqrt (nearest->squares[i]);
}

typedef struct
{
  const FtExamples *known;
  const FtExamples *asked;
  gboolean is_weighted;
  const double *shadows;
  const size_t *order;
} Search;

static gboolean
search_chunk (gpointer job, size_t index, size_t worker, GError **error)
{
  const Search *self = job;
  const FtExamples *known = self->known;
  const FtExamples *asked = self->asked;

  for (size_t row = index * QUERIES_PER_CHUNK; row < MIN ((index + 1) * QUERIES_PER_CHUNK, asked->n_rows); row++)
    {
      const Nearest nearest = find_nearest (known, self->shadows, self->order, asked->inputs + row * known->n_inputs);

      for (size_t output = 0; output < known->n_outputs; output++)
        {
          double sum = 0.0;
          double total = 0.0;

          for (size_t i = 0; i < nearest.n; i++)
            {
              const double weight = self->is_weighted ? weigh_by_distance (&nearest, i) : 1.0;

              sum += weight * known->outputs[nearest.rows[i] * known->n_outputs + output];
              total += weight;
            }
          asked->outputs[row * known->n_outputs + output] = sum / total;
        }
    }
  return TRUE;
}

static gboolean
predict_by_neighbours (const FtExamples *known, const FtExamples *asked, gboolean is_weighted, const FtRun *run,
                       GError **error)
{
  g_autofree double *shadows = g_new (double, known->n_rows);
  g_autofree size_t *order = g_new (size_t, known->n_rows);

  for (size_t row = 0; row < known->n_rows; row++)
    shadows[row] = get_shadow (known->inputs + row * known->n_inputs, known->n_inputs);
  gsl_sort_index (order, shadows, 1, known->n_rows);
  return ft_run_chunks (run, ft_count_chunks (asked->n_rows, QUERIES_PER_CHUNK), search_chunk,
                        &(Search){ known, asked, is_weighted, shadows, order }, error);
}

gboolean
ft_regressor_predict (FtRegressor regressor, const FtExamples *known, const FtExamples *asked, guint64 seed,
                      const FtRun *run, GError **error)
{
  g_return_val_if_fail (known->n_rows > 0 && known->n_outputs <= FT_REGRESSOR_MAX_OUTPUTS, FALSE);

  if (regressor == FT_REGRESSOR_TREE || regressor == FT_REGRESSOR_FOREST)
    return ft_trees_predict (regressor == FT_REGRESSOR_FOREST ? N_TREES : 1, known, asked, seed, run, error);
  if (regressor != FT_REGRESSOR_LINEAR)
    return predict_by_neighbours (known, asked, regressor == FT_REGRESSOR_WEIGHTED_NEIGHBOURS, run, error);
  predict_linearly (known, asked);
  return TRUE;
}
