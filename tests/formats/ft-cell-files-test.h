/* ft-cell-files-test.h: writing small files of cells, reading them, and checking what they held. */
#pragma once

#include "formats/cells/ft-cells-file.h"
#include "support/ft-test.h"

/* What most of the small files hold. */
#define USUAL "c1: PHGDH=1 PSPH=2; c2: PSAT1=3; c3: PHGDH=4 PSPH=5 MT-CO1=6"
#define USUAL_CSV ",c1,c2,c3\nPHGDH,1,0,4\nPSAT1,0,3,0\nPSPH,2,0,5\nMT-CO1,0,0,6\n"
#define BANNER "%%MatrixMarket matrix coordinate integer general\n"
#define USUAL_MTX BANNER "%\n4 3 6\n3 1 2\n1 1 1\n2 2 3\n4 3 6\n3 3 5\n1 3 4\n"
#define USUAL_GENES "PHGDH\nPSAT1\nPSPH\nMT-CO1\n"

extern const FtRun run;

FtCells *try_load (const char *path, GError **error);
FtCells *load (const char *path);

/* As the sample P1. */
FtCells *load_text (const char *text);

/* Writes a scratch file and the folders above it, gzipped if its name says so. */
void put (const char *name, const char *text);

void assert_refused (const char *path, const char *words);

/* @expected is written like USUAL. */
void assert_holds (const FtCells *cells, const char *expected);
void assert_labels (const FtLabels *labels, const char *expected);
