/* ft-cell-network-private.h: the two ways in which a model becomes a single-cell network. */
#pragma once

#include "cellflux/ft-cell-network.h"

typedef struct
{
  FtCellNetwork *network; /* Its types are there already. */
  const FtModel *model;
  const FtGeneRules *rules;
  size_t *places; /* For each of the model's genes, the network's, or FT_NONE. */
} FtNetworkBuilder;

/* Adds the genes of the model that are marked in @is_wanted, in the model's order. */
void ft_network_add_genes (const FtNetworkBuilder *builder, const gboolean *is_wanted);

/* Marks the genes that the rule of the model's @reaction names. */
void ft_network_mark_genes (const FtNetworkBuilder *builder, size_t reaction, gboolean *marks);

/* Lists those genes for @target. Call ft_network_sort_genes() after the last, which also drops repeats. */
void ft_network_list_genes (const FtNetworkBuilder *builder, size_t reaction, FtNetworkReaction *target);
void ft_network_sort_genes (const FtCellNetwork *network, FtNetworkReaction *reaction);

static inline gboolean
ft_network_has_rule (const FtNetworkBuilder *builder, size_t reaction)
{
  return builder->rules->starts[reaction + 1] > builder->rules->starts[reaction];
}

gboolean ft_network_add_steps (const FtNetworkBuilder *builder, const FtCellNetworkSpec *spec, GError **error);
void ft_network_add_modules (const FtNetworkBuilder *builder);
