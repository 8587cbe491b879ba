/* ft-import.h: measured enrichment, from the files that a laboratory has. docs/input-files.md gives the layouts.
 *
 * Errors name the file, the row and the cause. So do warnings, which are appended to @warnings, unless that is NULL, as
 * strings to be freed with g_free(). */
#pragma once

#include "base/ft-table.h"
#include "model/ft-samples.h"

/* Both steps of ft-import-report.h with nothing chosen. Reads the NULL-terminated @paths. Sample sheets among them are
 * recognised by their header and applied, and then
 * @sheet, which may be NULL. With a @model, metabolites that it knows are stored under its ids. */
FtSamples *ft_import_samples (const char *const *paths, const char *sheet, const FtModel *model, GPtrArray *warnings,
                              GError **error);

/* Returns a copy of @samples with the names and facts that the sample sheet at @path gives them. */
FtSamples *ft_import_apply_sheet (const FtSamples *samples, const char *path, GPtrArray *warnings, GError **error);

/* sample, metabolite, mass, mean, sd, n, minutes, patient, site, group: a layout that ft_import_samples() reads.
 * Corrected samples add raw and residual, and any exclusion adds excluded. */
FtTable *ft_samples_to_table (const FtSamples *samples);

/* The columns that keep a table from being corrected twice, and a row's cells in them. */
void ft_table_add_chemistry_columns (FtTable *table);
void ft_table_append_chemistry (FtTable *table, const FtMid *mid, gboolean is_as_read);
