/* The inspector: the selected reaction, and the view's files and settings. */
#include "app/genome/ft-genome-files.h"
#include "app/genome/ft-genome-page-private.h"
#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/sampling/ft-sample-analysis.h"

/* A biomass reaction has dozens. */
#define MOST_PARTICIPANTS 12

static gboolean
apply_bounds (gpointer owner, FtRange range, gboolean is_final, GError **error)
{
  FtGenomePage *self = owner;

  if (self->described == FT_NONE)
    return TRUE;

  const FtReaction *before = &self->network->reactions[self->described];
  g_autofree char *label = g_strdup_printf ("Change the bounds of %s", before->id);
  g_autoptr (FtModel) network = ft_model_copy (self->network);

  if (!ft_network_set_bounds (network, self->described, range, error))
    return FALSE;
  g_clear_pointer (&self->dragged, ft_model_unref);
  if (is_final && (range.lower != before->bounds.lower || range.upper != before->bounds.upper))
    {
      ft_genome_page_edit (self, network, label);
      return TRUE;
    }
  self->dragged = is_final ? NULL : g_steal_pointer (&network);
  if (self->network->n_reactions <= FT_MOST_LIVE_REACTIONS)
    ft_page_refresh (FT_PAGE (self));
  return TRUE;
}

static void
knock_out (GtkWidget *page, const char *action, GVariant *parameter)
{
  apply_bounds (page, (FtRange){ 0, 0 }, TRUE, NULL);
}

static void
maximise (GtkWidget *page, const char *action, GVariant *parameter)
{
  FtGenomePage *self = FT_GENOME_PAGE (page);
  g_autoptr (FtModel) network = ft_model_copy (self->network);
  g_autofree char *label = g_strdup_printf ("Maximise %s", network->reactions[self->described].id);

  ft_network_set_objective (network, self->described);
  ft_genome_page_edit (self, network, label);
}

static void
add_participants (FtGenomePage *self, const FtReaction *reaction, gboolean are_products)
{
  size_t n_shown = 0;

  for (size_t i = 0; i < reaction->n_participants && n_shown < MOST_PARTICIPANTS; i++)
    {
      const FtMetabolite *metabolite = &self->network->metabolites[reaction->participants[i].metabolite];

      if (!reaction->participants[i].is_product != !are_products)
        continue;
      if (n_shown++ == 0)
        gtk_box_append (self->details, ft_label_new (are_products ? _ ("Makes") : _ ("Uses"), "caption-heading"));

      GtkWidget *link = ft_link_new (metabolite->name);

      gtk_actionable_set_action_name (GTK_ACTIONABLE (link), "genome.show-metabolite");
      gtk_actionable_set_action_target (GTK_ACTIONABLE (link), "s", metabolite->id);
      gtk_widget_set_tooltip_text (link, metabolite->id);
      gtk_box_append (self->details, link);
    }
}

static void
describe_reaction (FtGenomePage *self)
{
  const FtReaction *reaction = &self->network->reactions[self->reaction];
  g_autofree char *genes = ft_genome_page_dup_genes (self, self->reaction);
  GtkWidget *rule = ft_label_new (genes, "caption");

  ft_box_empty (self->details);
  add_participants (self, reaction, FALSE);
  add_participants (self, reaction, TRUE);
  g_object_set (rule, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  if (*genes != '\0')
    gtk_box_append (self->details, ft_label_new (_ ("Genes"), "caption-heading"));
  gtk_box_append (self->details, rule);
}

static void
show_reaction (FtGenomePage *self)
{
  const gboolean is_new = self->described != self->reaction;

  self->described = self->reaction;
  gtk_widget_set_visible (self->selection, self->reaction != FT_NONE);
  if (self->reaction == FT_NONE)
    return;

  const FtReaction *reaction = &self->network->reactions[self->reaction];
  const double flux = ft_genome_page_get_flux (self, self->reaction);
  g_autofree char *number = ft_number_format (isnan (flux) ? 0 : flux, 4);
  g_autofree char *line =
      isnan (flux) ? g_strdup (reaction->id) : g_strdup_printf (_ ("%s, flux %s"), reaction->id, number);

  ft_box_empty (self->heading);
  gtk_box_append (self->heading, ft_label_new (reaction->name, "heading"));
  gtk_box_append (self->heading, ft_label_new (line, "caption"));
  if (self->dragged == NULL)
    ft_range_field_show (self->bounds, reaction->bounds);
  if (is_new)
    describe_reaction (self);
}

static GtkWidget *
new_button (const char *label, const char *action, const char *target)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);

  if (target != NULL)
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static GtkWidget *
new_source_row (const FtGenomeSource *source)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "name", source->name, NULL);
  GtkWidget *load = new_button (_ (source->label), "genome.load", source->name);
  GtkWidget *remove = new_button (NULL, "genome.remove", source->name);

  gtk_widget_add_css_class (row, "linked");
  gtk_widget_set_tooltip_text (load, _ (source->help));
  g_object_set (remove, "icon-name", "edit-delete-symbolic", "hexpand", FALSE, NULL);
  ft_widget_describe (remove, _ ("Remove from the project"));
  gtk_box_append (GTK_BOX (row), load);
  gtk_box_append (GTK_BOX (row), remove);
  return row;
}

static void
show_sources (FtGenomePage *self, const FtProject *project)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->sources)); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      const FtGenomeSource *source = ft_genome_source_find (gtk_widget_get_name (row));

      if (source != NULL)
        gtk_widget_set_visible (gtk_widget_get_last_child (row),
                                source->attachment != NULL &&
                                    ft_assets_get_attachment (project->inputs.assets, source->attachment) != NULL);
    }
}

/* The seed is left out where nothing is random. */
static void
make_controls (FtGenomePage *self, const FtGenomeViewInfo *view)
{
  const gboolean is_random = view->analysis == &ft_analysis_sample || view->analysis == &ft_analysis_cell_fba;
  g_auto (GStrv) sources = g_strsplit (view->sources, " ", -1);
  g_autofree const FtOptionSpec **earlier = g_steal_pointer (&self->specs);
  size_t n_specs = 0;

  FT_APPEND (self->specs, n_specs, view->main_option);
  FT_APPEND (self->specs, n_specs, NULL);
  for (const FtOptionSpec *const *spec = view->analysis->options; *spec != NULL; spec++)
    if (*spec != view->main_option && (is_random || *spec != &ft_option_seed))
      FT_APPEND (self->specs, n_specs, *spec);
  FT_APPEND (self->specs, n_specs, NULL);
  self->main_settings = g_object_new (FT_TYPE_SETTINGS, NULL);
  self->other_settings = g_object_new (FT_TYPE_SETTINGS, "margin-top", 8, NULL);
  adw_bin_set_child (self->main_bin, GTK_WIDGET (self->main_settings));
  adw_bin_set_child (self->other_bin, GTK_WIDGET (self->other_settings));
  gtk_widget_set_visible (GTK_WIDGET (self->disclosure), self->specs[2] != NULL);

  ft_box_empty (self->sources);
  for (char **name = sources; *name != NULL; name++)
    gtk_box_append (self->sources, new_source_row (ft_genome_source_find (*name)));
  if (view->analysis == &ft_analysis_corda)
    gtk_box_append (self->sources, new_button (_ ("Export as SBML…"), "genome.export-contexts", NULL));
}

void
ft_genome_page_show_inspector (FtGenomePage *self, const FtProject *project)
{
  const FtGenomeView view = ft_genome_page_get_view (self);
  const FtGenomeViewInfo *info = &ft_genome_views[view];
  FtSession *session = ft_page_get_session (FT_PAGE (self));

  if (self->inspected != view)
    {
      self->inspected = view;
      make_controls (self, info);
    }
  ft_genome_page_show_summary (self);
  show_reaction (self);
  show_sources (self, project);
  ft_settings_show_some (self->main_settings, session, info->analysis, self->specs);
  ft_settings_show_some (self->other_settings, session, info->analysis, self->specs + 2);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "genome.export-contexts",
                                 ft_project_get_result (project, &ft_analysis_corda) != NULL);
}

void
ft_genome_page_install_inspector_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "genome.knock-out", NULL, knock_out);
  gtk_widget_class_install_action (klass, "genome.maximise", NULL, maximise);
}

void
ft_genome_page_init_inspector (FtGenomePage *self)
{
  self->inspected = FT_N_GENOME_VIEWS;
  self->described = FT_NONE;
  self->bounds =
      ft_range_field_new (_ ("Flux bounds"), (FtRangeStyle){ .limits = { -HUGE_VAL, HUGE_VAL } }, apply_bounds, self);
  adw_bin_set_child (self->bounds_bin, GTK_WIDGET (self->bounds));
}
