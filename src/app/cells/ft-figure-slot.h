/* ft-figure-slot.h: keeps one figure in step with a scene, making it on a worker. Unlike a job it shows no progress and
 * holds nothing up, and of the scenes that arrive while it is busy only the last is drawn. */
#pragma once

#include "app/cells/ft-cell-scene.h"
#include "app/widgets/ft-page.h"

typedef struct
{
  FtPage *owner; /* Holds the slot. */
  FtFigure *(*make) (const FtCellScene *scene);
  void (*take) (FtPage *owner, FtFigure *figure); /* On the main thread. The figure may be NULL. */

  /* Private. */
  FtCellScene wanted;
  gboolean is_busy;
} FtFigureSlot;

void ft_figure_slot_show (FtFigureSlot *self, const FtCellScene *scene);

/* Forgets the scene, and any figure that is on its way. The owner calls it when it leaves its window. */
void ft_figure_slot_forget (FtFigureSlot *self);
