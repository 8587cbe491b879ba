/* ft-example-sets.h: the simulated cells' gene sets, which would pass for real signatures beside other cells. */
#pragma once

#include "project/ft-project.h"

/* Keeps the user's own sets, and states chosen among them. For a copy that is not shared yet. */
void ft_project_drop_example_sets (FtProject *self);
