/* The form for the whole pathway: the study, the roles of its metabolites, and its tissues. */
#include "app/pathway/ft-form.h"
#include "base/ft-i18n.h"
#include "model/ft-model-edit.h"

#include <math.h>

/* More rows than this are slow to make and no help to read. */
#define MAX_TISSUES 60
#define MAX_METABOLITES 25

static const char **
locate_name (FtModel *model, FtSlot slot)
{
  return &model->name;
}

static const char **
locate_tracer (FtModel *model, FtSlot slot)
{
  return &model->tracer;
}

static const char **
locate_description (FtModel *model, FtSlot slot)
{
  return &model->description;
}

static const char **
locate_flux_unit (FtModel *model, FtSlot slot)
{
  return &model->flux_unit;
}

static const char **
locate_pool_unit (FtModel *model, FtSlot slot)
{
  return &model->pool_unit;
}

static FtRange *
locate_hours (FtModel *model, FtSlot slot)
{
  return &model->hours;
}

static const char **
locate_compartment_name (FtModel *model, FtSlot slot)
{
  return &model->compartments[slot.part].name;
}

static gboolean
add_compartment (FtModel *model, FtSlot slot, GError **error)
{
  g_autofree char *name = g_strdup_printf (_ ("Tissue %zu"), model->n_compartments + 1);

  ft_model_add_compartment (model, ft_model_make_id (model, "tissue"))->name = g_intern_string (name);
  return TRUE;
}

static gboolean
remove_compartment (FtModel *model, FtSlot slot, GError **error)
{
  return ft_model_remove_compartment (model, slot.part, error);
}

static const FtRangeControl hours = { { "hours", N_ ("Infusion time"), NULL }, locate_hours, NULL };
static const FtTextControl name = { { "name", N_ ("Name"), NULL }, .locate = locate_name };
static const FtTextControl tracer = { { "tracer", N_ ("Tracer"), NULL },
                                      .locate = locate_tracer,
                                      .may_be_empty = TRUE };
static const FtTextControl description = { { "description", N_ ("Description"), NULL },
                                           .locate = locate_description,
                                           .may_be_empty = TRUE };
static const FtTextControl flux_unit = { { "flux-unit", N_ ("Fluxes"), NULL }, .locate = locate_flux_unit };
static const FtTextControl pool_unit = { { "pool-unit", N_ ("Pools"), NULL }, .locate = locate_pool_unit };
static const FtTextControl compartment_name = { { "tissue", N_ ("Name"), NULL }, .locate = locate_compartment_name };
static const FtButtonControl compartment_addition = { { "add-tissue", N_ ("Add Tissue"), NULL },
                                                      add_compartment,
                                                      NULL };
static const FtButtonControl compartment_removal = { { "remove-tissue", N_ ("Remove Tissue"), NULL },
                                                     remove_compartment,
                                                     "user-trash-symbolic" };

static void
add_role (FtForm *self, const FtModel *model, size_t metabolite, const FtCheckControl *control, const char *label)
{
  g_autofree char *subject = ft_model_dup_metabolite_label (model, metabolite);
  g_autofree char *accessible_name = g_strdup_printf (_ ("%s (%s)"), label, subject);
  GtkWidget *check = ft_form_add_check (self, control, (FtSlot){ metabolite, 0 });

  gtk_check_button_set_label (GTK_CHECK_BUTTON (check), label);
  gtk_widget_add_css_class (check, "caption");
  gtk_accessible_update_property (GTK_ACCESSIBLE (check), GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
}

static void
add_roles (FtForm *self, const FtModel *model)
{
  if (model->n_metabolites > 0)
    ft_form_add_heading (self, _ ("Metabolites"));
  for (size_t i = 0; i < MIN (model->n_metabolites, MAX_METABOLITES); i++)
    {
      ft_form_begin_row (self);
      ft_form_add_link (self, FT_SELECTED_METABOLITE, i);
      add_role (self, model, i, &ft_boundary_control, _ ("In/out"));
      add_role (self, model, i, &ft_measured_control, _ ("Measured"));
      ft_form_end (self);
    }
  if (model->n_metabolites > MAX_METABOLITES)
    ft_form_add_note (self, _ ("Search the pathway for the others."));
}

static void
add_compartments (FtForm *self, const FtModel *model)
{
  ft_form_add_heading (self, _ ("Tissues and compartments"));
  for (size_t i = 0; i < MIN (model->n_compartments, MAX_TISSUES); i++)
    {
      ft_form_begin_row (self);
      ft_form_add_text (self, &compartment_name, (FtSlot){ i, 0 });
      if (model->n_compartments > 1)
        ft_form_add_button (self, &compartment_removal, (FtSlot){ i, 0 });
      ft_form_end (self);
    }
  ft_form_add_button (self, &compartment_addition, (FtSlot){ 0 });
}

void
ft_form_fill_model (FtForm *self, const FtModel *model)
{
  const FtSlot slot = { 0 };

  if (model->n_reactions > 0)
    ft_form_add_note (self, _ ("Click an arrow or a metabolite to change it."));
  ft_form_add_range (self, &hours, slot, _ ("hours"), (FtRangeStyle){ .limits = { 0.0, HUGE_VAL } });
  ft_form_add_text (self, &name, slot);
  ft_form_add_text (self, &tracer, slot);
  add_roles (self, model);
  ft_form_fill_questions (self, model);
  add_compartments (self, model);
  ft_form_add_heading (self, _ ("Units and notes"));
  ft_form_begin_row (self);
  ft_form_add_text (self, &pool_unit, slot);
  ft_form_add_text (self, &flux_unit, slot);
  ft_form_end (self);
  ft_form_add_note (self, _ ("Units are only labels: give fluxes in pool units per hour."));
  ft_form_add_text (self, &description, slot);
}
