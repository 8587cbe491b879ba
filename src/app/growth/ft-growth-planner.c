#include "app/growth/ft-growth-planner.h"

#include "app/widgets/ft-choices.h"
#include "app/widgets/ft-number.h"
#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

typedef struct
{
  GtkWidget *row;
  GtkSpinButton *entry;
  GtkAdjustment *adjustment;
} Slider;

struct _FtGrowthPlanner
{
  GtkBox parent_instance;
  Slider glucose;
  Slider dose;
  Slider seeding; /* In per cent. */
  GtkDropDown *drugs;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (FtGrowthPlanner, ft_growth_planner, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_moved (FtGrowthPlanner *self)
{
  if (!self->is_showing)
    g_signal_emit (self, changed_signal, 0);
}

static Slider
add_slider (FtGrowthPlanner *self, const char *name, const char *label, double value)
{
  GtkAdjustment *adjustment = gtk_adjustment_new (value, 0, 100, 1, 10, 0);
  GtkWidget *row = gtk_grid_new ();
  GtkWidget *title = ft_label_new (label, NULL);
  GtkWidget *entry = gtk_spin_button_new (adjustment, 0, 0);
  GtkWidget *scale = gtk_scale_new (GTK_ORIENTATION_HORIZONTAL, adjustment);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_widget_set_name (scale, name);
  ft_number_parse_in (GTK_SPIN_BUTTON (entry));
  gtk_editable_set_width_chars (GTK_EDITABLE (entry), 5);
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (scale), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_grid_attach (GTK_GRID (row), title, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (row), entry, 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (row), scale, 0, 1, 2, 1);
  gtk_box_append (GTK_BOX (self), row);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  return (Slider){ row, GTK_SPIN_BUTTON (entry), adjustment };
}

/* Returns its value, to the digits that it shows. */
static double
limit_slider (const Slider *slider, double most)
{
  const double digits = most > 0 ? CLAMP (3 - ceil (log10 (most)), 0, 9) : 0;
  const double unit = pow (10, -digits);

  if (gtk_adjustment_get_upper (slider->adjustment) != most)
    {
      gtk_spin_button_set_digits (slider->entry, (guint) digits);
      gtk_adjustment_configure (slider->adjustment, fmin (gtk_adjustment_get_value (slider->adjustment), most), 0, most,
                                10 * unit, 100 * unit, 0);
    }
  gtk_widget_set_visible (slider->row, most > 0);
  return fmin (round (gtk_adjustment_get_value (slider->adjustment) / unit) * unit, most);
}

/* Returns the one that is chosen. */
static const char *
show_drugs (FtGrowthPlanner *self, const FtGrowthModel *model)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  const guint selected = gtk_drop_down_get_selected (self->drugs);
  const char *chosen = "";
  guint n = 0;

  for (size_t i = 0; i < model->n_treatments; i++)
    if (i == 0 || model->treatments[i].drug != model->treatments[i - 1].drug)
      {
        g_strv_builder_add (choices, model->treatments[i].drug);
        chosen = n == 0 || n == selected ? model->treatments[i].drug : chosen;
        n++;
      }
  ft_choices_show (self->drugs, choices, selected < n ? selected : 0, self);
  gtk_widget_set_visible (GTK_WIDGET (self->drugs), n > 1);
  return chosen;
}

FtWellPlan
ft_growth_planner_show (FtGrowthPlanner *self, const FtGrowthModel *model, FtWellList wells)
{
  double most_glucose = 0;

  for (size_t i = 0; i < wells.n; i++)
    most_glucose = fmax (most_glucose, wells.items[i].glucose);
  self->is_showing = TRUE;

  const char *drug = show_drugs (self, model);
  const double glucose = limit_slider (&self->glucose, most_glucose);
  const double dose = limit_slider (&self->dose, ft_growth_model_get_top_dose (model, drug));

  self->is_showing = FALSE;
  return (
      FtWellPlan){ glucose, { drug, dose }, { { round (gtk_adjustment_get_value (self->seeding.adjustment)) / 100 } } };
}

static void
ft_growth_planner_class_init (FtGrowthPlannerClass *klass)
{
  changed_signal =
      g_signal_new ("changed", FT_TYPE_GROWTH_PLANNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ft_growth_planner_init (FtGrowthPlanner *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 8);
  gtk_box_append (GTK_BOX (self), ft_label_new (_ ("A new well"), "title-4"));
  self->glucose = add_slider (self, "glucose", _ ("Glucose, mM"), 1);
  self->drugs = GTK_DROP_DOWN (gtk_drop_down_new (NULL, NULL));
  ft_widget_describe (GTK_WIDGET (self->drugs), _ ("Drug"));
  g_signal_connect_swapped (self->drugs, "notify::selected", G_CALLBACK (on_moved), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->drugs));
  self->dose = add_slider (self, "dose", _ ("Dose"), 0);
  self->seeding = add_slider (self, "seeding", _ ("Seeding, %"), 50);
}
