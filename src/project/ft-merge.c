#include "project/ft-merge.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-tissue.h"
#include "labelling/ft-abundance-check.h"
#include "labelling/ft-natural-abundance.h"

#include <math.h>

/* Stands between the files of a sample that has several. */
#define AND " + "

typedef struct
{
  FtSamples samples; /* They borrow their MIDs, only to be copied. */
  GPtrArray *arrays; /* Of such MIDs, for the samples that were joined. */
  GPtrArray *warnings;
  size_t n_replaced;
} Merger;

static FtSample
keep_details (FtSample fresh, const FtSample *old)
{
  const char *name_in_file = strchr (fresh.origin, '/');

  if (name_in_file != NULL && g_str_has_suffix (fresh.name, name_in_file + 1))
    fresh.name = old->name;
  fresh.patient = *fresh.patient != '\0' ? fresh.patient : old->patient;
  fresh.site = *fresh.site != '\0' ? fresh.site : old->site;
  fresh.group = *fresh.group != '\0' ? fresh.group : old->group;
  fresh.minutes = !isnan (fresh.minutes) ? fresh.minutes : old->minutes;
  fresh.is_excluded |= old->is_excluded;
  return fresh;
}

static gboolean
mids_agree (const FtMid *a, const FtMid *b)
{
  gboolean is_same = a->n_masses == b->n_masses;

  for (size_t mass = 0; is_same && mass < a->n_masses; mass++)
    is_same = !(fabs (ft_mid_get_as_read (a)[mass].mean - ft_mid_get_as_read (b)[mass].mean) > 0.0);
  return is_same;
}

/* As when a file has only been moved. */
static gboolean
have_same_values (const FtSample *a, const FtSample *b)
{
  gboolean is_same = a->file == b->file && a->n_mids == b->n_mids;

  for (size_t i = 0; is_same && i < a->n_mids; i++)
    is_same = mids_agree (&a->mids[i], &b->mids[i]);
  return is_same;
}

static gboolean
differ (const char *a, const char *b)
{
  return *a != '\0' && *b != '\0' && a != b;
}

static gboolean
is_other_panel (const FtSample *old, const FtSample *fresh)
{
  return old->file != fresh->file && !differ (old->patient, fresh->patient) && !differ (old->site, fresh->site) &&
         !differ (old->group, fresh->group) && !(fabs (old->minutes - fresh->minutes) > 0.0);
}

static FtMid *
find_mid (const FtSample *sample, const FtMid *like)
{
  for (FtMid *mid = sample->mids; mid < sample->mids + sample->n_mids; mid++)
    if (mid->metabolite == like->metabolite && mid->peak_group == like->peak_group)
      return mid;
  return NULL;
}

/* Adds the MIDs of @part to @sample. They replace its own only if their file is being read again. */
static gboolean
join (Merger *self, FtSample *sample, const FtSample *part, GError **error)
{
  g_autofree char *files = g_strconcat (AND, sample->file, AND, NULL);
  g_autofree char *file = g_strconcat (AND, part->file, AND, NULL);
  g_autofree char *both = g_strconcat (sample->file, AND, part->file, NULL);
  const gboolean is_again = strstr (files, file) != NULL;
  const size_t n_before = sample->n_mids;
  FtMid *mids = g_new (FtMid, sample->n_mids + part->n_mids);

  g_ptr_array_add (self->arrays, mids);
  for (size_t i = 0; i < sample->n_mids; i++)
    mids[i] = sample->mids[i];
  sample->mids = mids;
  for (const FtMid *added = part->mids; added < part->mids + part->n_mids; added++)
    {
      FtMid *known = find_mid (sample, added);

      if (known != NULL && !is_again && !mids_agree (known, added))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("%s: there is already a sample “%s”, from %s, with other values of %s. Rename or remove one "
                           "of the two."),
                        part->file, sample->name, sample->file, added->metabolite);
      if (known == NULL || is_again)
        *(known != NULL ? known : &mids[sample->n_mids++]) = *added;
    }
  if (!is_again && sample->n_mids == n_before)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s: there is already a sample “%s”, from %s, with these values."),
                    part->file, sample->name, sample->file);
  if (!is_again)
    sample->file = g_intern_string (both);
  if (isnan (sample->minutes))
    sample->minutes = part->minutes;
  g_ptr_array_add (self->warnings,
                   g_strdup_printf (is_again ? _ ("%s: “%s” was read again, in place of its earlier values.")
                                             : _ ("%s: The values were added to the sample “%s”."),
                                    part->file, sample->name));
  return TRUE;
}

/* Cortex or plasma that was read without its tumour is set aside, under a name such as "P1 plasma". */
static gboolean
lacks_tumour (const FtSample *sample)
{
  return sample->is_excluded && *sample->patient != '\0' &&
         (strstr (sample->origin, " plasma") != NULL || strstr (sample->origin, " cortex") != NULL);
}

static gboolean
share_tissues (Merger *self, GError **error)
{
  FtSample *items = self->samples.items;
  g_autofree gboolean *is_used = g_new0 (gboolean, self->samples.n_items);
  size_t n_kept = 0;

  for (size_t i = 0; i < self->samples.n_items; i++)
    for (size_t j = 0; lacks_tumour (&items[i]) && j < self->samples.n_items; j++)
      if (items[j].patient == items[i].patient && !lacks_tumour (&items[j]) &&
          !(fabs (items[j].minutes - items[i].minutes) > 0.0) && ft_tissue_serves_site (items[i].site, items[j].site))
        {
          if (!join (self, &items[j], &items[i], error))
            return FALSE;
          is_used[i] = TRUE;
        }
  for (size_t i = 0; i < self->samples.n_items; i++)
    if (!is_used[i])
      items[n_kept++] = items[i];
  self->samples.n_items = n_kept;
  return TRUE;
}

static gboolean
corrections_agree (const FtCorrection *a, const FtCorrection *b)
{
  return a->tracer == b->tracer && a->purity == b->purity && a->resolution == b->resolution &&
         a->resolution_mz == b->resolution_mz && a->n_isotopes == b->n_isotopes &&
         memcmp (a->isotopes, b->isotopes, a->n_isotopes * sizeof *a->isotopes) == 0;
}

/* A project has one correction. Samples that came without it must not be corrected now that others bring it. */
static void
spare_from_correction (FtSample *sample)
{
  for (size_t i = 0; i < sample->n_mids; i++)
    if (sample->mids[i].abundance == FT_ABUNDANCE_UNKNOWN)
      sample->mids[i].abundance = FT_ABUNDANCE_CORRECTED;
}

static gboolean
place_samples (Merger *self, const FtSamples *incoming, GError **error)
{
  FtSamples *merged = &self->samples;
  g_autoptr (GHashTable) by_name = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) by_origin = g_hash_table_new (NULL, NULL);

  for (FtSample *old = merged->items; old < merged->items + merged->n_items; old++)
    {
      g_hash_table_insert (by_name, (gpointer) old->name, old);
      g_hash_table_insert (by_origin, (gpointer) old->origin, old);
    }
  for (const FtSample *fresh = incoming->items; fresh < incoming->items + incoming->n_items; fresh++)
    {
      FtSample *old = *fresh->origin != '\0' ? g_hash_table_lookup (by_origin, fresh->origin) : NULL;
      const FtSample next = old != NULL ? keep_details (*fresh, old) : *fresh;
      FtSample *namesake = g_hash_table_lookup (by_name, next.name);

      if (old == NULL && namesake != NULL && have_same_values (fresh, namesake))
        old = namesake;
      if (old != NULL ? strstr (old->file, AND) != NULL && old->file != fresh->file
                      : namesake != NULL && is_other_panel (namesake, fresh))
        {
          if (!join (self, old != NULL ? old : namesake, fresh, error))
            return FALSE;
          continue;
        }
      if (namesake != NULL && namesake != old)
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        namesake->file == fresh->file
                            ? _ ("%s: there is already a sample “%s”, from a %s in another folder. Rename or remove "
                                 "one of the two.")
                            : _ ("%s: there is already a sample “%s”, from %s. Rename or remove one of the two."),
                        fresh->file, next.name, namesake->file);
      if (old != NULL)
        {
          g_hash_table_remove (by_name, old->name);
          g_hash_table_remove (by_origin, old->origin);
          *old = keep_details (*fresh, old);
          self->n_replaced++;
          g_ptr_array_add (
              self->warnings,
              g_strdup_printf (_ ("%s: “%s” was read again, in place of its earlier values."), fresh->file, old->name));
        }
      else
        merged->items[merged->n_items++] = *fresh;
      g_hash_table_insert (by_name, (gpointer) next.name, old != NULL ? old : &merged->items[merged->n_items - 1]);
    }
  return TRUE;
}

FtSamples *
ft_samples_merge (const FtSamples *present, const FtSamples *incoming, GPtrArray *warnings, GError **error)
{
  g_autoptr (FtSamples) old = ft_samples_copy (present);
  g_autoptr (FtSamples) fresh = ft_samples_copy (incoming);
  FtSamples *uncorrected = fresh->correction.is_on ? old : fresh;
  g_autofree FtSample *items = g_new (FtSample, old->n_items + fresh->n_items);
  g_autoptr (GPtrArray) arrays = g_ptr_array_new_with_free_func (g_free);
  const FtCorrection *correction = fresh->correction.is_on ? &fresh->correction : &old->correction;
  Merger merger = { { items, old->n_items, *correction }, arrays, warnings, 0 };

  for (size_t i = 0; correction->is_on && !uncorrected->correction.is_on && i < uncorrected->n_items; i++)
    if (ft_samples_guess_abundance (&(FtSamples){ .items = &uncorrected->items[i], .n_items = 1 }, NULL) !=
        FT_ABUNDANCE_RAW)
      spare_from_correction (&uncorrected->items[i]);
  for (size_t i = 0; i < old->n_items; i++)
    items[i] = old->items[i];
  if (!place_samples (&merger, fresh, error) || !share_tissues (&merger, error))
    return NULL;
  if (old->correction.is_on && merger.n_replaced < old->n_items && !corrections_agree (&old->correction, correction))
    {
      g_set_error_literal (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                           _ ("The project’s samples are corrected with other settings, and a project has one "
                              "correction. Use the same settings, or start a new project."));
      return NULL;
    }

  g_autoptr (FtSamples) samples = ft_samples_copy (&merger.samples);

  return ft_samples_derive (samples, error) ? g_steal_pointer (&samples) : NULL;
}
