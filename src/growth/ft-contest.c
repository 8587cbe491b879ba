#include "growth/ft-contest.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "growth/ft-calibration.h"
#include "growth/ft-logistic.h"
#include "growth/ft-well-prediction.h"

/* The inputs of the regressors. A dose for each drug follows, then a 0 or 1 for each line. */
enum
{
  INPUT_LIVE,
  INPUT_DEAD,
  INPUT_GLUCOSE,
  INPUT_DAYS,
  N_FIXED_INPUTS,
};

static const struct
{
  const char *name;
  const char *label;
  FtRegressor regressor;
} entrants[FT_N_ENTRANTS + 1] = {
  [FT_ENTRANT_MECHANISTIC] = { .name = "mechanistic", .label = N_ ("Mechanistic") },
  [FT_ENTRANT_LINEAR] = { "linear", N_ ("Linear"), FT_REGRESSOR_LINEAR },
  [FT_ENTRANT_NEIGHBOURS] = { "neighbours", N_ ("Neighbours"), FT_REGRESSOR_NEIGHBOURS },
  [FT_ENTRANT_TREE] = { "tree", N_ ("Tree"), FT_REGRESSOR_TREE },
  [FT_ENTRANT_FOREST] = { "forest", N_ ("Forest"), FT_REGRESSOR_FOREST },
  [FT_N_ENTRANTS] = { .name = "logistic", .label = N_ ("Logistic") },
};

const char *
ft_entrant_get_name (FtEntrant entrant, gboolean has_glucose_series)
{
  return entrants[entrant == FT_ENTRANT_MECHANISTIC && !has_glucose_series ? FT_N_ENTRANTS : entrant].name;
}

const char *
ft_entrant_get_label (const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS (entrants); i++)
    if (g_str_equal (entrants[i].name, name))
      return _ (entrants[i].label);
  return name;
}

static void
add_name (GPtrArray *names, const char *name)
{
  if (!g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (char *) name);
}

gboolean
ft_contest_init (FtContest *self, FtWellList wells, const FtGrowthConstants *constants, gboolean weighs_neighbours,
                 GError **error)
{
  const gboolean has_series = ft_wells_have_glucose_series (wells);

  *self = (FtContest){ *constants,         weighs_neighbours, has_series, has_series ? FT_N_CHANNELS : 1,
                       g_ptr_array_new (), g_ptr_array_new () };
  for (const FtWell *well = wells.items; well < wells.items + wells.n; well++)
    {
      gboolean has_both = FALSE;

      for (size_t time = 0; time < well->n_readings; time++)
        has_both |= !isnan (well->readings[time].of[FT_LIVE] + well->readings[time].of[FT_DEAD]);
      self->n_channels = has_both ? self->n_channels : 1;
      if (well->treatment.dose > 0.0)
        add_name (self->drugs, well->treatment.drug);
      add_name (self->lines, well->line);
      if (self->drugs->len + self->lines->len > FT_CONTEST_MAX_NAMES)
        return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The comparison takes at most %d drugs and cell lines."),
                        FT_CONTEST_MAX_NAMES);
    }
  if (self->lines->len == 1)
    g_ptr_array_set_size (self->lines, 0);
  return TRUE;
}

void
ft_contest_clear (FtContest *self)
{
  g_clear_pointer (&self->drugs, g_ptr_array_unref);
  g_clear_pointer (&self->lines, g_ptr_array_unref);
}

static void
clear_examples (FtExamples *examples)
{
  g_free (examples->inputs);
  g_free (examples->outputs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtExamples, clear_examples)

static void
describe_well (const FtContest *self, const FtWell *well, double *inputs)
{
  inputs[INPUT_LIVE] = well->start.of[FT_LIVE];
  inputs[INPUT_DEAD] = well->start.of[FT_DEAD];
  inputs[INPUT_GLUCOSE] = isnan (well->glucose) ? 0.0 : well->glucose;
  inputs += N_FIXED_INPUTS;
  for (guint i = 0; i < self->drugs->len; i++)
    *inputs++ = g_str_equal (self->drugs->pdata[i], well->treatment.drug) ? well->treatment.dose : 0.0;
  for (guint i = 0; i < self->lines->len; i++)
    *inputs++ = g_str_equal (self->lines->pdata[i], well->line) ? 1.0 : 0.0;
}

static FtExamples
make_examples (const FtContest *self, FtWellList wells, gboolean skips_gaps)
{
  const size_t n_inputs = N_FIXED_INPUTS + self->drugs->len + self->lines->len;
  const size_t n_readings = ft_wells_count_readings (wells);
  FtExamples examples = { 0, n_inputs, self->n_channels, g_new (double, n_readings *n_inputs),
                          g_new (double, n_readings * self->n_channels) };

  for (const FtWell *well = wells.items; well < wells.items + wells.n; well++)
    for (size_t time = 0; time < well->n_readings; time++)
      {
        const double *reading = well->readings[time].of;
        double *inputs = examples.inputs + examples.n_rows * n_inputs;

        if (skips_gaps && isnan (reading[FT_LIVE] + reading[self->n_channels - 1]))
          continue;
        describe_well (self, well, inputs);
        inputs[INPUT_DAYS] = well->hours[time] / FT_HOURS_PER_DAY;
        memcpy (examples.outputs + examples.n_rows++ * self->n_channels, reading, self->n_channels * sizeof *reading);
      }
  return examples;
}

static double *
predict_by_model (const FtContest *self, FtWellList training, FtWellList test, const FtRun *run, GError **error)
{
  g_autoptr (FtGrowthModel) model = ft_calibrate (&self->constants, training, NULL, run, error);
  g_autofree FtCultureState *states = model != NULL ? ft_growth_model_predict (model, test, run, error) : NULL;
  const size_t n_numbers = ft_wells_count_readings (test) * self->n_channels;

  if (states == NULL)
    return NULL;

  double *predicted = g_new (double, n_numbers);

  for (size_t i = 0; i < n_numbers; i++)
    predicted[i] = states[i / self->n_channels].cover.of[i % self->n_channels];
  return predicted;
}

/* Each outweighs all that count less, since dose and glucose add at most 1 each. */
#define OTHER_LINE_GAP 8.0
#define OTHER_DRUG_GAP 4.0

/* From 0 for the same amount to 1 for none against some. */
static double
get_relative_gap (double a, double b)
{
  return a + b > 0.0 ? fabs (a - b) / (a + b) : 0.0;
}

/* The condition with the line of @well if there is one, then its drug, then the nearest dose. */
static size_t
find_nearest_condition (FtWellList training, const FtWell *well)
{
  size_t nearest = 0;
  double least = HUGE_VAL;

  for (const FtWell *other = training.items; other < training.items + training.n; other++)
    {
      const double gap = (g_str_equal (other->line, well->line) ? 0.0 : OTHER_LINE_GAP) +
                         (g_str_equal (other->treatment.drug, well->treatment.drug) ? 0.0 : OTHER_DRUG_GAP) +
                         get_relative_gap (other->treatment.dose, well->treatment.dose) +
                         get_relative_gap (other->glucose, well->glucose);

      nearest = gap < least ? other->condition : nearest;
      least = fmin (least, gap);
    }
  return nearest;
}

static double *
predict_by_logistics (FtWellList training, FtWellList test)
{
  g_autoptr (GHashTable) fits = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  double *predicted = g_new (double, ft_wells_count_readings (test));
  double *next = predicted;

  for (const FtWell *well = test.items; well < test.items + test.n; well++)
    {
      const size_t condition = find_nearest_condition (training, well);
      FtLogistic *logistic = g_hash_table_lookup (fits, GSIZE_TO_POINTER (condition));

      if (logistic == NULL)
        {
          g_autoptr (GArray) members = ft_wells_dup_condition (training, condition);

          logistic = g_new (FtLogistic, 1);
          *logistic = ft_logistic_fit (ft_well_list_from_array (members));
          g_hash_table_insert (fits, GSIZE_TO_POINTER (condition), logistic);
        }
      for (size_t time = 0; time < well->n_readings; time++)
        *next++ = ft_logistic_predict (logistic, well, time);
    }
  return predicted;
}

double *
ft_contest_predict (const FtContest *self, FtEntrant entrant, FtWellList training, FtWellList test, guint64 seed,
                    const FtRun *run, GError **error)
{
  if (entrant == FT_ENTRANT_MECHANISTIC)
    return self->has_glucose_series ? predict_by_model (self, training, test, run, error)
                                    : predict_by_logistics (training, test);

  const FtRegressor regressor = entrant == FT_ENTRANT_NEIGHBOURS && self->weighs_neighbours
                                    ? FT_REGRESSOR_WEIGHTED_NEIGHBOURS
                                    : entrants[entrant].regressor;
  g_auto (FtExamples) known = make_examples (self, training, TRUE);
  g_auto (FtExamples) asked = make_examples (self, test, FALSE);

  return ft_regressor_predict (regressor, &known, &asked, seed, run, error) ? g_steal_pointer (&asked.outputs) : NULL;
}
