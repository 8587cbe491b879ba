#include "project/cellflux/ft-cell-flux.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-flux-summary.h"
#include "project/cellflux/ft-cell-flux-words.h"
#include "project/cellflux/ft-flux-figures.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

const FtOptionSpec ft_option_knocked_reaction = {
  .name = "knock-down.reaction",
  .label = N_ ("Reaction"),
  .description = N_ ("The reaction or module to knock down"),
  .type = FT_OPTION_TEXT,
  .fallback = "",
};

const FtOptionSpec ft_option_knocked_remaining = {
  .name = "knock-down.remaining",
  .label = N_ ("Remaining"),
  .description = N_ ("The fraction of its flux that is left"),
  .type = FT_OPTION_NUMBER,
  .fallback = "0",
  .allowed = { 0, 1 },
};

/* By its own id or, if just one reaction stands for it, by that of the model's. */
static size_t
find_reaction (const FtFluxCohort *cohort, const FtOptions *options, GError **error)
{
  const char *name = ft_options_get_text (options, &ft_option_knocked_reaction);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  g_autoptr (GPtrArray) standing = g_ptr_array_new ();
  size_t found = FT_NONE;

  for (size_t i = 0; i < cohort->network->n_reactions; i++)
    {
      const FtNetworkReaction *step = &cohort->network->reactions[i];

      if (g_ascii_strcasecmp (step->id, name) == 0)
        return i;
      g_ptr_array_add (all, (char *) step->id);
      for (size_t member = 0; member < step->n_members; member++)
        if (g_ascii_strcasecmp (cohort->model->reactions[step->members[member].reaction].id, name) == 0)
          {
            g_ptr_array_add (standing, (char *) step->id);
            found = i;
          }
    }
  if (standing->len == 1)
    return found;

  g_autofree char *list = ft_flux_list_names (standing->len > 0 ? standing : all);

  g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("“reaction” takes one of %s, not “%s”."), list, name);
  return FT_NONE;
}

static gboolean
check (const FtInputs *inputs, GError **error)
{
  g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_cohort (inputs, error);

  return cohort != NULL && find_reaction (cohort, inputs->options, error) != FT_NONE;
}

static gboolean
refit (FtFluxEstimate *estimate, const FtTableSet *basis, FtKnockDown knock_down, const FtRun *run, GError **error)
{
  const FtNamedArray *weights = ft_table_set_get_array (basis, "weights");

  if (weights == NULL || !ft_flux_estimate_set_weights (estimate, weights->values, weights->n_values))
    return ft_records_refuse ("weights", error);
  return ft_flux_estimate_fit (estimate, &knock_down, run, error);
}

static void
append_changes (FtTable *table, const FtFluxCohort *cohort, size_t group, const double *before, const double *after)
{
  const FtFluxType *type = &cohort->types[cohort->groups[group].type];
  const size_t n_seeds = cohort->settings.n_seeds;
  g_autofree double *changes = g_new0 (double, n_seeds);

  for (size_t i = 0; i < type->n_reactions; i++)
    {
      for (size_t seed = 0; seed < n_seeds; seed++)
        changes[seed] = after[i * n_seeds + seed] - before[i * n_seeds + seed];
      ft_flux_start_row (table, cohort, group);
      ft_table_append_text (table, cohort->network->reactions[type->reactions[i]].id);
      ft_table_append_number (table, ft_seed_spread_of (before + i * n_seeds, n_seeds).mean);
      ft_table_append_number (table, ft_seed_spread_of (after + i * n_seeds, n_seeds).mean);
      ft_table_append_spread (table, ft_seed_spread_of (changes, n_seeds));
    }
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_screened_cohort (inputs, NULL, run, error);
  const size_t reaction = cohort != NULL ? find_reaction (cohort, inputs->options, error) : FT_NONE;
  g_autoptr (FtFluxEstimate) estimate = reaction != FT_NONE ? ft_flux_estimate_new (cohort, run, error) : NULL;
  g_autoptr (GPtrArray) controls = g_ptr_array_new_with_free_func (g_free);
  const double remaining = ft_options_get_number (inputs->options, &ft_option_knocked_remaining);

  /* Further training alone moves the fluxes, so the control is trained further too. */
  ft_progress_begin_part (run->progress, 0.3);
  if (estimate == NULL || !refit (estimate, basis, (FtKnockDown){ reaction, 1.0 }, run, error))
    return NULL;
  for (size_t i = 0; i < cohort->n_groups; i++)
    g_ptr_array_add (controls, g_steal_pointer (&estimate->groups[i].means));
  ft_progress_begin_part (run->progress, 1.0);
  if (!refit (estimate, basis, (FtKnockDown){ reaction, remaining }, run, error))
    return NULL;

  FtTableSet *tables = ft_table_set_new ();
  FtTable *changes = ft_flux_add_table (tables, "changes", "reaction", "before after change low high");

  for (size_t i = 0; i < cohort->n_groups; i++)
    append_changes (changes, cohort, i, controls->pdata[i], estimate->groups[i].means);
  ft_cell_flux_inherit_notes (tables, basis);
  return tables;
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  return ft_cell_flux_check_notes (result, error) &&
         ft_records_require (result->tables, "changes", "sample type reaction", "before after change low high",
                             error) != NULL;
}

static void
describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  ft_sentences_add (
      paragraphs,
      "To model a knock-down, the flux of %s was held at %g times its fitted value in every cell, the other fluxes "
      "were fitted again, and these were compared with a fit in which it was held unchanged.",
      ft_options_get_text (result->inputs.options, &ft_option_knocked_reaction),
      ft_options_get_number (result->inputs.options, &ft_option_knocked_remaining));
}

const FtAnalysis ft_analysis_knock_down = {
  .name = "knock-down",
  .title = N_ ("Knock-down"),
  .summary = "Cut one flux in every single cell, and see how the others follow",
  .reads_unmeasured = TRUE,
  .options = (const FtOptionSpec *const[]){ &ft_option_knocked_reaction, &ft_option_knocked_remaining,
                                            FT_CELL_FLUX_OPTIONS, NULL },
  .tables = (const char *const[]){ "changes", NULL },
  .engine = 2,
  .basis = &ft_analysis_cell_flux,
  .compute = compute,
  .describe_methods = describe_methods,
  .get_reads = ft_cell_flux_get_reads,
  .new_figure = ft_figure_new_knock_down_summary,
  .check_shape = check_shape,
  .check = check,
  .add_warnings = ft_cell_flux_warn_of_notes,
};
