#include "model/ft-model.h"

static const char *
no_text (void)
{
  return g_intern_static_string ("");
}

FtModel *
ft_model_new (const char *id)
{
  FtModel *self = g_atomic_rc_box_new0 (FtModel);

  self->id = self->name = g_intern_string (id);
  self->description = self->tracer = no_text ();
  self->flux_unit = g_intern_static_string ("pmol/mg/h");
  self->pool_unit = g_intern_static_string ("pmol/mg");
  self->exchange_scale = 200.0;
  self->hours = (FtRange){ 2.0, 4.0 };
  return self;
}

FtModel *
ft_model_copy (const FtModel *self)
{
  FtModel *copy = g_atomic_rc_box_new (FtModel);

  *copy = *self;
  copy->compartments = FT_DUP (self->compartments, self->n_compartments);
  copy->metabolites = FT_DUP (self->metabolites, self->n_metabolites);
  copy->reactions = FT_DUP (self->reactions, self->n_reactions);
  copy->groups = FT_DUP (self->groups, self->n_groups);
  copy->comparisons = FT_DUP (self->comparisons, self->n_comparisons);
  copy->genes = FT_DUP (self->genes, self->n_genes);
  copy->cell_types = FT_DUP (self->cell_types, self->n_cell_types);
  copy->cell_steps = FT_DUP (self->cell_steps, self->n_cell_steps);
  copy->cell_balances = FT_DUP (self->cell_balances, self->n_cell_balances);

  for (size_t i = 0; i < copy->n_metabolites; i++)
    {
      FtMetabolite *metabolite = &copy->metabolites[i];

      metabolite->forms = FT_DUP (metabolite->forms, metabolite->n_forms);
      metabolite->synonyms = FT_DUP (metabolite->synonyms, metabolite->n_synonyms);
    }
  for (size_t i = 0; i < copy->n_reactions; i++)
    copy->reactions[i].participants = FT_DUP (self->reactions[i].participants, self->reactions[i].n_participants);
  for (size_t i = 0; i < copy->n_groups; i++)
    copy->groups[i].sources = FT_DUP (self->groups[i].sources, self->groups[i].n_sources);
  return copy;
}

FtModel *
ft_model_ref (FtModel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_model (FtModel *self)
{
  for (size_t i = 0; i < self->n_metabolites; i++)
    {
      g_free (self->metabolites[i].forms);
      g_free (self->metabolites[i].synonyms);
    }
  for (size_t i = 0; i < self->n_reactions; i++)
    g_free (self->reactions[i].participants);
  for (size_t i = 0; i < self->n_groups; i++)
    g_free (self->groups[i].sources);

  g_free (self->compartments);
  g_free (self->metabolites);
  g_free (self->reactions);
  g_free (self->groups);
  g_free (self->comparisons);
  g_free (self->genes);
  g_free (self->cell_types);
  g_free (self->cell_steps);
  g_free (self->cell_balances);
}

void
ft_model_unref (FtModel *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_model);
}

FtCompartment *
ft_model_add_compartment (FtModel *self, const char *id)
{
  id = g_intern_string (id);
  return FT_APPEND (self->compartments, self->n_compartments, ((FtCompartment){ .id = id, .name = id }));
}

FtMetabolite *
ft_model_add_metabolite (FtModel *self, const char *id, size_t compartment)
{
  FtMetabolite metabolite = { .formula = no_text (), .compartment = compartment, .pool = { 1.0, 1.0 } };

  metabolite.id = metabolite.name = g_intern_string (id);
  return FT_APPEND (self->metabolites, self->n_metabolites, metabolite);
}

FtReaction *
ft_model_add_reaction (FtModel *self, const char *id)
{
  FtReaction reaction = { .bounds = { 0.0, 1000.0 } };

  reaction.id = reaction.name = g_intern_string (id);
  reaction.gene_rule = reaction.subsystem = no_text ();
  return FT_APPEND (self->reactions, self->n_reactions, reaction);
}

FtSourceGroup *
ft_model_add_group (FtModel *self, const char *id)
{
  id = g_intern_string (id);
  return FT_APPEND (self->groups, self->n_groups, ((FtSourceGroup){ .id = id, .name = id }));
}

FtComparison *
ft_model_add_comparison (FtModel *self, const char *id)
{
  id = g_intern_string (id);
  return FT_APPEND (self->comparisons, self->n_comparisons, ((FtComparison){ .id = id, .name = id }));
}

FtGene *
ft_model_add_gene (FtModel *self, const char *id)
{
  id = g_intern_string (id);
  return FT_APPEND (self->genes, self->n_genes, ((FtGene){ id, id, no_text () }));
}

FtCellType *
ft_model_add_cell_type (FtModel *self, const char *id, size_t compartment)
{
  id = g_intern_string (id);
  return FT_APPEND (self->cell_types, self->n_cell_types, ((FtCellType){ id, id, no_text (), compartment }));
}

FtCellStep *
ft_model_add_cell_step (FtModel *self, const char *id, size_t reaction, size_t cell_type)
{
  FtCellStep step = { .id = g_intern_string (id), .reaction = reaction, .cell_type = cell_type };

  step.complex_id = step.label = no_text ();
  return FT_APPEND (self->cell_steps, self->n_cell_steps, step);
}

FtCellBalance *
ft_model_add_cell_balance (FtModel *self, const char *id, size_t metabolite, size_t cell_type)
{
  const FtCellBalance balance = { .id = g_intern_string (id), .metabolite = metabolite, .cell_type = cell_type };

  return FT_APPEND (self->cell_balances, self->n_cell_balances, balance);
}

size_t
ft_model_find_compartment (const FtModel *self, const char *id)
{
  for (size_t i = 0; i < self->n_compartments; i++)
    if (g_str_equal (self->compartments[i].id, id))
      return i;
  return FT_NONE;
}

size_t
ft_model_find_metabolite (const FtModel *self, const char *id)
{
  for (size_t i = 0; i < self->n_metabolites; i++)
    if (g_str_equal (self->metabolites[i].id, id))
      return i;
  return FT_NONE;
}

size_t
ft_model_find_reaction (const FtModel *self, const char *id)
{
  for (size_t i = 0; i < self->n_reactions; i++)
    if (g_str_equal (self->reactions[i].id, id))
      return i;
  return FT_NONE;
}

size_t
ft_model_find_gene (const FtModel *self, const char *id)
{
  for (size_t i = 0; i < self->n_genes; i++)
    if (g_str_equal (self->genes[i].id, id))
      return i;
  return FT_NONE;
}

size_t
ft_model_find_cell_type (const FtModel *self, const char *id)
{
  for (size_t i = 0; i < self->n_cell_types; i++)
    if (g_str_equal (self->cell_types[i].id, id))
      return i;
  return FT_NONE;
}

size_t
ft_model_find_group_of (const FtModel *self, size_t reaction)
{
  for (size_t group = 0; group < self->n_groups; group++)
    for (size_t i = 0; i < self->groups[group].n_sources; i++)
      if (self->groups[group].sources[i].reaction == reaction)
        return group;
  return FT_NONE;
}

size_t
ft_model_get_reaction_compartment (const FtModel *self, size_t reaction)
{
  const FtParticipant *participants = self->reactions[reaction].participants;

  for (size_t i = 0; i < self->reactions[reaction].n_participants; i++)
    if (ft_model_get_balance_coefficient (self, &participants[i]) > 0.0)
      return self->metabolites[participants[i].metabolite].compartment;
  return self->metabolites[participants[0].metabolite].compartment;
}

char *
ft_model_dup_metabolite_label (const FtModel *self, size_t metabolite)
{
  const FtMetabolite *entry = &self->metabolites[metabolite];

  if (self->n_compartments == 1)
    return g_strdup (entry->name);

  g_autofree char *compartment = g_utf8_strdown (self->compartments[entry->compartment].name, -1);

  return g_strdup_printf ("%s, %s", entry->name, compartment);
}

double
ft_model_get_balance_coefficient (const FtModel *self, const FtParticipant *participant)
{
  if (participant->is_label_only || self->metabolites[participant->metabolite].is_boundary)
    return 0.0;
  return participant->is_product ? participant->coefficient : -participant->coefficient;
}

guint
ft_metabolite_get_n_masses (const FtMetabolite *metabolite)
{
  return metabolite->n_masses > 0 ? metabolite->n_masses : metabolite->n_atoms + 1;
}
