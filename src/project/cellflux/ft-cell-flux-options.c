#include "project/cellflux/ft-cell-flux.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-model-file.h"

/* The choices of each option that can be left to the preset. */
enum
{
  CHOICE_AUTO,
  CHOICE_YES,
  CHOICE_NO,
};

static gboolean
is_default_method (const FtOptions *options)
{
  return ft_options_get_choice (options, &ft_option_flux_method) == FT_METHOD_DEFAULT;
}

const FtOptionSpec ft_option_flux_network = {
  .name = "cell-flux.network",
  .label = N_ ("Network"),
  .description = N_ ("The model whose fluxes are estimated"),
  .type = FT_OPTION_CHOICE,
  .fallback = "pathway",
  .choices = (const FtOptionChoice[]){ { "pathway", N_ ("This pathway") },
                                       { "central", N_ ("Central metabolism") },
                                       { "genome", N_ ("Genome-scale model") },
                                       { NULL, NULL } },
};

const FtOptionSpec ft_option_flux_preset = {
  .name = "cell-flux.preset",
  .label = N_ ("Preset"),
  .description = N_ ("13C-scMFA needs cell types and MIDs, modified scFEA cell types, and scFEA neither"),
  .type = FT_OPTION_CHOICE,
  .fallback = "auto",
  .choices = (const FtOptionChoice[]){ { "auto", N_ ("As the data allow") },
                                       { "13c-scmfa", N_ ("13C-scMFA") },
                                       { "modified-scfea", N_ ("Modified scFEA") },
                                       { "scfea", N_ ("scFEA") },
                                       { NULL, NULL } },
};

const FtOptionSpec ft_option_flux_method = {
  .name = "cell-flux.method",
  .label = N_ ("Method"),
  .description = N_ ("Fluxtwin’s corrected fit from several seeds, or a replay of the published program"),
  .type = FT_OPTION_CHOICE,
  .fallback = "default",
  .choices = (const FtOptionChoice[]){ { "default", N_ ("Fluxtwin") }, { "paper", N_ ("Published") }, { NULL, NULL } },
};

const FtOptionSpec ft_option_flux_seed = {
  .name = "cell-flux.seed",
  .label = N_ ("Seed"),
  .description = N_ ("The same seed always gives the same answer; the published runs used 16"),
  .type = FT_OPTION_INTEGER,
  .fallback = "16",
  .allowed = { 0, G_MAXUINT32 },
};

const FtOptionSpec ft_option_flux_seeds = {
  .name = "cell-flux.seeds",
  .label = N_ ("Seeds"),
  .description = N_ ("How many fits to compare; the published method makes one"),
  .type = FT_OPTION_INTEGER,
  .fallback = "5",
  .allowed = { 1, 100 },
  .matters = is_default_method,
};

const FtOptionSpec ft_option_flux_epochs = {
  .name = "cell-flux.epochs",
  .label = N_ ("Epochs"),
  .description = N_ ("Train for this many passes over the cells; 0 stops when the fit is done"),
  .type = FT_OPTION_INTEGER,
  .fallback = "0",
  .allowed = { 0, 10000000 },
};

const FtOptionSpec ft_option_flux_pooling = {
  .name = "cell-flux.pooling",
  .label = N_ ("Samples"),
  .description = N_ ("Fitted together, samples are on one scale; 13C-scMFA fits each to its own MIDs unless asked"),
  .type = FT_OPTION_CHOICE,
  .fallback = "auto",
  .choices = (const FtOptionChoice[]){ { "auto", N_ ("As the preset") },
                                       { "together", N_ ("Together") },
                                       { "apart", N_ ("Each alone") },
                                       { NULL, NULL } },
};

const FtOptionSpec ft_option_flux_impute = {
  .name = "cell-flux.impute",
  .label = N_ ("Impute"),
  .description = N_ ("Smooth the model’s genes with MAGIC; all presets but scFEA do unless asked"),
  .type = FT_OPTION_CHOICE,
  .fallback = "auto",
  .choices =
      (const FtOptionChoice[]){
          { "auto", N_ ("As the preset") }, { "always", N_ ("Always") }, { "never", N_ ("Never") }, { NULL, NULL } },
};

const FtOptionSpec ft_option_flux_reference = {
  .name = "cell-flux.reference-sample",
  .label = N_ ("Reference sample"),
  .description = N_ ("The sample of cells that lends the others the cell types of another tissue"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_flux_weights = {
  .name = "cell-flux.weights",
  .label = N_ ("Weights"),
  .description = N_ ("Factors on the preset’s five terms of the loss: balance, sign, scale, cell and tissue"),
  .type = FT_OPTION_NUMBERS,
  .fallback = "1,1,1,1,1",
  .allowed = { 0, 1e4 },
};

const FtOptionSpec ft_option_flux_scale_pooled = {
  .name = "cell-flux.scale-pooled",
  .label = N_ ("Weigh pooled balances by cells"),
  .description = N_ ("Keep the exchange and tissue balances from fading as the number of cells grows"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};

const FtOptionSpec ft_option_flux_type_order = {
  .name = "cell-flux.type-order",
  .label = N_ ("Order of cell types"),
  .description = N_ ("It decides the starting weights; the published mice have a,n,g"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

FtReads
ft_cell_flux_get_reads (const FtOptions *options)
{
  const size_t preset = ft_options_get_choice (options, &ft_option_flux_preset);
  const gboolean may_have_label = preset == CHOICE_AUTO || preset - 1 == FT_PRESET_SCMFA;
  const FtReads reads = FT_READS_CELLS | FT_READS_TYPES;

  switch ((FtFluxNetworkSource) ft_options_get_choice (options, &ft_option_flux_network))
    {
    case FT_FLUX_NETWORK_PATHWAY:
      return reads | FT_READS_MODEL | (may_have_label ? FT_READS_SAMPLES : FT_READS_NOTHING);
    case FT_FLUX_NETWORK_GENOME:
      return reads | FT_READS_NETWORK;
    default:
      return reads;
    }
}

FtModel *
ft_cell_flux_dup_model (const FtInputs *inputs)
{
  FtModel *network = ft_assets_get_network (inputs->assets);

  switch ((FtFluxNetworkSource) ft_options_get_choice (inputs->options, &ft_option_flux_network))
    {
    case FT_FLUX_NETWORK_PATHWAY:
      return ft_model_ref (inputs->model);
    case FT_FLUX_NETWORK_GENOME:
      return network != NULL ? ft_model_ref (network) : NULL;
    default:
      return ft_model_load ("central", NULL);
    }
}

static FtFluxPreset
choose_preset (const FtInputs *inputs, const FtModel *model)
{
  const size_t choice = ft_options_get_choice (inputs->options, &ft_option_flux_preset);

  if (choice != CHOICE_AUTO)
    return (FtFluxPreset) (choice - 1);
  if (model->n_cell_types == 0)
    return FT_PRESET_SCFEA;
  return inputs->samples != NULL && inputs->samples->n_items > 0 ? FT_PRESET_SCMFA : FT_PRESET_MODIFIED_SCFEA;
}

static gboolean
decide (const FtOptions *options, const FtOptionSpec *spec, gboolean as_preset)
{
  const size_t choice = ft_options_get_choice (options, spec);

  return choice == CHOICE_AUTO ? as_preset : choice == CHOICE_YES;
}

static gboolean
read_settings (const FtOptions *options, FtFluxSettings *settings, GError **error)
{
  g_autoptr (GArray) factors = ft_options_dup_numbers (options, &ft_option_flux_weights);

  if (factors->len != FT_N_LOSS_TERMS)
    return ft_fail (error, FT_ERROR_USAGE, _ ("“weights” takes five numbers: balance, sign, scale, cell and tissue."));
  for (size_t term = 0; term < FT_N_LOSS_TERMS; term++)
    settings->weights[term] *= g_array_index (factors, double, term);
  if (settings->weights[FT_LOSS_SCALE] == 0.0)
    return ft_fail (error, FT_ERROR_USAGE, _ ("The third weight, of the scale, cannot be 0: all fluxes would be 0."));
  settings->imputes = decide (options, &ft_option_flux_impute, settings->imputes);
  settings->pools_samples = decide (options, &ft_option_flux_pooling, settings->pools_samples);
  settings->scales_pooled = ft_options_get_flag (options, &ft_option_flux_scale_pooled);
  settings->reference = ft_options_get_text (options, &ft_option_flux_reference);
  settings->type_order = ft_options_get_text (options, &ft_option_flux_type_order);
  settings->seed = (guint32) ft_options_get_integer (options, &ft_option_flux_seed);
  if (!settings->is_replay)
    settings->n_seeds = ft_options_get_integer (options, &ft_option_flux_seeds);
  if (ft_options_get_integer (options, &ft_option_flux_epochs) > 0)
    settings->fixed_epochs = ft_options_get_integer (options, &ft_option_flux_epochs);
  return TRUE;
}

static FtFluxCohort *
new_cohort (const FtInputs *inputs, const guint8 *is_kept, GError **error)
{
  g_autoptr (FtModel) model = ft_cell_flux_dup_model (inputs);
  FtFluxSettings settings = ft_flux_settings_for (choose_preset (inputs, model), !is_default_method (inputs->options));

  if (!read_settings (inputs->options, &settings, error))
    return NULL;
  return ft_flux_cohort_new (model, ft_assets_get_cells (inputs->assets), is_kept, inputs->samples, &settings, error);
}

FtFluxCohort *
ft_cell_flux_new_cohort (const FtInputs *inputs, GError **error)
{
  return new_cohort (inputs, NULL, error);
}

FtFluxCohort *
ft_cell_flux_new_screened_cohort (const FtInputs *inputs, FtTableSet *tables, const FtRun *run, GError **error)
{
  /* The published programs fit every cell of their file. */
  g_autoptr (FtScreening) screening = ft_screening_new (inputs, is_default_method (inputs->options), run, error);

  if (screening == NULL)
    return NULL;
  if (tables != NULL)
    ft_screening_record (screening, tables);
  return new_cohort (inputs, screening->is_kept, error);
}
