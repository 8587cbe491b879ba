#include "formats/growth/ft-growth-import.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-grid-file.h"
#include "formats/growth/ft-plate-amounts.h"
#include "formats/growth/ft-plate-headings.h"
#include "formats/growth/ft-plate-table.h"

#include <glib/gstdio.h>
#include <math.h>

/* Recognising a file means reading it twice, which large tables of other kinds should be spared. */
#define MAX_RECOGNISED_BYTES 4000000

typedef struct
{
  FtPlateSheet *plate; /* All the sheets so far, with readings as fractions in order of time. */
  GHashTable *mapped;  /* The FtSheetWell that some sheet gives conditions. */
  gboolean has_map;
  size_t n_curve_sheets;
  GPtrArray *warnings;
} Import;

typedef struct
{
  FtPlateSheet *sheet;
  char *place;
} Source;

static void
clear_source (gpointer data)
{
  Source *source = data;

  ft_plate_sheet_free (source->sheet);
  g_free (source->place);
}

static int
compare_readings (gconstpointer first, gconstpointer second)
{
  const FtSheetReading *a = first;
  const FtSheetReading *b = second;

  return (a->hours > b->hours) - (a->hours < b->hours);
}

/* Whether the plain numbers in @sheet are too large for fractions. */
static gboolean
shows_per_cent (const FtPlateSheet *sheet)
{
  size_t n_high = 0;
  size_t n_plain = 0;

  for (guint i = 0; i < sheet->wells->len; i++)
    {
      const FtSheetWell *well = sheet->wells->pdata[i];
      const GArray *readings = well->readings[well->readings[FT_LIVE]->len > 0 ? FT_LIVE : FT_DEAD];

      for (guint j = 0; j < readings->len; j++)
        {
          n_plain += !ft_sheet_readings_get (readings, j)->is_scaled;
          n_high += !ft_sheet_readings_get (readings, j)->is_scaled &&
                    ft_sheet_readings_get (readings, j)->value > FT_MOST_CONFLUENCE;
        }
    }

  /* A stray value among fractions is a mistake to report, and no reason to shrink all the rest. */
  return 20 * n_high > n_plain;
}

static gboolean
add_readings (FtSheetWell *well, size_t channel, GArray *readings, gboolean is_per_cent, gboolean is_wide,
              GError **error)
{
  GArray *all = well->readings[channel];

  for (guint i = 0; i < readings->len; i++)
    {
      FtSheetReading reading = *ft_sheet_readings_get (readings, i);

      reading.value /= is_per_cent && !reading.is_scaled ? 100.0 : 1.0;
      if (reading.value < FT_LEAST_CONFLUENCE || reading.value > FT_MOST_CONFLUENCE)
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("Row %zu: well %s would be %g%% confluent. Give confluence throughout as a fraction from 0 "
                           "to 1, or in per cent, and not as a count of cells."),
                        reading.line, well->name, 100.0 * reading.value);
      g_array_append_val (all, reading);
    }
  g_array_sort (all, compare_readings);
  for (guint i = 1; i < all->len; i++)
    if (ft_sheet_readings_get (all, i)->hours == ft_sheet_readings_get (all, i - 1)->hours)
      return ft_fail (
          error, FT_ERROR_INVALID_DATA,
          is_wide ? _ ("Row %zu: well %s already has a reading at %g h. Give each well its own name, and put “dead” "
                       "in the name or title of a wide table of dead cells.")
                  : _ ("Row %zu: well %s already has a reading at %g h. Remove the row if it is a copy, or else tell "
                       "the wells apart in a column “well” or “replicate”."),
          ft_sheet_readings_get (all, i)->line, well->name, ft_sheet_readings_get (all, i)->hours);
  return TRUE;
}

static gboolean
merge_name (char **kept, const char *name)
{
  if (*kept == NULL)
    *kept = g_strdup (name);
  return name == NULL || g_ascii_strcasecmp (*kept, name) == 0;
}

static gboolean
merge_amount (double *kept, double amount)
{
  *kept = isnan (*kept) ? amount : *kept;
  return isnan (amount) || *kept == amount;
}

static gboolean
merge_well (FtSheetWell *well, const FtSheetWell *news, gboolean is_per_cent, gboolean is_wide, GError **error)
{
  const GArray *live = news->readings[FT_LIVE];

  if (!merge_name (&well->line, news->line) || !merge_name (&well->drug, news->drug) ||
      !merge_amount (&well->glucose, news->glucose) || !merge_amount (&well->dose, news->dose))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Well %s has another condition in an earlier table."), well->name);

  /* Dead cells are often under 1%, so their own numbers need not show the scale. */
  if (live->len > 0)
    well->is_per_cent = is_per_cent || ft_sheet_readings_get (live, 0)->is_scaled;
  return add_readings (well, FT_LIVE, news->readings[FT_LIVE], is_per_cent, is_wide, error) &&
         add_readings (well, FT_DEAD, news->readings[FT_DEAD], is_per_cent || well->is_per_cent, is_wide, error);
}

/* Whether a long table uses the names of earlier wells for other curves, as a second plate does. */
static gboolean
is_another_plate (const Import *self, const FtPlateSheet *sheet, gboolean is_per_cent)
{
  for (guint i = 0; !sheet->is_wide && i < sheet->wells->len; i++)
    {
      const FtSheetWell *news = sheet->wells->pdata[i];
      const FtSheetWell *well = g_hash_table_lookup (self->plate->by_name, news->name);

      for (guint j = 0; well != NULL && j < news->readings[FT_LIVE]->len; j++)
        {
          const FtSheetReading *reading = ft_sheet_readings_get (news->readings[FT_LIVE], j);
          const double value = reading->value / (is_per_cent && !reading->is_scaled ? 100.0 : 1.0);
          guint index = 0;

          if (g_array_binary_search (well->readings[FT_LIVE], reading, compare_readings, &index) &&
              ft_sheet_readings_get (well->readings[FT_LIVE], index)->value != value)
            return TRUE;
        }
    }
  return FALSE;
}

static gboolean
merge_sheet (Import *self, const Source *source, GError **error)
{
  const FtPlateSheet *sheet = source->sheet;
  const gboolean is_per_cent = shows_per_cent (sheet);
  const gboolean renames = is_another_plate (self, sheet, is_per_cent);

  self->has_map |= !sheet->has_readings;
  self->n_curve_sheets += sheet->has_readings ? 1 : 0;
  if (sheet->assumes_hours)
    g_ptr_array_add (self->warnings,
                     g_strdup_printf (_ ("%s: the times have no unit, and were taken as hours."), source->place));
  if (sheet->converts_doses)
    g_ptr_array_add (self->warnings, g_strdup_printf (_ ("%s: doses are now in µM."), source->place));
  if (sheet->unread->len > 0)
    {
      g_autofree char *headings = g_strjoinv (", ", (GStrv) sheet->unread->pdata);

      g_ptr_array_add (self->warnings,
                       g_strdup_printf (_ ("%s: these columns were not used: %s."), source->place, headings));
    }
  if (renames)
    g_ptr_array_add (
        self->warnings,
        g_strdup_printf (_ ("%s repeats the names of earlier wells, so it was taken as another plate, with "
                            "“(%zu)” after each name."),
                         source->place, self->n_curve_sheets));
  for (guint i = 0; i < sheet->wells->len; i++)
    {
      const FtSheetWell *news = sheet->wells->pdata[i];
      g_autofree char *name = renames ? g_strdup_printf ("%s (%zu)", news->name, self->n_curve_sheets) : NULL;
      FtSheetWell *well = ft_plate_sheet_ensure_well (self->plate, renames ? name : news->name, error);

      if (well == NULL || !merge_well (well, news, is_per_cent, sheet->is_wide, error))
        {
          g_prefix_error (error, "%s: ", source->place);
          return FALSE;
        }
      if (sheet->has_conditions)
        g_hash_table_add (self->mapped, well);
    }
  return TRUE;
}

static gboolean
read_file (const char *path, GArray *sources, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) grids = ft_grids_load (path, error);
  g_autofree char *file_name = g_filename_display_basename (path);
  const guint n_before = sources->len;

  for (guint i = 0; grids != NULL && i < grids->len; i++)
    {
      g_autofree char *place = ft_grids_dup_place (grids, i, path);
      g_autoptr (FtPlateSheet) sheet = ft_plate_sheet_read (grids->pdata[i], file_name, error);

      if (sheet == NULL)
        {
          g_prefix_error (error, "%s: ", place);
          return FALSE;
        }
      if (sheet->wells->len > 0 && (sheet->has_readings || sheet->has_conditions))
        g_array_append_vals (sources, &(Source){ g_steal_pointer (&sheet), g_steal_pointer (&place) }, 1);
      else if (grids->len > 1)
        g_ptr_array_add (warnings, g_strdup_printf (_ ("%s has no curves or plate map, and was left out."), place));
    }
  return grids != NULL &&
         (sources->len > n_before ||
          ft_fail (error, FT_ERROR_INVALID_DATA,
                   _ ("%s has no growth curves or plate map. It needs rows under the headings “well, hours, glucose, "
                      "dose, live, dead”, or a column of hours and one for each well (A1, A2…)."),
                   path));
}

static gboolean
has_live (const FtPlateSheet *sheet)
{
  for (guint i = 0; i < sheet->wells->len; i++)
    if (((const FtSheetWell *) sheet->wells->pdata[i])->readings[FT_LIVE]->len > 0)
      return TRUE;
  return FALSE;
}

/* For plate maps that come after their curves. What they do not say of a well stays as it was. */
static gboolean
add_earlier (Import *self, FtWellList wells, GError **error)
{
  for (const FtWell *old = wells.items; old < wells.items + wells.n; old++)
    {
      FtSheetWell *well = ft_plate_sheet_ensure_well (self->plate, old->name, error);

      if (well == NULL)
        return FALSE;
      if (!isnan (old->glucose) || old->treatment.dose > 0.0 || *old->line != '\0')
        g_hash_table_add (self->mapped, well);
      if (isnan (well->dose) &&
          (well->drug == NULL || (old->treatment.dose > 0.0 && !ft_plate_names_control (well->drug))))
        well->dose = old->treatment.dose;
      well->glucose = isnan (well->glucose) ? old->glucose : well->glucose;
      well->drug = well->drug != NULL ? well->drug : g_strdup (old->treatment.drug);
      well->line = well->line != NULL ? well->line : g_strdup (old->line);
      for (size_t time = 0; time < old->n_readings; time++)
        for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
          if (!isnan (old->readings[time].of[channel]))
            g_array_append_vals (well->readings[channel],
                                 &(FtSheetReading){ old->hours[time], old->readings[time].of[channel], 0, TRUE }, 1);
    }
  g_ptr_array_add (self->warnings, g_strdup (_ ("The plate map was applied to the project’s curves.")));
  return TRUE;
}

gboolean
ft_path_holds_growth (const char *path)
{
  GStatBuf status;
  g_autoptr (GPtrArray) grids =
      g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size <= MAX_RECOGNISED_BYTES
          ? ft_grids_load (path, NULL)
          : NULL;

  for (guint i = 0; grids != NULL && i < grids->len; i++)
    for (size_t row = 0; row < MIN (ft_grid_get_n_rows (grids->pdata[i]), FT_PLATE_MAX_TITLE_ROWS); row++)
      {
        const FtPlateHeader header = ft_plate_header_read (grids->pdata[i], row);

        if (ft_plate_header_is_unmistakable (grids->pdata[i], &header))
          return TRUE;
      }
  return FALSE;
}

gboolean
ft_growth_paths_have_curves (const char *const *paths)
{
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (Source));
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  gboolean has_curves = FALSE;

  g_array_set_clear_func (sources, clear_source);
  for (const char *const *path = paths; *path != NULL; path++)
    if (!read_file (*path, sources, warnings, NULL))
      return FALSE;
  for (guint i = 0; i < sources->len; i++)
    has_curves |= g_array_index (sources, Source, i).sheet->has_readings;
  return has_curves;
}

FtTable *
ft_growth_import (const char *const *paths, const FtWells *earlier, GPtrArray *warnings, GError **error)
{
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (Source));
  g_autoptr (FtPlateSheet) plate = ft_plate_sheet_new ();
  g_autoptr (GHashTable) mapped = g_hash_table_new (NULL, NULL);
  g_autofree char *places = g_strjoinv (", ", (char **) paths);
  Import self = { .plate = plate, .mapped = mapped, .warnings = warnings };

  g_array_set_clear_func (sources, clear_source);
  for (const char *const *path = paths; *path != NULL; path++)
    if (!read_file (*path, sources, warnings, error))
      return NULL;

  /* Live cells come first, since they set the scale. */
  for (guint i = 0; i < 2 * sources->len; i++)
    {
      const Source *source = &g_array_index (sources, Source, i % sources->len);

      if (has_live (source->sheet) == (i < sources->len) && !merge_sheet (&self, source, error))
        return NULL;
    }
  if (earlier != NULL && self.n_curve_sheets > 0)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("These curves replace the project’s %zu wells. To fit several "
                                                   "files as one experiment, import them together."),
                                                earlier->list.n));

  FtTable *table = earlier == NULL || self.n_curve_sheets > 0 || add_earlier (&self, earlier->list, error)
                       ? ft_plate_tabulate (&(FtPlate){ plate, mapped, self.has_map }, warnings, error)
                       : NULL;

  if (table == NULL)
    g_prefix_error (error, "%s: ", places);
  return table;
}
