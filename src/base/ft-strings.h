/* ft-strings.h: sorting, searching and splitting text, where GLib has no call for it. */
#pragma once

#include <glib.h>

/* For qsort() and g_ptr_array_sort(), on an array of strings. */
int ft_compare_strings (const void *first, const void *second);

/* Whether @text contains @folded_part in any letter case. The part comes from g_utf8_casefold(). */
gboolean ft_contains_folded (const char *text, const char *folded_part);

/* The place of @word among the NULL-terminated @words, whose last stands for any that is unknown. */
guint ft_find_word_or_last (const char *const *words, const char *word);

/* The items of a list as a user types it, between any of the @separators: stripped, and without the empty ones. */
GStrv ft_split_list (const char *list, const char *separators);
