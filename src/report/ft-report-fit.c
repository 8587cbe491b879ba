/* The section of a report on fitted fluxes. */
#include "figure/ft-fit-figures.h"
#include "fit/ft-fit-words.h"
#include "project/ft-fit-analysis.h"
#include "report/ft-report-private.h"

/* In points. */
#define OPENING_HEIGHT 200.0

/* Past this, the table and the figure across samples must do. */
#define MOST_SUBJECTS_IN_FULL 60

static void
add_goodness (const FtReport *self, const FtResult *fit)
{
  const char *const holdings[] = { [FT_SHARES_FREE] = "Fitted",
                                   [FT_SHARES_HELD] = "Held",
                                   [FT_SHARES_OUTSIDE] = "Fitted: outside the twins",
                                   [FT_SHARES_NEGATIVE] = "Fitted: negative share" };
  const FtDocumentColumn columns[] = {
    { "Sample", 0.2, FT_FLUSH_LEFT },
    { "Shares", 0.25, FT_FLUSH_LEFT },
    { "Fit", 0.13, FT_FLUSH_LEFT },
    { "χ²", 0.1, FT_FLUSH_RIGHT },
    { "Degrees of freedom", 0.2, FT_FLUSH_RIGHT },
    { "p", 0.12, FT_FLUSH_RIGHT },
  };

  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t i = 0; i < ft_fit_count_subjects (fit); i++)
    {
      const FtGoodness goodness = ft_fit_get_goodness (fit, i);
      g_autofree char *objective = ft_fit_dup_number (goodness.objective);
      g_autofree char *dof = ft_fit_dup_number (goodness.dof);
      g_autofree char *p = goodness.dof > 0 ? g_strdup_printf ("%.2g", goodness.p) : g_strdup ("–");

      ft_document_add_row (self->document,
                           (const char *[]){ goodness.name, holdings[goodness.holding],
                                             ft_fit_verdict_get_label (goodness.verdict), objective, dof, p },
                           FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

static void
add_subject (const FtReport *self, const FtResult *fit, size_t subject)
{
  const FtGoodness goodness = ft_fit_get_goodness (fit, subject);
  FtFigure *fluxes = ft_figure_new_fluxes (fit, subject, FT_FITTED_NET);
  g_autofree char *verdict = ft_fit_dup_verdict_sentence (fit, subject);
  g_autofree char *text = g_strjoin (" ", verdict, ft_holding_get_sentence (goodness.holding), NULL);

  ft_document_keep_together (self->document, ft_document_measure_figure (fluxes) + OPENING_HEIGHT / 2);
  ft_document_add_bookmark (self->document, goodness.name, TRUE);
  ft_document_add_text (self->document, FT_PROSE_SUBSECTION, goodness.name);
  ft_document_add_text (self->document, FT_PROSE_BODY, text);
  ft_report_take_figure (self, fluxes);
  ft_report_take_figure (self, ft_figure_new_fitted_mids (fit, subject));
}

void
ft_report_add_fit (const FtReport *self)
{
  const FtResult *fit = ft_project_get_result (self->project, &ft_analysis_fit);

  if (fit == NULL)
    return;

  const size_t n_subjects = ft_fit_count_subjects (fit);
  g_autofree char *scale = ft_fit_dup_scale_sentence (fit);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  ft_fit_add_warnings (fit, builder);

  g_auto (GStrv) warnings = g_strv_builder_end (builder);

  ft_document_start_section (self->document, ft_analysis_fit.title, OPENING_HEIGHT);
  ft_report_add_staleness (self, &ft_analysis_fit);
  ft_document_add_text (self->document, FT_PROSE_BODY, scale);
  for (char **warning = warnings; *warning != NULL; warning++)
    ft_document_add_notice (self->document, *warning);
  add_goodness (self, fit);
  if (n_subjects > 1)
    ft_report_take_figure (self, ft_figure_new_for_fit (fit));
  ft_report_take_figure (self, ft_figure_new_regression (fit));
  for (size_t i = 0; n_subjects <= MOST_SUBJECTS_IN_FULL && i < n_subjects; i++)
    add_subject (self, fit, i);
}
