/* ft-model-file.h: the model that a user names. */
#pragma once

#include "base/ft-table.h"
#include "model/ft-model.h"

/* Loads the built-in model of that name, in any letter case, or else what is at that path: SBML, COBRA JSON, FluxML, a
 * model workbook, a table of reactions, or scFEA's tables or their folder. Files may be gzipped. Errors name the file.
 */
FtModel *ft_model_load (const char *name_or_path, GError **error);

/* The same, adding to @warnings a line for each thing that was assumed or left out. @stated receives the fluxes and
 * pools that the file states or implies, as one row of parameters (labelling/ft-time-course.h); for SBML, NULL.
 * Either may be NULL. */
FtModel *ft_model_load_full (const char *name_or_path, GPtrArray *warnings, FtTable **stated, GError **error);

/* Returns the names of the built-in models that can be traced, sorted. "central", which has no atom maps, is not one.
 */
GStrv ft_model_list_builtin (void);

/* The names of all built-in models, with commas between them. */
char *ft_model_dup_builtin_names (void);
