#include "ft-cli-test.h"

/* Glucose becomes pyruvate by a short route or a long one, and growth takes two. The rest hangs off pyruvate: x needs
 * an enzyme that the samples lack, and nothing makes d. */
static const char model[] =
    "{\"id\": \"toy\", \"compartments\": {\"c\": \"cell\"}, \"metabolites\": ["
    "{\"id\": \"glc\", \"compartment\": \"c\"}, {\"id\": \"mid\", \"compartment\": \"c\"},"
    "{\"id\": \"pyr\", \"compartment\": \"c\"}, {\"id\": \"x\", \"compartment\": \"c\"},"
    "{\"id\": \"d\", \"compartment\": \"c\"}], \"genes\": [{\"id\": \"A\"}, {\"id\": \"B\"}, {\"id\": \"C\"},"
    "{\"id\": \"D\"}, {\"id\": \"E\"}, {\"id\": \"F\"}], \"reactions\": ["
    "{\"id\": \"EX_glc\", \"metabolites\": {\"glc\": -1}, \"lower_bound\": -10, \"upper_bound\": 0},"
    "{\"id\": \"SHORT\", \"metabolites\": {\"glc\": -1, \"pyr\": 2}, \"lower_bound\": 0, \"upper_bound\": 100,"
    " \"gene_reaction_rule\": \"A or B\"},"
    "{\"id\": \"LONG1\", \"metabolites\": {\"glc\": -1, \"mid\": 1}, \"lower_bound\": 0, \"upper_bound\": 4,"
    " \"gene_reaction_rule\": \"C and D\"},"
    "{\"id\": \"LONG2\", \"metabolites\": {\"mid\": -1, \"pyr\": 2}, \"lower_bound\": 0, \"upper_bound\": 100},"
    "{\"id\": \"GROW\", \"metabolites\": {\"pyr\": -2}, \"lower_bound\": 0, \"upper_bound\": 100,"
    " \"objective_coefficient\": 1},"
    "{\"id\": \"MAKEX\", \"metabolites\": {\"pyr\": -1, \"x\": 1}, \"lower_bound\": 0, \"upper_bound\": 100,"
    " \"gene_reaction_rule\": \"E\"},"
    "{\"id\": \"USEX\", \"metabolites\": {\"x\": -1}, \"lower_bound\": 0, \"upper_bound\": 100,"
    " \"gene_reaction_rule\": \"F\"},"
    "{\"id\": \"DEAD\", \"metabolites\": {\"d\": -1, \"pyr\": 1}, \"lower_bound\": 0, \"upper_bound\": 100}]}";

#define LEVELS "gene,short,long\nA,5,0\nB,0,0\nC,0,30\nD,50,50\nE,0,0\nF,5,0\n"

/* Whatever the warnings. */
static void
assert_gives (const char *arguments, const char *words)
{
  assert_warns (arguments, "", words);
}

static void
test_fba (void)
{
  write_file ("m.json", model);
  assert_prints ("fba m.json --parsimonious -o p.fluxtwin",
                 "reaction,flux\nobjective,10\nEX_glc,-10\nSHORT,10\nLONG1,0\n");
  assert_prints ("show p.fluxtwin fba --table exchanges", "EX_glc,EX_glc,-10\n");
  assert_prints ("report p.fluxtwin r.pdf && pdftotext r.pdf - | tr '\\n' ' '", "reaching 10.");
  assert_prints ("fba p.fluxtwin --objective usex", "objective,20\n");
  assert_prints ("fba m.json --bound SHORT=:1,EX_glc=-3:", "objective,3\n");
  assert_fails ("fba m.json --bound GROW=11:", 1, "cannot all hold: GROW ≥ 11, EX_glc ≥ -10.");
  assert_fails ("fba m.json --bound EX_glc=-inf:,SHORT=:inf,GROW=:inf", 1, "unbounded");
  assert_fails ("fba m.json --objective NONE", 1, "no reaction “NONE”");
  assert_fails ("fba m.json --bound GROW=2:1", 1, "at least 2 and at most 1");
  assert_fails ("fba m.json --bound GROW", 2, "ID=LOW:HIGH");
}

static void
test_fba_on_a_map (void)
{
  write_file ("m.json", model);
  write_file ("map.json",
              "[{}, {\"nodes\": {\"1\": {\"node_type\": \"metabolite\", \"bigg_id\": \"glc\", \"x\": 0, \"y\": 0},"
              "\"2\": {\"node_type\": \"midmarker\", \"x\": 200, \"y\": 0}}, \"reactions\": {\"3\": {\"bigg_id\": "
              "\"EX_glc\", \"segments\": {\"4\": {\"from_node_id\": \"1\", \"to_node_id\": \"2\"}}}}}]");
  assert_prints ("fba m.json --map map.json --figure map.svg >fluxes.csv && cat map.svg", "EX_glc −10");
  assert_prints ("fba m.json --map map.json -o p.fluxtwin >fluxes.csv && "
                 "\"$0\" fba p.fluxtwin --bound EX_glc=-3: --figure kept.svg >fluxes.csv && cat kept.svg",
                 "Net flux, mmol/gDW/h; widest is 3");
  assert_fails ("fba m.json --map m.json", 1, "not an Escher map");
}

/* Both exchanges are written the other way round from the usual. */
static void
test_fba_figure_tells_uptake_from_release (void)
{
  write_file ("m.json",
              "{\"metabolites\": [{\"id\": \"a\"}], \"reactions\": ["
              "{\"id\": \"in\", \"metabolites\": {\"a\": 1}, \"upper_bound\": 7, \"objective_coefficient\": 1},"
              "{\"id\": \"out\", \"metabolites\": {\"a\": 1}, \"lower_bound\": -9}]}");
  assert_prints ("fba m.json --figure f.svg --figure-data f.csv >fluxes.csv && cat f.csv",
                 "in,Taken up,0,7\nout,Released,-7,0\n");
}

static void
test_bounds_from_tables (void)
{
  write_file ("m.json", model);
  write_file ("bounds.csv", "My bounds\n\nReaction;Lower bound;Upper bound\nSHORT;;1,5\nGROW;0;inf\n");
  write_file ("medium.csv", "Reaction,Most uptake\nEX_glc,2\n");
  write_file ("empty.csv", "reaction,uptake\n");
  write_file ("wrong.csv", "reaction,uptake\nSHORT,2\n");
  assert_prints ("fba m.json --bounds bounds.csv", "objective,5.5\n");
  assert_prints ("fba m.json --medium medium.csv", "objective,2\n");
  assert_fails ("fba m.json --medium empty.csv --bound GROW=1:", 1, "GROW ≥ 1, EX_glc ≥ 0");
  assert_fails ("fba m.json --medium wrong.csv", 1, "SHORT is not an exchange");
}

static void
test_fva_and_knockouts (void)
{
  write_file ("m.json", model);
  assert_prints ("fva m.json", "reaction,minimum,maximum\nEX_glc,-10,-10\nSHORT,6,10\nLONG1,0,4\n");
  assert_prints ("fva m.json --fraction 0.5", "GROW,5,10\nMAKEX,0,10\n");
  assert_prints ("fva m.json --table blocked", "reaction,name\nDEAD,DEAD\n");
  assert_prints ("knockout m.json", "A,A,none,10,1\n");
  assert_prints ("knockout m.json --only A+B,a+b+c", "A+B,A+B,reduced,4,0.4\na+b+c,a+b+c,essential,0,0\n");
  assert_prints ("knockout m.json --of reactions --bound GROW=5:", "SHORT,SHORT,infeasible,,\n");
  assert_fails ("knockout m.json --only Z", 1, "no gene “Z”");
}

static void
test_cells_from_scores (void)
{
  write_file ("m.json", model);
  write_file ("ras.csv", "reaction,a,b,c\nSHORT,8,2,0\nLONG1,1,2,0\n");
  write_file ("turned.csv", "cell,SHORT,LONG1\na,8,1\nb,2,2\nc,0,0\n");
  write_file ("negative.csv", "reaction,a,b\nSHORT,1,-1\n");
  assert_gives ("cell-fba m.json ras.csv --ras --epsilon 0", "cell,objective\na,10\nb,6.5\nc,0\n");
  assert_prints ("cell-fba m.json turned.csv --ras -o p.fluxtwin", "b,6.5075\nc,0.02\n");
  assert_gives ("cell-fba p.fluxtwin --epsilon 0 --table fluxes",
                "reaction,a,b,c\nEX_glc,-10,-6.5,0\nSHORT,10,2.5,0\n");
  assert_gives ("cell-fba p.fluxtwin --bound GROW=1:", "b,6.5075\nc,\n");
  assert_prints ("show p.fluxtwin cell-fba --table sparsity", "SHORT,0.333333333,0.333333333\n");
  assert_fails ("cell-fba m.json negative.csv --ras", 1, "SHORT in cell “b”");
}

/* Two kinds of cell, each with one of the routes. Every tenth cell has dropped out of its own. */
static void
write_cells (void)
{
  g_autoptr (GString) text = g_string_new ("cell,A,B,C,D,F\n");

  for (int cell = 0; cell < 80; cell++)
    {
      const int own = cell % 10 == 9 ? 0 : g_test_rand_int_range (90, 110);

      g_string_append_printf (text, "c%d,%d,0,%d,%d,%d\n", cell, cell < 40 ? own : 0, cell < 40 ? 0 : own,
                              cell < 40 ? 1 : 500, g_test_rand_int_range (400, 500));
    }
  write_file ("cells.csv", text->str);
}

static void
test_cells_from_expression (void)
{
  write_file ("m.json", model);
  write_file ("few.csv", "gene,a,b\nA,30,10\nB,10,0\nC,20,10\nD,40,30\n");
  write_cells ();
  assert_gives ("cell-fba m.json few.csv --cells-in columns --scale counts --denoise none --table scores",
                "reaction,a,b\nSHORT,400000,200000\nLONG1,200000,200000\n");
  assert_gives ("cell-fba m.json cells.csv --cells-in rows --denoise none --epsilon 0 --table summary",
                "none,0,80,0,72,0,");
  assert_gives ("cell-fba m.json cells.csv --cells-in rows --table summary", "magic,0,80,0,80,0,");
  assert_gives ("cell-fba m.json cells.csv --cells-in rows --denoise saver --denoise-at scores --table summary",
                "saver,0,80,0,80,0,");

  g_auto (Outcome) outcome =
      run ("cell-fba m.json cells.csv --cells-in rows --denoise none --epsilon 0 --table clusters");
  g_auto (GStrv) lines = g_strsplit (outcome.out, "\n", -1);
  g_auto (GStrv) first = g_strsplit (lines[1], ",", -1);

  g_assert_cmpstr (lines[10], ==, "c9,,,");
  g_assert_cmpstr (first[1], !=, "");
  for (size_t line = 41; line <= 80; line++)
    {
      g_auto (GStrv) other = g_strsplit (lines[line], ",", -1);

      g_assert_cmpstr (other[1], !=, first[1]);
    }
}

/* The counts are small, so that some cells are twins and many are equally near. */
static void
test_denoised_cells_ignore_their_order (void)
{
  static const char *const options[] = { "", "--denoise enhance", "--denoise saver", "--denoise-at scores" };
  g_autoptr (GString) text = g_string_new (NULL);

  for (int cell = 0; cell < 120; cell++)
    {
      g_string_append_printf (text, "c%d", cell);
      for (int gene = 0; gene < 5; gene++)
        g_string_append_printf (text, ",%d", g_test_rand_int_range (1, 4));
      g_string_append_c (text, '\n');
    }
  write_file ("m.json", model);
  write_file ("rows.csv", text->str);
  for (size_t i = 0; i < G_N_ELEMENTS (options); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "for order in cat tac; do { echo cell,A,B,C,D,F; $order rows.csv; } >cells.csv && "
          "\"$0\" cell-fba m.json cells.csv --cells-in rows --bound EX_glc=-100: %s | sort >$order.csv; "
          "done; cmp cat.csv tac.csv && cat cat.csv",
          options[i]);
      g_auto (Outcome) outcome = run_script (script);

      assert_contains (outcome.out, "\nc119,");
    }
}

static void
test_corda (void)
{
  write_file ("m.json", model);
  write_file ("levels.csv", LEVELS);
  assert_prints (
      "corda m.json levels.csv --column short",
      "reaction,confidence,forward,backward,sample\nEX_glc,0,0,1,short\nSHORT,2,1,0,short\nLONG1,-1,0,0,short\n"
      "LONG2,0,0,0,short\nGROW,3,1,0,short\nMAKEX,-1,0,0,short\nUSEX,2,0,0,short\nDEAD,0,0,0,short\n");
  assert_prints ("corda m.json levels.csv --table samples --export models -o p.fluxtwin",
                 "short,3,1,1,1,0,6,10\nlong,4,2,0,2,0,6,4\n");
  assert_prints ("show p.fluxtwin corda --table rescue", "short,USEX,forward,MAKEX\n");
  assert_prints ("fba models/long.xml", "objective,4\nEX_glc,-4\nLONG1,4\nLONG2,4\nGROW,4\n");
  assert_prints ("corda p.fluxtwin --support 1", "MAKEX,-1,1,0,short\nUSEX,2,1,0,short\n");
  assert_prints ("corda p.fluxtwin --keep USEX --relative", "MAKEX,-1,1,0,long\nUSEX,3,1,0,long\n");
  assert_prints ("corda m.json levels.csv --keep 'USEX, ' --column long,", "USEX,3,1,0,long\n");
  assert_fails ("corda p.fluxtwin --column other", 1, "no sample “other”");
  assert_fails ("corda p.fluxtwin --export one.xml >table.csv", 2, "to a folder");
  assert_fails ("corda p.fluxtwin --export ONE.XML >table.csv", 2, "to a folder");
}

static void
test_methods_name_solver_and_coverage (void)
{
  static const char *const cases[][2] = {
    { "fba m.json", "" },
    { "fva m.json", "" },
    { "knockout m.json", "" },
    { "cell-fba m.json cells.csv --cells-in rows --denoise none", "had 5 of the model’s 6 genes" },
    { "corda m.json levels.csv", "at least 6 of the model’s 6 genes" },
  };

  write_file ("m.json", model);
  write_file ("levels.csv", LEVELS);
  write_cells ();
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *arguments = g_strdup_printf (
          "%s -o %zu.fluxtwin >table.csv && \"$0\" report %zu.fluxtwin r.pdf && pdftotext r.pdf - | tr '\\n' ' '",
          cases[i][0], i, i);
      g_auto (Outcome) outcome = run (arguments);

      g_assert_true (
          g_regex_match_simple ("with GLPK \\d+\\.\\d+", outcome.out, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT));
      assert_contains (outcome.out, cases[i][1]);
    }
}

static void
test_corda_inputs (void)
{
  write_file ("m.json", model);
  write_file ("levels.csv", LEVELS);
  write_file ("atlas.tsv",
              "Gene\tGene name\tTissue\tLevel\nG1\tx\tliver\tHigh\nG2\ty\tliver\tNot detected\nG3\tz\tliver\tLow\n");
  write_file ("ids.csv", "model,atlas\nA,G1\nC,G2\nF,G3\n");
  write_file ("classes.csv", "confidence,reaction,remark\n-1,SHORT,not seen\n2,LONG1,\n");
  write_file ("tasks.csv", "task,equation,bounds\nmake x,x ->,\nfrom mid,pyr ->,SHORT=0\n");
  write_file ("impossible.csv", "task,equation\nmake d,d ->\n");
  assert_prints ("corda m.json atlas.tsv --gene-ids ids.csv", "SHORT,3,1,0,liver\nLONG1,-1,0,0,liver\n");
  assert_fails ("corda m.json atlas.tsv", 1, "--gene-ids");
  assert_prints ("corda m.json classes.csv", "SHORT,-1,0,0,confidence\nLONG1,2,1,0,confidence\n");
  assert_prints ("corda m.json levels.csv --column short --tasks tasks.csv",
                 "LONG1,-1,1,0,short\nLONG2,0,1,0,short\nGROW,3,1,0,short\nMAKEX,-1,1,0,short\n");
  assert_fails ("corda m.json levels.csv --tasks impossible.csv", 1, "task “make d”");
}

static void
test_corda_turned_table (void)
{
  write_file ("m.json", model);
  write_file ("levels.csv", LEVELS);
  write_file ("turned.csv", "sample,A,B,C,D,E,F\nshort,5,0,0,50,0,5\nlong,0,0,30,50,0,0\n");
  assert_prints ("corda m.json levels.csv >clean.csv && \"$0\" corda m.json turned.csv | cmp - clean.csv && echo same",
                 "same");
}

static void
test_corda_default_cutoffs_need_tpm (void)
{
  g_autoptr (GString) logged = g_string_new ("gene,s\nA,5\nB,0\nC,0\nD,6\nE,0\nF,3\n");

  for (int i = 0; i < 50; i++)
    g_string_append_printf (logged, "G%d,%d\n", i, i % 15);
  write_file ("m.json", model);
  write_file ("log.csv", logged->str);
  write_file ("z.csv", "gene,s\nA,2\nB,-1.5\nC,0\nD,1\n");
  assert_fails ("corda m.json log.csv", 1, "log.csv: The highest level of 56 genes is 14");
  assert_prints ("corda m.json log.csv --high 4.4", "SHORT,3,1,0,s\n");
  assert_fails ("corda m.json z.csv", 1, "z.csv: B has the level -1.5 in “s”");
  assert_prints ("corda m.json z.csv --detected -1 --high 1", "SHORT,3,1,0,s\n");
}

static void
test_no_column_is_passed_over (void)
{
  write_file ("m.json", model);
  write_file ("levels.csv", LEVELS);
  write_file ("twice.csv", "reaction,upper,upper\nSHORT,1,2\n");
  write_file ("unit.csv", "reaction,lower (mmol/h),upper\nSHORT,1,2\n");
  write_file ("blank.csv", "reaction,,upper\nSHORT,1,2\n");
  write_file ("medium.csv", "reaction,flux,uptake\nEX_glc,7,2\n");
  write_file ("tasks.csv", "task,equation,bounds\nmake x,x ->,SHORT=0,LONG1=0\n");
  write_file ("atlas.csv", "gene,s\nG1,High\nG2,Low\nG3,Low\n");
  write_file ("ids.csv", "uniprot,model,atlas\nP1,A,G1\nP2,C,G2\nP3,F,G3\n");
  assert_fails ("fba m.json --bounds twice.csv", 1, "column C: Two columns");
  assert_fails ("fba m.json --bounds unit.csv", 1, "column B: If this column holds bounds, call it “lower”");
  assert_fails ("fba m.json --bounds blank.csv", 1, "column B: If this column holds bounds");
  assert_prints ("fba m.json --medium medium.csv", "objective,2\n");
  assert_fails ("corda m.json levels.csv --tasks tasks.csv", 1, "row 2, column D: “LONG1=0” is not in the column");
  assert_prints ("corda m.json atlas.csv --gene-ids ids.csv", "SHORT,3,1,0,s\n");
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/cli/fba", test_fba);
  g_test_add_func ("/cli/fba/map", test_fba_on_a_map);
  g_test_add_func ("/cli/fba/exchanges", test_fba_figure_tells_uptake_from_release);
  g_test_add_func ("/cli/fba/tables", test_bounds_from_tables);
  g_test_add_func ("/cli/fva-and-knockouts", test_fva_and_knockouts);
  g_test_add_func ("/cli/cell-fba/scores", test_cells_from_scores);
  g_test_add_func ("/cli/cell-fba/expression", test_cells_from_expression);
  g_test_add_func ("/cli/cell-fba/order", test_denoised_cells_ignore_their_order);
  g_test_add_func ("/cli/corda", test_corda);
  g_test_add_func ("/cli/corda/inputs", test_corda_inputs);
  g_test_add_func ("/cli/corda/turned", test_corda_turned_table);
  g_test_add_func ("/cli/corda/scale", test_corda_default_cutoffs_need_tpm);
  g_test_add_func ("/cli/genome-scale/columns", test_no_column_is_passed_over);
  g_test_add_func ("/cli/genome-scale/methods", test_methods_name_solver_and_coverage);
  return g_test_run ();
}
