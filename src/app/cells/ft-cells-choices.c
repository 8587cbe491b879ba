/* The dropdowns that say what the map, the violins and the states are coloured and grouped by. */
#include "app/cells/ft-cells-page-private.h"
#include "app/session/ft-run-job.h"
#include "app/widgets/ft-choices.h"
#include "base/ft-i18n.h"

static const FtTrait no_trait = { FT_TRAIT_NONE, NULL };

static gboolean
is_offered (const FtCellsPage *self, FtTrait trait)
{
  for (guint i = 0; i < self->traits->len; i++)
    if (ft_trait_equal (g_array_index (self->traits, FtTrait, i), trait))
      return TRUE;
  return FALSE;
}

static const char *
choose_embedding (const FtCellsPage *self)
{
  const FtTableSet *extras = ft_cells_page_get_cells (self)->extras;

  if (self->embedding != NULL && ft_table_set_get_array (extras, self->embedding) != NULL)
    return self->embedding;
  if (ft_project_get_result (self->project, &ft_analysis_cells) != NULL || extras->n_arrays == 0)
    return NULL;
  return ft_table_set_get_array (extras, "umap") != NULL ? g_intern_static_string ("umap") : extras->arrays[0].name;
}

FtCellScene
ft_cells_page_get_scene (const FtCellsPage *self)
{
  const gboolean is_mapped = ft_project_get_result (self->project, &ft_analysis_cells) != NULL;
  const gboolean has_types = ft_cells_page_get_cells (self)->types->names->len > 0;
  const FtTrait unmapped = { has_types ? FT_TRAIT_TYPE : FT_TRAIT_SAMPLE, NULL };
  const FtTrait label = is_mapped ? (FtTrait){ FT_TRAIT_CLUSTER, NULL } : unmapped;
  const FtTrait genes = { FT_TRAIT_MEASURE, g_intern_static_string (ft_cell_measure_get_word (FT_MEASURE_GENES)) };
  const FtTrait number = is_mapped ? genes : no_trait;

  return (FtCellScene){
    .project = self->project,
    .embedding = choose_embedding (self),
    .colour = is_offered (self, self->colour) ? self->colour : label,
    .number = is_offered (self, self->number) ? self->number : number,
    .group = is_offered (self, self->group) ? self->group : label,
    .split = is_offered (self, self->split) ? self->split : no_trait,
  };
}

/* What @dropdown lists, as FtTrait. */
static GArray *
list_entries (const FtCellsPage *self, const GtkDropDown *dropdown)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (FtTrait));

  if (dropdown == self->split_choice ||
      (dropdown == self->number_choice && ft_project_get_result (self->project, &ft_analysis_cells) == NULL))
    g_array_append_val (entries, no_trait);
  for (guint i = 0; i < self->traits->len; i++)
    {
      const FtTrait trait = g_array_index (self->traits, FtTrait, i);

      if (dropdown == self->colour_choice || ft_trait_is_number (trait) == (dropdown == self->number_choice))
        g_array_append_val (entries, trait);
    }
  return entries;
}

static void
show_traits (FtCellsPage *self, GtkDropDown *dropdown, FtTrait chosen)
{
  g_autoptr (GArray) entries = list_entries (self, dropdown);
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  guint selected = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *label = ft_trait_dup_label (g_array_index (entries, FtTrait, i));

      g_strv_builder_add (labels, label);
      if (ft_trait_equal (g_array_index (entries, FtTrait, i), chosen))
        selected = i;
    }
  ft_choices_show (dropdown, labels, selected, self);
}

/* The analysis's map comes first, if there is one. */
static void
show_embeddings (FtCellsPage *self, const char *chosen)
{
  const FtTableSet *extras = ft_cells_page_get_cells (self)->extras;
  const guint n_own = ft_project_get_result (self->project, &ft_analysis_cells) != NULL;
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  guint selected = 0;

  if (n_own > 0)
    g_strv_builder_add (labels, _ ("UMAP"));
  for (guint i = 0; i < extras->n_arrays; i++)
    {
      g_autofree char *label = g_strdup_printf (_ ("%s, from the file"), extras->arrays[i].name);

      g_strv_builder_add (labels, label);
      if (extras->arrays[i].name == chosen)
        selected = n_own + i;
    }
  ft_choices_show (self->embedding_choice, labels, selected, self);
  gtk_widget_set_visible (GTK_WIDGET (self->embedding_choice), extras->n_arrays > 0);
}

void
ft_cells_page_show_choices (FtCellsPage *self)
{
  g_clear_pointer (&self->traits, g_array_unref);
  self->traits = ft_traits_list (self->project, self->gene);

  const FtCellScene scene = ft_cells_page_get_scene (self);

  show_traits (self, self->colour_choice, scene.colour);
  show_traits (self, self->number_choice, scene.number);
  show_traits (self, self->group_choice, scene.group);
  show_traits (self, self->split_choice, scene.split);
  show_traits (self, self->state_colour_choice, scene.group);
  show_embeddings (self, scene.embedding);
}

static void
on_trait_chosen (GtkDropDown *dropdown, GParamSpec *property, FtCellsPage *self)
{
  FtSession *session = ft_cells_page_get_session (self);
  g_autoptr (GArray) entries = list_entries (self, dropdown);
  const FtTrait trait = g_array_index (entries, FtTrait, gtk_drop_down_get_selected (dropdown));

  if (dropdown == self->colour_choice)
    self->colour = trait;
  if (dropdown == self->split_choice)
    self->split = trait;
  else if (dropdown == self->number_choice || ft_trait_is_number (trait))
    self->number = trait;
  else
    self->group = trait;
  ft_page_refresh (FT_PAGE (self));

  /* Scoring is quick once the cells are filtered, so asking for a score is enough to get it. */
  if (ft_trait_is_scored (trait) &&
      ft_project_is_up_to_date (self->project, self->project->current, &ft_analysis_cells) &&
      !ft_project_is_up_to_date (self->project, self->project->current, &ft_analysis_scores) &&
      !ft_session_is_running (session))
    ft_session_run_analysis (session, &ft_analysis_scores);
}

static void
on_embedding_chosen (GtkDropDown *dropdown, GParamSpec *property, FtCellsPage *self)
{
  const guint n_own = ft_project_get_result (self->project, &ft_analysis_cells) != NULL;
  const guint selected = gtk_drop_down_get_selected (dropdown);

  self->embedding = selected < n_own ? NULL : ft_cells_page_get_cells (self)->extras->arrays[selected - n_own].name;
  ft_page_refresh (FT_PAGE (self));
}

void
ft_cells_page_choose_gene (FtCellsPage *self, const char *gene)
{
  self->gene = g_intern_string (gene);
  self->colour = self->number = (FtTrait){ FT_TRAIT_GENE, self->gene };
  ft_page_refresh (FT_PAGE (self));
}

void
ft_cells_page_bind_choices (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, FtCellsPage, colour_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, embedding_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, number_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, group_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, split_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, state_colour_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, map_gene);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, violin_gene);
  gtk_widget_class_bind_template_callback (klass, on_trait_chosen);
  gtk_widget_class_bind_template_callback (klass, on_embedding_chosen);
  gtk_widget_class_bind_template_callback (klass, ft_cells_page_choose_gene);
}
