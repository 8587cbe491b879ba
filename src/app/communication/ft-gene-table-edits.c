#include "app/communication/ft-gene-table-edits.h"

#include "app/widgets/ft-file-choice.h"
#include "base/ft-i18n.h"
#include "project/communication/ft-gene-tables.h"

static gboolean
attach (const FtLoad *load, const char *path, FtGeneTableKind kind, GError **error)
{
  g_autoptr (FtTableSet) attachment = ft_gene_tables_load (path, kind, error);

  if (attachment != NULL)
    ft_assets_set_attachment (load->loaded, ft_gene_table_attachments[kind], attachment);
  return attachment != NULL;
}

static gboolean
read_enzymes (const FtLoad *load, GError **error)
{
  return attach (load, load->paths[0], FT_GENE_TABLE_ENZYMES, error);
}

static gboolean
read_sensors (const FtLoad *load, GError **error)
{
  return attach (load, load->paths[0], FT_GENE_TABLE_SENSORS, error);
}

/* Only enzymes have a direction, so no table reads as both. */
static gboolean
read_either (const FtLoad *load, GError **error)
{
  for (const char *const *path = load->paths; *path != NULL; path++)
    if (!attach (load, *path, FT_GENE_TABLE_SENSORS, NULL) && !attach (load, *path, FT_GENE_TABLE_ENZYMES, error))
      return FALSE;
  return TRUE;
}

void
ft_gene_table_choose (GtkWidget *widget, FtSession *session, FtGeneTableKind kind)
{
  static const FtLoader loaders[FT_N_GENE_TABLES] = {
    [FT_GENE_TABLE_ENZYMES] = { .label = "Load enzymes", .read = read_enzymes },
    [FT_GENE_TABLE_SENSORS] = { .label = "Load sensors", .read = read_sensors },
  };
  const FtFileChoice choice = { kind == FT_GENE_TABLE_ENZYMES ? _ ("Load Enzymes") : _ ("Load Sensors"), FT_CHOOSE_FILE,
                                _ ("Tables"), "csv tsv txt gz xlsx xls ods" };

  ft_choose_and_load (widget, session, &choice, &loaders[kind]);
}

void
ft_gene_tables_open (FtSession *session, const char *const *paths)
{
  static const FtLoader loader = { .label = "Load gene tables", .read = read_either };

  ft_session_load (session, &loader, paths);
}

void
ft_gene_table_reset (FtSession *session, FtGeneTableKind kind)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));

  ft_project_set_attachment (project, ft_gene_table_attachments[kind], NULL);
  ft_session_edit (session, project,
                   kind == FT_GENE_TABLE_ENZYMES ? "Use the built-in enzymes" : "Use the built-in sensors");
}
