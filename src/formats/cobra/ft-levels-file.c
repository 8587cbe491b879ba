#include "formats/cobra/ft-levels-file.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-corda.h"
#include "cobra/ft-level-grid.h"
#include "formats/cobra/ft-levels-long.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-header.h"

#include <float.h>
#include <math.h>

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
  FtLevelsSheet sheet;
  FtLevelRows rows;
  gboolean has_words;
  gboolean has_numbers;
  FtLabels *items;
  FtLabels *samples;
  GArray *levels;
} Reader;

static void
clear_reader (Reader *reader)
{
  ft_level_rows_clear (&reader->rows);
  ft_levels_sheet_clear (&reader->sheet);
  ft_labels_unref (reader->items);
  ft_labels_unref (reader->samples);
  g_array_unref (reader->levels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

/* A row's gene and a column's sample, with their codes once a level has needed them. */
typedef struct
{
  const char *text;
  guint32 code;
} Name;

static guint32
ensure_code (FtLabels *labels, Name *name)
{
  if (name->code == FT_UNLABELLED)
    name->code = ft_labels_add (labels, name->text);
  return name->code;
}

static gboolean
read_level (Reader *reader, size_t row, size_t column, Name *item, Name *sample, GError **error)
{
  const FtGrid *grid = reader->sheet.grid;
  const FtCell *cell = ft_grid_get_cell (grid, row, column);
  double value = cell->kind != FT_CELL_NUMBER ? ft_level_read_word (cell->text) : (double) NAN;
  const gboolean is_word = !isnan (value);

  if (!is_word && !ft_grid_read_number (grid, row, column, &value, error))
    return FALSE;
  if (*sample->text == '\0' || *item->text == '\0' || isnan (value))
    return TRUE;
  *(is_word ? &reader->has_words : &reader->has_numbers) = TRUE;
  if (reader->has_words && reader->has_numbers && !reader->sheet.has_reactions)
    return ft_grid_fail (grid, row, column, error, _ ("The levels must be all numbers or all words."));
  if (reader->sheet.has_reactions &&
      (value != floor (value) || value < FT_CONFIDENCE_ABSENT || value > FT_CONFIDENCE_HIGH))
    return ft_grid_fail (grid, row, column, error, _ ("A reaction’s confidence is -1, 0, 1, 2 or 3."));

  const Level level = { ensure_code (reader->items, item), ensure_code (reader->samples, sample),
                        (float) CLAMP (value, -(double) FLT_MAX, (double) FLT_MAX) };

  g_array_append_val (reader->levels, level);
  return TRUE;
}

/* Returns an array of the header's cells that name a sample. */
static GArray *
dup_sample_headings (const Reader *reader, GError **error)
{
  const FtLevelsSheet *sheet = &reader->sheet;
  const FtGridRow header = ft_grid_get_row (sheet->grid, sheet->header);
  g_autoptr (GArray) headings = g_array_new (FALSE, FALSE, sizeof (FtCell));

  for (const FtCell *cell = header.cells; cell < header.cells + header.n_cells; cell++)
    if (ft_levels_sheet_classify (sheet, cell->column) == FT_LEVELS_COLUMN_VALUES)
      {
        if (ft_labels_find (reader->samples, cell->text) != FT_UNLABELLED)
          {
            ft_grid_fail (sheet->grid, sheet->header, cell->column, error, _ ("Two columns are called “%s”."),
                          cell->text);
            return NULL;
          }
        ft_labels_add (reader->samples, cell->text);
        g_array_append_vals (headings, cell, 1);
      }
  return g_steal_pointer (&headings);
}

/* Only the genes, and the numbers of the rows before them, may do without a heading. */
static gboolean
check_headed (const FtLevelsSheet *sheet, size_t row, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (sheet->grid, row);

  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    if (cell->column > sheet->item_column && *ft_levels_sheet_get_heading (sheet, cell->column) == '\0' &&
        ft_cell_is_level (cell))
      return ft_grid_fail (sheet->grid, row, cell->column, error,
                           _ ("“%s” has no heading above it. Name its sample, or remove the column."), cell->text);
  return TRUE;
}

static gboolean
read_rows (Reader *reader, GError **error)
{
  const FtLevelsSheet *sheet = &reader->sheet;
  const FtLabels *samples = reader->rows.samples;
  g_autoptr (GArray) headings =
      samples != NULL ? g_array_new (FALSE, FALSE, sizeof (FtCell)) : dup_sample_headings (reader, error);

  for (size_t index = 0; headings != NULL && index < sheet->rows->len; index++)
    {
      const size_t row = ft_levels_sheet_get_row (sheet, index);
      Name item = { ft_labels_get (reader->rows.items, index), FT_UNLABELLED };
      Name sample = { samples != NULL ? ft_labels_get (samples, index) : "", FT_UNLABELLED };

      if (!ft_header_check_width (sheet->grid, sheet->header, row, error) ||
          !(samples != NULL ? read_level (reader, row, reader->rows.value_column, &item, &sample, error)
                            : check_headed (sheet, row, error)))
        return FALSE;
      for (guint i = 0; i < headings->len; i++)
        {
          const FtCell *heading = &g_array_index (headings, FtCell, i);

          if (!read_level (reader, row, heading->column, &item, &(Name){ heading->text, i }, error))
            return FALSE;
        }
    }
  return headings != NULL;
}

static GStrv
dup_names (const FtLabels *labels)
{
  GStrv names = g_new0 (char *, labels->names->len + 1);

  for (guint i = 0; i < labels->names->len; i++)
    names[i] = g_strdup (labels->names->pdata[i]);
  return names;
}

/* A gene that is listed twice in a sample gets its higher level. */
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
  return ft_level_grid_pack (reader->sheet.has_reactions ? FT_LEVELS_REACTION_CLASSES : of_genes,
                             (const char *const *) items, (const char *const *) samples, values);
}

static gboolean
check_other_sheets (const GPtrArray *grids, const FtLabels *items, GError **error)
{
  for (guint i = 1; i < grids->len; i++)
    if (ft_grid_has_levels (grids->pdata[i], items))
      return ft_fail (error, FT_ERROR_INVALID_DATA,
                      _ ("The sheet “%s” holds levels too. Put all samples on the first sheet, and hide the others."),
                      ft_grid_get_name (grids->pdata[i]));
  return TRUE;
}

FtTableSet *
ft_levels_file_load (const char *path, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);

  if (grids == NULL)
    return NULL;

  g_autofree char *place = ft_grids_dup_place (grids, 0, path);
  g_autofree char *name = g_filename_display_basename (path);
  g_auto (Reader) reader = { .items = ft_labels_new (0),
                             .samples = ft_labels_new (0),
                             .levels = g_array_new (FALSE, FALSE, sizeof (Level)) };
  FtTableSet *tables = ft_levels_sheet_init (&reader.sheet, grids->pdata[0], error) &&
                               ft_level_rows_init (&reader.rows, &reader.sheet, error) && read_rows (&reader, error) &&
                               check_other_sheets (grids, reader.items, error)
                           ? pack (&reader, error)
                           : NULL;

  if (tables == NULL)
    g_prefix_error (error, "%s: ", place);
  else
    ft_level_grid_set_source (tables, name);
  return tables;
}
