#include "app/cellflux/ft-mthf-page.h"

#include "app/widgets/ft-settings.h"
#include "app/widgets/ft-table-view.h"
#include "base/ft-i18n.h"
#include "project/cellflux/ft-mthf-analysis.h"

struct _FtMthfPage
{
  FtPage parent_instance;
  GtkWidget *waiting;
  FtTableView *table_view;
  FtSettings *settings;
  FtTable *table; /* The result's, or NULL. */
};

G_DEFINE_FINAL_TYPE (FtMthfPage, ft_mthf_page, FT_TYPE_PAGE)

static const struct
{
  const char *name;
  const char *title;
} fractions[] = { { "fit", N_ ("Best fit") }, { "mean", N_ ("Mean of the refits") }, { "sd", N_ ("SD") } };

static void
fill_sample (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup (ft_table_read_text (FT_MTHF_PAGE (owner)->table, row, "sample"));
}

static void
fill_mass (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->text = g_strdup_printf ("M+%.0f", ft_table_read_number (FT_MTHF_PAGE (owner)->table, row, "mass"));
}

static void
fill_fraction (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  cell->key = ft_table_read_number (FT_MTHF_PAGE (owner)->table, row, fractions[column->item].name);
  cell->text = g_strdup_printf (_ ("%.2f%%"), 100 * cell->key);
}

/* The settings are on show before a run, as they name the MIDs that it needs. */
static gboolean
show_state (FtPage *page, const FtProject *state)
{
  FtMthfPage *self = FT_MTHF_PAGE (page);
  const FtResult *result = ft_page_get_result (page);

  g_clear_pointer (&self->table, ft_table_unref);
  self->table = result != NULL ? ft_result_dup_table (result, "mthf") : NULL;
  ft_table_view_clear_columns (self->table_view);
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("Sample"), .fill = fill_sample });
  ft_table_view_add_column (self->table_view, (FtViewColumn){ .title = _ ("Isotopologue"), .fill = fill_mass });
  for (size_t i = 0; i < G_N_ELEMENTS (fractions); i++)
    ft_table_view_add_column (
        self->table_view,
        (FtViewColumn){ .title = _ (fractions[i].title), .widest = "100.00%", .fill = fill_fraction, .item = i });
  ft_table_view_show_rows (self->table_view, result != NULL ? ft_table_get_n_rows (self->table) : 0, self);
  gtk_widget_set_visible (GTK_WIDGET (self->table_view), result != NULL);
  gtk_widget_set_visible (self->waiting, result == NULL);
  ft_settings_show (self->settings, ft_page_get_session (page), &ft_analysis_mthf);
  return state->inputs.samples->n_items > 0;
}

static void
ft_mthf_page_finalize (GObject *object)
{
  g_clear_pointer (&FT_MTHF_PAGE (object)->table, ft_table_unref);
  G_OBJECT_CLASS (ft_mthf_page_parent_class)->finalize (object);
}

static void
ft_mthf_page_class_init (FtMthfPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ft_mthf_page_finalize;
  page_class->analysis = &ft_analysis_mthf;
  page_class->show_state = show_state;
  page_class->dup_table = ft_page_dup_first_table;

  g_type_ensure (FT_TYPE_SETTINGS);
  g_type_ensure (FT_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-mthf-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtMthfPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, FtMthfPage, table_view);
  gtk_widget_class_bind_template_child (widget_class, FtMthfPage, settings);
}

static void
ft_mthf_page_init (FtMthfPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
