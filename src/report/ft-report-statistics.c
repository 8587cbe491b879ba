/* The section on the tests of the cohort. */
#include "figure/ft-findings-figures.h"
#include "figure/ft-page.h"
#include "report/ft-report-private.h"

/* In points. */
#define OPENING_HEIGHT 200.0

/* The table has every test; only the first few that are significant are also drawn, beside those of tissues. */
#define MOST_FIGURES 4

static void
add_row (const FtReport *self, const FtFinding *finding, const FtModel *model)
{
  g_autofree char *subject = ft_finding_dup_subject (finding, model);
  g_autofree char *contrast = ft_finding_dup_contrast (finding, model);
  g_autofree char *question = g_strdup_printf ("%s · %s", subject, contrast);
  g_autofree char *count = ft_finding_dup_count (finding);
  g_autofree char *effect = ft_finding_dup_effect (finding, model);
  g_autofree char *p = ft_p_dup_text (finding->p_adjusted);
  const gboolean is_tested = finding->outcome <= FT_OUTCOME_NOT_SIGNIFICANT;

  ft_document_add_row (
      self->document,
      (const char *[]){ question,
                        is_tested ? ft_test_kind_get_label (finding->test) : ft_outcome_get_label (finding->outcome),
                        count, effect, p },
      finding->outcome == FT_OUTCOME_SIGNIFICANT ? FT_INK_TEXT : FT_INK_DIM);
}

static void
add_table (const FtReport *self, const GArray *findings, const FtModel *model)
{
  const FtDocumentColumn columns[] = { { "Question", 0.37, FT_FLUSH_LEFT },
                                       { "Test", 0.18, FT_FLUSH_LEFT },
                                       { "Patients", 0.09, FT_FLUSH_RIGHT },
                                       { "Effect (95% interval)", 0.25, FT_FLUSH_RIGHT },
                                       { "Adjusted", 0.11, FT_FLUSH_RIGHT } };

  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (guint i = 0; i < findings->len; i++)
    add_row (self, &g_array_index (findings, FtFinding, i), model);
  ft_document_end_table (self->document);
}

static void
add_factor (const FtReport *self, const FtResult *result, FtFactor by)
{
  const FtModel *model = result->inputs.model;
  g_autoptr (GArray) findings = ft_findings_dup (result, by);
  g_autoptr (GHashTable) drawn = g_hash_table_new (g_str_hash, g_str_equal);
  FtPanel panels[MOST_FIGURES];
  size_t n_panels = 0;

  if (findings->len == 0)
    return;
  ft_document_keep_together (self->document, ft_document_measure_table (MIN (findings->len, 8) + 3));
  ft_document_add_text (self->document, FT_PROSE_SUBSECTION, ft_factor_get_label (by));
  add_table (self, findings, model);
  ft_document_add_printf (self->document, FT_PROSE_CAPTION,
                          "Samples left out as outside the twins, in the first of these: %.0f.",
                          g_array_index (findings, FtFinding, 0).n_outside);
  for (guint i = 0; i < findings->len && n_panels < MOST_FIGURES; i++)
    {
      const FtFinding *finding = &g_array_index (findings, FtFinding, i);

      if ((by != FT_BY_TISSUE && finding->outcome != FT_OUTCOME_SIGNIFICANT) ||
          (by != FT_BY_PATIENT && !g_hash_table_add (drawn, (gpointer) finding->quantity)))
        continue;

      g_autofree char *subject = ft_finding_dup_subject (finding, model);
      g_autofree char *contrast = ft_finding_dup_contrast (finding, model);
      g_autofree char *sentence = ft_finding_dup_sentence (finding, model);

      ft_document_add_printf (self->document, FT_PROSE_BODY, "%s · %s. %s", subject, contrast, sentence);
      panels[n_panels++] = (FtPanel){ ft_figure_new_finding (result, finding), TRUE };
    }
  if (n_panels > 0)
    ft_report_take_figure (self, ft_figure_new_page (ft_factor_get_label (by), panels, n_panels));
}

void
ft_report_add_statistics (const FtReport *self)
{
  const FtResult *result = ft_project_get_result (self->project, &ft_analysis_compare);

  if (result == NULL)
    return;

  g_auto (GStrv) warnings = ft_result_dup_warnings (result);

  ft_document_start_section (self->document, ft_analysis_compare.title, OPENING_HEIGHT);
  ft_report_add_staleness (self, &ft_analysis_compare);
  for (char **warning = warnings; *warning != NULL; warning++)
    ft_document_add_text (self->document, FT_PROSE_BODY, *warning);
  for (FtFactor by = FT_BY_TISSUE; by < FT_N_FACTORS; by++)
    add_factor (self, result, by);
}
