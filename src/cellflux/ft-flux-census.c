#include "cellflux/ft-flux-census.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

/* Imputation and the networks would make up fluxes for a cell without any expression. The published programs do. */
static guint8 *
choose_cells (FtFluxCohort *cohort, const guint8 *is_kept)
{
  const size_t n_cells = ft_cells_count (cohort->cells);
  guint8 *is_chosen = g_new0 (guint8, n_cells);
  size_t n_empty = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      const gboolean is_offered = is_kept == NULL || is_kept[cell];

      is_chosen[cell] = is_offered && (cohort->settings.is_replay || cohort->cells->expression->totals[cell] > 0.0);
      n_empty += is_offered && !is_chosen[cell] ? 1 : 0;
    }
  if (n_empty > 0)
    g_ptr_array_add (cohort->notes,
                     g_strdup_printf ("Cells without any expression are left out: %zu of %zu.", n_empty, n_cells));
  return is_chosen;
}

static char *
list_types (const FtCellNetwork *network)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (size_t i = 0; i < network->n_types; i++)
    g_ptr_array_add (names, (char *) network->types[i].type.name);
  return ft_flux_list_names (names);
}

/* Returns the kind of each label and, last, of cells without one. FT_NONE leaves such cells out. */
static size_t *
match_labels (FtFluxCohort *cohort, const guint8 *is_kept, GError **error)
{
  const FtLabels *labels = cohort->cells->types;
  const size_t n = labels->names->len;
  g_autofree size_t *kinds = g_new0 (size_t, n + 1);
  g_autofree size_t *counts = g_new0 (size_t, n + 1);
  g_autoptr (GPtrArray) strangers = g_ptr_array_new_with_free_func (g_free);
  size_t n_matched = 0;

  for (size_t cell = 0; cell < labels->n_items; cell++)
    counts[MIN (labels->codes[cell], n)] += is_kept[cell] ? 1 : 0;
  for (size_t i = 0; i <= n; i++)
    {
      const char *name = i < n ? labels->names->pdata[i] : "no type";

      kinds[i] = i;
      if (cohort->network->has_types)
        kinds[i] = i < n ? ft_cell_network_match_type (cohort->network, name) : FT_NONE;
      if (kinds[i] != FT_NONE)
        n_matched += counts[i];
      else if (counts[i] > 0)
        g_ptr_array_add (strangers, g_strdup_printf ("%s (%zu)", name, counts[i]));
    }

  g_autofree char *known = list_types (cohort->network);
  g_autofree char *others = ft_flux_list_names (strangers);

  if (n_matched == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("The model needs cells of the types %s, but the cells have: %s. Name their types first."), known,
                   others);
      return NULL;
    }
  if (strangers->len > 0)
    g_ptr_array_add (
        cohort->notes,
        g_strdup_printf ("The model has the cell types %s, so these cells are left out: %s.", known, others));
  return g_steal_pointer (&kinds);
}

static FtFluxCensus
sort_cells (const FtFluxCohort *cohort, const guint8 *is_kept, const size_t *kinds)
{
  const FtCells *cells = cohort->cells;
  const size_t n_labels = cells->types->names->len;
  const size_t n_kinds = cohort->network->has_types ? cohort->network->n_types : n_labels + 1;
  const size_t n_bins = cells->samples->names->len * n_kinds;
  /* Counted two bins on, so that filling moves each start to its own place. */
  const FtFluxCensus census = { n_kinds, g_new0 (size_t, n_bins + 2), g_new (size_t, ft_cells_count (cells)) };
  g_autofree size_t *bins = g_new (size_t, ft_cells_count (cells));

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    {
      const size_t kind = is_kept[cell] ? kinds[MIN (cells->types->codes[cell], n_labels)] : FT_NONE;

      bins[cell] = kind != FT_NONE ? cells->samples->codes[cell] * n_kinds + kind : FT_NONE;
      if (kind != FT_NONE)
        census.starts[bins[cell] + 2]++;
    }
  for (size_t bin = 0; bin < n_bins; bin++)
    census.starts[bin + 2] += census.starts[bin + 1];
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    if (bins[cell] != FT_NONE)
      census.cells[census.starts[bins[cell] + 1]++] = cell;
  return census;
}

gboolean
ft_flux_census_take (FtFluxCensus *self, FtFluxCohort *cohort, const guint8 *is_kept, GError **error)
{
  g_autofree guint8 *is_chosen = choose_cells (cohort, is_kept);
  g_autofree size_t *kinds = match_labels (cohort, is_chosen, error);

  if (kinds != NULL)
    *self = sort_cells (cohort, is_chosen, kinds);
  return kinds != NULL;
}

void
ft_flux_census_clear (FtFluxCensus *self)
{
  g_free (self->starts);
  g_free (self->cells);
}

size_t
ft_flux_census_count (const FtFluxCensus *self, size_t sample, size_t kind)
{
  return self->starts[sample * self->n_kinds + kind + 1] - self->starts[sample * self->n_kinds + kind];
}
