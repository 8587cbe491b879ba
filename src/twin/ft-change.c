#include "twin/ft-change.h"

#include "labelling/ft-label-system.h"

#include <math.h>

/* What infusing a second, uniformly labelled tracer typically reaches in plasma. */
#define TRACER_FRACTION ((FtRange){ 0.2, 0.4 })

/* An input that can already be this labelled throughout has such a tracer. */
#define TRACED_FRACTION 0.15

#define MINUTES_STEP 5.0

static void
clear_change (gpointer change)
{
  ft_model_unref (((FtChange *) change)->model);
}

/* Takes @label. Returns the change, with a copy of @model for the caller to edit. */
static FtChange *
add_change (GArray *changes, const FtModel *model, const char *kind, const char *subject, char *label)
{
  g_autofree char *id = g_strjoin (":", kind, subject, NULL);
  const FtChange change = { g_intern_string (id), g_intern_string (label), ft_model_copy (model), FT_NONE };

  g_free (label);
  g_array_append_val (changes, change);
  return &g_array_index (changes, FtChange, changes->len - 1);
}

static void
add_time (GArray *changes, const FtModel *model, double hours)
{
  const double minutes =
      hours * 60.0 > MINUTES_STEP ? MINUTES_STEP * round (hours * 60.0 / MINUTES_STEP) : hours * 60.0;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.4g", minutes);
  add_change (changes, model, "minutes", digits, g_strdup_printf ("Sample after %.4g minutes", minutes))->model->hours =
      (FtRange){ minutes / 60.0, minutes / 60.0 };
}

static gboolean
feeds_a_source (const FtModel *model, size_t metabolite)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = 0; j < model->reactions[i].n_participants; j++)
      {
        const FtParticipant *participant = &model->reactions[i].participants[j];

        if (participant->metabolite == metabolite && !participant->is_product &&
            ft_model_find_group_of (model, i) != FT_NONE)
          return TRUE;
      }
  return FALSE;
}

/* An input can be traced if the experiment reaches it: it is sampled already, or a source draws on it directly. */
static gboolean
can_be_traced (const FtModel *model, size_t index)
{
  const FtMetabolite *input = &model->metabolites[index];

  for (size_t i = 0; i < input->n_forms; i++)
    if (input->forms[i].mass == input->n_atoms && input->forms[i].fraction.upper >= TRACED_FRACTION)
      return FALSE;
  return input->is_boundary && input->n_atoms > 1 && (input->is_measured || feeds_a_source (model, index));
}

/* The tracer dilutes the forms that were there, and its enrichment is measured. */
static void
infuse_tracer (FtMetabolite *input)
{
  const double left = 1.0 - ft_range_at (TRACER_FRACTION, 0.5);

  for (size_t i = input->n_forms; i-- > 0;)
    if (input->forms[i].mass == input->n_atoms)
      FT_REMOVE (input->forms, input->n_forms, i);
    else
      input->forms[i].fraction =
          (FtRange){ left * input->forms[i].fraction.lower, left * input->forms[i].fraction.upper };

  FT_APPEND (input->forms, input->n_forms,
             ((FtLabelForm){ input->n_atoms, ((FtAtomSet) 1 << input->n_atoms) - 1, TRACER_FRACTION }));
  input->is_measured = TRUE;
  input->n_masses = 0;
}

static void
add_metabolite_changes (GArray *changes, const FtModel *model, size_t index)
{
  const FtMetabolite *metabolite = &model->metabolites[index];
  g_autofree char *name = ft_model_dup_metabolite_label (model, index);
  const char *id = metabolite->id;

  if (metabolite->is_measured)
    add_change (changes, model, "precision", id,
                g_strdup_printf ("Measure “%s” %d times as precisely", name, FT_PRECISION_GAIN))
        ->precise = index;
  else if (!metabolite->is_boundary)
    add_change (changes, model, "measure", id, g_strdup_printf ("Also measure “%s”", name))
        ->model->metabolites[index]
        .is_measured = TRUE;

  if (!metabolite->is_boundary && metabolite->pool.lower < metabolite->pool.upper)
    {
      const double pool = ft_range_at (metabolite->pool, 0.5);

      add_change (changes, model, "pool", id, g_strdup_printf ("Know the pool size of “%s”", name))
          ->model->metabolites[index]
          .pool = (FtRange){ pool, pool };
    }
  if (can_be_traced (model, index))
    infuse_tracer (
        &add_change (changes, model, "tracer", id, g_strdup_printf ("Add a uniformly labelled tracer of “%s”", name))
             ->model->metabolites[index]);
}

static gboolean
can_be_simulated (const FtChange *change)
{
  g_autoptr (FtLabelSystem) system = ft_label_system_new (change->model, FT_OUTPUTS_MEASURED, NULL);

  return system != NULL;
}

GArray *
ft_changes_new (FtModel *model)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (FtChange));

  g_array_set_clear_func (changes, clear_change);
  add_change (changes, model, "none", NULL, g_strdup ("As it is"));
  add_time (changes, model, model->hours.lower / 4.0);
  add_time (changes, model, model->hours.lower / 2.0);
  add_time (changes, model, model->hours.upper * 2.0);
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].n_atoms > 0)
      add_metabolite_changes (changes, model, i);

  /* One more metabolite may lie beyond the reach of the model's atom maps. */
  for (guint i = changes->len - 1; i > 0; i--)
    if (!can_be_simulated (&g_array_index (changes, FtChange, i)))
      g_array_remove_index (changes, i);
  return changes;
}
