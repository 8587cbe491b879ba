#include "project/cobra/ft-solver-record.h"

#include "base/ft-lp.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

#define SOLVER "solver", "version", ""

void
ft_solver_record (FtTableSet *tables)
{
  ft_table_append_text (ft_table_set_add_table (tables, SOLVER), ft_lp_get_glpk_version ());
}

void
ft_solver_describe (const FtResult *result, GStrvBuilder *paragraphs)
{
  const FtTable *table = ft_records_require (result->tables, SOLVER, NULL);

  if (table != NULL && ft_table_get_n_rows (table) > 0)
    ft_sentences_add (paragraphs, "Linear programs were solved by Fluxtwin %s with GLPK %s.", result->version,
                      ft_table_read_text (table, 0, "version"));
}
