/* ft-signal-table.h: the signals of a result in a table view. */
#pragma once

#include "app/widgets/ft-table-view.h"
#include "model/ft-result.h"

/* All zero is empty. It must outlive its showing. */
typedef struct
{
  FtTable *details;
  size_t *rows;
} FtSignalTable;

/* Shows those of @metabolite, or all if that is NULL. @result may be NULL. */
void ft_signal_table_show (FtSignalTable *self, FtTableView *view, const FtResult *result, const char *metabolite);
void ft_signal_table_clear (FtSignalTable *self);
