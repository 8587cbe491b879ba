/* Counts are negative binomial about a mean that is the product of a gene's level, its type's and its sample's factors
 * and the cell's depth. */
#include "cells/ft-cell-simulation.h"

#include "base/ft-i18n.h"
#include "base/ft-rng.h"
#include "base/ft-simd.h"

#define CHUNK_CELLS 128
#define LEVEL_SD 2.0
#define HOUSEKEEPING_SD 0.5
#define MAX_LEVEL_SCORE 2.5
#define DEPTH_SD 0.3
#define NAMED_LEVEL 1e-4
#define MITOCHONDRIAL_SHARE 0.04
#define RIBOSOMAL_SHARE 0.15
#define DAMAGED_DEPTH 0.1
#define DAMAGED_LEAK 10.0F
#define TYPE_DECAY 0.8

/* The negative binomial's size: a gene's true level varies by half its mean from cell to cell. */
#define SIZE 4.0F

static const char *const mitochondrial[] = { "MT-ND1", "MT-ND2",  "MT-CO1", "MT-CO2", "MT-ATP8", "MT-ATP6", "MT-CO3",
                                             "MT-ND3", "MT-ND4L", "MT-ND4", "MT-ND5", "MT-ND6",  "MT-CYB" };
static const char *const ribosomal[] = { "RPL3",  "RPL4",  "RPL5",  "RPL6",  "RPL7",  "RPL8",  "RPL9",  "RPL10",
                                         "RPL11", "RPL12", "RPL13", "RPL14", "RPL15", "RPL17", "RPL18", "RPL19",
                                         "RPL21", "RPL22", "RPL23", "RPL24", "RPS2",  "RPS3",  "RPS5",  "RPS6",
                                         "RPS7",  "RPS8",  "RPS9",  "RPS10", "RPS11", "RPS12", "RPS13", "RPS14",
                                         "RPS15", "RPS16", "RPS17", "RPS18", "RPS19", "RPS20", "RPS21", "RPS23" };

#define N_MITOCHONDRIAL G_N_ELEMENTS (mitochondrial)
#define N_HOUSEKEEPING (N_MITOCHONDRIAL + G_N_ELEMENTS (ribosomal))

typedef struct
{
  size_t sample;
  size_t type;
  size_t partner; /* The type of a doublet's second cell, or FT_NONE. */
  gboolean is_damaged;
  double depth;
} Cell;

typedef struct
{
  const FtCellSimulation *spec;
  const FtCellDesign *design; /* May be NULL. */
  const FtRun *run;
  size_t first_unnamed;
  float *profiles; /* Shares of the genes, by sample and then by type. */
  Cell *cells;
  FtSparse matrix;
  gboolean is_counting; /* The same draws are made twice, so that the matrix is allocated once. */
} Job;

static FtRng
get_rng (const Job *job, const char *purpose, size_t index)
{
  return ft_rng_for_index (ft_seed_for (job->spec->seed, purpose), index);
}

static void
draw_levels (FtRng *rng, double *levels, size_t n, double sd, double total)
{
  double sum = 0.0;

  for (size_t i = 0; i < n; i++)
    {
      levels[i] = exp (sd * fmin (ft_rng_normal (rng), MAX_LEVEL_SCORE));
      sum += levels[i];
    }
  for (size_t i = 0; i < n; i++)
    levels[i] *= total / sum;
}

static double *
new_levels (const Job *job)
{
  double *levels = g_new0 (double, job->spec->n_genes);
  FtRng rng = get_rng (job, "levels", 0);

  draw_levels (&rng, levels, N_MITOCHONDRIAL, HOUSEKEEPING_SD, MITOCHONDRIAL_SHARE);
  draw_levels (&rng, levels + N_MITOCHONDRIAL, G_N_ELEMENTS (ribosomal), HOUSEKEEPING_SD, RIBOSOMAL_SHARE);
  for (size_t gene = N_HOUSEKEEPING; gene < job->first_unnamed; gene++)
    levels[gene] = NAMED_LEVEL;
  draw_levels (&rng, levels + job->first_unnamed, job->spec->n_genes - job->first_unnamed, LEVEL_SD,
               1.0 - MITOCHONDRIAL_SHARE - RIBOSOMAL_SHARE);
  return levels;
}

/* The states of a type have its name, and so its markers. */
static size_t
find_first_state (const Job *job, size_t type)
{
  size_t first = job->design != NULL ? 0 : type;

  while (first < type && !g_str_equal (job->design->types[first], job->design->types[type]))
    first++;
  return first;
}

static void
fill_profile (const Job *job, const double *levels, size_t sample, size_t type, float *profile)
{
  const FtCellSimulation *spec = job->spec;
  g_autofree double *means = FT_DUP (levels, spec->n_genes);
  FtRng markers = get_rng (job, "markers", find_first_state (job, type));
  FtRng batch = get_rng (job, "batch", sample);
  double total = 0.0;

  for (size_t gene = job->first_unnamed; gene < spec->n_genes; gene++)
    if (ft_rng_uniform (&markers) < spec->marker_share)
      means[gene] *= pow (spec->marker_fold, 0.5 + ft_rng_uniform (&markers));
  for (size_t gene = N_HOUSEKEEPING; spec->batch_effect > 0.0 && gene < spec->n_genes; gene++)
    means[gene] *= exp (spec->batch_effect * ft_rng_normal (&batch));
  if (job->design != NULL)
    job->design->adjust (job->design->data, sample, type, means + N_HOUSEKEEPING);
  for (size_t gene = 0; gene < spec->n_genes; gene++)
    total += means[gene];
  for (size_t gene = 0; gene < spec->n_genes; gene++)
    profile[gene] = (float) (means[gene] / total);
}

static float *
get_profile (const Job *job, size_t sample, size_t type)
{
  return job->profiles + (sample * job->spec->n_types + type) * job->spec->n_genes;
}

static double
get_type_share (const Job *job, size_t type)
{
  return job->design != NULL ? job->design->type_shares[type] : 0.25 + pow (TYPE_DECAY, (double) type);
}

/* Never @excluded, unless there is no other. */
static size_t
draw_type (const Job *job, FtRng *rng, size_t excluded)
{
  double total = 0.0;
  size_t chosen = 0;

  for (size_t type = 0; type < job->spec->n_types; type++)
    if (type != excluded)
      {
        total += get_type_share (job, type);
        if (ft_rng_uniform (rng) * total < get_type_share (job, type))
          chosen = type;
      }
  return chosen;
}

static Cell
draw_cell (const Job *job, size_t index)
{
  const FtCellSimulation *spec = job->spec;
  FtRng rng = get_rng (job, "cells", index);
  Cell cell = { .sample = index * spec->n_samples / spec->n_cells, .partner = FT_NONE };
  const double fate = ft_rng_uniform (&rng);

  cell.type = draw_type (job, &rng, FT_NONE);
  cell.depth = spec->depth * exp (DEPTH_SD * ft_rng_normal (&rng));
  if (fate < spec->doublet_share)
    cell.partner = draw_type (job, &rng, cell.type);
  else if (fate < spec->doublet_share + spec->damaged_share)
    {
      cell.is_damaged = TRUE;
      cell.depth *= DAMAGED_DEPTH;
    }
  return cell;
}

FT_INLINE float
get_chance_of_zero (float mean)
{
  const float p = SIZE / (SIZE + mean);

  return (p * p) * (p * p);
}

/* Lowers each of the uniform @draws by the chance of no count, so those still above 0 are the genes that are seen. */
FT_VECTORISED static size_t
find_seen (const float *means, float *draws, size_t n)
{
  guint32 n_seen = 0;

#pragma omp simd reduction(+ : n_seen)
  for (size_t gene = 0; gene < n; gene++)
    {
      draws[gene] -= get_chance_of_zero (means[gene]);
      n_seen += draws[gene] > 0.0F ? 1 : 0;
    }
  return n_seen;
}

static float
invert_count (float mean, float draw)
{
  const double ratio = (double) (mean / (SIZE + mean));
  const double limit = 20.0 * (1.0 + (double) mean);
  double chance = (double) get_chance_of_zero (mean);
  double left = (double) draw;
  size_t count = 0;

  for (; left > 0.0 && (double) count < limit; count++)
    {
      chance *= ratio * ((double) count + (double) SIZE) / ((double) count + 1.0);
      left -= chance;
    }
  return (float) count;
}

static void
fill_means (const Job *job, const Cell *cell, float *means)
{
  const float *own = get_profile (job, cell->sample, cell->type);
  const float *other = cell->partner != FT_NONE ? get_profile (job, cell->sample, cell->partner) : own;
  const float depth = (float) cell->depth;
  const float other_depth = cell->partner != FT_NONE ? depth : 0.0F;
  const size_t n_genes = job->spec->n_genes;

#pragma omp simd
  for (size_t gene = 0; gene < n_genes; gene++)
    means[gene] = depth * own[gene] + other_depth * other[gene];
  for (size_t gene = 0; cell->is_damaged && gene < N_MITOCHONDRIAL; gene++)
    means[gene] *= DAMAGED_LEAK;
}

static gboolean
draw_chunk (gpointer data, size_t chunk, size_t worker, GError **error)
{
  Job *job = data;
  const size_t n_genes = job->spec->n_genes;
  g_autofree float *means = g_new0 (float, n_genes);
  g_autofree float *draws = g_new0 (float, n_genes);

  for (size_t cell = chunk * CHUNK_CELLS; cell < MIN ((chunk + 1) * CHUNK_CELLS, job->spec->n_cells); cell++)
    {
      FtRng rng = get_rng (job, "counts", cell);

      fill_means (job, &job->cells[cell], means);
      ft_rng_fill_uniform (&rng, draws, n_genes);

      const size_t n_seen = find_seen (means, draws, n_genes);

      if (job->is_counting)
        {
          job->matrix.starts[cell + 1] = n_seen;
          continue;
        }

      guint32 *genes = job->matrix.columns + job->matrix.starts[cell];

      for (size_t gene = 0, n = 0; n < n_seen; gene++)
        {
          genes[n] = (guint32) gene;
          n += draws[gene] > 0.0F ? 1 : 0;
        }
      for (size_t i = 0; i < n_seen; i++)
        job->matrix.values[job->matrix.starts[cell] + i] = invert_count (means[genes[i]], draws[genes[i]]);
    }
  ft_progress_advance (job->run->progress, 1);
  return TRUE;
}

static gboolean
draw_matrix (Job *job, GError **error)
{
  const size_t n_cells = job->spec->n_cells;
  const size_t n_chunks = ft_count_chunks (n_cells, CHUNK_CELLS);

  ft_progress_begin_stage (job->run->progress, _ ("Simulating cells"), 1.0, 2 * n_chunks);
  job->matrix = ft_sparse_new (n_cells, job->spec->n_genes, 0);
  job->is_counting = TRUE;
  if (!ft_run_chunks (job->run, n_chunks, draw_chunk, job, error))
    return FALSE;
  for (size_t cell = 0; cell < n_cells; cell++)
    job->matrix.starts[cell + 1] += job->matrix.starts[cell];
  job->matrix.columns = g_new (guint32, job->matrix.starts[n_cells] + 1);
  job->matrix.values = g_new (float, job->matrix.starts[n_cells] + 1);
  job->is_counting = FALSE;
  return ft_run_chunks (job->run, n_chunks, draw_chunk, job, error);
}

static char *
dup_gene_name (const Job *job, size_t gene)
{
  if (gene < N_HOUSEKEEPING)
    return g_strdup (gene < N_MITOCHONDRIAL ? mitochondrial[gene] : ribosomal[gene - N_MITOCHONDRIAL]);
  if (gene < job->first_unnamed)
    return g_strdup (job->design->genes[gene - N_HOUSEKEEPING]);
  return g_strdup_printf ("G%zu", gene + 1);
}

static char *
dup_barcode (size_t cell)
{
  char *barcode = g_strdup ("AAAAAAAAAAAAAAAA-1");
  /* An odd factor keeps them distinct. */
  const guint32 bits = (guint32) ((cell + 1) * G_GUINT64_CONSTANT (0x9e3779b1));

  for (size_t i = 0; i < 16; i++)
    barcode[i] = "ACGT"[(bits >> (2 * i)) & 3];
  return barcode;
}

static FtExpression *
new_expression (const Job *job)
{
  GStrv cells = g_new0 (char *, job->spec->n_cells + 1);
  GStrv symbols = g_new0 (char *, job->spec->n_genes + 1);
  GStrv ids = g_new0 (char *, job->spec->n_genes + 1);

  for (size_t cell = 0; cell < job->spec->n_cells; cell++)
    cells[cell] = dup_barcode (cell);
  for (size_t gene = 0; gene < job->spec->n_genes; gene++)
    {
      symbols[gene] = dup_gene_name (job, gene);
      ids[gene] = g_strdup ("");
    }
  return ft_expression_new (job->matrix, cells, symbols, ids);
}

static guint32 *
add_names (FtLabels *labels, const char *const *names, char letter, size_t n)
{
  guint32 *codes = g_new0 (guint32, n);

  for (size_t i = 0; i < n; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("%c%zu", letter, i + 1);

      codes[i] = ft_labels_add (labels, names != NULL ? names[i] : numbered);
    }
  return codes;
}

static FtCells *
new_cells (const Job *job)
{
  const FtCellSimulation *spec = job->spec;
  g_autoptr (FtExpression) expression = new_expression (job);
  g_autoptr (FtLabels) samples = ft_labels_new (spec->n_cells);
  FtCells *cells = ft_cells_new (expression, FT_EXPRESSION_COUNTS, "S1");
  g_autofree guint32 *sample_codes =
      add_names (samples, job->design != NULL ? job->design->samples : NULL, 'S', spec->n_samples);
  g_autofree guint32 *type_codes =
      add_names (cells->types, job->design != NULL ? job->design->types : NULL, 'T', spec->n_types);
  FtTable *annotations = ft_table_new ();

  ft_table_add_columns (annotations, FT_COLUMN_TEXT, "quality", NULL);
  for (size_t i = 0; i < spec->n_cells; i++)
    {
      const Cell *cell = &job->cells[i];
      const char *single = cell->is_damaged ? "damaged" : "good";

      samples->codes[i] = sample_codes[cell->sample];
      cells->types->codes[i] = type_codes[cell->type];
      ft_table_append_text (annotations, cell->partner != FT_NONE ? "doublet" : single);
    }
  ft_cells_set_samples (cells, samples);
  ft_table_set_take_table (cells->extras, "annotations", annotations);
  return cells;
}

FtCells *
ft_cells_simulate_design (const FtCellSimulation *spec, const FtCellDesign *design, const FtRun *run, GError **error)
{
  const size_t n_named = design != NULL ? g_strv_length ((GStrv) design->genes) : 0;

  g_return_val_if_fail (spec->n_genes > N_HOUSEKEEPING + n_named, NULL);
  g_return_val_if_fail (spec->n_cells > 0 && spec->n_types > 0 && spec->n_samples > 0, NULL);

  g_autofree float *profiles = g_new (float, spec->n_samples * spec->n_types * spec->n_genes);
  g_autofree Cell *cells = g_new (Cell, spec->n_cells);
  Job job = { spec, design, run, N_HOUSEKEEPING + n_named, profiles, cells, { 0 }, FALSE };
  g_autofree double *levels = new_levels (&job);

  for (size_t sample = 0; sample < spec->n_samples; sample++)
    for (size_t type = 0; type < spec->n_types; type++)
      fill_profile (&job, levels, sample, type, get_profile (&job, sample, type));
  for (size_t cell = 0; cell < spec->n_cells; cell++)
    cells[cell] = draw_cell (&job, cell);
  if (draw_matrix (&job, error))
    return new_cells (&job);
  ft_sparse_clear (&job.matrix);
  return NULL;
}

FtCells *
ft_cells_simulate (const FtCellSimulation *spec, const FtRun *run, GError **error)
{
  return ft_cells_simulate_design (spec, NULL, run, error);
}
