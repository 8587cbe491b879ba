#include "app/genome/ft-genome-views.h"

#include "base/ft-i18n.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-network-analyses.h"
#include "project/sampling/ft-sample-analysis.h"

const FtGenomeViewInfo ft_genome_views[FT_N_GENOME_VIEWS] = {
  { N_ ("Flux map"), &ft_analysis_fba, "fluxes", "map", .main_option = &ft_option_parsimonious },
  { N_ ("Reactions"), &ft_analysis_fba, "fluxes", "bounds", .main_option = &ft_option_parsimonious },
  { N_ ("Medium"), &ft_analysis_fba, "fluxes", "medium", .main_option = &ft_option_parsimonious },
  { N_ ("Flux variability"), &ft_analysis_fva, "ranges", "", &ft_option_fva_fraction,
    N_ ("Find how low and how high each flux can be while the objective stays at its optimum."),
    N_ ("_Find the Ranges"), NULL },
  { N_ ("Blocked reactions"), &ft_analysis_fva, "blocked", "", NULL,
    N_ ("Find the reactions that can never carry flux within these bounds."), N_ ("_Find Blocked Reactions"),
    &ft_option_fva_blocked },
  { N_ ("Knock-outs"), &ft_analysis_knockout, "knockouts", "", &ft_option_knockout_of,
    N_ ("Remove each gene or reaction in turn, and see how much of the optimum is left."), N_ ("_Knock Out Each"),
    NULL },
  { N_ ("Cell flux clusters"), &ft_analysis_cell_fba, "clusters", "scores aliases", &ft_option_cell_fba_denoise,
    N_ ("Give each cell the fluxes that its expression allows, then cluster the cells by their fluxes."),
    N_ ("_Find Cell Fluxes"), &ft_option_cell_fba_clusters },
  { N_ ("Cell score sparsity"), &ft_analysis_cell_fba, "sparsity", "scores aliases", &ft_option_cell_fba_denoise,
    N_ ("See how often undetected genes shut each reaction, before and after denoising."), N_ ("_Score the Cells"),
    NULL },
  { N_ ("Context models"), &ft_analysis_corda, "samples", "levels aliases tasks", NULL,
    N_ ("Cut the model down to what each sample expresses, with CORDA2."), N_ ("_Build the Models"), NULL },
  { N_ ("Rescue list"), &ft_analysis_corda, "rescue", "levels aliases tasks", NULL,
    N_ ("List the expressed reactions that CORDA2 drops, and the absent ones that would save them."),
    N_ ("_Build the Models"), NULL },
  { N_ ("Sampled fluxes"), &ft_analysis_sample, "fluxes", "levels aliases groups", &ft_option_sample_panel,
    N_ ("Draw evenly from all the fluxes that the bounds allow, with no objective."), N_ ("_Sample Fluxes"), NULL },
  { N_ ("Sampling convergence"), &ft_analysis_sample, "models", "levels aliases groups", &ft_option_sample_panel,
    N_ ("See whether sampling ran for long enough to be trusted."), N_ ("_Sample Fluxes"), NULL },
  { N_ ("Sampled groups compared"), &ft_analysis_sample, "groups", "levels aliases groups", &ft_option_sample_panel,
    N_ ("Sample each context model, and test each flux between the groups."), N_ ("_Compare the Groups"),
    &ft_option_sample_panel },
};

FtResult *
ft_genome_view_get_result (FtGenomeView view, const FtProject *project)
{
  FtResult *result = ft_project_get_result (project, ft_genome_views[view].analysis);
  const FtTable *table = result != NULL ? ft_table_set_get_table (result->tables, ft_genome_views[view].table) : NULL;

  return table != NULL && (view != FT_GENOME_GROUPS || ft_table_get_n_rows (table) > 0) ? result : NULL;
}

FtGenomeNeed
ft_genome_view_get_need (FtGenomeView view, const FtProject *project)
{
  const FtAssets *assets = project->inputs.assets;
  const FtAnalysis *analysis = ft_genome_views[view].analysis;
  const gboolean uses_contexts = analysis == &ft_analysis_corda || view == FT_GENOME_GROUPS ||
                                 ft_analysis_get_basis (analysis, project->inputs.options) == &ft_analysis_corda;

  if (analysis == &ft_analysis_cell_fba && ft_assets_get_cells (assets) == NULL &&
      ft_assets_get_attachment (assets, FT_SCORES_ATTACHMENT) == NULL)
    return (FtGenomeNeed){ _ ("No Cells Yet"),
                           _ ("Load single cells on the Cells page, or a table of activity scores with a row for each "
                              "reaction and a column for each cell."),
                           "scores" };
  if (uses_contexts && ft_assets_get_attachment (assets, FT_LEVELS_ATTACHMENT) == NULL)
    return (FtGenomeNeed){ _ ("No Expression Levels Yet"),
                           _ ("Context models need a table of expression or protein levels, with a row for each gene "
                              "and a column for each sample."),
                           "levels" };
  if (view == FT_GENOME_GROUPS && ft_assets_get_attachment (assets, FT_MODEL_GROUPS) == NULL)
    return (FtGenomeNeed){
      _ ("No Groups Yet"),
      _ ("Load a table with the columns model and group, which sorts the samples into two or more groups."), "groups"
    };
  return (FtGenomeNeed){ 0 };
}
