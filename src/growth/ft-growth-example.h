/* ft-growth-example.h: a synthetic experiment, from our own simulator. */
#pragma once

#include "growth/ft-growth-model.h"

#define FT_GROWTH_EXAMPLE_NOISE 0.02

/* The truth behind the example: the typical values, and an inhibitor at the doses 2 and 10. */
FtGrowthModel *ft_growth_example_new_model (void);

/* A table of readings, every 3 h for 4 days, from 300 wells at three seeding densities: 120 untreated at ten levels of
 * glucose, and 180 at five levels with none or one of the model's two doses. @noise is relative, and the wells' k_bys
 * have the model's scatter. */
FtTable *ft_growth_example_simulate (const FtGrowthModel *truth, double noise, guint64 seed, GError **error);
