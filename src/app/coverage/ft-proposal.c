#include "app/coverage/ft-proposal.h"

#include "app/session/ft-run-job.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "coverage/ft-widening.h"

FtResult *
ft_proposal_get (FtSession *session)
{
  const FtProject *project = ft_session_get_state (session);

  return ft_project_is_up_to_date (project, project->current, &ft_analysis_widen)
             ? ft_project_get_result (project, &ft_analysis_widen)
             : NULL;
}

void
ft_proposal_show (GtkBox *box, const FtResult *widening)
{
  ft_box_empty (box);
  if (widening == NULL)
    return;

  g_autofree char *summary = ft_widening_dup_summary (widening);

  gtk_box_append (box, ft_label_new (summary, NULL));
  for (size_t i = 0; i < ft_widening_count_changes (widening); i++)
    {
      g_auto (FtChangeText) change = ft_widening_describe_change (widening, i);
      g_autofree char *ranges = g_strdup_printf (_ ("%s  →  %s"), change.now, change.proposed);
      GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_widget_add_css_class (card, "form-card");
      gtk_box_append (GTK_BOX (card), ft_label_new (change.what, "caption"));
      gtk_box_append (GTK_BOX (card), ft_label_new (ranges, "caption-heading"));
      gtk_box_append (box, card);
    }
}

void
ft_proposal_accept (FtSession *session, FtWidenTarget target)
{
  FtResult *coverage = ft_project_get_result (ft_session_get_state (session), &ft_analysis_coverage);
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autoptr (GError) error = NULL;

  if (!ft_project_widen (project, target, &error))
    {
      ft_session_report (session, _ ("Could Not Widen the Ranges"), error);
      return;
    }
  /* Out of date in a new scenario, so the run makes it afresh there. */
  if (coverage != NULL)
    ft_project_set_result (project, project->current, coverage);
  ft_session_edit (session, project,
                   target == FT_WIDEN_IN_PLACE ? "Widen the ranges" : "Add a scenario with wider ranges");
  ft_session_run (session);
}
