/* The Map and Violins tabs, and naming the selected cells. */
#include "app/cells/ft-cells-page-private.h"
#include "app/widgets/ft-choices.h"
#include "base/ft-i18n.h"
#include "model/ft-cells-edit.h"

#define MAX_LISTED_LABELS 500
#define N_SHARES_TOLD 3

/* Returns FALSE, having invited the user to run it, if @trait needs a result that the project lacks. */
static gboolean
check_scored (FtCellsPage *self, FtTrait trait)
{
  if (!ft_trait_is_scored (trait) || ft_project_get_result (self->project, &ft_analysis_scores) != NULL)
    return TRUE;
  ft_cells_page_invite (self, _ ("Score the Cells"),
                        _ ("Phases and scores are worked out for the cells that pass the filters."), _ ("Score Cells"),
                        "win.run");
  return FALSE;
}

void
ft_cells_page_show_map (FtCellsPage *self)
{
  static const FtOptionSpec *const steps[] = { &ft_option_cell_resolution,
                                               &ft_option_cell_neighbours,
                                               &ft_option_harmony,
                                               &ft_option_cell_components,
                                               &ft_option_variable_genes,
                                               &ft_option_seed,
                                               NULL };
  const FtCellScene scene = ft_cells_page_get_scene (self);

  ft_settings_show_some (self->map_settings, ft_cells_page_get_session (self), &ft_analysis_cells, steps);
  if (scene.embedding == NULL && ft_project_get_result (self->project, &ft_analysis_cells) == NULL)
    ft_cells_page_invite (self, _ ("Cluster and Map the Cells"),
                          _ ("Poor cells are left out, the samples are brought into line, and like cells are placed "
                             "together on a UMAP."),
                          _ ("Cluster Cells"), "win.run");
  else
    check_scored (self, scene.colour);
  ft_figure_slot_show (
      &self->slots[FT_SLOT_MAP],
      &(FtCellScene){ .project = scene.project, .embedding = scene.embedding, .colour = scene.colour });
}

void
ft_cells_page_show_violins (FtCellsPage *self)
{
  FtCellScene scene = ft_cells_page_get_scene (self);

  if (scene.number.kind == FT_TRAIT_NONE)
    ft_cells_page_invite (self, _ ("Choose a Gene"),
                          _ ("Type its name on the right to compare it between groups of cells."), NULL, NULL);
  else if (check_scored (self, scene.number) && check_scored (self, scene.group))
    check_scored (self, scene.split);
  scene.colour = (FtTrait){ 0 };
  ft_figure_slot_show (&self->slots[FT_SLOT_VIOLINS], &scene);
}

/* Such as "Type: Neuron 80%, Astrocyte 15%", for the commonest. */
static void
append_shares (GString *text, const FtCellsPage *self, FtTraitKind kind, const guint8 *selection, size_t n_selected)
{
  g_auto (FtTraitValues) values = ft_trait_read ((FtTrait){ kind, NULL }, self->project);

  if (values.labels == NULL)
    return;

  const guint n_names = values.labels->names->len;
  g_autofree size_t *counts = g_new0 (size_t, n_names + 1);

  for (size_t cell = 0; cell < values.labels->n_items; cell++)
    if (selection[cell] != 0 && values.labels->codes[cell] != FT_UNLABELLED)
      counts[values.labels->codes[cell]]++;
  for (size_t place = 0; place < N_SHARES_TOLD; place++)
    {
      guint best = 0;

      for (guint code = 1; code < n_names; code++)
        best = counts[code] > counts[best] ? code : best;

      const double percent = 100.0 * (double) counts[best] / (double) n_selected;

      if (percent < 0.5)
        return;
      if (place == 0)
        g_string_append_printf (text, _ ("%s%s: "), text->len > 0 ? "\n" : "", values.heading);
      g_string_append_printf (text, _ ("%s%s (%.0f%%)"), place > 0 ? ", " : "",
                              (const char *) values.labels->names->pdata[best], percent);
      counts[best] = 0;
    }
}

static size_t
count_selected (GBytes *selection)
{
  size_t n_cells = 0;
  const guint8 *marks = selection != NULL ? g_bytes_get_data (selection, &n_cells) : NULL;
  size_t n_selected = 0;

  for (size_t cell = 0; cell < n_cells; cell++)
    n_selected += marks[cell] != 0;
  return n_selected;
}

static FtTraitValues
read_groups (const FtCellsPage *self)
{
  return ft_trait_read (ft_cells_page_get_scene (self).group, self->project);
}

/* Choosing one selects its cells, so the dropdown always goes back to its prompt. */
static void
show_groups (FtCellsPage *self)
{
  g_auto (FtTraitValues) groups = read_groups (self);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  g_autofree char *prompt = g_strdup_printf (_ ("Select by “%s”…"), groups.heading);

  g_strv_builder_add (names, prompt);
  for (guint code = 0; groups.labels != NULL && code < MIN (groups.labels->names->len, MAX_LISTED_LABELS); code++)
    g_strv_builder_add (names, groups.labels->names->pdata[code]);
  ft_choices_show (self->label_choice, names, 0, self);
}

void
ft_cells_page_show_selected_cells (FtCellsPage *self)
{
  GBytes *selection = ft_session_get_cell_selection (ft_cells_page_get_session (self));
  const FtCellScene scene = ft_cells_page_get_scene (self);
  const size_t n_selected = count_selected (selection);
  g_autofree char *title =
      g_strdup_printf (ngettext ("%zu cell selected", "%zu cells selected", n_selected), n_selected);
  g_autoptr (GString) text = g_string_new (NULL);

  for (FtTraitKind kind = FT_TRAIT_CLUSTER; n_selected > 0 && kind <= FT_TRAIT_SAMPLE; kind++)
    append_shares (text, self, kind, g_bytes_get_data (selection, NULL), n_selected);
  gtk_label_set_text (self->selection_title, n_selected > 0 ? title : _ ("Name Cells"));
  gtk_label_set_text (self->selection_text,
                      n_selected > 0 ? text->str
                                     : _ ("Drag around cells, or click a cluster; hold Shift to add more. Scroll to "
                                          "zoom, and drag with Ctrl to pan."));
  gtk_widget_set_visible (self->naming_box, n_selected > 0);
  show_groups (self);
  ft_figure_slot_show (&self->slots[FT_SLOT_SELECTION], &(FtCellScene){ .project = scene.project,
                                                                        .embedding = scene.embedding,
                                                                        .number = scene.number,
                                                                        .selection = selection });
}

static void
on_label_chosen (GtkDropDown *dropdown, GParamSpec *property, FtCellsPage *self)
{
  if (gtk_drop_down_get_selected (dropdown) == 0)
    return;

  g_auto (FtTraitValues) groups = read_groups (self);
  const guint32 code = gtk_drop_down_get_selected (dropdown) - 1;
  guint8 *marks = g_new (guint8, groups.labels->n_items);
  g_autoptr (GBytes) selection = g_bytes_new_take (marks, groups.labels->n_items);

  for (size_t cell = 0; cell < groups.labels->n_items; cell++)
    marks[cell] = groups.labels->codes[cell] == code;
  ft_session_select_cells (ft_cells_page_get_session (self), count_selected (selection) > 0 ? selection : NULL);
  show_groups (self);
}

static void
name_selection (FtCellsPage *self, const char *name)
{
  FtSession *session = ft_cells_page_get_session (self);
  GBytes *selection = ft_session_get_cell_selection (session);
  const size_t n = count_selected (selection);

  if (n == 0)
    return;

  g_autofree char *label =
      *name != '\0' ? g_strdup_printf (n == 1 ? "Name %zu cell “%s”" : "Name %zu cells “%s”", n, name)
                    : g_strdup_printf (n == 1 ? "Remove the type of %zu cell" : "Remove the type of %zu cells", n);
  g_autofree char *news =
      *name != '\0'
          ? g_strdup_printf (ngettext ("Named %zu cell “%s”", "Named %zu cells “%s”", n), n, name)
          : g_strdup_printf (ngettext ("Removed the type of %zu cell", "Removed the type of %zu cells", n), n);

  ft_cells_page_edit (
      self, ft_cells_name_selection (ft_cells_page_get_cells (self), g_bytes_get_data (selection, NULL), name), label);
  ft_session_announce (session, news);
  gtk_editable_set_text (self->type_name, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  ft_session_select_cells (session, NULL);
}

static void
on_name_given (FtCellsPage *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->type_name)));

  if (*name != '\0')
    name_selection (self, name);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->type_name));
}

static void
on_unname_clicked (FtCellsPage *self)
{
  name_selection (self, "");
}

static void
on_unselect_clicked (FtCellsPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->map));
  ft_session_select_cells (ft_cells_page_get_session (self), NULL);
}

static void
on_show_all_clicked (FtCellsPage *self)
{
  ft_map_view_show_all (self->map);
}

static void
take_map (FtPage *owner, FtFigure *figure)
{
  ft_map_view_take_map (FT_CELLS_PAGE (owner)->map, figure);
}

static void
take_selection_violins (FtPage *owner, FtFigure *figure)
{
  FtFigureView *view = FT_CELLS_PAGE (owner)->selection_violins;

  gtk_widget_set_visible (GTK_WIDGET (view), figure != NULL);
  ft_figure_view_take_figure (view, figure);
}

static void
take_violins (FtPage *owner, FtFigure *figure)
{
  ft_figure_view_take_figure (FT_CELLS_PAGE (owner)->violins, figure);
}

void
ft_cells_page_init_map (FtCellsPage *self)
{
  FtPage *owner = FT_PAGE (self);

  self->slots[FT_SLOT_MAP] = (FtFigureSlot){ .owner = owner, .make = ft_cell_scene_new_map, .take = take_map };
  self->slots[FT_SLOT_VIOLINS] =
      (FtFigureSlot){ .owner = owner, .make = ft_cell_scene_new_violins, .take = take_violins };
  self->slots[FT_SLOT_SELECTION] =
      (FtFigureSlot){ .owner = owner, .make = ft_cell_scene_new_selection_violins, .take = take_selection_violins };
}

void
ft_cells_page_bind_map (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, FtCellsPage, map);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, selection_title);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, selection_text);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, label_choice);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, naming_box);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, type_name);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, selection_violins);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, map_settings);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, violins);
  gtk_widget_class_bind_template_callback (klass, on_label_chosen);
  gtk_widget_class_bind_template_callback (klass, on_name_given);
  gtk_widget_class_bind_template_callback (klass, on_unname_clicked);
  gtk_widget_class_bind_template_callback (klass, on_unselect_clicked);
  gtk_widget_class_bind_template_callback (klass, on_show_all_clicked);
}
