/* ft-tasks.h: metabolic tasks: conversions that a model must be able to carry out, such as making a metabolite. */
#pragma once

#include "base/ft-table-set.h"
#include "cobra/ft-flux-problem.h"

typedef struct
{
  size_t reaction;
  FtRange bounds;
} FtTaskBound;

typedef struct
{
  const char *name;     /* Interned. */
  FtSparseEntry *terms; /* A reaction that exists only while the task is tested. Its rows are metabolites. */
  size_t n_terms;
  FtTaskBound *bounds; /* These too hold only then. */
  size_t n_bounds;
} FtTask;

/* Tasks are kept by ids, as the table "tasks" with the text columns task, equation and bounds.
 * An equation is such as "atp_c + h2o_c -> adp_c + pi_c + h_c" or "2 ser__L_c ->", and bounds are as for
 * ft_network_apply_bounds(). */
FtTable *ft_tasks_new_table (void);

/* Returns an array of FtTask, which is empty for NULL @tables. Errors name the task. */
GArray *ft_tasks_parse (const FtTableSet *tables, const FtModel *model, GError **error);
