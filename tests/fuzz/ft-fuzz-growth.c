#include "formats/growth/ft-growth-import.h"
#include "fuzz/ft-fuzz.h"
#include "growth/ft-wells.h"

/* Whatever the importer accepts, the analyses must too. */
static gboolean
run_growth (GBytes *input, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtTable) table =
      ft_growth_import ((const char *[]){ ft_fuzz_write_file (input), NULL }, NULL, warnings, error);
  g_autoptr (FtWells) wells = table != NULL ? ft_wells_new (table, "", NULL) : NULL;

  g_assert_true ((table != NULL) == (wells != NULL));
  return table != NULL;
}

const FtFuzzTarget ft_fuzz_growth_targets[] = { { "growth", run_growth }, { NULL, NULL } };
