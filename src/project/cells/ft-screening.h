/* ft-screening.h: the quality filters of `cells`, for the analyses that need no map. Doublets are not looked for. */
#pragma once

#include "project/cells/ft-cell-analyses.h"

#define FT_SCREENING_OPTIONS                                                                                           \
  &ft_option_min_genes, &ft_option_max_genes, &ft_option_min_counts, &ft_option_max_counts,                            \
      &ft_option_max_mitochondrial, &ft_option_max_ribosomal

typedef struct
{
  FtCells *cells; /* Borrowed. */
  gboolean is_applied;
  guint8 *is_kept; /* Per cell. */
  size_t n_kept;
} FtScreening;

/* Keeps every cell unless it @is_wanted and they are counts of a whole transcriptome. Fails if too few are left. */
FtScreening *ft_screening_new (const FtInputs *inputs, gboolean is_wanted, const FtRun *run, GError **error);
void ft_screening_free (FtScreening *self);

/* The kept cells alone, which may copy their expression. */
FtCells *ft_screening_dup_kept (const FtScreening *self);

/* All the cells, of which only the kept ones still have a type. */
FtCells *ft_screening_dup_typed (const FtScreening *self);

/* Fills in a row of @width for every cell from those of the kept ones, with NAN for the others. */
void ft_screening_spread (const FtScreening *self, const float *kept_rows, size_t width, float *rows);

/* Adds the table that the functions below read: "screening", with one row of `kept` if it was applied. */
void ft_screening_record (const FtScreening *self, FtTableSet *tables);

gboolean ft_screening_check_shape (const FtResult *result, GError **error);
void ft_screening_add_warning (const FtResult *result, GStrvBuilder *warnings);
void ft_screening_describe (const FtResult *result, GStrvBuilder *paragraphs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtScreening, ft_screening_free)
