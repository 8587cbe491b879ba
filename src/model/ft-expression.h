/* ft-expression.h: single-cell expression as it was read. It may run to gigabytes, so it is never copied or edited. */
#pragma once

#include "base/ft-array.h"
#include "model/ft-sparse.h"

typedef struct
{
  FtSparse matrix; /* A row per cell and a column per gene. All values are positive and finite. */
  GStrv cells;     /* Unique. */
  GStrv symbols;   /* Per gene; its id if the file gave no symbol. They may repeat. */
  GStrv ids;       /* Per gene, such as an Ensembl id without its version; "" if the file gave none. */

  double *totals;     /* Per cell, the sum of its values. */
  GHashTable *lookup; /* Private. */
} FtExpression;

/* Takes ownership of all four. */
FtExpression *ft_expression_new (FtSparse matrix, GStrv cells, GStrv symbols, GStrv ids);
FtExpression *ft_expression_ref (FtExpression *self);
void ft_expression_unref (FtExpression *self);

/* The first gene with this symbol or id, or FT_NONE. Letter case is ignored, so human symbols find mouse genes. */
size_t ft_expression_find_gene (const FtExpression *self, const char *name);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtExpression, ft_expression_unref)
