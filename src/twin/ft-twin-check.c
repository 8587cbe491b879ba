#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "twin/ft-panel.h"
#include "twin/ft-twin.h"

#include <math.h>

/* Forgives a window in hours that has no exact equivalent in minutes. */
#define MINUTES_SLACK 1e-6

static gboolean
has_any_peak (const FtPanel *panel, const FtSample *sample)
{
  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    if (!isnan (ft_panel_look_up (panel, sample, peak).mean))
      return TRUE;
  return FALSE;
}

static char *
dup_measured_ids (const FtPanel *panel)
{
  GString *ids = g_string_new (NULL);

  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    if (panel->peaks[peak].mass == 1)
      g_string_append_printf (ids, "%s%s", peak > 0 ? ", " : "",
                              panel->model->metabolites[panel->peaks[peak].metabolite].id);
  return g_string_free (ids, FALSE);
}

static gboolean
check_sample (const FtPanel *panel, const FtSample *sample, GError **error)
{
  const FtRange window = { panel->model->hours.lower * 60.0, panel->model->hours.upper * 60.0 };

  if (panel->n_peaks > 0 && !has_any_peak (panel, sample))
    {
      g_autofree char *ids = dup_measured_ids (panel);

      return ft_fail (error, FT_ERROR_INVALID_DATA,
                      _ ("Sample %s has none of the metabolites that the model “%s” measures (%s). If it is meant for "
                         "another model, exclude it, or give each model a project of its own."),
                      sample->name, panel->model->name, ids);
    }
  if (isnan (sample->minutes))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Sample %s has no infusion time. Give its minutes, for instance in a sample sheet."),
                    sample->name);
  if (ft_range_contains (panel->model->hours, sample->minutes) && sample->minutes < window.lower)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Sample %s has an infusion time of %g minutes, outside the model’s window of %g to %g minutes. "
                       "Is it in hours?"),
                    sample->name, sample->minutes, window.lower, window.upper);
  if (sample->minutes < window.lower - MINUTES_SLACK || sample->minutes > window.upper + MINUTES_SLACK)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Sample %s has an infusion time of %g minutes, outside the model’s window of %g to %g minutes."),
                    sample->name, sample->minutes, window.lower, window.upper);
  return TRUE;
}

gboolean
ft_twin_check_samples (const FtModel *model, const FtSamples *samples, GError **error)
{
  g_autoptr (FtPanel) panel = ft_panel_new (model);

  if (samples == NULL || samples->n_items == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There are no samples."));

  for (const FtSample *sample = samples->items; sample < samples->items + samples->n_items; sample++)
    if (!check_sample (panel, sample, error))
      {
        if (*sample->file != '\0')
          g_prefix_error (error, "%s: ", sample->file);
        return FALSE;
      }
  return TRUE;
}
