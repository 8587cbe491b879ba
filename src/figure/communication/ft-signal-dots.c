#include "base/ft-strings.h"
#include "cells/communication/ft-communication.h"
#include "figure/cells/ft-matrix-figure.h"
#include "figure/communication/ft-communication-figures.h"
#include "figure/ft-page.h"

#include <math.h>

#define MOST_PAIRS 22
#define MOST_SENSORS 22

/* A significant signal, by the names of its row and column. */
typedef struct
{
  char *pair;
  char *sensor;
  double score;
  double evidence;
} Dot;

static void
clear_dot (gpointer data)
{
  const Dot *dot = data;

  g_free (dot->pair);
  g_free (dot->sensor);
}

/* The strongest first, as the table has them. */
static GArray *
list_dots (const FtTable *details, const char *metabolite)
{
  GArray *dots = g_array_new (FALSE, FALSE, sizeof (Dot));

  g_array_set_clear_func (dots, clear_dot);
  for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
    {
      const double evidence = ft_signal_get_evidence (ft_table_get_number (details, row, FT_SIGNAL_FDR));
      const char *name = ft_table_get_text (details, row, FT_SIGNAL_METABOLITE);
      const char *sensor = ft_table_get_text (details, row, FT_SIGNAL_SENSOR);

      if (evidence == 0 || (metabolite != NULL && !g_str_equal (name, metabolite)))
        continue;

      const Dot dot = { g_strdup_printf ("%s → %s", ft_table_get_text (details, row, FT_SIGNAL_SENDER),
                                         ft_table_get_text (details, row, FT_SIGNAL_RECEIVER)),
                        metabolite != NULL ? g_strdup (sensor) : g_strdup_printf ("%s: %s", name, sensor),
                        ft_table_get_number (details, row, FT_SIGNAL_SCORE), evidence };

      g_array_append_val (dots, dot);
    }
  return dots;
}

static size_t
find_name (char *const *names, size_t n, const char *name)
{
  size_t i = 0;

  while (i < n && !g_str_equal (names[i], name))
    i++;
  return i;
}

/* Both lists borrow their names, and end with NULL. */
typedef struct
{
  char *pairs[MOST_PAIRS + 1];
  char *sensors[MOST_SENSORS + 1];
  size_t n_pairs;
  size_t n_sensors;
} Axes;

static Axes
choose_axes (const GArray *dots)
{
  Axes axes = { 0 };

  for (size_t i = 0; i < dots->len; i++)
    {
      const Dot *dot = &g_array_index (dots, Dot, i);
      const size_t row = find_name (axes.pairs, axes.n_pairs, dot->pair);
      const size_t column = find_name (axes.sensors, axes.n_sensors, dot->sensor);

      if (row < MOST_PAIRS && column < MOST_SENSORS)
        {
          axes.pairs[row] = dot->pair;
          axes.sensors[column] = dot->sensor;
          axes.n_pairs = MAX (axes.n_pairs, row + 1);
          axes.n_sensors = MAX (axes.n_sensors, column + 1);
        }
    }
  qsort (axes.pairs, axes.n_pairs, sizeof (char *), ft_compare_strings);
  qsort (axes.sensors, axes.n_sensors, sizeof (char *), ft_compare_strings);
  return axes;
}

static char *
dup_title (const char *metabolite, size_t n_shown, size_t n_dots)
{
  const char *subject = metabolite != NULL ? metabolite : "All metabolites";

  if (n_shown < n_dots)
    return g_strdup_printf ("%s: the leading pairs and sensors (%zu of %zu significant signals)", subject, n_shown,
                            n_dots);
  return g_strdup_printf ("%s: significant signals by sensor", subject);
}

FtFigure *
ft_figure_new_signal_dots (const FtResult *result, const char *metabolite)
{
  g_autoptr (GArray) dots = list_dots (ft_table_set_get_table (result->tables, "details"), metabolite);
  const Axes axes = choose_axes (dots);
  double scores[MOST_PAIRS * MOST_SENSORS];
  double evidences[MOST_PAIRS * MOST_SENSORS] = { 0 };
  size_t n_shown = 0;

  if (dots->len == 0)
    return NULL;
  for (size_t i = 0; i < G_N_ELEMENTS (scores); i++)
    scores[i] = (double) NAN;
  for (size_t i = 0; i < dots->len; i++)
    {
      const Dot *dot = &g_array_index (dots, Dot, i);
      const size_t row = find_name (axes.pairs, axes.n_pairs, dot->pair);
      const size_t column = find_name (axes.sensors, axes.n_sensors, dot->sensor);

      if (row < axes.n_pairs && column < axes.n_sensors)
        {
          scores[row * axes.n_sensors + column] = dot->score;
          evidences[row * axes.n_sensors + column] = dot->evidence;
          n_shown++;
        }
    }

  g_autofree char *title = dup_title (metabolite, n_shown, dots->len);

  return ft_figure_new_dot_plot (&(FtMatrixSpec){ .title = title,
                                                  .rows = (const char *const *) axes.pairs,
                                                  .columns = (const char *const *) axes.sensors,
                                                  .values = scores,
                                                  .value_title = "Communication score",
                                                  .colours = FT_COLOURS_RISING,
                                                  .sizes = evidences,
                                                  .size_title = "−log₁₀ FDR",
                                                  .size_scale = FT_SCALE_LINEAR });
}

FtFigure *
ft_figure_new_communication (const FtResult *result)
{
  const FtPanel panels[] = { { ft_figure_new_signal_network (result, NULL), FALSE },
                             { ft_figure_new_signal_dots (result, NULL), FALSE } };

  return panels[1].figure != NULL ? ft_figure_new_page ("Metabolic communication", panels, G_N_ELEMENTS (panels))
                                  : panels[0].figure;
}
