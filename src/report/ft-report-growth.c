/* The sections of a report on growth curves. */
#include "figure/growth/ft-growth-figures.h"
#include "growth/ft-contest.h"
#include "project/growth/ft-growth-analyses.h"
#include "report/ft-report-private.h"

static char *
dup_interval (const FtTable *table, size_t row)
{
  return g_strdup_printf ("%.3g to %.3g", ft_table_read_number (table, row, "low"),
                          ft_table_read_number (table, row, "high"));
}

static void
add_parameters (const FtReport *self, const FtTable *table)
{
  const FtDocumentColumn columns[] = {
    { "Parameter", 0.32, FT_FLUSH_LEFT },     { "Unit", 0.16, FT_FLUSH_LEFT },        { "Value", 0.12, FT_FLUSH_RIGHT },
    { "95% interval", 0.24, FT_FLUSH_RIGHT }, { "Determined", 0.16, FT_FLUSH_RIGHT },
  };

  ft_document_keep_together (self->document, ft_document_measure_table (MIN (ft_table_get_n_rows (table), 10)));
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const gboolean is_determined = g_str_equal (ft_table_read_text (table, row, "status"), "determined");
      g_autofree char *value = g_strdup_printf ("%.3g", ft_table_read_number (table, row, "value"));
      g_autofree char *interval = dup_interval (table, row);

      ft_document_add_row (self->document,
                           (const char *[]){ ft_table_read_text (table, row, "parameter"),
                                             ft_table_read_text (table, row, "unit"), value, interval,
                                             is_determined ? "Yes" : "No" },
                           FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

static void
add_scores (const FtReport *self, const FtTable *table)
{
  const FtDocumentColumn columns[] = {
    { "Held out", 0.25, FT_FLUSH_LEFT },
    { "Model", 0.25, FT_FLUSH_LEFT },
    { "R²", 0.2, FT_FLUSH_RIGHT },
    { "95% interval", 0.3, FT_FLUSH_RIGHT },
  };

  ft_document_keep_together (self->document, ft_document_measure_table (ft_table_get_n_rows (table)));
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const gboolean is_by_well = g_str_equal (ft_table_read_text (table, row, "split"), "well");
      g_autofree char *r2 = g_strdup_printf ("%.3g", ft_table_read_number (table, row, "r2"));
      g_autofree char *interval = dup_interval (table, row);

      ft_document_add_row (self->document,
                           (const char *[]){ is_by_well ? "Wells" : "Conditions",
                                             ft_entrant_get_label (ft_table_read_text (table, row, "model")), r2,
                                             interval },
                           FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

void
ft_report_add_growth_details (const FtReport *self, const FtResult *result)
{
  const FtAnalysis *analysis = ft_analysis_find (result->analysis);

  if (analysis == &ft_analysis_growth)
    {
      add_parameters (self, ft_table_set_get_table (result->tables, "parameters"));
      ft_report_take_figure (self, ft_figure_new_growth_agreement (ft_table_set_get_table (result->tables, "curves")));
    }
  else if (analysis == &ft_analysis_growth_comparison)
    {
      add_scores (self, ft_table_set_get_table (result->tables, "comparison"));
      ft_report_take_figure (self, ft_figure_new_growth_learning (ft_table_set_get_table (result->tables, "learning")));
    }
}
