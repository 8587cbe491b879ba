/* The isotopologue balances of a single-cell network, from the MIDs of one sample. */
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cellflux/ft-cell-network.h"
#include "cellflux/ft-mthf.h"
#include "twin/ft-panel.h"

#include <math.h>

#define MOST_MASSES (FT_MAX_ATOMS + 1)
#define PUBLISHED_REFITS 200
#define REFIT_SEED 16

typedef struct
{
  const FtModel *model;
  const FtSample *sample;
  gboolean as_published;
} Source;

/* Zero past the masses that were asked for. */
typedef struct
{
  double fractions[MOST_MASSES];
  double variances[MOST_MASSES];
} Mid;

static double
get_variance (FtIsotopologue reading)
{
  return pow (fmax (ft_reading_get_sd (reading), (double) FT_LEAST_SD), 2);
}

/* The variances follow to first order, as if all errors were independent. */
static void
join (Mid *mid, const Mid *part, size_t n_masses)
{
  for (size_t mass = n_masses; mass-- > 0;)
    {
      double variance = 0.0;

      for (size_t own = 0; own <= mass; own++)
        variance += mid->variances[own] * pow (part->fractions[mass - own], 2) +
                    pow (mid->fractions[own], 2) * part->variances[mass - own];
      mid->variances[mass] = variance;
    }
  ft_join_mids (mid->fractions, n_masses, part->fractions, n_masses);
}

/* Single cells may need a metabolite that the twin does not read, as purines need glycine. */
static const FtMid *
find_mid (const Source *source, size_t metabolite)
{
  const FtMetabolite *entry = &source->model->metabolites[metabolite];

  if (entry->is_measured)
    return ft_sample_find_mid (source->sample, source->model, metabolite);

  const FtMid *mid = ft_sample_find_named_mid (source->sample, entry->id);

  for (size_t i = 0; mid == NULL && i < entry->n_synonyms; i++)
    mid = ft_sample_find_named_mid (source->sample, entry->synonyms[i]);
  return mid;
}

static gboolean
check_masses (const Source *source, const FtMid *mid, const char *name, size_t n_masses, GError **error)
{
  if (mid == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Sample %s has no MID of %s."), source->sample->name, name);
  for (size_t mass = 0; mass < n_masses; mass++)
    if (mass >= mid->n_masses || !isfinite (mid->masses[mass].mean))
      return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Sample %s has no M+%zu of %s."), source->sample->name, mass,
                      name);
  return TRUE;
}

static gboolean
copy_mid (const Source *source, const FtMid *mid, const char *name, size_t n_masses, Mid *copy, GError **error)
{
  if (!check_masses (source, mid, name, n_masses, error))
    return FALSE;
  g_assert (mid != NULL);
  *copy = (Mid){ 0 };
  for (size_t mass = 0; mass < n_masses; mass++)
    {
      copy->fractions[mass] = mid->masses[mass].mean;
      copy->variances[mass] = get_variance (mid->masses[mass]);
    }
  return TRUE;
}

/* Finds the reaction that cleaves three atoms into two and the one-carbon @unit. */
static gboolean
find_cleavage (const FtModel *model, size_t unit, size_t *whole, size_t *rest)
{
  for (size_t i = 0; model->metabolites[unit].n_atoms == 1 && i < model->n_reactions; i++)
    {
      const FtReaction *reaction = &model->reactions[i];
      gboolean makes_unit = FALSE;

      *whole = *rest = FT_NONE;
      for (size_t j = 0; j < reaction->n_participants; j++)
        {
          const FtParticipant *participant = &reaction->participants[j];
          const guint n_masses = model->metabolites[participant->metabolite].n_atoms + 1;

          makes_unit |= participant->is_product && participant->metabolite == unit;
          if (n_masses == (participant->is_product ? FT_GLYCINE_MASSES : FT_SERINE_MASSES))
            *(participant->is_product ? rest : whole) = participant->metabolite;
        }
      if (makes_unit && *whole != FT_NONE && *rest != FT_NONE)
        return TRUE;
    }
  return FALSE;
}

static gboolean
estimate_unit (const Source *source, size_t whole, size_t rest, Mid *unit, GError **error)
{
  const FtMid *serine = find_mid (source, whole);
  const FtMid *glycine = find_mid (source, rest);
  FtMthfData data = { .is_unconstrained = source->as_published };

  if (!check_masses (source, serine, source->model->metabolites[whole].id, FT_SERINE_MASSES, error) ||
      !check_masses (source, glycine, source->model->metabolites[rest].id, FT_GLYCINE_MASSES, error))
    return FALSE;
  memcpy (data.serine, serine->masses, sizeof data.serine);
  memcpy (data.glycine, glycine->masses, sizeof data.glycine);

  const FtMthf estimate =
      source->as_published ? ft_mthf_refit (&data, PUBLISHED_REFITS, REFIT_SEED) : ft_mthf_fit (&data);

  /* The unit's label is mostly what serine has in M+1 and glycine has not. */
  const double variance = get_variance (data.serine[1]) + get_variance (data.glycine[1]);

  *unit = (Mid){ { estimate.mean[0], estimate.mean[1] }, { variance, variance } };
  return TRUE;
}

static gboolean
get_mid (const Source *source, size_t metabolite, size_t n_masses, Mid *copy, GError **error)
{
  const FtMetabolite *entry = &source->model->metabolites[metabolite];
  const FtMid *mid = find_mid (source, metabolite);
  size_t whole = FT_NONE;
  size_t rest = FT_NONE;

  if (mid == NULL && find_cleavage (source->model, metabolite, &whole, &rest))
    return estimate_unit (source, whole, rest, copy, error);
  return copy_mid (source, mid, entry->id, MIN (n_masses, ft_metabolite_get_n_masses (entry)), copy, error);
}

static gboolean
is_unlabelled (const FtMetabolite *metabolite)
{
  return !metabolite->is_measured && (metabolite->is_boundary ? metabolite->n_forms == 0 : metabolite->n_atoms == 0);
}

/* The map of the product that is @metabolite. NULL if there is none, and then all substrates go into it whole. */
static const char *
find_product_atoms (const FtReaction *reaction, size_t metabolite)
{
  for (size_t i = 0; i < reaction->n_participants; i++)
    if (reaction->participants[i].is_product && reaction->participants[i].metabolite == metabolite)
      return reaction->participants[i].atoms;
  return NULL;
}

static gboolean
get_product_mid (const Source *source, const FtNetworkReaction *reaction, size_t product, size_t n_masses, Mid *mid,
                 GError **error)
{
  const FtModel *model = source->model;
  const FtCellStep *step = reaction->step != FT_NONE ? &model->cell_steps[reaction->step] : NULL;
  const FtReaction *entry = &model->reactions[step != NULL ? step->reaction : reaction->reaction];
  const FtMid *given =
      step != NULL && *step->label != '\0' ? ft_sample_find_named_mid (source->sample, step->label) : NULL;
  const char *product_atoms = find_product_atoms (entry, product);

  if (given != NULL)
    return copy_mid (source, given, step->label, n_masses, mid, error);

  *mid = (Mid){ .fractions = { 1.0 } };
  for (size_t i = 0; i < entry->n_participants; i++)
    {
      const FtParticipant *substrate = &entry->participants[i];
      const gboolean is_mapped = product_atoms != NULL && substrate->atoms != NULL;
      Mid part = { 0 };

      if (substrate->is_product || is_unlabelled (&model->metabolites[substrate->metabolite]) ||
          (is_mapped && strpbrk (substrate->atoms, product_atoms) == NULL))
        continue;
      if (is_mapped && substrate->atoms[strspn (substrate->atoms, product_atoms)] != '\0')
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("%s passes on only some atoms of %s, whose MID does not tell how they are labelled."),
                        reaction->id, model->metabolites[substrate->metabolite].id);
      if (!get_mid (source, substrate->metabolite, n_masses, &part, error))
        return FALSE;
      join (mid, &part, n_masses);
    }
  return TRUE;
}

static double *
derive (const FtCellNetwork *self, const Source *source, gboolean gives_sds, GError **error)
{
  g_autofree double *matrix = g_new0 (double, self->n_label_rows * self->n_reactions + 1);

  for (size_t column = 0; column < self->n_reactions; column++)
    for (size_t i = 0; i < self->reactions[column].n_terms; i++)
      {
        const FtNetworkTerm *term = &self->reactions[column].terms[i];
        const FtNetworkBalance *balance = &self->balances[term->balance];
        const size_t n_masses = balance->first_mass + balance->n_rows;
        Mid mid = { 0 };

        if (balance->n_rows == 0)
          continue;
        if (!(term->coefficient > 0.0
                  ? get_product_mid (source, &self->reactions[column], balance->metabolite, n_masses, &mid, error)
                  : get_mid (source, balance->metabolite, n_masses, &mid, error)))
          return NULL;
        for (size_t row = 0; row < balance->n_rows; row++)
          matrix[(balance->first_row + row) * self->n_reactions + column] =
              gives_sds ? fabs (term->coefficient) * sqrt (mid.variances[balance->first_mass + row])
                        : term->coefficient * mid.fractions[balance->first_mass + row];
      }
  return g_steal_pointer (&matrix);
}

double *
ft_cell_network_derive_labelling (const FtCellNetwork *self, const FtModel *model, const FtSample *sample,
                                  gboolean as_published, GError **error)
{
  return derive (self, &(Source){ model, sample, as_published }, FALSE, error);
}

double *
ft_cell_network_derive_label_sds (const FtCellNetwork *self, const FtModel *model, const FtSample *sample,
                                  GError **error)
{
  return derive (self, &(Source){ model, sample, FALSE }, TRUE, error);
}
