/* ft-test-flux-pathways.h: the true fluxes and MIDs behind ft-test-flux-cells.h. */
#pragma once

#include "base/ft-rng.h"
#include "model/ft-samples.h"

#define FT_TEST_MOST_TYPES 3
#define FT_TEST_MOST_KINDS 17
#define FT_TEST_MOST_SHARES 3

/* All zero gives serine at steady state, measured without noise, whose sources are labelled unlike each other. */
typedef struct
{
  gboolean is_purine;
  gboolean has_like_sources;
  gboolean is_transient; /* The label is still rising. */
  double efficiency_sd;  /* Of the log of each reaction's transcripts per flux, which differs by sample. */
  double noise;          /* The SD of each measured fraction. */
} FtTestFluxDesign;

/* For each cell type, a value for each kind of reaction. */
typedef struct
{
  double of[FT_TEST_MOST_TYPES][FT_TEST_MOST_KINDS];
} FtTestTypeFluxes;

typedef struct
{
  const char *model;
  size_t n_kinds;
  size_t n_types;
  size_t kind_stride; /* The network's index of a reaction is its kind and its type times these. */
  size_t type_stride;
  const char *type_names[FT_TEST_MOST_TYPES];

  /* The shares of neoplastic cells, which are the second type. */
  size_t n_shares;
  const char *quantities[FT_TEST_MOST_SHARES];
  size_t sources[FT_TEST_MOST_SHARES];

  size_t (*get_type) (size_t cell, size_t n_cells);
  void (*draw_usual) (FtRng *rng, FtTestTypeFluxes *usual);
  void (*draw_cell) (FtRng *rng, size_t type, const double *usual, double *fluxes);
  void (*add_mids) (FtSample *sample, FtRng *rng, const FtTestFluxDesign *design, const FtTestTypeFluxes *means);
} FtTestFluxPathway;

extern const FtTestFluxPathway ft_test_serine_pathway;
extern const FtTestFluxPathway ft_test_purine_pathway;

/* Log-normal with the mean 1. */
double ft_test_draw_factor (FtRng *rng, double sd);
