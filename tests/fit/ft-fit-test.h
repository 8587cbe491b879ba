/* ft-fit-test.h: looking into the tables of a fit. */
#pragma once

#include "base/ft-table-set.h"

static inline double
ft_fit_test_get (const FtTableSet *tables, const char *sample, const char *quantity, const char *column)
{
  const FtTable *fluxes = ft_table_set_get_table (tables, "fluxes");

  for (size_t row = 0; row < ft_table_get_n_rows (fluxes); row++)
    if (g_str_equal (ft_table_get_text (fluxes, row, 0), sample) &&
        g_str_equal (ft_table_get_text (fluxes, row, 1), quantity))
      return ft_table_read_number (fluxes, row, column);
  g_assert_not_reached ();
}

static inline gboolean
ft_fit_test_holds (const FtTableSet *tables, const char *sample, const char *quantity, double truth)
{
  return ft_fit_test_get (tables, sample, quantity, "low") <= truth &&
         truth <= ft_fit_test_get (tables, sample, quantity, "high");
}
