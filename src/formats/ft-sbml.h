/* ft-sbml.h: models as SBML. What SBML has no place for goes in annotations, which docs/models.md describes. */
#pragma once

#include "model/ft-model.h"

/* Reads Level 2 or 3, with or without our annotations, and returns a model that has passed ft_model_check().
 * Errors name the line; the caller adds the file. */
FtModel *ft_sbml_parse (GBytes *contents, GError **error);

/* The same, adding to @warnings, which may be NULL, a line for each thing that was left out. */
FtModel *ft_sbml_parse_full (GBytes *contents, GPtrArray *warnings, GError **error);

/* Writes Level 3 Version 1 with fbc 2. Parsing the result gives @model back, and equal models give equal bytes. */
GBytes *ft_sbml_write (const FtModel *model);
