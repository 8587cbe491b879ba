#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cell-columns.h"
#include "formats/cells/ft-gene-names.h"
#include "formats/cells/ft-h5-cells.h"

#include <math.h>

#define MAX_ANNOTATION_VALUES 100000000
#define MAX_MAPS 32

/* An embedding with more is not meant to be looked at. */
#define MAX_MAP_WIDTH 3

typedef struct
{
  const char *path;
  const char *genes;
} Place;

/* X first. */
static const Place places[] = {
  { "X", "var" },           { "layers/counts", "var" },    { "layers/raw_counts", "var" }, { "layers/count", "var" },
  { "layers/raw", "var" },  { "layers/UMIs", "var" },      { "raw/X", "raw/var" },         { "raw.X", "raw.var" },
  { "layers/data", "var" }, { "layers/logcounts", "var" }, { "layers/lognorm", "var" },
};

static const char *const symbol_columns[] = {
  "feature_name", "gene_symbols",    "gene_symbol", "gene_name", "gene_names",
  "symbol",       "gene_short_name", "gene",        "name",      NULL
};
static const char *const id_columns[] = { "gene_ids", "gene_id", "ensembl_id", "ensembl", "feature_id", NULL };
static const char *const kind_columns[] = { "feature_types", NULL };

typedef struct
{
  const Place *place;
  size_t shape[2];
  gboolean is_usable;
  FtExpressionScale scale;
} Candidate;

gboolean
ft_h5ad_recognise (FtHdf5Id file)
{
  return ft_h5_has (file, "obs") && ft_h5_has (file, "var");
}

static gboolean
get_shape (FtHdf5Id matrix, size_t shape[2])
{
  return ft_h5_get_shape (matrix, shape) == 2 || ft_h5_get_attribute_pair (matrix, "shape", shape) ||
         ft_h5_get_attribute_pair (matrix, "h5sparse_shape", shape);
}

static Candidate
examine (FtHdf5Id file, const Place *place)
{
  g_auto (FtHdf5Id) matrix = ft_h5_open (file, place->path);
  Candidate candidate = { .place = matrix >= 0 ? place : NULL };
  FtValueSurvey survey;

  if (matrix >= 0 && get_shape (matrix, candidate.shape) && ft_h5_matrix_survey (matrix, &survey))
    {
      candidate.is_usable = survey.n_negative == 0 && survey.n_not_finite == 0;
      candidate.scale = ft_value_survey_guess_scale (&survey);
    }
  return candidate;
}

/* Counts are best, unless the user wants another scale. But a matrix that was cut to its variable genes lacks most
 * enzymes, so one that still has them all is better, except that X is taken as it is if it has the scale. */
static Candidate
choose_matrix (const FtCellDraft *self, FtHdf5Id file, Candidate *usual)
{
  const FtExpressionScale wanted = self->reading->has_scale ? self->reading->scale : FT_EXPRESSION_COUNTS;
  Candidate best = examine (file, &places[0]);

  *usual = best;
  for (size_t i = 1; i < G_N_ELEMENTS (places) && !(usual->is_usable && usual->scale == wanted); i++)
    {
      const Candidate other = examine (file, &places[i]);
      const gboolean has_better_scale = other.scale == wanted && best.scale != wanted;

      if (best.place == NULL || (other.is_usable && (!best.is_usable || other.shape[1] / 2 > best.shape[1] ||
                                                     (has_better_scale && best.shape[1] / 2 <= other.shape[1]))))
        best = other;
    }
  return best;
}

static GStrv
dup_first_column (const FtH5adFrame *frame, const char *const *names)
{
  g_auto (GStrv) columns = ft_h5ad_frame_dup_columns (frame);

  for (; *names != NULL; names++)
    {
      const size_t column = ft_headings_find ((const char *const *) columns, *names, NULL);

      if (column != FT_NONE)
        return ft_h5ad_frame_dup_texts (frame, columns[column]);
    }
  return NULL;
}

static gboolean
are_ids (GStrv names)
{
  size_t n_ids = 0;
  size_t n = 0;

  for (; names[n] != NULL; n++)
    n_ids += ft_ensembl_id_measure (names[n]) > 0 || names[n][strspn (names[n], "0123456789")] == '\0' ? 1 : 0;
  return n_ids > n / 2;
}

static void
read_genes (FtCellDraft *self, const FtH5adFrame *var)
{
  g_auto (GStrv) index = ft_h5ad_frame_dup_index (var);

  if (index == NULL)
    return;
  self->kinds = dup_first_column (var, kind_columns);
  self->ids = dup_first_column (var, id_columns);
  self->symbols = are_ids (index) ? dup_first_column (var, symbol_columns) : NULL;
  if (self->symbols == NULL)
    self->symbols = g_steal_pointer (&index);
  else if (self->ids == NULL && index[0] != NULL && !g_str_equal (index[0], "0"))
    self->ids = g_steal_pointer (&index);
}

static void
read_annotations (FtCellDraft *self, const FtH5adFrame *obs)
{
  g_auto (GStrv) names = ft_h5ad_frame_dup_columns (obs);
  g_autoptr (FtCellColumns) columns = ft_cell_columns_new (obs->n_rows);

  for (size_t i = 0; names[i] != NULL; i++)
    {
      if ((i + 1) * obs->n_rows > MAX_ANNOTATION_VALUES)
        {
          ft_cell_draft_warn (self, _ ("It has too many annotations; those from “%s” on were left out."), names[i]);
          break;
        }

      g_auto (GStrv) texts = ft_h5ad_frame_dup_texts (obs, names[i]);
      g_autofree double *numbers = texts == NULL ? ft_h5ad_frame_dup_numbers (obs, names[i]) : NULL;
      const size_t column = texts != NULL || numbers != NULL ? ft_cell_columns_add (columns, names[i]) : FT_NONE;

      if (column == FT_NONE)
        ft_cell_draft_warn (self, _ ("The annotation “%s” could not be read, and was left out."), names[i]);
      for (size_t cell = 0; texts != NULL && cell < obs->n_rows; cell++)
        ft_cell_columns_set_text (columns, column, cell, texts[cell]);
      for (size_t cell = 0; numbers != NULL && cell < obs->n_rows; cell++)
        ft_cell_columns_set_number (columns, column, cell, numbers[cell]);
    }

  FtTable *table = ft_cell_columns_dup_table (columns);

  if (table != NULL)
    ft_table_set_take_table (self->extras, "annotations", table);
}

static void
read_map (FtCellDraft *self, FtHdf5Id obsm, const char *name, size_t n_cells)
{
  const char *short_name = name + (g_str_has_prefix (name, "X_") && name[2] != '\0' ? 2 : 0);
  const gboolean is_compound = H5Iget_type (obsm) == H5I_DATASET;
  g_auto (FtHdf5Id) dataset = ft_h5_open (obsm, name);
  size_t shape[2];
  size_t width = 0;

  if ((!is_compound && (ft_h5_get_shape (dataset, shape) != 2 || shape[1] > MAX_MAP_WIDTH)) ||
      ft_table_set_get_array (self->extras, short_name) != NULL)
    return;

  g_autofree double *numbers =
      ft_h5_dup_numbers (is_compound ? obsm : dataset, is_compound ? name : NULL, n_cells, &width);

  if (numbers == NULL || width < 2 || width > MAX_MAP_WIDTH)
    return;

  float *map = g_new (float, 2 * n_cells);

  for (size_t i = 0; i < 2 * n_cells; i++)
    {
      map[i] = (float) numbers[i / 2 * width + i % 2];
      map[i] = isfinite (map[i]) ? map[i] : NAN;
    }
  ft_table_set_take_array (self->extras, short_name, map, 2 * n_cells);
}

static gboolean
read_matrix (FtCellDraft *self, FtHdf5Id matrix, const size_t shape[2], GError **error)
{
  if (H5Iget_type (matrix) == H5I_DATASET)
    return ft_cell_draft_read_h5_dense (self, matrix, error);

  g_auto (GStrv) encoding = ft_h5_dup_attribute_texts (matrix, "encoding-type");
  g_auto (GStrv) format =
      encoding != NULL ? g_steal_pointer (&encoding) : ft_h5_dup_attribute_texts (matrix, "h5sparse_format");

  if (format == NULL || !(g_str_has_prefix (format[0], "csr") || g_str_has_prefix (format[0], "csc")))
    return ft_h5_fail (matrix, error);
  return ft_cell_draft_read_h5_sparse (self, matrix, shape[0], shape[1], g_str_has_prefix (format[0], "csc"), error);
}

/* A damaged one would look empty, and the counts in it be passed over. */
static gboolean
check_group (FtHdf5Id file, const char *name, GError **error)
{
  g_auto (FtHdf5Id) group = ft_h5_open (file, name);
  H5G_info_t info;

  return H5Iget_type (group) != H5I_GROUP || H5Gget_info (group, &info) >= 0 || ft_h5_fail (group, error);
}

gboolean
ft_cell_draft_read_h5ad (FtCellDraft *self, FtHdf5Id file, GError **error)
{
  if (!check_group (file, "layers", error) || !check_group (file, "raw", error))
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    if (!check_group (file, places[i].path, error))
      return FALSE;

  Candidate usual;
  Candidate chosen = choose_matrix (self, file, &usual);

  if (chosen.place == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("It has no expression matrix of its own: no X, layer of counts or raw data."));

  g_auto (FtHdf5Id) matrix = ft_h5_open (file, chosen.place->path);
  g_auto (FtHdf5Id) obs = ft_h5_open (file, "obs");
  g_auto (FtHdf5Id) var = ft_h5_open (file, chosen.place->genes);
  g_auto (FtHdf5Id) obsm = ft_h5_open (file, "obsm");
  g_auto (GStrv) maps = ft_h5_dup_names (obsm);

  if (!get_shape (matrix, chosen.shape))
    return ft_h5_fail (matrix, error);
  if (!ft_check_matrix_size (chosen.shape[0], chosen.shape[1], 0, error))
    return FALSE;

  g_auto (FtHdf5Id) data = ft_h5_open (matrix, "data");

  /* A filter that we lack would otherwise show first as missing names. */
  if (!ft_h5_check_storage (data >= 0 ? data : matrix, error))
    return FALSE;

  const FtH5adFrame cells = { file, obs, chosen.shape[0] };

  self->cells = ft_h5ad_frame_dup_index (&cells);
  read_genes (self, &(FtH5adFrame){ file, var, chosen.shape[1] });
  if (self->cells == NULL || self->symbols == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It does not name the %zu cells and %zu genes of its matrix."),
                    chosen.shape[0], chosen.shape[1]);
  if (!read_matrix (self, matrix, chosen.shape, error))
    return FALSE;
  if (usual.is_usable && chosen.place != usual.place)
    ft_cell_draft_warn (self, _ ("%s was read, with %s for %zu genes, in place of X, with %s for %zu."),
                        chosen.place->path, ft_expression_scale_describe (chosen.scale), chosen.shape[1],
                        ft_expression_scale_describe (usual.scale), usual.shape[1]);
  else if (chosen.place != usual.place)
    ft_cell_draft_warn (self, _ ("%s was read, as X is absent or has negative or missing values."), chosen.place->path);
  read_annotations (self, &cells);
  for (size_t i = 0; maps[i] != NULL && self->extras->n_arrays < MAX_MAPS; i++)
    read_map (self, obsm, maps[i], cells.n_rows);
  return TRUE;
}
