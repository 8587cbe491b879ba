#include "formats/communication/ft-gene-table-file.h"
#include "formats/ft-csv-read.h"
#include "fuzz/ft-fuzz.h"

static gboolean
run_gene_table (GBytes *input, GError **error)
{
  g_autoptr (FtGrid) grid = ft_csv_read (input, error);

  if (grid == NULL)
    return FALSE;

  g_autoptr (FtTable) sensors = ft_gene_table_read (grid, FT_GENE_TABLE_SENSORS, NULL);
  g_autoptr (FtTable) enzymes = sensors == NULL ? ft_gene_table_read (grid, FT_GENE_TABLE_ENZYMES, error) : NULL;

  return sensors != NULL || enzymes != NULL;
}

const FtFuzzTarget ft_fuzz_gene_table_targets[] = { { "gene-table", run_gene_table }, { NULL, NULL } };
