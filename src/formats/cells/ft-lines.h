/* ft-lines.h: a text file of any size, gzipped or not, as blocks of whole lines that several threads parse. */
#pragma once

#include "base/ft-run.h"

#define FT_MAX_LINE_MB 256

/* The steps of progress that reading one file takes. */
#define FT_READ_STEPS 1000

/* This many zero bytes follow every block, so that a parser may load whole words. */
#define FT_LINES_PADDING 32

typedef struct _FtLines FtLines;

typedef struct
{
  const char *text; /* Every line ends with a line feed. */
  const char *end;
  size_t worker;
  size_t n_lines; /* For the parser to count those that it has finished, which places its error. */
  size_t n_blank; /* And the bytes of the blank lines and comments that it has passed over, which are limited. */
} FtLineBlock;

typedef gboolean (*FtBlockFunc) (gpointer job, FtLineBlock *block, GError **error);

/* Both read the first lines, so a pipe can be looked at before it is parsed. Errors do not name the file. */
FtLines *ft_lines_open (const char *path, GError **error);
FtLines *ft_lines_new (GBytes *contents, GError **error);
void ft_lines_free (FtLines *self);

/* The first lines that have not been skipped, without a byte order mark: at least 32, unless the file is shorter, is
 * not text or has huge lines. They are followed by a NUL. @length may be NULL. */
const char *ft_lines_peek (const FtLines *self, size_t *length);

/* Has parsing fail if the text is longer than this. A reader that keeps all it reads needs that for a gzipped file. */
void ft_lines_set_limit (FtLines *self, int megabytes);

/* Drops what was peeked at, up to the line that starts at @next. */
void ft_lines_skip (FtLines *self, const char *next);

/* Calls @parse on the remaining blocks, several at a time, and after each @keep on the same thread, one at a time and
 * in the file's order. @keep may be NULL if @run has one thread. */
gboolean ft_lines_parse (FtLines *self, FtBlockFunc parse, FtBlockFunc keep, gpointer job, const FtRun *run,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtLines, ft_lines_free)
