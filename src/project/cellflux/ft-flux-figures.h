/* ft-flux-figures.h: the figures of single-cell fluxes. Each returns NULL if there is nothing to draw. */
#pragma once

#include "figure/ft-figure.h"
#include "project/cellflux/ft-cell-flux-view.h"

/* A result of `cell-flux`, sorted for drawing. Read-only. */
typedef struct
{
  FtResult *result;
  FtFluxView *view;
  FtModel *model;
  FtLabels *samples; /* Of each group. */
  FtLabels *types;   /* Likewise, with a name for cells that have none. */
  FtLabels *steps;   /* Of each reaction. The same chemistry in several cell types is one step. */
  guint32 main_type; /* That of the most cells, borrowed ones apart. */
} FtFluxAtlas;

FtFluxAtlas *ft_flux_atlas_new (const FtResult *result);
void ft_flux_atlas_free (FtFluxAtlas *self);

/* Returns FT_NONE if the sample has no such cells. */
size_t ft_flux_atlas_find_group (const FtFluxAtlas *self, guint32 sample, guint32 type);

/* Such as "Synthesis, Neuron". @type may be "". */
char *ft_flux_atlas_dup_reaction_label (const FtFluxAtlas *self, const char *reaction, const char *type);

/* Such as "Tumour serine: Plasma", for the id of a share. */
char *ft_flux_atlas_dup_source_label (const FtFluxAtlas *self, const char *quantity);

/* The flux of @step in each of the result's cells; NAN in those that do not run it. */
float *ft_flux_atlas_dup_step_fluxes (const FtFluxAtlas *self, guint32 step);

/* The cluster of each cell of each group in turn, or NULL if @clusters is of other cells. */
FtLabels *ft_flux_atlas_dup_clusters (const FtFluxAtlas *self, const FtResult *clusters);

/* Each analysis's figure for a journal, as its new_figure(). */
FtFigure *ft_figure_new_cell_flux_summary (const FtResult *result);
FtFigure *ft_figure_new_knock_down_summary (const FtResult *knock_down);
FtFigure *ft_figure_new_flux_clusters_summary (const FtResult *clusters);

/* A panel for each metabolite and cell type. */
FtFigure *ft_figure_new_flux_shares (const FtFluxAtlas *atlas);

/* A panel for each share of @type, against the result of `predict`, with Pearson's r across the samples. */
FtFigure *ft_figure_new_twin_agreement (const FtFluxAtlas *atlas, const FtResult *prediction, guint32 type);

/* By sample and cell type. With @sample FT_UNLABELLED they are of all samples. */
FtFigure *ft_figure_new_flux_violins (const FtFluxAtlas *atlas, guint32 step, guint32 sample);

typedef struct
{
  const float *places; /* x and y for each of the result's cells. */
  const char *name;    /* Of the map; NULL for the UMAP. */
  guint32 sample;      /* The only one to show, or FT_UNLABELLED. */
} FtFluxPlaces;

/* Both are made by ft_figure_new_cell_map(). */
FtFigure *ft_figure_new_flux_on_map (const FtFluxAtlas *atlas, guint32 step, const FtFluxPlaces *places);
FtFigure *ft_figure_new_flux_cluster_map (const FtFluxAtlas *atlas, const FtResult *clusters,
                                          const FtFluxPlaces *places);

/* For a canvas. NULL too if the model is too large to draw. */
FtFigure *ft_figure_new_group_pathway (const FtFluxAtlas *atlas, size_t group);

/* Whether the heat map of stress has room for every sample. If not, it shows @sample. */
gboolean ft_flux_stress_fits_all (const FtFluxAtlas *atlas);
FtFigure *ft_figure_new_flux_stress (const FtFluxAtlas *atlas, guint32 sample);

FtFigure *ft_figure_new_gene_sensitivity (const FtFluxAtlas *atlas, guint32 step, guint32 sample);

/* @atlas only supplies names, and may be NULL. */
FtFigure *ft_figure_new_knock_down (const FtFluxAtlas *atlas, const FtResult *knock_down, const char *sample);

/* Reactions, cluster by cluster, against the clusters of cells. NULL if @clusters is of other cells or reactions. */
FtFigure *ft_figure_new_flux_clusters (const FtFluxAtlas *atlas, const FtResult *clusters);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtFluxAtlas, ft_flux_atlas_free)
