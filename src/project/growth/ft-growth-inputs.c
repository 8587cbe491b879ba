/* What the analyses of growth read: the attachment, and the model's fixed settings. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/growth/ft-growth-import.h"
#include "growth/ft-growth-example.h"
#include "project/ft-records.h"
#include "project/growth/ft-growth-analyses.h"

const FtOptionSpec ft_option_growth_line = {
  .name = "growth.line",
  .label = N_ ("Cell line"),
  .description = N_ ("Use only the wells of this cell line"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_growth_capacity = {
  .name = "growth.capacity",
  .label = N_ ("Capacity θ, cells"),
  .description = N_ ("How many cells a confluent well holds"),
  .type = FT_OPTION_NUMBER,
  .fallback = G_STRINGIFY (FT_DEFAULT_CAPACITY),
  .allowed = { 1, 1e10 },
};

const FtOptionSpec ft_option_growth_half_rate = {
  .name = "growth.half-rate-glucose",
  .label = N_ ("Half-rate glucose G*, mM"),
  .description = N_ ("The glucose in mM at which uptake is half its greatest"),
  .type = FT_OPTION_NUMBER,
  .fallback = G_STRINGIFY (FT_DEFAULT_HALF_RATE_GLUCOSE),
  .allowed = { 0.001, 100 },
};

const FtOptionSpec ft_option_growth_least = {
  .name = "growth.least-glucose",
  .label = N_ ("Least glucose G_min, mM"),
  .description = N_ ("The glucose in mM below which cells starve rather than grow"),
  .type = FT_OPTION_NUMBER,
  .fallback = G_STRINGIFY (FT_DEFAULT_LEAST_GLUCOSE),
  .allowed = { 0.00001, 100 },
};

const char *const ft_growth_attachments[] = { FT_ATTACHMENT_GROWTH, NULL };

FtGrowthConstants
ft_options_get_growth_constants (const FtOptions *options)
{
  return (FtGrowthConstants){ ft_options_get_number (options, &ft_option_growth_capacity),
                              ft_options_get_number (options, &ft_option_growth_half_rate),
                              ft_options_get_number (options, &ft_option_growth_least) };
}

/* Takes @readings, which may be NULL. */
static FtTableSet *
wrap (FtTable *readings, const char *source)
{
  if (readings == NULL)
    return NULL;

  FtTableSet *tables = ft_table_set_new ();

  ft_table_set_take_table (tables, "readings", readings);
  ft_table_append_text (ft_table_set_add_table (tables, "source", "source", ""), source);
  return tables;
}

FtTableSet *
ft_growth_attachment_load (const FtInputs *inputs, const char *const *paths, GPtrArray *warnings, GError **error)
{
  const FtTableSet *tables = ft_assets_get_attachment (inputs->assets, FT_ATTACHMENT_GROWTH);
  g_autoptr (FtWells) earlier = tables != NULL && !ft_inputs_have_growth_example (inputs)
                                    ? ft_wells_new (ft_table_set_get_table (tables, "readings"), "", NULL)
                                    : NULL;

  return wrap (ft_growth_import (paths, earlier, warnings, error), "files");
}

FtTableSet *
ft_growth_attachment_new_example (GError **error)
{
  g_autoptr (FtGrowthModel) truth = ft_growth_example_new_model ();

  return wrap (ft_growth_example_simulate (truth, FT_GROWTH_EXAMPLE_NOISE, 1, error), "example");
}

gboolean
ft_inputs_have_growth_example (const FtInputs *inputs)
{
  const FtTableSet *tables = ft_assets_get_attachment (inputs->assets, FT_ATTACHMENT_GROWTH);
  const FtTable *source = tables != NULL ? ft_records_require (tables, "source", "source", "", NULL) : NULL;

  return source != NULL && ft_table_get_n_rows (source) > 0 &&
         g_str_equal (ft_table_read_text (source, 0, "source"), "example");
}

FtWells *
ft_inputs_dup_wells (const FtInputs *inputs, GError **error)
{
  const FtTableSet *tables = ft_assets_get_attachment (inputs->assets, FT_ATTACHMENT_GROWTH);

  if (tables != NULL)
    return ft_wells_new (ft_table_set_get_table (tables, "readings"),
                         ft_options_get_text (inputs->options, &ft_option_growth_line), error);
  g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("There are no growth curves. Import a table of confluence first."));
  return NULL;
}
