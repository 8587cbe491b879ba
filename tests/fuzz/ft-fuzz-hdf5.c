/* Random bytes would only try the HDF5 library, so the input is text that describes a well-formed file. A line is one
 * of
 *
 *   PATH TYPE SHAPE CHUNK VALUE...    a dataset, in which the values repeat; with chunks it is compressed
 *   PATH@NAME TYPE SHAPE 0 VALUE...   an attribute of an earlier object
 *
 * SHAPE and CHUNK are such as 3 or 3x2, and a CHUNK of 0 is none. TYPE is i1, i4, i8, u8, f4, f8, bool, s (fixed
 * strings), v (variable strings) or record (as old h5ad files have). A dataset with no values, or of a very large
 * shape, is left unwritten. Lines that make no sense are passed over. */
#include "formats/ft-hdf5-image.h"
#include "fuzz/ft-fuzz.h"

#define MAX_VALUES 2000
#define STRING_BYTES 24

enum
{
  PATH,
  TYPE,
  SHAPE,
  CHUNK,
  FIRST_VALUE,
};

typedef struct
{
  int rank;
  hsize_t sizes[2];
} Shape;

typedef struct
{
  char index[STRING_BYTES];
  double cell_type;
  double place[2];
} Record;

static Shape
parse_shape (const char *text)
{
  char *end = NULL;
  const hsize_t first = MIN (g_ascii_strtoull (text, &end, 10), G_MAXINT32);

  return *end == 'x' ? (Shape){ 2, { first, MIN (g_ascii_strtoull (end + 1, NULL, 10), G_MAXINT32) } }
                     : (Shape){ 1, { first, 1 } };
}

static FtHdf5Id
new_string_type (size_t size)
{
  const FtHdf5Id type = H5Tcopy (H5T_C_S1);

  H5Tset_size (type, size);
  return type;
}

static FtHdf5Id
new_record_type (void)
{
  const FtHdf5Id type = H5Tcreate (H5T_COMPOUND, sizeof (Record));
  g_auto (FtHdf5Id) text = new_string_type (STRING_BYTES);
  g_auto (FtHdf5Id) pair = H5Tarray_create2 (H5T_NATIVE_DOUBLE, 1, (const hsize_t[]){ 2 });

  H5Tinsert (type, "index", offsetof (Record, index), text);
  H5Tinsert (type, "cell_type", offsetof (Record, cell_type), H5T_NATIVE_DOUBLE);
  H5Tinsert (type, "X_umap", offsetof (Record, place), pair);
  return type;
}

static FtHdf5Id
new_type (const char *name)
{
  const struct
  {
    const char *name;
    hid_t type;
  } numbers[] = { { "i1", H5T_NATIVE_INT8 },   { "i4", H5T_NATIVE_INT32 }, { "i8", H5T_NATIVE_INT64 },
                  { "u8", H5T_NATIVE_UINT64 }, { "f4", H5T_NATIVE_FLOAT }, { "f8", H5T_NATIVE_DOUBLE } };

  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_str_equal (name, numbers[i].name))
      return H5Tcopy (numbers[i].type);
  if (*name == 'r')
    return new_record_type ();
  if (*name != 'b')
    return new_string_type (*name == 'v' ? H5T_VARIABLE : STRING_BYTES);

  const FtHdf5Id truth = H5Tenum_create (H5T_NATIVE_INT8);

  H5Tenum_insert (truth, "FALSE", &(gint8){ 0 });
  H5Tenum_insert (truth, "TRUE", &(gint8){ 1 });
  return truth;
}

/* Points into @words. */
static gpointer
new_values (FtHdf5Id type, char **words, size_t n)
{
  const size_t n_words = g_strv_length (words);
  const H5T_class_t kind = H5Tget_class (type);
  const gboolean is_variable = H5Tis_variable_str (type) > 0;
  gpointer values = g_new0 (Record, n + 1);

  for (size_t i = 0; i < n; i++)
    {
      char *word = words[i % n_words];
      Record record = { .cell_type = g_ascii_strtod (word, NULL) };

      g_strlcpy (record.index, word, STRING_BYTES);
      if (kind == H5T_COMPOUND)
        ((Record *) values)[i] = record;
      else if (kind == H5T_ENUM)
        ((gint8 *) values)[i] = *word == '1' ? 1 : 0;
      else if (kind != H5T_STRING)
        ((double *) values)[i] = record.cell_type;
      else if (is_variable)
        ((char **) values)[i] = word;
      else
        memcpy ((char *) values + i * STRING_BYTES, record.index, STRING_BYTES);
    }
  if (kind == H5T_INTEGER || kind == H5T_FLOAT)
    H5Tconvert (H5T_NATIVE_DOUBLE, type, n, values, NULL, H5P_DEFAULT);
  return values;
}

static FtHdf5Id
create_dataset (FtHdf5Id file, const char *path, FtHdf5Id type, FtHdf5Id space, Shape chunk)
{
  g_auto (FtHdf5Id) links = H5Pcreate (H5P_LINK_CREATE);
  g_auto (FtHdf5Id) creation = H5Pcreate (H5P_DATASET_CREATE);

  H5Pset_create_intermediate_group (links, TRUE);
  if (H5Pset_chunk (creation, chunk.rank, chunk.sizes) >= 0)
    {
      if (chunk.sizes[0] % 2 == 0)
        H5Pset_shuffle (creation);
      H5Pset_deflate (creation, 1);
    }
  return H5Dcreate2 (file, path, type, space, links, creation, H5P_DEFAULT);
}

static void
add_object (FtHdf5Id file, char **words)
{
  const Shape shape = parse_shape (words[SHAPE]);
  const Shape chunk = parse_shape (words[CHUNK]);
  const size_t n = shape.sizes[0] * shape.sizes[1];
  g_auto (GStrv) place = g_strsplit (words[PATH], "@", 2);
  g_auto (FtHdf5Id) type = new_type (words[TYPE]);
  g_auto (FtHdf5Id) space = H5Screate_simple (shape.rank, shape.sizes, NULL);
  g_autofree gpointer values =
      words[FIRST_VALUE] != NULL && n <= MAX_VALUES ? new_values (type, words + FIRST_VALUE, n) : NULL;

  if (place[1] == NULL)
    {
      g_auto (FtHdf5Id) dataset = create_dataset (file, place[0], type, space, chunk);

      if (values != NULL)
        H5Dwrite (dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values);
    }
  else if (values != NULL)
    {
      g_auto (FtHdf5Id) owner = H5Oopen (file, place[0], H5P_DEFAULT);
      g_auto (FtHdf5Id) attribute = H5Acreate2 (owner, place[1], type, space, H5P_DEFAULT, H5P_DEFAULT);

      H5Awrite (attribute, type, values);
    }
}

static GBytes *
new_file (const char *description)
{
  g_auto (GStrv) lines = g_strsplit (description, "\n", -1);
  FtHdf5Image image = { 0 };
  const FtHdf5Id file = ft_hdf5_image_create (&image);

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) words = g_strsplit (*line, " ", -1);

      if (g_strv_length (words) >= FIRST_VALUE && *words[PATH] != '\0')
        add_object (file, words);
    }
  return ft_hdf5_image_finish (&image, file);
}

static gboolean
run_cell_hdf5 (GBytes *input, GError **error)
{
  g_autofree char *description = ft_fuzz_dup_text (input);
  g_autoptr (GBytes) file = new_file (description);

  return file == NULL || ft_fuzz_load_cells (ft_fuzz_write_file (file), error);
}

const FtFuzzTarget ft_fuzz_hdf5_targets[] = { { "cell-hdf5", run_cell_hdf5 }, { NULL, NULL } };
