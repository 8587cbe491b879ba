#include "fit/ft-fit-space.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "labelling/ft-parameters.h"

#include <math.h>

/* An input this small has all its positional isomers fitted; a larger one has too many for its MID to tell. */
#define MAX_FREE_ATOMS 3

/* Stands in for an infinite bound, as a multiple of the largest finite one. */
#define UNLIMITED 100.0

/* Below this part of its upper bound, a flux is changed in absolute rather than relative steps. */
#define FLUX_SCALE 0.005
#define FORM_SCALE 0.05

/* The solver's matrices are dense. */
#define MAX_UNKNOWNS 600

/* Whether a fit of @kind has fluxes relative to @model's first source group, rather than in its units. */
static gboolean
has_relative_fluxes (const FtModel *model, FtFitKind kind)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    if (model->reactions[i].bounds.lower == model->reactions[i].bounds.upper && model->reactions[i].bounds.upper != 0.0)
      return FALSE;
  return kind == FT_FIT_RELATIVE && model->n_groups > 0;
}

static void
free_input (FtMetabolite *input)
{
  gboolean is_uncertain = FALSE;

  for (size_t i = 0; i < input->n_forms; i++)
    is_uncertain |= input->forms[i].fraction.lower < input->forms[i].fraction.upper;
  if (!is_uncertain)
    return;

  if (input->n_atoms <= MAX_FREE_ATOMS)
    {
      input->n_forms = 0;
      for (FtAtomSet atoms = 1; atoms >> input->n_atoms == 0; atoms++)
        FT_APPEND (input->forms, input->n_forms,
                   ((FtLabelForm){ .mass = (guint) __builtin_popcountll (atoms), .atoms = atoms }));
    }
  for (size_t i = 0; i < input->n_forms; i++)
    input->forms[i].fraction = (FtRange){ 0.0, 1.0 };
}

static size_t
add_unknown (FtFitSpace *self, FtUnknownKind kind, const char *name, size_t parameter, FtRange bounds)
{
  const double largest = MAX (fabs (bounds.lower), fabs (bounds.upper));
  const double scale = kind == FT_UNKNOWN_POOL ? bounds.lower : FLUX_SCALE * (largest > 0.0 ? largest : 1.0);
  const FtUnknown unknown = { kind,
                              g_intern_string (name),
                              parameter,
                              bounds,
                              kind >= FT_UNKNOWN_FORM ? FORM_SCALE : scale,
                              kind != FT_UNKNOWN_NET && kind != FT_UNKNOWN_HELPER && bounds.lower < bounds.upper };

  FT_APPEND (self->unknowns, self->n_unknowns, unknown);
  return self->n_unknowns - 1;
}

static double
find_largest_bound (const FtModel *model)
{
  double largest = 1.0;

  for (size_t i = 0; i < 2 * model->n_reactions; i++)
    {
      const double bound = i % 2 == 0 ? model->reactions[i / 2].bounds.lower : model->reactions[i / 2].bounds.upper;

      largest = isfinite (bound) ? MAX (largest, fabs (bound)) : largest;
    }
  return largest;
}

/* The bounds of one direction, whose net flux is within @net. */
static FtRange
bound_direction (const FtFitSpace *self, const FtReaction *reaction, FtRange net)
{
  const double scale = self->model->exchange_scale;
  const FtRange x = reaction->exchange;

  if (self->is_relative)
    return FT_FIT_RELATIVE_BOUNDS;
  return (FtRange){ scale * x.lower / (1.0 - x.lower) + MAX (net.lower, 0.0),
                    scale * x.upper / (1.0 - x.upper) + MAX (net.upper, 0.0) };
}

static gboolean
makes_balanced_metabolite (const FtModel *model, const FtReaction *reaction)
{
  for (size_t i = 0; i < reaction->n_participants; i++)
    if (ft_model_get_balance_coefficient (model, &reaction->participants[i]) > 0.0)
      return TRUE;
  return FALSE;
}

static void
add_reaction (FtFitSpace *self, size_t index, double unlimited)
{
  const FtReaction *reaction = &self->model->reactions[index];
  FtRange net = { MAX (reaction->bounds.lower, -unlimited), MIN (reaction->bounds.upper, unlimited) };

  /* A reaction that is switched off stays off. */
  if (self->is_relative && net.lower < net.upper)
    net = reaction->is_reversible ? (FtRange){ -FT_FIT_RELATIVE_BOUNDS.upper, FT_FIT_RELATIVE_BOUNDS.upper }
                                  : FT_FIT_RELATIVE_BOUNDS;

  self->unknown_of_reaction[index] =
      add_unknown (self, reaction->is_reversible ? FT_UNKNOWN_NET : FT_UNKNOWN_FLUX, reaction->id, index, net);
  if (!reaction->is_reversible)
    {
      self->unknowns[self->n_unknowns - 1].moves_label &= makes_balanced_metabolite (self->model, reaction);
      return;
    }

  g_autofree char *forward = g_strconcat (reaction->id, ".forward", NULL);
  g_autofree char *backward = g_strconcat (reaction->id, ".backward", NULL);

  add_unknown (self, FT_UNKNOWN_FORWARD, forward, index, bound_direction (self, reaction, net));
  add_unknown (self, FT_UNKNOWN_BACKWARD, backward, index,
               bound_direction (self, reaction, (FtRange){ -net.upper, -net.lower }));
}

/* An input's forms are followed by its unlabelled part, and the very last unknown is the constant 1. */
static void
add_unknowns (FtFitSpace *self)
{
  const FtModel *model = self->model;
  const double unlimited = UNLIMITED * find_largest_bound (model);
  g_autofree FtParameter *parameters = ft_parameters_describe (model);

  for (size_t i = 0; i < model->n_reactions; i++)
    add_reaction (self, i, unlimited);
  for (size_t i = 0; i < model->n_metabolites && !self->is_steady; i++)
    {
      const size_t pool = ft_parameter_of_pool (model, i);

      if (parameters[pool].name != NULL)
        add_unknown (self, FT_UNKNOWN_POOL, parameters[pool].name, pool, parameters[pool].range);
    }
  self->n_reported = self->n_unknowns;

  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      for (size_t form = 0; form < model->metabolites[i].n_forms; form++)
        add_unknown (self, FT_UNKNOWN_FORM, NULL, ft_parameter_of_form (model, i, form),
                     model->metabolites[i].forms[form].fraction);
      if (model->metabolites[i].n_forms > 0)
        add_unknown (self, FT_UNKNOWN_HELPER, NULL, FT_NONE, (FtRange){ 0.0, 1.0 });
    }
  add_unknown (self, FT_UNKNOWN_HELPER, NULL, FT_NONE, (FtRange){ 1.0, 1.0 });
}

double *
ft_constraints_add_row (GArray *constraints, size_t n_unknowns)
{
  const guint start = constraints->len;

  g_array_set_size (constraints, start + (guint) n_unknowns);
  return memset (&g_array_index (constraints, double, start), 0, n_unknowns * sizeof (double));
}

static void
add_balances (FtFitSpace *self)
{
  const FtModel *model = self->model;

  for (size_t metabolite = 0; metabolite < model->n_metabolites; metabolite++)
    {
      if (model->metabolites[metabolite].is_boundary)
        continue;

      double *row = ft_constraints_add_row (self->constraints, self->n_unknowns);

      for (size_t i = 0; i < model->n_reactions; i++)
        for (size_t j = 0; j < model->reactions[i].n_participants; j++)
          if (model->reactions[i].participants[j].metabolite == metabolite)
            row[self->unknown_of_reaction[i]] +=
                ft_model_get_balance_coefficient (model, &model->reactions[i].participants[j]);
    }
}

static void
add_identities (FtFitSpace *self)
{
  const size_t one = self->n_unknowns - 1;

  for (size_t i = 0; i < one; i++)
    if (self->unknowns[i].kind == FT_UNKNOWN_NET)
      memcpy (ft_constraints_add_row (self->constraints, self->n_unknowns) + i, (double[]){ -1.0, 1.0, -1.0 },
              3 * sizeof (double));
    else if (self->unknowns[i].kind == FT_UNKNOWN_HELPER)
      {
        double *row = ft_constraints_add_row (self->constraints, self->n_unknowns);

        row[one] = -1.0;
        row[i] = 1.0;
        for (size_t form = i - 1; self->unknowns[form].kind == FT_UNKNOWN_FORM; form--)
          row[form] = 1.0;
      }

  if (self->is_relative)
    {
      double *row = ft_constraints_add_row (self->constraints, self->n_unknowns);

      row[one] = -1.0;
      for (size_t i = 0; i < self->model->groups->n_sources; i++)
        row[self->unknown_of_reaction[self->model->groups->sources[i].reaction]] = 1.0;
    }
}

FtFitSpace *
ft_fit_space_new (FtModel *model, FtFitKind kind, GError **error)
{
  g_autoptr (FtFitSpace) self = g_new0 (FtFitSpace, 1);

  self->model = ft_model_copy (model);
  self->is_relative = has_relative_fluxes (model, kind);
  self->is_steady = kind != FT_FIT_TIME_COURSE;
  self->unknown_of_reaction = g_new (size_t, model->n_reactions);
  self->constraints = g_array_new (FALSE, FALSE, sizeof (double));
  for (size_t i = 0; self->is_relative && i < model->n_metabolites; i++)
    free_input (&self->model->metabolites[i]);

  add_unknowns (self);
  if (self->n_unknowns > MAX_UNKNOWNS)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("A fit of this model has %zu unknowns; the limit is %d."),
                   self->n_unknowns, MAX_UNKNOWNS);
      return NULL;
    }
  add_balances (self);
  add_identities (self);
  self->system = ft_label_system_new (self->model, FT_OUTPUTS_MEASURED, error);
  return self->system != NULL ? g_steal_pointer (&self) : NULL;
}

void
ft_fit_space_free (FtFitSpace *self)
{
  g_clear_pointer (&self->system, ft_label_system_free);
  g_array_unref (self->constraints);
  g_free (self->unknown_of_reaction);
  g_free (self->unknowns);
  ft_model_unref (self->model);
  g_free (self);
}

void
ft_fit_space_get_parameters (const FtFitSpace *self, const double *x, double *parameters)
{
  const FtModel *model = self->model;

  /* Pools do not matter at steady state. */
  for (size_t i = 0; i < model->n_metabolites; i++)
    parameters[ft_parameter_of_pool (model, i)] = 1.0;

  for (size_t i = 0; i < self->n_unknowns; i++)
    {
      const FtUnknown *unknown = &self->unknowns[i];

      if (unknown->kind == FT_UNKNOWN_NET)
        {
          const double both_ways = MIN (x[i + 1], x[i + 2]);

          parameters[unknown->parameter] = x[i + 1] - x[i + 2];
          parameters[ft_parameter_of_exchange (model, unknown->parameter)] =
              both_ways / (both_ways + model->exchange_scale);
        }
      else if (unknown->kind == FT_UNKNOWN_FLUX || unknown->kind == FT_UNKNOWN_POOL || unknown->kind == FT_UNKNOWN_FORM)
        parameters[unknown->parameter] = x[i];
    }
}
