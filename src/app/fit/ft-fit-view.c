#include "app/fit/ft-fit-view.h"

#include "base/ft-i18n.h"
#include "figure/ft-cohort.h"
#include "figure/ft-fit-figures.h"
#include "fit/ft-fit-words.h"
#include "fit/ft-regression.h"

/* What a column shows: its `part`. */
typedef enum
{
  PART_NAME,
  PART_VALUE,
  PART_INTERVAL,
  PART_REFITS,
  PART_LIMITS,
  PART_MINUTES,
  PART_MEASURED,
  PART_MISFIT,
  PART_OBJECTIVE,
  PART_VERDICT,
} Part;

static const struct
{
  const char *label;
  const char *table;
} kinds[FT_N_FIT_VIEWS] = {
  [FT_FIT_VIEW_FLUXES] = { N_ ("Fluxes"), "fluxes" },
  [FT_FIT_VIEW_POOLS] = { N_ ("Pools"), "fluxes" },
  [FT_FIT_VIEW_MIDS] = { N_ ("Measured against fitted"), "fitted" },
  [FT_FIT_VIEW_ACROSS] = { N_ ("Across samples"), "fluxes" },
  [FT_FIT_VIEW_REGRESSION] = { N_ ("Two-source regression"), "regression" },
};

void
ft_fit_view_clear (FtFitView *self)
{
  g_clear_pointer (&self->fit, ft_result_unref);
  g_clear_pointer (&self->peaks, g_array_unref);
}

const char *
ft_fit_view_get_label (FtFitViewKind kind)
{
  return _ (kinds[kind].label);
}

FtTable *
ft_fit_view_get_table (const FtFitView *self)
{
  return ft_table_set_get_table (self->fit->tables, kinds[self->kind].table);
}

gboolean
ft_fit_view_is_offered (const FtResult *fit, FtFitViewKind kind)
{
  if (kind == FT_FIT_VIEW_POOLS)
    return ft_fit_get_kind (fit) == FT_FIT_TIME_COURSE;
  if (kind == FT_FIT_VIEW_ACROSS)
    return ft_fit_count_subjects (fit) > 1;
  return ft_table_get_n_rows (ft_table_set_get_table (fit->tables, kinds[kind].table)) > 0;
}

gboolean
ft_fit_view_is_of_one_subject (const FtFitView *self)
{
  return self->kind < FT_FIT_VIEW_ACROSS;
}

FtFigure *
ft_fit_view_new_figure (const FtFitView *self)
{
  if (self->kind == FT_FIT_VIEW_ACROSS)
    return ft_figure_new_flux_across (self->fit, self->quantity);
  if (self->kind == FT_FIT_VIEW_REGRESSION)
    return ft_figure_new_regression (self->fit);
  if (self->subject == FT_NONE)
    return NULL;
  if (self->kind == FT_FIT_VIEW_MIDS)
    return ft_figure_new_fitted_mids (self->fit, self->subject);
  return ft_figure_new_fluxes (self->fit, self->subject,
                               self->kind == FT_FIT_VIEW_POOLS ? FT_FITTED_POOL : FT_FITTED_NET);
}

static void
fill_range (FtViewCell *cell, FtRange range)
{
  cell->text = ft_fitted_dup_interval (&(FtFitted){ .interval = range });
  cell->key = range.lower;
}

/* Down a table of one subject, the column's item is the first row's quantity. */
static void
fill_quantity (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtFitView *self = owner;
  const gboolean is_across = self->kind == FT_FIT_VIEW_ACROSS;
  const size_t quantity = column->item + (is_across ? 0 : row);
  const FtFitted fitted = ft_fit_get_quantity (self->fit, is_across ? row : self->subject, quantity);

  if (column->part == PART_NAME)
    {
      cell->text = ft_fit_dup_quantity_label (self->fit, quantity);
      cell->tooltip = g_strdup (fitted.id);
    }
  else if (column->part == PART_VALUE)
    {
      cell->text = ft_fit_dup_number (fitted.value);
      cell->key = fitted.value;
    }
  else if (column->part == PART_INTERVAL)
    {
      cell->text = ft_fitted_dup_interval (&fitted);
      cell->key = fitted.interval.lower;
    }
  else if (!fitted.is_fixed)
    fill_range (cell, column->part == PART_REFITS ? fitted.refits : fitted.limits);
}

static void
fill_subject (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  static const char *const signs[] = { [FT_FIT_OK] = "✓", [FT_FIT_UNTESTABLE] = "◇", [FT_FIT_REJECTED] = "✕" };
  static const char *const colours[] = { [FT_FIT_OK] = "success_color", [FT_FIT_REJECTED] = "error_color" };
  const FtGoodness goodness = ft_fit_get_goodness (((const FtFitView *) owner)->fit, row);

  if (column->part == PART_NAME)
    cell->text = g_strdup (goodness.name);
  else if (column->part == PART_OBJECTIVE)
    {
      cell->text = ft_fit_dup_number (goodness.objective);
      cell->key = goodness.objective;
    }
  else
    {
      cell->text = g_strdup_printf ("%s %s", signs[goodness.verdict], ft_fit_verdict_get_label (goodness.verdict));
      cell->colour = colours[goodness.verdict];
      cell->tooltip = g_strdup (ft_holding_get_sentence (goodness.holding));
    }
}

static void
fill_peak (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtFitView *self = owner;
  const FtFittedPeak *peak = &g_array_index (self->peaks, FtFittedPeak, row);
  g_autofree char *metabolite = ft_model_dup_metabolite_label (self->fit->inputs.model, peak->metabolite);

  switch (column->part)
    {
    case PART_NAME:
      cell->text = g_strdup_printf ("%s M+%u", metabolite, peak->mass);
      break;
    case PART_MINUTES:
      cell->key = peak->minutes;
      cell->text = g_strdup_printf ("%g", peak->minutes);
      break;
    case PART_MEASURED:
      cell->key = peak->measured;
      cell->text = g_strdup_printf ("%.2f ± %.2f", 100 * peak->measured, 100 * peak->sd);
      break;
    case PART_VALUE:
      cell->key = peak->fitted;
      cell->text = g_strdup_printf ("%.2f", 100 * peak->fitted);
      break;
    default:
      cell->key = fabs (ft_fitted_peak_get_misfit (peak));
      cell->text = cell->key < 0.05 ? g_strdup ("0.0") : g_strdup_printf ("%+.1f", ft_fitted_peak_get_misfit (peak));
      cell->colour = cell->key >= FT_NOTABLE_MISFIT ? "error_color" : NULL;
    }
}

/* The column's item is the table's column. */
static void
fill_regression (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtTable *table = ft_fit_view_get_table (owner);

  if (column->part == PART_VERDICT)
    {
      cell->text = g_strdup (ft_doubt_get_label (ft_regression_get_doubt (table, row)));
      cell->colour = "error_color";
    }
  else if (ft_table_get_column_type (table, column->item) == FT_COLUMN_TEXT)
    cell->text = g_strdup (ft_table_get_text (table, row, column->item));
  else
    {
      cell->key = ft_table_get_number (table, row, column->item);
      cell->text = g_strdup_printf ("%.3g%%", 100 * cell->key);
    }
}

static void
add_column (FtTableView *table_view, const char *title, FtViewCellFunc fill, size_t item, Part part)
{
  ft_table_view_add_column (table_view, (FtViewColumn){ .title = title, .fill = fill, .item = item, .part = part });
}

/* Like the next three, returns the number of rows. */
static size_t
add_quantity_columns (const FtFitView *self, FtTableView *table_view)
{
  const size_t n_quantities = ft_fit_count_quantities (self->fit);
  const gboolean are_pools = self->kind == FT_FIT_VIEW_POOLS;
  size_t n_fluxes = 0;

  while (n_fluxes < n_quantities && ft_fit_get_quantity_kind (self->fit, n_fluxes) != FT_FITTED_POOL)
    n_fluxes++;

  const size_t first = are_pools ? n_fluxes : 0;

  add_column (table_view, are_pools ? _ ("Pool") : _ ("Flux"), fill_quantity, first, PART_NAME);
  add_column (table_view, _ ("Best fit"), fill_quantity, first, PART_VALUE);
  add_column (table_view, _ ("95% interval"), fill_quantity, first, PART_INTERVAL);
  if (!isnan (ft_fit_get_quantity (self->fit, 0, 0).refits.lower))
    add_column (table_view, _ ("95% of refits"), fill_quantity, first, PART_REFITS);
  add_column (table_view, _ ("Bounds allow"), fill_quantity, first, PART_LIMITS);
  if (self->subject == FT_NONE)
    return 0;
  return are_pools ? n_quantities - n_fluxes : n_fluxes;
}

static size_t
add_peak_columns (FtFitView *self, FtTableView *table_view)
{
  add_column (table_view, _ ("Isotopologue"), fill_peak, 0, PART_NAME);
  if (ft_fit_get_kind (self->fit) == FT_FIT_TIME_COURSE)
    add_column (table_view, _ ("Minutes"), fill_peak, 0, PART_MINUTES);
  add_column (table_view, _ ("Measured ± SD used (%)"), fill_peak, 0, PART_MEASURED);
  add_column (table_view, _ ("Fitted (%)"), fill_peak, 0, PART_VALUE);
  add_column (table_view, _ ("Misfit (SDs)"), fill_peak, 0, PART_MISFIT);
  if (self->subject == FT_NONE)
    return 0;
  g_clear_pointer (&self->peaks, g_array_unref);
  self->peaks = ft_fit_dup_peaks (self->fit, self->subject);
  return self->peaks->len;
}

static size_t
add_subject_columns (const FtFitView *self, FtTableView *table_view)
{
  const FtModel *model = self->fit->inputs.model;
  const FtComparison *pair = ft_fit_find_comparison (self->fit, self->quantity);

  add_column (table_view, _ ("Sample"), fill_subject, 0, PART_NAME);
  for (size_t side = 0; side < (pair != NULL ? 2U : 1U); side++)
    {
      size_t quantity = self->quantity;
      const char *title = _ ("Best fit");

      if (pair != NULL)
        {
          const size_t reactions[] = { pair->first, pair->second };

          quantity = ft_fit_find_quantity (self->fit, model->reactions[reactions[side]].id);
          title = ft_comparison_get_side_name (model, reactions[side], reactions[1 - side]);
        }
      add_column (table_view, title, fill_quantity, quantity, PART_VALUE);
      add_column (table_view, _ ("95% interval"), fill_quantity, quantity, PART_INTERVAL);
    }
  add_column (table_view, "χ²", fill_subject, 0, PART_OBJECTIVE);
  add_column (table_view, _ ("Fit"), fill_subject, 0, PART_VERDICT);
  return ft_fit_count_subjects (self->fit);
}

static size_t
add_regression_columns (const FtFitView *self, FtTableView *table_view)
{
  const FtTable *table = ft_fit_view_get_table (self);

  add_column (table_view, _ ("Sample"), fill_regression, ft_table_find_column (table, "sample"), PART_NAME);
  add_column (table_view, _ ("Source"), fill_regression, ft_table_find_column (table, "quantity"), PART_NAME);
  add_column (table_view, _ ("Share"), fill_regression, ft_table_find_column (table, "value"), PART_VALUE);
  add_column (table_view, _ ("RMS misfit"), fill_regression, ft_table_find_column (table, "rms"), PART_MISFIT);
  add_column (table_view, _ ("Caution"), fill_regression, 0, PART_VERDICT);
  return ft_table_get_n_rows (table);
}

void
ft_fit_view_show_table (FtFitView *self, FtTableView *table_view)
{
  size_t n_rows = 0;

  ft_table_view_clear_columns (table_view);
  if (self->kind == FT_FIT_VIEW_MIDS)
    n_rows = add_peak_columns (self, table_view);
  else if (self->kind == FT_FIT_VIEW_ACROSS)
    n_rows = add_subject_columns (self, table_view);
  else if (self->kind == FT_FIT_VIEW_REGRESSION)
    n_rows = add_regression_columns (self, table_view);
  else
    n_rows = add_quantity_columns (self, table_view);
  ft_table_view_show_rows (table_view, n_rows, self);
}
