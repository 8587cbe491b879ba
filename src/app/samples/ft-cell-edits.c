/* Taking what is typed or pasted into the table of MIDs. */
#include "app/samples/ft-sample-edits.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cell.h"
#include "labelling/ft-natural-abundance.h"

#include <math.h>

/* As the importer reads it. Empty is NAN. */
static gboolean
parse_number (const char *text, FtCell *cell)
{
  *cell = (FtCell){ .text = text };
  ft_cell_interpret (cell);
  return cell->kind != FT_CELL_TEXT && !isinf (cell->number);
}

static gboolean
parse_minutes (const char *text, FtRange hours, double *minutes, GError **error)
{
  FtCell cell;

  if (!parse_number (text, &cell) || cell.number <= 0 || ft_cell_has_percent_sign (&cell))
    return ft_fail (error, FT_ERROR_USAGE, _ ("“%s” is not a number of minutes, such as 180."), text);
  if (cell.number < 60 * hours.lower && cell.number <= hours.upper)
    return ft_fail (error, FT_ERROR_USAGE,
                    _ ("Times are in minutes, and this model needs %g to %g. For %g hours, type %g."), 60 * hours.lower,
                    60 * hours.upper, cell.number, 60 * cell.number);
  *minutes = cell.number;
  return TRUE;
}

static gboolean
parse_value (const char *text, gboolean is_area, double *value, GError **error)
{
  FtCell cell;

  if (!parse_number (text, &cell))
    return ft_fail (error, FT_ERROR_USAGE, _ ("“%s” is not a number. Leave a cell empty if it was not measured."),
                    text);
  if (cell.number < 0)
    return ft_fail (error, FT_ERROR_USAGE, _ ("“%s” is negative, which no amount can be."), text);
  if (is_area && ft_cell_has_percent_sign (&cell))
    return ft_fail (error, FT_ERROR_USAGE, _ ("This cell holds a peak area, not a percentage."));
  if (is_area && cell.may_group && cell.decimal_mark == ',')
    return ft_fail (error, FT_ERROR_USAGE, _ ("The comma in “%s” could mark thousands or decimals. Write it without."),
                    text);

  *value = is_area || ft_cell_has_percent_sign (&cell) ? cell.number : cell.number / 100;
  return is_area || !(*value > 1) || ft_fail (error, FT_ERROR_USAGE, _ ("“%s” is more than 100%%."), text);
}

static gboolean
set_detail (FtSample *sample, FtDetail detail, const char *text, const FtModel *model, GError **error)
{
  const char **const fields[] = { [FT_DETAIL_PATIENT] = &sample->patient,
                                  [FT_DETAIL_SITE] = &sample->site,
                                  [FT_DETAIL_GROUP] = &sample->group,
                                  [FT_DETAIL_NAME] = &sample->name };

  if (detail == FT_DETAIL_MINUTES)
    return parse_minutes (text, model->hours, &sample->minutes, error);
  if (detail == FT_DETAIL_REPLICATE)
    return ft_fail (error, FT_ERROR_USAGE, _ ("A replicate keeps the name of its run."));
  if (detail == FT_DETAIL_NAME && *text == '\0')
    return ft_fail (error, FT_ERROR_USAGE, _ ("A sample needs a name."));
  *fields[detail] = g_intern_string (text);
  return TRUE;
}

/* A sample that lacks the metabolite gets it, with the chemistry of one that has it. */
static FtMid *
ensure_mid (const FtMidTable *table, FtSample *sample, size_t index, size_t block)
{
  const size_t known = ft_mid_table_find_mid (table, index, block);
  FtMid added;

  if (known != FT_NONE)
    return &sample->mids[known];
  for (size_t i = table->inputs.samples->items[index].n_mids; i < sample->n_mids; i++)
    if (sample->mids[i].metabolite == table->blocks[block].name)
      return &sample->mids[i];

  size_t other = 0;

  while (ft_mid_table_find_mid (table, other, block) == FT_NONE)
    other++;

  const FtMid *pattern = &table->inputs.samples->items[other].mids[ft_mid_table_find_mid (table, other, block)];

  ft_mid_init (&added, pattern->metabolite);
  added.peak_group = pattern->peak_group;
  added.formula = pattern->formula;
  added.derivative = pattern->derivative;
  added.n_labellable = pattern->n_labellable;
  added.abundance = pattern->abundance;
  added.has_areas = pattern->has_areas;
  return FT_APPEND (sample->mids, sample->n_mids, added);
}

static gboolean
set_replicate (FtMid *mid, const FtMidRow *row, const FtViewEntry *entry, GError **error)
{
  const size_t index = ft_mid_row_find_replicate (row, mid);

  if (mid->n_replicates == 0 && mid->n_masses > 0)
    return ft_fail (error, FT_ERROR_USAGE, _ ("Only a mean was read for this metabolite. Edit it in the row “Mean”."));
  ft_mid_grow (mid, entry->column->part + 1);

  const FtReplicate *replicate =
      index != FT_NONE ? &mid->replicates[index] : ft_mid_add_replicate (mid, row->replicate);

  return parse_value (entry->text, mid->has_areas, &replicate->values[entry->column->part], error);
}

static gboolean
set_value (const FtMidTable *table, FtSample *sample, const FtViewEntry *entry, GError **error)
{
  const FtMidRow *row = ft_mid_table_get_row (table, entry->row);
  const FtMidBlock *block = &table->blocks[entry->column->item];

  if (table->blocks[block->first_group].next_group != FT_NONE &&
      ft_mid_table_find_mid (table, row->sample, entry->column->item) == FT_NONE)
    return ft_fail (error, FT_ERROR_USAGE, _ ("This sample does not have that peak group."));

  FtMid *mid = ensure_mid (table, sample, row->sample, entry->column->item);
  const gboolean shows_corrected = table->shown == FT_SHOW_MEANS || table->shown == FT_SHOW_SDS;

  if (row->replicate != NULL)
    return set_replicate (mid, row, entry, error);
  if (mid->n_replicates > 0)
    return ft_fail (error, FT_ERROR_USAGE,
                    _ ("This is worked out from replicates. Choose “Replicates” above the table to edit those."));
  if (shows_corrected && table->inputs.samples->correction.is_on && !mid->is_excluded &&
      mid->abundance != FT_ABUNDANCE_CORRECTED)
    return ft_fail (error, FT_ERROR_USAGE,
                    _ ("This is corrected for natural abundance. Choose “Raw Means” or “Raw SDs” above the table to "
                       "edit what was read."));
  ft_mid_grow (mid, entry->column->part + 1);

  FtIsotopologue *value = &ft_mid_get_as_read (mid)[entry->column->part];
  const gboolean is_sd = table->shown == FT_SHOW_SDS || table->shown == FT_SHOW_RAW_SDS;

  if (!parse_value (entry->text, FALSE, is_sd ? &value->sd : &value->mean, error))
    return FALSE;
  if (isnan (value->mean))
    *value = FT_NOT_MEASURED;
  return !is_sd || !isnan (value->mean) || ft_fail (error, FT_ERROR_USAGE, _ ("An SD needs a mean. Give that first."));
}

static gboolean
check_names (const FtSamples *samples, GError **error)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);

  for (size_t i = 0; i < samples->n_items; i++)
    if (!g_hash_table_add (names, (gpointer) samples->items[i].name))
      return ft_fail (error, FT_ERROR_USAGE, _ ("Two samples cannot both be called “%s”."), samples->items[i].name);
  return TRUE;
}

static char *
dup_place (const FtMidTable *table, const FtViewEntry *entry)
{
  const char *sample = table->inputs.samples->items[ft_mid_table_get_row (table, entry->row)->sample].name;

  return entry->column->heading != NULL
             ? g_strdup_printf ("%s · %s · %s", sample, entry->column->heading, entry->column->title)
             : g_strdup_printf ("%s · %s", sample, entry->column->title);
}

static gboolean
take_entries (const FtMidTable *table, FtSamples *samples, const FtViewEntry *entries, size_t n_entries, GError **error)
{
  size_t last_derived = FT_NONE;
  size_t n_derived = 0;

  for (const FtViewEntry *entry = entries; entry < entries + n_entries; entry++)
    {
      const size_t index = ft_mid_table_get_row (table, entry->row)->sample;
      const gboolean is_value = entry->column->item != FT_NONE;

      if (is_value ? !set_value (table, &samples->items[index], entry, error)
                   : !set_detail (&samples->items[index], (FtDetail) entry->column->part, entry->text,
                                  table->inputs.model, error))
        {
          g_autofree char *place = dup_place (table, entry);

          g_prefix_error (error, _ ("Nothing was changed. %s: "), place);
          return FALSE;
        }
      if (is_value && index != last_derived)
        {
          last_derived = index;
          n_derived++;
        }
    }
  if (n_derived == 0)
    return TRUE;
  return n_derived == 1 ? ft_samples_derive_one (samples, last_derived, error) : ft_samples_derive (samples, error);
}

gboolean
ft_edit_cells (FtSession *session, const FtMidTable *table, const FtViewEntry *entries, size_t n_entries,
               GError **error)
{
  g_autoptr (FtSamples) samples = ft_samples_copy (table->inputs.samples);
  const size_t selected = ft_session_find_selection (session, samples);

  if (!take_entries (table, samples, entries, n_entries, error) || !check_names (samples, error))
    return FALSE;

  g_autofree char *place = dup_place (table, entries);
  g_autofree char *label = n_entries == 1
                               ? g_strdup_printf ("Set %s to “%s”", place, entries->text)
                               : g_strdup_printf (n_entries == 1 ? "Change %zu cell" : "Change %zu cells", n_entries);

  /* The selection is a name, which may have changed. */
  if (selected != FT_NONE)
    ft_session_select (session, samples->items[selected].name);
  ft_edit_samples (session, samples, label);
  return TRUE;
}

gboolean
ft_edit_detail (FtSession *session, const GArray *indices, FtDetail detail, const char *text, GError **error)
{
  const char *const names[] = { [FT_DETAIL_MINUTES] = "infusion time",
                                [FT_DETAIL_PATIENT] = "patient",
                                [FT_DETAIL_SITE] = "site",
                                [FT_DETAIL_GROUP] = "group" };
  const FtInputs *inputs = &ft_session_get_state (session)->inputs;
  g_autoptr (FtSamples) samples = ft_samples_copy (inputs->samples);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  const FtSample *changed = NULL;
  guint n_changed = 0;

  g_return_val_if_fail (detail < FT_DETAIL_NAME, FALSE);

  for (guint i = 0; i < indices->len; i++)
    {
      FtSample *sample = &samples->items[g_array_index (indices, size_t, i)];
      const FtSample unchanged = *sample; /* Its time may have more digits than are shown. */
      g_autofree char *before = ft_sample_dup_detail (sample, detail);

      if (!set_detail (sample, detail, trimmed, inputs->model, error))
        return FALSE;
      if (g_str_equal (before, trimmed))
        {
          *sample = unchanged;
          continue;
        }
      changed = sample;
      n_changed++;
    }
  if (changed == NULL)
    return TRUE;

  g_autofree char *label =
      n_changed == 1
          ? g_strdup_printf ("Set the %s of %s to “%s”", names[detail], changed->name, trimmed)
          : g_strdup_printf (n_changed == 1 ? "Set the %s of %u sample to “%s”" : "Set the %s of %u samples to “%s”",
                             names[detail], n_changed, trimmed);

  ft_edit_samples (session, samples, label);
  return TRUE;
}
