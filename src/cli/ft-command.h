/* ft-command.h: the commands of fluxtwin-cli, and one call of a command. */
#pragma once

#include "figure/ft-export.h"
#include "project/ft-project.h"

/* The flags that are not an analysis's own options. */
typedef enum
{
  FT_FLAG_MODEL,
  FT_FLAG_SAMPLES,
  FT_FLAG_MINUTES,
  FT_FLAG_CORRECT,
  FT_FLAG_TRACER,
  FT_FLAG_PURITY,
  FT_FLAG_RESOLUTION,
  FT_FLAG_ISOTOPES,
  FT_FLAG_DATA,
  FT_FLAG_SCALE,
  FT_FLAG_ACCEPT_PROPOSALS,
  FT_FLAG_MAPPING,
  FT_FLAG_SAVE_MAPPING,
  FT_FLAG_PARAMETERS,
  FT_FLAG_SHARES,
  FT_FLAG_EXPORT,
  FT_FLAG_WIDEN,
  FT_FLAG_TABLE,
  FT_FLAG_FIGURE,
  FT_FLAG_WIDTH,
  FT_FLAG_HEIGHT,
  FT_FLAG_FONT_SIZE,
  FT_FLAG_DPI,
  FT_FLAG_FIGURE_DATA,
  FT_FLAG_THREADS,
  FT_FLAG_OUTPUT,
  FT_FLAG_SCENARIO,
  FT_N_FLAGS,
} FtFlag;

#define FT_FLAG_BIT(flag) (1U << (flag))
/* From --samples to --save-mapping. */
#define FT_IMPORT_FLAGS (FT_FLAG_BIT (FT_FLAG_SAVE_MAPPING + 1) - FT_FLAG_BIT (FT_FLAG_SAMPLES))
#define FT_FIGURE_FLAGS                                                                                                \
  (FT_FLAG_BIT (FT_FLAG_FIGURE) | FT_FLAG_BIT (FT_FLAG_WIDTH) | FT_FLAG_BIT (FT_FLAG_HEIGHT) |                         \
   FT_FLAG_BIT (FT_FLAG_FONT_SIZE) | FT_FLAG_BIT (FT_FLAG_DPI) | FT_FLAG_BIT (FT_FLAG_FIGURE_DATA))
#define FT_PROJECT_FLAGS (FT_FLAG_BIT (FT_FLAG_OUTPUT) | FT_FLAG_BIT (FT_FLAG_SCENARIO))
#define FT_ANALYSIS_FLAGS                                                                                              \
  (FT_PROJECT_FLAGS | FT_FLAG_BIT (FT_FLAG_TABLE) | FT_FIGURE_FLAGS | FT_FLAG_BIT (FT_FLAG_THREADS))

#define FT_MAX_OWN_FLAGS 16

/* A flag that only some commands have, most often for a file. */
typedef struct
{
  const char *name;
  const char *value;       /* Such as "FILE"; NULL for a switch. */
  const char *description; /* Marked with N_(). */
} FtFlagSpec;

typedef struct _FtCall FtCall;

typedef struct
{
  const char *name;
  const char *summary;        /* Marked with N_(); NULL to use the analysis's. */
  const FtAnalysis *analysis; /* May be NULL. */

  /* For a command on a project, such as "PROJECT [RESULT]". The first is the call's model, and the rest its files. */
  const char *project_operands;
  gboolean takes_model;
  gboolean takes_files;
  guint flags; /* Of FT_FLAG_BIT(). */
  gboolean (*run) (const FtCall *call, GError **error);

  /* For a command that reads cells, a large model or curves, and no samples. All the operands, such as "MODEL FILE",
   * are the call's files. */
  const char *operands;
  const FtFlagSpec *const *own_flags; /* NULL-terminated, or NULL. */

  /* Reads @files, the operands less a leading project, into @project. There may be none if there was a project. */
  gboolean (*load) (const FtCall *call, const char *const *files, FtProject *project, GError **error);

  /* May be NULL. Writes the files that its own flags ask for, once the analysis is done. */
  gboolean (*finish) (const FtCall *call, const FtProject *project, GError **error);
} FtCommand;

struct _FtCall
{
  const FtCommand *command;
  char *flags[FT_N_FLAGS]; /* As typed; "" for a switch, and NULL when not given. */
  GStrv own_flags[FT_MAX_OWN_FLAGS];
  FtOptions *options;
  guint n_threads;
  FtExportSettings figure;
  gboolean is_out_of_date; /* The result that it shows is, so its figure must say so. */
  double minutes;          /* NAN when not given. */
  const char *model;       /* The argument or the flag; may be NULL. */
  const char *const *files;
  GStrv arguments; /* Owns the two above. */
};

/* NULL-terminated. */
extern const FtCommand *const ft_commands[];

const char *ft_command_get_summary (const FtCommand *command);

/* Such as "MODEL FILE...". */
const char *ft_command_get_operands (const FtCommand *command);

/* Fills the zeroed @call from @argv, which starts at the command's name. Prints and exits on --help. */
gboolean ft_call_parse (FtCall *call, const FtCommand *command, char **argv, GError **error);
void ft_call_clear (FtCall *call);

/* What was typed for one of the command's own flags: "" for a switch, and NULL when it was not given. */
const char *ft_call_get_own_flag (const FtCall *call, const FtFlagSpec *flag);

/* Every value, for a flag that may be given several times. NULL-terminated, and never NULL. */
const char *const *ft_call_list_own_flag (const FtCall *call, const FtFlagSpec *flag);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FtCall, ft_call_clear)
