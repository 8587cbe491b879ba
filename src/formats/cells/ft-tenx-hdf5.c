/* Cell Ranger 3 and later keep the matrix in the group "matrix", and earlier versions in one named after the genome. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-h5-cells.h"

static GPtrArray *
find_groups (FtHdf5Id file)
{
  g_auto (GStrv) names = ft_h5_dup_names (file);
  GPtrArray *groups = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  for (size_t i = 0; names[i] != NULL; i++)
    {
      g_auto (FtHdf5Id) group = ft_h5_open (file, names[i]);

      if (ft_h5_has (group, "barcodes") && ft_h5_has (group, "indptr"))
        g_ptr_array_add (groups, g_strdup (names[i]));
    }
  return groups;
}

static GStrv
dup_list (FtHdf5Id group, const char *path, const char *old_path, size_t n)
{
  g_auto (FtHdf5Id) list = ft_h5_open (group, ft_h5_has (group, path) ? path : old_path);

  return ft_h5_dup_texts (list, NULL, n);
}

static gboolean
has_blank (GStrv names)
{
  return names != NULL && g_strv_contains ((const char *const *) names, "");
}

static gboolean
read_group (FtCellDraft *self, FtHdf5Id group, GError **error)
{
  g_auto (FtHdf5Id) dataset = ft_h5_open (group, "shape");
  g_autofree double *shape = ft_h5_dup_numbers (dataset, NULL, 2, NULL);

  if (shape == NULL || !(shape[0] >= 0.0 && shape[0] <= 1e18 && shape[1] >= 0.0 && shape[1] <= 1e18))
    return ft_h5_fail (group, error);

  const size_t n_genes = (size_t) shape[0];
  const size_t n_cells = (size_t) shape[1];

  if (!ft_check_matrix_size (n_cells, n_genes, 0, error))
    return FALSE;
  self->cells = dup_list (group, "barcodes", "barcodes", n_cells);
  self->symbols = dup_list (group, "features/name", "gene_names", n_genes);
  self->ids = dup_list (group, "features/id", "genes", n_genes);
  self->kinds = dup_list (group, "features/feature_type", "feature_type", n_genes);
  if (self->symbols == NULL)
    self->symbols = g_steal_pointer (&self->ids);
  if (self->cells == NULL || self->symbols == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It does not name the %zu cells and %zu genes of its matrix."),
                    n_cells, n_genes);

  /* Cell Ranger leaves none of these empty, but a block of zeros does. */
  if (has_blank (self->cells) || has_blank (self->kinds))
    return ft_h5_fail (group, error);
  return ft_cell_draft_read_h5_sparse (self, group, n_cells, n_genes, FALSE, error);
}

gboolean
ft_cell_draft_read_hdf5 (FtCellDraft *self, GError **error)
{
  g_auto (FtHdf5Id) file = ft_h5_open_file (self->path);

  if (file < 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("It is HDF5, but damaged or cut short. If it is gzipped or comes through a pipe, unpack it to a "
                       "file first."));
  if (ft_h5ad_recognise (file))
    return ft_cell_draft_read_h5ad (self, file, error);

  g_autoptr (GPtrArray) groups = find_groups (file);

  if (groups->len == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It is HDF5, but neither a 10x matrix nor an h5ad file."));
  if (groups->len > 1)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("It has a matrix for each of several genomes, such as %s and %s. Give the folder of one."),
                    (const char *) groups->pdata[0], (const char *) groups->pdata[1]);

  g_auto (FtHdf5Id) group = ft_h5_open (file, groups->pdata[0]);

  return read_group (self, group, error);
}

gboolean
ft_hdf5_may_hold_cells (const char *path)
{
  g_auto (FtHdf5Id) file = ft_h5_open_file (path);
  g_autoptr (GPtrArray) groups = find_groups (file);

  return file < 0 || groups->len > 0 || ft_h5ad_recognise (file);
}
