#include "app/ft-pages.h"

#include "app/advice/ft-advice-page.h"
#include "app/cellflux/ft-cell-flux-page.h"
#include "app/cellflux/ft-mthf-page.h"
#include "app/cells/ft-cells-page.h"
#include "app/cohort/ft-cohort-page.h"
#include "app/communication/ft-communication-page.h"
#include "app/coverage/ft-coverage-page.h"
#include "app/fit/ft-fit-page.h"
#include "app/genome/ft-genome-page.h"
#include "app/growth/ft-growth-page.h"
#include "app/paper/ft-imputation-page.h"
#include "app/paper/ft-methods-page.h"
#include "app/pathway/ft-pathway-page.h"
#include "app/predictions/ft-predictions-page.h"
#include "app/project/ft-history-page.h"
#include "app/project/ft-scenarios-page.h"
#include "app/samples/ft-samples-page.h"
#include "app/twin/ft-twin-page.h"
#include "app/welcome/ft-welcome-page.h"
#include "base/ft-i18n.h"

const FtPageInfo ft_pages[] = {
  { "welcome", N_ ("Welcome"), NULL, ft_welcome_page_get_type, "first-analysis" },
  { "samples", N_ ("Samples"), N_ ("Isotope tracing"), ft_samples_page_get_type, "samples" },
  { "pathway", N_ ("Pathway"), NULL, ft_pathway_page_get_type, "pathway" },
  { "twin", N_ ("Twin"), NULL, ft_twin_page_get_type, "twin" },
  { "coverage", N_ ("Coverage"), NULL, ft_coverage_page_get_type, "coverage" },
  { "predictions", N_ ("Predictions"), NULL, ft_predictions_page_get_type, "twin#reading-a-prediction" },
  { "cohort", N_ ("Cohort"), NULL, ft_cohort_page_get_type, "statistics" },
  { "fit", N_ ("Flux fit"), NULL, ft_fit_page_get_type, "flux-fit" },
  { "advice", N_ ("Advice"), NULL, ft_advice_page_get_type, "advice" },
  { "methods", N_ ("Both methods"), N_ ("Published method"), ft_methods_page_get_type, "published-method" },
  { "imputation", N_ ("Imputation"), NULL, ft_imputation_page_get_type, "published-method#imputation" },
  { "cells", N_ ("Cells"), N_ ("Single cells"), ft_cells_page_get_type, "cells-page" },
  { "cell-flux", N_ ("Cell fluxes"), NULL, ft_cell_flux_page_get_type, "cell-flux-page" },
  { "mthf", N_ ("Methylene-THF"), NULL, ft_mthf_page_get_type, "cell-flux#methylene-thf" },
  { "communication", N_ ("Communication"), NULL, ft_communication_page_get_type, "communication" },
  { "genome", N_ ("Genome scale"), N_ ("Other models"), ft_genome_page_get_type, "genome-page" },
  { "growth", N_ ("Growth"), NULL, ft_growth_page_get_type, "growth" },
  { "scenarios", N_ ("Scenarios"), N_ ("Project"), ft_scenarios_page_get_type, "projects#scenarios" },
  { "history", N_ ("History"), NULL, ft_history_page_get_type, "projects#history" },
};

const size_t ft_n_pages = G_N_ELEMENTS (ft_pages);
