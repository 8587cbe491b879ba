/* ft-file.h: whole files in and out of memory. Every error of loading or saving names the file. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Applies both before and after decompression. */
#define FT_MAX_FILE_BYTES ((size_t) 1000 * 1000 * 1000)

/* Returns the contents of @path, which may be a pipe, decompressed if they are gzipped.
 * Fails with FT_ERROR_TOO_LARGE past FT_MAX_FILE_BYTES, FT_ERROR_INVALID_DATA for damaged gzip, or a G_FILE_ERROR. */
GBytes *ft_file_load (const char *path, GError **error);

/* Replaces the file at @path, or the one it links to, in one step: on failure the old contents are still there.
 * A device, a pipe or the program's own standard output is written to directly. */
gboolean ft_file_save (const char *path, GBytes *contents, GError **error);

/* The same for contents too large to hold in memory, which @func writes. */
typedef gboolean (*FtWriteFunc) (FILE *stream, gpointer data, GError **error);
gboolean ft_file_write (const char *path, FtWriteFunc func, gpointer data, GError **error);

/* The same for a library that opens files itself: @func writes to the empty file at @draft_path. If there is something
 * at @path, it must be an ordinary file. */
typedef gboolean (*FtDraftFunc) (const char *draft_path, gpointer data, GError **error);
gboolean ft_file_write_draft (const char *path, FtDraftFunc func, gpointer data, GError **error);

/* Sets the G_FILE_ERROR for the errno @code, which names no file, and returns FALSE. */
gboolean ft_file_fail (GError **error, int code);

/* Puts @path before the message of @error. */
void ft_file_prefix_error (GError **error, const char *path);
