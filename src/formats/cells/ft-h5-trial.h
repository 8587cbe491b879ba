/* ft-h5-trial.h: other programs' HDF5 files have no checksums on their structure, and a damaged one can crash the
 * library or send it round in circles. So a second copy of the program goes through each file first. */
#pragma once

#include "formats/cells/ft-cells-file.h"

/* Call first in main(). In such a copy it does not return. A program that does not call it tries nothing. */
void ft_h5_trial_init (char **argv);

/* Has the copy do what ft_hdf5_may_hold_cells() does. Returns whether it survived. */
gboolean ft_h5_trial_look (const char *path);

/* Has the copy read all but the bulk of the matrix. Fails if it dies; any other fault is for the reader to report. */
gboolean ft_h5_trial_read (const char *path, const FtCellsReading *reading, GCancellable *cancellable, GError **error);
