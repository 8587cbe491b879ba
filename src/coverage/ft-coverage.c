#include "coverage/ft-coverage.h"

#include "base/ft-i18n.h"
#include "base/ft-quantile.h"
#include "coverage/ft-survey.h"
#include "coverage/ft-twin-map.h"
#include "twin/ft-prediction.h"
#include "twin/ft-twin.h"

#include <math.h>

/* Enough for a 1st and a 99th percentile. */
#define MAX_RANGE_TWINS ((size_t) 4096)

typedef struct
{
  const FtSurvey *survey;
  const FtTwinMap *map;
  const FtResult *prediction;
  FtTable *coverage;
  FtTable *ranges;
  size_t n_sorted;
  float *sorted; /* By peak: the twins' values at @phase, which neighbouring samples often share. */
  float phase;
} Writer;

static void
add_place_columns (FtTable *table, const FtModel *model)
{
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "pc1", "pc2", "umap1", "umap2", NULL);
  for (size_t i = 0; i < ft_model_count_shares (model); i++)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, ft_model_get_quantity (model, i).id, NULL);
}

static void
append_place (FtTable *table, FtTwinPlace place)
{
  const float values[] = { place.pca.x, place.pca.y, place.umap.x, place.umap.y };

  for (size_t i = 0; i < G_N_ELEMENTS (values); i++)
    ft_table_append_number (table, (double) values[i]);
}

static void
sort_twins (Writer *writer, float phase)
{
  const FtGallery *gallery = &writer->survey->estimator->gallery;
  g_autofree float *values = g_new (float, gallery->n_twins);

  for (size_t peak = 0; phase != writer->phase && peak < gallery->panel->n_peaks; peak++)
    {
      float *sorted = writer->sorted + peak * writer->n_sorted;

      ft_gallery_read (gallery, peak, phase, values);
      memcpy (sorted, values, writer->n_sorted * sizeof *values);
      ft_sort_floats (sorted, values, writer->n_sorted);
    }
  writer->phase = phase;
}

static double
get_percentile (const float *sorted, size_t n, double value)
{
  size_t n_halves = 0;

  for (size_t i = 0; i < n; i++)
    n_halves += (size_t) (sorted[i] < (float) value) + (size_t) (sorted[i] <= (float) value);
  return isnan (value) ? value : 50.0 * (double) n_halves / (double) n;
}

static void
write_range (const Writer *writer, size_t sample, size_t peak, FtMatch match)
{
  static const double levels[] = { 0.01, 0.25, 0.5, 0.75, 0.99 };
  const FtPanel *panel = writer->survey->estimator->panel;
  const float *sorted = writer->sorted + peak * writer->n_sorted;

  ft_table_append_text (writer->ranges, writer->survey->samples->items[sample].name);
  ft_table_append_text (writer->ranges, panel->model->metabolites[panel->peaks[peak].metabolite].id);
  ft_table_append_number (writer->ranges, panel->peaks[peak].mass);
  ft_table_append_number (writer->ranges, match.measured);
  ft_table_append_number (writer->ranges, match.sd);
  for (size_t i = 0; i < G_N_ELEMENTS (levels); i++)
    ft_table_append_number (writer->ranges, ft_quantile_of_sorted (sorted, writer->n_sorted, levels[i]));
  ft_table_append_number (writer->ranges, get_percentile (sorted, writer->n_sorted, match.measured));
  ft_table_append_number (writer->ranges, match.misfit);
}

/* On the maps, a peak that was not measured takes the value of the twin that matches the others best. */
static void
write_sample (Writer *writer, size_t sample)
{
  const FtSurvey *survey = writer->survey;
  const FtPanel *panel = survey->estimator->panel;
  g_autofree float *peaks = g_new (float, panel->n_peaks);
  size_t n_missing = 0;

  sort_twins (writer, survey->blocks[sample / FT_BLOCK]->phases[sample % FT_BLOCK]);
  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    {
      const FtMatch match =
          ft_prediction_get_match (writer->prediction, sample, panel->peaks[peak].metabolite, panel->peaks[peak].mass);

      write_range (writer, sample, peak, match);
      peaks[peak] = (float) (isnan (match.measured) ? match.twin : match.measured);
      n_missing += isnan (match.measured) ? 1 : 0;
    }

  ft_table_append_text (writer->coverage, survey->samples->items[sample].name);
  ft_table_append_text (writer->coverage,
                        ft_verdict_get_id (ft_prediction_get_sample_verdict (writer->prediction, sample)));
  ft_table_append_text (writer->coverage, ft_prediction_get_estimate (writer->prediction, sample, 0).reason);
  ft_table_append_number (writer->coverage, survey->distances[sample]);
  ft_table_append_number (writer->coverage, (double) n_missing);
  append_place (writer->coverage, ft_twin_map_place (writer->map, peaks));
  for (size_t i = 0; i < ft_model_count_shares (panel->model); i++)
    ft_table_append_number (writer->coverage, ft_prediction_get_estimate (writer->prediction, sample, i).mean);
}

/* The gallery and the prior both start at the first twin. */
static void
write_twins (const FtEstimator *estimator, const FtTwinMap *map, FtTableSet *set)
{
  FtTable *twins = ft_table_set_add_table (set, "twins", "", "");
  FtTable *components = ft_table_set_add_table (set, "components", "", "component explained");

  add_place_columns (twins, estimator->model);
  for (size_t twin = 0; twin < MIN (ft_twin_map_get_n_twins (map), estimator->n_prior); twin++)
    {
      append_place (twins, ft_twin_map_get_twin (map, twin));
      for (size_t i = 0; i < ft_model_count_shares (estimator->model); i++)
        ft_table_append_number (twins, (double) estimator->prior[i * estimator->n_prior + twin]);
    }
  for (size_t i = 0; i < 2; i++)
    {
      ft_table_append_number (components, (double) i + 1.0);
      ft_table_append_number (components, ft_twin_map_get_explained (map, i));
    }
}

static FtTableSet *
tabulate (const FtSurvey *survey, const FtTwinMap *map, const FtResult *prediction, const FtRun *run, GError **error)
{
  const FtEstimator *estimator = survey->estimator;
  const size_t n_sorted = MIN (estimator->gallery.n_twins, MAX_RANGE_TWINS);
  g_autofree float *sorted = g_new0 (float, estimator->panel->n_peaks *n_sorted);
  g_autoptr (FtTableSet) set = ft_table_set_new ();
  Writer writer = { survey, map, prediction, NULL, NULL, n_sorted, sorted, NAN };

  writer.coverage = ft_table_set_add_table (set, "coverage", "sample verdict reason", "distance missing");
  writer.ranges = ft_table_set_add_table (set, "ranges", "sample metabolite",
                                          "mass measured sd q01 q25 median q75 q99 percentile misfit");
  add_place_columns (writer.coverage, estimator->model);
  for (size_t i = 0; i < survey->samples->n_items; i++)
    {
      if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
        return NULL;
      write_sample (&writer, i);
      ft_progress_advance (run->progress, 1);
    }
  write_twins (estimator, map, set);
  return g_steal_pointer (&set);
}

FtTableSet *
ft_coverage_compute (const FtInputs *inputs, const FtTableSet *trained, guint64 seed, const FtRun *run, GError **error)
{
  const FtRun unwatched = { .n_threads = run->n_threads, .cancellable = run->cancellable };

  ft_progress_begin_stage (run->progress, _ ("Placing samples among the twins"), 1.0, inputs->samples->n_items);

  g_autoptr (FtTableSet) predicted = ft_twin_predict (inputs->model, trained, inputs->samples, &unwatched, error);
  g_autoptr (FtSurvey) survey =
      predicted != NULL ? ft_survey_new (inputs->model, trained, inputs->samples, run, error) : NULL;
  g_autoptr (FtTwinMap) map = survey != NULL ? ft_twin_map_new (&survey->estimator->gallery, seed, run, error) : NULL;
  g_autoptr (FtResult) prediction = map != NULL ? ft_result_new ("predict", inputs, predicted) : NULL;

  return prediction != NULL ? tabulate (survey, map, prediction, run, error) : NULL;
}

gboolean
ft_coverage_is_outside (const FtResult *coverage, size_t sample)
{
  return g_str_equal (ft_result_read_text (coverage, "coverage", sample, "verdict"),
                      ft_verdict_get_id (FT_VERDICT_OUTSIDE));
}

size_t
ft_coverage_count_outside (const FtResult *coverage)
{
  size_t n_outside = 0;

  for (size_t i = 0; i < coverage->inputs.samples->n_items; i++)
    n_outside += ft_coverage_is_outside (coverage, i);
  return n_outside;
}

char *
ft_coverage_dup_summary (const FtResult *coverage)
{
  const size_t n_samples = coverage->inputs.samples->n_items;
  const size_t n_outside = ft_coverage_count_outside (coverage);

  if (n_outside == 0)
    return g_strdup (_ ("The twins cover every sample."));
  return g_strdup_printf (_ ("Samples outside the twins: %zu of %zu. Their estimates cannot be used."), n_outside,
                          n_samples);
}
