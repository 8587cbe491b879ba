/* ft-test-project.h: steps on a project that must succeed. */
#pragma once

#include "project/ft-project.h"

void ft_test_set_option (FtProject *project, const FtOptionSpec *spec, const char *text);

/* Gives the current scenario its result of @analysis, and lends it. */
const FtResult *ft_test_compute (FtProject *project, const FtAnalysis *analysis);
