#include "model/ft-gene-rule.h"

#include <math.h>

#include "base/ft-error.h"
#include "base/ft-i18n.h"

#define SPACES " \t\r\n\f\v"
#define DELIMITERS SPACES "()&|"
#define SHORT_RULE 32

typedef enum
{
  TOKEN_END,
  TOKEN_GENE,
  TOKEN_AND,
  TOKEN_OR,
  TOKEN_OPEN,
  TOKEN_CLOSE,
} Token;

typedef struct
{
  Token token;
  const char *start; /* Of the token. */
  size_t length;
  GArray *terms; /* Of FtRuleTerm. A gene's value is an index into the names. */
  GPtrArray *names;
} Parser;

static gboolean
is_word (const Parser *parser, const char *word)
{
  return parser->length == strlen (word) && g_ascii_strncasecmp (parser->start, word, parser->length) == 0;
}

static void
advance (Parser *parser)
{
  const char *start = parser->start + parser->length;

  start += strspn (start, SPACES);
  parser->start = start;
  parser->length = strcspn (start, DELIMITERS);
  if (parser->length > 0)
    parser->token = is_word (parser, "and") ? TOKEN_AND : is_word (parser, "or") ? TOKEN_OR : TOKEN_GENE;
  else if (*start == '\0')
    parser->token = TOKEN_END;
  else if (*start == '(' || *start == ')')
    {
      parser->token = *start == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
      parser->length = 1;
    }
  else
    {
      parser->token = *start == '&' ? TOKEN_AND : TOKEN_OR;
      parser->length = start[1] == start[0] ? 2 : 1;
    }
}

static gboolean
refuse_token (const Parser *parser, gboolean wants_gene, GError **error)
{
  g_autofree char *token = g_strndup (parser->start, parser->length);

  if (parser->token == TOKEN_END)
    return ft_fail (error, FT_ERROR_INVALID_DATA, "%s",
                    wants_gene ? _ ("The gene rule ends where a gene should follow.")
                               : _ ("The gene rule leaves a bracket open."));
  if (wants_gene)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The gene rule needs a gene before “%s”."), token);
  if (parser->token == TOKEN_CLOSE)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The gene rule closes a bracket that is not open."));
  return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("The gene rule needs “and” or “or” before “%s”."), token);
}

static gboolean parse_operator (Parser *parser, FtRuleKind kind, guint depth, GError **error);

/* NOLINTBEGIN(misc-no-recursion): no deeper than FT_MAX_RULE_DEPTH. */
static gboolean
parse_operand (Parser *parser, guint depth, GError **error)
{
  if (parser->token == TOKEN_GENE)
    {
      const FtRuleTerm term = { FT_RULE_GENE, parser->names->len };

      g_array_append_val (parser->terms, term);
      g_ptr_array_add (parser->names, g_strndup (parser->start, parser->length));
    }
  else if (parser->token != TOKEN_OPEN)
    return refuse_token (parser, TRUE, error);
  else if (depth == FT_MAX_RULE_DEPTH)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The gene rule has more than %d levels of brackets."),
                    FT_MAX_RULE_DEPTH);
  else
    {
      advance (parser);
      if (!parse_operator (parser, FT_RULE_OR, depth + 1, error))
        return FALSE;
      if (parser->token != TOKEN_CLOSE)
        return refuse_token (parser, FALSE, error);
    }
  advance (parser);
  return TRUE;
}

static gboolean
parse_operator (Parser *parser, FtRuleKind kind, guint depth, GError **error)
{
  FtRuleTerm term = { kind, 0 };

  for (;; advance (parser))
    {
      if (!(kind == FT_RULE_OR ? parse_operator (parser, FT_RULE_AND, depth, error)
                               : parse_operand (parser, depth, error)))
        return FALSE;

      /* "(A or B) or C" is one operator with three operands. */
      const FtRuleTerm last = g_array_index (parser->terms, FtRuleTerm, parser->terms->len - 1);

      term.value += last.kind == kind ? last.value : 1;
      if (last.kind == kind)
        g_array_set_size (parser->terms, parser->terms->len - 1);
      if (parser->token != (kind == FT_RULE_OR ? TOKEN_OR : TOKEN_AND))
        break;
    }
  if (term.value > 1)
    g_array_append_val (parser->terms, term);
  return TRUE;
}
/* NOLINTEND(misc-no-recursion) */

/* Replaces what @terms and @names hold. */
static gboolean
parse (const char *text, GArray *terms, GPtrArray *names, GError **error)
{
  Parser parser = { .start = text, .terms = terms, .names = names };

  g_array_set_size (terms, 0);
  g_ptr_array_set_size (names, 0);
  advance (&parser);
  if (parser.token == TOKEN_END)
    return TRUE;
  return parse_operator (&parser, FT_RULE_OR, 0, error) &&
         (parser.token == TOKEN_END || refuse_token (&parser, FALSE, error));
}

gboolean
ft_gene_id_is_valid (const char *id)
{
  Parser parser = { .start = id };

  advance (&parser);
  return parser.token == TOKEN_GENE && parser.length == strlen (id);
}

/* Lists the text of the operand that ends before terms[end], last piece first. Returns where that operand starts. */
static size_t /* NOLINTNEXTLINE(misc-no-recursion): no deeper than the rule. */
push_pieces (GPtrArray *pieces, const FtRuleTerm *terms, size_t end, const FtGene *genes, FtGeneNaming naming)
{
  const FtRuleTerm *term = &terms[--end];

  if (term->kind == FT_RULE_GENE)
    {
      const FtGene *gene = &genes[term->value];

      g_ptr_array_add (pieces, (gpointer) (naming == FT_GENE_SYMBOLS ? gene->name : gene->id));
      return end;
    }
  for (size_t i = 0; i < term->value; i++)
    {
      const gboolean is_inner = terms[end - 1].kind != FT_RULE_GENE;

      if (i > 0)
        g_ptr_array_add (pieces, (gpointer) (term->kind == FT_RULE_AND ? " and " : " or "));
      if (is_inner)
        g_ptr_array_add (pieces, (gpointer) ")");
      end = push_pieces (pieces, terms, end, genes, naming);
      if (is_inner)
        g_ptr_array_add (pieces, (gpointer) "(");
    }
  return end;
}

char *
ft_rule_format (const FtRuleTerm *terms, size_t n_terms, const FtGene *genes, FtGeneNaming naming)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  if (n_terms > 0)
    push_pieces (pieces, terms, n_terms, genes, naming);
  for (guint i = pieces->len; i-- > 0;)
    g_string_append (text, pieces->pdata[i]);
  return g_string_free (text, FALSE);
}

static size_t
ensure_gene (FtModel *model, FtIndex *genes, const char *name)
{
  const size_t known = ft_index_find (genes, name);

  if (known != FT_NONE)
    return known;

  const size_t added = model->n_genes;

  ft_index_add (genes, ft_model_add_gene (model, name)->id, added);
  return added;
}

static FtIndex *
index_ids_and_symbols (const FtModel *model)
{
  FtIndex *genes = ft_model_index_genes (model);

  for (size_t i = 0; i < model->n_genes; i++)
    ft_index_add (genes, model->genes[i].name, i);
  return genes;
}

/* Formatting brackets each "and" inside an "or", so the stored rule may be deeper than the typed one. */
static gboolean
check_stored_depth (const FtRuleTerm *terms, size_t n_terms, GError **error)
{
  g_autofree guint *depths = g_new0 (guint, n_terms + 1);
  size_t n = 0;

  for (size_t i = 0; i < n_terms; i++)
    {
      guint depth = 0;

      for (size_t j = 0; terms[i].kind != FT_RULE_GENE && j < terms[i].value; j++, n--)
        depth = MAX (depth, depths[n - 1] + 1);
      depths[n++] = depth;
    }
  return depths[0] <= FT_MAX_RULE_DEPTH ||
         ft_fail (error, FT_ERROR_TOO_LARGE, _ ("The gene rule has more than %d levels of brackets."),
                  FT_MAX_RULE_DEPTH);
}

gboolean
ft_model_set_gene_rule (FtModel *model, size_t reaction, const char *text, FtIndex *genes, GError **error)
{
  g_autoptr (GArray) parsed = g_array_new (FALSE, FALSE, sizeof (FtRuleTerm));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  if (!parse (text, parsed, names, error))
    return FALSE;

  FtRuleTerm *terms = (FtRuleTerm *) (void *) parsed->data;

  if (!check_stored_depth (terms, parsed->len, error))
    return FALSE;

  g_autoptr (FtIndex) own_index = genes == NULL ? index_ids_and_symbols (model) : NULL;

  for (size_t i = 0; i < parsed->len; i++)
    if (terms[i].kind == FT_RULE_GENE)
      terms[i].value = ensure_gene (model, genes != NULL ? genes : own_index, names->pdata[terms[i].value]);

  g_autofree char *rule = ft_rule_format (terms, parsed->len, model->genes, FT_GENE_IDS);

  model->reactions[reaction].gene_rule = g_intern_string (rule);
  return TRUE;
}

/* FALSE if the rule names a gene that the model lacks. */
static gboolean
resolve_genes (GArray *terms, const GPtrArray *names, FtIndex *genes)
{
  for (guint i = 0; i < terms->len; i++)
    {
      FtRuleTerm *term = &g_array_index (terms, FtRuleTerm, i);

      if (term->kind == FT_RULE_GENE)
        term->value = ft_index_find (genes, names->pdata[term->value]);
      if (term->value == FT_NONE)
        return FALSE;
    }
  return TRUE;
}

FtGeneRules *
ft_gene_rules_new (const FtModel *model)
{
  g_autoptr (FtIndex) genes = ft_model_index_genes (model);
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (FtRuleTerm));
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  GArray *all = g_array_sized_new (FALSE, FALSE, sizeof (FtRuleTerm), 1);
  FtGeneRules *self = g_new0 (FtGeneRules, 1);

  self->n_reactions = model->n_reactions;
  self->starts = g_new0 (size_t, model->n_reactions + 1);
  for (size_t i = 0; i < model->n_reactions; i++)
    {
      if (parse (model->reactions[i].gene_rule, terms, names, NULL) && resolve_genes (terms, names, genes))
        g_array_append_vals (all, terms->data, terms->len);
      else
        g_critical ("The gene rule of %s was not set by ft_model_set_gene_rule()", model->reactions[i].id);
      self->starts[i + 1] = all->len;
    }
  self->terms = (FtRuleTerm *) (void *) g_array_free (all, FALSE);
  return self;
}

void
ft_gene_rules_free (FtGeneRules *self)
{
  g_free (self->terms);
  g_free (self->starts);
  g_free (self);
}

static inline double
combine (double a, double b, FtRuleKind kind, FtOrMeaning meaning)
{
  if (isnan (a) || isnan (b))
    return isnan (a) ? b : a;
  if (kind == FT_RULE_AND)
    return MIN (a, b);
  return meaning == FT_OR_IS_SUM ? a + b : MAX (a, b);
}

double
ft_rule_evaluate (const FtRuleTerm *terms, size_t n_terms, const double *levels, FtOrMeaning meaning)
{
  double short_stack[SHORT_RULE] = { 0 };
  g_autofree double *long_stack = n_terms > SHORT_RULE ? g_new0 (double, n_terms) : NULL;
  double *stack = long_stack != NULL ? long_stack : short_stack;
  size_t n = 0;

  stack[0] = NAN;
  for (size_t i = 0; i < n_terms; i++)
    if (terms[i].kind == FT_RULE_GENE)
      stack[n++] = levels[terms[i].value];
    else if (terms[i].value <= n)
      {
        const size_t first = n - terms[i].value;

        for (size_t j = first + 1; j < n; j++)
          stack[first] = combine (stack[first], stack[j], terms[i].kind, meaning);
        n = first + 1;
      }
  return stack[0];
}

double
ft_gene_rules_evaluate (const FtGeneRules *self, size_t reaction, const double *levels, FtOrMeaning meaning)
{
  const size_t start = self->starts[reaction];

  return ft_rule_evaluate (self->terms + start, self->starts[reaction + 1] - start, levels, meaning);
}
