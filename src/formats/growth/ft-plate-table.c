#include "formats/growth/ft-plate-table.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/growth/ft-plate-amounts.h"

#include <math.h>

#define MAX_NAMED_WELLS 8

/* Names that differ only in letter case take the first spelling. */
static const char *
get_spelling (GHashTable *spellings, const char *name)
{
  char *key = g_utf8_casefold (name != NULL ? name : "", -1);
  const char *first = g_hash_table_lookup (spellings, key);

  first = first != NULL ? first : name != NULL ? name : "";
  g_hash_table_insert (spellings, key, (char *) first);
  return first;
}

/* A drug with no dose has the dose 1. */
static FtTreatment
get_treatment (const FtSheetWell *well, GHashTable *spellings)
{
  const char *drug = get_spelling (spellings, well->drug);
  const double dose = !isnan (well->dose) ? well->dose : ft_plate_names_control (drug) ? 0.0 : 1.0;

  return (FtTreatment){ dose > 0.0 ? drug : "", dose };
}

static void
append_well (FtTable *table, const FtSheetWell *source, GHashTable *spellings)
{
  GArray *const *readings = source->readings;
  g_autofree double *hours = g_new (double, readings[FT_LIVE]->len + readings[FT_DEAD]->len);
  g_autofree FtCover *covers = g_new (FtCover, readings[FT_LIVE]->len + readings[FT_DEAD]->len);
  FtWell well = { .name = source->name,
                  .line = get_spelling (spellings, source->line),
                  .treatment = get_treatment (source, spellings),
                  .glucose = source->glucose,
                  .hours = hours,
                  .readings = covers };

  for (guint next[FT_N_CHANNELS] = { 0 };
       next[FT_LIVE] < readings[FT_LIVE]->len || next[FT_DEAD] < readings[FT_DEAD]->len; well.n_readings++)
    {
      double due[FT_N_CHANNELS];

      for (size_t i = 0; i < FT_N_CHANNELS; i++)
        due[i] = next[i] < readings[i]->len ? ft_sheet_readings_get (readings[i], next[i])->hours : HUGE_VAL;
      hours[well.n_readings] = fmin (due[FT_LIVE], due[FT_DEAD]);
      for (size_t i = 0; i < FT_N_CHANNELS; i++)
        covers[well.n_readings].of[i] =
            due[i] == hours[well.n_readings] ? ft_sheet_readings_get (readings[i], next[i]++)->value : (double) NAN;
    }
  ft_readings_table_append (table, &well);
}

/* Wells to name in a warning. */
typedef struct
{
  size_t n;
  const char *names[MAX_NAMED_WELLS + 2];
} Roll;

static void
enrol (Roll *self, const FtSheetWell *well)
{
  if (self->n <= MAX_NAMED_WELLS)
    self->names[self->n] = self->n < MAX_NAMED_WELLS ? well->name : "…";
  self->n++;
}

static void
warn_of (const Roll *roll, const char *reason, GPtrArray *warnings)
{
  g_autofree char *names = g_strjoinv (", ", (char **) roll->names);

  if (roll->n > 0)
    g_ptr_array_add (warnings, g_strdup_printf ("%s (%zu): %s", reason, roll->n, names));
}

static gboolean
tabulate (const FtPlate *self, FtTable *table, GPtrArray *warnings, GError **error)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const FtSheetWell *first = NULL;
  Roll unmapped = { 0 };
  Roll brief = { 0 };
  Roll undosed = { 0 };
  gboolean has_doses = FALSE;

  for (guint i = 0; i < self->sheet->wells->len; i++)
    {
      const FtSheetWell *well = self->sheet->wells->pdata[i];

      if (well->readings[FT_LIVE]->len < 2 || (self->has_map && !g_hash_table_contains (self->mapped, well)))
        {
          enrol (well->readings[FT_LIVE]->len < 2 ? &brief : &unmapped, well);
          continue;
        }
      first = first != NULL ? first : well;
      if (isnan (well->glucose) != isnan (first->glucose))
        return ft_fail (
            error, FT_ERROR_INVALID_DATA,
            _ ("Well %s has a glucose level but well %s has none. Give it for every well, with 0 for none."),
            (isnan (well->glucose) ? first : well)->name, (isnan (well->glucose) ? well : first)->name);
      has_doses |= !isnan (well->dose);
      if (isnan (well->dose) && (well->drug == NULL || !ft_plate_names_control (well->drug)))
        enrol (&undosed, well);
      append_well (table, well, spellings);
      if (ft_table_get_n_rows (table) > FT_MAX_READINGS)
        return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("There are more than %d readings, which is the limit."),
                        FT_MAX_READINGS);
    }
  if (has_doses)
    warn_of (&undosed, _ ("Wells with no dose, taken as untreated, or as dose 1 if they name a drug"), warnings);
  warn_of (&unmapped, _ ("Wells left out because the plate map lacks them"), warnings);
  warn_of (&brief, _ ("Wells left out because they have fewer than two readings of live cells"), warnings);
  if (first != NULL && g_hash_table_size (self->mapped) == 0 && self->sheet->wells->len > 1)
    g_ptr_array_add (warnings, g_strdup (_ ("No glucose, dose or plate map was given, so all the wells were taken "
                                            "as replicates of one condition.")));
  return first != NULL ||
         ft_fail (error, FT_ERROR_INVALID_DATA, "%s",
                  unmapped.n > 0 ? _ ("The plate map names none of the wells that have curves.")
                                 : _ ("No well has two or more readings of live cells. Give a plate "
                                      "map, or a table of dead cells, together with its tables of live cells."));
}

/* As where a heading says per cent over cells that hold fractions. */
static void
warn_of_scale (const FtTable *table, GPtrArray *warnings)
{
  const size_t column = ft_table_find_column (table, "live");

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (ft_table_get_number (table, row, column) > FT_MOST_CONFLUENCE / 100.0)
      return;
  g_ptr_array_add (warnings, g_strdup (_ ("No well is ever more than 1.5 per cent confluent. If the numbers are "
                                          "fractions, their heading must not say per cent.")));
}

FtTable *
ft_plate_tabulate (const FtPlate *self, GPtrArray *warnings, GError **error)
{
  g_autoptr (FtTable) table = ft_readings_table_new ();

  if (!tabulate (self, table, warnings, error))
    return NULL;
  warn_of_scale (table, warnings);
  return g_steal_pointer (&table);
}
