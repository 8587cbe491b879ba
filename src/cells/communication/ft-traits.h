/* ft-traits.h: what communication is scored from: each typed cell's presence of metabolites and expression of sensors.
 */
#pragma once

#include "base/ft-run.h"
#include "cells/communication/ft-metabolite-genes.h"
#include "model/ft-cells.h"

#define FT_MAX_COMMUNICATING_TYPES 100

/* A metabolite that the cells can make, with one of its sensors. */
typedef struct
{
  const char *metabolite; /* Both borrowed. */
  const char *sensor;
  size_t presence; /* Both are traits. */
  size_t expression;
} FtChannel;

typedef struct
{
  size_t n_types; /* Those that have cells. */
  const char *type_names[FT_MAX_COMMUNICATING_TYPES];
  size_t type_sizes[FT_MAX_COMMUNICATING_TYPES];
  size_t n_cells; /* Those that have a type. */
  guint8 *types;

  size_t n_traits;
  float *values; /* A row of traits per cell. */
  FtChannel *channels;
  size_t n_channels;

  /* The first quartiles of all positive values, of metabolites and sensors without a channel too. */
  double presence_quartile;
  double sensor_quartile;
} FtTraits;

/* Fails unless @cells have from two to FT_MAX_COMMUNICATING_TYPES types. */
gboolean ft_traits_check_types (const FtCells *cells, GError **error);

/* Both arguments must outlive it. Also fails if there is no channel. */
FtTraits *ft_traits_new (const FtCells *cells, const FtMetaboliteGenes *genes, const FtRun *run, GError **error);
void ft_traits_free (FtTraits *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtTraits, ft_traits_free)
