#include "cells/communication/ft-traits.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-quantile.h"
#include "model/ft-normalise.h"

static size_t *
dup_type_sizes (const FtLabels *types)
{
  size_t *sizes = g_new0 (size_t, types->names->len + 1);

  for (size_t cell = 0; cell < types->n_items; cell++)
    if (types->codes[cell] != FT_UNLABELLED)
      sizes[types->codes[cell]]++;
  return sizes;
}

gboolean
ft_traits_check_types (const FtCells *cells, GError **error)
{
  g_autofree size_t *sizes = dup_type_sizes (cells->types);
  size_t n_types = 0;

  for (size_t code = 0; code < cells->types->names->len; code++)
    n_types += sizes[code] > 0;
  if (n_types < 2)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("Communication needs at least two cell types, and the cells have %zu. Name them on the Cells "
                       "page, or give a table of types (--types)."),
                    n_types);
  if (n_types > FT_MAX_COMMUNICATING_TYPES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The cells have %zu types, and communication takes at most %d."),
                    n_types, FT_MAX_COMMUNICATING_TYPES);
  return TRUE;
}

static void
take_types (FtTraits *self, const FtLabels *types)
{
  g_autofree size_t *sizes = dup_type_sizes (types);
  g_autofree guint8 *places = g_new0 (guint8, types->names->len);

  for (size_t code = 0; code < types->names->len; code++)
    if (sizes[code] > 0)
      {
        places[code] = (guint8) self->n_types;
        self->type_names[self->n_types] = types->names->pdata[code];
        self->type_sizes[self->n_types++] = sizes[code];
      }
  self->types = g_new (guint8, types->n_items);
  for (size_t cell = 0; cell < types->n_items; cell++)
    if (types->codes[cell] != FT_UNLABELLED)
      self->types[self->n_cells++] = places[types->codes[cell]];
}

/* Traits are kept from 1 here, so that 0 is "none". */
typedef struct
{
  const FtMetaboliteGenes *genes;
  size_t *metabolite_traits;
  size_t *gene_traits;
  guint8 *is_sensor; /* Per gene of @genes, like the last. */
  GArray *presences; /* All positive values. */
  GArray *sensors;
} Survey;

static void
find_channels (FtTraits *self, const Survey *survey, const FtExpression *expression)
{
  for (size_t i = 0; i < survey->genes->n_metabolites; i++)
    {
      const FtMetaboliteEntry *entry = &survey->genes->metabolites[i];

      for (size_t j = 0; j < entry->lists[FT_GENE_SENSES].n; j++)
        {
          const size_t place = entry->lists[FT_GENE_SENSES].places[j];

          survey->is_sensor[place] = TRUE;
          if (entry->lists[FT_GENE_MAKES].n == 0)
            continue;
          if (survey->metabolite_traits[i] == 0)
            survey->metabolite_traits[i] = ++self->n_traits;
          if (survey->gene_traits[place] == 0)
            survey->gene_traits[place] = ++self->n_traits;
          FT_APPEND (self->channels, self->n_channels,
                     ((FtChannel){ entry->name, expression->symbols[survey->genes->genes[place]],
                                   survey->metabolite_traits[i] - 1, survey->gene_traits[place] - 1 }));
        }
    }
}

static double
average (FtGeneList list, const float *values)
{
  double sum = 0.0;

  for (size_t i = 0; i < list.n; i++)
    sum += (double) values[list.places[i]];
  return list.n > 0 ? sum / (double) list.n : 0.0;
}

static void
note (float value, size_t trait, float *traits, GArray *positives)
{
  if (trait > 0)
    traits[trait - 1] = value;
  if (value > 0.0F)
    g_array_append_val (positives, value);
}

static void
survey_cell (const Survey *survey, const float *expression, float *traits)
{
  for (size_t i = 0; i < survey->genes->n_metabolites; i++)
    {
      const FtGeneList *lists = survey->genes->metabolites[i].lists;

      if (lists[FT_GENE_MAKES].n > 0)
        note ((float) (average (lists[FT_GENE_MAKES], expression) - average (lists[FT_GENE_USES], expression)),
              survey->metabolite_traits[i], traits, survey->presences);
    }
  for (size_t i = 0; i < survey->genes->n_genes; i++)
    if (survey->is_sensor[i])
      note (expression[i], survey->gene_traits[i], traits, survey->sensors);
}

static double
find_first_quartile (GArray *positives)
{
  float *values = (float *) (gpointer) positives->data;
  g_autofree float *scratch = g_new (float, positives->len);

  if (positives->len == 0)
    return 0.0;
  ft_sort_floats (values, scratch, positives->len);
  return ft_quantile_of_sorted (values, positives->len, 0.25);
}

/* @places has, per gene of the expression, its place in @values from 1. */
static void
read_cell (const FtCells *cells, size_t cell, const size_t *places, float *values)
{
  const FtSparse *matrix = &cells->expression->matrix;

  for (size_t i = matrix->starts[cell]; i < matrix->starts[cell + 1]; i++)
    if (places[matrix->columns[i]] > 0)
      values[places[matrix->columns[i]] - 1] = ft_cells_normalise (cells, cell, matrix->values[i]);
}

static gboolean
survey_cells (FtTraits *self, const Survey *survey, const FtCells *cells, const FtRun *run, GError **error)
{
  g_autofree size_t *places = g_new0 (size_t, cells->expression->matrix.n_columns);
  g_autofree float *expression = g_new (float, survey->genes->n_genes);
  float *traits = self->values;

  for (size_t i = 0; i < survey->genes->n_genes; i++)
    places[survey->genes->genes[i]] = i + 1;
  ft_progress_begin_stage (run->progress, _ ("Estimating metabolites"), 0.3, self->n_cells);
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    if (cells->types->codes[cell] != FT_UNLABELLED)
      {
        if (g_cancellable_set_error_if_cancelled (run->cancellable, error))
          return FALSE;
        memset (expression, 0, survey->genes->n_genes * sizeof *expression);
        read_cell (cells, cell, places, expression);
        survey_cell (survey, expression, traits);
        traits += self->n_traits;
        ft_progress_advance (run->progress, 1);
      }
  self->presence_quartile = find_first_quartile (survey->presences);
  self->sensor_quartile = find_first_quartile (survey->sensors);
  return TRUE;
}

FtTraits *
ft_traits_new (const FtCells *cells, const FtMetaboliteGenes *genes, const FtRun *run, GError **error)
{
  g_autoptr (FtTraits) self = g_new0 (FtTraits, 1);
  g_autofree size_t *metabolite_traits = g_new0 (size_t, genes->n_metabolites + 1);
  g_autofree size_t *gene_traits = g_new0 (size_t, genes->n_genes + 1);
  g_autofree guint8 *is_sensor = g_new0 (guint8, genes->n_genes + 1);
  g_autoptr (GArray) presences = g_array_new (FALSE, FALSE, sizeof (float));
  g_autoptr (GArray) sensors = g_array_new (FALSE, FALSE, sizeof (float));
  const Survey survey = { genes, metabolite_traits, gene_traits, is_sensor, presences, sensors };

  if (!ft_traits_check_types (cells, error))
    return NULL;
  take_types (self, cells->types);
  find_channels (self, &survey, cells->expression);
  if (self->n_channels == 0)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
                   _ ("No metabolite has both an enzyme that makes it and a sensor among the cells’ genes. The tables "
                      "must name genes as the cells do (such as “%s”), and metabolites as each other do."),
                   cells->expression->symbols[0]);
      return NULL;
    }
  self->values = g_new (float, self->n_cells * self->n_traits);
  return survey_cells (self, &survey, cells, run, error) ? g_steal_pointer (&self) : NULL;
}

void
ft_traits_free (FtTraits *self)
{
  g_free (self->types);
  g_free (self->values);
  g_free (self->channels);
  g_free (self);
}
