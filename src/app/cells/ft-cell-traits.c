#include "app/cells/ft-cell-traits.h"

#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-annotations.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-flux-figures.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/denoise/ft-denoise-analysis.h"

/* The others are reached by typing their names. */
#define MAX_LISTED_GENES 30

gboolean
ft_trait_is_scored (FtTrait trait)
{
  return trait.kind == FT_TRAIT_PHASE || (trait.kind >= FT_TRAIT_SCORE && trait.kind <= FT_TRAIT_G2M_SCORE);
}

GStrv
ft_project_dup_gene_set_names (const FtProject *project)
{
  const FtTableSet *attachment = ft_assets_get_attachment (project->inputs.assets, FT_GENE_SETS_ATTACHMENT);
  const FtTable *sets = attachment != NULL ? ft_table_set_get_table (attachment, "sets") : NULL;
  const size_t column = sets != NULL ? ft_table_find_column (sets, "set") : FT_NONE;
  const gboolean is_sound = column != FT_NONE && ft_table_get_column_type (sets, column) == FT_COLUMN_TEXT;
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const char *last = NULL;

  for (size_t row = 0; is_sound && row < ft_table_get_n_rows (sets); row++)
    {
      const char *name = ft_table_get_text (sets, row, column);

      if (g_strcmp0 (name, last) != 0 && g_hash_table_add (seen, (char *) name))
        g_strv_builder_add (names, name);
      last = name;
    }
  return g_strv_builder_end (names);
}

static void
add_trait (GArray *traits, FtTraitKind kind, const char *name)
{
  const FtTrait trait = { kind, g_intern_string (name) };

  g_array_append_val (traits, trait);
}

/* A result that is out of date may be of other cells. */
static FtFluxAtlas *
new_flux_atlas (const FtProject *project)
{
  return ft_project_is_up_to_date (project, project->current, &ft_analysis_cell_flux)
             ? ft_flux_atlas_new (ft_project_get_result (project, &ft_analysis_cell_flux))
             : NULL;
}

const FtResult *
ft_project_get_denoised (const FtProject *project)
{
  const FtResult *result = ft_project_get_result (project, &ft_analysis_denoise);
  const FtExpression *expression = ft_assets_get_cells (project->inputs.assets)->expression;

  return result != NULL && ft_assets_get_cells (result->inputs.assets)->expression == expression ? result : NULL;
}

static void
add_denoised (GArray *traits, const FtResult *denoised, const char *gene)
{
  const FtTable *genes = ft_table_set_get_table (denoised->tables, "genes");
  const size_t chosen = gene != NULL ? ft_denoised_find_gene (denoised, gene) : FT_NONE;

  if (chosen != FT_NONE)
    add_trait (traits, FT_TRAIT_DENOISED, gene);
  for (size_t row = 0; row < MIN (ft_table_get_n_rows (genes), MAX_LISTED_GENES); row++)
    if (row != chosen)
      add_trait (traits, FT_TRAIT_DENOISED, ft_table_read_text (genes, row, "gene"));
}

GArray *
ft_traits_list (const FtProject *project, const char *gene)
{
  const FtCells *cells = ft_assets_get_cells (project->inputs.assets);
  const FtTable *annotations = ft_table_set_get_table (cells->extras, "annotations");
  const gboolean is_clustered = ft_project_get_result (project, &ft_analysis_cells) != NULL;
  g_auto (GStrv) sets = ft_project_dup_gene_set_names (project);
  g_autoptr (FtFluxAtlas) atlas = new_flux_atlas (project);
  GArray *traits = g_array_new (FALSE, FALSE, sizeof (FtTrait));

  if (is_clustered)
    add_trait (traits, FT_TRAIT_CLUSTER, NULL);
  add_trait (traits, FT_TRAIT_TYPE, NULL);
  add_trait (traits, FT_TRAIT_SAMPLE, NULL);
  add_trait (traits, FT_TRAIT_PHASE, NULL);
  if (gene != NULL && ft_expression_find_gene (cells->expression, gene) != FT_NONE)
    add_trait (traits, FT_TRAIT_GENE, gene);
  if (ft_project_is_up_to_date (project, project->current, &ft_analysis_denoise))
    add_denoised (traits, ft_project_get_denoised (project), gene);
  for (FtCellMeasure measure = 0; is_clustered && measure < FT_N_CELL_MEASURES; measure++)
    add_trait (traits, FT_TRAIT_MEASURE, ft_cell_measure_get_word (measure));
  add_trait (traits, FT_TRAIT_S_SCORE, NULL);
  add_trait (traits, FT_TRAIT_G2M_SCORE, NULL);
  for (size_t i = 0; annotations != NULL && i < ft_table_get_n_columns (annotations); i++)
    add_trait (traits,
               ft_table_get_column_type (annotations, i) == FT_COLUMN_TEXT ? FT_TRAIT_TEXT_ANNOTATION
                                                                           : FT_TRAIT_NUMBER_ANNOTATION,
               ft_table_get_column_name (annotations, i));
  for (char **set = sets; *set != NULL; set++)
    add_trait (traits, FT_TRAIT_SCORE, *set);
  for (guint i = 0; atlas != NULL && i < atlas->steps->names->len; i++)
    add_trait (traits, FT_TRAIT_FLUX, atlas->steps->names->pdata[i]);
  return traits;
}

static FtCellMeasure
find_measure (const char *word)
{
  FtCellMeasure measure = FT_N_CELL_MEASURES - 1;

  while (measure > 0 && !g_str_equal (ft_cell_measure_get_word (measure), word))
    measure--;
  return measure;
}

/* A label short of its ornament. */
static const char *
get_name (FtTrait trait)
{
  static const char *const fixed[FT_TRAIT_NUMBER_ANNOTATION + 1] = {
    [FT_TRAIT_NONE] = N_ ("None"),
    [FT_TRAIT_CLUSTER] = N_ ("Cluster"),
    [FT_TRAIT_TYPE] = N_ ("Type"),
    [FT_TRAIT_SAMPLE] = N_ ("Sample"),
    [FT_TRAIT_PHASE] = N_ ("Cell-cycle phase"),
    [FT_TRAIT_S_SCORE] = N_ ("S phase score"),
    [FT_TRAIT_G2M_SCORE] = N_ ("G2/M phase score"),
  };

  if (trait.kind == FT_TRAIT_MEASURE)
    return ft_cell_measure_get_label (find_measure (trait.name));
  return trait.name != NULL ? trait.name : _ (fixed[trait.kind]);
}

char *
ft_trait_dup_label (FtTrait trait)
{
  if (trait.kind == FT_TRAIT_SCORE)
    return g_strdup_printf (_ ("%s score"), trait.name);
  if (trait.kind == FT_TRAIT_DENOISED)
    return g_strdup_printf (_ ("%s, denoised"), trait.name);
  if (trait.kind == FT_TRAIT_FLUX)
    return g_strdup_printf (_ ("Flux: %s"), trait.name);
  if (trait.kind == FT_TRAIT_TEXT_ANNOTATION || trait.kind == FT_TRAIT_NUMBER_ANNOTATION)
    return g_strdup_printf (_ ("%s (annotation)"), trait.name);
  return g_strdup (get_name (trait));
}

static void
read_scored (FtTraitValues *self, FtTrait trait, const FtResult *result)
{
  g_autoptr (FtCellScores) scores = ft_cell_scores_new (result->tables);
  const float *values = NULL;

  if (trait.kind == FT_TRAIT_PHASE)
    {
      self->labels = ft_labels_ref (scores->phases);
      return;
    }
  if (trait.kind != FT_TRAIT_SCORE)
    values = trait.kind == FT_TRAIT_S_SCORE ? scores->s_scores : scores->g2m_scores;
  for (size_t i = 0; trait.kind == FT_TRAIT_SCORE && i < scores->n_sets; i++)
    if (g_str_equal (scores->sets[i].name, trait.name))
      values = scores->sets[i].values;
  self->numbers = FT_DUP (values, scores->n_cells);
  self->heading = "Score, above genes as highly expressed";
  self->colours = FT_COLOURS_SIGNED;
}

static void
read_mapped (FtTraitValues *self, FtTrait trait, const FtResult *result)
{
  g_autoptr (FtCellMap) map = ft_cell_map_new (result->tables);

  if (trait.kind == FT_TRAIT_CLUSTER)
    self->labels = ft_labels_ref (map->clusters);
  else
    self->numbers = FT_DUP (map->measures[find_measure (trait.name)], map->n_cells);
}

static void
read_flux (FtTraitValues *self, FtTrait trait, const FtProject *project)
{
  g_autoptr (FtFluxAtlas) atlas = new_flux_atlas (project);

  if (atlas != NULL)
    self->numbers = ft_flux_atlas_dup_step_fluxes (atlas, ft_labels_find (atlas->steps, trait.name));
  self->heading = "Flux (relative)";
}

static void
read_denoised (FtTraitValues *self, FtTrait trait, const FtResult *result)
{
  const size_t gene = result != NULL ? ft_denoised_find_gene (result, trait.name) : FT_NONE;

  if (gene == FT_NONE)
    return;
  self->numbers = ft_denoised_dup_gene (result, gene);
  self->heading = ft_denoised_has_counts (result) ? "Counts" : "Log-normalised expression";
  self->colours = FT_COLOURS_AMOUNT;
}

static float *
dup_column (const FtCells *cells, const char *name)
{
  const FtTable *annotations = ft_table_set_get_table (cells->extras, "annotations");
  const size_t column = ft_table_find_column (annotations, name);
  float *numbers = g_new (float, ft_cells_count (cells));

  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    numbers[cell] = (float) ft_table_get_number (annotations, cell, column);
  return numbers;
}

FtTraitValues
ft_trait_read (FtTrait trait, const FtProject *project)
{
  const FtCells *cells = ft_assets_get_cells (project->inputs.assets);
  const FtResult *mapped = ft_project_get_result (project, &ft_analysis_cells);
  const FtResult *scored = ft_project_get_result (project, &ft_analysis_scores);
  FtTraitValues self = { .heading = get_name (trait) };

  if (ft_trait_is_scored (trait) && scored != NULL)
    read_scored (&self, trait, scored);
  else if ((trait.kind == FT_TRAIT_CLUSTER || trait.kind == FT_TRAIT_MEASURE) && mapped != NULL)
    read_mapped (&self, trait, mapped);
  else if (trait.kind == FT_TRAIT_TYPE || trait.kind == FT_TRAIT_SAMPLE)
    self.labels = ft_labels_ref (trait.kind == FT_TRAIT_TYPE ? cells->types : cells->samples);
  else if (trait.kind == FT_TRAIT_TEXT_ANNOTATION)
    self.labels = ft_cells_dup_annotation (cells, trait.name, NULL, NULL);
  else if (trait.kind == FT_TRAIT_NUMBER_ANNOTATION)
    self.numbers = dup_column (cells, trait.name);
  else if (trait.kind == FT_TRAIT_FLUX)
    read_flux (&self, trait, project);
  else if (trait.kind == FT_TRAIT_DENOISED)
    read_denoised (&self, trait, ft_project_get_denoised (project));
  else if (trait.kind == FT_TRAIT_GENE)
    {
      self.numbers = ft_cells_dup_gene (cells, ft_expression_find_gene (cells->expression, trait.name));
      self.heading = "Log-normalised expression";
      self.colours = FT_COLOURS_AMOUNT;
    }
  return self;
}

void
ft_trait_values_clear (FtTraitValues *self)
{
  g_clear_pointer (&self->labels, ft_labels_unref);
  g_clear_pointer (&self->numbers, g_free);
}
