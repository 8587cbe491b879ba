/* ft-flux-problem.h: the fluxes v with S v = 0 within bounds, as plain numbers. Read-only once shared. */
#pragma once

#include "base/ft-lp.h"
#include "model/ft-model.h"

/* A flux smaller than this counts as none. */
#define FT_FLUX_THRESHOLD 1e-7

typedef struct
{
  size_t n_rows;
  size_t n_columns;
  size_t *starts;         /* Column j of S has the entries from starts[j] to before starts[j + 1]. */
  FtSparseEntry *entries; /* By rising row within a column; none is zero. */
  FtRange *bounds;        /* May be infinite. */
  double *objective;      /* Each column's weight in what is maximised. */
} FtFluxProblem;

/* A column for each reaction and a row for each metabolite, in the model's order. */
FtFluxProblem *ft_flux_problem_new (const FtModel *model);
FtFluxProblem *ft_flux_problem_new_empty (size_t n_rows);
FtFluxProblem *ft_flux_problem_copy (const FtFluxProblem *self);
void ft_flux_problem_free (FtFluxProblem *self);

/* Returns the new column's index. @entries may be in any order, and those of one row are added up. */
size_t ft_flux_problem_add_column (FtFluxProblem *self, const FtSparseEntry *entries, size_t n_entries, FtRange bounds);

static inline const FtSparseEntry *
ft_flux_problem_get_column (const FtFluxProblem *self, size_t column, size_t *n_entries)
{
  *n_entries = self->starts[column + 1] - self->starts[column];
  return *n_entries > 0 ? self->entries + self->starts[column] : NULL;
}

/* A copy with one more row and one more column, whose flux is the objective and has @bounds. */
FtFluxProblem *ft_flux_problem_new_with_objective (const FtFluxProblem *self, FtRange bounds);

/* Each flux as two halves that are never negative: column 2 j runs j backward, and 2 j + 1 forward. */
FtFluxProblem *ft_flux_problem_new_split (const FtFluxProblem *self);

static inline size_t
ft_half (size_t column, gboolean is_forward)
{
  return 2 * column + (is_forward ? 1 : 0);
}

/* What the @bounds of a flux leave to one of its halves. */
static inline FtRange
ft_half_get_bounds (FtRange bounds, gboolean is_forward)
{
  return is_forward ? (FtRange){ MAX (bounds.lower, 0.0), MAX (bounds.upper, 0.0) }
                    : (FtRange){ MAX (-bounds.upper, 0.0), MAX (-bounds.lower, 0.0) };
}

/* A flux no larger than this is the solver's rounding. It is well below FT_FLUX_THRESHOLD. */
double ft_flux_problem_get_noise (const FtFluxProblem *self);

/* With the same columns and bounds, and no costs. */
FtLp *ft_flux_problem_new_program (const FtFluxProblem *self);

/* The same, with costs that maximise the objective. */
FtLp *ft_flux_problem_new_maximiser (const FtFluxProblem *self);

/* Fails with FT_ERROR_INFEASIBLE, with FT_ERROR_INVALID_DATA if it is unbounded, or with FT_ERROR_NUMERICAL. */
gboolean ft_flux_check_status (FtLpStatus status, GError **error);

/* Sorts @entries by row, adds up those of one row and drops what cancels. Returns how many are left. */
size_t ft_sparse_entries_gather (FtSparseEntry *entries, size_t n_entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxProblem, ft_flux_problem_free)
