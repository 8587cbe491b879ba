#include "base/ft-i18n.h"
#include "base/ft-statistics.h"
#include "cells/communication/ft-communication.h"
#include "figure/communication/ft-communication-figures.h"
#include "project/cells/ft-screening.h"
#include "project/communication/ft-communication-analyses.h"
#include "project/communication/ft-gene-tables.h"
#include "project/ft-reads.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#include <math.h>

#define FEW_CELLS 10

const FtOptionSpec ft_option_signal_test = {
  .name = "communication.method",
  .label = N_ ("Test"),
  .description = N_ ("Fluxtwin’s permutation test, or the published one, whose p values can be exactly 0"),
  .type = FT_OPTION_CHOICE,
  .fallback = "default",
  .choices = (const FtOptionChoice[]){ [FT_SIGNAL_TEST_STANDARD] = { "default", N_ ("Fluxtwin") },
                                       [FT_SIGNAL_TEST_PAPER] = { "paper", N_ ("Published") },
                                       { NULL, NULL } },
};

const FtOptionSpec ft_option_shuffles = {
  .name = "communication.shuffles",
  .label = N_ ("Shuffles"),
  .description = N_ ("How often the types are shuffled. Fluxtwin’s test goes on for signals that need more"),
  .type = FT_OPTION_INTEGER,
  .fallback = "1000",
  .allowed = { 100, 100000 },
};

const FtOptionSpec ft_option_least_cell_share = {
  .name = "communication.min-share",
  .label = N_ ("Least share of cells"),
  .description = N_ ("More than this fraction of the sender’s and the receiver’s cells must pass their cut-off"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0.25",
  .allowed = { 0, 1 },
};

const FtOptionSpec ft_option_presence_cutoff = {
  .name = "communication.presence-cutoff",
  .label = N_ ("Metabolite cut-off"),
  .description = N_ ("The presence above which a cell has a metabolite; 0 for the first quartile of positive values"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0",
  .allowed = { 0, 100 },
};

const FtOptionSpec ft_option_sensor_cutoff = {
  .name = "communication.sensor-cutoff",
  .label = N_ ("Sensor cut-off"),
  .description = N_ ("The expression above which a cell has a sensor; 0 for the first quartile of positive values"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0",
  .allowed = { 0, 100 },
};

static FtSignalTest
get_test (const FtOptions *options)
{
  return (FtSignalTest) ft_options_get_choice (options, &ft_option_signal_test);
}

static double
get_cutoff (const FtOptions *options, const FtOptionSpec *spec)
{
  const double cutoff = ft_options_get_number (options, spec);

  return cutoff > 0.0 ? cutoff : (double) NAN;
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  const FtCommunicationSettings settings = {
    .test = get_test (inputs->options),
    .n_shuffles = ft_options_get_integer (inputs->options, &ft_option_shuffles),
    .seed = ft_options_get_integer (inputs->options, &ft_option_seed),
    .least_share = ft_options_get_number (inputs->options, &ft_option_least_cell_share),
    .presence_cutoff = get_cutoff (inputs->options, &ft_option_presence_cutoff),
    .sensor_cutoff = get_cutoff (inputs->options, &ft_option_sensor_cutoff),
  };
  g_autoptr (FtMetaboliteGenes) genes = ft_gene_tables_resolve (inputs->assets, error);
  g_autoptr (FtScreening) screening = genes != NULL ? ft_screening_new (inputs, TRUE, run, error) : NULL;
  g_autoptr (FtCells) cells = screening != NULL ? ft_screening_dup_typed (screening) : NULL;
  FtTableSet *tables = cells != NULL ? ft_communicate (cells, genes, &settings, run, error) : NULL;

  if (tables != NULL)
    ft_screening_record (screening, tables);
  return tables;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  return ft_traits_check_types (ft_assets_get_cells (inputs->assets), error);
}

/* The details and the types are read by position. */
static gboolean
check_shape (const FtResult *result, GError **error)
{
  const FtTableSet *set = result->tables;
  const FtTable *details = ft_records_require (set, "details", "metabolite sensor sender receiver",
                                               "score fdr raw p hits shuffles sender_share receiver_share", error);

  if (details == NULL || !ft_screening_check_shape (result, error) ||
      !ft_records_require (set, "types", "type", "cells", error) ||
      !ft_records_require (set, "presence", "metabolite type", "mean share", error) ||
      !ft_records_require (set, "cutoffs", "", "presence sensor", error))
    return FALSE;
  for (size_t column = 0; column < FT_N_SIGNAL_COLUMNS; column++)
    if ((ft_table_get_column_type (details, column) == FT_COLUMN_TEXT) != (column < FT_SIGNAL_SCORE))
      return ft_records_refuse ("details", error);

  const FtTable *types = ft_table_set_get_table (set, "types");
  const size_t n_types = ft_table_get_n_rows (types);

  if (ft_table_find_column (types, "type") != 0 || n_types == 0 || n_types > FT_MAX_COMMUNICATING_TYPES)
    return ft_records_refuse ("types", error);
  return ft_table_get_n_rows (ft_table_set_get_table (set, "cutoffs")) == 1 || ft_records_refuse ("cutoffs", error);
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  if (g_str_equal (name, "pairs"))
    return ft_communication_new_pairs (result->tables, NULL);
  return g_str_equal (name, "signals") ? ft_communication_new_signals (result->tables, NULL) : NULL;
}

static size_t
count_untyped (const FtCells *cells)
{
  size_t n = 0;

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    n += cells->types->codes[cell] == FT_UNLABELLED;
  return n;
}

/* Those that no shuffle matched, and that still are not significant. */
static size_t
count_undecided (const FtTable *details)
{
  size_t n = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (details); row++)
    n += ft_table_get_number (details, row, FT_SIGNAL_HITS) == 0 &&
         ft_table_get_number (details, row, FT_SIGNAL_P) < 1 &&
         ft_table_get_number (details, row, FT_SIGNAL_FDR) >= FT_SIGNIFICANCE;
  return n;
}

static void
add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  const FtTable *types = ft_table_set_get_table (result->tables, "types");
  const size_t n_untyped = count_untyped (ft_assets_get_cells (result->inputs.assets));
  const size_t n_undecided = count_undecided (ft_table_set_get_table (result->tables, "details"));
  g_autoptr (GString) rare = g_string_new (NULL);

  for (size_t row = 0; row < ft_table_get_n_rows (types); row++)
    if (ft_table_read_number (types, row, "cells") < FEW_CELLS)
      g_string_append_printf (rare, "%s%s", rare->len > 0 ? ", " : "", ft_table_read_text (types, row, "type"));

  ft_screening_add_warning (result, warnings);
  ft_gene_tables_add_warning (result->inputs.assets, warnings);
  if (n_untyped > 0)
    ft_sentences_add (warnings, _ ("Cells without a type were left out: %zu."), n_untyped);
  if (rare->len > 0)
    ft_sentences_add (warnings, _ ("Types with fewer than %d cells have unsteady scores: %s."), FEW_CELLS, rare->str);
  if (n_undecided > 0)
    ft_sentences_add (warnings, _ ("Signals that beat every shuffle but need more shuffles to be significant: %zu."),
                      n_undecided);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtOptions *options = result->inputs.options;
  const FtTable *cutoffs = ft_table_set_get_table (result->tables, "cutoffs");
  g_autofree char *enzymes = ft_gene_tables_dup_origin (result->inputs.assets, FT_GENE_TABLE_ENZYMES);
  g_autofree char *sensors = ft_gene_tables_dup_origin (result->inputs.assets, FT_GENE_TABLE_SENSORS);

  ft_screening_describe (result, paragraphs);
  ft_sentences_add (
      paragraphs,
      "Metabolic communication was scored after MEBOCOST, on log-normalised expression, with enzymes from %s and "
      "sensors from %s. A metabolite’s presence in a cell was the mean of the genes that make it less the mean of "
      "those that use it. A signal was its mean presence in the sender times a sensor’s mean expression in the "
      "receiver, divided by the mean of that product under shuffled cell types (at least 0.05). It counted only if "
      "it was not negative and more than %g%% of the cells on each side passed the cut-off (presence %.3g, "
      "expression %.3g). Types were shuffled %s times (seed %s). %s P values were adjusted over all %zu signals "
      "after Benjamini and Hochberg.",
      enzymes, sensors, 100 * ft_options_get_number (options, &ft_option_least_cell_share),
      ft_table_read_number (cutoffs, 0, "presence"), ft_table_read_number (cutoffs, 0, "sensor"),
      ft_options_get_text (options, &ft_option_shuffles), ft_options_get_text (options, &ft_option_seed),
      get_test (options) == FT_SIGNAL_TEST_PAPER
          ? "P was the share of shuffles with a higher score."
          : "P was (1 + shuffles that scored as high) / (1 + shuffles), and the strongest signals were shuffled "
            "further where the number of shuffles limited their significance.",
      ft_table_get_n_rows (ft_table_set_get_table (result->tables, "details")));
}

const FtAnalysis ft_analysis_communicate = {
  .name = "communicate",
  .title = N_ ("Communication"),
  .summary = "Test which cell types send a metabolite to which",
  .options = (const FtOptionSpec *const[]){ &ft_option_signal_test, &ft_option_shuffles, &ft_option_least_cell_share,
                                            &ft_option_presence_cutoff, &ft_option_sensor_cutoff, &ft_option_seed,
                                            FT_SCREENING_OPTIONS, NULL },
  .tables = (const char *const[]){ "signals", "details", "pairs", "presence", "types", "cutoffs", NULL },
  .engine = 2,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_reads_typed_cells,
  .attachments = ft_gene_table_attachments,
  .new_figure = ft_figure_new_communication,
  .check_shape = check_shape,
  .new_table = new_table,
  .check = check,
  .add_warnings = add_warnings,
};
