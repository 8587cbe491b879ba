/* ft-cobra-json.h: models as COBRApy, BiGG and Escher keep them in JSON. */
#pragma once

#include "model/ft-model.h"

#define FT_MAX_JSON_DEPTH 100

/* Returns a model that has passed ft_model_check(). @warnings, which may be NULL, gets a line for what is left out.
 * Errors name the line or the entry; the caller adds the file. */
FtModel *ft_cobra_json_parse (GBytes *contents, GPtrArray *warnings, GError **error);
