#include "app/widgets/ft-range-field.h"

#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

#define N_FIGURES 6

typedef struct
{
  GtkWidget *entry;
  gboolean is_edited;
} End;

struct _FtRangeField
{
  GtkBox parent_instance;
  FtRangeSlider *slider;
  End lower;
  End upper;
  GtkWidget *problem;

  FtRangeFunc apply;
  gpointer owner;
  double scale;  /* From the owner's numbers to those on screen. */
  FtRange range; /* The last that the owner showed or accepted. */
};

G_DEFINE_FINAL_TYPE (FtRangeField, ft_range_field, GTK_TYPE_BOX)

static void
show_problem (FtRangeField *self, const GError *error)
{
  ft_problem_show (self->problem, error);
  ft_widget_set_class (self->lower.entry, "error", error != NULL && self->lower.is_edited);
  ft_widget_set_class (self->upper.entry, "error", error != NULL && self->upper.is_edited);
}

static void
show_end (End *end, double value)
{
  g_autofree char *text = ft_number_format (value, N_FIGURES);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (end->entry))))
    gtk_editable_set_text (GTK_EDITABLE (end->entry), text);
  end->is_edited = FALSE;
}

static void
show_range (FtRangeField *self, FtRange range)
{
  self->range = range;
  show_end (&self->lower, self->scale * range.lower);
  show_end (&self->upper, self->scale * range.upper);
  ft_range_slider_set_range (self->slider, (FtRange){ self->scale * range.lower, self->scale * range.upper });
  show_problem (self, NULL);
}

/* An end that was not touched keeps all its figures. */
static gboolean
read_end (const FtRangeField *self, const End *end, double *value, GError **error)
{
  if (!end->is_edited)
    return TRUE;
  if (!ft_number_parse (gtk_editable_get_text (GTK_EDITABLE (end->entry)), self->scale != 1.0, value, error))
    return FALSE;
  *value /= self->scale;
  return TRUE;
}

static gboolean
read_range (const FtRangeField *self, FtRange *range, GError **error)
{
  if (!read_end (self, &self->lower, &range->lower, error) || !read_end (self, &self->upper, &range->upper, error))
    return FALSE;
  if (range->lower > range->upper)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The first number cannot be above the second."));
  if (self->scale != 1.0 && (range->lower < 0.0 || range->upper > 1.0))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Give percentages from 0 to 100."));
  return TRUE;
}

void
ft_range_field_settle (FtRangeField *self)
{
  g_autoptr (GError) error = NULL;
  FtRange range = self->range;

  if (!self->lower.is_edited && !self->upper.is_edited)
    return;
  if (read_range (self, &range, &error) && self->apply (self->owner, range, TRUE, &error))
    show_range (self, range);
  else
    show_problem (self, error);
}

static double
from_slider (const FtRangeField *self, double shown, double before)
{
  return shown == self->scale * before ? before : shown / self->scale;
}

static void
on_moved (FtRangeField *self)
{
  const FtRange shown = ft_range_slider_get_range (self->slider);
  const FtRange range = { from_slider (self, shown.lower, self->range.lower),
                          from_slider (self, shown.upper, self->range.upper) };
  g_autoptr (GError) error = NULL;

  if (self->apply (self->owner, range, FALSE, &error))
    show_range (self, range);
  else
    show_problem (self, error);
}

/* A handle let go where it may not be goes back to the last place where it could. */
static void
on_released (FtRangeField *self)
{
  self->apply (self->owner, self->range, TRUE, NULL);
  show_range (self, self->range);
}

static void
on_changed (End *end)
{
  end->is_edited = TRUE;
}

static GtkWidget *
make_entry (FtRangeField *self, End *end, const char *name, const char *accessible_name)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  end->entry = g_object_new (GTK_TYPE_ENTRY, "name", name, "width-chars", 7, "max-width-chars", 7, "input-purpose",
                             GTK_INPUT_PURPOSE_NUMBER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (end->entry), GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_name, -1);
  g_signal_connect_swapped (end->entry, "changed", G_CALLBACK (on_changed), end);
  g_signal_connect_swapped (end->entry, "activate", G_CALLBACK (ft_range_field_settle), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (ft_range_field_settle), self);
  gtk_widget_add_controller (end->entry, focus);
  return end->entry;
}

static void
ft_range_field_class_init (FtRangeFieldClass *klass)
{
}

static void
ft_range_field_init (FtRangeField *self)
{
  self->range = (FtRange){ (double) NAN, (double) NAN };
}

FtRangeField *
ft_range_field_new (const char *label, FtRangeStyle style, FtRangeFunc apply, gpointer owner)
{
  FtRangeField *self = g_object_new (FT_TYPE_RANGE_FIELD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  g_autofree char *from = g_strdup_printf (_ ("%s, from"), label);
  g_autofree char *to = g_strdup_printf (_ ("%s, to"), label);
  GtkWidget *entries = gtk_center_box_new ();
  GtkWidget *between = gtk_label_new (_ ("to"));

  self->apply = apply;
  self->owner = owner;
  self->scale = style.is_percentage ? 100.0 : 1.0;
  self->problem = ft_problem_new ();
  self->slider = ft_range_slider_new (
      label, (FtRange){ self->scale * style.limits.lower, self->scale * style.limits.upper }, style.has_histogram);
  g_signal_connect_swapped (self->slider, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->slider, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_css_class (between, "dim-label");
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (entries), make_entry (self, &self->lower, "lower", from));
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (entries), between);
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (entries), make_entry (self, &self->upper, "upper", to));
  gtk_box_append (GTK_BOX (self), ft_label_new (label, "caption-heading"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->slider));
  gtk_box_append (GTK_BOX (self), entries);
  gtk_box_append (GTK_BOX (self), self->problem);
  return self;
}

void
ft_range_field_show (FtRangeField *self, FtRange range)
{
  if (range.lower != self->range.lower || range.upper != self->range.upper)
    show_range (self, range);
}

void
ft_range_field_show_values (FtRangeField *self, const float *values, size_t n_values)
{
  ft_range_slider_set_values (self->slider, values, n_values, self->scale);
}
