#include "support/ft-test-names.h"

#include "support/ft-test.h"

#define N_NAMES G_N_ELEMENTS (names)
#define N_CELLS 60

/* As they stand between quotes in CSV and in JSON. */
static const struct
{
  const char *csv;
  const char *json;
} names[] = {
  { FT_TEST_MARKUP, FT_TEST_MARKUP }, { "=1+1", "=1+1" },         { "@x", "@x" },
  { "a\"\"b',", "a\\\"b'," },         { "t\tu\nv", "t\\tu\\nv" }, { "腫瘍%s%n", "腫瘍%s%n" },
};

static void
save (const char *name, GString *text)
{
  g_free (ft_test_write_file (name, text->str));
  g_string_free (text, TRUE);
}

static void
write_cells (void)
{
  static const char *const genes[] = { "PHGDH", "SLC1A4", "SHMT1", "HK1", "LDHA", "GPI", "=1+1", "@x", FT_TEST_MARKUP };
  GString *matrix = g_string_new ("gene");
  GString *types = g_string_new ("cell,cell_type,sample\n");

  for (size_t cell = 0; cell < N_CELLS; cell++)
    {
      g_string_append_printf (matrix, ",=" FT_TEST_MARKUP "%zu", cell);
      g_string_append_printf (types, "=" FT_TEST_MARKUP "%zu,\"%s\",\"%s\"\n", cell, names[cell % N_NAMES].csv,
                              names[cell / (N_CELLS / 2)].csv);
    }
  for (size_t gene = 0; gene < G_N_ELEMENTS (genes); gene++)
    {
      g_string_append_printf (matrix, "\n%s", genes[gene]);
      for (size_t cell = 0; cell < N_CELLS; cell++)
        g_string_append_printf (matrix, ",%d", g_test_rand_int_range (1, 4) + (cell % N_NAMES == gene % N_NAMES) * 40);
    }
  save (FT_TEST_ODD_CELLS, matrix);
  save ("types.csv", types);
  g_free (ft_test_write_file ("sets.gmt", FT_TEST_MARKUP "\t\tPHGDH\t@x\n=1+1\t\tGPI\t=1+1\n"));
}

/* A chain of reactions, each with one gene. */
static void
write_network (void)
{
  GString *json = g_string_new ("{\"name\":\"" FT_TEST_MARKUP "\",\"metabolites\":[");

  for (size_t i = 0; i < N_NAMES; i++)
    g_string_append_printf (json, "%s{\"id\":\"m%zu\",\"name\":\"%s\",\"compartment\":\"c\"}", i > 0 ? "," : "", i,
                            names[i].json);
  g_string_append (json, "],\"genes\":[");
  for (size_t i = 0; i < N_NAMES; i++)
    g_string_append_printf (json, "%s{\"id\":\"g%zu\",\"name\":\"%s\"}", i > 0 ? "," : "", i, names[i].json);
  g_string_append (json, "],\"reactions\":[{\"id\":\"in\",\"objective_coefficient\":1,\"metabolites\":{\"m0\":1}}");
  for (size_t i = 0; i < N_NAMES; i++)
    {
      g_string_append_printf (json, ",{\"id\":\"%s\",\"name\":\"%s\",\"gene_reaction_rule\":\"g%zu\",", names[i].json,
                              names[i].json, i);
      g_string_append_printf (json, "\"metabolites\":{\"m%zu\":-1", i);
      if (i + 1 < N_NAMES)
        g_string_append_printf (json, ",\"m%zu\":1", i + 1);
      g_string_append (json, "}}");
    }
  save ("network.json", g_string_append (json, "]}"));
}

static void
write_growth (void)
{
  GString *csv = g_string_new ("well,hours,glucose,dose,drug,cell line,live,dead\n");

  for (size_t well = 0; well < 3; well++)
    for (size_t day = 0; day < 4; day++)
      g_string_append_printf (csv, "%s,%zu,5,%zu,%s," FT_TEST_MARKUP ",0.%zu,0.0%zu\n", names[well].csv, 24 * day, well,
                              well > 0 ? FT_TEST_MARKUP : "", 1 + day * (well > 0 ? 1 : 2), 1 + day);
  save ("growth.csv", csv);
}

static void
write_mids (void)
{
  GString *csv = g_string_new ("sample,group,metabolite,mass,mean\n");

  for (size_t i = 0; i < 2 * N_NAMES; i++)
    g_string_append_printf (csv, "\"%s\",\"%s\",=1+1,%zu,0.5\n", names[i / 2].csv, names[i / 2].csv, i % 2);
  save ("mids.csv", csv);
}

void
ft_test_write_odd_files (void)
{
  write_cells ();
  write_network ();
  write_growth ();
  write_mids ();
}
