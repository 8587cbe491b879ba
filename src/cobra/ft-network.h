/* ft-network.h: what users do to a genome-scale model, and what is wrong when it admits no flux.
 * The setters are for a copy that is not shared yet. */
#pragma once

#include "model/ft-model.h"

#include <gio/gio.h>

/* The reaction with this id, or else the only one that has it in another letter case or without SBML's “R_”.
 * Fails with FT_ERROR_INVALID_DATA, and returns FT_NONE. */
size_t ft_network_find_reaction (const FtModel *network, const char *id, GError **error);

gboolean ft_network_has_objective (const FtModel *network);

/* Fails, saying how to choose one, if there is no objective. */
gboolean ft_network_check_objective (const FtModel *network, GError **error);

/* Such as "Biomass" or "2 ATPM - PFK"; "" for none. */
char *ft_network_dup_objective_text (const FtModel *network);

/* The objective's value as the model's file states it, which may be as a minimum. */
double ft_network_state_objective (const FtModel *network, double maximum);

/* Has only @reaction maximised. */
void ft_network_set_objective (FtModel *network, size_t reaction);

/* Fails if no flux lies within @bounds. */
gboolean ft_network_set_bounds (FtModel *network, size_t reaction, FtRange bounds, GError **error);

/* @list has items ID=LOW:HIGH between commas or semicolons. An empty end is kept, and ID=X fixes the flux. */
gboolean ft_network_apply_bounds (FtModel *network, const char *list, GError **error);

/* For each reaction, the sign of the flux with which it takes a metabolite up from the medium; 0 if it is no exchange.
 * An exchange has one metabolite. Where any such reaction is named “EX_…”, the others are sinks and demands. */
int *ft_network_dup_uptake_signs (const FtModel *network);

/* Lets the exchange @reaction, whose uptake has @sign, take up at most @uptake. */
void ft_network_set_uptake (FtModel *network, size_t reaction, int sign, double uptake);

/* If @error is FT_ERROR_INFEASIBLE and @network admits no flux, adds the bounds that cannot all hold to its message. */
void ft_network_explain (const FtModel *network, GCancellable *cancellable, GError **error);
