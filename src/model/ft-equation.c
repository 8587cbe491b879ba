#include "model/ft-equation.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#define ARROW_PATTERN "(<-+>|<=+>|⇌|↔)|-+>|=+>|→"

/* Not a number, and as short as can be, so that last brackets are atoms. Other programs' ids have - . ( ) [ ]. */
#define ID_PATTERN "(?=[-0-9]*[A-Za-z_])[A-Za-z0-9_](?:[-.A-Za-z0-9_\\[\\]]|\\([-.A-Za-z0-9_]*\\))*?"
#define AMOUNT_PATTERN "(?:[0-9]+(?:\\.[0-9]*)?|\\.[0-9]+)(?:[eE]-?[0-9]+)?"
#define TERM_PATTERN                                                                                                   \
  "^\\s*(?:(?<amount>" AMOUNT_PATTERN ")[\\s*]+)?(?<brace>\\{)?(?<id>" ID_PATTERN ")(?(brace)\\})"                     \
  "\\s*(?:\\(\\s*(?<atoms>[A-Za-z]+)\\s*\\))?\\s*$"

static void
append_side (GString *text, const FtModel *model, const FtReaction *reaction, gboolean products)
{
  const char *separator = products ? " " : "";

  for (size_t i = 0; i < reaction->n_participants; i++)
    {
      const FtParticipant *participant = &reaction->participants[i];
      char amount[G_ASCII_DTOSTR_BUF_SIZE];

      if (participant->is_product != products)
        continue;

      g_string_append (text, separator);
      if (participant->coefficient != 1.0)
        g_string_append_printf (text, "%s ",
                                g_ascii_formatd (amount, sizeof amount, "%.14g", participant->coefficient));
      g_string_append_printf (text, participant->is_label_only ? "{%s}" : "%s",
                              model->metabolites[participant->metabolite].id);
      if (participant->atoms != NULL)
        g_string_append_printf (text, " (%s)", participant->atoms);
      separator = " + ";
    }
}

char *
ft_equation_format (const FtModel *model, const FtReaction *reaction)
{
  GString *text = g_string_new (NULL);

  append_side (text, model, reaction, FALSE);
  g_string_append (text, reaction->is_reversible ? " <->" : " ->");
  append_side (text, model, reaction, TRUE);
  return g_strchug (g_string_free (text, FALSE));
}

static size_t
ensure_metabolite (FtModel *model, const char *id, const char *atoms)
{
  size_t index = ft_model_find_metabolite (model, id);

  if (index == FT_NONE)
    {
      if (model->n_compartments == 0)
        ft_model_add_compartment (model, "tissue")->name = g_intern_string ("Tissue");
      index = model->n_metabolites;
      ft_model_add_metabolite (model, id, 0);
    }
  if (model->metabolites[index].n_atoms == 0 && atoms != NULL)
    model->metabolites[index].n_atoms = (guint) strlen (atoms);
  return index;
}

/* Returns the interned text of a group, or NULL where it matched nothing. */
static const char *
get_group (const GMatchInfo *match, const char *name)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  return text != NULL && *text != '\0' ? g_intern_string (text) : NULL;
}

static gboolean
add_side (FtModel *model, FtReaction *reaction, char *side, gboolean is_product, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (TERM_PATTERN, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_auto (GStrv) terms = g_strsplit (g_strstrip (side), "+", -1);

  for (char **term = terms; *term != NULL; term++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if (!g_regex_match (pattern, *term, G_REGEX_MATCH_DEFAULT, &match))
        return ft_fail (error, FT_ERROR_INVALID_DATA,
                        _ ("Cannot read “%s”. Write a metabolite as its id and its atoms: SER (abc)."),
                        g_strstrip (*term));

      const char *amount = get_group (match, "amount");
      const char *id = get_group (match, "id");
      const char *atoms = get_group (match, "atoms");
      g_autofree char *whole = atoms != NULL ? g_strdup_printf ("%s(%s)", id, atoms) : NULL;

      /* As in glc(e), the brackets may end the id of a metabolite. */
      if (whole != NULL && strstr (*term, whole) != NULL && ft_model_find_metabolite (model, whole) != FT_NONE)
        {
          id = g_intern_string (whole);
          atoms = NULL;
        }

      const FtParticipant participant = {
        .metabolite = ensure_metabolite (model, id, atoms),
        .coefficient = amount != NULL ? g_ascii_strtod (amount, NULL) : 1.0,
        .atoms = atoms,
        .is_product = is_product,
        .is_label_only = get_group (match, "brace") != NULL,
      };

      FT_APPEND (reaction->participants, reaction->n_participants, participant);
    }
  return TRUE;
}

gboolean
ft_equation_split (const char *text, char **substrates, char **products, gboolean *is_reversible, GError **error)
{
  g_autoptr (GRegex) pattern = g_regex_new (ARROW_PATTERN, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0;
  int end = 0;

  if (!g_regex_match (pattern, text, G_REGEX_MATCH_DEFAULT, &match))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("“%s” has no arrow. Use -> for one way and <-> for both."), text);
  g_match_info_fetch_pos (match, 0, &start, &end);

  if (substrates != NULL)
    *substrates = g_strndup (text, (size_t) start);
  if (products != NULL)
    *products = g_strdup (text + end);
  if (is_reversible != NULL)
    *is_reversible = g_match_info_get_match_count (match) > 1;
  return TRUE;
}

gboolean
ft_equation_apply (FtModel *model, size_t reaction, const char *text, GError **error)
{
  FtReaction *target = &model->reactions[reaction];
  g_autofree char *substrates = NULL;
  g_autofree char *products = NULL;

  if (!ft_equation_split (text, &substrates, &products, &target->is_reversible, error))
    return FALSE;
  target->n_participants = 0;
  target->side_labels = 0;
  target->place = (FtPlace){ 0 };
  return add_side (model, target, substrates, FALSE, error) && add_side (model, target, products, TRUE, error);
}
