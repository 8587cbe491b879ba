#include "fit/ft-fit-result.h"

#include "base/ft-strings.h"

static const FtTable *
get_table (const FtResult *fit, const char *name)
{
  return ft_table_set_get_table (fit->tables, name);
}

static size_t
find_row (const FtTable *table, size_t n_rows, const char *column, const char *text)
{
  const size_t index = ft_table_find_column (table, column);

  for (size_t row = 0; text != NULL && row < n_rows; row++)
    if (g_str_equal (ft_table_get_text (table, row, index), text))
      return row;
  return FT_NONE;
}

static guint
get_choice (const FtResult *fit, size_t subject, const char *column, const char *const *words)
{
  return ft_find_word_or_last (words, ft_result_read_text (fit, "goodness", subject, column));
}

FtFitKind
ft_fit_get_kind (const FtResult *fit)
{
  return get_choice (fit, 0, "kind", ft_fit_kind_ids);
}

size_t
ft_fit_count_subjects (const FtResult *fit)
{
  return ft_table_get_n_rows (get_table (fit, "goodness"));
}

size_t
ft_fit_count_quantities (const FtResult *fit)
{
  return ft_table_get_n_rows (get_table (fit, "fluxes")) / ft_fit_count_subjects (fit) - 1;
}

size_t
ft_fit_find_subject (const FtResult *fit, const char *sample)
{
  const FtTable *courses = get_table (fit, "courses");
  const size_t row = find_row (courses, ft_table_get_n_rows (courses), "sample", sample);

  return find_row (get_table (fit, "goodness"), ft_fit_count_subjects (fit), "sample",
                   row != FT_NONE ? ft_table_read_text (courses, row, "course") : NULL);
}

size_t
ft_fit_find_quantity (const FtResult *fit, const char *id)
{
  return find_row (get_table (fit, "fluxes"), ft_fit_count_quantities (fit), "quantity", id);
}

FtGoodness
ft_fit_get_goodness (const FtResult *fit, size_t subject)
{
  const FtTable *table = get_table (fit, "goodness");

  return (FtGoodness){ .name = ft_table_read_text (table, subject, "sample"),
                       .objective = ft_table_read_number (table, subject, "objective"),
                       .dof = ft_table_read_number (table, subject, "dof"),
                       .p = ft_table_read_number (table, subject, "p"),
                       .verdict = get_choice (fit, subject, "verdict", ft_fit_verdict_ids),
                       .holding = get_choice (fit, subject, "shares", ft_holding_ids) };
}

FtFitted
ft_fit_get_quantity (const FtResult *fit, size_t subject, size_t quantity)
{
  const FtTable *table = get_table (fit, "fluxes");
  const size_t row = subject * (ft_fit_count_quantities (fit) + 1) + quantity;
  const char *open = ft_table_read_text (table, row, "open");
  const FtRange interval = { ft_table_read_number (table, row, "low"), ft_table_read_number (table, row, "high") };

  return (FtFitted){
    .id = ft_table_read_text (table, row, "quantity"),
    .value = ft_table_read_number (table, row, "value"),
    .interval = interval,
    .is_open_below = g_str_equal (open, "low") || g_str_equal (open, "both"),
    .is_open_above = g_str_equal (open, "high") || g_str_equal (open, "both"),
    .is_fixed = interval.lower == interval.upper,
    .limits = { ft_table_read_number (table, row, "least"), ft_table_read_number (table, row, "most") },
    .refits = { ft_table_read_number (table, row, "refit_low"), ft_table_read_number (table, row, "refit_high") }
  };
}

FtFittedKind
ft_fit_get_quantity_kind (const FtResult *fit, size_t quantity)
{
  const char *id = ft_table_read_text (get_table (fit, "fluxes"), quantity, "quantity");

  if (ft_model_find_reaction (fit->inputs.model, id) != FT_NONE)
    return FT_FITTED_NET;
  return g_str_has_suffix (id, ".pool") ? FT_FITTED_POOL : FT_FITTED_DIRECTION;
}

const FtComparison *
ft_fit_find_comparison (const FtResult *fit, size_t quantity)
{
  const FtModel *model = fit->inputs.model;
  const size_t reaction =
      ft_model_find_reaction (model, ft_table_read_text (get_table (fit, "fluxes"), quantity, "quantity"));

  for (size_t i = 0; i < model->n_comparisons; i++)
    if (model->comparisons[i].first == reaction || model->comparisons[i].second == reaction)
      return &model->comparisons[i];
  return NULL;
}

GArray *
ft_fit_dup_peaks (const FtResult *fit, size_t subject)
{
  const FtTable *table = get_table (fit, "fitted");
  const size_t names = ft_table_find_column (table, "sample");
  const char *name = ft_fit_get_goodness (fit, subject).name;
  GArray *peaks = g_array_new (FALSE, FALSE, sizeof (FtFittedPeak));

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_get_text (table, row, names), name))
      {
        const FtFittedPeak peak = { .metabolite = ft_model_find_metabolite (
                                        fit->inputs.model, ft_table_read_text (table, row, "metabolite")),
                                    .mass = (guint) ft_table_read_number (table, row, "mass"),
                                    .minutes = ft_table_read_number (table, row, "minutes"),
                                    .measured = ft_table_read_number (table, row, "measured"),
                                    .sd = ft_table_read_number (table, row, "sd"),
                                    .fitted = ft_table_read_number (table, row, "fitted") };

        g_array_append_val (peaks, peak);
      }
  return peaks;
}
