/* Whose tissue each run is. */
#include "app/import/ft-pane.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

enum
{
  RUN,
  USE,
  TISSUE,
  PATIENT,
  SITE,
  REPLICATE,
  MINUTES,
  SAMPLE,
  N_COLUMNS
};

static const char *const titles[N_COLUMNS] = { N_ ("Run name"), N_ ("Use"),       N_ ("Tissue"),  N_ ("Patient"),
                                               N_ ("Site"),     N_ ("Replicate"), N_ ("Minutes"), N_ ("Goes into") };
static const char *const uses[] = { N_ ("Measured"), N_ ("Blank"), N_ ("Left out") };
static const char *const tissues[] = { "", "tumour", "cortex", "plasma" };

typedef struct
{
  FtPane pane;
  GtkWidget *filter;
  GtkCheckButton *changes_all;
  GtkWidget *proposals;
  GtkDropDown *use;
  GtkDropDown *tissue;
  FtField *fields[N_COLUMNS];
  size_t *shown; /* The runs that pass the filter. */
  size_t n_shown;
  GHashTable *samples; /* By name. */
} RunsPane;

static const FtRunReport *
get_run (const RunsPane *self, size_t row)
{
  return &self->pane.report->runs[self->shown[row]];
}

static char *
dup_text (const RunsPane *self, const FtRunReport *run, size_t column)
{
  const FtRunChoice *used = &run->used;
  const FtSample *sample = g_hash_table_lookup (self->samples, run->sample);
  const char *const texts[N_COLUMNS] = { used->run,  _ (uses[used->use]), used->tissue, used->patient,
                                         used->site, used->replicate,     "",           run->sample };

  if (column == MINUTES && sample != NULL && !isnan (sample->minutes))
    return ft_number_format (sample->minutes, 6);
  return g_strdup (texts[column] != NULL ? texts[column] : "");
}

static void
fill (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  const FtRunReport *run = get_run (owner, row);

  cell->text = dup_text (owner, run, column->item);
  if (column->item == USE && run->used.use != FT_RUN_MEASURED)
    cell->colour = "warning_color";
  else if (column->item >= TISSUE && column->item <= REPLICATE && run->placement == FT_PLACED_BY_PROPOSAL)
    {
      cell->colour = "accent_color";
      cell->tooltip = g_strdup (_ ("Proposed from the run’s name"));
    }
}

static size_t
tabulate (FtPane *pane)
{
  RunsPane *self = (RunsPane *) pane;
  const FtImportReport *report = pane->report;
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (GTK_EDITABLE (self->filter)), -1);

  g_hash_table_remove_all (self->samples);
  for (size_t i = 0; report->samples != NULL && i < report->samples->n_items; i++)
    g_hash_table_insert (self->samples, (gpointer) report->samples->items[i].name, &report->samples->items[i]);
  self->shown = g_renew (size_t, self->shown, report->n_runs);
  self->n_shown = 0;
  for (size_t i = 0; i < report->n_runs; i++)
    {
      g_autofree char *name = g_utf8_casefold (report->runs[i].used.run, -1);

      if (strstr (name, wanted) != NULL)
        self->shown[self->n_shown++] = i;
    }
  for (size_t i = 0; i < N_COLUMNS; i++)
    ft_table_view_add_column (pane->table,
                              (FtViewColumn){ .title = _ (titles[i]), .gives_way = i == RUN, .fill = fill, .item = i });
  return self->n_shown;
}

/* An edit may come before the last one has been built, so the plan is asked before the report. */
static FtRunChoice
get_choice (const FtImportChoices *choices, const FtRunReport *run)
{
  for (size_t i = 0; i < choices->n_runs; i++)
    if (choices->runs[i].run == run->used.run)
      return choices->runs[i];
  return run->used;
}

static void
edit_run (RunsPane *self, const FtRunReport *run, size_t column, const char *text, double minutes)
{
  FtImportPlan *plan = self->pane.review->plan;

  if (column == MINUTES)
    {
      FT_APPEND (plan->times, plan->n_times, ((FtRunTime){ run->used.run, minutes }));
      return;
    }

  FtRunChoice choice = get_choice (plan->choices, run);
  const char **const members[N_COLUMNS] = {
    [TISSUE] = &choice.tissue, [PATIENT] = &choice.patient, [SITE] = &choice.site, [REPLICATE] = &choice.replicate
  };

  if (members[column] != NULL)
    *members[column] = text;
  else
    choice.use = gtk_drop_down_get_selected (self->use);
  ft_import_choices_set_run (plan->choices, choice);
}

static void
edit (RunsPane *self, size_t column, const char *text, double minutes)
{
  for (size_t row = 0; row < self->n_shown; row++)
    if (row == self->pane.row || gtk_check_button_get_active (self->changes_all))
      edit_run (self, get_run (self, row), column, text, minutes);
  ft_review_rebuild (self->pane.review);
}

static gboolean
apply_field (FtField *field, const char *text, gpointer owner, GError **error)
{
  RunsPane *self = owner;
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  double minutes = (double) NAN;
  size_t column = PATIENT;

  while (column < MINUTES && self->fields[column] != field)
    column++;
  if (column == MINUTES && *trimmed != '\0' &&
      (!ft_number_parse (trimmed, FALSE, &minutes, NULL) || !isfinite (minutes) || minutes <= 0))
    return ft_fail (error, FT_ERROR_USAGE, _ ("“%s” is not a number of minutes, such as 180."), trimmed);
  edit (self, column, trimmed, minutes);
  return TRUE;
}

static void
on_use_chosen (RunsPane *self)
{
  if (gtk_drop_down_get_selected (self->use) <= FT_RUN_SKIPPED)
    edit (self, USE, "", 0);
}

static void
on_tissue_chosen (RunsPane *self)
{
  const guint chosen = gtk_drop_down_get_selected (self->tissue);

  if (chosen < G_N_ELEMENTS (tissues))
    edit (self, TISSUE, tissues[chosen], 0);
}

static void
on_proposals_toggled (FtPane *pane, GtkCheckButton *button)
{
  pane->review->plan->choices->accepts_proposals = gtk_check_button_get_active (button);
  ft_review_rebuild (pane->review);
}

static void
add_fields (RunsPane *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, "column-homogeneous", TRUE, NULL);
  const char *const names[] = { "patient", "site", "replicate", "minutes" };

  for (int i = 0; i <= MINUTES - PATIENT; i++)
    {
      FtField *field = ft_field_new (_ (titles[PATIENT + i]), NULL, apply_field, self);

      self->fields[PATIENT + i] = field;
      gtk_widget_set_name (GTK_WIDGET (field), names[i]);
      gtk_grid_attach (grid, GTK_WIDGET (field), i % 2, i / 2, 1, 1);
    }
  gtk_box_append (self->pane.controls, GTK_WIDGET (grid));
}

static void
add_controls (FtPane *pane)
{
  RunsPane *self = (RunsPane *) pane;

  self->samples = g_hash_table_new (NULL, NULL);
  self->proposals = gtk_check_button_new_with_label (_ ("Propose from the runs’ names"));
  self->filter = g_object_new (GTK_TYPE_ENTRY, "name", "filter", "placeholder-text", _ ("Show runs containing…"), NULL);
  self->changes_all = g_object_new (GTK_TYPE_CHECK_BUTTON, "name", "change-all", NULL);
  ft_widget_describe (self->filter, _ ("Show only the runs whose names contain this"));
  gtk_box_append (pane->controls, self->proposals);
  gtk_box_append (pane->controls, self->filter);
  gtk_box_append (pane->controls, GTK_WIDGET (self->changes_all));
  self->use = ft_pane_add_choice (pane->controls, "use", _ ("Use"), G_CALLBACK (on_use_chosen), self);
  self->tissue = ft_pane_add_choice (pane->controls, "tissue", _ ("Tissue"), G_CALLBACK (on_tissue_chosen), self);
  add_fields (self);
  ft_pane_compact (pane->controls);
  g_signal_connect_swapped (self->proposals, "toggled", G_CALLBACK (on_proposals_toggled), pane);
  g_signal_connect_swapped (self->filter, "changed", G_CALLBACK (ft_pane_refresh), pane);
  g_signal_connect_swapped (self->changes_all, "toggled", G_CALLBACK (ft_pane_refresh), pane);
}

/* The value that all the runs to be changed share, or else NULL. */
static char *
dup_shared_text (const RunsPane *self, size_t column)
{
  g_autofree char *text = dup_text (self, get_run (self, self->pane.row), column);

  for (size_t row = 0; row < self->n_shown && gtk_check_button_get_active (self->changes_all); row++)
    {
      g_autofree char *other = dup_text (self, get_run (self, row), column);

      if (!g_str_equal (text, other))
        return NULL;
    }
  return g_steal_pointer (&text);
}

/* Any other value than the three or four on offer comes after them. */
static void
show_choices (RunsPane *self)
{
  const FtRunChoice *used = &get_run (self, self->pane.row)->used;
  g_autofree char *use = dup_shared_text (self, USE);
  g_autofree char *tissue = dup_shared_text (self, TISSUE);
  guint index = 0;

  while (index < G_N_ELEMENTS (tissues) && g_strcmp0 (tissues[index], tissue) != 0)
    index++;

  const char *other = tissue != NULL ? tissue : _ ("Various");

  ft_pane_show_choice (self->tissue,
                       (const char *[]){ _ ("Not given"), _ ("Tumour"), _ ("Cortex"), _ ("Plasma"),
                                         index == G_N_ELEMENTS (tissues) ? other : NULL, NULL },
                       index, self);
  ft_pane_show_choice (
      self->use, (const char *[]){ _ (uses[0]), _ (uses[1]), _ (uses[2]), use == NULL ? _ ("Various") : NULL, NULL },
      use != NULL ? used->use : FT_RUN_SKIPPED + 1, self);
}

static void
show_controls (FtPane *pane)
{
  RunsPane *self = (RunsPane *) pane;
  g_autofree char *all = g_strdup_printf (
      ngettext ("Change the %zu run shown", "Change all %zu runs shown", self->n_shown), self->n_shown);

  gtk_check_button_set_label (self->changes_all, all);
  g_signal_handlers_block_by_func (self->proposals, on_proposals_toggled, pane);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->proposals), pane->review->plan->choices->accepts_proposals);
  g_signal_handlers_unblock_by_func (self->proposals, on_proposals_toggled, pane);
  if (pane->row == FT_NONE)
    return;
  show_choices (self);
  for (size_t column = PATIENT; column <= MINUTES; column++)
    {
      g_autofree char *text = dup_shared_text (self, column);

      ft_field_show (self->fields[column], text != NULL ? text : "");
    }
}

static void
clear (FtPane *pane)
{
  RunsPane *self = (RunsPane *) pane;

  g_free (self->shown);
  g_hash_table_unref (self->samples);
}

const FtPaneKind ft_pane_runs = { "runs", sizeof (RunsPane), tabulate, add_controls, show_controls, clear };
