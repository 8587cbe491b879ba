#include "project/ft-methods.h"

#include "figure/ft-axis.h"
#include "learn/ft-mixture.h"
#include "project/ft-analysis.h"
#include "project/ft-sentences.h"
#include "twin/ft-estimator.h"
#include "twin/ft-twin.h"

static size_t
get_count (const FtResult *result, const FtOptionSpec *option)
{
  return (size_t) ft_options_get_integer (result->inputs.options, option);
}

static void
describe_twins (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtModel *model = result->inputs.model;
  const gboolean has_tracer = model->tracer != NULL && *model->tracer != '\0';

  ft_sentences_add (
      paragraphs,
      "Fluxtwin %s simulated %zu digital twins (seed %zu) of the model “%s”, which has %zu reactions, under an "
      "infusion of %s. Each twin’s pool sizes, exchange and input labelling were drawn uniformly within the model’s "
      "ranges. Its source shares were drawn from a flat Dirichlet distribution, limited to what each source can "
      "supply with its group at a quarter of its capacity, and its fluxes were the balanced ones that give those "
      "shares and lie nearest to a uniform draw within the "
      "bounds. Labelling over time was computed at metabolic steady state, without assuming isotopic steady state, "
      "by integrating the balances of elementary metabolite units with CVODE.",
      result->version, get_count (result, &ft_option_twins), get_count (result, &ft_option_seed), model->name,
      model->n_reactions, has_tracer ? model->tracer : "the tracer");
}

static char *
dup_measured (const FtModel *model, FtMethod method)
{
  GString *list = g_string_new (NULL);

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].is_measured && !(method == FT_METHOD_PAPER && model->metabolites[i].paper_skips))
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", model->metabolites[i].id);
  return g_string_free (list, FALSE);
}

static void
describe_network (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtModel *model = result->inputs.model;
  g_autofree char *measured = dup_measured (model, FT_METHOD_DEFAULT);

  ft_sentences_add (
      paragraphs,
      "A convolutional network was trained with Adam for %zu batches to give the joint distribution of the "
      "estimated quantities, through a mixture of %zu normal distributions, from the mass isotopologue "
      "distributions of %s, their standard deviations and the infusion time. Each time a twin was used it was "
      "sampled afresh, between %g and %g min, with measurement noise, a relative model error of SD up to %.0f%%, "
      "and a chance of lost peaks and missing metabolites. Separate twins were kept back for validation and for "
      "testing.",
      get_count (result, &ft_option_batches), FT_MIXTURE_COMPONENTS, measured, 60 * model->hours.lower,
      60 * model->hours.upper, 100 * (double) FT_MAX_MODEL_ERROR);
}

static void
describe_paper (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtModel *model = result->inputs.model;
  g_autofree char *measured = dup_measured (model, FT_METHOD_PAPER);

  ft_sentences_add (
      paragraphs,
      "Fluxtwin %s ran the estimator of Meghdadi et al. (doi 10.1016/j.cmet.2025.10.022) on the model “%s” (seed "
      "%zu). Each share but the last of its group had its own convolutional network and %zu digital twins, in which "
      "only that share was held, uniform on 0.01 to 0.99 as far as the bounds allow. The networks read the noise-free "
      "mass isotopologue distributions of %s at %zu times from %g to %g min, and were trained with Adam on squared "
      "error until the validation loss stalled, for at most %zu epochs. The twins were split 68:17:15 for training, "
      "validation and testing.",
      result->version, model->name, get_count (result, &ft_option_seed),
      MIN (get_count (result, &ft_option_twins), FT_PAPER_MAX_TWINS), measured, FT_PAPER_N_TIMES,
      60 * model->hours.lower, 60 * model->hours.upper, get_count (result, &ft_option_epochs));
}

static void
describe_training (const FtResult *result, GStrvBuilder *paragraphs)
{
  if (ft_options_want_paper (result->inputs.options))
    describe_paper (result, paragraphs);
  else
    {
      describe_twins (result, paragraphs);
      describe_network (result, paragraphs);
    }
  if (ft_options_get_flag (result->inputs.options, &ft_option_tune))
    ft_sentences_add (paragraphs,
                      "The optimiser’s settings and the dense layers were chosen by validation loss among %zu short "
                      "trials, proposed by a tree-structured Parzen estimator.",
                      get_count (result, &ft_option_trials));
}

static void
describe_imputation (GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "For imputation, %zu draws around a sample’s measurements were projected on up to %zu principal components of "
      "%zu separate twins. Mutual nearest neighbours were paired as anchors, and each draw was replaced by the "
      "distance-weighted mean of its nearest anchors’ twins.",
      FT_N_RESAMPLES, FT_IMPUTER_N_COMPONENTS, FT_IMPUTER_N_TWINS);
}

static void
describe_resampling (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (paragraphs,
                    "Each sample (n = %zu) was drawn %zu times from normal distributions with its means and SDs, "
                    "truncated to 0 to 1 and renormalised. Its intervals therefore show measurement noise only, and "
                    "hold the true share less often than they state. The last share of a group is one minus the "
                    "others, and is called uninformative where its mean or interval is negative. Flux ratios were not "
                    "estimated. A sample is called outside when the best blend of its nearest twins fits it worse "
                    "than such a blend fits 98%% of noisy test twins.",
                    result->inputs.samples->n_items, FT_N_RESAMPLES);
  if (ft_imputing_applies ((FtImputing) ft_options_get_choice (result->inputs.options, &ft_option_impute),
                           result->inputs.model))
    describe_imputation (paragraphs);
}

static FtRange
get_column_range (const FtTable *table, const char *name)
{
  const size_t column = ft_table_find_column (table, name);
  FtRange range = FT_RANGE_EMPTY;

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    ft_range_include (&range, ft_table_get_number (table, row, column));
  return range;
}

void
ft_methods_add_correction (const FtSamples *samples, GStrvBuilder *paragraphs)
{
  const FtCorrection *correction = &samples->correction;
  size_t n_mids = 0;
  size_t n_corrected = 0;

  for (size_t i = 0; i < samples->n_items; i++)
    for (size_t j = 0; j < samples->items[i].n_mids; j++, n_mids++)
      n_corrected += samples->items[i].mids[j].uncorrected != NULL;
  if (n_corrected == 0)
    return;

  g_autofree char *resolution =
      correction->resolution > 0
          ? g_strdup_printf ("a resolution of %.0f at m/z %g", correction->resolution, correction->resolution_mz)
          : g_strdup ("unit resolution");

  ft_sentences_add (
      paragraphs,
      "Of the %zu measured distributions, Fluxtwin corrected %zu for natural abundance, for a %s tracer of "
      "purity %g%%, at %s.",
      n_mids, n_corrected, ft_tracer_get_id (correction->tracer), 100 * correction->purity, resolution);
}

void
ft_methods_of_simulate (const FtResult *result, GStrvBuilder *paragraphs)
{
  const char *held = ft_options_get_text (result->inputs.options, &ft_option_held_source);

  describe_twins (result, paragraphs);
  if (*held != '\0')
    ft_sentences_add (paragraphs,
                      "In place of the Dirichlet draw, only the share of %s was held, uniform on 0.01 to 0.99.", held);
  ft_sentences_add (paragraphs, "The mean and SD of each isotopologue across the twins were taken at these hours: %s.",
                    ft_options_get_text (result->inputs.options, &ft_option_hours));
}

/* One number where both ends print alike. */
static char *
dup_span (FtRange range, const char *format, const char *unit)
{
  char lower[G_ASCII_DTOSTR_BUF_SIZE];
  char upper[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (lower, sizeof lower, format, range.lower);
  g_ascii_formatd (upper, sizeof upper, format, range.upper);
  return g_str_equal (lower, upper) ? g_strconcat (lower, unit, NULL)
                                    : g_strconcat (lower, unit, " to ", upper, unit, NULL);
}

void
ft_methods_of_train (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtTable *accuracy = ft_table_set_get_table (result->tables, "accuracy");
  const FtRange r2 = get_column_range (accuracy, "r2");
  const FtRange coverage = get_column_range (accuracy, "coverage");

  describe_training (result, paragraphs);

  /* There is no R² for quantities that the bounds fix. */
  if (!(r2.lower <= r2.upper))
    return;

  g_autofree char *fit = dup_span (r2, "%.2f", "");
  g_autofree char *held = dup_span ((FtRange){ 100 * coverage.lower, 100 * coverage.upper }, "%.1f", "%");

  if (ft_options_want_paper (result->inputs.options))
    ft_sentences_add (paragraphs,
                      "On noise-free test twins, the shares’ R² was %s. On noisy twins of Fluxtwin’s default prior, "
                      "without imputation, the 90%% intervals held the true share in %s.",
                      fit, held);
  else
    ft_sentences_add (paragraphs,
                      "On noisy test twins that training never saw, with every metabolite measured, R² was %s (of the "
                      "logarithm, for a flux ratio), and the 90%% intervals held the true value in %s of twins.",
                      fit, held);
}

void
ft_methods_of_impute (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_methods_add_correction (result->inputs.samples, paragraphs);
  describe_imputation (paragraphs);
}

void
ft_methods_of_predict (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtSamples *samples = result->inputs.samples;

  describe_training (result, paragraphs);
  ft_methods_add_correction (samples, paragraphs);
  if (ft_options_want_paper (result->inputs.options))
    {
      describe_resampling (result, paragraphs);
      return;
    }
  ft_sentences_add (
      paragraphs,
      "For each sample (n = %zu), at its own infusion time, means (geometric for flux ratios), medians and central "
      "90%% intervals were taken from %zu quasi-random draws of that distribution. An estimate is called "
      "uninformative when its interval is at least 80%% as wide as among the twins before any data. A sample is "
      "called outside when the best blend of its nearest twins fits it worse than such a blend fits 98%% of test "
      "twins on as many isotopologues.%s%s",
      samples->n_items, FT_N_DRAWS, result->inputs.model->n_comparisons > 0 ? " " : "",
      result->inputs.model->n_comparisons > 0
          ? "The probability that one side of a comparison is the higher starts from even odds: the odds among the "
            "draws were divided by the odds among the twins."
          : "");
}
