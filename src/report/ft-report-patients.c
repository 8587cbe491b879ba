/* A page for each patient. */
#include "figure/ft-cohort.h"
#include "figure/ft-result-figures.h"
#include "report/ft-report-private.h"
#include "twin/ft-leads.h"

/* In points. */
#define HEADING_HEIGHT 36.0
#define SENTENCE_HEIGHT 28.0
#define BAR_HEIGHT 4.4

enum
{
  COLUMN_QUANTITY,
  COLUMN_BAR,
  COLUMN_MEAN,
  COLUMN_INTERVAL,
  COLUMN_ODDS,
  COLUMN_VERDICT,
  N_COLUMNS
};

GPtrArray *
ft_report_group_by_patient (const FtSamples *samples)
{
  GPtrArray *patients = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (size_t i = 0; i < samples->n_items; i++)
    {
      const char *name = samples->items[i].patient;
      GArray *patient = *name != '\0' ? g_hash_table_lookup (by_name, name) : NULL;

      if (patient == NULL)
        {
          patient = g_array_new (FALSE, FALSE, sizeof (size_t));
          g_ptr_array_add (patients, patient);
          g_hash_table_insert (by_name, (char *) name, patient);
        }
      g_array_append_val (patient, i);
    }
  return patients;
}

static FtInk
get_ink (FtVerdict verdict)
{
  return verdict == FT_VERDICT_OK ? FT_INK_TEXT : FT_INK_DIM;
}

/* The interval on a track from 0% to 100%, with a tick at the mean. */
static void
draw_interval (FtDocument *document, FtEstimate estimate, FtColour colour)
{
  FtPainter *painter = ft_document_get_painter (document);
  const FtRect cell = ft_document_get_cell (document, COLUMN_BAR);
  const double top = cell.y + (cell.height - BAR_HEIGHT) / 2;
  const FtColour grey = ft_painter_get_ink (painter, FT_INK_DIM);

  ft_painter_fill_rect (painter, (FtRect){ cell.x, top, cell.width, BAR_HEIGHT }, ft_colour_fade (grey, 0.1));
  ft_painter_fill_rect (
      painter,
      (FtRect){ cell.x + estimate.q05 * cell.width, top, (estimate.q95 - estimate.q05) * cell.width, BAR_HEIGHT },
      ft_colour_fade (estimate.verdict == FT_VERDICT_OUTSIDE ? grey : colour,
                      estimate.verdict == FT_VERDICT_OK ? 1 : 0.3));
  ft_painter_fill_rect (painter, (FtRect){ cell.x + estimate.mean * cell.width - 0.5, top - 1.2, 1, BAR_HEIGHT + 2.4 },
                        ft_painter_get_ink (painter, get_ink (estimate.verdict)));
}

/* A ratio has two significant figures, but never an exponent when it is large. */
static char *
dup_value (FtQuantityKind kind, double value)
{
  if (kind == FT_QUANTITY_SHARE)
    return g_strdup_printf ("%.0f%%", 100 * value);
  return value >= 9.95 ? g_strdup_printf ("%.0f×", value) : g_strdup_printf ("%#.2g×", value);
}

static char *
dup_odds (const FtReport *self, size_t sample, size_t comparison)
{
  const FtComparison *sides = &self->model->comparisons[comparison];
  const FtOdds odds = ft_prediction_get_odds (self->prediction, sample, comparison);
  g_autofree char *probability = ft_odds_dup_text (odds);

  if (odds.verdict == FT_VERDICT_OUTSIDE)
    return g_steal_pointer (&probability);
  return g_strdup_printf ("%s higher: %s", ft_comparison_get_side_name (self->model, sides->first, sides->second),
                          probability);
}

static void
add_estimate (const FtReport *self, size_t sample, size_t index)
{
  const FtQuantity quantity = ft_model_get_quantity (self->model, index);
  const FtEstimate estimate = ft_prediction_get_estimate (self->prediction, sample, index);
  g_autofree char *name = ft_model_dup_quantity_label (self->model, index);
  g_autofree char *label =
      quantity.kind == FT_QUANTITY_RATIO ? g_strdup_printf ("%s (geometric mean)", name) : g_strdup (name);
  g_autofree char *mean = dup_value (quantity.kind, estimate.mean);
  g_autofree char *lower = dup_value (quantity.kind, estimate.q05);
  g_autofree char *upper = dup_value (quantity.kind, estimate.q95);
  g_autofree char *interval = g_strdup_printf ("%s to %s", lower, upper);
  g_autofree char *odds =
      quantity.kind == FT_QUANTITY_RATIO ? dup_odds (self, sample, quantity.comparison) : g_strdup ("");

  ft_document_add_row (self->document,
                       (const char *[]){ label, "", mean, interval, odds, ft_verdict_get_label (estimate.verdict) },
                       get_ink (estimate.verdict));
  if (quantity.kind == FT_QUANTITY_SHARE)
    draw_interval (self->document, estimate, ft_palette_get_source (self->model, quantity.group, quantity.source));
}

static void
add_estimates (const FtReport *self, size_t sample)
{
  const FtModel *model = self->model;
  const double odds_width = model->n_comparisons > 0 ? 0.19 : 0.02;
  const FtDocumentColumn columns[N_COLUMNS] = {
    [COLUMN_QUANTITY] = { "Quantity", 0.3, FT_FLUSH_LEFT },
    [COLUMN_BAR] = { "0–100%", 0.33 - odds_width, FT_FLUSH_LEFT },
    [COLUMN_MEAN] = { "Mean", 0.08, FT_FLUSH_RIGHT },
    [COLUMN_INTERVAL] = { "90% interval", 0.165, FT_FLUSH_RIGHT },
    [COLUMN_ODDS] = { model->n_comparisons > 0 ? "From even odds" : "", odds_width, FT_FLUSH_RIGHT },
    [COLUMN_VERDICT] = { "Verdict", 0.125, FT_FLUSH_RIGHT },
  };

  ft_document_begin_table (self->document, columns, N_COLUMNS);
  for (size_t i = 0; i < ft_model_count_quantities (model); i++)
    add_estimate (self, sample, i);
  for (size_t i = 0; i < model->n_comparisons; i++)
    if (model->comparisons[i].kind == FT_COMPARE_SHARES)
      {
        const FtVerdict verdict = ft_prediction_get_odds (self->prediction, sample, i).verdict;
        g_autofree char *odds = dup_odds (self, sample, i);

        ft_document_add_row (
            self->document,
            (const char *[]){ model->comparisons[i].name, "", "", "", odds, ft_verdict_get_label (verdict) },
            get_ink (verdict));
      }
  ft_document_end_table (self->document);
}

static void
add_sentences (const FtReport *self, size_t sample)
{
  const FtEstimate first = ft_prediction_get_estimate (self->prediction, sample, 0);
  g_autoptr (GString) text = g_string_new (NULL);

  if (first.verdict == FT_VERDICT_OUTSIDE)
    {
      g_string_printf (text, "No twin explains this sample (%s), so its estimates cannot be trusted.", first.reason);
      ft_document_add_notice (self->document, text->str);
      return;
    }
  for (size_t group = 0; group < self->model->n_groups; group++)
    {
      g_autofree char *sentence = ft_prediction_dup_sentence (self->prediction, sample, group);
      g_autofree char *leads = ft_prediction_dup_leads (self->prediction, sample, group, ", ");
      g_autofree char *hypothesis = ft_prediction_dup_hypothesis (self->prediction, sample, group);

      g_string_append_printf (text, "%s%s", group > 0 ? " " : "", sentence);
      if (leads != NULL)
        g_string_append_printf (text, " Chance of being the largest: %s.", leads);
      if (hypothesis != NULL)
        g_string_append_printf (text, " %s", hypothesis);
    }
  ft_document_add_text (self->document, FT_PROSE_BODY, text->str);
}

static void
add_sample (const FtReport *self, size_t sample, gboolean is_first)
{
  const FtModel *model = self->model;
  const FtSample *item = &self->prediction->inputs.samples->items[sample];
  g_autofree char *heading = ft_sample_dup_heading (item, item->name);
  FtFigure *matches = ft_figure_new_matches (self->prediction, sample);

  if (!is_first)
    ft_document_keep_together (self->document, HEADING_HEIGHT + SENTENCE_HEIGHT * (double) model->n_groups +
                                                   ft_document_measure_table (ft_model_count_quantities (model)) +
                                                   ft_document_measure_figure (matches));
  ft_document_add_text (self->document, FT_PROSE_SUBSECTION, heading);
  add_sentences (self, sample);
  add_estimates (self, sample);
  ft_report_take_figure (self, matches);
  ft_progress_advance (self->run->progress, 1);
}

void
ft_report_add_patients (const FtReport *self)
{
  if (self->prediction == NULL)
    return;

  const FtSamples *samples = self->prediction->inputs.samples;
  g_autoptr (GPtrArray) patients = ft_report_group_by_patient (samples);

  ft_document_break_page (self->document);
  ft_document_add_bookmark (self->document, "Patients", FALSE);
  for (guint i = 0; i < patients->len && !g_cancellable_is_cancelled (self->run->cancellable); i++)
    {
      const GArray *patient = patients->pdata[i];
      const FtSample *first = &samples->items[g_array_index (patient, size_t, 0)];
      g_autofree char *heading = *first->patient != '\0' ? g_strdup_printf ("Patient %s", first->patient)
                                                         : g_strdup_printf ("Sample %s", first->name);

      ft_document_break_page (self->document);
      ft_document_add_bookmark (self->document, heading, TRUE);
      ft_document_add_text (self->document, FT_PROSE_SECTION, heading);
      for (guint j = 0; j < patient->len && !g_cancellable_is_cancelled (self->run->cancellable); j++)
        add_sample (self, g_array_index (patient, size_t, j), j == 0);
    }
}
