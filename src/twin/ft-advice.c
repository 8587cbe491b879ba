#include "twin/ft-advice.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "model/ft-quantity.h"
#include "twin/ft-rehearsal.h"

#include <gsl/gsl_sort_double.h>
#include <math.h>

#define USUAL_TWINS 16000.0
#define USUAL_BATCHES 1200.0
#define LEAST_TWINS 1000.0
#define CHECK_EFFORT 4.0
#define MAX_CHANGES 200

/* The present experiment is rehearsed this many times, to see how far chance alone moves a width. */
#define N_REPEATS ((size_t) 4)
#define CLEAR_SDS 3.0
#define LEAST_CLEAR_NARROWING 0.02

typedef struct
{
  const FtChange *change;
  FtRehearsalSize size;
  FtOutlook *outlooks;
} Trial;

typedef struct
{
  const FtModel *model;
  const FtRun *run;
  size_t n_quantities;
  GArray *trials;
  const FtRehearsal *present; /* Of the first trial, while the study runs. */
} Study;

static void
clear_trial (gpointer trial)
{
  g_free (((Trial *) trial)->outlooks);
}

static Trial *
get_trial (const Study *study, size_t index)
{
  return &g_array_index (study->trials, Trial, index);
}

static void
plan (Study *study, const FtChange *change, guint64 seed, double effort)
{
  const Trial trial = { change,
                        { seed, (size_t) MAX (effort * USUAL_TWINS, LEAST_TWINS),
                          (size_t) ceil (effort * USUAL_BATCHES) },
                        g_new0 (FtOutlook, study->n_quantities) };

  g_array_append_val (study->trials, trial);
}

static gboolean
rehearse (gpointer data, size_t index, size_t worker, GError **error)
{
  const Study *study = data;
  const Trial *trial = get_trial (study, index);
  const FtRun alone = { .n_threads = 1, .cancellable = study->run->cancellable };
  const gboolean has_own_twins = index > 0 && trial->change->precise == FT_NONE;
  g_autoptr (FtRehearsal) own =
      has_own_twins ? ft_rehearsal_new (trial->change->model, trial->size, &alone, error) : NULL;
  const FtRehearsal *rehearsal = has_own_twins ? own : study->present;

  if (rehearsal == NULL || !ft_rehearsal_run (rehearsal, trial->change->precise, &alone, trial->outlooks, error))
    return FALSE;
  ft_progress_advance (study->run->progress, 1);
  return TRUE;
}

static gboolean
run_study (Study *study, const char *stage, double weight, GError **error)
{
  ft_progress_begin_stage (study->run->progress, stage, weight, study->trials->len);

  const Trial *first = get_trial (study, 0);
  const FtRun unwatched = { .n_threads = study->run->n_threads, .cancellable = study->run->cancellable };
  g_autoptr (FtRehearsal) present = ft_rehearsal_new (first->change->model, first->size, &unwatched, error);

  study->present = present;
  return present != NULL && ft_run_chunks (study->run, study->trials->len, rehearse, study, error);
}

/* Against the study's first trial, which has the same twins. With @quantity FT_NONE, the mean over all. */
static double
get_narrowing (const Study *study, size_t trial, size_t quantity)
{
  double sum = 0.0;

  for (size_t i = 0; i < study->n_quantities; i++)
    {
      const double now = get_trial (study, 0)->outlooks[i].width;

      if ((quantity == FT_NONE || i == quantity) && now > 0.0)
        sum += 1.0 - get_trial (study, trial)->outlooks[i].width / now;
    }
  return quantity == FT_NONE ? sum / (double) study->n_quantities : sum;
}

/* The repeats have other twins as well, so this errs on the cautious side. */
static gboolean
is_clear (const Study *study, size_t trial, size_t quantity)
{
  double variance = 0.0;

  for (size_t i = 1; i < N_REPEATS; i++)
    variance += pow (get_narrowing (study, i, quantity), 2) / (N_REPEATS - 1);
  return fabs (get_narrowing (study, trial, quantity)) > MAX (CLEAR_SDS * sqrt (variance / 2.0), LEAST_CLEAR_NARROWING);
}

static FtTable *
add_width_table (FtTableSet *set, const char *name, const char *last_number)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "change", "quantity", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "width", "width_now", "narrowing", last_number, NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "label", NULL);
  ft_table_set_take_table (set, name, table);
  return table;
}

static void
append_widths (FtTable *table, const Study *study, size_t trial, size_t quantity, double last_number)
{
  ft_table_append_text (table, get_trial (study, trial)->change->id);
  ft_table_append_text (table, ft_model_get_quantity (study->model, quantity).id);
  ft_table_append_number (table, get_trial (study, trial)->outlooks[quantity].width);
  ft_table_append_number (table, get_trial (study, 0)->outlooks[quantity].width);
  ft_table_append_number (table, get_narrowing (study, trial, quantity));
  ft_table_append_number (table, last_number);
  ft_table_append_text (table, get_trial (study, trial)->change->label);
}

/* Returns the best change. */
static const FtChange *
write_ranking (const Study *study, FtTableSet *set)
{
  const size_t n_changes = study->trials->len - N_REPEATS;
  FtTable *advice = add_width_table (set, "advice", "is_clear");
  FtTable *ranking = ft_table_new ();
  g_autofree double *widening = g_new (double, n_changes);
  g_autofree size_t *order = g_new0 (size_t, n_changes);

  ft_table_add_columns (ranking, FT_COLUMN_TEXT, "change", NULL);
  ft_table_add_columns (ranking, FT_COLUMN_NUMBER, "narrowing", "is_clear", NULL);
  ft_table_add_columns (ranking, FT_COLUMN_TEXT, "label", NULL);
  ft_table_set_take_table (set, "ranking", ranking);
  for (size_t i = 0; i < n_changes; i++)
    widening[i] = -get_narrowing (study, N_REPEATS + i, FT_NONE);
  gsl_sort_index (order, widening, 1, n_changes);

  for (size_t rank = 0; rank < n_changes; rank++)
    {
      const size_t trial = N_REPEATS + order[rank];

      for (size_t quantity = 0; quantity < study->n_quantities; quantity++)
        append_widths (advice, study, trial, quantity, is_clear (study, trial, quantity));
      ft_table_append_text (ranking, get_trial (study, trial)->change->id);
      ft_table_append_number (ranking, get_narrowing (study, trial, FT_NONE));
      ft_table_append_number (ranking, is_clear (study, trial, FT_NONE));
      ft_table_append_text (ranking, get_trial (study, trial)->change->label);
    }
  return get_trial (study, N_REPEATS + order[0])->change;
}

FtTableSet *
ft_advise (FtModel *model, guint64 seed, double effort, const FtRun *run, GError **error)
{
  g_autoptr (GArray) changes = ft_changes_new (model);
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (Trial));
  g_autoptr (FtTableSet) set = ft_table_set_new ();
  const FtChange *none = &g_array_index (changes, FtChange, 0);
  Study study = { model, run, ft_model_count_quantities (model), trials, NULL };

  if (changes->len > MAX_CHANGES)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("This model allows %u changes; advice can weigh up to %d."),
                   changes->len, MAX_CHANGES);
      return NULL;
    }

  g_array_set_clear_func (trials, clear_trial);
  for (size_t i = 0; i < N_REPEATS; i++)
    plan (&study, none, ft_rng_for_index (seed, i).state, effort);
  for (guint i = 1; i < changes->len; i++)
    plan (&study, &g_array_index (changes, FtChange, i), get_trial (&study, 0)->size.seed, effort);
  if (!run_study (&study, _ ("Simulating other experiments"), trials->len / (trials->len + 2.0 * CHECK_EFFORT), error))
    return NULL;

  const FtChange *best = write_ranking (&study, set);

  g_array_set_size (trials, 0);
  plan (&study, none, ft_seed_for (seed, "check"), CHECK_EFFORT * effort);
  plan (&study, best, ft_seed_for (seed, "check"), CHECK_EFFORT * effort);
  if (!run_study (&study, _ ("Checking the best change"), 1.0, error))
    return NULL;

  FtTable *check = add_width_table (set, "check", "coverage");

  for (size_t quantity = 0; quantity < study.n_quantities; quantity++)
    append_widths (check, &study, 1, quantity, get_trial (&study, 1)->outlooks[quantity].coverage);
  return g_steal_pointer (&set);
}
