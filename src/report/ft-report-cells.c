/* The tables of a report on the fluxes of single cells, and on the one-carbon labelling that they need. */
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-flux-figures.h"
#include "project/cellflux/ft-mthf-analysis.h"
#include "report/ft-report-private.h"

#include <math.h>

static void
add_share (const FtReport *self, const FtFluxAtlas *atlas, const FtFluxViewShare *share)
{
  const FtFluxViewGroup *group = &atlas->view->groups[share->group];
  g_autofree char *source = ft_flux_atlas_dup_source_label (atlas, share->quantity);
  const FtRange ends = atlas->view->is_anchored ? share->allowed : (FtRange){ share->share.low, share->share.high };
  g_autofree char *range =
      g_strdup_printf ("%.0f%% (%.0f to %.0f)", 100 * share->share.mean, 100 * ends.lower, 100 * ends.upper);

  ft_document_add_row (self->document,
                       (const char *[]){ group->sample, group->type, source, isnan (share->share.mean) ? "–" : range,
                                         ft_flux_view_describe_verdict (atlas->view, share->verdict) },
                       FT_INK_TEXT);
}

void
ft_report_add_cell_shares (const FtReport *self, const FtResult *result)
{
  const FtDocumentColumn columns[] = {
    { "Sample", 0.11, FT_FLUSH_LEFT }, { "Cell type", 0.13, FT_FLUSH_LEFT }, { "Source", 0.33, FT_FLUSH_LEFT },
    { "Share", 0.19, FT_FLUSH_LEFT },  { "Verdict", 0.24, FT_FLUSH_LEFT },
  };
  g_autoptr (FtFluxAtlas) atlas =
      ft_analysis_find (result->analysis) == &ft_analysis_cell_flux ? ft_flux_atlas_new (result) : NULL;

  if (atlas == NULL || atlas->view->n_shares == 0)
    return;
  ft_document_keep_together (self->document, ft_document_measure_table (MIN (atlas->view->n_shares, 10)));
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t i = 0; i < atlas->view->n_shares; i++)
    add_share (self, atlas, &atlas->view->shares[i]);
  ft_document_end_table (self->document);
  ft_document_add_text (
      self->document, FT_PROSE_CAPTION,
      atlas->view->is_anchored
          ? "In brackets are the least and the most that the labelling (MIDs) allows. Gene expression "
            "picks the share within that range, so quote the two together. Where no steady state fits, the "
            "model cannot explain the MIDs, and they rule nothing out."
          : "In brackets are the lowest and the highest seed. That is not a confidence interval.");
}

void
ft_report_add_mthf (const FtReport *self)
{
  const FtDocumentColumn columns[] = {
    { "Sample", 0.3, FT_FLUSH_LEFT },
    { "Mass", 0.15, FT_FLUSH_LEFT },
    { "Best fit", 0.2, FT_FLUSH_RIGHT },
    { "Refits: mean ± SD", 0.35, FT_FLUSH_RIGHT },
  };
  const FtResult *result = ft_project_get_result (self->project, &ft_analysis_mthf);

  if (result == NULL)
    return;

  const FtTable *table = ft_table_set_get_table (result->tables, "mthf");

  ft_document_start_section (self->document, ft_analysis_mthf.title, ft_document_measure_table (4));
  ft_report_add_staleness (self, &ft_analysis_mthf);
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      g_autofree char *mass = g_strdup_printf ("M+%.0f", ft_table_read_number (table, row, "mass"));
      g_autofree char *fit = g_strdup_printf ("%.1f%%", 100 * ft_table_read_number (table, row, "fit"));
      g_autofree char *refits = g_strdup_printf ("%.1f ± %.1f%%", 100 * ft_table_read_number (table, row, "mean"),
                                                 100 * ft_table_read_number (table, row, "sd"));

      ft_document_add_row (self->document,
                           (const char *[]){ ft_table_read_text (table, row, "sample"), mass, fit, refits },
                           FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}
