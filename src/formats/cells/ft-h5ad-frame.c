/* Before AnnData 0.7 a frame was one compound dataset, with categories in uns/NAME_categories. In 0.7 it became a group
 * of datasets, with categories in __categories/NAME. Since 0.8 a categorical column is a group of codes and categories,
 * and a nullable one a group of values and a mask. */
#include "formats/cells/ft-cell-columns.h"
#include "formats/cells/ft-h5-cells.h"

#include <math.h>

static gboolean
is_compound (const FtH5adFrame *self)
{
  return H5Iget_type (self->frame) == H5I_DATASET;
}

static char *
dup_index_name (const FtH5adFrame *self)
{
  g_auto (GStrv) names =
      is_compound (self) ? ft_h5_dup_names (self->frame) : ft_h5_dup_attribute_texts (self->frame, "_index");

  return g_strdup (names != NULL && names[0] != NULL ? names[0] : "_index");
}

/* The dataset of @column, or its @part if it is a group. */
static FtHdf5Id
open_values (const FtH5adFrame *self, const char *column, const char *part)
{
  if (is_compound (self))
    return H5Iinc_ref (self->frame) >= 0 ? self->frame : H5I_INVALID_HID;

  const FtHdf5Id object = ft_h5_open (self->frame, column);

  if (H5Iget_type (object) != H5I_GROUP)
    return object;

  g_auto (FtHdf5Id) group = object;

  return ft_h5_open (group, part);
}

static double *
dup_part (const FtH5adFrame *self, const char *column, const char *part)
{
  g_auto (FtHdf5Id) values = open_values (self, column, part);

  return ft_h5_dup_numbers (values, is_compound (self) ? column : NULL, self->n_rows, NULL);
}

static double *
dup_mask (const FtH5adFrame *self, const char *column)
{
  g_autofree char *path = g_strconcat (column, "/mask", NULL);

  return ft_h5_has (self->frame, path) ? dup_part (self, column, "mask") : NULL;
}

static FtHdf5Id
open_categories (const FtH5adFrame *self, const char *column)
{
  g_autofree char *oldest = g_strconcat ("uns/", column, "_categories", NULL);
  g_autofree char *older = g_strconcat ("__categories/", column, NULL);
  g_autofree char *current = g_strconcat (column, "/categories", NULL);
  g_autofree char *nullable = g_strconcat (current, "/values", NULL);

  if (is_compound (self))
    return ft_h5_open (self->file, oldest);
  if (ft_h5_has (self->frame, nullable))
    return ft_h5_open (self->frame, nullable);
  return ft_h5_open (self->frame, ft_h5_has (self->frame, current) ? current : older);
}

static gboolean
holds_truth_values (FtHdf5Id dataset)
{
  g_auto (FtHdf5Id) type = H5Dget_type (dataset);

  return H5Tget_class (type) == H5T_ENUM;
}

/* Text as it is, and anything else as it would be printed. */
static GStrv
dup_as_texts (FtHdf5Id dataset, const char *member, size_t n)
{
  GStrv texts = ft_h5_dup_texts (dataset, member, n);
  g_autofree double *numbers = texts == NULL ? ft_h5_dup_numbers (dataset, member, n, NULL) : NULL;
  const gboolean is_truth = holds_truth_values (dataset);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (numbers == NULL)
    return texts;
  texts = g_new0 (char *, n + 1);
  for (size_t i = 0; i < n; i++)
    {
      const char *truth = numbers[i] != 0.0 ? "True" : "False";

      texts[i] = g_strdup (is_truth ? truth : ft_number_spell (numbers[i], digits));
    }
  return texts;
}

static const char *
get_category (GStrv names, size_t n_names, double code)
{
  return code >= 0.0 && code < (double) n_names ? names[(size_t) code] : "";
}

static GStrv
dup_categorical (const FtH5adFrame *self, const char *column, FtHdf5Id categories)
{
  size_t shape[2];
  const gboolean is_list = ft_h5_get_shape (categories, shape) == 1 && shape[0] <= FT_MAX_CELLS;
  g_auto (GStrv) names = is_list ? dup_as_texts (categories, NULL, shape[0]) : NULL;
  g_autofree double *codes = names != NULL ? dup_part (self, column, "codes") : NULL;
  size_t n_bytes = 0;

  for (size_t row = 0; codes != NULL && row < self->n_rows && n_bytes <= FT_H5_MAX_COLUMN_BYTES; row++)
    n_bytes += strlen (get_category (names, shape[0], codes[row]));
  if (codes == NULL || n_bytes > FT_H5_MAX_COLUMN_BYTES)
    return NULL;

  GStrv texts = g_new0 (char *, self->n_rows + 1);

  for (size_t row = 0; row < self->n_rows; row++)
    texts[row] = g_strdup (get_category (names, shape[0], codes[row]));
  return texts;
}

static GStrv
dup_texts (const FtH5adFrame *self, const char *column, gboolean spells_numbers)
{
  g_auto (FtHdf5Id) categories = open_categories (self, column);
  GStrv texts = categories >= 0 ? dup_categorical (self, column, categories) : NULL;

  if (texts != NULL)
    return texts;

  g_auto (FtHdf5Id) values = open_values (self, column, "values");
  const char *member = is_compound (self) ? column : NULL;
  g_autofree double *mask = dup_mask (self, column);

  texts = spells_numbers || holds_truth_values (values) ? dup_as_texts (values, member, self->n_rows)
                                                        : ft_h5_dup_texts (values, member, self->n_rows);
  for (size_t row = 0; texts != NULL && mask != NULL && row < self->n_rows; row++)
    if (mask[row] != 0.0)
      *texts[row] = '\0';
  return texts;
}

GStrv
ft_h5ad_frame_dup_texts (const FtH5adFrame *self, const char *column)
{
  return dup_texts (self, column, FALSE);
}

double *
ft_h5ad_frame_dup_numbers (const FtH5adFrame *self, const char *column)
{
  double *numbers = dup_part (self, column, "values");
  g_autofree double *mask = dup_mask (self, column);

  for (size_t row = 0; numbers != NULL && row < self->n_rows; row++)
    if ((mask != NULL && mask[row] != 0.0) || !isfinite (numbers[row]))
      numbers[row] = (double) NAN;
  return numbers;
}

GStrv
ft_h5ad_frame_dup_index (const FtH5adFrame *self)
{
  g_autofree char *name = dup_index_name (self);

  return dup_texts (self, name, TRUE);
}

GStrv
ft_h5ad_frame_dup_columns (const FtH5adFrame *self)
{
  g_autofree char *index = dup_index_name (self);
  g_auto (GStrv) ordered = ft_h5_dup_attribute_texts (self->frame, "column-order");
  g_auto (GStrv) names = ordered != NULL ? g_steal_pointer (&ordered) : ft_h5_dup_names (self->frame);
  g_autoptr (GStrvBuilder) columns = g_strv_builder_new ();

  for (size_t i = 0; names[i] != NULL; i++)
    if (!g_str_equal (names[i], index) && !g_str_equal (names[i], "__categories") && *names[i] != '\0')
      g_strv_builder_add (columns, names[i]);
  return g_strv_builder_end (columns);
}
