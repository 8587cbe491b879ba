/* ft-english.h: the window speaks the user's language, but files are the same in every locale.
 * So text that only goes into files is not marked with _(). What the window shows too is marked, and is worded for a
 * file under FT_KEEP_ENGLISH. */
#pragma once

#include <glib.h>
#include <locale.h>

typedef locale_t FtUsersLocale;

/* glibc's C locale is one static object, so there is nothing to free. */
static inline FtUsersLocale
ft_users_locale_suspend (void)
{
  return uselocale (newlocale (LC_ALL_MASK, "C", NULL));
}

G_DEFINE_AUTO_CLEANUP_FREE_FUNC (FtUsersLocale, uselocale, NULL)

/* Puts this thread in the C locale until the end of the block. */
#define FT_KEEP_ENGLISH G_GNUC_UNUSED g_auto (FtUsersLocale) users_locale = ft_users_locale_suspend ()
