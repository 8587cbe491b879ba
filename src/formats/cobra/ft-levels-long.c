#include "formats/cobra/ft-levels-long.h"

#include "base/ft-i18n.h"
#include "formats/cobra/ft-ranked-heading.h"
#include "formats/cobra/ft-row-labels.h"
#include "formats/ft-compounds.h"
#include "formats/ft-header.h"

#define SAMPLE_HEADINGS " sample cellline tissue "
#define KEY_HEADINGS                                                                                                   \
  SAMPLE_HEADINGS "sampleid samplename line patient patientid donor subject condition group treatment celltype day "   \
                  "time timepoint replicate "
#define BEST_VALUES " ntpm "
#define GOOD_VALUES " level tpm fpkm value expression confidence "
#define OTHER_VALUES " ptpm rpkm cpm counts count "
#define VALUE_HEADINGS BEST_VALUES GOOD_VALUES OTHER_VALUES
#define SUMMARY_ROWS " total totals sum mean average "

/* Of columns that together name a sample. */
#define MAX_KEYS 8

typedef struct
{
  size_t column;
  size_t n_pairs; /* Of a gene and one of its names. */
  gboolean is_named;
} Key;

typedef struct
{
  const FtLevelsSheet *sheet;
  const FtLabels *items;
  gboolean has_value_heading;
} Search;

static gboolean
is_headed (const FtLevelsSheet *sheet, size_t column, const char *headings)
{
  return ft_ranked_heading_rank (ft_levels_sheet_get_heading (sheet, column), headings) != FT_NONE;
}

static FtLabels *
dup_names (const FtLevelsSheet *sheet, size_t column)
{
  FtLabels *names = ft_row_labels_new (sheet, column, TRUE);

  ft_row_labels_unmerge (names);
  return names;
}

/* Whether @names tell apart the rows of the @groups that share a gene. They do so for half of the genes; or, where one
 * sample has far more genes than the others, for half of the others' rows. A few genes that are listed twice with
 * different remarks meet neither. */
static gboolean
tells_apart (const Search *search, const FtLabels *names, const FtLabels *groups)
{
  const FtRowSpread spread = ft_row_labels_spread (names, groups, search->items);

  return spread.n_rows > 0 &&
         (2 * spread.n_owners >= search->items->names->len ||
          (search->has_value_heading && 2 * spread.n_rows >= names->n_items - ft_row_labels_count_commonest (names)));
}

static size_t
count_value_columns (const FtLevelsSheet *sheet, size_t other_than)
{
  size_t n_columns = 0;

  for (size_t column = 0; column < ft_grid_get_width (sheet->grid, sheet->header); column++)
    n_columns += column != other_than && ft_levels_sheet_classify (sheet, column) == FT_LEVELS_COLUMN_VALUES;
  return n_columns;
}

/* Under an unknown heading, names are samples only if most genes have each of them, which is not so of transcripts.
 * Where no heading marks the levels, the other columns could as well be the samples, so there must be just one. */
static gboolean
could_name_samples (const Search *search, size_t column, const FtLabels *names)
{
  if (!tells_apart (search, names, search->items))
    return FALSE;
  if (is_headed (search->sheet, column, KEY_HEADINGS))
    return TRUE;

  g_autoptr (FtLabels) pairs = ft_row_labels_join (search->items, names, "\n");

  return 2 * (size_t) pairs->names->len >= (size_t) search->items->names->len * names->names->len &&
         (search->has_value_heading || count_value_columns (search->sheet, column) == 1);
}

static int
compare_keys (const void *first, const void *second)
{
  const Key *a = first;
  const Key *b = second;

  return a->n_pairs != b->n_pairs ? (a->n_pairs < b->n_pairs ? 1 : -1) : b->is_named - a->is_named;
}

/* Those that tell most rows apart come first. */
static GArray *
list_candidates (const Search *search)
{
  const FtLevelsSheet *sheet = search->sheet;
  const size_t width = ft_grid_get_width (sheet->grid, sheet->header);
  const size_t most_repeats = ft_row_labels_count_commonest (search->items);
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (Key));

  for (size_t column = 0; most_repeats > 1 && column < width; column++)
    {
      const FtLevelsColumn kind = ft_levels_sheet_classify (sheet, column);

      if (kind == FT_LEVELS_COLUMN_NOTE || is_headed (sheet, column, VALUE_HEADINGS) ||
          (kind == FT_LEVELS_COLUMN_VALUES && !search->has_value_heading &&
           !is_headed (sheet, column, SAMPLE_HEADINGS "patient ")))
        continue;

      g_autoptr (FtLabels) names = dup_names (sheet, column);

      if (could_name_samples (search, column, names))
        {
          g_autoptr (FtLabels) pairs = ft_row_labels_join (search->items, names, "\n");
          const Key key = { column, pairs->names->len, is_headed (sheet, column, SAMPLE_HEADINGS) };

          g_array_append_val (keys, key);
        }
    }
  g_array_sort (keys, compare_keys);
  return keys;
}

/* The columns across which the genes repeat, without those that add nothing, as a sample's tissue does. */
static GArray *
find_keys (const Search *search, size_t *n_told_apart)
{
  g_autoptr (GArray) candidates = list_candidates (search);
  g_autoptr (FtLabels) groups = ft_labels_copy (search->items);
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (guint i = 0; i < candidates->len && keys->len <= MAX_KEYS; i++)
    {
      const size_t column = g_array_index (candidates, Key, i).column;
      g_autoptr (FtLabels) names = dup_names (search->sheet, column);

      if (tells_apart (search, names, groups))
        {
          g_autoptr (FtLabels) coarser = groups;

          groups = ft_row_labels_join (coarser, names, "\n");
          g_array_append_val (keys, column);
        }
    }
  *n_told_apart = groups->names->len;
  return keys;
}

/* A blank gene is the one above only if that leaves no gene twice in a sample. Otherwise it has no name. */
static GArray *
find_items_and_keys (FtLevelRows *self, const FtLevelsSheet *sheet)
{
  g_autoptr (FtLabels) written = ft_row_labels_new (sheet, sheet->item_column, !sheet->has_reactions);
  g_autoptr (FtLabels) filled = ft_labels_copy (written);
  Search search = { sheet, filled, self->value_column != FT_NONE };
  size_t n_told_apart = 0;

  if (ft_row_labels_unmerge (filled))
    {
      g_autoptr (GArray) keys = find_keys (&search, &n_told_apart);

      /* A tenth is allowed for genes that share a symbol. */
      if (keys->len > 0 && 10 * n_told_apart >= 9 * (size_t) sheet->rows->len)
        {
          self->items = g_steal_pointer (&filled);
          return g_steal_pointer (&keys);
        }
    }
  search.items = self->items = g_steal_pointer (&written);
  return find_keys (&search, &n_told_apart);
}

/* In a table of one sample nothing repeats, so only its heading tells. */
static size_t
find_named_key (const FtLevelsSheet *sheet)
{
  const size_t column = ft_header_find_column (sheet->grid, sheet->header, SAMPLE_HEADINGS);

  if (column == FT_NONE || ft_levels_sheet_classify (sheet, column) == FT_LEVELS_COLUMN_TEXT)
    return column;

  g_autoptr (FtLabels) names = dup_names (sheet, column);

  return names->names->len == 1 ? column : FT_NONE;
}

static gboolean
find_only_values (FtLevelRows *self, const FtLevelsSheet *sheet, const GArray *keys, GError **error)
{
  const FtGridRow header = ft_grid_get_row (sheet->grid, sheet->header);
  const size_t key = g_array_index (keys, size_t, 0);
  size_t n_found = 0;

  for (const FtCell *cell = header.cells; cell < header.cells + header.n_cells; cell++)
    if (cell->column != key && ft_levels_sheet_classify (sheet, cell->column) == FT_LEVELS_COLUMN_VALUES)
      {
        self->value_column = cell->column;
        n_found++;
      }
  return n_found == 1 ||
         ft_grid_fail (sheet->grid, sheet->header, key, error,
                       _ ("The genes repeat for each “%s”, so one column must hold the levels. Call it “value”, or "
                          "give each sample a column of its own."),
                       ft_levels_sheet_get_heading (sheet, key));
}

/* The Human Protein Atlas grades the staining of each cell type of a tissue, and CORDA takes the tissue's highest. */
static void
pool_stained_cell_types (const FtLevelRows *self, const FtLevelsSheet *sheet, GArray *keys)
{
  const size_t tissues = ft_header_find_column (sheet->grid, sheet->header, " tissue ");
  gboolean has_tissues = FALSE;

  if (tissues == FT_NONE)
    return;
  for (size_t i = 0; i < sheet->rows->len; i++)
    if (ft_grid_get_cell (sheet->grid, ft_levels_sheet_get_row (sheet, i), self->value_column)->kind == FT_CELL_NUMBER)
      return;
  for (guint i = 0; i < keys->len; i++)
    has_tissues |= g_array_index (keys, size_t, i) == tissues;
  for (guint i = keys->len; i > 0; i--)
    if (is_headed (sheet, g_array_index (keys, size_t, i - 1), " celltype "))
      {
        g_array_remove_index (keys, i - 1);
        if (!has_tissues)
          g_array_insert_val (keys, i - 1, tissues);
        return;
      }
}

static int
compare_columns (const void *first, const void *second)
{
  const size_t *a = first;
  const size_t *b = second;

  return (*a > *b) - (*a < *b);
}

static gboolean
name_samples (FtLevelRows *self, const FtLevelsSheet *sheet, GArray *keys, GError **error)
{
  if (keys->len > MAX_KEYS)
    return ft_grid_fail (sheet->grid, sheet->header, FT_NONE, error,
                         _ ("More than %d columns tell the samples apart. Add a column “sample”."), MAX_KEYS);
  g_array_sort (keys, compare_columns);
  for (guint key = 0; key < keys->len; key++)
    {
      const size_t column = g_array_index (keys, size_t, key);
      g_autoptr (FtLabels) names = dup_names (sheet, column);
      g_autoptr (FtLabels) earlier = self->samples;

      self->samples = earlier != NULL ? ft_row_labels_join (earlier, names, " ") : ft_labels_ref (names);
      for (size_t i = 0; i < names->n_items; i++)
        if (names->codes[i] == FT_UNLABELLED && self->items->codes[i] != FT_UNLABELLED &&
            ft_ranked_heading_rank (ft_labels_get (self->items, i), SUMMARY_ROWS) == FT_NONE &&
            ft_cell_is_level (ft_grid_get_cell (sheet->grid, ft_levels_sheet_get_row (sheet, i), self->value_column)))
          return ft_grid_fail (sheet->grid, ft_levels_sheet_get_row (sheet, i), column, error,
                               _ ("This cell is empty, so the level of %s belongs to no sample."),
                               ft_labels_get (self->items, i));
    }
  return TRUE;
}

/* Of headings that are equally good, the leftmost. */
static gboolean
find_headed_values (const FtLevelsSheet *sheet, size_t *column, GError **error)
{
  static const char *const tiers[] = { BEST_VALUES, GOOD_VALUES, OTHER_VALUES };

  *column = FT_NONE;
  for (size_t i = 0; i < G_N_ELEMENTS (tiers) && *column == FT_NONE; i++)
    *column = ft_header_find_column (sheet->grid, sheet->header, tiers[i]);

  g_autofree char *folded = ft_name_dup_folded (ft_levels_sheet_get_heading (sheet, *column));
  g_autofree char *heading = g_strconcat (" ", folded, " ", NULL);

  return ft_ranked_heading_find (sheet->grid, sheet->header, heading, column, error);
}

gboolean
ft_level_rows_init (FtLevelRows *self, const FtLevelsSheet *sheet, GError **error)
{
  if (!find_headed_values (sheet, &self->value_column, error))
    return FALSE;

  g_autoptr (GArray) keys = find_items_and_keys (self, sheet);
  const size_t named = keys->len == 0 && self->value_column != FT_NONE ? find_named_key (sheet) : FT_NONE;

  if (named != FT_NONE)
    g_array_append_val (keys, named);
  if (keys->len == 0)
    return TRUE;
  if (self->value_column == FT_NONE && !find_only_values (self, sheet, keys, error))
    return FALSE;
  pool_stained_cell_types (self, sheet, keys);
  return name_samples (self, sheet, keys, error);
}

void
ft_level_rows_clear (FtLevelRows *self)
{
  g_clear_pointer (&self->items, ft_labels_unref);
  g_clear_pointer (&self->samples, ft_labels_unref);
}
