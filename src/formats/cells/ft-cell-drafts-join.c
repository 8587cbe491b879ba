#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cell-columns.h"
#include "formats/cells/ft-cell-draft.h"

#include <math.h>

typedef struct
{
  GPtrArray *symbols;
  GPtrArray *ids;
  GHashTable *by_id;     /* To the first gene with it. */
  GHashTable *by_symbol; /* To a GArray of genes. */
} Genes;

static void
clear_genes (Genes *genes)
{
  g_clear_pointer (&genes->symbols, g_ptr_array_unref);
  g_clear_pointer (&genes->ids, g_ptr_array_unref);
  g_hash_table_unref (genes->by_id);
  g_hash_table_unref (genes->by_symbol);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Genes, clear_genes)

static guint32
add_gene (Genes *genes, const char *symbol, const char *id)
{
  const guint32 gene = genes->symbols->len;
  char *key = g_ascii_strup (symbol, -1);
  GArray *namesakes = g_hash_table_lookup (genes->by_symbol, key);

  g_ptr_array_add (genes->symbols, g_strdup (symbol));
  g_ptr_array_add (genes->ids, g_strdup (id));
  if (*id != '\0' && !g_hash_table_contains (genes->by_id, id))
    g_hash_table_insert (genes->by_id, genes->ids->pdata[gene], GUINT_TO_POINTER (gene));
  namesakes = namesakes != NULL ? g_array_ref (namesakes) : g_array_new (FALSE, FALSE, sizeof (guint32));
  g_hash_table_insert (genes->by_symbol, key, g_array_append_val (namesakes, gene));
  return gene;
}

/* By id, or else by symbol, among the @n_earlier genes of other files that this file has not matched yet. */
static guint32
match_gene (const Genes *genes, const char *symbol, const char *id, const guint8 *is_taken, size_t n_earlier)
{
  g_autofree char *key = g_ascii_strup (symbol, -1);
  const GArray *namesakes = g_hash_table_lookup (genes->by_symbol, key);
  gpointer found = NULL;

  if (g_hash_table_lookup_extended (genes->by_id, id, NULL, &found) && GPOINTER_TO_UINT (found) < n_earlier &&
      !is_taken[GPOINTER_TO_UINT (found)])
    return GPOINTER_TO_UINT (found);
  for (guint i = 0; namesakes != NULL && i < namesakes->len; i++)
    {
      const guint32 gene = g_array_index (namesakes, guint32, i);
      const char *other = genes->ids->pdata[gene];

      if (gene >= n_earlier)
        break;
      if (!is_taken[gene] && (*id == '\0' || *other == '\0' || g_str_equal (id, other)))
        return gene;
    }
  return G_MAXUINT32;
}

static gboolean
merge_genes (Genes *genes, FtCellDraft *draft, const FtCellDraft *first, GError **error)
{
  const size_t n_earlier = genes->symbols->len;
  const size_t n_own = draft->matrix.n_columns;
  g_autofree guint8 *is_taken = g_new0 (guint8, n_earlier + n_own);
  g_autofree guint32 *map = g_new (guint32, n_own);
  gboolean is_in_place = TRUE;
  FtValueSurvey survey;

  for (size_t i = 0; i < n_own; i++)
    {
      map[i] = match_gene (genes, draft->symbols[i], draft->ids[i], is_taken, n_earlier);
      if (map[i] == G_MAXUINT32)
        map[i] = add_gene (genes, draft->symbols[i], draft->ids[i]);
      is_taken[map[i]] = TRUE;
      is_in_place &= map[i] == i;
    }
  if (n_earlier > 0 && genes->symbols->len == n_earlier + n_own)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("%s and %s have no gene in common: one has “%s”, and the other “%s”."), first->name, draft->name,
                    first->symbols[0], draft->symbols[0]);
  return is_in_place || ft_sparse_tidy (&draft->matrix, map, genes->symbols->len, &survey, draft->run, error);
}

static gboolean
check_scales (FtCellDraft *const *drafts, size_t n_drafts, GError **error)
{
  for (size_t i = 1; i < n_drafts; i++)
    if (drafts[i]->scale != drafts[0]->scale)
      return ft_fail (error, FT_ERROR_INVALID_DATA,
                      _ ("%s holds %s, but %s holds %s. Give files on one scale, or say which scale they all have."),
                      drafts[0]->name, ft_expression_scale_describe (drafts[0]->scale), drafts[i]->name,
                      ft_expression_scale_describe (drafts[i]->scale));
  return TRUE;
}

static FtLabels *
new_samples (FtCellDraft *const *drafts, size_t n_drafts, size_t n_cells)
{
  g_auto (GStrv) names = g_new0 (char *, n_drafts + 1);
  FtLabels *samples = ft_labels_new (n_cells);

  for (size_t i = 0; i < n_drafts; i++)
    names[i] = g_strdup (drafts[i]->sample);
  ft_names_make_unique (names);
  for (size_t i = 0, cell = 0; i < n_drafts; i++)
    {
      const guint32 code = ft_labels_add (samples, names[i]);

      for (size_t row = 0; row < drafts[i]->matrix.n_rows; row++)
        samples->codes[cell++] = code;
    }
  return samples;
}

/* If any name is in two files, all are given their sample, so that a cell's name does not depend on the others. */
static GStrv
take_cell_names (FtCellDraft *const *drafts, size_t n_drafts, const FtLabels *samples)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv names = g_new0 (char *, samples->n_items + 1);
  gboolean has_repeats = FALSE;

  for (size_t i = 0, cell = 0; i < n_drafts; i++)
    for (size_t row = 0; row < drafts[i]->matrix.n_rows; row++, cell++)
      {
        names[cell] = g_steal_pointer (&drafts[i]->cells[row]);
        has_repeats = has_repeats || (n_drafts > 1 && !g_hash_table_add (seen, names[cell]));
      }
  for (size_t cell = 0; has_repeats && cell < samples->n_items; cell++)
    {
      g_autofree char *barcode = names[cell];

      names[cell] = g_strconcat (ft_labels_get (samples, cell), "_", barcode, NULL);
    }
  if (has_repeats)
    ft_names_make_unique (names);
  return names;
}

static void
copy_map (FtTableSet *extras, const FtNamedArray *map, size_t first_cell, size_t n_cells)
{
  if (ft_table_set_get_array (extras, map->name) == NULL)
    {
      float *places = g_new (float, 2 * n_cells);

      for (size_t i = 0; i < 2 * n_cells; i++)
        places[i] = NAN;
      ft_table_set_take_array (extras, map->name, places, 2 * n_cells);
    }
  memcpy (ft_table_set_get_array (extras, map->name)->values + 2 * first_cell, map->values,
          map->n_values * sizeof (float));
}

static FtTableSet *
join_extras (FtCellDraft *const *drafts, size_t n_drafts, size_t n_cells)
{
  if (n_drafts == 1)
    return ft_table_set_ref (drafts[0]->extras);

  g_autoptr (FtCellColumns) columns = ft_cell_columns_new (n_cells);
  FtTableSet *extras = ft_table_set_new ();

  for (size_t i = 0, first = 0; i < n_drafts; first += drafts[i++]->matrix.n_rows)
    {
      ft_cell_columns_add_table (columns, ft_table_set_get_table (drafts[i]->extras, "annotations"), first);
      for (size_t map = 0; map < drafts[i]->extras->n_arrays; map++)
        copy_map (extras, &drafts[i]->extras->arrays[map], first, n_cells);
    }

  FtTable *annotations = ft_cell_columns_dup_table (columns);

  if (annotations != NULL)
    ft_table_set_take_table (extras, "annotations", annotations);
  return extras;
}

static GStrv
take_names (GPtrArray **names)
{
  g_ptr_array_add (*names, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (names), FALSE);
}

static FtExpression *
take_expression (FtCellDraft *const *drafts, size_t n_drafts, Genes *genes, GStrv cells)
{
  const size_t n_genes = genes->symbols->len;
  FtSparse matrix = drafts[0]->matrix;

  for (size_t i = 0; i < n_drafts; i++)
    {
      const size_t n_own = g_strv_length (drafts[i]->symbols);

      if (n_own < n_genes)
        ft_cell_draft_warn (drafts[i], _ ("It lacks %zu of the files’ %zu genes, which count as 0 in its cells."),
                            n_genes - n_own, n_genes);
      if (i > 0)
        ft_sparse_take_rows (&matrix, &drafts[i]->matrix);
    }
  drafts[0]->matrix = (FtSparse){ 0 };
  matrix.n_columns = n_genes;
  return ft_expression_new (matrix, cells, take_names (&genes->symbols), take_names (&genes->ids));
}

FtCells *
ft_cell_drafts_join (FtCellDraft *const *drafts, size_t n_drafts, GError **error)
{
  g_auto (Genes) genes = { g_ptr_array_new_with_free_func (g_free), g_ptr_array_new_with_free_func (g_free),
                           g_hash_table_new (g_str_hash, g_str_equal),
                           g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref) };
  size_t n_cells = 0;

  if (!check_scales (drafts, n_drafts, error))
    return NULL;
  for (size_t i = 0; i < n_drafts; i++)
    {
      if (!merge_genes (&genes, drafts[i], drafts[0], error))
        return NULL;
      n_cells += drafts[i]->matrix.n_rows;
    }

  g_autoptr (FtLabels) samples = new_samples (drafts, n_drafts, n_cells);
  g_autoptr (FtTableSet) extras = join_extras (drafts, n_drafts, n_cells);
  g_autoptr (FtExpression) expression =
      take_expression (drafts, n_drafts, &genes, take_cell_names (drafts, n_drafts, samples));
  FtCells *cells = ft_cells_new (expression, drafts[0]->scale, drafts[0]->sample);

  ft_cells_set_samples (cells, samples);
  ft_cells_set_extras (cells, extras);
  ft_cells_adopt_annotations (cells);
  return cells;
}
