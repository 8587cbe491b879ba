/* ft-methods.h: the three denoisers, each as ft_denoise() describes. They take at least one cell, gene and entry. */
#pragma once

#include "denoise/ft-denoise.h"

typedef struct
{
  const FtSparse *matrix;
  FtGeneChoice genes;
  const FtDenoiseSettings *settings;
  const FtRun *run;
  float *values; /* For the result; zeros at first. */
} FtDenoising;

gboolean ft_denoise_by_magic (const FtDenoising *task, GError **error);
gboolean ft_denoise_by_enhance (const FtDenoising *task, GError **error);
gboolean ft_denoise_by_saver (const FtDenoising *task, GError **error);
