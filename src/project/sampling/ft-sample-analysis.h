/* ft-sample-analysis.h: flux sampling as an analysis. Its tables are in cobra/sampling/ft-sampling.h. */
#pragma once

#include "project/ft-analysis.h"

/* The attachment that sorts a panel's models into groups: see formats/sampling/ft-groups-file.h.
 */
#define FT_MODEL_GROUPS "model-groups"

extern const FtAnalysis ft_analysis_sample;

/* Whether to sample the context models of `corda`, and not the network itself. */
extern const FtOptionSpec ft_option_sample_panel;
