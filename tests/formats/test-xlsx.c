#include "base/ft-error.h"
#include "formats/ft-file.h"
#include "formats/ft-grid-file.h"
#include "formats/ft-import.h"
#include "support/ft-test.h"

#include <gsf/gsf.h>

#define RELATIONS "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
#define RELATION(id, kind, target) "<Relationship Id='" id "' Type='" RELATIONS "/" kind "' Target='" target "'/>"
#define RELATION_LIST(items)                                                                                           \
  "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>" items "</Relationships>"
#define SHEET(rows) "<worksheet><sheetData>" rows "</sheetData></worksheet>"

static void
add_part (GsfOutfile *folder, const char *name, const char *xml)
{
  GsfOutput *part = gsf_outfile_new_child (folder, name, FALSE);

  gsf_output_puts (part, xml);
  gsf_output_close (part);
  g_object_unref (part);
}

/* A workbook that shows @sheet under two tabs, A and B, and under a hidden one. */
static GBytes *
new_workbook (const char *sheet)
{
  GsfOutput *memory = gsf_output_memory_new ();
  GsfOutfile *zip = gsf_outfile_zip_new (memory, NULL);
  GsfOutput *relations = gsf_outfile_new_child (zip, "_rels", TRUE);

  add_part (GSF_OUTFILE (relations), ".rels", RELATION_LIST (RELATION ("w", "officeDocument", "book.xml")));
  add_part (GSF_OUTFILE (relations), "book.xml.rels",
            RELATION_LIST (RELATION ("s", "worksheet", "sheet.xml") RELATION ("t", "sharedStrings", "strings.xml")));
  gsf_output_close (relations);
  g_object_unref (relations);
  add_part (zip, "book.xml",
            "<workbook xmlns:r='" RELATIONS "'><sheets><sheet name='A' r:id='s'/><sheet name='B' r:id='s'/>"
            "<sheet name='Old' state='hidden' r:id='s'/></sheets></workbook>");
  add_part (zip, "strings.xml", "<sst><si/><si><r><t>SER</t></r><r><t>g</t></r><rPh><t>hint</t></rPh></si></sst>");
  add_part (zip, "sheet.xml", sheet);
  gsf_output_close (GSF_OUTPUT (zip));
  g_object_unref (zip);

  GBytes *bytes =
      g_bytes_new (gsf_output_memory_get_bytes (GSF_OUTPUT_MEMORY (memory)), (size_t) gsf_output_size (memory));

  g_object_unref (memory);
  return bytes;
}

static void
test_cells (void)
{
  g_autoptr (GBytes) bytes = new_workbook (SHEET ("<row r='3'><c r='B3' t='s'><v>1</v></c><c><f>1+1</f><v>2</v></c><c/>"
                                                  "<c t='inlineStr'><is><t>a &amp; b</t></is></c><c><f>A1</f></c></row>"
                                                  "<row><c r='XFD1048576'><v>1E-3</v></c></row>"));
  g_autoptr (GPtrArray) grids = ft_grids_parse_phrases (bytes, NULL);
  const FtGrid *grid = grids->pdata[0];

  g_assert_cmpuint (grids->len, ==, 2);
  g_assert_cmpuint (ft_grid_get_row (grid, 0).line, ==, 3);
  g_assert_cmpstr (ft_grid_get_cell (grid, 0, 1)->text, ==, "SERg");
  g_assert_cmpfloat (ft_grid_get_cell (grid, 0, 2)->number, ==, 2.0);
  g_assert_cmpint (ft_grid_get_cell (grid, 0, 3)->kind, ==, FT_CELL_MISSING);
  g_assert_cmpstr (ft_grid_get_cell (grid, 0, 4)->text, ==, "a & b");
  g_assert_cmpint (ft_grid_get_cell (grid, 0, 5)->kind, ==, FT_CELL_TEXT);
  g_assert_cmpfloat (ft_grid_get_cell (grid, 1, FT_GRID_MAX_COLUMNS - 1)->number, ==, 0.001);
}

static void
test_tabs_become_samples (void)
{
  g_autoptr (GBytes) bytes = new_workbook (SHEET ("<row><c t='s'><v>1</v></c><c><v>0</v></c><c><v>100</v></c></row>"));
  g_autofree char *path = ft_test_dup_scratch_path ("misnamed.csv");

  g_assert_true (ft_file_save (path, bytes, NULL));

  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtSamples) samples = ft_import_samples ((const char *const[]){ path, NULL }, NULL, NULL, warnings, NULL);

  g_ptr_array_add (warnings, NULL);

  g_autofree char *said = g_strjoinv ("\n", (char **) warnings->pdata);

  g_assert_true (g_regex_match_simple ("Old.*hidden, so it is left out", said, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT));
  g_assert_cmpuint (samples->n_items, ==, 2);
  g_assert_cmpstr (samples->items[1].name, ==, "B");
  g_assert_cmpfloat (samples->items[1].mids[0].masses[0].mean, ==, 1.0);
}

static void
assert_refused (GBytes *bytes, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ft_grids_parse_phrases (bytes, &error));
  ft_assert_error_says (error, words);
}

static void
test_broken_sheets (void)
{
  static const char *const cases[][2] = {
    { SHEET ("<row><c r='ZZZZZZZZZZZZZZZZ1'><v>1</v></c></row>"), "is outside" },
    { SHEET ("<row r='99999999999'/>"), "is outside" },
    { SHEET ("<row><c t='s'><v>2</v></c></row>"), "damaged" },
    { SHEET ("<row><c r='B1'><v>1</v></c><c r='A1'><v>1</v></c></row>"), "out of order" },
    { "<worksheet><sheetData><row><c><v>1", "damaged" },
    { "<!DOCTYPE worksheet [<!ENTITY a 'b'>]>" SHEET (""), "damaged" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = new_workbook (cases[i][0]);

      assert_refused (bytes, cases[i][1]);
    }
}

static void
test_crowded_element (void)
{
  g_autoptr (GString) sheet = g_string_new ("<worksheet");

  for (int attribute = 0; attribute < 5000; attribute++)
    g_string_append_printf (sheet, " a%d=''", attribute);
  g_string_append (sheet, "><sheetData><row><c><v>1</v></c></row></sheetData></worksheet>");

  g_autoptr (GBytes) bytes = new_workbook (sheet->str);

  assert_refused (bytes, "damaged");
}

/* A copy of @zip with the field at @offset of every entry in its central directory set to @value. */
static GBytes *
new_with_field (GBytes *zip, size_t offset, guint32 value)
{
  const size_t length = g_bytes_get_size (zip);
  guint8 *data = g_memdup2 (g_bytes_get_data (zip, NULL), length);

  for (size_t i = 0; i + offset + sizeof value <= length; i++)
    if (memcmp (data + i, "PK\1\2", 4) == 0)
      GSF_LE_SET_GUINT32 (data + i + offset, value);
  return g_bytes_new_take (data, length);
}

static void
test_broken_archives (void)
{
  const size_t crc_offset = 16;
  const size_t unpacked_size_offset = 24;
  g_autoptr (GBytes) whole = new_workbook (SHEET (""));
  g_autoptr (GBytes) half = g_bytes_new_from_bytes (whole, 0, g_bytes_get_size (whole) / 2);
  g_autoptr (GBytes) altered = new_with_field (whole, crc_offset, 1);
  g_autoptr (GBytes) bomb = new_with_field (whole, unpacked_size_offset, 2000000000);

  assert_refused (half, "damaged");
  assert_refused (altered, "damaged");
  assert_refused (bomb, "unpacks to more than");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/xlsx/cells", test_cells);
  g_test_add_func ("/xlsx/tabs-become-samples", test_tabs_become_samples);
  g_test_add_func ("/xlsx/broken-sheets", test_broken_sheets);
  g_test_add_func ("/xlsx/broken-archives", test_broken_archives);
  g_test_add_func ("/xlsx/crowded-element", test_crowded_element);
  return g_test_run ();
}
