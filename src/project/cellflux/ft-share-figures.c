/* The shares of a metabolite's sources in single cells, alone and against the twin's. */
#include "base/ft-english.h"
#include "base/ft-statistics.h"
#include "cellflux/ft-flux-cohort.h"
#include "figure/cellflux/ft-flux-plots.h"
#include "project/cellflux/ft-flux-figures.h"
#include "twin/ft-prediction.h"

#include <math.h>

/* How much of a sample's column its points spread over. */
#define DODGE 0.7

#define LEAST_FOR_CORRELATION 3

static FtTable *
new_data (const FtFluxView *view, gboolean has_twin)
{
  FtTable *data = ft_table_new ();

  ft_table_add_columns (data, FT_COLUMN_TEXT, "sample", "type", "quantity", "verdict", NULL);
  ft_table_add_columns (data, FT_COLUMN_NUMBER, "mean", "low", "high", NULL);
  if (view->is_anchored)
    ft_table_add_columns (data, FT_COLUMN_NUMBER, "least", "most", NULL);
  if (has_twin)
    {
      ft_table_add_columns (data, FT_COLUMN_NUMBER, "twin", "twin_q05", "twin_q95", NULL);
      ft_table_add_columns (data, FT_COLUMN_TEXT, "twin_verdict", NULL);
    }
  return data;
}

/* Starts a row of @data, and returns the text for hovering. */
static GString *
record (const FtFluxAtlas *atlas, const FtFluxViewShare *share, FtQuantity quantity, FtTable *data)
{
  FT_KEEP_ENGLISH;
  const FtFluxViewGroup *group = &atlas->view->groups[share->group];
  GString *text = g_string_new (NULL);

  ft_table_append_text (data, group->sample);
  ft_table_append_text (data, group->type);
  ft_table_append_text (data, share->quantity);
  ft_table_append_text (data, ft_flux_verdict_get_word (share->verdict));
  ft_table_append_spread (data, share->share);
  g_string_printf (text, "%s, %s\n%s: %.0f%%, seeds %.0f%% to %.0f%%\n%s", group->sample, group->type,
                   atlas->model->groups[quantity.group].sources[quantity.source].name, 100 * share->share.mean,
                   100 * share->share.low, 100 * share->share.high,
                   ft_flux_view_describe_verdict (atlas->view, share->verdict));
  if (atlas->view->is_anchored)
    {
      ft_table_append_number (data, share->allowed.lower);
      ft_table_append_number (data, share->allowed.upper);
      g_string_append_printf (text, "\nThe MIDs allow %.0f%% to %.0f%%", 100 * share->allowed.lower,
                              100 * share->allowed.upper);
    }
  return text;
}

static FtSharePoint
make_point (const FtFluxAtlas *atlas, const FtFluxViewShare *share, FtQuantity quantity)
{
  return (FtSharePoint){ .at.y = share->share.mean,
                         .x_range = { (double) NAN, (double) NAN },
                         .y_range = { share->share.low, share->share.high },
                         .allowed = share->allowed,
                         .colour = ft_palette_get_source (atlas->model, quantity.group, quantity.source),
                         .mark = share->verdict > FT_FLUX_ONE_SEED ? FT_MARK_DIAMOND : FT_MARK_DOT };
}

static gboolean
is_of (const FtFluxAtlas *atlas, const FtFluxViewShare *share, guint32 type, const char *quantity)
{
  return atlas->types->codes[share->group] == type && g_str_equal (share->quantity, quantity) &&
         isfinite (share->share.mean);
}

/* Returns whether there was any. */
static gboolean
add_source (FtSharePlot *plot, FtTable *data, const FtFluxAtlas *atlas, guint32 type, FtQuantity quantity, size_t panel)
{
  const FtSourceGroup *sources = &atlas->model->groups[quantity.group];
  const double shift = DODGE * (((double) quantity.source + 0.5) / (double) sources->n_sources - 0.5);
  gboolean has_any = FALSE;

  for (size_t i = 0; i < atlas->view->n_shares; i++)
    {
      const FtFluxViewShare *share = &atlas->view->shares[i];

      if (!is_of (atlas, share, type, quantity.id))
        continue;

      g_autoptr (GString) text = record (atlas, share, quantity, data);
      FtSharePoint point = make_point (atlas, share, quantity);

      point.panel = panel;
      point.at.x = atlas->samples->codes[share->group] + 0.5 + shift;
      if (share->verdict == FT_FLUX_UNBALANCED)
        point.mark = FT_MARK_CROSS;
      point.text = text->str;
      ft_share_plot_add_point (plot, point);
      ft_share_plot_name_colour (plot, point.colour, sources->sources[quantity.source].name);
      has_any = TRUE;
    }
  return has_any;
}

FtFigure *
ft_figure_new_flux_shares (const FtFluxAtlas *atlas)
{
  const GPtrArray *samples = atlas->samples->names;
  g_autofree const char **columns = g_new0 (const char *, samples->len + 1);
  FtTable *data = new_data (atlas->view, FALSE);
  size_t n_panels = 0;

  for (guint i = 0; i < samples->len; i++)
    columns[i] = samples->pdata[i];

  FtSharePlot *plot = ft_share_plot_new (columns, NULL, "Share of the supply", data);

  for (size_t group = 0; group < atlas->model->n_groups; group++)
    for (guint32 type = 0; type < atlas->types->names->len; type++)
      {
        g_autofree char *heading =
            g_strdup_printf ("%s: %s", atlas->model->groups[group].name, (char *) atlas->types->names->pdata[type]);
        gboolean has_any = FALSE;

        for (size_t i = 0; i < ft_model_count_shares (atlas->model); i++)
          if (ft_model_get_quantity (atlas->model, i).group == group)
            has_any |= add_source (plot, data, atlas, type, ft_model_get_quantity (atlas->model, i), n_panels);
        if (has_any)
          {
            ft_share_plot_add_panel (plot, heading);
            n_panels++;
          }
      }
  return ft_share_plot_finish (plot, "Sources in single cells");
}

static char *
dup_heading (const FtModel *model, size_t quantity, const double *x, const double *y, size_t n)
{
  g_autofree char *label = ft_model_dup_quantity_label (model, quantity);
  const FtCorrelation fit =
      n >= LEAST_FOR_CORRELATION ? ft_correlate (x, y, n) : (FtCorrelation){ .r.value = (double) NAN };

  if (!isfinite (fit.r.value))
    return g_strdup_printf ("%s (too few samples for r)", label);
  return g_strdup_printf ("%s (r = %.2f, p = %.2g, n = %zu)", label, fit.r.value, fit.p, n);
}

/* Returns whether it added a panel. */
static gboolean
add_agreement (FtSharePlot *plot, FtTable *data, const FtFluxAtlas *atlas, const FtResult *prediction, guint32 type,
               size_t index, size_t panel)
{
  const FtQuantity quantity = ft_model_get_quantity (atlas->model, index);
  const size_t predicted = ft_model_find_quantity (prediction->inputs.model, quantity.id);
  g_autofree double *x = g_new0 (double, atlas->view->n_shares + 1);
  g_autofree double *y = g_new0 (double, atlas->view->n_shares + 1);
  size_t n = 0;
  gboolean has_any = FALSE;

  for (size_t i = 0; predicted != FT_NONE && i < atlas->view->n_shares; i++)
    {
      const FtFluxViewShare *share = &atlas->view->shares[i];
      const FtSample *sample =
          is_of (atlas, share, type, quantity.id)
              ? ft_flux_find_mids (prediction->inputs.samples, atlas->view->groups[share->group].sample)
              : NULL;

      if (sample == NULL)
        continue;

      const FtEstimate twin =
          ft_prediction_get_estimate (prediction, (size_t) (sample - prediction->inputs.samples->items), predicted);
      g_autoptr (GString) text = record (atlas, share, quantity, data);
      FtSharePoint point = make_point (atlas, share, quantity);

      ft_table_append_spread (data, (FtSeedSpread){ twin.mean, twin.q05, twin.q95 });
      ft_table_append_text (data, ft_verdict_get_id (twin.verdict));
      g_string_append_printf (text, "\nTwin: %.0f%% (90%% interval %.0f%% to %.0f%%), %s", 100 * twin.mean,
                              100 * twin.q05, 100 * twin.q95, ft_verdict_get_label (twin.verdict));
      point.panel = panel;
      point.at.x = twin.mean;
      point.x_range = (FtRange){ twin.q05, twin.q95 };
      point.text = text->str;
      if (twin.verdict != FT_VERDICT_OK)
        point.mark = twin.verdict == FT_VERDICT_OUTSIDE ? FT_MARK_CROSS : FT_MARK_DIAMOND;
      ft_share_plot_add_point (plot, point);
      has_any = TRUE;
      x[n] = twin.mean;
      y[n] = share->share.mean;
      n += twin.verdict != FT_VERDICT_OUTSIDE ? 1 : 0;
    }

  g_autofree char *heading = dup_heading (atlas->model, index, x, y, n);

  if (has_any)
    ft_share_plot_add_panel (plot, heading);
  return has_any;
}

FtFigure *
ft_figure_new_twin_agreement (const FtFluxAtlas *atlas, const FtResult *prediction, guint32 type)
{
  FtTable *data = new_data (atlas->view, TRUE);
  FtSharePlot *plot = ft_share_plot_new (NULL, "Share predicted by the twin", "Share in single cells", data);
  g_autofree char *title = g_strdup_printf ("%s cells against the twin", (char *) atlas->types->names->pdata[type]);
  size_t n_panels = 0;

  for (size_t i = 0; i < ft_model_count_shares (atlas->model); i++)
    n_panels += add_agreement (plot, data, atlas, prediction, type, i, n_panels) ? 1 : 0;
  return ft_share_plot_finish (plot, title);
}
