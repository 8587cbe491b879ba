/* ft-reads.h: which of a project's inputs an analysis reads, and so which edits put its result out of date. */
#pragma once

#include "project/ft-analysis.h"

/* The `get_reads` of analyses whose options make no difference to it. */
FtReads ft_reads_only_attachments (const FtOptions *options);
FtReads ft_reads_cells (const FtOptions *options);
FtReads ft_reads_typed_cells (const FtOptions *options);
FtReads ft_reads_network (const FtOptions *options);

FtReads ft_analysis_get_reads (const FtAnalysis *analysis, const FtOptions *options);

/* Whether it reads samples when there are some. */
gboolean ft_analysis_reads_samples (const FtAnalysis *analysis, const FtOptions *options);

/* Just the assets that it reads, so that a result keeps no others alive. NULL for an analysis of isotope tracing. */
FtAssets *ft_analysis_dup_assets (const FtAnalysis *analysis, const FtInputs *inputs);

/* Whether @analysis would read the same in both, with @options. */
gboolean ft_assets_agree (const FtAssets *a, const FtAssets *b, const FtAnalysis *analysis, const FtOptions *options);

/* Fails, saying what to load, unless @inputs have the cells and the genome-scale model that it reads. */
gboolean ft_analysis_check_assets (const FtAnalysis *analysis, const FtInputs *inputs, GError **error);
