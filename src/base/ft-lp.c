#include "base/ft-lp.h"

#include "base/ft-tableau.h"

#include <gio/gio.h>
#include <glpk.h>
#include <math.h>
#include <setjmp.h>

/* A solve from nothing takes about one step per row, so a first attempt that takes many more has stalled. */
#define FIRST_STEPS_PER_VARIABLE 1
#define MIN_STEP_LIMIT 1000

#define N_ATTEMPTS 3
#define N_PREFERRED_STEPS 3
#define LOOSENING_PER_ATTEMPT 10.0
#define PATIENCE_PER_ATTEMPT 5

/* A smaller program is solved before anyone could want to cancel. */
#define MIN_ROWS_TO_WATCH 500
#define WATCH_MILLISECONDS 50

struct _FtLp
{
  glp_prob *problem;
  glp_smcp settings;
  double preferred_tolerance;

  /* All NULL unless the program is small and was accelerated. */
  FtTableau *tableau;
  FtRange *bounds;
  double *costs;
  double *values;
  gboolean has_values; /* The last solve was the tableau's. */
};

/* GLPK's state on a thread is freed only on request, so the last program on each thread makes that request. */
static _Thread_local size_t n_programs;

const char *
ft_lp_get_glpk_version (void)
{
  const char *version = g_intern_string (glp_version ());

  if (n_programs == 0)
    glp_free_env ();
  return version;
}

FtLp *
ft_lp_new (size_t n_rows)
{
  FtLp *self = g_new0 (FtLp, 1);

  n_programs++;
  glp_term_out (GLP_OFF);
  self->problem = glp_create_prob ();
  glp_init_smcp (&self->settings);
  self->settings.msg_lev = GLP_MSG_OFF;
  self->preferred_tolerance = (double) INFINITY;
  for (size_t i = 0; i < n_rows; i++)
    glp_set_row_bnds (self->problem, glp_add_rows (self->problem, 1), GLP_FX, 0.0, 0.0);
  return self;
}

void
ft_lp_free (FtLp *self)
{
  g_clear_pointer (&self->tableau, ft_tableau_free);
  g_free (self->bounds);
  g_free (self->costs);
  g_free (self->values);
  glp_delete_prob (self->problem);
  if (--n_programs == 0)
    glp_free_env ();
  g_free (self);
}

/* GLPK counts from 1. */
static int
to_glpk (size_t index)
{
  return (int) index + 1;
}

size_t
ft_lp_add_column (FtLp *self, const FtSparseEntry *entries, size_t n_entries, FtRange bounds)
{
  const size_t column = (size_t) glp_add_cols (self->problem, 1) - 1;
  g_autofree int *rows = g_new0 (int, n_entries + 1);
  g_autofree double *values = g_new0 (double, n_entries + 1);

  for (size_t i = 0; i < n_entries; i++)
    {
      rows[i + 1] = to_glpk (entries[i].index);
      values[i + 1] = entries[i].value;
    }
  glp_set_mat_col (self->problem, to_glpk (column), (int) n_entries, rows, values);
  ft_lp_set_bounds (self, column, bounds);
  return column;
}

void
ft_lp_set_bounds (FtLp *self, size_t column, FtRange bounds)
{
  int type = bounds.lower == bounds.upper ? GLP_FX : GLP_DB;

  if (isinf (bounds.lower))
    type = isinf (bounds.upper) ? GLP_FR : GLP_UP;
  else if (isinf (bounds.upper))
    type = GLP_LO;
  glp_set_col_bnds (self->problem, to_glpk (column), type, bounds.lower, bounds.upper);
  if (self->tableau != NULL)
    self->bounds[column] = bounds;
}

static FtRange
read_bounds (const FtLp *self, size_t column)
{
  const double lower = glp_get_col_lb (self->problem, to_glpk (column));
  const double upper = glp_get_col_ub (self->problem, to_glpk (column));

  return (FtRange){ lower > -G_MAXDOUBLE ? lower : -(double) INFINITY,
                    upper < G_MAXDOUBLE ? upper : (double) INFINITY };
}

void
ft_lp_accelerate (FtLp *self)
{
  const size_t n_rows = (size_t) glp_get_num_rows (self->problem);
  const size_t n_columns = (size_t) glp_get_num_cols (self->problem);

  if (!ft_tableau_suits (n_rows, n_columns))
    return;

  size_t *starts = g_new0 (size_t, n_columns + 1);
  FtSparseEntry *entries = g_new0 (FtSparseEntry, (size_t) glp_get_num_nz (self->problem) + 1);
  g_autofree int *rows = g_new0 (int, n_rows + 1);
  g_autofree double *values = g_new0 (double, n_rows + 1);

  self->bounds = g_new0 (FtRange, n_columns);
  self->costs = g_new0 (double, n_columns);
  self->values = g_new0 (double, n_columns);
  for (size_t column = 0; column < n_columns; column++)
    {
      const size_t n_entries = (size_t) glp_get_mat_col (self->problem, to_glpk (column), rows, values);

      for (size_t i = 0; i < n_entries; i++)
        entries[starts[column] + i] = (FtSparseEntry){ (size_t) rows[i + 1] - 1, values[i + 1] };
      starts[column + 1] = starts[column] + n_entries;
      self->bounds[column] = read_bounds (self, column);
      self->costs[column] = glp_get_obj_coef (self->problem, to_glpk (column));
    }
  self->tableau = ft_tableau_new (n_rows, n_columns, starts, entries);
}

static int
leave_if_cancelled (void *way_out, const char *report)
{
  if (g_cancellable_is_cancelled (g_cancellable_get_current ()))
    longjmp (*(jmp_buf *) way_out, 1);
  return TRUE;
}

/* GLPK has no way to stop a solve but to jump out of its reports of progress; solving in slices would change its path,
 * and so the answer. What the solver held is freed with GLPK's state. */
static gboolean
finish_watched (glp_prob *problem, const glp_smcp *settings)
{
  glp_smcp watched = *settings;
  volatile gboolean is_finished = FALSE;
  jmp_buf way_out;

  watched.msg_lev = GLP_MSG_ON;
  watched.out_frq = WATCH_MILLISECONDS;
  glp_term_hook (leave_if_cancelled, &way_out);
  glp_term_out (GLP_ON);
  if (setjmp (way_out) == 0)
    is_finished = glp_simplex (problem, &watched) == 0;
  glp_term_out (GLP_OFF);
  glp_term_hook (NULL, NULL);
  return is_finished;
}

static gboolean
finish (glp_prob *problem, const glp_smcp *settings)
{
  GCancellable *cancellable = glp_get_num_rows (problem) >= MIN_ROWS_TO_WATCH ? g_cancellable_get_current () : NULL;

  if (cancellable == NULL)
    return glp_simplex (problem, settings) == 0;
  return !g_cancellable_is_cancelled (cancellable) && finish_watched (problem, settings);
}

static FtLpStatus
run_simplex (FtLp *self, const glp_smcp *settings)
{
  self->has_values = FALSE;
  switch (finish (self->problem, settings) ? glp_get_status (self->problem) : GLP_UNDEF)
    {
    case GLP_OPT:
      return FT_LP_OPTIMAL;
    case GLP_NOFEAS:
      return FT_LP_INFEASIBLE;
    case GLP_UNBND:
      return FT_LP_UNBOUNDED;
    default:
      return FT_LP_FAILED;
    }
}

FtLpStatus
ft_lp_minimise (FtLp *self, const FtSparseEntry *costs, size_t n_costs)
{
  glp_smcp defaults;

  glp_init_smcp (&defaults);
  for (size_t i = 0; i < n_costs; i++)
    ft_lp_set_cost (self, costs[i].index, costs[i].value);

  const FtLpStatus status = run_simplex (self, &defaults);

  for (size_t i = 0; i < n_costs; i++)
    ft_lp_set_cost (self, costs[i].index, 0.0);
  return status;
}

void
ft_lp_set_cost (FtLp *self, size_t column, double cost)
{
  glp_set_obj_coef (self->problem, to_glpk (column), cost);
  if (self->tableau != NULL)
    self->costs[column] = cost;
}

void
ft_lp_set_tolerances (FtLp *self, double bound_tolerance, double cost_tolerance)
{
  self->settings.tol_bnd = bound_tolerance;
  self->settings.tol_dj = cost_tolerance;
}

void
ft_lp_prefer_tolerance (FtLp *self, double bound_tolerance)
{
  self->preferred_tolerance = bound_tolerance;
}

static FtLpStatus
try_within (FtLp *self, double bound_tolerance)
{
  const FtTableauGoal goal = { self->bounds, self->costs, bound_tolerance, self->settings.tol_dj };
  glp_smcp settings = self->settings;

  settings.tol_bnd = bound_tolerance;
  self->has_values = self->tableau != NULL && ft_tableau_minimise (self->tableau, &goal, self->values);
  return self->has_values ? FT_LP_OPTIMAL : run_simplex (self, &settings);
}

FtLpStatus
ft_lp_try (FtLp *self, FtLpMethod method)
{
  const int n_variables = glp_get_num_rows (self->problem) + glp_get_num_cols (self->problem);

  self->settings.meth = method == FT_LP_DUAL ? GLP_DUALP : GLP_PRIMAL;
  self->settings.it_lim = MIN_STEP_LIMIT + n_variables * FIRST_STEPS_PER_VARIABLE;
  for (int step = 0; step < N_PREFERRED_STEPS; step++)
    {
      const double tolerance = self->preferred_tolerance * pow (LOOSENING_PER_ATTEMPT, step);

      if (tolerance < self->settings.tol_bnd && try_within (self, tolerance) == FT_LP_OPTIMAL)
        return FT_LP_OPTIMAL;
    }
  return try_within (self, self->settings.tol_bnd);
}

FtLpStatus
ft_lp_solve (FtLp *self, FtLpMethod method)
{
  FtLpStatus status = ft_lp_try (self, method);
  glp_smcp settings = self->settings;

  for (guint attempt = 1; attempt < N_ATTEMPTS && status != FT_LP_OPTIMAL; attempt++)
    {
      const FtLpStatus previous = status;

      glp_std_basis (self->problem);
      settings.meth = GLP_PRIMAL;
      settings.tol_bnd *= LOOSENING_PER_ATTEMPT;
      settings.it_lim *= PATIENCE_PER_ATTEMPT;
      status = run_simplex (self, &settings);
      if (status == previous && status != FT_LP_FAILED)
        break;
    }
  return status;
}

double
ft_lp_get_value (const FtLp *self, size_t column)
{
  return self->has_values ? self->values[column] : glp_get_col_prim (self->problem, to_glpk (column));
}

void
ft_lp_get_values (const FtLp *self, double *values)
{
  const size_t n_columns = (size_t) glp_get_num_cols (self->problem);

  for (size_t column = 0; column < n_columns; column++)
    values[column] = ft_lp_get_value (self, column);
}

GBytes *
ft_lp_dup_basis (const FtLp *self)
{
  const size_t n_rows = (size_t) glp_get_num_rows (self->problem);
  const size_t n_columns = (size_t) glp_get_num_cols (self->problem);
  guint8 *states = g_new (guint8, n_rows + n_columns);

  for (size_t row = 0; row < n_rows; row++)
    states[row] = (guint8) glp_get_row_stat (self->problem, to_glpk (row));
  for (size_t column = 0; column < n_columns; column++)
    states[n_rows + column] = (guint8) glp_get_col_stat (self->problem, to_glpk (column));
  return g_bytes_new_take (states, n_rows + n_columns);
}

void
ft_lp_set_basis (FtLp *self, GBytes *basis)
{
  const size_t n_rows = (size_t) glp_get_num_rows (self->problem);
  const size_t n_columns = (size_t) glp_get_num_cols (self->problem);
  const guint8 *states = g_bytes_get_data (basis, NULL);

  g_return_if_fail (g_bytes_get_size (basis) == n_rows + n_columns);

  for (size_t row = 0; row < n_rows; row++)
    glp_set_row_stat (self->problem, to_glpk (row), states[row]);
  for (size_t column = 0; column < n_columns; column++)
    glp_set_col_stat (self->problem, to_glpk (column), states[n_rows + column]);
}
