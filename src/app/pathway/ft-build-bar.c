/* The toolbar's buttons for building a pathway. */
#include "app/export/ft-destination.h"
#include "app/export/ft-export-job.h"
#include "app/pathway/ft-feedback.h"
#include "app/pathway/ft-inspector.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

#define FT_TYPE_BUILD_BAR (ft_build_bar_get_type ())
G_DECLARE_FINAL_TYPE (FtBuildBar, ft_build_bar, FT, BUILD_BAR, GtkBox)

struct _FtBuildBar
{
  GtkBox parent_instance;
  FtWorkbench *workbench;
};

G_DEFINE_FINAL_TYPE (FtBuildBar, ft_build_bar, GTK_TYPE_BOX)

static void
on_destination_chosen (GtkWindow *parent, const char *path, const char *data_path, gpointer workbench)
{
  ft_session_export_model (ft_workbench_get_session (workbench), ft_workbench_get_model (workbench), path);
}

static void
export_sbml (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const char *const extensions[] = { "sbml", NULL };
  FtWorkbench *workbench = FT_BUILD_BAR (widget)->workbench;
  const FtDestinationRequest request = { .title = _ ("Export Pathway as SBML"),
                                         .name = ft_workbench_get_model (workbench)->name,
                                         .extension = "xml",
                                         .also_allow = extensions,
                                         .on_chosen = on_destination_chosen,
                                         .subject = g_object_ref (workbench),
                                         .free_subject = g_object_unref };

  ft_destination_choose (GTK_WINDOW (gtk_widget_get_root (widget)), &request);
}

static void
ft_build_bar_finalize (GObject *object)
{
  g_object_unref (FT_BUILD_BAR (object)->workbench);
  G_OBJECT_CLASS (ft_build_bar_parent_class)->finalize (object);
}

static void
ft_build_bar_class_init (FtBuildBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_build_bar_finalize;
  gtk_widget_class_install_action (widget_class, "build.export-sbml", NULL, export_sbml);
}

static void
ft_build_bar_init (FtBuildBar *self)
{
  gtk_widget_set_name (GTK_WIDGET (self), "build-bar");
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
}

static void
add_button (FtBuildBar *self, GtkWidget *face, const char *description, GtkWidget *popover)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "popover", popover, NULL);

  ft_widget_describe (button, description);
  gtk_box_append (GTK_BOX (self), button);
}

GtkWidget *
ft_build_bar_new (FtWorkbench *workbench)
{
  FtBuildBar *self = g_object_new (FT_TYPE_BUILD_BAR, NULL);
  g_autoptr (GMenu) menu = g_menu_new ();

  self->workbench = g_object_ref (workbench);
  g_menu_append (menu, _ ("_New Empty Pathway"), "win.new-pathway");
  g_menu_append (menu, _ ("_Open Model…"), "win.open-model");
  g_menu_append (menu, _ ("Export as _SBML…"), "build.export-sbml");
  add_button (self, gtk_label_new (_ ("+ Reaction")), _ ("Add Reactions"), ft_reaction_adder_new (workbench));
  add_button (self, gtk_label_new (_ ("+ Metabolite")), _ ("Add a Metabolite"), ft_metabolite_adder_new (workbench));
  add_button (self, gtk_image_new_from_icon_name ("view-more-symbolic"), _ ("New, Open or Export a Pathway"),
              gtk_popover_menu_new_from_model (G_MENU_MODEL (menu)));
  return GTK_WIDGET (self);
}
