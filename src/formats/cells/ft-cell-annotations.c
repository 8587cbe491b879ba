#include "formats/cells/ft-cell-annotations.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cells/ft-cell-columns.h"
#include "formats/ft-compounds.h"

/* Folded headings, the likeliest first. */
static const char *const type_headings[] = { "celltype",   "celltypes",  "cellannotation",
                                             "annotation", "celllabel",  "cellontologyclass",
                                             "type",       "bulklabels", "cellclass",
                                             NULL };
static const char *const sample_headings[] = { "sample",    "sampleid", "samplename", "origident",
                                               "libraryid", "donorid",  "patientid",  "patient",
                                               "donor",     "batch",    NULL };

static size_t
find_heading (const char *const *headings, const char *const *wanted)
{
  for (; *wanted != NULL; wanted++)
    for (size_t i = 0; headings[i] != NULL; i++)
      {
        g_autofree char *folded = ft_name_dup_folded (headings[i]);

        if (g_str_equal (folded, *wanted))
          return i;
      }
  return FT_NONE;
}

size_t
ft_headings_find_types (const char *const *headings)
{
  return find_heading (headings, type_headings);
}

size_t
ft_headings_find_samples (const char *const *headings)
{
  return find_heading (headings, sample_headings);
}

static const FtTable *
get_annotations (const FtCells *self)
{
  const FtTable *table = ft_table_set_get_table (self->extras, "annotations");

  return table != NULL && ft_table_get_n_rows (table) == ft_cells_count (self) ? table : NULL;
}

static const char **
dup_headings (const FtTable *table)
{
  const size_t n_columns = table != NULL ? ft_table_get_n_columns (table) : 0;
  const char **headings = g_new0 (const char *, n_columns + 1);

  for (size_t i = 0; i < n_columns; i++)
    headings[i] = ft_table_get_column_name (table, i);
  return headings;
}

/* A cell without a value has its label in @earlier, which may be NULL, or else @fallback. */
static FtLabels *
new_labels (const FtTable *table, size_t column, const FtLabels *earlier, const char *fallback)
{
  FtLabels *labels = ft_labels_new (ft_table_get_n_rows (table));
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  for (size_t cell = 0; cell < labels->n_items; cell++)
    {
      const char *name = ft_table_get_column_type (table, column) == FT_COLUMN_TEXT
                             ? ft_table_get_text (table, cell, column)
                             : ft_number_spell (ft_table_get_number (table, cell, column), digits);

      if (*name == '\0')
        name = earlier != NULL ? ft_labels_get (earlier, cell) : fallback;
      labels->codes[cell] = ft_labels_add (labels, name);
    }
  return labels;
}

size_t
ft_headings_find (const char *const *headings, const char *name, GError **error)
{
  g_autofree char *folded = ft_name_dup_folded (name);
  g_autofree char *all = g_strjoinv (", ", (GStrv) headings);

  for (size_t i = 0; headings[i] != NULL; i++)
    if (g_str_equal (headings[i], name))
      return i;

  const size_t column = find_heading (headings, (const char *const[]){ folded, NULL });

  if (column == FT_NONE && *headings == NULL)
    g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("There is no column “%s”: the cells have no annotations."), name);
  else if (column == FT_NONE)
    g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("There is no column “%s”. There are: %s."), name, all);
  return column;
}

FtLabels *
ft_cells_dup_annotation (const FtCells *self, const char *name, const char *fallback, GError **error)
{
  const FtTable *table = get_annotations (self);
  g_autofree const char **headings = dup_headings (table);
  const size_t column = ft_headings_find (headings, name, error);

  return column != FT_NONE ? new_labels (table, column, NULL, fallback != NULL ? fallback : "") : NULL;
}

gboolean
ft_samples_may_give_way (const FtLabels *present, const FtLabels *offered, const char *heading)
{
  return present->names->len == 1 ||
         (offered->names->len >= present->names->len && g_ascii_strcasecmp (heading, "batch") != 0);
}

void
ft_cells_adopt_annotations (FtCells *self)
{
  const FtTable *table = get_annotations (self);
  g_autofree const char **headings = dup_headings (table);
  const size_t types_column = ft_headings_find_types (headings);
  const size_t samples_column = ft_headings_find_samples (headings);
  g_autoptr (FtLabels) types = types_column != FT_NONE ? new_labels (table, types_column, self->types, "") : NULL;
  g_autoptr (FtLabels) samples =
      samples_column != FT_NONE ? new_labels (table, samples_column, self->samples, "") : NULL;

  if (types != NULL)
    ft_cells_set_types (self, types);
  if (samples != NULL && ft_samples_may_give_way (self->samples, samples, headings[samples_column]))
    ft_cells_set_samples (self, samples);
}
