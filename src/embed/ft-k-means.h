/* ft-k-means.h: centres that cover points evenly, as a start for other methods. */
#pragma once

#include "base/ft-run.h"
#include "embed/ft-grouping.h"
#include "embed/ft-neighbours.h"

/* Returns @n_centres rows: k-means++ and a few of Lloyd's rounds, on a sample of @points. Fails only when cancelled. */
float *ft_k_means_find (FtPoints points, size_t n_centres, guint64 seed, const FtRun *run, GError **error);
