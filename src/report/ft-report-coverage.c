/* The section on a proposed widening. Coverage itself is shown by its default figure. */
#include "coverage/ft-widening.h"
#include "project/ft-coverage-analysis.h"
#include "report/ft-report-private.h"

/* In points. */
#define OPENING_HEIGHT 120.0

static void
add_changes (const FtReport *self, const FtResult *widening)
{
  const FtDocumentColumn columns[] = { { "Range", 0.56, FT_FLUSH_LEFT },
                                       { "In this report", 0.22, FT_FLUSH_RIGHT },
                                       { "Proposed", 0.22, FT_FLUSH_RIGHT } };

  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t i = 0; i < ft_widening_count_changes (widening); i++)
    {
      g_auto (FtChangeText) change = ft_widening_describe_change (widening, i);

      ft_document_add_row (self->document, (const char *[]){ change.what, change.now, change.proposed }, FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

void
ft_report_add_widening (const FtReport *self)
{
  const FtResult *widening = ft_project_get_result (self->project, &ft_analysis_widen);

  if (widening == NULL)
    return;

  g_autofree char *summary = ft_widening_dup_summary (widening);

  ft_document_start_section (self->document, ft_analysis_widen.title, OPENING_HEIGHT);
  ft_report_add_staleness (self, &ft_analysis_widen);
  ft_document_add_text (self->document, FT_PROSE_BODY, summary);
  if (ft_widening_count_changes (widening) > 0)
    add_changes (self, widening);
  for (size_t i = 0; i < widening->inputs.samples->n_items; i++)
    {
      g_autofree char *outcome = ft_widening_dup_outcome (widening, i);

      if (outcome != NULL)
        ft_document_add_printf (self->document, FT_PROSE_BODY, "Sample %s: %s", widening->inputs.samples->items[i].name,
                                outcome);
    }
}
