/* The tables of a report on the fluxes of single cells. */
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-flux-figures.h"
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
