/* ft-lp.h: a linear program on GLPK whose rows must all come to zero, as a network's balances do.
 * GLPK keeps its state per thread, so use and free a program on the thread that made it. */
#pragma once

#include "base/ft-range.h"

typedef struct _FtLp FtLp;

typedef enum
{
  FT_LP_OPTIMAL,
  FT_LP_INFEASIBLE,
  FT_LP_UNBOUNDED,
  FT_LP_FAILED, /* Or the thread's current GCancellable was cancelled. */
} FtLpStatus;

typedef enum
{
  FT_LP_PRIMAL, /* The quicker after costs have changed. */
  FT_LP_DUAL,   /* The quicker after bounds have. */
} FtLpMethod;

typedef struct
{
  size_t index;
  double value;
} FtSparseEntry;

const char *ft_lp_get_glpk_version (void);

FtLp *ft_lp_new (size_t n_rows);
void ft_lp_free (FtLp *self);

/* Returns the new column's index. @entries are in distinct rows, and @bounds may be infinite. */
size_t ft_lp_add_column (FtLp *self, const FtSparseEntry *entries, size_t n_entries, FtRange bounds);
void ft_lp_set_bounds (FtLp *self, size_t column, FtRange bounds);

/* Minimises the sum of @costs times their columns, starting from the previous solution. */
FtLpStatus ft_lp_minimise (FtLp *self, const FtSparseEntry *costs, size_t n_costs);

/* For a long series of solves of a large program. Costs stay until they are set again. */
void ft_lp_set_cost (FtLp *self, size_t column, double cost);

/* Once all columns are added. If the program is small, each solve below first tries base/ft-tableau.h, and leaves to
 * GLPK what that cannot settle. */
void ft_lp_accelerate (FtLp *self);

/* How far a solution of ft_lp_solve() may be outside a bound, and how small a gain per unit it may leave untaken. */
void ft_lp_set_tolerances (FtLp *self, double bound_tolerance, double cost_tolerance);

/* Each solve then first asks for this smaller @bound_tolerance, and loosens it towards the one above only as it must.
 */
void ft_lp_prefer_tolerance (FtLp *self, double bound_tolerance);

/* Minimises, starting from the previous solution. Any outcome but an optimum is checked by starting afresh.
 * The effort is limited by steps and not by time, so the outcome is the same on a busy machine. */
FtLpStatus ft_lp_solve (FtLp *self, FtLpMethod method);

/* Only the first attempt of the above, for a caller that has another way to go on. */
FtLpStatus ft_lp_try (FtLp *self, FtLpMethod method);

/* In the last optimal solution. */
double ft_lp_get_value (const FtLp *self, size_t column);
void ft_lp_get_values (const FtLp *self, double *values);

/* Where GLPK last ended, from which a program of the same shape can start on any thread. */
GBytes *ft_lp_dup_basis (const FtLp *self);
void ft_lp_set_basis (FtLp *self, GBytes *basis);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtLp, ft_lp_free)
