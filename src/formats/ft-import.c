#include "formats/ft-import.h"

#include "formats/ft-import-report.h"

FtSamples *
ft_import_samples (const char *const *paths, const char *sheet, const FtModel *model, GPtrArray *warnings,
                   GError **error)
{
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();

  if (!ft_import_draft_add_paths (draft, paths, error) ||
      (sheet != NULL && !ft_import_draft_add_sample_sheet (draft, sheet, error)))
    return NULL;

  g_autoptr (FtImportReport) report = ft_import_build (draft, NULL, model, NULL);

  for (guint i = 0; warnings != NULL && i < report->warnings->len; i++)
    g_ptr_array_add (warnings, g_strdup (report->warnings->pdata[i]));
  if (report->error != NULL)
    g_propagate_error (error, g_steal_pointer (&report->error));
  return g_steal_pointer (&report->samples);
}

FtSamples *
ft_import_apply_sheet (const FtSamples *samples, const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (FtImportDraft) draft = ft_import_draft_new ();

  return ft_import_draft_add_sample_sheet (draft, path, error) ? ft_import_apply_draft (samples, draft, warnings, error)
                                                               : NULL;
}
