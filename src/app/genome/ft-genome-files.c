#include "app/genome/ft-genome-files.h"

#include "app/export/ft-destination.h"
#include "app/export/ft-export-job.h"
#include "app/widgets/ft-file-choice.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/cobra/ft-bounds-file.h"
#include "formats/cobra/ft-levels-file.h"
#include "formats/escher/ft-escher-file.h"
#include "formats/ft-file.h"
#include "formats/ft-model-file.h"
#include "formats/sampling/ft-groups-file.h"
#include "project/cobra/ft-cell-fba-analysis.h"
#include "project/cobra/ft-corda-analysis.h"
#include "project/cobra/ft-corda-export.h"
#include "project/sampling/ft-sample-analysis.h"

#define EXAMPLE_MODEL "central"

/* The one that came with these files, or else the project's. */
static const FtModel *
get_network (const FtLoad *load)
{
  return load->loaded->network != NULL ? load->loaded->network : ft_assets_get_network (load->inputs->assets);
}

/* Takes @tables, which are NULL if reading them failed. */
static gboolean
attach (const FtLoad *load, const char *name, FtTableSet *tables)
{
  g_autoptr (FtTableSet) owned = tables;

  ft_assets_set_attachment (load->loaded, name, owned);
  return owned != NULL;
}

static gboolean
read_network (const FtLoad *load, const char *path, GError **error)
{
  g_autoptr (FtModel) network = ft_model_load_full (path, load->warnings, NULL, error);

  ft_assets_set_network (load->loaded, network);
  return network != NULL;
}

static gboolean
is_json (const char *path)
{
  g_autofree char *name = g_ascii_strdown (path, -1);

  return g_str_has_suffix (name, ".json") || g_str_has_suffix (name, ".json.gz");
}

static gboolean
is_map (const char *path)
{
  g_autoptr (GBytes) contents = is_json (path) ? ft_file_load (path, NULL) : NULL;

  return contents != NULL && ft_escher_sniff (contents);
}

static gboolean
read_map_at (const FtLoad *load, const char *path, GError **error)
{
  if (get_network (load) == NULL)
    return ft_fail (error, FT_ERROR_USAGE, _ ("%s is an Escher map. Open the model that it was drawn for first."),
                    path);
  return attach (load, FT_ESCHER_ATTACHMENT, ft_escher_file_load (path, get_network (load), error));
}

/* A model, a map, or one of each. */
static gboolean
read_model (const FtLoad *load, GError **error)
{
  const char *found[2] = { NULL, NULL };

  for (const char *const *path = load->paths; *path != NULL; path++)
    {
      const char **slot = &found[is_map (*path)];

      if (*slot != NULL)
        return ft_fail (error, FT_ERROR_USAGE, _ ("A project holds one model and one map. Choose either %s or %s."),
                        *slot, *path);
      *slot = *path;
    }
  if (*load->paths == NULL)
    found[0] = EXAMPLE_MODEL;
  return (found[0] == NULL || read_network (load, found[0], error)) &&
         (found[1] == NULL || read_map_at (load, found[1], error));
}

static gboolean
read_map (const FtLoad *load, GError **error)
{
  return read_map_at (load, *load->paths, error);
}

static gboolean
edit_network (const FtLoad *load, gboolean (*apply) (const char *path, FtModel *network, GError **error),
              GError **error)
{
  g_autoptr (FtModel) network = ft_model_copy (get_network (load));

  ft_assets_set_network (load->loaded, network);
  return apply (*load->paths, network, error);
}

static gboolean
read_bounds (const FtLoad *load, GError **error)
{
  return edit_network (load, ft_bounds_file_apply, error);
}

static gboolean
read_medium (const FtLoad *load, GError **error)
{
  return edit_network (load, ft_medium_file_apply, error);
}

static gboolean
read_scores (const FtLoad *load, GError **error)
{
  return attach (load, FT_SCORES_ATTACHMENT, ft_scores_file_load (*load->paths, get_network (load), load->run, error));
}

static gboolean
read_aliases (const FtLoad *load, GError **error)
{
  return attach (load, FT_GENE_ALIASES_ATTACHMENT, ft_gene_aliases_file_load (*load->paths, error));
}

static gboolean
read_levels (const FtLoad *load, GError **error)
{
  return attach (load, FT_LEVELS_ATTACHMENT, ft_levels_file_load (*load->paths, error));
}

static gboolean
read_tasks (const FtLoad *load, GError **error)
{
  return attach (load, FT_TASKS_ATTACHMENT, ft_tasks_file_load (*load->paths, get_network (load), error));
}

static gboolean
read_groups (const FtLoad *load, GError **error)
{
  return attach (load, FT_MODEL_GROUPS, ft_groups_file_load (*load->paths, error));
}

/* Scores are used for as long as the project has them. */
static void
follow_scores (FtProject *project)
{
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  ft_options_set (options, &ft_option_cell_fba_ras,
                  ft_assets_get_attachment (project->inputs.assets, FT_SCORES_ATTACHMENT) != NULL ? "yes" : "no", NULL);
  ft_project_set_options (project, options);
}

/* As part of the step that loaded them, so that one undo takes back both. */
static void
use_scores (FtSession *session)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));

  follow_scores (project);
  ft_session_commit (session, project);
}

static const FtGenomeSource sources[] = {
  { "model",
    N_ ("Open Model…"),
    N_ ("SBML or COBRA JSON"),
    NULL,
    { N_ ("Open a genome-scale model"), read_model, NULL } },
  { "map",
    N_ ("Escher Map…"),
    N_ ("A map saved by Escher as JSON"),
    FT_ESCHER_ATTACHMENT,
    { N_ ("Import an Escher map"), read_map, NULL } },
  { "bounds",
    N_ ("Load Bounds…"),
    N_ ("A table of reaction, lower and upper"),
    NULL,
    { N_ ("Load bounds"), read_bounds, NULL } },
  { "medium",
    N_ ("Load Medium…"),
    N_ ("A table of reaction and uptake; all other uptakes are closed"),
    NULL,
    { N_ ("Load a medium"), read_medium, NULL } },
  { "scores",
    N_ ("Activity Scores…"),
    N_ ("A table of reactions by cells, used in place of the project’s cells"),
    FT_SCORES_ATTACHMENT,
    { N_ ("Load activity scores"), read_scores, use_scores } },
  { "aliases",
    N_ ("Gene Names…"),
    N_ ("A table of the model’s gene names beside those of your data"),
    FT_GENE_ALIASES_ATTACHMENT,
    { N_ ("Load gene names"), read_aliases, NULL } },
  { "levels",
    N_ ("Expression Levels…"),
    N_ ("A table of genes by samples"),
    FT_LEVELS_ATTACHMENT,
    { N_ ("Load expression levels"), read_levels, NULL } },
  { "tasks",
    N_ ("Metabolic Tasks…"),
    N_ ("A table of task, equation and bounds: what must still work"),
    FT_TASKS_ATTACHMENT,
    { N_ ("Load metabolic tasks"), read_tasks, NULL } },
  { "groups",
    N_ ("Groups of Models…"),
    N_ ("A table of model and group"),
    FT_MODEL_GROUPS,
    { N_ ("Load groups of models"), read_groups, NULL } },
};

const FtGenomeSource *
ft_genome_source_find (const char *name)
{
  for (size_t i = 0; i < G_N_ELEMENTS (sources); i++)
    if (g_str_equal (sources[i].name, name))
      return &sources[i];
  return NULL;
}

gboolean
ft_genome_open_files (FtSession *session, const char *const *paths, const char *table_source)
{
  const gboolean is_model =
      g_regex_match_simple ("\\.(xml|sbml|json)(\\.gz)?$", *paths, G_REGEX_CASELESS | G_REGEX_RAW, 0);

  if (!is_model && (table_source == NULL || paths[1] != NULL))
    return FALSE;
  ft_session_load (session, &ft_genome_source_find (is_model ? "model" : table_source)->loader, paths);
  return TRUE;
}

static void
load (GtkWidget *page, const char *action, GVariant *name)
{
  const FtGenomeSource *source = ft_genome_source_find (g_variant_get_string (name, NULL));
  FtFileChoice choice = { _ (source->loader.label), FT_CHOOSE_FILE, _ ("Spreadsheets and tables"),
                          "xlsx xls ods csv tsv txt gz" };

  if (source->loader.read == read_model || source->loader.read == read_map)
    {
      choice.filter = _ (source->help);
      choice.suffixes = source->loader.read == read_map ? "json gz" : "xml sbml json gz";
    }
  ft_choose_and_load (page, ft_page_get_session (FT_PAGE (page)), &choice, &source->loader);
}

static void
remove_source (GtkWidget *page, const char *action, GVariant *name)
{
  const FtGenomeSource *source = ft_genome_source_find (g_variant_get_string (name, NULL));
  FtSession *session = ft_page_get_session (FT_PAGE (page));
  g_autoptr (FtProject) project = ft_project_copy (ft_session_get_state (session));
  g_autofree char *label = g_strdup_printf ("Take back “%s”", source->loader.label);

  ft_project_set_attachment (project, source->attachment, NULL);
  if (source->loader.then == use_scores)
    follow_scores (project);
  ft_session_edit (session, project, label);
}

static void
open_example (GtkWidget *page, const char *action, GVariant *parameter)
{
  ft_session_load (ft_page_get_session (FT_PAGE (page)), &ft_genome_source_find ("model")->loader, NULL);
}

static gboolean
write_contexts (const FtProject *project, const char *folder, const FtRun *run, GError **error)
{
  return ft_corda_result_export (ft_project_get_result (project, &ft_analysis_corda), folder, error);
}

static void
on_destination_chosen (GtkWindow *parent, const char *path, const char *data_path, gpointer page)
{
  FtSession *session = ft_page_get_session (page);

  ft_session_export_model (session, ft_assets_get_network (ft_session_get_state (session)->inputs.assets), path);
}

static void
export_model (GtkWidget *page, const char *action, GVariant *parameter)
{
  static const char *const also_allowed[] = { "sbml", NULL };
  const FtProject *project = ft_session_get_state (ft_page_get_session (FT_PAGE (page)));

  ft_destination_choose (GTK_WINDOW (gtk_widget_get_root (page)),
                         &(FtDestinationRequest){ .title = _ ("Export Model"),
                                                  .name = ft_assets_get_network (project->inputs.assets)->id,
                                                  .extension = "xml",
                                                  .also_allow = also_allowed,
                                                  .on_chosen = on_destination_chosen,
                                                  .subject = g_object_ref (page),
                                                  .free_subject = g_object_unref });
}

/* They go in a new folder, so that no earlier export is replaced. */
static void
on_folder_chosen (GtkWidget *page, const char *const *paths)
{
  g_autofree char *folder = g_build_filename (*paths, "context-models", NULL);

  for (guint number = 2; g_file_test (folder, G_FILE_TEST_EXISTS); number++)
    {
      g_free (folder);
      folder = g_strdup_printf ("%s/context-models-%u", *paths, number);
    }
  ft_session_export_with (ft_page_get_session (FT_PAGE (page)), write_contexts, folder);
}

static void
export_contexts (GtkWidget *page, const char *action, GVariant *parameter)
{
  ft_choose_files (page, ft_page_get_session (FT_PAGE (page)),
                   &(FtFileChoice){ .title = _ ("Export Context Models Into"), .kind = FT_CHOOSE_FOLDERS },
                   on_folder_chosen);
}

void
ft_genome_install_file_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "genome.load", "s", load);
  gtk_widget_class_install_action (klass, "genome.remove", "s", remove_source);
  gtk_widget_class_install_action (klass, "genome.example", NULL, open_example);
  gtk_widget_class_install_action (klass, "genome.export-model", NULL, export_model);
  gtk_widget_class_install_action (klass, "genome.export-contexts", NULL, export_contexts);
}
