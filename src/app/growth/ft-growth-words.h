/* ft-growth-words.h: the results of growth in words: the inspector's text, and their tables on screen. */
#pragma once

#include "app/widgets/ft-table-view.h"
#include "growth/ft-wells.h"
#include "project/ft-analysis.h"

/* Each adds to @box. A logistic fit is shown for the condition of @well. */
void ft_growth_describe_fit (GtkBox *box, const FtResult *fit, const FtWells *wells, size_t well);
void ft_growth_describe_well (GtkBox *box, const FtResult *fit, const FtWells *wells, size_t well);
void ft_growth_describe_forecast (GtkBox *box, const FtTable *forecast);
void ft_growth_describe_comparison (GtkBox *box, const FtResult *comparison);
void ft_growth_describe_warnings (GtkBox *box, const FtResult *result);

/* Borrows @table, which may be NULL, until the next call. Columns that are empty throughout are left out. */
void ft_growth_show_table (FtTableView *view, FtTable *table);
