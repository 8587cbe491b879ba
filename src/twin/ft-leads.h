/* ft-leads.h: which source leads its group in a sample, from the `leads` table of `predict`:
 *
 *   leads  sample, quantity, p_leads, p_prior, verdict, hypothesis    (a row for each share) */
#pragma once

#include "twin/ft-prediction.h"

typedef struct
{
  double p_leads; /* That the share is the largest of its group. NAN in a result that has no such table. */
  double p_prior; /* The same before any data. */
  FtVerdict verdict;
  gboolean is_noise_only; /* By the published method, whose draws can agree even when the data say nothing. */
} FtLead;

/* Counts how often each share is the largest of its group, in @n joint draws of each quantity in turn.
 * Returns a fraction for each share. */
double *ft_leads_count (const FtModel *model, const float *quantities, size_t n);

/* An empty `leads` table, and the row for one @share of a sample. */
FtTable *ft_leads_new_table (void);
void ft_leads_append_row (FtTable *table, const FtModel *model, const char *sample, size_t share, FtLead lead);

FtLead ft_prediction_get_lead (const FtResult *result, size_t sample, size_t share);

/* The hypothesis of the source that clearly leads @group, with its caution; NULL if there is none.
 * Under the published method, the reason that none is shown. */
char *ft_prediction_dup_hypothesis (const FtResult *result, size_t sample, size_t group);

/* Such as "Plasma 92% (33% before)", one for each source of @group. NULL for a sample outside the twins. */
char *ft_prediction_dup_leads (const FtResult *result, size_t sample, size_t group, const char *separator);

/* Never 0% or 100%, which a finite number of draws cannot show. */
char *ft_probability_dup_text (double probability);
