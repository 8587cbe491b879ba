/* The pathway canvas in the real window. */
#include "app/pathway/ft-canvas.h"
#include "app/pathway/ft-pathway-page.h"
#include "app/session/ft-edit.h"
#include "gui/ft-gui-test.h"
#include "support/ft-test-models.h"

static FtCanvas *
show_canvas (FtGui *gui)
{
  g_autoptr (FtModel) serine = ft_test_load_model ("serine");

  if (ft_gui_get_state (gui)->inputs.model->id != serine->id)
    ft_edit_model (gui->session, serine);
  ft_gui_show_page (gui, "pathway");
  ft_gui_wait_for_jobs (gui);
  return FT_CANVAS (ft_gui_find (gui, "canvas"));
}

static FtWorkbench *
get_workbench (FtGui *gui)
{
  return ft_pathway_page_get_workbench (FT_PATHWAY_PAGE (ft_window_get_page (gui->window)));
}

static FtModel *
get_model (FtGui *gui)
{
  return ft_gui_get_state (gui)->inputs.model;
}

static void
press (FtCanvas *canvas, guint key, GdkModifierType state)
{
  gboolean is_handled = FALSE;

  g_signal_emit_by_name (ft_gui_get_controller (canvas, GTK_TYPE_EVENT_CONTROLLER_KEY), "key-pressed", key, 0, state,
                         &is_handled);
  g_assert_true (is_handled);
}

/* Moves what is at @place down by 40 units, in several steps. */
static void
drag (FtCanvas *canvas, FtPlace place, gboolean is_called_off)
{
  const FtPathwayView *view = ft_canvas_get_view (canvas);
  const FtPoint start = ft_point_step (view->origin, ft_point_from_place (place), view->zoom);
  GObject *gesture = ft_gui_get_controller (canvas, GTK_TYPE_GESTURE_DRAG);

  g_signal_emit_by_name (gesture, "drag-begin", start.x, start.y);
  for (int step = 1; step <= 4; step++)
    g_signal_emit_by_name (gesture, "drag-update", 0.0, 10 * step * view->zoom);
  if (is_called_off)
    press (canvas, GDK_KEY_Escape, 0);
  g_signal_emit_by_name (gesture, "drag-end", 0.0, 40 * view->zoom);
}

static void
test_a_drag_is_one_edit (FtGui *gui, gconstpointer unused)
{
  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "20");
  ft_gui_activate (gui, "win.open-example", "serine");
  ft_gui_wait_for_jobs (gui);

  FtCanvas *canvas = show_canvas (gui);
  g_autoptr (FtModel) before = ft_model_ref (get_model (gui));
  const FtPlace card = ft_test_get_metabolite (before, "SERg")->place;
  const FtPlace hub = ft_test_get_reaction (before, "tme_g")->place;

  gtk_drop_down_set_selected (GTK_DROP_DOWN (ft_gui_find (gui, "arrows")), FT_ARROWS_DIFFERENCE);
  drag (canvas, card, TRUE);
  g_assert_true (get_model (gui) == before);
  drag (canvas, card, FALSE);
  g_assert_cmpfloat (ft_test_get_metabolite (get_model (gui), "SERg")->place.y, ==, card.y + 40);
  g_assert_false (ft_project_is_out_of_date (ft_gui_get_state (gui), &ft_analysis_predict));
  g_assert_nonnull (strstr (ft_figure_get_title (ft_canvas_get_figure (canvas)), " minus "));
  g_assert_null (strstr (ft_figure_get_title (ft_canvas_get_figure (canvas)), "out of date"));
  ft_session_step (gui->session, FT_UNDO);
  g_assert_true (get_model (gui) == before);

  drag (canvas, hub, FALSE);
  g_assert_cmpuint (ft_workbench_get_selected (get_workbench (gui)).index, ==,
                    ft_model_find_reaction (before, "tme_g"));
  g_assert_cmpfloat (ft_test_get_reaction (get_model (gui), "tme_g")->place.y, ==, hub.y + 40);
  press (canvas, GDK_KEY_s, 0);
  g_assert_cmpfloat (ft_test_get_reaction (get_model (gui), "tme_g")->place.y, ==, hub.y);

  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (canvas), "pathway.arrange", NULL));
  g_assert_cmpfloat (ft_test_get_metabolite (get_model (gui), "SERg")->place.y, !=, card.y);
  g_assert_false (ft_project_is_out_of_date (ft_gui_get_state (gui), &ft_analysis_predict));
}

static void
test_keys_and_search (FtGui *gui, gconstpointer unused)
{
  FtCanvas *canvas = show_canvas (gui);
  const FtPathwayView *view = ft_canvas_get_view (canvas);
  const double fitted = view->zoom;
  const size_t glycine = ft_model_find_metabolite (get_model (gui), "GLYc");
  const double x = get_model (gui)->metabolites[glycine].place.x;

  press (canvas, GDK_KEY_plus, 0);
  g_assert_cmpfloat (view->zoom, >, fitted);
  press (canvas, GDK_KEY_0, 0);
  g_assert_cmpfloat (view->zoom, ==, fitted);

  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find (gui, "search")), "glyc");
  ft_gui_wait_until (view->selected.kind != FT_PIECE_NONE);
  g_assert_true (ft_canvas_pick_match (canvas, FALSE));
  g_assert_cmpuint (ft_workbench_get_selected (get_workbench (gui)).index, ==, glycine);
  press (canvas, GDK_KEY_Right, GDK_SHIFT_MASK);
  g_assert_cmpfloat (get_model (gui)->metabolites[glycine].place.x, ==, x + 10);
  press (canvas, GDK_KEY_Down, 0);
  g_assert_cmpuint (view->selected.index, ==, ft_model_find_reaction (get_model (gui), "gly_out_c"));
}

static void
test_conflicts_are_marked (FtGui *gui, gconstpointer unused)
{
  const FtPathwayView *view = ft_canvas_get_view (show_canvas (gui));
  g_autoptr (FtModel) draft = ft_model_copy (get_model (gui));

  ft_test_get_reaction (draft, "gly_out_g")->bounds = (FtRange){ 5000, 6000 };
  ft_workbench_show_draft (get_workbench (gui), draft);
  ft_gui_wait_until (view->n_conflicts > 0);
  ft_gui_wait_for_jobs (gui);
  g_assert_cmpuint (view->conflicts[0], ==, ft_workbench_get_diagnosis (get_workbench (gui))->conflict[0].reaction);
  ft_workbench_show_draft (get_workbench (gui), NULL);
  ft_gui_wait_until (view->n_conflicts == 0);
}

static void
test_export_has_key_and_no_marks (FtGui *gui, gconstpointer unused)
{
  FtCanvas *canvas = show_canvas (gui);
  const FtPathwayView *view = ft_canvas_get_view (canvas);
  g_autofree char *key = g_strdup_printf ("Net flux bounds, %s;", get_model (gui)->flux_unit);
  g_autofree char *plain = ft_gui_export_svg (gui, "plain.svg");

  g_assert_nonnull (strstr (plain, key));
  gtk_editable_set_text (GTK_EDITABLE (ft_gui_find (gui, "search")), "glyc");
  ft_gui_wait_until (view->selected.kind != FT_PIECE_NONE);
  press (canvas, GDK_KEY_plus, 0);

  g_autofree char *marked = ft_gui_export_svg (gui, "marked.svg");

  g_assert_cmpint (view->selected.kind, !=, FT_PIECE_NONE);
  g_assert_true (g_str_equal (plain, marked));
}

static void
test_too_large_is_not_drawn (FtGui *gui, gconstpointer unused)
{
  FtCanvas *canvas = show_canvas (gui);
  g_autoptr (FtModel) model = ft_model_copy (get_model (gui));

  while (model->n_metabolites <= FT_PATHWAY_MAX_PARTS)
    {
      g_autofree char *id = g_strdup_printf ("extra%zu", model->n_metabolites);

      ft_model_add_metabolite (model, id, 0)->is_boundary = TRUE;
    }
  ft_edit_model (gui->session, model);
  ft_gui_wait_for_jobs (gui);
  press (canvas, GDK_KEY_Down, 0);
  g_assert_nonnull (strstr (ft_figure_get_description (ft_canvas_get_figure (canvas)), "At most 600"));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/canvas/a-drag-is-one-edit", test_a_drag_is_one_edit);
  ft_gui_add_test ("/canvas/keys-and-search", test_keys_and_search);
  ft_gui_add_test ("/canvas/conflicts-are-marked", test_conflicts_are_marked);
  ft_gui_add_test ("/canvas/export-has-key-and-no-marks", test_export_has_key_and_no_marks);
  ft_gui_add_test ("/canvas/too-large-is-not-drawn", test_too_large_is_not_drawn);
  return g_test_run ();
}
