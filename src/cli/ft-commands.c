/* The list that cli/ft-command.h declares. */
#include "cli/cellflux/ft-cell-flux-commands.h"
#include "cli/cells/ft-cell-commands.h"
#include "cli/cobra/ft-cobra-commands.h"
#include "cli/communication/ft-communication-commands.h"
#include "cli/denoise/ft-denoise-command.h"
#include "cli/ft-tracing-commands.h"
#include "cli/growth/ft-growth-command.h"
#include "cli/sampling/ft-sample-command.h"

const FtCommand *const ft_commands[] = {
  &ft_command_import,        &ft_command_template,   &ft_command_model,
  &ft_command_simulate,      &ft_command_train,      &ft_command_predict,
  &ft_command_compare,       &ft_command_fit,        &ft_command_advise,
  &ft_command_coverage,      &ft_command_widen,      &ft_command_methods,
  &ft_command_impute,        &ft_command_cells,      &ft_command_markers,
  &ft_command_scores,        &ft_command_denoise,    &ft_command_accumulate,
  &ft_command_communicate,   &ft_command_cell_flux,  &ft_command_fba,
  &ft_command_fva,           &ft_command_knockout,   &ft_command_cell_fba,
  &ft_command_corda,         &ft_command_sample,     &ft_command_growth,
  &ft_command_flux_clusters, &ft_command_knock_down, &ft_command_mthf,
  &ft_command_show,          &ft_command_report,     NULL,
};
