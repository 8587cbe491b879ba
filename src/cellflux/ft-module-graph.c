#include "cellflux/ft-module-graph.h"

#include <math.h>

/* What is left of a coefficient that cancels. */
#define NEGLIGIBLE 1e-9

/* A link of a chain is alone on its side of one reaction, and has one companion at most in the other. This keeps the
 * makers of all its precursors out of a biomass reaction. */
#define MOST_BESIDE_LINK 3

#define TERM(module, i) g_array_index ((module)->terms, FtNetworkTerm, (i))
#define MEMBER(module, i) g_array_index ((module)->members, FtNetworkMember, (i))

/* Keeps the terms in the order of their nodes. */
static void
add_term (FtModule *module, size_t node, double coefficient)
{
  guint i = module->terms->len;

  while (i > 0 && TERM (module, i - 1).balance > node)
    i--;
  if (i == 0 || TERM (module, i - 1).balance != node)
    g_array_insert_vals (module->terms, i, &(FtNetworkTerm){ node, coefficient }, 1);
  else if (fabs (TERM (module, i - 1).coefficient += coefficient) <= NEGLIGIBLE * fabs (coefficient))
    g_array_remove_index (module->terms, i - 1);
}

static void
set_terms (FtModuleGraph *self, const FtModel *model, size_t reaction)
{
  FtModule *module = &self->modules[reaction];

  g_array_set_size (module->terms, 0);
  for (size_t i = 0; i < model->reactions[reaction].n_participants; i++)
    {
      const FtParticipant *participant = &model->reactions[reaction].participants[i];
      const size_t node = self->nodes[participant->metabolite].node;

      if (node != FT_NONE && !participant->is_label_only && (module->runs_forwards || module->runs_backwards))
        add_term (module, node, participant->is_product ? participant->coefficient : -participant->coefficient);
    }
}

static size_t
find_root (FtModuleNode *nodes, size_t node)
{
  while (nodes[node].node != node)
    node = nodes[node].node = nodes[nodes[node].node].node;
  return node;
}

/* Expression says nothing of a transport without genes, so the two sides of it become one node. */
static void
join_free_transports (FtModuleGraph *self, const FtModel *model)
{
  for (size_t i = 0; i < self->n_modules; i++)
    {
      const FtModule *module = &self->modules[i];

      if (module->has_genes || module->terms->len != 2 || TERM (module, 0).coefficient != -TERM (module, 1).coefficient)
        continue;

      const FtMetabolite *a = &model->metabolites[TERM (module, 0).balance];
      const FtMetabolite *b = &model->metabolites[TERM (module, 1).balance];
      const size_t first = find_root (self->nodes, TERM (module, 0).balance);
      const size_t second = find_root (self->nodes, TERM (module, 1).balance);

      if (a->compartment != b->compartment && (*a->formula != '\0' ? a->formula == b->formula : a->name == b->name))
        self->nodes[MAX (first, second)].node = MIN (first, second);
    }
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (self->nodes[i].node != FT_NONE)
      self->nodes[i].node = find_root (self->nodes, i);
}

static guint
count_side (const FtModule *module, gboolean of_products)
{
  guint n = 0;

  for (guint i = 0; i < module->terms->len; i++)
    n += (TERM (module, i).coefficient > 0.0) == of_products;
  return n;
}

static void
remove_exchanges (FtModuleGraph *self, const FtModel *model)
{
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].is_boundary && self->nodes[i].node != FT_NONE)
      self->is_open[self->nodes[i].node] = TRUE;
  for (FtModule *module = self->modules; module < self->modules + self->n_modules; module++)
    if (!module->has_genes && module->terms->len == 1)
      {
        self->is_open[TERM (module, 0).balance] = TRUE;
        g_array_set_size (module->terms, 0);
      }
}

static void
take_members (FtModule *into, FtModule *from, double scale)
{
  for (guint i = 0; i < from->members->len; i++)
    MEMBER (from, i).weight *= scale;
  g_array_append_vals (into->members, from->members->data, from->members->len);
  into->has_genes |= from->has_genes;
  g_array_set_size (from->terms, 0);
}

/* Isoenzymes, and the many ways into a pool, share a module's flux evenly. */
static void
merge_parallel (FtModuleGraph *self)
{
  g_autoptr (GHashTable) firsts =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (FtModule *module = self->modules; module < self->modules + self->n_modules; module++)
    {
      if (module->terms->len == 0)
        continue;

      g_autoptr (GBytes) key = g_bytes_new (module->terms->data, module->terms->len * sizeof (FtNetworkTerm));
      FtModule *first = g_hash_table_lookup (firsts, key);

      if (first == NULL)
        g_hash_table_insert (firsts, g_steal_pointer (&key), module);
      else
        {
          first->runs_forwards |= module->runs_forwards;
          first->runs_backwards |= module->runs_backwards;
          take_members (first, module, 1.0);
        }
    }
  for (FtModule *module = self->modules; module < self->modules + self->n_modules; module++)
    for (guint i = 0; i < module->members->len; i++)
      MEMBER (module, i).weight = 1.0 / module->members->len;
}

static double
get_coefficient (const FtModule *module, size_t node)
{
  for (guint i = 0; i < module->terms->len; i++)
    if (TERM (module, i).balance == node)
      return TERM (module, i).coefficient;
  return 0.0;
}

/* Merges the only two modules at @node, if they form a chain. Nodes that may have become links join @pending. */
static void
merge_at (size_t node, GHashTable **modules_at, GArray *pending)
{
  g_autofree gpointer *pair = g_hash_table_get_keys_as_array (modules_at[node], NULL);
  FtModule *first = MIN ((FtModule *) pair[0], (FtModule *) pair[1]);
  FtModule *second = MAX ((FtModule *) pair[0], (FtModule *) pair[1]);
  FtModule *into = second->members->len > first->members->len ? second : first;
  FtModule *from = into == first ? second : first;
  const double in_into = get_coefficient (into, node);
  const double in_from = get_coefficient (from, node);
  const double scale = -in_into / in_from;
  const gboolean forwards = into->runs_forwards && (scale > 0.0 ? from->runs_forwards : from->runs_backwards);
  const gboolean backwards = into->runs_backwards && (scale > 0.0 ? from->runs_backwards : from->runs_forwards);

  if ((!forwards && !backwards) || !isnormal (scale) ||
      count_side (into, in_into > 0.0) + count_side (from, in_from > 0.0) > MOST_BESIDE_LINK)
    return;

  for (guint i = 0; i < from->terms->len; i++)
    {
      const size_t other = TERM (from, i).balance;

      add_term (into, other, scale * TERM (from, i).coefficient);
      g_hash_table_remove (modules_at[other], from);
      if (get_coefficient (into, other) != 0.0)
        g_hash_table_add (modules_at[other], into);
      else
        g_hash_table_remove (modules_at[other], into);
      g_array_append_val (pending, other);
    }
  into->runs_forwards = forwards;
  into->runs_backwards = backwards;
  take_members (into, from, scale);
}

static void
merge_chains (FtModuleGraph *self, size_t n_nodes)
{
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (size_t));

  for (size_t node = 0; node < n_nodes; node++)
    {
      g_ptr_array_add (sets, g_hash_table_new (NULL, NULL));
      g_array_append_val (pending, node);
    }

  GHashTable **modules_at = (GHashTable **) sets->pdata;

  for (FtModule *module = self->modules; module < self->modules + self->n_modules; module++)
    for (guint i = 0; i < module->terms->len; i++)
      g_hash_table_add (modules_at[TERM (module, i).balance], module);
  for (guint i = 0; i < pending->len; i++)
    {
      const size_t node = g_array_index (pending, size_t, i);

      if (!self->is_open[node] && g_hash_table_size (modules_at[node]) == 2)
        merge_at (node, modules_at, pending);
    }
}

FtModuleGraph *
ft_module_graph_new (const FtModel *model)
{
  FtModuleGraph *self = g_new (FtModuleGraph, 1);

  *self = (FtModuleGraph){ ft_module_nodes_new (model), g_new0 (gboolean, model->n_metabolites + 1),
                           g_new (FtModule, model->n_reactions + 1), model->n_reactions };
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      const FtReaction *reaction = &model->reactions[i];

      self->modules[i] = (FtModule){ g_array_new (FALSE, FALSE, sizeof (FtNetworkTerm)),
                                     g_array_new (FALSE, FALSE, sizeof (FtNetworkMember)), reaction->bounds.upper > 0.0,
                                     reaction->bounds.lower < 0.0, *reaction->gene_rule != '\0' };
      g_array_append_vals (self->modules[i].members, &(FtNetworkMember){ i, 1.0 }, 1);
      set_terms (self, model, i);
    }
  join_free_transports (self, model);
  for (size_t i = 0; i < model->n_reactions; i++)
    set_terms (self, model, i);
  remove_exchanges (self, model);
  merge_parallel (self);
  merge_chains (self, model->n_metabolites);
  return self;
}

void
ft_module_graph_free (FtModuleGraph *self)
{
  for (size_t i = 0; i < self->n_modules; i++)
    {
      g_array_unref (self->modules[i].terms);
      g_array_unref (self->modules[i].members);
    }
  g_free (self->modules);
  g_free (self->is_open);
  g_free (self->nodes);
  g_free (self);
}
