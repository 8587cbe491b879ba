/* ft-cell-flux-words.h: what is said of a result of `cell-flux`: its warnings, and its methods for a paper. */
#pragma once

#include "model/ft-result.h"

void ft_cell_flux_add_warnings (const FtResult *result, GStrvBuilder *warnings);
void ft_cell_flux_describe_methods (const FtResult *result, GStrvBuilder *paragraphs);
