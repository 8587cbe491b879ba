#include "formats/cells/ft-cell-draft.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-paths.h"
#include "formats/cells/ft-gene-names.h"

#define GENE_KIND "Gene Expression"

/* Above log2 of a million, the largest total that cells are scaled to. */
#define MAX_LOG_VALUE 22.0F

FtCellDraft *
ft_cell_draft_new (const char *path, const FtCellsReading *reading, GPtrArray *warnings, const FtRun *run)
{
  FtCellDraft *self = g_new (FtCellDraft, 1);

  *self = (FtCellDraft){ .reading = reading,
                         .warnings = warnings,
                         .run = run,
                         .path = g_strdup (path),
                         .name = g_filename_display_name (path),
                         .sample = ft_cell_path_dup_sample (path),
                         .extras = ft_table_set_new () };
  return self;
}

void
ft_cell_draft_free (FtCellDraft *self)
{
  g_free (self->path);
  g_free (self->name);
  g_free (self->sample);
  ft_sparse_clear (&self->matrix);
  g_strfreev (self->cells);
  g_strfreev (self->symbols);
  g_strfreev (self->ids);
  g_strfreev (self->kinds);
  ft_table_set_unref (self->extras);
  g_free (self);
}

void
ft_cell_draft_warn (const FtCellDraft *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->warnings != NULL)
    g_ptr_array_add (self->warnings, g_strdup_printf ("%s: %s", self->name, text));
}

void
ft_cell_draft_transpose (FtCellDraft *self)
{
  g_autoptr (FtScatter) scatter = ft_scatter_new (self->matrix.n_columns, self->matrix.n_rows);

  ft_scatter_take (scatter, &self->matrix, TRUE);
  self->matrix = ft_scatter_gather (scatter);
}

size_t
ft_names_make_unique (GStrv names)
{
  g_autoptr (GHashTable) last_numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) repeats = g_ptr_array_new ();

  /* So that even the first empty name gets a number. */
  g_hash_table_insert (last_numbers, (gpointer) "", GUINT_TO_POINTER (0));
  for (char **name = names; *name != NULL; name++)
    if (g_hash_table_contains (last_numbers, *name))
      g_ptr_array_add (repeats, name);
    else
      g_hash_table_insert (last_numbers, *name, GUINT_TO_POINTER (1));
  for (guint i = 0; i < repeats->len; i++)
    {
      char **name = repeats->pdata[i];
      g_autofree char *stem = g_steal_pointer (name);
      gpointer first = NULL;
      gpointer last = NULL;

      g_hash_table_lookup_extended (last_numbers, stem, &first, &last);

      guint number = GPOINTER_TO_UINT (last);

      do
        {
          g_free (*name);
          *name = g_strdup_printf ("%s-%u", stem, ++number);
        }
      while (g_hash_table_contains (last_numbers, *name));
      g_hash_table_insert (last_numbers, first, GUINT_TO_POINTER (number));
      g_hash_table_insert (last_numbers, *name, GUINT_TO_POINTER (1));
    }
  return repeats->len;
}

static void
drop_names (GStrv names, const guint32 *map, size_t n)
{
  for (size_t i = 0; names != NULL && i < n; i++)
    {
      char *name = g_steal_pointer (&names[i]);

      if (map[i] != G_MAXUINT32)
        names[map[i]] = name;
      else
        g_free (name);
    }
}

/* Returns where each feature goes, or NULL if all stay. A column of kinds that never says GENE_KIND is something else.
 */
static guint32 *
drop_other_features (FtCellDraft *self, size_t *n_genes)
{
  const size_t n_features = self->matrix.n_columns;

  *n_genes = n_features;
  if (self->kinds == NULL || !g_strv_contains ((const char *const *) self->kinds, GENE_KIND))
    return NULL;

  g_autofree guint32 *map = g_new (guint32, n_features);
  const char *other = NULL;

  *n_genes = 0;
  for (size_t i = 0; i < n_features; i++)
    {
      map[i] = g_str_equal (self->kinds[i], GENE_KIND) ? (guint32) (*n_genes)++ : G_MAXUINT32;
      other = map[i] == G_MAXUINT32 ? self->kinds[i] : other;
    }
  if (other == NULL)
    return NULL;
  ft_cell_draft_warn (self, _ ("Features that are not genes, such as “%s”, were left out: %zu."), other,
                      n_features - *n_genes);
  drop_names (self->symbols, map, n_features);
  drop_names (self->ids, map, n_features);
  return g_steal_pointer (&map);
}

/* What follows an id and its version in a name such as ENSG00000092621.13_PHGDH. */
static const char *
skip_id (const char *name)
{
  const char *rest = name + ft_ensembl_id_measure (name);

  if (*rest == '.')
    rest += 1 + strspn (rest + 1, "0123456789");
  return g_str_equal (rest, "_PAR_Y") ? "" : rest + strspn (rest, "_|:- ");
}

static void
replace (char **text, char *replacement)
{
  g_free (*text);
  *text = replacement;
}

static void
settle_gene (char **symbol, char **id)
{
  if (**symbol == '\0')
    replace (symbol, g_strdup (*id));
  if (ft_ensembl_id_measure (*symbol) > 0)
    {
      const char *known = ft_ensembl_id_find_symbol (*symbol);
      const char *given = ft_ensembl_id_measure (*id) == 0 && **id != '\0' ? *id : skip_id (*symbol);
      char *bare = g_strndup (*symbol, ft_ensembl_id_measure (*symbol));

      known = known != NULL ? known : bare;
      replace (symbol, g_strdup (*given != '\0' ? given : known));
      replace (id, bare);
    }
  else if (ft_ensembl_id_measure (*id) > 0)
    (*id)[ft_ensembl_id_measure (*id)] = '\0';
  else if (g_str_equal (*id, *symbol))
    **id = '\0';
}

static void
settle_genes (FtCellDraft *self)
{
  const size_t n_genes = self->matrix.n_columns;
  size_t n_given = 0;
  size_t n_unnamed = 0;

  if (self->ids == NULL)
    self->ids = g_new0 (char *, n_genes + 1);
  for (size_t gene = 0; gene < n_genes; gene++)
    {
      if (self->ids[gene] == NULL)
        self->ids[gene] = g_strdup ("");
      n_given += ft_ensembl_id_measure (self->symbols[gene]) == 0 ? 1 : 0;
      settle_gene (&self->symbols[gene], &self->ids[gene]);
      n_unnamed += ft_ensembl_id_measure (self->symbols[gene]) > 0 ? 1 : 0;
    }
  if (n_unnamed > 0 && n_given < n_genes / 2 + 1)
    ft_cell_draft_warn (self,
                        _ ("%zu of its %zu genes have an Ensembl id and no symbol, so pathways, gene sets and the "
                           "mitochondrial filter cannot find them by name. Only the ids of human protein-coding genes "
                           "are built in."),
                        n_unnamed, n_genes);
}

static double *
dup_gene_totals (const FtSparse *matrix)
{
  double *totals = g_new0 (double, matrix->n_columns);

  for (size_t entry = 0; entry < ft_sparse_count_entries (matrix); entry++)
    totals[matrix->columns[entry]] += (double) matrix->values[entry];
  return totals;
}

/* Only the most expressed of a gene's rows keeps its name, so that other files' rows join that one. A symbol with two
 * ids is two genes, as in every reference genome. */
static void
set_repeats_aside (FtCellDraft *self)
{
  g_autoptr (GHashTable) keepers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree double *totals = NULL;
  const char *example = NULL;
  size_t n_repeats = 0;

  for (size_t gene = 0; gene < self->matrix.n_columns; gene++)
    {
      g_autofree char *names = g_strconcat (self->symbols[gene], "\t", self->ids[gene], NULL);
      char *key = g_ascii_strup (names, -1);
      gpointer found = NULL;
      size_t keeper = gene;

      if (*self->symbols[gene] != '\0' && g_hash_table_lookup_extended (keepers, key, NULL, &found))
        {
          const size_t earlier = GPOINTER_TO_SIZE (found);

          totals = totals != NULL ? totals : dup_gene_totals (&self->matrix);
          keeper = totals[gene] > totals[earlier] ? gene : earlier;

          const size_t other = keeper == gene ? earlier : gene;

          replace (&self->symbols[other], g_strdup_printf ("%s (%zu)", self->symbols[other], other + 1));
          *self->ids[other] = '\0';
          example = self->symbols[other];
          n_repeats++;
        }
      g_hash_table_insert (keepers, key, GSIZE_TO_POINTER (keeper));
    }
  if (n_repeats > 0)
    ft_cell_draft_warn (
        self,
        _ ("Where a gene is repeated, the most expressed keeps the name. The others are numbered, such as “%s”: %zu."),
        example, n_repeats);
}

static gboolean
check_values (const FtCellDraft *self, const FtValueSurvey *survey, GError **error)
{
  if (ft_sparse_count_entries (&self->matrix) == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Every value in it is zero."));
  if (survey->bad_row == FT_NONE)
    return TRUE;

  const char *cell = self->cells[survey->bad_row];
  const char *gene = self->symbols[survey->bad_column];

  if (survey->n_negative == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Values are missing (NaN) or infinite: %zu, the first for gene “%s” in cell “%s”. Write 0 where "
                       "nothing was counted."),
                    survey->n_not_finite, gene, cell);
  if (survey->n_not_finite == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Values are negative: %zu, the first for gene “%s” in cell “%s”. Scaled data cannot be used; "
                       "give counts or log-normalised values."),
                    survey->n_negative, gene, cell);
  return ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("%zu values are negative and %zu missing (NaN) or infinite, the first for gene “%s” in cell “%s”. "
                     "Scaled data cannot be used; give counts or log-normalised values."),
                  survey->n_negative, survey->n_not_finite, gene, cell);
}

FtExpressionScale
ft_value_survey_guess_scale (const FtValueSurvey *survey)
{
  if (!survey->has_fractions)
    return FT_EXPRESSION_COUNTS;
  return survey->maximum <= MAX_LOG_VALUE ? FT_EXPRESSION_LOG : FT_EXPRESSION_LINEAR;
}

gboolean
ft_cell_draft_finish (FtCellDraft *self, GError **error)
{
  size_t n_genes = 0;
  g_autofree guint32 *map = drop_other_features (self, &n_genes);
  FtValueSurvey survey;

  if (self->matrix.n_rows == 0 || n_genes == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It has no cells or no genes."));
  if (!ft_sparse_tidy (&self->matrix, map, n_genes, &survey, self->run, error) || !check_values (self, &survey, error))
    return FALSE;
  self->scale = self->reading->has_scale ? self->reading->scale : ft_value_survey_guess_scale (&survey);
  if (self->scale == FT_EXPRESSION_LOG && survey.maximum > MAX_LOG_VALUE)
    ft_cell_draft_warn (self, _ ("Its values reach %g, which is too large for a logarithm."), (double) survey.maximum);
  settle_genes (self);
  set_repeats_aside (self);

  const size_t n_repeats = ft_names_make_unique (self->cells);

  if (n_repeats > 0)
    ft_cell_draft_warn (self, _ ("Cells with the name of an earlier one were given a number: %zu."), n_repeats);
  return TRUE;
}
