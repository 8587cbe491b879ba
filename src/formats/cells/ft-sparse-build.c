/* Large blocks are mappings of their own, so resizing one copies nothing, and a page costs nothing until written. */
#include "formats/cells/ft-sparse-build.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#define ENTRY_BYTES (sizeof (guint32) + sizeof (float))

/* How much is moved before the memory that it leaves is given back. */
#define SLICE_ENTRIES ((size_t) 1 << 22)

/* A scattered entry keeps its row within a band in the bits above its column. */
#define COLUMN_BITS 24
#define BAND_ROWS 256
#define PAGE_ENTRIES 8192

G_STATIC_ASSERT (FT_MAX_GENES < 1 << COLUMN_BITS);

typedef struct _Page
{
  struct _Page *previous;
  size_t n_entries;
  struct
  {
    guint32 place;
    float value;
  } entries[PAGE_ENTRIES];
} Page;

struct _FtScatter
{
  size_t n_rows;
  size_t n_columns;
  size_t *counts; /* Per row. */
  Page **bands;   /* The latest page of each. */
};

/* A cluster may allow a job less than its machine has. */
static size_t
measure_memory (void)
{
  const size_t installed = (size_t) sysconf (_SC_PHYS_PAGES) * (size_t) sysconf (_SC_PAGESIZE);
  struct rlimit allowed;

  return getrlimit (RLIMIT_AS, &allowed) == 0 ? MIN (installed, allowed.rlim_cur) : installed;
}

gboolean
ft_check_matrix_size (size_t n_cells, size_t n_genes, size_t n_entries, GError **error)
{
  if (n_cells > FT_MAX_CELLS || n_genes > FT_MAX_GENES || n_entries > FT_MAX_ENTRIES)
    return ft_fail (error, FT_ERROR_TOO_LARGE,
                    _ ("It has %zu cells, %zu genes and %zu values; the limits are %d, %d and %zu."), n_cells, n_genes,
                    n_entries, FT_MAX_CELLS, FT_MAX_GENES, FT_MAX_ENTRIES);
  if (n_entries <= measure_memory () / ENTRY_BYTES)
    return TRUE;

  g_autofree char *needed = g_format_size (n_entries * ENTRY_BYTES);

  return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("Its values need %s, which is more memory than this computer has."),
                  needed);
}

void
ft_sparse_resize (FtSparse *self, size_t n_entries)
{
  self->columns = g_renew (guint32, self->columns, MAX (n_entries, 1));
  self->values = g_renew (float, self->values, MAX (n_entries, 1));
}

void
ft_sparse_reserve (FtSparse *self, size_t *capacity, size_t n_entries)
{
  if (n_entries > *capacity || self->columns == NULL)
    {
      *capacity = n_entries + n_entries / 2;
      ft_sparse_resize (self, *capacity);
    }
}

void
ft_sparse_take_rows (FtSparse *self, FtSparse *other)
{
  const size_t offset = ft_sparse_count_entries (self);

  self->starts = g_renew (size_t, self->starts, self->n_rows + other->n_rows + 1);
  for (size_t row = 1; row <= other->n_rows; row++)
    self->starts[self->n_rows + row] = offset + other->starts[row];
  self->n_rows += other->n_rows;
  ft_sparse_resize (self, ft_sparse_count_entries (self));
  for (size_t left = ft_sparse_count_entries (other); left > 0;)
    {
      const size_t n = MIN (left, SLICE_ENTRIES);

      left -= n;
      memcpy (self->columns + offset + left, other->columns + left, n * sizeof (guint32));
      memcpy (self->values + offset + left, other->values + left, n * sizeof (float));
      ft_sparse_resize (other, left);
    }
  ft_sparse_clear (other);
  malloc_trim (0);
}

FtScatter *
ft_scatter_new (size_t n_rows, size_t n_columns)
{
  FtScatter *self = g_new (FtScatter, 1);

  *self = (FtScatter){ n_rows, n_columns, g_new0 (size_t, n_rows + 1), g_new0 (Page *, n_rows / BAND_ROWS + 1) };
  return self;
}

static void
drop_page (Page **band)
{
  g_autofree Page *page = *band;

  *band = page->previous;
}

void
ft_scatter_free (FtScatter *self)
{
  for (size_t band = 0; band <= self->n_rows / BAND_ROWS; band++)
    while (self->bands[band] != NULL)
      drop_page (&self->bands[band]);
  g_free (self->bands);
  g_free (self->counts);
  g_free (self);
}

static inline void
add_entry (FtScatter *self, guint32 row, guint32 column, float value)
{
  Page *page = self->bands[row / BAND_ROWS];

  if (G_UNLIKELY (page == NULL || page->n_entries == PAGE_ENTRIES))
    {
      Page *previous = page;

      page = self->bands[row / BAND_ROWS] = g_new (Page, 1);
      page->previous = previous;
      page->n_entries = 0;
    }
  page->entries[page->n_entries].place = (row % BAND_ROWS) << COLUMN_BITS | column;
  page->entries[page->n_entries++].value = value;
  self->counts[row]++;
}

void
ft_scatter_add (FtScatter *self, const guint32 *rows, const guint32 *columns, const float *values, size_t n)
{
  for (size_t i = 0; i < n; i++)
    add_entry (self, rows[i], columns[i], values[i]);
}

void
ft_scatter_take (FtScatter *self, FtSparse *matrix, gboolean transposes)
{
  size_t held = ft_sparse_count_entries (matrix);

  for (size_t row = matrix->n_rows; row-- > 0;)
    {
      for (size_t i = matrix->starts[row]; i < matrix->starts[row + 1]; i++)
        add_entry (self, transposes ? matrix->columns[i] : (guint32) row,
                   transposes ? (guint32) row : matrix->columns[i], matrix->values[i]);
      if (held - matrix->starts[row] > SLICE_ENTRIES)
        {
          held = matrix->starts[row];
          ft_sparse_resize (matrix, held);
        }
    }
  ft_sparse_clear (matrix);
}

FtSparse
ft_scatter_gather (FtScatter *self)
{
  FtSparse matrix = ft_sparse_new (self->n_rows, self->n_columns, 0);
  size_t *next = self->counts;
  size_t n_moved = 0;

  for (size_t row = 0; row < self->n_rows; row++)
    {
      matrix.starts[row + 1] = matrix.starts[row] + self->counts[row];
      next[row] = matrix.starts[row];
    }
  ft_sparse_resize (&matrix, ft_sparse_count_entries (&matrix));
  for (size_t band = 0; band <= self->n_rows / BAND_ROWS; band++)
    {
      for (; self->bands[band] != NULL; drop_page (&self->bands[band]))
        {
          const Page *page = self->bands[band];

          for (size_t i = page->n_entries; i-- > 0;)
            {
              const size_t entry = next[band * BAND_ROWS + (page->entries[i].place >> COLUMN_BITS)]++;

              matrix.columns[entry] = page->entries[i].place & ((1U << COLUMN_BITS) - 1);
              matrix.values[entry] = page->entries[i].value;
            }
          n_moved += page->n_entries;
        }
      if (n_moved > SLICE_ENTRIES)
        {
          malloc_trim (0);
          n_moved = 0;
        }
    }
  return matrix;
}
