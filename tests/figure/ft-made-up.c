#include "ft-made-up.h"

#include "base/ft-rng.h"
#include "twin/ft-prediction.h"

#include <math.h>

/* @columns are separated by spaces; those of text start with a dollar. */
static FtTable *
add_table (FtTableSet *tables, const char *name, const char *columns)
{
  g_auto (GStrv) names = g_strsplit (columns, " ", -1);
  FtTable *table = ft_table_new ();

  for (char **column = names; *column != NULL; column++)
    {
      const gboolean is_text = **column == '$';

      ft_table_add_columns (table, is_text ? FT_COLUMN_TEXT : FT_COLUMN_NUMBER, *column + is_text, NULL);
    }
  ft_table_set_take_table (tables, name, table);
  return table;
}

static FtTable *
add_percentile_table (FtTableSet *tables, const char *name, const char *columns)
{
  g_autoptr (GString) all = g_string_new (columns);

  for (int i = 1; i <= FT_N_PERCENTILES; i++)
    g_string_append_printf (all, " p%d", i);
  return add_table (tables, name, all->str);
}

#define APPEND_NUMBERS(table, ...)                                                                                     \
  append_numbers (table, (double[]){ __VA_ARGS__ }, G_N_ELEMENTS (((double[]){ __VA_ARGS__ })))

static void
append_numbers (FtTable *table, const double *numbers, size_t n_numbers)
{
  for (size_t i = 0; i < n_numbers; i++)
    ft_table_append_number (table, numbers[i]);
}

/* Of a distribution that is logistic in its log odds. */
static double
get_percentile (FtQuantity quantity, double median, double spread, int percent)
{
  const double odds = median / (1 - median) * pow (percent / (100.0 - percent), spread);

  return quantity.kind == FT_QUANTITY_RATIO ? odds : odds / (1 + odds);
}

static void
append_percentiles (FtTable *table, FtQuantity quantity, double median, double spread)
{
  ft_table_append_text (table, quantity.id);
  for (int percent = 1; percent <= FT_N_PERCENTILES; percent++)
    ft_table_append_number (table, get_percentile (quantity, median, spread, percent));
}

static FtVerdict
get_verdict (size_t sample)
{
  if (sample % 10 == FT_MADE_UP_OUTSIDE)
    return FT_VERDICT_OUTSIDE;
  return sample % 10 == FT_MADE_UP_UNINFORMATIVE ? FT_VERDICT_UNINFORMATIVE : FT_VERDICT_OK;
}

static void
add_estimates (FtTableSet *tables, const FtModel *model, size_t sample, const char *name)
{
  FtTable *predictions = ft_table_set_get_table (tables, "predictions");
  FtTable *percentiles = ft_table_set_get_table (tables, "percentiles");
  FtTable *comparisons = ft_table_set_get_table (tables, "comparisons");
  const FtVerdict verdict = get_verdict (sample);
  const double spread = verdict == FT_VERDICT_UNINFORMATIVE ? 0.9 : 0.4;
  FtRng rng = ft_rng_for_index (1, sample);
  double left = 1;

  for (size_t i = 0; i < ft_model_count_quantities (model); i++)
    {
      const FtQuantity quantity = ft_model_get_quantity (model, i);
      const gboolean is_share = quantity.kind == FT_QUANTITY_SHARE;
      const gboolean is_last = is_share && quantity.source + 1 == model->groups[quantity.group].n_sources;
      const double median = is_last ? left : left * ft_rng_in_range (&rng, (FtRange){ 0.1, 0.9 });

      left = is_last || !is_share ? 1 : left - median;
      ft_table_append_text (predictions, name);
      ft_table_append_text (predictions, quantity.id);
      APPEND_NUMBERS (predictions, get_percentile (quantity, median, spread, 50),
                      get_percentile (quantity, median, spread, 5), get_percentile (quantity, median, spread, 50),
                      get_percentile (quantity, median, spread, 95));
      ft_table_append_text (predictions, ft_verdict_get_id (verdict));
      ft_table_append_text (predictions, verdict == FT_VERDICT_OUTSIDE ? "M+2 is too high" : "");
      ft_table_append_text (percentiles, name);
      append_percentiles (percentiles, quantity, median, spread);
    }
  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      ft_table_append_text (comparisons, name);
      ft_table_append_text (comparisons, model->comparisons[i].id);
      ft_table_append_number (comparisons, ft_rng_uniform (&rng));
      ft_table_append_text (comparisons, ft_verdict_get_id (verdict));
    }
}

static void
add_measurements (FtTable *matches, const FtModel *model, FtSample *sample, FtVerdict verdict)
{
  for (size_t i = 0; i < model->n_metabolites; i++)
    for (guint mass = 1;
         model->metabolites[i].is_measured && mass < ft_metabolite_get_n_masses (&model->metabolites[i]); mass++)
      {
        const double twin = 0.1 / mass;
        const double misfit = verdict == FT_VERDICT_OUTSIDE && mass == 2 ? 6 : 0.5;
        const double measured = mass == 3 && i % 2 == 0 ? (double) NAN : twin + 0.01 * misfit;

        *ft_sample_ensure (sample, model->metabolites[i].id, mass) = (FtIsotopologue){ measured, 0.01, 3 };
        ft_table_append_text (matches, sample->name);
        ft_table_append_text (matches, model->metabolites[i].id);
        APPEND_NUMBERS (matches, mass, measured, 0.01, twin, misfit);
      }
}

static FtResult *
new_result (const char *analysis, FtModel *model, FtSamples *samples, FtTableSet *tables)
{
  g_autoptr (FtOptions) options = ft_options_new ();

  return ft_result_new (analysis, &(FtInputs){ model, samples, options, NULL }, tables);
}

FtResult *
ft_made_up_prediction (FtModel *model, size_t n_samples, const char *prefix)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  g_autoptr (FtSamples) samples = ft_samples_new ();

  add_table (tables, "predictions", "$sample $quantity mean q05 median q95 $verdict $reason");
  add_table (tables, "comparisons", "$sample $comparison p_higher $verdict");
  add_percentile_table (tables, "percentiles", "$sample $quantity");

  FtTable *prior = add_percentile_table (tables, "prior", "$quantity");
  FtTable *matches = add_table (tables, "matches", "$sample $metabolite mass measured sd twin misfit");

  for (size_t i = 0; i < ft_model_count_quantities (model); i++)
    append_percentiles (prior, ft_model_get_quantity (model, i), 0.4, 1);
  for (size_t i = 0; i < n_samples; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s%zu", prefix, i + 1);

      add_measurements (matches, model, ft_samples_add (samples, name), get_verdict (i));
      add_estimates (tables, model, i, name);
    }
  return new_result ("predict", model, samples, tables);
}

FtResult *
ft_made_up_training (FtModel *model)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  FtTable *accuracy = add_table (tables, "accuracy", "$quantity r2 coverage batches seconds");
  FtTable *learning = add_table (tables, "learning", "batch training validation");
  FtTable *test = add_table (tables, "test", "$quantity true mean q05 q95");
  FtTable *calibration = add_table (tables, "calibration", "$quantity nominal observed");
  FtRng rng = ft_rng_for_index (2, 0);

  for (int step = 1; step <= 20; step++)
    APPEND_NUMBERS (learning, 250.0 * step, 2.0 / step - 3, 2.2 / step - 2.9);
  for (size_t i = 0; i < ft_model_count_quantities (model); i++)
    {
      const FtQuantity quantity = ft_model_get_quantity (model, i);

      ft_table_append_text (accuracy, quantity.id);
      APPEND_NUMBERS (accuracy, 0.81, 0.91, 5000, 10);
      for (int twin = 0; twin < 500; twin++)
        {
          const double truth = ft_rng_uniform (&rng);
          const double mean = get_percentile (quantity, truth, 0.4, 1 + (int) ft_rng_below (&rng, FT_N_PERCENTILES));

          ft_table_append_text (test, quantity.id);
          APPEND_NUMBERS (test, get_percentile (quantity, truth, 0, 50), mean, 0.9 * mean, mean);
        }
      for (int tenths = 1; tenths < 10; tenths++)
        {
          ft_table_append_text (calibration, quantity.id);
          APPEND_NUMBERS (calibration, 0.1 * tenths, 0.1 * tenths + 0.01);
        }
    }
  return new_result ("train", model, NULL, tables);
}

FtResult *
ft_made_up_simulation (FtModel *model)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  FtTable *moments = add_table (tables, "moments", "hours $metabolite mass mean sd");

  for (int step = 0; step <= 16; step++)
    for (size_t i = 0; i < model->n_metabolites; i++)
      for (guint mass = 0; model->metabolites[i].is_measured && mass <= 3; mass++)
        {
          const double mean = 0.2 / (mass + 1) * (1 - exp (-0.25 * step));

          ft_table_append_number (moments, 0.25 * step);
          ft_table_append_text (moments, model->metabolites[i].id);
          APPEND_NUMBERS (moments, mass, mean, 0.2 * mean);
        }
  return new_result ("simulate", model, NULL, tables);
}
