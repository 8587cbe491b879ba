/* ft-findings-figures.h: the figures of `compare`. Quantities are given by id, as in twin/ft-findings.h. */
#pragma once

#include "figure/ft-figure.h"
#include "twin/ft-findings.h"

/* A box for each level with every patient's point, lines between a patient's points, and the adjusted p values. */
FtFigure *ft_figure_new_boxes (const FtResult *result, FtFactor by, const char *quantity);

/* A point for each patient, with the least-squares line and its band. */
FtFigure *ft_figure_new_scatter (const FtResult *result, const char *x, const char *y);

/* Whichever of those shows @finding. */
FtFigure *ft_figure_new_finding (const FtResult *result, const FtFinding *finding);

/* The figure for a journal: what its options name, or else the first of groups, tissues and sites that it has. */
FtFigure *ft_figure_new_for_comparison (const FtResult *result);
