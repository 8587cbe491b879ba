/* The actions that bring files to the Cells page, and take them from it. */
#include "app/cells/ft-cells-page-private.h"
#include "app/export/ft-destination.h"
#include "app/session/ft-cell-jobs.h"
#include "app/widgets/ft-file-choice.h"
#include "base/ft-i18n.h"

static const struct
{
  const char *action;
  FtFileChoice choice; /* Its text is not translated yet. */
  const FtLoader *loader;
} sources[] = {
  { "cells.add-folders", { N_ ("Add 10x Folders"), FT_CHOOSE_FOLDERS, NULL, NULL }, &ft_loader_cells },
  { "cells.add-files",
    { N_ ("Add Cells"), FT_CHOOSE_FILES, N_ ("Single-cell expression"), "h5ad h5 mtx csv tsv txt gz" },
    &ft_loader_cells },
  { "cells.add-rows",
    { N_ ("Add Tables with a Row for Each Cell"), FT_CHOOSE_FILES, N_ ("Tables"), "csv tsv txt gz" },
    &ft_loader_cells_in_rows },
  { "cells.add-columns",
    { N_ ("Add Tables with a Column for Each Cell"), FT_CHOOSE_FILES, N_ ("Tables"), "csv tsv txt gz" },
    &ft_loader_cells_in_columns },
  { "cells.annotate",
    { N_ ("Add Annotations"), FT_CHOOSE_FILES, N_ ("Spreadsheets and tables"), "xlsx xls ods csv tsv txt gz" },
    &ft_loader_cell_annotations },
  { "cells.add-sets", { N_ ("Add Gene Sets"), FT_CHOOSE_FILES, N_ ("GMT files"), "gmt txt gz" }, &ft_loader_gene_sets },
};

static void
add_files (GtkWidget *widget, const char *action, GVariant *unused)
{
  for (size_t i = 0; i < G_N_ELEMENTS (sources); i++)
    if (g_str_equal (sources[i].action, action))
      {
        FtFileChoice choice = sources[i].choice;

        choice.title = _ (choice.title);
        choice.filter = choice.filter != NULL ? _ (choice.filter) : NULL;
        ft_choose_and_load (widget, ft_page_get_session (FT_PAGE (widget)), &choice, sources[i].loader);
      }
}

static void
on_destination (GtkWindow *window, const char *path, const char *data_path, gpointer page)
{
  FtSession *session = ft_page_get_session (page);

  if (ft_assets_get_cells (ft_session_get_state (session)->inputs.assets) != NULL)
    ft_session_export_cells (session, path);
}

static void
export_cells (GtkWidget *widget, const char *action, GVariant *unused)
{
  ft_destination_choose (GTK_WINDOW (gtk_widget_get_root (widget)),
                         &(FtDestinationRequest){ .title = _ ("Export Cells"),
                                                  .name = _ ("cells"),
                                                  .extension = "h5ad",
                                                  .on_chosen = on_destination,
                                                  .subject = widget });
}

void
ft_cells_page_install_file_actions (GtkWidgetClass *klass)
{
  for (size_t i = 0; i < G_N_ELEMENTS (sources); i++)
    gtk_widget_class_install_action (klass, sources[i].action, NULL, add_files);
  gtk_widget_class_install_action (klass, "cells.export", NULL, export_cells);
}
