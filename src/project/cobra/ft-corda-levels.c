#include "project/cobra/ft-corda-levels.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-gene-match.h"
#include "project/cobra/ft-corda-analysis.h"

#include <math.h>

/* Among so many genes, some are far above this many TPM, and no logarithm of a count is. */
#define ENOUGH_GENES 50
#define LARGEST_LOGARITHM 30.0f

static gboolean
has_model_genes (const FtAssets *assets, const FtLevelGrid *grid)
{
  const FtModel *network = ft_assets_get_network (assets);
  g_autofree size_t *matches =
      ft_genes_match_grid (network, ft_assets_get_attachment (assets, FT_GENE_ALIASES_ATTACHMENT), grid);

  return ft_matches_count (matches, network->n_genes) > 0;
}

gboolean
ft_corda_levels_unpack (const FtAssets *assets, FtLevelGrid *grid, FtTableSet **turned, GError **error)
{
  if (!ft_level_grid_unpack (ft_assets_get_attachment (assets, FT_LEVELS_ATTACHMENT), grid, error))
    return FALSE;

  const FtLevelGrid headings = { .items = grid->samples, .n_items = grid->n_samples };

  if (grid->kind == FT_LEVELS_REACTION_CLASSES || has_model_genes (assets, grid) ||
      !has_model_genes (assets, &headings))
    return TRUE;
  *turned = ft_level_grid_pack_turned (grid);
  return ft_level_grid_unpack (*turned, grid, error);
}

static gboolean
is_default (double value, const FtOptionSpec *spec)
{
  return value == g_ascii_strtod (spec->fallback, NULL);
}

static gboolean
check_not_negative (const FtLevelGrid *grid, const GArray *samples, GError **error)
{
  for (guint i = 0; i < samples->len; i++)
    {
      const size_t sample = g_array_index (samples, size_t, i);
      const float *values = grid->values + sample * grid->n_items;

      for (size_t item = 0; item < grid->n_items; item++)
        if (values[item] < 0.0f)
          return ft_fail (error, FT_ERROR_INVALID_DATA,
                          _ ("%s has the level %g in “%s”, but the default cut-offs are for TPM, which is never "
                             "negative. Give TPM, or set “detected” and “high” for this scale."),
                          ft_table_get_text (grid->items, item, 0), (double) values[item],
                          ft_table_get_text (grid->samples, sample, 0));
    }
  return TRUE;
}

static gboolean
check_not_logged (const FtLevelGrid *grid, GError **error)
{
  float highest = -INFINITY;

  for (size_t i = 0; i < grid->n_items * grid->n_samples; i++)
    highest = fmaxf (highest, grid->values[i]);
  return grid->n_items < ENOUGH_GENES || highest >= LARGEST_LOGARITHM ||
         ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("The highest level of %zu genes is %g, as in logarithms, but the default cut-offs are for TPM. "
                     "Give TPM, or set “detected” and “high” for this scale."),
                  grid->n_items, (double) highest);
}

gboolean
ft_corda_levels_check_scale (const FtLevelGrid *grid, const GArray *samples, FtRange cutoffs, GError **error)
{
  if (grid->kind != FT_LEVELS_AMOUNTS || !is_default (cutoffs.upper, &ft_option_corda_high) ||
      ((!is_default (cutoffs.lower, &ft_option_corda_detected) || check_not_negative (grid, samples, error)) &&
       check_not_logged (grid, error)))
    return TRUE;
  if (grid->source != NULL)
    g_prefix_error (error, "%s: ", grid->source);
  return FALSE;
}
