#include "cobra/ft-network.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "twin/ft-conflict.h"

#include <math.h>

#define MAX_NAMED_BOUNDS 12

static const char *
skip_prefix (const char *id)
{
  return g_str_has_prefix (id, "R_") ? id + strlen ("R_") : id;
}

size_t
ft_network_find_reaction (const FtModel *network, const char *id, GError **error)
{
  size_t found = ft_model_find_reaction (network, id);
  size_t n_alike = 0;

  if (found != FT_NONE)
    return found;
  for (size_t i = 0; i < network->n_reactions; i++)
    if (g_ascii_strcasecmp (skip_prefix (network->reactions[i].id), skip_prefix (id)) == 0)
      {
        found = i;
        n_alike++;
      }
  if (n_alike == 1)
    return found;
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("The model has no reaction “%s”."), id);
  return FT_NONE;
}

gboolean
ft_network_has_objective (const FtModel *network)
{
  for (size_t i = 0; i < network->n_reactions; i++)
    if (network->reactions[i].objective != 0.0)
      return TRUE;
  return FALSE;
}

gboolean
ft_network_check_objective (const FtModel *network, GError **error)
{
  return ft_network_has_objective (network) ||
         ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("The model has no objective. Choose the reaction to maximise (--objective on the command line)."));
}

char *
ft_network_dup_objective_text (const FtModel *network)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < network->n_reactions; i++)
    {
      const FtReaction *reaction = &network->reactions[i];

      if (reaction->objective == 0.0)
        continue;
      if (text->len > 0)
        g_string_append (text, reaction->objective > 0.0 ? " + " : " - ");
      else if (reaction->objective < 0.0)
        g_string_append_c (text, '-');
      if (fabs (reaction->objective) != 1.0)
        g_string_append_printf (text, "%g ", fabs (reaction->objective));
      g_string_append (text, reaction->id);
    }
  return g_string_free (text, FALSE);
}

double
ft_network_state_objective (const FtModel *network, double maximum)
{
  return network->minimises ? 0.0 - maximum : maximum;
}

void
ft_network_set_objective (FtModel *network, size_t reaction)
{
  for (size_t i = 0; i < network->n_reactions; i++)
    network->reactions[i].objective = i == reaction ? 1.0 : 0.0;
  network->minimises = FALSE;
}

gboolean
ft_network_set_bounds (FtModel *network, size_t reaction, FtRange bounds, GError **error)
{
  FtReaction *edited = &network->reactions[reaction];

  if (!(bounds.lower <= bounds.upper) || (bounds.lower == bounds.upper && isinf (bounds.lower)))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("No flux of %s is both at least %g and at most %g."), edited->id,
                    bounds.lower, bounds.upper);
  edited->bounds = bounds;
  edited->is_reversible = edited->is_reversible || bounds.lower < 0.0;
  return TRUE;
}

/* Leaves @bound alone if @text is empty. */
static gboolean
parse_end (char *text, double *bound)
{
  char *end = NULL;

  if (*g_strstrip (text) == '\0')
    return TRUE;
  *bound = g_ascii_strtod (text, &end);
  return *end == '\0' && !isnan (*bound);
}

static gboolean
refuse_bound (const char *text, GError **error)
{
  return ft_fail (error, FT_ERROR_USAGE, _ ("“%s” is not ID=LOW:HIGH, as in EX_glc__D_e=-10:0."), text);
}

static gboolean
apply_bound (const char *text, FtModel *network, GError **error)
{
  g_auto (GStrv) sides = g_strsplit (text, "=", 2);

  if (g_strv_length (sides) != 2 || *g_strstrip (sides[1]) == '\0')
    return refuse_bound (text, error);

  const size_t reaction = ft_network_find_reaction (network, g_strstrip (sides[0]), error);
  g_auto (GStrv) ends = g_strsplit (sides[1], ":", 2);

  if (reaction == FT_NONE)
    return FALSE;

  FtRange bounds = network->reactions[reaction].bounds;

  if (!parse_end (ends[0], &bounds.lower) || !parse_end (ends[ends[1] != NULL ? 1 : 0], &bounds.upper))
    return refuse_bound (text, error);
  return ft_network_set_bounds (network, reaction, bounds, error);
}

gboolean
ft_network_apply_bounds (FtModel *network, const char *list, GError **error)
{
  g_auto (GStrv) items = g_strsplit_set (list, ",;", -1);

  for (char **item = items; *item != NULL; item++)
    if (*g_strstrip (*item) != '\0' && !apply_bound (*item, network, error))
      return FALSE;
  return TRUE;
}

static int
get_uptake_sign (const FtModel *network, const FtReaction *reaction)
{
  size_t n_balanced = 0;
  int sign = 0;

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const double coefficient = ft_model_get_balance_coefficient (network, &reaction->participants[i]);

      if (coefficient != 0.0)
        {
          n_balanced++;
          sign = coefficient > 0.0 ? 1 : -1;
        }
    }
  return n_balanced == 1 ? sign : 0;
}

static gboolean
is_named_exchange (const FtReaction *reaction)
{
  return g_str_has_prefix (skip_prefix (reaction->id), "EX_");
}

int *
ft_network_dup_uptake_signs (const FtModel *network)
{
  int *signs = g_new0 (int, network->n_reactions + 1);
  gboolean has_names = FALSE;

  for (size_t i = 0; i < network->n_reactions; i++)
    {
      signs[i] = get_uptake_sign (network, &network->reactions[i]);
      has_names = has_names || (signs[i] != 0 && is_named_exchange (&network->reactions[i]));
    }
  for (size_t i = 0; has_names && i < network->n_reactions; i++)
    if (!is_named_exchange (&network->reactions[i]))
      signs[i] = 0;
  return signs;
}

void
ft_network_set_uptake (FtModel *network, size_t reaction, int sign, double uptake)
{
  const FtRange old = network->reactions[reaction].bounds;

  /* Forced secretion is no uptake to take away. */
  if (uptake == 0.0 && (sign < 0 ? old.lower >= 0.0 : old.upper <= 0.0))
    return;
  ft_network_set_bounds (network, reaction,
                         sign < 0 ? (FtRange){ 0.0 - uptake, MAX (old.upper, 0.0 - uptake) }
                                  : (FtRange){ MIN (old.lower, uptake), uptake },
                         NULL);
}

static gboolean
forces_flux (const FtBound *bound)
{
  return bound->is_upper ? bound->value < 0.0 : bound->value > 0.0;
}

/* The bounds that force a flux come first: there is always one, and the list may be cut short. */
static char *
dup_conflict_text (const FtModel *network, const FtBound *bounds, size_t n_bounds)
{
  GString *text = g_string_new (NULL);
  size_t n_named = 0;

  for (int pass = 0; pass < 2; pass++)
    for (size_t i = 0; i < n_bounds && n_named < MAX_NAMED_BOUNDS; i++)
      if (forces_flux (&bounds[i]) == (pass == 0))
        g_string_append_printf (text, "%s%s %s %g", n_named++ > 0 ? ", " : "",
                                network->reactions[bounds[i].reaction].id, bounds[i].is_upper ? "≤" : "≥",
                                bounds[i].value);
  if (n_named < n_bounds)
    g_string_append_printf (text, _ (" and %zu more"), n_bounds - n_named);
  return g_string_free (text, FALSE);
}

void
ft_network_explain (const FtModel *network, GCancellable *cancellable, GError **error)
{
  size_t n_bounds = 0;

  if (error == NULL || !g_error_matches (*error, FT_ERROR, FT_ERROR_INFEASIBLE))
    return;

  g_autoptr (FtLp) program = ft_balance_new_program (network);

  if (ft_lp_minimise (program, NULL, 0) != FT_LP_INFEASIBLE)
    return;
  g_clear_error (error);

  g_autofree FtBound *bounds = ft_conflict_find (network, &n_bounds, cancellable, error);

  if (bounds == NULL)
    return;

  g_autofree char *text = dup_conflict_text (network, bounds, n_bounds);

  g_set_error (error, FT_ERROR, FT_ERROR_INFEASIBLE,
               n_bounds == 1 ? _ ("The model is infeasible: no balanced fluxes give %s. Is an uptake closed?")
                             : _ ("The model is infeasible. These bounds cannot all hold: %s."),
               text);
}
