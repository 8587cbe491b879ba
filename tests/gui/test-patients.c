/* The main job in the real window: the published patients' workbooks to a figure, at default settings. */
#include "app/predictions/ft-predictions-page.h"
#include "gui/ft-gui-test.h"
#include "twin/ft-prediction.h"

static GStrv
list_files (const char *folder)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (GDir) directory = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (directory)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_strv_builder_add (paths, path);
    }
  return g_strv_builder_end (paths);
}

static const char *
get_leading_source (const FtResult *prediction, const char *name)
{
  const FtModel *model = prediction->inputs.model;
  const FtSourceGroup *group = &model->groups[ft_model_find_group_of (model, ft_model_find_reaction (model, "tme_g"))];
  const size_t sample = ft_samples_find (prediction->inputs.samples, name);
  const char *leader = NULL;
  double highest = 0;

  g_assert_cmpuint (sample, !=, FT_NONE);
  for (size_t i = 0; i < group->n_sources; i++)
    {
      const size_t reaction = group->sources[i].reaction;
      const double mean = ft_prediction_get_estimate (prediction, sample, ft_model_find_share (model, reaction)).mean;

      if (mean > highest)
        {
          highest = mean;
          leader = model->reactions[reaction].id;
        }
    }
  return leader;
}

static void
test_workbooks_to_figure (FtGui *gui, gconstpointer unused)
{
  if (ft_test_skip_if_quick ())
    return;

  g_autofree char *folder = ft_test_dup_reference_path ("twin/patients/serine");

  if (folder == NULL)
    return;

  g_auto (GStrv) paths = list_files (folder);

  ft_gui_import (gui, (const char *const *) paths);
  g_assert_true (ft_gui_says (gui, "15 samples"));
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_true (FT_IS_PREDICTIONS_PAGE (ft_window_get_page (gui->window)));

  const FtResult *prediction = ft_project_get_result (ft_gui_get_state (gui), &ft_analysis_predict);

  g_assert_cmpstr (get_leading_source (prediction, "P4E"), ==, "plasma_g");
  g_assert_cmpstr (get_leading_source (prediction, "P4N"), ==, "plasma_g");
  g_assert_cmpstr (get_leading_source (prediction, "P1E"), ==, "tme_g");
  ft_session_select (gui->session, "P4E");
  g_assert_true (ft_gui_says (gui, "P4 · enhancing · 180 min infusion"));

  g_autoptr (GBytes) figure = ft_gui_export (gui, "win.export-summary", NULL, "figure.pdf");

  g_assert_cmpuint (g_bytes_get_size (figure), >, 10000);
  g_assert_cmpmem (g_bytes_get_data (figure, NULL), 4, "%PDF", 4);
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/patients/workbooks-to-figure", test_workbooks_to_figure);
  return g_test_run ();
}
