/* ft-growth-analyses.h: the analyses of growth curves, which a project keeps as an attachment. */
#pragma once

#include "growth/ft-growth-model.h"
#include "project/ft-analysis.h"

/* Its table "readings" is as in growth/ft-wells.h. */
#define FT_ATTACHMENT_GROWTH "growth"

/* See growth/ft-growth-fit.h. */
extern const FtAnalysis ft_analysis_growth;

/* Builds on that. Its one table, "prediction", is as in growth/ft-forecast.h. */
extern const FtAnalysis ft_analysis_growth_prediction;

/* See growth/ft-growth-comparison.h. */
extern const FtAnalysis ft_analysis_growth_comparison;

extern const FtOptionSpec ft_option_growth_line;
extern const FtOptionSpec ft_option_growth_capacity;
extern const FtOptionSpec ft_option_growth_half_rate;
extern const FtOptionSpec ft_option_growth_least;
extern const FtOptionSpec ft_option_growth_glucose;
extern const FtOptionSpec ft_option_growth_dose;
extern const FtOptionSpec ft_option_growth_drug;
extern const FtOptionSpec ft_option_growth_seeding;
extern const FtOptionSpec ft_option_growth_splits;
extern const FtOptionSpec ft_option_growth_weighted;

#define FT_GROWTH_OPTIONS                                                                                              \
  &ft_option_growth_line, &ft_option_growth_capacity, &ft_option_growth_half_rate, &ft_option_growth_least
#define FT_GROWTH_PLAN_OPTIONS                                                                                         \
  &ft_option_growth_glucose, &ft_option_growth_dose, &ft_option_growth_drug, &ft_option_growth_seeding
#define FT_GROWTH_COMPARISON_OPTIONS &ft_option_growth_splits, &ft_option_growth_weighted, &ft_option_seed
#define FT_GROWTH_TABLES "parameters", "wells", "curves", "goodness"
#define FT_GROWTH_COMPARISON_TABLES "comparison", "rounds", "tests", "learning", "held_out"

/* The attachment for @inputs, from the NULL-terminated @paths as in formats/growth/ft-growth-import.h, or the synthetic
 * example. */
FtTableSet *ft_growth_attachment_load (const FtInputs *inputs, const char *const *paths, GPtrArray *warnings,
                                       GError **error);
FtTableSet *ft_growth_attachment_new_example (GError **error);
gboolean ft_inputs_have_growth_example (const FtInputs *inputs);

/* The wells that the analyses use. */
FtWells *ft_inputs_dup_wells (const FtInputs *inputs, GError **error);
FtGrowthConstants ft_options_get_growth_constants (const FtOptions *options);

/* For the analyses' own files. */
extern const char *const ft_growth_attachments[];
