#include "formats/ft-column-habit.h"

void
ft_column_habit_add (FtColumnHabit *self, const FtCell *cell)
{
  const gboolean is_under_value = self->above != NULL && *self->above->text != '\0';

  if (*cell->text != '\0')
    {
      self->n_values++;
      self->repeats |= is_under_value && g_ascii_strcasecmp (cell->text, self->above->text) == 0;
    }
  else
    {
      self->n_blanks++;
      self->n_blocks += is_under_value ? 1 : 0;
      self->repeats |= self->above == NULL;
    }
  self->above = cell;
}

gboolean
ft_column_habit_is_in_blocks (const FtColumnHabit *self)
{
  return !self->repeats && self->n_blanks > 1 && self->n_blocks == self->n_values;
}

gboolean
ft_column_habit_looks_merged (const FtColumnHabit *self)
{
  return ft_column_habit_is_in_blocks (self) ||
         (!self->repeats && self->n_blocks > 1 && 2 * self->n_blocks >= self->n_values);
}
