/* ft-solver-record.h: which solver made a result. Among equal optima, another version may choose another. */
#pragma once

#include "model/ft-result.h"

/* Adds the table "solver", with one row of `version`. */
void ft_solver_record (FtTableSet *tables);

/* Says nothing of a result that was saved without that table. */
void ft_solver_describe (const FtResult *result, GStrvBuilder *paragraphs);
