/* The part of the pathway's form that says what to estimate: source groups and comparisons. */
#include "app/pathway/ft-form.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "model/ft-model-questions.h"

#define MAX_SUGGESTIONS 12

static gboolean
group_sources (FtModel *model, FtSlot slot, GError **error)
{
  return ft_model_group_sources (model, slot.part, error);
}

static const char **
locate_group_name (FtModel *model, FtSlot slot)
{
  return &model->groups[slot.part].name;
}

static gboolean
remove_group (FtModel *model, FtSlot slot, GError **error)
{
  ft_model_remove_group (model, slot.part);
  return TRUE;
}

/* For a source, the part is its group and the item its reaction. */
static gboolean
is_source (const FtModel *model, FtSlot slot)
{
  return ft_group_find_source (&model->groups[slot.part], slot.item) != FT_NONE;
}

static void
set_source (FtModel *model, FtSlot slot, gboolean is_on)
{
  ft_model_set_source (model, slot.part, slot.item, is_on);
}

static const char **
locate_source_name (FtModel *model, FtSlot slot)
{
  FtSourceGroup *group = &model->groups[slot.part];

  return &group->sources[ft_group_find_source (group, slot.item)].name;
}

static gboolean
add_comparison (FtModel *model, FtSlot slot, GError **error)
{
  return ft_model_add_first_comparison (model, error);
}

static gboolean
remove_comparison (FtModel *model, FtSlot slot, GError **error)
{
  FT_REMOVE (model->comparisons, model->n_comparisons, slot.part);
  return TRUE;
}

static const char **
locate_hypothesis (FtModel *model, FtSlot slot)
{
  FtSourceGroup *group = &model->groups[slot.part];

  return &group->sources[ft_group_find_source (group, slot.item)].hypothesis;
}

static const char **
locate_comparison_name (FtModel *model, FtSlot slot)
{
  return &model->comparisons[slot.part].name;
}

static size_t
list_kinds (const FtModel *model, FtSlot slot, GStrvBuilder *choices)
{
  g_strv_builder_add_many (choices, _ ("The ratio of two fluxes"), _ ("Two shares, side by side"), NULL);
  return model->comparisons[slot.part].kind == FT_COMPARE_SHARES ? 1 : 0;
}

static void
set_kind (FtModel *model, FtSlot slot, size_t choice)
{
  model->comparisons[slot.part].kind = choice == 1 ? FT_COMPARE_SHARES : FT_COMPARE_FLUXES;
}

/* For a side of a comparison, the item is 0 for the first and 1 for the second. */
static size_t
list_sides (const FtModel *model, FtSlot slot, GStrvBuilder *choices)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const FtReaction *reaction = &model->reactions[i];
      g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), reaction->name, reaction->id);

      g_strv_builder_add (choices, reaction->name == reaction->id ? reaction->name : label);
    }
  return slot.item == 0 ? model->comparisons[slot.part].first : model->comparisons[slot.part].second;
}

static void
set_side (FtModel *model, FtSlot slot, size_t reaction)
{
  ft_comparison_set_side (&model->comparisons[slot.part], slot.item == 1, reaction);
}

const FtButtonControl ft_group_sources_control = {
  { "add-group", N_ ("Estimate Its Sources"), N_ ("Predict the share of each reaction that makes it") },
  group_sources,
  NULL,
};
static const FtTextControl group_name = { { "group", N_ ("Sources of"), NULL }, .locate = locate_group_name };
static const FtButtonControl group_removal = { { "remove-group", N_ ("Remove Source Group"), NULL },
                                               remove_group,
                                               "user-trash-symbolic" };
static const FtCheckControl source = { { "source", N_ ("Source"), NULL }, is_source, set_source };
static const FtTextControl source_name = { { "source-name", N_ ("Name in figures"), NULL },
                                           .locate = locate_source_name };
static const FtTextControl hypothesis = { { "hypothesis", N_ ("Research hypothesis if it leads"), NULL },
                                          .locate = locate_hypothesis,
                                          .may_be_empty = TRUE };
static const FtButtonControl comparison_addition = { { "add-comparison", N_ ("Add Comparison"), NULL },
                                                     add_comparison,
                                                     NULL };
static const FtButtonControl comparison_removal = { { "remove-comparison", N_ ("Remove Comparison"), NULL },
                                                    remove_comparison,
                                                    "user-trash-symbolic" };
static const FtTextControl comparison_name = { { "comparison", N_ ("Name"), NULL }, .locate = locate_comparison_name };
static const FtChoiceControl kind = { { "kind", N_ ("Compare"), NULL }, list_kinds, set_kind };
static const FtChoiceControl first = { { "first", N_ ("First, such as the tumour’s"), NULL }, list_sides, set_side };
static const FtChoiceControl second = { { "second", N_ ("Second, such as the cortex’s"), NULL }, list_sides, set_side };

static void
add_source (FtForm *self, const FtModel *model, FtSlot slot)
{
  GtkWidget *check = ft_form_add_check (self, &source, slot);

  gtk_check_button_set_child (GTK_CHECK_BUTTON (check), ft_label_new (model->reactions[slot.item].name, NULL));
  gtk_widget_set_hexpand (gtk_check_button_get_child (GTK_CHECK_BUTTON (check)), TRUE);
  if (!is_source (model, slot))
    return;
  gtk_widget_set_margin_start (ft_form_add_text (self, &source_name, slot), 26);
  gtk_widget_set_margin_start (ft_form_add_text (self, &hypothesis, slot), 26);
}

static void
add_group (FtForm *self, const FtModel *model, size_t group)
{
  const size_t product = ft_model_get_group_product (model, group);

  ft_form_begin_card (self);
  ft_form_begin_row (self);
  ft_form_add_text (self, &group_name, (FtSlot){ group, 0 });
  ft_form_add_button (self, &group_removal, (FtSlot){ group, 0 });
  ft_form_end (self);
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const size_t owner = ft_model_find_group_of (model, i);

      if (owner == group || (owner == FT_NONE && ft_model_supplies (model, i, product)))
        add_source (self, model, (FtSlot){ group, i });
    }
  ft_form_end (self);
}

static void
suggest_groups (FtForm *self, const FtModel *model)
{
  size_t n_suggestions = 0;

  for (size_t i = 0; i < model->n_metabolites && n_suggestions < MAX_SUGGESTIONS; i++)
    if (ft_model_can_group_sources (model, i))
      {
        g_autofree char *subject = ft_model_dup_metabolite_label (model, i);
        g_autofree char *text = g_strdup_printf (_ ("Add Sources of %s"), subject);
        GtkWidget *button = ft_form_add_button (self, &ft_group_sources_control, (FtSlot){ i, 0 });

        gtk_button_set_label (GTK_BUTTON (button), text);
        g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                      "justify", GTK_JUSTIFY_CENTER, NULL);
        n_suggestions++;
      }
  if (n_suggestions == 0 && model->n_groups == 0)
    ft_form_add_note (self, _ ("Shares need a metabolite that two or more reactions make. Add those reactions first."));
}

void
ft_form_fill_questions (FtForm *self, const FtModel *model)
{
  ft_form_add_heading (self, _ ("Shares to estimate"));
  for (size_t i = 0; i < model->n_groups; i++)
    add_group (self, model, i);
  suggest_groups (self, model);

  ft_form_add_heading (self, _ ("Comparisons"));
  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      ft_form_begin_card (self);
      ft_form_begin_row (self);
      ft_form_add_text (self, &comparison_name, (FtSlot){ i, 0 });
      ft_form_add_button (self, &comparison_removal, (FtSlot){ i, 0 });
      ft_form_end (self);
      ft_form_add_choice (self, &kind, (FtSlot){ i, 0 });
      ft_form_add_choice (self, &first, (FtSlot){ i, 0 });
      ft_form_add_choice (self, &second, (FtSlot){ i, 1 });
      ft_form_end (self);
    }
  ft_form_add_button (self, &comparison_addition, (FtSlot){ 0 });
}
