/* ft-culture.h: the equations of a well of cells that share a limited store of glucose, and their integration.
 * docs/growth.md gives them in full. Rates are per day. */
#pragma once

#include "base/ft-run.h"
#include "growth/ft-wells.h"

typedef struct
{
  double capacity;          /* Cells in a confluent well. */
  double half_rate_glucose; /* mM, like the next. */
  double least_glucose;
} FtGrowthConstants;

#define FT_DEFAULT_CAPACITY 80000
#define FT_DEFAULT_HALF_RATE_GLUCOSE 0.5
#define FT_DEFAULT_LEAST_GLUCOSE 0.01
#define FT_DEFAULT_GROWTH_CONSTANTS                                                                                    \
  ((FtGrowthConstants){ FT_DEFAULT_CAPACITY, FT_DEFAULT_HALF_RATE_GLUCOSE, FT_DEFAULT_LEAST_GLUCOSE })

/* Gives about seven figures. */
#define FT_CULTURE_TOLERANCE 1e-8

typedef enum
{
  FT_CULTURE_K_P,
  FT_CULTURE_K_D,
  FT_CULTURE_V,    /* mM per cell and day. */
  FT_CULTURE_G_IN, /* Per cell. */
  FT_CULTURE_K_BYS,
  FT_CULTURE_LIVE, /* Confluence at 0 h, like the next. */
  FT_CULTURE_DEAD,
  FT_N_CULTURE_INPUTS,
} FtCultureInput;

typedef struct
{
  FtCover cover;
  double glucose;
} FtCultureState;

typedef struct
{
  FtCover by[FT_N_CULTURE_INPUTS];
} FtCultureSlopes;

typedef struct
{
  double inputs[FT_N_CULTURE_INPUTS];
  double glucose; /* At 0 h. */
  size_t n_times;
  const double *hours; /* Rising. */

  /* One of each is written for each time. The slopes are NULL for all the cultures of a call, or for none. */
  FtCultureState *states;
  FtCultureSlopes *slopes;
} FtCulture;

/* Fails with FT_ERROR_NUMERICAL where the rates are too extreme to follow. */
gboolean ft_cultures_simulate (const FtGrowthConstants *constants, double tolerance, const FtCulture *cultures,
                               size_t n_cultures, const FtRun *run, GError **error);

/* The part of @glucose that @n_cells can reach. */
static inline double
ft_accessible_glucose (double glucose, double inhibition, double n_cells)
{
  return glucose / (1.0 + inhibition * n_cells);
}
