/* ft-fingerprint.h: digests of what in a model can change a result. Drawings and display names cannot. */
#pragma once

#include "model/ft-samples.h"

void ft_fingerprint_add_model (GChecksum *digest, const FtModel *model);
void ft_fingerprint_add_text (GChecksum *digest, const char *text);

/* Whether the two have the same fingerprint. */
gboolean ft_models_agree (const FtModel *a, const FtModel *b);

/* For models that agree: whether they do in what training ignores but samples' results depend on. That is the
 * synonyms of measured metabolites, the compartments, and the sources' hypotheses. */
gboolean ft_annotations_agree (const FtModel *a, const FtModel *b);

/* For models that agree: whether they do in their genes, gene rules, objective, formulas and cell types. */
gboolean ft_genes_agree (const FtModel *a, const FtModel *b);

/* Whether the samples in use have the same names and times, and the same values of what @model measures.
 * Patients, sites and groups only label a result. */
gboolean ft_samples_agree (const FtSamples *a, const FtSamples *b, const FtModel *model);

/* The same for all of @model's metabolites, measured or not. */
gboolean ft_samples_agree_wholly (const FtSamples *a, const FtSamples *b, const FtModel *model);
