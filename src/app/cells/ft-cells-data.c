/* The Data tab: what was read, and putting that right. */
#include "app/cells/ft-cells-page-private.h"
#include "app/session/ft-cell-jobs.h"
#include "app/widgets/ft-choices.h"
#include "base/ft-english.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-flux-cohort.h"
#include "formats/cells/ft-cell-annotations.h"
#include "formats/cells/ft-cells-example.h"
#include "formats/cells/ft-cells-file.h"
#include "model/ft-cells-edit.h"

/* An annotation with more, such as a barcode, names neither samples nor types. */
#define MAX_LABELS 2000

typedef enum
{
  COLUMN_CELLS,
  COLUMN_KEPT,
  COLUMN_NAMED,
} CountColumn;

static const char *
get_sample (const FtCellsPage *self, size_t sample)
{
  return ft_cells_page_get_cells (self)->samples->names->pdata[sample];
}

/* On the Samples page, or NULL. */
static const FtSample *
get_partner (const FtCellsPage *self, size_t sample)
{
  return ft_flux_find_mids (self->project->inputs.samples, get_sample (self, sample));
}

/* NAN for what is not known yet. */
static double
get_count (const FtCellsPage *self, size_t sample, CountColumn column)
{
  const FtSampleTally *tally = &self->tallies[sample];

  if (column == COLUMN_KEPT)
    return ft_project_get_result (self->project, &ft_analysis_cells) != NULL ? (double) tally->n_kept : (double) NAN;
  return (double) (column == COLUMN_CELLS ? tally->n_cells : tally->n_named);
}

static void
fill_name (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup (get_sample (owner, row));
}

static void
fill_count (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->key = get_count (owner, row, (CountColumn) column->item);
  cell->text = isnan (cell->key) ? g_strdup (_ ("Not run")) : g_strdup_printf ("%.0f", cell->key);
}

static void
fill_partner (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtSample *partner = get_partner (owner, row);

  cell->text = partner != NULL ? g_strdup_printf (_ ("✓ %s"), partner->name) : g_strdup (_ ("None of that name"));
  cell->colour = partner != NULL ? "success_color" : "warning_color";
}

static void
tally_samples (FtCellsPage *self)
{
  const FtCells *cells = ft_cells_page_get_cells (self);
  const FtResult *result = ft_project_get_result (self->project, &ft_analysis_cells);
  g_autoptr (FtCellMap) map = result != NULL ? ft_cell_map_new (result->tables) : NULL;

  g_free (self->tallies);
  self->tallies = g_new0 (FtSampleTally, cells->samples->names->len);
  for (size_t cell = 0; cell < ft_cells_count (cells); cell++)
    {
      FtSampleTally *tally = &self->tallies[cells->samples->codes[cell]];

      tally->n_cells++;
      tally->n_kept += map != NULL && map->fates[cell] == FT_CELL_KEPT;
      tally->n_named += cells->types->codes[cell] != FT_UNLABELLED;
    }
}

static void
show_table (FtCellsPage *self)
{
  const char *const titles[] = { _ ("Cells"), _ ("Pass the filters"), _ ("Have a type") };

  tally_samples (self);
  ft_table_view_clear_columns (self->sample_table);
  ft_table_view_add_column (self->sample_table,
                            (FtViewColumn){ .title = _ ("Sample"), .gives_way = TRUE, .fill = fill_name });
  for (size_t i = 0; i < G_N_ELEMENTS (titles); i++)
    ft_table_view_add_column (self->sample_table, (FtViewColumn){ .title = titles[i], .fill = fill_count, .item = i });
  if (self->project->inputs.samples->n_items > 0)
    ft_table_view_add_column (self->sample_table,
                              (FtViewColumn){ .title = _ ("On the Samples page"), .fill = fill_partner });
  ft_table_view_show_rows (self->sample_table, ft_cells_page_get_cells (self)->samples->names->len, self);
}

FtTable *
ft_cells_page_dup_sample_table (FtCellsPage *self)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "cells", "kept", "with_type", NULL);
  for (size_t sample = 0; sample < ft_cells_page_get_cells (self)->samples->names->len; sample++)
    {
      ft_table_append_text (table, get_sample (self, sample));
      for (CountColumn column = COLUMN_CELLS; column <= COLUMN_NAMED; column++)
        ft_table_append_number (table, get_count (self, sample, column));
    }
  return table;
}

static void
show_sample (FtCellsPage *self)
{
  const FtSamples *samples = self->project->inputs.samples;
  const FtSample *partner = get_partner (self, self->sample);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_add (names, _ ("None"));
  for (size_t i = 0; i < samples->n_items; i++)
    g_strv_builder_add (names, samples->items[i].name);
  ft_choices_show (self->partner_choice, names, partner != NULL ? (guint) (partner - samples->items) + 1 : 0, self);
  gtk_widget_set_visible (self->partner_box, samples->n_items > 0);
  ft_field_show (self->sample_name, get_sample (self, self->sample));
}

static const FtTable *
get_annotations (const FtCellsPage *self)
{
  return ft_table_set_get_table (ft_cells_page_get_cells (self)->extras, "annotations");
}

/* Choosing a column is an edit, so the dropdown always goes back to its prompt. */
static void
show_columns (FtCellsPage *self, GtkDropDown *dropdown)
{
  const FtTable *annotations = get_annotations (self);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  g_strv_builder_add (names, _ ("Choose a column…"));
  for (size_t i = 0; annotations != NULL && i < ft_table_get_n_columns (annotations); i++)
    g_strv_builder_add (names, ft_table_get_column_name (annotations, i));
  ft_choices_show (dropdown, names, 0, self);
}

void
ft_cells_page_show_data (FtCellsPage *self)
{
  const FtCells *cells = ft_cells_page_get_cells (self);
  g_autofree char *summary = ft_cells_dup_summary (cells);
  g_autofree char *text = g_strjoin (
      " ", summary, ft_cells_are_example (cells) ? _ ("They are simulated; your own will replace them.") : NULL, NULL);
  g_autoptr (GStrvBuilder) scales = g_strv_builder_new ();

  gtk_label_set_text (self->summary, text);
  g_strv_builder_add_many (scales, _ ("Counts"), _ ("Log-normalised"), _ ("Normalised, not logged"), NULL);
  ft_choices_show (self->scale_choice, scales, cells->scale, self);
  show_columns (self, self->types_choice);
  show_columns (self, self->samples_choice);
  gtk_widget_set_visible (self->annotation_box, get_annotations (self) != NULL);
  self->sample = MIN (self->sample, cells->samples->names->len - 1);
  show_table (self);
  ft_table_view_select (self->sample_table, self->sample);
  show_sample (self);
}

static void
on_sample_picked (FtCellsPage *self, guint row)
{
  ft_field_settle (self->sample_name);
  self->sample = MIN (row, ft_cells_page_get_cells (self)->samples->names->len - 1);
  ft_table_view_select (self->sample_table, self->sample);
  show_sample (self);
  if (get_partner (self, self->sample) != NULL)
    ft_session_select (ft_cells_page_get_session (self), get_partner (self, self->sample)->name);
}

static void
rename_sample (FtCellsPage *self, const char *name)
{
  const FtCells *cells = ft_cells_page_get_cells (self);
  const guint32 namesake = ft_labels_find (cells->samples, name);
  const guint32 sample = self->sample;
  g_autofree char *label = g_strdup_printf (namesake == FT_UNLABELLED ? "Rename the cells of “%s” to “%s”"
                                                                      : "Merge the cells of “%s” into “%s”",
                                            get_sample (self, sample), name);
  g_autofree char *news = g_strdup_printf (_ ("Merged the cells of “%s” into “%s”"), get_sample (self, sample), name);

  if (namesake == sample)
    return;
  self->sample = MIN (sample, namesake);
  ft_cells_page_edit (self, ft_cells_rename_sample (cells, sample, name), label);
  if (namesake != FT_UNLABELLED)
    ft_session_announce (ft_cells_page_get_session (self), news);
}

static gboolean
apply_name (FtField *field, const char *text, gpointer owner, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (text));

  if (*name == '\0')
    return ft_fail (error, FT_ERROR_USAGE, _ ("A sample needs a name."));
  if (ft_cells_page_get_cells (owner) != NULL)
    rename_sample (owner, name);
  return TRUE;
}

static void
on_partner_chosen (GtkDropDown *dropdown, GParamSpec *property, FtCellsPage *self)
{
  const guint selected = gtk_drop_down_get_selected (dropdown);

  if (selected > 0)
    rename_sample (self, self->project->inputs.samples->items[selected - 1].name);
  else
    show_sample (self);
}

static char *
dup_scale_label (FtExpressionScale scale)
{
  FT_KEEP_ENGLISH;

  return g_strdup_printf ("Take the values as %s", ft_expression_scale_describe (scale));
}

static void
on_scale_chosen (GtkDropDown *dropdown, GParamSpec *property, FtCellsPage *self)
{
  FtCells *cells = ft_cells_copy (ft_cells_page_get_cells (self));

  cells->scale = (FtExpressionScale) gtk_drop_down_get_selected (dropdown);

  g_autofree char *label = dup_scale_label (cells->scale);

  ft_cells_page_edit (self, cells, label);
}

static void
on_column_chosen (GtkDropDown *dropdown, GParamSpec *property, FtCellsPage *self)
{
  if (gtk_drop_down_get_selected (dropdown) == 0)
    return;

  const gboolean is_types = dropdown == self->types_choice;
  const char *column = ft_table_get_column_name (get_annotations (self), gtk_drop_down_get_selected (dropdown) - 1);
  g_autoptr (FtCells) cells = ft_cells_copy (ft_cells_page_get_cells (self));
  g_autoptr (FtLabels) labels = ft_cells_dup_annotation (cells, column, is_types ? NULL : "Unknown", NULL);
  g_autofree char *label =
      g_strdup_printf (is_types ? "Take the types from “%s”" : "Take the samples from “%s”", column);

  if (labels->names->len > MAX_LABELS)
    {
      g_autoptr (GError) error =
          g_error_new (FT_ERROR, FT_ERROR_TOO_LARGE, _ ("“%s” has %u different values, and at most %d can be used."),
                       column, labels->names->len, MAX_LABELS);

      show_columns (self, dropdown);
      ft_session_report (ft_cells_page_get_session (self), _ ("Could Not Use the Column"), error);
      return;
    }
  (is_types ? ft_cells_set_types : ft_cells_set_samples) (cells, labels);
  ft_cells_page_edit (self, g_steal_pointer (&cells), label);

  g_autofree char *news =
      g_strdup_printf (is_types ? _ ("Took the types from “%s”") : _ ("Took the samples from “%s”"), column);

  ft_session_announce (ft_cells_page_get_session (self), news);
}

static void
remove_all (GtkWidget *widget, const char *action, GVariant *unused)
{
  ft_cells_page_edit (FT_CELLS_PAGE (widget), NULL, "Remove the cells");
}

static void
remove_sample (GtkWidget *widget, const char *action, GVariant *unused)
{
  FtCellsPage *self = FT_CELLS_PAGE (widget);

  if (ft_cells_page_get_cells (self)->samples->names->len == 1)
    remove_all (widget, action, unused);
  else
    ft_session_load (ft_cells_page_get_session (self), &ft_loader_fewer_cells,
                     (const char *[]){ get_sample (self, self->sample), NULL });
}

void
ft_cells_page_init_data (FtCellsPage *self)
{
  self->sample_name =
      ft_field_new (_ ("Name"), _ ("Two samples that are given one name become one."), apply_name, self);
  gtk_widget_set_name (GTK_WIDGET (self->sample_name), "sample_name");
  gtk_box_prepend (self->sample_box, GTK_WIDGET (self->sample_name));
}

void
ft_cells_page_bind_data (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "cells.remove-sample", NULL, remove_sample);
  gtk_widget_class_install_action (klass, "cells.remove-all", NULL, remove_all);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, summary);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, sample_table);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, scale_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, types_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, samples_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, annotation_box);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, sample_box);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, partner_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, partner_box);
  gtk_widget_class_bind_template_callback (klass, on_sample_picked);
  gtk_widget_class_bind_template_callback (klass, on_partner_chosen);
  gtk_widget_class_bind_template_callback (klass, on_scale_chosen);
  gtk_widget_class_bind_template_callback (klass, on_column_chosen);
}
