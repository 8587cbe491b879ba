/* Dropping one bound at a time finds a conflict with nothing to spare, but not always the smallest. Every conflict
 * must include a bound from each "remedy", a set of bounds whose removal makes the model feasible. So we look for
 * the smallest set that meets all remedies known so far. Either it is a conflict, or it leads to a new remedy. */
#include "twin/ft-conflict.h"

#include <math.h>

/* Keeps the answer within a few tens of milliseconds. A solve is charged one unit per reaction. */
#define EFFORT_BUDGET 40000

typedef struct
{
  const FtModel *model;
  GCancellable *cancellable;
  FtLp *program;
  FtBound *bounds;
  size_t n_bounds;
  GPtrArray *remedies; /* Each a flag per bound. */
  size_t effort;
} Search;

static FtRange
get_loosest_bounds (const FtReaction *reaction)
{
  return (FtRange){ reaction->is_reversible ? -(double) INFINITY : 0.0, (double) INFINITY };
}

static void
list_bounds (Search *search)
{
  for (size_t i = 0; i < search->model->n_reactions; i++)
    {
      const FtReaction *reaction = &search->model->reactions[i];
      const FtRange loosest = get_loosest_bounds (reaction);

      if (reaction->bounds.lower > loosest.lower)
        FT_APPEND (search->bounds, search->n_bounds, ((FtBound){ i, FALSE, reaction->bounds.lower }));
      if (reaction->bounds.upper < loosest.upper)
        FT_APPEND (search->bounds, search->n_bounds, ((FtBound){ i, TRUE, reaction->bounds.upper }));
    }
}

/* Once cancelled, answers at once and anyhow. */
static gboolean
is_conflict (Search *search, const gboolean *is_kept)
{
  size_t next = 0;

  if (g_cancellable_is_cancelled (search->cancellable))
    return TRUE;

  for (size_t i = 0; i < search->model->n_reactions; i++)
    {
      FtRange range = get_loosest_bounds (&search->model->reactions[i]);

      for (; next < search->n_bounds && search->bounds[next].reaction == i; next++)
        if (is_kept[next])
          *(search->bounds[next].is_upper ? &range.upper : &range.lower) = search->bounds[next].value;
      ft_lp_set_bounds (search->program, i, range);
    }
  search->effort += search->model->n_reactions;
  return ft_lp_minimise (search->program, NULL, 0) == FT_LP_INFEASIBLE;
}

/* Nearly all the bounds of a large model are spare, so they are dropped a block at a time.
 * Returns how many of the @n_bounds from @first it keeps. */
static size_t
drop_block (Search *search, gboolean *is_kept, size_t first, size_t n_bounds) /* NOLINT(misc-no-recursion) */
{
  for (size_t i = first; i < first + n_bounds; i++)
    is_kept[i] = FALSE;
  if (n_bounds == 0 || is_conflict (search, is_kept))
    return 0;
  for (size_t i = first; i < first + n_bounds; i++)
    is_kept[i] = TRUE;
  if (n_bounds == 1)
    return 1;

  const size_t half = n_bounds / 2;
  const size_t n_kept = drop_block (search, is_kept, first, half);

  return n_kept + drop_block (search, is_kept, first + half, n_bounds - half);
}

/* Adds to the feasible set @is_kept every bound that it can take. The rest are a remedy. */
static void
learn_remedy (Search *search, gboolean *is_kept)
{
  gboolean *remedy = g_new0 (gboolean, search->n_bounds);

  for (size_t i = 0; i < search->n_bounds; i++)
    if (!is_kept[i])
      {
        is_kept[i] = TRUE;
        remedy[i] = is_conflict (search, is_kept);
        is_kept[i] = !remedy[i];
      }
  g_ptr_array_add (search->remedies, remedy);
}

static const gboolean *
find_unmet_remedy (const Search *search, const gboolean *is_chosen)
{
  for (guint i = 0; i < search->remedies->len; i++)
    {
      const gboolean *remedy = search->remedies->pdata[i];
      gboolean is_met = FALSE;

      for (size_t j = 0; j < search->n_bounds && !is_met; j++)
        is_met = remedy[j] && is_chosen[j];
      if (!is_met)
        return remedy;
    }
  return NULL;
}

/* Tries to meet every remedy by choosing up to @n_left more bounds. */
static gboolean
meet_remedies (Search *search, gboolean *is_chosen, size_t n_left) /* NOLINT(misc-no-recursion) */
{
  const gboolean *remedy = find_unmet_remedy (search, is_chosen);

  if (remedy == NULL)
    return TRUE;
  for (size_t i = 0; n_left > 0 && i < search->n_bounds && search->effort < EFFORT_BUDGET; i++)
    if (remedy[i])
      {
        search->effort++;
        is_chosen[i] = TRUE;
        if (meet_remedies (search, is_chosen, n_left - 1))
          return TRUE;
        is_chosen[i] = FALSE;
      }
  return FALSE;
}

/* Replaces @best, a conflict of @n_best bounds, if there is a smaller one. */
static void
seek_smaller (Search *search, gboolean *best, size_t n_best)
{
  g_autofree gboolean *is_chosen = g_new (gboolean, search->n_bounds);

  for (size_t size = 1; size < n_best && search->effort < EFFORT_BUDGET;)
    {
      memset (is_chosen, 0, search->n_bounds * sizeof *is_chosen);
      if (!meet_remedies (search, is_chosen, size))
        size++;
      else if (!is_conflict (search, is_chosen))
        learn_remedy (search, is_chosen);
      else
        {
          memcpy (best, is_chosen, search->n_bounds * sizeof *best);
          return;
        }
    }
}

FtBound *
ft_conflict_find (const FtModel *model, size_t *n_bounds, GCancellable *cancellable, GError **error)
{
  g_autoptr (FtLp) program = ft_balance_new_program (model);
  g_autoptr (GPtrArray) remedies = g_ptr_array_new_with_free_func (g_free);
  Search search = { .model = model, .cancellable = cancellable, .program = program, .remedies = remedies };

  list_bounds (&search);

  g_autofree FtBound *bounds = search.bounds;
  g_autofree gboolean *is_kept = g_new (gboolean, search.n_bounds);

  seek_smaller (&search, is_kept, drop_block (&search, is_kept, 0, search.n_bounds));
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  *n_bounds = 0;
  for (size_t i = 0; i < search.n_bounds; i++)
    if (is_kept[i])
      bounds[(*n_bounds)++] = bounds[i];
  return g_steal_pointer (&bounds);
}
