#include "app/import/ft-import-links.h"

#include "base/ft-i18n.h"

struct _FtImportLinks
{
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (FtImportLinks, ft_import_links, GTK_TYPE_BOX)

static void
ft_import_links_class_init (FtImportLinksClass *klass)
{
}

static void
add_link (FtImportLinks *self, const char *label, const char *action)
{
  GtkWidget *link = g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action, "has-frame", FALSE, NULL);

  gtk_widget_add_css_class (link, "go-to");
  gtk_box_append (GTK_BOX (self), link);
}

static void
ft_import_links_init (FtImportLinks *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, "spacing", 18, NULL);
  add_link (self, _ ("Import a folder…"), "win.import-folder");
  add_link (self, _ ("Paste a table"), "win.import-cells");
  add_link (self, _ ("Save a template…"), "win.save-template");
}
