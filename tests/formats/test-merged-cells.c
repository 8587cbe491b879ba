/* A workbook with merged cells says what the same table says in full. */
#include "formats/ft-csv-write.h"
#include "formats/ft-import.h"
#include "formats/growth/ft-growth-import.h"
#include "support/ft-test.h"

static char *
dup_fixture (const char *name, const char *extension)
{
  g_autofree char *relative = g_strconcat ("tests/formats/containers/", name, ".", extension, NULL);

  return ft_test_dup_source_path (relative);
}

static char *
dup_text (const FtTable *table)
{
  g_autoptr (GBytes) csv = ft_csv_write (table);

  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static void
test_sample_sheet (gconstpointer extension)
{
  g_autofree char *data = ft_test_write_file ("data.csv", "sample,metabolite,mass,mean\nA,GLYg,0,1\nB,GLYg,0,1\n"
                                                          "C,GLYg,0,1\nD,GLYg,0,1\n");
  g_autofree char *sheet = dup_fixture ("merged-samples", extension);
  g_autoptr (GError) error = NULL;
  g_autoptr (FtSamples) samples =
      ft_import_samples ((const char *const[]){ data, sheet, NULL }, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (samples->items[1].patient, ==, "P1");
  g_assert_cmpfloat (samples->items[1].minutes, ==, 180.0);
  g_assert_cmpstr (samples->items[2].group, ==, "x");

  /* Blank, and under no merged cell. */
  g_assert_cmpstr (samples->items[3].patient, ==, "");
  g_assert_cmpstr (samples->items[3].group, ==, "");
}

static char *
dup_wells (const char *map)
{
  g_autofree char *curves = ft_test_write_file ("curves.csv", "hours,A1,A2,B1,B2\n0,1,2,3,4\n24,5,6,7,8\n");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (FtTable) table = ft_growth_import ((const char *const[]){ curves, map, NULL }, NULL, warnings, &error);

  g_assert_no_error (error);
  return dup_text (table);
}

static void
test_plate_maps (gconstpointer extension)
{
  static const char *const names[] = { "merged-list", "merged-grids" };
  g_autofree char *plain =
      ft_test_write_file ("map.csv", "well,line,drug,dose\nA1,PC9,X,5\nA2,PC9,X,5\nB1,PC9,Y,2\nB2,PC9,Y,7\n");
  g_autofree char *expected = dup_wells (plain);

  for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *map = dup_fixture (names[i], extension);
      g_autofree char *read = dup_wells (map);

      g_assert_cmpstr (read, ==, expected);
    }
}

int
main (int argc, char **argv)
{
  static const char *const extensions[] = { "xlsx", "xls", "ods" };

  ft_test_init (&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS (extensions); i++)
    {
      g_autofree char *sheet = g_strconcat ("/merged-cells/sample-sheet/", extensions[i], NULL);
      g_autofree char *maps = g_strconcat ("/merged-cells/plate-maps/", extensions[i], NULL);

      g_test_add_data_func (sheet, extensions[i], test_sample_sheet);
      g_test_add_data_func (maps, extensions[i], test_plate_maps);
    }
  return g_test_run ();
}
