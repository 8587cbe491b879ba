/* ft-corda.h: CORDA2 (Schultz et al. 2017): the part of a model that a tissue's expression supports.
 * It works on halves, numbered as ft_half() does. */
#pragma once

#include "cobra/ft-dependency.h"
#include "cobra/ft-tasks.h"

typedef enum
{
  FT_CONFIDENCE_ABSENT = -1,
  FT_CONFIDENCE_UNKNOWN = 0,
  FT_CONFIDENCE_LOW = 1, /* Counts as medium. */
  FT_CONFIDENCE_MEDIUM = 2,
  FT_CONFIDENCE_HIGH = 3,
} FtConfidence;

typedef struct
{
  FtTestFlux test;
  size_t support;      /* An absent half is let in if this many of medium confidence need it. */
  const GArray *tasks; /* Of FtTask. */
} FtCordaSettings;

/* A half of medium confidence that was dropped, and an absent one that it needs. */
typedef struct
{
  size_t half;
  size_t needed;
} FtRescue;

/* Borrows from the panel. */
typedef struct
{
  const guint8 *is_kept;   /* Per half. */
  const FtRescue *rescues; /* By rising half. */
  size_t n_rescues;
} FtCordaModel;

typedef struct _FtCordaPanel FtCordaPanel;

/* @confidences has a row for each sample, of one for each column. A flux that the bounds force is always kept.
 * Fails if the whole problem cannot carry out a task. */
FtCordaPanel *ft_corda_panel_new (const FtFluxProblem *problem, const FtConfidence *confidences, size_t n_samples,
                                  const FtCordaSettings *settings, const FtRun *run, GError **error);
void ft_corda_panel_free (FtCordaPanel *self);

FtCordaModel ft_corda_panel_get_model (const FtCordaPanel *self, size_t sample);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCordaPanel, ft_corda_panel_free)
