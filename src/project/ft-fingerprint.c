#include "project/ft-fingerprint.h"

#include <math.h>

void
ft_fingerprint_add_text (GChecksum *digest, const char *text)
{
  text = text != NULL ? text : "";
  g_checksum_update (digest, (const guchar *) text, (gssize) strlen (text) + 1);
}

static void
add_number (GChecksum *digest, double number)
{
  g_checksum_update (digest, (const guchar *) &number, sizeof number);
}

static void
add_integer (GChecksum *digest, guint64 integer)
{
  g_checksum_update (digest, (const guchar *) &integer, sizeof integer);
}

static void
add_range (GChecksum *digest, FtRange range)
{
  add_number (digest, range.lower);
  add_number (digest, range.upper);
}

static void
add_metabolite (GChecksum *digest, const FtMetabolite *metabolite)
{
  ft_fingerprint_add_text (digest, metabolite->id);
  add_integer (digest, metabolite->n_atoms);
  add_integer (digest, metabolite->is_symmetric != FALSE);
  add_integer (digest, metabolite->is_boundary != FALSE);
  add_integer (digest, metabolite->is_measured != FALSE);
  add_integer (digest, metabolite->is_measured && metabolite->paper_skips);
  add_integer (digest, ft_metabolite_get_n_masses (metabolite));
  if (!metabolite->is_boundary)
    add_range (digest, metabolite->pool);

  add_integer (digest, metabolite->n_forms);
  for (size_t i = 0; i < metabolite->n_forms; i++)
    {
      add_integer (digest, metabolite->forms[i].mass);
      add_integer (digest, metabolite->forms[i].atoms);
      add_range (digest, metabolite->forms[i].fraction);
    }
}

static void
add_reaction (GChecksum *digest, const FtReaction *reaction)
{
  ft_fingerprint_add_text (digest, reaction->id);
  add_range (digest, reaction->bounds);
  add_integer (digest, reaction->is_reversible != FALSE);
  if (reaction->is_reversible)
    add_range (digest, reaction->exchange);

  add_integer (digest, reaction->n_participants);
  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtParticipant *participant = &reaction->participants[i];

      add_integer (digest, participant->metabolite);
      add_number (digest, participant->is_product ? participant->coefficient : -participant->coefficient);
      add_integer (digest, participant->is_label_only != FALSE);
      ft_fingerprint_add_text (digest, participant->atoms);
    }
}

void
ft_fingerprint_add_model (GChecksum *digest, const FtModel *model)
{
  add_number (digest, model->exchange_scale);
  add_range (digest, model->hours);
  add_integer (digest, model->paper_imputes != FALSE);

  add_integer (digest, model->n_metabolites);
  for (size_t i = 0; i < model->n_metabolites; i++)
    add_metabolite (digest, &model->metabolites[i]);

  add_integer (digest, model->n_reactions);
  for (size_t i = 0; i < model->n_reactions; i++)
    add_reaction (digest, &model->reactions[i]);

  add_integer (digest, model->n_groups);
  for (size_t i = 0; i < model->n_groups; i++)
    {
      add_integer (digest, model->groups[i].n_sources);
      for (size_t j = 0; j < model->groups[i].n_sources; j++)
        add_integer (digest, model->groups[i].sources[j].reaction);
    }

  for (size_t i = 0; i < model->n_comparisons; i++)
    {
      ft_fingerprint_add_text (digest, model->comparisons[i].id);
      add_integer (digest, model->comparisons[i].kind);
      add_integer (digest, model->comparisons[i].first);
      add_integer (digest, model->comparisons[i].second);
    }
}

static char *
dup_fingerprint (const FtModel *model)
{
  g_autoptr (GChecksum) digest = g_checksum_new (G_CHECKSUM_SHA256);

  ft_fingerprint_add_model (digest, model);
  return g_strdup (g_checksum_get_string (digest));
}

gboolean
ft_models_agree (const FtModel *a, const FtModel *b)
{
  if (a == b)
    return TRUE;

  g_autofree char *first = dup_fingerprint (a);
  g_autofree char *second = dup_fingerprint (b);

  return g_str_equal (first, second);
}

static gboolean
hypotheses_agree (const FtSourceGroup *a, const FtSourceGroup *b)
{
  for (size_t i = 0; i < a->n_sources; i++)
    {
      const char *first = a->sources[i].hypothesis;
      const char *second = b->sources[i].hypothesis;

      if (!g_str_equal (first != NULL ? first : "", second != NULL ? second : ""))
        return FALSE;
    }
  return TRUE;
}

gboolean
ft_annotations_agree (const FtModel *a, const FtModel *b)
{
  gboolean agree = TRUE;

  for (size_t i = 0; agree && i < a->n_groups; i++)
    agree = hypotheses_agree (&a->groups[i], &b->groups[i]);
  for (size_t i = 0; agree && i < a->n_metabolites; i++)
    {
      const FtMetabolite *first = &a->metabolites[i];
      const FtMetabolite *second = &b->metabolites[i];

      agree =
          first->compartment == second->compartment && (!first->is_measured || first->n_synonyms == second->n_synonyms);
      for (size_t j = 0; agree && first->is_measured && j < first->n_synonyms; j++)
        agree = first->synonyms[j] == second->synonyms[j];
    }
  return agree;
}

static gboolean
numbers_agree (double a, double b)
{
  return a == b || (isnan (a) && isnan (b));
}

static gboolean
mids_agree (const FtMid *a, const FtMid *b)
{
  gboolean agree = a->n_masses == b->n_masses;

  for (size_t i = 0; agree && i < a->n_masses; i++)
    agree = numbers_agree (a->masses[i].mean, b->masses[i].mean) && numbers_agree (a->masses[i].sd, b->masses[i].sd) &&
            a->masses[i].n == b->masses[i].n;
  return agree;
}

/* The usual case, which needs no names matched. */
static gboolean
all_mids_agree (const FtSample *a, const FtSample *b)
{
  gboolean agree = a->n_mids == b->n_mids;

  for (size_t i = 0; agree && i < a->n_mids; i++)
    agree = a->mids[i].metabolite == b->mids[i].metabolite && a->mids[i].is_excluded == b->mids[i].is_excluded &&
            mids_agree (&a->mids[i], &b->mids[i]);
  return agree;
}

static gboolean
model_mids_agree (const FtSample *a, const FtSample *b, const FtModel *model, gboolean unmeasured_too)
{
  gboolean agree = TRUE;

  for (size_t i = 0; agree && i < model->n_metabolites; i++)
    if (unmeasured_too || model->metabolites[i].is_measured)
      {
        const FtMid *first = ft_sample_find_mid (a, model, i);
        const FtMid *second = ft_sample_find_mid (b, model, i);

        agree = first != NULL && second != NULL ? mids_agree (first, second) : first == second;
      }
  return agree;
}

/* The next sample in use from @index on, or NULL. */
static const FtSample *
take_sample (const FtSamples *samples, size_t *index)
{
  while (*index < samples->n_items && samples->items[*index].is_excluded)
    ++*index;
  return *index < samples->n_items ? &samples->items[(*index)++] : NULL;
}

static gboolean
samples_agree (const FtSamples *a, const FtSamples *b, const FtModel *model, gboolean unmeasured_too)
{
  for (size_t i = 0, j = 0; a != b;)
    {
      const FtSample *first = take_sample (a, &i);
      const FtSample *second = take_sample (b, &j);

      if (first == NULL || second == NULL)
        return first == second;
      if (first->name != second->name || !numbers_agree (first->minutes, second->minutes) ||
          !(all_mids_agree (first, second) || model_mids_agree (first, second, model, unmeasured_too)))
        return FALSE;
    }
  return TRUE;
}

gboolean
ft_samples_agree (const FtSamples *a, const FtSamples *b, const FtModel *model)
{
  return samples_agree (a, b, model, FALSE);
}

gboolean
ft_samples_agree_wholly (const FtSamples *a, const FtSamples *b, const FtModel *model)
{
  return samples_agree (a, b, model, TRUE);
}

static gboolean
steps_agree (const FtCellStep *a, const FtCellStep *b)
{
  return a->id == b->id && a->reaction == b->reaction && a->cell_type == b->cell_type && a->role == b->role &&
         a->complex_id == b->complex_id && a->label == b->label && !a->needs_label == !b->needs_label;
}

static gboolean
cells_agree (const FtModel *a, const FtModel *b)
{
  gboolean agree = a->n_cell_types == b->n_cell_types && a->n_cell_steps == b->n_cell_steps &&
                   a->n_cell_balances == b->n_cell_balances;

  for (size_t i = 0; agree && i < a->n_cell_types; i++)
    {
      const FtCellType *first = &a->cell_types[i];
      const FtCellType *second = &b->cell_types[i];

      agree = first->id == second->id && first->name == second->name && first->synonyms == second->synonyms &&
              first->compartment == second->compartment;
    }
  for (size_t i = 0; agree && i < a->n_cell_steps; i++)
    agree = steps_agree (&a->cell_steps[i], &b->cell_steps[i]);
  for (size_t i = 0; agree && i < a->n_cell_balances; i++)
    {
      const FtCellBalance *first = &a->cell_balances[i];
      const FtCellBalance *second = &b->cell_balances[i];

      agree = first->id == second->id && first->metabolite == second->metabolite &&
              first->cell_type == second->cell_type && first->first_mass == second->first_mass;
    }
  return agree;
}

gboolean
ft_genes_agree (const FtModel *a, const FtModel *b)
{
  gboolean agree = a->n_genes == b->n_genes && a->n_reactions == b->n_reactions &&
                   a->n_metabolites == b->n_metabolites && !a->minimises == !b->minimises;

  for (size_t i = 0; agree && i < a->n_genes; i++)
    agree = a->genes[i].id == b->genes[i].id && a->genes[i].name == b->genes[i].name &&
            a->genes[i].synonyms == b->genes[i].synonyms;
  for (size_t i = 0; agree && i < a->n_reactions; i++)
    agree = a->reactions[i].gene_rule == b->reactions[i].gene_rule &&
            a->reactions[i].objective == b->reactions[i].objective;

  /* Modules are made with an eye to formulas, and cell types find their metabolites by compartment. */
  for (size_t i = 0; agree && i < a->n_metabolites; i++)
    agree = a->metabolites[i].formula == b->metabolites[i].formula &&
            (a->n_cell_types == 0 || a->metabolites[i].compartment == b->metabolites[i].compartment);
  return agree && cells_agree (a, b);
}
