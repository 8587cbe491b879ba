#include "cobra/ft-context-model.h"

#include "model/ft-gene-rule.h"

#include <math.h>

static FtConfidence
classify (const FtLevelGrid *grid, float value, FtRange cutoffs)
{
  if (isnan (value))
    return FT_CONFIDENCE_UNKNOWN;
  if (grid->kind != FT_LEVELS_AMOUNTS)
    return (FtConfidence) (int) CLAMP (value, (float) FT_CONFIDENCE_ABSENT, (float) FT_CONFIDENCE_HIGH);

  /* Rounded as the levels were, so that one which equals a cut-off reaches it. */
  if (value >= (float) cutoffs.upper)
    return FT_CONFIDENCE_HIGH;
  return value >= (float) cutoffs.lower ? FT_CONFIDENCE_MEDIUM : FT_CONFIDENCE_ABSENT;
}

size_t
ft_confidences_find (const FtModel *model, const FtLevelGrid *grid, const size_t *matches, size_t sample,
                     FtRange cutoffs, FtConfidence *confidences)
{
  const gboolean has_genes = grid->kind != FT_LEVELS_REACTION_CLASSES;
  const size_t n_matches = has_genes ? model->n_genes : model->n_reactions;
  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);
  g_autofree double *classes = g_new0 (double, n_matches + 1);
  size_t n_measured = 0;

  for (size_t i = 0; i < n_matches; i++)
    {
      const float value = matches[i] != FT_NONE ? grid->values[sample * grid->n_items + matches[i]] : NAN;

      classes[i] = classify (grid, value, cutoffs);
      n_measured += isnan (value) ? 0 : 1;
    }
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const double class = has_genes ? ft_gene_rules_evaluate (rules, i, classes, FT_OR_IS_MAXIMUM) : classes[i];

      confidences[i] = isnan (class) ? FT_CONFIDENCE_UNKNOWN : (FtConfidence) (int) class;
    }
  return n_measured;
}

FtRange
ft_bounds_restrict (FtRange bounds, gboolean keeps_backward, gboolean keeps_forward)
{
  const FtRange allowed = { keeps_backward ? -(double) INFINITY : 0.0, keeps_forward ? (double) INFINITY : 0.0 };

  return (FtRange){ CLAMP (bounds.lower, allowed.lower, allowed.upper),
                    CLAMP (bounds.upper, allowed.lower, allowed.upper) };
}

static gboolean
keeps_reaction (const guint8 *is_kept, size_t reaction)
{
  return is_kept[ft_half (reaction, FALSE)] || is_kept[ft_half (reaction, TRUE)];
}

/* Returns the new index of each metabolite that a kept reaction uses. */
static size_t *
copy_metabolites (FtModel *part, const FtModel *model, const guint8 *is_kept)
{
  g_autofree gboolean *is_used = g_new0 (gboolean, model->n_metabolites + 1);
  size_t *indices = g_new0 (size_t, model->n_metabolites + 1);

  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = 0; keeps_reaction (is_kept, i) && j < model->reactions[i].n_participants; j++)
      is_used[model->reactions[i].participants[j].metabolite] = TRUE;
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (is_used[i])
      {
        FtMetabolite copy = model->metabolites[i];

        copy.forms = FT_DUP (copy.forms, copy.n_forms);
        copy.synonyms = FT_DUP (copy.synonyms, copy.n_synonyms);
        indices[i] = part->n_metabolites;
        *ft_model_add_metabolite (part, copy.id, copy.compartment) = copy;
      }
  return indices;
}

static void
copy_genes (FtModel *part, const FtModel *model, const guint8 *is_kept)
{
  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);
  g_autofree gboolean *is_used = g_new0 (gboolean, model->n_genes + 1);

  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = rules->starts[i]; keeps_reaction (is_kept, i) && j < rules->starts[i + 1]; j++)
      if (rules->terms[j].kind == FT_RULE_GENE)
        is_used[rules->terms[j].value] = TRUE;
  for (size_t i = 0; i < model->n_genes; i++)
    if (is_used[i])
      *ft_model_add_gene (part, model->genes[i].id) = model->genes[i];
}

FtModel *
ft_context_model_new (const FtModel *model, const guint8 *is_kept, const char *sample)
{
  g_autofree char *id = g_strdup_printf ("%s_%s", model->id, sample);
  g_autofree char *name = g_strdup_printf ("%s, %s", model->name, sample);
  FtModel *part = ft_model_new (g_strcanon (id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '_'));
  g_autofree size_t *metabolites = copy_metabolites (part, model, is_kept);

  part->name = g_intern_string (name);
  part->flux_unit = model->flux_unit;
  part->pool_unit = model->pool_unit;
  part->minimises = model->minimises;
  for (size_t i = 0; i < model->n_compartments; i++)
    *ft_model_add_compartment (part, model->compartments[i].id) = model->compartments[i];
  copy_genes (part, model, is_kept);
  for (size_t i = 0; i < model->n_reactions; i++)
    if (keeps_reaction (is_kept, i))
      {
        FtReaction copy = model->reactions[i];

        copy.participants = FT_DUP (copy.participants, copy.n_participants);
        for (size_t j = 0; j < copy.n_participants; j++)
          copy.participants[j].metabolite = metabolites[copy.participants[j].metabolite];
        copy.bounds = ft_bounds_restrict (copy.bounds, is_kept[ft_half (i, FALSE)], is_kept[ft_half (i, TRUE)]);
        *ft_model_add_reaction (part, copy.id) = copy;
      }
  return part;
}
