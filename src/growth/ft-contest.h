/* ft-contest.h: the models that are compared, each trained on some wells and asked about others. */
#pragma once

#include "growth/ft-culture.h"
#include "learn/ft-regressors.h"

/* Each drug and each cell line is an input of the regressors. */
#define FT_CONTEST_MAX_NAMES 60

typedef enum
{
  FT_ENTRANT_MECHANISTIC, /* The glucose model, or without a glucose series the logistic curves. */
  FT_ENTRANT_LINEAR,
  FT_ENTRANT_NEIGHBOURS,
  FT_ENTRANT_TREE,
  FT_ENTRANT_FOREST,
  FT_N_ENTRANTS,
} FtEntrant;

typedef struct
{
  FtGrowthConstants constants;
  gboolean weighs_neighbours;
  gboolean has_glucose_series;
  size_t n_channels; /* Dead cells are predicted if there is a glucose series and every well has them. */
  GPtrArray *drugs;  /* Borrowed names, like the next. */
  GPtrArray *lines;
} FtContest;

/* For wells out of @wells. Clear it even if this fails. */
gboolean ft_contest_init (FtContest *self, FtWellList wells, const FtGrowthConstants *constants,
                          gboolean weighs_neighbours, GError **error);
void ft_contest_clear (FtContest *self);

/* Returns n_channels numbers for each reading of @test in turn, from the first reading and the condition of each well.
 * With a glucose series, @training needs an untreated well. */
double *ft_contest_predict (const FtContest *self, FtEntrant entrant, FtWellList training, FtWellList test,
                            guint64 seed, const FtRun *run, GError **error);

/* As in tables; and translated, for such a name. */
const char *ft_entrant_get_name (FtEntrant entrant, gboolean has_glucose_series);
const char *ft_entrant_get_label (const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtContest, ft_contest_clear)
