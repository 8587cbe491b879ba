/* The network of a pathway: its reactions as each cell type runs them. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-cell-network-private.h"

static size_t
get_network_type (const FtNetworkBuilder *builder, size_t cell_type)
{
  size_t type = 0;

  while (cell_type != FT_NONE && builder->network->types[type].type.id != builder->model->cell_types[cell_type].id)
    type++;
  return type;
}

static const char *
make_id (const FtCellNetwork *network, const char *stem, size_t type)
{
  g_autofree char *id = g_strconcat (stem, network->has_types ? "_" : "", network->types[type].type.id, NULL);

  return g_intern_string (id);
}

static gboolean
lives_in (const FtCellNetwork *network, size_t type, size_t compartment)
{
  return !network->has_types || network->types[type].type.compartment == compartment;
}

static void
add_reaction (const FtNetworkBuilder *builder, const char *id, size_t reaction, size_t type, size_t step)
{
  const FtReaction *entry = &builder->model->reactions[reaction];
  const FtNetworkReaction added = { .id = id,
                                    .name = entry->name,
                                    .subsystem = entry->subsystem,
                                    .type = type,
                                    .reaction = reaction,
                                    .exchange = FT_NONE,
                                    .step = step };

  FT_APPEND (builder->network->reactions, builder->network->n_reactions, added);
}

/* A reaction with genes that no step names is run by each type that lives where it takes place. */
static gboolean
list_reactions (const FtNetworkBuilder *builder, gboolean has_label, GError **error)
{
  const FtModel *model = builder->model;
  g_autofree gboolean *is_named = g_new0 (gboolean, model->n_reactions + 1);

  for (size_t i = 0; i < model->n_cell_steps; i++)
    {
      const FtCellStep *step = &model->cell_steps[i];

      is_named[step->reaction] = TRUE;
      if (step->needs_label && !has_label)
        continue;
      if (!ft_network_has_rule (builder, step->reaction))
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s has no genes. Give reaction %s a gene rule."), step->id,
                        model->reactions[step->reaction].id);
      add_reaction (builder, step->id, step->reaction, get_network_type (builder, step->cell_type), i);
    }
  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t type = 0; !is_named[i] && ft_network_has_rule (builder, i) && type < builder->network->n_types; type++)
      if (lives_in (builder->network, type, ft_model_get_reaction_compartment (model, i)))
        add_reaction (builder, make_id (builder->network, model->reactions[i].id, type), i, type, FT_NONE);
  return TRUE;
}

/* The steps come in runs, with one of each type. Each run is put in the order of the network's types. */
static void
order_by_type (FtCellNetwork *network)
{
  FtNetworkReaction *reactions = network->reactions;

  for (size_t start = 0, i = 1; i < network->n_reactions; i++)
    {
      for (size_t j = start; j < i; j++)
        if (reactions[j].type == reactions[i].type)
          start = i;
      for (size_t j = i; j > start && reactions[j - 1].type > reactions[j].type; j--)
        {
          const FtNetworkReaction moved = reactions[j];

          reactions[j] = reactions[j - 1];
          reactions[j - 1] = moved;
        }
    }
}

static const char *
get_complex_id (const FtModel *model, const FtNetworkReaction *reaction)
{
  return reaction->step != FT_NONE ? model->cell_steps[reaction->step].complex_id : "";
}

static size_t
ensure_complex (const FtNetworkBuilder *builder, const char *id, size_t reaction)
{
  FtCellNetwork *network = builder->network;
  const size_t start = builder->rules->starts[reaction];
  FtNetworkGene added = { { id, id, g_intern_static_string ("") }, NULL, builder->rules->starts[reaction + 1] - start };

  for (size_t i = network->n_genes; i > 0 && network->genes[i - 1].n_terms > 0; i--)
    if (network->genes[i - 1].gene.id == id)
      return i - 1;

  added.terms = FT_DUP (builder->rules->terms + start, added.n_terms);
  for (size_t i = 0; i < added.n_terms; i++)
    if (added.terms[i].kind == FT_RULE_GENE)
      added.terms[i].value = builder->places[added.terms[i].value];
  FT_APPEND (network->genes, network->n_genes, added);
  return network->n_genes - 1;
}

/* Genes that no rule names are there to count towards a cell's activity, so they stay. */
static void
add_genes (const FtNetworkBuilder *builder)
{
  FtCellNetwork *network = builder->network;
  g_autofree gboolean *marks = g_new0 (gboolean, builder->model->n_genes + 1);

  for (size_t i = 0; i < builder->model->n_reactions; i++)
    ft_network_mark_genes (builder, i, marks);
  for (size_t i = 0; i < builder->model->n_genes; i++)
    marks[i] = !marks[i];
  for (size_t i = 0; i < network->n_reactions; i++)
    ft_network_mark_genes (builder, network->reactions[i].reaction, marks);
  ft_network_add_genes (builder, marks);

  for (size_t i = 0; i < network->n_reactions; i++)
    {
      FtNetworkReaction *reaction = &network->reactions[i];
      const char *complex_id = get_complex_id (builder->model, reaction);

      if (*complex_id != '\0')
        FT_APPEND (reaction->genes, reaction->n_genes, ensure_complex (builder, complex_id, reaction->reaction));
      else
        ft_network_list_genes (builder, reaction->reaction, reaction);
      ft_network_sort_genes (network, reaction);
    }
}

static void
add_balance (const FtNetworkBuilder *builder, const FtCellBalance *balance, size_t type, gboolean has_label)
{
  FtCellNetwork *network = builder->network;
  const FtMetabolite *metabolite = &builder->model->metabolites[balance->metabolite];
  const guint n_masses = has_label && metabolite->is_measured ? ft_metabolite_get_n_masses (metabolite) : 0;
  const FtNetworkBalance added = { .id = balance->id,
                                   .name = metabolite->name,
                                   .type = type,
                                   .metabolite = balance->metabolite,
                                   .first_mass = balance->first_mass,
                                   .n_rows = n_masses - MIN (n_masses, balance->first_mass),
                                   .first_row = network->n_label_rows };

  FT_APPEND (network->balances, network->n_balances, added);
  network->n_label_rows += added.n_rows;
}

/* Where the model lists none: what reactions with genes both make and use, and no other reaction touches. */
static void
find_balances (const FtNetworkBuilder *builder, size_t type, gboolean has_label)
{
  enum
  {
    MADE = 1,
    USED = 2,
    OPEN = 4
  };
  const FtModel *model = builder->model;
  g_autofree guint8 *seen = g_new0 (guint8, model->n_metabolites + 1);

  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = 0; j < model->reactions[i].n_participants; j++)
      {
        const FtParticipant *participant = &model->reactions[i].participants[j];
        const gboolean is_run = ft_network_has_rule (builder, i) &&
                                lives_in (builder->network, type, ft_model_get_reaction_compartment (model, i));

        if (ft_model_get_balance_coefficient (model, participant) != 0.0)
          seen[participant->metabolite] |= !is_run ? OPEN : participant->is_product ? MADE : USED;
      }
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (seen[i] == (MADE | USED))
      add_balance (
          builder,
          &(FtCellBalance){ .id = make_id (builder->network, model->metabolites[i].id, type), .metabolite = i }, type,
          has_label);
}

static void
add_term (FtNetworkReaction *reaction, size_t balance, double coefficient)
{
  if (balance == FT_NONE || coefficient == 0.0)
    return;
  for (size_t i = 0; i < reaction->n_terms; i++)
    if (reaction->terms[i].balance == balance)
      {
        reaction->terms[i].coefficient += coefficient;
        return;
      }
  FT_APPEND (reaction->terms, reaction->n_terms, ((FtNetworkTerm){ balance, coefficient }));
}

/* The participant that is the cell's own stock of what @reaction carries, or NULL. */
static const FtParticipant *
find_stock (const FtModel *model, const FtNetworkReaction *reaction, const size_t *balance_of, gboolean is_uptake)
{
  const FtReaction *entry = &model->reactions[reaction->reaction];
  const FtParticipant *stock = NULL;

  for (size_t i = 0; i < entry->n_participants; i++)
    if (balance_of[entry->participants[i].metabolite] != FT_NONE &&
        (stock == NULL || !entry->participants[i].is_product == !is_uptake))
      stock = &entry->participants[i];
  return stock;
}

static void
join_exchange (const FtNetworkBuilder *builder, FtNetworkReaction *reaction, gboolean is_uptake)
{
  FtCellNetwork *network = builder->network;
  const FtCellStep *steps = builder->model->cell_steps;

  for (const FtNetworkReaction *other = network->reactions; other < reaction; other++)
    if (other->exchange != FT_NONE && steps[other->step].reaction == steps[reaction->step].reaction)
      reaction->exchange = other->exchange;
  if (reaction->exchange == FT_NONE)
    reaction->exchange = network->n_exchanges++;
  reaction->exchange_sign = is_uptake ? -1.0 : 1.0;
}

static gboolean
add_exchange_terms (const FtNetworkBuilder *builder, FtNetworkReaction *reaction, const size_t *balance_of,
                    GError **error)
{
  const gboolean is_uptake = builder->model->cell_steps[reaction->step].role == FT_STEP_UPTAKE;
  const FtParticipant *stock = find_stock (builder->model, reaction, balance_of, is_uptake);

  if (stock == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s exchanges nothing that its cell type balances."),
                    reaction->id);

  add_term (reaction, balance_of[stock->metabolite], is_uptake ? stock->coefficient : -stock->coefficient);
  join_exchange (builder, reaction, is_uptake);

  /* The model's flux is what arrives at its product. The other halves have no name there. */
  if (!is_uptake || !stock->is_product)
    {
      g_autofree char *name = g_strdup_printf (is_uptake ? "%s uptake from the microenvironment" : "%s release",
                                               builder->model->metabolites[stock->metabolite].name);

      reaction->name = g_intern_string (name);
      reaction->reaction = FT_NONE;
    }
  return TRUE;
}

static gboolean
add_terms (const FtNetworkBuilder *builder, GError **error)
{
  const FtModel *model = builder->model;
  const FtCellNetwork *network = builder->network;
  const size_t n_places = network->n_types * model->n_metabolites;
  g_autofree size_t *balances = g_new (size_t, n_places + 1);

  for (size_t i = 0; i < n_places; i++)
    balances[i] = FT_NONE;
  for (size_t i = 0; i < network->n_balances; i++)
    balances[network->balances[i].type * model->n_metabolites + network->balances[i].metabolite] = i;

  for (size_t i = 0; i < network->n_reactions; i++)
    {
      FtNetworkReaction *reaction = &network->reactions[i];
      const FtReaction *entry = &model->reactions[reaction->reaction];
      const size_t *balance_of = balances + reaction->type * model->n_metabolites;

      if (reaction->step == FT_NONE || model->cell_steps[reaction->step].role == FT_STEP_WHOLE)
        for (size_t j = 0; j < entry->n_participants; j++)
          add_term (reaction, balance_of[entry->participants[j].metabolite],
                    ft_model_get_balance_coefficient (model, &entry->participants[j]));
      else if (!add_exchange_terms (builder, reaction, balance_of, error))
        return FALSE;
      if (reaction->reaction != FT_NONE)
        FT_APPEND (reaction->members, reaction->n_members, ((FtNetworkMember){ reaction->reaction, 1.0 }));
    }
  return TRUE;
}

gboolean
ft_network_add_steps (const FtNetworkBuilder *builder, const FtCellNetworkSpec *spec, GError **error)
{
  const FtModel *model = builder->model;

  if (!list_reactions (builder, spec->has_label, error))
    return FALSE;
  if (spec->type_order != NULL && *spec->type_order != '\0')
    order_by_type (builder->network);
  add_genes (builder);

  for (size_t type = 0; type < builder->network->n_types; type++)
    {
      for (size_t i = 0; i < model->n_cell_balances; i++)
        if (get_network_type (builder, model->cell_balances[i].cell_type) == type)
          add_balance (builder, &model->cell_balances[i], type, spec->has_label);
      if (model->n_cell_balances == 0)
        find_balances (builder, type, spec->has_label);
    }
  return add_terms (builder, error);
}
