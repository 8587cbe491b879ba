/* ft-language.h: the language of the window. See base/ft-english.h for that of files. */
#pragma once

#include <glib.h>

/* Takes the language from the environment, but keeps the decimal point. Call it first, before GTK starts.
 * @catalogues is the folder of translations, or NULL for the program's own. */
void ft_language_init (const char *catalogues);

/* Whether this thread's messages come from a translation. */
gboolean ft_language_is_translated (void);
