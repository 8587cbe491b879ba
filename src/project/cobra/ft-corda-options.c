/* The options that project/cobra/ft-corda-analysis.h declares. */
#include "base/ft-i18n.h"
#include "project/cobra/ft-corda-analysis.h"

const FtOptionSpec ft_option_corda_column = {
  .name = "corda.column",
  .label = N_ ("Samples"),
  .description = N_ ("Build models of only these samples, separated by commas"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_corda_detected = {
  .name = "corda.detected",
  .label = N_ ("Detected from"),
  .description = N_ ("A gene below this level counts as absent"),
  .type = FT_OPTION_NUMBER,
  .fallback = "1",
  .allowed = { -1e12, 1e12 },
};

const FtOptionSpec ft_option_corda_high = {
  .name = "corda.high",
  .label = N_ ("High from"),
  .description = N_ ("A gene from this level up gives high confidence"),
  .type = FT_OPTION_NUMBER,
  .fallback = "20",
  .allowed = { -1e12, 1e12 },
};

const FtOptionSpec ft_option_corda_keep = {
  .name = "corda.keep",
  .label = N_ ("Always keep"),
  .description = N_ ("Reactions of high confidence besides the objective, separated by commas"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_corda_support = {
  .name = "corda.support",
  .label = N_ ("Support"),
  .description = N_ ("An absent reaction is let in if this many of medium confidence need it"),
  .type = FT_OPTION_INTEGER,
  .fallback = "2",
  .allowed = { 1, 20 },
};

const FtOptionSpec ft_option_corda_test_flux = {
  .name = "corda.test-flux",
  .label = N_ ("Test flux"),
  .description = N_ ("The flux that each reaction is asked to carry"),
  .type = FT_OPTION_NUMBER,
  .fallback = "1",
  .allowed = { 1e-3, 1000 },
};

const FtOptionSpec ft_option_corda_relative = {
  .name = "corda.relative",
  .label = N_ ("Relative test flux"),
  .description = N_ ("The test flux is a percentage of the most that the reaction can carry"),
  .type = FT_OPTION_FLAG,
  .fallback = "no",
};
