#include "app/communication/ft-communication-page.h"

#include "app/communication/ft-communication-words.h"
#include "app/communication/ft-gene-table-edits.h"
#include "app/communication/ft-signal-table.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-parts.h"
#include "app/widgets/ft-settings.h"
#include "base/ft-i18n.h"
#include "cells/communication/ft-communication.h"
#include "figure/communication/ft-communication-figures.h"
#include "project/communication/ft-communication-analyses.h"
#include "project/communication/ft-gene-tables.h"

struct _FtCommunicationPage
{
  FtPage parent_instance;
  AdwStatusPage *placeholder;
  GtkWidget *go_to_cells;
  GtkWidget *start;
  GtkWidget *own_tables;

  GtkDropDown *metabolites;
  GtkStack *tabs; /* Only a model for the switcher: the tabs share the three widgets below. */
  FtFigureView *figure;
  FtTableView *table;
  AdwStatusPage *nothing;
  GtkWidget *start_missing;

  GtkLabel *heading;
  GtkLabel *sentence;
  GtkLabel *genes;
  GtkLabel *warnings;
  GtkLabel *enzymes_source;
  GtkLabel *sensors_source;
  GtkWidget *enzymes_reset;
  GtkWidget *sensors_reset;
  FtSettings *signal_settings;
  FtSettings *accumulation_settings;

  GStrv names;  /* The metabolites on offer, after "All". */
  char *chosen; /* NULL for all. */
  FtSignalTable signal_table;
};

G_DEFINE_FINAL_TYPE (FtCommunicationPage, ft_communication_page, FT_TYPE_PAGE)

static gboolean
is_on (FtCommunicationPage *self, const char *tab)
{
  return g_strcmp0 (gtk_stack_get_visible_child_name (self->tabs), tab) == 0;
}

static const FtAnalysis *
get_analysis (FtPage *page)
{
  return is_on (FT_COMMUNICATION_PAGE (page), "accumulation") ? &ft_analysis_accumulate : &ft_analysis_communicate;
}

static void
show_placeholder (FtCommunicationPage *self, const FtAssets *assets)
{
  const FtCells *cells = ft_assets_get_cells (assets);
  const gboolean is_ready = cells != NULL && cells->types->names->len >= 2;
  const gboolean has_own = ft_gene_tables_get_source (assets, FT_GENE_TABLE_ENZYMES) != NULL ||
                           ft_gene_tables_get_source (assets, FT_GENE_TABLE_SENSORS) != NULL;
  const char *text = _ ("See which cell types make a metabolite, and which have the transporters and receptors to take "
                        "it up. This needs single cells with their types.");

  if (is_ready && has_own)
    text = _ ("Score each metabolite between every pair of cell types, with the gene tables that you have loaded.");
  else if (is_ready)
    text = _ ("Score serine, glutamine, lactate, purines and more between every pair of cell types. For other "
              "metabolites, load your own tables or MEBOCOST’s.");
  else if (cells != NULL)
    text = _ ("This needs at least two cell types. Name them on the Cells page, or load a table of types there.");
  adw_status_page_set_description (self->placeholder, text);
  gtk_widget_set_visible (self->go_to_cells, !is_ready);
  gtk_widget_set_visible (self->start, is_ready);
  gtk_widget_set_visible (self->own_tables, is_ready);
}

static void
show_metabolites (FtCommunicationPage *self, const FtResult *signals, const FtResult *accumulation)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  guint selected = 0;

  g_strv_builder_add (labels, _ ("All metabolites"));
  g_strfreev (self->names);
  self->names = ft_communication_dup_metabolites (signals, accumulation, labels);
  for (guint i = 0; self->names[i] != NULL; i++)
    if (g_strcmp0 (self->names[i], self->chosen) == 0)
      selected = i + 1;
  if (selected == 0)
    g_clear_pointer (&self->chosen, g_free);
  ft_choices_show (self->metabolites, labels, selected, self);
}

static FtFigure *
new_figure (FtCommunicationPage *self, const FtResult *result)
{
  if (is_on (self, "network"))
    return ft_figure_new_signal_network (result, self->chosen);
  if (is_on (self, "dots"))
    return ft_figure_new_signal_dots (result, self->chosen);
  if (is_on (self, "table"))
    return NULL;

  const size_t index = ft_accumulation_find_metabolite (result, self->chosen);

  return index != FT_NONE || self->chosen == NULL ? ft_figure_new_accumulation (result, index) : NULL;
}

static void
show_work (FtCommunicationPage *self, const FtResult *result)
{
  const gboolean has_table = result != NULL && is_on (self, "table");
  FtFigure *figure = result != NULL ? new_figure (self, result) : NULL;
  const char *absence = is_on (self, "dots") ? _ ("No Significant Signal") : _ ("Not Among Those Scored");

  gtk_widget_set_visible (GTK_WIDGET (self->figure), figure != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->table), has_table);
  gtk_widget_set_visible (GTK_WIDGET (self->nothing), figure == NULL && !has_table);
  gtk_widget_set_visible (self->start_missing, result == NULL);
  adw_status_page_set_title (self->nothing, result != NULL ? absence : _ ("Not Scored Yet"));
  ft_figure_view_take_figure (self->figure, figure);
  ft_signal_table_show (&self->signal_table, self->table, has_table ? result : NULL, self->chosen);
}

static char *
dup_warnings (const FtResult *result)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);

  return g_strjoinv ("\n", warnings);
}

static void
show_inspector (FtCommunicationPage *self, const FtAssets *assets, const FtResult *signals,
                const FtResult *accumulation)
{
  FtSession *session = ft_page_get_session (FT_PAGE (self));
  const gboolean is_accumulation = is_on (self, "accumulation");
  const char *enzymes = ft_gene_tables_get_source (assets, FT_GENE_TABLE_ENZYMES);
  const char *sensors = ft_gene_tables_get_source (assets, FT_GENE_TABLE_SENSORS);

  gtk_label_set_text (self->heading, self->chosen != NULL ? self->chosen : _ ("All metabolites"));
  ft_label_take (self->sentence, is_accumulation ? ft_accumulation_dup_sentence (accumulation, self->chosen)
                                                 : ft_communication_dup_sentence (signals, self->chosen));
  ft_label_take (self->genes, ft_accumulation_dup_genes (accumulation, self->chosen));
  ft_label_take (self->warnings, dup_warnings (is_accumulation ? accumulation : signals));
  ft_label_take (self->enzymes_source, g_strdup_printf (_ ("Enzymes: %s"), enzymes != NULL ? enzymes : _ ("built in")));
  ft_label_take (self->sensors_source, g_strdup_printf (_ ("Sensors: %s"), sensors != NULL ? sensors : _ ("built in")));
  gtk_widget_set_visible (self->enzymes_reset, enzymes != NULL);
  gtk_widget_set_visible (self->sensors_reset, sensors != NULL);
  ft_settings_show (self->signal_settings, session, &ft_analysis_communicate);
  ft_settings_show (self->accumulation_settings, session, &ft_analysis_accumulate);
  gtk_widget_set_visible (GTK_WIDGET (self->signal_settings), !is_accumulation);
  gtk_widget_set_visible (GTK_WIDGET (self->accumulation_settings), is_accumulation);
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtCommunicationPage *self = FT_COMMUNICATION_PAGE (page);
  const FtResult *signals = ft_project_get_result (project, &ft_analysis_communicate);
  const FtResult *accumulation = ft_project_get_result (project, &ft_analysis_accumulate);

  show_placeholder (self, project->inputs.assets);
  show_metabolites (self, signals, accumulation);
  show_work (self, ft_page_get_result (page));
  show_inspector (self, project->inputs.assets, signals, accumulation);
  return signals != NULL || accumulation != NULL;
}

static void
show_progress (FtPage *page)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (page), "communication.run",
                                 !ft_session_is_running (ft_page_get_session (page)));
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_COMMUNICATION_PAGE (page)->figure);
}

static FtTable *
dup_table (FtPage *page)
{
  FtCommunicationPage *self = FT_COMMUNICATION_PAGE (page);
  const FtResult *result = ft_page_get_result (page);

  if (result == NULL)
    return NULL;
  return is_on (self, "accumulation") ? ft_result_dup_table (result, "types")
                                      : ft_communication_new_signals (result->tables, self->chosen);
}

static gboolean
open_files (FtPage *page, const char *const *paths)
{
  ft_gene_tables_open (ft_page_get_session (page), paths);
  return TRUE;
}

static void
on_metabolite_chosen (FtCommunicationPage *self)
{
  const guint selected = gtk_drop_down_get_selected (self->metabolites);

  g_free (self->chosen);
  self->chosen = selected > 0 && selected != GTK_INVALID_LIST_POSITION ? g_strdup (self->names[selected - 1]) : NULL;
  ft_page_refresh (FT_PAGE (self));
}

static void
run (GtkWidget *page, const char *action, GVariant *parameter)
{
  static const FtAnalysis *const analyses[] = { &ft_analysis_communicate, &ft_analysis_accumulate };
  FtSession *session = ft_page_get_session (FT_PAGE (page));
  const FtProject *project = ft_session_get_state (session);

  for (size_t i = 0; i < G_N_ELEMENTS (analyses); i++)
    if (!ft_project_is_up_to_date (project, project->current, analyses[i]) &&
        !ft_session_run_analysis (session, analyses[i]))
      break;
}

static void
load_table (GtkWidget *page, const char *action, GVariant *kind)
{
  ft_gene_table_choose (page, ft_page_get_session (FT_PAGE (page)), (FtGeneTableKind) g_variant_get_uint32 (kind));
}

static void
reset_table (GtkWidget *page, const char *action, GVariant *kind)
{
  ft_gene_table_reset (ft_page_get_session (FT_PAGE (page)), (FtGeneTableKind) g_variant_get_uint32 (kind));
}

static void
finalize (GObject *object)
{
  FtCommunicationPage *self = FT_COMMUNICATION_PAGE (object);

  g_strfreev (self->names);
  g_free (self->chosen);
  ft_signal_table_clear (&self->signal_table);
  G_OBJECT_CLASS (ft_communication_page_parent_class)->finalize (object);
}

static void
ft_communication_page_class_init (FtCommunicationPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  page_class->get_analysis = get_analysis;
  page_class->open_files = open_files;
  page_class->show_state = show_state;
  page_class->show_progress = show_progress;
  page_class->get_figure = get_figure;
  page_class->dup_table = dup_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_install_action (widget_class, "communication.run", NULL, run);
  gtk_widget_class_install_action (widget_class, "communication.load", "u", load_table);
  gtk_widget_class_install_action (widget_class, "communication.reset", "u", reset_table);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-communication-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, go_to_cells);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, start);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, own_tables);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, metabolites);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, table);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, nothing);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, start_missing);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, genes);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, warnings);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, enzymes_source);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, sensors_source);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, enzymes_reset);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, sensors_reset);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, signal_settings);
  gtk_widget_class_bind_template_child (widget_class, FtCommunicationPage, accumulation_settings);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_metabolite_chosen);
}

static void
ft_communication_page_init (FtCommunicationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
