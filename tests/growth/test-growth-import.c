#include "formats/ft-csv-write.h"
#include "formats/growth/ft-growth-import.h"
#include "support/ft-test.h"

#define HEADER "well,hours,glucose,dose,live,dead\n"
#define CLEAN HEADER "A1,0,1,0,0.25,0.005\nA1,24,1,0,0.5,0.0125\nB2,0,5,2,0.125,0.0025\nB2,24,5,2,0.375,0.01\n"
#define WIDE_LIVE "Metric: Phase confluence\n\nDate Time\tElapsed\tA1\tB2\nMon\t0\t25\t12.5\nTue\t24\t50\t37.5\n"
#define WIDE_DEAD "hours,A01,B02\n0,0.5,0.25\n24,1.25,1\n"
#define MAP "Well,Glucose (mM),Dose (µM)\na1,1,0\nb02,5,2\n"

/* @files has the name and then the contents of each. Returns the readings as CSV, and then the warnings. */
static char *
import (const char *const *files, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (; *files != NULL; files += 2)
    g_ptr_array_add (paths, ft_test_write_file (files[0], files[1]));

  g_autoptr (FtTable) table = ft_growth_import ((const char *const *) paths->pdata, NULL, lines, error);

  if (table == NULL)
    return NULL;

  g_autoptr (GBytes) csv = ft_csv_write (table);

  g_ptr_array_insert (lines, 0, g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv)));
  return g_strjoinv ("\n", (GStrv) lines->pdata);
}

static void
test_layouts_agree (void)
{
  static const char *const layouts[][7] = {
    { "a.csv", "My plate\n\nWell;Time (d);Glucose;Dose;Live;Dead\nA01;1;1;0;50;1,25\nA01;0;;;25;0,5\n\n"
               "B2;0;5;2;12,5;0,25\nB2;1;5;2;37,5;1\n" },
    { "a.csv", "well,time,live %,dead\nA1,0:00:00,25,0.5\nA1,24:00:00,50,1.25\nB2,0:00,12.5%,0.25\nB2,24:00,37.5,1\n",
      "map.csv", MAP },
    { "a.csv", CLEAN "Total,48,12,4,2.25,0.03\n" },
    { "map.csv", MAP, "plate_dead.csv", WIDE_DEAD, "a.txt", WIDE_LIVE },
    { "a.csv", "Live\nhours,A1,B2\n0,25,12.5\n24,50,37.5\n\nDead\n" WIDE_DEAD, "map.csv", MAP },
    { "a.txt", "Elapsed\tHeLa 5K (A1)\tHeLa 5K (A1) (Std Err)\tHeLa (B2)\n0\t25\t1\t12.5\n24\t50\t2\t37.5\n",
      "dead.csv", WIDE_DEAD, "map.csv", "Well,[D-Glucose],Dose,Medium\nA1,1 mM,0,DMEM\nB2,5000 µM,2,DMEM\n" },
    { "a.csv", "minutes,A1 live,A1 dead,Live B2,Dead B2\n0,25,0.5,12.5,0.25\n1440,50,1.25,37.5,1\n", "map.csv",
      "glucose,1,2\nA,1,\nB,,5\n\nDose,,\n,1,2\nA,0,\nB,,2\n" },
    { "a.csv", "well,time,glucose,dose,live,dead\nUnits,d,mM,µM,%,%\nA1,0,1,0,25,0.5\n,1,,,50,1.25\n"
               "B2,0,5,2,12.5,0.25\n,1,,,37.5,1\n" },
    { "a.csv", "Elapsed,A1,B2,A1,B2\ndays,live,live,dead,dead\n0,25,12.5,0.5,0.25\n1,50,37.5,1.25,1\n", "map.csv",
      "Well,Glucose (mM),Dose\n,mM,[µM]\nA1,1,0\nB2,5,2\n" },
    { "a.csv", "Cycle,Time [s],Temp. [°C],A1,B2\n1,0,37,25,12.5\n2,86400,37,50,37.5\n", "dead.csv",
      "hours,A1,B2\nh,%,%\n0,0.5,0.25\n24,1.25,1\n", "map.csv",
      "glucose,1,2\n,mM,mM\nA,1,\nB,,5\nDose,µM\n,1,2\nA,0,\nB,,2\n" },
    { "a.csv", "hours,A1,hours,B2\n0,25,24,37.5\n24,50,0,12.5\n", "dead.csv", WIDE_DEAD, "map.csv", MAP },
  };
  g_autofree char *clean = import ((const char *[]){ "a.csv", CLEAN, NULL }, NULL);

  g_assert_nonnull (strstr (clean, "B2,,,5,2,24,0.375,0.01"));
  for (size_t i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *read = import (layouts[i], &error);

      g_assert_no_error (error);
      g_assert_cmpstr (read, ==, clean);
    }
}

static void
test_merged_cells_change_nothing (void)
{
  static const char curves[] = "hours,A1,A2,A3,A4\n0,1,2,3,4\n24,5,6,7,8\n";
  static const char *const pairs[][2] = {
    { "well,line,drug,dose\nA1,PC9,X,1\nA2,PC9,X,2\nA3,HeLa,Y,1\nA4,HeLa,Y,2\n",
      "well,line,drug,dose\nA1,PC9,X,1\nA2,,,2\nA3,HeLa,Y,1\nA4,,,2\n" },
    { "line,drug,dose,hours,live\nPC9,X,2,0,1\nPC9,X,2,9,2\nPC9,X,3,0,3\nPC9,X,3,9,4\n",
      "line,drug,dose,hours,live\nPC9,X,2,0,1\n,,,9,2\nPC9,,3,0,3\n,,,9,4\n" },
    { "plate,well,hours,live\nP,A1,0,1\nP,A1,9,2\nP,A2,0,3\nP,A2,9,4\n",
      "plate,well,hours,live\nP,A1,0,1\n,,9,2\n,A2,0,3\n,,9,4\n" },

    /* These blanks are of untreated wells. */
    { "well,drug,dose,glucose\nA1,X,1,5\nA2,X,2,5\nA3,,0,5\nA4,,0,5\n",
      "well,drug,dose,glucose\nA1,X,1,5\nA2,X,2,5\nA3,,,5\nA4,,,5\n" },
    { "drug,hours,live\n,0,1\n,9,2\nX,0,3\nX,9,4\n", "drug,hours,live\n,0,1\nX,0,3\n,9,2\nX,9,4\n" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      const char *wide = strstr (pairs[i][0], "hours") == NULL ? "wide.csv" : NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *clean = import ((const char *[]){ "a.csv", pairs[i][0], wide, curves, NULL }, NULL);
      g_autofree char *read = import ((const char *[]){ "a.csv", pairs[i][1], wide, curves, NULL }, &error);

      g_assert_no_error (error);
      g_assert_nonnull (clean);
      g_assert_true (g_str_has_prefix (read, clean));
    }
}

static void
test_assumptions_are_told (void)
{
  static const char *const cases[][6] = {
    { "the plate map lacks them (1): B2", "a.txt", WIDE_LIVE, "map.csv", "well,glucose\nA1,1\n" },
    { "replicates of one condition", "a.txt", WIDE_LIVE },
    { "A1 (2),,,3,0,24,0.6", "a.csv", CLEAN, "b.csv", HEADER "A1,0,3,0,0.3,0\nA1,24,3,0,0.6,0\n" },
    { "fewer than two readings of live cells (1): C3", "a.csv", CLEAN "C3,0,1,0,0.2,0\n" },
    { "if they name a drug (1): C3", "a.csv", CLEAN "C3,0,1,,0.2,0\nC3,3,1,,0.2,0\n" },
    { "if they name a drug (1): C3", "a.csv", "hours,A1,B2,C3\n0,5,5,5\n9,6,6,6\n", "map.csv",
      "well,drug,dose\nA1,X,2\nB2,X,4\nC3,X,\n" },
    { "B2,U87,", "a.txt", WIDE_LIVE, "map.csv", "well,Cells,dose\nA1,PC9,0\nB2,U87,0\n" },
    { "not used: Notes", "a.txt", WIDE_LIVE, "map.csv", "well,glucose,Notes\nA1,1,\nB2,2,edge\n" },
    { "B2,,,,0.05,24", "a.txt", WIDE_LIVE, "map.csv", "well,dose\nA1,2 µM\nB2,50 nM\n" },
    { "A1,,,,0,24,0.5,\nB2,,BAY-876,,0.05,0", "a.txt", WIDE_LIVE, "map.csv",
      "well,treatment\nA1,DMSO 0.1%\nB2,BAY-876 (50 nM)\n" },
    { "A1,,,,0,24,0.5,\nB2,,2-DG,,2500,0", "a.txt", WIDE_LIVE, "map.csv",
      "drug,1,2\nA,Vehicle control,\nB,,2.5mM 2-DG\n" },
    { "B2,,,,0.05,24", "a.txt", WIDE_LIVE, "map.csv", "well,dose,unit\nA1,2,µM\nB2,50,nM\n" },
    { "1,,,,0,48,0.012", "a.csv", "hours,confluence\nh,%\n0,0.5\n48,1.2\n" },
    { "taken as hours", "a.csv", "time,confluence\n0,10\n48,30\n" },
    { "must not say per cent", "a.csv", "hours,confluence (%)\n0,0.1\n48,0.3\n" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *read = import (cases[i] + 1, NULL);

      if (read == NULL || strstr (read, cases[i][0]) == NULL)
        g_assert_cmpstr (read, ==, cases[i][0]);
    }
}

static void
test_faults_are_named (void)
{
  static const char *const cases[][6] = {
    { "Row 6: well A1 already has a reading at 24 h", "a.csv", CLEAN "A1,24,1,0,0.4,0\n" },
    { "already has a reading", "a.csv", CLEAN, "copy.csv", CLEAN },
    { "put “dead” in the name", "a.txt", WIDE_LIVE, "red.csv", WIDE_DEAD },
    { "differs from what an earlier row gives well A1", "a.csv", CLEAN "A1,48,2,0,0.4,0\n" },
    { "not as a count of cells", "a.csv", HEADER "A1,0,1,0,24000,100\n" },
    { "“-3” is not a time", "a.csv", CLEAN "A1,-3,1,0,0.4,0\n" },
    { "“many”", "a.csv", CLEAN "A1,48,1,0,many,0\n" },
    { "well C3 has none", "a.csv", CLEAN "C3,0,,0,0.2,0\nC3,3,,0,0.2,0\n" },
    { "“BAY-876 (nM)” looks like a concentration", "map.csv", "well,glucose,BAY-876 (nM)\nA1,1,0\nB2,1,50\n" },
    { "What this grid holds", "map.csv", "BAY-876,1,2\nA,0,50\nglucose,1,2\nA,1,1\n" },
    { "Some doses have a unit", "map.csv", "well,dose\nA1,50\nB2,2 µM\n" },
    { "“1,000 nM”", "map.csv", "well;dose\nA1;1,000 nM\n" },
    { "is not in mM", "a.csv", "well,hours,glucose (g/L),live\nA1,0,1,0.5\n" },
    { "column C: “glucose (g/L)” is not in mM", "a.csv", HEADER ",h,g/L,uM,,\nA1,0,1,0,0.5,0\n" },
    { "“glucose (mg/dL)” is not in mM", "map.csv", "well,glucose\n,mg/dL\nA1,100\n" },
    { "“glucose (g/L)” is not in mM", "map.csv", "well,glucose,unit\nA1,1,g/L\n" },
    { "“glucose (g/L)” is not in mM", "map.csv", "glucose,1,2\ng/L\nA,1,2\n" },
    { "“Glucose (g/L)” is not in mM", "map.csv", "Glucose,g/L\n,1,2\nA,1,2\n" },
    { "“BAY-876 (nM)” looks like", "map.csv", "well,glucose,BAY-876\n,mM,nM\nA1,1,0\nB2,1,50\n" },
    { "The unit of “Elapsed (weeks)”", "a.csv", "Elapsed,A1\nweeks,%\n0,10\n1,30\n" },
    { "The unit of “hours (days)”", "a.csv", "hours,live\ndays,%\n0,10\n1,30\n" },
    { "row 3, column B: “drug” is blank", "map.csv", "well,drug,dose\nA1,X,1\nA2,,\nA3,none,0\nA4,,\n" },
    { "row 3, column C: “dose” is blank", "map.csv", "well,drug,dose\nA1,X,5\nA2,X,\nA3,X,7\nA4,X,\n" },
    { "row 4, column B: “drug” is blank", "map.csv", "well,drug,dose\nA1,X,1\nA2,X,2\nA3,,3\n" },
    { "row 3, column B: “line” is blank", "map.csv", "well,line,dose\nA1,PC9,1\nA2,,2\nA3,U87,1\nA4,,2\nA5,HeLa,1\n" },
    { "The doses have several units", "map.csv", "well,dose,unit\nA1,1,mg/mL\nA2,2,µg/mL\n" },
    { "Well A2 is blank in the grid “dose”", "map.csv", "glucose,1,2,3,4\nA,5,5,5,5\ndose,1,2,3,4\nA,0,,2,\n" },
    { "Well A2 is blank in the grid “drug”", "map.csv", "drug,1,2\nA,X,\ndose,1,2\nA,1,2\n" },
    { "in a column “well” or “replicate”", "a.csv", "dose,hours,live\n1,0,10\n1,0,11\n" },
    { "row 1: “Metric: Red Object Count” is not confluence", "a.csv", "Metric: Red Object Count\n" WIDE_DEAD },
    { "“4:00” is earlier", "a.csv", "Time,A1\n10:00,10\n22:00,15\n4:00,20\n" },
    { "in hours or in days", "a.csv", "time,confluence\n0,10\n4,30\n" },
    { "no column “live”", "a.csv", "well,hours,count\nA1,0,1\n" },
    { "together with its tables", "map.csv", MAP },
    { "a.csv has no growth curves", "a.csv", "gene,cell\nTP53,1\n" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (import (cases[i] + 1, &error));
      ft_assert_error_says (error, cases[i][0]);
    }
}

static void
test_map_may_come_later (void)
{
  g_autofree char *curves = ft_test_write_file ("a.csv", CLEAN);
  g_autofree char *map = ft_test_write_file ("map.csv", "well,dose\nB2,7\n");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FtTable) first = ft_growth_import ((const char *[]){ curves, NULL }, NULL, warnings, NULL);
  g_autoptr (FtWells) earlier = ft_wells_new (first, "", NULL);
  g_autoptr (FtTable) mapped = ft_growth_import ((const char *[]){ map, NULL }, earlier, warnings, NULL);
  g_autoptr (FtTable) again = ft_growth_import ((const char *[]){ curves, NULL }, earlier, warnings, NULL);
  g_autoptr (GBytes) csv = ft_csv_write (mapped);
  g_autofree char *text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));

  g_assert_nonnull (strstr (text, "A1,,,1,0,24,0.5,0.0125"));
  g_assert_nonnull (strstr (text, "B2,,,5,7,24,0.375,0.01"));
  g_assert_cmpuint (ft_table_get_n_rows (again), ==, 4);
  g_assert_cmpuint (warnings->len, ==, 2);
  g_assert_nonnull (strstr (warnings->pdata[1], "replace the project’s 2 wells"));
}

static void
test_curves_are_told_from_samples (void)
{
  static const char *const files[] = { (CLEAN), WIDE_LIVE, "sample,time,M0,M1,M2\na,1,5,3,2\n",
                                       "time,metabolite,A1,A2\n1,serine,3,2\n",
                                       "sample,hours,confluence,metabolite,M0,M1\na,1,50,serine,3,2\n" };

  for (size_t i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = ft_test_write_file ("a.csv", files[i]);

      g_assert_cmpint (ft_path_holds_growth (path), ==, i < 2);
    }
}

int
main (int argc, char **argv)
{
  ft_test_init (&argc, &argv);
  g_test_add_func ("/growth/import/layouts", test_layouts_agree);
  g_test_add_func ("/growth/import/merged-cells", test_merged_cells_change_nothing);
  g_test_add_func ("/growth/import/assumptions", test_assumptions_are_told);
  g_test_add_func ("/growth/import/faults", test_faults_are_named);
  g_test_add_func ("/growth/import/later-map", test_map_may_come_later);
  g_test_add_func ("/growth/import/recognition", test_curves_are_told_from_samples);
  return g_test_run ();
}
