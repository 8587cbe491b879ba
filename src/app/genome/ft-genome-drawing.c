/* The canvas, and the choice of what it draws. */
#include "app/genome/ft-genome-page-private.h"
#include "app/widgets/ft-choices.h"
#include "base/ft-i18n.h"
#include "formats/escher/ft-escher-map.h"

static const char *const drawing_titles[FT_N_DRAWINGS] = { N_ ("Escher map"), N_ ("Whole model"),
                                                           N_ ("Around a metabolite") };

static gboolean
is_offered (FtGenomePage *self, FtDrawingKind kind)
{
  if (kind == FT_DRAWING_ESCHER)
    return self->known_map != NULL;
  return kind != FT_DRAWING_WHOLE || ft_network_can_be_drawn_whole (self->network);
}

/* Pyruvate is a crossroads that nearly every model has. */
static size_t
choose_metabolite (const FtModel *network)
{
  const size_t cytosolic = ft_model_find_metabolite (network, "pyr_c");

  for (size_t i = 0; cytosolic == FT_NONE && i < network->n_metabolites; i++)
    if (g_ascii_strcasecmp (network->metabolites[i].name, "pyruvate") == 0)
      return i;
  return cytosolic != FT_NONE ? cytosolic : 0;
}

void
ft_genome_page_list_metabolites (FtGenomePage *self)
{
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (size_t i = 0; i < self->network->n_metabolites; i++)
    {
      g_autofree char *label =
          g_strdup_printf ("%s (%s)", self->network->metabolites[i].name, self->network->metabolites[i].id);

      g_strv_builder_add (labels, label);
    }
  self->metabolite = choose_metabolite (self->network);
  ft_choices_show (self->metabolites, labels, (guint) self->metabolite, self);
}

void
ft_genome_page_choose_drawing (FtGenomePage *self, const FtProject *project, gboolean is_new_model)
{
  const FtTableSet *map = ft_assets_get_attachment (project->inputs.assets, FT_ESCHER_ATTACHMENT);
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();
  guint position = 0;

  /* A map that was there before the model is probably of another. */
  if (is_new_model || map != self->known_map)
    self->drawing = map != self->known_map ? FT_DRAWING_ESCHER : FT_DRAWING_WHOLE;
  self->known_map = map;
  while (!is_offered (self, self->drawing))
    self->drawing++;
  for (FtDrawingKind kind = 0; kind < FT_N_DRAWINGS; kind++)
    if (is_offered (self, kind))
      {
        g_strv_builder_add (titles, _ (drawing_titles[kind]));
        position += kind < self->drawing;
      }
  ft_choices_show (self->drawings, titles, position, self);
}

static const FtModel *
get_drawn (FtGenomePage *self)
{
  return ft_pathway_get_model (ft_pathway_from_figure (ft_canvas_get_figure (self->canvas)));
}

/* A map may have a reaction twice, and the one that was clicked stays selected. */
static void
show_selected (FtGenomePage *self)
{
  const FtPiece before = ft_canvas_get_view (self->canvas)->selected;
  const FtModel *drawn = get_drawn (self);
  const char *id = self->reaction != FT_NONE ? self->network->reactions[self->reaction].id : "";
  const size_t arrow = ft_model_find_reaction (drawn, id);

  if (before.kind == FT_PIECE_REACTION ? before.index < drawn->n_reactions && drawn->reactions[before.index].id == id
                                       : arrow == FT_NONE && self->drawing != FT_DRAWING_NEIGHBOURHOOD)
    return;
  ft_canvas_set_selected (self->canvas, (FtPiece){ arrow != FT_NONE ? FT_PIECE_REACTION : FT_PIECE_NONE, arrow });
}

static void
show_conflict (FtGenomePage *self)
{
  const size_t n_bounds = self->display != NULL ? self->display->n_conflict : 0;
  g_autofree size_t *arrows = g_new (size_t, n_bounds);
  size_t n_arrows = 0;

  for (size_t i = 0; i < n_bounds; i++)
    {
      arrows[n_arrows] =
          ft_model_find_reaction (get_drawn (self), self->network->reactions[self->display->conflict[i].reaction].id);
      n_arrows += arrows[n_arrows] != FT_NONE;
    }
  ft_canvas_set_conflicts (self->canvas, arrows, n_arrows);
}

void
ft_genome_page_show_drawing (FtGenomePage *self, FtFigure *figure)
{
  const char *search = gtk_editable_get_text (self->search);

  if (figure != NULL && figure != ft_canvas_get_figure (self->canvas))
    ft_canvas_take_figure (self->canvas, ft_figure_ref (figure));
  show_selected (self);
  show_conflict (self);

  /* A gene, or a reaction that is not drawn, would only make everything faint. */
  const FtPiece match =
      ft_pathway_search (ft_pathway_from_figure (ft_canvas_get_figure (self->canvas)), (FtPiece){ 0 }, search);

  ft_canvas_set_search (self->canvas, match.kind != FT_PIECE_NONE ? search : NULL);
}

static void
go_to_metabolite (FtGenomePage *self, size_t metabolite)
{
  self->drawing = FT_DRAWING_NEIGHBOURHOOD;
  gtk_drop_down_set_selected (self->metabolites, (guint) metabolite);
  gtk_drop_down_set_selected (self->views, FT_GENOME_FLUXES);
  ft_page_refresh (FT_PAGE (self));
}

static void
on_picked (FtGenomePage *self)
{
  const FtPiece piece = ft_canvas_get_view (self->canvas)->selected;
  const FtModel *drawn = get_drawn (self);
  const size_t metabolite = piece.kind == FT_PIECE_METABOLITE
                                ? ft_model_find_metabolite (self->network, drawn->metabolites[piece.index].id)
                                : FT_NONE;

  ft_genome_page_select (self, piece.kind == FT_PIECE_REACTION
                                   ? ft_model_find_reaction (self->network, drawn->reactions[piece.index].id)
                                   : FT_NONE);
  if (metabolite != FT_NONE)
    gtk_drop_down_set_selected (self->metabolites, (guint) metabolite);
}

static void
on_drawing_chosen (FtGenomePage *self)
{
  guint position = 0;

  for (FtDrawingKind kind = 0; kind < FT_N_DRAWINGS; kind++)
    if (is_offered (self, kind) && position++ == gtk_drop_down_get_selected (self->drawings))
      self->drawing = kind;
  ft_page_refresh (FT_PAGE (self));
}

static void
on_metabolite_chosen (FtGenomePage *self)
{
  /* Searching the list may leave it with nothing chosen. */
  if (gtk_drop_down_get_selected (self->metabolites) < self->network->n_metabolites)
    self->metabolite = gtk_drop_down_get_selected (self->metabolites);
  ft_page_refresh (FT_PAGE (self));
}

static void
show_metabolite (GtkWidget *page, const char *action, GVariant *id)
{
  FtGenomePage *self = FT_GENOME_PAGE (page);

  go_to_metabolite (self, ft_model_find_metabolite (self->network, g_variant_get_string (id, NULL)));
}

static void
show_reaction (GtkWidget *page, const char *action, GVariant *id)
{
  FtGenomePage *self = FT_GENOME_PAGE (page);

  gtk_editable_set_text (self->search, "");
  ft_genome_page_select (self, ft_model_find_reaction (self->network, g_variant_get_string (id, NULL)));
}

static void
zoom (GtkWidget *page, const char *action, GVariant *sense)
{
  if (g_variant_get_int32 (sense) == 0)
    ft_canvas_fit (FT_GENOME_PAGE (page)->canvas);
  else
    ft_canvas_zoom (FT_GENOME_PAGE (page)->canvas, g_variant_get_int32 (sense));
}

static void
on_search_activated (FtGenomePage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->canvas)))
    ft_canvas_pick_match (self->canvas, FALSE);
}

void
ft_genome_page_install_drawing_actions (GtkWidgetClass *klass)
{
  gtk_widget_class_install_action (klass, "genome.show-metabolite", "s", show_metabolite);
  gtk_widget_class_install_action (klass, "genome.show-reaction", "s", show_reaction);
  gtk_widget_class_install_action (klass, "genome.zoom", "i", zoom);
}

void
ft_genome_page_init_drawing (FtGenomePage *self)
{
  ft_canvas_lock (self->canvas);
  g_signal_connect_object (self->canvas, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->drawings, "notify::selected", G_CALLBACK (on_drawing_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->metabolites, "notify::selected", G_CALLBACK (on_metabolite_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "search-changed", G_CALLBACK (ft_page_refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "activate", G_CALLBACK (on_search_activated), self, G_CONNECT_SWAPPED);
}
