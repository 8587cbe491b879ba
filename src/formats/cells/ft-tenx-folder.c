/* A Matrix Market file with its lists of barcodes and genes. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-draft.h"
#include "formats/cells/ft-cell-paths.h"
#include "formats/cells/ft-fields.h"
#include "formats/cells/ft-mtx.h"

/* An id, a symbol and a kind of feature. */
#define N_FIELDS 3
#define MAX_LIST_MB 500

typedef struct
{
  char separator;
  GPtrArray *fields[N_FIELDS]; /* Each with a string per line. */
  size_t width;
} List;

static void
clear_list (List *list)
{
  for (size_t i = 0; i < N_FIELDS; i++)
    g_clear_pointer (&list->fields[i], g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (List, clear_list)

static gboolean
add_lines (gpointer data, FtLineBlock *block, GError **error)
{
  List *list = data;

  for (const char *line = block->text; line < block->end; block->n_lines++)
    {
      if (*line == '\n')
        {
          line++;
          continue;
        }

      g_autoptr (GPtrArray) fields = ft_fields_split (&line, list->separator, N_FIELDS);

      if (fields->len == 1 && *(const char *) fields->pdata[0] == '\0')
        continue;
      list->width = MAX (list->width, fields->len);
      for (guint i = 0; i < N_FIELDS; i++)
        g_ptr_array_add (list->fields[i], i < fields->len ? g_steal_pointer (&fields->pdata[i]) : NULL);
    }
  return ft_check_matrix_size (list->fields[0]->len, 0, 0, error);
}

static gboolean
read_list (const char *path, List *list, const FtRun *run, GError **error)
{
  g_autoptr (FtLines) lines = ft_lines_open (path, error);
  g_autofree char *name = g_filename_display_basename (path);
  const FtRun quiet = { .n_threads = 1, .cancellable = run->cancellable };

  *list = (List){ .separator = lines != NULL && strchr (ft_lines_peek (lines, NULL), '\t') != NULL ? '\t' : ',' };
  for (size_t i = 0; i < N_FIELDS; i++)
    list->fields[i] = g_ptr_array_new_with_free_func (g_free);
  if (lines != NULL)
    ft_lines_set_limit (lines, MAX_LIST_MB);
  if (lines != NULL && ft_lines_parse (lines, add_lines, NULL, list, &quiet, error))
    return TRUE;
  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

/* A list may have a header, but an extra line that names a gene or cell is a list for another matrix. */
static gboolean
fits (const List *list, size_t n)
{
  static const char *const words[] = { "barcode", "cell", "gene", "feature", "symbol", "name" };

  if (list->fields[0]->len != n + 1)
    return list->fields[0]->len == n;

  g_autofree char *first = g_ascii_strdown (list->fields[0]->pdata[0], -1);
  gboolean is_header = *first == '\0' || g_str_equal (first, "x") || g_str_equal (first, "id");

  for (size_t i = 0; i < G_N_ELEMENTS (words); i++)
    is_header |= strstr (first, words[i]) != NULL && strpbrk (first, "0123456789") == NULL;
  return is_header;
}

static gboolean
have_same_names (const List *a, const List *b, size_t n)
{
  for (size_t i = 1; i <= n; i++)
    if (!g_str_equal (a->fields[0]->pdata[a->fields[0]->len - i], b->fields[0]->pdata[b->fields[0]->len - i]))
      return FALSE;
  return TRUE;
}

static gboolean
fail_to_fit (const char *path, const List *list, FtMtxShape shape, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It has %zu rows and %zu columns, but %s has %u lines."),
                  shape.n_rows, shape.n_columns, name, list->fields[0]->len);
}

/* Finds the list that has @n lines or, failing that, @other_n. */
static gboolean
find_list (const FtCellDraft *self, FtCellRole kind, FtMtxShape shape, size_t n, size_t other_n, List *found,
           GError **error)
{
  g_autoptr (GPtrArray) paths = ft_cell_path_find_lists (self->path, kind);

  if (paths->len == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    kind == FT_ROLE_CELLS
                        ? _ ("There is no readable list of its cells, such as barcodes.tsv, beside it.")
                        : _ ("There is no readable list of its genes, such as features.tsv or genes.tsv, beside it."));
  for (guint i = 0; i < paths->len; i++)
    {
      g_auto (List) list = { 0 };

      if (!read_list (paths->pdata[i], &list, self->run, error))
        return FALSE;
      if (found->fields[0] == NULL && (fits (&list, n) || fits (&list, other_n)))
        {
          *found = list;
          list = (List){ 0 };
        }
      else if (found->fields[0] == NULL && i + 1 == paths->len)
        return fail_to_fit (paths->pdata[i], &list, shape, error);
      else if (fits (&list, n) && fits (found, n) && !have_same_names (&list, found, n))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("Several different lists beside it could be its own. Put its three files in a folder of "
                           "their own."));
    }
  return TRUE;
}

static GStrv
take_field (List *list, size_t field, size_t n)
{
  GPtrArray *texts = list->fields[field];
  GStrv names = g_new0 (char *, n + 1);

  for (size_t i = 0; i < n; i++)
    {
      char *name = g_steal_pointer (&texts->pdata[texts->len - n + i]);

      names[i] = name != NULL ? name : g_strdup ("");
    }
  return names;
}

/* R and pandas write row numbers before the names unless told not to. */
static size_t
find_first_field (const List *list)
{
  const char *last = list->fields[0]->len > 0 ? list->fields[0]->pdata[list->fields[0]->len - 1] : "";
  const guint64 number = g_ascii_strtoull (last, NULL, 10);

  return list->width > 1 && last[strspn (last, "0123456789")] == '\0' && number <= list->fields[0]->len &&
                 number + 2 >= list->fields[0]->len
             ? 1
             : 0;
}

gboolean
ft_cell_draft_read_mtx (FtCellDraft *self, FtLines *lines, GError **error)
{
  g_auto (List) genes = { 0 };
  g_auto (List) cells = { 0 };
  FtMtxShape shape;

  if (!ft_mtx_read_shape (lines, &shape, error) ||
      !find_list (self, FT_ROLE_GENES, shape, shape.n_rows, shape.n_columns, &genes, error))
    return FALSE;

  const gboolean has_cells_in_rows =
      fits (&genes, shape.n_columns) && (!fits (&genes, shape.n_rows) || self->reading->cells_in == FT_CELLS_IN_ROWS);
  const size_t n_cells = has_cells_in_rows ? shape.n_rows : shape.n_columns;
  const size_t n_genes = has_cells_in_rows ? shape.n_columns : shape.n_rows;
  const size_t first = find_first_field (&genes);

  if (!find_list (self, FT_ROLE_CELLS, shape, n_cells, n_cells, &cells, error))
    return FALSE;
  self->cells = take_field (&cells, find_first_field (&cells), n_cells);
  self->symbols = take_field (&genes, genes.width > first + 1 ? first + 1 : first, n_genes);
  self->ids = genes.width > first + 1 ? take_field (&genes, first, n_genes) : NULL;
  self->kinds = genes.width > first + 2 ? take_field (&genes, first + 2, n_genes) : NULL;
  return ft_mtx_read_entries (lines, shape, has_cells_in_rows, &self->matrix, self->run, error);
}
