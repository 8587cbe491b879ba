#include "formats/cobra/ft-levels-file.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-corda.h"
#include "cobra/ft-level-grid.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-header.h"
#include "model/ft-labels.h"

#include <float.h>
#include <math.h>

#define GENE_HEADINGS " gene genes geneid ensembl ensemblid ensemblgeneid symbol genesymbol genename protein entrez id "
#define REACTION_HEADINGS " reaction reactions reactionid rxn "
#define SAMPLE_HEADINGS " sample cellline tissue "
#define VALUE_HEADINGS " ntpm level tpm fpkm value expression confidence "
#define NOTE_HEADINGS GENE_HEADINGS "name description "

/* A table with a row for each gene and sample could name far more pairs than it holds. */
#define MAX_LEVELS ((size_t) 100 * 1000 * 1000)

typedef struct
{
  guint32 item;
  guint32 sample;
  float value;
} Level;

typedef struct
{
  const FtGrid *grid;
  size_t header;
  size_t item_column;
  gboolean has_reactions;
  gboolean has_words;
  gboolean has_numbers;
  FtLabels *items;
  FtLabels *samples;
  GArray *levels;
} Reader;

static void
clear_reader (Reader *reader)
{
  ft_labels_unref (reader->items);
  ft_labels_unref (reader->samples);
  g_array_unref (reader->levels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

static double
read_word (const char *text)
{
  static const struct
  {
    const char *word;
    FtConfidence confidence;
  } words[] = {
    { "high", FT_CONFIDENCE_HIGH },           { "medium", FT_CONFIDENCE_MEDIUM }, { "low", FT_CONFIDENCE_LOW },
    { "not detected", FT_CONFIDENCE_ABSENT }, { "absent", FT_CONFIDENCE_ABSENT }, { "unknown", FT_CONFIDENCE_UNKNOWN },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i].word) == 0)
      return words[i].confidence;
  return (double) NAN;
}

static gboolean
read_level (Reader *reader, size_t row, size_t column, const char *sample, GError **error)
{
  const char *item = ft_grid_get_cell (reader->grid, row, reader->item_column)->text;
  double value = read_word (ft_grid_get_cell (reader->grid, row, column)->text);
  const gboolean is_word = !isnan (value);

  if (!is_word && !ft_grid_read_number (reader->grid, row, column, &value, error))
    return FALSE;
  if (isnan (value) || *item == '\0' || *sample == '\0')
    return TRUE;
  *(is_word ? &reader->has_words : &reader->has_numbers) = TRUE;
  if (reader->has_words && reader->has_numbers && !reader->has_reactions)
    return ft_grid_fail (reader->grid, row, column, error, _ ("The levels must be all numbers or all words."));
  if (reader->has_reactions && (value != floor (value) || value < FT_CONFIDENCE_ABSENT || value > FT_CONFIDENCE_HIGH))
    return ft_grid_fail (reader->grid, row, column, error, _ ("A reaction’s confidence is -1, 0, 1, 2 or 3."));

  const Level level = { ft_labels_add (reader->items, item), ft_labels_add (reader->samples, sample),
                        (float) CLAMP (value, -(double) FLT_MAX, (double) FLT_MAX) };

  g_array_append_val (reader->levels, level);
  return TRUE;
}

/* Whether @cell of the header describes the genes, as a second column of their names does. */
static gboolean
is_note (const FtCell *cell)
{
  g_autoptr (FtGrid) alone = ft_grid_new ("");

  return ft_grid_add_text (alone, 1, 0, cell->text, NULL) && ft_grid_get_n_rows (alone) > 0 &&
         ft_header_find_column (alone, 0, NOTE_HEADINGS) != FT_NONE;
}

static gboolean
holds_only_text (const Reader *reader, size_t column)
{
  gboolean has_text = FALSE;

  for (size_t row = reader->header + 1; row < ft_grid_get_n_rows (reader->grid); row++)
    {
      const FtCell *cell = ft_grid_get_cell (reader->grid, row, column);

      if (cell->kind == FT_CELL_NUMBER || !isnan (read_word (cell->text)))
        return FALSE;
      has_text = has_text || cell->kind == FT_CELL_TEXT;
    }
  return has_text;
}

/* Returns an array of the header's cells that name a sample. */
static GArray *
dup_sample_headings (const Reader *reader, GError **error)
{
  const FtGridRow header = ft_grid_get_row (reader->grid, reader->header);
  g_autoptr (GArray) headings = g_array_new (FALSE, FALSE, sizeof (FtCell));

  for (const FtCell *cell = header.cells; cell < header.cells + header.n_cells; cell++)
    if (cell->column != reader->item_column && !is_note (cell) && !holds_only_text (reader, cell->column))
      {
        if (ft_labels_find (reader->samples, cell->text) != FT_UNLABELLED)
          {
            ft_grid_fail (reader->grid, reader->header, cell->column, error, _ ("Two columns are called “%s”."),
                          cell->text);
            return NULL;
          }
        ft_labels_add (reader->samples, cell->text);
        g_array_append_vals (headings, cell, 1);
      }
  return g_steal_pointer (&headings);
}

static gboolean
read_rows (Reader *reader, GError **error)
{
  const FtGrid *grid = reader->grid;
  const size_t samples = ft_header_find_column (grid, reader->header, SAMPLE_HEADINGS);
  const size_t values = ft_header_find_column (grid, reader->header, VALUE_HEADINGS);
  const gboolean is_long = samples != FT_NONE && values != FT_NONE;
  g_autoptr (GArray) headings =
      is_long ? g_array_new (FALSE, FALSE, sizeof (FtCell)) : dup_sample_headings (reader, error);

  for (size_t row = reader->header + 1; headings != NULL && row < ft_grid_get_n_rows (grid); row++)
    {
      if (ft_header_is_repeated (grid, reader->header, row))
        continue;
      if (!ft_header_check_width (grid, reader->header, row, error) ||
          (is_long && !read_level (reader, row, values, ft_grid_get_cell (grid, row, samples)->text, error)))
        return FALSE;
      for (guint i = 0; i < headings->len; i++)
        if (!read_level (reader, row, g_array_index (headings, FtCell, i).column,
                         g_array_index (headings, FtCell, i).text, error))
          return FALSE;
    }
  return headings != NULL;
}

/* Without a heading that says so, the genes are in the first column, under the last row that holds no level. */
static gboolean
find_header (Reader *reader, GError **error)
{
  const FtGrid *grid = reader->grid;
  const size_t n_rows = MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS);

  for (reader->header = 0; reader->header < n_rows; reader->header++)
    {
      const size_t genes = ft_header_find_column (grid, reader->header, GENE_HEADINGS);
      const size_t reactions = ft_header_find_column (grid, reader->header, REACTION_HEADINGS);

      reader->item_column = MIN (genes, reactions);
      reader->has_reactions = reactions < genes;
      if (reader->item_column != FT_NONE && ft_grid_get_row (grid, reader->header).n_cells > 1)
        return TRUE;
    }
  reader->has_reactions = FALSE;
  for (size_t row = 0; row < n_rows; row++)
    {
      const FtGridRow cells = ft_grid_get_row (grid, row);
      const FtCell *last = &cells.cells[cells.n_cells - 1];

      reader->header = row - 1;
      reader->item_column = cells.cells[0].column;
      if (cells.n_cells > 1 && (last->kind == FT_CELL_NUMBER || !isnan (read_word (last->text))))
        return row > 0 || ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Add a header, such as “gene, sample name”."));
    }
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There is no table of genes and their levels."));
}

static GStrv
dup_names (const FtLabels *labels)
{
  GStrv names = g_new0 (char *, labels->names->len + 1);

  for (guint i = 0; i < labels->names->len; i++)
    names[i] = g_strdup (labels->names->pdata[i]);
  return names;
}

/* A gene that is listed twice, as for two cell types of a tissue, gets its higher level. */
static FtTableSet *
pack (const Reader *reader, GError **error)
{
  const size_t n_items = reader->items->names->len;
  const size_t n_levels = n_items * reader->samples->names->len;

  if (n_levels == 0)
    g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("There is no table of genes and their levels."));
  else if (n_levels > MAX_LEVELS)
    g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("Genes times samples may be at most %zu."), MAX_LEVELS);
  if (n_levels == 0 || n_levels > MAX_LEVELS)
    return NULL;

  g_auto (GStrv) items = dup_names (reader->items);
  g_auto (GStrv) samples = dup_names (reader->samples);
  const FtLevelKind of_genes = reader->has_words ? FT_LEVELS_GENE_CLASSES : FT_LEVELS_AMOUNTS;
  float *values = g_new0 (float, n_levels);

  for (size_t i = 0; i < n_levels; i++)
    values[i] = NAN;
  for (guint i = 0; i < reader->levels->len; i++)
    {
      const Level level = g_array_index (reader->levels, Level, i);
      float *value = &values[level.sample * n_items + level.item];

      *value = fmaxf (*value, level.value);
    }
  return ft_level_grid_pack (reader->has_reactions ? FT_LEVELS_REACTION_CLASSES : of_genes, (const char *const *) items,
                             (const char *const *) samples, values);
}

FtTableSet *
ft_levels_file_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);

  if (grids == NULL)
    return NULL;

  g_autofree char *place = ft_grids_dup_place (grids, 0, path);
  g_auto (Reader) reader = { .grid = grids->pdata[0],
                             .items = ft_labels_new (0),
                             .samples = ft_labels_new (0),
                             .levels = g_array_new (FALSE, FALSE, sizeof (Level)) };
  FtTableSet *tables = find_header (&reader, error) && read_rows (&reader, error) ? pack (&reader, error) : NULL;

  if (tables == NULL)
    g_prefix_error (error, "%s: ", place);
  return tables;
}
