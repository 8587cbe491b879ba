#include "app/export/ft-export-dialog.h"
#include "app/pathway/ft-feedback.h"
#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"
#include "figure/ft-preview-figure.h"

#define FIGURE_HEIGHT 178

struct _FtTwinsView
{
  GtkBox parent_instance;
  FtWorkbench *workbench;
  GtkDropDown *metabolites;
  GtkDropDown *masses;
  FtFigureView *view;
  GtkWidget *count;

  FtSelected followed; /* The selection that last chose the metabolite. */
  const char *id;      /* Of the metabolite on show, or NULL. */
  guint mass;
  FtPreview *preview; /* What the figure was made from; NULL when it must be made again. */
  FtSamples *samples;
};

G_DEFINE_FINAL_TYPE (FtTwinsView, ft_twins_view, GTK_TYPE_BOX)

static gboolean
can_show (const FtPreview *preview, size_t metabolite)
{
  return metabolite != FT_NONE && ft_preview_get_band (preview, metabolite, 1) != NULL;
}

/* The metabolite that best shows the effect of an edit to @selected, or FT_NONE. Measured ones have points. */
static size_t
suggest_metabolite (const FtPreview *preview, FtSelected selected)
{
  const FtModel *model = ft_preview_get_model (preview);
  size_t best = FT_NONE;
  int best_score = -1;

  if (selected.kind == FT_SELECTED_METABOLITE)
    return can_show (preview, selected.index) ? selected.index : FT_NONE;
  for (size_t i = 0; selected.kind == FT_SELECTED_REACTION && i < model->reactions[selected.index].n_participants; i++)
    {
      const FtParticipant *participant = &model->reactions[selected.index].participants[i];
      const FtMetabolite *metabolite = &model->metabolites[participant->metabolite];
      const int score =
          (metabolite->is_boundary ? 0 : 4) + (metabolite->is_measured ? 2 : 0) + (participant->is_product ? 1 : 0);

      if (can_show (preview, participant->metabolite) && score > best_score)
        {
          best = participant->metabolite;
          best_score = score;
        }
    }
  return best;
}

/* What the first source makes is what the model is about. */
static size_t
find_default_metabolite (const FtPreview *preview)
{
  const FtModel *model = ft_preview_get_model (preview);
  size_t found = FT_NONE;

  if (model->n_groups > 0)
    found = suggest_metabolite (preview, (FtSelected){ FT_SELECTED_REACTION, model->groups[0].sources[0].reaction });
  for (size_t i = 0; found == FT_NONE && i < model->n_metabolites; i++)
    found = can_show (preview, i) ? i : FT_NONE;
  return found;
}

static guint
find_strongest_mass (const FtPreview *preview, size_t metabolite)
{
  const FtBand *band;
  guint strongest = 1;

  for (guint mass = 2; (band = ft_preview_get_band (preview, metabolite, mass)) != NULL; mass++)
    if (band->high[FT_PREVIEW_TIMES - 1] >
        ft_preview_get_band (preview, metabolite, strongest)->high[FT_PREVIEW_TIMES - 1])
      strongest = mass;
  return strongest;
}

static void
choose (FtTwinsView *self, const FtPreview *preview, size_t metabolite)
{
  const char *id = ft_preview_get_model (preview)->metabolites[metabolite].id;

  if (id == self->id && ft_preview_get_band (preview, metabolite, self->mass) != NULL)
    return;
  self->id = id;
  self->mass = find_strongest_mass (preview, metabolite);
  g_clear_pointer (&self->preview, ft_preview_unref);
}

static size_t
settle_metabolite (FtTwinsView *self, const FtPreview *preview)
{
  const FtSelected selected = ft_workbench_get_selected (self->workbench);
  size_t metabolite = FT_NONE;

  if (selected.kind != self->followed.kind || selected.index != self->followed.index)
    metabolite = suggest_metabolite (preview, selected);
  self->followed = selected;
  if (metabolite == FT_NONE && self->id != NULL)
    metabolite = ft_model_find_metabolite (ft_preview_get_model (preview), self->id);
  if (!can_show (preview, metabolite))
    metabolite = find_default_metabolite (preview);
  if (metabolite != FT_NONE)
    choose (self, preview, metabolite);
  return metabolite;
}

static void
show_choices (FtTwinsView *self, FtPeak peak)
{
  const FtModel *model = ft_preview_get_model (self->preview);
  g_autoptr (GStrvBuilder) metabolites = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) masses = g_strv_builder_new ();
  guint chosen = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (can_show (self->preview, i))
      {
        g_autofree char *label = ft_model_dup_metabolite_label (model, i);

        g_strv_builder_add (metabolites, label);
        chosen += i < peak.metabolite ? 1 : 0;
      }
  for (guint mass = 0; ft_preview_get_band (self->preview, peak.metabolite, mass) != NULL; mass++)
    {
      g_autofree char *label = g_strdup_printf ("M+%u", mass);

      g_strv_builder_add (masses, label);
    }
  ft_choices_show (self->metabolites, metabolites, chosen, self);
  ft_choices_show (self->masses, masses, peak.mass, self);
}

static void
show_count (FtTwinsView *self, FtCoverage coverage)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (coverage.n_shown > 0)
    g_string_printf (text,
                     ngettext ("%zu of %zu sample lies within the twins. ", "%zu of %zu samples lie within the twins. ",
                               coverage.n_shown),
                     coverage.n_within, coverage.n_shown);
  if (coverage.n_untimed > 0)
    g_string_append_printf (text,
                            ngettext ("%zu sample is not in the time window.",
                                      "%zu samples are not in the time window.", coverage.n_untimed),
                            coverage.n_untimed);
  gtk_label_set_text (GTK_LABEL (self->count),
                      text->len > 0 ? g_strchomp (text->str) : _ ("No sample has measured this."));
  ft_widget_set_class (self->count, "warning", coverage.n_within < coverage.n_shown || coverage.n_untimed > 0);
}

void
ft_twins_view_show (FtTwinsView *self, gboolean is_ready)
{
  FtSession *session = ft_workbench_get_session (self->workbench);
  FtSamples *samples = ft_session_get_state (session)->inputs.samples;
  FtPreview *preview = ft_workbench_get_preview (self->workbench);
  const size_t metabolite = preview != NULL && is_ready ? settle_metabolite (self, preview) : FT_NONE;
  FtCoverage coverage;

  gtk_widget_set_visible (GTK_WIDGET (self), metabolite != FT_NONE);
  ft_figure_view_set_selection (self->view, ft_session_find_selection (session, samples));
  if (metabolite == FT_NONE || (preview == self->preview && samples == self->samples))
    return;

  const FtPeak peak = { metabolite, self->mass };

  g_clear_pointer (&self->preview, ft_preview_unref);
  g_clear_pointer (&self->samples, ft_samples_unref);
  self->preview = ft_preview_ref (preview);
  self->samples = ft_samples_ref (samples);
  ft_figure_view_take_figure (self->view, ft_figure_new_preview (preview, samples, peak, &coverage));
  show_choices (self, peak);
  show_count (self, coverage);
}

static void
on_metabolite_chosen (FtTwinsView *self)
{
  g_autoptr (FtPreview) preview = ft_preview_ref (self->preview);
  const guint chosen = gtk_drop_down_get_selected (self->metabolites);
  guint place = 0;

  for (size_t i = 0; i < ft_preview_get_model (preview)->n_metabolites; i++)
    if (can_show (preview, i) && place++ == chosen)
      choose (self, preview, i);
  ft_twins_view_show (self, TRUE);
}

static void
on_mass_chosen (FtTwinsView *self)
{
  self->mass = gtk_drop_down_get_selected (self->masses);
  g_clear_pointer (&self->preview, ft_preview_unref);
  ft_twins_view_show (self, TRUE);
}

static void
on_sample_picked (FtTwinsView *self, guint sample)
{
  ft_session_select (ft_workbench_get_session (self->workbench), self->samples->items[sample].name);
}

static void
on_export_clicked (FtTwinsView *self)
{
  g_autoptr (GPtrArray) figures = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_figure_unref);

  g_ptr_array_add (figures, ft_figure_ref (ft_figure_view_get_figure (self->view)));
  ft_export_dialog_show (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                         ft_workbench_get_session (self->workbench), figures, 0);
}

static void
ft_twins_view_finalize (GObject *object)
{
  FtTwinsView *self = FT_TWINS_VIEW (object);

  g_clear_pointer (&self->preview, ft_preview_unref);
  g_clear_pointer (&self->samples, ft_samples_unref);
  G_OBJECT_CLASS (ft_twins_view_parent_class)->finalize (object);
}

static void
ft_twins_view_class_init (FtTwinsViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ft_twins_view_finalize;
}

static void
ft_twins_view_init (FtTwinsView *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *export = g_object_new (GTK_TYPE_BUTTON, "icon-name", "document-save-symbolic", "has-frame", FALSE, NULL);

  self->metabolites = g_object_new (GTK_TYPE_DROP_DOWN, "name", "twins-metabolite", "hexpand", TRUE, NULL);
  self->masses = g_object_new (GTK_TYPE_DROP_DOWN, "name", "twins-mass", NULL);
  self->view = g_object_new (FT_TYPE_FIGURE_VIEW, "height-request", FIGURE_HEIGHT, "vexpand", TRUE, NULL);
  self->count = ft_label_new ("", "verdict");
  ft_widget_describe (GTK_WIDGET (self->metabolites), _ ("Metabolite"));
  ft_widget_describe (GTK_WIDGET (self->masses), _ ("Isotopologue"));
  ft_widget_describe (export, _ ("Export This Figure"));
  g_signal_connect_swapped (self->metabolites, "notify::selected", G_CALLBACK (on_metabolite_chosen), self);
  g_signal_connect_swapped (self->masses, "notify::selected", G_CALLBACK (on_mass_chosen), self);
  g_signal_connect_swapped (self->view, "sample-picked", G_CALLBACK (on_sample_picked), self);
  g_signal_connect_swapped (export, "clicked", G_CALLBACK (on_export_clicked), self);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->metabolites));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->masses));
  gtk_box_append (GTK_BOX (row), export);
  gtk_box_append (GTK_BOX (self), ft_label_new (_ ("Twins against your samples"), "heading"));
  gtk_box_append (GTK_BOX (self), row);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->view));
  gtk_box_append (GTK_BOX (self), self->count);
}

FtTwinsView *
ft_twins_view_new (FtWorkbench *workbench)
{
  FtTwinsView *self = g_object_new (FT_TYPE_TWINS_VIEW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);

  self->workbench = workbench;
  return self;
}
