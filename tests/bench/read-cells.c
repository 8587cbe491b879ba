/* read-cells FILE...: reads cells and does nothing else, for timing. Prints what it found. */
#include "formats/cells/ft-cells-file.h"

#include <locale.h>
#include <stdio.h>

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  double total = 0.0;

  if (argc < 2 || setlocale (LC_ALL, "") == NULL)
    g_error ("Usage: read-cells FILE...");

  g_autoptr (FtCells) cells = ft_cells_load ((const char *const *) argv + 1, NULL, NULL, &(FtRun){ 0 }, &error);

  if (cells == NULL)
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }

  g_autofree char *summary = ft_cells_dup_summary (cells);

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    total += cells->expression->totals[cell];
  printf ("%s %zu values add up to %.2f; %u types.\n", summary, ft_sparse_count_entries (&cells->expression->matrix),
          total, cells->types->names->len);
  return 0;
}
