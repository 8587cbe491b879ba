/* ft-test-data.h: making and comparing samples and cells. */
#pragma once

#include "model/ft-cells.h"
#include "model/ft-samples.h"

/* Gives @metabolite these @n fractions, from M+0, with no SD. */
void ft_test_set_mid (FtSample *sample, const char *metabolite, const double *fractions, guint n);

/* The long table of @samples, after clearing their formulas, derivatives and state of correction. */
FtTable *ft_test_tabulate_values (FtSamples *samples);

/* The same cells, gene symbols and values. */
void ft_test_assert_same_matrix (const FtCells *actual, const FtCells *expected);
