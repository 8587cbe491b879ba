/* ft-network-analyses.h: flux balance, variability and knock-outs of the project's genome-scale model.
 * The objective, medium and bounds are the model's own: edit a copy with cobra/ft-network.h. An infeasible model fails
 * with FT_ERROR_INFEASIBLE, whose message names the conflict. For live fluxes, see cobra/ft-flux-solver.h. */
#pragma once

#include "project/ft-analysis.h"

/* If the data have less than this share of the model's genes, the names probably differ. */
#define FT_FEW_GENES_FOUND 0.5

extern const FtOptionSpec ft_option_parsimonious;

/*   fluxes     reaction, flux          (first "objective", then row i + 1 for reaction i of the model)
 *   exchanges  reaction, name, flux    (those that carry flux, the largest first) */
extern const FtAnalysis ft_analysis_fba;

extern const FtOptionSpec ft_option_fva_fraction;
extern const FtOptionSpec ft_option_fva_blocked;

/*   ranges   reaction, minimum, maximum    (row i for reaction i; an end may be infinite)
 *   blocked  reaction, name                (only with ft_option_fva_blocked; whatever the objective does) */
extern const FtAnalysis ft_analysis_fva;

/* Its choices are "genes" and "reactions". */
extern const FtOptionSpec ft_option_knockout_of;

/* Such as "PFKL,LDHA+LDHB": one knock-out for each item, of all that "+" joins. Empty for each in turn. */
extern const FtOptionSpec ft_option_knockout_only;

/*   knockouts  knockout, name, effect, objective, fraction
 *              (the effect is none, reduced, essential or infeasible, which has no numbers; without a list, row i is
 *              gene or reaction i)
 *   summary    intact, knockouts, essential     (one row; the infeasible count as essential) */
extern const FtAnalysis ft_analysis_knockout;
