#include "figure/ft-advice-figure.h"

#include "figure/ft-figure-private.h"
#include "figure/ft-plot.h"
#include "model/ft-quantity.h"

#define MOST_BARS 12
#define MOST_WARNINGS 5

/* In em. */
#define ROW_HEIGHT 1.9
#define LEAST_ROW_HEIGHT 1.25
#define MOST_ROW_HEIGHT 2.6
#define GAP 0.7
#define VALUE_WIDTH 3.2

#define MOST_LABEL_PART 0.6
#define UNCLEAR_OPACITY 0.3

typedef struct
{
  const char *change;
  const char *label;
  double narrowing;
  gboolean is_clear;
} Bar;

typedef struct
{
  FtFigure parent;
  FtResult *result; /* Owns the bars' text. */
  GArray *bars;
} Advice;

static int
compare_bars (gconstpointer a, gconstpointer b)
{
  const double difference = ((const Bar *) b)->narrowing - ((const Bar *) a)->narrowing;

  return (difference > 0.0) - (difference < 0.0);
}

/* Best first. */
static GArray *
read_bars (const FtResult *result, size_t quantity)
{
  const FtTable *table = ft_table_set_get_table (result->tables, quantity == FT_NONE ? "ranking" : "advice");
  const size_t stride = quantity == FT_NONE ? 1 : ft_model_count_quantities (result->inputs.model);
  GArray *bars = g_array_new (FALSE, FALSE, sizeof (Bar));

  for (size_t row = quantity == FT_NONE ? 0 : quantity; row < ft_table_get_n_rows (table); row += stride)
    {
      const Bar bar = { ft_table_read_text (table, row, "change"), ft_table_read_text (table, row, "label"),
                        ft_table_read_number (table, row, "narrowing"),
                        ft_table_read_number (table, row, "is_clear") != 0.0 };

      g_array_append_val (bars, bar);
    }
  g_array_sort (bars, compare_bars);
  return bars;
}

static void
draw_bar (const Bar *bar, FtPainter *painter, FtRect row, double label_width, double length)
{
  const double em = painter->em;
  const double middle = row.y + row.height / 2;
  const FtRect box = { row.x + label_width + GAP * em, row.y + 0.17 * row.height, length, 0.66 * row.height };
  g_autofree char *value = g_strdup_printf ("%.0f%%", 100.0 * bar->narrowing);

  ft_text_draw (painter, bar->label, (FtPoint){ row.x + label_width, middle },
                &(FtTextStyle){ .max_width = label_width, .anchor = { 1, 0.5 } });
  ft_painter_fill_rect (painter, box,
                        ft_colour_fade (ft_palette_get_series (0), bar->is_clear ? 1.0 : UNCLEAR_OPACITY));
  ft_text_draw (
      painter, value, (FtPoint){ box.x + box.width + GAP * em / 2, middle },
      &(FtTextStyle){ .scale = FT_SMALL_TEXT, .ink = bar->is_clear ? FT_INK_TEXT : FT_INK_DIM, .anchor = { 0, 0.5 } });
  ft_painter_add_hover (painter, row, FT_NONE, "%s\nThe 90%% interval narrows by %.1f%%", bar->label,
                        100.0 * bar->narrowing);
}

static void
draw (const FtFigure *figure, FtPainter *painter, FtRect bounds)
{
  const GArray *bars = ((const Advice *) figure)->bars;
  const double em = painter->em;
  const guint n = (guint) CLAMP (floor (bounds.height / (LEAST_ROW_HEIGHT * em)), 0, bars->len);
  double label_width = 0;

  if (n == 0)
    return;
  for (guint i = 0; i < n; i++)
    label_width =
        fmax (label_width,
              ceil (ft_text_measure (painter, g_array_index (bars, Bar, i).label, &(FtTextStyle){ 0 }).width) + 1);
  label_width = fmin (label_width, MOST_LABEL_PART * bounds.width);

  const double height = fmin (bounds.height / n, MOST_ROW_HEIGHT * em);
  const double room = fmax (bounds.width - label_width - (GAP + VALUE_WIDTH) * em, 0);
  const double longest = fmax (g_array_index (bars, Bar, 0).narrowing, 0.1);

  for (guint i = 0; i < n; i++)
    {
      const Bar *bar = &g_array_index (bars, Bar, i);

      draw_bar (bar, painter, (FtRect){ bounds.x, bounds.y + i * height, bounds.width, height }, label_width,
                room * fmax (bar->narrowing, 0) / longest);
    }
}

static double
get_height (const FtFigure *figure, double width)
{
  return ROW_HEIGHT * ((const Advice *) figure)->bars->len;
}

static void
clear (FtFigure *figure)
{
  g_array_unref (((Advice *) figure)->bars);
  ft_result_unref (((Advice *) figure)->result);
}

static FtTable *
tabulate (const GArray *bars)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "change", "label", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "narrowing", "is_clear", NULL);
  for (guint i = 0; i < bars->len; i++)
    {
      const Bar *bar = &g_array_index (bars, Bar, i);

      ft_table_append_text (table, bar->change);
      ft_table_append_text (table, bar->label);
      ft_table_append_number (table, bar->narrowing);
      ft_table_append_number (table, bar->is_clear);
    }
  return table;
}

FtFigure *
ft_figure_new_advice (const FtResult *result, size_t quantity)
{
  static const FtFigureClass class = {
    .size = sizeof (Advice), .draw = draw, .get_height = get_height, .clear = clear
  };
  Advice *self = (Advice *) ft_figure_alloc (&class);
  FtFigure *figure = &self->parent;
  g_autofree char *subject = quantity != FT_NONE ? ft_model_dup_quantity_label (result->inputs.model, quantity)
                                                 : g_strdup ("mean of all estimates");

  self->result = ft_result_ref ((FtResult *) result);
  self->bars = read_bars (result, quantity);
  g_array_set_size (self->bars, MIN (self->bars->len, MOST_BARS));
  figure->title = g_strdup_printf ("How much the 90%% interval would narrow (%s)", subject);
  figure->description = ft_advice_dup_sentence (result, quantity);
  figure->data = tabulate (self->bars);
  ft_legend_add_colour (&figure->key, FT_SWATCH_BOX, ft_palette_get_series (0), "A clear gain");
  ft_legend_add_colour (&figure->key, FT_SWATCH_BOX, ft_colour_fade (ft_palette_get_series (0), UNCLEAR_OPACITY),
                        "Too small to tell from chance");
  return figure;
}

static char *
dup_best_sentence (const FtResult *result, size_t quantity, const GArray *bars)
{
  const FtTable *check = ft_table_set_get_table (result->tables, "check");
  const size_t n_quantities = ft_table_get_n_rows (check);
  double checked = 0.0;

  if (bars->len == 0 || !g_array_index (bars, Bar, 0).is_clear || g_array_index (bars, Bar, 0).narrowing <= 0.0)
    return g_strdup ("None of these changes would clearly narrow it.");

  const Bar *best = &g_array_index (bars, Bar, 0);

  if (!g_str_equal (best->change, ft_table_read_text (check, 0, "change")))
    return g_strdup_printf ("%s: that would narrow it by about %.0f%%.", best->label, 100.0 * best->narrowing);

  for (size_t i = 0; i < n_quantities; i++)
    if (quantity == FT_NONE || i == quantity)
      checked += ft_table_read_number (check, i, "narrowing") / (quantity == FT_NONE ? (double) n_quantities : 1.0);
  return g_strdup_printf ("%s: that would narrow it by about %.0f%%. A larger simulation of that experiment, on "
                          "fresh twins, gave %.0f%%.",
                          best->label, 100.0 * best->narrowing, 100.0 * checked);
}

char *
ft_advice_dup_sentence (const FtResult *result, size_t quantity)
{
  g_autoptr (GArray) bars = read_bars (result, quantity);
  g_autofree char *best = dup_best_sentence (result, quantity, bars);
  GString *text = g_string_new (best);

  for (guint i = 0; i < MIN (bars->len, MOST_WARNINGS); i++)
    {
      const Bar *bar = &g_array_index (bars, Bar, bars->len - 1 - i);

      if (bar->is_clear && bar->narrowing < 0.0)
        g_string_append_printf (g_string_append_c (text, ' '), "Not advised, as it would widen it by about %.0f%%: %s.",
                                -100.0 * bar->narrowing, bar->label);
    }
  return g_string_free (text, FALSE);
}
