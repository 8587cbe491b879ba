#include "cellflux/ft-flux-cohort.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-gene-match.h"

#include <math.h>

#define MOST_LISTED 8

/* A type with fewer cells than this is taken from the reference instead. */
#define FEW_CELLS 10

/* The cells sorted by sample, and within that by kind: the network's type or, if it has none, the cell's label. */
typedef struct
{
  size_t n_kinds;
  size_t *starts;
  size_t *cells;
} Census;

static void
clear_census (Census *self)
{
  g_free (self->starts);
  g_free (self->cells);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Census, clear_census)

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

static size_t
find_alias (const FtGene *gene, size_t found, const FtExpression *expression)
{
  g_auto (GStrv) synonyms = g_strsplit (gene->synonyms, ",", -1);

  for (char **synonym = synonyms; *synonym != NULL; synonym++)
    {
      const size_t alias = ft_expression_find_gene (expression, g_strstrip (*synonym));

      if (alias != FT_NONE && alias != found)
        return alias;
    }
  return FT_NONE;
}

static FtFluxType
new_type (const FtCellNetwork *network, size_t index, const FtExpression *expression)
{
  g_autofree char *suffix = g_strconcat ("_", network->types[index].type.id, NULL);
  g_autofree double *levels = g_new0 (double, network->n_genes);
  FtFluxType type = { .genes = g_new (size_t, network->n_genes),
                      .aliases = g_new (size_t, network->n_genes),
                      .is_found = g_new (gboolean, network->n_genes) };

  for (size_t i = 0; i < network->n_reactions; i++)
    if (network->reactions[i].type == index)
      FT_APPEND (type.reactions, type.n_reactions, i);
  for (size_t i = 0; i < network->n_genes; i++)
    {
      const FtNetworkGene *gene = &network->genes[i];

      type.genes[i] = FT_NONE;
      if (gene->n_terms == 0 && network->has_types)
        type.genes[i] = ft_gene_find_in_expression (&gene->gene, suffix, expression);
      if (gene->n_terms == 0 && type.genes[i] == FT_NONE)
        type.genes[i] = ft_gene_find_in_expression (&gene->gene, "", expression);
      type.aliases[i] = type.genes[i] != FT_NONE ? find_alias (&gene->gene, type.genes[i], expression) : FT_NONE;
      type.is_found[i] = gene->n_terms > 0
                             ? !isnan (ft_rule_evaluate (gene->terms, gene->n_terms, levels, FT_OR_IS_SUM))
                             : type.genes[i] != FT_NONE;
      levels[i] = type.is_found[i] ? 1.0 : (double) NAN;
    }
  return type;
}

size_t
ft_flux_cohort_count_found (const FtFluxCohort *self, size_t reaction)
{
  const FtNetworkReaction *step = &self->network->reactions[reaction];
  size_t n = 0;

  for (size_t i = 0; i < step->n_genes; i++)
    n += self->types[step->type].is_found[step->genes[i]] ? 1 : 0;
  return n;
}

static gboolean
check_genes (FtFluxCohort *self, GError **error)
{
  const FtCellNetwork *network = self->network;
  g_autoptr (GPtrArray) blind = g_ptr_array_new ();

  for (size_t i = 0; i < network->n_reactions; i++)
    if (ft_flux_cohort_count_found (self, i) == 0)
      add_name (blind, network->reactions[i].id);
  if (blind->len == network->n_reactions)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("None of the model’s genes, such as %s, is among those of the cells, such as %s."),
                    network->genes[0].gene.name, self->cells->expression->symbols[0]);

  g_autofree char *list = ft_flux_list_names (blind);

  if (blind->len > 0)
    g_ptr_array_add (self->notes,
                     g_strdup_printf ("No gene was found for %s, so the cells say nothing of that flux.", list));
  return TRUE;
}

/* Imputation and the networks would make up fluxes for a cell without any expression. The published programs do. */
static guint8 *
choose_cells (FtFluxCohort *self, const guint8 *is_kept)
{
  const size_t n_cells = ft_cells_count (self->cells);
  guint8 *is_chosen = g_new0 (guint8, n_cells);
  size_t n_empty = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    {
      const gboolean is_offered = is_kept == NULL || is_kept[cell];

      is_chosen[cell] = is_offered && (self->settings.is_replay || self->cells->expression->totals[cell] > 0.0);
      n_empty += is_offered && !is_chosen[cell] ? 1 : 0;
    }
  if (n_empty > 0)
    g_ptr_array_add (self->notes,
                     g_strdup_printf ("Cells without any expression are left out: %zu of %zu.", n_empty, n_cells));
  return is_chosen;
}

static char *
list_types (const FtCellNetwork *network)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (size_t i = 0; i < network->n_types; i++)
    add_name (names, network->types[i].type.name);
  return ft_flux_list_names (names);
}

/* Returns the kind of each label and, last, of cells without one. FT_NONE leaves such cells out. */
static size_t *
match_labels (FtFluxCohort *self, const guint8 *is_kept, GError **error)
{
  const FtLabels *labels = self->cells->types;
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
      if (self->network->has_types)
        kinds[i] = i < n ? ft_cell_network_match_type (self->network, name) : FT_NONE;
      if (kinds[i] != FT_NONE)
        n_matched += counts[i];
      else if (counts[i] > 0)
        g_ptr_array_add (strangers, g_strdup_printf ("%s (%zu)", name, counts[i]));
    }

  g_autofree char *known = list_types (self->network);
  g_autofree char *others = ft_flux_list_names (strangers);

  if (n_matched == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("The model needs cells of the types %s, but the cells have: %s. Name their types first."), known,
                   others);
      return NULL;
    }
  if (strangers->len > 0)
    g_ptr_array_add (self->notes, g_strdup_printf ("The model has the cell types %s, so these cells are left out: %s.",
                                                   known, others));
  return g_steal_pointer (&kinds);
}

static Census
take_census (const FtFluxCohort *self, const guint8 *is_kept, const size_t *kinds)
{
  const FtCells *cells = self->cells;
  const size_t n_labels = cells->types->names->len;
  const size_t n_kinds = self->network->has_types ? self->network->n_types : n_labels + 1;
  const size_t n_bins = cells->samples->names->len * n_kinds;
  /* Counted two bins on, so that filling moves each start to its own place. */
  const Census census = { n_kinds, g_new0 (size_t, n_bins + 2), g_new (size_t, ft_cells_count (cells)) };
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

static size_t
count_cells (const Census *census, size_t sample, size_t kind)
{
  return census->starts[sample * census->n_kinds + kind + 1] - census->starts[sample * census->n_kinds + kind];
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
find_main_tissue (const FtFluxCohort *self, const Census *census, size_t sample)
{
  size_t commonest = 0;

  for (size_t kind = 1; kind < census->n_kinds; kind++)
    if (count_cells (census, sample, kind) > count_cells (census, sample, commonest))
      commonest = kind;
  return self->network->types[commonest].tissue;
}

static void
add_groups (FtFluxCohort *self, const Census *census, size_t sample, size_t reference)
{
  const FtCellNetwork *network = self->network;
  const GPtrArray *labels = self->cells->types->names;

  for (size_t kind = 0; kind < census->n_kinds; kind++)
    {
      const gboolean borrows = reference != FT_NONE && count_cells (census, sample, kind) < FEW_CELLS &&
                               count_cells (census, reference, kind) > count_cells (census, sample, kind) &&
                               network->types[kind].tissue != find_main_tissue (self, census, sample);
      const size_t source = borrows ? reference : sample;
      const size_t n_cells = count_cells (census, source, kind);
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
add_sample (FtFluxCohort *self, const Census *census, size_t index, size_t reference, const FtSample *mids,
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
add_samples (FtFluxCohort *self, const Census *census, const FtSamples *mids, GError **error)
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
                          .types = g_new (FtFluxType, network->n_types),
                          .notes = g_ptr_array_new_with_free_func (g_free) };
  for (size_t i = 0; i < network->n_types; i++)
    self->types[i] = new_type (network, i, cells->expression);
  if (has_label && network->n_label_rows == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("This model has no isotopologue balances for 13C-scMFA."));
      return NULL;
    }

  g_autofree guint8 *is_chosen = choose_cells (self, is_kept);
  g_autofree size_t *kinds = check_genes (self, error) ? match_labels (self, is_chosen, error) : NULL;

  if (kinds == NULL)
    return NULL;

  g_auto (Census) census = take_census (self, is_chosen, kinds);

  if (!add_samples (self, &census, mids, error))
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
