/* ft-test-figures.h: where a figure puts its text. */
#pragma once

#include "figure/ft-figure.h"

/* Draws @figure, and returns an array of FtPlacedText. */
GArray *ft_test_place_texts (const FtFigure *figure, double width, double height, double font_size);

/* Fails the test for each of @texts that is off the page, or overlaps another by more than @slack. */
void ft_test_check_apart (const FtFigure *figure, const GArray *texts, double width, double height, double slack);
