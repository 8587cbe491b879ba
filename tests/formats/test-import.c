#include "formats/ft-csv-write.h"
#include "formats/ft-import-report.h"
#include "formats/ft-import.h"
#include "formats/ft-model-file.h"
#include "support/ft-test-data.h"
#include "support/ft-test.h"

#include <glib/gstdio.h>
#include <math.h>

#define HEADER "sample,metabolite,mass,mean,sd,n,minutes,patient,site,group\n"
#define BARE "GLYg,0,90,1\nGLYg,1,10,0.5\n"

/* Imports @data from P1.csv, with @sheet among the files unless it is NULL. Returns the warnings, then the table or
 * the error. */
static char *
dup_outcome (const char *data, const char *sheet)
{
  g_autofree char *data_path = ft_test_write_file ("P1.csv", data);
  g_autofree char *sheet_path = sheet != NULL ? ft_test_write_file ("sheet.csv", sheet) : NULL;
  const char *const paths[] = { sheet_path, data_path, NULL };
  g_autoptr (FtModel) model = ft_model_load ("serine", NULL);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (FtSamples) samples = ft_import_samples (sheet != NULL ? paths : paths + 1, NULL, model, lines, &error);
  g_autoptr (FtTable) table = samples != NULL ? ft_test_tabulate_values (samples) : NULL;
  g_autoptr (GBytes) csv = table != NULL ? ft_csv_write (table) : NULL;

  g_ptr_array_add (lines, csv != NULL ? g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv))
                                      : g_strconcat (error->message, " [refused]", NULL));
  g_ptr_array_add (lines, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (paths); i++)
    if (paths[i] != NULL)
      g_assert_no_errno (g_remove (paths[i]));
  return g_strjoinv ("\n", (char **) lines->pdata);
}

static void
assert_outcome (const char *data, const char *sheet, const char *words, gboolean is_refused)
{
  g_autofree char *outcome = dup_outcome (data, sheet);

  if (strstr (outcome, words) == NULL || g_str_has_suffix (outcome, "[refused]") != is_refused)
    g_assert_cmpstr (outcome, ==, words);
}

static void
test_layouts_agree (void)
{
  static const char expected[] = HEADER "P1,GLYg,0,0.9,0.01,,,,,\nP1,GLYg,1,0.1,0.005,,,,,\n";
  static const char *const texts[] = {
    BARE,
    expected,
    "Patient, 3\n\nglyg,M+0,0.9,0.01\n,M+1,0.1,0.005\n",
    "Metabolite;Isotopologue;Mean (%);SD (%)\nGLYg;1;10;0,5\nGLYg;0;90;1\n",
    "GLYg\t0\t90%\t1%\nGLYg\t1\t10%\t0.5%\nGLYg\t3\t0%\t0%\n",
    "sd,mean,mass,metabolite\n1,90,0,GLYg\nsd,mean,mass,metabolite\n0.5,10,1,GLYg\n",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *outcome = dup_outcome (texts[i], NULL);

      g_assert_cmpstr (outcome, ==, expected);
    }
}

static void
test_accepted_oddities (void)
{
  static const char *const cases[][2] = {
    { "SERg,0,90\nSERg,1,NA\nSERg,3,0\n", "P1,SERg,1,,,,,,,\nP1,SERg,2,,,,,,,\nP1,SERg,3,0,,,,,,\n" },
    { BARE "SERg,1,0.8,1000\n", "P1,SERg,0,,,,,,,\nP1,SERg,1,0.008,10," },
    { "metabolite,mass,fraction\nSERg,1,0.8\n", "P1,SERg,1,0.8," },
    { BARE "GLYg,2,-0.1,1\n", "P1.csv: row 3: GLYg M+2 is slightly negative" },
    { BARE "GLYg,3,1,1\n", "row 3: GLYg has 2 carbons in the model, so M+3 is left out" },
    { BARE "Malate,0,100,1\n",
      "Not in the model: “Malate”. Estimates will not use them. The model “serine” measures PGg" },
    { BARE "Malate,0,100,1\n", "P1,Malate,0,1,0.01," },
    { BARE "SERg,0,0,0\nSERg,1,0,0\n", "P1,SERg,0,,,,,,,\n" },
    { BARE "Total,1,100,1.5\n", "row 3: “Total” is not a measurement" },
    { "GLYg,0,90000\nGLYg,1,10000\n", "P1,GLYg,1,0.1," },
    { "GLYg,0,90\nGLYg,1,10\n", "2 of 2 means have no SD" },
    { "GLYg,0,90,0.01\nGLYg,1,5,0.01\nGLYg,2,5,0.01\n", "If the SDs are fractions" },
    { "GLYg,0,70\nGLYg,1,10\n", "add up to 80, not 100" },
    { "metabolite,mass,mean,sem\nGLYg,0,1,0.1\n", "The column “sem” is not used" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_outcome (cases[i][0], NULL, cases[i][1], FALSE);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "P1.csv: The file is empty" },
    { BARE "GLYg,1,10,1\n", "P1.csv: row 3: GLYg M+1 of sample “P1” was already given in row 2" },
    { BARE "GLYg,2,-20,1\n", "row 3: GLYg M+2 is negative" },
    { BARE "GLYg,2,0,-1\n", "row 3, column D: An SD cannot be negative" },
    { "GLYg,zero,90,1\n", "row 1, column B: “zero” is not a mass" },
    { BARE "GLYc,0,100\nSERg,0,0.9\nSERg,1,0.1\n", "row 4: The isotopologues of SERg add up to 1, while others" },
    { BARE "SERc,0,100\nSERa,1,5\n", "“SERc” and “SERa” are both" },
    { "GLYg,0,120\nGLYg,1,4\n", "If they are peak areas" },
    { "GLYg,0,0.5\nGLYg,1,0.05\nGLYg,2,0.05\n", "All the isotopologues of GLYg are given, but they add up to 0.6" },
    { "GLYg,0,0.9,1.2\nGLYg,1,0.1,0.8\n", "Are they per cent?" },
    { "GLYg,1,0.4\nGLYg,2,0.3\n", "may be fractions or per cent" },
    { "GLYg,0,90%,1\n", "Only one of the mean and the SD" },
    { "GLYg,0,90,91,89\n", "row 1, column E: A table without a header has four columns" },
    { "name,label,first,second\nGLYg,0,90,91\n", "No measurements were found" },
    { "metabolite,mass,mean,sd\nGLYg,0,90,5,0,4\n", "row 2, column F" },
    { "metabolite,mass,mean,value\nGLYg,0,1,1\n", "“mean” and “value” mean the same" },
    { "sample,minutes,metabolite,mass,mean\nA,10,GLYg,0,0.9\nA,20,GLYg,1,0.1\n", "row 3: Sample “A” has 20 minutes" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_outcome (cases[i][0], NULL, cases[i][1], TRUE);
}

static void
test_sample_sheets (void)
{
  assert_outcome (BARE, "File;Sample;Patient;Site;Group;Time (min)\nC:\\data\\p1.xlsx;First;1;core;a;180\n",
                  "First,GLYg,0,0.9,0.01,,180,1,core,a\n", FALSE);
  assert_outcome (BARE, "Samples\nsample,hours\np1,2.5\n", ",0.01,,150,", FALSE);
  assert_outcome (BARE, "file,sample,minutes\nP0.csv,P1,10\nP1.csv,P2,20\n", "P2,GLYg,0,0.9,0.01,,20,", FALSE);
  assert_outcome (BARE, "sample,minutes\nP1,10\nP9,20\n", "sheet.csv: row 3: “P9” matches no sample", FALSE);
  assert_outcome ("sample,metabolite,mass,mean\nA,GLYg,0,1\nB,GLYg,0,1\n", "sample,minutes\nA,10\n",
                  "There is no row for “B”", FALSE);
  assert_outcome (BARE, "sample,minutes\nP1,10\nP1,20\n", "row 3: Row 2 already describes “P1”", TRUE);
  assert_outcome (BARE, "sample,minutes\nP9,10\n", "No row matches a sample", TRUE);
  assert_outcome (BARE, "sample,minutes\nP1,3 days\n", "row 2, column B: “3 days” is not a number", TRUE);
  assert_outcome (BARE, "sample,minutes\nP1,3 h\n", ",0.01,,180,", FALSE);
  assert_outcome (BARE, "file,minutes\nP1.csv,180 min\n", "P1,GLYg,0,0.9,0.01,,180,", FALSE);
  assert_outcome (BARE, "Patient1\t180\n", "Patient1,GLYg,0,0.9,0.01,,180,", FALSE);
  assert_outcome (BARE, "P1\t3\n", "3 may be minutes or hours", TRUE);
  assert_outcome (BARE, "sample,hours,minutes\nP1,3,\n", ",0.01,,180,", FALSE);
  assert_outcome (BARE, "sample,hours,minutes\nP1,3,20\n", "3 hours and 20 minutes are not the same", TRUE);
  assert_outcome (BARE, "file,sample,minutes\nother.csv,P1,10\n", "No row matches a sample", TRUE);
}

static void
test_time_unit_below_heading (void)
{
  assert_outcome (BARE, "sample,time\n,h\nP1,3\n", ",0.01,,180,", FALSE);
  assert_outcome (BARE, "sample,Infusion time\n,[h]\nP1,30\n", ",0.01,,1800,", FALSE);
  assert_outcome (BARE, "sample,Infusion time\n,min\nP1,20\n", ",0.01,,20,", FALSE);
  assert_outcome (BARE, "sample,minutes\n,h\nP1,3\n", "row 2, column B: “h” does not fit the heading", TRUE);
  assert_outcome (BARE, "sample,Infusion time\n,s\nP1,600\n", "“s” does not fit", TRUE);
  assert_outcome ("metabolite,mass,mean,Infusion time\n,,,h\nGLYg,0,1,30\n", NULL, ",1800,", FALSE);

  g_autofree char *clean = dup_outcome (BARE, "sample,hours\nP1,3\n");
  g_autofree char *with_units = dup_outcome (BARE, "sample,time\n,h\nP1,3\n");

  g_assert_cmpstr (with_units, ==, clean);
}

static void
test_blanks_in_sheet (void)
{
  static const char data[] = "run,metabolite,mass,mean\nA,glycine,0,1\nB,glycine,0,1\nC,glycine,0,1\n";
  static const struct
  {
    const char *sheet;
    const char *words;
    gboolean is_refused;
  } cases[] = {
    { "run,patient\nA,P1\nB,\nC,P2\n", "row 3: The blank under “patient” is taken as none", FALSE },
    { "run,patient\nA,P1\nB,\nC,\n", "row 3, column B: This blank may or may not mean “P1”", TRUE },
    { "sample,minutes,patient\nA,90,P1\nB,,P2\nC,,P3\n", "row 3, column B: This blank may", TRUE },
    { "run,patient,minutes\nA,P1,90\nB,P1,\nC,P1,\n", ",90,P1,", FALSE },
    { "run,patient\nA,P1\nB,ditto\nC,P2\n", "row 3, column B: This is a ditto mark", TRUE },
    { "run,patient,Sample type\nA,P1,tumour\nB,P1,cortex\nC,P1,plasma\n", "P1,GLYc,0,1", FALSE },
    { "run,patient,tissue\nA,P1,tumour\nB,P1,cortex\nC,P1,\n", "row 4, column C: This blank may", TRUE },
    { "run,patient,site,replicate\nA,P1,core,1\nB,P1,,2\nC,P1,rim,1\n", "row 3, column C: This blank may", TRUE },
    { "run,patient,tissue,site\nA,P1,tumour,core\nB,p1,cortex,n/a\nC,-,QC,-\n", "P1 core,GLYc,0,1", FALSE },
    { "run,patient,site\nA,P1,enhancing\nB,P1,\nC,P1,cortex\n", "row 3, column C: This blank may", TRUE },
    { "run,patient,tissue\nA,P1,tumour\nLost,P1,cortex\nB,P1,\n", "row 4, column C: This blank may", TRUE },
    { "run,patient,tissue\nA,P1,cortex\nB,P1,\nC,P2,\n", "P1,GLYg,0,1", FALSE },
    { "run,patient,treatment\nA,P1,x\nB,P2,y\nC,P3,y\n", ",P2,,y", FALSE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_outcome (data, cases[i].sheet, cases[i].words, cases[i].is_refused);
}

static void
test_columns_beside_runs (void)
{
  g_autofree char *clean = dup_outcome ("Compound,C_Label,A,B\nGLYg,0,0.9,0.7\nGLYg,1,0.1,0.3\n", NULL);
  g_autofree char *averaged = dup_outcome ("Compound,C_Label,A,B,Mean\nGLYg,0,0.9,0.7,0.8\nGLYg,1,0.1,0.3,0.2\n", NULL);

  g_assert_nonnull (strstr (clean, "B,GLYg,1,0.3"));
  g_assert_true (g_str_has_suffix (averaged, clean));
  assert_outcome ("Compound,C_Label,A,,B\nGLYg,0,0.9,0.8,0.7\nGLYg,1,0.1,0.2,0.3\n", NULL,
                  "row 1, column D: This column has numbers but no heading", TRUE);
}

static gboolean
is_only_sheet (const char *path)
{
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();

  g_assert_true (ft_import_draft_add_paths (draft, (const char *const[]){ path, NULL }, NULL));

  g_autoptr (FtImportReport) report = ft_import_build (draft, NULL, NULL, NULL);

  return report->is_only_sample_sheets;
}

static void
test_sheet_applied_later (void)
{
  g_autofree char *data = ft_test_write_file ("P1.csv", BARE);
  g_autofree char *sheet = ft_test_write_file ("sheet.csv", "sample,minutes\nP1,180\n");
  g_autoptr (FtSamples) before = ft_import_samples ((const char *const[]){ data, NULL }, NULL, NULL, NULL, NULL);
  g_autoptr (FtSamples) after = ft_import_apply_sheet (before, sheet, NULL, NULL);

  g_assert_true (is_only_sheet (sheet));
  g_assert_false (is_only_sheet (data));
  g_assert_true (isnan (before->items[0].minutes));
  g_assert_cmpfloat (after->items[0].minutes, ==, 180.0);
}

typedef struct
{
  const char *model;
  const char *folder;
  const char *suffix;
  size_t n_samples;
  size_t n_mids;
} Reference;

static void
test_reference_files (gconstpointer data)
{
  const Reference *reference = data;
  g_autofree char *folder = ft_test_dup_reference_path (reference->folder);

  if (folder == NULL)
    return;

  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtModel) model = ft_model_load (reference->model, NULL);
  g_autoptr (GError) error = NULL;

  for (const char *name = g_dir_read_name (listing); name != NULL; name = g_dir_read_name (listing))
    if (g_str_has_suffix (name, reference->suffix))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));

  g_autoptr (FtSamples) samples = ft_import_samples ((const char *const *) paths->pdata, NULL, model, warnings, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (warnings->len, ==, 0);
  g_assert_cmpuint (samples->n_items, ==, reference->n_samples);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      g_assert_cmpuint (samples->items[i].n_mids, ==, reference->n_mids);
      g_assert_cmpfloat (samples->items[i].mids[0].masses[0].mean, <=, 1.0);
      g_assert_true (!isnan (samples->items[i].minutes) || strstr (reference->folder, "mice") != NULL);
    }
}

int
main (int argc, char **argv)
{
  static const Reference serine = { "serine", "twin/patients/serine", "", 15, 7 };
  static const Reference purine = { "purine", "twin/patients/purine", "", 15, 8 };
  static const Reference mice = { "serine", "twin/mice/serine", "", 3, 7 };
  static const Reference cohort = { "serine", "twin/synthetic", "serine-rough.csv.gz", 1000, 7 };

  ft_test_init (&argc, &argv);
  g_test_add_func ("/import/layouts-agree", test_layouts_agree);
  g_test_add_func ("/import/accepted-oddities", test_accepted_oddities);
  g_test_add_func ("/import/refusals", test_refusals);
  g_test_add_func ("/import/sample-sheets", test_sample_sheets);
  g_test_add_func ("/import/time-unit-below-heading", test_time_unit_below_heading);
  g_test_add_func ("/import/blanks-in-sheet", test_blanks_in_sheet);
  g_test_add_func ("/import/columns-beside-runs", test_columns_beside_runs);
  g_test_add_func ("/import/sheet-applied-later", test_sheet_applied_later);
  g_test_add_data_func ("/import/reference/serine-patients", &serine, test_reference_files);
  g_test_add_data_func ("/import/reference/purine-patients", &purine, test_reference_files);
  g_test_add_data_func ("/import/reference/mice", &mice, test_reference_files);
  g_test_add_data_func ("/import/reference/cohort", &cohort, test_reference_files);
  return g_test_run ();
}
