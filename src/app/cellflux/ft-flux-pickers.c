/* The dropdowns of the Cell fluxes page. */
#include "app/cellflux/ft-cell-flux-page-private.h"
#include "app/session/ft-edit.h"
#include "app/widgets/ft-choices.h"
#include "base/ft-i18n.h"
#include "project/cells/ft-cell-analyses.h"

static gboolean
offers_all_samples (const FtCellFluxPage *self)
{
  return (self->topic == FT_TOPIC_VIOLINS || self->topic == FT_TOPIC_MAP) && self->atlas->samples->names->len > 1;
}

static gboolean
offers_clusters (FtCellFluxPage *self)
{
  const FtProject *project = ft_session_get_state (ft_page_get_session (FT_PAGE (self)));

  return self->topic == FT_TOPIC_MAP &&
         ft_project_is_up_to_date (project, project->current, &ft_analysis_flux_clusters);
}

static gboolean
has_umap (FtCellFluxPage *self)
{
  return ft_project_get_result (ft_session_get_state (ft_page_get_session (FT_PAGE (self))), &ft_analysis_cells) !=
         NULL;
}

static guint32
find_or (const FtLabels *labels, const char *name, guint32 fallback)
{
  const guint32 code = name != NULL ? ft_labels_find (labels, name) : FT_UNLABELLED;

  return code != FT_UNLABELLED ? code : fallback;
}

static const char *
choose_map (FtCellFluxPage *self)
{
  const FtTableSet *extras = self->atlas->view->cells->extras;

  if (self->map_name != NULL && ft_table_set_get_array (extras, self->map_name) != NULL)
    return self->map_name;
  return has_umap (self) || extras->n_arrays == 0 ? NULL : extras->arrays[0].name;
}

static FtFluxChoice
choose (FtCellFluxPage *self)
{
  const FtFluxAtlas *atlas = self->atlas;
  const gboolean shows_all = offers_all_samples (self) && !self->shows_one_sample;

  return (FtFluxChoice){
    .step = self->maps_clusters && offers_clusters (self) ? FT_UNLABELLED : find_or (atlas->steps, self->step, 0),
    .sample = shows_all ? FT_UNLABELLED : find_or (atlas->samples, self->sample, 0),
    .type = find_or (atlas->types, self->type, atlas->main_type),
    .map = choose_map (self),
  };
}

/* Lists @names, after @first unless that is NULL. @code FT_UNLABELLED chooses the first entry. */
static void
show_names (FtCellFluxPage *self, GtkDropDown *dropdown, const char *first, const GPtrArray *names, guint32 code)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  if (first != NULL)
    g_strv_builder_add (labels, first);
  for (guint i = 0; i < names->len; i++)
    g_strv_builder_add (labels, names->pdata[i]);
  ft_choices_show (dropdown, labels, code == FT_UNLABELLED ? 0 : code + (first != NULL ? 1 : 0), self);
}

/* The inverse: an interned name, or NULL for the first entry if that is none of @names. */
static const char *
get_name (GtkDropDown *dropdown, const GPtrArray *names)
{
  const guint n_extra = g_list_model_get_n_items (gtk_drop_down_get_model (dropdown)) - names->len;
  const guint selected = gtk_drop_down_get_selected (dropdown);

  return selected >= n_extra && selected - n_extra < names->len ? g_intern_string (names->pdata[selected - n_extra])
                                                                : NULL;
}

static void
show_maps (FtCellFluxPage *self)
{
  const FtTableSet *extras = self->atlas->view->cells->extras;
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  guint32 code = FT_UNLABELLED;

  for (guint32 i = 0; i < extras->n_arrays; i++)
    {
      g_ptr_array_add (names, g_strdup_printf (_ ("%s, from the file"), extras->arrays[i].name));
      if (extras->arrays[i].name == self->choice.map)
        code = i;
    }
  show_names (self, self->maps, has_umap (self) ? _ ("UMAP") : NULL, names, code);
}

static void
show_knocked (FtCellFluxPage *self, const FtOptions *options)
{
  const FtFluxView *view = self->atlas->view;
  const size_t chosen = ft_flux_view_find_reaction (view, ft_options_get_text (options, &ft_option_knocked_reaction));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (size_t i = 0; i < view->n_reactions; i++)
    g_ptr_array_add (names,
                     ft_flux_atlas_dup_reaction_label (self->atlas, view->reactions[i].id, view->reactions[i].type));
  show_names (self, self->knocked, _ ("Choose a reaction"), names,
              chosen != FT_NONE ? (guint32) chosen : FT_UNLABELLED);
}

static void
show_references (FtCellFluxPage *self, const FtInputs *inputs)
{
  const FtLabels *samples = ft_assets_get_cells (inputs->assets)->samples;
  const char *reference = ft_options_get_text (inputs->options, &ft_option_flux_reference);
  const gboolean has_types =
      self->preview != NULL && self->preview->cohort != NULL && self->preview->cohort->network->has_types;

  show_names (self, self->references, _ ("None"), samples->names, ft_labels_find (samples, reference));
  gtk_widget_set_visible (self->reference_row, *reference != '\0' || (has_types && samples->names->len > 1));
}

static gboolean
needs_sample (const FtCellFluxPage *self)
{
  return self->topic >= FT_TOPIC_VIOLINS && self->topic <= FT_TOPIC_KNOCK_DOWN &&
         self->atlas->samples->names->len > 1 &&
         (self->topic != FT_TOPIC_STRESS || !ft_flux_stress_fits_all (self->atlas));
}

void
ft_cell_flux_page_show_pickers (FtCellFluxPage *self, const FtProject *project)
{
  const FtFluxAtlas *atlas = self->atlas;
  const FtFluxTopic topic = atlas != NULL ? self->topic : FT_TOPIC_INPUTS;
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  for (FtFluxTopic i = 0; i < FT_N_TOPICS; i++)
    g_strv_builder_add (titles, ft_flux_topic_get_title (i));
  ft_choices_show (self->topics, titles, self->topic, self);
  show_references (self, &project->inputs);
  gtk_widget_set_visible (GTK_WIDGET (self->steps),
                          topic == FT_TOPIC_VIOLINS || topic == FT_TOPIC_MAP || topic == FT_TOPIC_SENSITIVITY);
  gtk_widget_set_visible (GTK_WIDGET (self->knocked), topic == FT_TOPIC_KNOCK_DOWN);
  gtk_widget_set_visible (GTK_WIDGET (self->samples), atlas != NULL && needs_sample (self));
  gtk_widget_set_visible (GTK_WIDGET (self->types), topic == FT_TOPIC_TWIN || topic == FT_TOPIC_PATHWAY);
  gtk_widget_set_visible (GTK_WIDGET (self->maps), topic == FT_TOPIC_MAP && atlas->view->cells->extras->n_arrays > 0);
  if (atlas == NULL)
    return;

  self->choice = choose (self);
  show_names (self, self->steps, offers_clusters (self) ? _ ("Flux clusters") : NULL, atlas->steps->names,
              self->choice.step);
  show_names (self, self->samples, offers_all_samples (self) ? _ ("All samples") : NULL, atlas->samples->names,
              self->choice.sample);
  show_names (self, self->types, NULL, atlas->types->names, self->choice.type);
  show_maps (self);
  if (topic == FT_TOPIC_KNOCK_DOWN)
    show_knocked (self, project->inputs.options);
}

static void
on_topic_chosen (FtCellFluxPage *self)
{
  self->topic = MIN (gtk_drop_down_get_selected (self->topics), FT_N_TOPICS - 1);
  ft_page_refresh (FT_PAGE (self));
}

static void
on_step_chosen (FtCellFluxPage *self)
{
  const char *name = get_name (self->steps, self->atlas->steps->names);

  self->maps_clusters = name == NULL;
  self->step = name != NULL ? name : self->step;
  ft_page_refresh (FT_PAGE (self));
}

static void
on_sample_chosen (FtCellFluxPage *self)
{
  FtSession *session = ft_page_get_session (FT_PAGE (self));
  const char *name = get_name (self->samples, self->atlas->samples->names);
  const FtSample *mids = name != NULL ? ft_flux_find_mids (ft_session_get_state (session)->inputs.samples, name) : NULL;

  if (offers_all_samples (self))
    self->shows_one_sample = name != NULL;
  self->sample = name != NULL ? name : self->sample;
  if (mids != NULL)
    ft_session_select (session, mids->name);
  ft_page_refresh (FT_PAGE (self));
}

static void
on_type_chosen (FtCellFluxPage *self)
{
  self->type = get_name (self->types, self->atlas->types->names);
  ft_page_refresh (FT_PAGE (self));
}

static void
on_map_chosen (FtCellFluxPage *self)
{
  const FtTableSet *extras = self->atlas->view->cells->extras;
  const guint index = gtk_drop_down_get_selected (self->maps) - (has_umap (self) ? 1 : 0);

  self->map_name = index < extras->n_arrays ? extras->arrays[index].name : NULL;

  /* Each section of tissue has coordinates of its own. */
  self->shows_one_sample |= g_strcmp0 (self->map_name, "spatial") == 0;
  ft_page_refresh (FT_PAGE (self));
}

static void
on_knocked_chosen (FtCellFluxPage *self)
{
  const guint index = gtk_drop_down_get_selected (self->knocked) - 1;
  const FtFluxView *view = self->atlas->view;

  ft_edit_option (ft_page_get_session (FT_PAGE (self)), &ft_option_knocked_reaction,
                  index < view->n_reactions ? view->reactions[index].id : "", NULL);
}

static void
on_reference_chosen (FtCellFluxPage *self)
{
  FtSession *session = ft_page_get_session (FT_PAGE (self));
  const FtCells *cells = ft_assets_get_cells (ft_session_get_state (session)->inputs.assets);
  const char *name = get_name (self->references, cells->samples->names);

  ft_edit_option (session, &ft_option_flux_reference, name != NULL ? name : "", NULL);
}

void
ft_cell_flux_page_class_add_pickers (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, topics);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, steps);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, knocked);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, samples);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, types);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, maps);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, references);
  gtk_widget_class_bind_template_child (klass, FtCellFluxPage, reference_row);
  gtk_widget_class_bind_template_callback (klass, on_topic_chosen);
  gtk_widget_class_bind_template_callback (klass, on_step_chosen);
  gtk_widget_class_bind_template_callback (klass, on_sample_chosen);
  gtk_widget_class_bind_template_callback (klass, on_type_chosen);
  gtk_widget_class_bind_template_callback (klass, on_map_chosen);
  gtk_widget_class_bind_template_callback (klass, on_knocked_chosen);
  gtk_widget_class_bind_template_callback (klass, on_reference_chosen);
}
