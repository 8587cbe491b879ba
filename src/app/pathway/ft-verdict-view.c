#include "app/pathway/ft-feedback.h"
#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

#include <math.h>

#define NEARLY_ANY_SHARE 0.75
#define MAX_LISTED 12

struct _FtVerdictView
{
  GtkBox parent_instance;
  FtWorkbench *workbench;
  GtkWidget *verdict;
  GtkWidget *problem;
  GtkWidget *remedy;
  GtkWidget *links[MAX_LISTED]; /* Kept from one diagnosis to the next, so that they keep the focus. */
  GtkWidget *more;
  GtkWidget *repair;
};

G_DEFINE_FINAL_TYPE (FtVerdictView, ft_verdict_view, GTK_TYPE_BOX)

/* The solver leaves dust where it means zero. */
static char *
format_flux (double flux)
{
  return ft_number_format (fabs (flux) < 1e-9 ? 0.0 : flux, 4);
}

/* Bounds limit a source's share too, and no estimate can go beyond what the twins have. */
static char *
dup_share_note (FtVerdictView *self, size_t reaction)
{
  const FtPreview *preview = ft_workbench_get_preview (self->workbench);
  const FtModel *model = preview != NULL ? ft_preview_get_model (preview) : NULL;
  const size_t index = model != NULL ? ft_model_find_group_of (model, reaction) : FT_NONE;

  if (index == FT_NONE)
    return g_strdup ("");

  const FtRange shares = ft_preview_get_shares (preview, reaction);

  if (shares.upper - shares.lower > NEARLY_ANY_SHARE)
    return g_strdup ("");
  return g_strdup_printf (_ (" Twins, and so estimates, give it only %.0f to %.0f%% of “%s”."), 100.0 * shares.lower,
                          100.0 * shares.upper, model->groups[index].name);
}

static char *
dup_verdict (FtVerdictView *self, const FtDiagnosis *diagnosis)
{
  const FtSelected selected = ft_workbench_get_selected (self->workbench);

  if (!diagnosis->is_feasible)
    return g_strdup (_ ("✗ Not feasible. These cannot all hold:"));
  if (selected.kind != FT_SELECTED_REACTION)
    return g_strdup (_ ("✓ Feasible. Every metabolite can balance."));

  g_autofree char *least = format_flux (diagnosis->fluxes[selected.index].lower);
  g_autofree char *most = format_flux (diagnosis->fluxes[selected.index].upper);

  if (g_str_equal (least, most))
    return g_strdup_printf (_ ("✓ Feasible. The network allows only %s."), least);

  g_autofree char *note = dup_share_note (self, selected.index);

  return g_strdup_printf (_ ("✓ Feasible. The network allows %s to %s.%s"), least, most, note);
}

static char *
dup_bound (const FtModel *model, FtBound bound)
{
  const FtReaction *reaction = &model->reactions[bound.reaction];
  g_autofree char *value = format_flux (bound.value);

  return g_strdup_printf (bound.is_upper ? _ ("%s: at most %s") : _ ("%s: at least %s"), reaction->name, value);
}

static void
show_conflict (FtVerdictView *self, const FtDiagnosis *diagnosis)
{
  const FtModel *model = ft_workbench_get_model (self->workbench);
  g_autoptr (GString) repair = g_string_new (_ ("The least change that repairs it:"));

  for (size_t i = 0; i < MAX_LISTED; i++)
    {
      g_autofree char *text = i < diagnosis->n_conflict ? dup_bound (model, diagnosis->conflict[i]) : NULL;

      gtk_label_set_text (ft_link_get_label (self->links[i]), text != NULL ? text : "");
      gtk_widget_set_visible (self->links[i], text != NULL);
    }
  gtk_widget_set_visible (self->more, diagnosis->n_conflict > MAX_LISTED);
  for (size_t i = 0; i < MIN (diagnosis->n_repair, MAX_LISTED); i++)
    {
      g_autofree char *text = dup_bound (model, diagnosis->repair[i]);

      g_string_append_printf (repair, "\n%s", text);
    }
  if (diagnosis->n_repair > MAX_LISTED)
    g_string_append (repair, "\n…");
  gtk_label_set_text (GTK_LABEL (self->repair), repair->str);
}

void
ft_verdict_view_show (FtVerdictView *self, gboolean is_ready)
{
  const FtDiagnosis *diagnosis = ft_workbench_get_diagnosis (self->workbench);
  const char *problem = is_ready ? ft_workbench_get_problem (self->workbench) : NULL;
  const gboolean has_conflict = diagnosis != NULL && !diagnosis->is_feasible;
  g_autofree char *verdict = diagnosis != NULL ? dup_verdict (self, diagnosis) : g_strdup (_ ("Checking the bounds…"));

  gtk_label_set_text (GTK_LABEL (self->verdict), verdict);
  gtk_widget_set_visible (self->verdict, has_conflict || (is_ready && (diagnosis != NULL || problem == NULL)));
  ft_widget_set_class (self->verdict, "success", diagnosis != NULL && !has_conflict);
  ft_widget_set_class (self->verdict, "error", has_conflict);
  gtk_label_set_text (GTK_LABEL (self->problem), problem != NULL ? problem : "");
  gtk_widget_set_visible (self->problem, problem != NULL);
  gtk_widget_set_visible (self->remedy, has_conflict);
  gtk_widget_set_visible (GTK_WIDGET (self), is_ready || has_conflict);
  if (has_conflict)
    show_conflict (self, diagnosis);
}

static void
on_link_clicked (FtVerdictView *self, GtkWidget *link)
{
  const FtDiagnosis *diagnosis = ft_workbench_get_diagnosis (self->workbench);

  for (size_t i = 0; diagnosis != NULL && i < MIN (diagnosis->n_conflict, MAX_LISTED); i++)
    if (self->links[i] == link)
      ft_workbench_select (self->workbench, FT_SELECTED_REACTION, diagnosis->conflict[i].reaction);
}

static void
on_repair_clicked (FtVerdictView *self)
{
  const FtDiagnosis *diagnosis = ft_workbench_get_diagnosis (self->workbench);

  /* A repair of bounds that have changed since would not be the one on show. */
  if (diagnosis == NULL || diagnosis->is_feasible || ft_workbench_is_checking (self->workbench))
    return;

  g_autoptr (FtModel) model = ft_model_copy (ft_workbench_get_model (self->workbench));

  ft_diagnosis_apply_repair (diagnosis, model);

  g_autofree char *change = diagnosis->n_repair > 0 ? dup_bound (model, diagnosis->repair[0]) : g_strdup ("");
  g_autofree char *label = g_strdup_printf (
      diagnosis->n_repair > 1 ? "Repair the bounds (%s, and others)" : "Repair the bounds (%s)", change);

  ft_workbench_commit (self->workbench, model, label);
}

static void
ft_verdict_view_class_init (FtVerdictViewClass *klass)
{
}

static void
ft_verdict_view_init (FtVerdictView *self)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "name", "repair", "label", _ ("Repair"), "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *offer = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-top", 8, NULL);

  self->verdict = ft_label_new ("", "verdict");
  self->problem = ft_label_new ("", "notice");
  self->remedy = g_object_new (GTK_TYPE_BOX, "name", "conflict", "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->more = ft_label_new (_ ("The others are marked on the pathway."), "caption dim-label");
  self->repair = ft_label_new ("", "caption");
  for (size_t i = 0; i < MAX_LISTED; i++)
    {
      self->links[i] = ft_link_new ("");
      g_signal_connect_swapped (self->links[i], "clicked", G_CALLBACK (on_link_clicked), self);
      gtk_box_append (GTK_BOX (self->remedy), self->links[i]);
    }
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_repair_clicked), self);
  gtk_widget_add_css_class (button, "suggested-action");
  gtk_widget_add_css_class (offer, "notice");
  gtk_widget_set_hexpand (self->repair, TRUE);
  gtk_box_append (GTK_BOX (offer), self->repair);
  gtk_box_append (GTK_BOX (offer), button);
  gtk_box_append (GTK_BOX (self->remedy), self->more);
  gtk_box_append (GTK_BOX (self->remedy), offer);
  gtk_box_append (GTK_BOX (self), self->verdict);
  gtk_box_append (GTK_BOX (self), self->problem);
  gtk_box_append (GTK_BOX (self), self->remedy);
}

FtVerdictView *
ft_verdict_view_new (FtWorkbench *workbench)
{
  FtVerdictView *self = g_object_new (FT_TYPE_VERDICT_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);

  self->workbench = workbench;
  return self;
}
