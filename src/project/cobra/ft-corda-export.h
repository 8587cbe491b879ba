/* ft-corda-export.h: the models of a CORDA2 result as SBML files. */
#pragma once

#include "model/ft-result.h"

/* A @path that ends in “.xml” or “.sbml” gets the only model. Any other is a folder, which is made if need be, and gets
 * a file named after each sample. */
gboolean ft_corda_result_export (const FtResult *result, const char *path, GError **error);
