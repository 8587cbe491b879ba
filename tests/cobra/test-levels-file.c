/* Tables of levels, and of their samples' groups, as biologists save them. */
#include "cobra/ft-level-grid.h"
#include "formats/cobra/ft-levels-file.h"
#include "formats/ft-xlsx-write.h"
#include "formats/sampling/ft-groups-file.h"
#include "support/ft-test.h"

#define CLEAN "a: G=1 H=3; b: G=2 H=4; "

typedef struct
{
  const char *name;
  const char *file;
  const char *expected;
} Case;

static const Case readable[] = {
  { "sample-beside-tissue", "Gene,Tissue,Sample,nTPM\nG,t,a,1\nG,t,b,2\nH,t,a,3\nH,t,b,4\n", CLEAN },
  { "any-heading", "Gene,Biopsy,Signal\nG,a,1\nG,b,2\nH,a,3\nH,b,4\n", CLEAN },
  { "no-heading", "Gene,,TPM\nG,a,1\nG,b,2\nH,a,3\nH,b,4\n", CLEAN },
  { "numbered-samples", "Gene,Day,TPM\nG,1,1\nG,2,2\nH,1,3\nH,2,4\n", "1: G=1 H=3; 2: G=2 H=4; " },
  { "two-keys", "Gene,Patient,Tissue,TPM\nG,p,t,1\nG,p,n,2\nG,q,t,3\nH,p,t,4\nH,p,n,5\nH,q,t,6\n",
    "p t: G=1 H=4; p n: G=2 H=5; q t: G=3 H=6; " },
  { "small-sample", "Gene,Donor,TPM\nG,a,1\nH,a,2\nI,a,3\nG,b,4\n", "a: G=1 H=2 I=3; b: G=4 H=nan I=nan; " },
  { "remarks", "Gene,Call,Donor,TPM\nG,x,a,1\nG,y,b,2\nH,z,a,3\nH,z,b,4\n", CLEAN },
  { "transcripts", "gene,transcript,a,b\nG,t1,1,0\nG,t2,0,2\nH,t3,3,0\nH,t4,0,4\n", CLEAN },
  { "stained-cell-types", "Gene,Tissue,Cell type,Level\nG,a,x,Low\nG,a,y,High\nH,a,x,Medium\nH,a,y,Low\n",
    "a: G=3 H=2; " },
  { "merged-genes", "Gene,Sample,TPM\nG,a,1\n,b,2\nH,a,3\n,b,4\n", CLEAN },
  { "merged-samples", "Gene,Sample,TPM\nG,a,1\nH,,3\nG,b,2\nH,,4\n", CLEAN },
  { "unnamed-genes", "Gene,Sample,TPM\nG,a,1\n,a,9\nH,a,3\n,a,9\nG,b,2\n,b,9\nH,b,4\n,b,9\n", CLEAN },
  { "footer", "Gene,Sample,TPM\nG,a,1\nG,b,2\nH,a,3\nH,b,4\nTotal,,10\nSource,atlas\n", CLEAN },
  { "unmeasured-sample", "Gene,Sample,TPM\nG,a,1\nG,b,NA\n", "a: G=1; " },
  { "probe-kinds", "gene,kind,a,b\nG,x,1,0\nG,y,0,2\nH,x,3,0\nH,y,0,4\n", CLEAN },
  { "two-measures", "gene,biopsy,TPM,FPKM\nG,a,1,9\nG,b,2,9\nH,a,3,9\nH,b,4,9\n", CLEAN },
  { "leftmost-values", "Gene,Sample,FPKM,TPM\nG,a,1,9\nG,b,2,9\nH,a,3,9\nH,b,4,9\n", CLEAN },
  { "sample-called-index", "index,gene,Index\n0,G,1\n", "Index: G=1; " },
  { "ntpm", "Gene,Cell line,TPM,pTPM,nTPM\nG,a,9,8,1\nG,b,8,7,2\nH,a,7,6,3\nH,b,6,5,4\n", CLEAN },
  { "letter-case", "Gene,Sample,TPM\nG,a,1\ng,b,2\nH,A,3\nH,B,4\n", CLEAN },
  { "units", "gene;a;b\nG;1;2,0 TPM\nH;3;4tpm\n", CLEAN },
  { "gene-facts", "gene,Entrez_Gene_Id,Chr,Start,End,Length,Band,a,b\nG,7,1,5,9,4,7q21,1,2\nH,8,2,5,9,4,1p3,3,4\n",
    CLEAN },
  { "time-course", "gene,Start,End\nG,1,2\n", "Start: G=1; End: G=2; " },
  { "row-numbers", ",gene,a,b\n1,G,1,2\n2,H,3,4\n", CLEAN },
  { "r-row-names", "a,b\nG,1,2\nH,3,4\n", CLEAN },
  { "r-row-numbers", "gene,a,b\n1,G,1,2\n2,H,3,4\n", CLEAN },
};

static const Case refused[] = {
  { "blank-heading", "gene,a,,c\nG,1,2,3\n", "row 2, column C: “2” has no heading" },
  { "other-unit", "gene,a,b\nG,1,2 a.u.\n", "row 2, column C: “2 a.u.” is not a number" },
  { "mixed-units", "gene,a,b\nG,1 TPM,2 FPKM\n", "row 2, column C: “2 FPKM” is not in TPM" },
  { "blank-sample", "Gene,Sample,TPM\nG,a,1\nG,b,2\nH,a,3\nH,,4\n", "row 5, column B: This cell is empty" },
  { "which-values", "Gene,Donor,x,y\nG,a,1,1\nG,b,2,2\nH,a,3,3\nH,b,4,4\n", "repeat for each “Donor”" },
  { "two-value-columns", "Gene,Sample,TPM,tpm\nG,a,1,2\n", "row 1, column D: Two columns" },
  { "decimal-commas", "gene,a\nG,1,5\nH,2,5\n", "separator" },
};

static void
test_readable (gconstpointer data)
{
  const Case *each = data;
  g_autofree char *path = ft_test_write_file ("levels.csv", each->file);
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTableSet) tables = ft_levels_file_load (path, &error);
  g_autoptr (GString) text = g_string_new (NULL);
  FtLevelGrid grid = { 0 };

  g_assert_no_error (error);
  g_assert_true (ft_level_grid_unpack (tables, &grid, NULL));
  for (size_t sample = 0; sample < grid.n_samples; sample++)
    {
      g_string_append_printf (text, "%s:", ft_table_get_text (grid.samples, sample, 0));
      for (size_t item = 0; item < grid.n_items; item++)
        g_string_append_printf (text, " %s=%g", ft_table_get_text (grid.items, item, 0),
                                (double) grid.values[sample * grid.n_items + item]);
      g_string_append (text, "; ");
    }
  g_assert_cmpstr (text->str, ==, each->expected);
}

static void
test_refused (gconstpointer data)
{
  const Case *each = data;
  g_autofree char *path = ft_test_write_file ("levels.csv", each->file);
  g_autoptr (GError) error = NULL;

  g_assert_null (ft_levels_file_load (path, &error));
  ft_assert_error_says (error, "levels.csv: ");
  ft_assert_error_says (error, each->expected);
}

static FtTableSet *
load_with_second_sheet (const char *heading, const char *item, GError **error)
{
  g_autoptr (FtTableSet) set = ft_table_set_new ();
  const FtNamedTable sheets[] = { { "first", ft_table_set_add_table (set, "first", "gene", "a") },
                                  { "second", ft_table_set_add_table (set, "second", "id", heading) } };
  g_autofree char *path = ft_test_dup_scratch_path ("levels.xlsx");

  for (size_t i = 0; i < G_N_ELEMENTS (sheets); i++)
    {
      ft_table_append_text (ft_table_set_get_table (set, sheets[i].name), i == 0 ? "G" : item);
      ft_table_append_number (ft_table_set_get_table (set, sheets[i].name), 1.0);
    }

  g_autoptr (GBytes) bytes = ft_xlsx_write (sheets, G_N_ELEMENTS (sheets), NULL);

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes), NULL));
  return ft_levels_file_load (path, error);
}

static void
test_no_sheet_of_levels_is_lost (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTableSet) tables = load_with_second_sheet ("length", "G", NULL);
  g_autoptr (FtTableSet) with_ages = load_with_second_sheet ("age", "P1", NULL);

  g_assert_nonnull (tables);
  g_assert_nonnull (with_ages);
  g_assert_null (load_with_second_sheet ("b", "G", &error));
  ft_assert_error_says (error, "“second” holds levels too");
}

static void
test_groups_ignore_letter_case (void)
{
  g_autofree char *path = ft_test_write_file ("groups.csv", "sample,group\na,Tumour\nb,tumour\n");
  g_autoptr (FtTableSet) tables = ft_groups_file_load (path, NULL);

  g_assert_cmpstr (ft_table_read_text (ft_table_set_get_table (tables, "groups"), 1, "group"), ==, "Tumour");
}

static void
add_cases (const Case *cases, size_t n_cases, GTestDataFunc test)
{
  for (size_t i = 0; i < n_cases; i++)
    {
      g_autofree char *path = g_strconcat ("/levels-file/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  add_cases (readable, G_N_ELEMENTS (readable), test_readable);
  add_cases (refused, G_N_ELEMENTS (refused), test_refused);
  g_test_add_func ("/levels-file/sheets", test_no_sheet_of_levels_is_lost);
  g_test_add_func ("/levels-file/groups", test_groups_ignore_letter_case);
  return g_test_run ();
}
