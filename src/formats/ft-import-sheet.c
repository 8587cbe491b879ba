#include "formats/ft-import-sheet.h"

#include "base/ft-i18n.h"
#include "formats/ft-grid-file.h"

#define MAX_WARNINGS 20

static void
remove_extension (char *name, const char *extension)
{
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot > name && g_ascii_strcasecmp (dot + 1, extension) == 0)
    *dot = '\0';
}

char *
ft_import_dup_stem (const char *file)
{
  /* Only these, because the dot in a name such as P1.2 is part of it. */
  static const char *const extensions[] = { "gz", "xlsx", "xlsm", "xls", "ods", "csv", "tsv", "tab", "txt", "dat" };
  const char *name = file;

  for (const char *c = file; *c != '\0'; c++)
    if (*c == '/' || *c == '\\')
      name = c + 1;

  char *stem = g_strdup (name);

  for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++)
    remove_extension (stem, extensions[i]);
  return stem;
}

/* 13C-scMFA keeps each sample in a folder, and calls every one's file mid.tsv. */
static char *
dup_sample_name (const FtDraftFile *file, const char *stem)
{
  if ((g_str_equal (file->name, "mid.tsv") || g_str_has_suffix (file->name, "/mid.tsv")) && *file->folder != '\0')
    return g_strdup (file->folder);
  return strchr (file->name, '/') != NULL ? g_strconcat (file->folder, "/", stem, NULL) : g_strdup (stem);
}

FtImportSheet
ft_import_sheet_init (const FtDraftFile *file, size_t index, GPtrArray *warnings)
{
  g_autofree char *stem = ft_import_dup_stem (file->name);
  g_autofree char *sample = dup_sample_name (file, stem);

  return (FtImportSheet){ .grid = file->grids->pdata[index],
                          .place =
                              ft_grids_dup_place (file->grids, index, *file->path != '\0' ? file->path : file->name),
                          .file = file,
                          .sample = g_intern_string (sample),
                          .warnings = warnings };
}

void
ft_import_sheet_clear (FtImportSheet *self)
{
  g_clear_pointer (&self->place, g_free);
}

void
ft_import_sheet_warn (FtImportSheet *self, size_t row, const char *format, ...)
{
  va_list arguments;

  if (self->warnings == NULL || self->n_warnings++ > MAX_WARNINGS)
    return;

  va_start (arguments, format);
  g_autofree char *cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (self->n_warnings > MAX_WARNINGS)
    g_ptr_array_add (self->warnings, g_strdup_printf (_ ("%s: Further warnings are not shown."), self->place));
  else if (row == FT_NONE)
    g_ptr_array_add (self->warnings, g_strdup_printf ("%s: %s", self->place, cause));
  else
    g_ptr_array_add (self->warnings, g_strdup_printf (_ ("%s: row %zu: %s"), self->place,
                                                      ft_grid_get_row (self->grid, row).line, cause));
}

/* Columns of ft_samples_to_table() that have no role: the first two are read apart, and the others are derived. */
static gboolean
is_own_column (const FtGrid *grid, size_t row, size_t column)
{
  const size_t state = ft_header_find_column (grid, row, " correction ");

  return column == state || column == ft_header_find_column (grid, row, " labellable ") ||
         (state != FT_NONE && (column == ft_header_find_column (grid, row, " raw ") ||
                               column == ft_header_find_column (grid, row, " residual ")));
}

void
ft_import_sheet_warn_of_unused_columns (FtImportSheet *self, const FtHeader *header)
{
  const FtGridRow row = ft_grid_get_row (self->grid, header->row);

  for (size_t i = 0; i < row.n_cells; i++)
    if (ft_role_for_heading (row.cells[i].text) == FT_N_ROLES && !ft_header_uses (header, row.cells[i].column) &&
        (self->n_warnings > MAX_WARNINGS || !is_own_column (self->grid, header->row, row.cells[i].column)))
      ft_import_sheet_warn (self, header->row, _ ("The column “%s” is not used."), row.cells[i].text);
}
