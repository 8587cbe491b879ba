#include "cellflux/ft-flux-cohort.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-flux-census.h"
#include "cellflux/ft-flux-genes.h"

#define MOST_LISTED 8

/* A type with fewer cells than this is taken from the reference instead. */
#define FEW_CELLS 10

char *
ft_flux_list_names (const GPtrArray *names)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (names->len, MOST_LISTED); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (const char *) names->pdata[i]);
  if (names->len > MOST_LISTED)
    g_string_append_printf (list, " and %u more", names->len - MOST_LISTED);
  return g_string_free (list, FALSE);
}

static void
add_name (GPtrArray *names, const char *name)
{
  g_ptr_array_add (names, (char *) name);
}

static FtSparse
compress (const double *dense, size_t n_rows, size_t n_columns)
{
  size_t n = 0;

  for (size_t i = 0; i < n_rows * n_columns; i++)
    n += dense[i] != 0.0;

  const FtSparse sparse = ft_sparse_new (n_rows, n_columns, n);

  n = 0;
  for (size_t row = 0; row < n_rows; row++)
    {
      for (size_t column = 0; column < n_columns; column++)
        if (dense[row * n_columns + column] != 0.0)
          {
            sparse.columns[n] = (guint32) column;
            sparse.values[n++] = (float) dense[row * n_columns + column];
          }
      sparse.starts[row + 1] = n;
    }
  return sparse;
}

static FtSparse
new_balances (const FtCellNetwork *network)
{
  g_autofree double *dense = g_new0 (double, network->n_balances * network->n_reactions + 1);

  for (size_t i = 0; i < network->n_reactions; i++)
    for (size_t term = 0; term < network->reactions[i].n_terms; term++)
      dense[network->reactions[i].terms[term].balance * network->n_reactions + i] +=
          network->reactions[i].terms[term].coefficient;
  return compress (dense, network->n_balances, network->n_reactions);
}

static char *
dup_bare_name (const char *name)
{
  char *bare = g_utf8_casefold (name, -1);
  char *end = bare;

  for (const char *c = bare; *c != '\0'; c++)
    if (!g_ascii_ispunct (*c) && !g_ascii_isspace (*c))
      *end++ = *c;
  *end = '\0';
  return bare;
}

const FtSample *
ft_flux_find_mids (const FtSamples *mids, const char *name)
{
  g_autofree char *bare = dup_bare_name (name);
  const FtSample *similar = NULL;
  size_t n_similar = 0;

  for (size_t i = 0; mids != NULL && i < mids->n_items; i++)
    {
      g_autofree char *other = dup_bare_name (mids->items[i].name);

      if (g_str_equal (mids->items[i].name, name))
        return &mids->items[i];
      if (g_str_equal (other, bare))
        {
          similar = &mids->items[i];
          n_similar++;
        }
    }
  return n_similar == 1 ? similar : NULL;
}

/* A reference stands in for a tissue that was not sequenced, never for the one that the sample is of. */
static size_t
find_main_tissue (const FtFluxCohort *self, const FtFluxCensus *census, size_t sample)
{
  size_t commonest = 0;

  for (size_t kind = 1; kind < census->n_kinds; kind++)
    if (ft_flux_census_count (census, sample, kind) > ft_flux_census_count (census, sample, commonest))
      commonest = kind;
  return self->network->types[commonest].tissue;
}

static void
add_groups (FtFluxCohort *self, const FtFluxCensus *census, size_t sample, size_t reference)
{
  const FtCellNetwork *network = self->network;
  const GPtrArray *labels = self->cells->types->names;

  for (size_t kind = 0; kind < census->n_kinds; kind++)
    {
      const gboolean borrows =
          reference != FT_NONE && ft_flux_census_count (census, sample, kind) < FEW_CELLS &&
          ft_flux_census_count (census, reference, kind) > ft_flux_census_count (census, sample, kind) &&
          network->types[kind].tissue != find_main_tissue (self, census, sample);
      const size_t source = borrows ? reference : sample;
      const size_t n_cells = ft_flux_census_count (census, source, kind);
      const char *own_label = kind < labels->len ? labels->pdata[kind] : "";

      if (n_cells > 0)
        FT_APPEND (
            self->groups, self->n_groups,
            ((FtFluxGroup){ .sample = self->n_samples,
                            .type = network->has_types ? kind : 0,
                            .label = network->has_types ? network->types[kind].type.name : own_label,
                            .cells = FT_DUP (census->cells + census->starts[source * census->n_kinds + kind], n_cells),
                            .n_cells = n_cells,
                            .is_borrowed = borrows }));
    }
}

static gboolean
add_sample (FtFluxCohort *self, const FtFluxCensus *census, size_t index, size_t reference, const FtSample *mids,
            GError **error)
{
  const FtCellNetwork *network = self->network;
  FtCohortSample sample = { .name = self->cells->samples->names->pdata[index], .first_group = self->n_groups };
  g_autofree double *labelling =
      mids != NULL ? ft_cell_network_derive_labelling (network, self->model, mids, self->settings.is_replay, error)
                   : NULL;

  if (mids != NULL && labelling == NULL)
    return FALSE;

  g_autofree double *sds = mids != NULL ? ft_cell_network_derive_label_sds (network, self->model, mids, NULL) : NULL;

  sample.labelling = compress (labelling, labelling != NULL ? network->n_label_rows : 0, network->n_reactions);
  sample.label_sds = compress (sds, sds != NULL ? network->n_label_rows : 0, network->n_reactions);
  add_groups (self, census, index, reference);
  sample.n_groups = self->n_groups - sample.first_group;
  FT_APPEND (self->samples, self->n_samples, sample);
  return TRUE;
}

static gboolean
report_unpaired (FtFluxCohort *self, const GPtrArray *unpaired, const FtSamples *mids, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (size_t i = 0; mids != NULL && i < mids->n_items; i++)
    add_name (names, mids->items[i].name);

  g_autofree char *of_cells = ft_flux_list_names (unpaired);
  g_autofree char *of_mids = ft_flux_list_names (names);

  if (self->n_samples > 0 && unpaired->len > 0)
    g_ptr_array_add (self->notes,
                     g_strdup_printf ("No MIDs have the same sample name, so these are left out: %s.", of_cells));
  if (self->n_samples > 0)
    return TRUE;
  if (unpaired->len == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Only the reference has cells of the model’s types."));
  if (names->len == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("13C-scMFA needs measured MIDs, and there are none."));
  return ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("Cells and MIDs are paired by sample name, but the cells are of %s and the MIDs of %s. Rename "
                     "them, or choose modified scFEA, which needs no MIDs."),
                  of_cells, of_mids);
}

static gboolean
add_samples (FtFluxCohort *self, const FtFluxCensus *census, const FtSamples *mids, GError **error)
{
  const FtLabels *samples = self->cells->samples;
  const gboolean has_reference = *self->settings.reference != '\0' && self->network->has_types;
  const size_t reference = has_reference ? ft_labels_find (samples, self->settings.reference) : FT_NONE;
  const gboolean has_label = self->settings.preset == FT_PRESET_SCMFA;
  g_autoptr (GPtrArray) unpaired = g_ptr_array_new ();

  if (has_reference && reference == FT_UNLABELLED)
    return ft_fail (error, FT_ERROR_USAGE, _ ("The cells have no sample “%s” to serve as the reference."),
                    self->settings.reference);
  for (size_t i = 0; i < samples->names->len; i++)
    {
      const FtSample *own = has_label ? ft_flux_find_mids (mids, samples->names->pdata[i]) : NULL;

      if (i == reference || census->starts[i * census->n_kinds] == census->starts[(i + 1) * census->n_kinds])
        continue;
      if (has_label && own == NULL)
        add_name (unpaired, samples->names->pdata[i]);
      else if (!add_sample (self, census, i, reference, own, error))
        return FALSE;
    }
  return report_unpaired (self, unpaired, mids, error);
}

static void
note_missing_types (FtFluxCohort *self)
{
  for (size_t type = 0; self->network->has_types && type < self->network->n_types; type++)
    {
      g_autoptr (GPtrArray) lacking = g_ptr_array_new ();
      g_autofree gboolean *has_type = g_new0 (gboolean, self->n_samples + 1);

      for (size_t i = 0; i < self->n_groups; i++)
        has_type[self->groups[i].sample] |= self->groups[i].type == type;
      for (size_t i = 0; i < self->n_samples; i++)
        if (!has_type[i])
          add_name (lacking, self->samples[i].name);

      g_autofree char *list = ft_flux_list_names (lacking);

      if (lacking->len > 0)
        g_ptr_array_add (self->notes, g_strdup_printf ("There are no cells of the type %s in %s, so any exchange "
                                                       "with them is not balanced there.",
                                                       self->network->types[type].type.name, list));
    }
}

static void
add_batches (FtFluxCohort *self)
{
  if (self->settings.pools_samples && self->n_samples > 1)
    FT_APPEND (self->batches, self->n_batches, ((FtFluxBatch){ "", 0, self->n_samples, 0, self->n_groups }));
  else
    for (size_t i = 0; i < self->n_samples; i++)
      FT_APPEND (
          self->batches, self->n_batches,
          ((FtFluxBatch){ self->samples[i].name, i, 1, self->samples[i].first_group, self->samples[i].n_groups }));
}

FtFluxCohort *
ft_flux_cohort_new (FtModel *model, FtCells *cells, const guint8 *is_kept, const FtSamples *mids,
                    const FtFluxSettings *settings, GError **error)
{
  const gboolean has_label = settings->preset == FT_PRESET_SCMFA;
  FtCellNetwork *network = ft_cell_network_new (model, &(FtCellNetworkSpec){ has_label, settings->type_order }, error);

  if (network == NULL)
    return NULL;

  g_autoptr (FtFluxCohort) self = g_new (FtFluxCohort, 1);

  *self = (FtFluxCohort){ .model = ft_model_ref (model),
                          .cells = ft_cells_ref (cells),
                          .settings = *settings,
                          .network = network,
                          .balances = new_balances (network),
                          .types = g_new0 (FtFluxType, network->n_types),
                          .notes = g_ptr_array_new_with_free_func (g_free) };
  if (has_label && network->n_label_rows == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("This model has no isotopologue balances for 13C-scMFA."));
      return NULL;
    }

  g_auto (FtFluxCensus) census = { 0 };

  if (!ft_flux_cohort_find_genes (self, error) || !ft_flux_census_take (&census, self, is_kept, error) ||
      !add_samples (self, &census, mids, error))
    return NULL;
  note_missing_types (self);
  add_batches (self);
  return g_steal_pointer (&self);
}

void
ft_flux_cohort_free (FtFluxCohort *self)
{
  for (size_t i = 0; i < self->network->n_types; i++)
    {
      g_free (self->types[i].reactions);
      g_free (self->types[i].genes);
      g_free (self->types[i].aliases);
      g_free (self->types[i].is_found);
    }
  for (size_t i = 0; i < self->n_groups; i++)
    g_free (self->groups[i].cells);
  for (size_t i = 0; i < self->n_samples; i++)
    {
      ft_sparse_clear (&self->samples[i].labelling);
      ft_sparse_clear (&self->samples[i].label_sds);
    }
  ft_sparse_clear (&self->balances);
  ft_cell_network_free (self->network);
  ft_cells_unref (self->cells);
  ft_model_unref (self->model);
  g_ptr_array_unref (self->notes);
  g_free (self->types);
  g_free (self->groups);
  g_free (self->samples);
  g_free (self->batches);
  g_free (self);
}

size_t
ft_flux_cohort_count_cells (const FtFluxCohort *self, const FtCohortSample *sample, size_t type)
{
  size_t n = 0;

  for (size_t i = sample->first_group; i < sample->first_group + sample->n_groups; i++)
    n += self->groups[i].type == type ? self->groups[i].n_cells : 0;
  return n;
}

gboolean
ft_flux_cohort_has_partners (const FtFluxCohort *self, const FtCohortSample *sample, size_t exchange)
{
  for (size_t i = 0; i < self->network->n_reactions; i++)
    if (self->network->reactions[i].exchange == exchange &&
        ft_flux_cohort_count_cells (self, sample, self->network->reactions[i].type) == 0)
      return FALSE;
  return TRUE;
}

float
ft_flux_get_entry (const FtSparse *matrix, size_t row, size_t column)
{
  for (size_t i = matrix->starts[row]; i < matrix->starts[row + 1]; i++)
    if (matrix->columns[i] == column)
      return matrix->values[i];
  return 0.0F;
}
