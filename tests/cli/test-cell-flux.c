#include "cli/ft-cli-test.h"

#define BRIEFLY " --seeds 2 --epochs 60"
#define PUBLISHED "serine blocks.csv --types celltypes.tsv"

static const char *const genes[] = { "PHGDH", "PSAT1", "SHMT2", "SRR", "SLC1A4", "ULK1", "ATG13", "RB1CC1" };
static const char *const types[] = { "Astrocyte", "Neuron", "Neoplastic" };

/* Cells @first to before @end of 36, twelve of each type. With @has_blocks, in the published layout. */
static void
write_expression (const char *name, guint first, guint end, gboolean has_blocks)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint cell = first; cell < end; cell++)
    g_string_append_printf (text, ",c%u", cell);
  for (guint block = 0; block < (has_blocks ? 3 : 1); block++)
    for (guint gene = 0; gene < G_N_ELEMENTS (genes); gene++)
      {
        g_string_append_printf (text, "\n%s", genes[gene]);
        if (has_blocks)
          g_string_append_printf (text, "_%c", "ang"[block]);
        for (guint cell = first; cell < end; cell++)
          if (has_blocks && cell / 12 != block)
            g_string_append (text, ",0");
          else
            g_string_append_printf (text, ",%u.%02u", (cell + gene) % 2, (cell * 37 + gene * gene * 11) % 100);
      }
  write_file (name, text->str);
}

static void
write_inputs (void)
{
  g_autoptr (GString) text = g_string_new ("ids\tcell_type\n");

  for (guint cell = 0; cell < 36; cell++)
    g_string_append_printf (text, "c%u\tc%u\t%s\n", cell, cell, types[cell / 12]);
  write_file ("celltypes.tsv", text->str);
  write_expression ("blocks.csv", 0, 36, TRUE);
  write_expression ("plain.csv", 0, 36, FALSE);
  write_expression ("cortex.csv", 0, 24, FALSE);
  write_expression ("tumour.csv", 24, 36, FALSE);
  write_file ("mid.tsv", "MID\tmean\tstd\n"
                         "SERg0\t92\t0.4\nSERg1\t5\t0.4\nSERg2\t1\t0.1\nSERg3\t2\t0.1\n"
                         "SERc0\t90\t0.4\nSERc1\t4\t0.4\nSERc2\t2\t0.1\nSERc3\t4\t0.1\n"
                         "SERp0\t91\t0.4\nSERp1\t8\t0.4\nSERp2\t0.5\t0.1\nSERp3\t0.5\t0.1\n"
                         "GLYg0\t97\t0.4\nGLYg1\t1\t0.1\nGLYg2\t2\t0.1\n"
                         "PGg0\t89\t0.4\nPGg1\t1\t0.1\nPGg2\t2\t0.1\nPGg3\t8\t0.4\n"
                         "PGc0\t86\t0.4\nPGc1\t1\t0.1\nPGc2\t4\t0.1\nPGc3\t9\t0.4\n");
}

static char *
dup_output (const char *arguments)
{
  g_auto (Outcome) outcome = run (arguments);

  if (outcome.status != 0)
    g_assert_cmpstr (outcome.err, ==, "");
  return g_strdup (outcome.out);
}

static void
assert_output (const char *arguments, const char *words)
{
  g_autofree char *output = dup_output (arguments);

  assert_contains (output, words);
}

static void
test_layouts_agree (void)
{
  write_inputs ();

  g_autofree char *blocks = dup_output ("cell-flux " PUBLISHED " --mids mid.tsv --method paper --epochs 60");
  g_autofree char *plain = dup_output ("cell-flux serine plain.csv --types celltypes.tsv --mids mid.tsv "
                                       "--method paper --epochs 60 --seed 16 | sed s/plain/blocks/");

  assert_contains (blocks, "cell,type,reaction,flux,sample,sd\nc0,Astrocyte,PGa_SERa,");
  assert_contains (blocks, "\nc35,Neoplastic,SERp_SERg,");
  g_assert_cmpstr (blocks, ==, plain);
}

static void
test_project_keeps_the_fit (void)
{
  write_inputs ();

  g_autofree char *fluxes = dup_output ("cell-flux " PUBLISHED " --mids mid.tsv -o fit.fluxtwin" BRIEFLY);
  g_autofree char *shown = dup_output ("show fit.fluxtwin cell-flux");

  g_assert_cmpstr (fluxes, ==, shown);
  assert_output ("cell-flux fit.fluxtwin --table shares", "sample,type,quantity,mean,low,high,verdict\nblocks,");
  assert_output ("show fit.fluxtwin cell-flux --table isotopologues", "\nc0,Astrocyte,SERa,1,");
  assert_output ("knock-down fit.fluxtwin --reaction denovo_c 2>&1; true", "one of PGa_SERa, PGn_SERn");
  assert_output ("knock-down fit.fluxtwin --reaction denovo_g -o fit.fluxtwin", "\nblocks,Neoplastic,PGg_SERg,");
  assert_output ("flux-clusters fit.fluxtwin -o fit.fluxtwin", "cell,type,sample,cluster\nc0,Astrocyte,blocks,");

  g_autofree char *report = dup_output ("report fit.fluxtwin fit.pdf && pdftotext fit.pdf -");

  assert_contains (report, "Sources in single cells");
  assert_contains (report, "Tumour serine: Plasma");
  g_assert_null (strstr (report, "Bounds used"));
}

static void
test_preset_follows_the_inputs (void)
{
  write_inputs ();
  assert_output ("cell-flux " PUBLISHED " --table settings" BRIEFLY, "\nmodified scFEA,yes,no,2,1.5,");
  assert_output ("cell-flux central cortex.csv tumour.csv --table settings" BRIEFLY, "\nscFEA,no,yes,2,1,");
}

static void
test_empty_cells_are_left_out (void)
{
  write_file ("few.csv", "gene,a,empty,b,c\nPHGDH,1.5,0,0.5,0\nPSAT1,0.2,0,1.1,0\nLDHA,0,0,2.5,0\nXIST,0,0,0,1.5\n");
  assert_warns ("cell-flux central few.csv --table groups" BRIEFLY, "without any expression are left out: 1 of 4.",
                ",no,3\n");
  assert_output ("cell-flux central few.csv --table groups --method paper", ",no,4\n");
}

static void
test_samples_apart_are_not_comparable (void)
{
  write_inputs ();
  assert_warns ("cell-flux central cortex.csv tumour.csv --pooling apart -o apart.fluxtwin" BRIEFLY, "fitted apart",
                "");
  assert_output ("report apart.fluxtwin apart.pdf && pdftotext apart.pdf - | tr '\\n' ' '", "between samples or runs");

  g_auto (Outcome) together = run ("cell-flux central cortex.csv tumour.csv" BRIEFLY);
  g_auto (Outcome) alone = run ("cell-flux central cortex.csv --types celltypes.tsv --pooling apart" BRIEFLY);

  g_assert_cmpint (together.status + alone.status, ==, 0);
  g_assert_null (strstr (together.err, "fitted apart"));
  g_assert_null (strstr (alone.err, "fitted apart"));
}

static void
test_reference_is_borrowed (void)
{
  write_inputs ();
  assert_output (
      "cell-flux serine tumour.csv --reference cortex.csv --types celltypes.tsv --mids mid.tsv --table groups" BRIEFLY,
      "tumour,Astrocyte,yes,12\ntumour,Neoplastic,no,12\ntumour,Neuron,yes,12\n");
}

/* As published: the same names of files and of borrowed cells in each patient's folder. */
static void
test_folders_of_patients (void)
{
  write_inputs ();
  assert_output (
      "--version && for p in A B; do mkdir $p && cp celltypes.tsv mid.tsv $p && cp blocks.csv $p/expression.csv; done",
      "");

  g_auto (Outcome) outcome = run ("cell-flux serine A/expression.csv B/expression.csv --types A/celltypes.tsv "
                                  "--types B/celltypes.tsv --mids A/mid.tsv --mids B/mid.tsv --table groups" BRIEFLY);

  assert_contains (outcome.out, "\nA,Neoplastic,no,12\n");
  assert_contains (outcome.out, "\nB,Neoplastic,no,12\n");
  g_assert_null (strstr (outcome.err, "leaves out"));
  assert_output ("mthf serine B/mid.tsv", "sample,mass,fit,mean,sd\nB,0,0.92,");
}

static void
test_mthf (void)
{
  write_inputs ();
  assert_output ("mthf serine mid.tsv", ",0,0.92,");
  assert_output ("mthf serine mid.tsv -o m.fluxtwin && \"$0\" report m.fluxtwin m.pdf && pdftotext m.pdf -", "92.0%");
  assert_output ("mthf serine mid.tsv --glycine GLYc 2>&1; true", "has no M+0 of GLYc");
}

static void
test_mistakes_are_explained (void)
{
  write_inputs ();
  write_file ("bad.tsv", "MID\tmean\nSERg0\t92\nSERg\t8\n");
  assert_fails ("cell-flux plain.csv", 2, "the model comes first");
  assert_fails ("cell-flux serine plain.csv", 1, "needs cells of the types Astrocyte, Neoplastic, Neuron");
  assert_fails ("cell-flux purine plain.csv --types celltypes.tsv", 1, "None of the model’s genes");
  assert_fails ("cell-flux " PUBLISHED " --mids bad.tsv", 1, "“SERg” does not end in a mass");
  assert_fails ("cell-flux " PUBLISHED " --mids P1.csv", 1, "PGc");
  assert_fails ("cell-flux " PUBLISHED " --preset 13c-scmfa", 1, "needs measured MIDs");
  assert_fails ("cell-flux " PUBLISHED " --weights 1,2", 2, "five numbers");
  assert_fails ("cell-flux central plain.csv --mids mid.tsv", 2, "--mids needs a model with cell types");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/cell-flux/layouts", test_layouts_agree);
  g_test_add_func ("/cli/cell-flux/project", test_project_keeps_the_fit);
  g_test_add_func ("/cli/cell-flux/presets", test_preset_follows_the_inputs);
  g_test_add_func ("/cli/cell-flux/empty-cells", test_empty_cells_are_left_out);
  g_test_add_func ("/cli/cell-flux/apart", test_samples_apart_are_not_comparable);
  g_test_add_func ("/cli/cell-flux/reference", test_reference_is_borrowed);
  g_test_add_func ("/cli/cell-flux/folders", test_folders_of_patients);
  g_test_add_func ("/cli/cell-flux/mthf", test_mthf);
  g_test_add_func ("/cli/cell-flux/mistakes", test_mistakes_are_explained);
  return g_test_run ();
}
