#include "model/ft-samples.h"

#include "base/ft-i18n.h"

#include <math.h>

FtSamples *
ft_samples_new (void)
{
  FtSamples *self = g_atomic_rc_box_new0 (FtSamples);

  self->correction = FT_CORRECTION_INIT;
  return self;
}

FtSamples *
ft_samples_copy (const FtSamples *self)
{
  FtSamples *copy = ft_samples_new ();

  *copy = (FtSamples){ FT_DUP (self->items, self->n_items), self->n_items, ft_correction_copy (&self->correction) };
  for (size_t i = 0; i < copy->n_items; i++)
    {
      FtSample *sample = &copy->items[i];

      sample->mids = FT_DUP (sample->mids, sample->n_mids);
      for (size_t j = 0; j < sample->n_mids; j++)
        sample->mids[j] = ft_mid_copy (&sample->mids[j]);
    }
  return copy;
}

FtSamples *
ft_samples_ref (FtSamples *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_samples (FtSamples *self)
{
  for (size_t i = 0; i < self->n_items; i++)
    {
      for (size_t j = 0; j < self->items[i].n_mids; j++)
        ft_mid_clear (&self->items[i].mids[j]);
      g_free (self->items[i].mids);
    }
  g_free (self->items);
  ft_correction_clear (&self->correction);
}

void
ft_samples_unref (FtSamples *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_samples);
}

FtSample *
ft_samples_add (FtSamples *self, const char *name)
{
  const char *unknown = g_intern_static_string ("");
  const FtSample sample = { .name = g_intern_string (name),
                            .file = unknown,
                            .origin = unknown,
                            .patient = unknown,
                            .site = unknown,
                            .group = unknown,
                            .minutes = (double) NAN };

  return FT_APPEND (self->items, self->n_items, sample);
}

size_t
ft_samples_find (const FtSamples *self, const char *name)
{
  for (size_t i = 0; i < self->n_items; i++)
    if (g_str_equal (self->items[i].name, name))
      return i;
  return FT_NONE;
}

FtIsotopologue *
ft_sample_ensure (FtSample *sample, const char *metabolite, guint mass)
{
  FtMid *mid = NULL;

  /* From the end, because files list a metabolite's masses together. */
  metabolite = g_intern_string (metabolite);
  for (size_t i = sample->n_mids; i > 0 && mid == NULL; i--)
    if (sample->mids[i - 1].metabolite == metabolite)
      mid = &sample->mids[i - 1];
  if (mid == NULL)
    {
      mid = FT_APPEND (sample->mids, sample->n_mids, (FtMid){ 0 });
      ft_mid_init (mid, metabolite);
    }

  ft_mid_grow (mid, mass + 1);
  return &mid->masses[mass];
}

static gboolean
answers_to (const FtMetabolite *metabolite, const char *name)
{
  for (size_t i = 0; i < metabolite->n_synonyms; i++)
    if (g_ascii_strcasecmp (metabolite->synonyms[i], name) == 0)
      return TRUE;
  return g_ascii_strcasecmp (metabolite->id, name) == 0;
}

size_t
ft_model_match_metabolite (const FtModel *model, const char *name)
{
  size_t match = ft_model_find_metabolite (model, name);

  if (match != FT_NONE)
    return match;

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].is_measured && answers_to (&model->metabolites[i], name))
      {
        if (match != FT_NONE)
          return FT_NONE;
        match = i;
      }
  return match;
}

const FtMid *
ft_sample_find_mid (const FtSample *sample, const FtModel *model, size_t metabolite)
{
  for (size_t i = 0; i < sample->n_mids; i++)
    if (!sample->mids[i].is_excluded && answers_to (&model->metabolites[metabolite], sample->mids[i].metabolite) &&
        ft_model_match_metabolite (model, sample->mids[i].metabolite) == metabolite)
      return &sample->mids[i];
  return NULL;
}

const FtMid *
ft_sample_find_named_mid (const FtSample *sample, const char *name)
{
  for (size_t i = 0; i < sample->n_mids; i++)
    if (!sample->mids[i].is_excluded && g_ascii_strcasecmp (sample->mids[i].metabolite, name) == 0)
      return &sample->mids[i];
  return NULL;
}

char *
ft_sample_dup_heading (const FtSample *sample, const char *title)
{
  const char *const details[] = { title, sample->site, sample->group };
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < G_N_ELEMENTS (details); i++)
    if (*details[i] != '\0')
      g_string_append_printf (text, "%s · ", details[i]);
  g_string_append_printf (text, _ ("%g min infusion"), sample->minutes);
  return g_string_free (text, FALSE);
}
