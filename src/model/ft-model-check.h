/* ft-model-check.h: whether a model makes sense. Readers and editors check a model before they share it. */
#pragma once

#include "model/ft-model.h"

#define FT_MAX_CELL_TYPES 100

/* Whether @id is a valid SBML identifier. */
gboolean ft_id_is_valid (const char *id);

/* The ids of metabolites and reactions that come from genome-scale models may also start with a digit, and have
 * hyphens, full stops and brackets in them, as "13dpg_c" and "EX_glc(e)" do. */
gboolean ft_foreign_id_is_valid (const char *id);

/* Fails with FT_ERROR_INVALID_DATA, naming the part at fault. It does not ask whether the bounds admit a flux, nor
 * whether there are enough atom maps to simulate: a model can be edited into that state. */
gboolean ft_model_check (const FtModel *model, GError **error);

/* The part of ft_model_check() that concerns one reaction: its ranges, and that its atoms balance. */
gboolean ft_model_check_reaction (const FtModel *model, const FtReaction *reaction, GError **error);
