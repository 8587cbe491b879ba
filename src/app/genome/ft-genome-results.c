/* The table of an analysis's result, and searching either table. */
#include "app/genome/ft-genome-page-private.h"
#include "app/widgets/ft-number.h"
#include "base/ft-i18n.h"

/* Above this, columns are not measured row by row. */
#define FEW_ROWS 200

static const struct
{
  const char *word;
  const char *label;
} words[] = {
  { "reaction", N_ ("Reaction") },
  { "name", N_ ("Name") },
  { "minimum", N_ ("Minimum") },
  { "maximum", N_ ("Maximum") },
  { "knockout", N_ ("Knock-out") },
  { "effect", N_ ("Effect") },
  { "objective", N_ ("Optimum") },
  { "fraction", N_ ("Fraction left") },
  { "zeros_before", N_ ("Fraction zero, as measured") },
  { "zeros_after", N_ ("As used") },
  { "sample", N_ ("Sample") },
  { "reactions", N_ ("Reactions") },
  { "high", N_ ("High") },
  { "medium", N_ ("Medium") },
  { "unknown", N_ ("Unknown") },
  { "absent", N_ ("Absent") },
  { "genes_found", N_ ("Genes found") },
  { "direction", N_ ("Direction") },
  { "needs", N_ ("Would be saved by") },
  { "model", N_ ("Model") },
  { "mean", N_ ("Mean") },
  { "sd", N_ ("SD") },
  { "q05", N_ ("5th centile") },
  { "median", N_ ("Median") },
  { "q95", N_ ("95th centile") },
  { "ess", N_ ("Effective points") },
  { "rhat", N_ ("R-hat") },
  { "group", N_ ("Group") },
  { "verdict", N_ ("Verdict") },
  { "dimension", N_ ("Dimension") },
  { "points", N_ ("Points") },
  { "first", N_ ("First group") },
  { "second", N_ ("Second group") },
  { "first_mean", N_ ("First mean") },
  { "second_mean", N_ ("Second mean") },
  { "p", N_ ("p") },
  { "fdr", N_ ("FDR") },
  { "none", N_ ("None") },
  { "reduced", N_ ("Reduced") },
  { "essential", N_ ("Essential") },
  { "infeasible", N_ ("Infeasible") },
  { "forward", N_ ("Forward") },
  { "backward", N_ ("Backward") },
  { "converged", N_ ("Converged") },
  { "unconverged", N_ ("Not converged") },
};

static const char *
translate (const char *word)
{
  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_str_equal (words[i].word, word))
      return _ (words[i].label);
  return NULL;
}

gboolean
ft_genome_rows_renew (FtGenomeRows *rows, FtGenomePage *page)
{
  g_autofree char *search = g_strstrip (g_strdup (gtk_editable_get_text (page->search)));

  if (rows->items != NULL && rows->view == ft_genome_page_get_view (page) && g_str_equal (rows->search, search))
    return FALSE;
  ft_genome_rows_clear (rows);
  *rows = (FtGenomeRows){ g_array_new (FALSE, FALSE, sizeof (size_t)), g_steal_pointer (&search),
                          ft_genome_page_get_view (page) };
  return TRUE;
}

void
ft_genome_rows_clear (FtGenomeRows *rows)
{
  g_clear_pointer (&rows->items, g_array_unref);
  g_clear_pointer (&rows->search, g_free);
}

gboolean
ft_genome_rows_match (const FtGenomeRows *rows, const char *text)
{
  const size_t length = strlen (rows->search);

  for (const char *start = text; *start != '\0'; start++)
    if ((*start | ' ') == (*rows->search | ' ') && g_ascii_strncasecmp (start, rows->search, length) == 0)
      return TRUE;
  return length == 0;
}

static void
fill_cell (gpointer owner, size_t position, const FtViewColumn *column, FtViewCell *cell)
{
  const FtGenomePage *self = owner;
  const size_t row = ft_genome_rows_get (&self->result_rows, position);
  const char *name = ft_table_get_column_name (self->result_table, column->item);

  if (ft_table_get_column_type (self->result_table, column->item) == FT_COLUMN_NUMBER)
    {
      cell->key = ft_table_get_number (self->result_table, row, column->item);
      cell->text = isnan (cell->key) ? g_strdup ("") : ft_number_format (cell->key, 4);
      return;
    }

  const char *text = ft_table_get_text (self->result_table, row, column->item);
  const gboolean is_word = g_strv_contains ((const char *const[]){ "effect", "verdict", "direction", NULL }, name);

  cell->text = g_strdup (is_word && translate (text) != NULL ? translate (text) : text);
  if (is_word && g_strv_contains ((const char *const[]){ "essential", "infeasible", "unconverged", NULL }, text))
    cell->colour = "warning_color";
}

/* The longest text stands for the widest. */
static const char *
find_widest (const FtTable *table, size_t column)
{
  const char *widest = "";

  if (ft_table_get_n_rows (table) <= FEW_ROWS)
    return NULL;
  if (ft_table_get_column_type (table, column) == FT_COLUMN_NUMBER)
    return "−0.0000000";
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (strlen (ft_table_get_text (table, row, column)) > strlen (widest))
      widest = ft_table_get_text (table, row, column);
  return widest;
}

static gboolean
row_matches (const FtGenomePage *self, size_t row)
{
  for (size_t column = 0; column < ft_table_get_n_columns (self->result_table); column++)
    if (ft_table_get_column_type (self->result_table, column) == FT_COLUMN_TEXT &&
        ft_genome_rows_match (&self->result_rows, ft_table_get_text (self->result_table, row, column)))
      return TRUE;
  return FALSE;
}

/* Which model a row is about comes second, however far to the right the result has it. */
static void
add_columns (FtGenomePage *self)
{
  const FtTable *table = self->result_table;

  ft_table_view_clear_columns (self->results);
  for (FtColumnType type = FT_COLUMN_TEXT; table != NULL && type <= FT_COLUMN_NUMBER; type++)
    for (size_t column = 0; column < ft_table_get_n_columns (table); column++)
      if (ft_table_get_column_type (table, column) == type &&
          translate (ft_table_get_column_name (table, column)) != NULL)
        ft_table_view_add_column (self->results,
                                  (FtViewColumn){ .title = translate (ft_table_get_column_name (table, column)),
                                                  .widest = find_widest (table, column),
                                                  .gives_way = type == FT_COLUMN_TEXT,
                                                  .fill = fill_cell,
                                                  .item = column });
}

void
ft_genome_page_show_results (FtGenomePage *self, FtTable *table)
{
  if (table != self->result_table)
    {
      ft_table_view_select (self->results, FT_NONE);
      g_clear_pointer (&self->result_table, ft_table_unref);
      self->result_table = table != NULL ? ft_table_ref (table) : NULL;
      ft_genome_rows_clear (&self->result_rows);
      add_columns (self);
    }
  if (!ft_genome_rows_renew (&self->result_rows, self))
    return;
  for (size_t row = 0; table != NULL && row < ft_table_get_n_rows (table); row++)
    if (row_matches (self, row))
      g_array_append_val (self->result_rows.items, row);
  ft_table_view_show_rows (self->results, self->result_rows.items->len, self);
}

static void
on_row_picked (FtGenomePage *self, guint position)
{
  const size_t column = ft_table_find_column (self->result_table, "reaction");
  const size_t row = ft_genome_rows_get (&self->result_rows, position);

  if (column != FT_NONE)
    ft_genome_page_select (self,
                           ft_model_find_reaction (self->network, ft_table_get_text (self->result_table, row, column)));
}

void
ft_genome_page_init_results (FtGenomePage *self)
{
  g_signal_connect_object (self->results, "row-picked", G_CALLBACK (on_row_picked), self, G_CONNECT_SWAPPED);
}
