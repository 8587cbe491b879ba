/* The network of any model: its modules, each in the directions that it can run. */
#include "cellflux/ft-cell-network-private.h"
#include "cellflux/ft-module-graph.h"

#define MOST_NAMED 3

typedef struct
{
  const FtNetworkBuilder *builder;
  const FtModuleGraph *graph;
  size_t *balance_of; /* For each node. */
} Reduction;

typedef struct
{
  guint n_modules;
  gboolean is_made;
  gboolean is_used;
  gboolean is_unknown; /* A module without genes makes or uses it. */
} Traffic;

static const char *
get_node_name (const Reduction *reduction, size_t node)
{
  const char *pool_name = reduction->graph->nodes[node].pool_name;

  return pool_name != NULL ? pool_name : reduction->builder->model->metabolites[node].name;
}

static void
add_balances (const Reduction *reduction)
{
  const FtModel *model = reduction->builder->model;
  const FtModuleGraph *graph = reduction->graph;
  FtCellNetwork *network = reduction->builder->network;
  g_autofree Traffic *traffic = g_new0 (Traffic, model->n_metabolites + 1);

  for (const FtModule *module = graph->modules; module < graph->modules + graph->n_modules; module++)
    for (guint i = 0; i < module->terms->len; i++)
      {
        const FtNetworkTerm *term = &g_array_index (module->terms, FtNetworkTerm, i);
        Traffic *at = &traffic[term->balance];

        at->n_modules++;
        at->is_made |= term->coefficient > 0.0 ? module->runs_forwards : module->runs_backwards;
        at->is_used |= term->coefficient < 0.0 ? module->runs_forwards : module->runs_backwards;
        at->is_unknown |= !module->has_genes;
      }
  for (size_t node = 0; node < model->n_metabolites; node++)
    {
      const Traffic *at = &traffic[node];
      const char *pool_id = graph->nodes[node].pool_id;
      const FtNetworkBalance balance = { .id = pool_id != NULL ? pool_id : model->metabolites[node].id,
                                         .name = get_node_name (reduction, node),
                                         .metabolite = node };

      reduction->balance_of[node] = FT_NONE;
      if (at->n_modules < 2 || !at->is_made || !at->is_used || at->is_unknown || graph->is_open[node])
        continue;
      reduction->balance_of[node] = network->n_balances;
      FT_APPEND (network->balances, network->n_balances, balance);
    }
}

/* Where nothing is balanced, as in one unbranched pathway, the modules are still better than none. */
static gboolean
is_kept (const Reduction *reduction, const FtModule *module)
{
  for (guint i = 0; module->has_genes && i < module->terms->len; i++)
    if (reduction->builder->network->n_balances == 0 ||
        reduction->balance_of[g_array_index (module->terms, FtNetworkTerm, i).balance] != FT_NONE)
      return TRUE;
  return FALSE;
}

/* The first in the model's order of those with genes. */
static FtNetworkMember
find_leader (const Reduction *reduction, const FtModule *module)
{
  FtNetworkMember leader = { FT_NONE, 1.0 };

  for (guint i = 0; i < module->members->len; i++)
    {
      const FtNetworkMember member = g_array_index (module->members, FtNetworkMember, i);

      if (member.reaction < leader.reaction && ft_network_has_rule (reduction->builder, member.reaction))
        leader = member;
    }
  return leader;
}

static void
append_side (const Reduction *reduction, GString *name, const FtModule *module, double sign)
{
  guint n_named = 0;

  for (guint i = 0; i < module->terms->len && n_named <= MOST_NAMED; i++)
    {
      const FtNetworkTerm *term = &g_array_index (module->terms, FtNetworkTerm, i);

      if (term->coefficient * sign < 0.0)
        continue;
      g_string_append (name, n_named > 0 ? " + " : "");
      g_string_append (name, n_named++ < MOST_NAMED ? get_node_name (reduction, term->balance) : "…");
    }
}

static void
add_direction (const Reduction *reduction, const FtModule *module, double sign)
{
  const FtNetworkBuilder *builder = reduction->builder;
  const FtNetworkMember leader = find_leader (reduction, module);
  const FtReaction *entry = &builder->model->reactions[leader.reaction];
  g_autofree char *id = g_strconcat (entry->id, sign * leader.weight < 0.0 ? "_reverse" : "", NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  FtNetworkReaction added = { .id = g_intern_string (id),
                              .subsystem = entry->subsystem,
                              .reaction = leader.reaction,
                              .exchange = FT_NONE,
                              .step = FT_NONE };

  append_side (reduction, name, module, -sign);
  g_string_append (name, " → ");
  append_side (reduction, name, module, sign);
  added.name = g_intern_string (g_strstrip (name->str));

  for (guint i = 0; i < module->members->len; i++)
    {
      const FtNetworkMember member = g_array_index (module->members, FtNetworkMember, i);

      FT_APPEND (added.members, added.n_members, ((FtNetworkMember){ member.reaction, sign * member.weight }));
      ft_network_list_genes (builder, member.reaction, &added);
    }
  for (guint i = 0; i < module->terms->len; i++)
    {
      const FtNetworkTerm term = g_array_index (module->terms, FtNetworkTerm, i);

      if (reduction->balance_of[term.balance] != FT_NONE)
        FT_APPEND (added.terms, added.n_terms,
                   ((FtNetworkTerm){ reduction->balance_of[term.balance], sign * term.coefficient }));
    }
  ft_network_sort_genes (builder->network, &added);
  FT_APPEND (builder->network->reactions, builder->network->n_reactions, added);
}

void
ft_network_add_modules (const FtNetworkBuilder *builder)
{
  g_autoptr (FtModuleGraph) graph = ft_module_graph_new (builder->model);
  g_autofree size_t *balance_of = g_new (size_t, builder->model->n_metabolites + 1);
  g_autofree gboolean *marks = g_new0 (gboolean, builder->model->n_genes + 1);
  const Reduction reduction = { builder, graph, balance_of };
  const FtModule *end = graph->modules + graph->n_modules;

  add_balances (&reduction);
  for (const FtModule *module = graph->modules; module < end; module++)
    for (guint i = is_kept (&reduction, module) ? module->members->len : 0; i-- > 0;)
      ft_network_mark_genes (builder, g_array_index (module->members, FtNetworkMember, i).reaction, marks);
  ft_network_add_genes (builder, marks);

  for (const FtModule *module = graph->modules; module < end; module++)
    if (is_kept (&reduction, module))
      {
        if (module->runs_forwards)
          add_direction (&reduction, module, 1.0);
        if (module->runs_backwards)
          add_direction (&reduction, module, -1.0);
      }
}
