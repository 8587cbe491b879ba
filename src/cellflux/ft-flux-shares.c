#include "cellflux/ft-flux-summary.h"

#include "cellflux/ft-flux-ranges.h"

#include <math.h>

/* Seeds disagree on a share that spans more than this, and on a flux that spans more than this part of its mean or,
 * if that is larger, of the mean flux of all reactions. */
#define WIDEST_SHARE 0.1
#define WIDEST_FLUX 0.5

/* The MIDs decide a share if they allow none further from it than this. */
#define FURTHEST_SHARE 0.15

/* Fractions of a MID that are this close cannot be told apart by measurement. */
#define SAME_FRACTION 0.002F

static double
get_coefficient (const FtNetworkReaction *step, size_t balance)
{
  for (size_t i = 0; i < step->n_terms; i++)
    if (step->terms[i].balance == balance)
      return step->terms[i].coefficient;
  return 0.0;
}

/* Whether @second, times @sign, does to every balance what @first does. */
static gboolean
are_alike (const FtCellNetwork *network, const FtSparse *labelling, size_t first, size_t second, float sign)
{
  const FtNetworkReaction *step = &network->reactions[first];

  if (first == second || step->n_terms != network->reactions[second].n_terms)
    return FALSE;
  for (const FtNetworkTerm *term = step->terms; term < step->terms + step->n_terms; term++)
    {
      const FtNetworkBalance *balance = &network->balances[term->balance];

      if (term->coefficient != (double) sign * get_coefficient (&network->reactions[second], term->balance))
        return FALSE;
      for (size_t row = balance->first_row; row < balance->first_row + balance->n_rows; row++)
        if (fabsf (ft_flux_get_entry (labelling, row, first) - sign * ft_flux_get_entry (labelling, row, second)) >
            SAME_FRACTION)
          return FALSE;
    }
  return TRUE;
}

/* A supply that is labelled as the pool is, and so could grow together with a drain, is not fixed either. */
static gboolean
is_confounded (const FtFluxCohort *cohort, const FtFluxGroup *group, size_t reaction)
{
  const FtSparse *labelling = &cohort->samples[group->sample].labelling;
  const FtFluxType *type = &cohort->types[group->type];

  for (size_t i = 0; i < type->n_reactions; i++)
    if (are_alike (cohort->network, labelling, reaction, type->reactions[i], 1.0F) ||
        (labelling->n_rows > 0 && are_alike (cohort->network, labelling, reaction, type->reactions[i], -1.0F)))
      return TRUE;
  return FALSE;
}

static FtFluxVerdict
judge (const FtFluxCohort *cohort, size_t group, size_t reaction, gboolean seeds_agree)
{
  if (ft_flux_cohort_count_found (cohort, reaction) == 0)
    return FT_FLUX_NO_GENES;
  if (!seeds_agree)
    return FT_FLUX_UNDECIDED;
  if (is_confounded (cohort, &cohort->groups[group], reaction))
    return FT_FLUX_EXPRESSION_ONLY;
  return cohort->settings.n_seeds > 1 ? FT_FLUX_DECIDED : FT_FLUX_ONE_SEED;
}

/* Of each of @reactions as a part of their sum. The MIDs say nothing of a group that is only some of its type. */
static FtRange *
dup_ranges (const FtFluxCohort *cohort, const FtFluxRanges *ranges, size_t index, const size_t *reactions, size_t n)
{
  const FtFluxGroup *group = &cohort->groups[index];
  FtRange *parts = g_new (FtRange, n);

  for (size_t i = 0; i < n; i++)
    parts[i] = (FtRange){ 0.0, 1.0 };
  if (ranges != NULL &&
      group->n_cells == ft_flux_cohort_count_cells (cohort, &cohort->samples[group->sample], group->type))
    ft_flux_ranges_find (ranges, reactions, n, parts);
  return parts;
}

/* Where the MIDs were not asked, and @ranges is NULL, they raise no doubt. */
static FtFluxVerdict
judge_by_mids (const FtFluxRanges *ranges, size_t reaction, FtRange allowed, double part, double furthest)
{
  if (ranges == NULL)
    return FT_FLUX_DECIDED;
  if (ft_flux_ranges_is_unbalanced (ranges, reaction))
    return FT_FLUX_UNBALANCED;
  return part - allowed.lower <= furthest && allowed.upper - part <= furthest ? FT_FLUX_DECIDED
                                                                              : FT_FLUX_EXPRESSION_ONLY;
}

static void
add_means (FtTable *table, const FtFluxEstimate *estimate, const FtFluxRanges *ranges, size_t group)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const FtFluxType *type = &cohort->types[cohort->groups[group].type];
  const size_t n_seeds = cohort->settings.n_seeds;
  const double *means = estimate->groups[group].means;
  g_autofree FtRange *allowed = dup_ranges (cohort, ranges, group, type->reactions, type->n_reactions);
  double typical = 0.0;

  for (size_t i = 0; i < type->n_reactions * n_seeds; i++)
    typical += fabs (means[i]) / (double) (type->n_reactions * n_seeds);
  for (size_t i = 0; i < type->n_reactions; i++)
    {
      const FtSeedSpread spread = ft_seed_spread_of (means + i * n_seeds, n_seeds);
      const double widest = WIDEST_FLUX * fmax (spread.mean, typical);
      const double sum = typical * (double) type->n_reactions;
      const FtFluxVerdict by_fit = judge (cohort, group, type->reactions[i], spread.high - spread.low <= widest);
      const FtFluxVerdict by_mids =
          judge_by_mids (ranges, type->reactions[i], allowed[i], spread.mean / sum, widest / sum);

      ft_flux_start_row (table, cohort, group);
      ft_table_append_text (table, cohort->network->reactions[type->reactions[i]].id);
      ft_table_append_spread (table, spread);
      ft_table_append_text (table, ft_flux_verdict_get_word (MAX (by_fit, by_mids)));
    }
}

/* The indices, among the reactions of @type, of those that stand for one of @sources. */
static GArray *
find_sources (const FtFluxCohort *cohort, const FtFluxType *type, const FtSourceGroup *sources)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (size_t source = 0; source < sources->n_sources; source++)
    for (size_t i = 0; i < type->n_reactions; i++)
      if (cohort->network->reactions[type->reactions[i]].reaction == sources->sources[source].reaction)
        g_array_append_val (found, i);
  return found;
}

static FtSeedSpread
get_share (const double *means, size_t n_seeds, const GArray *sources, size_t own)
{
  g_autofree double *shares = g_new0 (double, n_seeds);

  for (size_t seed = 0; seed < n_seeds; seed++)
    {
      double sum = 0.0;

      for (guint i = 0; i < sources->len; i++)
        sum += fmax (means[g_array_index (sources, size_t, i) * n_seeds + seed], 0.0);
      shares[seed] = sum > 0.0 ? fmax (means[own * n_seeds + seed], 0.0) / sum : (double) NAN;
    }
  return ft_seed_spread_of (shares, n_seeds);
}

static void
add_shares (FtTableSet *set, const FtFluxEstimate *estimate, const FtFluxRanges *ranges, size_t group,
            const GArray *sources)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const FtFluxType *type = &cohort->types[cohort->groups[group].type];
  FtTable *shares = ft_table_set_get_table (set, "shares");
  FtTable *limits = ft_table_set_get_table (set, "ranges");
  g_autofree size_t *reactions = g_new0 (size_t, sources->len);
  FtFluxVerdict worst = FT_FLUX_DECIDED;

  /* Every source is in every share's denominator. */
  for (guint i = 0; i < sources->len; i++)
    {
      reactions[i] = type->reactions[g_array_index (sources, size_t, i)];
      worst = MAX (worst, judge (cohort, group, reactions[i], TRUE));
    }

  g_autofree FtRange *allowed = dup_ranges (cohort, ranges, group, reactions, sources->len);

  for (guint i = 0; i < sources->len; i++)
    {
      const char *quantity = cohort->model->reactions[cohort->network->reactions[reactions[i]].reaction].id;
      const FtSeedSpread share = get_share (estimate->groups[group].means, cohort->settings.n_seeds, sources,
                                            g_array_index (sources, size_t, i));
      const FtFluxVerdict by_fit = share.high - share.low <= WIDEST_SHARE ? worst : MAX (worst, FT_FLUX_UNDECIDED);
      const FtFluxVerdict by_mids = judge_by_mids (ranges, reactions[i], allowed[i], share.mean, FURTHEST_SHARE);
      const char *verdict = ft_flux_verdict_get_word (MAX (by_fit, by_mids));

      ft_flux_start_row (shares, cohort, group);
      ft_table_append_text (shares, quantity);
      ft_table_append_spread (shares, share);
      ft_table_append_text (shares, verdict);
      if (ranges == NULL)
        continue;
      ft_flux_start_row (limits, cohort, group);
      ft_table_append_text (limits, quantity);
      ft_table_append_spread (limits, (FtSeedSpread){ share.mean, allowed[i].lower, allowed[i].upper });
      ft_table_append_text (limits, verdict);
    }
}

static gboolean
is_use_of (const FtNetworkReaction *step, size_t balance)
{
  return step->exchange == FT_NONE && get_coefficient (step, balance) < 0.0;
}

/* Each cell's own split of what it uses of one metabolite, averaged; a cell that uses none counts as 0. */
static void
add_fates (FtTable *table, const FtFluxEstimate *estimate, size_t group, size_t balance)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const FtFluxType *type = &cohort->types[cohort->groups[group].type];
  const size_t n_cells = cohort->groups[group].n_cells;
  const float *fluxes = estimate->groups[group].fluxes;
  g_autofree double *sums = g_new0 (double, n_cells);
  size_t n_uses = 0;

  for (size_t i = 0; i < type->n_reactions; i++)
    if (is_use_of (&cohort->network->reactions[type->reactions[i]], balance))
      {
        const double amount = -get_coefficient (&cohort->network->reactions[type->reactions[i]], balance);

        for (size_t cell = 0; cell < n_cells; cell++)
          sums[cell] += amount * fmax ((double) fluxes[i * n_cells + cell], 0.0);
        n_uses++;
      }
  for (size_t i = 0; n_uses > 1 && i < type->n_reactions; i++)
    if (is_use_of (&cohort->network->reactions[type->reactions[i]], balance))
      {
        const double amount = -get_coefficient (&cohort->network->reactions[type->reactions[i]], balance);
        double total = 0.0;

        for (size_t cell = 0; cell < n_cells; cell++)
          if (fluxes[i * n_cells + cell] > 0.0F)
            total += amount * (double) fluxes[i * n_cells + cell] / sums[cell];
        ft_flux_start_row (table, cohort, group);
        ft_table_append_text (table, cohort->network->balances[balance].id);
        ft_table_append_text (table, cohort->network->reactions[type->reactions[i]].id);
        ft_table_append_number (table, total / (double) n_cells);
      }
}

static void
add_arrays (FtTableSet *set, const FtFluxEstimate *estimate)
{
  const FtFluxCohort *cohort = estimate->cohort;
  size_t n = 0;

  for (size_t i = 0; i < cohort->n_groups; i++)
    n += cohort->groups[i].n_cells * cohort->types[cohort->groups[i].type].n_reactions;

  float *fluxes = g_new (float, n);
  float *spreads = g_new (float, n);

  ft_table_set_take_array (set, "fluxes", fluxes, n);
  ft_table_set_take_array (set, "spreads", spreads, n);
  for (size_t i = 0; i < cohort->n_groups; i++)
    for (size_t value = 0; value < cohort->groups[i].n_cells * cohort->types[cohort->groups[i].type].n_reactions;
         value++)
      {
        *fluxes++ = estimate->groups[i].fluxes[value];
        *spreads++ = cohort->settings.n_seeds > 1 ? estimate->groups[i].spreads[value] : NAN;
      }
}

static void
add_group (FtTableSet *set, const FtFluxEstimate *estimate, const FtFluxRanges *ranges, size_t group)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const size_t type = cohort->groups[group].type;

  add_means (ft_table_set_get_table (set, "means"), estimate, ranges, group);
  for (size_t i = 0; i < cohort->model->n_groups; i++)
    {
      g_autoptr (GArray) sources = find_sources (cohort, &cohort->types[type], &cohort->model->groups[i]);

      if (sources->len > 1)
        add_shares (set, estimate, ranges, group, sources);
    }
  for (size_t i = 0; i < cohort->network->n_balances; i++)
    if (cohort->network->balances[i].type == type)
      add_fates (ft_table_set_get_table (set, "fates"), estimate, group, i);
}

void
ft_flux_add_means_and_shares (FtTableSet *set, const FtFluxEstimate *estimate)
{
  const FtFluxCohort *cohort = estimate->cohort;
  const gboolean has_ranges = ft_flux_settings_get_guide (&cohort->settings) == FT_GUIDE_ANCHORS;

  ft_table_add_columns (ft_flux_add_table (set, "means", "reaction", "mean low high"), FT_COLUMN_TEXT, "verdict", NULL);
  ft_table_add_columns (ft_flux_add_table (set, "shares", "quantity", "mean low high"), FT_COLUMN_TEXT, "verdict",
                        NULL);
  ft_flux_add_table (set, "fates", "metabolite reaction", "share");
  if (has_ranges)
    ft_table_add_columns (ft_flux_add_table (set, "ranges", "quantity", "mean least most"), FT_COLUMN_TEXT, "verdict",
                          NULL);
  for (const FtCohortSample *sample = cohort->samples; sample < cohort->samples + cohort->n_samples; sample++)
    {
      g_autoptr (FtFluxRanges) ranges = has_ranges ? ft_flux_ranges_new (cohort, sample) : NULL;

      for (size_t group = sample->first_group; group < sample->first_group + sample->n_groups; group++)
        add_group (set, estimate, ranges, group);
    }
  add_arrays (set, estimate);
}
