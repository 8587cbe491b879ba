#include "cobra/ft-flux-problem.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "twin/ft-flux-space.h"

#include <math.h>
#include <stdlib.h>

/* What is left of coefficients that cancel, relative to their size. */
#define CANCELLATION 1e-12

#define MIN_TOLERANCE 1e-9
#define MAX_TOLERANCE 1e-6
#define MAX_NOISE 1e-8
#define TOLERANCE_PER_FLUX 1e-12
#define COST_TOLERANCE 1e-9

static int
compare_entries (const void *a, const void *b)
{
  const FtSparseEntry *first = a;
  const FtSparseEntry *second = b;

  return (first->index > second->index) - (first->index < second->index);
}

size_t
ft_sparse_entries_gather (FtSparseEntry *entries, size_t n_entries)
{
  size_t n_left = 0;

  if (n_entries > 1)
    qsort (entries, n_entries, sizeof *entries, compare_entries);
  for (size_t i = 0; i < n_entries;)
    {
      FtSparseEntry sum = { entries[i].index, 0.0 };
      double size = 0.0;

      for (; i < n_entries && entries[i].index == sum.index; i++)
        {
          sum.value += entries[i].value;
          size += fabs (entries[i].value);
        }
      if (fabs (sum.value) > CANCELLATION * size)
        entries[n_left++] = sum;
    }
  return n_left;
}

FtFluxProblem *
ft_flux_problem_new_empty (size_t n_rows)
{
  FtFluxProblem *self = g_new0 (FtFluxProblem, 1);

  self->n_rows = n_rows;
  self->starts = g_new0 (size_t, 1);
  return self;
}

/* A power of two, so that most additions find the room already there. */
static size_t
get_capacity (size_t n_items)
{
  return (size_t) 1 << g_bit_storage (n_items);
}

size_t
ft_flux_problem_add_column (FtFluxProblem *self, const FtSparseEntry *entries, size_t n_entries, FtRange bounds)
{
  const size_t column = self->n_columns++;
  const size_t start = self->starts[column];
  const size_t capacity = get_capacity (self->n_columns);

  self->starts = g_renew (size_t, self->starts, capacity);
  self->bounds = g_renew (FtRange, self->bounds, capacity);
  self->objective = g_renew (double, self->objective, capacity);
  self->entries = g_renew (FtSparseEntry, self->entries, get_capacity (start + n_entries));
  for (size_t i = 0; i < n_entries; i++)
    self->entries[start + i] = entries[i];
  self->starts[column + 1] = start + ft_sparse_entries_gather (self->entries + start, n_entries);
  self->bounds[column] = bounds;
  self->objective[column] = 0.0;
  return column;
}

FtFluxProblem *
ft_flux_problem_new (const FtModel *model)
{
  FtFluxProblem *self = ft_flux_problem_new_empty (model->n_metabolites);

  for (size_t i = 0; i < model->n_reactions; i++)
    {
      size_t n_entries = 0;
      g_autofree FtSparseEntry *entries = ft_balance_dup_column (model, i, &n_entries);

      ft_flux_problem_add_column (self, entries, n_entries, model->reactions[i].bounds);
      self->objective[i] = model->reactions[i].objective;
    }
  return self;
}

FtFluxProblem *
ft_flux_problem_copy (const FtFluxProblem *self)
{
  FtFluxProblem *copy = g_memdup2 (self, sizeof *self);

  copy->starts = FT_DUP (self->starts, self->n_columns + 1);
  copy->entries = FT_DUP (self->entries, self->starts[self->n_columns]);
  copy->bounds = FT_DUP (self->bounds, self->n_columns);
  copy->objective = FT_DUP (self->objective, self->n_columns);
  return copy;
}

void
ft_flux_problem_free (FtFluxProblem *self)
{
  g_free (self->starts);
  g_free (self->entries);
  g_free (self->bounds);
  g_free (self->objective);
  g_free (self);
}

FtFluxProblem *
ft_flux_problem_new_with_objective (const FtFluxProblem *self, FtRange bounds)
{
  FtFluxProblem *wider = ft_flux_problem_new_empty (self->n_rows + 1);
  g_autofree FtSparseEntry *entries = g_new (FtSparseEntry, self->n_rows + 1);

  for (size_t column = 0; column < self->n_columns; column++)
    {
      size_t n_entries = 0;

      for (size_t i = self->starts[column]; i < self->starts[column + 1]; i++)
        entries[n_entries++] = self->entries[i];
      entries[n_entries++] = (FtSparseEntry){ self->n_rows, self->objective[column] };
      ft_flux_problem_add_column (wider, entries, n_entries, self->bounds[column]);
    }
  ft_flux_problem_add_column (wider, &(FtSparseEntry){ self->n_rows, -1.0 }, 1, bounds);
  wider->objective[self->n_columns] = 1.0;
  return wider;
}

FtFluxProblem *
ft_flux_problem_new_split (const FtFluxProblem *self)
{
  FtFluxProblem *split = ft_flux_problem_new_empty (self->n_rows);

  for (size_t column = 0; column < self->n_columns; column++)
    for (gboolean is_forward = FALSE; is_forward <= TRUE; is_forward++)
      {
        size_t n_entries = 0;
        const FtSparseEntry *entries = ft_flux_problem_get_column (self, column, &n_entries);
        const size_t half = ft_flux_problem_add_column (split, entries, n_entries,
                                                        ft_half_get_bounds (self->bounds[column], is_forward));

        split->objective[half] = is_forward ? self->objective[column] : -self->objective[column];
        for (size_t i = split->starts[half]; !is_forward && i < split->starts[half + 1]; i++)
          split->entries[i].value = -split->entries[i].value;
      }
  return split;
}

static double
get_loosest_tolerance (const FtFluxProblem *self)
{
  double largest = 0.0;

  for (const FtRange *bounds = self->bounds; bounds != self->bounds + self->n_columns; bounds++)
    {
      largest = isfinite (bounds->lower) ? MAX (largest, fabs (bounds->lower)) : largest;
      largest = isfinite (bounds->upper) ? MAX (largest, fabs (bounds->upper)) : largest;
    }
  return CLAMP (TOLERANCE_PER_FLUX * largest, MIN_TOLERANCE, MAX_TOLERANCE);
}

double
ft_flux_problem_get_noise (const FtFluxProblem *self)
{
  return fmin (get_loosest_tolerance (self), MAX_NOISE);
}

FtLp *
ft_flux_problem_new_program (const FtFluxProblem *self)
{
  FtLp *program = ft_lp_new (self->n_rows);

  /* A biomass may need a millionth of a vitamin, which the tolerance of bounds such as 999999 would give for free. */
  ft_lp_prefer_tolerance (program, MIN_TOLERANCE);
  ft_lp_set_tolerances (program, get_loosest_tolerance (self), COST_TOLERANCE);
  for (size_t column = 0; column < self->n_columns; column++)
    {
      size_t n_entries = 0;
      const FtSparseEntry *entries = ft_flux_problem_get_column (self, column, &n_entries);

      ft_lp_add_column (program, entries, n_entries, self->bounds[column]);
    }
  ft_lp_accelerate (program);
  return program;
}

FtLp *
ft_flux_problem_new_maximiser (const FtFluxProblem *self)
{
  FtLp *program = ft_flux_problem_new_program (self);

  for (size_t column = 0; column < self->n_columns; column++)
    ft_lp_set_cost (program, column, -self->objective[column]);
  return program;
}

gboolean
ft_flux_check_status (FtLpStatus status, GError **error)
{
  if (status == FT_LP_UNBOUNDED)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("The objective is unbounded: it can grow without limit. Give the uptakes finite bounds."));
  return ft_balance_check_status (status, error);
}
