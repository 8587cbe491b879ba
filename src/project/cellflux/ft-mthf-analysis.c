#include "project/cellflux/ft-mthf-analysis.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-mthf.h"
#include "labelling/ft-abundance-check.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/ft-records.h"

#include <math.h>

static const FtOptionSpec option_serine = {
  .name = "mthf.serine",
  .label = N_ ("Serine"),
  .description = N_ ("The MID of the serine that is cleaved"),
  .type = FT_OPTION_TEXT,
  .fallback = "SERg",
};

static const FtOptionSpec option_glycine = {
  .name = "mthf.glycine",
  .label = N_ ("Glycine"),
  .description = N_ ("The MID of the glycine that it leaves"),
  .type = FT_OPTION_TEXT,
  .fallback = "GLYg",
};

static const FtOptionSpec option_refits = {
  .name = "mthf.refits",
  .label = N_ ("Refits"),
  .description = N_ ("How many times the measurements are redrawn within their SDs"),
  .type = FT_OPTION_INTEGER,
  .fallback = "200",
  .allowed = { 2, 100000 },
};

static FtReads
get_reads (const FtOptions *options)
{
  return FT_READS_MODEL | FT_READS_SAMPLES;
}

static const FtMid *
find_mid (const FtSample *sample, const FtModel *model, const char *name)
{
  const size_t metabolite = ft_model_match_metabolite (model, name);

  return metabolite != FT_NONE ? ft_sample_find_mid (sample, model, metabolite)
                               : ft_sample_find_named_mid (sample, name);
}

static gboolean
read_mid (const FtInputs *inputs, const FtSample *sample, const FtOptionSpec *spec, FtIsotopologue *masses, size_t n,
          GError **error)
{
  const char *name = ft_options_get_text (inputs->options, spec);
  const FtMid *mid = find_mid (sample, inputs->model, name);

  for (size_t mass = 0; mass < n; mass++)
    {
      if (mid == NULL || mass >= mid->n_masses || isnan (mid->masses[mass].mean))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s has no M+%zu of %s, which the estimate needs."),
                        sample->name, mass, name);
      masses[mass] = mid->masses[mass];
    }
  return TRUE;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  return ft_samples_check_abundance (inputs->samples, inputs->model, error);
}

static gboolean
is_replay (const FtOptions *options)
{
  return ft_options_get_choice (options, &ft_option_flux_method) == FT_METHOD_PAPER;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  FtTable *table = ft_table_set_add_table (tables, "mthf", "sample", "mass fit mean sd");

  for (size_t i = 0; i < inputs->samples->n_items; i++)
    {
      const FtSample *sample = &inputs->samples->items[i];
      FtMthfData data = { .is_unconstrained = is_replay (inputs->options) };

      if (g_cancellable_set_error_if_cancelled (run->cancellable, error) ||
          !read_mid (inputs, sample, &option_serine, data.serine, FT_SERINE_MASSES, error) ||
          !read_mid (inputs, sample, &option_glycine, data.glycine, FT_GLYCINE_MASSES, error))
        return NULL;

      const FtMthf fit = ft_mthf_fit (&data);
      const FtMthf refits = ft_mthf_refit (&data, ft_options_get_integer (inputs->options, &option_refits),
                                           ft_options_get_integer (inputs->options, &ft_option_seed));

      for (size_t mass = 0; mass < FT_MTHF_MASSES; mass++)
        {
          ft_table_append_text (table, sample->name);
          ft_table_append_number (table, (double) mass);
          ft_table_append_number (table, fit.mean[mass]);
          ft_table_append_number (table, refits.mean[mass]);
          ft_table_append_number (table, refits.sd[mass]);
        }
    }
  return g_steal_pointer (&tables);
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  return ft_records_require (result->tables, "mthf", "sample", "mass fit mean sd", error) != NULL;
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  g_strv_builder_add (paragraphs,
                      is_replay (result->inputs.options)
                          ? "The labelling of methylene-THF was estimated by a weighted least-squares fit of the "
                            "positional forms of serine to the MIDs of serine and glycine."
                          : "The labelling of methylene-THF was estimated by a weighted least-squares fit of the "
                            "positional forms of serine, held to a sum of 1, to the MIDs of serine and glycine.");
}

const FtAnalysis ft_analysis_mthf = {
  .name = "mthf",
  .title = N_ ("Methylene-THF"),
  .summary = "Infer the labelling of methylene-THF from that of serine and glycine",
  .needs_samples = TRUE,
  .reads_unmeasured = TRUE,
  .options = (const FtOptionSpec *const[]){ &option_serine, &option_glycine, &option_refits, &ft_option_flux_method,
                                            &ft_option_seed, NULL },
  .tables = (const char *const[]){ "mthf", NULL },
  .engine = 1,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = get_reads,
  .check_shape = check_shape,
  .check = check,
};
