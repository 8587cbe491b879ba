#include "cli/ft-import-flags.h"

#include "base/ft-error.h"
#include "cli/ft-output.h"
#include "formats/ft-file.h"
#include "formats/ft-import-report.h"
#include "formats/ft-import-template.h"
#include "formats/ft-isotope-file.h"
#include "formats/ft-model-file.h"
#include "formats/ft-table-write.h"
#include "labelling/ft-abundance-check.h"
#include "project/ft-model-choice.h"

#define LEAST_PURITY 0.5
#define RESOLUTIONS ((FtRange){ 1000.0, 1e8 })
#define MASSES ((FtRange){ 1.0, 1e4 })

gboolean
ft_call_has_import_flags (const FtCall *call)
{
  for (FtFlag flag = FT_FLAG_CORRECT; flag <= FT_FLAG_SAVE_MAPPING; flag++)
    if (call->flags[flag] != NULL)
      return TRUE;
  return FALSE;
}

/* Returns the position of @text among @words, counted from 1; 0 if it is not there. */
static guint
find_word (const char *text, const char *const *words)
{
  for (guint i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return i + 1;
  return 0;
}

static gboolean
apply_flags (const FtCall *call, FtImportChoices *choices, GError **error)
{
  const char *data = call->flags[FT_FLAG_DATA];
  const char *scale = call->flags[FT_FLAG_SCALE];

  choices->accepts_proposals |= call->flags[FT_FLAG_ACCEPT_PROPOSALS] != NULL;
  if (data != NULL)
    choices->abundance = (FtAbundance) find_word (data, (const char *const[]){ "raw", "corrected", NULL });
  if (scale != NULL)
    choices->scale = (FtScale) find_word (scale, (const char *const[]){ "fractions", "percent", "areas", NULL });
  if (data != NULL && choices->abundance == FT_ABUNDANCE_UNKNOWN)
    return ft_fail (error, FT_ERROR_USAGE, "--data is raw or corrected, not “%s”.", data);
  if (data != NULL && choices->abundance == FT_ABUNDANCE_CORRECTED && call->flags[FT_FLAG_CORRECT] != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "--correct and --data corrected contradict each other.");
  return scale == NULL || choices->scale != FT_SCALE_UNKNOWN ||
         ft_fail (error, FT_ERROR_USAGE, "--scale is fractions, percent or areas, not “%s”.", scale);
}

FtImportChoices *
ft_call_load_choices (const FtCall *call, const char *remembered, GError **error)
{
  const char *path = call->flags[FT_FLAG_MAPPING];
  g_autoptr (FtImportChoices) choices =
      path != NULL ? ft_import_choices_load (path, error) : ft_import_choices_parse (remembered, error);

  /* What was said of the last files need not hold for these. */
  if (choices != NULL && path == NULL)
    {
      choices->scale = FT_SCALE_UNKNOWN;
      choices->abundance = FT_ABUNDANCE_UNKNOWN;
      choices->accepts_proposals = FALSE;
    }
  return choices != NULL && apply_flags (call, choices, error) ? g_steal_pointer (&choices) : NULL;
}

static gboolean
parse_resolution (const char *text, FtCorrection *correction, GError **error)
{
  char *end = NULL;

  correction->resolution = g_ascii_strtod (text, &end);
  if (*end == '@')
    correction->resolution_mz = g_ascii_strtod (end + 1, &end);
  return (*end == '\0' && ft_range_contains (RESOLUTIONS, correction->resolution) &&
          ft_range_contains (MASSES, correction->resolution_mz)) ||
         ft_fail (error, FT_ERROR_USAGE,
                  "--resolution takes 1000 or more, as in 140000 or 70000@400, not “%s”. Leave it out for unit "
                  "resolution.",
                  text);
}

static gboolean
parse_purity (const char *text, FtCorrection *correction, GError **error)
{
  char *end = NULL;

  correction->purity = g_ascii_strtod (text, &end);
  return (*end == '\0' && ft_range_contains ((FtRange){ LEAST_PURITY, 1.0 }, correction->purity)) ||
         ft_fail (error, FT_ERROR_USAGE, "--purity takes a fraction from 0.5 to 1, such as 0.99, not “%s”.", text);
}

static gboolean
read_correction (const FtCall *call, FtCorrection *correction, GError **error)
{
  char *const *flags = call->flags;

  correction->is_on = flags[FT_FLAG_CORRECT] != NULL;
  for (FtFlag flag = FT_FLAG_TRACER; !correction->is_on && flag <= FT_FLAG_ISOTOPES; flag++)
    if (flags[flag] != NULL)
      return ft_fail (error, FT_ERROR_USAGE, "--tracer, --purity, --resolution and --isotopes need --correct.");
  if (correction->is_on && flags[FT_FLAG_ISOTOPES] == NULL)
    ft_correction_use_builtin_isotopes (correction);
  return (flags[FT_FLAG_TRACER] == NULL || ft_tracer_parse (flags[FT_FLAG_TRACER], &correction->tracer, error)) &&
         (flags[FT_FLAG_PURITY] == NULL || parse_purity (flags[FT_FLAG_PURITY], correction, error)) &&
         (flags[FT_FLAG_RESOLUTION] == NULL || parse_resolution (flags[FT_FLAG_RESOLUTION], correction, error)) &&
         (flags[FT_FLAG_ISOTOPES] == NULL || ft_correction_load_isotopes (correction, flags[FT_FLAG_ISOTOPES], error));
}

static void
add_hint (GError **error, const char *hint)
{
  g_autofree char *message = error != NULL ? (*error)->message : NULL;

  if (message != NULL)
    (*error)->message = g_strconcat (message, " ", hint, NULL);
}

/* The engine's messages also serve the window, so they name no flags. */
static const char *
find_hint (const FtImportReport *report, const FtCorrection *correction)
{
  if (correction->is_on && report->tracer != FT_N_TRACERS && report->tracer != correction->tracer)
    return "See --tracer.";
  if (correction->is_on && report->abundance == FT_ABUNDANCE_CORRECTED)
    return "Leave out --correct, or add --data raw.";
  for (size_t i = 0; i < report->n_names; i++)
    if (report->names[i].kind == FT_MATCH_AMBIGUOUS)
      return "See --mapping.";
  return report->n_sheets == 1 && report->sheets[0].kind == FT_SHEET_UNKNOWN ? "See --mapping." : NULL;
}

static void
tell_of_runs (const FtImportReport *report, FtImportChoices *choices)
{
  gboolean has_proposals = FALSE;

  for (const FtRunReport *run = report->runs; run < report->runs + report->n_runs; run++)
    {
      has_proposals |= run->placement == FT_PLACED_NOWHERE &&
                       (run->proposed.use != FT_RUN_MEASURED || *run->proposed.replicate != '\0');
      if (run->placement != FT_PLACED_BY_PROPOSAL)
        continue;

      g_autofree char *line =
          run->used.use != FT_RUN_MEASURED
              ? g_strdup_printf ("“%s” is taken for a blank or control, and left out.", run->used.run)
              : g_strdup_printf ("“%s” goes into “%s” (%s).", run->used.run, run->sample,
                                 *run->used.tissue != '\0' ? run->used.tissue : "no tissue");

      ft_output_message ("note", line);
      ft_import_choices_set_run (choices, run->used);
    }
  if (has_proposals && report->warnings->len > 0)
    ft_output_message (
        "note", "--accept-proposals merges runs by their names, and --save-mapping FILE writes that out to edit.");
}

/* The peak groups are listed as comments, ready to be picked. */
static gboolean
save_mapping (const FtImportChoices *choices, const FtImportReport *report, const char *path, GError **error)
{
  g_autofree char *text = ft_import_choices_dup_text (choices);
  GString *file = g_string_new (text);

  for (size_t i = 0; i < report->n_peaks; i++)
    if (!report->peaks[i].is_picked && strchr (report->peaks[i].compound, '\n') == NULL)
      g_string_append_printf (file, "\n#[peak choice %zu]\n#compound=%s\n#group=%s\n", i + 1, report->peaks[i].compound,
                              report->peaks[i].group);

  g_autoptr (GBytes) bytes = g_string_free_to_bytes (file);

  return ft_file_save (path, bytes, error);
}

FtSamples *
ft_call_import (const FtCall *call, FtImportChoices *choices, const FtModel *model, GError **error)
{
  g_auto (FtCorrection) correction = FT_CORRECTION_INIT;
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();
  const char *sheet = call->flags[FT_FLAG_SAMPLES];
  const char *mapping = call->flags[FT_FLAG_SAVE_MAPPING];

  if (!read_correction (call, &correction, error) || !ft_import_draft_add_paths (draft, call->files, error) ||
      (sheet != NULL && !ft_import_draft_add_sample_sheet (draft, sheet, error)))
    return NULL;

  g_autoptr (FtImportReport) report = ft_import_build (draft, choices, model, &correction);

  if (correction.is_on && call->flags[FT_FLAG_TRACER] == NULL && report->tracer != FT_N_TRACERS &&
      report->tracer != correction.tracer)
    {
      correction.tracer = report->tracer;
      ft_import_report_free (report);
      report = ft_import_build (draft, choices, model, &correction);
    }
  for (guint i = 0; i < report->warnings->len; i++)
    ft_output_message ("warning", report->warnings->pdata[i]);
  if (report->error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&report->error));
      if (find_hint (report, &correction) != NULL)
        add_hint (error, find_hint (report, &correction));
      return NULL;
    }
  tell_of_runs (report, choices);
  return mapping == NULL || save_mapping (choices, report, mapping, error) ? ft_samples_ref (report->samples) : NULL;
}

gboolean
ft_call_check_samples (const FtSamples *samples, const FtModel *model, GError **error)
{
  if (!ft_samples_check_model (samples, model, error))
    return FALSE;
  if (ft_samples_check_abundance (samples, model, error))
    return TRUE;
  add_hint (error, samples->correction.is_on ? "Leave out --correct, or add --data raw."
                                             : "Add --correct, or --data corrected.");
  return FALSE;
}

gboolean
ft_run_template (const FtCall *call, GError **error)
{
  g_autoptr (FtModel) model =
      ft_model_load (call->flags[FT_FLAG_MODEL] != NULL ? call->flags[FT_FLAG_MODEL] : "serine", error);

  if (model == NULL)
    return FALSE;
  if (call->files[1] != NULL)
    return ft_fail (error, FT_ERROR_USAGE, "“template” writes one file.");
  if (g_file_test (call->files[0], G_FILE_TEST_IS_REGULAR))
    return ft_fail (error, FT_ERROR_INVALID_DATA, "%s exists already, and may hold measurements. Choose another name.",
                    call->files[0]);

  g_autoptr (FtTable) table = ft_import_template_new (model);

  return ft_table_save (table, call->files[0], error);
}
