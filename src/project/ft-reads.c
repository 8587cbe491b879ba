#include "project/ft-reads.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "project/ft-fingerprint.h"

FtReads
ft_reads_only_attachments (const FtOptions *options)
{
  return FT_READS_NOTHING;
}

FtReads
ft_reads_cells (const FtOptions *options)
{
  return FT_READS_CELLS;
}

FtReads
ft_reads_typed_cells (const FtOptions *options)
{
  return FT_READS_CELLS | FT_READS_TYPES;
}

FtReads
ft_reads_network (const FtOptions *options)
{
  return FT_READS_NETWORK;
}

FtReads
ft_analysis_get_reads (const FtAnalysis *analysis, const FtOptions *options)
{
  return analysis->get_reads != NULL ? analysis->get_reads (options) : FT_READS_MODEL;
}

gboolean
ft_analysis_reads_samples (const FtAnalysis *analysis, const FtOptions *options)
{
  return analysis->needs_samples || (ft_analysis_get_reads (analysis, options) & FT_READS_SAMPLES) != 0;
}

FtAssets *
ft_analysis_dup_assets (const FtAnalysis *analysis, const FtInputs *inputs)
{
  const FtReads reads = ft_analysis_get_reads (analysis, inputs->options);
  FtAssets *used = analysis->get_reads != NULL ? ft_assets_copy (NULL) : NULL;

  if (reads & FT_READS_CELLS)
    ft_assets_set_cells (used, ft_assets_get_cells (inputs->assets));
  if (reads & FT_READS_NETWORK)
    ft_assets_set_network (used, ft_assets_get_network (inputs->assets));
  for (const char *const *name = analysis->attachments; name != NULL && *name != NULL; name++)
    ft_assets_set_attachment (used, *name, ft_assets_get_attachment (inputs->assets, *name));
  return used;
}

static gboolean
cells_agree (const FtCells *a, const FtCells *b, FtReads reads)
{
  if (a == b || a == NULL || b == NULL)
    return a == b;
  if (a->expression != b->expression || a->scale != b->scale)
    return FALSE;
  if (reads & FT_READS_TYPES)
    return ft_labels_equal (a->samples, b->samples) && ft_labels_equal (a->types, b->types);
  return memcmp (a->samples->codes, b->samples->codes, ft_cells_count (a) * sizeof *a->samples->codes) == 0;
}

static gboolean
networks_agree (const FtModel *a, const FtModel *b)
{
  return a == b || (a != NULL && b != NULL && ft_models_agree (a, b) && ft_genes_agree (a, b));
}

gboolean
ft_assets_agree (const FtAssets *a, const FtAssets *b, const FtAnalysis *analysis, const FtOptions *options)
{
  const FtReads reads = ft_analysis_get_reads (analysis, options);

  for (const char *const *name = analysis->attachments; name != NULL && *name != NULL; name++)
    if (ft_assets_get_attachment (a, *name) != ft_assets_get_attachment (b, *name))
      return FALSE;
  return ((reads & FT_READS_CELLS) == 0 || cells_agree (ft_assets_get_cells (a), ft_assets_get_cells (b), reads)) &&
         ((reads & FT_READS_NETWORK) == 0 || networks_agree (ft_assets_get_network (a), ft_assets_get_network (b)));
}

gboolean
ft_analysis_check_assets (const FtAnalysis *analysis, const FtInputs *inputs, GError **error)
{
  const FtReads reads = ft_analysis_get_reads (analysis, inputs->options);

  if ((reads & FT_READS_CELLS) && ft_assets_get_cells (inputs->assets) == NULL)
    return ft_fail (error, FT_ERROR_USAGE, _ ("There are no single cells. Load an expression matrix first."));
  if ((reads & FT_READS_NETWORK) && ft_assets_get_network (inputs->assets) == NULL)
    return ft_fail (error, FT_ERROR_USAGE, _ ("There is no genome-scale model. Open one first."));
  return TRUE;
}
