/* A flux map of the reactions around one metabolite. As they are written, those on the left make it and those on the
 * right use it, so the drawing holds still when a flux turns round. */
#include "figure/cobra/ft-flux-map-private.h"
#include "model/ft-drawing.h"
#include "model/ft-model-edit.h"

#define MOST_ROWS 5
#define COLUMN_WIDTH 380.0
#define ROW_HEIGHT 85.0

/* How far an arrow's middle is along the way from the centre to its partner. */
#define HUB_REACH 0.68

static int
compare_fluxes (gconstpointer a, gconstpointer b, gpointer fluxes)
{
  const double first = fabs (((const double *) fluxes)[*(const size_t *) a]);
  const double second = fabs (((const double *) fluxes)[*(const size_t *) b]);

  return (first < second) - (first > second);
}

/* Returns an array of size_t. */
static GArray *
dup_reactions (const FtFluxMapSpec *spec)
{
  GArray *reactions = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (size_t i = 0; i < spec->network->n_reactions; i++)
    if (ft_reaction_involves (&spec->network->reactions[i], spec->metabolite))
      g_array_append_val (reactions, i);
  if (reactions->len > MOST_ROWS && spec->fluxes != NULL)
    g_array_sort_with_data (reactions, compare_fluxes, (gpointer) spec->fluxes);
  return reactions;
}

/* By BiGG's ids. In a small model, some are as rare as any intermediate. */
static gboolean
is_cofactor (const FtMetabolite *metabolite)
{
  static const char *const prefixes[] = { "amp_", "adp_", "atp_",  "gdp_",  "gtp_",   "ppi_", "coa_",
                                          "co2_", "nad_", "nadh_", "nadp_", "nadph_", "q8_",  "q8h2_" };

  for (size_t i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (metabolite->id, prefixes[i]))
      return TRUE;
  return FALSE;
}

/* How many reactions each metabolite is in, with a known cofactor counted as in all. */
static size_t *
dup_degrees (const FtModel *network)
{
  size_t *degrees = g_new0 (size_t, network->n_metabolites);

  for (size_t i = 0; i < network->n_reactions; i++)
    for (size_t j = 0; j < network->reactions[i].n_participants; j++)
      degrees[network->reactions[i].participants[j].metabolite]++;
  for (size_t i = 0; i < network->n_metabolites; i++)
    if (is_cofactor (&network->metabolites[i]))
      degrees[i] += network->n_reactions;
  return degrees;
}

static gboolean
makes (const FtReaction *reaction, size_t metabolite)
{
  for (size_t i = 0; i < reaction->n_participants; i++)
    if (reaction->participants[i].metabolite == metabolite)
      return reaction->participants[i].is_product;
  return FALSE;
}

/* What @centre comes from or becomes: itself in another compartment, or else the rarest metabolite across the arrow,
 * since cofactors are common. Returns a position among the participants, or FT_NONE. */
static size_t
choose_partner (const FtModel *network, const FtReaction *reaction, size_t centre, const size_t *degrees)
{
  size_t best = FT_NONE;

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const size_t other = reaction->participants[i].metabolite;

      if (other == centre || !reaction->participants[i].is_product == !makes (reaction, centre))
        continue;
      if (network->metabolites[other].name == network->metabolites[centre].name)
        return i;
      if (best == FT_NONE || degrees[other] < degrees[reaction->participants[best].metabolite])
        best = i;
    }
  return best;
}

/* Each arrow has copies of its own, so that no two cross. */
static size_t
add_metabolite (FtModel *model, const FtModel *network, size_t metabolite, FtPlace place)
{
  const FtMetabolite *original = &network->metabolites[metabolite];
  FtMetabolite *copy = ft_model_add_metabolite (model, original->id, 0);
  g_autofree char *placed =
      g_strdup_printf ("%s [%s]", original->name, network->compartments[original->compartment].id);

  copy->place = place;
  copy->name = network->n_compartments > 1 ? g_intern_string (placed) : original->name;
  return model->n_metabolites - 1;
}

static void
add_reaction (FtModel *model, const FtFluxMapSpec *spec, const FtReaction *original, const size_t *degrees, FtPoint end)
{
  const size_t partner = choose_partner (spec->network, original, spec->metabolite, degrees);
  const double reach = partner != FT_NONE ? HUB_REACH : 0.9;
  FtReaction *copy = ft_model_add_reaction (model, original->id);

  copy->name = original->name;
  copy->place = ft_place_at (reach * end.x, reach * end.y);
  for (size_t i = 0; i < original->n_participants; i++)
    {
      FtParticipant participant = original->participants[i];

      /* The rest would crowd the drawing. The tooltip has the whole equation. */
      if (i != partner && participant.metabolite != spec->metabolite)
        continue;
      participant.metabolite =
          i == partner ? add_metabolite (model, spec->network, participant.metabolite, ft_place_at (end.x, end.y)) : 0;
      FT_APPEND (copy->participants, copy->n_participants, participant);
    }
}

FtPathway *
ft_flux_map_new_neighbourhood (const FtFluxMapSpec *spec)
{
  const FtModel *network = spec->network;
  g_autoptr (GArray) found = dup_reactions (spec);
  g_autofree size_t *degrees = dup_degrees (network);
  g_autofree char *label = ft_model_dup_metabolite_label (network, spec->metabolite);
  size_t reactions[2 * MOST_ROWS] = { 0 };
  size_t n_shown = 0;
  FtModel *model = ft_flux_map_new_model (spec, network->metabolites[spec->metabolite].id);
  double n_rows[2] = { 0, 0 };
  double rows[2] = { 0, 0 };

  add_metabolite (model, network, spec->metabolite, ft_place_at (0, 0));
  for (guint i = 0; i < found->len; i++)
    {
      const size_t reaction = g_array_index (found, size_t, i);
      double *n_on_side = &n_rows[makes (&network->reactions[reaction], spec->metabolite)];

      if (*n_on_side >= MOST_ROWS)
        continue;
      (*n_on_side)++;
      reactions[n_shown++] = reaction;
    }
  for (size_t i = 0; i < n_shown; i++)
    {
      const FtReaction *reaction = &network->reactions[reactions[i]];
      const gboolean is_left = makes (reaction, spec->metabolite);

      add_reaction (model, spec, reaction, degrees,
                    (FtPoint){ is_left ? -COLUMN_WIDTH : COLUMN_WIDTH,
                               ROW_HEIGHT * (rows[is_left]++ - (n_rows[is_left] - 1) / 2) });
    }

  FtPathway *self = ft_pathway_alloc (model, FALSE);
  g_autofree char *note = g_strdup_printf (spec->fluxes != NULL ? "%zu of %u reactions: the largest on each side"
                                                                : "The first %zu reactions of %u",
                                           n_shown, found->len);

  self->hides_regions = TRUE;
  self->parent.title = g_strdup_printf ("%s: fluxes around %s", network->name, label);
  ft_flux_map_finish_cards (self, spec, reactions);
  if (n_shown < found->len)
    ft_legend_add_ink (&self->parent.key, FT_SWATCH_DIAMOND, FT_INK_DIM, note);
  return self;
}
