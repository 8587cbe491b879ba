/* ft-context-model.h: from a sample's levels to the confidence in each reaction, and from the halves that were kept
 * to a model of its own. */
#pragma once

#include "cobra/ft-corda.h"
#include "cobra/ft-level-grid.h"

/* Fills in a confidence for each reaction, with "and" as the minimum and "or" as the maximum of its genes'.
 * @matches is from ft-gene-match.h: of reactions if the grid classes those, and otherwise of genes. An amount below
 * @cutoffs is absent, and one from their upper end is high. Returns how many of the matches have a value. */
size_t ft_confidences_find (const FtModel *model, const FtLevelGrid *grid, const size_t *matches, size_t sample,
                            FtRange cutoffs, FtConfidence *confidences);

/* What is left of a reaction's @bounds when only some of its directions are kept. */
FtRange ft_bounds_restrict (FtRange bounds, gboolean keeps_backward, gboolean keeps_forward);

/* The reactions that have a half in @is_kept, with the metabolites and genes that they use. */
FtModel *ft_context_model_new (const FtModel *model, const guint8 *is_kept, const char *sample);
