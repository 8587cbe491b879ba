/* ft-genome-views.h: what the Genome scale page can show, and what each view needs. */
#pragma once

#include "project/ft-project.h"

typedef enum
{
  FT_GENOME_FLUXES, /* The first three keep the flux balance up to date by themselves. */
  FT_GENOME_REACTIONS,
  FT_GENOME_MEDIUM,
  FT_GENOME_RANGES,
  FT_GENOME_BLOCKED,
  FT_GENOME_KNOCKOUTS,
  FT_GENOME_CELLS,
  FT_GENOME_SPARSITY,
  FT_GENOME_CONTEXTS,
  FT_GENOME_RESCUE,
  FT_GENOME_SAMPLED,
  FT_GENOME_CONVERGENCE,
  FT_GENOME_GROUPS,
  FT_N_GENOME_VIEWS,
} FtGenomeView;

/* Text is marked with N_(). */
typedef struct
{
  const char *title;
  const FtAnalysis *analysis;
  const char *table;               /* Of the result; without it, the view has nothing to show. */
  const char *sources;             /* The files that it offers to load: see ft-genome-files.h. */
  const FtOptionSpec *main_option; /* Shown outside the disclosure, or NULL. */
  const char *purpose;
  const char *run_label;
  const FtOptionSpec *flag; /* Which running it switches on, or NULL. */
} FtGenomeViewInfo;

extern const FtGenomeViewInfo ft_genome_views[FT_N_GENOME_VIEWS];

static inline gboolean
ft_genome_view_is_live (FtGenomeView view)
{
  return view <= FT_GENOME_MEDIUM;
}

/* The project's result, if it has what @view shows. */
FtResult *ft_genome_view_get_result (FtGenomeView view, const FtProject *project);

/* What must be loaded before @view can run. The text is translated, and all is NULL if nothing must. */
typedef struct
{
  const char *title;
  const char *description;
  const char *source;
} FtGenomeNeed;

FtGenomeNeed ft_genome_view_get_need (FtGenomeView view, const FtProject *project);
