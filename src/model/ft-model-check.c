#include "model/ft-model-check.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <float.h>
#include <math.h>

#define N_ASCII 128

gboolean
ft_id_is_valid (const char *id)
{
  return *id != '\0' && !g_ascii_isdigit (*id) && id[strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")] == '\0';
}

gboolean
ft_foreign_id_is_valid (const char *id)
{
  return *id != '\0' && id[strspn (id, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-.()[]")] == '\0';
}

static gboolean
is_ordered_within (FtRange range, double least, double most)
{
  return least <= range.lower && range.lower <= range.upper && range.upper <= most;
}

static gboolean
claim_id (GHashTable *taken, const char *id, gboolean (*is_valid) (const char *), GError **error)
{
  if (!is_valid (id))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("“%s” cannot be an id. Use letters, digits and underscores, and start with a letter."), id);
  if (!g_hash_table_add (taken, (gpointer) id))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The id “%s” is used twice."), id);
  return TRUE;
}

static gboolean
check_forms (const FtMetabolite *metabolite, GError **error)
{
  double least_total = 0.0;

  for (size_t i = 0; i < metabolite->n_forms; i++)
    {
      const FtLabelForm *form = &metabolite->forms[i];

      if (form->mass == 0 || form->mass > metabolite->n_atoms || form->atoms >> metabolite->n_atoms != 0 ||
          (form->atoms != 0 && (guint) __builtin_popcountll (form->atoms) != form->mass))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The M+%u form of %s does not fit its %u atoms."), form->mass,
                        metabolite->id, metabolite->n_atoms);
      if (!is_ordered_within (form->fraction, 0.0, 1.0))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("The M+%u range of %s must run from low to high within 0 to 1."), form->mass,
                        metabolite->id);
      least_total += form->fraction.lower;
    }
  if (least_total > 1.0 + (double) FLT_EPSILON)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The labelled forms of %s add up to more than 1."),
                    metabolite->id);
  return TRUE;
}

static gboolean
check_metabolite (const FtMetabolite *metabolite, GError **error)
{
  if (metabolite->n_atoms > FT_MAX_ATOMS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("%s has %u atoms that can carry label; the limit is %d."),
                    metabolite->id, metabolite->n_atoms, FT_MAX_ATOMS);
  if (metabolite->n_masses > metabolite->n_atoms + 1)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s has %u atoms, so it cannot be measured up to M+%u."),
                    metabolite->id, metabolite->n_atoms, metabolite->n_masses - 1);
  if (!metabolite->is_boundary && !is_ordered_within (metabolite->pool, DBL_MIN, DBL_MAX))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The pool of %s must run from low to high, above 0."),
                    metabolite->id);
  if (!metabolite->is_boundary && metabolite->n_forms > 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s is given labelled forms, but it is not an input."),
                    metabolite->id);
  return check_forms (metabolite, error);
}

/* How many molecules' worth of each lettered atom is on one side of a reaction, and in how many places. */
typedef struct
{
  double amount[N_ASCII];
  guint n_places[N_ASCII];
  gboolean is_present;
} Side;

static gboolean
tally_atoms (const FtModel *model, const FtParticipant *participant, Side *side, GError **error)
{
  const FtMetabolite *metabolite = &model->metabolites[participant->metabolite];
  const char *atoms = participant->atoms;

  side->is_present = TRUE;
  if (atoms == NULL)
    return TRUE;
  if (strlen (atoms) != metabolite->n_atoms || strspn (atoms, G_CSET_a_2_z G_CSET_A_2_Z) != metabolite->n_atoms)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s has %u atoms, so its map needs %u letters, not “%s”."),
                    metabolite->id, metabolite->n_atoms, metabolite->n_atoms, atoms);

  for (const char *atom = atoms; *atom != '\0'; atom++)
    {
      side->amount[(guchar) *atom] += participant->coefficient;
      side->n_places[(guchar) *atom]++;
    }
  return TRUE;
}

static gboolean
check_participants (const FtModel *model, const FtReaction *reaction, GError **error)
{
  Side substrates = { 0 };
  Side products = { 0 };

  if (reaction->n_participants == 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It has neither substrates nor products."));

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtParticipant *participant = &reaction->participants[i];
      const char *id = model->metabolites[participant->metabolite].id;

      if (!isfinite (participant->coefficient) || participant->coefficient <= 0.0)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The amount of %s must be above 0."), id);
      if (participant->is_label_only && (participant->is_product || reaction->is_reversible))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("%s cannot be label-only: only a substrate of a one-way reaction can."), id);
      if (!tally_atoms (model, participant, participant->is_product ? &products : &substrates, error))
        return FALSE;
    }

  for (int atom = 0; atom < N_ASCII; atom++)
    {
      if (substrates.n_places[atom] > 1 || products.n_places[atom] > 1)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Atom “%c” is named twice on one side."), atom);
      if (products.n_places[atom] > substrates.n_places[atom])
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Atom “%c” is in a product but in no substrate."), atom);
      if (products.is_present && substrates.n_places[atom] > products.n_places[atom])
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Atom “%c” is in a substrate but in no product."), atom);
      if (products.is_present && substrates.amount[atom] != products.amount[atom])
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Atom “%c” is used and made in different amounts."), atom);
    }
  return TRUE;
}

static gboolean
check_flux_ranges (const FtReaction *reaction, GError **error)
{
  const FtRange bounds = reaction->bounds;

  if (!(bounds.lower <= bounds.upper && bounds.lower <= DBL_MAX && bounds.upper >= -DBL_MAX))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Its lower bound, %g, must be below its upper bound, %g."),
                    bounds.lower, bounds.upper);
  if (!isfinite (reaction->objective))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Its weight in the objective must be a finite number."));
  if (!reaction->is_reversible && bounds.lower < 0.0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("It runs one way, so its flux cannot be negative."));
  if (reaction->is_reversible && !is_ordered_within (reaction->exchange, 0.0, nextafter (1.0, 0.0)))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Its exchange must run from low to high, from 0 to under 1."));
  return TRUE;
}

gboolean
ft_model_check_reaction (const FtModel *model, const FtReaction *reaction, GError **error)
{
  if (check_flux_ranges (reaction, error) && check_participants (model, reaction, error))
    return TRUE;

  g_prefix_error (error, _ ("Reaction %s: "), reaction->id);
  return FALSE;
}

static gboolean
check_groups (const FtModel *model, GHashTable *taken, GError **error)
{
  g_autofree gboolean *is_source = g_new0 (gboolean, model->n_reactions);

  for (size_t i = 0; i < model->n_groups; i++)
    {
      const FtSourceGroup *group = &model->groups[i];

      if (!claim_id (taken, group->id, ft_id_is_valid, error))
        return FALSE;
      if (group->n_sources < 2)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The source group “%s” needs at least two sources."),
                        group->name);

      for (size_t j = 0; j < group->n_sources; j++)
        {
          const size_t reaction = group->sources[j].reaction;

          if (is_source[reaction])
            return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Reaction %s is listed as a source twice."),
                            model->reactions[reaction].id);
          is_source[reaction] = TRUE;
        }
    }
  return TRUE;
}

static gboolean
check_comparison (const FtModel *model, const FtComparison *comparison, GError **error)
{
  if (comparison->first == comparison->second)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The comparison “%s” needs two different reactions."),
                    comparison->name);
  if (comparison->kind == FT_COMPARE_SHARES && (ft_model_find_group_of (model, comparison->first) == FT_NONE ||
                                                ft_model_find_group_of (model, comparison->second) == FT_NONE))
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("The comparison “%s” is of shares, so both its reactions must be in source groups."),
                    comparison->name);
  return TRUE;
}

static gboolean
is_not_empty (const char *id)
{
  return *id != '\0';
}

/* Each kind has ids of its own. */
static gboolean
check_cells (const FtModel *model, GError **error)
{
  g_autoptr (GHashTable) types = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) steps = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) balances = g_hash_table_new (g_str_hash, g_str_equal);

  if (model->n_cell_types > FT_MAX_CELL_TYPES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The model has %zu cell types; the limit is %d."),
                    model->n_cell_types, FT_MAX_CELL_TYPES);
  for (size_t i = 0; i < model->n_cell_types; i++)
    if (!claim_id (types, model->cell_types[i].id, ft_id_is_valid, error))
      return FALSE;
  for (size_t i = 0; i < model->n_cell_steps; i++)
    if (!claim_id (steps, model->cell_steps[i].id, is_not_empty, error))
      return FALSE;
  for (size_t i = 0; i < model->n_cell_balances; i++)
    if (!claim_id (balances, model->cell_balances[i].id, is_not_empty, error))
      return FALSE;
  return TRUE;
}

gboolean
ft_model_check (const FtModel *model, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);

  if (!is_ordered_within (model->hours, DBL_MIN, DBL_MAX))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The time window must run from early to late, after 0 hours."));
  if (!isfinite (model->exchange_scale) || model->exchange_scale <= 0.0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The exchange scale must be above 0."));

  for (size_t i = 0; i < model->n_compartments; i++)
    if (!claim_id (taken, model->compartments[i].id, ft_id_is_valid, error))
      return FALSE;
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (!claim_id (taken, model->metabolites[i].id, ft_foreign_id_is_valid, error) ||
        !check_metabolite (&model->metabolites[i], error))
      return FALSE;
  for (size_t i = 0; i < model->n_reactions; i++)
    if (!claim_id (taken, model->reactions[i].id, ft_foreign_id_is_valid, error) ||
        !ft_model_check_reaction (model, &model->reactions[i], error))
      return FALSE;
  for (size_t i = 0; i < model->n_comparisons; i++)
    if (!claim_id (taken, model->comparisons[i].id, ft_id_is_valid, error) ||
        !check_comparison (model, &model->comparisons[i], error))
      return FALSE;
  return check_groups (model, taken, error) && check_cells (model, error);
}
