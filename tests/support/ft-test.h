/* ft-test.h: what every test program needs. */
#pragma once

#include <glib.h>

/* g_test_init(), with the user's cache and settings folders replaced by empty ones for each test, and the same random
 * numbers in every run unless --seed is given. */
void ft_test_init (int *argc, char ***argv);

/* For the rest of the test that calls it. */
void ft_test_tolerate_damaged_zips (void);

/* For a test that would take minutes under a sanitizer. With FT_TEST_QUICK set, marks it skipped and returns TRUE. */
gboolean ft_test_skip_if_quick (void);

/* A path in the source tree. */
char *ft_test_dup_source_path (const char *relative);

/* A path in the reference data beside the source tree. Without that data, marks the test skipped and returns NULL. */
char *ft_test_dup_reference_path (const char *relative);

/* A path in a folder that is removed when the test ends. */
char *ft_test_dup_scratch_path (const char *name);

/* Writes @contents to such a path, and returns it. */
char *ft_test_write_file (const char *name, const char *contents);

/* Asserts that @error is set and that its message contains @words. */
#define ft_assert_error_says(error, words)                                                                             \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    g_assert_nonnull (error);                                                                                          \
    if (strstr ((error)->message, (words)) == NULL)                                                                    \
      g_assert_cmpstr ((error)->message, ==, (words));                                                                 \
  }                                                                                                                    \
  G_STMT_END
