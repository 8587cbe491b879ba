/* ft-cell-fba-result.h: the parts of ft_analysis_cell_fba that read a finished result. */
#pragma once

#include "model/ft-result.h"

#define FT_CELL_FBA_SUMMARY_NUMBERS                                                                                    \
  "epsilon cells left_out active infeasible genes genes_found reactions_scored zeros_before zeros_after"
#define FT_CELL_FBA_TRIAL_NUMBERS "components neighbours clusters silhouette"

gboolean ft_cell_fba_check_shape (const FtResult *result, GError **error);
FtTable *ft_cell_fba_new_table (const FtResult *result, const char *name);
void ft_cell_fba_describe (const FtResult *result, GStrvBuilder *paragraphs);
void ft_cell_fba_add_warnings (const FtResult *result, GStrvBuilder *warnings);
