/* ft-label-violins.h: how a number is spread among the cells of each label. */
#pragma once

#include "figure/ft-plot.h"
#include "model/ft-labels.h"

/* The figure keeps only summaries, and copies the text. */
typedef struct
{
  const char *title;
  const char *value_title; /* With the unit. */
  const float *values;     /* One for each item of @labels. NAN is left out, as are unlabelled cells. */
  const FtLabels *labels;  /* A column for each that has values. */

  /* The rest may be zero. */
  const FtLabels *split; /* Within each column, a violin for each of these; two share one, as its halves. */
  FtScale scale;         /* Linear, percent or log. */
  const double *limits;  /* Thresholds, drawn as dashed lines. */
  size_t n_limits;
} FtLabelViolinsSpec;

/* Its data has a row for each violin: label, split (if any), cells, mean, q05, q25, median, q75, q95. */
FtFigure *ft_figure_new_label_violins (const FtLabelViolinsSpec *spec);
