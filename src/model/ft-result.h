/* ft-result.h: the tables that an analysis made, with everything that made them. Read-only. */
#pragma once

#include "base/ft-options.h"
#include "base/ft-table-set.h"
#include "model/ft-assets.h"
#include "model/ft-samples.h"

typedef struct
{
  FtModel *model;
  FtSamples *samples; /* NULL for an analysis that needs none. */
  FtOptions *options;
  FtAssets *assets; /* May be NULL. */
} FtInputs;

typedef struct
{
  const char *analysis; /* Its command; interned. */
  const char *version;  /* Of the program; interned. */
  guint engine;         /* The version of the analysis that made it. */
  FtInputs inputs;
  FtTableSet *tables;
} FtResult;

/* Keeps references to @inputs and @tables. */
FtResult *ft_result_new (const char *analysis, const FtInputs *inputs, FtTableSet *tables);
FtResult *ft_result_ref (FtResult *self);
void ft_result_unref (FtResult *self);

/* A cell, by the names of its table and column. */
const char *ft_result_read_text (const FtResult *self, const char *table, size_t row, const char *column);
double ft_result_read_number (const FtResult *self, const char *table, size_t row, const char *column);

/* Returns new references to the same inputs, which ft_inputs_clear() drops. */
FtInputs ft_inputs_copy (const FtInputs *inputs);
void ft_inputs_clear (FtInputs *inputs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtResult, ft_result_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtInputs, ft_inputs_clear)
