#include "formats/growth/ft-plate-sheet.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

static void
free_well (gpointer data)
{
  FtSheetWell *well = data;

  g_free (well->name);
  g_free (well->line);
  g_free (well->drug);
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    g_array_unref (well->readings[channel]);
  g_free (well);
}

FtPlateSheet *
ft_plate_sheet_new (void)
{
  FtPlateSheet *self = g_new0 (FtPlateSheet, 1);

  self->wells = g_ptr_array_new_with_free_func (free_well);
  self->by_name = g_hash_table_new (g_str_hash, g_str_equal);
  self->unread = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  return self;
}

void
ft_plate_sheet_free (FtPlateSheet *self)
{
  g_hash_table_unref (self->by_name);
  g_ptr_array_unref (self->wells);
  g_ptr_array_unref (self->unread);
  g_free (self);
}

FtSheetWell *
ft_plate_sheet_ensure_well (FtPlateSheet *self, const char *name, GError **error)
{
  FtSheetWell *well = g_hash_table_lookup (self->by_name, name);

  if (well != NULL)
    return well;
  if (self->wells->len == FT_MAX_WELLS)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("There are more than %d wells, which is the limit."),
                   FT_MAX_WELLS);
      return NULL;
    }
  well = g_new (FtSheetWell, 1);
  *well = (FtSheetWell){ .name = g_strdup (name), .glucose = (double) NAN, .dose = (double) NAN };
  for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
    well->readings[channel] = g_array_new (FALSE, FALSE, sizeof (FtSheetReading));
  g_ptr_array_add (self->wells, well);
  g_hash_table_insert (self->by_name, well->name, well);
  return well;
}
