#include "growth/ft-growth-comparison.h"

#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "base/ft-statistics.h"
#include "growth/ft-growth-scores.h"

#include <math.h>

#define TEST_PART 0.25
#define N_FRACTIONS 20
#define N_PAIRS (FT_N_ENTRANTS * (FT_N_ENTRANTS - 1) / 2.0)

typedef enum
{
  BY_WELL,
  BY_CONDITION,
  N_SPLITTINGS,
} Splitting;

static const char *const splitting_names[N_SPLITTINGS] = { "well", "condition" };

/* Trials that differ only in their round lie together. */
typedef struct
{
  Splitting splitting;
  size_t round;
  double fraction; /* Of the training wells that are used. */
  FtGrowthScores scores[FT_N_ENTRANTS];
} Trial;

typedef struct
{
  const FtWells *wells;
  const FtComparisonSettings *settings;
  const FtRun *run;
  FtContest contest;
  Trial *trials;
  size_t n_trials;
  FtTable *held_out; /* Written by the first trial. */
} Comparison;

size_t
ft_growth_count_learning_rounds (size_t n_splits)
{
  return MAX (n_splits / 10, 2);
}

/* Returns the wells or conditions that are treated, or are not, in a random order. */
static GArray *
dup_shuffled_units (const FtWells *wells, Splitting splitting, gboolean is_treated, FtRng *rng)
{
  g_autofree const FtWell **examples = ft_wells_dup_examples (wells);
  GArray *units = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (size_t i = 0; i < (splitting == BY_WELL ? wells->list.n : wells->n_conditions); i++)
    if (((splitting == BY_WELL ? &wells->list.items[i] : examples[i])->treatment.dose > 0.0) == is_treated)
      {
        const size_t place = ft_rng_below (rng, units->len + 1);

        g_array_append_val (units, i);
        g_array_index (units, size_t, units->len - 1) = g_array_index (units, size_t, place);
        g_array_index (units, size_t, place) = i;
      }
  return units;
}

/* Untreated and treated wells are split apart, so that both sides have their share of each. */
static void
split (const Comparison *self, const Trial *trial, GArray *training, GArray *test)
{
  const FtWellList wells = self->wells->list;
  FtRng rng = ft_rng_for_index (ft_seed_for (self->settings->seed, splitting_names[trial->splitting]), trial->round);
  g_autofree GArray **sides = g_new0 (GArray *, wells.n);

  for (int is_treated = FALSE; is_treated <= TRUE; is_treated++)
    {
      g_autoptr (GArray) units = dup_shuffled_units (self->wells, trial->splitting, is_treated, &rng);
      const size_t n_test = (size_t) round (TEST_PART * units->len);
      const size_t n_training = (size_t) fmax (round (trial->fraction * (double) (units->len - n_test)), 1.0);

      for (size_t i = 0; i < MIN (n_test + n_training, units->len); i++)
        sides[g_array_index (units, size_t, i)] = i < n_test ? test : training;
    }
  for (size_t i = 0; i < wells.n; i++)
    {
      GArray *side = sides[trial->splitting == BY_WELL ? i : wells.items[i].condition];

      if (side != NULL)
        g_array_append_val (side, wells.items[i]);
    }
}

static const char *
get_name (const Comparison *self, size_t entrant)
{
  return ft_entrant_get_name ((FtEntrant) entrant, self->contest.has_glucose_series);
}

static void
add_held_out (const Comparison *self, size_t entrant, FtWellList test, const double *predicted)
{
  const size_t n_channels = self->contest.n_channels;

  for (const FtWell *well = test.items; well < test.items + test.n; well++)
    for (size_t time = 0; time < well->n_readings; time++)
      {
        ft_table_append_text (self->held_out, get_name (self, entrant));
        ft_table_append_text (self->held_out, well->name);
        ft_table_append_number (self->held_out, well->hours[time]);
        for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
          ft_table_append_number (self->held_out, well->readings[time].of[channel]);
        for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
          ft_table_append_number (self->held_out, channel < n_channels ? *predicted++ : (double) NAN);
      }
}

static gboolean
run_trial (gpointer job, size_t index, size_t worker, GError **error)
{
  const Comparison *self = job;
  Trial *trial = &self->trials[index];
  const FtRun alone = { .n_threads = 1, .cancellable = self->run->cancellable };
  const guint64 seed = ft_seed_for (self->settings->seed + trial->round, "trees");
  g_autoptr (GArray) training = g_array_new (FALSE, FALSE, sizeof (FtWell));
  g_autoptr (GArray) held_out = g_array_new (FALSE, FALSE, sizeof (FtWell));

  split (self, trial, training, held_out);

  const FtWellList test = ft_well_list_from_array (held_out);

  for (FtEntrant entrant = 0; entrant < FT_N_ENTRANTS; entrant++)
    {
      g_autofree double *predicted =
          ft_contest_predict (&self->contest, entrant, ft_well_list_from_array (training), test, seed, &alone, error);

      if (predicted == NULL)
        return FALSE;
      trial->scores[entrant] = ft_growth_score (test, predicted, self->contest.n_channels);
      if (index == 0)
        add_held_out (self, entrant, test, predicted);
    }
  ft_progress_advance (self->run->progress, 1);
  return TRUE;
}

static double *
dup_scores (const Trial *trials, size_t n, size_t entrant, size_t score)
{
  double *values = g_new (double, n);

  for (size_t i = 0; i < n; i++)
    values[i] = trials[i].scores[entrant].of[score];
  return values;
}

static void
append_mean (FtTable *table, const Trial *trials, size_t n, size_t entrant, size_t score)
{
  g_autofree double *values = dup_scores (trials, n, entrant, score);
  const FtEffect mean = ft_mean_difference ((FtSeries){ values, n });

  ft_table_append_number (table, mean.value);
  if (score == FT_SCORE_R2)
    {
      ft_table_append_number (table, mean.interval.lower);
      ft_table_append_number (table, MIN (1.0, mean.interval.upper));
    }
}

static void
append_test (FtTable *table, const char *const *names, double difference, FtTest test)
{
  for (size_t i = 0; i < 3; i++)
    ft_table_append_text (table, names[i]);
  ft_table_append_number (table, difference);
  ft_table_append_number (table, test.statistic);
  ft_table_append_number (table, test.p);
}

/* The models meet the same splits, so pairs are compared split by split. */
static void
add_tests (const Comparison *self, const Trial *trials, FtTable *table)
{
  const size_t n = self->settings->n_splits;
  const char *splitting = splitting_names[trials->splitting];
  g_autoptr (GPtrArray) owner = g_ptr_array_new_with_free_func (g_free);
  g_autofree double *gaps = g_new (double, n);
  FtSeries r2[FT_N_ENTRANTS];
  double eta_squared = 0.0;

  for (size_t i = 0; i < FT_N_ENTRANTS; i++)
    {
      g_ptr_array_add (owner, dup_scores (trials, n, i, FT_SCORE_R2));
      r2[i] = (FtSeries){ owner->pdata[i], n };
    }
  append_test (table, (const char *[]){ splitting, "all", "" }, (double) NAN,
               ft_anova (r2, FT_N_ENTRANTS, &eta_squared));
  for (size_t first = 0; first < FT_N_ENTRANTS; first++)
    for (size_t second = first + 1; second < FT_N_ENTRANTS; second++)
      {
        for (size_t i = 0; i < n; i++)
          gaps[i] = r2[first].values[i] - r2[second].values[i];

        FtTest test = ft_paired_t_test ((FtSeries){ gaps, n });

        test.p = MIN (1.0, N_PAIRS * test.p);
        append_test (table, (const char *[]){ splitting, get_name (self, first), get_name (self, second) },
                     ft_mean_difference ((FtSeries){ gaps, n }).value, test);
      }
}

static void
add_splitting (const Comparison *self, const Trial *trials, FtTableSet *tables)
{
  FtTable *summary = ft_table_set_get_table (tables, "comparison");
  FtTable *rounds = ft_table_set_get_table (tables, "rounds");

  for (size_t entrant = 0; entrant < FT_N_ENTRANTS; entrant++)
    {
      ft_table_append_text (summary, splitting_names[trials->splitting]);
      ft_table_append_text (summary, get_name (self, entrant));
      for (size_t score = 0; score < FT_N_GROWTH_SCORES; score++)
        append_mean (summary, trials, self->settings->n_splits, entrant, score);
      for (size_t i = 0; i < self->settings->n_splits; i++)
        {
          ft_table_append_text (rounds, splitting_names[trials->splitting]);
          ft_table_append_text (rounds, get_name (self, entrant));
          ft_table_append_number (rounds, (double) i + 1);
          ft_table_append_number (rounds, trials[i].scores[entrant].of[FT_SCORE_R2]);
        }
    }
  add_tests (self, trials, ft_table_set_get_table (tables, "tests"));
}

/* @partial are the trials on less than all the training wells. */
static void
add_learning (const Comparison *self, const Trial *partial, FtTable *table)
{
  const size_t n_rounds = ft_growth_count_learning_rounds (self->settings->n_splits);

  for (size_t entrant = 0; entrant < FT_N_ENTRANTS; entrant++)
    for (size_t step = 0; step < N_FRACTIONS; step++)
      {
        const Trial *trials = step + 1 < N_FRACTIONS ? partial + step * n_rounds : self->trials;

        ft_table_append_text (table, get_name (self, entrant));
        ft_table_append_number (table, trials->fraction);
        append_mean (table, trials, n_rounds, entrant, FT_SCORE_R2);
      }
}

static FtTableSet *
new_tables (void)
{
  FtTableSet *set = ft_table_set_new ();

  ft_table_set_add_table (set, "comparison", "split model",
                          "r2 low high r2_live r2_dead mean_error mean_error_pct end_error end_error_pct");
  ft_table_set_add_table (set, "rounds", "split model", "round r2");
  ft_table_set_add_table (set, "tests", "split first second", "difference statistic p");
  ft_table_set_add_table (set, "learning", "model", "fraction r2 low high");
  ft_table_set_add_table (set, "held_out", "model well", "hours live dead predicted_live predicted_dead");
  return set;
}

static void
plan_trials (Comparison *self, Splitting splitting, double fraction, size_t n_rounds)
{
  for (size_t i = 0; i < n_rounds; i++)
    self->trials[self->n_trials++] = (Trial){ .splitting = splitting, .round = i, .fraction = fraction };
}

FtTableSet *
ft_growth_compare (const FtWells *wells, const FtComparisonSettings *settings, const FtRun *run, GError **error)
{
  const size_t n_splits = settings->n_splits;
  const size_t n_rounds = ft_growth_count_learning_rounds (n_splits);
  /* Of any three, two are alike in being treated or not, and so one can be held out. */
  const size_t n_splittings = wells->n_conditions >= 3 ? N_SPLITTINGS : 1;
  g_autoptr (FtTableSet) tables = new_tables ();
  g_autofree Trial *trials = g_new (Trial, N_SPLITTINGS * n_splits + N_FRACTIONS * n_rounds);
  g_auto (FtContest) contest = { 0 };

  g_return_val_if_fail (wells->list.n >= FT_COMPARISON_LEAST_WELLS && n_splits >= 2, NULL);

  if (!ft_contest_init (&contest, wells->list, &settings->constants, settings->weighs_neighbours, error))
    return NULL;

  Comparison self = { wells, settings, run, contest, trials, 0, ft_table_set_get_table (tables, "held_out") };

  for (size_t i = 0; i < n_splittings; i++)
    plan_trials (&self, (Splitting) i, 1.0, n_splits);
  for (size_t step = 1; step < N_FRACTIONS; step++)
    plan_trials (&self, BY_WELL, (double) step / N_FRACTIONS, n_rounds);
  ft_progress_begin_stage (run->progress, _ ("Comparing growth models"), 1.0, self.n_trials);
  if (!ft_run_chunks (run, self.n_trials, run_trial, &self, error))
    return NULL;
  for (size_t i = 0; i < n_splittings; i++)
    add_splitting (&self, trials + i * n_splits, tables);
  add_learning (&self, trials + n_splittings * n_splits, ft_table_set_get_table (tables, "learning"));
  return g_steal_pointer (&tables);
}
