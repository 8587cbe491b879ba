/* ft-cli-test.h: running the real fluxtwin-cli in a test's own folder, which holds SAMPLE as P1.csv. */
#pragma once

#include "support/ft-test.h"

#include <gio/gio.h>

#define QUICK " --twins 2000 --batches 100"
#define SAMPLE                                                                                                         \
  "SERg,0,92,0.5\nSERg,1,6,0.5\nSERg,2,1,0.1\nSERg,3,1,0.1\nPGg,0,90,0.2\nPGg,1,1,0.1\nPGg,2,0,0\nPGg,3,9,0.1\n"

typedef struct
{
  int status;
  char *out;
  char *err;
} Outcome;

void clear_outcome (Outcome *outcome);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, clear_outcome)

/* Both take a shell script, with the program as $0. */
GSubprocess *start (const char *script);
Outcome run_script (const char *script);

Outcome run (const char *arguments);

void assert_contains (const char *text, const char *words);

/* Puts a file in the folder where the program runs. */
void write_file (const char *name, const char *contents);

/* Succeeds, with @warning on standard error and @words on standard output. Either may be "". */
void assert_warns (const char *arguments, const char *warning, const char *words);

/* With nothing on standard error. */
void assert_prints (const char *arguments, const char *words);
void assert_fails (const char *arguments, int status, const char *words);
