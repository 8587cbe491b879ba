#include "app/samples/ft-mid-table.h"

#include "base/ft-i18n.h"
#include "base/ft-strings.h"

#include <math.h>

static size_t
add_block (FtMidTable *self, FtMidBlock block)
{
  block.next_group = FT_NONE;
  FT_APPEND (self->blocks, self->n_blocks, block);
  return self->n_blocks - 1;
}

/* The block of the first peak group. @known leads from a name to that. */
static size_t
ensure_block (FtMidTable *self, GHashTable *known, const char *name)
{
  size_t *block = g_hash_table_lookup (known, name);

  if (block != NULL)
    return *block;

  const size_t metabolite = ft_model_match_metabolite (self->inputs.model, name);

  block = g_new (size_t, 1);
  if (metabolite != FT_NONE && self->inputs.model->metabolites[metabolite].is_measured)
    *block = metabolite;
  else
    *block = add_block (self, (FtMidBlock){ .metabolite = FT_NONE, .first_group = self->n_blocks });
  g_hash_table_insert (known, (gpointer) name, block);
  return *block;
}

/* The block of @mid's peak group, from @block on. @holder has, for each block, one more than the last sample that
 * filled it, so that no MID hides another. */
static size_t
find_group (FtMidTable *self, GArray *holder, size_t sample, const FtMid *mid, size_t block)
{
  g_array_set_size (holder, (guint) self->n_blocks + 1);
  for (; g_array_index (holder, size_t, block) == sample + 1 ||
         (self->blocks[block].name != NULL && self->blocks[block].peak_group != mid->peak_group);
       block = self->blocks[block].next_group)
    if (self->blocks[block].next_group == FT_NONE)
      {
        const size_t added = add_block (self, (FtMidBlock){ .metabolite = self->blocks[block].metabolite,
                                                            .first_group = self->blocks[block].first_group });

        self->blocks[block].next_group = added;
      }
  g_array_index (holder, size_t, block) = sample + 1;
  return block;
}

static void
include_mid (FtMidTable *self, FtMidBlock *block, const FtMid *mid)
{
  block->name = block->name != NULL ? block->name : mid->metabolite;
  block->peak_group = mid->peak_group;
  block->n_masses = MAX (block->n_masses, mid->n_masses);
  block->has_areas |= mid->has_areas && mid->n_replicates > 0;
  for (size_t mass = 1; mass < mid->n_masses; mass++)
    self->highest_label = fmax (self->highest_label, mid->masses[mass].mean);
}

static void
find_blocks (FtMidTable *self)
{
  const FtSamples *samples = self->inputs.samples;
  g_autoptr (GHashTable) known = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GArray) holder = g_array_new (FALSE, TRUE, sizeof (size_t));

  for (size_t i = 0; i < self->inputs.model->n_metabolites; i++)
    add_block (self, (FtMidBlock){ .metabolite = i, .first_group = i });
  self->first_mid = g_new0 (size_t, samples->n_items + 1);
  for (size_t i = 0; i < samples->n_items; i++)
    self->first_mid[i + 1] = self->first_mid[i] + samples->items[i].n_mids;
  self->block_of = g_new (size_t, self->first_mid[samples->n_items]);
  for (size_t i = 0; i < samples->n_items; i++)
    for (size_t j = 0; j < samples->items[i].n_mids; j++)
      {
        const FtMid *mid = &samples->items[i].mids[j];
        const size_t block = find_group (self, holder, i, mid, ensure_block (self, known, mid->metabolite));

        self->block_of[self->first_mid[i] + j] = block;
        include_mid (self, &self->blocks[block], mid);
      }
}

static void
name_groups (FtMidTable *self, const FtMidBlock *first)
{
  g_autofree char *label = first->metabolite != FT_NONE
                               ? ft_model_dup_metabolite_label (self->inputs.model, first->metabolite)
                               : g_strdup_printf (_ ("%s (not used)"), first->name);

  for (size_t i = first->first_group; i != FT_NONE; i = self->blocks[i].next_group)
    {
      g_autoptr (GString) heading = g_string_new (label);

      if (*self->blocks[i].peak_group != '\0')
        g_string_append_printf (heading, " [%s]", self->blocks[i].peak_group);
      if (self->shown == FT_SHOW_REPLICATES && self->blocks[i].has_areas)
        g_string_append (heading, _ (" · areas"));
      self->blocks[i].heading = g_intern_string (heading->str);
    }
}

static void
filter_by_word (FtMidTable *self, const char *word, gboolean *is_hidden)
{
  const FtSamples *samples = self->inputs.samples;
  g_autofree gboolean *matches = g_new (gboolean, samples->n_items);
  gboolean is_about_samples = FALSE;

  for (size_t i = 0; i < samples->n_items; i++)
    {
      const FtSample *sample = &samples->items[i];

      matches[i] = ft_contains_folded (sample->name, word) || ft_contains_folded (sample->patient, word) ||
                   ft_contains_folded (sample->site, word) || ft_contains_folded (sample->group, word);
      is_about_samples |= matches[i];
    }
  for (size_t i = 0; is_about_samples && i < samples->n_items; i++)
    is_hidden[i] |= !matches[i];
  for (FtMidBlock *block = self->blocks; !is_about_samples && block < self->blocks + self->n_blocks; block++)
    if (block->name != NULL && !ft_contains_folded (block->heading, word) && !ft_contains_folded (block->name, word))
      block->first_column = FT_NONE;
}

static void
add_replicate_rows (FtMidTable *self, size_t sample, guint start, const FtMid *mid)
{
  for (size_t i = 0; i < mid->n_replicates; i++)
    {
      FtMidRow row = { sample, mid->replicates[i].name, 0 };
      gboolean is_new = TRUE;

      for (size_t j = 0; j < i; j++)
        row.n_namesakes += mid->replicates[j].name == row.replicate ? 1 : 0;
      for (guint j = start; is_new && j < self->rows->len; j++)
        is_new = ft_mid_table_get_row (self, j)->replicate != row.replicate ||
                 ft_mid_table_get_row (self, j)->n_namesakes != row.n_namesakes;
      if (is_new)
        g_array_append_val (self->rows, row);
    }
}

static void
add_rows (FtMidTable *self, size_t index)
{
  const FtSample *sample = &self->inputs.samples->items[index];
  const guint start = self->rows->len;
  gboolean needs_means = FALSE;

  for (size_t i = 0; self->shown == FT_SHOW_REPLICATES && i < sample->n_mids; i++)
    {
      needs_means |= sample->mids[i].n_replicates == 0;
      add_replicate_rows (self, index, start, &sample->mids[i]);
    }
  if (needs_means || self->rows->len == start)
    g_array_append_vals (self->rows, &(FtMidRow){ .sample = index }, 1);
}

static void
find_flags (FtMidTable *self)
{
  const size_t n_samples = self->inputs.samples->n_items;

  self->flags = ft_samples_find_flags (self->inputs.samples, self->inputs.model);
  self->first_flag = g_new0 (size_t, n_samples + 1);
  for (guint i = 0; i < self->flags->len; i++)
    self->first_flag[g_array_index (self->flags, FtFlag, i).sample + 1]++;
  for (size_t i = 0; i < n_samples; i++)
    self->first_flag[i + 1] += self->first_flag[i];
}

FtMidTable *
ft_mid_table_new (const FtInputs *inputs, FtShown shown, const char *filter)
{
  FtMidTable *self = g_new0 (FtMidTable, 1);
  g_autofree char *folded = g_utf8_casefold (filter, -1);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  g_autofree gboolean *is_hidden = g_new0 (gboolean, inputs->samples->n_items + 1);

  self->inputs = ft_inputs_copy (inputs);
  self->shown = shown;
  self->rows = g_array_new (FALSE, FALSE, sizeof (FtMidRow));
  find_blocks (self);
  for (size_t i = 0; i < self->n_blocks; i++)
    if (self->blocks[i].first_group == i && self->blocks[i].name != NULL)
      name_groups (self, &self->blocks[i]);
  for (char **word = words; *word != NULL; word++)
    filter_by_word (self, *word, is_hidden);
  for (size_t i = 0; i < inputs->samples->n_items; i++)
    if (!is_hidden[i])
      add_rows (self, i);
  find_flags (self);
  return self;
}

void
ft_mid_table_free (FtMidTable *self)
{
  ft_inputs_clear (&self->inputs);
  g_free (self->blocks);
  g_array_unref (self->rows);
  g_free (self->first_mid);
  g_free (self->block_of);
  g_array_unref (self->flags);
  g_free (self->first_flag);
  g_free (self);
}

size_t
ft_mid_table_find_row (const FtMidTable *self, size_t sample, const char *replicate)
{
  size_t first = 0;

  for (size_t end = self->rows->len; first < end;)
    if (ft_mid_table_get_row (self, (first + end) / 2)->sample < sample)
      first = (first + end) / 2 + 1;
    else
      end = (first + end) / 2;
  for (size_t i = first; i < self->rows->len && ft_mid_table_get_row (self, i)->sample == sample; i++)
    if (ft_mid_table_get_row (self, i)->replicate == replicate)
      return i;
  return first < self->rows->len && ft_mid_table_get_row (self, first)->sample == sample ? first : FT_NONE;
}

size_t
ft_mid_table_find_mid (const FtMidTable *self, size_t sample, size_t block)
{
  for (size_t i = self->first_mid[sample]; i < self->first_mid[sample + 1]; i++)
    if (self->block_of[i] == block)
      return i - self->first_mid[sample];
  return FT_NONE;
}

size_t
ft_mid_row_find_replicate (const FtMidRow *row, const FtMid *mid)
{
  for (size_t i = 0, n_namesakes = 0; i < mid->n_replicates; i++)
    if (mid->replicates[i].name == row->replicate && n_namesakes++ == row->n_namesakes)
      return i;
  return FT_NONE;
}

gboolean
ft_mid_table_locate_flag (const FtMidTable *self, const FtFlag *flag, size_t *row, size_t *column)
{
  const FtSample *sample = &self->inputs.samples->items[flag->sample];
  const size_t first = flag->mid != FT_NONE
                           ? self->blocks[self->block_of[self->first_mid[flag->sample] + flag->mid]].first_column
                           : self->time_column;

  *row = ft_mid_table_find_row (
      self, flag->sample, flag->replicate != FT_NONE ? sample->mids[flag->mid].replicates[flag->replicate].name : NULL);
  *column = first + flag->mass;
  return *row != FT_NONE && first != FT_NONE;
}

FtIsotopologue *
ft_mid_table_get_masses (const FtMidTable *self, const FtMid *mid)
{
  return self->shown == FT_SHOW_MEANS || self->shown == FT_SHOW_SDS ? mid->masses : ft_mid_get_as_read (mid);
}

char *
ft_mid_table_dup_coverage (const FtMidTable *self)
{
  const FtModel *model = self->inputs.model;
  size_t n_measured = 0;
  size_t n_found = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      n_measured += model->metabolites[i].is_measured ? 1 : 0;
      n_found += self->blocks[i].n_masses > 0 ? 1 : 0;
    }
  return g_strdup_printf (_ ("Metabolites of the model found: %zu of %zu."), n_found, n_measured);
}
