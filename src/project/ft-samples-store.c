#include "project/ft-samples-store.h"

#include "project/ft-records.h"

#include <math.h>

/* Each table follows the order of the one above it, whose counts say how many rows belong to each of its own. */
#define SAMPLES "samples", "name file origin patient site group", "minutes excluded mids"
#define MIDS "mids", "metabolite formula derivative", "masses replicates areas abundance labellable excluded corrected"
#define PEAK_GROUP "peak_group" /* An optional column of the MIDs. */
#define VALUES "values", "", "mean sd n"
#define REPLICATES "replicates", "name", "excluded"
#define READINGS "readings", "", "value"
#define CORRECTION "correction", "tracer", "on purity resolution resolution_mz"
#define ISOTOPES "isotopes", "element", "mass abundance"

typedef struct
{
  FtTable *mids;
  FtTable *values;
  FtTable *replicates;
  FtTable *readings;
} Writer;

static void
append_flag (FtTable *table, gboolean flag)
{
  ft_table_append_number (table, flag ? 1 : 0);
}

static void
store_masses (FtTable *values, const FtIsotopologue *masses, size_t n_masses)
{
  for (size_t mass = 0; masses != NULL && mass < n_masses; mass++)
    {
      ft_table_append_number (values, masses[mass].mean);
      ft_table_append_number (values, masses[mass].sd);
      ft_table_append_number (values, masses[mass].n);
    }
}

static void
store_mid (const Writer *writer, const FtMid *mid)
{
  ft_table_append_text (writer->mids, mid->metabolite);
  ft_table_append_text (writer->mids, mid->formula);
  ft_table_append_text (writer->mids, mid->derivative);
  ft_table_append_number (writer->mids, (double) mid->n_masses);
  ft_table_append_number (writer->mids, (double) mid->n_replicates);
  append_flag (writer->mids, mid->has_areas);
  ft_table_append_number (writer->mids, mid->abundance);
  ft_table_append_number (writer->mids, mid->n_labellable);
  append_flag (writer->mids, mid->is_excluded);
  append_flag (writer->mids, mid->uncorrected != NULL);
  ft_table_append_text (writer->mids, mid->peak_group);

  store_masses (writer->values, mid->masses, mid->n_masses);
  store_masses (writer->values, mid->uncorrected, mid->n_masses);
  for (size_t i = 0; i < mid->n_replicates; i++)
    {
      ft_table_append_text (writer->replicates, mid->replicates[i].name);
      append_flag (writer->replicates, mid->replicates[i].is_excluded);
      for (size_t mass = 0; mass < mid->n_masses; mass++)
        ft_table_append_number (writer->readings, mid->replicates[i].values[mass]);
    }
}

static void
store_correction (FtTableSet *set, const FtCorrection *correction)
{
  FtTable *settings = ft_table_set_add_table (set, CORRECTION);
  FtTable *isotopes = ft_table_set_add_table (set, ISOTOPES);

  ft_table_append_text (settings, ft_tracer_get_id (correction->tracer));
  append_flag (settings, correction->is_on);
  ft_table_append_number (settings, correction->purity);
  ft_table_append_number (settings, correction->resolution);
  ft_table_append_number (settings, correction->resolution_mz);
  for (size_t i = 0; i < correction->n_isotopes; i++)
    {
      ft_table_append_text (isotopes, correction->isotopes[i].element);
      ft_table_append_number (isotopes, correction->isotopes[i].mass);
      ft_table_append_number (isotopes, correction->isotopes[i].abundance);
    }
}

FtTableSet *
ft_samples_store (const FtSamples *samples)
{
  FtTableSet *set = ft_table_set_new ();
  FtTable *details = ft_table_set_add_table (set, SAMPLES);
  Writer writer;

  writer.mids = ft_table_set_add_table (set, MIDS);
  ft_table_add_columns (writer.mids, FT_COLUMN_TEXT, PEAK_GROUP, NULL);
  writer.values = ft_table_set_add_table (set, VALUES);
  writer.replicates = ft_table_set_add_table (set, REPLICATES);
  writer.readings = ft_table_set_add_table (set, READINGS);
  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];
      g_autofree char *file = g_utf8_make_valid (sample->file, -1);

      ft_table_append_text (details, sample->name);
      ft_table_append_text (details, file);
      ft_table_append_text (details, sample->origin);
      ft_table_append_text (details, sample->patient);
      ft_table_append_text (details, sample->site);
      ft_table_append_text (details, sample->group);
      ft_table_append_number (details, sample->minutes);
      append_flag (details, sample->is_excluded);
      ft_table_append_number (details, (double) sample->n_mids);
      for (size_t j = 0; j < sample->n_mids; j++)
        store_mid (&writer, &sample->mids[j]);
    }
  store_correction (set, &samples->correction);
  return set;
}

/* A table that is read from the top. Whatever makes no sense reads as 0, and marks it damaged. */
typedef struct
{
  const char *name;
  const FtTable *table;
  size_t row;
  gboolean is_damaged;
} Cursor;

enum
{
  AT_SAMPLES,
  AT_MIDS,
  AT_VALUES,
  AT_REPLICATES,
  AT_READINGS,
  AT_CORRECTION,
  AT_ISOTOPES,
  N_CURSORS
};

static size_t
count_left (const Cursor *at)
{
  return ft_table_get_n_rows (at->table) - at->row;
}

static const char *
read_text (const Cursor *at, const char *column)
{
  return g_intern_string (ft_table_read_text (at->table, at->row, column));
}

static double
read_number (Cursor *at, const char *column)
{
  const double number = ft_table_read_number (at->table, at->row, column);

  at->is_damaged |= isinf (number) != 0;
  return number;
}

static size_t
read_count (Cursor *at, const char *column, size_t most)
{
  const size_t count = ft_records_get_index (at->table, at->row, column, most + 1);

  at->is_damaged |= count == FT_NONE;
  return count != FT_NONE ? count : 0;
}

static gboolean
read_flag (Cursor *at, const char *column)
{
  return read_count (at, column, 1) == 1;
}

static FtIsotopologue *
restore_masses (Cursor *at, size_t n_masses)
{
  FtIsotopologue *masses = g_new (FtIsotopologue, n_masses);

  for (size_t mass = 0; mass < n_masses; mass++, at->row++)
    masses[mass] =
        (FtIsotopologue){ read_number (at, "mean"), read_number (at, "sd"), (guint) read_count (at, "n", G_MAXINT) };
  return masses;
}

static void
restore_mid (Cursor *cursors, FtMid *mid)
{
  Cursor *at = &cursors[AT_MIDS];
  Cursor *replicates = &cursors[AT_REPLICATES];
  Cursor *readings = &cursors[AT_READINGS];
  const gboolean is_corrected = read_flag (at, "corrected");

  ft_mid_init (mid, read_text (at, "metabolite"));
  if (ft_table_find_column (at->table, PEAK_GROUP) != FT_NONE)
    mid->peak_group = read_text (at, PEAK_GROUP);
  mid->formula = read_text (at, "formula");
  mid->derivative = read_text (at, "derivative");
  mid->has_areas = read_flag (at, "areas");
  mid->abundance = (FtAbundance) read_count (at, "abundance", FT_ABUNDANCE_CORRECTED);
  mid->n_labellable = (guint) read_count (at, "labellable", G_MAXINT);
  mid->is_excluded = read_flag (at, "excluded");
  mid->n_masses = read_count (at, "masses", count_left (&cursors[AT_VALUES]) / (is_corrected ? 2 : 1));
  mid->masses = restore_masses (&cursors[AT_VALUES], mid->n_masses);
  mid->uncorrected = is_corrected ? restore_masses (&cursors[AT_VALUES], mid->n_masses) : NULL;

  const size_t room = mid->n_masses > 0 ? count_left (readings) / mid->n_masses : count_left (replicates);
  const size_t n_replicates = read_count (at, "replicates", MIN (room, count_left (replicates)));

  for (size_t i = 0; i < n_replicates; i++, replicates->row++)
    {
      FtReplicate *replicate = ft_mid_add_replicate (mid, read_text (replicates, "name"));

      replicate->is_excluded = read_flag (replicates, "excluded");
      for (size_t mass = 0; mass < mid->n_masses; mass++, readings->row++)
        replicate->values[mass] = read_number (readings, "value");
    }
  at->row++;
}

static void
restore_samples (Cursor *cursors, FtSamples *samples)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (Cursor *at = &cursors[AT_SAMPLES]; count_left (at) > 0; at->row++)
    {
      FtSample *sample = ft_samples_add (samples, read_text (at, "name"));

      sample->file = read_text (at, "file");
      sample->origin = read_text (at, "origin");
      sample->patient = read_text (at, "patient");
      sample->site = read_text (at, "site");
      sample->group = read_text (at, "group");
      sample->minutes = read_number (at, "minutes");
      sample->is_excluded = read_flag (at, "excluded");
      sample->n_mids = read_count (at, "mids", count_left (&cursors[AT_MIDS]));
      sample->mids = g_new (FtMid, sample->n_mids);
      for (size_t i = 0; i < sample->n_mids; i++)
        restore_mid (cursors, &sample->mids[i]);
      at->is_damaged |= !g_hash_table_add (names, (gpointer) sample->name);
    }
}

static void
restore_correction (Cursor *at, Cursor *isotopes, FtCorrection *correction)
{
  if (count_left (at) == 0 || !ft_tracer_parse (read_text (at, "tracer"), &correction->tracer, NULL))
    {
      at->is_damaged = TRUE;
      return;
    }
  correction->is_on = read_flag (at, "on");
  correction->purity = read_number (at, "purity");
  correction->resolution = read_number (at, "resolution");
  correction->resolution_mz = read_number (at, "resolution_mz");
  at->is_damaged |= !(correction->purity > 0 && correction->purity <= 1 && correction->resolution >= 0 &&
                      correction->resolution_mz > 0);
  at->row++;

  for (; count_left (isotopes) > 0; isotopes->row++)
    {
      const FtIsotope isotope = { read_text (isotopes, "element"), read_number (isotopes, "mass"),
                                  read_number (isotopes, "abundance") };

      isotopes->is_damaged |= !(isotope.mass > 0 && isotope.abundance >= 0 && isotope.abundance <= 1);
      FT_APPEND (correction->isotopes, correction->n_isotopes, isotope);
    }
}

FtSamples *
ft_samples_restore (const FtTableSet *set, GError **error)
{
  static const char *const layouts[N_CURSORS][3] = { { SAMPLES },  { MIDS },       { VALUES },  { REPLICATES },
                                                     { READINGS }, { CORRECTION }, { ISOTOPES } };
  g_autoptr (FtSamples) samples = ft_samples_new ();
  Cursor cursors[N_CURSORS];

  for (size_t i = 0; i < N_CURSORS; i++)
    {
      cursors[i] = (Cursor){ .name = layouts[i][0],
                             .table = ft_records_require (set, layouts[i][0], layouts[i][1], layouts[i][2], error) };
      if (cursors[i].table == NULL)
        return NULL;
    }
  if (ft_table_find_column (cursors[AT_MIDS].table, PEAK_GROUP) != FT_NONE &&
      ft_records_require (set, cursors[AT_MIDS].name, PEAK_GROUP, "", error) == NULL)
    return NULL;
  restore_samples (cursors, samples);
  restore_correction (&cursors[AT_CORRECTION], &cursors[AT_ISOTOPES], &samples->correction);
  for (size_t i = 0; i < N_CURSORS; i++)
    if (cursors[i].is_damaged || count_left (&cursors[i]) > 0)
      {
        ft_records_refuse (cursors[i].name, error);
        return NULL;
      }
  return g_steal_pointer (&samples);
}
