#include "formats/growth/ft-plate-rows.h"

#include "base/ft-i18n.h"
#include "formats/growth/ft-plate-amounts.h"

#include <math.h>

/* How a column is filled in, over the rows that start a well. */
typedef struct
{
  size_t n_stated;
  size_t n_blank;
  gboolean repeats;  /* Some value is typed twice running, so the author does not merge. */
  gboolean has_lone; /* Some value has no blank under it, or the column starts with a blank. */
} Habit;

typedef struct
{
  FtPlateReader *reader;
  GArray *rows;
  Habit habits[FT_N_WELL_ROLES];
  gboolean names_controls; /* So that a blank is not how it says untreated. */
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

/* Whether the roles from @first on are blank or as they are @above. */
static gboolean
adds_nothing (const List *self, const FtPlateRow *row, const FtPlateRow *above, FtPlateRole first)
{
  for (FtPlateRole role = first; role < FT_N_WELL_ROLES; role++)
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

  for (size_t i = ft_plate_header_get_first_row (&reader->header); i < ft_grid_get_n_rows (reader->grid); i++)
    {
      FtPlateRow row = { .row = i, .is_bare = !ft_plate_is_data (reader, i) };

      for (FtPlateRole role = 0; role < FT_N_WELL_ROLES; role++)
        row.sources[role] = i;

      g_autofree char *well = row.is_bare && !reader->sheet->has_readings
                                  ? ft_plate_dup_well_in_heading (get_cell (self, &row, FT_PLATE_WELL)->text)
                                  : NULL;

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
      row->starts_well = !(is_by_well && hours > earlier && adds_nothing (self, row, row - 1, 0));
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

static void
find_habits (List *self)
{
  const FtPlateRow *above = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    {
      const FtPlateRow *row = get_row (self, i);

      if (!row->starts_well)
        continue;
      for (FtPlateRole role = 0; role < FT_N_WELL_ROLES; role++)
        {
          Habit *habit = &self->habits[role];
          const gboolean is_stated = !is_blank (self, row, role);

          habit->n_stated += is_stated ? 1 : 0;
          habit->n_blank += is_stated ? 0 : 1;
          habit->repeats |= is_stated && above != NULL && is_same (self, row, above, role);
          habit->has_lone |= above != NULL ? is_stated && !is_blank (self, above, role) : !is_stated;
        }
      self->names_controls |= is_blank (self, row, FT_PLATE_DOSE)
                                  ? !is_blank (self, row, FT_PLATE_DRUG) && !has_drug (self, row)
                                  : !has_dose (self, row);
      above = row;
    }
}

/* Whether the column has the pattern of merged cells: every value heads a block of blanks. */
static gboolean
is_in_blocks (const List *self, FtPlateRole role)
{
  return self->habits[role].n_stated > 0 && !self->habits[role].has_lone;
}

static gboolean
refuse_blank (const List *self, const FtPlateRow *row, FtPlateRole role, GError **error)
{
  const FtPlateReader *reader = self->reader;
  const size_t column = reader->header.columns[role];

  return ft_grid_fail (
      reader->grid, row->row, column, error,
      _ ("“%s” is blank here, which could mean the same as above, as in merged cells, or none. Fill in "
         "every row, with “-” for none."),
      ft_grid_get_cell (reader->grid, reader->header.row, column)->text);
}

/* A blank treatment means none, and a bare row an unused well. That is in doubt if the column looks merged, unless
 * treated and blank wells just take turns. */
static gboolean
check_blank (const List *self, const FtPlateRow *row, FtPlateRole role, GError **error)
{
  const Habit *habit = &self->habits[role];

  return !is_blank (self, row, role) || !is_in_blocks (self, role) || habit->n_stated < 2 ||
         (!self->names_controls && habit->n_blank <= habit->n_stated) || refuse_blank (self, row, role, error);
}

/* Blanks that nothing but merging explains take what the well @above has. */
static gboolean
fill_well (const List *self, FtPlateRow *row, const FtPlateRow *above, GError **error)
{
  const gboolean is_like_above = adds_nothing (self, row, above, FT_PLATE_SEEDING);
  const gboolean is_next_replicate = is_like_above && get_cell (self, row, FT_PLATE_REPLICATE)->number >
                                                          get_cell (self, above, FT_PLATE_REPLICATE)->number;

  for (FtPlateRole role = FT_PLATE_PLATE; role < FT_N_WELL_ROLES; role++)
    if (role != FT_PLATE_REPLICATE && is_in_blocks (self, role) && (role <= FT_PLATE_LINE || is_next_replicate))
      carry (self, row, above, role);
  if (is_like_above && is_same (self, row, above, FT_PLATE_DRUG) && is_same (self, row, above, FT_PLATE_DOSE))
    carry (self, row, above, FT_PLATE_LINE);
  if (has_dose (self, row) && has_drug (self, above) &&
      (!self->habits[FT_PLATE_DRUG].repeats || is_same (self, row, above, FT_PLATE_DOSE)))
    carry (self, row, above, FT_PLATE_DRUG);
  if (has_drug (self, row) && is_same (self, row, above, FT_PLATE_DRUG) && is_in_blocks (self, FT_PLATE_DOSE))
    carry (self, row, above, FT_PLATE_DOSE);
  return !is_blank (self, row, FT_PLATE_DOSE) || !is_blank (self, row, FT_PLATE_DRUG) ||
         (check_blank (self, row, FT_PLATE_DRUG, error) && check_blank (self, row, FT_PLATE_DOSE, error));
}

/* A well without the name that others have would become a condition of its own. */
static gboolean
check_names (const List *self, const FtPlateRow *row, GError **error)
{
  if (is_blank (self, row, FT_PLATE_LINE) && self->habits[FT_PLATE_LINE].n_stated > 0)
    return refuse_blank (self, row, FT_PLATE_LINE, error);
  return !is_blank (self, row, FT_PLATE_DRUG) || self->habits[FT_PLATE_DRUG].n_stated == 0 || !has_dose (self, row) ||
         refuse_blank (self, row, FT_PLATE_DRUG, error);
}

static gboolean
fill_wells (const List *self, GError **error)
{
  const gboolean has_names = self->reader->header.columns[FT_PLATE_WELL] != FT_NONE;
  const FtPlateRow *above = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    {
      FtPlateRow *row = get_row (self, i);

      for (FtPlateRole role = 0; !row->starts_well && !has_names && role < FT_N_WELL_ROLES; role++)
        carry (self, row, row - 1, role);
      for (FtPlateRole role = FT_PLATE_LINE; row->is_bare && role < FT_N_WELL_ROLES; role++)
        if (!check_blank (self, row, role, error))
          return FALSE;
      if (!row->starts_well || row->is_bare)
        continue;
      if ((above != NULL && !fill_well (self, row, above, error)) || !check_names (self, row, error))
        return FALSE;
      above = row;
    }
  return TRUE;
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
  find_habits (&list);
  return fill_wells (&list, error) ? g_steal_pointer (&rows) : NULL;
}
