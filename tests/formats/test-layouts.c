#include "formats/ft-csv-write.h"
#include "formats/ft-import-report.h"
#include "formats/ft-import.h"
#include "formats/ft-isotope-file.h"
#include "formats/ft-model-file.h"
#include "support/ft-test-data.h"
#include "support/ft-test.h"

#include <math.h>

#define MAVEN "metaGroupId,medRt,isotopeLabel,compound,formula,parent,"
#define GROUPS MAVEN "A\n1,2.5,C12 PARENT,Gly,,74,9\n1,2.5,C13-label-2,Gly,,74,1\n2,7,C12 PARENT,Gly,,74,5\n"
#define RUNS                                                                                                           \
  MAVEN "blank1,P1_E_1,P1_E_2,P1_N1,P1_cortex_1\n1,2,C12 PARENT,L-glycine,,74,5,90,70,60,50\n"                         \
        "1,2,C13-label-2,L-glycine,,74,0,10,30,40,50\n"
#define FRAGMENT "Metabolite,Fragment,A\ngly_c,gly218(M0),0.9\n,gly219(M1),0.1\n"
#define ACCEPT "[import]\naccept-proposals=yes"
#define NAMED(runs) "Compound,C_Label," runs "\nGly,0,1,1,1\n"
#define LONG "patient,tissue,replicate,minutes,metabolite,mass,value\n"

/* A table, a mapping, a model and words that the warnings, then the table or the error, must have. */
static const char *const cases[][4] = {
  { MAVEN "A\n1,2,C12 PARENT,Gly,C2H5NO2,74,9\n1,2,C13-label-1,Gly,C2H5NO2,74,1\n", "", NULL,
    "A,Gly,1,0.1,,1,,,,\nA,Gly,2,0,,1" },
  { MAVEN "A\n1,2,C12 PARENT,Gly,C2H5NO2,74,9\n1,2,C13-label-7,Gly,C2H5NO2,74,1\n", "", NULL,
    "row 3: Gly has 2 atoms" },
  { "Compound,C_Label,A\nGly,0,0.9\nGly,1,0.1\n", "", "serine", "A,GLYg,1,0.1," },
  { "sample,metabolite,derivative,isotopologue,area\nA,Gly,,0,9\nA,Gly,,2,1\n", "", NULL,
    "no area for “Gly M+1 in A, t”" },
  { "Measurements/Samples,A,B\nGly_0,9,\nGly_1,1,1\n", "", NULL, "A,Gly,1,0.1,,1,,,,\nB,Gly,0,,,,,,,\nB,Gly,1,,," },
  { "Measurements/Samples,A_1,A_2\nGly_0,9,8\nGly_1,1,\n", "[import]\naccept-proposals=yes", NULL, "A,Gly,0,0.9,,1," },
  { "Measurements/Samples,A\nGly_0,9\nGly_1,1\nGly_2,\n", "", NULL, "A,Gly,1,0.1," },
  { "Measurements/Samples,A\nGly_0,9\nGly_1,1\nGly_2,\n", "", NULL, "No run has an area for Gly from M+2" },
  { "metabolite,mass,area\nGly,0,\nGly,1,500\n", "", NULL, "row 2: Gly has no area for M+0" },
  { "A,Measurements/Samples,B\n9,Gly_0,4\n1,Gly_1,1\n", "", NULL, "B,Gly,1,0.2," },
  { "A,,B\n0.9,Gly_0,0.8\n0.1,Gly_1,0.2\n", "", NULL, "B,Gly,1,0.2," },
  { "My study\nCompound,isotopeLabel,S_1\nGly,C12 PARENT,9\n", "", NULL, "S_1,Gly,0,1," },
  { "PATIENT,SITE,R5P0,R5P1\nid,-,-,-\nP1,E1,90,10\n", "", NULL, "group\nP1E,R5P,0,0.9," },
  { "PATIENT,SITE,R5P0,R5P1\nP1,E1,90,10\nP2,E1,,\n,E2,70,30\n", "", NULL, "The sample has no name" },
  { "sample,metabolite,C_Label,15N,value\nA,Gly,0,0,0.9\nA,Gly,1,0,0.1\n", "", NULL, "Dual-tracer tables" },
  { "Compound,N_Label,D_Label,A\nGly,0,0,0.9\nGly,1,0,0.1\n", "", NULL, "Dual-tracer tables" },
  { "Compound,isotopeLabel,C13,H2\nGly,C12 PARENT,9,8\n", "", NULL, "H2,Gly,0,1," },
  { "Measurements/Samples,A\nGly_0,9\nGly_1,1\n", "", NULL, "A,Gly,1,0.1," },
  { "File Name,Molecule Name,Product Adduct,Total Area\nA,2PG_3PG,[M-H],9\nA,2PG_3PG,[M1C13-1H],1\n", "", "serine",
    "A,PGg,1,0.1," },
  { "Metabolite,Fragment,A\nser__L_c,Abundance,500\n,ser390(M0),0.9\n,ser391(M1),0.1\n", "", "serine",
    "A,SERg,1,0.1," },
  { "PATIENT,SITE,INFUSION_TIME,R5P0,R5P1\nP1,E1,180,90,10\nP1,E2,180,70,30\n", "", NULL,
    "P1E,R5P,1,0.2,0.141421356,2,180,P1,enhancing" },
  { LONG "P1,plasma,1,60,Ser,0,1\nP1,E,1,60,Ser,0,1\nP1,N,1,60,Ser,0,1\n", "", "serine", "P1N,SERp,0,1," },
  { LONG "P1,tumor,1,60,Ser,0,1\nP1,tumor,1,90,Ser,0,1\n", "", "serine", "P1 90 min,SERg,0,1,,1,90" },
  { LONG "P1,tumour,1,60,Ser,0,1\nP1,cortex,1,60,Ser,0,1\n", "", NULL, "P1,\"Ser, cortex\",0,1," },
  { "\"Serine, cortex\",0,1\nD-serine,0,1\n", "", "serine", "t,SERc,0,1,,,,,,\nt,D-serine," },
  { RUNS, "", "serine", "P1_cortex_1,GLYc,0,0.5," },
  { RUNS, "[import]\naccept-proposals=yes", "serine", "group\nP1E,GLYg,0,0.8,0.141421356,2," },
  { RUNS, "[import]\naccept-proposals=yes", "serine", "P1N,GLYc,2,0.5," },
  { RUNS, "[run 1]\nrun=blank1\nuse=blank\n[name 1]\nname=L-glycine\nmetabolite=SERg", "serine",
    "group\nP1_E_1,SERg,0,0.9," },
  { GROUPS, "", "serine", "A,GLYg [7.00 min],0,1,,1,,,,,yes" },
  { GROUPS, "[peak 1]\ncompound=Gly\ngroup=2.50 min", "serine", "A,GLYg,2,0.1,,1,,,,,\n" },
  { "What,Peak,A\nGly,M0,9000\nGly,M1,1000\n", "[columns]\nmetabolite=What\nmass=Peak", NULL, "A,Gly,1,0.1," },
  { "Who,What,Peak,Y\nA,Gly,1,0.5\n",
    "[import]\nscale=percent\n[columns]\nsample=Who\nmetabolite=What\nmass=Peak\nvalue=Y", NULL, "A,Gly,1,0.005," },
  { MAVEN "A\n1,2,C13N15-label-1-1,Gly,,74,9\n", "", NULL, "Dual-tracer tables" },
  { MAVEN "A\n1,2,N15-label-1,Gly,,74,9\n", "", "serine", "The tracer of this table is 15N" },
  { "Measurements/Samples\tA\nGly_0\t372,530\nGly_1\t923\n", "", NULL, "may mark decimals or thousands" },
  { "Measurements/Samples,A,Notes\nGly_0,9,good\nGly_1,1,\n", "", NULL, "“Notes” is not used" },
  { "Measurements/Samples,A\nAla_0.0,9\n", "", NULL, "MS/MS tables" },
  { FRAGMENT, "", "serine", "A,gly_c fragment gly218,0,0.9," },
  { FRAGMENT, "", "serine", "not known to hold every carbon" },
  { FRAGMENT, "[name 1]\nname=gly_c fragment gly218\nmetabolite=GLYg", "serine", "A,GLYg,0,0.9," },
  { "metabolite,formula,mass,value\nSer,C2H6NO,0,1\n", "", "serine", "t,Ser fragment C2,0,1," },
  { NAMED ("GBM_12,GBM_38,GBM_6"), ACCEPT, NULL, "GBM_38,Gly,0,1,,1," },
  { NAMED ("P1_T_0,P1_T_30,P1_T_120"), ACCEPT, NULL, "P1 30,Gly,0,1,,1," },
  { NAMED ("T0_Cont_1_2,T0_Cont_2_8,T0_Cont_3_9"), ACCEPT, NULL, "T0_Cont,Gly,0,1,0,3," },
  { NAMED ("X_a,X_b,X_c"), ACCEPT, NULL, "X,Gly,0,1,0,3," },
  { NAMED ("07_P1_E1_neg,08_P1_E2_neg,09_P1_E3_neg"), ACCEPT, NULL, "P1E,Gly,0,1,0,3," },
  { NAMED ("Mouse2_tumour,Mouse2_contralateral,P1_normal_1"), "", "serine",
    "contralateral,GLYc,0,1,,1,,,,\nP1_normal_1,GLYc" },
  { NAMED ("P1_tumour,P1_liver,P1_cortex"), "", "serine", "No tissue is recognised in the names of “P1_liver”," },
  { LONG "P1,tumour,1,,Ser,0,\n", "", NULL, "no values yet" },
};

static void
test_cases (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FtImportDraft) draft = ft_import_draft_new ();
      g_autoptr (FtImportChoices) typed = ft_import_choices_parse (cases[i][1], NULL);
      g_autofree char *saved = ft_import_choices_dup_text (typed);
      g_autoptr (FtImportChoices) choices = ft_import_choices_parse (saved, NULL);
      g_autoptr (FtModel) model = cases[i][2] != NULL ? ft_model_load (cases[i][2], NULL) : NULL;

      g_assert_true (ft_import_draft_add_text (draft, "t", cases[i][0], NULL));

      g_autoptr (FtImportReport) report = ft_import_build (draft, choices, model, NULL);
      g_autoptr (FtTable) table = report->samples != NULL ? ft_test_tabulate_values (report->samples) : NULL;
      g_autoptr (GBytes) csv = table != NULL ? ft_csv_write (table) : NULL;

      g_ptr_array_add (report->warnings, csv != NULL ? g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv))
                                                     : g_strdup (report->error->message));
      g_ptr_array_add (report->warnings, NULL);

      g_autofree char *outcome = g_strjoinv ("\n", (char **) report->warnings->pdata);

      if (strstr (outcome, cases[i][3]) == NULL)
        g_assert_cmpstr (outcome, ==, cases[i][3]);
    }
}

static FtSamples *
load (const char *folder, const char *name, const char *model_name, const FtCorrection *correction)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();
  g_autoptr (FtModel) model = model_name != NULL ? ft_model_load (model_name, NULL) : NULL;

  g_assert_true (ft_import_draft_add_paths (draft, (const char *const[]){ path, NULL }, NULL));

  g_autoptr (FtImportReport) report = ft_import_build (draft, NULL, model, correction);

  g_assert_no_error (report->error);
  return ft_samples_ref (report->samples);
}

typedef struct
{
  const char *input;
  const char *result;
  const char *isotopes;
  FtTracer tracer;
  double resolution;
  double mz;
} Pair;

/* Peak groups have other labels in AccuCor's results, and are taken in their order. */
static GHashTable *
index_rows (const FtTable *table)
{
  GHashTable *index = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const char *name = ft_table_get_text (table, row, 1);
      const double mean = ft_table_get_number (table, row, 3);
      GString *key = g_string_new (NULL);

      g_string_printf (key, "%s %.*s %g", ft_table_get_text (table, row, 0), (int) strcspn (name, "["), name,
                       ft_table_get_number (table, row, 2));
      while (g_hash_table_contains (index, key->str))
        g_string_append_c (key, '\'');
      g_hash_table_insert (index, g_string_free (key, FALSE), g_memdup2 (&mean, sizeof mean));
    }
  return index;
}

static double
compare (const FtSamples *ours, const FtSamples *theirs, const char *exceptions)
{
  g_autoptr (FtTable) our_table = ft_samples_to_table (ours);
  g_autoptr (FtTable) their_table = ft_samples_to_table (theirs);
  g_autoptr (GHashTable) found = index_rows (our_table);
  g_autoptr (GHashTable) expected = index_rows (their_table);
  g_autofree const char **keys = (const char **) g_hash_table_get_keys_as_array (expected, NULL);
  double worst = 0.0;

  g_assert_cmpuint (g_hash_table_size (expected), >, 50);
  for (const char **key = keys; *key != NULL; key++)
    {
      const double *mean = g_hash_table_lookup (found, *key);
      const double wanted = *(double *) g_hash_table_lookup (expected, *key);

      if (isnan (wanted) ||
          (exceptions != NULL && g_regex_match_simple (exceptions, *key, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT)))
        continue;
      if (mean == NULL || isnan (*mean))
        g_assert_cmpstr (*key, ==, "a value that was read");
      else
        worst = fmax (worst, fabs (*mean - wanted));
    }
  g_test_message ("Largest difference: %.2g", worst);
  return worst;
}

static void
test_pair (gconstpointer data)
{
  const Pair *pair = data;
  g_autofree char *folder = ft_test_dup_reference_path ("enrichment-formats");
  g_auto (FtCorrection) correction = { TRUE, pair->tracer, 0.99, pair->resolution, pair->mz, NULL, 0 };

  if (folder == NULL)
    return;

  g_autofree char *isotopes = g_build_filename (folder, pair->isotopes, NULL);

  if (pair->isotopes != NULL)
    g_assert_true (ft_correction_load_isotopes (&correction, isotopes, NULL));
  else
    ft_correction_use_builtin_isotopes (&correction);

  g_autoptr (FtSamples) ours = load (folder, pair->input, NULL, &correction);
  g_autoptr (FtSamples) theirs = load (folder, pair->result, NULL, NULL);

  g_assert_cmpfloat (compare (ours, theirs, NULL), <, 5e-4);
}

static char *
dup_printed (const char *text, gboolean corrects)
{
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();
  g_auto (FtCorrection) correction = FT_CORRECTION_INIT;

  correction.is_on = corrects;
  ft_correction_use_builtin_isotopes (&correction);
  g_assert_true (ft_import_draft_add_text (draft, "t", text, NULL));

  g_autoptr (FtImportReport) report = ft_import_build (draft, NULL, NULL, &correction);

  if (report->error != NULL)
    return g_strdup (report->error->message);

  g_autoptr (FtTable) table = ft_samples_to_table (report->samples);
  g_autoptr (GBytes) csv = ft_csv_write (table);

  return g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
}

static void
test_table_is_read_back (void)
{
  static const char table[] =
      "sample,metabolite,mass,mean,sd,n,minutes,patient,site,group,formula,derivative,correction,labellable\n"
      "A,X,0,0.9,,1,,,,,C4H5NO2,Si2C8H19,corrected,2\nA,X,1,0.2,,1,,,,,C4H5NO2,Si2C8H19,corrected,2\n"
      "A,X,2,-0.1,,1,,,,,C4H5NO2,Si2C8H19,corrected,2\nA,Y,0,1,,1,,,,,C2H5NO2,,raw,\n";
  g_autofree char *again = dup_printed (table, FALSE);
  g_autofree char *corrected = dup_printed (table, TRUE);

  g_assert_nonnull (strstr (again, table));
  g_assert_nonnull (strstr (corrected, "A,X,1,0.2,"));
  g_assert_null (strstr (corrected, ",raw,\n"));
}

static void
test_corrected_look_comes_before_formula (void)
{
  g_autoptr (GString) text = g_string_new ("metabolite,mass,value\n");

  for (guint i = 0; i < 10; i++)
    g_string_append_printf (text, "X%u,0,0.9\n,1,0\n,2,0\n,3,0.1\n", i);

  g_autofree char *outcome = dup_printed (text->str, TRUE);
  g_autofree char *other = dup_printed ("metabolite,mass,value\nX,0,0.9\nX,1,0.1\n", TRUE);

  g_assert_nonnull (strstr (outcome, "looks already corrected"));
  g_assert_nonnull (strstr (other, "has no chemical formula"));
}

/* The study's own two files differ in two MIDs, and its replicate tables lack what was measured in plasma. */
static void
test_replicate_table (gconstpointer data)
{
  const char *model = data;
  g_autofree char *folder = ft_test_dup_reference_path ("twin/patients");
  g_autofree char *name = g_strdup_printf ("patient_MIDs_cortex_glioma_%s.txt", model);

  if (folder == NULL)
    return;

  g_autoptr (FtSamples) ours = load (folder, name, model, NULL);
  g_autoptr (FtSamples) theirs = load (folder, model, model, NULL);

  g_assert_cmpfloat (compare (ours, theirs, "^(P5. PGc|P5E R5P|... SERp?) "), <, 2e-4);
}

int
main (int argc, char **argv)
{
  static const Pair pairs[] = {
    { "accucor/C_Sample_Input_Simple.csv", "accucor/C_Sample_Input_Simple_corrected.xlsx", NULL, FT_TRACER_13C, 1e5,
      200 },
    { "accucor/N_Sample_Input_Simple.xlsx", "accucor/N_Sample_Input_Simple_corrected.xlsx", NULL, FT_TRACER_15N, 14e4,
      200 },
    { "el-maven/elmaven_export.csv", "el-maven/elmaven_export_corrected.xlsx", NULL, FT_TRACER_13C, 14e4, 200 },
    { "el-maven/elmaven_v0.11_export.csv", "el-maven/elmaven_v0.11_export_corrected.xlsx", NULL, FT_TRACER_13C, 1e5,
      200 },
    { "isocor/Data_example.tsv", "isocor/Data_example_corrected_lowres.tsv", "isocor/Isotopes.dat", FT_TRACER_13C, 0,
      200 },
    { "isocor/Data_example.tsv", "isocor/Data_example_corrected_orbitrap70k.tsv", "isocor/Isotopes.dat", FT_TRACER_13C,
      7e4, 400 },
    { "isocorrector/TCA1/MeasurementFile.csv", "isocorrector/TCA1/co_p_cf.csv", "isocorrector/TCA1/ElementFile.csv",
      FT_TRACER_13C, 0, 200 },
  };

  ft_test_init (&argc, &argv);
  g_test_add_func ("/layouts/cases", test_cases);
  g_test_add_func ("/layouts/read-back", test_table_is_read_back);
  g_test_add_func ("/layouts/corrected-look-first", test_corrected_look_comes_before_formula);
  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autofree char *name = g_strconcat ("/layouts/reference/", pairs[i].result, NULL);

      g_test_add_data_func (name, &pairs[i], test_pair);
    }
  g_test_add_data_func ("/layouts/reference/serine-replicates", "serine", test_replicate_table);
  g_test_add_data_func ("/layouts/reference/purine-replicates", "purine", test_replicate_table);
  return g_test_run ();
}
