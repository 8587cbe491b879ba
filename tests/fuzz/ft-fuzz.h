/* ft-fuzz.h: every parser of ours, as a function of arbitrary bytes. It may refuse them, but must not crash, leak or
 * hang. seeds/NAME holds a target's first inputs, and those that once broke it. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  gboolean (*run) (GBytes *input, GError **error);
} FtFuzzTarget;

/* Each ends with a NULL name. */
extern const FtFuzzTarget ft_fuzz_cell_targets[];
extern const FtFuzzTarget ft_fuzz_escher_targets[];
extern const FtFuzzTarget ft_fuzz_gene_table_targets[];
extern const FtFuzzTarget ft_fuzz_grid_targets[];
extern const FtFuzzTarget ft_fuzz_growth_targets[];
extern const FtFuzzTarget ft_fuzz_hdf5_targets[];
extern const FtFuzzTarget ft_fuzz_import_targets[];
extern const FtFuzzTarget ft_fuzz_model_targets[];
extern const FtFuzzTarget ft_fuzz_network_targets[];
extern const FtFuzzTarget ft_fuzz_option_targets[];
extern const FtFuzzTarget ft_fuzz_project_targets[];

/* Returns NULL past the last. */
const FtFuzzTarget *ft_fuzz_get_target (size_t index);

/* Returns whether the parser accepted @input, and asserts that it gave a reason if not. */
gboolean ft_fuzz_run (const FtFuzzTarget *target, GBytes *input);

/* @input as valid UTF-8, for the parsers that are never given anything else. */
char *ft_fuzz_dup_text (GBytes *input);

/* The same, split at form feeds, for a target that takes several files or tables. */
GStrv ft_fuzz_dup_sections (GBytes *input);

/* Writes those sections to files with the NULL-terminated @names, and gives their folder to @load. */
gboolean ft_fuzz_load_folder (GBytes *input, const char *const *names,
                              gboolean (*load) (const char *path, GError **error), GError **error);

/* Reads the single cells at @path, and asserts that their matrix is in order. */
gboolean ft_fuzz_load_cells (const char *path, GError **error);

/* Writes @input to a file in a folder of its own, and returns the path. Both go when the program ends. */
const char *ft_fuzz_write_file (GBytes *input);
