/* Two rules are applied until neither changes anything. A column can use a metabolite only if another can make it, and
 * make one only if another can use it. And a metabolite in exactly two columns fixes their ratio. */
#include "cobra/ft-compression.h"

#include <math.h>

/* Merging fluxes of very different sizes would hide the smaller in the solver's tolerance. */
#define MAX_RATIO 1000.0

/* By how much, relative to their size, rounding may cross the bounds of a merged column. */
#define ROUNDING 1e-12

typedef struct
{
  FtSparseEntry *entries;
  size_t n_entries;
  gboolean can_run[2]; /* Backward, forward. */
  gboolean is_fresh;   /* Merged since the rows were counted. */

  /* Once merged into another, its flux is `factor` times that of `parent`. */
  size_t parent;
  double factor;
  FtRange sizes; /* Of the factors of the reactions in it. */
} Column;

typedef struct
{
  size_t n_columns;
  size_t n_movers[2];     /* Columns that can use it, and that can make it. */
  FtSparseEntry first[2]; /* Its first two columns. */
} Row;

typedef struct
{
  Column *columns;
  size_t n_columns;
  Row *rows;
  size_t n_rows;
} Work;

static gboolean
is_live (const Column *column)
{
  return column->parent == FT_NONE && (column->can_run[0] || column->can_run[1]);
}

/* Whether running @forward makes the metabolite of @entry. */
static gboolean
makes (const FtSparseEntry *entry, gboolean forward)
{
  return (entry->value > 0.0) == forward;
}

static void
count_rows (Work *work)
{
  for (size_t i = 0; i < work->n_rows; i++)
    work->rows[i] = (Row){ 0 };
  for (size_t j = 0; j < work->n_columns; j++)
    {
      Column *column = &work->columns[j];

      column->is_fresh = FALSE;
      for (size_t i = 0; is_live (column) && i < column->n_entries; i++)
        {
          const FtSparseEntry *entry = &column->entries[i];
          Row *row = &work->rows[entry->index];

          if (row->n_columns < 2)
            row->first[row->n_columns] = (FtSparseEntry){ j, entry->value };
          row->n_columns++;
          for (gboolean forward = FALSE; forward <= TRUE; forward++)
            row->n_movers[makes (entry, forward)] += (size_t) column->can_run[forward];
        }
    }
}

static gboolean
has_partners (const Work *work, const Column *column, gboolean forward)
{
  /* Its own other direction was counted among the partners. */
  const size_t n_own = (size_t) column->can_run[!forward];

  for (size_t i = 0; i < column->n_entries; i++)
    if (work->rows[column->entries[i].index].n_movers[!makes (&column->entries[i], forward)] <= n_own)
      return FALSE;
  return TRUE;
}

static gboolean
close_dead_ends (Work *work)
{
  gboolean has_changed = FALSE;

  for (Column *column = work->columns; column < work->columns + work->n_columns; column++)
    for (gboolean forward = FALSE; is_live (column) && forward <= TRUE; forward++)
      if (column->can_run[forward] && !has_partners (work, column, forward))
        {
          column->can_run[forward] = FALSE;
          has_changed = TRUE;
        }
  return has_changed;
}

static gboolean
merge (Work *work, FtSparseEntry kept_entry, FtSparseEntry merged_entry)
{
  Column *kept = &work->columns[kept_entry.index];
  Column *merged = &work->columns[merged_entry.index];
  const double factor = -kept_entry.value / merged_entry.value;
  const FtRange sizes = { MIN (kept->sizes.lower, fabs (factor) * merged->sizes.lower),
                          MAX (kept->sizes.upper, fabs (factor) * merged->sizes.upper) };

  if (kept->is_fresh || merged->is_fresh || !is_live (kept) || !is_live (merged) ||
      sizes.upper > MAX_RATIO * sizes.lower)
    return FALSE;

  kept->entries = g_renew (FtSparseEntry, kept->entries, kept->n_entries + merged->n_entries);
  for (size_t i = 0; i < merged->n_entries; i++)
    kept->entries[kept->n_entries++] = (FtSparseEntry){ merged->entries[i].index, factor * merged->entries[i].value };
  kept->n_entries = ft_sparse_entries_gather (kept->entries, kept->n_entries);
  for (gboolean forward = FALSE; forward <= TRUE; forward++)
    kept->can_run[forward] = kept->can_run[forward] && merged->can_run[(factor > 0.0) == forward];
  kept->sizes = sizes;
  kept->is_fresh = TRUE;
  merged->parent = kept_entry.index;
  merged->factor = factor;
  return TRUE;
}

static gboolean
merge_pairs (Work *work)
{
  gboolean has_changed = FALSE;

  for (const Row *row = work->rows; row != work->rows + work->n_rows; row++)
    if (row->n_columns == 2)
      {
        /* A column's flux is that of its largest reaction, so the solver's error is never magnified. */
        const gboolean keeps_second = fabs (row->first[1].value) < fabs (row->first[0].value);

        has_changed |= merge (work, row->first[keeps_second], row->first[!keeps_second]);
      }
  return has_changed;
}

static void
start_work (Work *work, const FtFluxProblem *original)
{
  *work = (Work){ g_new0 (Column, original->n_columns + 1), original->n_columns, g_new0 (Row, original->n_rows + 1),
                  original->n_rows };
  for (size_t j = 0; j < original->n_columns; j++)
    {
      Column *column = &work->columns[j];
      const FtSparseEntry *entries = ft_flux_problem_get_column (original, j, &column->n_entries);

      column->entries = FT_DUP (entries, column->n_entries);
      column->can_run[FALSE] = original->bounds[j].lower < 0.0;
      column->can_run[TRUE] = original->bounds[j].upper > 0.0;
      column->parent = FT_NONE;
      column->sizes = (FtRange){ 1.0, 1.0 };
    }
}

/* Uses up the entries of @work. */
static void
collect_columns (FtCompression *self, Work *work)
{
  g_autofree size_t *rows = g_new0 (size_t, work->n_rows + 1);
  size_t n_rows = 0;

  for (size_t i = 0; i < work->n_rows; i++)
    rows[i] = work->rows[i].n_columns > 0 ? n_rows++ : FT_NONE;
  self->problem = ft_flux_problem_new_empty (n_rows);
  for (size_t j = 0; j < work->n_columns; j++)
    {
      Column *column = &work->columns[j];
      const FtRange directions = { column->can_run[FALSE] ? -(double) INFINITY : 0.0,
                                   column->can_run[TRUE] ? (double) INFINITY : 0.0 };

      self->columns[j] = FT_NONE;
      if (is_live (column))
        {
          for (size_t i = 0; i < column->n_entries; i++)
            column->entries[i].index = rows[column->entries[i].index];
          self->columns[j] = ft_flux_problem_add_column (self->problem, column->entries, column->n_entries, directions);
          self->directions[self->columns[j]] = directions;
        }
      g_clear_pointer (&column->entries, g_free);
    }
}

static void
trace_reactions (FtCompression *self, const Work *work, const FtFluxProblem *original)
{
  for (size_t j = 0; j < work->n_columns; j++)
    {
      size_t root = j;
      double factor = 1.0;

      for (; work->columns[root].parent != FT_NONE; root = work->columns[root].parent)
        factor *= work->columns[root].factor;
      self->columns[j] = self->columns[root];
      self->factors[j] = self->columns[j] != FT_NONE ? factor : 0.0;
      if (self->columns[j] != FT_NONE)
        self->problem->objective[self->columns[j]] += factor * original->objective[j];
    }
}

FtCompression *
ft_compression_new (const FtFluxProblem *original)
{
  FtCompression *self = g_new0 (FtCompression, 1);
  Work work;

  start_work (&work, original);
  for (gboolean has_changed = TRUE; has_changed;)
    {
      count_rows (&work);
      has_changed = close_dead_ends (&work);
      has_changed |= merge_pairs (&work);
    }

  self->n_reactions = original->n_columns;
  self->columns = g_new0 (size_t, original->n_columns + 1);
  self->factors = g_new0 (double, original->n_columns + 1);
  self->directions = g_new0 (FtRange, original->n_columns + 1);
  collect_columns (self, &work);
  trace_reactions (self, &work, original);
  self->is_consistent = ft_compression_map_bounds (self, original->bounds, self->problem->bounds);
  g_free (work.columns);
  g_free (work.rows);
  return self;
}

void
ft_compression_free (FtCompression *self)
{
  ft_flux_problem_free (self->problem);
  g_free (self->columns);
  g_free (self->factors);
  g_free (self->directions);
  g_free (self);
}

/* Adding 0 turns a negative zero into a plain one. */
static FtRange
scale_range (FtRange range, double factor)
{
  return factor > 0.0 ? (FtRange){ range.lower * factor + 0.0, range.upper * factor + 0.0 }
                      : (FtRange){ range.upper * factor + 0.0, range.lower * factor + 0.0 };
}

gboolean
ft_compression_map_bounds (const FtCompression *self, const FtRange *bounds, FtRange *column_bounds)
{
  gboolean is_consistent = TRUE;

  for (size_t j = 0; j < self->problem->n_columns; j++)
    column_bounds[j] = self->directions[j];
  for (size_t i = 0; i < self->n_reactions; i++)
    if (self->columns[i] == FT_NONE)
      is_consistent = is_consistent && ft_range_contains (bounds[i], 0.0);
    else
      {
        const FtRange own = scale_range (bounds[i], 1.0 / self->factors[i]);
        FtRange *shared = &column_bounds[self->columns[i]];

        *shared = (FtRange){ MAX (shared->lower, own.lower), MIN (shared->upper, own.upper) };
      }
  for (size_t j = 0; j < self->problem->n_columns; j++)
    if (column_bounds[j].lower > column_bounds[j].upper)
      {
        FtRange *crossed = &column_bounds[j];

        is_consistent = is_consistent && crossed->lower - crossed->upper <= ROUNDING * fabs (crossed->lower);
        crossed->lower = crossed->upper;
      }
  return is_consistent;
}

void
ft_compression_expand (const FtCompression *self, const double *values, double *fluxes)
{
  for (size_t i = 0; i < self->n_reactions; i++)
    fluxes[i] = self->columns[i] != FT_NONE ? self->factors[i] * values[self->columns[i]] + 0.0 : 0.0;
}

FtRange
ft_compression_expand_range (const FtCompression *self, const FtRange *ranges, size_t reaction)
{
  const size_t column = self->columns[reaction];

  return column != FT_NONE ? scale_range (ranges[column], self->factors[reaction]) : (FtRange){ 0.0, 0.0 };
}
