/* The basic columns are a matrix times the others, which sit in "slots". Any basis suits the dual method once each slot
 * is at the bound that its reduced cost prefers, so new bounds and new costs are handled alike. */
#include "base/ft-tableau.h"

#include "base/ft-array.h"
#include "base/ft-simd.h"

#define MAX_ENTRIES 150000
#define LANES 8
#define WIDEST_SPAN 1e6

#define NEGLIGIBLE 1e-13
#define MIN_PIVOT 1e-9
#define MIN_BASIS_PIVOT 1e-7
#define RELATIVE_RESIDUAL 1e-12

#define MAX_ROUNDS 6
#define MAX_STEPS_PER_COLUMN 4

struct _FtTableau
{
  size_t n_rows;
  size_t n_columns;
  size_t *starts;
  FtSparseEntry *entries;

  size_t n_basic;
  size_t n_slots;
  size_t stride;  /* Slots, and padding that stays zero. */
  double *matrix; /* A row for each basic column. NULL until the first solve. */
  size_t *basic;
  size_t *slots;

  /* Per basic column. */
  double *levels;
  double *norms;

  /* Per slot. */
  double *places;
  double *reduced_costs;
  double *spans; /* How far it can move, which weighs it in the norms. */
  FtRange *limits;
  size_t *candidates;

  const FtTableauGoal *goal;
  double cost_tolerance;
};

gboolean
ft_tableau_suits (size_t n_rows, size_t n_columns)
{
  return n_rows > 0 && n_columns > 0 && n_rows * n_columns <= MAX_ENTRIES;
}

FtTableau *
ft_tableau_new (size_t n_rows, size_t n_columns, size_t *starts, FtSparseEntry *entries)
{
  FtTableau *self = g_new0 (FtTableau, 1);

  self->n_rows = n_rows;
  self->n_columns = n_columns;
  self->starts = starts;
  self->entries = entries;
  self->basic = g_new0 (size_t, n_rows);
  self->levels = g_new0 (double, n_rows);
  self->norms = g_new0 (double, n_rows);
  self->slots = g_new0 (size_t, n_columns);
  self->limits = g_new0 (FtRange, n_columns);
  self->candidates = g_new0 (size_t, n_columns);
  self->places = g_new0 (double, n_columns + LANES);
  self->reduced_costs = g_new0 (double, n_columns + LANES);
  self->spans = g_new0 (double, n_columns + LANES);
  return self;
}

void
ft_tableau_free (FtTableau *self)
{
  g_free (self->starts);
  g_free (self->entries);
  g_aligned_free (self->matrix);
  g_free (self->basic);
  g_free (self->levels);
  g_free (self->norms);
  g_free (self->slots);
  g_free (self->limits);
  g_free (self->candidates);
  g_free (self->places);
  g_free (self->reduced_costs);
  g_free (self->spans);
  g_free (self);
}

FT_INLINE void
add_multiple (double *restrict row, double factor, const double *restrict other, size_t n)
{
#pragma omp simd
  for (size_t k = 0; k < n; k++)
    row[k] += factor * other[k];
}

FT_INLINE double
dot (const double *a, const double *b, size_t n)
{
  double sum = 0.0;

#pragma omp simd reduction(+ : sum)
  for (size_t k = 0; k < n; k++)
    sum += a[k] * b[k];
  return sum;
}

FT_INLINE double
measure_row (const FtTableau *self, const double *row)
{
  double sum = NEGLIGIBLE;

#pragma omp simd reduction(+ : sum)
  for (size_t k = 0; k < self->stride; k++)
    sum += row[k] * row[k] * self->spans[k];
  return sum;
}

FT_INLINE double *
get_row (const FtTableau *self, size_t i)
{
  return self->matrix + i * self->stride;
}

/* One step of Gauss-Jordan elimination on the dense @rows, whose first n_basic have had theirs. */
FT_VECTORISED static gboolean
make_basic (FtTableau *self, double **rows, size_t column)
{
  size_t best = self->n_basic;

  for (size_t i = self->n_basic; i < self->n_rows; i++)
    if (fabs (rows[i][column]) > fabs (rows[best][column]))
      best = i;
  if (best == self->n_rows || fabs (rows[best][column]) < MIN_BASIS_PIVOT)
    return FALSE;

  double *pivot = rows[best];

  for (size_t i = 0; i < self->n_rows; i++)
    if (i != best && fabs (rows[i][column]) > NEGLIGIBLE)
      add_multiple (rows[i], -rows[i][column] / pivot[column], pivot, self->n_columns);
  rows[best] = rows[self->n_basic];
  rows[self->n_basic] = pivot;
  self->basic[self->n_basic++] = column;
  return TRUE;
}

/* Makes the matrix anew from the original rows, for the same basis as far as that is sound. */
static void
rebuild (FtTableau *self, const double *values)
{
  const size_t n = self->n_columns;
  const size_t n_wanted = self->n_basic;
  g_autofree size_t *wanted = FT_DUP (self->basic, self->n_rows);
  g_autofree gboolean *is_basic = g_new0 (gboolean, n);
  g_autofree double *dense = g_new0 (double, self->n_rows *n);
  g_autofree double **rows = g_new0 (double *, self->n_rows);

  for (size_t i = 0; i < self->n_rows; i++)
    rows[i] = dense + i * n;
  for (size_t j = 0; j < n; j++)
    for (size_t e = self->starts[j]; e < self->starts[j + 1]; e++)
      dense[self->entries[e].index * n + j] = self->entries[e].value;
  self->n_basic = self->n_slots = 0;
  for (size_t turn = 0; turn < n_wanted + n; turn++)
    {
      const size_t j = turn < n_wanted ? wanted[turn] : turn - n_wanted;

      is_basic[j] = is_basic[j] || make_basic (self, rows, j);
    }
  for (size_t j = 0; j < n; j++)
    if (!is_basic[j])
      {
        self->limits[self->n_slots] = self->goal->bounds[j];
        self->places[self->n_slots] = values[j];
        self->slots[self->n_slots++] = j;
      }

  self->stride = (self->n_slots / LANES + 1) * LANES;
  g_aligned_free (self->matrix);
  self->matrix = g_aligned_alloc0 (self->n_rows, self->stride * sizeof (double), LANES * sizeof (double));
  for (size_t i = 0; i < self->n_basic; i++)
    for (size_t k = 0; k < self->n_slots; k++)
      get_row (self, i)[k] = -rows[i][self->slots[k]] / rows[i][self->basic[i]];
}

FT_INLINE double
get_span (FtRange limits)
{
  return MIN (limits.upper - limits.lower, WIDEST_SPAN);
}

/* Starts a round from the matrix alone. Fails if a slot would have to be at an infinite bound. */
FT_VECTORISED static gboolean
place_slots (FtTableau *self)
{
  const FtTableauGoal *goal = self->goal;

  for (size_t k = 0; k < self->stride; k++)
    self->reduced_costs[k] = k < self->n_slots ? goal->costs[self->slots[k]] : 0.0;
  for (size_t i = 0; i < self->n_basic; i++)
    if (goal->costs[self->basic[i]] != 0.0)
      add_multiple (self->reduced_costs, goal->costs[self->basic[i]], get_row (self, i), self->stride);
  for (size_t k = 0; k < self->n_slots; k++)
    {
      const FtRange limits = goal->bounds[self->slots[k]];
      const double cost = self->reduced_costs[k];
      double place = CLAMP (self->places[k], limits.lower, limits.upper);

      if (fabs (cost) > self->cost_tolerance)
        place = cost > 0.0 ? limits.lower : limits.upper;
      if (isinf (place))
        return FALSE;
      self->places[k] = place;
      self->limits[k] = limits;
      self->spans[k] = get_span (limits);
    }
  for (size_t i = 0; i < self->n_basic; i++)
    {
      self->levels[i] = dot (get_row (self, i), self->places, self->stride);
      self->norms[i] = measure_row (self, get_row (self, i));
    }
  return TRUE;
}

/* The basic column that is furthest outside its bounds for the length of its row, or FT_NONE. */
FT_INLINE size_t
choose_row (const FtTableau *self)
{
  size_t best = FT_NONE;
  double best_score = 0.0;

  for (size_t i = 0; i < self->n_basic; i++)
    {
      const FtRange bounds = self->goal->bounds[self->basic[i]];
      const double excess = MAX (bounds.lower - self->levels[i], self->levels[i] - bounds.upper);

      if (excess > self->goal->bound_tolerance && excess * excess > best_score * self->norms[i])
        {
          best = i;
          best_score = excess * excess / self->norms[i];
        }
    }
  return best;
}

/* The bound that slot @k heads for if it moves the way of @direction. */
FT_INLINE double
get_end (const FtTableau *self, size_t k, double direction)
{
  return direction > 0.0 ? self->limits[k].upper : self->limits[k].lower;
}

FT_INLINE void
move_slot (FtTableau *self, size_t k, double place)
{
  const double change = place - self->places[k];

  for (size_t i = 0; i < self->n_basic; i++)
    self->levels[i] += change * get_row (self, i)[k];
  self->places[k] = place;
}

/* The slot that brings row @p to @target most cheaply, or FT_NONE. Cheaper ones that cannot get it there even together
 * are moved to their other bound on the way. Of those that are as cheap within the tolerance, it takes a large pivot
 * with room to move. */
FT_INLINE size_t
choose_slot (FtTableau *self, size_t p, double target)
{
  const double *row = get_row (self, p);
  const double *costs = self->reduced_costs;
  const double sign = target > self->levels[p] ? 1.0 : -1.0;
  size_t *candidates = self->candidates;
  size_t n = 0;

  for (size_t k = 0; k < self->n_slots; k++)
    {
      candidates[n] = k;
      n += (size_t) ((fabs (row[k]) > MIN_PIVOT) & (get_end (self, k, sign * row[k]) != self->places[k]));
    }
  while (n > 0)
    {
      double limit = (double) INFINITY;
      double capacity = 0.0;
      double best_score = 0.0;
      size_t best = FT_NONE;
      size_t n_dearer = 0;

      for (size_t c = 0; c < n; c++)
        {
          const double ratio = (fabs (costs[candidates[c]]) + 0.1 * self->cost_tolerance) / fabs (row[candidates[c]]);

          limit = MIN (limit, ratio);
        }
      for (size_t c = 0; c < n; c++)
        {
          const size_t k = candidates[c];

          if (fabs (costs[k]) > limit * fabs (row[k]) * (1.0 + NEGLIGIBLE))
            {
              candidates[c] = candidates[n_dearer];
              candidates[n_dearer++] = k;
              continue;
            }

          const double reach = fabs (row[k] * (get_end (self, k, sign * row[k]) - self->places[k]));
          const double score = row[k] * row[k] * MIN (reach, sign * (target - self->levels[p]));

          capacity += reach;
          if (score > best_score)
            {
              best = k;
              best_score = score;
            }
        }
      if (n_dearer == 0 || n_dearer == n || capacity >= sign * (target - self->levels[p]))
        return best;
      for (size_t c = n_dearer; c < n; c++)
        move_slot (self, candidates[c], get_end (self, candidates[c], sign * row[candidates[c]]));
      n = n_dearer;
    }
  return FT_NONE;
}

/* The column of row @p leaves the basis at @target, and that of slot @q takes its row. */
FT_INLINE void
exchange (FtTableau *self, size_t p, size_t q, double target)
{
  double *pivot = get_row (self, p);
  const double inverse = 1.0 / pivot[q];
  const double change = (target - self->levels[p]) * inverse;
  const double cost = self->reduced_costs[q];
  const size_t leaving = self->basic[p];

  self->basic[p] = self->slots[q];
  self->levels[p] = self->places[q] + change;
  self->slots[q] = leaving;
  self->places[q] = target;
  self->limits[q] = self->goal->bounds[leaving];
  self->spans[q] = get_span (self->limits[q]);

  pivot[q] = -1.0;
  for (size_t k = 0; k < self->stride; k++)
    pivot[k] *= -inverse;
  self->norms[p] = measure_row (self, pivot);
  self->reduced_costs[q] = 0.0;
  add_multiple (self->reduced_costs, cost, pivot, self->stride);

  /* The rows to change are listed first, since a branch on each would seldom be foreseen. */
  size_t *changed = self->candidates;
  size_t n_changed = 0;

  for (size_t i = 0; i < self->n_basic; i++)
    {
      changed[n_changed] = i;
      n_changed += (size_t) ((i != p) & (fabs (get_row (self, i)[q]) > NEGLIGIBLE));
    }

  /* So that the one loop also gives slot q its new entry. */
  pivot[q] -= 1.0;
  for (size_t c = 0; c < n_changed; c++)
    {
      double *restrict row = get_row (self, changed[c]);
      const double *restrict spans = self->spans;
      const double factor = row[q];
      double norm = NEGLIGIBLE;

#pragma omp simd reduction(+ : norm)
      for (size_t k = 0; k < self->stride; k++)
        {
          row[k] += factor * pivot[k];
          norm += row[k] * row[k] * spans[k];
        }
      row[q] = factor * inverse;
      self->levels[changed[c]] += factor * change;
      self->norms[changed[c]] = norm;
    }
  pivot[q] = inverse;
}

/* Returns how many steps it took to bring all within bounds, or FT_NONE. */
FT_VECTORISED static size_t
iterate (FtTableau *self)
{
  for (size_t n_steps = 0; n_steps < MAX_STEPS_PER_COLUMN * self->n_columns; n_steps++)
    {
      const size_t p = choose_row (self);

      if (p == FT_NONE)
        return n_steps;

      const FtRange bounds = self->goal->bounds[self->basic[p]];
      const double target = CLAMP (self->levels[p], bounds.lower, bounds.upper);
      const size_t q = choose_slot (self, p, target);

      if (q == FT_NONE)
        return FT_NONE;
      exchange (self, p, q, target);
    }
  return FT_NONE;
}

/* Fills in the @values that follow from @places, and says whether they satisfy the original rows. */
FT_VECTORISED static gboolean
check_point (const FtTableau *self, const double *places, double *values)
{
  g_autofree double *sums = g_new0 (double, 2 * self->n_rows);
  double *sizes = sums + self->n_rows;
  gboolean holds = TRUE;

  for (size_t k = 0; k < self->n_slots; k++)
    values[self->slots[k]] = places[k];
  for (size_t i = 0; i < self->n_basic; i++)
    values[self->basic[i]] = dot (get_row (self, i), places, self->stride);
  for (size_t j = 0; j < self->n_columns; j++)
    for (size_t e = self->starts[j]; e < self->starts[j + 1]; e++)
      {
        sums[self->entries[e].index] += self->entries[e].value * values[j];
        sizes[self->entries[e].index] += fabs (self->entries[e].value * values[j]);
      }
  for (size_t i = 0; i < self->n_rows; i++)
    holds = holds && fabs (sums[i]) <= self->goal->bound_tolerance + RELATIVE_RESIDUAL * sizes[i];
  return holds;
}

/* The reduced costs rest on every slot's column, even where the solution is zero, so another point is tried too. */
static gboolean
check_solution (const FtTableau *self, double *values)
{
  g_autofree double *probe = g_new0 (double, self->stride);

  for (size_t k = 0; k < self->n_slots; k++)
    probe[k] = 1.0 + (double) k / (double) self->n_slots;

  const gboolean is_sound = check_point (self, probe, values);

  return check_point (self, self->places, values) && is_sound;
}

gboolean
ft_tableau_minimise (FtTableau *self, const FtTableauGoal *goal, double *values)
{
  double largest_cost = 1.0;

  for (size_t j = 0; j < self->n_columns; j++)
    largest_cost = MAX (largest_cost, fabs (goal->costs[j]));
  self->goal = goal;
  self->cost_tolerance = MAX (goal->cost_tolerance, RELATIVE_RESIDUAL * largest_cost);
  if (self->matrix == NULL)
    rebuild (self, values);

  /* A round that needs no step has confirmed the one before it, with nothing carried over but the matrix. */
  for (size_t round = 0; round < MAX_ROUNDS && place_slots (self); round++)
    {
      const size_t n_steps = iterate (self);

      if (n_steps == FT_NONE)
        {
          g_clear_pointer (&self->matrix, g_aligned_free);
          break;
        }
      if (n_steps > 0)
        continue;
      if (check_solution (self, values))
        return TRUE;
      rebuild (self, values);
    }
  return FALSE;
}
