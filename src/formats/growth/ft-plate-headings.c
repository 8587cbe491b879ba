#include "formats/growth/ft-plate-headings.h"

#include "base/ft-i18n.h"
#include "formats/ft-compounds.h"
#include "formats/ft-header.h"

#define TIME "(elapsed|time|t|elapsedtime|timeelapsed|timepoint)"
#define COVER "(cells?)?(confluenc[ey]|area)?(in)?(pct|percent|fraction|frac)?"
#define DEATH_STAINS "yoyo\\d?|cytotox|sytox"
#define AMOUNT_UNIT "[munpµμ](m|ol|mol)|[munpµμ]?(g|mol) ?/ ?[dmuµμ]?l|(mg ?)?%( ?[wv]/v)?"
#define TIME_UNIT "[hds]|hrs?|(hour|day|week|min|minute|sec|second)s?|ms|[hm]+:[ms:]+"
#define POSITION "([A-Z]|A[A-F])0?([1-9]\\d?)"

/* In lower case, with letters and digits only. */
static const char *const role_patterns[FT_N_PLATE_ROLES] = {
  [FT_PLATE_WELL] = "wells?(id|name|position|no|number)?|position",
  [FT_PLATE_PLATE] = "plate(id|name|no|number)?",
  [FT_PLATE_REPLICATE] = "rep(licate)?(id|no|number)?",
  [FT_PLATE_SEEDING] = "seeding(density)?|density",
  [FT_PLATE_LINE] = "(cell)?line|celltype",
  [FT_PLATE_DRUG] = "drug|compound|treatment|inhibitor",
  [FT_PLATE_GLUCOSE] = "(initial)?(d?glucose|glc|g0)(conc|concentration|level)?(in)?(mm|mmoll)?",
  [FT_PLATE_DOSE] = "((drug|inhibitor)?(dose|conc|concentration)|cytob|cytochalasinb?)(in)?([munµμ]m|[munµμ]gml)?",
  [FT_PLATE_DOSE_UNIT] = "(dose|conc|concentration)?units?",
  [FT_PLATE_HOURS] = TIME "?(in)?(h|hrs?|hours?)|elapsed",
  [FT_PLATE_DAYS] = TIME "(in)?d|" TIME "?(in)?days?",
  [FT_PLATE_MINUTES] = TIME "?(in)?min(ute)?s?",
  [FT_PLATE_SECONDS] = TIME "(in)?s|" TIME "?(in)?sec(ond)?s?",
  [FT_PLATE_TIME] = TIME "(h+mm(ss)?)?",
  [FT_PLATE_LIVE] = "(confluenc[ey])?(live|alive|viable)" COVER,
  [FT_PLATE_CONFLUENCE] = "(phase|total)?(object)?confluenc[ey]" COVER,
  [FT_PLATE_DEAD] = "(confluenc[ey])?(dead|pi|propidiumiodide|" DEATH_STAINS ")" COVER,
};

enum
{
  REGEX_HEADING = FT_N_PLATE_ROLES,
  REGEX_POSITION,
  REGEX_LIVE,
  REGEX_DEAD,
  REGEX_PER_CENT,
  REGEX_OTHER_UNIT,
  REGEX_CONCENTRATION,
  REGEX_UNIT,
  REGEX_AMOUNT_UNIT,
  REGEX_NO_WELL,
  REGEX_SECONDS,
  REGEX_TIME,
  REGEX_OTHER_METRIC,
  N_REGEXES,
};

static const char *const other_patterns[N_REGEXES] = {
  [REGEX_HEADING] =
      ("^(?|(?:(?:live|dead|well)[\\W_]*)?" POSITION "(?:[\\W_]+(?:live|dead))?\\W*|.*\\(" POSITION "\\))$"),
  [REGEX_POSITION] = ("^" POSITION "$"),
  [REGEX_LIVE] = "(?<![a-z])(live|viable|phase)(?![a-z])",
  [REGEX_DEAD] = ("(?<![a-z])(dead|death|" DEATH_STAINS ")(?![a-z])"),
  [REGEX_PER_CENT] = "%|pct|per ?cent",
  [REGEX_OTHER_UNIT] = "^\\W*(d-)?gl(c|ucose).*(g */? *[dm]?l|[uµμn]m(ol */ *l)?|\\W(m|mol */ *l)|%( ?w/v)?)\\W*$",
  [REGEX_CONCENTRATION] = "glucose|(?<![a-z])(dose|conc|concentration|[munµμ]m|[munµμ]g ?/ ?ml)(?![a-z²2])",
  [REGEX_UNIT] = ("^([[(].*[])]|(in )?(" AMOUNT_UNIT "|" TIME_UNIT "|m|pct|per ?cent|fraction|live|dead)\\.?)$"),
  [REGEX_AMOUNT_UNIT] = ("^[[(]?(" AMOUNT_UNIT ")[])]?$"),
  [REGEX_NO_WELL] = "^([[(].*[])]|\\W*(units?|id|name|none|n/?a)?\\W*)$",
  [REGEX_SECONDS] = "(?<![a-z])s(?![a-z])|sec",
  [REGEX_TIME] = "^\\W*(elapsed|time|hours?|days?|minutes?|seconds?|weeks?)(?![a-z])",
  [REGEX_OTHER_METRIC] = "^metric\\b.*(count|intensity|eccentricity|normali[sz]ed|[uµμ]m[²2])",
};

static gboolean
matches (size_t which, const char *text, GMatchInfo **match)
{
  static GRegex *regexes[N_REGEXES];

  if (g_once_init_enter (&regexes[which]))
    {
      g_autofree char *pattern = which < FT_N_PLATE_ROLES ? g_strdup_printf ("^(%s)$", role_patterns[which])
                                                          : g_strdup (other_patterns[which]);

      g_once_init_leave (&regexes[which], g_regex_new (pattern, G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL));
    }
  return g_regex_match (regexes[which], text, G_REGEX_MATCH_DEFAULT, match);
}

FtPlateRole
ft_plate_role_for_heading (const char *heading)
{
  g_autofree char *key = ft_name_dup_folded (heading);
  FtPlateRole role = 0;

  while (role < FT_N_PLATE_ROLES && !matches (role, key, NULL))
    role++;

  /* "Times" is not "Time [s]". */
  return role == FT_PLATE_SECONDS && !matches (REGEX_SECONDS, heading, NULL) ? FT_N_PLATE_ROLES : role;
}

static gboolean
is_clock (FtPlateRole role)
{
  return role >= FT_PLATE_HOURS && role <= FT_PLATE_TIME;
}

/* As for "hours" over "h". */
static gboolean
says_unit (const char *heading, FtPlateRole role, const char *unit)
{
  g_autofree char *as_time = g_strconcat ("time ", unit, NULL);
  g_autofree char *heading_key = ft_name_dup_folded (heading);
  g_autofree char *unit_key = ft_name_dup_folded (unit);

  if (is_clock (role))
    return ft_plate_role_for_heading (as_time) == role ||
           (role == FT_PLATE_HOURS && ft_plate_role_for_heading (as_time) == FT_PLATE_TIME);
  if (ft_plate_says_per_cent (unit))
    return ft_plate_says_per_cent (heading);
  return g_str_has_suffix (heading_key, unit_key);
}

char *
ft_plate_join_unit (const char *heading, const char *unit)
{
  const FtPlateRole role = ft_plate_role_for_heading (heading);

  /* Names have no unit, and a row of units may be labelled so. */
  if (*unit == '\0' || role < FT_PLATE_GLUCOSE || ft_plate_role_for_heading (unit) == FT_PLATE_DOSE_UNIT ||
      says_unit (heading, role, unit))
    return g_strdup (heading);
  return g_strdup_printf (strpbrk (unit, "([") != NULL ? "%s %s" : "%s (%s)", heading, unit);
}

char *
ft_plate_header_dup_heading (const FtGrid *grid, const FtPlateHeader *header, size_t column)
{
  const char *heading = ft_grid_get_cell (grid, header->row, column)->text;
  const FtCell *unit = header->has_units ? ft_grid_get_cell (grid, header->row + 1, column) : NULL;

  return unit != NULL && unit->kind == FT_CELL_TEXT ? ft_plate_join_unit (heading, unit->text) : g_strdup (heading);
}

/* The next row has a unit, but no number and no well. */
static gboolean
has_units_below (const FtGrid *grid, size_t row)
{
  const FtGridRow cells = row + 1 < ft_grid_get_n_rows (grid) ? ft_grid_get_row (grid, row + 1) : (FtGridRow){ 0 };
  gboolean has_unit = FALSE;

  for (size_t i = 0; i < cells.n_cells; i++)
    {
      const FtCell *cell = &cells.cells[i];

      if (cell->kind == FT_CELL_NUMBER ||
          (ft_plate_role_for_heading (ft_grid_get_cell (grid, row, cell->column)->text) == FT_PLATE_WELL &&
           !matches (REGEX_NO_WELL, cell->text, NULL)))
        return FALSE;
      has_unit |= matches (REGEX_UNIT, cell->text, NULL);
    }
  return has_unit;
}

static char *
dup_position (size_t regex, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return matches (regex, text, &match) ? g_match_info_expand_references (match, "\\U\\1\\2", NULL) : NULL;
}

char *
ft_plate_dup_well_in_heading (const char *heading)
{
  return dup_position (REGEX_HEADING, heading);
}

char *
ft_plate_dup_well_name (const char *name)
{
  char *position = dup_position (REGEX_POSITION, name);

  return position != NULL ? position : g_strdup (name);
}

FtPlateHeader
ft_plate_header_read (const FtGrid *grid, size_t row)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);
  FtPlateHeader header = { .row = row, .has_units = has_units_below (grid, row), .clock = FT_N_PLATE_ROLES };

  for (size_t role = 0; role < FT_N_PLATE_ROLES; role++)
    header.columns[role] = FT_NONE;
  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    if (cell->kind == FT_CELL_TEXT)
      {
        g_autofree char *heading = ft_plate_header_dup_heading (grid, &header, cell->column);
        const FtPlateRole role = ft_plate_role_for_heading (heading);

        header.n_wells += matches (REGEX_HEADING, cell->text, NULL) ? 1 : 0;
        if (role < FT_N_PLATE_ROLES && header.columns[role] == FT_NONE)
          header.columns[role] = cell->column;
        if (is_clock (role))
          header.clock = MIN (header.clock, role);
      }

  /* Over numbers it would be a count. */
  const size_t named =
      header.columns[FT_PLATE_LINE] == FT_NONE ? ft_header_find_column (grid, row, " cells cell ") : FT_NONE;
  const size_t first_row = ft_plate_header_get_first_row (&header);

  if (first_row < ft_grid_get_n_rows (grid) && ft_grid_get_cell (grid, first_row, named)->kind == FT_CELL_TEXT)
    header.columns[FT_PLATE_LINE] = named;
  return header;
}

gboolean
ft_plate_check_glucose_unit (const FtGrid *grid, size_t row, size_t column, const char *heading, GError **error)
{
  return !matches (REGEX_OTHER_UNIT, heading, NULL) ||
         ft_grid_fail (grid, row, column, error, _ ("“%s” is not in mM. Convert it: 1 g/L of glucose is 5.55 mM."),
                       heading);
}

gboolean
ft_plate_header_check_clock (const FtGrid *grid, const FtPlateHeader *header, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (grid, header->row);
  const size_t first_row = ft_plate_header_get_first_row (header);

  if (header->clock != FT_N_PLATE_ROLES || first_row >= ft_grid_get_n_rows (grid) ||
      (2 * header->n_wells < cells.n_cells && header->columns[FT_PLATE_LIVE] == FT_NONE &&
       header->columns[FT_PLATE_CONFLUENCE] == FT_NONE))
    return TRUE;
  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    if (matches (REGEX_TIME, cell->text, NULL) &&
        g_ascii_isdigit (*ft_grid_get_cell (grid, first_row, cell->column)->text))
      {
        g_autofree char *heading = ft_plate_header_dup_heading (grid, header, cell->column);

        return ft_grid_fail (grid, header->row, cell->column, error,
                             _ ("The unit of “%s” is not clear. Give the time in “hours”, “days”, “minutes” or "
                                "“seconds”, and head the column so."),
                             heading);
      }
  return TRUE;
}

gboolean
ft_plate_header_check (const FtGrid *grid, const FtPlateHeader *header, GError **error)
{
  const FtGridRow cells = ft_grid_get_row (grid, header->row);

  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    {
      g_autofree char *heading = ft_plate_header_dup_heading (grid, header, cell->column);
      const FtPlateRole role = ft_plate_role_for_heading (heading);

      if (!ft_plate_check_glucose_unit (grid, header->row, cell->column, heading, error))
        return FALSE;
      if (role < FT_N_PLATE_ROLES && role != FT_PLATE_DOSE_UNIT && header->columns[role] != FT_NONE &&
          header->columns[role] != cell->column)
        return ft_grid_fail (grid, header->row, cell->column, error,
                             _ ("The headings “%s” and “%s” mean the same. Remove or rename one."),
                             ft_grid_get_cell (grid, header->row, header->columns[role])->text, cell->text);
    }
  return TRUE;
}

gboolean
ft_plate_header_is_unmistakable (const FtGrid *grid, const FtPlateHeader *header)
{
  const size_t n_cells = ft_grid_get_row (grid, header->row).n_cells;
  const size_t *columns = header->columns;
  size_t n_known = 0;

  if (header->clock == FT_N_PLATE_ROLES)
    return FALSE;
  for (size_t role = 0; role < FT_N_PLATE_ROLES; role++)
    n_known += columns[role] != FT_NONE ? 1 : 0;
  if (columns[FT_PLATE_LIVE] != FT_NONE || columns[FT_PLATE_CONFLUENCE] != FT_NONE)
    return 2 * n_known > n_cells;

  const gboolean has_date = g_ascii_strncasecmp (ft_grid_get_cell (grid, header->row, 0)->text, "date", 4) == 0;

  return header->n_wells > 0 && header->n_wells + (has_date ? 2 : 1) == n_cells;
}

FtPlateRole
ft_plate_find_channel (const char *text)
{
  const gboolean is_dead = matches (REGEX_DEAD, text, NULL);

  if (is_dead == matches (REGEX_LIVE, text, NULL))
    return FT_N_PLATE_ROLES;
  return is_dead ? FT_PLATE_DEAD : FT_PLATE_LIVE;
}

gboolean
ft_plate_is_amount_unit (const char *text)
{
  return matches (REGEX_AMOUNT_UNIT, text, NULL);
}

gboolean
ft_plate_says_other_metric (const char *title)
{
  return matches (REGEX_OTHER_METRIC, title, NULL);
}

gboolean
ft_plate_says_concentration (const char *text)
{
  return matches (REGEX_CONCENTRATION, text, NULL);
}

gboolean
ft_plate_says_per_cent (const char *text)
{
  return matches (REGEX_PER_CENT, text, NULL);
}
