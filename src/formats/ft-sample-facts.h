/* ft-sample-facts.h: what a table may say of a sample or run besides its measurements. */
#pragma once

#include "formats/ft-header.h"

/* Text is "" and minutes are NAN where it says nothing. */
typedef struct
{
  const char *sample;
  const char *patient;
  const char *tissue;
  const char *site;
  const char *replicate;
  const char *group;
  double minutes;
} FtSampleFacts;

FtSampleFacts ft_sample_facts_none (void);

/* If the row under @header gives units, returns TRUE, and takes a column such as "time" over "h" as the time. */
gboolean ft_sample_facts_find_units (const FtGrid *grid, FtHeader *header);

/* The texts belong to @grid. A time may carry its unit, as in "3 h", or have it under its heading. */
gboolean ft_sample_facts_read (const FtGrid *grid, const FtHeader *header, size_t row, FtSampleFacts *facts,
                               GError **error);

/* Fills the blanks that merged cells leave, for as long as the facts that they depend on stay as they were @above. */
void ft_sample_facts_carry (FtSampleFacts *self, const FtSampleFacts *above);

/* A dash or "n/a" for a patient, tissue, site or replicate means none. */
void ft_sample_facts_drop_placeholders (FtSampleFacts *self);

/* Takes on, interned, whatever @other says. */
void ft_sample_facts_update (FtSampleFacts *self, const FtSampleFacts *other);
