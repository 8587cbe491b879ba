/* ft-project.h: a snapshot of everything that a user works on. Read-only once shared: to edit one, copy it.
 * A copy shares its parts with the original, so keeping many is cheap. Strings are interned. */
#pragma once

#include "project/ft-analysis.h"
#include "project/ft-history.h"

#define FT_MAX_SCENARIOS 100

/* A named model, often a copy of another with other bounds, and what it gave. */
typedef struct
{
  guint id; /* Finds it in other snapshots, whatever it is called there. Never 0, and not saved. */
  const char *name;
  FtModel *model;
  FtResult **results; /* At most one for each analysis. */
  size_t n_results;
} FtScenario;

typedef struct
{
  const char *title; /* "" until it has one. */
  FtInputs inputs;   /* The current scenario's model, with the other inputs of all. No part is NULL. */
  FtScenario *scenarios;
  size_t n_scenarios; /* At least one. */
  size_t current;
  gboolean is_example;        /* The samples are ours, so importing replaces them. */
  gboolean model_is_chosen;   /* By the user, so importing leaves it alone. */
  const char *import_choices; /* From the last import that the user reviewed; see formats/ft-import-choices.h. */
  GStrv warnings;             /* From importing; NULL when there are none. */
  FtHistory *history;
} FtProject;

/* With one scenario, no samples and default options. */
FtProject *ft_project_new (FtModel *model);
FtProject *ft_project_copy (const FtProject *self);
FtProject *ft_project_ref (FtProject *self);
void ft_project_unref (FtProject *self);

/* The current scenario's result, or NULL when @analysis has not been run. */
FtResult *ft_project_get_result (const FtProject *self, const FtAnalysis *analysis);
FtResult *ft_scenario_get_result (const FtScenario *scenario, const FtAnalysis *analysis);

/* Whether the current scenario has a result of @analysis that running it again could change. */
gboolean ft_project_is_out_of_date (const FtProject *self, const FtAnalysis *analysis);

/* Whether @scenario has a result of @analysis, and it is not out of date. */
gboolean ft_project_is_up_to_date (const FtProject *self, size_t scenario, const FtAnalysis *analysis);

/* Borrowed. */
FtInputs ft_project_get_inputs (const FtProject *self, size_t scenario);

/* Each returns an index, or FT_NONE. */
size_t ft_project_find_scenario (const FtProject *self, const char *name);
size_t ft_project_find_scenario_id (const FtProject *self, guint id);

/* @stem, with a number after it if a scenario has that name. */
char *ft_project_dup_free_name (const FtProject *self, const char *stem);

/* Runs @analysis on @scenario, on top of the project's own twin if that is up to date. Blocks. */
FtResult *ft_project_compute (const FtProject *self, size_t scenario, const FtAnalysis *analysis, const FtRun *run,
                              GError **error);

/* The rest are for a copy that is not shared yet, and keep references to what they are given. */

/* Results that the change cannot affect take on the new names, groups and drawing. */
void ft_project_set_model (FtProject *self, FtModel *model);
void ft_project_set_samples (FtProject *self, FtSamples *samples);
void ft_project_set_options (FtProject *self, FtOptions *options);

/* NULL removes each. Results go when their cells or network do, or when the cells' expression is replaced. */
void ft_project_set_cells (FtProject *self, FtCells *cells);
void ft_project_set_network (FtProject *self, FtModel *network);
void ft_project_set_attachment (FtProject *self, const char *name, FtTableSet *tables);

/* In place of the scenario's result of that analysis, unless that one is up to date and @result is not. */
void ft_project_set_result (FtProject *self, size_t scenario, FtResult *result);

/* Gives a new @scenario the results that read no pathway. */
void ft_project_share_results (FtProject *self, size_t scenario);

/* Forgets every result that was made from samples. */
void ft_project_drop_sample_results (FtProject *self);

/* Adds a scenario without results, and makes it current. These two fail when @name is empty or taken. */
gboolean ft_project_add_scenario (FtProject *self, const char *name, FtModel *model, GError **error);
gboolean ft_project_rename_scenario (FtProject *self, size_t scenario, const char *name, GError **error);

/* Not the only one. */
void ft_project_remove_scenario (FtProject *self, size_t scenario);
void ft_project_set_current (FtProject *self, size_t scenario);

/* Adds a line to the history, dated now. */
void ft_project_record (FtProject *self, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtProject, ft_project_unref)
