#include "formats/ft-header.h"

#include "base/ft-i18n.h"
#include "formats/ft-compounds.h"

/* In lower case, with letters and digits only. */
static const char *const patterns[FT_N_ROLES] = {
  [FT_ROLE_SAMPLE] = "samples?(name|id)?",
  [FT_ROLE_FILE] = "files?(name)?|workbook",
  [FT_ROLE_RUN] = "(run|injection)s?(name|id)?|rawfile",
  [FT_ROLE_PATIENT] = "(patient|subject|mouse|animal)s?(name|id)?",
  [FT_ROLE_TISSUE] = "tissues?(type)?",
  [FT_ROLE_SITE] = "(tumou?r)?sites?",
  [FT_ROLE_REPLICATE] = "(tech(nical)?)?rep(licate)?(name|id|no|number)?",
  [FT_ROLE_GROUP] = "groups?|condition|cohort",
  [FT_ROLE_MINUTES] = "(infusion)?(time|duration)?(in)?min(ute)?s?(ofinfusion)?|infusion(time|duration)",
  [FT_ROLE_HOURS] = "(infusion)?(time|duration)?(in)?(h|hrs?|hours?)(ofinfusion)?",
  [FT_ROLE_METABOLITE] = "(metabolite|compound|molecule)s?(name|id)?|met|analyte",
  [FT_ROLE_MASS] = "mass(shift|isotopomer|isotopologue)?|isotopologue?s?|isotopomer|m[inx]?|(isotope|[cnhd])label",
  [FT_ROLE_MEAN] = "((mean|average|avg)?(mid|enrichment)|(mid)?mean|average|avg|value)?(percent|pct|fraction)?",
  [FT_ROLE_SD] = "(mid)?(sd|std|std?dev|standarddeviation)(mid|percent|pct|fraction)?",
  [FT_ROLE_N] = "n|n?replicates",
  [FT_ROLE_FORMULA] = "(molecule|molecular|chemical|ion)?formula",
  [FT_ROLE_DERIVATIVE] = "derivative",
  [FT_ROLE_PEAK_GROUP] = "peakgroup|metagroupid",
  [FT_ROLE_EXCLUDED] = "excluded?",
};

/* One alternative for each role. Only those capture, so the number of the last group that matched gives the role. */
static GRegex *
new_regex (void)
{
  g_autoptr (GString) pattern = g_string_new ("(?n)");

  for (guint role = 0; role < FT_N_ROLES; role++)
    g_string_append_printf (pattern, "%s^(?<role%u>%s)$", role > 0 ? "|" : "", role, patterns[role]);
  return g_regex_new (pattern->str, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
}

FtRole
ft_role_for_heading (const char *heading)
{
  static GRegex *regex;
  g_autofree char *key = ft_name_dup_folded (heading);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, new_regex ());
  if (*key == '\0' || !g_regex_match (regex, key, G_REGEX_MATCH_DEFAULT, &match))
    return FT_N_ROLES;
  return (FtRole) (g_match_info_get_match_count (match) - 2);
}

FtHeader
ft_header_none (void)
{
  FtHeader header = { .row = FT_NONE };

  for (size_t role = 0; role < FT_N_ROLES; role++)
    header.columns[role] = FT_NONE;
  return header;
}

FtHeader
ft_header_read (const FtGrid *grid, size_t row)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);
  FtHeader header = ft_header_none ();

  header.row = row;
  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    {
      const FtRole role = cell->kind == FT_CELL_TEXT ? ft_role_for_heading (cell->text) : FT_N_ROLES;

      if (role < FT_N_ROLES && !ft_header_has (&header, role))
        header.columns[role] = cell->column;
    }
  return header;
}

size_t
ft_header_find_column (const FtGrid *grid, size_t row, const char *headings)
{
  const FtGridRow cells = ft_grid_get_row (grid, row);

  for (const FtCell *cell = cells.cells; cell < cells.cells + cells.n_cells; cell++)
    if (cell->kind == FT_CELL_TEXT)
      {
        g_autofree char *folded = ft_name_dup_folded (cell->text);
        g_autofree char *key = g_strconcat (" ", folded, " ", NULL);

        if (strstr (headings, key) != NULL)
          return cell->column;
      }
  return FT_NONE;
}

gboolean
ft_header_uses (const FtHeader *header, size_t column)
{
  for (size_t role = 0; role < FT_N_ROLES; role++)
    if (header->columns[role] == column)
      return TRUE;
  return FALSE;
}

size_t
ft_header_get_source (const FtGrid *grid, const FtHeader *header, size_t row, FtRole role)
{
  return ft_grid_get_span (grid, header->row != FT_NONE ? header->row + 1 : 0, row, header->columns[role]).row;
}

const char *
ft_header_get_text (const FtGrid *grid, const FtHeader *header, size_t row, FtRole role)
{
  return ft_grid_get_cell (grid, ft_header_get_source (grid, header, row, role), header->columns[role])->text;
}

gboolean
ft_header_check (const FtGrid *grid, const FtHeader *header, GError **error)
{
  const FtGridRow row = ft_grid_get_row (grid, header->row);

  for (size_t i = 0; i < row.n_cells; i++)
    {
      const FtCell *cell = &row.cells[i];
      const FtRole role = ft_role_for_heading (cell->text);

      if (role < FT_N_ROLES && header->columns[role] != cell->column)
        return ft_grid_fail (grid, header->row, cell->column, error,
                             _ ("The headings “%s” and “%s” mean the same. Remove or rename one."),
                             ft_grid_get_cell (grid, header->row, header->columns[role])->text, cell->text);
    }
  return TRUE;
}

gboolean
ft_header_is_repeated (const FtGrid *grid, size_t header_row, size_t row)
{
  const FtGridRow header = ft_grid_get_row (grid, header_row);

  for (size_t i = 0; i < header.n_cells; i++)
    if (!g_str_equal (header.cells[i].text, ft_grid_get_cell (grid, row, header.cells[i].column)->text))
      return FALSE;
  return TRUE;
}

gboolean
ft_header_check_width (const FtGrid *grid, size_t header_row, size_t row, GError **error)
{
  const FtGridRow header = ft_grid_get_row (grid, header_row);
  const FtGridRow values = ft_grid_get_row (grid, row);

  for (size_t i = values.n_cells; i > 0 && values.cells[i - 1].column > header.cells[header.n_cells - 1].column; i--)
    if (values.cells[i - 1].kind == FT_CELL_NUMBER)
      return ft_grid_fail (grid, row, values.cells[i - 1].column, error,
                           _ ("“%s” has no heading above it. Is a separator also used inside a name or number?"),
                           values.cells[i - 1].text);
  return TRUE;
}
