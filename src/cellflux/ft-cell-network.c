#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "base/ft-strings.h"
#include "cellflux/ft-cell-network-private.h"

#include <stdlib.h>

typedef struct
{
  char *column; /* Such as "PHGDH_g". */
  size_t gene;
} SortedGene;

void
ft_network_add_genes (const FtNetworkBuilder *builder, const gboolean *is_wanted)
{
  FtCellNetwork *network = builder->network;

  for (size_t i = 0; i < builder->model->n_genes; i++)
    {
      builder->places[i] = is_wanted[i] ? network->n_genes : FT_NONE;
      if (is_wanted[i])
        FT_APPEND (network->genes, network->n_genes, ((FtNetworkGene){ .gene = builder->model->genes[i] }));
    }
}

void
ft_network_mark_genes (const FtNetworkBuilder *builder, size_t reaction, gboolean *marks)
{
  const FtGeneRules *rules = builder->rules;

  for (size_t i = rules->starts[reaction]; i < rules->starts[reaction + 1]; i++)
    if (rules->terms[i].kind == FT_RULE_GENE)
      marks[rules->terms[i].value] = TRUE;
}

void
ft_network_list_genes (const FtNetworkBuilder *builder, size_t reaction, FtNetworkReaction *target)
{
  const FtGeneRules *rules = builder->rules;

  for (size_t i = rules->starts[reaction]; i < rules->starts[reaction + 1]; i++)
    if (rules->terms[i].kind == FT_RULE_GENE)
      FT_APPEND (target->genes, target->n_genes, builder->places[rules->terms[i].value]);
}

static int
compare_columns (const void *a, const void *b)
{
  return strcmp (((const SortedGene *) a)->column, ((const SortedGene *) b)->column);
}

void
ft_network_sort_genes (const FtCellNetwork *network, FtNetworkReaction *reaction)
{
  const size_t n_listed = reaction->n_genes;
  g_autofree SortedGene *sorted = g_new (SortedGene, n_listed + 1);

  for (size_t i = 0; i < n_listed; i++)
    sorted[i] = (SortedGene){ g_strconcat (network->genes[reaction->genes[i]].gene.id, network->has_types ? "_" : "",
                                           network->types[reaction->type].type.id, NULL),
                              reaction->genes[i] };
  qsort (sorted, n_listed, sizeof *sorted, compare_columns);
  reaction->n_genes = 0;
  for (size_t i = 0; i < n_listed; i++)
    {
      if (i == 0 || sorted[i].gene != sorted[i - 1].gene)
        reaction->genes[reaction->n_genes++] = sorted[i].gene;
      g_free (sorted[i].column);
    }
}

static void
add_type (FtCellNetwork *self, const FtCellType *type)
{
  size_t tissue = self->n_tissues;

  for (size_t i = 0; i < self->n_types; i++)
    {
      if (self->types[i].type.id == type->id)
        return;
      if (self->types[i].type.compartment == type->compartment)
        tissue = self->types[i].tissue;
    }
  self->n_tissues += tissue == self->n_tissues;
  FT_APPEND (self->types, self->n_types, ((FtNetworkType){ *type, tissue }));
}

static gboolean
add_types (FtCellNetwork *self, const FtModel *model, const char *order, GError **error)
{
  g_auto (GStrv) ids = ft_split_list (order != NULL ? order : "", ",");
  const char *empty = g_intern_static_string ("");

  for (size_t i = 0; ids[i] != NULL; i++)
    {
      const size_t type = ft_model_find_cell_type (model, ids[i]);

      if (type == FT_NONE)
        return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model “%s” has no cell type “%s”."), model->name, ids[i]);
      add_type (self, &model->cell_types[type]);
    }
  for (size_t i = 0; i < model->n_cell_types; i++)
    add_type (self, &model->cell_types[i]);
  self->has_types = model->n_cell_types > 0;
  if (!self->has_types)
    add_type (self, &(FtCellType){ empty, g_intern_string ("All cells"), empty, 0 });
  return TRUE;
}

FtCellNetwork *
ft_cell_network_new (const FtModel *model, const FtCellNetworkSpec *spec, GError **error)
{
  g_autoptr (FtCellNetwork) self = g_new0 (FtCellNetwork, 1);
  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);
  g_autofree size_t *places = g_new (size_t, model->n_genes + 1);
  const FtNetworkBuilder builder = { self, model, rules, places };

  if (!add_types (self, model, spec->type_order, error))
    return NULL;
  if (model->n_cell_steps == 0 && model->n_cell_types == 0 && !spec->has_label)
    ft_network_add_modules (&builder);
  else if (!ft_network_add_steps (&builder, spec, error))
    return NULL;
  if (self->n_reactions > 0)
    return g_steal_pointer (&self);

  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA,
               rules->starts[model->n_reactions] == 0
                   ? _ ("The model “%s” has no gene rules, so expression says nothing of its fluxes.")
                   : _ ("No reaction of the model “%s” both has a gene rule and turns one metabolite into another."),
               model->name);
  return NULL;
}

void
ft_cell_network_free (FtCellNetwork *self)
{
  for (size_t i = 0; i < self->n_genes; i++)
    g_free (self->genes[i].terms);
  for (size_t i = 0; i < self->n_reactions; i++)
    {
      g_free (self->reactions[i].members);
      g_free (self->reactions[i].genes);
      g_free (self->reactions[i].terms);
    }
  g_free (self->types);
  g_free (self->genes);
  g_free (self->balances);
  g_free (self->reactions);
  g_free (self);
}

/* In lower case, without spaces and punctuation. */
static char *
dup_letters (const char *text)
{
  GString *letters = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (g_ascii_isalnum (*text) || (guchar) *text > G_MAXINT8)
      g_string_append_c (letters, g_ascii_tolower (*text));
  return g_string_free (letters, FALSE);
}

static gboolean
is_called (const FtCellType *type, const char *letters, gboolean is_loose)
{
  static const char *const endings[] = { "", "s", "cell", "cells" };
  g_autofree char *list = g_strconcat (type->name, ",", type->synonyms, NULL);
  g_auto (GStrv) names = g_strsplit (list, ",", -1);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *stem = dup_letters (*name);

      if (*stem == '\0' || !g_str_has_prefix (letters, stem))
        continue;

      const char *rest = letters + strlen (stem);

      for (size_t i = 0; i < (is_loose ? G_N_ELEMENTS (endings) : 1); i++)
        if (g_str_has_prefix (rest, endings[i]))
          {
            const char *number = rest + strlen (endings[i]);

            if (number[is_loose ? strspn (number, G_CSET_DIGITS) : 0] == '\0')
              return TRUE;
          }
    }
  return FALSE;
}

size_t
ft_cell_network_match_type (const FtCellNetwork *self, const char *label)
{
  g_autofree char *letters = dup_letters (label);

  for (size_t i = 0; i < self->n_types; i++)
    if (!self->has_types || g_str_equal (self->types[i].type.id, label) ||
        is_called (&self->types[i].type, letters, FALSE))
      return i;
  for (size_t i = 0; i < self->n_types; i++)
    if (is_called (&self->types[i].type, letters, TRUE))
      return i;
  return FT_NONE;
}
