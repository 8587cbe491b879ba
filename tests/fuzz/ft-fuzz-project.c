/* A project's records, given as text so that no checksum stands in the fuzzer's way. Each section is a table: its name,
 * then a header in which # marks the columns of numbers, then rows, with tabs between the cells. */
#include "formats/ft-hdf5.h"
#include "fuzz/ft-fuzz.h"
#include "project/ft-bundle.h"
#include "project/ft-cells-store.h"
#include "project/ft-records.h"
#include "project/ft-samples-store.h"

#define MODEL                                                                                                          \
  "<sbml xmlns='http://www.sbml.org/sbml/level3/version1/core' level='3' version='1'><model id='m'>"                   \
  "<listOfCompartments><compartment id='c'/></listOfCompartments><listOfSpecies>"                                      \
  "<species id='A' compartment='c' boundaryCondition='true'/><species id='B' compartment='c' "                         \
  "boundaryCondition='true'/></listOfSpecies><listOfReactions><reaction id='v' reversible='false'><listOfReactants>"   \
  "<speciesReference species='A' stoichiometry='1'/></listOfReactants><listOfProducts>"                                \
  "<speciesReference species='B' stoichiometry='1'/></listOfProducts></reaction></listOfReactions></model></sbml>"

/* The names of members, for which the cells @model and @data stand. */
typedef struct
{
  const char *model;
  const char *data;
} Names;

static void
append_row (FtTable *table, const char *line, Names names)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", -1);
  const size_t n_cells = g_strv_length (cells);

  for (size_t column = 0; column < ft_table_get_n_columns (table); column++)
    {
      const char *text = column < n_cells ? cells[column] : "";

      if (ft_table_get_column_type (table, column) == FT_COLUMN_NUMBER)
        ft_table_append_number (table, g_ascii_strtod (text, NULL));
      else if (g_str_equal (text, "@model"))
        ft_table_append_text (table, names.model);
      else
        ft_table_append_text (table, g_str_equal (text, "@data") ? names.data : text);
    }
}

static void
add_table (FtTableSet *set, const char *section, Names names)
{
  g_auto (GStrv) lines = g_strsplit (section, "\n", -1);

  if (g_strv_length (lines) < 2 || lines[1][0] == '\0' || ft_table_set_get_table (set, lines[0]) != NULL)
    return;

  g_auto (GStrv) headings = g_strsplit (lines[1], "\t", -1);
  FtTable *table = ft_table_new ();

  for (size_t i = 0; headings[i] != NULL; i++)
    {
      const gboolean is_number = headings[i][0] == '#';

      if (ft_table_find_column (table, headings[i] + is_number) == FT_NONE)
        ft_table_add_columns (table, is_number ? FT_COLUMN_NUMBER : FT_COLUMN_TEXT, headings[i] + is_number, NULL);
    }
  for (size_t i = 2; lines[i] != NULL && lines[i][0] != '\0'; i++)
    append_row (table, lines[i], names);
  ft_table_set_take_table (set, lines[0], table);
}

static FtTableSet *
new_tables (GBytes *input, Names names)
{
  g_auto (GStrv) sections = ft_fuzz_dup_sections (input);
  FtTableSet *set = ft_table_set_new ();

  for (size_t i = 0; sections[i] != NULL; i++)
    add_table (set, sections[i], names);
  return set;
}

static gboolean
run_stored_samples (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) set = new_tables (input, (Names){ "", "" });
  g_autoptr (FtSamples) samples = ft_samples_restore (set, error);

  return samples != NULL;
}

static FtTableSet *
dup_block (gconstpointer set, const char *member, GError **error)
{
  return ft_table_set_ref ((FtTableSet *) set);
}

/* Each column of numbers in the table "arrays" is an array too. */
static gboolean
run_stored_cells (GBytes *input, GError **error)
{
  g_autoptr (FtTableSet) set = new_tables (input, (Names){ "", "" });
  g_autoptr (FtTableSet) extras = ft_table_set_new ();
  const FtTable *arrays = ft_table_set_get_table (set, "arrays");

  for (size_t column = 0; arrays != NULL && column < ft_table_get_n_columns (arrays); column++)
    if (ft_table_get_column_type (arrays, column) == FT_COLUMN_NUMBER)
      {
        const size_t n_rows = ft_table_get_n_rows (arrays);
        float *values = g_new (float, n_rows);

        for (size_t row = 0; row < n_rows; row++)
          values[row] = (float) ft_table_get_number (arrays, row, column);
        ft_table_set_take_array (set, ft_table_get_column_name (arrays, column), values, n_rows);
      }

  const FtTable *parts = ft_records_require (set, FT_CELLS_PARTS, error);

  if (parts == NULL || !(ft_table_get_n_rows (parts) == 1 || ft_records_refuse ("parts", error)))
    return FALSE;

  g_autoptr (FtExpression) expression = ft_expression_restore (set, dup_block, set, error);
  g_autoptr (FtCells) cells = expression != NULL ? ft_cells_restore (set, expression, extras, error) : NULL;

  return cells != NULL;
}

/* Takes @contents, and returns their name. */
static const char *
add_member (GHashTable *members, GBytes *contents)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  char *name = g_strdup_printf ("part-%s.n%u", digest, g_hash_table_size (members));

  g_hash_table_insert (members, name, contents);
  return name;
}

static const char *
add_tables (GHashTable *members, GBytes *input, Names names, GError **error)
{
  g_autoptr (FtTableSet) set = new_tables (input, names);
  GBytes *contents = ft_hdf5_write (set, error);

  return contents != NULL ? add_member (members, contents) : NULL;
}

static GBytes *
fetch (gpointer members, const char *name)
{
  GBytes *contents = g_hash_table_lookup (members, name);

  return contents != NULL ? g_bytes_ref (contents) : NULL;
}

/* The same tables serve as the index, the samples and every result. */
static gboolean
run_project (GBytes *input, GError **error)
{
  g_autoptr (GHashTable) members =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
  const char *model = add_member (members, g_bytes_new_static (MODEL, strlen (MODEL)));
  const char *data = add_tables (members, input, (Names){ "", "" }, error);
  const char *index = data != NULL ? add_tables (members, input, (Names){ model, data }, error) : NULL;

  if (index == NULL)
    return FALSE;

  char *head = g_strdup_printf ("[Fluxtwin]\nformat=%d\nindex=%s\n", FT_FORMAT_VERSION, index);

  g_hash_table_insert (members, g_strdup (FT_BUNDLE_HEAD), g_bytes_new_take (head, strlen (head)));

  g_autoptr (FtProject) project = ft_bundle_unpack (fetch, members, error);

  return project != NULL;
}

const FtFuzzTarget ft_fuzz_project_targets[] = {
  { "stored-samples", run_stored_samples },
  { "stored-cells", run_stored_cells },
  { "project", run_project },
  { NULL, NULL },
};
