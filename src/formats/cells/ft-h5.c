#include "formats/cells/ft-h5.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <lzf.h>

/* The number of h5py's filter, whose third parameter is the size of a chunk. */
#define LZF_FILTER 32000
#define MAX_LZF_INFLATION 100

/* No stream of deflate grows more when it is inflated. */
#define MAX_INFLATION 1100
#define MAX_NAMES 10000
#define MAX_TEXT_BYTES 65536
#define MAX_LIST_BYTES ((size_t) 2000 * 1000 * 1000)

/* HDF5 takes some kilobytes of memory for each chunk that a read touches, whether it is stored or not. */
#define MAX_TINY_CHUNKS 100000
#define TINY_CHUNK_VALUES 64

/* Writers leave chunks of zeros out, so a small dataset may have no storage at all. */
#define FREE_BYTES ((double) (64 << 20))

typedef struct
{
  GPtrArray *texts;
  size_t n_bytes_left;
} TextPool;

static size_t
filter_lzf (unsigned flags, size_t n_parameters, const unsigned parameters[], size_t n_bytes, size_t *capacity,
            void **buffer)
{
  /* The stated size counts a string as 8 bytes, where the file has 16. */
  const size_t stated = n_parameters >= 3 && parameters[2] > 0 ? 2 * (size_t) parameters[2] : G_MAXUINT;
  const size_t size = MIN (MIN (stated, n_bytes * MAX_LZF_INFLATION), G_MAXUINT);
  void *plain = (flags & H5Z_FLAG_REVERSE) != 0 && n_bytes > 0 ? H5allocate_memory (size, TRUE) : NULL;
  const size_t n_plain = plain != NULL ? lzf_decompress (*buffer, (unsigned) n_bytes, plain, (unsigned) size) : 0;

  H5free_memory (n_plain > 0 ? *buffer : plain);
  if (n_plain > 0)
    {
      *buffer = plain;
      *capacity = size;
    }
  return n_plain;
}

void
ft_h5_prepare (void)
{
  static const H5Z_class2_t lzf = { H5Z_CLASS_T_VERS, LZF_FILTER, FALSE, TRUE, "lzf", NULL, NULL, filter_lzf };

  H5dont_atexit ();
  H5Eset_auto2 (H5E_DEFAULT, NULL, NULL);
  H5PLset_loading_state (0);
  H5Zregister (&lzf);
}

FtHdf5Id
ft_h5_open_file (const char *path)
{
  ft_h5_prepare ();
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return H5I_INVALID_HID;

  g_auto (FtHdf5Id) access = H5Pcreate (H5P_FILE_ACCESS);

  /* Network drives often refuse locks. */
  H5Pset_file_locking (access, FALSE, TRUE);
  return H5Fopen (path, H5F_ACC_RDONLY, access);
}

static gboolean
is_stored_inside (FtHdf5Id object)
{
  if (H5Iget_type (object) != H5I_DATASET)
    return H5Iget_type (object) == H5I_GROUP;

  g_auto (FtHdf5Id) creation = H5Dget_create_plist (object);

  return H5Pget_layout (creation) != H5D_VIRTUAL && H5Pget_external_count (creation) == 0;
}

FtHdf5Id
ft_h5_open (FtHdf5Id parent, const char *path)
{
  g_auto (GStrv) links = g_strsplit (path, "/", -1);
  FtHdf5Id object = H5I_INVALID_HID;

  for (size_t i = 0; links[i] != NULL; i++)
    {
      g_auto (FtHdf5Id) opened = object;
      const FtHdf5Id group = i > 0 ? opened : parent;
      H5L_info_t info;

      if (H5Iget_type (group) == H5I_DATASET || H5Lget_info (group, links[i], &info, H5P_DEFAULT) < 0 ||
          info.type != H5L_TYPE_HARD)
        return H5I_INVALID_HID;
      object = H5Oopen (group, links[i], H5P_DEFAULT);
    }
  if (!is_stored_inside (object))
    ft_hdf5_id_clear (&object);
  return object;
}

gboolean
ft_h5_has (FtHdf5Id parent, const char *path)
{
  g_auto (FtHdf5Id) object = ft_h5_open (parent, path);

  return object >= 0;
}

static herr_t
add_name (hid_t group, const char *name, const H5L_info_t *info, void *data)
{
  GPtrArray *names = data;

  if (g_utf8_validate (name, -1, NULL))
    g_ptr_array_add (names, g_strdup (name));
  return names->len >= MAX_NAMES ? 1 : 0;
}

GStrv
ft_h5_dup_names (FtHdf5Id object)
{
  GPtrArray *names = g_ptr_array_new ();
  g_auto (FtHdf5Id) type = H5Dget_type (object);

  if (type < 0)
    H5Literate (object, H5_INDEX_NAME, H5_ITER_INC, NULL, add_name, names);
  for (int i = 0; type >= 0 && H5Tget_class (type) == H5T_COMPOUND && i < H5Tget_nmembers (type); i++)
    {
      char *name = H5Tget_member_name (type, (unsigned) i);

      if (name != NULL)
        add_name (object, name, NULL, names);
      H5free_memory (name);
    }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

int
ft_h5_get_shape (FtHdf5Id dataset, size_t shape[2])
{
  g_auto (FtHdf5Id) space = H5Dget_space (dataset);
  const int rank = H5Sget_simple_extent_ndims (space);
  hsize_t dimensions[2] = { 0, 1 };
  const gboolean is_known = (rank == 1 || rank == 2) && H5Sget_simple_extent_dims (space, dimensions, NULL) == rank;

  shape[0] = dimensions[0];
  shape[1] = dimensions[1];
  return is_known ? rank : 0;
}

static char *
dup_path (FtHdf5Id object)
{
  char path[256] = "";

  H5Iget_name (object, path, sizeof path);
  return g_utf8_make_valid (path + strspn (path, "/"), -1);
}

gboolean
ft_h5_fail (FtHdf5Id object, GError **error)
{
  g_autofree char *path = dup_path (object);

  if (*path == '\0')
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("A part of it is missing, damaged or stored in another file."));
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Its part “%s” is damaged, incomplete or stored in another file."),
                  path);
}

static gboolean
check_chunks (FtHdf5Id dataset, const size_t shape[2], const hsize_t chunk[2], GError **error)
{
  if (chunk[0] == 0 || chunk[1] == 0 ||
      ft_count_chunks (shape[0], chunk[0]) * ft_count_chunks (shape[1], chunk[1]) <=
          MAX (MAX_TINY_CHUNKS, shape[0] * shape[1] / TINY_CHUNK_VALUES))
    return TRUE;

  g_autofree char *path = dup_path (dataset);

  return ft_fail (error, FT_ERROR_TOO_LARGE,
                  _ ("Its part “%s” is stored in more than %d tiny chunks. Write it with larger ones."), path,
                  MAX_TINY_CHUNKS);
}

gboolean
ft_h5_check_storage (FtHdf5Id dataset, GError **error)
{
  g_auto (FtHdf5Id) creation = H5Dget_create_plist (dataset);
  g_auto (FtHdf5Id) type = H5Dget_type (dataset);
  g_auto (FtHdf5Id) file = H5Iget_file_id (dataset);
  const int n_filters = H5Pget_nfilters (creation);
  const double width = (double) H5Tget_size (type);
  hsize_t file_size = 0;
  hsize_t chunk[2] = { 0, 1 };
  size_t shape[2];

  if (ft_h5_get_shape (dataset, shape) == 0 || H5Fget_filesize (file, &file_size) < 0)
    return ft_h5_fail (dataset, error);
  for (int i = 0; i < n_filters; i++)
    if (H5Zfilter_avail (H5Pget_filter2 (creation, (unsigned) i, NULL, NULL, NULL, 0, NULL, NULL)) <= 0)
      return ft_fail (
          error, FT_ERROR_INVALID_DATA,
          _ ("It is compressed by a method, such as Zstandard, that is not part of HDF5. Write it with gzip."));

  const double most = (double) file_size * (n_filters > 0 ? MAX_INFLATION : 1) + FREE_BYTES;

  H5Pget_chunk (creation, 2, chunk);
  if (width * (double) shape[0] * (double) shape[1] > most || width * (double) chunk[0] * (double) chunk[1] > most)
    return ft_h5_fail (dataset, error);
  return check_chunks (dataset, shape, chunk, error);
}

/* A string type like @stored, ending in a NUL. */
static FtHdf5Id
new_text_type (FtHdf5Id stored)
{
  if (H5Tget_class (stored) != H5T_STRING || H5Tget_size (stored) > MAX_TEXT_BYTES)
    return H5I_INVALID_HID;

  const FtHdf5Id type = H5Tcopy (H5T_C_S1);

  H5Tset_size (type, H5Tis_variable_str (stored) > 0 ? H5T_VARIABLE : H5Tget_size (stored) + 1);
  H5Tset_cset (type, H5Tget_cset (stored));
  return type;
}

static GStrv
copy_texts (gconstpointer buffer, FtHdf5Id type, size_t n)
{
  const gboolean is_variable = H5Tis_variable_str (type) > 0;
  const size_t width = H5Tget_size (type);
  GStrv texts = g_new0 (char *, n + 1);

  for (size_t i = 0; i < n; i++)
    {
      const char *text = is_variable ? ((char *const *) buffer)[i] : (const char *) buffer + i * width;

      texts[i] = g_utf8_make_valid (text != NULL ? text : "", -1);
    }
  return texts;
}

GStrv
ft_h5_dup_attribute_texts (FtHdf5Id object, const char *name)
{
  g_auto (FtHdf5Id) attribute = H5Aopen (object, name, H5P_DEFAULT);
  g_auto (FtHdf5Id) stored = H5Aget_type (attribute);
  g_auto (FtHdf5Id) space = H5Aget_space (attribute);
  g_auto (FtHdf5Id) type = new_text_type (stored);
  const hssize_t n = H5Sget_simple_extent_npoints (space);

  if (type < 0 || n <= 0 || n > MAX_NAMES)
    return NULL;

  g_autofree gpointer buffer = g_malloc0_n ((size_t) n, H5Tget_size (type));
  GStrv texts = H5Aread (attribute, type, buffer) >= 0 ? copy_texts (buffer, type, (size_t) n) : NULL;

  for (hssize_t i = 0; i < n && H5Tis_variable_str (type) > 0; i++)
    H5free_memory (((char **) buffer)[i]);
  return texts;
}

gboolean
ft_h5_get_attribute_pair (FtHdf5Id object, const char *name, size_t pair[2])
{
  g_auto (FtHdf5Id) attribute = H5Aopen (object, name, H5P_DEFAULT);
  g_auto (FtHdf5Id) space = H5Aget_space (attribute);
  guint64 numbers[2] = { 0 };
  const gboolean is_read =
      H5Sget_simple_extent_npoints (space) == 2 && H5Aread (attribute, H5T_NATIVE_UINT64, numbers) >= 0;

  pair[0] = numbers[0];
  pair[1] = numbers[1];
  return is_read;
}

static FtHdf5Id
get_stored_type (FtHdf5Id dataset, const char *member)
{
  if (member == NULL)
    return H5Dget_type (dataset);

  g_auto (FtHdf5Id) whole = H5Dget_type (dataset);
  const int index = H5Tget_class (whole) == H5T_COMPOUND ? H5Tget_member_index (whole, member) : -1;

  return index >= 0 ? H5Tget_member_type (whole, (unsigned) index) : H5I_INVALID_HID;
}

static gboolean
read_as (FtHdf5Id dataset, const char *member, FtHdf5Id type, FtHdf5Id transfer, gpointer buffer)
{
  g_auto (FtHdf5Id) record = member != NULL ? H5Tcreate (H5T_COMPOUND, H5Tget_size (type)) : H5I_INVALID_HID;

  return (member == NULL || H5Tinsert (record, member, 0, type) >= 0) &&
         H5Dread (dataset, member != NULL ? record : type, H5S_ALL, H5S_ALL, transfer, buffer) >= 0;
}

/* Any number of strings may point to the same stored one, so the size of the file does not bound them. */
static void *
allocate_text (size_t size, void *data)
{
  TextPool *pool = data;

  if (size > pool->n_bytes_left)
    return NULL;
  pool->n_bytes_left -= size;
  g_ptr_array_add (pool->texts, g_malloc0 (size));
  return pool->texts->pdata[pool->texts->len - 1];
}

GStrv
ft_h5_dup_texts (FtHdf5Id dataset, const char *member, size_t n)
{
  g_auto (FtHdf5Id) stored = get_stored_type (dataset, member);
  g_auto (FtHdf5Id) type = new_text_type (stored);
  size_t shape[2];

  if (type < 0 || ft_h5_get_shape (dataset, shape) != 1 || shape[0] != n || !ft_h5_check_storage (dataset, NULL) ||
      n > MAX_LIST_BYTES / (H5Tget_size (type) + sizeof (char *)))
    return NULL;

  g_autofree gpointer buffer = g_try_malloc0_n (n + 1, H5Tget_size (type));
  g_autoptr (GPtrArray) owner = g_ptr_array_new_with_free_func (g_free);
  g_auto (FtHdf5Id) transfer = H5Pcreate (H5P_DATASET_XFER);
  TextPool pool = { owner, FT_H5_MAX_COLUMN_BYTES };

  H5Pset_vlen_mem_manager (transfer, allocate_text, &pool, NULL, NULL);
  return buffer != NULL && read_as (dataset, member, type, transfer, buffer) ? copy_texts (buffer, type, n) : NULL;
}

double *
ft_h5_dup_numbers (FtHdf5Id dataset, const char *member, size_t n, size_t *width)
{
  g_auto (FtHdf5Id) stored = get_stored_type (dataset, member);
  const gboolean is_array = H5Tget_class (stored) == H5T_ARRAY;
  hsize_t length = 1;
  size_t shape[2];

  if (stored < 0 || ft_h5_get_shape (dataset, shape) == 0 || shape[0] != n || !ft_h5_check_storage (dataset, NULL) ||
      (is_array && (H5Tget_array_ndims (stored) != 1 || shape[1] != 1 || H5Tget_array_dims2 (stored, &length) < 0)))
    return NULL;

  const size_t n_each = shape[1] * length;

  if (n_each == 0 || (width == NULL && n_each != 1) || n > MAX_LIST_BYTES / sizeof (double) / n_each)
    return NULL;

  g_auto (FtHdf5Id) type = is_array ? H5Tarray_create2 (H5T_NATIVE_DOUBLE, 1, &length) : H5Tcopy (H5T_NATIVE_DOUBLE);
  g_autofree double *numbers = g_new0 (double, (n * n_each) + 1);

  if (width != NULL)
    *width = n_each;
  return read_as (dataset, member, type, H5P_DEFAULT, numbers) ? g_steal_pointer (&numbers) : NULL;
}
