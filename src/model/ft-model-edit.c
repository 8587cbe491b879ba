/* The network: ids, reactions, metabolites and compartments. */
#include "model/ft-model-edit.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-drawing.h"
#include "model/ft-equation.h"
#include "model/ft-gene-rule.h"
#include "model/ft-model-check.h"
#include "model/ft-model-questions.h"

/* Far more than anyone types or pastes, and few enough to check at every keystroke. */
#define MAX_LINES 500

FtModel *
ft_model_new_empty (const char *id, const char *name)
{
  FtModel *model = ft_model_new (id);

  model->name = g_intern_string (name);
  ft_model_add_compartment (model, "tissue")->name = g_intern_string ("Tissue");
  return model;
}

static gboolean
has_id (const FtModel *model, const char *id)
{
  for (size_t i = 0; i < model->n_groups; i++)
    if (g_str_equal (model->groups[i].id, id))
      return TRUE;
  for (size_t i = 0; i < model->n_comparisons; i++)
    if (g_str_equal (model->comparisons[i].id, id))
      return TRUE;
  return ft_model_find_compartment (model, id) != FT_NONE || ft_model_find_metabolite (model, id) != FT_NONE ||
         ft_model_find_reaction (model, id) != FT_NONE;
}

const char *
ft_model_make_id (const FtModel *model, const char *wish)
{
  g_autofree char *ascii = g_strcanon (g_str_to_ascii (wish, "C"), G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  g_autoptr (GString) id = g_string_new (ascii);

  if (!ft_id_is_valid (id->str))
    g_string_prepend_c (id, '_');

  const size_t stem = id->len;

  for (guint number = 2; has_id (model, id->str); number++)
    g_string_append_printf (g_string_truncate (id, stem), "_%u", number);
  return g_intern_string (id->str);
}

static gboolean
check_new_id (const FtModel *model, const char *id, GError **error)
{
  if (!ft_id_is_valid (id))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("“%s” cannot be an id. Use letters, digits and underscores, and start with a letter."), id);
  if (has_id (model, id))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The id “%s” is already in use."), id);
  return TRUE;
}

gboolean
ft_model_set_id (const FtModel *model, const char **id, const char **name, const char *text, GError **error)
{
  g_autofree char *wish = g_strstrip (g_strdup (text));

  if (!g_str_equal (wish, *id) && !check_new_id (model, wish, error))
    return FALSE;
  if (*name == *id)
    *name = g_intern_string (wish);
  *id = g_intern_string (wish);
  return TRUE;
}

gboolean
ft_model_set_name (const char **name, const char *text, GError **error)
{
  g_autofree char *wish = g_strstrip (g_strdup (text));

  if (*wish == '\0')
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It needs a name."));
  *name = g_intern_string (wish);
  return TRUE;
}

gboolean
ft_reaction_involves (const FtReaction *reaction, size_t metabolite)
{
  for (size_t i = 0; i < reaction->n_participants; i++)
    if (reaction->participants[i].metabolite == metabolite)
      return TRUE;
  return FALSE;
}

static gboolean
maps_atoms_of (const FtReaction *reaction, size_t metabolite)
{
  for (size_t i = 0; i < reaction->n_participants; i++)
    if (reaction->participants[i].metabolite == metabolite && reaction->participants[i].atoms != NULL)
      return TRUE;
  return FALSE;
}

static gboolean
any_reaction (const FtModel *model, gboolean (*test) (const FtReaction *, size_t), size_t metabolite)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    if (test (&model->reactions[i], metabolite))
      return TRUE;
  return FALSE;
}

/* The side labels are known by position, so those that follow move up too. */
static void
delete_participant (FtReaction *reaction, size_t position)
{
  const guint64 earlier = ft_side_label_bit (position) - 1;

  reaction->side_labels = (reaction->side_labels & earlier) | ((reaction->side_labels >> 1) & ~earlier);
  FT_REMOVE (reaction->participants, reaction->n_participants, position);
}

static void
delete_metabolite (FtModel *model, size_t metabolite)
{
  g_free (model->metabolites[metabolite].forms);
  g_free (model->metabolites[metabolite].synonyms);
  FT_REMOVE (model->metabolites, model->n_metabolites, metabolite);
  for (size_t i = model->n_cell_balances; i-- > 0;)
    if (model->cell_balances[i].metabolite == metabolite)
      FT_REMOVE (model->cell_balances, model->n_cell_balances, i);
    else if (model->cell_balances[i].metabolite > metabolite)
      model->cell_balances[i].metabolite--;
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      FtReaction *reaction = &model->reactions[i];

      for (size_t j = reaction->n_participants; j-- > 0;)
        if (reaction->participants[j].metabolite == metabolite)
          delete_participant (reaction, j);
        else if (reaction->participants[j].metabolite > metabolite)
          reaction->participants[j].metabolite--;
    }
}

/* Removes the metabolites of @former that are left with no part to play. */
static void
drop_strays (FtModel *model, const FtReaction *former)
{
  for (size_t i = model->n_metabolites; i-- > 0;)
    if (ft_reaction_involves (former, i) && !model->metabolites[i].is_measured && model->metabolites[i].n_forms == 0 &&
        !any_reaction (model, ft_reaction_involves, i))
      delete_metabolite (model, i);
}

static void
mark_genes (const FtModel *model, size_t first, size_t end, gboolean *marks, gboolean mark)
{
  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);

  for (size_t i = rules->starts[first]; i < rules->starts[end]; i++)
    if (rules->terms[i].kind == FT_RULE_GENE)
      marks[rules->terms[i].value] = mark;
}

gboolean
ft_model_edit_gene_rule (FtModel *model, size_t reaction, const char *text, GError **error)
{
  const char *former = model->reactions[reaction].gene_rule;

  if (!ft_model_set_gene_rule (model, reaction, text, NULL, error))
    return FALSE;

  const char *rule = model->reactions[reaction].gene_rule;
  g_autofree gboolean *is_stray = g_new0 (gboolean, model->n_genes + 1);
  size_t n_kept = 0;

  model->reactions[reaction].gene_rule = former;
  mark_genes (model, reaction, reaction + 1, is_stray, TRUE);
  model->reactions[reaction].gene_rule = rule;
  mark_genes (model, 0, model->n_reactions, is_stray, FALSE);
  for (size_t i = 0; i < model->n_genes; i++)
    if (!is_stray[i])
      model->genes[n_kept++] = model->genes[i];
  model->n_genes = n_kept;
  return TRUE;
}

static void
delete_reaction (FtModel *model, size_t reaction)
{
  if (*model->reactions[reaction].gene_rule != '\0')
    ft_model_edit_gene_rule (model, reaction, "", NULL);
  for (size_t i = model->n_cell_steps; i-- > 0;)
    if (model->cell_steps[i].reaction == reaction)
      FT_REMOVE (model->cell_steps, model->n_cell_steps, i);
    else if (model->cell_steps[i].reaction > reaction)
      model->cell_steps[i].reaction--;
  ft_model_forget_reaction (model, reaction);
  FT_REMOVE (model->reactions, model->n_reactions, reaction);
}

void
ft_model_remove_reaction (FtModel *model, size_t reaction)
{
  const FtReaction former = model->reactions[reaction];

  delete_reaction (model, reaction);
  drop_strays (model, &former);
  g_free (former.participants);
}

void
ft_model_remove_metabolite (FtModel *model, size_t metabolite)
{
  for (size_t i = model->n_reactions; i-- > 0;)
    {
      const FtReaction *reaction = &model->reactions[i];
      size_t n_others = 0;

      for (size_t j = 0; j < reaction->n_participants; j++)
        n_others += reaction->participants[j].metabolite != metabolite ? 1 : 0;
      if (n_others == 0 || maps_atoms_of (reaction, metabolite))
        {
          g_free (reaction->participants);
          delete_reaction (model, i);
        }
    }
  delete_metabolite (model, metabolite);
}

/* Metabolites from @first_new on join the last balanced one that @reaction already had. */
static gboolean
settle_newcomers (FtModel *model, const FtReaction *reaction, size_t first_new, GError **error)
{
  FtModel without = *model;
  size_t compartment = 0;

  without.n_metabolites = first_new;
  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const size_t metabolite = reaction->participants[i].metabolite;

      if (metabolite < first_new && !model->metabolites[metabolite].is_boundary)
        compartment = model->metabolites[metabolite].compartment;
    }
  for (size_t i = first_new; i < model->n_metabolites; i++)
    {
      if (!check_new_id (&without, model->metabolites[i].id, error))
        return FALSE;
      model->metabolites[i].compartment = compartment;
    }
  return TRUE;
}

/* A count of atoms that rested on the old equation alone may change with it. */
static void
recount_atoms (FtModel *model, size_t reaction, const FtReaction *former)
{
  FtReaction *entry = &model->reactions[reaction];
  const size_t n_participants = entry->n_participants;

  entry->n_participants = 0;
  for (size_t i = 0; i < n_participants; i++)
    {
      const FtParticipant *participant = &entry->participants[i];

      if (participant->atoms != NULL && maps_atoms_of (former, participant->metabolite) &&
          !any_reaction (model, maps_atoms_of, participant->metabolite))
        model->metabolites[participant->metabolite].n_atoms = (guint) strlen (participant->atoms);
    }
  entry->n_participants = n_participants;
}

gboolean
ft_model_set_equation (FtModel *model, size_t reaction, const char *text, GError **error)
{
  FtReaction *entry = &model->reactions[reaction];
  const FtReaction former = *entry;
  const size_t first_new = model->n_metabolites;
  g_autofree FtParticipant *former_participants = g_steal_pointer (&entry->participants);

  entry->n_participants = 0;
  if (!ft_equation_apply (model, reaction, text, error) || !settle_newcomers (model, entry, first_new, error))
    return FALSE;
  recount_atoms (model, reaction, &former);
  if (!entry->is_reversible)
    {
      entry->bounds = (FtRange){ MAX (entry->bounds.lower, 0.0), MAX (entry->bounds.upper, 0.0) };
      entry->exchange = (FtRange){ 0.0, 0.0 };
    }
  else if (!former.is_reversible)
    entry->exchange = FT_NEW_EXCHANGE;
  drop_strays (model, &former);
  return ft_model_check_reaction (model, entry, error);
}

/* Names a reaction after what it turns into what: "A to B", with the id A_to_B. */
static void
name_after_equation (FtModel *model, FtReaction *reaction)
{
  const FtMetabolite *ends[2] = { NULL, NULL };

  for (size_t i = reaction->n_participants; i-- > 0;)
    ends[reaction->participants[i].is_product ? 1 : 0] = &model->metabolites[reaction->participants[i].metabolite];

  const FtMetabolite *from = ends[0];
  const FtMetabolite *to = ends[1];
  g_autofree char *id = NULL;
  g_autofree char *name = NULL;

  if (from != NULL && to != NULL)
    {
      id = g_strconcat (from->id, "_to_", to->id, NULL);
      name = g_strdup_printf ("%s to %s", from->name, to->name);
    }
  else if (from != NULL || to != NULL)
    {
      id = from != NULL ? g_strconcat (from->id, "_out", NULL) : g_strconcat (to->id, "_in", NULL);
      name = from != NULL ? g_strdup_printf ("%s use", from->name) : g_strdup_printf ("%s supply", to->name);
    }
  else
    return;
  reaction->id = ft_model_make_id (model, id);
  reaction->name = g_intern_string (name);
}

static gboolean
add_line (FtModel *model, char *line, GError **error)
{
  char *colon = strchr (line, ':');
  const char *equation = colon != NULL ? colon + 1 : line;

  if (colon != NULL)
    *colon = '\0';
  if (colon != NULL && !check_new_id (model, g_strstrip (line), error))
    return FALSE;

  /* Until it has an id of its own, errors call it by what was typed. */
  g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), equation);
  FtReaction *reaction = ft_model_add_reaction (model, colon != NULL ? line : quoted);

  if (!ft_model_set_equation (model, model->n_reactions - 1, equation, error))
    return FALSE;
  if (colon == NULL)
    name_after_equation (model, reaction);
  return TRUE;
}

gboolean
ft_model_add_equations (FtModel *model, const char *text, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", MAX_LINES + 1);
  const guint n_lines = g_strv_length (lines);

  if (n_lines > MAX_LINES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("Add fewer than %d lines at once, or open them as a model file."),
                    MAX_LINES);
  for (guint i = 0; i < n_lines; i++)
    {
      char *line = g_strstrip (lines[i]);

      if (*line == '\0' || *line == '#' || add_line (model, line, error))
        continue;
      if (n_lines > 1)
        g_prefix_error (error, _ ("Line %u: "), i + 1);
      return FALSE;
    }
  return TRUE;
}

gboolean
ft_model_add_named_metabolite (FtModel *model, const char *name, size_t compartment, GError **error)
{
  if (!ft_model_set_name (&name, name, error))
    return FALSE;
  ft_model_add_metabolite (model, ft_model_make_id (model, name), compartment)->name = name;
  return TRUE;
}

static void
leave_compartment (size_t *home, size_t removed)
{
  if (*home == removed)
    *home = 0;
  else if (*home > removed)
    --*home;
}

gboolean
ft_model_remove_compartment (FtModel *model, size_t compartment, GError **error)
{
  if (model->n_compartments == 1)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("A pathway needs at least one tissue."));

  FT_REMOVE (model->compartments, model->n_compartments, compartment);
  for (size_t i = 0; i < model->n_metabolites; i++)
    leave_compartment (&model->metabolites[i].compartment, compartment);
  for (size_t i = 0; i < model->n_cell_types; i++)
    leave_compartment (&model->cell_types[i].compartment, compartment);
  return TRUE;
}
