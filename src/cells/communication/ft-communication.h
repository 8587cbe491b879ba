/* ft-communication.h: which cell types send a metabolite to which, after MEBOCOST (Zheng et al. 2022). */
#pragma once

#include "base/ft-table-set.h"
#include "cells/communication/ft-shuffles.h"

#define FT_MAX_SIGNALS ((size_t) 5000000)

typedef enum
{
  /* p = (1 + hits) / (1 + shuffles), where a tie is a hit. A signal that is not abundant has p = 1 before the
   * adjustment. Signals with few hits are shuffled further while the number of shuffles is what limits them. */
  FT_SIGNAL_TEST_STANDARD,

  /* p = hits / shuffles, where only a higher score is a hit, and such signals are struck out after the adjustment. */
  FT_SIGNAL_TEST_PAPER,
} FtSignalTest;

typedef struct
{
  FtSignalTest test;
  size_t n_shuffles;
  guint64 seed;
  double least_share;     /* Of a type's cells, that must be exceeded by those above the cut-off. */
  double presence_cutoff; /* Each is NAN for the first quartile of the positive values. */
  double sensor_cutoff;
} FtCommunicationSettings;

/* The columns of the table "details". */
typedef enum
{
  FT_SIGNAL_METABOLITE,
  FT_SIGNAL_SENSOR,
  FT_SIGNAL_SENDER,
  FT_SIGNAL_RECEIVER,
  FT_SIGNAL_SCORE,
  FT_SIGNAL_FDR,
  FT_SIGNAL_RAW,
  FT_SIGNAL_P,
  FT_SIGNAL_HITS,
  FT_SIGNAL_SHUFFLES,
  FT_SIGNAL_SENDER_SHARE,
  FT_SIGNAL_RECEIVER_SHARE,
  FT_N_SIGNAL_COLUMNS,
} FtSignalColumn;

/* Cells without a type are left out.
 *   details   metabolite, sensor, sender, receiver, score, fdr, raw, p, hits, shuffles, sender_share, receiver_share
 *             (every signal, by rising FDR and then falling score)
 *   presence  metabolite, type, mean, share
 *   types     type, cells
 *   cutoffs   presence, sensor */
FtTableSet *ft_communicate (const FtCells *cells, const FtMetaboliteGenes *genes,
                            const FtCommunicationSettings *settings, const FtRun *run, GError **error);

/* Sets the p value and FDR of each signal from its counts. */
void ft_signals_test (FtSignal *signals, size_t n_signals, FtSignalTest test);

/* What a signal adds to the overall score of its pair of types: -log10 FDR if it is significant, otherwise 0. */
double ft_signal_get_evidence (double fdr);

/* Sums the significant signals of @metabolite, or of all if that is NULL, in the tables of ft_communicate().
 *   sender, receiver, signals, overall    (every receiver for each sender in turn, both in the order of `types`) */
FtTable *ft_communication_new_pairs (const FtTableSet *tables, const char *metabolite);

/* The details of @metabolite, or of all, as far as the FDR. */
FtTable *ft_communication_new_signals (const FtTableSet *tables, const char *metabolite);
