/* The popovers that add reactions and metabolites. */
#include "app/pathway/ft-feedback.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "model/ft-model-check.h"
#include "model/ft-model-edit.h"

#define FT_TYPE_REACTION_ADDER (ft_reaction_adder_get_type ())
G_DECLARE_FINAL_TYPE (FtReactionAdder, ft_reaction_adder, FT, REACTION_ADDER, GtkPopover)

struct _FtReactionAdder
{
  GtkPopover parent_instance;
  FtWorkbench *workbench;
  GtkTextView *equations;
  GtkLabel *outcome;
  GtkWidget *add_reactions;
};

G_DEFINE_FINAL_TYPE (FtReactionAdder, ft_reaction_adder, GTK_TYPE_POPOVER)

/* The model with what has been typed added to it. */
static FtModel *
try_equations (FtReactionAdder *self, GError **error)
{
  g_autoptr (FtModel) model = ft_model_copy (ft_workbench_get_model (self->workbench));
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (self->equations), "text", &text, NULL);
  return ft_model_add_equations (model, text, error) && ft_model_check (model, error) ? g_steal_pointer (&model) : NULL;
}

/* Naming the new metabolites shows up a misspelt one. */
static char *
dup_outcome (const FtModel *before, const FtModel *after)
{
  const size_t n_added = after->n_reactions - before->n_reactions;
  GString *text = g_string_new (NULL);

  if (n_added > 0)
    g_string_printf (
        text, ngettext ("✓ %zu reaction, with no atom lost.", "✓ %zu reactions, with no atom lost.", n_added), n_added);
  for (size_t i = before->n_metabolites; i < after->n_metabolites; i++)
    g_string_append_printf (text, i == before->n_metabolites ? _ (" New metabolites: %s") : ", %s",
                            after->metabolites[i].id);
  return g_string_free (text, FALSE);
}

static void
show_outcome (FtReactionAdder *self)
{
  const FtModel *before = ft_workbench_get_model (self->workbench);
  g_autoptr (GError) error = NULL;
  g_autoptr (FtModel) after = try_equations (self, &error);
  g_autofree char *text = after != NULL ? dup_outcome (before, after) : g_strdup (error->message);

  gtk_label_set_text (self->outcome, text);
  ft_widget_set_class (GTK_WIDGET (self->outcome), "error", after == NULL);
  ft_widget_set_class (GTK_WIDGET (self->outcome), "success", after != NULL);
  gtk_widget_set_sensitive (self->add_reactions, after != NULL && after->n_reactions > before->n_reactions);
}

static void
on_add_clicked (FtReactionAdder *self)
{
  const size_t first = ft_workbench_get_model (self->workbench)->n_reactions;
  g_autoptr (FtModel) model = try_equations (self, NULL);

  if (model == NULL || model->n_reactions == first)
    return;
  gtk_popover_popdown (GTK_POPOVER (self));
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->equations), "", 0);
  ft_workbench_commit (self->workbench, model, model->n_reactions - first == 1 ? "Add a reaction" : "Add reactions");
  ft_workbench_select (self->workbench, FT_SELECTED_REACTION, first);
}

static void
ft_reaction_adder_class_init (FtReactionAdderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-reaction-adder.ui");
  gtk_widget_class_bind_template_child (widget_class, FtReactionAdder, equations);
  gtk_widget_class_bind_template_child (widget_class, FtReactionAdder, outcome);
  gtk_widget_class_bind_template_child (widget_class, FtReactionAdder, add_reactions);
  gtk_widget_class_bind_template_callback (widget_class, show_outcome);
  gtk_widget_class_bind_template_callback (widget_class, on_add_clicked);
}

static void
ft_reaction_adder_init (FtReactionAdder *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ft_reaction_adder_new (FtWorkbench *workbench)
{
  FtReactionAdder *self = g_object_new (FT_TYPE_REACTION_ADDER, NULL);

  self->workbench = workbench;
  return GTK_WIDGET (self);
}

/* It joins the tissue of the selected metabolite. */
static void
on_name_entered (GtkWidget *entry, FtWorkbench *workbench)
{
  const FtSelected selected = ft_workbench_get_selected (workbench);
  g_autoptr (FtModel) model = ft_model_copy (ft_workbench_get_model (workbench));
  const size_t tissue = selected.kind == FT_SELECTED_METABOLITE ? model->metabolites[selected.index].compartment : 0;
  g_autoptr (GError) error = NULL;

  ft_model_add_named_metabolite (model, gtk_editable_get_text (GTK_EDITABLE (entry)), tissue, &error);
  ft_problem_show (gtk_widget_get_next_sibling (entry), error);
  if (error != NULL)
    return;
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (entry, GTK_TYPE_POPOVER)));
  gtk_editable_set_text (GTK_EDITABLE (entry), "");
  ft_workbench_commit (workbench, model, "Add a metabolite");
  ft_workbench_select (workbench, FT_SELECTED_METABOLITE, model->n_metabolites - 1);
}

GtkWidget *
ft_metabolite_adder_new (FtWorkbench *workbench)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "width-request",
                                 260, "css-classes", (const char *[]){ "adder", NULL }, NULL);
  GtkWidget *label = ft_label_new (_ ("Name of the new metabolite"), "heading");
  GtkWidget *entry = gtk_entry_new ();

  gtk_widget_set_name (box, "new-metabolite");
  gtk_label_set_mnemonic_widget (GTK_LABEL (label), entry);
  g_signal_connect (entry, "activate", G_CALLBACK (on_name_entered), workbench);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), entry);
  gtk_box_append (GTK_BOX (box), ft_problem_new ());
  gtk_box_append (GTK_BOX (box), ft_label_new (_ ("Press Enter to add it. Equations add their own metabolites."),
                                               "caption dim-label"));
  return g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);
}
