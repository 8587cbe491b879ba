/* A name that is taken for markup does not parse, and GTK's warning of that ends the test. */
#include "app/ft-pages.h"
#include "app/session/ft-edit.h"
#include "gui/ft-gui-test.h"
#include "support/ft-test-names.h"

static void
drop (FtGui *gui, const char *page, const char *name)
{
  g_autofree char *path = ft_test_dup_scratch_path (name);

  ft_gui_show_page (gui, page);
  ft_gui_import (gui, (const char *[]){ path, NULL });
}

static void
set_option (FtGui *gui, const char *name, const char *text)
{
  for (size_t i = 0; i < ft_n_analyses; i++)
    for (const FtOptionSpec *const *spec = ft_analyses[i]->options; *spec != NULL; spec++)
      if (g_str_equal ((*spec)->name, name))
        {
          g_assert_true (ft_edit_option (gui->session, *spec, text, NULL));
          return;
        }
  g_assert_not_reached ();
}

static void
run_page (FtGui *gui, const char *page, const char *analysis)
{
  ft_gui_show_page (gui, page);
  ft_gui_activate (gui, "win.run", NULL);
  ft_gui_wait_for_jobs (gui);
  g_assert_nonnull (ft_project_get_result (ft_gui_get_state (gui), ft_analysis_find (analysis)));
}

static void
test_names_stay_text (FtGui *gui, gconstpointer unused)
{
  g_autofree char *project = ft_test_dup_scratch_path (FT_TEST_MARKUP ".fluxtwin");

  ft_test_write_odd_files ();
  drop (gui, "cells", FT_TEST_ODD_CELLS);
  drop (gui, "cells", "types.csv");
  set_option (gui, "cells.min-genes", "1");
  set_option (gui, "cells.min-counts", "1");
  run_page (gui, "cells", "cells");
  run_page (gui, "communication", "communicate");
  set_option (gui, "cell-flux.network", "central");
  set_option (gui, "cell-flux.epochs", "1");
  set_option (gui, "cell-flux.seeds", "1");
  run_page (gui, "cell-flux", "cell-flux");
  drop (gui, "genome", "network.json");
  g_assert_true (ft_gui_says (gui, FT_TEST_MARKUP));
  drop (gui, "growth", "growth.csv");
  run_page (gui, "growth", "growth");
  ft_gui_save_as (gui, project);
  for (size_t i = 0; i < ft_n_pages; i++)
    {
      ft_gui_show_page (gui, ft_pages[i].name);
      ft_gui_wait_for_jobs (gui);
    }
  g_assert_true (ft_gui_says (gui, FT_TEST_MARKUP));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/names/stay-text", test_names_stay_text);
  return g_test_run ();
}
