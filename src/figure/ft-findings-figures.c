/* Which figure shows a finding, and pages of them. */
#include "figure/ft-findings-figures.h"

#include "figure/ft-page.h"
#include "twin/ft-compare.h"

/* Past this, boxes are too crowded to share a row. */
#define MOST_PAIRED_FINDINGS 4

FtFigure *
ft_figure_new_finding (const FtResult *result, const FtFinding *finding)
{
  if (finding->by == FT_BY_PATIENT)
    return ft_figure_new_scatter (result, finding->first, finding->second);
  return ft_figure_new_boxes (result, finding->by, finding->quantity);
}

static void
add_panels (GArray *panels, const FtResult *result, FtFactor by)
{
  g_autoptr (GArray) findings = ft_findings_dup (result, by);
  g_autoptr (GHashTable) drawn = g_hash_table_new (g_str_hash, g_str_equal);
  const gboolean can_pair =
      by == FT_BY_TISSUE || findings->len <= MOST_PAIRED_FINDINGS * ft_model_count_quantities (result->inputs.model);

  for (guint i = 0; i < findings->len; i++)
    {
      const FtFinding *finding = &g_array_index (findings, FtFinding, i);

      if (finding->outcome != FT_OUTCOME_TOO_MANY_LEVELS && g_hash_table_add (drawn, (gpointer) finding->quantity))
        g_array_append_vals (panels, &(FtPanel){ ft_figure_new_finding (result, finding), can_pair }, 1);
    }
}

/* A page of the box plots of @by. NULL if there are none. */
static FtFigure *
new_factor_page (const FtResult *result, FtFactor by)
{
  g_autoptr (GArray) panels = g_array_new (FALSE, FALSE, sizeof (FtPanel));
  g_autofree char *title = g_strdup_printf ("%s: cohort statistics", result->inputs.model->name);

  add_panels (panels, result, by);
  return panels->len > 0 ? ft_figure_new_page (title, &g_array_index (panels, FtPanel, 0), panels->len) : NULL;
}

FtFigure *
ft_figure_new_for_comparison (const FtResult *result)
{
  g_auto (GStrv) ids = ft_compare_dup_plotted (result->inputs.options);

  if (g_strv_length (ids) == 2)
    return ft_figure_new_scatter (result, ids[0], ids[1]);
  if (ids[0] != NULL)
    return new_factor_page (result, ft_factor_find (ids[0]));

  /* All at once would be too tall for a journal's page. */
  static const FtFactor preferred[] = { FT_BY_GROUP, FT_BY_TISSUE, FT_BY_SITE };
  FtFigure *figure = NULL;

  for (size_t i = 0; figure == NULL && i < G_N_ELEMENTS (preferred); i++)
    figure = new_factor_page (result, preferred[i]);
  return figure;
}
