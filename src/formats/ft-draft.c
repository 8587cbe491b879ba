#include "formats/ft-draft.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

#define MAX_NAMES 12

/* Below the simulator's tolerance. Without it an impure tracer would have 2^n forms. */
#define LEAST_FORM 1e-7
#define MAX_FORMS 4096

static char *
dup_valid_id (const char *name)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");

  g_strcanon (ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  return g_strconcat (*ascii == '\0' || g_ascii_isdigit (*ascii) ? "_" : "", ascii, NULL);
}

static const char *
claim_id (FtDraft *self, const char *name)
{
  g_autofree char *stem = dup_valid_id (name);
  const char *id = g_intern_string (stem);

  for (guint n = 2; !g_hash_table_add (self->ids, (gpointer) id); n++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s_%u", stem, n);

      id = g_intern_string (numbered);
    }
  return id;
}

FtDraft *
ft_draft_new (const char *path)
{
  FtDraft *self = g_new0 (FtDraft, 1);
  g_autofree char *name = g_filename_display_basename (path);

  if (name[0] != '\0')
    name[1 + strcspn (name + 1, ".")] = '\0';

  g_autofree char *id = dup_valid_id (name);

  self->model = ft_model_new (id);
  self->model->name = g_intern_string (name);
  self->model->flux_unit = g_intern_static_string ("a.u./h");
  self->model->pool_unit = g_intern_static_string ("a.u.");
  self->notes = g_ptr_array_new_with_free_func (g_free);
  for (size_t kind = 0; kind < FT_N_STATED; kind++)
    self->statements[kind] = g_array_new (FALSE, FALSE, sizeof (FtStatement));
  self->ids = g_hash_table_new (NULL, NULL);
  self->metabolites = ft_index_new ();
  self->reactions = ft_index_new ();
  self->letters = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->symmetries = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return self;
}

void
ft_draft_free (FtDraft *self)
{
  ft_model_unref (self->model);
  g_ptr_array_unref (self->notes);
  for (size_t kind = 0; kind < FT_N_STATED; kind++)
    g_array_unref (self->statements[kind]);
  g_hash_table_unref (self->ids);
  ft_index_free (self->metabolites);
  ft_index_free (self->reactions);
  g_hash_table_unref (self->letters);
  g_hash_table_unref (self->symmetries);
  g_free (self);
}

void
ft_draft_note (FtDraft *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (self->notes, note, g_str_equal, NULL))
    g_ptr_array_add (self->notes, g_steal_pointer (&note));
}

void
ft_draft_note_names (FtDraft *self, const char *sentence, const GPtrArray *names)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (names->len, MAX_NAMES); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", (const char *) names->pdata[i]);
  if (names->len > MAX_NAMES)
    g_string_append_printf (list, _ (" and %u more"), names->len - MAX_NAMES);
  if (names->len > 0)
    ft_draft_note (self, "%s %s.", sentence, list->str);
}

size_t
ft_draft_find_metabolite (const FtDraft *self, const char *name)
{
  return ft_index_find (self->metabolites, name);
}

size_t
ft_draft_find_reaction (const FtDraft *self, const char *name)
{
  return ft_index_find (self->reactions, name);
}

FtStatement *
ft_draft_get_statement (const FtDraft *self, FtStatedKind kind, size_t index)
{
  return &g_array_index (self->statements[kind], FtStatement, index);
}

static void
add_statement (FtDraft *self, FtStatedKind kind)
{
  const FtStatement nothing = { .range = { -HUGE_VAL, HUGE_VAL }, .value = (double) NAN };

  g_array_append_val (self->statements[kind], nothing);
}

/* Pyr.m and Pyr[m] are in the compartment m. */
static size_t
ensure_compartment (FtDraft *self, const char *metabolite)
{
  const char *mark = strrchr (metabolite, g_str_has_suffix (metabolite, "]") ? '[' : '.');
  g_autofree char *suffix =
      mark != NULL && g_ascii_isalpha (mark[1]) ? g_strndup (mark + 1, strcspn (mark + 1, "]")) : NULL;
  const char *name = g_intern_string (suffix != NULL ? suffix : "Cell");
  g_autofree char *id = g_strconcat ("compartment_", suffix != NULL ? suffix : "main", NULL);

  for (size_t i = 0; i < self->model->n_compartments; i++)
    if (self->model->compartments[i].name == name)
      return i;
  ft_model_add_compartment (self->model, claim_id (self, id))->name = name;
  return self->model->n_compartments - 1;
}

size_t
ft_draft_ensure_metabolite (FtDraft *self, const char *name, GError **error)
{
  const size_t known = ft_draft_find_metabolite (self, name);
  const size_t index = self->model->n_metabolites;

  if (known != FT_NONE)
    return known;
  if (index == FT_DRAFT_MAX_PARTS)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_TOO_LARGE, _ ("The limit is %d metabolites."), FT_DRAFT_MAX_PARTS);
      return FT_NONE;
    }

  const size_t compartment = ensure_compartment (self, name);
  FtMetabolite *metabolite = ft_model_add_metabolite (self->model, claim_id (self, name), compartment);

  metabolite->name = g_intern_string (name);
  if (metabolite->name != metabolite->id)
    FT_APPEND (metabolite->synonyms, metabolite->n_synonyms, metabolite->name);
  ft_index_add (self->metabolites, metabolite->name, index);
  add_statement (self, FT_STATED_POOL);
  return index;
}

gboolean
ft_draft_begin_reaction (FtDraft *self, const char *name, gboolean is_reversible, GError **error)
{
  const size_t index = self->model->n_reactions;
  g_autofree char *numbered = g_strdup_printf ("R%zu", index + 1);

  if (index == FT_DRAFT_MAX_PARTS)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The limit is %d reactions."), FT_DRAFT_MAX_PARTS);
  if (name != NULL && !ft_index_add (self->reactions, g_intern_string (name), index))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("There are two reactions called “%s”."), name);

  FtReaction *reaction = ft_model_add_reaction (self->model, claim_id (self, name != NULL ? name : numbered));

  if (name != NULL)
    reaction->name = g_intern_string (name);
  reaction->is_reversible = is_reversible;
  reaction->exchange = (FtRange){ (double) NAN, (double) NAN };
  add_statement (self, FT_STATED_NET);
  add_statement (self, FT_STATED_EXCHANGE);
  g_hash_table_remove_all (self->letters);
  return TRUE;
}

static void
add_form (FtMetabolite *input, FtAtomSet atoms, double fraction)
{
  size_t i = 0;

  while (i < input->n_forms && input->forms[i].atoms != atoms)
    i++;
  if (i == input->n_forms)
    FT_APPEND (input->forms, input->n_forms,
               ((FtLabelForm){ .mass = (guint) __builtin_popcountll (atoms), .atoms = atoms }));
  input->forms[i].fraction.lower += fraction;
  input->forms[i].fraction.upper += fraction;
}

static void
add_forms (FtMetabolite *input, const double *chances, guint atom, FtAtomSet labelled, double fraction)
{
  if (fraction < LEAST_FORM || input->n_forms > MAX_FORMS)
    return;
  if (atom < input->n_atoms)
    {
      add_forms (input, chances, atom + 1, labelled | (FtAtomSet) 1 << atom, fraction * chances[atom]);
      add_forms (input, chances, atom + 1, labelled, fraction * (1.0 - chances[atom]));
    }
  else if (labelled != 0)
    add_form (input, labelled, fraction);
}

void
ft_draft_add_tracer (FtDraft *self, size_t metabolite, const double *chances, double fraction)
{
  FtMetabolite *input = &self->model->metabolites[metabolite];

  add_forms (input, chances, 0, 0, fraction);
  if (input->n_forms > MAX_FORMS)
    ft_draft_note (self, _ ("%s has more than %d labelled forms. The rest count as unlabelled."), input->name,
                   MAX_FORMS);
}
