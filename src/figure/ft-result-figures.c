/* Which panels make up the default figure of each analysis. */
#include "figure/ft-result-figures.h"

#include "figure/ft-advice-figure.h"
#include "figure/ft-coverage-figures.h"
#include "figure/ft-findings-figures.h"
#include "figure/ft-fit-figures.h"
#include "figure/ft-page.h"
#include "figure/ft-paper-figures.h"
#include "model/ft-quantity.h"

/* Past this, panels of bars are too crowded to stand side by side. */
#define MOST_SAMPLES_TO_PAIR 24

/* Up to this, even violins can. */
#define FEW_SAMPLES 6

static void
add_panel (GArray *panels, FtFigure *figure, gboolean can_pair)
{
  const FtPanel panel = { figure, can_pair };

  g_array_append_val (panels, panel);
}

static FtFigure *
new_for_prediction (const FtResult *result)
{
  const FtModel *model = result->inputs.model;
  const size_t n_samples = result->inputs.samples->n_items;
  const gboolean are_few = n_samples <= FEW_SAMPLES;
  g_autoptr (GArray) panels = g_array_new (FALSE, FALSE, sizeof (FtPanel));

  for (size_t i = 0; i < model->n_comparisons; i++)
    if (model->comparisons[i].kind == FT_COMPARE_SHARES)
      add_panel (panels, ft_figure_new_comparison (result, i), are_few);
  if (panels->len == 0)
    {
      for (size_t i = 0; i < ft_model_count_quantities (model); i++)
        add_panel (panels, ft_figure_new_quantity (result, i), are_few);
    }
  for (size_t i = 0; i < model->n_groups; i++)
    add_panel (panels, ft_figure_new_sources (result, i), n_samples <= MOST_SAMPLES_TO_PAIR);
  if (panels->len == 0)
    return NULL;

  g_autofree char *title = g_strdup_printf ("%s: predictions", model->name);

  return ft_figure_new_page (title, &g_array_index (panels, FtPanel, 0), panels->len);
}

static FtFigure *
new_for_training (const FtResult *result)
{
  const FtPanel panels[] = { { ft_figure_new_accuracy (result), FALSE },
                             { ft_figure_new_calibration (result), FALSE } };
  g_autofree char *title = g_strdup_printf ("%s: accuracy and calibration", result->inputs.model->name);

  return ft_figure_new_page (title, panels, G_N_ELEMENTS (panels));
}

FtFigure *
ft_figure_new_for_result (const FtResult *result)
{
  if (g_str_equal (result->analysis, "predict"))
    return new_for_prediction (result);
  if (g_str_equal (result->analysis, "fit"))
    return ft_figure_new_for_fit (result);
  if (g_str_equal (result->analysis, "advise"))
    return ft_figure_new_advice (result, FT_NONE);
  if (g_str_equal (result->analysis, "compare"))
    return ft_figure_new_for_comparison (result);
  if (g_str_equal (result->analysis, "coverage"))
    return ft_figure_new_coverage (result);
  if (g_str_equal (result->analysis, "impute"))
    return ft_figure_new_imputation (result);
  if (g_str_equal (result->analysis, "methods"))
    return ft_figure_new_methods_page (result);
  if (g_str_equal (result->analysis, "train"))
    return new_for_training (result);
  if (ft_table_set_get_table (result->tables, "moments") != NULL)
    return ft_figure_new_time_courses (result);
  return NULL;
}
