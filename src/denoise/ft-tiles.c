/* A tile holds a few cells' entries gene by gene. Their scores then stay in the nearest cache, and all else streams. */
#include "denoise/ft-tiles.h"

#include "base/ft-simd.h"

#include <string.h>

/* An entry is a float whose last byte gives way to the cell's place in its tile. */
#define TILE_CELLS ((size_t) 256)
#define CELL_MASK 0xFFU

/* No wider than AVX2's registers, or GCC does the arithmetic through memory where there is no AVX-512. */
#define LANES ((size_t) 8)
#define N_PARTS (FT_TILE_VECTORS / LANES)

/* Tiles are summed in so many slices, whatever the number of threads. */
#define N_SLICES ((size_t) 8)

typedef union
{
  float value;
  guint32 bits;
} Entry;

typedef float Lanes __attribute__ ((vector_size (LANES * sizeof (float))));

/* A number for each vector. */
typedef struct
{
  Lanes parts[N_PARTS];
} Panel;

struct _FtTiles
{
  const FtSparse *matrix;
  const FtRun *run;
  size_t n_tiles;
  Entry *entries;   /* A tile's start where its first cell's do in the matrix. */
  guint16 *lengths; /* For each tile, the number of each gene's entries. */
  Panel *vectors;   /* Per gene. */
  Panel *sums;      /* The same for each slice in turn. */
};

static gboolean
fill_tile (gpointer data, size_t tile, size_t worker, GError **error)
{
  const FtTiles *self = data;
  const FtSparse *matrix = self->matrix;
  const size_t first = tile * TILE_CELLS;
  const size_t end = MIN (first + TILE_CELLS, matrix->n_rows);
  guint16 *lengths = self->lengths + tile * matrix->n_columns;
  g_autofree size_t *nexts = g_new0 (size_t, matrix->n_columns);

  for (size_t i = matrix->starts[first]; i < matrix->starts[end]; i++)
    lengths[matrix->columns[i]]++;
  for (size_t gene = 0; gene < matrix->n_columns; gene++)
    nexts[gene] = gene > 0 ? nexts[gene - 1] + lengths[gene - 1] : matrix->starts[first];
  for (size_t cell = first; cell < end; cell++)
    for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
      {
        const guint32 rounded = ((Entry){ matrix->values[i] }.bits + CELL_MASK / 2) & ~CELL_MASK;

        self->entries[nexts[matrix->columns[i]]++].bits = rounded | (guint32) (cell - first);
      }
  return TRUE;
}

FtTiles *
ft_tiles_new (const FtSparse *matrix, const FtRun *run, GError **error)
{
  g_autoptr (FtTiles) self = g_new (FtTiles, 1);
  const size_t n_tiles = ft_count_chunks (matrix->n_rows, TILE_CELLS);
  Panel *panels = g_aligned_alloc ((1 + N_SLICES) * matrix->n_columns, sizeof (Panel), sizeof (Panel));

  *self = (FtTiles){ .matrix = matrix,
                     .run = run,
                     .n_tiles = n_tiles,
                     .entries = g_new (Entry, ft_sparse_count_entries (matrix)),
                     .lengths = g_new0 (guint16, n_tiles * matrix->n_columns),
                     .vectors = panels,
                     .sums = panels + matrix->n_columns };
  return ft_run_chunks (run, n_tiles, fill_tile, self, error) ? g_steal_pointer (&self) : NULL;
}

void
ft_tiles_free (FtTiles *self)
{
  g_free (self->entries);
  g_free (self->lengths);
  g_aligned_free (self->vectors);
  g_free (self);
}

FT_INLINE void
add_scaled (Panel *sum, float factor, const Panel *panel)
{
#pragma GCC unroll 4
  for (size_t i = 0; i < N_PARTS; i++)
    sum->parts[i] += factor * panel->parts[i];
}

FT_INLINE float
get_value (Entry entry)
{
  return (Entry){ .bits = entry.bits & ~CELL_MASK }.value;
}

FT_VECTORISED static void
score_tile (const FtTiles *self, size_t tile, Panel *scores)
{
  const size_t n_genes = self->matrix->n_columns;
  const guint16 *lengths = self->lengths + tile * n_genes;
  const Entry *entry = self->entries + self->matrix->starts[tile * TILE_CELLS];

  for (size_t gene = 0; gene < n_genes; gene++)
    {
      const Panel vectors = self->vectors[gene];

      for (const Entry *end = entry + lengths[gene]; entry < end; entry++)
        add_scaled (&scores[entry->bits & CELL_MASK], get_value (*entry), &vectors);
    }
}

/* Two sums at once, so that neither waits for its last addition. */
FT_VECTORISED static void
add_tile (const FtTiles *self, size_t tile, const Panel *scores, Panel *sums)
{
  const size_t n_genes = self->matrix->n_columns;
  const guint16 *lengths = self->lengths + tile * n_genes;
  const Entry *entry = self->entries + self->matrix->starts[tile * TILE_CELLS];

  for (size_t gene = 0; gene < n_genes; gene++)
    {
      const Entry *end = entry + lengths[gene];
      Panel even = { 0 };
      Panel odd = { 0 };

      for (; end - entry >= 2; entry += 2)
        {
          add_scaled (&even, get_value (entry[0]), &scores[entry[0].bits & CELL_MASK]);
          add_scaled (&odd, get_value (entry[1]), &scores[entry[1].bits & CELL_MASK]);
        }
      if (entry < end)
        add_scaled (&even, get_value (*entry), &scores[entry->bits & CELL_MASK]);
      entry = end;
      add_scaled (&even, 1.0F, &odd);
      add_scaled (&sums[gene], 1.0F, &even);
    }
}

typedef struct
{
  Panel origin; /* The scores of a cell that has nothing. */
  const FtTiles *tiles;
} Product;

/* All scores add up to 0, so only they need centring. */
static gboolean
multiply_slice (gpointer data, size_t slice, size_t worker, GError **error)
{
  const Product *product = data;
  const FtTiles *self = product->tiles;
  Panel *sums = self->sums + slice * self->matrix->n_columns;
  _Alignas(sizeof (Panel)) Panel scores[TILE_CELLS];

  memset (sums, 0, self->matrix->n_columns * sizeof *sums);
  for (size_t tile = self->n_tiles * slice / N_SLICES; tile < self->n_tiles * (slice + 1) / N_SLICES; tile++)
    {
      for (size_t cell = 0; cell < TILE_CELLS; cell++)
        scores[cell] = product->origin;
      score_tile (self, tile, scores);
      add_tile (self, tile, scores, sums);
    }
  return TRUE;
}

gboolean
ft_tiles_multiply (FtTiles *self, const double *means, const float *vectors, float *products, GError **error)
{
  const size_t n = self->matrix->n_columns;
  double centres[FT_TILE_VECTORS] = { 0 };
  Product product = { .tiles = self };

  for (size_t gene = 0; gene < n; gene++)
    for (size_t i = 0; i < FT_TILE_VECTORS; i++)
      {
        self->vectors[gene].parts[i / LANES][i % LANES] = vectors[i * n + gene];
        centres[i] += means[gene] * (double) vectors[i * n + gene];
      }
  for (size_t i = 0; i < FT_TILE_VECTORS; i++)
    product.origin.parts[i / LANES][i % LANES] = (float) -centres[i];
  if (!ft_run_chunks (self->run, N_SLICES, multiply_slice, &product, error))
    return FALSE;
  for (size_t gene = 0; gene < n; gene++)
    {
      for (size_t slice = 1; slice < N_SLICES; slice++)
        add_scaled (&self->sums[gene], 1.0F, &self->sums[slice * n + gene]);
      for (size_t i = 0; i < FT_TILE_VECTORS; i++)
        products[i * n + gene] = self->sums[gene].parts[i / LANES][i % LANES];
    }
  return TRUE;
}
