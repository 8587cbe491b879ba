/* ft-logistic.h: the logistic curve  K / (1 + (K / c0 - 1) exp (-r t)),  for wells with no glucose series. */
#pragma once

#include "base/ft-statistics.h"
#include "growth/ft-wells.h"

typedef struct
{
  FtEffect rate;     /* Per day. */
  FtEffect capacity; /* Its interval has no upper end while the curves have not begun to level off. */
  FtEffect start;
  double squares; /* The residuals' sum. */
} FtLogistic;

/* One curve through the live readings of all @wells, by plain least squares. There is at least one well. */
FtLogistic ft_logistic_fit (FtWellList wells);

/* The confluence that @self reaches @hours after it was @start. */
double ft_logistic_follow (const FtLogistic *self, double start, double hours);

/* The same for reading @time of @well, from its first. */
double ft_logistic_predict (const FtLogistic *self, const FtWell *well, size_t time);
