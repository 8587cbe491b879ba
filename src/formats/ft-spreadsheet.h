/* ft-spreadsheet.h: the grids of a workbook while it is read, and what its sheets share. A small file can repeat cells,
 * texts and sheets at almost no cost to its own size, so the limits here apply to the whole. */
#pragma once

#include "formats/ft-grid.h"

#define FT_SPREADSHEET_MAX_SHEETS 5000
#define FT_SPREADSHEET_MAX_LINES 1048576
#define FT_SPREADSHEET_MAX_MERGES 2000000
#define FT_SPREADSHEET_MAX_TEXT_MB 256

typedef struct _FtSpreadsheet FtSpreadsheet;

FtSpreadsheet *ft_spreadsheet_new (void);
void ft_spreadsheet_free (FtSpreadsheet *self);

/* An array of FtGrid. */
GPtrArray *ft_spreadsheet_get_grids (const FtSpreadsheet *self);

/* Excel's tables of strings and of styles, which cells refer to by their order. A style names a number format. */
void ft_spreadsheet_add_string (FtSpreadsheet *self, const char *text);
void ft_spreadsheet_add_format (FtSpreadsheet *self, size_t id, const char *code);
void ft_spreadsheet_add_style (FtSpreadsheet *self, size_t format_id);
void ft_spreadsheet_set_from_1904 (FtSpreadsheet *self, gboolean is_from_1904);

/* The calls below it apply to the sheet last started. */
gboolean ft_spreadsheet_start_sheet (FtSpreadsheet *self, const char *name, gboolean is_hidden, GError **error);

/* @line is for messages. @style may be FT_NONE. */
gboolean ft_spreadsheet_make_text (FtSpreadsheet *self, size_t line, const char *text, FtCell *cell, GError **error);
gboolean ft_spreadsheet_make_string (FtSpreadsheet *self, size_t line, size_t index, FtCell *cell, GError **error);
gboolean ft_spreadsheet_make_number (FtSpreadsheet *self, size_t line, const char *digits, size_t style, FtCell *cell,
                                     GError **error);

/* For a formula that no program has worked out, which must not pass for “not measured”. */
gboolean ft_spreadsheet_make_unsaved (FtSpreadsheet *self, size_t line, FtCell *cell, GError **error);

/* Fails unless that many more cells are within the limit. */
gboolean ft_spreadsheet_check_room (const FtSpreadsheet *self, size_t n_cells, GError **error);
gboolean ft_spreadsheet_put (FtSpreadsheet *self, size_t line, size_t column, FtCell cell, GError **error);
gboolean ft_spreadsheet_merge (FtSpreadsheet *self, FtGridMerge merge, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtSpreadsheet, ft_spreadsheet_free)
