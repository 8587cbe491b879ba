#include "project/cellflux/ft-cell-flux.h"

#include "base/ft-i18n.h"
#include "labelling/ft-abundance-check.h"
#include "project/cellflux/ft-cell-flux-view.h"
#include "project/cellflux/ft-cell-flux-words.h"
#include "project/cellflux/ft-flux-figures.h"

static gboolean
check (const FtInputs *inputs, GError **error)
{
  /* Reducing a genome-scale model to modules is no quick check, and the run starts with it anyway. */
  if (ft_options_get_choice (inputs->options, &ft_option_flux_network) == FT_FLUX_NETWORK_GENOME &&
      ft_assets_get_network (inputs->assets)->n_cell_types == 0)
    return TRUE;

  g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_cohort (inputs, error);

  return cohort != NULL && (cohort->settings.preset != FT_PRESET_SCMFA ||
                            ft_samples_check_abundance (inputs->samples, cohort->model, error));
}

static FtTableSet *
compute (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error)
{
  g_autoptr (FtTableSet) tables = ft_table_set_new ();
  g_autoptr (FtFluxCohort) cohort = ft_cell_flux_new_screened_cohort (inputs, tables, run, error);
  g_autoptr (FtFluxEstimate) estimate = cohort != NULL ? ft_flux_estimate_new (cohort, run, error) : NULL;

  if (estimate == NULL || !ft_flux_estimate_fit (estimate, NULL, run, error))
    return NULL;
  ft_flux_add_means_and_shares (tables, estimate);
  ft_flux_add_stress (tables, estimate);
  ft_flux_add_records (tables, estimate);
  return g_steal_pointer (&tables);
}

static gboolean
check_shape (const FtResult *result, GError **error)
{
  g_autoptr (FtFluxView) view = ft_flux_view_read (result->tables, ft_assets_get_cells (result->inputs.assets), error);

  return view != NULL && ft_screening_check_shape (result, error);
}

static void
start_row (FtTable *table, const FtFluxView *view, size_t group, size_t cell, const char *id)
{
  ft_table_append_text (table, view->cells->expression->cells[view->groups[group].cells[cell]]);
  ft_table_append_text (table, view->groups[group].type);
  ft_table_append_text (table, id);
}

/* Cell by cell, as people read it, though it is kept reaction by reaction. */
static void
fill_fluxes (FtTable *table, const FtFluxView *view)
{
  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "type", "reaction", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "flux", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "sd", NULL);
  for (size_t first = 0, end = 0; first < view->n_fluxes; first = end)
    {
      const size_t group = view->fluxes[first].group;

      while (end < view->n_fluxes && view->fluxes[end].group == group)
        end++;
      for (size_t cell = 0; cell < view->groups[group].n_cells; cell++)
        for (const FtFluxViewFlux *flux = view->fluxes + first; flux < view->fluxes + end; flux++)
          {
            start_row (table, view, group, cell, view->reactions[flux->reaction].id);
            ft_table_append_number (table, (double) flux->values[cell]);
            ft_table_append_text (table, view->groups[group].sample);
            ft_table_append_number (table, (double) flux->spreads[cell]);
          }
    }
}

static void
fill_imbalances (FtTable *table, const FtFluxView *view)
{
  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "type", "metabolite", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "imbalance", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  for (size_t i = 0; i < view->n_stresses; i++)
    for (size_t cell = 0; cell < view->groups[view->stresses[i].group].n_cells; cell++)
      {
        start_row (table, view, view->stresses[i].group, cell, view->stresses[i].id);
        ft_table_append_number (table, (double) view->stresses[i].values[cell]);
        ft_table_append_text (table, view->groups[view->stresses[i].group].sample);
      }
}

static void
fill_isotopologues (FtTable *table, const FtFluxView *view)
{
  ft_table_add_columns (table, FT_COLUMN_TEXT, "cell", "type", "metabolite", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mass", "residual", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", NULL);
  for (size_t i = 0; i < view->n_labels; i++)
    for (size_t cell = 0; cell < view->groups[view->labels[i].group].n_cells; cell++)
      {
        start_row (table, view, view->labels[i].group, cell, view->labels[i].id);
        ft_table_append_number (table, view->labels[i].mass);
        ft_table_append_number (table, (double) view->labels[i].values[cell]);
        ft_table_append_text (table, view->groups[view->labels[i].group].sample);
      }
}

/* Only the default 13C-scMFA keeps any. */
static void
fill_no_ranges (FtTable *table, const FtFluxView *view)
{
  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "type", "quantity", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "mean", "least", "most", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "verdict", NULL);
}

static FtTable *
new_table (const FtResult *result, const char *name)
{
  static const struct
  {
    const char *name;
    void (*fill) (FtTable *table, const FtFluxView *view);
  } makers[] = { { "fluxes", fill_fluxes },
                 { "imbalances", fill_imbalances },
                 { "isotopologues", fill_isotopologues },
                 { "ranges", fill_no_ranges } };

  for (size_t i = 0; i < G_N_ELEMENTS (makers); i++)
    if (g_str_equal (name, makers[i].name))
      {
        g_autoptr (FtFluxView) view = ft_flux_view_new (result);
        FtTable *table = ft_table_new ();

        makers[i].fill (table, view);
        return table;
      }
  return NULL;
}

const FtAnalysis ft_analysis_cell_flux = {
  .name = "cell-flux",
  .title = N_ ("Cell fluxes"),
  .summary = "Estimate the fluxes of single cells from their expression, and from MIDs if there are any",
  .reads_unmeasured = TRUE,
  .options = (const FtOptionSpec *const[]){ FT_CELL_FLUX_OPTIONS, NULL },
  .tables = (const char *const[]){ "fluxes",    "shares",      "ranges", "means",     "fates",      "stress",
                                   "exchange",  "sensitivity", "genes",  "reactions", "members",    "stoichiometry",
                                   "groups",    "fits",        "loss",   "residuals", "imbalances", "isotopologues",
                                   "label-fit", "settings",    NULL },
  .engine = 2,
  .compute = compute,
  .describe_methods = ft_cell_flux_describe_methods,
  .get_reads = ft_cell_flux_get_reads,
  .new_figure = ft_figure_new_cell_flux_summary,
  .check_shape = check_shape,
  .new_table = new_table,
  .check = check,
  .add_warnings = ft_cell_flux_add_warnings,
};
