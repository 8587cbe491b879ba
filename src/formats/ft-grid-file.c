#include "formats/ft-grid-file.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-csv-read.h"
#include "formats/ft-file.h"
#include "formats/ft-ods-read.h"
#include "formats/ft-xls-read.h"
#include "formats/ft-xlsx-read.h"

#define ZIP_SIGNATURE "PK\3\4"
#define OLE_SIGNATURE "\xd0\xcf\x11\xe0"

typedef FtGrid *(*TextReader) (GBytes *bytes, GError **error);

static gboolean
starts_with (GBytes *bytes, const char *signature)
{
  return g_bytes_get_size (bytes) >= strlen (signature) &&
         memcmp (g_bytes_get_data (bytes, NULL), signature, strlen (signature)) == 0;
}

static GPtrArray *
read_text (GBytes *bytes, TextReader read, GError **error)
{
  FtGrid *grid = read (bytes, error);

  if (grid == NULL)
    return NULL;

  GPtrArray *grids = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_grid_free);

  g_ptr_array_add (grids, grid);
  return grids;
}

static gboolean
read_zip (GBytes *bytes, FtSpreadsheet *book, GError **error)
{
  g_autoptr (FtZip) zip = ft_zip_open (bytes, error);

  if (zip == NULL)
    return FALSE;
  return ft_ods_recognise (zip) ? ft_ods_read (zip, book, error) : ft_xlsx_read (zip, book, error);
}

static GPtrArray *
read_container (GBytes *bytes, TextReader read, GError **error)
{
  const gboolean is_zip = starts_with (bytes, ZIP_SIGNATURE);

  if (g_bytes_get_size (bytes) > (size_t) FT_GRID_MAX_FILE_MB << 20)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("A table may be at most %d MB."), FT_GRID_MAX_FILE_MB);
      return NULL;
    }
  /* Some programs give such a page the extension xls. */
  if (starts_with (bytes, "<?xml") || starts_with (bytes, "<html"))
    {
      g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                           _ ("This is XML or a web page. If a spreadsheet opens it, save it as xlsx or CSV."));
      return NULL;
    }
  if (!is_zip && !starts_with (bytes, OLE_SIGNATURE))
    return read_text (bytes, read, error);

  g_autoptr (FtSpreadsheet) book = ft_spreadsheet_new ();
  const gboolean is_read = is_zip ? read_zip (bytes, book, error) : ft_xls_read (bytes, book, error);

  return is_read ? g_ptr_array_ref (ft_spreadsheet_get_grids (book)) : NULL;
}

static GPtrArray *
parse (GBytes *bytes, TextReader read, gboolean keeps_hidden, GError **error)
{
  g_autoptr (GPtrArray) grids = read_container (bytes, read, error);
  gboolean has_hidden = FALSE;
  gboolean has_shown = FALSE;

  if (grids == NULL)
    return NULL;
  for (guint i = grids->len; i > 0; i--)
    {
      const gboolean is_empty = ft_grid_get_n_rows (grids->pdata[i - 1]) == 0;
      const gboolean is_hidden = ft_grid_is_hidden (grids->pdata[i - 1]);

      has_hidden |= !is_empty && is_hidden;
      has_shown |= !is_empty && !is_hidden;
      if (is_empty || (is_hidden && !keeps_hidden))
        g_ptr_array_remove_index (grids, i - 1);
    }
  if (has_shown)
    return g_steal_pointer (&grids);
  g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                       has_hidden ? _ ("Only hidden sheets hold anything. Show the sheet to read, and save again.")
                                  : _ ("The file is empty."));
  return NULL;
}

static GPtrArray *
load (const char *path, gboolean keeps_hidden, GError **error)
{
  g_autoptr (GBytes) bytes = ft_file_load (path, error);

  if (bytes == NULL)
    return NULL;

  GPtrArray *grids = parse (bytes, ft_csv_read, keeps_hidden, error);

  if (grids == NULL)
    ft_file_prefix_error (error, path);
  return grids;
}

GPtrArray *
ft_grids_load (const char *path, GError **error)
{
  return load (path, FALSE, error);
}

GPtrArray *
ft_grids_load_with_hidden (const char *path, GError **error)
{
  return load (path, TRUE, error);
}

GPtrArray *
ft_grids_parse_phrases (GBytes *bytes, GError **error)
{
  return parse (bytes, ft_csv_read_phrases, FALSE, error);
}

char *
ft_grids_dup_place (const GPtrArray *grids, size_t index, const char *path)
{
  g_autofree char *name = g_filename_display_name (path);

  if (grids->len == 1)
    return g_steal_pointer (&name);
  return g_strdup_printf (_ ("%s, sheet “%s”"), name, ft_grid_get_name (grids->pdata[index]));
}
