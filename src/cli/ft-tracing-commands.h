/* ft-tracing-commands.h: the commands for isotope tracing, and those that read a project. */
#pragma once

#include "cli/ft-command.h"

extern const FtCommand ft_command_import;
extern const FtCommand ft_command_template;
extern const FtCommand ft_command_model;
extern const FtCommand ft_command_simulate;
extern const FtCommand ft_command_train;
extern const FtCommand ft_command_predict;
extern const FtCommand ft_command_compare;
extern const FtCommand ft_command_fit;
extern const FtCommand ft_command_advise;
extern const FtCommand ft_command_coverage;
extern const FtCommand ft_command_widen;
extern const FtCommand ft_command_methods;
extern const FtCommand ft_command_impute;
extern const FtCommand ft_command_show;
extern const FtCommand ft_command_report;
