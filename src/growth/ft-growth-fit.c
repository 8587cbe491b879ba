#include "growth/ft-growth-fit.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "growth/ft-calibration.h"
#include "growth/ft-growth-scores.h"
#include "growth/ft-logistic.h"
#include "growth/ft-well-prediction.h"

/* An interval that is this narrow beside a typical value settles a parameter, even one that is near 0. */
#define NARROW_PART 0.25
#define TYPICAL_LOGISTIC_RATE 1.0

/* After the values and their covariance, in the table "model". */
enum
{
  STORED_SCATTER,
  STORED_DEAD_SPREAD,
  STORED_NOISE,
  N_STORED = STORED_NOISE + 2 * FT_N_CHANNELS,
};

/* The arrays are for each well, or each reading. */
typedef struct
{
  const FtWells *wells;
  const FtRun *run;
  FtTable *parameters;
  FtGrowthModel *model; /* NULL for a logistic fit. */
  FtLogistic *logistics;
  FtCulture *cultures;
  FtEquivalent *equivalents;
  FtCultureState *fitted;
  FtCultureState *predicted;
} Fit;

static void
clear_fit (Fit *self)
{
  g_clear_pointer (&self->model, ft_growth_model_free);
  g_free (self->logistics);
  g_free (self->cultures);
  g_free (self->equivalents);
  g_free (self->fitted);
  g_free (self->predicted);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fit, clear_fit)

static void
add_parameter (Fit *self, const char *name, FtEffect effect, const char *unit, double typical)
{
  const double reach = fmax (effect.interval.upper - effect.value, effect.value - effect.interval.lower);

  ft_table_append_text (self->parameters, name);
  ft_table_append_numbers (self->parameters, (double[]){ effect.value, effect.interval.lower, effect.interval.upper },
                           3);
  ft_table_append_text (self->parameters, unit);
  ft_table_append_text (self->parameters,
                        reach <= fmax (fabs (effect.value), NARROW_PART * typical) ? "determined" : "undetermined");
}

static gboolean
find_equivalent (gpointer job, size_t index, size_t worker, GError **error)
{
  const Fit *self = job;
  const double *inputs = self->cultures[index].inputs;
  FtWell well = self->wells->list.items[index];

  well.start = (FtCover){ { inputs[FT_CULTURE_LIVE], inputs[FT_CULTURE_DEAD] } };
  return well.treatment.dose == 0.0 ||
         ft_growth_model_find_equivalent (self->model, &well, &self->equivalents[index], error);
}

static gboolean
calibrate (Fit *self, const FtGrowthConstants *constants, GError **error)
{
  static const char *const units[] = { "1/day", "1/day", "mM/(cell day)", "1/day", "1/mM", "1/day", "", "1/cell" };
  const FtWellList wells = self->wells->list;
  const FtGrowthModel *model = self->model = ft_calibrate (constants, wells, self->cultures, self->run, error);

  if (model == NULL)
    return FALSE;
  for (size_t i = 0; i < model->n; i++)
    {
      g_autofree char *name = ft_growth_model_dup_name (model, i);
      const double value = model->values[i];
      const double reach = FT_GROWTH_SDS_95 * sqrt (model->covariance[i * (model->n + 1)]);
      const gboolean is_open = !(value + reach < ft_growth_get_bounds (constants, i).upper);

      if (i != FT_GROWTH_DEAD_SHARE)
        add_parameter (self, name,
                       (FtEffect){ value, { fmax (value - reach, 0.0), is_open ? HUGE_VAL : value + reach } },
                       units[MIN (i, FT_GROWTH_G_IN)], ft_growth_get_typical (constants, i));
    }
  self->fitted = ft_growth_follow_wells (constants, wells, self->cultures, self->run, error);
  self->predicted = self->fitted != NULL ? ft_growth_model_predict (model, wells, self->run, error) : NULL;
  return self->predicted != NULL && ft_run_chunks (self->run, wells.n, find_equivalent, self, error);
}

static gboolean
fit_condition (gpointer job, size_t index, size_t worker, GError **error)
{
  const Fit *self = job;
  g_autoptr (GArray) wells = ft_wells_dup_condition (self->wells->list, index);

  self->logistics[index] = ft_logistic_fit (ft_well_list_from_array (wells));
  ft_progress_advance (self->run->progress, 1);
  return TRUE;
}

static void
add_logistic (Fit *self, const FtLogistic *logistic, const FtWell *example)
{
  static const char *const symbols[FT_N_LOGISTIC_PARAMETERS] = { "r", "K", "c0" };
  const FtEffect effects[] = { logistic->rate, logistic->capacity, logistic->start };
  g_autofree char *id = ft_well_dup_condition_id (example);

  for (size_t i = 0; i < FT_N_LOGISTIC_PARAMETERS; i++)
    {
      const gboolean is_alone = self->wells->n_conditions == 1;
      g_autofree char *name = g_strconcat (symbols[i], is_alone ? NULL : "@", id, NULL);

      add_parameter (self, name, effects[i], i == 0 ? "1/day" : "confluence", i == 0 ? TYPICAL_LOGISTIC_RATE : 0.0);
    }
}

static gboolean
fit_logistics (Fit *self, GError **error)
{
  const FtWellList wells = self->wells->list;
  g_autofree const FtWell **examples = ft_wells_dup_examples (self->wells);

  self->logistics = g_new0 (FtLogistic, self->wells->n_conditions);
  self->fitted = g_new0 (FtCultureState, ft_wells_count_readings (wells));
  self->predicted = g_new0 (FtCultureState, ft_wells_count_readings (wells));
  ft_progress_begin_stage (self->run->progress, _ ("Fitting growth curves"), 1.0, self->wells->n_conditions);
  if (!ft_run_chunks (self->run, self->wells->n_conditions, fit_condition, self, error))
    return FALSE;
  for (size_t i = 0; i < self->wells->n_conditions; i++)
    add_logistic (self, &self->logistics[i], examples[i]);
  for (size_t i = 0, row = 0; i < wells.n; row += wells.items[i++].n_readings)
    {
      const FtWell *well = &wells.items[i];
      const FtLogistic *logistic = &self->logistics[well->condition];
      const double start = ft_logistic_get_start (logistic, well);

      self->cultures[i].inputs[FT_CULTURE_LIVE] = start;
      self->cultures[i].inputs[FT_CULTURE_DEAD] = self->cultures[i].inputs[FT_CULTURE_K_BYS] = (double) NAN;
      for (size_t time = 0; time < well->n_readings; time++)
        {
          const double hours = well->hours[time];

          self->fitted[row + time].cover = (FtCover){ { ft_logistic_follow (logistic, start, hours), (double) NAN } };
          self->predicted[row + time].cover = (FtCover){ { ft_logistic_predict (logistic, well, time), (double) NAN } };
        }
    }
  return TRUE;
}

static void
add_wells (const Fit *self, FtTableSet *tables, FtAgreement *agreements)
{
  FtTable *wells =
      ft_table_set_add_table (tables, "wells", "well condition",
                              "glucose dose live_start dead_start k_bys rmse equivalent_glucose concordance");
  FtTable *curves = ft_table_set_add_table (tables, "curves", "well",
                                            "hours live dead fitted_live fitted_dead predicted_live predicted_dead");

  for (size_t i = 0, row = 0; i < self->wells->list.n; i++)
    {
      const FtWell *well = &self->wells->list.items[i];
      const double *inputs = self->cultures[i].inputs;
      g_autofree char *id = ft_well_dup_condition_id (well);
      FtAgreement agreement = { 0 };

      for (size_t time = 0; time < well->n_readings; time++, row++)
        {
          const FtCover *fitted = &self->fitted[row].cover;

          ft_table_append_text (curves, well->name);
          ft_table_append_number (curves, well->hours[time]);
          ft_table_append_numbers (curves, well->readings[time].of, FT_N_CHANNELS);
          ft_table_append_numbers (curves, fitted->of, FT_N_CHANNELS);
          ft_table_append_numbers (curves, self->predicted[row].cover.of, FT_N_CHANNELS);
          ft_agreement_add (&agreement, well->readings[time].of[FT_LIVE], fitted->of[FT_LIVE]);
          ft_agreement_add (&agreements[well->condition], well->readings[time].of[FT_LIVE], fitted->of[FT_LIVE]);
        }

      const double numbers[] = { well->glucose,
                                 well->treatment.dose,
                                 inputs[FT_CULTURE_LIVE],
                                 inputs[FT_CULTURE_DEAD],
                                 inputs[FT_CULTURE_K_BYS],
                                 sqrt (agreement.squared_errors / agreement.n),
                                 self->equivalents[i].glucose,
                                 self->equivalents[i].concordance };

      ft_table_append_text (wells, well->name);
      ft_table_append_text (wells, id);
      ft_table_append_numbers (wells, numbers, G_N_ELEMENTS (numbers));
    }
}

static void
add_goodness (const FtWells *wells, FtTableSet *tables, const FtAgreement *agreements)
{
  FtTable *table = ft_table_set_add_table (tables, "goodness", "condition", "wells readings r2 sum_of_squares");

  for (size_t i = 0; i < wells->n_conditions; i++)
    {
      g_autoptr (GArray) members = ft_wells_dup_condition (wells->list, i);
      g_autofree char *id = ft_well_dup_condition_id (&g_array_index (members, FtWell, 0));
      const double numbers[] = { members->len, agreements[i].n, ft_agreement_get_r2 (&agreements[i]),
                                 agreements[i].squared_errors };

      ft_table_append_text (table, id);
      ft_table_append_numbers (table, numbers, G_N_ELEMENTS (numbers));
    }
}

static void
store_model (const FtGrowthModel *model, FtTableSet *tables)
{
  FtTable *treatments = ft_table_set_add_table (tables, "treatments", "drug", "dose");
  FtTable *numbers = ft_table_set_add_table (tables, "model", "", "value");

  for (size_t i = 0; i < model->n_treatments; i++)
    {
      ft_table_append_text (treatments, model->treatments[i].drug);
      ft_table_append_number (treatments, model->treatments[i].dose);
    }
  ft_table_append_numbers (numbers, model->values, model->n);
  ft_table_append_numbers (numbers, model->covariance, model->n * model->n);
  ft_table_append_number (numbers, model->scatter);
  ft_table_append_number (numbers, model->dead_spread);
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    ft_table_append_numbers (numbers, (double[]){ model->noise[channel].relative, model->noise[channel].floor }, 2);
}

FtGrowthModel *
ft_growth_fit_dup_model (const FtTableSet *tables, const FtGrowthConstants *constants)
{
  const FtTable *doses = ft_table_set_get_table (tables, "treatments");
  const FtTable *numbers = ft_table_set_get_table (tables, "model");

  if (doses == NULL || numbers == NULL || ft_table_get_n_columns (doses) != 2 ||
      ft_table_get_n_columns (numbers) != 1 || ft_table_get_column_type (doses, 0) != FT_COLUMN_TEXT ||
      ft_table_get_column_type (doses, 1) != FT_COLUMN_NUMBER ||
      ft_table_get_column_type (numbers, 0) != FT_COLUMN_NUMBER)
    return NULL;

  const size_t n = FT_GROWTH_G_IN + ft_table_get_n_rows (doses);
  const size_t stored = n * (n + 1);

  if (ft_table_get_n_rows (numbers) != stored + N_STORED)
    return NULL;

  g_autofree FtTreatment *treatments = g_new0 (FtTreatment, n);

  for (size_t i = 0; i < n - FT_GROWTH_G_IN; i++)
    treatments[i] = (FtTreatment){ ft_table_get_text (doses, i, 0), ft_table_get_number (doses, i, 1) };

  FtGrowthModel *model = ft_growth_model_new (constants, treatments, n - FT_GROWTH_G_IN);

  for (size_t i = 0; i < stored; i++)
    *(i < n ? &model->values[i] : &model->covariance[i - n]) = ft_table_get_number (numbers, i, 0);
  model->scatter = ft_table_get_number (numbers, stored + STORED_SCATTER, 0);
  model->dead_spread = ft_table_get_number (numbers, stored + STORED_DEAD_SPREAD, 0);
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    model->noise[channel] =
        (FtReadingNoise){ ft_table_get_number (numbers, stored + STORED_NOISE + 2 * channel, 0),
                          ft_table_get_number (numbers, stored + STORED_NOISE + 2 * channel + 1, 0) };
  return model;
}

gboolean
ft_growth_check_lines (const FtWells *wells, GError **error)
{
  const FtWell *items = wells->list.items;

  for (size_t i = ft_wells_have_glucose_series (wells->list) ? 1 : wells->list.n; i < wells->list.n; i++)
    if (!g_str_equal (items[i].line, items->line))
      return ft_fail (error, FT_ERROR_INVALID_DATA,
                      _ ("The wells are of several cell lines, such as “%s” and “%s”, and one glucose model cannot "
                         "stand for them all. Name one in the setting “Cell line” (--line)."),
                      items->line, items[i].line);
  return TRUE;
}

FtTableSet *
ft_growth_fit (const FtWells *wells, const FtGrowthConstants *constants, const FtRun *run, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  g_autofree FtAgreement *agreements = g_new0 (FtAgreement, wells->n_conditions);
  g_auto (Fit) fit = { .wells = wells,
                       .run = run,
                       .parameters = ft_table_set_add_table (tables, "parameters", "parameter", ""),
                       .cultures = g_new0 (FtCulture, wells->list.n),
                       .equivalents = g_new (FtEquivalent, wells->list.n) };

  ft_table_add_columns (fit.parameters, FT_COLUMN_NUMBER, "value", "low", "high", NULL);
  ft_table_add_columns (fit.parameters, FT_COLUMN_TEXT, "unit", "status", NULL);
  for (size_t i = 0; i < wells->list.n; i++)
    fit.equivalents[i] = (FtEquivalent){ (double) NAN, (double) NAN };
  if (!(ft_wells_have_glucose_series (wells->list) ? calibrate (&fit, constants, error) : fit_logistics (&fit, error)))
    return NULL;
  add_wells (&fit, tables, agreements);
  add_goodness (wells, tables, agreements);
  if (fit.model != NULL)
    store_model (fit.model, tables);
  return g_steal_pointer (&tables);
}
