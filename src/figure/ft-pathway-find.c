/* Finding the pieces of a pathway figure: by point, by direction and by name. */
#include "base/ft-strings.h"
#include "figure/ft-pathway-private.h"
#include "model/ft-drawing.h"
#include "model/ft-equation.h"

/* In going from piece to piece, straying sideways counts this much more than going on. */
#define SIDEWAYS_COST 2.5

const FtModel *
ft_pathway_get_model (const FtPathway *self)
{
  return self->model;
}

static size_t
count_pieces (const FtPathway *self)
{
  return self->model->n_metabolites + self->model->n_reactions;
}

/* Metabolites, then reactions. */
static FtPiece
get_piece (const FtPathway *self, size_t position)
{
  const size_t n_metabolites = self->model->n_metabolites;

  return position < n_metabolites ? (FtPiece){ FT_PIECE_METABOLITE, position }
                                  : (FtPiece){ FT_PIECE_REACTION, position - n_metabolites };
}

/* The first metabolite that a side label names. */
static size_t
get_labelled (const FtModel *model, size_t reaction, gboolean of_products)
{
  for (size_t i = 0; i < model->reactions[reaction].n_participants; i++)
    {
      const FtParticipant *participant = &model->reactions[reaction].participants[i];

      if (!participant->is_product == !of_products &&
          ft_model_is_aside (model, &model->reactions[reaction], participant))
        return participant->metabolite;
    }
  return FT_NONE;
}

FtRect
ft_pathway_get_extent (const FtPathway *self, FtPiece piece)
{
  const FtModel *model = self->model;

  if (piece.kind == FT_PIECE_NONE)
    return self->extent;
  if (piece.index >= (piece.kind == FT_PIECE_REACTION ? model->n_reactions : model->n_metabolites))
    return (FtRect){ 0 };
  if (piece.kind == FT_PIECE_REACTION)
    return ft_rect_around (self->arrows[piece.index].route.hub, 40, 40);
  for (size_t i = 0; ft_rect_is_empty (self->cards[piece.index]) && i < 2 * model->n_reactions; i++)
    if (get_labelled (model, i / 2, i % 2 == 1) == piece.index)
      return self->arrows[i / 2].sides[i % 2].tag.box;
  return self->cards[piece.index];
}

FtPiece
ft_pathway_find (const FtPathway *self, FtPoint point, double reach)
{
  FtPiece nearest = { 0 };

  for (size_t i = self->model->n_metabolites; i-- > 0;)
    if (ft_rect_contains (self->cards[i], point))
      return (FtPiece){ FT_PIECE_METABOLITE, i };
  for (size_t i = 0; i < self->model->n_reactions; i++)
    {
      const FtArrow *arrow = &self->arrows[i];

      if (!ft_rect_contains (ft_rect_grow (arrow->extent, fmax (reach, 0)), point))
        continue;
      for (int side = 0; side < 2; side++)
        if (ft_rect_contains (arrow->sides[side].tag.box, point))
          return (FtPiece){ FT_PIECE_METABOLITE, get_labelled (self->model, i, side) };

      const double distance = ft_rect_contains (arrow->value.box, point)
                                  ? 0
                                  : ft_route_get_distance (&arrow->route, point) - arrow->width / 2;

      if (distance < reach)
        {
          reach = distance;
          nearest = (FtPiece){ FT_PIECE_REACTION, i };
        }
    }
  return nearest;
}

FtPiece
ft_pathway_find_towards (const FtPathway *self, FtPiece start, FtPoint direction)
{
  const FtPoint from = ft_rect_get_centre (ft_pathway_get_extent (self, start));
  FtPiece best = start;
  double least = HUGE_VAL;

  for (size_t i = 0; i < count_pieces (self); i++)
    {
      const FtRect extent = ft_pathway_get_extent (self, get_piece (self, i));
      const FtPoint offset = ft_point_step (ft_rect_get_centre (extent), from, -1);
      const double ahead = offset.x * direction.x + offset.y * direction.y;
      const double cost = fabs (ahead) + SIDEWAYS_COST * fabs (offset.x * direction.y - offset.y * direction.x);

      if (!ft_rect_is_empty (extent) && (ahead > 1 || start.kind == FT_PIECE_NONE) && cost < least)
        {
          least = cost;
          best = get_piece (self, i);
        }
    }
  return best;
}

static gboolean
metabolite_matches (const FtMetabolite *metabolite, const char *folded)
{
  return ft_contains_folded (metabolite->name, folded) || ft_contains_folded (metabolite->id, folded);
}

gboolean
ft_pathway_matches (const FtPathway *self, FtPiece piece, const char *search)
{
  g_autofree char *folded = g_strstrip (g_utf8_casefold (search, -1));

  if (piece.kind == FT_PIECE_METABOLITE)
    return metabolite_matches (&self->model->metabolites[piece.index], folded);

  const FtReaction *reaction = &self->model->reactions[piece.index];

  /* A side label is part of its arrow. */
  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtMetabolite *metabolite = &self->model->metabolites[reaction->participants[i].metabolite];

      if (ft_model_is_aside (self->model, reaction, &reaction->participants[i]) &&
          metabolite_matches (metabolite, folded))
        return TRUE;
    }
  return ft_contains_folded (reaction->name, folded) || ft_contains_folded (reaction->id, folded);
}

FtPiece
ft_pathway_search (const FtPathway *self, FtPiece start, const char *search)
{
  const size_t offset = start.kind == FT_PIECE_REACTION ? self->model->n_metabolites : 0;
  const size_t first = start.kind == FT_PIECE_NONE ? 0 : offset + start.index + 1;

  for (size_t i = 0; i < count_pieces (self); i++)
    {
      const FtPiece piece = get_piece (self, (first + i) % count_pieces (self));

      if (ft_pathway_matches (self, piece, search))
        return piece;
    }
  return (FtPiece){ 0 };
}

static char *
dup_card_tooltip (const FtPathway *self, size_t metabolite)
{
  g_autofree char *label = ft_model_dup_metabolite_label (self->model, metabolite);
  const FtMid *mid = &self->mids[metabolite];
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s (%s)", label, self->model->metabolites[metabolite].id);
  for (size_t mass = 0; mass < mid->n_masses; mass++)
    {
      g_string_append_printf (text, "\nM+%zu: ", mass);
      if (isnan (mid->masses[mass].mean))
        g_string_append (text, "not measured");
      else if (isnan (mid->masses[mass].sd))
        g_string_append_printf (text, "%.2f%%", 100 * mid->masses[mass].mean);
      else
        g_string_append_printf (text, "%.2f%% (SD %.2f)", 100 * mid->masses[mass].mean, 100 * mid->masses[mass].sd);
    }
  return g_string_free (text, FALSE);
}

char *
ft_pathway_dup_tooltip (const FtPathway *self, FtPiece piece)
{
  if (piece.kind == FT_PIECE_METABOLITE)
    return dup_card_tooltip (self, piece.index);
  if (self->arrows[piece.index].tooltip != NULL)
    return g_strdup (self->arrows[piece.index].tooltip);

  const FtReaction *reaction = &self->model->reactions[piece.index];
  g_autofree char *equation = ft_equation_format (self->model, reaction);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\nBounds: %g to %g %s", reaction->name, equation, reaction->bounds.lower,
                   reaction->bounds.upper, self->model->flux_unit);
  if (self->arrows[piece.index].detail != NULL)
    g_string_append_printf (text, "\n%s%s", self->arrows[piece.index].detail,
                            self->is_out_of_date ? " (out of date)" : "");
  return g_string_free (text, FALSE);
}
