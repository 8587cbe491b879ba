#include "base/ft-i18n.h"
#include "formats/ft-import-private.h"
#include "formats/ft-run-names.h"
#include "formats/ft-sample-sheet.h"
#include "formats/ft-tissue.h"

/* Patients that differ only in letter case take the first spelling, or one's cortex would miss its tumour. */
static void
unify_patients (FtSheetTarget *targets, size_t n_targets)
{
  g_autoptr (GHashTable) spellings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (FtSheetTarget *target = targets; target < targets + n_targets; target++)
    {
      char *key = g_utf8_casefold (target->facts.patient, -1);
      const char *first = g_hash_table_lookup (spellings, key);

      target->facts.patient = first != NULL ? first : target->facts.patient;
      g_hash_table_insert (spellings, key, (char *) target->facts.patient);
    }
}

static gboolean
apply_sheets (FtImport *self, gboolean of_runs, FtSheetTarget *targets, size_t n_targets, GError **error)
{
  g_auto (FtImportSheet) sheet = { 0 };

  for (size_t i = 0; i < self->report->n_sheets; i++)
    if (self->report->sheets[i].kind == FT_SHEET_SAMPLES &&
        (self->runs->len > 0 && ft_sample_sheet_describes_runs (self->report->sheets[i].grid)) == of_runs)
      {
        ft_import_sheet_clear (&sheet);
        sheet = ft_import_sheet_init (self->plans[i].file, self->plans[i].index, self->report->warnings);
        if (!ft_sample_sheet_apply (&sheet, targets, n_targets, error))
          return FALSE;
      }
  for (size_t i = 0; sheet.grid != NULL && i < n_targets; i++)
    if (!targets[i].is_listed)
      ft_import_sheet_warn (&sheet, FT_NONE, _ ("There is no row for “%s” from %s."), targets[i].name, targets[i].file);
  unify_patients (targets, n_targets);
  return TRUE;
}

static gboolean
describe_runs (FtImport *self, GError **error)
{
  g_autofree FtSheetTarget *targets = g_new (FtSheetTarget, self->runs->len);

  for (guint i = 0; i < self->runs->len; i++)
    {
      const FtRunData *run = &g_array_index (self->runs, FtRunData, i);

      targets[i] = (FtSheetTarget){ run->name, run->file->name, run->file->folder, run->facts, FALSE };
    }
  if (!apply_sheets (self, TRUE, targets, self->runs->len, error))
    return FALSE;
  for (guint i = 0; i < self->runs->len; i++)
    {
      FtRunData *run = &g_array_index (self->runs, FtRunData, i);

      run->facts = targets[i].facts;
      run->placement = targets[i].is_listed ? FT_PLACED_BY_FILE : run->placement;
    }
  return TRUE;
}

/* One spelling for each tissue, whichever of the two columns says it. */
static void
settle_tissue (FtRunData *run)
{
  FtSampleFacts *facts = &run->facts;
  const FtTissue tissue = ft_tissue_parse (facts->tissue);
  const FtTissue site = ft_tissue_parse (facts->site);
  const FtRunUse use = ft_run_use_for_tissue (facts->tissue);

  if (use != FT_RUN_MEASURED)
    run->use = use;
  if (tissue.tissue != NULL)
    facts->tissue = tissue.tissue;
  if (site.tissue != NULL && (*facts->tissue == '\0' || facts->tissue == site.tissue))
    {
      facts->tissue = site.tissue;
      facts->site = site.site;
    }
  if (*facts->site == '\0')
    facts->site = tissue.site;
}

static void
place (FtRunData *run, const FtRunChoice *choice, FtPlacement placement)
{
  if (choice->patient != run->facts.patient || choice->site != run->facts.site)
    run->facts.sample = g_intern_static_string ("");
  run->facts.patient = choice->patient;
  run->facts.tissue = choice->tissue;
  run->facts.site = choice->site;
  run->facts.replicate = choice->replicate;
  run->use = choice->use;
  run->placement = placement;
}

static FtRunChoice *
new_proposals (const GArray *runs)
{
  FtRunChoice *proposals = g_new (FtRunChoice, runs->len);
  const char *none = g_intern_static_string ("");
  size_t n_proposals = 0;

  for (guint i = 0; i < runs->len; i++)
    if (g_array_index (runs, FtRunData, i).placement == FT_PLACED_NOWHERE)
      proposals[n_proposals++] =
          (FtRunChoice){ g_array_index (runs, FtRunData, i).name, none, none, none, none, FT_RUN_MEASURED };
  ft_runs_propose (proposals, n_proposals);
  return proposals;
}

/* Unlike a model's ids, such names do not say their tissue. */
static gboolean
names_compounds (const FtRunData *run)
{
  for (guint i = 0; i < run->mids->len; i++)
    if (ft_compound_find (((const FtRawMid *) run->mids->pdata[i])->mid.metabolite) != NULL)
      return TRUE;
  return FALSE;
}

/* Returns whether a proposal that would merge or drop the run was left unused. */
static gboolean
place_run (FtImport *self, FtRunData *run, const FtRunChoice *choice, const FtRunChoice *proposal)
{
  const FtSampleFacts *facts = &run->facts;

  if (proposal != NULL && proposal->use == FT_RUN_MEASURED && *proposal->patient == '\0')
    proposal = NULL;
  if (choice != NULL)
    place (run, choice, FT_PLACED_BY_CHOICE);
  else if (proposal != NULL && self->choices->accepts_proposals && (*facts->patient == '\0' || run->is_injection))
    place (run, proposal, FT_PLACED_BY_PROPOSAL);
  if (run->placement != FT_PLACED_NOWHERE)
    settle_tissue (run);

  const FtRunChoice used = { run->name, facts->patient, facts->tissue, facts->site, facts->replicate, run->use };
  const FtRunReport report = { run->file->name, used, proposal != NULL ? *proposal : used, run->placement,
                               g_intern_static_string ("") };

  FT_APPEND (self->report->runs, self->report->n_runs, report);
  if (run->placement != FT_PLACED_NOWHERE || proposal == NULL ||
      (!run->is_injection && !(ft_tissue_is_shared (proposal->tissue) && names_compounds (run))))
    return FALSE;

  /* Serine in a run named for the cortex must not pass for the tumour's. */
  if (self->model != NULL)
    run->facts.tissue = proposal->tissue;
  return proposal->use != FT_RUN_MEASURED || *proposal->replicate != '\0' || ft_tissue_is_shared (proposal->tissue);
}

/* A word after the patient, or in place of the other runs' tissue, may be a tissue that is not in the vocabulary. */
static void
warn_of_unknown_tissues (FtImport *self)
{
  const FtRunReport *runs = self->report->runs;
  g_autoptr (GPtrArray) unknown = g_ptr_array_new ();
  gboolean has_tissues = FALSE;

  if (self->model == NULL || self->model->n_compartments < 2)
    return;
  for (size_t i = 0; i < self->report->n_runs; i++)
    has_tissues |= *runs[i].proposed.tissue != '\0';
  for (size_t i = 0; i < self->report->n_runs; i++)
    if ((runs[i].placement == FT_PLACED_NOWHERE || runs[i].placement == FT_PLACED_BY_PROPOSAL) &&
        runs[i].proposed.use == FT_RUN_MEASURED && *runs[i].proposed.tissue == '\0' &&
        (has_tissues || *runs[i].proposed.site != '\0') && names_compounds (&g_array_index (self->runs, FtRunData, i)))
      g_ptr_array_add (unknown, (gpointer) runs[i].used.run);

  g_autofree char *names = ft_import_dup_list (unknown);

  if (unknown->len > 0)
    ft_import_warn (self,
                    _ ("No tissue is recognised in the names of %s, so they are taken as tumour. If they are not, give "
                       "their tissue in a sample sheet or a mapping."),
                    names);
}

gboolean
ft_import_place_runs (FtImport *self, GError **error)
{
  if (!describe_runs (self, error))
    return FALSE;

  g_autofree FtRunChoice *proposals = new_proposals (self->runs);
  g_autoptr (GHashTable) choices = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) unplaced = g_ptr_array_new ();
  const FtRunChoice *next = proposals;

  for (size_t i = 0; i < self->choices->n_runs; i++)
    g_hash_table_insert (choices, (gpointer) self->choices->runs[i].run, &self->choices->runs[i]);
  for (guint i = 0; i < self->runs->len; i++)
    {
      FtRunData *run = &g_array_index (self->runs, FtRunData, i);

      if (place_run (self, run, g_hash_table_lookup (choices, run->name),
                     run->placement == FT_PLACED_NOWHERE ? next++ : NULL))
        g_ptr_array_add (unplaced, (gpointer) run->name);
    }

  g_autofree char *names = ft_import_dup_list (unplaced);

  if (unplaced->len > 0)
    ft_import_warn (
        self,
        _ ("Each run is kept as a sample of its own, though the names of %s suggest replicates, tissues or blanks. "
           "To merge them, accept the proposals or give a sample sheet."),
        names);
  warn_of_unknown_tissues (self);
  return TRUE;
}

gboolean
ft_import_describe_samples (FtImport *self, GError **error)
{
  FtSamples *samples = self->samples;
  g_autofree FtSheetTarget *targets = g_new (FtSheetTarget, samples->n_items);
  g_autoptr (GHashTable) folders = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; self->runs->len > 0 && i < self->report->draft->n_files; i++)
    g_hash_table_insert (folders, (gpointer) self->report->draft->files[i].name,
                         (gpointer) self->report->draft->files[i].folder);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];
      const char *known = g_hash_table_lookup (folders, sample->file);
      g_autofree char *folder = g_path_get_dirname (sample->file);

      targets[i] =
          (FtSheetTarget){ sample->name,
                           sample->file,
                           known != NULL ? known : g_intern_string (folder),
                           { sample->name, sample->patient, "", sample->site, "", sample->group, sample->minutes },
                           FALSE };
    }
  if (!apply_sheets (self, FALSE, targets, samples->n_items, error))
    return FALSE;
  for (size_t i = 0; i < samples->n_items; i++)
    {
      FtSample *sample = &samples->items[i];

      sample->name = targets[i].facts.sample;
      sample->patient = targets[i].facts.patient;
      sample->site = targets[i].facts.site;
      sample->group = targets[i].facts.group;
      sample->minutes = targets[i].facts.minutes;
    }
  return TRUE;
}
