/* ft-genome-scene.h: what the page is asked to show, and what a worker makes of that. It knows no widgets. */
#pragma once

#include "app/genome/ft-genome-views.h"
#include "figure/cobra/ft-cobra-figures.h"
#include "figure/cobra/ft-flux-map.h"
#include "twin/ft-conflict.h"

typedef struct
{
  FtProject *project;
  FtModel *network; /* The project's, or a copy of it with a bound that is being dragged. */
  FtGenomeView view;
  FtDrawingKind drawing;
  size_t metabolite;
  const char *reaction; /* An interned id, or NULL. */
  FtCellKey key;
} FtGenomeScene;

/* Counted and read-only. Any member but the scene may be NULL. */
typedef struct
{
  FtGenomeScene scene;
  FtResult *result;
  GError *error;     /* Why a live view has no result. */
  FtBound *conflict; /* If that is infeasibility, the bounds that cannot all hold. */
  size_t n_conflict;
  double *fluxes; /* In a live view, for each reaction of the scene's network. */
  FtFigure *figure;
  FtFigure *map; /* Of cells. */
  FtTable *table;
} FtGenomeDisplay;

gboolean ft_genome_scene_equal (const FtGenomeScene *a, const FtGenomeScene *b);

/* Keeps references to the parts of @scene, and makes nothing yet. */
FtGenomeDisplay *ft_genome_display_new (const FtGenomeScene *scene);
void ft_genome_display_unref (FtGenomeDisplay *self);
FtGenomeDisplay *ft_genome_display_ref (FtGenomeDisplay *self);

/* Blocks. Takes what still holds from @earlier, which may be NULL. */
void ft_genome_display_make (FtGenomeDisplay *self, const FtGenomeDisplay *earlier, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtGenomeDisplay, ft_genome_display_unref)
