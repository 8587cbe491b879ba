/* Works in the window in the locale's language, and leaves what it would export in $FT_EXPORTS for check-locale. */
#include "app/ft-language.h"
#include "app/ft-pages.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-number.h"
#include "figure/ft-export.h"
#include "formats/ft-table-write.h"
#include "formats/ft-zip.h"
#include "gui/ft-gui-test.h"
#include "project/ft-project-file.h"

#define SMALL_SCREEN_WIDTH 1280

static char *
dup_export_path (const char *subject, const char *extension)
{
  static guint count;

  return g_strdup_printf ("%s/%03u-%s.%s", g_getenv ("FT_EXPORTS"), ++count, subject, extension);
}

static void
keep_text (const char *subject, const char *text)
{
  g_autofree char *path = dup_export_path (subject, "txt");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* As text, because the file holds the time of day. */
static void
keep_pdf (const char *subject, const char *name, const char *words)
{
  g_autofree char *path = ft_test_dup_scratch_path (name);
  g_autofree char *command = g_strdup_printf ("pdftotext -layout '%s' -", path);
  g_autofree char *text = NULL;

  g_assert_true (g_spawn_command_line_sync (command, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, words));
  keep_text (subject, text);
}

static void
keep_members (const char *subject, GsfInfile *folder)
{
  for (int i = 0; i < gsf_infile_num_children (folder); i++)
    {
      g_autoptr (FtPart) member = gsf_infile_child_by_index (folder, i);
      const char *name = gsf_input_name (member);
      const gsf_off_t size = gsf_input_size (member);

      /* A workbook's core properties hold the time of day. */
      if (size == 0)
        keep_members (subject, GSF_INFILE (member));
      else if (!g_str_equal (name, "core.xml"))
        {
          g_autofree char *path = dup_export_path (subject, name);

          g_assert_true (
              g_file_set_contents (path, (const char *) gsf_input_read (member, (size_t) size, NULL), size, NULL));
        }
    }
}

/* Unpacked, because a zip dates its members. */
static void
keep_zip (const char *subject, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (FtZip) zip = ft_zip_open (bytes, NULL);

  g_assert_cmpint (gsf_infile_num_children (ft_zip_get_root (zip)), >, 0);
  keep_members (subject, ft_zip_get_root (zip));
}

static void
keep_table (const char *subject, const FtTable *table)
{
  g_autofree char *path = dup_export_path (subject, "csv");
  g_autofree char *workbook = ft_test_dup_scratch_path ("table.xlsx");

  g_assert_true (ft_table_save (table, path, NULL));
  g_assert_true (ft_table_save (table, workbook, NULL));
  keep_zip (subject, workbook);
}

static void
keep_figure (const char *subject, const FtFigure *figure)
{
  if (figure == NULL)
    return;

  g_autofree char *path = dup_export_path (subject, "svg");
  g_autofree char *pdf = ft_test_dup_scratch_path ("figure.pdf");

  g_assert_true (ft_export_save (figure, pdf, NULL, NULL));
  keep_pdf (subject, "figure.pdf", ft_figure_get_title (figure));
  g_assert_true (ft_export_save (figure, path, &(FtExportSettings){ 0 }, NULL));
  keep_table (subject, ft_figure_get_data (figure));
  keep_text (subject, ft_figure_get_description (figure));
}

static void
keep_figures_in (const char *subject, GtkWidget *parent)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (FT_IS_FIGURE_VIEW (child))
      keep_figure (subject, ft_figure_view_get_figure (FT_FIGURE_VIEW (child)));
    else
      keep_figures_in (subject, child);
}

/* Runs the page's analysis first, if it is due. */
static void
keep_page (FtGui *gui, const char *name)
{
  ft_gui_show_page (gui, name);

  FtPage *page = ft_window_get_page (gui->window);

  if (ft_page_get_analysis (page) != NULL && ft_page_get_result (page) == NULL)
    ft_session_run_analysis (gui->session, ft_page_get_analysis (page));
  ft_gui_wait_for_jobs (gui);

  g_autoptr (FtTable) table = ft_page_dup_table (page);

  g_assert_nonnull (table);
  keep_table (name, table);
  keep_figures_in (name, GTK_WIDGET (page));
}

/* All the words that a project holds, without their times. */
static void
keep_project (FtGui *gui)
{
  const FtProject *project = ft_gui_get_state (gui);

  /* Each starts with a path, whose folder is new in every run. */
  for (char **warning = project->warnings; *warning != NULL; warning++)
    keep_text ("warning", strstr (*warning, "odd.csv"));
  for (const FtHistory *event = project->history; event != NULL; event = event->earlier)
    keep_text ("history", event->text);
  for (size_t i = 0; i < project->n_scenarios; i++)
    keep_text ("scenario", project->scenarios[i].name);
}

static void
test_tracing (FtGui *gui, gconstpointer unused)
{
  static const char *const pages[] = { "predictions", "coverage", "cohort", "samples" };
  g_autofree char *odd = ft_test_write_file ("odd.csv", "sample,metabolite,mass,mean,sd,minutes,mood\n"
                                                        "odd,GMP,0,0.9,0.01,120,1\nodd,GMP,1,0.1,0.01,120,1\n");
  const gboolean is_german = g_str_has_prefix (g_getenv ("LC_ALL"), "de");

  /* One from a template, and one from the code. */
  g_assert_true (ft_gui_says (gui, is_german ? "Willkommen bei Fluxtwin" : "Welcome to Fluxtwin"));
  g_assert_true (ft_gui_says (gui, is_german ? "Vorhersagen" : "Predictions"));
  ft_gui_set_option (gui, "twins", "1000");
  ft_gui_set_option (gui, "batches", "20");
  ft_gui_activate (gui, "win.open-example", "purine");
  ft_gui_wait_for_jobs (gui);
  for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
    keep_page (gui, pages[i]);
  g_bytes_unref (ft_gui_export (gui, "win.export-report", NULL, "report.pdf"));
  keep_pdf ("report", "report.pdf", "Methods");

  g_assert_true (ft_edit_add_scenario (gui->session, NULL));
  ft_session_step (gui->session, FT_UNDO);
  ft_gui_import (gui, (const char *const[]){ odd, NULL });
  g_assert_nonnull (ft_gui_get_state (gui)->warnings);
  keep_project (gui);
}

/* Without a twin or a history, which record times. */
static void
test_saved_project (FtGui *gui, gconstpointer unused)
{
  g_autofree char *samples = ft_test_dup_source_path ("data/serine-example.csv");
  g_autofree char *path = ft_test_dup_scratch_path ("saved.fluxtwin");

  ft_gui_import (gui, (const char *const[]){ samples, NULL });
  g_assert_true (ft_edit_add_scenario (gui->session, NULL));
  g_assert_true (ft_edit_option (gui->session, &ft_option_hours, "0,5; 1,5", NULL));
  keep_page (gui, "mthf");

  g_autoptr (FtProject) project = ft_project_copy (ft_gui_get_state (gui));

  g_clear_pointer (&project->history, ft_history_unref);
  g_assert_true (ft_project_save (project, path, NULL, NULL));
  keep_zip ("project", path);
}

static void
test_pages_fit_a_small_screen (FtGui *gui, gconstpointer unused)
{
  for (size_t i = 0; i < ft_n_pages; i++)
    {
      int width;

      ft_gui_show_page (gui, ft_pages[i].name);
      gtk_widget_measure (GTK_WIDGET (gui->window), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      g_test_message ("%s needs %d pixels", ft_pages[i].name, width);
      g_assert_cmpint (width, <=, SMALL_SCREEN_WIDTH);
    }
}

static void
test_decimal_comma_is_taken (FtGui *gui, gconstpointer unused)
{
  static const FtOptionSpec number = { "number", "Number", "", FT_OPTION_NUMBER, "1", .allowed = { 0, 2000 } };
  const struct
  {
    const FtOptionSpec *spec;
    const char *typed;
    const char *kept;
  } cases[] = {
    { &number, "0,5", "0.5" },
    { &number, "0.25", "0.25" },
    { &ft_option_hours, "0,5; 1,5", "0.5,1.5" },
    { &ft_option_hours, "0.5,2", "0.5,2" },
  };
  g_autoptr (GtkWidget) button = g_object_ref_sink (gtk_spin_button_new (gtk_adjustment_new (1, 0, 9, 1, 1, 0), 0, 1));

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (ft_edit_option (gui->session, cases[i].spec, cases[i].typed, NULL));
      g_assert_cmpstr (ft_options_get_text (ft_gui_get_state (gui)->inputs.options, cases[i].spec), ==, cases[i].kept);
    }
  g_assert_false (ft_edit_option (gui->session, &number, "1,000", NULL));

  ft_number_parse_in (GTK_SPIN_BUTTON (button));
  gtk_editable_set_text (GTK_EDITABLE (button), "7,5");
  gtk_spin_button_update (GTK_SPIN_BUTTON (button));
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (button)), ==, 7.5);
}

int
main (int argc, char **argv)
{
  ft_language_init (FT_BUILT_CATALOGUES);
  ft_gui_init (&argc, &argv);
  ft_gui_add_test ("/locale/tracing", test_tracing);
  ft_gui_add_test ("/locale/saved-project", test_saved_project);
  ft_gui_add_test ("/locale/small-screen", test_pages_fit_a_small_screen);
  ft_gui_add_test ("/locale/decimal-comma", test_decimal_comma_is_taken);
  return g_test_run ();
}
