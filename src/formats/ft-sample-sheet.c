#include "formats/ft-sample-sheet.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-sheet-blanks.h"
#include "formats/ft-tissue.h"

#include <math.h>

/* The ways in which a row can point to a target, from the surest to the loosest. */
typedef enum
{
  BY_FILE_AND_NAME,
  BY_FOLDER_AND_FILE,
  BY_FILE,
  BY_FILE_AS_NAME, /* The instrument's own file, after which a run is named. */
  BY_NAME,
  BY_LOOSE_NAME,
  N_KEYS,
} Key;

typedef struct
{
  FtImportSheet *sheet;
  FtHeader header;
  size_t first_row;
  FtSheetTarget *targets;
  size_t n_targets;
  size_t *row_of_target; /* Both FT_NONE while unmatched. */
  size_t *target_of_row;
} Matching;

static gboolean
is_list_of_times (const FtGrid *grid)
{
  for (size_t i = 0; i < ft_grid_get_n_rows (grid); i++)
    {
      const FtGridRow row = ft_grid_get_row (grid, i);

      if (row.n_cells != 2 || row.cells[0].kind != FT_CELL_TEXT || !g_ascii_isdigit (*row.cells[1].text))
        return FALSE;
    }
  return ft_grid_get_n_rows (grid) > 0;
}

/* A column such as "Sample type" that tells tumour from cortex or plasma. Unread, it would let them be averaged. */
static size_t
find_unheaded_tissues (const FtGrid *grid, const FtHeader *header)
{
  const FtGridRow headings = ft_grid_get_row (grid, header->row);

  for (const FtCell *heading = headings.cells; heading < headings.cells + headings.n_cells; heading++)
    {
      gboolean has_tumour = FALSE;
      gboolean has_shared = FALSE;

      for (size_t row = header->row + 1; !ft_header_uses (header, heading->column) && row < ft_grid_get_n_rows (grid);
           row++)
        {
          const FtCell *cell = ft_grid_get_cell (grid, row, heading->column);
          const char *tissue =
              cell->kind == FT_CELL_TEXT && strlen (cell->text) > 2 ? ft_tissue_parse (cell->text).tissue : NULL;

          if (tissue != NULL)
            *(ft_tissue_is_shared (tissue) ? &has_shared : &has_tumour) = TRUE;
          if (has_tumour && has_shared)
            return heading->column;
        }
    }
  return FT_NONE;
}

static gboolean
complete_header (const FtGrid *grid, FtHeader *header)
{
  if (ft_header_has (header, FT_ROLE_METABOLITE) || ft_header_has (header, FT_ROLE_MASS))
    return FALSE;
  if (!ft_header_has (header, FT_ROLE_TISSUE) &&
      (ft_header_has (header, FT_ROLE_RUN) || ft_header_has (header, FT_ROLE_REPLICATE)))
    header->columns[FT_ROLE_TISSUE] = find_unheaded_tissues (grid, header);
  return TRUE;
}

gboolean
ft_sample_sheet_recognise (const FtGrid *grid, FtHeader *header)
{
  FtHeader unwanted;

  header = header != NULL ? header : &unwanted;
  for (size_t row = 0; row < MIN (ft_grid_get_n_rows (grid), FT_HEADER_MAX_ROWS); row++)
    {
      guint n_roles = 0;

      *header = ft_header_read (grid, row);
      ft_sample_facts_find_units (grid, header);
      if (!ft_header_has (header, FT_ROLE_GROUP))
        header->columns[FT_ROLE_GROUP] = ft_header_find_column (grid, row, " treatment ");
      for (FtRole role = FT_ROLE_SAMPLE; role <= FT_ROLE_HOURS; role++)
        n_roles += (guint) ft_header_has (header, role);
      if (n_roles > 1 && (ft_header_has (header, FT_ROLE_SAMPLE) || ft_header_has (header, FT_ROLE_FILE) ||
                          ft_header_has (header, FT_ROLE_RUN)))
        return complete_header (grid, header);
    }
  *header = ft_header_none ();
  if (!is_list_of_times (grid))
    return FALSE;
  header->columns[FT_ROLE_SAMPLE] = ft_grid_get_row (grid, 0).cells[0].column;
  header->columns[FT_ROLE_MINUTES] = ft_grid_get_row (grid, 0).cells[1].column;
  return TRUE;
}

gboolean
ft_sample_sheet_describes_runs (const FtGrid *grid)
{
  FtHeader header;

  return ft_sample_sheet_recognise (grid, &header) &&
         (ft_header_has (&header, FT_ROLE_RUN) || ft_header_has (&header, FT_ROLE_TISSUE) ||
          ft_header_has (&header, FT_ROLE_REPLICATE));
}

static char *
dup_folded (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);

  /* macOS decomposes the accents in file names. */
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

/* "Patient1E" is "P1E", and a run is the same with the instrument's extension or without. */
static char *
dup_loose (const char *name)
{
  static const char *const extensions[] = { ".raw", ".mzml", ".mzxml", ".wiff", ".d" };
  g_autofree char *stem = ft_import_dup_stem (name);
  char *loose = dup_folded (stem);

  for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++)
    if (g_str_has_suffix (loose, extensions[i]))
      *strrchr (loose, '.') = '\0';
  if (g_str_has_prefix (loose, "patient"))
    memmove (loose + 1, loose + strlen ("patient"), strlen (loose) - strlen ("patient") + 1);
  return loose;
}

static char *
dup_key (Key key, const char *folder, const char *file, const char *name)
{
  g_autofree char *stem = ft_import_dup_stem (file);
  g_autofree char *path = g_strconcat (key == BY_FOLDER_AND_FILE ? folder : "", "/", stem, NULL);
  g_autofree char *folded = dup_folded (path);

  if (key == BY_FILE_AND_NAME)
    return g_strconcat (folded, "/", name, NULL);
  if (key <= BY_FILE)
    return g_steal_pointer (&folded);
  return key == BY_NAME ? g_strdup (name) : dup_loose (name);
}

static const char *
get_text (const Matching *self, size_t row, FtRole role)
{
  return ft_header_get_text (self->sheet->grid, &self->header, row, role);
}

static const char *
get_name (const Matching *self, size_t row)
{
  return get_text (self, row, ft_header_has (&self->header, FT_ROLE_RUN) ? FT_ROLE_RUN : FT_ROLE_SAMPLE);
}

/* A row that names a file is about that file alone. Returns NULL if @key is not for this row. */
static char *
dup_row_key (const Matching *self, Key key, size_t row)
{
  const char *file = get_text (self, row, FT_ROLE_FILE);
  g_autofree char *path = g_strdelimit (g_strdup (file), "\\", '/');
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = g_path_get_basename (parent);

  if ((*file == '\0') != (key >= BY_NAME))
    return NULL;
  return dup_key (key, folder, file, key == BY_FILE_AS_NAME ? file : get_name (self, row));
}

/* A key that several targets share leads to NULL. */
static GHashTable *
index_targets (const Matching *self, Key key)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (FtSheetTarget *target = self->targets; target < self->targets + self->n_targets; target++)
    {
      char *text = dup_key (key, target->folder, target->file, target->name);

      g_hash_table_insert (index, text, g_hash_table_contains (index, text) ? NULL : target);
    }
  return index;
}

static gboolean
match_rows (Matching *self, Key key, GError **error)
{
  const FtGrid *grid = self->sheet->grid;
  g_autoptr (GHashTable) index = index_targets (self, key);

  for (size_t row = self->first_row; row < ft_grid_get_n_rows (grid); row++)
    {
      g_autofree char *text = self->target_of_row[row] == FT_NONE ? dup_row_key (self, key, row) : NULL;
      const FtSheetTarget *target = text != NULL ? g_hash_table_lookup (index, text) : NULL;

      if (target == NULL)
        continue;

      const size_t i = (size_t) (target - self->targets);
      const size_t rival = self->row_of_target[i];

      /* This row is about a namesake in another folder, or another of the file's samples. */
      if (rival != FT_NONE && key == BY_FILE && strpbrk (get_text (self, rival, FT_ROLE_FILE), "/\\") != NULL &&
          !g_str_equal (get_text (self, row, FT_ROLE_FILE), get_text (self, rival, FT_ROLE_FILE)))
        continue;
      if (rival != FT_NONE)
        return ft_grid_fail (grid, row, FT_NONE, error, _ ("Row %zu already describes “%s”. Keep one row for it."),
                             ft_grid_get_row (grid, rival).line, target->name);
      self->row_of_target[i] = row;
      self->target_of_row[row] = i;
    }
  return TRUE;
}

static gboolean
apply_row (Matching *self, size_t row, FtSheetTarget *target, GError **error)
{
  FtSampleFacts facts;

  if ((self->header.row != FT_NONE && !ft_header_check_width (self->sheet->grid, self->header.row, row, error)) ||
      !ft_sample_facts_read (self->sheet->grid, &self->header, row, &facts, error))
    return FALSE;
  ft_sample_facts_drop_placeholders (&facts);
  if (fabs (target->facts.minutes - facts.minutes) > 0.0)
    ft_import_sheet_warn (self->sheet, row, _ ("%g minutes replace the %g that “%s” had."), facts.minutes,
                          target->facts.minutes, target->name);

  g_autofree char *given = dup_loose (facts.sample);
  g_autofree char *own = dup_loose (target->name);

  /* A run's own name in the sample column only points to it. */
  if (g_str_equal (given, own) && !ft_header_has (&self->header, FT_ROLE_RUN) &&
      (ft_header_has (&self->header, FT_ROLE_TISSUE) || ft_header_has (&self->header, FT_ROLE_REPLICATE)))
    facts.sample = "";
  ft_sample_facts_update (&target->facts, &facts);
  target->is_listed = TRUE;
  return TRUE;
}

static gboolean
apply_rows (Matching *self, GError **error)
{
  const FtGrid *grid = self->sheet->grid;
  size_t first_unmatched = FT_NONE;
  size_t n_unmatched = 0;
  size_t n_matched = 0;

  for (size_t row = self->first_row; row < ft_grid_get_n_rows (grid); row++)
    {
      const size_t target = self->target_of_row[row];

      if (target != FT_NONE)
        {
          if (!apply_row (self, row, &self->targets[target], error))
            return FALSE;
          n_matched++;
        }
      else if (self->header.row == FT_NONE || !ft_header_is_repeated (grid, self->header.row, row))
        {
          first_unmatched = MIN (first_unmatched, row);
          n_unmatched++;
        }
    }

  if (n_matched == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("No row matches a sample. The “sample” column must hold names such as “%s”, or a “file” column "
                       "the files’ names."),
                    self->n_targets > 0 ? self->targets[0].name : "");
  if (n_unmatched > 0)
    ft_import_sheet_warn (
        self->sheet, first_unmatched, _ ("“%s” matches no sample that was loaded (rows without a match: %zu)."),
        *get_text (self, first_unmatched, FT_ROLE_FILE) != '\0' ? get_text (self, first_unmatched, FT_ROLE_FILE)
                                                                : get_name (self, first_unmatched),
        n_unmatched);
  return TRUE;
}

static size_t *
new_unmatched (size_t n_items)
{
  size_t *items = g_new0 (size_t, n_items);

  for (size_t i = 0; i < n_items; i++)
    items[i] = FT_NONE;
  return items;
}

static gboolean
match_and_apply (Matching *self, GError **error)
{
  if (!ft_sample_sheet_recognise (self->sheet->grid, &self->header))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("A sample sheet needs a header with “sample” or “file”, and any of “patient”, “tissue”, “site”, "
                       "“replicate”, “group” and “minutes”."));
  if (self->header.row != FT_NONE)
    {
      self->first_row = self->header.row + (ft_sample_facts_find_units (self->sheet->grid, &self->header) ? 2 : 1);
      if (!ft_header_check (self->sheet->grid, &self->header, error))
        return FALSE;
      ft_import_sheet_warn_of_unused_columns (self->sheet, &self->header);
    }
  for (Key key = BY_FILE_AND_NAME; key < N_KEYS; key++)
    if (!match_rows (self, key, error))
      return FALSE;

  const FtSheetBlanks blanks = { self->sheet, &self->header, self->first_row, self->targets, self->target_of_row };

  return (self->header.row == FT_NONE || ft_sheet_blanks_check (&blanks, error)) && apply_rows (self, error);
}

gboolean
ft_sample_sheet_apply (FtImportSheet *sheet, FtSheetTarget *targets, size_t n_targets, GError **error)
{
  g_autofree size_t *row_of_target = new_unmatched (n_targets);
  g_autofree size_t *target_of_row = new_unmatched (ft_grid_get_n_rows (sheet->grid));
  Matching matching = { sheet, ft_header_none (), 0, targets, n_targets, row_of_target, target_of_row };

  if (match_and_apply (&matching, error))
    return TRUE;
  g_prefix_error (error, "%s: ", sheet->place);
  return FALSE;
}
