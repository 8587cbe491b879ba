#include "app/export/ft-export-dialog.h"
#include "app/export/ft-export-preview.h"
#include "gui/ft-gui-test.h"

static void
run_example (FtGui *gui)
{
  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "20");
  ft_gui_activate (gui, "win.open-example", "serine");
  ft_gui_wait_for_jobs (gui);
}

static void
click (const char *id)
{
  g_signal_emit_by_name (ft_gui_find_in_export_dialog (id), "clicked");
}

static GtkSpinButton *
get_spin (const char *id)
{
  return GTK_SPIN_BUTTON (ft_gui_find_in_export_dialog (id));
}

static const char *
get_notice (void)
{
  return gtk_label_get_text (GTK_LABEL (ft_gui_find_in_export_dialog ("notice")));
}

static void
assert_preview_shape (double aspect)
{
  FtExportPreview *preview = FT_EXPORT_PREVIEW (ft_gui_find_in_export_dialog ("preview"));

  ft_gui_wait_until (ft_export_preview_get_picture (preview) != NULL);
  g_assert_cmpfloat_with_epsilon (gdk_paintable_get_intrinsic_aspect_ratio (ft_export_preview_get_picture (preview)),
                                  aspect, 0.01);
}

static void
close_dialog (void)
{
  gtk_window_destroy (ft_gui_find_toplevel (FT_TYPE_EXPORT_DIALOG));
}

static void
assert_starts_with (const char *path, const char *words)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, words));
}

static void
test_settings_are_used_and_remembered (FtGui *gui, gconstpointer unused)
{
  g_autofree char *typed = ft_test_dup_scratch_path ("Fig. 1");
  g_autofree char *path = g_strconcat (typed, ".png", NULL);

  run_example (gui);
  ft_gui_activate (gui, "win.export-figure", "");
  click ("png");
  click ("one_column");
  g_assert_cmpstr (get_notice (), ==, "");
  gtk_spin_button_set_value (get_spin ("height"), 20);
  g_assert_nonnull (strstr (get_notice (), "shrink from 7 pt"));
  gtk_spin_button_set_value (get_spin ("height"), 2000);
  gtk_spin_button_set_value (get_spin ("dpi"), 2400);
  g_assert_nonnull (strstr (get_notice (), "too large"));
  g_assert_false (gtk_widget_get_sensitive (ft_gui_find_in_export_dialog ("export_button")));
  gtk_spin_button_set_value (get_spin ("height"), 60);
  gtk_spin_button_set_value (get_spin ("dpi"), 254);
  assert_preview_shape (85.0 / 60);
  click ("export_button");
  ft_gui_answer_chooser (typed);
  ft_gui_wait_for_jobs (gui);

  g_autoptr (GdkTexture) picture = gdk_texture_new_from_filename (path, NULL);

  g_assert_cmpint (gdk_texture_get_width (picture), ==, 850);
  g_assert_cmpint (gdk_texture_get_height (picture), ==, 600);
  g_assert_null (ft_gui_find_toplevel (FT_TYPE_EXPORT_DIALOG));

  ft_gui_activate (gui, "win.export-summary", NULL);
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (ft_gui_find_in_export_dialog ("png"))));
  g_assert_cmpfloat (gtk_spin_button_get_value (get_spin ("dpi")), ==, 254);
  assert_preview_shape (85.0 / 60);
  close_dialog ();

  ft_gui_show_page (gui, "pathway");
  ft_gui_activate (gui, "win.export-figure", "");
  g_assert_cmpfloat (gtk_spin_button_get_value (get_spin ("width")), >=, 180);
  close_dialog ();
}

static void
export_and_answer (FtGui *gui, const char *path, const char *response)
{
  click ("export_button");
  ft_gui_answer_chooser (path);

  GtkWindow *question = ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG);

  g_assert_nonnull (strstr (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (question)), "figure-data.csv"));
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (question), response);
  if (ft_gui_find_toplevel (ADW_TYPE_MESSAGE_DIALOG) != NULL)
    gtk_window_destroy (question);
  ft_gui_wait_for_jobs (gui);
}

static void
test_data_replaces_nothing_unasked (FtGui *gui, gconstpointer unused)
{
  g_autofree char *path = ft_test_dup_scratch_path ("figure.pdf");
  g_autofree char *data_path = ft_test_write_file ("figure-data.csv", "precious");

  run_example (gui);
  ft_gui_activate (gui, "win.export-figure", "");
  gtk_check_button_set_active (GTK_CHECK_BUTTON (ft_gui_find_in_export_dialog ("has_data")), TRUE);
  export_and_answer (gui, path, "cancel");
  assert_starts_with (data_path, "precious");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  export_and_answer (gui, path, "replace");
  assert_starts_with (data_path, "sample,quantity,mean,q05,median,q95,verdict,p_higher");
  assert_starts_with (path, "%PDF");
}

static void
test_every_figure_is_offered (FtGui *gui, gconstpointer unused)
{
  run_example (gui);
  ft_gui_show_page (gui, "twin");
  ft_gui_activate (gui, "win.export-figure", "Calibration of the intervals");

  GtkDropDown *choice = GTK_DROP_DOWN (ft_gui_find_in_export_dialog ("figure_choice"));

  /* Accuracy, calibration, learning and the summary. */
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (choice)), ==, 4);
  g_assert_cmpstr (gtk_string_object_get_string (gtk_drop_down_get_selected_item (choice)), ==,
                   "Calibration of the intervals");
  gtk_drop_down_set_selected (choice, 3);
  assert_preview_shape (180 / gtk_spin_button_get_value (get_spin ("height")));
  close_dialog ();

  ft_gui_show_page (gui, "pathway");

  g_autoptr (GBytes) svg = ft_gui_export (gui, "win.export-figure", "", "pathway.svg");

  g_assert_nonnull (g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), ">Glycine<"));
}

int
main (int argc, char **argv)
{
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/export/settings-are-used-and-remembered", test_settings_are_used_and_remembered);
  ft_gui_add_test ("/export/data-replaces-nothing-unasked", test_data_replaces_nothing_unasked);
  ft_gui_add_test ("/export/every-figure-is-offered", test_every_figure_is_offered);
  return g_test_run ();
}
