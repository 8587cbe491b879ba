#include "app/twin/ft-trials-view.h"

#include "base/ft-i18n.h"

#include <math.h>

static void
fill_number (gpointer trials, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->key = ft_table_get_number (trials, row, column->item);
  cell->text = isnan (cell->key) ? g_strdup ("–") : g_strdup_printf ("%.4g", cell->key);
  if (g_str_equal (ft_table_read_text (trials, row, "chosen"), "yes"))
    {
      g_autofree char *number = column->item == 0 ? cell->text : NULL;

      cell->shade = 0.25;
      if (number != NULL)
        cell->text = g_strdup_printf (_ ("%s (chosen)"), number);
    }
}

/* Not every method searches every setting. */
static gboolean
has_numbers (const FtTable *trials, size_t column)
{
  for (size_t row = 0; row < ft_table_get_n_rows (trials); row++)
    if (!isnan (ft_table_get_number (trials, row, column)))
      return TRUE;
  return FALSE;
}

void
ft_trials_show (FtTableView *view, FtTable *trials)
{
  static const struct
  {
    const char *name;
    const char *title;
  } columns[] = {
    { "trial", N_ ("Trial") },
    { "loss", N_ ("Validation loss (lower is better, even below 0)") },
    { "rate", N_ ("Rate") },
    { "layers", N_ ("Dense layers") },
    { "first_units", N_ ("First units") },
    { "later_units", N_ ("Later units") },
    { "epsilon", N_ ("Epsilon") },
  };

  ft_table_view_clear_columns (view);
  for (size_t i = 0; i < G_N_ELEMENTS (columns); i++)
    if (has_numbers (trials, ft_table_find_column (trials, columns[i].name)))
      ft_table_view_add_column (view, (FtViewColumn){ .title = _ (columns[i].title),
                                                      .fill = fill_number,
                                                      .item = ft_table_find_column (trials, columns[i].name) });
  ft_table_view_show_rows (view, ft_table_get_n_rows (trials), trials);
}
