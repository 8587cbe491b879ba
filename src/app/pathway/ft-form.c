#include "app/pathway/ft-form-private.h"
#include "app/widgets/ft-field.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "model/ft-model-check.h"

G_DEFINE_FINAL_TYPE (FtForm, ft_form, GTK_TYPE_BOX)

static void
note (GArray *shape, size_t fact)
{
  g_array_append_val (shape, fact);
}

/* All that decides which controls a form has and what their slots mean. Ids are interned, so addresses will do. */
static GArray *
dup_shape (const FtModel *model)
{
  GArray *shape = g_array_new (FALSE, FALSE, sizeof (size_t));

  note (shape, (size_t) model->id);
  note (shape, (size_t) model->flux_unit);
  note (shape, (size_t) model->pool_unit);
  for (size_t i = 0; i < model->n_compartments; i++)
    note (shape, (size_t) model->compartments[i].id);
  for (const FtMetabolite *it = model->metabolites; it != model->metabolites + model->n_metabolites; it++)
    {
      note (shape, (size_t) it->id);
      note (shape, it->n_atoms);
      note (shape, it->n_forms);
      note (shape, (it->is_boundary ? 1U : 0U) | (it->is_measured ? 2U : 0U));
    }
  for (const FtReaction *it = model->reactions; it != model->reactions + model->n_reactions; it++)
    {
      note (shape, (size_t) it->id);
      note (shape, (size_t) it->is_reversible);
      for (size_t i = 0; i < it->n_participants; i++)
        note (shape, 2 * it->participants[i].metabolite + (it->participants[i].is_product ? 1 : 0));
    }
  for (size_t i = 0; i < model->n_groups; i++)
    {
      note (shape, (size_t) model->groups[i].id);
      for (size_t j = 0; j < model->groups[i].n_sources; j++)
        note (shape, model->groups[i].sources[j].reaction);
    }
  for (size_t i = 0; i < model->n_comparisons; i++)
    note (shape, (size_t) model->comparisons[i].id);
  return shape;
}

static gboolean
fits_model (FtForm *self)
{
  g_autoptr (GArray) shape = dup_shape (ft_workbench_get_model (self->workbench));

  return shape->len == self->shape->len && memcmp (shape->data, self->shape->data, shape->len * sizeof (size_t)) == 0;
}

gboolean
ft_form_is_current (FtForm *self)
{
  const FtSelected selected = ft_workbench_get_selected (self->workbench);

  return selected.kind == self->selected.kind && selected.index == self->selected.index && fits_model (self);
}

void
ft_form_show (FtForm *self)
{
  for (guint i = 0; i < self->bindings->len; i++)
    {
      FtBinding *binding = g_ptr_array_index (self->bindings, i);

      if (binding->show != NULL)
        binding->show (binding, ft_workbench_get_model (self->workbench));
    }
}

void
ft_form_close (FtForm *self)
{
  for (guint i = 0; i < self->bindings->len; i++)
    {
      const FtBinding *binding = g_ptr_array_index (self->bindings, i);

      if (FT_IS_FIELD (binding->widget))
        ft_field_settle (FT_FIELD (binding->widget));
      else if (FT_IS_RANGE_FIELD (binding->widget))
        ft_range_field_settle (FT_RANGE_FIELD (binding->widget));
    }
  self->is_closed = TRUE;
}

const char *
ft_form_get_focus (FtForm *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  for (guint i = 0; focus != NULL && i < self->bindings->len; i++)
    {
      const FtBinding *binding = g_ptr_array_index (self->bindings, i);

      if (focus == binding->widget || gtk_widget_is_ancestor (focus, binding->widget))
        return gtk_widget_get_name (binding->widget);
    }
  return NULL;
}

gboolean
ft_form_set_focus (FtForm *self, const char *name)
{
  for (guint i = 0; i < self->bindings->len; i++)
    {
      const FtBinding *binding = g_ptr_array_index (self->bindings, i);

      if (g_str_equal (gtk_widget_get_name (binding->widget), name))
        return gtk_widget_grab_focus (binding->widget) || gtk_widget_child_focus (binding->widget, GTK_DIR_TAB_FORWARD);
    }
  return FALSE;
}

FtBinding *
ft_form_bind (FtForm *self, const FtCaption *caption, FtSlot slot)
{
  FtBinding *binding = g_new (FtBinding, 1);

  *binding = (FtBinding){ .form = self, .slot = slot, .caption = caption };
  g_ptr_array_add (self->bindings, binding);
  return binding;
}

GtkWidget *
ft_form_attach (FtBinding *binding, GtkWidget *widget, void (*show) (FtBinding *, FtModel *))
{
  const GPtrArray *bindings = binding->form->bindings;
  guint number = 0;

  binding->widget = widget;
  binding->show = show;
  gtk_box_append (binding->form->container, widget);
  if (binding->caption == NULL)
    return widget;

  for (guint i = 0; i < bindings->len; i++)
    number += ((const FtBinding *) g_ptr_array_index (bindings, i))->caption == binding->caption ? 1 : 0;

  g_autofree char *numbered = g_strdup_printf ("%s-%u", binding->caption->name, number);

  gtk_widget_set_name (widget, number > 1 ? numbered : binding->caption->name);
  return widget;
}

FtModel *
ft_form_begin_edit (FtForm *self)
{
  return !self->is_closed && fits_model (self) ? ft_model_copy (ft_workbench_get_model (self->workbench)) : NULL;
}

static char *
dup_part_name (const FtModel *model, FtSlot slot)
{
  if (slot.item == FT_SELECTED_METABOLITE)
    return ft_model_dup_metabolite_label (model, slot.part);
  return g_strdup (slot.item == FT_SELECTED_REACTION ? model->reactions[slot.part].name : model->name);
}

gboolean
ft_form_commit (const FtBinding *binding, FtModel *model, GError **error)
{
  return ft_form_commit_value (binding, model, "", error);
}

gboolean
ft_form_commit_value (const FtBinding *binding, FtModel *model, const char *value, GError **error)
{
  const FtForm *self = binding->form;
  g_autofree char *part =
      dup_part_name (ft_workbench_get_model (self->workbench), (FtSlot){ self->selected.index, self->selected.kind });
  /* Translators: a step to undo, as in "Flux bounds (Plasma serine uptake)". */
  g_autofree char *label =
      g_strdup_printf ("%s (%s)%s%s", binding->caption->label, part, *value != '\0' ? ": " : "", value);

  if (!ft_model_check (model, error))
    return FALSE;
  ft_workbench_commit (self->workbench, model, label);
  return TRUE;
}

void
ft_form_report (const FtBinding *binding, const GError *error)
{
  FtForm *self = binding->form;
  GtkWidget *line = binding->widget;

  if (self->problem != NULL)
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (self->problem)), self->problem);
  self->problem = NULL;
  if (error == NULL)
    return;

  while (gtk_orientable_get_orientation (GTK_ORIENTABLE (gtk_widget_get_parent (line))) != GTK_ORIENTATION_VERTICAL)
    line = gtk_widget_get_parent (line);
  self->problem = ft_problem_new ();
  ft_problem_show (self->problem, error);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (line)), self->problem, line);
}

static void
show_label (FtBinding *binding, FtModel *model)
{
  g_autofree char *text = binding->dup (model, binding->slot);
  GtkLabel *label = GTK_IS_LABEL (binding->widget) ? GTK_LABEL (binding->widget) : ft_link_get_label (binding->widget);

  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

GtkWidget *
ft_form_add_label (FtForm *self, FtDupTextFunc dup, FtSlot slot, const char *classes)
{
  FtBinding *binding = ft_form_bind (self, NULL, slot);

  binding->dup = dup;
  return ft_form_attach (binding, ft_label_new ("", classes), show_label);
}

static void
on_link_clicked (FtBinding *binding)
{
  if (fits_model (binding->form))
    ft_workbench_select (binding->form->workbench, (FtSelectedKind) binding->slot.item, binding->slot.part);
}

GtkWidget *
ft_form_add_link (FtForm *self, FtSelectedKind kind, size_t index)
{
  static const FtCaption caption = { .name = "link" };
  FtBinding *binding = ft_form_bind (self, &caption, (FtSlot){ index, kind });
  GtkWidget *link = ft_link_new ("");

  binding->dup = dup_part_name;
  gtk_widget_set_hexpand (link, TRUE);
  g_signal_connect_swapped (link, "clicked", G_CALLBACK (on_link_clicked), binding);
  return ft_form_attach (binding, link, show_label);
}

/* The name of the selected part, beside a button that goes back to the whole pathway. */
static void
add_title (FtForm *self)
{
  static const FtCaption caption = { .name = "back" };
  const FtSlot slot = { self->selected.index, self->selected.kind };

  ft_form_begin_row (self);
  gtk_widget_set_hexpand (ft_form_add_label (self, dup_part_name, slot, "title-4"), TRUE);
  if (self->selected.kind != FT_SELECTED_MODEL)
    {
      FtBinding *binding = ft_form_bind (self, &caption, (FtSlot){ FT_NONE, FT_SELECTED_MODEL });
      GtkWidget *back = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "has-frame", FALSE,
                                      "valign", GTK_ALIGN_START, NULL);

      ft_widget_describe (back, _ ("Back to the Whole Pathway"));
      g_signal_connect_swapped (back, "clicked", G_CALLBACK (on_link_clicked), binding);
      ft_form_attach (binding, back, NULL);
    }
  ft_form_end (self);
}

GtkWidget *
ft_form_add_heading (FtForm *self, const char *text)
{
  GtkWidget *label = ft_label_new (text, "heading");

  gtk_widget_set_margin_top (label, 8);
  gtk_box_append (self->container, label);
  return label;
}

GtkWidget *
ft_form_add_note (FtForm *self, const char *text)
{
  GtkWidget *label = ft_label_new (text, "caption dim-label");

  gtk_box_append (self->container, label);
  return label;
}

static void
begin_box (FtForm *self, GtkOrientation orientation)
{
  GtkWidget *box = gtk_box_new (orientation, 6);

  gtk_box_append (self->container, box);
  self->container = GTK_BOX (box);
}

void
ft_form_begin_row (FtForm *self)
{
  begin_box (self, GTK_ORIENTATION_HORIZONTAL);
}

void
ft_form_begin_card (FtForm *self)
{
  begin_box (self, GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class (GTK_WIDGET (self->container), "form-card");
}

void
ft_form_end (FtForm *self)
{
  self->container = GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->container)));
}

static void
ft_form_dispose (GObject *object)
{
  FT_FORM (object)->is_closed = TRUE;
  G_OBJECT_CLASS (ft_form_parent_class)->dispose (object);
}

static void
ft_form_finalize (GObject *object)
{
  FtForm *self = FT_FORM (object);

  g_ptr_array_unref (self->bindings);
  g_array_unref (self->shape);
  g_object_unref (self->workbench);
  G_OBJECT_CLASS (ft_form_parent_class)->finalize (object);
}

static void
ft_form_class_init (FtFormClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ft_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = ft_form_finalize;
}

static void
ft_form_init (FtForm *self)
{
  self->bindings = g_ptr_array_new_with_free_func (g_free);
  self->container = GTK_BOX (self);
  gtk_widget_add_css_class (GTK_WIDGET (self), "form");
}

FtForm *
ft_form_new (FtWorkbench *workbench)
{
  FtForm *self = g_object_new (FT_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  const FtModel *model = ft_workbench_get_model (workbench);

  self->workbench = g_object_ref (workbench);
  self->selected = ft_workbench_get_selected (workbench);
  self->shape = dup_shape (model);
  add_title (self);
  if (self->selected.kind == FT_SELECTED_REACTION)
    ft_form_fill_reaction (self, model, self->selected.index);
  else if (self->selected.kind == FT_SELECTED_METABOLITE)
    ft_form_fill_metabolite (self, model, self->selected.index);
  else
    ft_form_fill_model (self, model);
  return self;
}
