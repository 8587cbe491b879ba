/* ft-dependency.h: CORDA2's dependency assessment: which costly reactions a reaction needs in order to carry flux.
 * It works on halves, numbered as ft_half() does. */
#pragma once

#include "base/ft-run.h"
#include "cobra/ft-flux-problem.h"

typedef struct
{
  double flux;
  gboolean is_relative; /* The flux is a percentage of the most that the target can carry. */
} FtTestFlux;

typedef struct
{
  const FtFluxProblem *problem; /* All its bounds must allow a flux of zero. */
  const double *costs;          /* Per half. */
  const gboolean *is_watched;   /* Per half. A watched half must have a cost. */
  const gboolean *is_target;    /* Per half. */
  FtTestFlux test;
} FtAssessment;

typedef struct _FtDependencies FtDependencies;

/* For each target, finds the cheapest way for it to carry the test flux, then ways that cost at most 1% more. */
FtDependencies *ft_dependencies_new (const FtAssessment *assessment, const FtRun *run, GError **error);
void ft_dependencies_free (FtDependencies *self);

gboolean ft_dependencies_is_blocked (const FtDependencies *self, size_t target);

/* The first watched half, from @half on, that @target was found to use; FT_NONE if there is none. */
size_t ft_dependencies_find_next (const FtDependencies *self, size_t target, size_t half);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtDependencies, ft_dependencies_free)
