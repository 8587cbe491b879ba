/* HDF5 inflates on one thread, under its lock, with zlib. So chunks are fetched as they are stored and inflated here.
 */
#include "base/ft-simd.h"
#include "formats/cells/ft-h5.h"

#include <isa-l/igzip_lib.h>

#define SLICE_VALUES ((size_t) 1 << 19)
#define MAX_CHUNK_VALUES ((size_t) 1 << 26)

typedef enum
{
  STORED_OTHER,
  STORED_AS_WANTED,
  STORED_INT32,
  STORED_INT64,
  STORED_DOUBLE,
} Stored;

typedef struct
{
  FtHdf5Id dataset;
  FtH5Kind kind;
  size_t n;
  guint8 *values; /* Four bytes each. */
  const FtRun *run;
  size_t n_steps;
  size_t slice; /* A whole number of chunks. */

  size_t chunk; /* 0 if HDF5 must do the reading. */
  Stored stored;
  size_t width;
  gboolean is_shuffled;
} Job;

typedef struct
{
  guint8 *packed;
  guint8 *plain;
  guint8 *ordered;
  struct inflate_state state;
} Scratch;

static Stored
classify (FtHdf5Id type, FtH5Kind kind)
{
  if (H5Tequal (type, H5T_NATIVE_INT32) > 0)
    return kind == FT_H5_INDICES ? STORED_AS_WANTED : STORED_INT32;
  if (H5Tequal (type, H5T_NATIVE_INT64) > 0)
    return STORED_INT64;
  if (H5Tequal (type, kind == FT_H5_INDICES ? H5T_NATIVE_UINT32 : H5T_NATIVE_FLOAT) > 0)
    return STORED_AS_WANTED;
  return kind == FT_H5_FLOATS && H5Tequal (type, H5T_NATIVE_DOUBLE) > 0 ? STORED_DOUBLE : STORED_OTHER;
}

static void
plan (Job *job)
{
  g_auto (FtHdf5Id) creation = H5Dget_create_plist (job->dataset);
  g_auto (FtHdf5Id) type = H5Dget_type (job->dataset);
  const int n_filters = H5Pget_nfilters (creation);
  hsize_t chunk = 0;

  job->slice = SLICE_VALUES;
  if (H5Pget_chunk (creation, 1, &chunk) != 1 || chunk == 0)
    return;
  job->slice = ft_count_chunks (SLICE_VALUES, chunk) * chunk;
  job->stored = classify (type, job->kind);
  job->width = H5Tget_size (type);
  job->is_shuffled =
      n_filters == 2 && H5Pget_filter2 (creation, 0, NULL, NULL, NULL, 0, NULL, NULL) == H5Z_FILTER_SHUFFLE;
  if (job->stored != STORED_OTHER && chunk <= MAX_CHUNK_VALUES && (n_filters == 1 || job->is_shuffled) &&
      H5Pget_filter2 (creation, (unsigned) n_filters - 1, NULL, NULL, NULL, 0, NULL, NULL) == H5Z_FILTER_DEFLATE)
    job->chunk = chunk;
}

static gboolean
read_through_library (const Job *job, size_t first, size_t n)
{
  const hsize_t start = first;
  const hsize_t count = n;
  g_auto (FtHdf5Id) source = H5Dget_space (job->dataset);
  g_auto (FtHdf5Id) target = H5Screate_simple (1, &count, NULL);

  return H5Sselect_hyperslab (source, H5S_SELECT_SET, &start, NULL, &count, NULL) >= 0 &&
         H5Dread (job->dataset, job->kind == FT_H5_FLOATS ? H5T_NATIVE_FLOAT : H5T_NATIVE_INT32, target, source,
                  H5P_DEFAULT, job->values + first * sizeof (float)) >= 0;
}

FT_INLINE guint32
gather_word (const guint8 *planes, size_t stride, size_t i)
{
  return planes[i] | (guint32) planes[stride + i] << 8 | (guint32) planes[2 * stride + i] << 16 |
         (guint32) planes[3 * stride + i] << 24;
}

/* Shuffling stores the first bytes of all values, then the second, and so on. */
FT_VECTORISED static void
unshuffle (const guint8 *planes, size_t n, size_t width, guint32 *words)
{
  if (width == sizeof (guint32))
    {
#pragma omp simd
      for (size_t i = 0; i < n; i++)
        words[i] = GUINT32_FROM_LE (gather_word (planes, n, i));
      return;
    }
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    {
      words[2 * i] = GUINT32_FROM_LE (gather_word (planes, n, i));
      words[2 * i + 1] = GUINT32_FROM_LE (gather_word (planes + 4 * n, n, i));
    }
}

FT_VECTORISED static void
narrow_indices (const guint64 *source, guint32 *target, size_t n)
{
#pragma omp simd
  for (size_t i = 0; i < n; i++)
    target[i] = (guint32) MIN (source[i], G_MAXUINT32);
}

FT_VECTORISED static void
convert_to_floats (Stored stored, gconstpointer source, float *target, size_t n)
{
  const size_t n_ints = stored == STORED_INT32 ? n : 0;
  const size_t n_longs = stored == STORED_INT64 ? n : 0;
  const size_t n_doubles = stored == STORED_DOUBLE ? n : 0;

#pragma omp simd
  for (size_t i = 0; i < n_ints; i++)
    target[i] = (float) ((const gint32 *) source)[i];
#pragma omp simd
  for (size_t i = 0; i < n_longs; i++)
    target[i] = (float) ((const gint64 *) source)[i];
#pragma omp simd
  for (size_t i = 0; i < n_doubles; i++)
    target[i] = (float) ((const double *) source)[i];
}

static void
convert (Stored stored, FtH5Kind kind, gconstpointer source, gpointer target, size_t n)
{
  if (stored == STORED_AS_WANTED)
    memcpy (target, source, n * sizeof (float));
  else if (kind == FT_H5_INDICES)
    narrow_indices (source, target, n);
  else
    convert_to_floats (stored, source, target, n);
}

static gboolean
inflate_chunk (const Job *job, size_t first, size_t n, Scratch *scratch)
{
  const size_t n_bytes = job->chunk * job->width;
  const hsize_t start = first;
  hsize_t n_packed = 0;
  guint32 skipped_filters = 0;

  /* A chunk may be absent, or stored without a filter that did not help. */
  if (H5Dget_chunk_storage_size (job->dataset, &start, &n_packed) < 0 || n_packed == 0 || n_packed > 2 * n_bytes ||
      H5Dread_chunk (job->dataset, H5P_DEFAULT, &start, &skipped_filters, scratch->packed) < 0 || skipped_filters != 0)
    return read_through_library (job, first, n);

  isal_inflate_init (&scratch->state);
  scratch->state.crc_flag = ISAL_ZLIB;
  scratch->state.next_in = scratch->packed;
  scratch->state.avail_in = (guint32) n_packed;
  scratch->state.next_out = scratch->plain;
  scratch->state.avail_out = (guint32) n_bytes;
  if (isal_inflate_stateless (&scratch->state) != ISAL_DECOMP_OK || scratch->state.avail_out != 0)
    return FALSE;
  if (job->is_shuffled)
    unshuffle (scratch->plain, job->chunk, job->width, (guint32 *) scratch->ordered);
  convert (job->stored, job->kind, job->is_shuffled ? scratch->ordered : scratch->plain,
           job->values + first * sizeof (float), n);
  return TRUE;
}

static gboolean
inflate_chunks (const Job *job, size_t first, size_t end)
{
  const size_t n_bytes = job->chunk * job->width;
  g_autofree guint8 *buffer = g_malloc (4 * n_bytes);
  g_autofree Scratch *scratch = g_new (Scratch, 1);

  scratch->packed = buffer;
  scratch->plain = buffer + 2 * n_bytes;
  scratch->ordered = buffer + 3 * n_bytes;
  for (; first < end; first += job->chunk)
    if (!inflate_chunk (job, first, MIN (job->chunk, end - first), scratch))
      return FALSE;
  return TRUE;
}

static gboolean
read_slice (gpointer data, size_t index, size_t worker, GError **error)
{
  const Job *job = data;
  const size_t first = index * job->slice;
  const size_t end = MIN (first + job->slice, job->n);

  ft_h5_prepare ();
  ft_progress_advance (job->run->progress, end * job->n_steps / job->n - first * job->n_steps / job->n);
  return (job->chunk > 0 ? inflate_chunks (job, first, end) : read_through_library (job, first, end - first)) ||
         ft_h5_fail (job->dataset, error);
}

gboolean
ft_h5_read_bulk (FtHdf5Id dataset, FtH5Kind kind, size_t n, gpointer values, size_t n_steps, const FtRun *run,
                 GError **error)
{
  Job job = { .dataset = dataset, .kind = kind, .n = n, .values = values, .run = run, .n_steps = n_steps };
  size_t shape[2];

  if (ft_h5_get_shape (dataset, shape) != 1 || shape[0] < n)
    return ft_h5_fail (dataset, error);
  plan (&job);
  return ft_run_chunks (run, ft_count_chunks (n, job.slice), read_slice, &job, error);
}
