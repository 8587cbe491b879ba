/* ft-mthf-analysis.h: the labelling of methylene-THF in each sample, as 13C-scMFA infers it. */
#pragma once

#include "project/ft-analysis.h"

/*   mthf  sample, mass, fit, mean, sd    (the single fit, and then the mean and SD of the refits) */
extern const FtAnalysis ft_analysis_mthf;
