/* make-cells OUTPUT CELLS GENES [SAMPLES [DEPTH]]: simulated cells of 12 types. An OUTPUT that ends in .h5ad is one
 * file. Any other is a folder, with a gzipped 10x folder for each sample, S1 and on, and the truth in types.csv. */
#include "cells/ft-cell-simulation.h"
#include "formats/cells/ft-h5ad-write.h"

#include <stdio.h>
#include <zlib.h>

static gzFile
create (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_mkdir_with_parents (folder, 0777);

  /* Cell Ranger's level is 6, which inflates no faster than 4 and takes much longer to write. */
  gzFile file = gzopen (path, g_str_has_suffix (name, ".gz") ? "wb4" : "wbT");

  if (file == NULL)
    g_error ("Cannot write %s", path);
  return file;
}

static char *
prepend_number (char *text, size_t number, char after)
{
  *--text = after;
  do
    *--text = (char) ('0' + number % 10);
  while ((number /= 10) > 0);
  return text;
}

static void
write_matrix (const FtSparse *matrix, size_t first, size_t end, const char *folder)
{
  const size_t n_bytes = 32 * matrix->n_columns;
  g_autofree char *buffer = g_malloc (n_bytes);
  gzFile file = create (folder, "matrix.mtx.gz");

  gzprintf (file, "%%%%MatrixMarket matrix coordinate integer general\n%zu %zu %zu\n", matrix->n_columns, end - first,
            matrix->starts[end] - matrix->starts[first]);
  for (size_t cell = first; cell < end; cell++)
    {
      char *text = buffer + n_bytes;

      /* Written from the back, so the genes descend as in Cell Ranger's files. */
      for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
        {
          text = prepend_number (text, (size_t) matrix->values[i], '\n');
          text = prepend_number (text, cell - first + 1, ' ');
          text = prepend_number (text, (size_t) matrix->columns[i] + 1, ' ');
        }
      gzwrite (file, text, (unsigned) (buffer + n_bytes - text));
    }
  gzclose (file);
}

static void
write_sample (const FtExpression *expression, size_t first, size_t end, const char *folder)
{
  gzFile genes = create (folder, "features.tsv.gz");
  gzFile cells = create (folder, "barcodes.tsv.gz");

  for (size_t gene = 0; gene < expression->matrix.n_columns; gene++)
    gzprintf (genes, "SIM%08zu\t%s\tGene Expression\n", gene + 1, expression->symbols[gene]);
  for (size_t cell = first; cell < end; cell++)
    gzprintf (cells, "%s\n", expression->cells[cell]);
  gzclose (genes);
  gzclose (cells);
  write_matrix (&expression->matrix, first, end, folder);
}

static void
write_folders (const FtCells *cells, const char *output)
{
  gzFile types = create (output, "types.csv");

  gzprintf (types, "cell,cell_type\n");
  for (size_t cell = 0, first = 0; cell < ft_cells_count (cells); cell++)
    {
      gzprintf (types, "%s,%s\n", cells->expression->cells[cell], ft_labels_get (cells->types, cell));
      if (cell + 1 == ft_cells_count (cells) || cells->samples->codes[cell + 1] != cells->samples->codes[cell])
        {
          g_autofree char *folder = g_build_filename (output, ft_labels_get (cells->samples, cell), NULL);

          write_sample (cells->expression, first, cell + 1, folder);
          first = cell + 1;
        }
    }
  gzclose (types);
}

int
main (int argc, char **argv)
{
  FtCellSimulation spec = FT_CELL_SIMULATION_DEFAULTS;
  g_autoptr (GError) error = NULL;

  if (argc < 4)
    g_error ("Usage: make-cells OUTPUT CELLS GENES [SAMPLES [DEPTH]]");
  spec.n_cells = g_ascii_strtoull (argv[2], NULL, 10);
  spec.n_genes = g_ascii_strtoull (argv[3], NULL, 10);
  spec.n_samples = argc > 4 ? g_ascii_strtoull (argv[4], NULL, 10) : 1;
  spec.depth = argc > 5 ? g_ascii_strtod (argv[5], NULL) : spec.depth;
  spec.n_types = 12;
  spec.batch_effect = 0.2;

  g_autoptr (FtCells) cells = ft_cells_simulate (&spec, &(FtRun){ 0 }, NULL);

  if (!g_str_has_suffix (argv[1], ".h5ad"))
    write_folders (cells, argv[1]);
  else if (!ft_cells_save_h5ad (cells, NULL, argv[1], &(FtRun){ 0 }, &error))
    g_error ("%s", error->message);
  printf ("%zu values\n", ft_sparse_count_entries (&cells->expression->matrix));
  return 0;
}
