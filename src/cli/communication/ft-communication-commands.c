#include "cli/communication/ft-communication-commands.h"

#include "cli/cells/ft-cell-flags.h"
#include "cli/ft-analyse.h"
#include "project/communication/ft-communication-analyses.h"
#include "project/communication/ft-gene-tables.h"

static const FtFlagSpec table_flags[FT_N_GENE_TABLES] = {
  [FT_GENE_TABLE_ENZYMES] = { "enzymes", "FILE", "The genes that make and use each metabolite, in place of ours" },
  [FT_GENE_TABLE_SENSORS] = { "sensors", "FILE", "The transporters and receptors of each, in place of ours" },
};

static const FtFlagSpec *const own_flags[] = { FT_CELL_FLAGS, &table_flags[FT_GENE_TABLE_ENZYMES],
                                               &table_flags[FT_GENE_TABLE_SENSORS], NULL };

/* The tables come first, so that a fault in one shows before a long wait for the cells. */
static gboolean
load (const FtCall *call, const char *const *files, FtProject *project, GError **error)
{
  for (FtGeneTableKind kind = 0; kind < FT_N_GENE_TABLES; kind++)
    {
      const char *path = ft_call_get_own_flag (call, &table_flags[kind]);

      if (path == NULL)
        continue;

      g_autoptr (FtTableSet) attachment = ft_gene_tables_load (path, kind, error);

      if (attachment == NULL)
        return FALSE;
      ft_project_set_attachment (project, ft_gene_table_attachments[kind], attachment);
    }
  return ft_call_load_cells (call, files, project, error);
}

const FtCommand ft_command_accumulate = {
  .name = "accumulate",
  .analysis = &ft_analysis_accumulate,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "FILE...",
  .own_flags = own_flags,
  .load = load,
};

const FtCommand ft_command_communicate = {
  .name = "communicate",
  .analysis = &ft_analysis_communicate,
  .flags = FT_ANALYSIS_FLAGS,
  .run = ft_run_analysis,
  .operands = "FILE...",
  .own_flags = own_flags,
  .load = load,
};
