/* ft-progress.h: how far a job has come. Workers write and a front end polls, from any thread.
 * The writing functions accept NULL, for jobs that nobody watches. */
#pragma once

#include "base/ft-table.h"

typedef struct _FtProgress FtProgress;

typedef struct
{
  const char *stage;   /* Translated; NULL before the first stage. */
  double fraction;     /* Of the whole job, from 0 to 1. */
  double seconds_left; /* NAN until there is enough to go on. */
} FtProgressState;

FtProgress *ft_progress_new (void);
void ft_progress_free (FtProgress *self);

/* For a job made of jobs: until the next part, the stages that follow fill @weight (0 to 1) of what remains. */
void ft_progress_begin_part (FtProgress *self, double weight);

/* Starts a stage of @n_steps that is expected to take @weight (0 to 1) of the job's remaining time.
 * @stage must outlive the job, as a translated literal does. */
void ft_progress_begin_stage (FtProgress *self, const char *stage, double weight, size_t n_steps);
void ft_progress_advance (FtProgress *self, size_t n_steps);

/* Offers an interim table, such as the learning curve so far, in place of the previous one. */
void ft_progress_publish (FtProgress *self, FtTable *table);

FtProgressState ft_progress_get_state (FtProgress *self);

/* Returns a reference to the latest interim table, or NULL. */
FtTable *ft_progress_dup_interim (FtProgress *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtProgress, ft_progress_free)
