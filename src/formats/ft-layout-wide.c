/* A row for each isotopologue and a column for each run: El-MAVEN, AccuCor, IsoCorrectoR and Escher-Trace. */
#include "base/ft-i18n.h"
#include "formats/ft-compounds.h"
#include "formats/ft-layout.h"

/* El-MAVEN's columns that are not runs. Its versions have different ones. */
#define MAVEN_KEYS                                                                                                     \
  " label metagroupid groupid goodpeakcount medmz medrt maxquality adductname isotopelabel compound compoundid "       \
  "formula expectedrtdiff ppmdiff parent note category ms2eventcount fragnumionsmatched fragmentfractionmatched "      \
  "ticmatched dotproduct weigtheddotproduct hypergeomscore spearmanrankcorrelation mzfragmenterror "

typedef struct
{
  const FtLayout *layout;
  FtReadings *readings;
  GArray *columns; /* Of size_t. Each has a run, and those follow on from the first. */
  size_t first_run;
  size_t retention;   /* A column. */
  GHashTable *groups; /* The latest peak group of each compound and group id; NULL before its M+0. */
  GHashTable *labels; /* Those taken, with their compound. */
} Table;

static void
clear_table (Table *self)
{
  g_array_unref (self->columns);
  g_hash_table_unref (self->groups);
  g_hash_table_unref (self->labels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, clear_table)

static gboolean
is_key (const FtLayout *layout, const FtCell *heading)
{
  g_autofree char *folded = ft_name_dup_folded (heading->text);
  g_autofree char *key = g_strconcat (" ", folded, " ", NULL);

  return ft_header_uses (&layout->header, heading->column) || heading->column < layout->first_run ||
         (layout->is_export && strstr (MAVEN_KEYS, key) != NULL);
}

static gboolean
holds_only_text (const FtGrid *grid, size_t first_row, size_t column)
{
  gboolean has_text = FALSE;

  for (size_t row = first_row; row < ft_grid_get_n_rows (grid); row++)
    {
      const FtCellKind kind = ft_grid_get_cell (grid, row, column)->kind;

      if (kind == FT_CELL_NUMBER)
        return FALSE;
      has_text |= kind == FT_CELL_TEXT;
    }
  return has_text;
}

/* Added by hand beside the runs. */
static gboolean
is_summary (const char *heading)
{
  static const char *const words[] = { "mean", "average", "avg", "median", "sd",    "stdev",         "sem", "cv",
                                       "rsd",  "pvalue",  "mz",  "rt",     "rtmin", "retentiontime", NULL };
  g_autofree char *folded = ft_name_dup_folded (heading);

  return g_strv_contains (words, folded);
}

/* Between two runs, as under a heading that is merged across replicates, its values would be lost. */
static gboolean
check_unheaded (const Table *self, size_t column, GError **error)
{
  const FtGrid *grid = self->readings->sheet->grid;

  for (size_t row = self->layout->first_row; row < ft_grid_get_n_rows (grid); row++)
    if (ft_grid_get_cell (grid, row, column)->kind == FT_CELL_NUMBER)
      return ft_grid_fail (grid, self->layout->header.row, column, error,
                           _ ("This column has numbers but no heading. Give each run its own name."));
  return TRUE;
}

static gboolean
find_runs (Table *self, GError **error)
{
  const FtGrid *grid = self->readings->sheet->grid;
  const size_t row = self->layout->header.row;
  const FtGridRow headings = ft_grid_get_row (grid, row);

  for (const FtCell *heading = headings.cells; heading < headings.cells + headings.n_cells; heading++)
    {
      const FtRunData like = { .name = heading->text, .facts = ft_sample_facts_none (), .is_injection = TRUE };
      const size_t column = heading->column;
      size_t run = 0;

      if (is_key (self->layout, heading))
        continue;
      for (size_t gap = column + 1; heading + 1 < headings.cells + headings.n_cells && gap < heading[1].column; gap++)
        if (!check_unheaded (self, gap, error))
          return FALSE;
      if (is_summary (heading->text) || holds_only_text (grid, self->layout->first_row, column))
        {
          ft_import_sheet_warn (self->readings->sheet, row, _ ("The column “%s” is not used."), heading->text);
          continue;
        }
      if (!ft_readings_find_run (self->readings, &like, row, &run, error))
        return FALSE;
      if (run != self->first_run + self->columns->len)
        return ft_grid_fail (grid, row, column, error, _ ("Two runs are named “%s”. Rename one."), heading->text);
      g_array_append_val (self->columns, column);
    }
  return TRUE;
}

/* Named so that a choice cannot pass to another file's peak: by retention time or fragment where there is one. */
static const char *
name_group (Table *self, const FtReading *reading)
{
  const FtGrid *grid = self->readings->sheet->grid;
  const size_t *columns = self->layout->header.columns;
  const FtCell *time = ft_grid_get_cell (grid, reading->row, self->retention);
  const char *label = ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_MASS])->text;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *stem = NULL;

  if (time->kind == FT_CELL_NUMBER)
    stem = g_strconcat (g_ascii_formatd (digits, sizeof digits, "%.2f", time->number), " min", NULL);
  else if (strchr (label, '(') != NULL)
    stem = g_strndup (label, strcspn (label, "("));
  else
    stem = g_strdup (ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_PEAK_GROUP])->text);

  char *key = g_strconcat (reading->metabolite, "\n", stem, NULL);
  const guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->labels, key)) + 1;
  g_autofree char *name = number > 1 || *stem == '\0' ? g_strdup_printf ("%s #%u", stem, number) : g_strdup (stem);

  g_hash_table_insert (self->labels, key, GUINT_TO_POINTER (number));
  return g_intern_string (g_strchug (name));
}

/* A peak group lasts until its compound has another id, or another M+0. */
static const char *
find_group (Table *self, const FtReading *reading)
{
  const size_t id = self->layout->header.columns[FT_ROLE_PEAK_GROUP];
  g_autofree char *key = g_strconcat (reading->metabolite, "\n",
                                      ft_grid_get_cell (self->readings->sheet->grid, reading->row, id)->text, NULL);
  const char *group = g_hash_table_lookup (self->groups, key);
  const gboolean had_parent =
      reading->mass == 0 && !g_hash_table_insert (self->labels, g_strconcat ("\n", key, NULL), NULL);

  if (group == NULL || had_parent)
    {
      group = name_group (self, reading);
      g_hash_table_insert (self->groups, g_steal_pointer (&key), (gpointer) group);
    }
  return group;
}

/* @reading comes in as the row above, whose name and formula carry on through a block. */
static FtLabel
read_keys (const FtGrid *grid, const size_t *columns, FtReading *reading)
{
  const char *name = ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_METABOLITE])->text;
  const char *formula = ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_FORMULA])->text;
  const char *suffix = columns[FT_ROLE_MASS] == columns[FT_ROLE_METABOLITE] ? strrchr (name, '_') : NULL;

  if (suffix != NULL)
    {
      g_autofree char *stem = g_strndup (name, (size_t) (suffix - name));

      reading->metabolite = g_intern_string (stem);
      return ft_label_parse_suffix (suffix + 1);
    }
  if (*name != '\0' || *formula != '\0')
    {
      reading->formula = formula;
      reading->derivative = ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_DERIVATIVE])->text;
    }
  if (*name != '\0')
    reading->metabolite = name;
  return ft_label_parse (ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_MASS]));
}

static gboolean
read_row (Table *self, FtReading *reading, GError **error)
{
  const FtGrid *grid = self->readings->sheet->grid;
  const size_t *columns = self->layout->header.columns;
  const FtLabel label = read_keys (grid, columns, reading);

  /* Escher-Trace opens a block with its total. */
  if (g_ascii_strcasecmp (ft_grid_get_cell (grid, reading->row, columns[FT_ROLE_MASS])->text, "abundance") == 0)
    return TRUE;
  if (!ft_header_check_width (grid, self->layout->header.row, reading->row, error) ||
      !ft_readings_check_label (self->readings, label, reading->row, columns[FT_ROLE_MASS], error))
    return FALSE;
  if (reading->metabolite == NULL)
    return ft_grid_fail (grid, reading->row, columns[FT_ROLE_METABOLITE], error, _ ("The metabolite has no name."));

  reading->mass = label.mass;
  reading->group = find_group (self, reading);
  for (guint i = 0; i < self->columns->len; i++)
    {
      reading->run = self->first_run + i;
      if (!ft_layout_read_value (self->readings, reading->row, g_array_index (self->columns, size_t, i),
                                 &reading->value, error) ||
          !ft_readings_add (self->readings, reading, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
ft_layout_read_wide (const FtLayout *self, FtReadings *readings, GError **error)
{
  const FtGrid *grid = readings->sheet->grid;
  FtReading reading = { .formula = "", .derivative = "" };
  g_auto (Table) table = { .layout = self,
                           .readings = readings,
                           .columns = g_array_new (FALSE, FALSE, sizeof (size_t)),
                           .first_run = readings->runs->len,
                           .retention = ft_header_find_column (grid, self->header.row, " medrt "),
                           .groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           .labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  if (!find_runs (&table, error))
    return FALSE;
  for (reading.row = self->first_row; reading.row < ft_grid_get_n_rows (grid); reading.row++)
    if (!ft_layout_skips_row (self, readings->sheet, reading.row) && !read_row (&table, &reading, error))
      return FALSE;
  return TRUE;
}
