#include "figure/ft-fit-figures.h"

#include "base/ft-english.h"
#include "figure/ft-cohort.h"
#include "figure/ft-forest.h"
#include "figure/ft-page.h"
#include "fit/ft-fit-words.h"
#include "fit/ft-regression.h"

#define MOST_PANELS 4

static FtForest *
start_fluxes (void)
{
  FtForest *self = ft_forest_new ();

  self->parent.data = ft_table_new ();
  ft_table_add_columns (self->parent.data, FT_COLUMN_TEXT, "sample", "quantity", "verdict", NULL);
  ft_table_add_columns (self->parent.data, FT_COLUMN_NUMBER, "value", "low", "high", NULL);
  return self;
}

static FtFitted
record (FtForest *self, const FtResult *fit, size_t subject, size_t quantity)
{
  const FtGoodness goodness = ft_fit_get_goodness (fit, subject);
  const FtFitted fitted = ft_fit_get_quantity (fit, subject, quantity);

  ft_table_append_text (self->parent.data, goodness.name);
  ft_table_append_text (self->parent.data, fitted.id);
  ft_table_append_text (self->parent.data, ft_fit_verdict_ids[goodness.verdict]);
  ft_table_append_number (self->parent.data, fitted.value);
  ft_table_append_number (self->parent.data, fitted.interval.lower);
  ft_table_append_number (self->parent.data, fitted.interval.upper);
  return fitted;
}

static FtFigure *
finish_fluxes (FtForest *self, const FtResult *fit, FtFittedKind kind)
{
  FT_KEEP_ENGLISH;
  static const char *const names[] = {
    [FT_FITTED_NET] = "Net flux", [FT_FITTED_DIRECTION] = "Flux", [FT_FITTED_POOL] = "Pool"
  };
  g_autofree char *unit = ft_fit_dup_unit (fit, kind);

  self->parent.description = g_strdup_printf (
      "%s. A forest plot of fitted values with 95%% intervals, whose open ends are arrows.", self->parent.title);
  return ft_forest_finish (self, FT_SCALE_LINEAR, g_strdup_printf ("%s (%s)", names[kind], unit));
}

FtFigure *
ft_figure_new_fluxes (const FtResult *fit, size_t subject, FtFittedKind kind)
{
  FT_KEEP_ENGLISH;
  const FtGoodness goodness = ft_fit_get_goodness (fit, subject);
  FtForest *self = start_fluxes ();

  for (size_t i = 0; i < ft_fit_count_quantities (fit); i++)
    if (ft_fit_get_quantity_kind (fit, i) == kind)
      ft_forest_add_row (self, (FtForestRow){ .label = ft_fit_dup_quantity_label (fit, i),
                                              .values = { record (self, fit, subject, i) },
                                              .sample = FT_NONE });
  self->parent.title =
      g_strdup_printf (kind == FT_FITTED_POOL ? "Fitted pools of %s" : "Fitted fluxes of %s", goodness.name);

  FtFigure *figure = finish_fluxes (self, fit, kind);

  if (goodness.verdict == FT_FIT_REJECTED)
    ft_forest_explain_rejection (self);
  return figure;
}

/* The longest start that @first and @second share, if that ends at a comma: "Uptake" of "Uptake, tumour". */
static char *
dup_pair_title (const char *first, const char *second)
{
  const char *comma = strrchr (first, ',');

  if (comma != NULL && strncmp (first, second, (size_t) (comma - first) + 1) == 0)
    return g_strndup (first, (size_t) (comma - first));
  return g_strdup_printf ("%s and %s", first, second);
}

FtFigure *
ft_figure_new_flux_across (const FtResult *fit, size_t quantity)
{
  FT_KEEP_ENGLISH;
  const FtModel *model = fit->inputs.model;
  const FtComparison *pair = ft_fit_find_comparison (fit, quantity);
  size_t quantities[2] = { quantity, FT_NONE };
  FtForest *self = start_fluxes ();

  for (size_t side = 0; pair != NULL && side < 2; side++)
    {
      const size_t reactions[] = { pair->first, pair->second };

      quantities[side] = ft_fit_find_quantity (fit, model->reactions[reactions[side]].id);
      self->sides[side] = g_strdup (ft_comparison_get_side_name (model, reactions[side], reactions[1 - side]));
    }
  for (size_t i = 0; i < ft_fit_count_subjects (fit); i++)
    {
      const FtGoodness goodness = ft_fit_get_goodness (fit, i);
      FtForestRow row = { .label = g_strdup (goodness.name),
                          .sample = i,
                          .is_rejected = goodness.verdict == FT_FIT_REJECTED };

      for (size_t side = 0; side < 2 && quantities[side] != FT_NONE; side++)
        row.values[side] = record (self, fit, i, quantities[side]);
      ft_forest_add_row (self, row);
    }
  self->parent.title = pair != NULL
                           ? dup_pair_title (model->reactions[pair->first].name, model->reactions[pair->second].name)
                           : ft_fit_dup_quantity_label (fit, quantity);
  return finish_fluxes (self, fit, ft_fit_get_quantity_kind (fit, quantity));
}

static char *
dup_regression_label (const FtTable *table, size_t row, gboolean has_one_group)
{
  FT_KEEP_ENGLISH;
  const FtDoubt doubt = ft_regression_get_doubt (table, row);
  GString *label = g_string_new (ft_table_read_text (table, row, "sample"));

  if (!has_one_group)
    g_string_append_printf (label, ", %s", ft_table_read_text (table, row, "quantity"));
  if (doubt != FT_DOUBT_NONE)
    g_string_append_printf (label, " (%s)", ft_doubt_get_label (doubt));
  return g_string_free (label, FALSE);
}

FtFigure *
ft_figure_new_regression (const FtResult *fit)
{
  const FtModel *model = fit->inputs.model;
  FtTable *table = ft_table_set_get_table (fit->tables, "regression");
  const size_t n_rows = ft_table_get_n_rows (table);
  const size_t samples = ft_table_find_column (table, "sample");
  const size_t quantities = ft_table_find_column (table, "quantity");
  const size_t values = ft_table_find_column (table, "value");

  if (n_rows < 2)
    return NULL;

  FtForest *self = ft_forest_new ();
  const char *first = ft_table_get_text (table, 0, quantities);
  const gboolean has_one_group = g_str_equal (first, ft_table_get_text (table, n_rows - 2, quantities));
  const size_t reaction = has_one_group ? ft_model_find_reaction (model, first) : FT_NONE;

  /* The second share of each pair is the rest. */
  for (size_t row = 0; row < n_rows; row += 2)
    {
      const char *name = ft_table_get_text (table, row, samples);
      const FtFitted share = { .value = ft_table_get_number (table, row, values),
                               .interval = { (double) NAN, (double) NAN } };

      ft_forest_add_row (self, (FtForestRow){ .label = dup_regression_label (table, row, has_one_group),
                                              .values = { share },
                                              .sample = ft_fit_find_subject (fit, name) });
    }
  self->parent.data = ft_table_ref (table);
  self->parent.title = g_strdup ("Two-source regression");
  self->parent.description = g_strdup ("Two-source regression. A dot for each sample shows the first source’s share.");
  return ft_forest_finish (self, FT_SCALE_PERCENT,
                           reaction != FT_NONE
                               ? g_strdup_printf ("Share of supply: %s", model->reactions[reaction].name)
                               : g_strdup ("Share of supply"));
}

static void
add_across (GArray *panels, const FtResult *fit, size_t reaction)
{
  const size_t quantity = ft_fit_find_quantity (fit, fit->inputs.model->reactions[reaction].id);

  if (panels->len < MOST_PANELS)
    g_array_append_vals (panels, &(FtPanel){ ft_figure_new_flux_across (fit, quantity), TRUE }, 1);
}

/* Each compared pair once; or else the sources; or else the first reactions. */
static void
add_cohort_panels (GArray *panels, const FtResult *fit)
{
  const FtModel *model = fit->inputs.model;

  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      const size_t reaction = model->comparisons[i].first;

      if (ft_fit_find_comparison (fit, ft_fit_find_quantity (fit, model->reactions[reaction].id)) ==
          &model->comparisons[i])
        add_across (panels, fit, reaction);
    }
  for (size_t i = 0; model->n_comparisons == 0 && i < model->n_reactions; i++)
    if (model->n_groups == 0 || ft_model_find_group_of (model, i) != FT_NONE)
      add_across (panels, fit, i);
}

FtFigure *
ft_figure_new_for_fit (const FtResult *fit)
{
  g_autoptr (GArray) panels = g_array_new (FALSE, FALSE, sizeof (FtPanel));
  g_autofree char *title = g_strdup_printf ("%s: fitted fluxes", fit->inputs.model->name);

  if (ft_fit_count_subjects (fit) > 1)
    add_cohort_panels (panels, fit);
  if (panels->len == 0)
    g_array_append_vals (panels,
                         (FtPanel[]){ { ft_figure_new_fluxes (fit, 0, FT_FITTED_NET), FALSE },
                                      { ft_figure_new_fitted_mids (fit, 0), FALSE } },
                         2);
  return ft_figure_new_page (title, &g_array_index (panels, FtPanel, 0), panels->len);
}
