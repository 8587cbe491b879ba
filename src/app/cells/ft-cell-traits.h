/* ft-cell-traits.h: the things that cells can be coloured or grouped by, and their values. Any thread may use these. */
#pragma once

#include "figure/cells/ft-colour-scale.h"
#include "project/ft-project.h"

typedef enum
{
  FT_TRAIT_NONE,
  FT_TRAIT_CLUSTER,
  FT_TRAIT_TYPE,
  FT_TRAIT_SAMPLE,
  FT_TRAIT_PHASE,
  FT_TRAIT_TEXT_ANNOTATION,

  /* From here on they are numbers. */
  FT_TRAIT_GENE,
  FT_TRAIT_DENOISED,
  FT_TRAIT_SCORE,
  FT_TRAIT_S_SCORE,
  FT_TRAIT_G2M_SCORE,
  FT_TRAIT_MEASURE,
  FT_TRAIT_FLUX,
  FT_TRAIT_NUMBER_ANNOTATION,
} FtTraitKind;

typedef struct
{
  FtTraitKind kind;
  const char *name; /* Interned: of the gene, set, flux or column, or the measure's word. Otherwise NULL. */
} FtTrait;

/* Neither labels nor numbers, while the result that has them is missing. */
typedef struct
{
  FtLabels *labels;
  float *numbers;
  const char *heading; /* For a legend or an axis. */
  FtColours colours;
} FtTraitValues;

static inline gboolean
ft_trait_equal (FtTrait a, FtTrait b)
{
  return a.kind == b.kind && a.name == b.name;
}

static inline gboolean
ft_trait_is_number (FtTrait trait)
{
  return trait.kind >= FT_TRAIT_GENE;
}

/* Whether it comes from the analysis `scores`. */
gboolean ft_trait_is_scored (FtTrait trait);

/* The result of `denoise`, even if it is out of date, while it is of the project's cells. Otherwise NULL. */
const FtResult *ft_project_get_denoised (const FtProject *project);

/* An array of FtTrait: all that @project, which has cells, offers. Of the genes it lists only @gene, which may be NULL,
 * and the first few that are denoised. Those of `scores` are listed even before it has run. */
GArray *ft_traits_list (const FtProject *project, const char *gene);

/* Such as "Cluster" or "PHGDH". */
char *ft_trait_dup_label (FtTrait trait);

FtTraitValues ft_trait_read (FtTrait trait, const FtProject *project);
void ft_trait_values_clear (FtTraitValues *self);

/* The names of the project's gene sets, in their order. */
GStrv ft_project_dup_gene_set_names (const FtProject *project);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtTraitValues, ft_trait_values_clear)
