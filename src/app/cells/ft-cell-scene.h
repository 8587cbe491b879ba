/* ft-cell-scene.h: what the Cells page is asked to show, and the figures of it. Any thread may make them. */
#pragma once

#include "app/cells/ft-cell-traits.h"

/* Its traits are among those that the project lists. */
typedef struct
{
  FtProject *project;    /* It has cells. */
  const char *embedding; /* Interned: one of the cells' own maps, or NULL for the analysis's. */
  FtTrait colour;
  FtTrait number; /* For violins; it may be none, as may the split. */
  FtTrait group;
  FtTrait split;
  GBytes *selection; /* Or NULL. */
} FtCellScene;

/* A copy has references of its own, which ft_cell_scene_clear() drops. */
FtCellScene ft_cell_scene_copy (const FtCellScene *self);
void ft_cell_scene_clear (FtCellScene *self);
gboolean ft_cell_scene_equal (const FtCellScene *a, const FtCellScene *b);

/* Each returns NULL while there is nothing to draw. */
FtFigure *ft_cell_scene_new_quality (const FtCellScene *self);
FtFigure *ft_cell_scene_new_map (const FtCellScene *self);
FtFigure *ft_cell_scene_new_violins (const FtCellScene *self);
FtFigure *ft_cell_scene_new_selection_violins (const FtCellScene *self);
FtFigure *ft_cell_scene_new_butterfly (const FtCellScene *self);

/* The denoised gene that is its number, beside the same as measured: as violins, under maps if the cells have one. */
FtFigure *ft_cell_scene_new_denoising (const FtCellScene *self);
