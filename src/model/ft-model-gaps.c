#include "model/ft-model-gaps.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-quantity.h"

#include <math.h>

#define MAX_LINES 8

/* How the measurements depend on a metabolite. */
typedef struct
{
  FtAtomSet atoms;
  gboolean is_cleaved; /* Some of those atoms may travel without the rest. */
} Need;

G_GNUC_PRINTF (3, 4)
static void
add_gap (GArray *gaps, FtGap gap, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  gap.message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (gaps, gap);
}

static void
clear_gap (gpointer gap)
{
  g_free (((FtGap *) gap)->message);
}

static FtGap
of_whole_model (FtGapKind kind)
{
  return (FtGap){ kind, FT_NONE, FT_NONE, TRUE, NULL };
}

static FtAtomSet
all_atoms (const FtMetabolite *metabolite)
{
  return ((FtAtomSet) 1 << metabolite->n_atoms) - 1;
}

static gboolean
is_needed_from (const FtModel *model, const FtReaction *reaction, const FtParticipant *made, const Need *needs)
{
  return needs[made->metabolite].atoms != 0 && !model->metabolites[made->metabolite].is_boundary &&
         (made->is_product || reaction->is_reversible);
}

/* Passes the need for @made on to @used, and returns whether that is news. */
static gboolean
pass_need (const FtModel *model, const FtParticipant *made, const FtParticipant *used, Need *needs)
{
  const FtMetabolite *source = &model->metabolites[used->metabolite];
  const Need wanted = needs[made->metabolite];
  const Need before = needs[used->metabolite];
  Need *need = &needs[used->metabolite];
  FtAtomSet given = 0;

  for (guint atom = 0; used->atoms[atom] != '\0'; atom++)
    {
      const char *place = strchr (made->atoms, used->atoms[atom]);

      if (place == NULL || ((wanted.atoms >> (place - made->atoms)) & 1) == 0)
        continue;
      given |= (FtAtomSet) 1 << atom;
      need->atoms |= (FtAtomSet) 1 << (source->is_symmetric ? source->n_atoms - 1 - atom : atom);
    }
  need->atoms |= given;
  need->is_cleaved |= given != 0 && (wanted.is_cleaved || given != all_atoms (source));
  return need->atoms != before.atoms || need->is_cleaved != before.is_cleaved;
}

static Need *
trace_needs (const FtModel *model)
{
  Need *needs = g_new0 (Need, model->n_metabolites);

  for (size_t i = 0; i < model->n_metabolites; i++)
    needs[i].atoms = model->metabolites[i].is_measured ? all_atoms (&model->metabolites[i]) : 0;

  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (size_t i = model->n_reactions; i > 0; i--)
        {
          const FtReaction *reaction = &model->reactions[i - 1];
          const FtParticipant *parts = reaction->participants;

          for (size_t made = 0; made < reaction->n_participants; made++)
            if (parts[made].atoms != NULL && is_needed_from (model, reaction, &parts[made], needs))
              for (size_t used = 0; used < reaction->n_participants; used++)
                if (parts[used].atoms != NULL && parts[used].is_product != parts[made].is_product)
                  changed |= pass_need (model, &parts[made], &parts[used], needs);
        }
    }
  return needs;
}

static gboolean
has_both_sides (const FtReaction *reaction)
{
  for (size_t i = 1; i < reaction->n_participants; i++)
    if (reaction->participants[i].is_product != reaction->participants[0].is_product)
      return TRUE;
  return FALSE;
}

/* Whether @reaction has no map at all, though it takes in atoms or makes something measured. */
static gboolean
stops_label (const FtModel *model, const FtReaction *reaction)
{
  gboolean matters = FALSE;
  gboolean has_balanced_product = FALSE;

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtParticipant *participant = &reaction->participants[i];
      const FtMetabolite *metabolite = &model->metabolites[participant->metabolite];

      if (participant->atoms != NULL)
        return FALSE;
      matters |= participant->is_product ? metabolite->is_measured : metabolite->n_atoms > 0;
      has_balanced_product |= participant->is_product && !metabolite->is_boundary;
    }
  return matters && has_balanced_product && has_both_sides (reaction);
}

static void
find_missing_map (const FtModel *model, size_t index, const Need *needs, GArray *gaps)
{
  const FtReaction *reaction = &model->reactions[index];

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtParticipant *made = &reaction->participants[i];

      if (made->atoms != NULL || !is_needed_from (model, reaction, made, needs) || !has_both_sides (reaction))
        continue;
      add_gap (gaps, (FtGap){ FT_GAP_NO_ATOM_MAP, index, made->metabolite, TRUE, NULL },
               _ ("Reaction %s makes %s but has no atom map for it, so its label cannot be followed."), reaction->id,
               model->metabolites[made->metabolite].id);
      return;
    }
  if (stops_label (model, reaction))
    add_gap (gaps, (FtGap){ FT_GAP_NO_ATOM_MAP, index, FT_NONE, FALSE, NULL },
             _ ("Reaction %s has no atom map, so no label can be followed through it."), reaction->id);
}

static void
find_missing_maps (const FtModel *model, const Need *needs, GArray *gaps)
{
  gboolean has_atoms = FALSE;

  for (size_t i = 0; i < model->n_metabolites; i++)
    has_atoms |= model->metabolites[i].n_atoms > 0;
  if (!has_atoms)
    add_gap (gaps, of_whole_model (FT_GAP_NO_ATOM_MAP), "%s",
             _ ("No reaction has an atom map. Write them as in A (abc) -> B (ab) + C (c)."));

  for (size_t i = 0; i < model->n_reactions; i++)
    find_missing_map (model, i, needs, gaps);
}

static void
find_missing_label (const FtModel *model, const Need *needs, GArray *gaps)
{
  gboolean has_label = FALSE;

  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      const FtMetabolite *input = &model->metabolites[i];
      guint unplaced = 0;

      for (size_t j = 0; j < input->n_forms; j++)
        {
          has_label |= input->forms[j].fraction.upper > 0.0;
          if (unplaced == 0 && input->forms[j].atoms == 0 && input->forms[j].mass < input->n_atoms)
            unplaced = input->forms[j].mass;
        }
      /* Only the decomposition into EMUs can be sure that the cut falls within this input's atoms. */
      if (unplaced > 0 && needs[i].is_cleaved)
        add_gap (gaps, (FtGap){ FT_GAP_NO_LABEL_POSITIONS, FT_NONE, i, FALSE, NULL },
                 _ ("A reaction cleaves %s, so its M+%u form must say which atoms are labelled."), input->id, unplaced);
    }
  if (!has_label)
    add_gap (gaps, of_whole_model (FT_GAP_NO_LABELLED_INPUT), "%s",
             _ ("No input is labelled. Give the tracer’s labelled forms and their ranges."));
}

static void
find_missing_aims (const FtModel *model, GArray *gaps)
{
  gboolean is_any_measured = FALSE;

  for (size_t i = 0; i < model->n_metabolites; i++)
    is_any_measured |= model->metabolites[i].is_measured && model->metabolites[i].n_atoms > 0;
  if (!is_any_measured)
    add_gap (gaps, of_whole_model (FT_GAP_NOTHING_MEASURED), "%s",
             _ ("No metabolite with atoms is measured. Choose those that the samples report."));
  if (ft_model_count_quantities (model) == 0)
    add_gap (gaps, of_whole_model (FT_GAP_NO_SOURCE_GROUP), "%s",
             _ ("There is nothing to estimate. Add a source group: the reactions that supply one metabolite."));
}

/* The rest of the network may limit such a flux, which only a linear program can tell. */
static void
find_infinite_bounds (const FtModel *model, GArray *gaps)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    if (isinf (model->reactions[i].bounds.lower) || isinf (model->reactions[i].bounds.upper))
      add_gap (gaps, (FtGap){ FT_GAP_INFINITE_BOUND, i, FT_NONE, FALSE, NULL },
               _ ("Reaction %s has an infinite bound. Give it a finite one, unless other reactions limit it."),
               model->reactions[i].id);
}

typedef struct
{
  gboolean is_made;
  gboolean is_used;
} Traffic;

/* For each metabolite, by the reactions that are not stopped. */
static Traffic *
find_traffic (const FtModel *model, const gboolean *is_stopped)
{
  Traffic *traffic = g_new0 (Traffic, model->n_metabolites);

  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = 0; !is_stopped[i] && j < model->reactions[i].n_participants; j++)
      {
        const FtParticipant *participant = &model->reactions[i].participants[j];
        const double amount = ft_model_get_balance_coefficient (model, participant);
        const gboolean runs_back = amount != 0.0 && model->reactions[i].is_reversible;

        traffic[participant->metabolite].is_made |= amount > 0.0 || runs_back;
        traffic[participant->metabolite].is_used |= amount < 0.0 || runs_back;
      }
  return traffic;
}

/* Stops the reactions at dead ends, which may leave new ones. Returns whether there were any. */
static gboolean
stop_at_dead_ends (const FtModel *model, gboolean *is_stopped)
{
  g_autofree Traffic *traffic = find_traffic (model, is_stopped);
  gboolean has_stopped = FALSE;

  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = 0; !is_stopped[i] && j < model->reactions[i].n_participants; j++)
      {
        const FtParticipant *participant = &model->reactions[i].participants[j];
        const Traffic *at = &traffic[participant->metabolite];

        is_stopped[i] = at->is_made != at->is_used && ft_model_get_balance_coefficient (model, participant) != 0.0;
        has_stopped |= is_stopped[i];
      }
  return has_stopped;
}

/* Such a source would be predicted to supply nothing, with certainty, whatever was measured. */
static gboolean
dead_ends_stop_a_source (const FtModel *model)
{
  g_autofree gboolean *is_stopped = g_new0 (gboolean, model->n_reactions);

  while (model->n_groups > 0 && stop_at_dead_ends (model, is_stopped))
    for (size_t i = 0; i < model->n_groups; i++)
      for (size_t j = 0; j < model->groups[i].n_sources; j++)
        if (is_stopped[model->groups[i].sources[j].reaction])
          return TRUE;
  return FALSE;
}

static void
find_dead_ends (const FtModel *model, GArray *gaps)
{
  g_autofree gboolean *none_stopped = g_new0 (gboolean, model->n_reactions);
  g_autofree Traffic *traffic = find_traffic (model, none_stopped);
  const gboolean blocks = dead_ends_stop_a_source (model);

  for (size_t i = 0; i < model->n_metabolites; i++)
    if (traffic[i].is_made != traffic[i].is_used)
      add_gap (gaps, (FtGap){ FT_GAP_DEAD_END, FT_NONE, i, blocks, NULL },
               traffic[i].is_made
                   ? _ ("%s is made but never used, so no flux can reach it. Add a sink, or make it a waste "
                        "product.")
                   : _ ("%s is used but never made, so no flux can leave it. Add a source, or make it an "
                        "input."),
               model->metabolites[i].id);
}

GArray *
ft_model_find_gaps (const FtModel *model)
{
  GArray *gaps = g_array_new (FALSE, FALSE, sizeof (FtGap));

  g_array_set_clear_func (gaps, clear_gap);
  if (model->n_reactions == 0)
    {
      add_gap (gaps, of_whole_model (FT_GAP_NO_REACTIONS), "%s",
               _ ("The model has no reactions. Add one, such as A (abc) -> B (abc)."));
      return gaps;
    }

  g_autofree Need *needs = trace_needs (model);

  find_missing_maps (model, needs, gaps);
  find_missing_label (model, needs, gaps);
  find_missing_aims (model, gaps);
  find_infinite_bounds (model, gaps);
  find_dead_ends (model, gaps);
  return gaps;
}

gboolean
ft_model_check_gaps (const FtModel *model, GError **error)
{
  g_autoptr (GArray) gaps = ft_model_find_gaps (model);
  g_autoptr (GString) lines = g_string_new (NULL);
  guint n_blocking = 0;

  for (guint i = 0; i < gaps->len; i++)
    if (g_array_index (gaps, FtGap, i).blocks && ++n_blocking <= MAX_LINES)
      g_string_append_printf (lines, "\n%s", g_array_index (gaps, FtGap, i).message);
  if (n_blocking > MAX_LINES)
    g_string_append_printf (lines, _ ("\nMore of the kind: %u."), n_blocking - MAX_LINES);
  return n_blocking == 0 ||
         ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The model “%s” cannot be trained yet.%s"), model->name, lines->str);
}
