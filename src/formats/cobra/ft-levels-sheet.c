#include "formats/cobra/ft-levels-sheet.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-corda.h"
#include "formats/cobra/ft-ranked-heading.h"
#include "formats/ft-header.h"

#include <math.h>

#define GENE_HEADINGS " gene genes geneid ensembl ensemblid ensemblgeneid symbol genesymbol genename protein entrez id "
#define REACTION_HEADINGS " reaction reactions reactionid rxn "
#define CHROMOSOME_HEADINGS " chr chrom chromosome chromosomename seqnames "
#define POSITION_HEADINGS " start end stop startposition endposition "
#define NOTE_HEADINGS                                                                                                  \
  GENE_HEADINGS CHROMOSOME_HEADINGS "name description entrezid entrezgene entrezgeneid ncbigeneid hgncid length "      \
                                    "lengthbp genelength effectivelength efflength width strand gccontent biotype "    \
                                    "genebiotype genetype transcriptbiotype transcripttype "
#define ROW_NUMBER_HEADINGS " index unnamed0 "

double
ft_level_read_word (const char *text)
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

gboolean
ft_cell_is_level (const FtCell *cell)
{
  return cell->kind == FT_CELL_NUMBER || !isnan (ft_level_read_word (cell->text));
}

static const char *
skip_number (const char *text)
{
  return g_ascii_isdigit (*text) ? text + strspn (text, "0123456789.,") : text;
}

/* Where the unit starts in a cell such as “35.1 TPM”, or NULL. */
static const char *
find_unit (const FtCell *cell)
{
  static const char *const units[] = { "TPM", "nTPM", "pTPM", "FPKM", "RPKM", "CPM" };
  const char *rest = cell->kind == FT_CELL_TEXT ? skip_number (cell->text) : cell->text;

  for (size_t i = 0; rest > cell->text && i < G_N_ELEMENTS (units); i++)
    if (g_ascii_strcasecmp (rest + strspn (rest, " "), units[i]) == 0)
      return rest + strspn (rest, " ");
  return NULL;
}

/* Such as “35 a.u.”, “<0.1”, “2.5*” or a spreadsheet's “#REF!”, but not a position such as “7q21”. */
static gboolean
is_meant_as_level (const char *text)
{
  const char *rest = skip_number (text);

  return strspn (text, "<>~#") > 0 || (rest > text && (strspn (rest, " *(") > 0 || g_str_has_prefix (rest, "±")));
}

/* Without a heading that says so, the genes are in the first column, under the last row that holds no level. */
static gboolean
find_header (FtLevelsSheet *self, GError **error)
{
  const FtGrid *grid = self->grid;
  const size_t n_rows = MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS);

  for (self->header = 0; self->header < n_rows; self->header++)
    {
      const size_t genes = ft_header_find_column (grid, self->header, GENE_HEADINGS);
      const size_t reactions = ft_header_find_column (grid, self->header, REACTION_HEADINGS);

      self->item_column = MIN (genes, reactions);
      self->has_reactions = reactions < genes;
      if (self->item_column != FT_NONE && ft_grid_get_row (grid, self->header).n_cells > 1)
        return TRUE;
    }
  self->has_reactions = FALSE;
  for (size_t row = 0; row < n_rows; row++)
    {
      const FtGridRow cells = ft_grid_get_row (grid, row);
      const FtCell *last = &cells.cells[cells.n_cells - 1];

      self->header = row - 1;
      self->item_column = cells.cells[0].column;
      if (cells.n_cells > 1 && (ft_cell_is_level (last) || find_unit (last) != NULL))
        return row > 0 || ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Add a header, such as “gene, sample name”."));
    }
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There is no table of genes and their levels."));
}

static gboolean
is_item_named (const FtLevelsSheet *self)
{
  return ft_ranked_heading_rank (ft_levels_sheet_get_heading (self, self->item_column),
                                 GENE_HEADINGS REACTION_HEADINGS) != FT_NONE;
}

/* R writes no heading above the names of its rows, which are the genes or else count from 1. */
static gboolean
is_header_short (const FtLevelsSheet *self)
{
  const size_t width = ft_grid_get_width (self->grid, self->header);

  if (self->rows->len == 0 || *ft_levels_sheet_get_heading (self, 0) == '\0')
    return FALSE;
  for (size_t i = 0; i < self->rows->len; i++)
    if (ft_grid_get_width (self->grid, ft_levels_sheet_get_row (self, i)) != width + 1)
      return FALSE;

  const size_t first = ft_levels_sheet_get_row (self, 0);

  return !is_item_named (self) || (ft_grid_get_cell (self->grid, first, 0)->kind == FT_CELL_NUMBER &&
                                   ft_grid_get_cell (self->grid, first, self->item_column + 1)->kind == FT_CELL_TEXT);
}

/* Gives NULL if no number has a unit. */
static gboolean
find_common_unit (const FtLevelsSheet *self, const char **common, GError **error)
{
  for (size_t i = 0; i < self->rows->len; i++)
    {
      const size_t row = ft_levels_sheet_get_row (self, i);
      const FtGridRow cells = ft_grid_get_row (self->grid, row);

      for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
        {
          const char *unit = find_unit (cell);

          if (*common == NULL)
            *common = unit;
          else if (unit != NULL && g_ascii_strcasecmp (unit, *common) != 0)
            return ft_grid_fail (self->grid, row, cell->column, error,
                                 _ ("“%s” is not in %s, as earlier levels are. Use one unit throughout."), cell->text,
                                 *common);
        }
    }
  return TRUE;
}

/* The copy has the same rows and lines, and judges the decimal marks of all its numbers together. */
static gboolean
tidy (FtLevelsSheet *self, size_t header_shift, GError **error)
{
  self->tidied = ft_grid_new ("");
  for (size_t row = 0; row < ft_grid_get_n_rows (self->grid); row++)
    {
      const FtGridRow cells = ft_grid_get_row (self->grid, row);

      for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
        {
          const char *unit = row > self->header ? find_unit (cell) : NULL;
          const size_t column = cell->column + (row == self->header ? header_shift : 0);
          g_autofree char *bare = unit != NULL ? g_strndup (cell->text, (size_t) (unit - cell->text)) : NULL;

          if (!(unit != NULL || cell->decimal_mark != 0
                    ? ft_grid_add_text (self->tidied, cells.line, column, unit != NULL ? bare : cell->text, error)
                    : ft_grid_put (self->tidied, cells.line, column, *cell, error)))
            return FALSE;
        }
    }
  if (is_item_named (self))
    self->item_column += header_shift;
  self->grid = self->tidied;
  return TRUE;
}

gboolean
ft_levels_sheet_init (FtLevelsSheet *self, const FtGrid *grid, GError **error)
{
  const char *unit = NULL;

  self->grid = grid;
  self->rows = g_array_new (FALSE, FALSE, sizeof (size_t));
  if (!find_header (self, error))
    return FALSE;
  for (size_t row = self->header + 1; row < ft_grid_get_n_rows (grid); row++)
    if (!ft_header_is_repeated (grid, self->header, row) &&
        (ft_grid_get_row (grid, row).n_cells > 1 || ft_cell_is_level (ft_grid_get_row (grid, row).cells)))
      g_array_append_val (self->rows, row);

  const gboolean is_short = is_header_short (self);

  return find_common_unit (self, &unit, error) && ((unit == NULL && !is_short) || tidy (self, is_short ? 1 : 0, error));
}

void
ft_levels_sheet_clear (FtLevelsSheet *self)
{
  g_clear_pointer (&self->tidied, ft_grid_free);
  g_clear_pointer (&self->rows, g_array_unref);
}

/* “Start” and “End” could as well be the samples of a time course. */
static gboolean
is_note (const FtLevelsSheet *self, size_t column)
{
  const char *heading = ft_levels_sheet_get_heading (self, column);
  const gboolean numbers_rows =
      column < self->item_column &&
      ((column == 0 && *heading == '\0') || ft_ranked_heading_rank (heading, ROW_NUMBER_HEADINGS) != FT_NONE);

  return column == self->item_column || numbers_rows || ft_ranked_heading_rank (heading, NOTE_HEADINGS) != FT_NONE ||
         (ft_ranked_heading_rank (heading, POSITION_HEADINGS) != FT_NONE &&
          ft_header_find_column (self->grid, self->header, CHROMOSOME_HEADINGS) != FT_NONE);
}

FtLevelsColumn
ft_levels_sheet_classify (const FtLevelsSheet *self, size_t column)
{
  size_t n_texts = 0;
  size_t n_meant = 0;

  if (is_note (self, column))
    return FT_LEVELS_COLUMN_NOTE;
  for (size_t i = 0; i < self->rows->len; i++)
    {
      const FtCell *cell = ft_grid_get_cell (self->grid, ft_levels_sheet_get_row (self, i), column);

      if (ft_cell_is_level (cell))
        return FT_LEVELS_COLUMN_VALUES;
      n_texts += cell->kind == FT_CELL_TEXT;
      n_meant += cell->kind == FT_CELL_TEXT && is_meant_as_level (cell->text);
    }
  return n_texts > 2 * n_meant ? FT_LEVELS_COLUMN_TEXT : FT_LEVELS_COLUMN_VALUES;
}

static gboolean
names_any (const FtLevelsSheet *self, const FtLabels *items)
{
  for (size_t i = 0; i < self->rows->len; i++)
    if (ft_labels_find (items,
                        ft_grid_get_cell (self->grid, ft_levels_sheet_get_row (self, i), self->item_column)->text) !=
        FT_UNLABELLED)
      return TRUE;
  return FALSE;
}

gboolean
ft_grid_has_levels (const FtGrid *grid, const FtLabels *items)
{
  g_auto (FtLevelsSheet) sheet = { 0 };

  if (!ft_levels_sheet_init (&sheet, grid, NULL) || !is_item_named (&sheet) || sheet.rows->len == 0)
    return FALSE;

  /* These may be the ids of patients, with their ages. */
  if (ft_ranked_heading_rank (ft_levels_sheet_get_heading (&sheet, sheet.item_column), " id ") != FT_NONE &&
      !names_any (&sheet, items))
    return FALSE;
  for (size_t column = 0; column < ft_grid_get_width (sheet.grid, sheet.header); column++)
    if (*ft_levels_sheet_get_heading (&sheet, column) != '\0' &&
        ft_levels_sheet_classify (&sheet, column) == FT_LEVELS_COLUMN_VALUES)
      return TRUE;
  return FALSE;
}
