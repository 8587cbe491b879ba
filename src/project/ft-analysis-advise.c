#include "base/ft-i18n.h"
#include "project/ft-analysis.h"
#include "project/ft-sentences.h"
#include "twin/ft-advice.h"

const FtOptionSpec ft_option_effort = {
  .name = "effort",
  .label = N_ ("Effort, per cent"),
  .description = N_ ("More takes longer, and tells smaller gains apart"),
  .type = FT_OPTION_INTEGER,
  .fallback = "100",
  .allowed = { 1, 2000 },
};

static FtTableSet *
advise (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  return ft_advise (inputs->model, ft_options_get_integer (inputs->options, &ft_option_seed),
                    (double) ft_options_get_integer (inputs->options, &ft_option_effort) / 100.0, run, error);
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "To rank %zu changes to the experiment, each was simulated in full: twins were drawn under the change and given "
      "measurement noise, a small network was trained on them, and the mean width of its 90%% intervals was taken on "
      "twins that it had not seen. The best change was then simulated again on four times as many fresh twins.",
      ft_table_get_n_rows (ft_table_set_get_table (result->tables, "ranking")));
}

const FtAnalysis ft_analysis_advise = {
  .name = "advise",
  .title = N_ ("Advice"),
  .summary = "Rank changes to the experiment by how much they would narrow the intervals",
  .options = (const FtOptionSpec *const[]){ &ft_option_seed, &ft_option_effort, NULL },
  .tables = (const char *const[]){ "advice", "ranking", "check", NULL },
  .engine = FT_ADVICE_ENGINE_VERSION,
  .compute = advise,
  .describe_methods = describe_methods,
};
