/* ft-levels-sheet.h: where a table of levels stands in its sheet, and what its cells and columns hold. */
#pragma once

#include "formats/ft-grid.h"
#include "model/ft-labels.h"

typedef struct
{
  const FtGrid *grid; /* The sheet itself, or the tidied copy. */
  FtGrid *tidied;     /* NULL unless units had to be taken off the numbers, or the header moved. */
  size_t header;
  size_t item_column; /* Of the genes or reactions. */
  gboolean has_reactions;
  GArray *rows; /* Of size_t: those below the header that are no footnote and do not repeat it. */
} FtLevelsSheet;

typedef enum
{
  FT_LEVELS_COLUMN_NOTE,   /* The genes, or a fact about them such as their length. */
  FT_LEVELS_COLUMN_TEXT,   /* Holds text and nothing like a level. */
  FT_LEVELS_COLUMN_VALUES, /* Holds levels, what was meant as levels, or nothing. */
} FtLevelsColumn;

/* @self starts zeroed, borrows from @grid, and is to be cleared even after a failure. */
gboolean ft_levels_sheet_init (FtLevelsSheet *self, const FtGrid *grid, GError **error);
void ft_levels_sheet_clear (FtLevelsSheet *self);

FtLevelsColumn ft_levels_sheet_classify (const FtLevelsSheet *self, size_t column);

/* Whether @grid has a column of values, and one that is headed as genes or reactions, or as ids and holds any of
 * @items. */
gboolean ft_grid_has_levels (const FtGrid *grid, const FtLabels *items);

/* The FtConfidence that a word such as “high” stands for, or NAN. */
double ft_level_read_word (const char *text);

/* Whether @cell is a number or such a word. */
gboolean ft_cell_is_level (const FtCell *cell);

static inline size_t
ft_levels_sheet_get_row (const FtLevelsSheet *self, size_t index)
{
  return g_array_index (self->rows, size_t, index);
}

static inline const char *
ft_levels_sheet_get_heading (const FtLevelsSheet *self, size_t column)
{
  return ft_grid_get_cell (self->grid, self->header, column)->text;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtLevelsSheet, ft_levels_sheet_clear)
