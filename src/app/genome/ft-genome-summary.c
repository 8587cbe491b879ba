/* The words at the top of the inspector: the model, and what the view's result comes to. */
#include "app/genome/ft-genome-page-private.h"
#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-network-analyses.h"

#define MAX_LINKS ((size_t) 6)

static double
get_summary (const FtResult *result, const char *column)
{
  return ft_result_read_number (result, "summary", 0, column);
}

static void
describe_balance (GtkBox *box, const FtGenomeDisplay *display)
{
  const FtModel *network = display->scene.network;
  g_autofree char *objective = ft_network_dup_objective_text (network);
  g_autofree char *optimum = ft_number_format (ft_table_read_number (display->table, 0, "flux"), 6);

  if (*objective == '\0')
    return;
  ft_box_add_text (box, "heading", _ ("Optimum: %s"), optimum);
  ft_box_add_text (box, "caption dim-label", _ ("Maximising %s. Fluxes are in %s."), objective, network->flux_unit);
}

static void
describe_result (GtkBox *box, const FtGenomeDisplay *display)
{
  const FtResult *result = display->result;
  const FtGenomeView view = display->scene.view;
  const FtAnalysis *analysis = ft_genome_views[view].analysis;
  const FtModel *network = ft_assets_get_network (result->inputs.assets);

  if (analysis == &ft_analysis_fba)
    describe_balance (box, display);
  else if (view == FT_GENOME_BLOCKED)
    ft_box_add_text (box, "heading", _ ("%zu of %zu reactions are blocked"), ft_table_get_n_rows (display->table),
                     network->n_reactions);
  else if (view == FT_GENOME_KNOCKOUTS)
    ft_box_add_text (box, "heading", _ ("%.0f of %.0f are essential"), get_summary (result, "essential"),
                     get_summary (result, "knockouts"));
  else if (analysis == &ft_analysis_cell_fba)
    {
      ft_box_add_text (box, "heading", _ ("%.0f of %.0f cells have an optimum other than zero"),
                       get_summary (result, "active"), get_summary (result, "cells"));
      ft_box_add_text (box, "caption", _ ("Scores that are zero: %.1f%% as measured, %.1f%% as used."),
                       100 * get_summary (result, "zeros_before"), 100 * get_summary (result, "zeros_after"));
    }
  else if (view == FT_GENOME_RESCUE)
    ft_box_add_text (box, "heading", _ ("Dropped reactions that could be saved: %zu"),
                     ft_table_get_n_rows (display->table));
  else if (view == FT_GENOME_CONTEXTS)
    ft_box_add_text (box, "heading", _ ("Context models: %zu"), ft_corda_result_count_samples (result));
  else
    ft_box_add_text (box, "caption dim-label", _ ("Fluxes are in %s."), network->flux_unit);
  if (view == FT_GENOME_CELLS || view == FT_GENOME_SAMPLED || view == FT_GENOME_GROUPS)
    ft_box_add_text (box, "caption dim-label", "%s", _ ("Select a reaction in the table to plot its flux."));
}

static void
describe_warnings (GtkBox *box, const FtResult *result)
{
  g_auto (GStrv) warnings = ft_result_dup_warnings (result);

  ft_box_add_notices (box, warnings);
}

/* Among thousands of rows, the marked ones are hard to come by. */
static void
describe_failure (GtkBox *box, const FtGenomeDisplay *display)
{
  ft_box_add_text (box, "notice caption", "%s", display->error->message);
  for (size_t i = 0; i < MIN (display->n_conflict, MAX_LINKS); i++)
    {
      const char *id = display->scene.network->reactions[display->conflict[i].reaction].id;
      g_autofree char *text = g_strdup_printf (_ ("Go to %s"), id);
      GtkWidget *link = ft_link_new (text);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (link), "s", id);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (link), "genome.show-reaction");
      gtk_box_append (box, link);
    }
}

void
ft_genome_page_show_summary (FtGenomePage *self)
{
  const FtGenomeDisplay *display = ft_genome_page_get_display (self);
  const gboolean is_live = ft_genome_view_is_live (ft_genome_page_get_view (self));
  const gboolean is_behind = display == NULL || (display->scene.network != self->network &&
                                                 self->network->n_reactions > FT_MOST_LIVE_REACTIONS);

  ft_box_empty (self->summary);
  ft_box_add_text (self->summary, "title-4", "%s", self->network->name);
  ft_box_add_text (self->summary, "caption dim-label", _ ("%zu reactions, %zu metabolites, %zu genes"),
                   self->network->n_reactions, self->network->n_metabolites, self->network->n_genes);
  if (is_live && is_behind)
    ft_box_add_text (self->summary, "heading dim-label", "%s", _ ("Solving…"));
  else if (display != NULL && display->error != NULL)
    describe_failure (self->summary, display);
  else if (display != NULL && display->result != NULL)
    {
      describe_result (self->summary, display);
      describe_warnings (self->summary, display->result);
    }
}
