/* The fluxes themselves, as violins, on a map and on the pathway; and what moves them. */
#include "project/cellflux/ft-flux-figures.h"

#include "figure/cellflux/ft-flux-plots.h"
#include "figure/cells/ft-label-violins.h"
#include "figure/cells/ft-map-figure.h"
#include "figure/cobra/ft-flux-map.h"
#include "figure/ft-page.h"
#include "project/cellflux/ft-cell-flux.h"

/* With more violins than this, the samples are pooled. */
#define MOST_VIOLINS 60

static gboolean
is_chosen (const FtFluxAtlas *atlas, const FtFluxViewFlux *flux, guint32 step, guint32 sample)
{
  return atlas->steps->codes[flux->reaction] == step &&
         (sample == FT_UNLABELLED || atlas->samples->codes[flux->group] == sample);
}

/* Unlabelled items, with the names and so the colours of @model. */
static FtLabels *
new_labels_like (const FtLabels *model, size_t n_items)
{
  FtLabels *labels = ft_labels_new (n_items);

  for (guint i = 0; i < model->names->len; i++)
    ft_labels_add (labels, model->names->pdata[i]);
  return labels;
}

FtFigure *
ft_figure_new_flux_violins (const FtFluxAtlas *atlas, guint32 step, guint32 sample)
{
  const FtFluxView *view = atlas->view;
  size_t n = 0;
  size_t n_violins = 0;

  for (const FtFluxViewFlux *flux = view->fluxes; flux < view->fluxes + view->n_fluxes; flux++)
    if (is_chosen (atlas, flux, step, sample))
      {
        n += view->groups[flux->group].n_cells;
        n_violins++;
      }

  g_autoptr (FtLabels) samples = new_labels_like (atlas->samples, n);
  g_autoptr (FtLabels) types = new_labels_like (atlas->types, n);
  g_autofree float *values = g_new (float, n + 1);
  const gboolean is_by_sample = sample == FT_UNLABELLED && samples->names->len > 1 && n_violins <= MOST_VIOLINS;
  const char *name = atlas->steps->names->pdata[step];
  g_autofree char *title = g_strdup_printf (
      "%s in %s", name, sample != FT_UNLABELLED ? (char *) samples->names->pdata[sample] : "all samples");

  n = 0;
  for (const FtFluxViewFlux *flux = view->fluxes; flux < view->fluxes + view->n_fluxes; flux++)
    for (size_t i = 0; is_chosen (atlas, flux, step, sample) && i < view->groups[flux->group].n_cells; i++)
      {
        samples->codes[n] = atlas->samples->codes[flux->group];
        types->codes[n] = atlas->types->codes[flux->group];
        values[n++] = flux->values[i];
      }
  return ft_figure_new_label_violins (&(FtLabelViolinsSpec){ .title = is_by_sample ? name : title,
                                                             .value_title = "Flux (relative)",
                                                             .values = values,
                                                             .labels = is_by_sample ? samples : types,
                                                             .split = is_by_sample ? types : NULL });
}

static FtFigure *
new_map (const FtFluxAtlas *atlas, const FtFluxPlaces *places, FtCellMapSpec spec)
{
  const FtCells *cells = atlas->view->cells;
  const char *sample = places->sample != FT_UNLABELLED ? atlas->samples->names->pdata[places->sample] : NULL;
  const guint32 code = sample != NULL ? ft_labels_find (cells->samples, sample) : FT_UNLABELLED;
  g_autofree float *shown = FT_DUP (places->places, 2 * ft_cells_count (cells));
  g_autofree char *title = sample != NULL ? g_strdup_printf ("%s in %s", spec.title, sample) : g_strdup (spec.title);
  g_autofree char *x_title = places->name != NULL ? g_strdup_printf ("%s 1", places->name) : NULL;
  g_autofree char *y_title = places->name != NULL ? g_strdup_printf ("%s 2", places->name) : NULL;

  for (size_t cell = 0; sample != NULL && cell < ft_cells_count (cells); cell++)
    if (cells->samples->codes[cell] != code)
      shown[2 * cell] = shown[2 * cell + 1] = NAN;
  spec.title = title;
  spec.n_cells = ft_cells_count (cells);
  spec.places = shown;
  spec.x_title = x_title;
  spec.y_title = y_title;
  spec.expression = cells->expression;
  spec.notes = cells->types;
  return ft_figure_new_cell_map (&spec);
}

FtFigure *
ft_figure_new_flux_on_map (const FtFluxAtlas *atlas, guint32 step, const FtFluxPlaces *places)
{
  g_autofree float *values = ft_flux_atlas_dup_step_fluxes (atlas, step);

  return new_map (atlas, places,
                  (FtCellMapSpec){
                      .title = atlas->steps->names->pdata[step], .values = values, .colour_title = "Flux (relative)" });
}

FtFigure *
ft_figure_new_flux_cluster_map (const FtFluxAtlas *atlas, const FtResult *clusters, const FtFluxPlaces *places)
{
  g_autoptr (FtLabels) rows = ft_flux_atlas_dup_clusters (atlas, clusters);

  if (rows == NULL)
    return NULL;

  g_autoptr (FtLabels) labels = new_labels_like (rows, ft_cells_count (atlas->view->cells));
  size_t row = 0;

  for (const FtFluxViewGroup *group = atlas->view->groups; group < atlas->view->groups + atlas->view->n_groups; group++)
    for (size_t i = 0; i < group->n_cells; i++)
      labels->codes[group->cells[i]] = rows->codes[row++];
  return new_map (atlas, places,
                  (FtCellMapSpec){ .title = "Flux clusters", .labels = labels, .colour_title = "Cluster" });
}

/* For each of the model's reactions, the worst of those that stand for it. */
static FtFluxVerdict *
dup_model_verdicts (const FtFluxAtlas *atlas, size_t group)
{
  const FtFluxView *view = atlas->view;
  const FtTable *members = ft_table_set_get_table (view->tables, "members");
  g_autofree FtFluxVerdict *own = g_new0 (FtFluxVerdict, view->n_reactions);
  FtFluxVerdict *verdicts = g_new0 (FtFluxVerdict, atlas->model->n_reactions);

  for (size_t i = 0; i < view->n_fluxes; i++)
    if (view->fluxes[i].group == group)
      own[view->fluxes[i].reaction] = view->fluxes[i].verdict;
  for (size_t row = 0; row < ft_table_get_n_rows (members); row++)
    {
      const size_t reaction = ft_flux_view_find_reaction (view, ft_table_read_text (members, row, "reaction"));
      const size_t member = ft_model_find_reaction (atlas->model, ft_table_read_text (members, row, "member"));

      if (reaction != FT_NONE && member != FT_NONE)
        verdicts[member] = MAX (verdicts[member], own[reaction]);
    }
  return verdicts;
}

FtFigure *
ft_figure_new_group_pathway (const FtFluxAtlas *atlas, size_t group)
{
  if (!ft_network_can_be_drawn_whole (atlas->model))
    return NULL;

  const char *sample = ft_labels_get (atlas->samples, group);
  g_autofree double *fluxes = ft_flux_view_dup_model_fluxes (atlas->view, group, atlas->model);
  g_autofree FtFluxVerdict *verdicts = dup_model_verdicts (atlas, group);
  g_autofree char *title = g_strdup_printf ("Mean fluxes in %s: %s", sample, ft_labels_get (atlas->types, group));

  return ft_figure_new_cell_pathway (&(FtCellPathwaySpec){ title, atlas->model, sample, fluxes, verdicts });
}

static GArray *
new_rows (void)
{
  return g_array_sized_new (FALSE, FALSE, sizeof (FtSeedRow), 1);
}

/* @labels takes @label. */
static void
add_row (GArray *rows, GPtrArray *labels, char *label, const FtTable *table, size_t row, const char *column)
{
  const FtSeedRow item = { label,
                           { ft_table_read_number (table, row, column), ft_table_read_number (table, row, "low"),
                             ft_table_read_number (table, row, "high") } };

  g_ptr_array_add (labels, label);
  g_array_append_val (rows, item);
}

FtFigure *
ft_figure_new_gene_sensitivity (const FtFluxAtlas *atlas, guint32 step, guint32 sample)
{
  const FtTable *table = ft_table_set_get_table (atlas->view->tables, "sensitivity");
  const char *name = atlas->samples->names->pdata[sample];
  const size_t samples = ft_table_find_column (table, "sample");
  g_autoptr (GArray) rows = new_rows ();
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title = g_strdup_printf ("%s in %s", (char *) atlas->steps->names->pdata[step], name);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      if (!g_str_equal (ft_table_get_text (table, row, samples), name))
        continue;

      const size_t reaction = ft_flux_view_find_reaction (atlas->view, ft_table_read_text (table, row, "reaction"));
      const char *type = ft_table_read_text (table, row, "type");

      if (reaction != FT_NONE && atlas->steps->codes[reaction] == step)
        add_row (rows, labels,
                 g_strjoin (", ", ft_table_read_text (table, row, "gene"), *type != '\0' ? type : NULL, NULL), table,
                 row, "mean");
    }
  return ft_figure_new_seed_ranges (title, "Change in relative flux per unit of log expression",
                                    &g_array_index (rows, FtSeedRow, 0), rows->len);
}

FtFigure *
ft_figure_new_knock_down (const FtFluxAtlas *atlas, const FtResult *knock_down, const char *sample)
{
  const FtTable *table = ft_table_set_get_table (knock_down->tables, "changes");
  const FtOptions *options = knock_down->inputs.options;
  g_autoptr (GArray) rows = new_rows ();
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *title =
      g_strdup_printf ("%s cut to %.0f%% in %s", ft_options_get_text (options, &ft_option_knocked_reaction),
                       100 * ft_options_get_number (options, &ft_option_knocked_remaining), sample);

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_str_equal (ft_table_read_text (table, row, "sample"), sample))
      add_row (rows, labels,
               ft_flux_atlas_dup_reaction_label (atlas, ft_table_read_text (table, row, "reaction"),
                                                 ft_table_read_text (table, row, "type")),
               table, row, "change");
  return ft_figure_new_seed_ranges (title, "Change in mean flux (relative)", &g_array_index (rows, FtSeedRow, 0),
                                    rows->len);
}

FtFigure *
ft_figure_new_knock_down_summary (const FtResult *knock_down)
{
  const FtTable *table = ft_table_set_get_table (knock_down->tables, "changes");

  return ft_table_get_n_rows (table) > 0
             ? ft_figure_new_knock_down (NULL, knock_down, ft_table_read_text (table, 0, "sample"))
             : NULL;
}

/* The step whose mean differs most between the groups. */
static guint32
find_liveliest_step (const FtFluxAtlas *atlas)
{
  const guint n_steps = atlas->steps->names->len;
  g_autofree FtRange *ranges = g_new0 (FtRange, n_steps);
  guint32 best = 0;

  for (guint i = 0; i < n_steps; i++)
    ranges[i] = FT_RANGE_EMPTY;
  for (size_t i = 0; i < atlas->view->n_fluxes; i++)
    ft_range_include (&ranges[atlas->steps->codes[atlas->view->fluxes[i].reaction]], atlas->view->fluxes[i].mean.mean);
  for (guint32 i = 0; i < n_steps; i++)
    if (ranges[i].upper - ranges[i].lower > ranges[best].upper - ranges[best].lower)
      best = i;
  return best;
}

FtFigure *
ft_figure_new_cell_flux_summary (const FtResult *result)
{
  g_autoptr (FtFluxAtlas) atlas = ft_flux_atlas_new (result);

  if (atlas->view->n_fluxes == 0)
    return NULL;

  const guint32 sample = atlas->samples->names->len > 1 ? FT_UNLABELLED : 0;
  FtFigure *shares = ft_figure_new_flux_shares (atlas);
  FtFigure *const figures[] = { shares, ft_figure_new_flux_violins (atlas, find_liveliest_step (atlas), sample),
                                shares == NULL ? ft_figure_new_flux_stress (atlas, 0) : NULL };
  FtPanel panels[G_N_ELEMENTS (figures)];
  size_t n_panels = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i] != NULL)
      panels[n_panels++] = (FtPanel){ figures[i], FALSE };
  return ft_figure_new_page ("Cell fluxes", panels, n_panels);
}
