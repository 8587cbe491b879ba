/* ft-analysis.h: the analyses, each described once for the window and the command line. */
#pragma once

#include "base/ft-run.h"
#include "figure/ft-figure.h"
#include "model/ft-result.h"
#include "twin/ft-twin-options.h"
#include "twin/ft-twin.h"

/* A result that does not read the scenario's model is shared by all scenarios. */
typedef enum
{
  FT_READS_NOTHING = 0,
  FT_READS_MODEL = 1 << 0,
  FT_READS_SAMPLES = 1 << 1, /* If there are any. */
  FT_READS_CELLS = 1 << 2,   /* Their expression, scale and division into samples. */
  FT_READS_TYPES = 1 << 3,   /* With the above, the names of their types and samples too. */
  FT_READS_NETWORK = 1 << 4, /* The genome-scale model. */
} FtReads;

typedef struct _FtAnalysis FtAnalysis;

struct _FtAnalysis
{
  const char *name;  /* Its command. */
  const char *title; /* Marked with N_(), like the summary. */
  const char *summary;
  gboolean needs_samples;
  gboolean reads_unmeasured;          /* It also uses values of metabolites not marked as measured. */
  const FtOptionSpec *const *options; /* NULL-terminated. */
  const char *const *tables;          /* Those that a user may ask for, the main one first; NULL-terminated. */
  guint engine;                       /* Results of another version are out of date. */
  gboolean is_routine;                /* Run makes its result even if the project has none yet. */
  const FtAnalysis *basis;            /* The analysis whose tables it builds on, or NULL. */
  FtTableSet *(*compute) (const FtInputs *inputs, const FtTableSet *basis, const FtRun *run, GError **error);

  /* Adds paragraphs for a paper on how @result was made. A report prints those that analyses share once. */
  void (*describe_methods) (const FtResult *result, GStrvBuilder *paragraphs);

  /* The rest may be NULL. */

  /* For an analysis of anything but isotope tracing alone: what it reads with these options, and the NULL-terminated
   * names of the attachments that it reads if they are there. Cells and a network that it reads are sure to be there.
   */
  FtReads (*get_reads) (const FtOptions *options);
  const char *const *attachments;

  /* Its figure for a journal; NULL if the result has nothing to draw. */
  FtFigure *(*new_figure) (const FtResult *result);

  /* Whether a result from a file has all that its readers index; see project/ft-records.h. */
  gboolean (*check_shape) (const FtResult *result, GError **error);

  /* Makes @name, one of `tables` that is too large to keep as a table, from the result's arrays. */
  FtTable *(*new_table) (const FtResult *result, const char *name);

  /* In place of the checks that a twin needs. */
  gboolean (*check) (const FtInputs *inputs, GError **error);

  /* Whether it uses its basis with these options. If not, the basis's options do not count either, but for the seed. */
  gboolean (*uses_basis) (const FtOptions *options);

  /* Whether the patients, sites and groups that @result's samples have now would give another answer. */
  gboolean (*is_regrouped) (const FtResult *result);

  /* Adds what someone who sees only @result's numbers must be told. */
  void (*add_warnings) (const FtResult *result, GStrvBuilder *warnings);
};

/* Analyses that have an option in common share its description, so one FtOptions can serve them all. */
extern const FtOptionSpec ft_option_seed;
extern const FtOptionSpec ft_option_twins;
extern const FtOptionSpec ft_option_batches;
extern const FtOptionSpec ft_option_hours;

/* An analysis lists the options of its basis among its own. */
#define FT_TRAINING_OPTIONS                                                                                            \
  &ft_option_method, &ft_option_seed, &ft_option_twins, &ft_option_batches, &ft_option_epochs, &ft_option_tune,        \
      &ft_option_trials
#define FT_PREDICTING_OPTIONS FT_TRAINING_OPTIONS, &ft_option_impute

/* What FT_TRAINING_OPTIONS ask for. */
FtTwinSettings ft_options_get_twin_settings (const FtOptions *options);

/* Draws twins and summarises their labelling.
 *   moments  hours, metabolite, mass, mean, sd */
extern const FtAnalysis ft_analysis_simulate;

/* Trains a twin, unless it is in the cache, and reports on test twins that training never saw. While it runs, the
 * learning curve so far is the progress's interim table. Quantities are in the order of model/ft-quantity.h.
 *   accuracy     quantity, r2, coverage, batches, seconds    (R2 of a ratio is of its logarithm)
 *   learning     batch, training, validation                 (loss: nats per twin, relative to the prior)
 *   test         quantity, true, mean, q05, q95              (the same number of rows for each quantity, in turn)
 *   calibration  quantity, nominal, observed                 (likewise; the fraction that central intervals hold)
 *   trials       see twin/ft-design.h                        (no rows unless it was tuned)
 * Under the published method the loss is the mean squared error, and R2 and `test` are of noise-free twins. */
extern const FtAnalysis ft_analysis_train;

/* Trains as above if it must, then estimates every sample: see twin/ft-prediction.h. */
extern const FtAnalysis ft_analysis_predict;

/* Tests the predictions across patients: see twin/ft-findings.h. */
extern const FtAnalysis ft_analysis_compare;

/* Ranks changes to the experiment: see twin/ft-advice.h. */
extern const FtAnalysis ft_analysis_advise;
extern const FtOptionSpec ft_option_effort;

/* All of them, each after its basis. */
extern const FtAnalysis *const ft_analyses[];
extern const size_t ft_n_analyses;

/* Returns NULL for an unknown name. */
const FtAnalysis *ft_analysis_find (const char *name);

/* The figure for a journal, or NULL if @result has nothing to draw. */
FtFigure *ft_result_new_figure (const FtResult *result);

/* What someone who sees only the numbers of @result must be told. There is nothing to tell of NULL. */
GStrv ft_result_dup_warnings (const FtResult *result);

/* The table called @name, whether it is kept or made on demand. NULL if there is none. */
FtTable *ft_result_dup_table (const FtResult *result, const char *name);

/* What @analysis builds on with these @options, or NULL. */
const FtAnalysis *ft_analysis_get_basis (const FtAnalysis *analysis, const FtOptions *options);

/* Whether @spec, one of its options, can change the result of @analysis when the others are as in @options. */
gboolean ft_analysis_uses_option (const FtAnalysis *analysis, const FtOptions *options, const FtOptionSpec *spec);

/* Blocks until done. Cancelling fails with G_IO_ERROR_CANCELLED. */
FtResult *ft_analysis_run (const FtAnalysis *analysis, const FtInputs *inputs, const FtRun *run, GError **error);

/* The same on top of @basis, the result of the analysis's basis for these inputs. NULL has that made first. */
FtResult *ft_analysis_run_on (const FtAnalysis *analysis, const FtInputs *inputs, const FtResult *basis,
                              const FtRun *run, GError **error);

/* The checks with which ft_analysis_run() starts. They are quick, so a front end can make them before it starts a
 * chain of analyses: for `predict`, that every sample has an infusion time within the model's window. */
gboolean ft_analysis_check (const FtAnalysis *analysis, const FtInputs *inputs, GError **error);
