#include "formats/cobra/ft-ranked-heading.h"

#include "base/ft-i18n.h"
#include "formats/ft-compounds.h"

size_t
ft_ranked_heading_rank (const char *text, const char *headings)
{
  g_autofree char *folded = ft_name_dup_folded (text);
  g_autofree char *key = g_strconcat (" ", folded, " ", NULL);
  const char *place = *folded != '\0' ? strstr (headings, key) : NULL;

  return place != NULL ? (size_t) (place - headings) : FT_NONE;
}

gboolean
ft_ranked_heading_find (const FtGrid *grid, size_t row, const char *headings, size_t *column, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);
  const FtCell *twin = NULL;
  size_t best = FT_NONE;

  *column = FT_NONE;
  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    {
      const size_t rank = ft_ranked_heading_rank (cell->text, headings);

      if (rank < best)
        {
          best = rank;
          *column = cell->column;
          twin = NULL;
        }
      else if (rank == best && rank != FT_NONE)
        twin = cell;
    }
  return twin == NULL || ft_grid_fail (grid, row, twin->column, error, _ ("Two columns are called “%s”."), twin->text);
}
