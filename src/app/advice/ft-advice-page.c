#include "app/advice/ft-advice-page.h"

#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-settings.h"
#include "base/ft-i18n.h"
#include "figure/ft-advice-figure.h"
#include "model/ft-quantity.h"

struct _FtAdvicePage
{
  FtPage parent_instance;
  GtkDropDown *quantities;
  FtFigureView *figure;
  GtkLabel *sentence;
  FtSettings *settings;
};

G_DEFINE_FINAL_TYPE (FtAdvicePage, ft_advice_page, FT_TYPE_PAGE)

/* Returns the chosen quantity, or FT_NONE for all together. */
static size_t
show_quantities (FtAdvicePage *self, const FtModel *model)
{
  const size_t n_quantities = ft_model_count_quantities (model);
  const guint selected = gtk_drop_down_get_selected (self->quantities);
  const guint choice = selected <= n_quantities ? selected : 0;
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();

  g_strv_builder_add (choices, _ ("All estimates"));
  for (size_t i = 0; i < n_quantities; i++)
    {
      g_autofree char *label = ft_model_dup_quantity_label (model, i);

      g_strv_builder_add (choices, label);
    }
  ft_choices_show (self->quantities, choices, choice, self);
  return choice > 0 ? choice - 1 : FT_NONE;
}

static gboolean
show_state (FtPage *page, const FtProject *project)
{
  FtAdvicePage *self = FT_ADVICE_PAGE (page);
  const FtResult *result = ft_page_get_result (page);

  ft_settings_show (self->settings, ft_page_get_session (page), &ft_analysis_advise);
  if (result == NULL)
    {
      ft_figure_view_take_figure (self->figure, NULL);
      return FALSE;
    }

  const size_t quantity = show_quantities (self, result->inputs.model);
  g_autofree char *sentence = ft_advice_dup_sentence (result, quantity);

  ft_figure_view_take_figure (self->figure, ft_figure_new_advice (result, quantity));
  gtk_label_set_text (self->sentence, sentence);
  return TRUE;
}

static FtFigure *
get_figure (FtPage *page)
{
  return ft_figure_view_get_figure (FT_ADVICE_PAGE (page)->figure);
}

static void
ft_advice_page_class_init (FtAdvicePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FtPageClass *page_class = FT_PAGE_CLASS (klass);

  page_class->analysis = &ft_analysis_advise;
  page_class->show_state = show_state;
  page_class->get_figure = get_figure;
  page_class->dup_table = ft_page_dup_first_table;

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  g_type_ensure (FT_TYPE_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-advice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FtAdvicePage, quantities);
  gtk_widget_class_bind_template_child (widget_class, FtAdvicePage, figure);
  gtk_widget_class_bind_template_child (widget_class, FtAdvicePage, sentence);
  gtk_widget_class_bind_template_child (widget_class, FtAdvicePage, settings);
  gtk_widget_class_bind_template_callback (widget_class, ft_page_refresh);
}

static void
ft_advice_page_init (FtAdvicePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
