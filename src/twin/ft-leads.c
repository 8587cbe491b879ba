#include "twin/ft-leads.h"

#include "base/ft-english.h"
#include "base/ft-i18n.h"
#include "twin/ft-twin-options.h"

#include <math.h>

/* A clear lead has this probability, and odds that the data have raised by this factor. */
#define CLEAR_PROBABILITY 0.8
#define CLEAR_EVIDENCE 3.0

/* Shares that tie, as those fixed by the bounds may, split the draw. */
static void
count_draw (const float *shares, size_t stride, size_t n_sources, double *counts)
{
  float largest = 0.0F;
  double n_largest = 0.0;

  for (size_t i = 0; i < n_sources; i++)
    largest = MAX (largest, shares[i * stride]);
  for (size_t i = 0; i < n_sources; i++)
    n_largest += shares[i * stride] == largest;
  for (size_t i = 0; i < n_sources; i++)
    if (shares[i * stride] == largest)
      counts[i] += 1.0 / n_largest;
}

double *
ft_leads_count (const FtModel *model, const float *quantities, size_t n)
{
  const size_t n_shares = ft_model_count_shares (model);
  double *leads = g_new0 (double, n_shares + 1);

  for (size_t group = 0, first = 0; group < model->n_groups; first += model->groups[group++].n_sources)
    for (size_t draw = 0; draw < n; draw++)
      count_draw (quantities + first * n + draw, n, model->groups[group].n_sources, leads + first);
  for (size_t i = 0; i < n_shares; i++)
    leads[i] /= (double) n;
  return leads;
}

/* Whether the source very probably leads, and it is the data that say so rather than the bounds. */
static gboolean
is_clear (FtLead lead)
{
  return !lead.is_noise_only && lead.verdict == FT_VERDICT_OK && lead.p_leads >= CLEAR_PROBABILITY &&
         lead.p_leads * (1 - lead.p_prior) > CLEAR_EVIDENCE * lead.p_prior * (1 - lead.p_leads);
}

static gboolean
has_hypothesis (const FtSource *source)
{
  return source->hypothesis != NULL && *source->hypothesis != '\0';
}

static char *
dup_hypothesis (const FtSource *source, FtLead lead)
{
  if (!has_hypothesis (source) || !is_clear (lead))
    return NULL;
  return g_strdup_printf (_ ("Research hypothesis, not treatment advice: %s"), source->hypothesis);
}

FtTable *
ft_leads_new_table (void)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "quantity", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "p_leads", "p_prior", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "verdict", "hypothesis", NULL);
  return table;
}

void
ft_leads_append_row (FtTable *table, const FtModel *model, const char *sample, size_t share, FtLead lead)
{
  FT_KEEP_ENGLISH;
  const FtQuantity quantity = ft_model_get_quantity (model, share);
  g_autofree char *hypothesis = dup_hypothesis (&model->groups[quantity.group].sources[quantity.source], lead);

  ft_table_append_text (table, sample);
  ft_table_append_text (table, quantity.id);
  ft_table_append_number (table, lead.p_leads);
  ft_table_append_number (table, lead.p_prior);
  ft_table_append_text (table, ft_verdict_get_id (lead.verdict));
  ft_table_append_text (table, hypothesis);
}

FtLead
ft_prediction_get_lead (const FtResult *result, size_t sample, size_t share)
{
  const FtTable *table = ft_table_set_get_table (result->tables, "leads");
  const size_t row = sample * ft_model_count_shares (result->inputs.model) + share;
  const FtVerdict verdict = ft_prediction_get_estimate (result, sample, share).verdict;
  const gboolean is_noise_only = ft_options_want_paper (result->inputs.options);

  if (table == NULL)
    return (FtLead){ (double) NAN, (double) NAN, verdict, is_noise_only };
  return (FtLead){ ft_table_read_number (table, row, "p_leads"), ft_table_read_number (table, row, "p_prior"), verdict,
                   is_noise_only };
}

static FtLead
get_source_lead (const FtResult *result, size_t sample, const FtSource *source)
{
  return ft_prediction_get_lead (result, sample, ft_model_find_share (result->inputs.model, source->reaction));
}

char *
ft_prediction_dup_hypothesis (const FtResult *result, size_t sample, size_t group)
{
  const FtSourceGroup *entry = &result->inputs.model->groups[group];
  char *text = NULL;

  for (size_t i = 0; ft_options_want_paper (result->inputs.options) && i < entry->n_sources; i++)
    if (has_hypothesis (&entry->sources[i]))
      return g_strdup (_ ("No hypothesis is offered: under the published method a source can seem to lead when the "
                          "data say nothing."));
  for (size_t i = 0; text == NULL && i < entry->n_sources; i++)
    text = dup_hypothesis (&entry->sources[i], get_source_lead (result, sample, &entry->sources[i]));
  return text;
}

char *
ft_prediction_dup_leads (const FtResult *result, size_t sample, size_t group, const char *separator)
{
  const FtSourceGroup *entry = &result->inputs.model->groups[group];
  g_autoptr (GString) text = g_string_new (NULL);

  for (size_t i = 0; i < entry->n_sources; i++)
    {
      const FtLead lead = get_source_lead (result, sample, &entry->sources[i]);

      if (lead.verdict == FT_VERDICT_OUTSIDE || isnan (lead.p_leads))
        return NULL;

      g_autofree char *after = ft_probability_dup_text (lead.p_leads);
      g_autofree char *before = ft_probability_dup_text (lead.p_prior);

      g_string_append (text, i > 0 ? separator : "");
      g_string_append_printf (text, _ ("%s %s (%s before)"), entry->sources[i].name, after, before);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
ft_probability_dup_text (double probability)
{
  if (isnan (probability))
    return g_strdup ("–");
  if (probability < 0.01 || probability > 0.99)
    return g_strdup (probability < 0.5 ? "<1%" : ">99%");
  return g_strdup_printf ("%.0f%%", 100 * probability);
}
