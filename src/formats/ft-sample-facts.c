#include "formats/ft-sample-facts.h"

#include "base/ft-i18n.h"
#include "formats/ft-cell.h"
#include "formats/ft-compounds.h"

#include <math.h>

/* A time without a unit may be in hours up to here. */
#define MOST_HOURS 24.0

/* 2.2 hours may stand for 130 minutes. */
#define ROUNDING_MINUTES 3.0

FtSampleFacts
ft_sample_facts_none (void)
{
  const char *none = g_intern_static_string ("");

  return (FtSampleFacts){ none, none, none, none, none, none, (double) NAN };
}

static double
parse_time_with_unit (const char *text)
{
  const size_t length = strspn (text, "0123456789.,");
  g_autofree char *digits = g_strndup (text, length);
  const FtRole unit = ft_role_for_heading (text + length);
  FtCell cell = { .text = digits };

  ft_cell_interpret (&cell);
  if (cell.may_group || (unit != FT_ROLE_MINUTES && unit != FT_ROLE_HOURS))
    return (double) NAN;
  return cell.number * (unit == FT_ROLE_HOURS ? FT_MINUTES_PER_HOUR : 1.0);
}

/* Also those that we refuse. */
static gboolean
is_time_unit (const char *text)
{
  static const char *const others[] = { "s", "sec", "secs", "seconds", "d", "day", "days", NULL };
  g_autofree char *key = ft_name_dup_folded (text);
  const FtRole role = ft_role_for_heading (text);

  return role == FT_ROLE_MINUTES || role == FT_ROLE_HOURS || g_strv_contains (others, key);
}

static gboolean
states_minutes (const FtGrid *grid, const FtHeader *header)
{
  const char *heading =
      header->row != FT_NONE ? ft_grid_get_cell (grid, header->row, header->columns[FT_ROLE_MINUTES])->text : "";
  g_autofree char *lower = g_ascii_strdown (heading, -1);

  /* Any other heading was mapped to minutes by the user. */
  return strstr (lower, "min") != NULL || (*lower != '\0' && ft_role_for_heading (lower) != FT_ROLE_MINUTES);
}

/* The word under the heading of @column, in a row that has no number; otherwise "". */
static const char *
get_unit_below (const FtGrid *grid, const FtHeader *header, size_t column)
{
  if (header->row == FT_NONE || header->row + 1 >= ft_grid_get_n_rows (grid))
    return "";

  const FtGridRow cells = ft_grid_get_row (grid, header->row + 1);
  const FtCell *unit = ft_grid_get_cell (grid, header->row + 1, column);

  for (size_t i = 0; unit->kind == FT_CELL_TEXT && i < cells.n_cells; i++)
    if (g_ascii_isdigit (*cells.cells[i].text))
      return "";
  return unit->kind == FT_CELL_TEXT && is_time_unit (unit->text) ? unit->text : "";
}

gboolean
ft_sample_facts_find_units (const FtGrid *grid, FtHeader *header)
{
  const size_t bare = ft_header_find_column (grid, header->row, " time duration timeofinfusion ");
  const gboolean has_time = ft_header_has (header, FT_ROLE_MINUTES) || ft_header_has (header, FT_ROLE_HOURS);

  if (!has_time && *get_unit_below (grid, header, bare) != '\0')
    header->columns[FT_ROLE_MINUTES] = bare;
  return *get_unit_below (grid, header, header->columns[FT_ROLE_MINUTES]) != '\0' ||
         *get_unit_below (grid, header, header->columns[FT_ROLE_HOURS]) != '\0';
}

/* Sets @role to what the unit under its heading says, if there is one. */
static gboolean
settle_unit (const FtGrid *grid, const FtHeader *header, FtRole *role, gboolean *is_stated, GError **error)
{
  const size_t column = header->columns[*role];
  const char *unit = get_unit_below (grid, header, column);

  *is_stated = *role == FT_ROLE_HOURS || states_minutes (grid, header);
  if (*unit == '\0')
    return TRUE;

  const char *heading = ft_grid_get_cell (grid, header->row, column)->text;
  const FtRole said = ft_role_for_heading (unit);

  if ((said != FT_ROLE_MINUTES && said != FT_ROLE_HOURS) ||
      (said != *role && *is_stated && ft_role_for_heading (heading) == *role))
    return ft_grid_fail (grid, header->row + 1, column, error,
                         _ ("“%s” does not fit the heading “%s”. Give the time in “minutes” or in “hours”."), unit,
                         heading);
  *role = said;
  *is_stated = TRUE;
  return TRUE;
}

static gboolean
read_time (const FtGrid *grid, const FtHeader *header, size_t own_row, FtRole role, double *minutes, GError **error)
{
  const size_t row = ft_header_get_source (grid, header, own_row, role);
  const size_t column = header->columns[role];
  const FtCell *cell = ft_grid_get_cell (grid, row, column);
  gboolean is_stated = FALSE;

  *minutes = cell->kind == FT_CELL_TEXT ? parse_time_with_unit (cell->text) : (double) NAN;
  if (!isnan (*minutes))
    return TRUE;
  if (!ft_grid_read_number (grid, row, column, minutes, error))
    return FALSE;
  if (*minutes < 0.0)
    return ft_grid_fail (grid, row, column, error, _ ("An infusion time cannot be negative."));
  if (*minutes > 0.0 && !settle_unit (grid, header, &role, &is_stated, error))
    return FALSE;
  if (role == FT_ROLE_HOURS)
    *minutes *= FT_MINUTES_PER_HOUR;
  else if (*minutes > 0.0 && *minutes <= MOST_HOURS && !is_stated)
    return ft_grid_fail (grid, row, column, error,
                         _ ("%g may be minutes or hours. Head the column “minutes” or “hours”."), *minutes);
  return TRUE;
}

static gboolean
check_no_ditto (const FtGrid *grid, const FtHeader *header, size_t row, GError **error)
{
  static const char *const marks[] = { "\"", "''", "”", "“", "„", "〃", "ditto", "Ditto", NULL };

  for (FtRole role = FT_ROLE_SAMPLE; role <= FT_ROLE_GROUP; role++)
    if (g_strv_contains (marks, ft_grid_get_cell (grid, row, header->columns[role])->text))
      return ft_grid_fail (grid, row, header->columns[role], error, _ ("This is a ditto mark. Write the name out."));
  return TRUE;
}

gboolean
ft_sample_facts_read (const FtGrid *grid, const FtHeader *header, size_t row, FtSampleFacts *facts, GError **error)
{
  double from_hours = (double) NAN;

  facts->sample = ft_header_get_text (grid, header, row, FT_ROLE_SAMPLE);
  facts->patient = ft_header_get_text (grid, header, row, FT_ROLE_PATIENT);
  facts->tissue = ft_header_get_text (grid, header, row, FT_ROLE_TISSUE);
  facts->site = ft_header_get_text (grid, header, row, FT_ROLE_SITE);
  facts->replicate = ft_header_get_text (grid, header, row, FT_ROLE_REPLICATE);
  facts->group = ft_header_get_text (grid, header, row, FT_ROLE_GROUP);
  if (!check_no_ditto (grid, header, row, error) ||
      !read_time (grid, header, row, FT_ROLE_MINUTES, &facts->minutes, error) ||
      !read_time (grid, header, row, FT_ROLE_HOURS, &from_hours, error))
    return FALSE;
  if (fabs (facts->minutes - from_hours) > ROUNDING_MINUTES)
    return ft_grid_fail (grid, row, FT_NONE, error,
                         _ ("%g hours and %g minutes are not the same time. Give the whole time in one column."),
                         from_hours / FT_MINUTES_PER_HOUR, facts->minutes);
  if (isnan (facts->minutes))
    facts->minutes = from_hours;
  return TRUE;
}

static gboolean
carry (const char **text, const char *above)
{
  if (**text == '\0')
    *text = above;
  return g_str_equal (*text, above);
}

void
ft_sample_facts_carry (FtSampleFacts *self, const FtSampleFacts *above)
{
  if (!carry (&self->sample, above->sample) || !carry (&self->patient, above->patient))
    return;
  if (isnan (self->minutes))
    self->minutes = above->minutes;
  if (carry (&self->tissue, above->tissue) && carry (&self->site, above->site))
    carry (&self->replicate, above->replicate);
}

static void
drop_placeholder (const char **text)
{
  static const char *const placeholders[] = { "-", "–", "—", "na", "n/a", "#n/a", NULL };
  g_autofree char *lower = g_ascii_strdown (*text, -1);

  if (g_strv_contains (placeholders, lower))
    *text = "";
}

void
ft_sample_facts_drop_placeholders (FtSampleFacts *self)
{
  drop_placeholder (&self->patient);
  drop_placeholder (&self->tissue);
  drop_placeholder (&self->site);
  drop_placeholder (&self->replicate);

  /* Groups may be called + and -. */
  if (g_ascii_strcasecmp (self->group, "n/a") == 0)
    self->group = "";
}

static void
update (const char **text, const char *other)
{
  if (*other != '\0' && !g_str_equal (*text, other))
    *text = g_intern_string (other);
}

void
ft_sample_facts_update (FtSampleFacts *self, const FtSampleFacts *other)
{
  update (&self->sample, other->sample);
  update (&self->patient, other->patient);
  update (&self->tissue, other->tissue);
  update (&self->site, other->site);
  update (&self->replicate, other->replicate);
  update (&self->group, other->group);
  if (!isnan (other->minutes))
    self->minutes = other->minutes;
}
