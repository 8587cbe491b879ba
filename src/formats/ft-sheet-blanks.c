#include "formats/ft-sheet-blanks.h"

#include "base/ft-i18n.h"
#include "formats/ft-run-names.h"

#include <math.h>

FtSheetBlanks
ft_sheet_blanks_init (const FtGrid *grid, const FtHeader *header, size_t first_row)
{
  FtSheetBlanks self = { grid, header, TRUE, ft_sample_facts_none (), "" };
  gboolean was_stated = FALSE;

  for (size_t row = first_row; row < ft_grid_get_n_rows (grid); row++)
    {
      const gboolean is_stated = *ft_grid_get_cell (grid, row, header->columns[FT_ROLE_PATIENT])->text != '\0';

      self.is_merged &= !(is_stated && was_stated);
      was_stated = is_stated;
    }
  return self;
}

static FtRunChoice
read_name (const char *name)
{
  const char *none = g_intern_static_string ("");
  FtRunChoice run = { g_intern_string (name), none, none, none, none, FT_RUN_MEASURED };

  ft_runs_propose (&run, 1);
  return run;
}

/* "P1N" is named for P1, and "P12" is not. */
static gboolean
is_named_for (const char *name, const char *patient)
{
  return g_ascii_strncasecmp (name, patient, strlen (patient)) == 0 && !g_ascii_isdigit (name[strlen (patient)]);
}

/* Blanks and quality controls are nobody's. */
static gboolean
needs_patient (const FtSheetTarget *target, const FtSampleFacts *facts)
{
  return g_ascii_strcasecmp (facts->tissue, "blank") != 0 && g_ascii_strcasecmp (facts->tissue, "skip") != 0 &&
         read_name (target->name).use == FT_RUN_MEASURED;
}

static void
carry (const char **text, const char *own, const char *above)
{
  if (**text == '\0' && *own == '\0')
    *text = above;
}

static void
carry_block (FtSampleFacts *facts, const FtSampleFacts *own, const FtSampleFacts *above)
{
  facts->patient = above->patient;
  carry (&facts->group, own->group, above->group);
  carry (&facts->tissue, own->tissue, *facts->site == '\0' ? above->tissue : "");

  /* Only another replicate can be from the same site. */
  if (*facts->replicate != '\0' && g_str_equal (facts->tissue, above->tissue))
    carry (&facts->site, own->site, above->site);
}

gboolean
ft_sheet_blanks_fill (FtSheetBlanks *self, size_t row, const FtSheetTarget *target, FtSampleFacts *facts,
                      GError **error)
{
  const FtSampleFacts *above = &self->above;
  const FtSampleFacts *own = &target->facts;

  if (*facts->patient == '\0' && *above->patient != '\0')
    {
      if (!needs_patient (target, facts) || (*own->patient != '\0' && !g_str_equal (own->patient, self->patient_above)))
        return TRUE;
      if (!self->is_merged && *own->patient == '\0' && !is_named_for (facts->sample, above->patient) &&
          !is_named_for (target->name, above->patient))
        return ft_grid_fail (self->grid, row, self->header->columns[FT_ROLE_PATIENT], error,
                             _ ("The patient is blank, and may or may not be “%s” from above. Name it in every row."),
                             above->patient);
      carry_block (facts, own, above);
    }
  if (isnan (facts->minutes) && isnan (own->minutes) && *facts->patient != '\0' &&
      g_str_equal (facts->patient, above->patient))
    facts->minutes = above->minutes;
  self->above = *facts;
  self->patient_above = own->patient;
  return TRUE;
}

void
ft_sheet_blanks_pass (FtSheetBlanks *self, size_t row)
{
  FtSampleFacts facts = ft_sample_facts_none ();

  /* A fault in a row that is not used is no error. */
  if (!ft_sample_facts_read (self->grid, self->header, row, &facts, NULL))
    facts.minutes = (double) NAN;
  if (*facts.patient == '\0' && *facts.tissue == '\0' && *facts.site == '\0')
    return;
  if (*facts.patient == '\0')
    {
      carry_block (&facts, &facts, &self->above);
      facts.minutes = isnan (facts.minutes) ? self->above.minutes : facts.minutes;
    }
  else
    self->patient_above = facts.patient;
  self->above = facts;
}
