/* ft-cell-flags.h: the flags and the loading that every command on single cells shares. */
#pragma once

#include "cli/ft-command.h"

extern const FtFlagSpec ft_flag_cell_types;    /* --types FILE */
extern const FtFlagSpec ft_flag_type_column;   /* --type-column NAME */
extern const FtFlagSpec ft_flag_sample_column; /* --sample-column NAME */
extern const FtFlagSpec ft_flag_cell_scale;    /* --scale counts|log|linear */
extern const FtFlagSpec ft_flag_cells_in;      /* --cells-in rows|columns */

/* To go among the own_flags of a command that calls ft_call_load_cells(). */
#define FT_CELL_FLAGS                                                                                                  \
  &ft_flag_cell_types, &ft_flag_type_column, &ft_flag_sample_column, &ft_flag_cell_scale, &ft_flag_cells_in

/* Serves as a command's `load`, or as part of one. Reads the NULL-terminated @files, or the word "example", into
 * @project, and says on standard error what they were taken for. Without files the project's own cells are used, and
 * the flags apply to those. Fails if there are no cells, or if a saved project has other cells, which would be lost. */
gboolean ft_call_load_cells (const FtCall *call, const char *const *files, FtProject *project, GError **error);
