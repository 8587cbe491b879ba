/* ft-gene-table-edits.h: putting the user's enzymes or sensors in place of the built-in ones, and back. */
#pragma once

#include "app/session/ft-session.h"
#include "formats/communication/ft-gene-table-file.h"

#include <gtk/gtk.h>

/* Asks for the file over the window of @widget. */
void ft_gene_table_choose (GtkWidget *widget, FtSession *session, FtGeneTableKind kind);

/* Takes each of the NULL-terminated @paths as the kind of table that it is. */
void ft_gene_tables_open (FtSession *session, const char *const *paths);

void ft_gene_table_reset (FtSession *session, FtGeneTableKind kind);
