/* ft-growth-scores.h: how well predictions agree with readings. */
#pragma once

#include "growth/ft-wells.h"

/* Running sums; all zero to start. */
typedef struct
{
  double n;
  double mean;    /* Of the readings, like the next two. */
  double squares; /* About the mean. */
  double sizes;
  double errors; /* Absolute. */
  double squared_errors;
} FtAgreement;

/* Skips a pair of which either is NAN. */
void ft_agreement_add (FtAgreement *self, double observed, double predicted);

/* NAN if the readings do not vary. */
double ft_agreement_get_r2 (const FtAgreement *self);

typedef enum
{
  FT_SCORE_R2, /* The mean over the channels. */
  FT_SCORE_R2_LIVE,
  FT_SCORE_R2_DEAD,
  FT_SCORE_MEAN_ERROR,
  FT_SCORE_MEAN_PER_CENT, /* Of the mean reading, since a single dead reading can be 0. */
  FT_SCORE_END_ERROR,     /* At each well's last reading. */
  FT_SCORE_END_PER_CENT,
  FT_N_GROWTH_SCORES,
} FtGrowthScore;

typedef struct
{
  double of[FT_N_GROWTH_SCORES];
} FtGrowthScores;

/* @predicted has @n_channels numbers for each reading of @wells in turn. */
FtGrowthScores ft_growth_score (FtWellList wells, const double *predicted, size_t n_channels);
