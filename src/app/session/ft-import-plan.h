/* ft-import-plan.h: how the user wants some files read, and what that would make of her project. No widgets. */
#pragma once

#include "formats/ft-import-report.h"
#include "project/ft-project.h"

/* Of an Orbitrap; offered until the user gives hers. */
#define FT_USUAL_RESOLUTION 140000

typedef struct
{
  const char *run; /* Interned. */
  double minutes;
} FtRunTime;

typedef struct
{
  FtImportDraft *draft;
  FtImportChoices *choices;
  GPtrArray *builtin_models;
  FtModel *model;   /* NULL leaves it to the project, or else to the names in the files. */
  FtRunTime *times; /* Later ones prevail. */
  size_t n_times;
  FtCorrection correction; /* Applied only if the data are raw. */
  gboolean tracer_is_chosen;
  gboolean resolution_is_chosen;
} FtImportPlan;

/* What a question is about. */
typedef enum
{
  FT_TOPIC_FILES,
  FT_TOPIC_COLUMNS,
  FT_TOPIC_RUNS,
  FT_TOPIC_NAMES,
  FT_TOPIC_PEAKS,
  FT_TOPIC_NOTES,
  FT_N_TOPICS,
} FtImportTopic;

/* Read-only, and shared by reference. */
typedef struct
{
  FtProject *before;
  FtImportReport *report;
  FtModel *model;
  FtTracer foreign_tracer; /* The data's, if the model is for another, so that no name is matched; else FT_N_TRACERS. */
  FtSamples *samples;      /* All that the project would have; NULL if there is an error. */
  GError *error;
  char *question; /* What must be settled before importing; NULL when nothing is. */
  FtImportTopic topic;
  GPtrArray *kept_warnings; /* The report's, in English, for the project. */
} FtImportOutcome;

/* Starts from what @project remembers. */
FtImportPlan *ft_import_plan_new (FtImportDraft *draft, const FtProject *project, GPtrArray *builtin_models);
FtImportPlan *ft_import_plan_copy (const FtImportPlan *self);
void ft_import_plan_free (FtImportPlan *self);

/* Blocks. Never NULL. */
FtImportOutcome *ft_import_plan_build (const FtImportPlan *self, FtProject *before);

FtImportOutcome *ft_import_outcome_ref (FtImportOutcome *self);
void ft_import_outcome_unref (FtImportOutcome *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtImportPlan, ft_import_plan_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtImportOutcome, ft_import_outcome_unref)
