#include "growth/ft-wells.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

enum
{
  WELL,
  LINE,
  DRUG,
  GLUCOSE,
  DOSE,
  HOURS,
  LIVE,
  DEAD,
  N_COLUMNS,
};

static const char *const column_names[N_COLUMNS] = {
  "well", "line", "drug", "glucose", "dose", "hours", "live", "dead"
};

static FtColumnType
get_column_type (size_t column)
{
  return column < GLUCOSE ? FT_COLUMN_TEXT : FT_COLUMN_NUMBER;
}

FtTable *
ft_readings_table_new (void)
{
  FtTable *table = ft_table_new ();

  for (size_t column = 0; column < N_COLUMNS; column++)
    ft_table_add_columns (table, get_column_type (column), column_names[column], NULL);
  return table;
}

void
ft_readings_table_append (FtTable *table, const FtWell *well)
{
  for (size_t i = 0; i < well->n_readings; i++)
    {
      ft_table_append_text (table, well->name);
      ft_table_append_text (table, well->line);
      ft_table_append_text (table, well->treatment.drug);
      ft_table_append_number (table, well->glucose);
      ft_table_append_number (table, well->treatment.dose);
      ft_table_append_number (table, well->hours[i]);
      ft_table_append_number (table, well->readings[i].of[FT_LIVE]);
      ft_table_append_number (table, well->readings[i].of[FT_DEAD]);
    }
}

static gboolean
has_shape (const FtTable *table)
{
  if (table == NULL || ft_table_get_n_columns (table) < N_COLUMNS || ft_table_get_n_rows (table) > FT_MAX_READINGS)
    return FALSE;
  for (size_t column = 0; column < N_COLUMNS; column++)
    if (ft_table_find_column (table, column_names[column]) != column ||
        ft_table_get_column_type (table, column) != get_column_type (column))
      return FALSE;
  return TRUE;
}

/* The well whose rows start at @first. */
static FtWell
read_well (FtWells *self, size_t first)
{
  const FtTable *table = self->table;
  FtWell well = { .name = ft_table_get_text (table, first, WELL),
                  .line = ft_table_get_text (table, first, LINE),
                  .treatment = { ft_table_get_text (table, first, DRUG), ft_table_get_number (table, first, DOSE) },
                  .glucose = ft_table_get_number (table, first, GLUCOSE),
                  .hours = self->hours + first,
                  .readings = self->readings + first };

  for (size_t row = first;
       row < ft_table_get_n_rows (table) && g_str_equal (ft_table_get_text (table, row, WELL), well.name); row++)
    {
      self->hours[row] = ft_table_get_number (table, row, HOURS);
      self->readings[row] =
          (FtCover){ { ft_table_get_number (table, row, LIVE), ft_table_get_number (table, row, DEAD) } };
      well.n_readings++;
    }
  for (size_t i = well.n_readings; i-- > 0;)
    for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
      if (!isnan (well.readings[i].of[channel]))
        well.start.of[channel] = fmax (well.readings[i].of[channel], 0.0);
  return well;
}

static gboolean
is_sound (const FtWell *well, gboolean has_glucose)
{
  gboolean has_live = FALSE;

  for (size_t i = 0; i < well->n_readings; i++)
    {
      if (!(well->hours[i] >= 0 && well->hours[i] <= FT_MAX_GROWTH_HOURS) ||
          (i > 0 && well->hours[i] <= well->hours[i - 1]))
        return FALSE;
      for (size_t channel = 0; channel < FT_N_CHANNELS; channel++)
        if (well->readings[i].of[channel] < FT_LEAST_CONFLUENCE || well->readings[i].of[channel] > FT_MOST_CONFLUENCE)
          return FALSE;
      has_live |= !isnan (well->readings[i].of[FT_LIVE]);
    }
  return has_live && well->treatment.dose >= 0 && well->treatment.dose <= FT_MAX_DOSE &&
         (has_glucose ? well->glucose >= 0 && well->glucose <= FT_MAX_GLUCOSE : isnan (well->glucose)) &&
         g_utf8_validate (well->name, -1, NULL) && g_utf8_validate (well->line, -1, NULL) &&
         g_utf8_validate (well->treatment.drug, -1, NULL);
}

int
ft_treatment_compare (const FtTreatment *a, const FtTreatment *b)
{
  const int order = strcmp (a->drug, b->drug);

  return order != 0 ? order : (a->dose > b->dose) - (a->dose < b->dose);
}

static int
compare_conditions (gconstpointer first, gconstpointer second)
{
  const FtWell *a = *(const FtWell *const *) first;
  const FtWell *b = *(const FtWell *const *) second;
  int order = strcmp (a->line, b->line);

  order = order != 0 ? order : ft_treatment_compare (&a->treatment, &b->treatment);
  return order != 0 ? order : (a->glucose > b->glucose) - (a->glucose < b->glucose);
}

/* Returns how many there are. */
static size_t
number_conditions (GArray *wells)
{
  g_autofree FtWell **order = g_new (FtWell *, wells->len);
  size_t n = 0;

  for (guint i = 0; i < wells->len; i++)
    order[i] = &g_array_index (wells, FtWell, i);
  qsort (order, wells->len, sizeof *order, compare_conditions);
  for (guint i = 0; i < wells->len; i++)
    {
      n += i == 0 || compare_conditions (&order[i - 1], &order[i]) != 0;
      order[i]->condition = n - 1;
    }
  return n;
}

static gboolean
read_wells (FtWells *self, const char *line, GArray *wells, GError **error)
{
  for (size_t row = 0; row < ft_table_get_n_rows (self->table);)
    {
      const FtWell well = read_well (self, row);

      if (wells->len == FT_MAX_WELLS || !is_sound (&well, !isnan (ft_table_get_number (self->table, 0, GLUCOSE))))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The growth curves are damaged. Import them again."));
      if (*line == '\0' || g_ascii_strcasecmp (line, well.line) == 0)
        g_array_append_val (wells, well);
      row += well.n_readings;
    }
  return wells->len > 0 || ft_fail (error, FT_ERROR_INVALID_DATA, _ ("No well is of the cell line “%s”."), line);
}

FtWells *
ft_wells_new (FtTable *table, const char *line, GError **error)
{
  if (!has_shape (table))
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("The growth curves are damaged. Import them again."));
      return NULL;
    }

  g_autoptr (FtWells) self = g_atomic_rc_box_new0 (FtWells);
  g_autoptr (GArray) wells = g_array_new (FALSE, FALSE, sizeof (FtWell));

  self->table = ft_table_ref (table);
  self->hours = g_new (double, ft_table_get_n_rows (table));
  self->readings = g_new (FtCover, ft_table_get_n_rows (table));
  if (!read_wells (self, line, wells, error))
    return NULL;
  self->n_conditions = number_conditions (wells);
  self->list.items = g_array_steal (wells, &self->list.n);
  return g_steal_pointer (&self);
}

static void
clear_wells (FtWells *self)
{
  g_free ((gpointer) self->list.items);
  ft_table_unref (self->table);
  g_free (self->hours);
  g_free (self->readings);
}

FtWells *
ft_wells_ref (FtWells *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ft_wells_unref (FtWells *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_wells);
}

gboolean
ft_wells_have_glucose_series (FtWellList wells)
{
  double least = HUGE_VAL;
  double most = -HUGE_VAL;

  for (size_t i = 0; i < wells.n; i++)
    if (wells.items[i].treatment.dose == 0.0)
      {
        least = fmin (least, wells.items[i].glucose);
        most = fmax (most, wells.items[i].glucose);
      }
  return least < most;
}

size_t
ft_well_find_first (const FtWell *self, size_t channel)
{
  for (size_t i = 0; i < self->n_readings; i++)
    if (!isnan (self->readings[i].of[channel]))
      return i;
  return FT_NONE;
}

gboolean
ft_well_has_dead (const FtWell *self)
{
  return ft_well_find_first (self, FT_DEAD) != FT_NONE;
}

gboolean
ft_wells_have_dead (FtWellList wells)
{
  for (size_t i = 0; i < wells.n; i++)
    if (ft_well_has_dead (&wells.items[i]))
      return TRUE;
  return FALSE;
}

size_t
ft_wells_count_readings (FtWellList wells)
{
  size_t n = 0;

  for (size_t i = 0; i < wells.n; i++)
    n += wells.items[i].n_readings;
  return n;
}

const FtWell **
ft_wells_dup_examples (const FtWells *self)
{
  const FtWell **examples = g_new0 (const FtWell *, self->n_conditions);

  for (size_t i = self->list.n; i-- > 0;)
    examples[self->list.items[i].condition] = &self->list.items[i];
  return examples;
}

GArray *
ft_wells_dup_condition (FtWellList self, size_t condition)
{
  GArray *wells = g_array_new (FALSE, FALSE, sizeof (FtWell));

  for (size_t i = 0; i < self.n; i++)
    if (self.items[i].condition == condition)
      g_array_append_val (wells, self.items[i]);
  return wells;
}

static void
append_word (GString *text, const char *separator, const char *word)
{
  if (*word != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", word);
}

char *
ft_well_dup_condition_id (const FtWell *self)
{
  GString *id = g_string_new (self->line);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  append_word (id, " ", self->treatment.drug);
  if (self->treatment.dose > 0.0 && *self->treatment.drug == '\0' && !isnan (self->glucose))
    append_word (id, " ", "dose");
  if (self->treatment.dose > 0.0)
    append_word (id, " ", g_ascii_formatd (digits, sizeof digits, "%.12g", self->treatment.dose));
  if (!isnan (self->glucose))
    {
      append_word (id, " ", g_ascii_formatd (digits, sizeof digits, "%.12g", self->glucose));
      g_string_append (id, "mM");
    }
  if (id->len == 0)
    g_string_append (id, "untreated");
  return g_string_free (id, FALSE);
}

char *
ft_well_dup_condition_label (const FtWell *self)
{
  const FtTreatment *treatment = &self->treatment;
  GString *label = g_string_new (self->line);
  g_autofree char *glucose = g_strdup_printf ("%g mM", self->glucose);
  g_autofree char *dose =
      g_strdup_printf ("%s %g", *treatment->drug != '\0' ? treatment->drug : "dose", treatment->dose);

  append_word (label, ", ", isnan (self->glucose) ? "" : glucose);
  append_word (label, ", ", treatment->dose > 0.0 ? dose : "untreated");
  return g_string_free (label, FALSE);
}

double
ft_wells_get_duration (FtWellList wells)
{
  double hours = 0.0;

  for (size_t i = 0; i < wells.n; i++)
    hours = fmax (hours, wells.items[i].hours[wells.items[i].n_readings - 1]);
  return hours;
}
