/* ft-test-names.h: input files in which every name is one that a spreadsheet, markup or printf() could act on. */
#pragma once

#define FT_TEST_MARKUP "<b>&"
#define FT_TEST_ODD_CELLS "=" FT_TEST_MARKUP ".csv"

/* Writes FT_TEST_ODD_CELLS, types.csv, sets.gmt, network.json, growth.csv and mids.csv in the scratch folder. */
void ft_test_write_odd_files (void);
