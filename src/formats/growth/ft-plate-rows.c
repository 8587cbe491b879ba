#include "formats/growth/ft-plate-rows.h"

#include "base/ft-i18n.h"
#include "formats/ft-column-habit.h"
#include "formats/growth/ft-plate-amounts.h"

#include <math.h>

typedef struct
{
  FtPlateReader *reader;
  GArray *rows;
  gboolean has_merges; /* So its other blanks are what they seem. */
} List;

static const FtCell *
get_cell (const List *self, const FtPlateRow *row, FtPlateRole role)
{
  return ft_plate_row_get_cell (self->reader, row, role);
}

static gboolean
is_blank (const List *self, const FtPlateRow *row, FtPlateRole role)
{
  return *get_cell (self, row, role)->text == '\0';
}

static gboolean
is_same (const List *self, const FtPlateRow *row, const FtPlateRow *above, FtPlateRole role)
{
  const FtCell *own = get_cell (self, row, role);
  const FtCell *other = get_cell (self, above, role);

  return own->number == other->number || g_ascii_strcasecmp (own->text, other->text) == 0;
}

static gboolean
adds_nothing (const List *self, const FtPlateRow *row, const FtPlateRow *above)
{
  for (FtPlateRole role = 0; role < FT_N_WELL_ROLES; role++)
    if (!is_blank (self, row, role) && !is_same (self, row, above, role))
      return FALSE;
  return TRUE;
}

static void
carry (const List *self, FtPlateRow *row, const FtPlateRow *above, FtPlateRole role)
{
  if (is_blank (self, row, role))
    row->sources[role] = above->sources[role];
}

static FtPlateRow *
get_row (const List *self, guint index)
{
  return &g_array_index (self->rows, FtPlateRow, index);
}

static void
gather_rows (List *self)
{
  const FtPlateReader *reader = self->reader;
  const size_t first_row = ft_plate_header_get_first_row (&reader->header);

  for (size_t i = first_row; i < ft_grid_get_n_rows (reader->grid); i++)
    {
      FtPlateRow row = { .row = i, .is_bare = !ft_plate_is_data (reader, i) };
      gboolean is_covered = FALSE;

      for (FtPlateRole role = 0; role < FT_N_WELL_ROLES; role++)
        {
          row.sources[role] = ft_grid_get_span (reader->grid, first_row, i, reader->header.columns[role]).row;
          is_covered |= role >= FT_PLATE_LINE && row.sources[role] != i && !is_blank (self, &row, role);
        }

      g_autofree char *well = row.is_bare && !reader->sheet->has_readings
                                  ? ft_plate_dup_well_in_heading (get_cell (self, &row, FT_PLATE_WELL)->text)
                                  : NULL;

      self->has_merges |= is_covered;
      row.is_bare &= well == NULL || !is_covered;
      if (!row.is_bare || well != NULL)
        g_array_append_val (self->rows, row);
    }
}

static void
find_named_wells (List *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->rows->len; i++)
    {
      FtPlateRow *row = get_row (self, i);

      if (i > 0)
        carry (self, row, row - 1, FT_PLATE_PLATE);
      if (i > 0 && self->reader->sheet->has_readings)
        carry (self, row, row - 1, FT_PLATE_WELL);
      row->starts_well = g_hash_table_add (seen, g_strconcat (get_cell (self, row, FT_PLATE_PLATE)->text, "\n",
                                                              get_cell (self, row, FT_PLATE_WELL)->text, NULL));
    }
}

/* Where the rows go well by well, one that adds only a later time is of the well above. */
static void
find_unnamed_wells (List *self)
{
  const FtPlateHeader *header = &self->reader->header;
  gboolean is_by_well = FALSE;
  double earlier = (double) NAN;

  for (guint i = 0; i < self->rows->len; i++)
    {
      FtPlateRow *row = get_row (self, i);
      double hours = (double) NAN;

      /* A faulty time is reported when its row is read. */
      ft_plate_read_hours (self->reader, row->row, header->columns[header->clock], &hours, NULL);
      is_by_well |= i == 1 && hours > earlier;
      row->starts_well = !(is_by_well && hours > earlier && adds_nothing (self, row, row - 1));
      for (FtPlateRole role = 0; !row->starts_well && role < FT_N_WELL_ROLES; role++)
        carry (self, row, row - 1, role);
      earlier = hours;
    }
}

static gboolean
has_dose (const List *self, const FtPlateRow *row)
{
  const FtCell *dose = get_cell (self, row, FT_PLATE_DOSE);

  return dose->number > 0.0 || (dose->kind == FT_CELL_TEXT && ft_plate_parse_amount (dose->text) > 0.0);
}

static gboolean
has_drug (const List *self, const FtPlateRow *row)
{
  const FtCell *drug = get_cell (self, row, FT_PLATE_DRUG);

  return drug->kind != FT_CELL_MISSING && !ft_plate_names_control (drug->text);
}

/* Over the rows that start a well. Lowers @first_blank, unless it is NULL, to the first that is blank. */
static FtColumnHabit
find_habit (const List *self, FtPlateRole role, size_t *first_blank)
{
  FtColumnHabit habit = { 0 };

  for (guint i = 0; i < self->rows->len; i++)
    {
      const FtPlateRow *row = get_row (self, i);

      if (!row->starts_well)
        continue;

      /* A dose says whether a well is treated, so its blank drug is in no doubt. */
      if (role == FT_PLATE_DRUG && is_blank (self, row, role) && !is_blank (self, row, FT_PLATE_DOSE))
        {
          habit.above = get_cell (self, row, role);
          continue;
        }
      if (first_blank != NULL && is_blank (self, row, role))
        *first_blank = MIN (*first_blank, row->row);
      ft_column_habit_add (&habit, get_cell (self, row, role));
    }
  return habit;
}

static gboolean
refuse_blank (const List *self, size_t row, FtPlateRole role, GError **error)
{
  const FtPlateReader *reader = self->reader;
  const size_t column = reader->header.columns[role];

  return ft_grid_fail (
      reader->grid, row, column, error,
      _ ("“%s” is blank here, which could mean the same as above, as in merged cells, or none. Fill in "
         "every row, with “-” for none."),
      ft_grid_get_cell (reader->grid, reader->header.row, column)->text);
}

/* Nothing but merging explains a dose without its drug, or blocks of wells without their line. */
static gboolean
fill_wells (const List *self, GError **error)
{
  const gboolean has_names = self->reader->header.columns[FT_PLATE_WELL] != FT_NONE;
  const FtColumnHabit lines = find_habit (self, FT_PLATE_LINE, NULL);
  const gboolean fills_lines = !self->has_merges && ft_column_habit_is_in_blocks (&lines);
  const gboolean fills_drugs = !self->has_merges && !find_habit (self, FT_PLATE_DRUG, NULL).repeats;
  const FtPlateRow *above = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    {
      FtPlateRow *row = get_row (self, i);

      for (FtPlateRole role = 0; !row->starts_well && !has_names && role < FT_N_WELL_ROLES; role++)
        carry (self, row, row - 1, role);
      if (!row->starts_well || row->is_bare)
        continue;
      if (above != NULL && fills_lines)
        carry (self, row, above, FT_PLATE_LINE);
      if (above != NULL && is_blank (self, row, FT_PLATE_DRUG) && has_dose (self, row) && has_drug (self, above))
        {
          if (!fills_drugs)
            return refuse_blank (self, row->row, FT_PLATE_DRUG, error);
          carry (self, row, above, FT_PLATE_DRUG);
        }
      above = row;
    }
  return TRUE;
}

static gboolean
check_blanks (const List *self, FtPlateRole role, GError **error)
{
  size_t first_blank = FT_NONE;
  const FtColumnHabit habit = find_habit (self, role, &first_blank);

  return self->has_merges || !ft_column_habit_looks_merged (&habit) || refuse_blank (self, first_blank, role, error);
}

GArray *
ft_plate_list_rows (FtPlateReader *self, GError **error)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (FtPlateRow));
  List list = { .reader = self, .rows = rows };

  gather_rows (&list);
  if (self->header.columns[FT_PLATE_WELL] != FT_NONE)
    find_named_wells (&list);
  else
    find_unnamed_wells (&list);
  if (!fill_wells (&list, error))
    return NULL;
  for (FtPlateRole role = FT_PLATE_LINE; role < FT_N_WELL_ROLES; role++)
    if (!check_blanks (&list, role, error))
      return NULL;
  return g_steal_pointer (&rows);
}
