/* The edits that concern natural abundance. */
#include "app/samples/ft-sample-edits.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-isotope-file.h"
#include "formats/ft-name-match.h"
#include "labelling/ft-abundance-check.h"
#include "labelling/ft-natural-abundance.h"
#include "model/ft-formula.h"

static gboolean
derive_and_commit (FtSession *session, FtSamples *samples, const char *label, GError **error)
{
  if (!ft_samples_derive (samples, error))
    return FALSE;
  ft_edit_samples (session, samples, label);
  return TRUE;
}

const char *
ft_mid_find_formula (const FtMid *mid, const FtModel *model)
{
  /* An export that was left without a formula is of a kind that is usually derivatised. */
  if (*mid->formula != '\0' || mid->abundance != FT_ABUNDANCE_UNKNOWN)
    return mid->formula;

  const size_t metabolite = ft_model_match_metabolite (model, mid->metabolite);
  const FtCompound *compound = metabolite != FT_NONE ? ft_metabolite_find_compound (&model->metabolites[metabolite])
                                                     : ft_compound_find (mid->metabolite);

  return compound != NULL ? compound->formula : mid->formula;
}

gboolean
ft_edit_correction (FtSession *session, const FtCorrection *correction, const char *label, GError **error)
{
  const FtSamples *before = ft_session_get_state (session)->inputs.samples;
  g_autoptr (FtSamples) samples = ft_samples_copy (&(FtSamples){ before->items, before->n_items, *correction });

  if (samples->correction.n_isotopes == 0)
    ft_correction_use_builtin_isotopes (&samples->correction);
  for (size_t i = 0; correction->is_on && !before->correction.is_on && i < samples->n_items; i++)
    for (FtMid *mid = samples->items[i].mids; mid < samples->items[i].mids + samples->items[i].n_mids; mid++)
      mid->formula = ft_mid_find_formula (mid, ft_session_get_state (session)->inputs.model);
  return derive_and_commit (session, samples, label, error);
}

/* While the correction is off, nothing else would notice an element that does not exist. */
static gboolean
check_formula (const char *text, const FtCorrection *correction, GError **error)
{
  g_auto (FtCorrection) known = ft_correction_copy (correction);
  FtFormula formula = { 0 };

  if (known.n_isotopes == 0)
    ft_correction_use_builtin_isotopes (&known);
  if (!ft_formula_add (&formula, text, error))
    return FALSE;
  for (size_t i = 0; i < formula.n_elements; i++)
    if (ft_correction_find_commonest (&known, formula.atoms[i].element) == NULL)
      return ft_fail (error, FT_ERROR_USAGE, _ ("The isotope table has no element “%s”."), formula.atoms[i].element);
  return TRUE;
}

/* The same compound in another tissue has the same formula, but may have been derivatised otherwise. */
static gboolean
is_same_compound (const FtMidTable *table, const FtMidBlock *a, const FtMidBlock *b)
{
  const FtMetabolite *metabolites = table->inputs.model->metabolites;

  return a->metabolite != FT_NONE && b->metabolite != FT_NONE &&
         metabolites[a->metabolite].name == metabolites[b->metabolite].name;
}

gboolean
ft_edit_formula (FtSession *session, const FtMidTable *table, size_t block, gboolean is_derivative, const char *text,
                 GError **error)
{
  g_autoptr (FtSamples) samples = ft_samples_copy (table->inputs.samples);
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  const char *formula = g_intern_string (trimmed);
  const FtMidBlock *chosen = &table->blocks[block];
  gboolean has_changed = FALSE;

  if (!check_formula (formula, &samples->correction, error))
    return FALSE;
  for (size_t i = 0; i < samples->n_items; i++)
    for (size_t j = 0; j < samples->items[i].n_mids; j++)
      {
        const FtMidBlock *its = &table->blocks[table->block_of[table->first_mid[i] + j]];
        const char **field = is_derivative ? &samples->items[i].mids[j].derivative : &samples->items[i].mids[j].formula;

        if (its->first_group == chosen->first_group ||
            (!is_derivative && **field == '\0' && is_same_compound (table, its, chosen)))
          {
            has_changed |= *field != formula;
            *field = formula;
          }
      }

  g_autofree char *label = g_strdup_printf (
      is_derivative ? "Set the derivative of %s to “%s”" : "Set the formula of %s to “%s”", chosen->name, formula);

  return !has_changed || derive_and_commit (session, samples, label, error);
}

gboolean
ft_edit_abundance (FtSession *session, const GArray *indices, FtAbundance abundance, GError **error)
{
  const char *const labels[] = { [FT_ABUNDANCE_UNKNOWN] = "Leave open whether values are raw",
                                 [FT_ABUNDANCE_RAW] = "Say that values are raw",
                                 [FT_ABUNDANCE_CORRECTED] = "Say that values are already corrected" };
  g_autoptr (FtSamples) samples = ft_samples_copy (ft_session_get_state (session)->inputs.samples);
  gboolean has_changed = FALSE;

  for (guint i = 0; i < indices->len; i++)
    {
      const FtSample *sample = &samples->items[g_array_index (indices, size_t, i)];

      for (size_t j = 0; j < sample->n_mids; j++)
        {
          has_changed |= sample->mids[j].abundance != abundance;
          sample->mids[j].abundance = abundance;
        }
    }
  return !has_changed || derive_and_commit (session, samples, labels[abundance], error);
}

gboolean
ft_edit_doubtful_abundance (FtSession *session, FtAbundance abundance, GError **error)
{
  const FtInputs *inputs = &ft_session_get_state (session)->inputs;
  const FtSamples *samples = inputs->samples;
  g_autoptr (GArray) doubtful = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (size_t first = 0, end = 0; first < samples->n_items; first = end)
    {
      while (end < samples->n_items && samples->items[end].file == samples->items[first].file)
        end++;
      if (!ft_samples_check_abundance (&(FtSamples){ samples->items + first, end - first, samples->correction },
                                       inputs->model, NULL))
        for (size_t i = first; i < end; i++)
          g_array_append_val (doubtful, i);
    }
  return ft_edit_abundance (session, doubtful, abundance, error);
}
