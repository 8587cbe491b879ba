#include "cells/communication/ft-accumulation.h"
#include "figure/cells/ft-label-violins.h"
#include "figure/cells/ft-matrix-figure.h"
#include "figure/communication/ft-communication-figures.h"

#include <math.h>

#define MOST_ROWS ((size_t) 30)

/* A metabolite's rows of the summary. */
typedef struct
{
  size_t first;
  double centre; /* The mean of its types' means. */
  double spread;
} Profile;

/* The scored cells' types, with a name for those that have none. */
static FtLabels *
dup_named_types (const FtCells *cells, const float *scores)
{
  FtLabels *types = ft_labels_copy (cells->types);

  for (size_t cell = 0; cell < types->n_items; cell++)
    if (types->codes[cell] == FT_UNLABELLED && !isnan (scores[cell]))
      types->codes[cell] = ft_labels_add (types, "No type");
  return types;
}

static int
compare_profiles (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Profile *a = first;
  const Profile *b = second;

  return (a->spread < b->spread) - (a->spread > b->spread);
}

/* Those that differ most between types come first. */
static Profile *
dup_profiles (const FtTable *summary, size_t n_metabolites, size_t n_types)
{
  Profile *profiles = g_new0 (Profile, n_metabolites);

  for (size_t i = 0; i < n_metabolites; i++)
    {
      Profile *profile = &profiles[i];

      profile->first = i * n_types;
      for (size_t row = profile->first; row < profile->first + n_types; row++)
        profile->centre += ft_table_get_number (summary, row, FT_ACCUMULATION_MEAN) / (double) n_types;
      for (size_t row = profile->first; row < profile->first + n_types; row++)
        profile->spread =
            fmax (profile->spread, fabs (ft_table_get_number (summary, row, FT_ACCUMULATION_MEAN) - profile->centre));
    }
  g_qsort_with_data (profiles, (int) n_metabolites, sizeof *profiles, compare_profiles, NULL);
  return profiles;
}

/* A score's level mostly counts the genes on each side, so only differences between types are shown. */
static FtFigure *
new_heat_map (const FtTable *metabolites, const float *scores, const FtLabels *types)
{
  g_autoptr (FtTable) summary = ft_accumulation_new_summary (metabolites, scores, types);
  const size_t n_metabolites = ft_table_get_n_rows (metabolites);
  const size_t n_types = ft_table_get_n_rows (summary) / n_metabolites;
  const size_t n_rows = MIN (n_metabolites, MOST_ROWS);
  g_autofree Profile *profiles = dup_profiles (summary, n_metabolites, n_types);
  g_autofree const char **columns = g_new0 (const char *, n_types + 1);
  g_autofree double *values = g_new (double, n_rows *n_types);
  const char *rows[MOST_ROWS + 1] = { 0 };

  for (size_t type = 0; type < n_types; type++)
    columns[type] = ft_table_get_text (summary, type, FT_ACCUMULATION_TYPE);
  for (size_t i = 0; i < n_rows; i++)
    {
      rows[i] = ft_table_get_text (summary, profiles[i].first, FT_ACCUMULATION_METABOLITE);
      for (size_t type = 0; type < n_types; type++)
        values[i * n_types + type] =
            ft_table_get_number (summary, profiles[i].first + type, FT_ACCUMULATION_MEAN) - profiles[i].centre;
    }
  return ft_figure_new_heat_map (&(FtMatrixSpec){
      .title = n_rows < n_metabolites ? "Accumulation: the metabolites that differ most" : "Accumulation by cell type",
      .rows = rows,
      .columns = columns,
      .values = values,
      .value_title = "Score above average",
      .colours = FT_COLOURS_SIGNED });
}

FtFigure *
ft_figure_new_accumulation (const FtResult *result, size_t metabolite)
{
  const FtTable *metabolites = ft_table_set_get_table (result->tables, "metabolites");
  const float *scores = ft_table_set_get_array (result->tables, "scores")->values;
  g_autoptr (FtLabels) types = dup_named_types (ft_assets_get_cells (result->inputs.assets), scores);

  if (metabolite == FT_NONE)
    return new_heat_map (metabolites, scores, types);

  g_autofree char *title = g_strdup_printf ("%s accumulation", ft_table_get_text (metabolites, metabolite, 0));

  return ft_figure_new_label_violins (&(FtLabelViolinsSpec){ .title = title,
                                                             .value_title = "Accumulation score (log expression)",
                                                             .values = scores + metabolite * types->n_items,
                                                             .labels = types });
}
