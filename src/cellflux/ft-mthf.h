/* ft-mthf.h: the labelling of methylene-THF, which cannot be measured, inferred from that of serine and glycine; and
 * from it the labelling of newly made IMP. All MIDs are fractions with M+0 first. */
#pragma once

#include "model/ft-mid.h"

#define FT_SERINE_MASSES 4
#define FT_GLYCINE_MASSES 3
#define FT_MTHF_MASSES 2
#define FT_PURINE_MASSES 6

typedef struct
{
  FtIsotopologue serine[FT_SERINE_MASSES]; /* Every mean is finite. An SD counts as at least 0.0032. */
  FtIsotopologue glycine[FT_GLYCINE_MASSES];
  gboolean is_unconstrained; /* As published: nothing makes the estimate add up to 1. */
} FtMthfData;

typedef struct
{
  double mean[FT_MTHF_MASSES];
  double sd[FT_MTHF_MASSES]; /* NAN for a single fit. */
} FtMthf;

/* One weighted least-squares fit of serine's six positional forms. */
FtMthf ft_mthf_fit (const FtMthfData *data);

/* The mean and SD of @n_refits, at least 2, each to data redrawn within their SDs. The published value is of 200. */
FtMthf ft_mthf_refit (const FtMthfData *data, size_t n_refits, guint64 seed);

/* Joins a molecule labelled as @part to the one in @mid, in place. What is heavier than @n_masses is dropped. */
void ft_join_mids (double *mid, size_t n_masses, const double *part, size_t n_part_masses);

/* Writes the MID of IMP made from ribose 5-phosphate, glycine, two one-carbon units and unlabelled CO2. */
void ft_make_de_novo_mid (const double ribose[FT_PURINE_MASSES], const double glycine[FT_GLYCINE_MASSES],
                          const double mthf[FT_MTHF_MASSES], double imp[FT_PURINE_MASSES]);
