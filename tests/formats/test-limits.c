/* Small files that would swell without end, or that point outside themselves. */
#include "formats/cells/ft-cells-file.h"
#include "formats/cells/ft-gene-sets-file.h"
#include "formats/ft-file.h"
#include "formats/ft-model-file.h"
#include "formats/ft-sbml.h"
#include "support/ft-test.h"

#include <glib/gstdio.h>
#include <unistd.h>
#include <zlib.h>

#define MEGABYTE ((size_t) 1 << 20)
#define BANNER "%%MatrixMarket matrix coordinate integer general\n"
#define SBML "<sbml xmlns='http://www.sbml.org/sbml/level3/version1/core' level='3' version='1'>"

/* The text is @head, then @n_megabytes of @filler, each after @lead, then @tail. */
typedef struct
{
  const char *name;
  gboolean (*load) (const char *path, GError **error);
  const char *head;
  const char *lead;
  const char *filler;
  size_t n_megabytes;
  const char *tail;
  const char *words;
} Bomb;

static gboolean
load_cells (const char *path, GError **error)
{
  g_autoptr (FtCells) cells =
      ft_cells_load ((const char *const[]){ path, NULL }, NULL, NULL, &(FtRun){ .n_threads = 2 }, error);

  return cells != NULL;
}

static gboolean
load_matrix (const char *path, GError **error)
{
  g_free (ft_test_write_file ("barcodes.tsv", "c1\nc2\n"));
  g_free (ft_test_write_file ("features.tsv", "PHGDH\nPSPH\n"));
  return load_cells (path, error);
}

static gboolean
load_barcodes (const char *path, GError **error)
{
  g_autofree char *matrix = ft_test_write_file ("matrix.mtx", BANNER "2 2 1\n1 1 1\n");

  g_free (ft_test_write_file ("features.tsv", "PHGDH\nPSPH\n"));
  return load_cells (matrix, error);
}

static gboolean
load_sets (const char *path, GError **error)
{
  g_autoptr (FtTableSet) sets = ft_gene_sets_load (path, error);

  return sets != NULL;
}

static gboolean
load_model (const char *path, GError **error)
{
  g_autoptr (FtModel) model = ft_model_load (path, error);

  return model != NULL;
}

static const Bomb bombs[] = {
  { "columns.csv", load_cells, "gene", "", ",", 20, "c\nPHGDH,1,2\n", "at most 10000000 columns" },
  { "line.csv", load_cells, "gene,", "", "a", 300, "\n", "A line may be at most" },
  { "blank.csv", load_cells, "gene,a,b\nPHGDH,1,2\n", "\n", " ", 210, "\n", "200 MB of blank lines" },
  { "blank.mtx", load_matrix, BANNER "2 2 1\n1 1 1", "\n%", " ", 210, "\n", "200 MB of blank lines" },
  { "barcodes.tsv", load_barcodes, "c1\nc2", "\nc\t\t\t", "a", 600, "\n", "at most 500 MB" },
  { "shape.mtx", load_matrix, BANNER "3000000000 3000000000 1\n1 1 1\n", "", "", 0, "", "3000000000 rows" },
  { "values.mtx", load_matrix, BANNER "2 2 9000000000\n1 1 1\n", "", "", 0, "", "the limits are" },
  { "set.gmt", load_sets, "set\t", "", "\t", 2, "PHGDH\n", "at most 1000000 genes" },
  { "sets.gmt", load_sets, "set\t\tPHGDH", "\n#", "a", 120, "\n", "at most 100 MB" },
  { "wide.json", load_model, "{\"reactions\":[", "", "0,", 12, "0]}", "more than 5000000 values" },
  { "deep.json", load_model, "{\"reactions\":", "", "[", 1, "", "nested too deeply" },
  { "wide.xml", load_model, SBML, "", "<a/>", 24, "</sbml>", "too large for a model" },
  { "deep.xml", load_model, SBML, "", "<ab>", 1, "", "nested too deeply" },
};

/* A gzip file may be any number of members, so one is packed once and written many times. */
static void
append_members (GString *packed, const char *text, size_t n_copies)
{
  g_autofree char *path = ft_test_dup_scratch_path ("member");
  g_autofree char *member = NULL;
  gzFile file = gzopen (path, "wb1");
  size_t size = 0;

  gzputs (file, text);
  gzclose (file);
  g_assert_true (g_file_get_contents (path, &member, &size, NULL));
  g_unlink (path);
  for (size_t i = 0; i < n_copies; i++)
    g_string_append_len (packed, member, (gssize) size);
}

static void
test_bomb (gconstpointer data)
{
  const Bomb *bomb = data;
  g_autofree char *name = g_strconcat (bomb->name, ".gz", NULL);
  g_autofree char *path = ft_test_dup_scratch_path (name);
  g_autoptr (GString) packed = g_string_new (NULL);
  g_autoptr (GString) megabyte = g_string_new (bomb->lead);
  g_autoptr (GError) error = NULL;

  while (bomb->n_megabytes > 0 && megabyte->len < MEGABYTE)
    g_string_append (megabyte, bomb->filler);
  append_members (packed, bomb->head, 1);
  append_members (packed, megabyte->str, bomb->n_megabytes);
  append_members (packed, bomb->tail, 1);
  g_assert_true (g_file_set_contents (path, packed->str, (gssize) packed->len, NULL));
  g_assert_false (bomb->load (path, &error));
  ft_assert_error_says (error, bomb->words);
  ft_assert_error_says (error, name);
}

static void
test_oversized_file (void)
{
  g_autofree char *path = ft_test_write_file ("huge.xml", SBML);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (truncate (path, (off_t) FT_MAX_FILE_BYTES + 1), ==, 0);
  g_assert_false (load_model (path, &error));
  ft_assert_error_says (error, "more than the limit");
}

/* Text in UTF-16 takes the way of a workbook, where only the filled cells count. */
static void
test_far_flung_cell (void)
{
  g_autofree char *path = ft_test_dup_scratch_path ("sparse.csv");
  g_autofree char *gap = g_strnfill (16000, ',');
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  size_t size = 0;

  for (size_t row = 0; row < 2000; row++)
    g_string_append (text, "A,1\n");
  g_string_append_printf (text, "B%s1\n", gap);

  g_autofree char *wide = g_convert (text->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);

  g_assert_true (g_file_set_contents (path, wide, (gssize) size, NULL));
  g_assert_false (load_cells (path, &error));
  ft_assert_error_says (error, "more than 20000000 cells");
}

static void
test_hdf5 (void)
{
  g_autofree char *crumbled = ft_test_dup_source_path ("tests/formats/cells/crumbled.h5");
  g_autofree char *swollen = ft_test_dup_source_path ("tests/formats/cells/swollen.h5ad");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (FtCells) cells =
      ft_cells_load ((const char *const[]){ swollen, NULL }, NULL, warnings, &(FtRun){ .n_threads = 1 }, NULL);

  g_assert_nonnull (cells);
  g_assert_cmpuint (warnings->len, ==, 1);
  g_assert_nonnull (strstr (warnings->pdata[0], "“note” could not be read"));
  g_assert_false (load_cells (crumbled, &error));
  ft_assert_error_says (error, "tiny chunks");
}

static void
test_crowded_element (void)
{
  static const char *const prefixes[] = { "", "xmlns:" };

  for (size_t i = 0; i < G_N_ELEMENTS (prefixes); i++)
    {
      g_autoptr (GString) text = g_string_new (SBML "\n<model");
      g_autoptr (GError) error = NULL;

      for (int attribute = 0; attribute < 5000; attribute++)
        g_string_append_printf (text, " %sa%d='urn:a'", prefixes[i], attribute);

      g_autofree char *path = ft_test_write_file ("crowded.xml", g_string_append (text, "/></sbml>")->str);

      g_assert_false (load_model (path, &error));
      ft_assert_error_says (error, "Line 2: An element has too many attributes");
    }
}

/* The other file has a second species, which would show if it were let in. */
static void
test_xml_stays_inside (void)
{
  g_autofree char *other = ft_test_write_file ("other.xml", "<species id='B' compartment='c'/>");
  g_autofree char *entity = g_strdup_printf ("<!DOCTYPE sbml [<!ENTITY b SYSTEM '%s'>]>", other);
  g_autofree char *dtd = g_strdup_printf ("<!DOCTYPE sbml SYSTEM '%s'>", other);
  g_autofree char *include =
      g_strdup_printf ("<x:include xmlns:x='http://www.w3.org/2001/XInclude' href='%s'/>", other);
  const char *const cases[][2] = { { entity, "&b;" }, { dtd, "" }, { "", include } };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (
          cases[i][0], SBML "<model id='m'><listOfCompartments><compartment id='c'/></listOfCompartments>",
          "<listOfSpecies><species id='A' compartment='c'/>", cases[i][1], "</listOfSpecies><listOfReactions>",
          "<reaction id='v' reversible='false'><listOfProducts><speciesReference species='A' stoichiometry='1'/>",
          "</listOfProducts></reaction></listOfReactions></model></sbml>", NULL);
      g_autoptr (GBytes) contents = g_bytes_new_static (text, strlen (text));
      g_autoptr (GError) error = NULL;
      g_autoptr (FtModel) model = ft_sbml_parse (contents, &error);

      if (*cases[i][0] != '\0')
        ft_assert_error_says (error, "DOCTYPE");
      else
        {
          g_assert_no_error (error);
          g_assert_cmpuint (model->n_metabolites, ==, 1);
        }
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  for (size_t i = 0; i < G_N_ELEMENTS (bombs); i++)
    {
      g_autofree char *path = g_strconcat ("/limits/bomb/", bombs[i].name, NULL);

      g_test_add_data_func (path, &bombs[i], test_bomb);
    }
  g_test_add_func ("/limits/oversized-file", test_oversized_file);
  g_test_add_func ("/limits/far-flung-cell", test_far_flung_cell);
  g_test_add_func ("/limits/hdf5", test_hdf5);
  g_test_add_func ("/limits/crowded-element", test_crowded_element);
  g_test_add_func ("/limits/xml-stays-inside", test_xml_stays_inside);
  return g_test_run ();
}
