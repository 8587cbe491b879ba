/* ft-module-graph.h: a model's reactions merged into modules. Nodes are numbered as the model's metabolites. */
#pragma once

#include "cellflux/ft-cell-network.h"
#include "cellflux/ft-module-nodes.h"

typedef struct
{
  GArray *terms;   /* Of FtNetworkTerm, with a node for a balance. Empty if it has been merged away or does nothing. */
  GArray *members; /* Of FtNetworkMember. */
  gboolean runs_forwards;
  gboolean runs_backwards;
  gboolean has_genes;
} FtModule;

typedef struct
{
  FtModuleNode *nodes;
  gboolean *is_open; /* For each node: an input, a waste product, or exchanged by a reaction without genes. */
  FtModule *modules; /* One for each of the model's reactions. */
  size_t n_modules;
} FtModuleGraph;

FtModuleGraph *ft_module_graph_new (const FtModel *model);
void ft_module_graph_free (FtModuleGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FtModuleGraph, ft_module_graph_free)
