/* The Samples page with replicates and raw areas: the longest stall of each action. */
#include "app/widgets/ft-table-view.h"
#include "gui/ft-gui-bench.h"
#include "labelling/ft-natural-abundance.h"

static void
add_mid (FtSample *sample, size_t number)
{
  g_autofree char *name = g_strdup_printf ("Compound %zu", number);

  ft_sample_ensure (sample, name, 5);

  FtMid *mid = &sample->mids[number];

  mid->formula = g_intern_string ("C5H9NO4");
  mid->has_areas = TRUE;
  for (size_t i = 0; i < 3; i++)
    {
      double *areas = ft_mid_add_replicate (mid, (const char *[]){ "a", "b", "c" }[i])->values;

      for (size_t mass = 0; mass < mid->n_masses; mass++)
        areas[mass] = (mass == 0 ? 1e6 : 1e5) * g_test_rand_double_range (0.9, 1.1);
    }
}

static void
measure (FtGui *gui, size_t n_samples, size_t n_mids)
{
  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));
  g_autoptr (FtSamples) samples = ft_samples_new ();

  for (size_t i = 0; i < n_samples; i++)
    {
      g_autofree char *name = g_strdup_printf ("S%zu", i);
      FtSample *sample = ft_samples_add (samples, name);

      sample->minutes = 180;
      for (size_t j = 0; j < n_mids; j++)
        add_mid (sample, j);
    }
  g_assert_true (ft_samples_derive (samples, NULL));
  ft_project_set_samples (project, samples);
  ft_session_reset (gui->session, project);
  ft_gui_show_page (gui, "samples");

  GtkWidget *widget = ft_gui_find (gui, "table_view");
  FtTableView *table = FT_TABLE_VIEW (widget);

  g_print ("# %zu samples of %zu metabolites\n", n_samples, n_mids);
  FT_GUI_TIME (gui, "move", ft_table_view_pick (table, 5, 7, FALSE));
  FT_GUI_TIME (gui, "sort", ft_table_view_cycle_sort (table, 7));
  FT_GUI_TIME (gui, "replicates", gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "shown")), 2));
  FT_GUI_TIME (gui, "edit", ft_table_view_paste (table, "12345"));
  FT_GUI_TIME (gui, "exclude", gtk_widget_activate_action (widget, "samples.exclude", "s", ""));
  FT_GUI_TIME (gui, "groups", gtk_stack_set_visible_child_name (GTK_STACK (ft_gui_find (gui, "tabs")), "groups"));
  FT_GUI_TIME (gui, "correct", gtk_widget_activate_action (widget, "samples.correct", "b", TRUE);
               ft_gui_answer ("Which Instrument Measured Them?", "unit"));
  FT_GUI_TIME (gui, "exclude, corrected", gtk_widget_activate_action (widget, "samples.include", "s", ""));
  FT_GUI_TIME (gui, "undo", ft_session_step (gui->session, FT_UNDO));
  ft_table_view_cycle_sort (table, FT_NONE);
  ft_table_view_pick (table, 0, 0, FALSE);
  FT_GUI_TIME (gui, "select all", ft_table_view_pick (table, G_MAXINT, G_MAXINT, TRUE));
  FT_GUI_TIME (gui, "copy all", gtk_widget_activate_action (widget, "table.copy", NULL));
  FT_GUI_TIME (gui, "export", ft_table_unref (ft_page_dup_table (ft_window_get_page (gui->window))));
}

static void
bench_many_samples (FtGui *gui, gconstpointer unused)
{
  measure (gui, 1000, 7);
}

static void
bench_many_metabolites (FtGui *gui, gconstpointer unused)
{
  measure (gui, 50, 100);
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/bench/many-samples", bench_many_samples);
  ft_gui_add_test ("/bench/many-metabolites", bench_many_metabolites);
  return g_test_run ();
}
