/* The States tab: gene sets, and the butterfly plot of four of them. */
#include "app/cells/ft-cells-page-private.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

static guint
find_set (GStrv sets, char *name, guint fallback)
{
  g_strstrip (name);
  for (guint i = 0; sets[i] != NULL; i++)
    if (g_str_equal (sets[i], name))
      return i;
  return fallback;
}

/* The user's choices stay until they are applied, or the sets or the option change. */
static void
show_corners (FtCellsPage *self, GStrv sets)
{
  const char *option = ft_options_get_text (self->project->inputs.options, &ft_option_states);
  g_auto (GStrv) chosen = g_strsplit (option, ",", -1);
  g_autofree char *all = g_strjoinv ("\n", sets);
  g_autofree char *previous = self->corners_key;

  self->corners_key = g_strconcat (option, "\n", all, NULL);
  if (g_strcmp0 (previous, self->corners_key) == 0)
    return;
  for (guint i = 0; i < FT_N_BUTTERFLY_STATES; i++)
    {
      g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

      g_strv_builder_addv (names, (const char **) sets);
      ft_choices_show (self->corners[i], names, i < g_strv_length (chosen) ? find_set (sets, chosen[i], i) : i, self);
    }
}

static char *
dup_sets_text (const FtResult *scores, guint n_sets)
{
  const FtTable *sets = scores != NULL ? ft_table_set_get_table (scores->tables, "sets") : NULL;
  GString *text = g_string_new (NULL);
  double n_genes = 0;
  double n_found = 0;

  g_string_printf (
      text,
      ngettext ("%u gene set. Its score can colour the map.", "%u gene sets. Their scores can colour the map.", n_sets),
      n_sets);
  for (size_t row = 0; sets != NULL && row < ft_table_get_n_rows (sets); row++)
    {
      n_genes += ft_table_read_number (sets, row, "genes");
      n_found += ft_table_read_number (sets, row, "found");
    }
  if (n_genes > 0)
    g_string_append_printf (text, _ (" The cells have %.0f of the %.0f genes."), n_found, n_genes);
  return g_string_free (text, FALSE);
}

void
ft_cells_page_show_states (FtCellsPage *self)
{
  const FtResult *scores = ft_project_get_result (self->project, &ft_analysis_scores);
  g_auto (GStrv) sets = ft_project_dup_gene_set_names (self->project);
  const guint n_sets = g_strv_length (sets);
  g_autofree char *text = dup_sets_text (scores, n_sets);

  gtk_label_set_text (self->sets_text, n_sets > 0 ? text : _ ("There are no gene sets yet."));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "cells.remove-sets", n_sets > 0);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->corner_box)), n_sets >= FT_N_BUTTERFLY_STATES);
  if (n_sets < FT_N_BUTTERFLY_STATES)
    ft_cells_page_invite (
        self, _ ("Place Cells Between Four States"),
        _ ("This needs a GMT file with a set of genes for each state, such as those of glioblastoma."),
        _ ("Add Gene Sets…"), "cells.add-sets");
  else
    show_corners (self, sets);
  if (n_sets >= FT_N_BUTTERFLY_STATES &&
      (scores == NULL || ft_table_get_n_rows (ft_table_set_get_table (scores->tables, "states")) == 0))
    ft_cells_page_invite (self, _ ("Place Cells Between Four States"),
                          _ ("Each cell is scored for the four sets on the right, and placed towards its best."),
                          _ ("Plot States"), "cells.plot-states");
  ft_figure_slot_show (&self->slots[FT_SLOT_BUTTERFLY],
                       &(FtCellScene){ .project = self->project, .group = ft_cells_page_get_scene (self).group });
}

static void
plot_states (GtkWidget *widget, const char *action, GVariant *unused)
{
  FtCellsPage *self = FT_CELLS_PAGE (widget);
  FtSession *session = ft_cells_page_get_session (self);
  g_auto (GStrv) sets = ft_project_dup_gene_set_names (self->project);
  g_autoptr (GString) states = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean is_default = g_strv_length (sets) == FT_N_BUTTERFLY_STATES;

  for (guint i = 0; i < FT_N_BUTTERFLY_STATES; i++)
    {
      const guint set = gtk_drop_down_get_selected (self->corners[i]);

      g_string_append_printf (states, "%s%s", i > 0 ? "," : "", sets[set]);
      is_default = is_default && set == i;
    }
  if (ft_edit_option (session, &ft_option_states, is_default ? "" : states->str, &error))
    ft_session_run_analysis (session, &ft_analysis_scores);
  else
    ft_session_report (session, _ ("Not Ready to Run"), error);
}

static void
remove_sets (GtkWidget *widget, const char *action, GVariant *unused)
{
  FtSession *session = ft_page_get_session (FT_PAGE (widget));
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  ft_options_set (options, &ft_option_states, "", NULL);
  ft_project_set_options (project, options);
  ft_project_set_attachment (project, FT_GENE_SETS_ATTACHMENT, NULL);
  ft_session_edit (session, project, "Remove the gene sets");
}

static void
take_butterfly (FtPage *owner, FtFigure *figure)
{
  ft_map_view_take_map (FT_CELLS_PAGE (owner)->butterfly, figure);
}

void
ft_cells_page_init_states (FtCellsPage *self)
{
  const char *const names[FT_N_BUTTERFLY_STATES] = { _ ("Top left"), _ ("Top right"), _ ("Bottom left"),
                                                     _ ("Bottom right") };

  for (int i = 0; i < FT_N_BUTTERFLY_STATES; i++)
    {
      self->corners[i] = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->corners[i]), GTK_ACCESSIBLE_PROPERTY_LABEL, names[i], -1);
      gtk_box_append (self->corner_box, ft_label_new (names[i], "caption-heading"));
      gtk_box_append (self->corner_box, GTK_WIDGET (self->corners[i]));
    }
  self->slots[FT_SLOT_BUTTERFLY] =
      (FtFigureSlot){ .owner = FT_PAGE (self), .make = ft_cell_scene_new_butterfly, .take = take_butterfly };
}

void
ft_cells_page_bind_states (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "cells.plot-states", NULL, plot_states);
  gtk_widget_class_install_action (klass, "cells.remove-sets", NULL, remove_sets);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, butterfly);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, sets_text);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, corner_box);
}
