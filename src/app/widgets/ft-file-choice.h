/* ft-file-choice.h: asking which files to read. */
#pragma once

#include "app/session/ft-load-job.h"

#include <gtk/gtk.h>

typedef enum
{
  FT_CHOOSE_FILE,
  FT_CHOOSE_FILES,
  FT_CHOOSE_FOLDERS,
} FtChoiceKind;

/* All its text is translated already. */
typedef struct
{
  const char *title;
  FtChoiceKind kind;
  const char *filter;   /* Such as "Tables"; NULL for folders. All files can be shown too. */
  const char *suffixes; /* Such as "csv tsv". */
} FtFileChoice;

/* @paths is NULL-terminated and not empty. */
typedef void (*FtChosenFunc) (GtkWidget *widget, const char *const *paths);

/* Asks over the window of @widget. @on_chosen is not called if the user cancels. */
void ft_choose_files (GtkWidget *widget, FtSession *session, const FtFileChoice *choice, FtChosenFunc on_chosen);

/* The same, and then reads them with @loader. */
void ft_choose_and_load (GtkWidget *widget, FtSession *session, const FtFileChoice *choice, const FtLoader *loader);

/* The paths of @files, a list of GFile. Returns NULL, having told the user, if one is not on this computer. */
GStrv ft_files_dup_paths (GListModel *files, FtSession *session);
