/* ft-logistic.h: the logistic curve  K / (1 + (K / c0 - 1) exp (-r t)),  for wells with no glucose series. */
#pragma once

#include "base/ft-statistics.h"
#include "growth/ft-wells.h"

typedef struct
{
  FtEffect rate;     /* Per day. */
  FtEffect capacity; /* Its interval has no upper end while the curves have not begun to level off. */
  FtEffect start;
  double squares;       /* The residuals' sum. */
  double usual_seeding; /* The first reading that the start stands for; 0 if all wells share it. */
} FtLogistic;

/* One curve through the live readings of all @wells, by plain least squares. There is at least one well. Wells
 * that were seeded at plainly different densities start in proportion to their first readings. */
FtLogistic ft_logistic_fit (FtWellList wells);
double ft_logistic_get_start (const FtLogistic *self, const FtWell *well);

/* The confluence that @self reaches @hours after it was @start. */
double ft_logistic_follow (const FtLogistic *self, double start, double hours);

/* The same for reading @time of @well, from its first. */
double ft_logistic_predict (const FtLogistic *self, const FtWell *well, size_t time);
