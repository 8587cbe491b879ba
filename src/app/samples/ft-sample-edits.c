#include "app/samples/ft-sample-edits.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "labelling/ft-natural-abundance.h"

FtMidSelection
ft_mid_selection_read (const FtMidTable *table, FtTableView *table_view)
{
  const FtMidSelection self = { table, ft_table_view_dup_rows (table_view, TRUE),
                                g_array_new (FALSE, FALSE, sizeof (size_t)),
                                g_array_new (FALSE, FALSE, sizeof (size_t)) };
  g_autoptr (GArray) columns = ft_table_view_dup_selected_columns (table_view);
  g_autofree gboolean *is_listed = g_new0 (gboolean, table->inputs.samples->n_items);

  for (guint i = 0; i < self.rows->len; i++)
    {
      const size_t sample = ft_mid_table_get_row (table, g_array_index (self.rows, size_t, i))->sample;

      if (!is_listed[sample])
        g_array_append_val (self.samples, sample);
      is_listed[sample] = TRUE;
    }
  for (guint i = 0; i < columns->len; i++)
    {
      const FtViewColumn *column = &g_array_index (columns, FtViewColumn, i);

      if (column->item != FT_NONE && (i == 0 || column->part == 0))
        g_array_append_val (self.blocks, column->item);
    }
  return self;
}

void
ft_mid_selection_clear (FtMidSelection *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->samples, g_array_unref);
  g_clear_pointer (&self->blocks, g_array_unref);
}

void
ft_edit_samples (FtSession *session, FtSamples *samples, const char *label)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));

  ft_project_set_samples (project, samples);
  ft_session_edit (session, project, label);
}

/* Counts what changes. */
typedef struct
{
  const FtMidSelection *selection;
  FtSamples *samples;
  gboolean is_excluded;
  size_t n_changes;
} Exclusion;

static void
mark (Exclusion *self, gboolean *flag, gboolean value)
{
  self->n_changes += *flag != value ? 1 : 0;
  *flag = value;
}

static FtMid *
find_mid (const Exclusion *self, size_t sample, size_t block)
{
  const size_t index = ft_mid_table_find_mid (self->selection->table, sample, block);

  return index != FT_NONE ? &self->samples->items[sample].mids[index] : NULL;
}

static void
mark_metabolite (Exclusion *self, size_t sample, size_t block)
{
  const FtMidBlock *blocks = self->selection->table->blocks;

  if (find_mid (self, sample, block) == NULL)
    return;
  for (size_t group = blocks[block].first_group; group != FT_NONE; group = blocks[group].next_group)
    {
      FtMid *mid = find_mid (self, sample, group);

      if (mid != NULL && (group == block || !self->is_excluded))
        mark (self, &mid->is_excluded, group != block || self->is_excluded);
    }
}

static void
mark_replicate (Exclusion *self, const FtMidRow *row, FtMid *mid)
{
  const size_t replicate = mid != NULL ? ft_mid_row_find_replicate (row, mid) : FT_NONE;

  if (replicate != FT_NONE)
    mark (self, &mid->replicates[replicate].is_excluded, self->is_excluded);
}

static void
mark_replicates (Exclusion *self, const FtMidRow *row)
{
  const GArray *blocks = self->selection->blocks;
  const FtSample *sample = &self->samples->items[row->sample];

  for (size_t i = 0; blocks->len == 0 && i < sample->n_mids; i++)
    mark_replicate (self, row, &sample->mids[i]);
  for (guint i = 0; i < blocks->len; i++)
    mark_replicate (self, row, find_mid (self, row->sample, g_array_index (blocks, size_t, i)));
}

static void
mark_scope (Exclusion *self, FtScope scope)
{
  const FtMidSelection *selection = self->selection;
  const gboolean is_everywhere = scope == FT_SCOPE_METABOLITES_EVERYWHERE;

  if (scope == FT_SCOPE_REPLICATES)
    {
      for (guint i = 0; i < selection->rows->len; i++)
        mark_replicates (self, ft_mid_table_get_row (selection->table, g_array_index (selection->rows, size_t, i)));
      return;
    }
  for (size_t i = 0; i < (is_everywhere ? self->samples->n_items : selection->samples->len); i++)
    {
      const size_t sample = is_everywhere ? i : g_array_index (selection->samples, size_t, i);

      if (scope == FT_SCOPE_SAMPLES)
        mark (self, &self->samples->items[sample].is_excluded, self->is_excluded);
      for (guint j = 0; scope != FT_SCOPE_SAMPLES && j < selection->blocks->len; j++)
        mark_metabolite (self, sample, g_array_index (selection->blocks, size_t, j));
    }
}

static char *
dup_samples_name (const FtSamples *samples, const GArray *indices)
{
  return indices->len == 1 ? g_strdup (samples->items[g_array_index (indices, size_t, 0)].name)
                           : g_strdup_printf (ngettext ("%u sample", "%u samples", indices->len), indices->len);
}

static char *
dup_subject (const FtMidSelection *selection, FtScope scope)
{
  const guint n_blocks = selection->blocks->len;
  g_autofree char *samples = dup_samples_name (selection->table->inputs.samples, selection->samples);
  g_autofree char *metabolites =
      n_blocks == 1 ? g_strdup (selection->table->blocks[g_array_index (selection->blocks, size_t, 0)].heading)
                    : g_strdup_printf (n_blocks == 1 ? "%u metabolite" : "%u metabolites", n_blocks);

  if (scope == FT_SCOPE_REPLICATES)
    return g_strdup_printf (selection->rows->len == 1 ? "%u replicate of %s" : "%u replicates of %s",
                            selection->rows->len, samples);
  if (scope == FT_SCOPE_METABOLITES)
    return g_strdup_printf ("%s in %s", metabolites, samples);
  return scope == FT_SCOPE_SAMPLES ? g_steal_pointer (&samples) : g_steal_pointer (&metabolites);
}

gboolean
ft_edit_exclusion (FtSession *session, const FtMidSelection *selection, FtScope scope, gboolean is_excluded,
                   GError **error)
{
  if (scope == FT_SCOPE_REPLICATES && selection->table->shown != FT_SHOW_REPLICATES)
    return ft_fail (error, FT_ERROR_USAGE, _ ("Show the replicates first, with the list above the table."));
  if (scope != FT_SCOPE_REPLICATES && scope != FT_SCOPE_SAMPLES && selection->blocks->len == 0)
    return ft_fail (error, FT_ERROR_USAGE, _ ("Select a cell of the metabolite first."));

  g_autoptr (FtSamples) samples = ft_samples_copy (selection->table->inputs.samples);
  g_autofree char *subject = dup_subject (selection, scope);
  g_autofree char *label = g_strdup_printf (is_excluded ? "Exclude %s" : "Include %s", subject);
  Exclusion exclusion = { selection, samples, is_excluded, 0 };

  mark_scope (&exclusion, scope);
  if (exclusion.n_changes == 0)
    return TRUE;
  if (scope != FT_SCOPE_SAMPLES && !ft_samples_derive (samples, error))
    return FALSE;
  ft_edit_samples (session, samples, label);
  return TRUE;
}

void
ft_edit_remove_samples (FtSession *session, const GArray *indices)
{
  const FtSamples *before = ft_session_get_state (session)->inputs.samples;
  g_autofree gboolean *is_removed = g_new0 (gboolean, before->n_items);
  g_autofree FtSample *others = g_new (FtSample, before->n_items); /* These borrow their MIDs, only to be copied. */
  size_t n_others = 0;

  if (indices->len == 0)
    return;
  for (guint i = 0; i < indices->len; i++)
    is_removed[g_array_index (indices, size_t, i)] = TRUE;
  for (size_t i = 0; i < before->n_items; i++)
    if (!is_removed[i])
      others[n_others++] = before->items[i];

  g_autoptr (FtSamples) samples = ft_samples_copy (&(FtSamples){ others, n_others, before->correction });
  g_autofree char *subject = dup_samples_name (before, indices);
  g_autofree char *label = g_strdup_printf ("Remove %s", subject);

  if (n_others > 0)
    ft_session_select (session, samples->items[MIN (g_array_index (indices, size_t, 0), n_others - 1)].name);
  ft_edit_samples (session, samples, label);
}
