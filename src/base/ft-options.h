/* ft-options.h: the settings of an analysis. One description yields its flags, its settings rows and its provenance. */
#pragma once

#include "base/ft-range.h"

typedef enum
{
  FT_OPTION_INTEGER,
  FT_OPTION_NUMBER,
  FT_OPTION_NUMBERS, /* One or more, separated by commas. */
  FT_OPTION_CHOICE,  /* One of the words in `choices`. */
  FT_OPTION_FLAG,    /* "yes" or "no"; on the command line, --NAME or --no-NAME. */
  FT_OPTION_TEXT,    /* A name that the analysis checks; may be empty. */
} FtOptionType;

typedef struct _FtOptions FtOptions;

typedef struct
{
  const char *word;  /* As typed and saved. */
  const char *label; /* Marked with N_(). */
} FtOptionChoice;

typedef struct
{
  const char *name;  /* Unique. Its flag is this, less any prefix such as "simulate.". */
  const char *label; /* Marked with N_(), like the description. */
  const char *description;
  FtOptionType type;
  const char *fallback; /* The default, as text. */
  FtRange allowed;
  const FtOptionChoice *choices; /* Ends with a NULL word. */
  gboolean is_internal;          /* Set from a file, so it has no flag or field of its own. */

  /* Whether it has any effect, given the other options. NULL if it always has. */
  gboolean (*matters) (const FtOptions *options);
} FtOptionSpec;

typedef struct
{
  const char *name; /* Both interned. */
  const char *text;
} FtOptionValue;

/* The values that were set; any other option has its default. Read-only once shared. */
struct _FtOptions
{
  FtOptionValue *values;
  size_t n_values;
};

FtOptions *ft_options_new (void);
FtOptions *ft_options_copy (const FtOptions *self);
FtOptions *ft_options_ref (FtOptions *self);
void ft_options_unref (FtOptions *self);

/* Stores @text in one canonical spelling. Fails with FT_ERROR_USAGE when it is not a value that @spec allows. */
gboolean ft_options_set (FtOptions *self, const FtOptionSpec *spec, const char *text, GError **error);

const char *ft_options_get_text (const FtOptions *self, const FtOptionSpec *spec);
guint64 ft_options_get_integer (const FtOptions *self, const FtOptionSpec *spec);
double ft_options_get_number (const FtOptions *self, const FtOptionSpec *spec);
gboolean ft_options_get_flag (const FtOptions *self, const FtOptionSpec *spec);

/* Returns an index into the choices of @spec. */
size_t ft_options_get_choice (const FtOptions *self, const FtOptionSpec *spec);

/* The words of a choice, as "one|other". */
char *ft_option_spec_dup_words (const FtOptionSpec *spec);

/* Returns an array of double. */
GArray *ft_options_dup_numbers (const FtOptions *self, const FtOptionSpec *spec);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtOptions, ft_options_unref)
