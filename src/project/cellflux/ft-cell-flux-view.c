#include "project/cellflux/ft-cell-flux-view.h"

#include "base/ft-i18n.h"
#include "project/ft-records.h"

#include <math.h>

/* Walks a table that goes group by group, and with it an array that has the group's cells for each row. */
typedef struct
{
  const FtFluxView *view;
  const FtTable *table;
  const FtNamedArray *array; /* May be NULL. */
  size_t row;
  size_t group;
  const float *values;
  size_t n_used;
} Walk;

static const char *
get_text (const Walk *walk, const char *column)
{
  return ft_table_read_text (walk->table, walk->row, column);
}

static double
get_number (const Walk *walk, const char *column)
{
  return ft_table_read_number (walk->table, walk->row, column);
}

static FtSeedSpread
get_spread (const Walk *walk)
{
  return (FtSeedSpread){ get_number (walk, "mean"), get_number (walk, "low"), get_number (walk, "high") };
}

static FtFluxVerdict
get_verdict (const Walk *walk)
{
  const char *word = get_text (walk, "verdict");

  for (FtFluxVerdict verdict = 0; verdict < FT_N_FLUX_VERDICTS; verdict++)
    if (g_str_equal (word, ft_flux_verdict_get_word (verdict)))
      return verdict;
  return FT_FLUX_UNDECIDED;
}

/* Finds the group and the values of the current row. */
static gboolean
settle (Walk *walk)
{
  const FtFluxViewGroup *groups = walk->view->groups;

  while (walk->group < walk->view->n_groups && !(g_str_equal (groups[walk->group].sample, get_text (walk, "sample")) &&
                                                 g_str_equal (groups[walk->group].type, get_text (walk, "type"))))
    walk->group++;
  if (walk->group == walk->view->n_groups)
    return FALSE;
  if (walk->array == NULL)
    return TRUE;
  if (walk->n_used + groups[walk->group].n_cells > walk->array->n_values)
    return FALSE;
  walk->values = walk->array->values + walk->n_used;
  walk->n_used += groups[walk->group].n_cells;
  return TRUE;
}

/* A file may leave out an array that is empty. */
static const FtNamedArray *
get_array (const FtFluxView *self, const char *name)
{
  static const FtNamedArray empty = { 0 };
  const FtNamedArray *array = ft_table_set_get_array (self->tables, name);

  return array != NULL ? array : &empty;
}

static gboolean
read_groups (FtFluxView *self, const FtTable *table)
{
  const FtNamedArray *cells = get_array (self, "cells");
  size_t next = 0;

  self->groups = g_new0 (FtFluxViewGroup, ft_table_get_n_rows (table));
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    {
      const size_t n_cells = ft_records_get_index (table, row, "cells", cells->n_values - next + 1);

      if (n_cells == FT_NONE || n_cells == 0 || cells->values == NULL)
        return FALSE;
      self->groups[self->n_groups++] =
          (FtFluxViewGroup){ ft_table_read_text (table, row, "sample"), ft_table_read_text (table, row, "type"),
                             g_str_equal (ft_table_read_text (table, row, "borrowed"), "yes"), g_new (size_t, n_cells),
                             n_cells };
      for (size_t i = 0; i < n_cells; i++)
        {
          const double cell = (double) cells->values[next++];

          if (!(cell >= 0.0 && cell < (double) ft_cells_count (self->cells)))
            return FALSE;
          self->groups[row].cells[i] = (size_t) cell;
        }
    }
  return self->n_groups > 0;
}

static gboolean
read_reactions (FtFluxView *self, const FtTable *table)
{
  self->n_reactions = ft_table_get_n_rows (table);
  self->reactions = g_new0 (FtFluxViewReaction, self->n_reactions);
  for (Walk walk = { .table = table }; walk.row < self->n_reactions; walk.row++)
    {
      self->reactions[walk.row] = (FtFluxViewReaction){ get_text (&walk, "reaction"),
                                                        get_text (&walk, "name"),
                                                        get_text (&walk, "type"),
                                                        get_text (&walk, "subsystem"),
                                                        ft_records_get_index (table, walk.row, "genes", G_MAXUINT32),
                                                        ft_records_get_index (table, walk.row, "found", G_MAXUINT32) };
      g_hash_table_insert (self->lookup, (char *) self->reactions[walk.row].id, &self->reactions[walk.row]);
    }
  return self->n_reactions > 0;
}

static gboolean
read_fluxes (FtFluxView *self, const FtTable *table)
{
  const FtNamedArray *fluxes = get_array (self, "fluxes");
  const FtNamedArray *spreads = get_array (self, "spreads");

  self->n_fluxes = ft_table_get_n_rows (table);
  self->fluxes = g_new0 (FtFluxViewFlux, self->n_fluxes);
  for (Walk walk = { .view = self, .table = table, .array = fluxes }; walk.row < self->n_fluxes; walk.row++)
    {
      const size_t reaction = ft_flux_view_find_reaction (self, get_text (&walk, "reaction"));

      if (reaction == FT_NONE || spreads->n_values != fluxes->n_values || !settle (&walk))
        return FALSE;
      self->fluxes[walk.row] =
          (FtFluxViewFlux){ walk.group,          reaction,    get_spread (&walk),
                            get_verdict (&walk), walk.values, spreads->values + (walk.values - fluxes->values) };
    }
  for (size_t i = 0; i < fluxes->n_values; i++)
    if (!isfinite (fluxes->values[i]))
      return FALSE;
  return self->n_fluxes > 0;
}

static gboolean
read_stresses (FtFluxView *self, const FtTable *table)
{
  self->n_stresses = ft_table_get_n_rows (table);
  self->stresses = g_new0 (FtFluxViewStress, self->n_stresses);
  for (Walk walk = { .view = self, .table = table, .array = get_array (self, "imbalances") };
       walk.row < self->n_stresses; walk.row++)
    {
      if (!settle (&walk))
        return FALSE;
      self->stresses[walk.row] =
          (FtFluxViewStress){ walk.group,         get_text (&walk, "metabolite"), get_text (&walk, "name"),
                              get_spread (&walk), get_number (&walk, "fdr"),      walk.values };
    }
  return TRUE;
}

static gboolean
read_labels (FtFluxView *self, const FtTable *table)
{
  self->n_labels = ft_table_get_n_rows (table);
  self->labels = g_new0 (FtFluxViewLabel, self->n_labels);
  for (Walk walk = { .view = self, .table = table, .array = get_array (self, "isotopologues") };
       walk.row < self->n_labels; walk.row++)
    {
      if (!settle (&walk))
        return FALSE;
      self->labels[walk.row] =
          (FtFluxViewLabel){ walk.group, get_text (&walk, "metabolite"), get_number (&walk, "mass"), walk.values };
    }
  return TRUE;
}

static gboolean
read_shares (FtFluxView *self, const FtTable *table)
{
  self->n_shares = ft_table_get_n_rows (table);
  self->shares = g_new0 (FtFluxViewShare, self->n_shares);
  for (Walk walk = { .view = self, .table = table }; walk.row < self->n_shares; walk.row++)
    {
      if (!settle (&walk))
        return FALSE;
      self->shares[walk.row] = (FtFluxViewShare){ walk.group,
                                                  get_text (&walk, "quantity"),
                                                  get_spread (&walk),
                                                  get_verdict (&walk),
                                                  { (double) NAN, (double) NAN } };
    }
  return TRUE;
}

static gboolean
read_ranges (FtFluxView *self, GError **error)
{
  const FtTable *table =
      ft_records_require (self->tables, "ranges", "sample type quantity verdict", "mean least most", error);

  if (table == NULL)
    return FALSE;
  if (ft_table_get_n_rows (table) != self->n_shares)
    return ft_records_refuse ("ranges", error);
  for (Walk walk = { .table = table }; walk.row < self->n_shares; walk.row++)
    self->shares[walk.row].allowed = (FtRange){ get_number (&walk, "least"), get_number (&walk, "most") };
  return TRUE;
}

static gboolean
read_settings (FtFluxView *self, const FtTable *table)
{
  self->preset = ft_table_get_n_rows (table) == 1 ? ft_table_read_text (table, 0, "preset") : NULL;
  return self->preset != NULL;
}

FtFluxView *
ft_flux_view_read (const FtTableSet *tables, FtCells *cells, GError **error)
{
  static const struct
  {
    const char *name;
    const char *texts;
    const char *numbers;
    gboolean (*read) (FtFluxView *self, const FtTable *table);
  } parts[] = {
    { "groups", "sample type borrowed", "cells", read_groups },
    { "reactions", "reaction name type subsystem", "genes found", read_reactions },
    { "means", "sample type reaction verdict", "mean low high", read_fluxes },
    { "stress", "sample type metabolite name", "mean low high total rank t p fdr", read_stresses },
    { "label-fit", "sample type metabolite", "mass rms", read_labels },
    { "shares", "sample type quantity verdict", "mean low high", read_shares },
    { "settings", "preset imputed together", "seeds balance sign scale cell tissue", read_settings },
    { "fates", "sample type metabolite reaction", "share", NULL },
    { "exchange", "sample type taker metabolite name", "surplus deficit fdr", NULL },
    { "sensitivity", "sample type reaction gene", "mean low high", NULL },
    { "members", "reaction member", "weight", NULL },
    { "stoichiometry", "reaction metabolite", "coefficient", NULL },
    { "genes", "type gene found as", "", NULL },
    { "fits", "sample stop", "seed epochs total balance sign scale cell tissue", NULL },
    { "loss", "sample", "seed epoch total balance sign scale cell tissue", NULL },
    { "residuals", "sample kind of", "mass residual", NULL },
    { "notes", "note", "", NULL },
  };

  if (cells == NULL)
    {
      ft_records_refuse ("groups", error);
      return NULL;
    }

  g_autoptr (FtFluxView) self = g_new (FtFluxView, 1);

  *self = (FtFluxView){ .tables = ft_table_set_ref ((FtTableSet *) tables),
                        .cells = ft_cells_ref (cells),
                        .lookup = g_hash_table_new (g_str_hash, g_str_equal) };
  for (size_t i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      const FtTable *table = ft_records_require (tables, parts[i].name, parts[i].texts, parts[i].numbers, error);

      if (table == NULL)
        return NULL;
      if (parts[i].read != NULL && !parts[i].read (self, table))
        {
          ft_records_refuse (parts[i].name, error);
          return NULL;
        }
    }
  self->is_anchored = ft_table_set_get_table (tables, "ranges") != NULL;
  return !self->is_anchored || read_ranges (self, error) ? g_steal_pointer (&self) : NULL;
}

FtFluxView *
ft_flux_view_new (const FtResult *result)
{
  return ft_flux_view_read (result->tables, ft_assets_get_cells (result->inputs.assets), NULL);
}

void
ft_flux_view_free (FtFluxView *self)
{
  for (size_t i = 0; i < self->n_groups; i++)
    g_free (self->groups[i].cells);
  g_free (self->groups);
  g_free (self->reactions);
  g_free (self->fluxes);
  g_free (self->stresses);
  g_free (self->labels);
  g_free (self->shares);
  g_hash_table_unref (self->lookup);
  ft_table_set_unref (self->tables);
  ft_cells_unref (self->cells);
  g_free (self);
}

size_t
ft_flux_view_find_reaction (const FtFluxView *self, const char *id)
{
  const FtFluxViewReaction *reaction = g_hash_table_lookup (self->lookup, id);

  return reaction != NULL ? (size_t) (reaction - self->reactions) : FT_NONE;
}

float *
ft_flux_view_dup_cell_fluxes (const FtFluxView *self, size_t reaction)
{
  const size_t n_cells = ft_cells_count (self->cells);
  float *values = g_new0 (float, n_cells);
  g_autofree float *counts = g_new0 (float, n_cells);

  for (const FtFluxViewFlux *flux = self->fluxes; flux < self->fluxes + self->n_fluxes; flux++)
    for (size_t i = 0; flux->reaction == reaction && i < self->groups[flux->group].n_cells; i++)
      {
        values[self->groups[flux->group].cells[i]] += flux->values[i];
        counts[self->groups[flux->group].cells[i]]++;
      }
  for (size_t cell = 0; cell < n_cells; cell++)
    values[cell] = counts[cell] > 0.0F ? values[cell] / counts[cell] : NAN;
  return values;
}

double *
ft_flux_view_dup_model_fluxes (const FtFluxView *self, size_t group, const FtModel *model)
{
  const FtTable *members = ft_table_set_get_table (self->tables, "members");
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree const FtFluxViewFlux **own = g_new0 (const FtFluxViewFlux *, self->n_reactions);
  double *net = g_new (double, model->n_reactions);

  for (size_t i = 0; i < model->n_reactions; i++)
    {
      net[i] = (double) NAN;
      g_hash_table_insert (places, (char *) model->reactions[i].id, &net[i]);
    }
  for (size_t i = 0; i < self->n_fluxes; i++)
    if (self->fluxes[i].group == group)
      own[self->fluxes[i].reaction] = &self->fluxes[i];
  for (Walk walk = { .table = members }; walk.row < ft_table_get_n_rows (members); walk.row++)
    {
      const size_t reaction = ft_flux_view_find_reaction (self, get_text (&walk, "reaction"));
      double *place = g_hash_table_lookup (places, get_text (&walk, "member"));

      if (reaction != FT_NONE && own[reaction] != NULL && place != NULL)
        *place = (isnan (*place) ? 0.0 : *place) + get_number (&walk, "weight") * own[reaction]->mean.mean;
    }
  return net;
}

const char *
ft_flux_view_describe_verdict (const FtFluxView *self, FtFluxVerdict verdict)
{
  static const char *const texts[FT_N_FLUX_VERDICTS] = {
    [FT_FLUX_DECIDED] = N_ ("The seeds agree"),
    [FT_FLUX_ONE_SEED] = N_ ("From one seed only"),
    [FT_FLUX_EXPRESSION_ONLY] = N_ ("Rests on expression alone"),
    [FT_FLUX_UNBALANCED] = N_ ("No steady state fits the MIDs"),
    [FT_FLUX_UNDECIDED] = N_ ("The seeds disagree"),
    [FT_FLUX_NO_GENES] = N_ ("No gene was found"),
  };

  if (self->is_anchored && verdict == FT_FLUX_DECIDED)
    return _ ("The MIDs decide it");
  if (self->is_anchored && verdict == FT_FLUX_EXPRESSION_ONLY)
    return _ ("Rests on expression");
  return _ (texts[verdict]);
}
