/* The tables of the Cell fluxes page. */
#include "app/cellflux/ft-cell-flux-page-private.h"
#include "app/widgets/ft-number.h"
#include "base/ft-i18n.h"

#define N_FIGURES 3
#define MOST_COLUMNS 8

typedef enum
{
  AS_IS,
  AS_PERCENT,
  AS_VERDICT,
  AS_REACTION,
  AS_SOURCE,
} Format;

typedef struct
{
  const char *name;
  const char *title; /* Marked with N_(). */
  Format format;
} Column;

/* A table of the topic's result. */
typedef struct
{
  const char *table;
  Column columns[MOST_COLUMNS];
} Layout;

/* What a table view shows. */
typedef struct
{
  FtTable *table;
  GArray *rows;
  const FtFluxAtlas *atlas;
} Sheet;

#define SAMPLE_AND_TYPE                                                                                                \
  { "sample", N_ ("Sample"), AS_IS }, { "type", N_ ("Cell type"), AS_IS }
#define SEED_RANGE(format)                                                                                             \
  { "low", N_ ("Lowest"), format }, { "high", N_ ("Highest"), format }
#define VERDICT                                                                                                        \
  {                                                                                                                    \
    "verdict", N_ ("Verdict"), AS_VERDICT                                                                              \
  }

static const Layout reactions_layout = { NULL,
                                         { { "name", N_ ("Reaction"), AS_IS },
                                           { "type", N_ ("Cell type"), AS_IS },
                                           { "found", N_ ("Genes found"), AS_IS },
                                           { "genes", N_ ("Genes listed"), AS_IS },
                                           { "missing", N_ ("Not found"), AS_IS } } };
static const Layout fits_layout = { "fits",
                                    { { "sample", N_ ("Sample"), AS_IS },
                                      { "seed", N_ ("Seed"), AS_IS },
                                      { "epochs", N_ ("Epochs"), AS_IS },
                                      { "total", N_ ("Loss"), AS_IS },
                                      { "stop", N_ ("Ended"), AS_IS } } };
static const Layout shares_layout = { "shares",
                                      { SAMPLE_AND_TYPE,
                                        { "quantity", N_ ("Source"), AS_SOURCE },
                                        { "mean", N_ ("Share"), AS_PERCENT },
                                        SEED_RANGE (AS_PERCENT),
                                        VERDICT } };
static const Layout ranges_layout = { "ranges",
                                      { SAMPLE_AND_TYPE,
                                        { "quantity", N_ ("Source"), AS_SOURCE },
                                        { "mean", N_ ("Share"), AS_PERCENT },
                                        { "least", N_ ("At least"), AS_PERCENT },
                                        { "most", N_ ("At most"), AS_PERCENT },
                                        VERDICT } };
static const Layout means_layout = {
  "means", { SAMPLE_AND_TYPE, { "mean", N_ ("Mean flux"), AS_IS }, SEED_RANGE (AS_IS), VERDICT }
};
static const Layout stress_layout = { "stress",
                                      { SAMPLE_AND_TYPE,
                                        { "name", N_ ("Metabolite"), AS_IS },
                                        { "mean", N_ ("Imbalance"), AS_IS },
                                        SEED_RANGE (AS_IS),
                                        { "fdr", N_ ("FDR"), AS_IS } } };
static const Layout exchange_layout = { "exchange",
                                        { { "sample", N_ ("Sample"), AS_IS },
                                          { "name", N_ ("Exchange of"), AS_IS },
                                          { "type", N_ ("From"), AS_IS },
                                          { "taker", N_ ("To"), AS_IS },
                                          { "surplus", N_ ("Surplus"), AS_IS },
                                          { "deficit", N_ ("Deficit"), AS_IS },
                                          { "fdr", N_ ("FDR"), AS_IS } } };
static const Layout sensitivity_layout = {
  "sensitivity",
  { SAMPLE_AND_TYPE, { "gene", N_ ("Gene"), AS_IS }, { "mean", N_ ("Sensitivity"), AS_IS }, SEED_RANGE (AS_IS) }
};
static const Layout changes_layout = { "changes",
                                       { { "reaction", N_ ("Reaction"), AS_REACTION },
                                         { "type", N_ ("Cell type"), AS_IS },
                                         { "before", N_ ("Before"), AS_IS },
                                         { "after", N_ ("After"), AS_IS },
                                         { "change", N_ ("Change"), AS_IS } } };
static const Layout clusters_layout = {
  "reactions",
  { { "name", N_ ("Reaction"), AS_IS }, { "reaction", N_ ("Id"), AS_IS }, { "cluster", N_ ("Cluster"), AS_IS } }
};

static const Layout *const layouts[FT_N_TOPICS] = {
  [FT_TOPIC_FITTING] = &fits_layout,       [FT_TOPIC_SHARES] = &shares_layout,
  [FT_TOPIC_TWIN] = &shares_layout,        [FT_TOPIC_VIOLINS] = &means_layout,
  [FT_TOPIC_STRESS] = &stress_layout,      [FT_TOPIC_SENSITIVITY] = &sensitivity_layout,
  [FT_TOPIC_KNOCK_DOWN] = &changes_layout, [FT_TOPIC_CLUSTERS] = &clusters_layout,
};

/* The exchanges stand under the heat map of stress until its own numbers are asked for. */
static const Layout *
get_layout (const FtCellFluxPage *self)
{
  if (self->topic == FT_TOPIC_SHARES && gtk_toggle_button_get_active (self->with_table) && self->atlas != NULL &&
      self->atlas->view->is_anchored)
    return &ranges_layout;
  return self->topic == FT_TOPIC_STRESS && !gtk_toggle_button_get_active (self->with_table) ? &exchange_layout
                                                                                            : layouts[self->topic];
}

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  ft_table_unref (sheet->table);
  g_array_unref (sheet->rows);
  g_free (sheet);
}

static void
fill_text (const Sheet *sheet, const char *text, Format format, FtViewCell *cell)
{
  for (FtFluxVerdict verdict = 0; format == AS_VERDICT && verdict < FT_N_FLUX_VERDICTS; verdict++)
    if (g_str_equal (text, ft_flux_verdict_get_word (verdict)))
      {
        cell->text = g_strdup (ft_flux_view_describe_verdict (sheet->atlas->view, verdict));
        cell->colour = verdict > FT_FLUX_ONE_SEED ? "warning_color" : NULL;
        return;
      }
  if (format == AS_SOURCE)
    cell->text = ft_flux_atlas_dup_source_label (sheet->atlas, text);
  else
    cell->text = format == AS_REACTION ? ft_flux_atlas_dup_reaction_label (sheet->atlas, text, "") : g_strdup (text);
  cell->tooltip = g_strdup (*text != '\0' ? text : NULL);
}

static void
fill_cell (gpointer owner, size_t index, const FtViewColumn *column, FtViewCell *cell)
{
  const Sheet *sheet = owner;
  const size_t row = g_array_index (sheet->rows, size_t, index);
  const size_t flags = ft_table_get_n_columns (sheet->table) - 1;

  if (g_str_equal (ft_table_get_column_name (sheet->table, flags), "flag") &&
      ft_table_get_number (sheet->table, row, flags) > 0)
    {
      cell->colour = "warning_color";
      cell->is_flagged = column->item == 0;
    }
  if (ft_table_get_column_type (sheet->table, column->item) == FT_COLUMN_TEXT)
    {
      fill_text (sheet, ft_table_get_text (sheet->table, row, column->item), (Format) column->part, cell);
      return;
    }
  cell->key = ft_table_get_number (sheet->table, row, column->item);
  if (isnan (cell->key))
    cell->text = g_strdup ("–");
  else
    cell->text = column->part == AS_PERCENT ? g_strdup_printf (_ ("%.0f%%"), 100 * cell->key)
                                            : ft_number_format (cell->key, N_FIGURES);
}

/* By counting bytes, which is quick however many rows there are. */
static char *
dup_widest (const Sheet *sheet, size_t item, Format format)
{
  char *widest = g_strdup ("");

  for (guint i = 0; i < sheet->rows->len; i++)
    {
      FtViewCell cell = { 0 };

      fill_cell ((gpointer) sheet, i, &(FtViewColumn){ .item = item, .part = format }, &cell);
      if (strlen (cell.text) + 2 > strlen (widest))
        {
          g_free (widest);
          widest = g_strconcat (cell.text, "  ", NULL);
        }
      g_free (cell.text);
      g_free (cell.tooltip);
    }
  return widest;
}

static void
add_column (FtTableView *view, const Sheet *sheet, size_t item, const char *title, Format format)
{
  const gboolean is_text = ft_table_get_column_type (sheet->table, item) == FT_COLUMN_TEXT;
  g_autofree char *widest = dup_widest (sheet, item, format);

  ft_table_view_add_column (view, (FtViewColumn){ .title = title,
                                                  .widest = widest,
                                                  .is_centred = !is_text,
                                                  .gives_way = is_text,
                                                  .fill = fill_cell,
                                                  .item = item,
                                                  .part = format });
}

/* Whether @row is about the flux and sample that the figure shows. */
static gboolean
is_on_show (const FtCellFluxPage *self, const FtTable *table, size_t row)
{
  const gboolean has_step = self->topic == FT_TOPIC_VIOLINS || self->topic == FT_TOPIC_SENSITIVITY;

  if ((has_step || self->topic == FT_TOPIC_KNOCK_DOWN || self->topic == FT_TOPIC_STRESS) &&
      gtk_widget_get_visible (GTK_WIDGET (self->samples)) && self->choice.sample != FT_UNLABELLED &&
      !g_str_equal (ft_table_read_text (table, row, "sample"), self->atlas->samples->names->pdata[self->choice.sample]))
    return FALSE;
  if (!has_step)
    return TRUE;

  const size_t reaction = ft_flux_view_find_reaction (self->atlas->view, ft_table_read_text (table, row, "reaction"));

  return reaction != FT_NONE && self->atlas->steps->codes[reaction] == self->choice.step;
}

/* With no @layout it shows the pairing. A @table of NULL, or without rows, hides the view. */
static void
show_sheet (FtCellFluxPage *self, FtTableView *view, FtTable *table, const Layout *layout)
{
  Sheet *sheet = g_new (Sheet, 1);

  *sheet = (Sheet){ table != NULL ? ft_table_ref (table) : ft_table_new (), g_array_new (FALSE, FALSE, sizeof (size_t)),
                    self->atlas };
  for (size_t row = 0; row < ft_table_get_n_rows (sheet->table); row++)
    if (is_on_show (self, table, row))
      g_array_append_val (sheet->rows, row);
  ft_table_view_clear_columns (view);
  for (size_t i = 0; table != NULL && layout != NULL && layout->columns[i].name != NULL; i++)
    add_column (view, sheet, ft_table_find_column (table, layout->columns[i].name), _ (layout->columns[i].title),
                layout->columns[i].format);
  for (size_t i = 0; table != NULL && layout == NULL && i + 1 < ft_table_get_n_columns (table); i++)
    add_column (view, sheet, i,
                i >= 2 ? ft_table_get_column_name (table, i) : (i == 0 ? _ ("Cells of") : _ ("MIDs of")), AS_IS);
  ft_table_view_show_rows (view, sheet->rows->len, sheet);
  gtk_widget_set_visible (GTK_WIDGET (view), sheet->rows->len > 0);
  g_object_set_data_full (G_OBJECT (view), "sheet", sheet, free_sheet);
}

void
ft_cell_flux_page_show_sheets (FtCellFluxPage *self)
{
  const Layout *layout = get_layout (self);
  const FtResult *result = ft_page_get_result (FT_PAGE (self));
  const gboolean has_content = !gtk_widget_get_visible (GTK_WIDGET (self->nothing));
  const gboolean has_inputs = self->topic == FT_TOPIC_INPUTS && has_content;
  const gboolean has_table = layout != NULL && result != NULL && has_content && !self->is_fitting;
  const gboolean is_open = self->topic == FT_TOPIC_STRESS || gtk_toggle_button_get_active (self->with_table);

  gtk_widget_set_visible (GTK_WIDGET (self->with_table), has_table);
  gtk_widget_set_vexpand (GTK_WIDGET (self->table), has_inputs);
  show_sheet (self, self->pairing, has_inputs ? self->preview->pairing : NULL, NULL);
  if (has_inputs)
    show_sheet (self, self->table, self->preview->reactions, &reactions_layout);
  else
    show_sheet (self, self->table, has_table && is_open ? ft_table_set_get_table (result->tables, layout->table) : NULL,
                layout);
}

const char *
ft_cell_flux_page_get_table_name (FtPage *page)
{
  static const char *const names[FT_N_TOPICS] = {
    [FT_TOPIC_INPUTS] = "genes",
    [FT_TOPIC_MAP] = "fluxes",
    [FT_TOPIC_PATHWAY] = "means",
    [FT_TOPIC_CLUSTERS] = "cells",
  };
  const FtFluxTopic topic = FT_CELL_FLUX_PAGE (page)->topic;

  return names[topic] != NULL ? names[topic] : get_layout (FT_CELL_FLUX_PAGE (page))->table;
}
