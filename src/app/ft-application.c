#include "app/ft-application.h"

#include "app/ft-window.h"
#include "base/ft-i18n.h"

#include <stdlib.h>

struct _FtApplication
{
  AdwApplication parent_instance;
  char *example;
};

G_DEFINE_FINAL_TYPE (FtApplication, ft_application, ADW_TYPE_APPLICATION)

/* Each launch is a process of its own, so a crash in one cannot take another's work with it. */
FtApplication *
ft_application_new (void)
{
  return g_object_new (FT_TYPE_APPLICATION, "application-id", FT_APP_ID, "resource-base-path", FT_RESOURCES, "flags",
                       G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE, NULL);
}

static FtWindow *
present_new_window (GApplication *application)
{
  FtWindow *window = ft_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
ft_application_activate (GApplication *application)
{
  const char *example = FT_APPLICATION (application)->example;
  FtWindow *window = present_new_window (application);

  if (example != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.open-example", "s", example);
  ft_window_offer_recovery (window);
}

static void
ft_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);

  if (FT_APPLICATION (application)->example != NULL)
    ft_application_activate (application);
  g_list_store_splice (list, 0, 0, (gpointer *) files, (guint) n_files);

  FtWindow *window = present_new_window (application);

  ft_window_open_files (window, G_LIST_MODEL (list));
  ft_window_offer_recovery (window);
}

static int
ft_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("fluxtwin %s\n", FT_VERSION);
      return EXIT_SUCCESS;
    }
  g_variant_dict_lookup (options, "example", "s", &FT_APPLICATION (application)->example);
  return G_APPLICATION_CLASS (ft_application_parent_class)->handle_local_options (application, options);
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  present_new_window (application);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (gtk_application_get_active_window (application), "application-name", _ ("Fluxtwin"),
                         "application-icon", FT_APP_ID, "version", FT_VERSION, "developer-name",
                         _ ("Metabolic fluxes from isotope tracing, for research use"), "license-type",
                         GTK_LICENSE_GPL_3_0, "translator-credits", _ ("translator-credits"), NULL);
}

/* Through the windows, so that each can ask about its unsaved work and stop its jobs first. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (const GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
ft_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { .name = "new-window", .activate = new_window },
    { .name = "about", .activate = show_about },
    { .name = "quit", .activate = quit },
  };
  GtkApplication *gtk = GTK_APPLICATION (application);

  G_APPLICATION_CLASS (ft_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (FT_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  gtk_application_set_accels_for_action (gtk, "app.new-window", (const char *[]){ "<Control><Shift>n", NULL });
  gtk_application_set_accels_for_action (gtk, "app.quit", (const char *[]){ "<Control>q", NULL });

  /* As accelerators these come before the focused table, which would take them for scrolling. */
  gtk_application_set_accels_for_action (gtk, "win.previous-page", (const char *[]){ "<Control>Page_Up", NULL });
  gtk_application_set_accels_for_action (gtk, "win.next-page", (const char *[]){ "<Control>Page_Down", NULL });
}

static void
ft_application_finalize (GObject *object)
{
  g_free (FT_APPLICATION (object)->example);
  G_OBJECT_CLASS (ft_application_parent_class)->finalize (object);
}

static void
ft_application_class_init (FtApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_application_finalize;
  application_class->startup = ft_application_startup;
  application_class->activate = ft_application_activate;
  application_class->open = ft_application_open;
  application_class->handle_local_options = ft_application_handle_local_options;
}

static void
ft_application_init (FtApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_add_main_option (application, "example", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_STRING,
                                 _ ("Open an example and run it: serine, purine, glutamine or cells"), _ ("NAME"));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
}
