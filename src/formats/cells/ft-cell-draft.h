/* ft-cell-draft.h: the cells of one file on their way in, and the readers that fill it.
 * A reader's errors do not name the draft's own file. */
#pragma once

#include "formats/cells/ft-cells-file.h"
#include "formats/cells/ft-lines.h"
#include "formats/cells/ft-sparse-build.h"

typedef struct
{
  const FtCellsReading *reading;
  GPtrArray *warnings; /* May be NULL. */
  const FtRun *run;
  char *path;
  char *name; /* The path as messages give it. */
  char *sample;
  gboolean is_trial; /* Most values of an HDF5 matrix are left unread; see ft-h5-trial.h. */

  /* The reader's part. */
  FtSparse matrix; /* A row per cell; it need not be tidy. */
  GStrv cells;
  GStrv symbols;      /* Whatever names the genes. */
  GStrv ids;          /* May be NULL. */
  GStrv kinds;        /* Per gene, 10x's feature type; may be NULL. */
  FtTableSet *extras; /* Never NULL. */

  FtExpressionScale scale;
} FtCellDraft;

FtCellDraft *ft_cell_draft_new (const char *path, const FtCellsReading *reading, GPtrArray *warnings, const FtRun *run);
void ft_cell_draft_free (FtCellDraft *self);

/* The warning is given the file's name. */
void ft_cell_draft_warn (const FtCellDraft *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For a matrix that was read with a row per gene, and whose columns are in range. */
void ft_cell_draft_transpose (FtCellDraft *self);

/* Keeps only genes, tidies and checks the values, settles the genes' symbols and ids, and finds the scale. */
gboolean ft_cell_draft_finish (FtCellDraft *self, GError **error);

FtExpressionScale ft_value_survey_guess_scale (const FtValueSurvey *survey);

/* Empties the finished drafts into one set of cells. Its errors name the files. */
FtCells *ft_cell_drafts_join (FtCellDraft *const *drafts, size_t n_drafts, GError **error);

/* Adds a number to each of @names that repeats an earlier one, and returns how many did. */
size_t ft_names_make_unique (GStrv names);

gboolean ft_cell_draft_read_text (FtCellDraft *self, FtLines *lines, GError **error);
gboolean ft_text_holds_cells (FtLines *lines);

/* With the lists of barcodes and genes beside it. */
gboolean ft_cell_draft_read_mtx (FtCellDraft *self, FtLines *lines, GError **error);

/* 10x's or AnnData's. */
gboolean ft_cell_draft_read_hdf5 (FtCellDraft *self, GError **error);

/* FALSE only for a sound HDF5 file that holds something else. */
gboolean ft_hdf5_may_hold_cells (const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtCellDraft, ft_cell_draft_free)
