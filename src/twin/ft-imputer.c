#include "twin/ft-imputer.h"

#include "base/ft-i18n.h"
#include "embed/ft-neighbours.h"
#include "embed/ft-pca.h"

#include <gsl/gsl_statistics_double.h>
#include <math.h>

/* Seurat's defaults: how many neighbours may be mutual, and how many anchors a draw averages. */
#define N_PAIRED ((size_t) 5)
#define N_WEIGHED ((size_t) 50)
#define MAX_ANCHORS (FT_N_RESAMPLES * N_PAIRED)

/* Lets anchors that are all equally far count equally. */
#define LEAST_WEIGHT 1e-3F

struct _FtImputer
{
  guint64 seed;
  FtPaperTwins *twins;
  FtSpread *spreads;
  FtPca *pcas[FT_PAPER_N_TIMES];
  float *scores[FT_PAPER_N_TIMES];
};

/* Pairs of a draw and a twin. */
typedef struct
{
  guint32 draws[MAX_ANCHORS];
  guint32 twins[MAX_ANCHORS];
  size_t n;
} Anchors;

static gboolean
embed_time (gpointer data, size_t time, size_t worker, GError **error)
{
  FtImputer *self = data;
  const float *peaks = ft_paper_twins_get_peaks (self->twins, time, 0);

  self->pcas[time] = ft_pca_fit (peaks, FT_IMPUTER_N_TWINS, self->twins->panel->n_peaks, FT_IMPUTER_N_COMPONENTS);
  self->scores[time] = ft_pca_dup_scores (self->pcas[time], peaks, FT_IMPUTER_N_TWINS);
  return TRUE;
}

FtImputer *
ft_imputer_new (FtModel *model, const FtPanel *panel, guint64 seed, const FtRun *run, GError **error)
{
  const size_t held = model->n_groups > 0 ? model->groups[0].sources[0].reaction : FT_NONE;
  g_autoptr (FtImputer) self = g_new0 (FtImputer, 1);

  ft_progress_begin_stage (run->progress, _ ("Simulating twins to impute from"), 0.5, FT_IMPUTER_N_TWINS);
  self->seed = seed;
  self->twins =
      ft_paper_twins_simulate (model, panel, held, ft_seed_for (seed, "imputation"), FT_IMPUTER_N_TWINS, run, error);
  if (self->twins == NULL || !ft_run_chunks (run, FT_PAPER_N_TIMES, embed_time, self, error))
    return NULL;
  self->spreads = g_new (FtSpread, FT_PAPER_N_TIMES * panel->n_peaks);
  ft_paper_twins_measure (self->twins, FT_IMPUTER_N_TWINS, self->spreads);
  return g_steal_pointer (&self);
}

void
ft_imputer_free (FtImputer *self)
{
  for (size_t time = 0; time < FT_PAPER_N_TIMES; time++)
    {
      g_clear_pointer (&self->pcas[time], ft_pca_free);
      g_free (self->scores[time]);
    }
  g_clear_pointer (&self->twins, ft_paper_twins_free);
  g_free (self->spreads);
  g_free (self);
}

/* A pair counts if each is among the other's nearest. The closest pair always is, but for rounding. */
static void
find_anchors (FtPoints twins, FtPoints draws, Anchors *anchors)
{
  g_autofree FtNeighbour *forth = ft_neighbours_find (twins, draws, N_PAIRED);
  guint32 candidates[MAX_ANCHORS];
  size_t closest = 0;

  for (size_t i = 0; i < MAX_ANCHORS; i++)
    {
      candidates[i] = forth[i].index;
      closest = forth[i].distance < forth[closest].distance ? i : closest;
    }

  g_autofree float *rows = ft_points_dup_rows (twins, candidates, MAX_ANCHORS);
  g_autofree FtNeighbour *back = ft_neighbours_find (draws, (FtPoints){ rows, MAX_ANCHORS, twins.n_columns }, N_PAIRED);

  anchors->n = 0;
  for (size_t i = 0; i < MAX_ANCHORS; i++)
    {
      gboolean is_mutual = i == closest;

      for (size_t j = 0; j < N_PAIRED; j++)
        is_mutual |= back[i * N_PAIRED + j].index == i / N_PAIRED;
      anchors->draws[anchors->n] = (guint32) (i / N_PAIRED);
      anchors->twins[anchors->n] = candidates[i];
      anchors->n += is_mutual ? 1 : 0;
    }
}

/* An anchor's weight falls in a straight line, to nothing at the farthest of the @k @nearest. */
static void
blend (const FtPaperTwins *twins, size_t time, const Anchors *anchors, const FtNeighbour *nearest, size_t k,
       float *draw)
{
  const size_t n_peaks = twins->panel->n_peaks;
  float total = 0.0F;

  memset (draw, 0, n_peaks * sizeof *draw);
  for (size_t i = 0; i < k; i++)
    {
      const float weight = nearest[k - 1].distance - nearest[i].distance + LEAST_WEIGHT;
      const float *peaks = ft_paper_twins_get_peaks (twins, time, anchors->twins[nearest[i].index]);

      total += weight;
#pragma omp simd
      for (size_t peak = 0; peak < n_peaks; peak++)
        draw[peak] += weight * peaks[peak];
    }
  for (size_t peak = 0; peak < n_peaks; peak++)
    draw[peak] /= total;
}

float *
ft_imputer_resample (const FtImputer *self, const FtSample *sample)
{
  const FtPanel *panel = self->twins->panel;
  const size_t time = ft_paper_find_time (panel->model, sample->minutes);
  const size_t n_columns = self->pcas[time]->n_components;
  float *draws = ft_resample (panel, sample, self->spreads + time * panel->n_peaks, self->seed);
  g_autofree float *scores = ft_pca_dup_scores (self->pcas[time], draws, FT_N_RESAMPLES);
  const FtPoints points = { scores, FT_N_RESAMPLES, n_columns };
  Anchors anchors = { 0 };

  find_anchors ((FtPoints){ self->scores[time], FT_IMPUTER_N_TWINS, n_columns }, points, &anchors);

  const size_t k = MIN (N_WEIGHED, anchors.n);
  g_autofree float *rows = ft_points_dup_rows (points, anchors.draws, anchors.n);
  g_autofree FtNeighbour *nearest = ft_neighbours_find ((FtPoints){ rows, anchors.n, n_columns }, points, k);

  for (size_t draw = 0; draw < FT_N_RESAMPLES; draw++)
    blend (self->twins, time, &anchors, nearest + draw * k, k, draws + draw * panel->n_peaks);
  return draws;
}

typedef struct
{
  const FtImputer *imputer;
  const FtSamples *samples;
  FtProgress *progress;
  FtIsotopologue *imputed; /* By sample, metabolite, and mass from M+0. */
} Job;

static FtIsotopologue
summarise (const double *values)
{
  return (FtIsotopologue){ gsl_stats_mean (values, 1, FT_N_RESAMPLES), gsl_stats_sd (values, 1, FT_N_RESAMPLES), 0 };
}

static gboolean
impute_sample (gpointer data, size_t index, size_t worker, GError **error)
{
  const Job *job = data;
  const FtPanel *panel = job->imputer->twins->panel;
  g_autofree float *draws = ft_imputer_resample (job->imputer, &job->samples->items[index]);
  FtIsotopologue *mid = job->imputed + index * (panel->n_peaks + panel->n_metabolites);
  double rest[FT_N_RESAMPLES] = { 0 };
  double values[FT_N_RESAMPLES];

  for (size_t peak = 0; peak < panel->n_peaks; peak++)
    {
      const guint mass = panel->peaks[peak].mass;

      if (mass == 1 && peak > 0)
        mid += panel->peaks[peak - 1].mass + 1;
      for (size_t i = 0; i < FT_N_RESAMPLES; i++)
        {
          values[i] = MAX ((double) draws[i * panel->n_peaks + peak], 0.0);
          rest[i] = (mass == 1 ? 1.0 : rest[i]) - values[i];
        }
      mid[mass] = summarise (values);
      mid[0] = summarise (rest);
    }
  ft_progress_advance (job->progress, 1);
  return TRUE;
}

static void
append_row (FtTable *table, const FtModel *model, const FtSample *sample, FtPeak peak, FtIsotopologue after)
{
  const FtMid *mid = ft_sample_find_mid (sample, model, peak.metabolite);
  const FtIsotopologue before = mid != NULL && peak.mass < mid->n_masses ? mid->masses[peak.mass] : FT_NOT_MEASURED;
  const double numbers[] = { peak.mass, after.mean, after.sd, before.mean, before.sd, sample->minutes };

  ft_table_append_text (table, sample->name);
  ft_table_append_text (table, model->metabolites[peak.metabolite].id);
  ft_table_append_numbers (table, numbers, G_N_ELEMENTS (numbers));
}

static FtTable *
tabulate (const FtPanel *panel, const FtSamples *samples, const FtIsotopologue *imputed)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "metabolite", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mass", "mean", "sd", "before", "before_sd", "minutes", NULL);
  for (const FtSample *sample = samples->items; sample < samples->items + samples->n_items; sample++)
    for (const FtPeak *peak = panel->peaks; peak < panel->peaks + panel->n_peaks; peak++)
      {
        if (peak->mass == 1)
          append_row (table, panel->model, sample, (FtPeak){ peak->metabolite, 0 }, *imputed++);
        append_row (table, panel->model, sample, *peak, *imputed++);
      }
  return table;
}

FtTable *
ft_impute (FtModel *model, const FtSamples *samples, guint64 seed, const FtRun *run, GError **error)
{
  g_autoptr (FtPanel) panel = ft_panel_new (model);
  g_autoptr (FtImputer) imputer = ft_imputer_new (model, panel, seed, run, error);
  g_autofree FtIsotopologue *imputed =
      g_new (FtIsotopologue, samples->n_items * (panel->n_peaks + panel->n_metabolites));
  Job job = { imputer, samples, run->progress, imputed };

  if (imputer == NULL)
    return NULL;
  ft_progress_begin_stage (run->progress, _ ("Imputing the samples"), 1.0, samples->n_items);
  return ft_run_chunks (run, samples->n_items, impute_sample, &job, error) ? tabulate (panel, samples, imputed) : NULL;
}
