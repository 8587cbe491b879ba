/* The form for a reaction, which is the part of every slot. */
#include "app/pathway/ft-form.h"
#include "app/widgets/ft-number.h"
#include "base/ft-i18n.h"
#include "labelling/ft-parameters.h"
#include "model/ft-equation.h"
#include "model/ft-model-edit.h"
#include "model/ft-model-questions.h"

#include <math.h>

#define MOST_EXCHANGE 0.99

static char *
dup_equation (const FtModel *model, FtSlot slot)
{
  return ft_equation_format (model, &model->reactions[slot.part]);
}

static gboolean
set_equation (FtModel *model, FtSlot slot, const char *text, GError **error)
{
  return ft_model_set_equation (model, slot.part, text, error);
}

static FtRange *
locate_bounds (FtModel *model, FtSlot slot)
{
  return &model->reactions[slot.part].bounds;
}

static size_t
get_flux_parameter (const FtModel *model, FtSlot slot)
{
  return slot.part;
}

static FtRange *
locate_exchange (FtModel *model, FtSlot slot)
{
  return &model->reactions[slot.part].exchange;
}

static size_t
get_exchange_parameter (const FtModel *model, FtSlot slot)
{
  return ft_parameter_of_exchange (model, slot.part);
}

static char *
dup_exchange_note (const FtModel *model, FtSlot slot)
{
  const FtRange x = model->reactions[slot.part].exchange;
  g_autofree char *least = ft_number_format (model->exchange_scale * x.lower / (1.0 - x.lower), 3);
  g_autofree char *most = ft_number_format (model->exchange_scale * x.upper / (1.0 - x.upper), 3);

  return g_strdup_printf (_ ("Beside the net flux, %s to %s %s run both ways."), least, most, model->flux_unit);
}

static char *
dup_gene_rule (const FtModel *model, FtSlot slot)
{
  return g_strdup (model->reactions[slot.part].gene_rule);
}

static gboolean
set_gene_rule (FtModel *model, FtSlot slot, const char *text, GError **error)
{
  return ft_model_edit_gene_rule (model, slot.part, text, error);
}

static char *
dup_name (const FtModel *model, FtSlot slot)
{
  return g_strdup (model->reactions[slot.part].name);
}

/* A source that is named after its reaction stays so. */
static gboolean
set_name (FtModel *model, FtSlot slot, const char *text, GError **error)
{
  FtReaction *reaction = &model->reactions[slot.part];
  const char *before = reaction->name;
  const size_t group = ft_model_find_group_of (model, slot.part);
  FtSource *source =
      group != FT_NONE ? &model->groups[group].sources[ft_group_find_source (&model->groups[group], slot.part)] : NULL;

  if (!ft_model_set_name (&reaction->name, text, error))
    return FALSE;
  if (source != NULL && source->name == before)
    source->name = reaction->name;
  return TRUE;
}

static char *
dup_id (const FtModel *model, FtSlot slot)
{
  return g_strdup (model->reactions[slot.part].id);
}

static gboolean
set_id (FtModel *model, FtSlot slot, const char *text, GError **error)
{
  return ft_model_set_id (model, &model->reactions[slot.part].id, &model->reactions[slot.part].name, text, error);
}

static gboolean
remove_reaction (FtModel *model, FtSlot slot, GError **error)
{
  ft_model_remove_reaction (model, slot.part);
  return TRUE;
}

static const FtRangeControl bounds = { { "bounds", N_ ("Flux bounds"), NULL }, locate_bounds, get_flux_parameter };
static const FtRangeControl exchange = { { "exchange", N_ ("Exchange"), NULL },
                                         locate_exchange,
                                         get_exchange_parameter };
static const FtTextControl equation = {
  { "equation", N_ ("Equation"), N_ ("A letter for each carbon; -> runs one way and <-> both.") },
  .dup = dup_equation,
  .set = set_equation,
};
static const FtTextControl gene_rule = {
  { "genes", N_ ("Gene rule"), N_ ("For single cells: “or” joins isoenzymes, “and” the parts of a complex.") },
  .dup = dup_gene_rule,
  .set = set_gene_rule,
};
static const FtTextControl name = { { "name", N_ ("Name"), NULL }, .dup = dup_name, .set = set_name };
static const FtTextControl id = { { "id", N_ ("Id in files"), NULL }, .dup = dup_id, .set = set_id };
static const FtButtonControl removal = {
  { "remove", N_ ("Remove Reaction"), N_ ("Its share and its comparisons go with it") }, remove_reaction, NULL
};

void
ft_form_fill_reaction (FtForm *self, const FtModel *model, size_t reaction)
{
  const FtReaction *entry = &model->reactions[reaction];
  const FtSlot slot = { reaction, 0 };

  ft_form_add_range (self, &bounds, slot, model->flux_unit,
                     (FtRangeStyle){ .limits = { entry->is_reversible ? -HUGE_VAL : 0.0, HUGE_VAL } });
  ft_form_add_text (self, &equation, slot);
  if (entry->is_reversible)
    {
      ft_form_add_range (self, &exchange, slot, _ ("from 0 (none) to nearly 1"),
                         (FtRangeStyle){ .limits = { 0.0, MOST_EXCHANGE } });
      ft_form_add_label (self, dup_exchange_note, slot, "caption dim-label");
    }
  ft_form_add_text (self, &gene_rule, slot);
  ft_form_add_text (self, &name, slot);
  ft_form_add_text (self, &id, slot);
  ft_form_add_heading (self, _ ("Its metabolites"));
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (ft_reaction_involves (entry, i))
      ft_form_add_link (self, FT_SELECTED_METABOLITE, i);
  ft_form_add_button (self, &removal, slot);
}
