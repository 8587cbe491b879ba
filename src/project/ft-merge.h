/* ft-merge.h: fitting newly read samples to what a project already has. */
#pragma once

#include "model/ft-samples.h"

/* Returns @present followed by @incoming. A sample that is read again from the same file takes the place of
 * the old one, keeps the details that the file does not give, and earns a line in @warnings. A namesake from another
 * file adds its metabolites, and cortex or plasma without a tumour joins its patient's samples. Fails when namesakes
 * disagree, or when the two are corrected in different ways. */
FtSamples *ft_samples_merge (const FtSamples *present, const FtSamples *incoming, GPtrArray *warnings, GError **error);
