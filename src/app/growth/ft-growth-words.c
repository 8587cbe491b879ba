#include "app/growth/ft-growth-words.h"

#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "growth/ft-contest.h"
#include "growth/ft-growth-fit.h"

/* The rest are in the view of the parameters. */
#define MAX_LISTED 10

static const struct
{
  const char *name;
  const char *title;
} titles[] = {
  { "parameter", N_ ("Parameter") },
  { "value", N_ ("Value") },
  { "low", N_ ("Low") },
  { "high", N_ ("High") },
  { "unit", N_ ("Unit") },
  { "status", N_ ("Status") },
  { "well", N_ ("Well") },
  { "condition", N_ ("Condition") },
  { "live_start", N_ ("Live at 0 h") },
  { "dead_start", N_ ("Dead at 0 h") },
  { "k_bys", N_ ("k_bys, 1/day") },
  { "rmse", N_ ("RMS error") },
  { "equivalent_glucose", N_ ("Equivalent, mM") },
  { "concordance", N_ ("Concordance") },
  { "split", N_ ("Held out") },
  { "model", N_ ("Model") },
  { "r2", N_ ("R²") },
  { "mean_error", N_ ("Mean error") },
  { "mean_error_pct", N_ ("Mean, %") },
  { "end_error", N_ ("End error") },
  { "end_error_pct", N_ ("End, %") },
  { "first", N_ ("Model") },
  { "second", N_ ("Against") },
  { "difference", N_ ("Difference in R²") },
  { "statistic", N_ ("F or t") },
  { "p", N_ ("p, adjusted") },
};

/* @word is from a column of text that holds no user's names. */
static const char *
translate (const char *word)
{
  static const char *const words[][2] = { { "determined", N_ ("Determined") },
                                          { "undetermined", N_ ("Undetermined") },
                                          { "well", N_ ("Wells") },
                                          { "condition", N_ ("Conditions") },
                                          { "all", N_ ("All (ANOVA)") } };

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (words[i][0], word))
      return _ (words[i][1]);
  return ft_entrant_get_label (word);
}

static const char *
get_meaning (const char *parameter)
{
  static const char *const meanings[][2] = {
    { "k_p", N_ ("Proliferation") },
    { "k_d", N_ ("Death by starvation") },
    { "v", N_ ("Glucose uptake") },
    { "k_bys0", N_ ("Extra bystander death") },
    { "alpha", N_ ("Protection by glucose") },
    { "beta", N_ ("Least bystander death") },
    { "G_in", N_ ("Inhibition of uptake") },
    { "r", N_ ("Growth rate") },
    { "K", N_ ("Plateau") },
    { "c0", N_ ("Start") },
  };
  g_autofree char *symbol = g_strndup (parameter, strcspn (parameter, "@"));

  for (size_t i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (g_str_equal (meanings[i][0], symbol))
      return _ (meanings[i][1]);
  return "";
}

static void
attach_parameter (GtkGrid *grid, const FtTable *table, size_t row, int line, gboolean is_logistic)
{
  const char *name = ft_table_read_text (table, row, "parameter");
  const gboolean is_determined = g_str_equal (ft_table_read_text (table, row, "status"), "determined");
  g_autofree char *symbol = g_strndup (name, is_logistic ? strcspn (name, "@") : strlen (name));
  g_autofree char *value = ft_number_format (ft_table_read_number (table, row, "value"), 3);
  g_autofree char *low = ft_number_format (ft_table_read_number (table, row, "low"), 3);
  g_autofree char *high = ft_number_format (ft_table_read_number (table, row, "high"), 3);
  const char *unit = ft_table_read_text (table, row, "unit");
  g_autofree char *amount = g_strjoin (" ", value, g_str_has_prefix (unit, "1/") ? unit + 1 : unit, NULL);
  g_autofree char *interval =
      g_strdup_printf (is_determined ? _ ("%s to %s") : _ ("Undetermined: %s to %s"), low, high);
  GtkWidget *title = ft_label_new (symbol, "heading");
  GtkWidget *meaning = ft_label_new (get_meaning (name), "caption");

  gtk_label_set_wrap (GTK_LABEL (title), g_utf8_strlen (symbol, -1) > 10);
  gtk_widget_set_margin_top (meaning, line > 0 ? 8 : 0);
  gtk_grid_attach (grid, meaning, 0, 3 * line, 2, 1);
  gtk_grid_attach (grid, title, 0, 3 * line + 1, 1, 1);
  gtk_grid_attach (grid, ft_label_new (amount, NULL), 1, 3 * line + 1, 1, 1);
  gtk_grid_attach (grid, ft_label_new (interval, is_determined ? "caption dim-label" : "caption warning"), 1,
                   3 * line + 2, 1, 1);
}

void
ft_growth_describe_fit (GtkBox *box, const FtResult *fit, const FtWells *wells, size_t well)
{
  const FtTable *table = ft_table_set_get_table (fit->tables, "parameters");
  const gboolean is_logistic = !ft_wells_have_glucose_series (wells->list);
  const size_t first = is_logistic ? FT_N_LOGISTIC_PARAMETERS * wells->list.items[well].condition : 0;
  const size_t n = is_logistic ? FT_N_LOGISTIC_PARAMETERS : MIN (ft_table_get_n_rows (table), MAX_LISTED);
  g_autofree char *condition = ft_well_dup_condition_label (&wells->list.items[well]);
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  ft_box_add_text (box, "title-4", "%s", is_logistic ? _ ("Logistic growth") : _ ("Glucose model"));
  if (is_logistic && wells->n_conditions > 1)
    ft_box_add_text (box, "caption dim-label", _ ("%s, with 95%% intervals. Click a curve to see another condition."),
                     condition);
  else
    ft_box_add_text (box, "caption dim-label", _ ("From %zu wells, with 95%% intervals"), wells->list.n);
  gtk_grid_set_column_spacing (grid, 12);
  for (size_t i = 0; i < n; i++)
    attach_parameter (grid, table, first + i, (int) i, is_logistic);
  gtk_box_append (box, GTK_WIDGET (grid));
}

void
ft_growth_describe_well (GtkBox *box, const FtResult *fit, const FtWells *wells, size_t well)
{
  const FtTable *table = ft_table_set_get_table (fit->tables, "wells");
  const double equivalent = ft_table_read_number (table, well, "equivalent_glucose");
  g_autofree char *condition = ft_well_dup_condition_label (&wells->list.items[well]);
  g_autofree char *level = ft_number_format (equivalent, 2);

  ft_box_add_text (box, "title-4", _ ("Well %s"), wells->list.items[well].name);
  ft_box_add_text (box, NULL, _ ("%s. The fit typically misses a live reading by %.1f points of confluence."),
                   condition, 100 * ft_table_read_number (table, well, "rmse"));
  if (!isnan (equivalent))
    ft_box_add_text (box, NULL, _ ("It grows most like an untreated well at %s mM glucose (concordance %.3f)."), level,
                     ft_table_read_number (table, well, "concordance"));
}

void
ft_growth_describe_forecast (GtkBox *box, const FtTable *forecast)
{
  const size_t last = ft_table_get_n_rows (forecast) - 1;
  const double equivalent = ft_table_read_number (forecast, last, "equivalent_glucose");
  g_autofree char *level = ft_number_format (equivalent, 2);

  ft_box_add_text (
      box, NULL,
      _ ("After %g h, live cells cover %.0f%% of the well (%.0f to %.0f) and dead cells %.1f%% (%.1f to %.1f)."),
      ft_table_read_number (forecast, last, "hours"), 100 * ft_table_read_number (forecast, last, "live"),
      100 * ft_table_read_number (forecast, last, "live_low"), 100 * ft_table_read_number (forecast, last, "live_high"),
      100 * ft_table_read_number (forecast, last, "dead"), 100 * ft_table_read_number (forecast, last, "dead_low"),
      100 * ft_table_read_number (forecast, last, "dead_high"));
  if (!isnan (equivalent))
    ft_box_add_text (box, "heading", _ ("Equivalent glucose: it grows most like an untreated well at %s mM."), level);
}

void
ft_growth_describe_comparison (GtkBox *box, const FtResult *comparison)
{
  const FtTable *table = ft_table_set_get_table (comparison->tables, "comparison");

  ft_box_add_text (box, "title-4", "%s", _ ("Which predicts best?"));
  for (size_t first = 0; first < ft_table_get_n_rows (table); first += FT_N_ENTRANTS)
    {
      size_t best = first;

      for (size_t row = first; row < first + FT_N_ENTRANTS; row++)
        best = ft_table_read_number (table, row, "r2") > ft_table_read_number (table, best, "r2") ? row : best;
      ft_box_add_text (
          box, NULL,
          first == 0 ? _ ("For a new well: %s, with R²\u00a0%.3f.") : _ ("For a new condition: %s, with R²\u00a0%.3f."),
          ft_entrant_get_label (ft_table_read_text (table, best, "model")), ft_table_read_number (table, best, "r2"));
    }
  ft_box_add_text (
      box, "caption dim-label", "%s",
      _ ("A held-out well has replicates among the training wells, which favours trees. The splits share wells, so "
         "their intervals and tests describe this plate, not a new experiment."));
}

void
ft_growth_describe_warnings (GtkBox *box, const FtResult *result)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);

  ft_box_add_notices (box, warnings);
}

static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtTable *table = owner;
  const char *name = ft_table_get_column_name (table, column->item);

  if (ft_table_get_column_type (table, column->item) == FT_COLUMN_TEXT)
    {
      const char *text = ft_table_get_text (table, row, column->item);

      cell->text = g_strdup (g_str_equal (name, "well") || g_str_equal (name, "condition") ? text : translate (text));
      cell->colour = g_str_equal (text, "undetermined") ? "warning_color" : NULL;
      return;
    }
  cell->key = ft_table_get_number (table, row, column->item);
  cell->text = isnan (cell->key) ? g_strdup ("") : ft_number_format (cell->key, 3);
}

static void
fill_meaning (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup (get_meaning (ft_table_read_text (owner, row, "parameter")));
}

static gboolean
is_empty (const FtTable *table, size_t column)
{
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (ft_table_get_column_type (table, column) == FT_COLUMN_TEXT || !isnan (ft_table_get_number (table, row, column)))
      return FALSE;
  return TRUE;
}

void
ft_growth_show_table (FtTableView *view, FtTable *table)
{
  ft_table_view_clear_columns (view);
  for (size_t column = 0; table != NULL && column < ft_table_get_n_columns (table); column++)
    for (size_t i = 0; i < G_N_ELEMENTS (titles); i++)
      if (g_str_equal (titles[i].name, ft_table_get_column_name (table, column)) && !is_empty (table, column))
        {
          const gboolean is_long =
              ft_table_get_n_rows (table) > 100 && ft_table_get_column_type (table, column) == FT_COLUMN_NUMBER;

          ft_table_view_add_column (view, (FtViewColumn){ .title = _ (titles[i].title),
                                                          .widest = is_long ? "0.00000" : NULL,
                                                          .fill = fill_cell,
                                                          .item = column });
          if (g_str_equal (titles[i].name, "parameter"))
            ft_table_view_add_column (
                view, (FtViewColumn){ .title = _ ("Meaning"), .gives_way = TRUE, .fill = fill_meaning });
        }
  ft_table_view_show_rows (view, table != NULL ? ft_table_get_n_rows (table) : 0, table);
  ft_table_view_select (view, FT_NONE);
}
