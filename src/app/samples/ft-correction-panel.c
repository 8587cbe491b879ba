#include "app/samples/ft-correction-panel.h"

#include "app/widgets/ft-field.h"
#include "app/widgets/ft-figure-view.h"
#include "app/widgets/ft-file-choice.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-cell.h"
#include "formats/ft-isotope-file.h"

#include <math.h>

enum
{
  PURITY,
  RESOLUTION,
  RESOLUTION_MZ,
  FORMULA,
  DERIVATIVE,
  N_FIELDS
};

struct _FtCorrectionPanel
{
  GtkBox parent_instance;
  GtkSwitch *is_corrected;
  GtkLabel *problem;
  GtkDropDown *tracer;
  GtkDropDown *abundance;
  GtkLabel *compound;
  GtkBox *chemistry;
  GtkBox *instrument;
  GtkWidget *builtin_isotopes;
  FtFigureView *effect;

  FtField *fields[N_FIELDS];
  FtSession *session;
  const FtMidSelection *selection;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (FtCorrectionPanel, ft_correction_panel, GTK_TYPE_BOX)

static FtCorrection
borrow_correction (const FtCorrectionPanel *self)
{
  return ft_session_get_state (self->session)->inputs.samples->correction;
}

static gboolean
has_builtin_isotopes (const FtCorrection *correction)
{
  g_auto (FtCorrection) builtin = FT_CORRECTION_INIT;

  ft_correction_use_builtin_isotopes (&builtin);
  return correction->n_isotopes == 0 ||
         (correction->n_isotopes == builtin.n_isotopes &&
          memcmp (correction->isotopes, builtin.isotopes, builtin.n_isotopes * sizeof (FtIsotope)) == 0);
}

static void
show_chemistry (FtCorrectionPanel *self)
{
  const FtMidTable *table = self->selection->table;
  const GArray *blocks = self->selection->blocks;
  const GArray *samples = self->selection->samples;
  const FtSample *sample = samples->len > 0 ? &table->inputs.samples->items[g_array_index (samples, size_t, 0)] : NULL;
  const size_t block = blocks->len == 1 ? g_array_index (blocks, size_t, 0) : FT_NONE;
  const size_t index = sample != NULL && block != FT_NONE
                           ? ft_mid_table_find_mid (table, g_array_index (samples, size_t, 0), block)
                           : FT_NONE;

  gtk_label_set_text (self->compound, block != FT_NONE ? table->blocks[block].heading : _ ("Select one metabolite"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->chemistry), block != FT_NONE);
  ft_field_show (self->fields[FORMULA], index != FT_NONE ? sample->mids[index].formula : "");
  ft_field_show (self->fields[DERIVATIVE], index != FT_NONE ? sample->mids[index].derivative : "");
  if (sample != NULL && sample->n_mids > 0)
    gtk_drop_down_set_selected (self->abundance, sample->mids[index != FT_NONE ? index : 0].abundance);
}

static void
show_settings (FtCorrectionPanel *self, const GError *problem)
{
  const FtCorrection correction = borrow_correction (self);
  const double numbers[] = { 100 * correction.purity, correction.resolution, correction.resolution_mz };

  self->is_showing = TRUE;
  gtk_switch_set_active (self->is_corrected, correction.is_on);
  gtk_drop_down_set_selected (self->tracer, correction.tracer);
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      g_autofree char *text = numbers[i] > 0 ? g_strdup_printf ("%.10g", numbers[i]) : g_strdup ("");

      ft_field_show (self->fields[i], text);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->fields[RESOLUTION_MZ]), correction.resolution > 0);
  gtk_widget_set_visible (self->builtin_isotopes, !has_builtin_isotopes (&correction));
  show_chemistry (self);
  gtk_label_set_text (self->problem, problem != NULL ? problem->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
  self->is_showing = FALSE;
}

void
ft_correction_panel_show (FtCorrectionPanel *self, FtSession *session, const FtMidSelection *selection,
                          FtFigure *figure)
{
  self->session = session;
  self->selection = selection;
  gtk_widget_set_visible (GTK_WIDGET (self->effect), figure != NULL);
  ft_figure_view_take_figure (self->effect, figure);
  show_settings (self, NULL);
}

void
ft_correction_panel_settle (FtCorrectionPanel *self)
{
  ft_field_settle (self->fields[FORMULA]);
  ft_field_settle (self->fields[DERIVATIVE]);
}

FtFigure *
ft_correction_panel_get_figure (FtCorrectionPanel *self)
{
  return ft_figure_view_get_figure (self->effect);
}

static void
try_correction (FtCorrectionPanel *self, const FtCorrection *correction, const char *label)
{
  g_autoptr (GError) error = NULL;

  if (!ft_edit_correction (self->session, correction, label, &error))
    show_settings (self, error);
}

/* The page turns it on, because it can lead to a metabolite that lacks a formula. */
static void
on_switched (FtCorrectionPanel *self)
{
  if (self->is_showing)
    return;
  gtk_widget_activate_action (GTK_WIDGET (self), "samples.correct", "b", gtk_switch_get_active (self->is_corrected));
  show_settings (self, NULL);
}

static void
on_tracer_chosen (FtCorrectionPanel *self)
{
  if (self->is_showing)
    return;

  FtCorrection correction = borrow_correction (self);

  correction.tracer = (FtTracer) gtk_drop_down_get_selected (self->tracer);

  g_autofree char *label = g_strdup_printf ("Set the tracer to %s", ft_tracer_get_id (correction.tracer));

  try_correction (self, &correction, label);
}

static void
on_abundance_chosen (FtCorrectionPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (!self->is_showing && !ft_edit_abundance (self->session, self->selection->samples,
                                               (FtAbundance) gtk_drop_down_get_selected (self->abundance), &error))
    show_settings (self, error);
}

static gboolean
apply_number (FtField *field, const char *text, gpointer owner, GError **error)
{
  FtCorrectionPanel *self = owner;
  FtCorrection correction = borrow_correction (self);
  const size_t which =
      field == self->fields[PURITY] ? PURITY : (field == self->fields[RESOLUTION] ? RESOLUTION : RESOLUTION_MZ);
  const struct
  {
    double *value;
    FtRange allowed;
    const char *label;
    const char *rule;
  } settings[] = {
    { &correction.purity, { 0.5, 1 }, "Change the tracer’s purity", _ ("Give a purity from 50 to 100%, such as 99.") },
    { &correction.resolution,
      { 1000, 1e8 },
      "Change the resolution",
      _ ("Give a resolution of 1000 or more, such as 140000, or none.") },
    { &correction.resolution_mz,
      { 10, 1e4 },
      "Change the m/z of the resolution",
      _ ("Give an m/z from 10 to 10000, such as 200.") },
  };
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  FtCell cell = { .text = trimmed };

  ft_cell_interpret (&cell);

  double number = which == PURITY && !ft_cell_has_percent_sign (&cell) ? cell.number / 100 : cell.number;

  if (which == RESOLUTION && *trimmed == '\0')
    number = 0;
  else if (!ft_range_contains (settings[which].allowed, number))
    return ft_fail (error, FT_ERROR_USAGE, "%s", settings[which].rule);
  if (number == *settings[which].value)
    return TRUE;
  *settings[which].value = number;
  return ft_edit_correction (self->session, &correction, settings[which].label, error);
}

static gboolean
apply_formula (FtField *field, const char *text, gpointer owner, GError **error)
{
  FtCorrectionPanel *self = owner;
  const FtMidSelection *selection = self->selection;

  return selection->blocks->len != 1 ||
         ft_edit_formula (self->session, selection->table, g_array_index (selection->blocks, size_t, 0),
                          field == self->fields[DERIVATIVE], text, error);
}

static void
on_isotopes_chosen (GtkWidget *widget, const char *const *paths)
{
  FtCorrectionPanel *self = FT_CORRECTION_PANEL (widget);
  g_auto (FtCorrection) correction =
      ft_correction_copy (&ft_session_get_state (self->session)->inputs.samples->correction);
  g_autofree char *name = g_filename_display_basename (*paths);
  g_autofree char *label = g_strdup_printf ("Use the isotopes in %s", name);
  g_autoptr (GError) error = NULL;

  if (ft_correction_load_isotopes (&correction, *paths, &error))
    try_correction (self, &correction, label);
  else
    ft_session_report (self->session, _ ("Could Not Read the Isotopes"), error);
}

static void
on_choose_isotopes (FtCorrectionPanel *self)
{
  ft_choose_files (GTK_WIDGET (self), self->session, &(FtFileChoice){ .title = _ ("Open an Isotope Table") },
                   on_isotopes_chosen);
}

static void
on_builtin_isotopes (FtCorrectionPanel *self)
{
  FtCorrection correction = borrow_correction (self);

  correction.n_isotopes = 0;
  try_correction (self, &correction, _ ("Use the built-in isotopes"));
}

static void
ft_correction_panel_class_init (FtCorrectionPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FT_TYPE_FIGURE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FT_RESOURCES "/ft-correction-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, is_corrected);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, problem);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, tracer);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, abundance);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, compound);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, chemistry);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, instrument);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, builtin_isotopes);
  gtk_widget_class_bind_template_child (widget_class, FtCorrectionPanel, effect);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
  gtk_widget_class_bind_template_callback (widget_class, on_tracer_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_abundance_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_isotopes);
  gtk_widget_class_bind_template_callback (widget_class, on_builtin_isotopes);
}

static void
ft_correction_panel_init (FtCorrectionPanel *self)
{
  self->is_showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields[PURITY] = ft_field_new (_ ("Tracer purity, %"),
                                       _ ("An impure tracer lands partly on lighter masses. The correction moves that "
                                          "back, so the heaviest can rise. 100 leaves it where it is."),
                                       apply_number, self);
  self->fields[RESOLUTION] = ft_field_new (
      _ ("Resolution"), _ ("Of an Orbitrap, such as 140000. Empty for unit resolution."), apply_number, self);
  self->fields[RESOLUTION_MZ] = ft_field_new (_ ("Quoted at m/z"), NULL, apply_number, self);
  self->fields[FORMULA] = ft_field_new (_ ("Formula"), NULL, apply_formula, self);
  self->fields[DERIVATIVE] = ft_field_new (_ ("Derivative adds"), NULL, apply_formula, self);
  for (size_t i = 0; i < N_FIELDS; i++)
    gtk_box_append (i < FORMULA ? self->instrument : self->chemistry, GTK_WIDGET (self->fields[i]));
}
