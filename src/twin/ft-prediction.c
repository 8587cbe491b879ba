#include "twin/ft-prediction.h"

#include "base/ft-i18n.h"
#include "twin/ft-twin-options.h"

#include <math.h>

/* Below this lead in mean share, the first source is not called the main one. */
#define CLEAR_LEAD 0.1

static const struct
{
  const char *id;
  const char *label;
} verdicts[] = {
  [FT_VERDICT_OK] = { "ok", N_ ("OK") },
  [FT_VERDICT_UNINFORMATIVE] = { "uninformative", N_ ("Uninformative") },
  [FT_VERDICT_OUTSIDE] = { "outside", N_ ("Outside") },
};

typedef struct
{
  const FtTable *table;
  size_t index;
} Row;

const char *
ft_verdict_get_id (FtVerdict verdict)
{
  return verdicts[verdict].id;
}

const char *
ft_verdict_get_label (FtVerdict verdict)
{
  return _ (verdicts[verdict].label);
}

/* These tables have the same number of rows for each sample, in turn. */
static Row
get_row (const FtResult *result, const char *name, size_t sample, size_t offset)
{
  const FtTable *table = ft_table_set_get_table (result->tables, name);

  return (Row){ table, ft_table_get_n_rows (table) / result->inputs.samples->n_items * sample + offset };
}

static double
get_number (Row row, const char *column)
{
  return ft_table_read_number (row.table, row.index, column);
}

static const char *
get_text (Row row, const char *column)
{
  return ft_table_read_text (row.table, row.index, column);
}

static FtVerdict
get_verdict (Row row)
{
  const char *id = get_text (row, "verdict");

  for (size_t i = 0; i < G_N_ELEMENTS (verdicts); i++)
    if (g_str_equal (id, verdicts[i].id))
      return (FtVerdict) i;
  return FT_VERDICT_OUTSIDE;
}

FtEstimate
ft_prediction_get_estimate (const FtResult *result, size_t sample, size_t quantity)
{
  const Row row = get_row (result, "predictions", sample, quantity);

  return (FtEstimate){ get_number (row, "mean"), get_number (row, "q05"), get_number (row, "median"),
                       get_number (row, "q95"),  get_verdict (row),       get_text (row, "reason") };
}

FtOdds
ft_prediction_get_odds (const FtResult *result, size_t sample, size_t comparison)
{
  const Row row = get_row (result, "comparisons", sample, comparison);

  return (FtOdds){ get_number (row, "p_higher"), get_verdict (row) };
}

void
ft_prediction_get_percentiles (const FtResult *result, size_t sample, size_t quantity,
                               double percentiles[FT_N_PERCENTILES])
{
  const Row row =
      sample == FT_NONE ? get_row (result, "prior", 0, quantity) : get_row (result, "percentiles", sample, quantity);
  const size_t first = ft_table_find_column (row.table, "p1");

  for (size_t i = 0; i < FT_N_PERCENTILES; i++)
    percentiles[i] = ft_table_get_number (row.table, row.index, first + i);
}

FtMatch
ft_prediction_get_match (const FtResult *result, size_t sample, size_t metabolite, guint mass)
{
  const FtMetabolite *metabolites = result->inputs.model->metabolites;
  size_t peak = mass - 1;

  for (size_t i = 0; i < metabolite; i++)
    peak += metabolites[i].is_measured ? ft_metabolite_get_n_masses (&metabolites[i]) - 1 : 0;

  const Row row = get_row (result, "matches", sample, peak);

  return (FtMatch){ get_number (row, "measured"), get_number (row, "sd"), get_number (row, "twin"),
                    get_number (row, "misfit") };
}

/* The verdict that @n quantities from @first have together. */
static FtVerdict
combine_verdicts (const FtResult *result, size_t sample, size_t first, size_t n)
{
  for (size_t quantity = first; quantity < first + n; quantity++)
    {
      const FtVerdict verdict = get_verdict (get_row (result, "predictions", sample, quantity));

      if (verdict != FT_VERDICT_UNINFORMATIVE)
        return verdict;
    }
  return FT_VERDICT_UNINFORMATIVE;
}

FtVerdict
ft_prediction_get_sample_verdict (const FtResult *result, size_t sample)
{
  const size_t n_shares = ft_model_count_shares (result->inputs.model);

  return combine_verdicts (result, sample, 0,
                           n_shares > 0 ? n_shares : ft_model_count_quantities (result->inputs.model));
}

/* The source with the highest mean share, leaving out @excluded. */
static size_t
find_leader (const FtResult *result, size_t sample, size_t first, size_t n_sources, size_t excluded)
{
  size_t leader = FT_NONE;
  double highest = -1.0;

  for (size_t i = 0; i < n_sources; i++)
    {
      const double mean = ft_prediction_get_estimate (result, sample, first + i).mean;

      if (i != excluded && mean > highest)
        {
          highest = mean;
          leader = i;
        }
    }
  return leader;
}

static char *
dup_finding (const FtResult *result, size_t sample, size_t group)
{
  const FtSourceGroup *entry = &result->inputs.model->groups[group];
  const size_t first = ft_model_find_share (result->inputs.model, entry->sources[0].reaction);
  const size_t leader = find_leader (result, sample, first, entry->n_sources, FT_NONE);
  const size_t runner_up = find_leader (result, sample, first, entry->n_sources, leader);
  const FtEstimate best = ft_prediction_get_estimate (result, sample, first + leader);
  const FtEstimate next = ft_prediction_get_estimate (result, sample, first + runner_up);

  switch (combine_verdicts (result, sample, first, entry->n_sources))
    {
    case FT_VERDICT_OUTSIDE:
      return g_strdup_printf (_ ("%s: no twin explains this sample (%s), so its estimates cannot be trusted. "
                                 "Check those values, or widen the model’s ranges."),
                              entry->name, best.reason);
    case FT_VERDICT_UNINFORMATIVE:
      return g_strdup_printf (_ ("%s: these measurements say almost nothing about its sources."), entry->name);
    case FT_VERDICT_OK:
    default:
      break;
    }

  if (best.verdict == FT_VERDICT_UNINFORMATIVE)
    return g_strdup_printf (
        _ ("%s: “%s” has the highest mean, %.0f%%, but the data hardly narrow it (90%% interval %.0f to %.0f)."),
        entry->name, entry->sources[leader].name, 100.0 * best.mean, 100.0 * best.q05, 100.0 * best.q95);
  if (best.mean - next.mean < CLEAR_LEAD)
    return g_strdup_printf (
        _ ("%s: no source clearly leads. %s gives %.0f%% (90%% interval %.0f to %.0f); %s, %.0f%% (%.0f to %.0f)."),
        entry->name, entry->sources[leader].name, 100.0 * best.mean, 100.0 * best.q05, 100.0 * best.q95,
        entry->sources[runner_up].name, 100.0 * next.mean, 100.0 * next.q05, 100.0 * next.q95);
  return g_strdup_printf (_ ("%s: the main source is most likely “%s”, at %.0f%% (90%% interval %.0f to %.0f)."),
                          entry->name, entry->sources[leader].name, 100.0 * best.mean, 100.0 * best.q05,
                          100.0 * best.q95);
}

char *
ft_prediction_dup_sentence (const FtResult *result, size_t sample, size_t group)
{
  const FtSourceGroup *entry = &result->inputs.model->groups[group];
  const FtSource *last = &entry->sources[entry->n_sources - 1];
  g_autofree char *finding = dup_finding (result, sample, group);

  if (!ft_options_want_paper (result->inputs.options))
    return g_steal_pointer (&finding);

  GString *text = g_string_new (finding);

  g_string_append_printf (text, " %s", _ ("These intervals, by the published method, show measurement noise only."));
  if (ft_prediction_get_estimate (result, sample, ft_model_find_share (result->inputs.model, last->reaction)).q05 < 0.0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("Its networks disagree here, which leaves “%s” negative in some draws."),
                              last->name);
    }
  return g_string_free (text, FALSE);
}
