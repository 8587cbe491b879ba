#include "formats/ft-sheet-blanks.h"

#include "base/ft-i18n.h"
#include "formats/ft-column-habit.h"
#include "formats/ft-run-names.h"
#include "formats/ft-tissue.h"

#include <math.h>

static const char *
get_text (const FtSheetBlanks *self, size_t row, FtRole role)
{
  return ft_header_get_text (self->sheet->grid, self->header, row, role);
}

static const FtSheetTarget *
get_target (const FtSheetBlanks *self, size_t row)
{
  return self->target_of_row[row] != FT_NONE ? &self->targets[self->target_of_row[row]] : NULL;
}

static gboolean
refuse (const FtSheetBlanks *self, size_t row, size_t row_above, FtRole role, GError **error)
{
  return ft_grid_fail (self->sheet->grid, row, self->header->columns[role], error,
                       _ ("This blank may or may not mean “%s”, as above. Fill in every row, with “n/a” for none."),
                       get_text (self, row_above, role));
}

static gboolean
is_of_same_patient (const FtSheetBlanks *self, size_t row, size_t other)
{
  const char *patient = get_text (self, row, FT_ROLE_PATIENT);

  return *patient == '\0' || g_ascii_strcasecmp (patient, get_text (self, other, FT_ROLE_PATIENT)) == 0;
}

/* Blanks and quality controls have no patient, group or time. */
static gboolean
is_measured (const FtSheetBlanks *self, size_t row, const FtSheetTarget *target)
{
  const char *none = g_intern_static_string ("");
  FtRunChoice run = { g_intern_string (target->name), none, none, none, none, FT_RUN_MEASURED };

  ft_runs_propose (&run, 1);
  return run.use == FT_RUN_MEASURED && ft_run_use_for_tissue (get_text (self, row, FT_ROLE_TISSUE)) == FT_RUN_MEASURED;
}

static gboolean
is_known (const FtSampleFacts *facts, FtRole role)
{
  if (role == FT_ROLE_PATIENT)
    return *facts->patient != '\0';
  if (role == FT_ROLE_SITE)
    return *facts->site != '\0';
  return role == FT_ROLE_GROUP ? *facts->group != '\0' : !isnan (facts->minutes);
}

/* Whether a blank @role in @row leaves its sample without one. */
static gboolean
is_missed (const FtSheetBlanks *self, size_t row, FtRole role)
{
  const FtSheetTarget *target = get_target (self, row);
  const gboolean has_other_time = (role == FT_ROLE_MINUTES && *get_text (self, row, FT_ROLE_HOURS) != '\0') ||
                                  (role == FT_ROLE_HOURS && *get_text (self, row, FT_ROLE_MINUTES) != '\0');

  return target != NULL && !is_known (&target->facts, role) && !has_other_time && is_measured (self, row, target);
}

/* With @once_per_patient, a patient's further rows need not say it again. */
static gboolean
check_column (const FtSheetBlanks *self, FtRole role, gboolean once_per_patient, GError **error)
{
  const FtGrid *grid = self->sheet->grid;
  FtColumnHabit habit = { 0 };
  size_t stated = FT_NONE;
  size_t first_blank = FT_NONE;
  size_t over_first_blank = FT_NONE;

  for (size_t row = self->first_row; ft_header_has (self->header, role) && row < ft_grid_get_n_rows (grid); row++)
    {
      const FtCell *cell =
          ft_grid_get_cell (grid, ft_header_get_source (grid, self->header, row, role), self->header->columns[role]);

      if (*cell->text != '\0')
        stated = row;
      else if (!is_missed (self, row, role) ||
               (once_per_patient && row > self->first_row && is_of_same_patient (self, row, row - 1)))
        continue;
      else if (first_blank == FT_NONE && stated != FT_NONE)
        {
          first_blank = row;
          over_first_blank = stated;
        }
      ft_column_habit_add (&habit, cell);
    }
  if (first_blank == FT_NONE)
    return TRUE;
  if (ft_column_habit_looks_merged (&habit))
    return refuse (self, first_blank, over_first_blank, role, error);
  ft_import_sheet_warn (self->sheet, first_blank,
                        _ ("The blank under “%s” is taken as none. If it means “%s”, as above, fill it in."),
                        ft_grid_get_cell (grid, self->header->row, self->header->columns[role])->text,
                        get_text (self, over_first_blank, role));
  return TRUE;
}

/* Whichever of the two columns says them. */
static FtTissue
find_origin (const FtSheetBlanks *self, size_t row)
{
  FtSampleFacts facts = ft_sample_facts_none ();

  facts.tissue = get_text (self, row, FT_ROLE_TISSUE);
  facts.site = get_text (self, row, FT_ROLE_SITE);
  ft_sample_facts_drop_placeholders (&facts);

  const FtTissue by_tissue = ft_tissue_parse (facts.tissue);
  const FtTissue by_site = ft_tissue_parse (facts.site);

  if (by_site.tissue != NULL && *facts.tissue == '\0')
    return by_site;
  return (FtTissue){ by_tissue.tissue != NULL ? by_tissue.tissue : facts.tissue,
                     *facts.site != '\0' ? facts.site : by_tissue.site };
}

/* If so, a blank is not how this sheet says tumour. */
static gboolean
names_tumour (const FtSheetBlanks *self)
{
  for (size_t row = self->first_row; row < ft_grid_get_n_rows (self->sheet->grid); row++)
    {
      const FtTissue origin = find_origin (self, row);

      if (g_str_equal (origin.tissue, FT_TUMOUR) || (*origin.tissue == '\0' && *origin.site != '\0'))
        return TRUE;
    }
  return FALSE;
}

/* Runs of one tissue and site are averaged, so here a single blank is too many. */
static gboolean
check_origins (const FtSheetBlanks *self, GError **error)
{
  const gboolean is_tumour_named = names_tumour (self);
  size_t above = FT_NONE;

  for (size_t row = self->first_row; row < ft_grid_get_n_rows (self->sheet->grid); row++)
    {
      const FtSheetTarget *target = get_target (self, row);
      const gboolean has_tissue = *get_text (self, row, FT_ROLE_TISSUE) != '\0';
      const gboolean has_site = *get_text (self, row, FT_ROLE_SITE) != '\0';
      const FtTissue origin = find_origin (self, row);

      if (above != FT_NONE && target != NULL && !has_site && *origin.site == '\0' && *target->facts.site == '\0' &&
          *target->facts.tissue == '\0' && is_of_same_patient (self, row, above))
        {
          const FtTissue other = find_origin (self, above);
          const gboolean may_share_tissue = !has_tissue && is_tumour_named && ft_tissue_is_shared (other.tissue);
          const gboolean may_share_site =
              *other.site != '\0' && (!has_tissue || g_str_equal (origin.tissue, other.tissue));

          if ((may_share_tissue || may_share_site) && is_measured (self, row, target))
            return refuse (self, row, above,
                           *get_text (self, above, FT_ROLE_SITE) != '\0' ? FT_ROLE_SITE : FT_ROLE_TISSUE, error);
        }
      above = has_tissue || has_site ? row : above;
    }
  return TRUE;
}

gboolean
ft_sheet_blanks_check (const FtSheetBlanks *self, GError **error)
{
  const gboolean of_runs = ft_sample_sheet_describes_runs (self->sheet->grid);

  return check_column (self, FT_ROLE_PATIENT, FALSE, error) && check_column (self, FT_ROLE_GROUP, of_runs, error) &&
         check_column (self, FT_ROLE_MINUTES, of_runs, error) && check_column (self, FT_ROLE_HOURS, of_runs, error) &&
         (of_runs ? check_origins (self, error) : check_column (self, FT_ROLE_SITE, FALSE, error));
}
