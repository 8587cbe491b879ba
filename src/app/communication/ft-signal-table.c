#include "app/communication/ft-signal-table.h"

#include "app/widgets/ft-number.h"
#include "base/ft-i18n.h"
#include "base/ft-statistics.h"
#include "cells/communication/ft-communication.h"

#define N_FIGURES 3

static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtSignalTable *self = owner;

  if (column->item < FT_SIGNAL_SCORE)
    {
      cell->text = g_strdup (ft_table_get_text (self->details, self->rows[row], column->item));
      return;
    }
  cell->key = ft_table_get_number (self->details, self->rows[row], column->item);
  cell->text = column->item >= FT_SIGNAL_SENDER_SHARE ? g_strdup_printf (_ ("%.0f%%"), 100 * cell->key)
                                                      : ft_number_format (cell->key, N_FIGURES);
  if (column->item == FT_SIGNAL_FDR && cell->key < FT_SIGNIFICANCE)
    cell->shade = 0.4;
}

static void
add_column (FtTableView *view, FtSignalColumn item, const char *heading, const char *title, const char *widest)
{
  ft_table_view_add_column (view, (FtViewColumn){ .heading = heading,
                                                  .title = title,
                                                  .widest = widest,
                                                  .is_centred = item >= FT_SIGNAL_SCORE,
                                                  .gives_way = item < FT_SIGNAL_SCORE,
                                                  .fill = fill_cell,
                                                  .item = item });
}

static void
add_columns (const FtSignalTable *self, FtTableView *view, size_t n_rows)
{
  const char *const titles[] = { _ ("Metabolite"), _ ("Sensor"), _ ("Sender"), _ ("Receiver") };

  for (FtSignalColumn item = 0; item < FT_SIGNAL_SCORE; item++)
    {
      const char *longest = "";

      for (size_t i = 0; i < n_rows; i++)
        {
          const char *text = ft_table_get_text (self->details, self->rows[i], item);

          if (text != longest && strlen (text) > strlen (longest))
            longest = text;
        }
      add_column (view, item, NULL, titles[item], longest);
    }
  add_column (view, FT_SIGNAL_SCORE, NULL, _ ("Score"), "-0.000888");
  add_column (view, FT_SIGNAL_FDR, NULL, _ ("FDR"), "0.000888");
  add_column (view, FT_SIGNAL_SENDER_SHARE, _ ("Cells over cut-off"), _ ("Sender"), "100%");
  add_column (view, FT_SIGNAL_RECEIVER_SHARE, _ ("Cells over cut-off"), _ ("Receiver"), "100%");
}

void
ft_signal_table_show (FtSignalTable *self, FtTableView *view, const FtResult *result, const char *metabolite)
{
  size_t n_rows = 0;

  ft_table_view_clear_columns (view);
  ft_signal_table_clear (self);
  if (result != NULL)
    {
      self->details = ft_table_ref (ft_table_set_get_table (result->tables, "details"));
      self->rows = g_new (size_t, ft_table_get_n_rows (self->details));
      for (size_t row = 0; row < ft_table_get_n_rows (self->details); row++)
        if (metabolite == NULL ||
            g_str_equal (ft_table_get_text (self->details, row, FT_SIGNAL_METABOLITE), metabolite))
          self->rows[n_rows++] = row;
    }
  add_columns (self, view, n_rows);
  ft_table_view_show_rows (view, n_rows, self);
}

void
ft_signal_table_clear (FtSignalTable *self)
{
  g_clear_pointer (&self->details, ft_table_unref);
  g_clear_pointer (&self->rows, g_free);
}
