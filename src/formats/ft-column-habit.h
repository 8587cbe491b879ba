/* ft-column-habit.h: whether the blanks of a column are those that merged cells leave when saved as text. */
#pragma once

#include "formats/ft-grid.h"

/* Starts zeroed. */
typedef struct
{
  const FtCell *above;
  size_t n_values;
  size_t n_blanks;
  size_t n_blocks;  /* Values with a blank under them. */
  gboolean repeats; /* It starts blank, or has a value twice running, as merged cells would not. */
} FtColumnHabit;

/* Takes the cells from the top down. */
void ft_column_habit_add (FtColumnHabit *self, const FtCell *cell);

/* Every value heads a block of blanks. */
gboolean ft_column_habit_is_in_blocks (const FtColumnHabit *self);

/* The same, or with some single values between the blocks. */
gboolean ft_column_habit_looks_merged (const FtColumnHabit *self);
