/* The list that project/ft-analysis.h declares. */
#include "project/cellflux/ft-cell-flux.h"
#include "project/cellflux/ft-mthf-analysis.h"
#include "project/cells/ft-cell-analyses.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-network-analyses.h"
#include "project/communication/ft-communication-analyses.h"
#include "project/denoise/ft-denoise-analysis.h"
#include "project/ft-analysis-paper.h"
#include "project/ft-analysis.h"
#include "project/ft-coverage-analysis.h"
#include "project/ft-fit-analysis.h"
#include "project/growth/ft-growth-analyses.h"
#include "project/sampling/ft-sample-analysis.h"

const FtAnalysis *const ft_analyses[] = {
  &ft_analysis_train,
  &ft_analysis_predict,
  &ft_analysis_compare,
  &ft_analysis_coverage,
  &ft_analysis_widen,
  &ft_analysis_fit,
  &ft_analysis_simulate,
  &ft_analysis_advise,
  &ft_analysis_impute,
  &ft_analysis_methods,
  &ft_analysis_cells,
  &ft_analysis_markers,
  &ft_analysis_scores,
  &ft_analysis_denoise,
  &ft_analysis_accumulate,
  &ft_analysis_communicate,
  &ft_analysis_cell_flux,
  &ft_analysis_fba,
  &ft_analysis_fva,
  &ft_analysis_knockout,
  &ft_analysis_cell_fba,
  &ft_analysis_corda,
  &ft_analysis_sample,
  &ft_analysis_growth,
  &ft_analysis_flux_clusters,
  &ft_analysis_growth_comparison,
  &ft_analysis_growth_prediction,
  &ft_analysis_knock_down,
  &ft_analysis_mthf,
};
const size_t ft_n_analyses = G_N_ELEMENTS (ft_analyses);
