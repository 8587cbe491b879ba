/* ft-model-gaps.h: what a valid model still lacks before a twin can be trained on it. */
#pragma once

#include "model/ft-model.h"

typedef enum
{
  FT_GAP_NO_REACTIONS,
  FT_GAP_NO_ATOM_MAP, /* Of a reaction that label would pass through. */
  FT_GAP_NO_LABELLED_INPUT,
  FT_GAP_NO_LABEL_POSITIONS, /* Of an input that is cleaved. */
  FT_GAP_NOTHING_MEASURED,
  FT_GAP_NO_SOURCE_GROUP,
  FT_GAP_INFINITE_BOUND,
  FT_GAP_DEAD_END, /* A balanced metabolite that is only made or only used. */
} FtGapKind;

typedef struct
{
  FtGapKind kind;
  size_t reaction; /* The part concerned. Either or both may be FT_NONE. */
  size_t metabolite;
  gboolean blocks; /* Training would fail or mislead. The others deserve a look, but may be harmless. */
  char *message;   /* Translated; says what to do. */
} FtGap;

/* Returns an array of FtGap, which owns the messages. It is empty for a complete model. */
GArray *ft_model_find_gaps (const FtModel *model);

/* Fails with FT_ERROR_INVALID_DATA and the messages of the gaps that block training, one to a line. */
gboolean ft_model_check_gaps (const FtModel *model, GError **error);
