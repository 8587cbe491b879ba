#include "labelling/ft-label-batch.h"

#include "labelling/ft-parameters.h"

struct _FtLabelBatch
{
  const FtLabelSystem *system;
  size_t n_parameters;
  size_t n_lanes;
  size_t n_twins;
  double *parameters;
  double *slots;
  double *rates;

  /* Every level's matrix, one after another. */
  size_t n_entries;
  double *outflow; /* Minus the Jacobian. */
  double *factors; /* Of 1 + factored_hours x outflow. */
  double factored_hours;
};

FtLabelBatch *
ft_label_batch_new (const FtLabelSystem *system, size_t n_lanes)
{
  FtLabelBatch *self = g_new0 (FtLabelBatch, 1);

  self->system = system;
  self->n_lanes = n_lanes;
  self->n_parameters = ft_parameters_count (system->model);
  for (size_t i = 0; i < system->n_levels; i++)
    self->n_entries += ft_sparse_lu_get_n_entries (system->levels[i].lu);
  self->parameters = ft_lanes_new (n_lanes, self->n_parameters);
  self->slots = ft_lanes_new (n_lanes, system->n_slots);
  self->rates = ft_lanes_new (n_lanes, system->n_rates);
  self->outflow = ft_lanes_new (n_lanes, self->n_entries);
  self->factors = ft_lanes_new (n_lanes, self->n_entries);
  return self;
}

void
ft_label_batch_free (FtLabelBatch *self)
{
  g_aligned_free (self->parameters);
  g_aligned_free (self->slots);
  g_aligned_free (self->rates);
  g_aligned_free (self->outflow);
  g_aligned_free (self->factors);
  g_free (self);
}

static double
compute_rate (const FtModel *model, const FtRate *rate, const double *parameters)
{
  const double net = rate->is_backward ? -parameters[rate->reaction] : parameters[rate->reaction];
  double flux = MAX (net, 0.0);

  if (model->reactions[rate->reaction].is_reversible)
    {
      const double exchange = parameters[ft_parameter_of_exchange (model, rate->reaction)];

      flux += model->exchange_scale * exchange / (1.0 - exchange);
    }
  return flux * rate->molecules / parameters[ft_parameter_of_pool (model, rate->metabolite)];
}

FT_INLINE void
add_scaled (size_t n_lanes, double *target, double scale, const double *source)
{
  FT_FOR_LANES (lane)
    target[lane] += scale * source[lane];
}

FT_INLINE void
assemble (size_t n_lanes, FtLabelBatch *self)
{
  double *matrix = self->outflow;

  memset (matrix, 0, self->n_entries * n_lanes * sizeof *matrix);
  for (const FtLevel *level = self->system->levels; level < self->system->levels + self->system->n_levels; level++)
    {
      const FtTerms *kinds[] = { &level->dilutions, &level->feeds, &level->couplings };

      for (size_t kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
        for (size_t i = 0; i < kinds[kind]->n_items; i++)
          add_scaled (n_lanes, FT_LANES (matrix, kinds[kind]->items[i].state - level->first_state), 1.0,
                      FT_LANES (self->rates, kinds[kind]->items[i].rate));
      for (size_t i = 0; i < level->couplings.n_items; i++)
        add_scaled (n_lanes, FT_LANES (matrix, level->coupling_entries[i]), -1.0,
                    FT_LANES (self->rates, level->couplings.items[i].rate));
      matrix += n_lanes * ft_sparse_lu_get_n_entries (level->lu);
    }
}

FT_INLINE void
label_inputs (size_t n_lanes, FtLabelBatch *self)
{
  const FtLabelSystem *system = self->system;

  for (size_t i = 0; i < system->n_slots; i++)
    {
      const double unlabelled = system->unlabelled[i];

      FT_FOR_LANES (lane)
        FT_LANES (self->slots, i)[lane] = unlabelled;
    }
  for (size_t i = 0; i < system->n_input_shares; i++)
    {
      const FtInputShare *share = &system->input_shares[i];

      add_scaled (n_lanes, FT_LANES (self->slots, share->slot), share->weight,
                  FT_LANES (self->parameters, share->parameter));
    }
}

FT_VECTORISED static void
prepare_lanes (FtLabelBatch *self)
{
  FT_FOR_WIDTH (self->n_lanes, label_inputs, self);
  FT_FOR_WIDTH (self->n_lanes, assemble, self);
}

void
ft_label_batch_load (FtLabelBatch *self, const double *parameters, size_t n_twins)
{
  const FtLabelSystem *system = self->system;
  const size_t n_lanes = self->n_lanes;

  g_return_if_fail (n_twins > 0 && n_twins <= n_lanes);

  for (size_t lane = 0; lane < n_lanes; lane++)
    {
      /* Spare lanes repeat the last twin, so they cannot affect the step size. */
      const double *twin = parameters + MIN (lane, n_twins - 1) * self->n_parameters;

      for (size_t i = 0; i < system->n_rates; i++)
        FT_LANES (self->rates, i)[lane] = compute_rate (system->model, &system->rates[i], twin);
      for (size_t i = 0; i < self->n_parameters; i++)
        FT_LANES (self->parameters, i)[lane] = twin[i];
    }
  self->n_twins = n_twins;
  self->factored_hours = (double) NAN;
  prepare_lanes (self);
}

double *
ft_label_batch_get_states (FtLabelBatch *self)
{
  return self->slots;
}

FT_INLINE void
condense (size_t n_lanes, const FtLevel *level, double *slots)
{
  for (size_t i = 0; i < level->n_products; i++)
    {
      const FtProduct *product = &level->products[i];
      const double *first = FT_LANES (slots, product->factors[0]);
      const double *second = FT_LANES (slots, product->factors[1]);
      const double kept = product->is_first ? 0.0 : 1.0;
      double *sum = FT_LANES (slots, product->slot);

      FT_FOR_LANES (lane)
        sum[lane] = kept * sum[lane] + first[lane] * second[lane];
    }
}

FT_INLINE void
compute_slopes (size_t n_lanes, FtLabelBatch *self, double *slopes)
{
  memset (slopes, 0, self->system->n_states * n_lanes * sizeof *slopes);
  for (const FtLevel *level = self->system->levels; level < self->system->levels + self->system->n_levels; level++)
    {
      const FtTerms *kinds[] = { &level->dilutions, &level->feeds, &level->couplings };

      condense (n_lanes, level, self->slots);
      for (size_t kind = 0; kind < G_N_ELEMENTS (kinds); kind++)
        for (size_t i = 0; i < kinds[kind]->n_items; i++)
          {
            const FtTerm term = kinds[kind]->items[i];
            const double *rate = FT_LANES (self->rates, term.rate);
            const double *source = FT_LANES (self->slots, term.source);
            const double *state = FT_LANES (self->slots, term.state);
            double *slope = FT_LANES (slopes, term.state);

            FT_FOR_LANES (lane)
              slope[lane] += rate[lane] * (source[lane] - state[lane]);
          }
    }
}

FT_VECTORISED void
ft_label_batch_get_slopes (FtLabelBatch *self, double *slopes)
{
  FT_FOR_WIDTH (self->n_lanes, compute_slopes, self, slopes);
}

FT_INLINE void
factor_level (size_t n_lanes, const FtLevel *level, double hours, const double *outflow, double *factors)
{
  const size_t n_entries = ft_sparse_lu_get_n_entries (level->lu);

  for (size_t i = 0; i < n_entries; i++)
    {
      const double identity = i < level->n_states ? 1.0 : 0.0;

      FT_FOR_LANES (lane)
        FT_LANES (factors, i)[lane] = identity + hours * FT_LANES (outflow, i)[lane];
    }
  ft_sparse_lu_factor (level->lu, n_lanes, factors);
}

FT_INLINE void
step_implicitly (size_t n_lanes, FtLabelBatch *self, double hours)
{
  double *slots = self->slots;
  size_t first_entry = 0;

  for (const FtLevel *level = self->system->levels; level < self->system->levels + self->system->n_levels; level++)
    {
      if (hours != self->factored_hours)
        factor_level (n_lanes, level, hours, FT_LANES (self->outflow, first_entry),
                      FT_LANES (self->factors, first_entry));

      condense (n_lanes, level, slots);
      for (size_t i = 0; i < level->feeds.n_items; i++)
        {
          const double *rate = FT_LANES (self->rates, level->feeds.items[i].rate);
          const double *source = FT_LANES (slots, level->feeds.items[i].source);
          double *state = FT_LANES (slots, level->feeds.items[i].state);

          FT_FOR_LANES (lane)
            state[lane] += hours * rate[lane] * source[lane];
        }
      ft_sparse_lu_solve (level->lu, n_lanes, FT_LANES (self->factors, first_entry),
                          FT_LANES (slots, level->first_state));
      first_entry += ft_sparse_lu_get_n_entries (level->lu);
    }
  self->factored_hours = hours;
}

FT_VECTORISED void
ft_label_batch_step_implicitly (FtLabelBatch *self, double hours)
{
  FT_FOR_WIDTH (self->n_lanes, step_implicitly, self, hours);
}

void
ft_label_batch_read (const FtLabelBatch *self, double *fractions, size_t stride)
{
  const FtLabelSystem *system = self->system;
  const size_t n_lanes = self->n_lanes;

  for (size_t twin = 0; twin < self->n_twins; twin++, fractions += stride)
    {
      double labelled = 0.0;

      /* Backwards, so that M+0 comes after the rest of its MID. */
      for (size_t i = system->n_outputs; i-- > 0;)
        {
          const size_t slot = system->output_slots[i];
          const double fraction = slot != FT_NONE ? FT_LANES (self->slots, slot)[twin] : 1.0 - labelled;

          fractions[i] = MAX (fraction, 0.0);
          labelled = system->outputs[i].mass > 0 ? labelled + fraction : 0.0;
        }
    }
}
