/* ft-samples.h: measured isotope enrichment. Plain data under the same rules as a model: read-only once shared,
 * edited by copying, with interned strings. */
#pragma once

#include "model/ft-correction.h"
#include "model/ft-mid.h"
#include "model/ft-model.h"

/* One tumour sample, together with its patient's cortex and plasma. Unknown text is "". */
typedef struct
{
  const char *name;
  const char *file;   /* Where it was read, without the folder unless that told it from a namesake. */
  const char *origin; /* Stands for that file's full path; then a slash and the name that the sample had there. */
  const char *patient;
  const char *site;
  const char *group;
  double minutes; /* Of infusion; NAN when unknown. */
  FtMid *mids;
  size_t n_mids;
  gboolean is_excluded; /* Analyses pass over it. */
} FtSample;

typedef struct
{
  FtSample *items;
  size_t n_items;
  FtCorrection correction;
} FtSamples;

FtSamples *ft_samples_new (void);
FtSamples *ft_samples_copy (const FtSamples *self);
FtSamples *ft_samples_ref (FtSamples *self);
void ft_samples_unref (FtSamples *self);

/* The result is valid until the next sample is added. */
FtSample *ft_samples_add (FtSamples *self, const char *name);

/* Returns an index, or FT_NONE. Linear in the number of samples. */
size_t ft_samples_find (const FtSamples *self, const char *name);

/* Returns the entry for @mass of @metabolite, adding it and any lighter ones as not measured. */
FtIsotopologue *ft_sample_ensure (FtSample *sample, const char *metabolite, guint mass);

/* The metabolite of @model that a file means by @name: its id, else a measured one's id or synonym in any letter case.
 * Returns FT_NONE when there is none, or more than one. */
size_t ft_model_match_metabolite (const FtModel *model, const char *name);

/* The MID in use in @sample that stands for @metabolite of @model, or NULL. */
const FtMid *ft_sample_find_mid (const FtSample *sample, const FtModel *model, size_t metabolite);

/* The MID in use that has this @name, in any letter case, or NULL. */
const FtMid *ft_sample_find_named_mid (const FtSample *sample, const char *name);

/* One line for a heading: @title, then the site, group and infusion time. */
char *ft_sample_dup_heading (const FtSample *sample, const char *title);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtSamples, ft_samples_unref)
