#include "base/ft-options.h"

#include "base/ft-array.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"

#include <math.h>

FtOptions *
ft_options_new (void)
{
  return g_atomic_rc_box_new0 (FtOptions);
}

FtOptions *
ft_options_copy (const FtOptions *self)
{
  FtOptions *copy = ft_options_new ();

  *copy = (FtOptions){ FT_DUP (self->values, self->n_values), self->n_values };
  return copy;
}

FtOptions *
ft_options_ref (FtOptions *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_options (FtOptions *self)
{
  g_free (self->values);
}

void
ft_options_unref (FtOptions *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_options);
}

static FtOptionValue *
find_value (const FtOptions *self, const FtOptionSpec *spec)
{
  for (size_t i = 0; i < self->n_values; i++)
    if (g_str_equal (self->values[i].name, spec->name))
      return &self->values[i];
  return NULL;
}

/* Returns NULL unless @text is a list of numbers that @spec allows. */
static GArray *
parse_numbers (const FtOptionSpec *spec, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
  const gboolean is_integer = spec->type == FT_OPTION_INTEGER;

  for (char **word = words; *word != NULL; word++)
    {
      char *end = NULL;
      const double number = g_ascii_strtod (g_strstrip (*word), &end);

      if (end == *word || *end != '\0' || !ft_range_contains (spec->allowed, number) ||
          (is_integer && number != floor (number)))
        return NULL;
      g_array_append_val (numbers, number);
    }
  return numbers->len == 0 || (spec->type != FT_OPTION_NUMBERS && numbers->len > 1) ? NULL : g_steal_pointer (&numbers);
}

static char *
spell_numbers (const FtOptionSpec *spec, const char *text, GError **error)
{
  g_autoptr (GArray) numbers = parse_numbers (spec, text);

  if (numbers == NULL)
    {
      g_set_error (error, FT_ERROR, FT_ERROR_USAGE,
                   spec->type == FT_OPTION_INTEGER ? _ ("“%s” takes a whole number from %.15g to %.15g, not “%s”.")
                   : spec->type == FT_OPTION_NUMBER
                       ? _ ("“%s” takes one number from %.15g to %.15g, not “%s”.")
                       : _ ("“%s” takes numbers from %.15g to %.15g, separated by commas, not “%s”."),
                   spec->name, spec->allowed.lower, spec->allowed.upper, text);
      return NULL;
    }

  GString *canonical = g_string_new (NULL);

  for (guint i = 0; i < numbers->len; i++)
    {
      char digits[G_ASCII_DTOSTR_BUF_SIZE];

      g_ascii_formatd (digits, sizeof digits, "%.15g", g_array_index (numbers, double, i));
      g_string_append_printf (canonical, "%s%s", i > 0 ? "," : "", digits);
    }
  return g_string_free (canonical, FALSE);
}

static const FtOptionChoice *
get_choices (const FtOptionSpec *spec)
{
  static const FtOptionChoice answers[] = { { "no", NULL }, { "yes", NULL }, { NULL, NULL } };

  return spec->type == FT_OPTION_FLAG ? answers : spec->choices;
}

static size_t
find_choice (const FtOptionSpec *spec, const char *text)
{
  const FtOptionChoice *choices = get_choices (spec);

  for (size_t i = 0; choices[i].word != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].word, text) == 0)
      return i;
  return FT_NONE;
}

char *
ft_option_spec_dup_words (const FtOptionSpec *spec)
{
  GString *words = g_string_new (NULL);

  for (const FtOptionChoice *choice = get_choices (spec); choice->word != NULL; choice++)
    g_string_append_printf (words, "%s%s", words->len > 0 ? "|" : "", choice->word);
  return g_string_free (words, FALSE);
}

static char *
spell (const FtOptionSpec *spec, const char *text, GError **error)
{
  /* A number whose default is empty is chosen by its analysis, and can be emptied again. */
  if (*text == '\0' && g_strcmp0 (spec->fallback, "") == 0)
    return g_strdup ("");
  if (spec->type == FT_OPTION_INTEGER || spec->type == FT_OPTION_NUMBER || spec->type == FT_OPTION_NUMBERS)
    return spell_numbers (spec, text, error);

  g_autofree char *word = g_strstrip (g_utf8_make_valid (text, -1));

  if (spec->type == FT_OPTION_TEXT)
    return g_steal_pointer (&word);

  const size_t choice = find_choice (spec, word);
  g_autofree char *words = ft_option_spec_dup_words (spec);

  if (choice != FT_NONE)
    return g_strdup (get_choices (spec)[choice].word);
  g_set_error (error, FT_ERROR, FT_ERROR_USAGE, _ ("“%s” takes one of %s, not “%s”."), spec->name, words, word);
  return NULL;
}

gboolean
ft_options_set (FtOptions *self, const FtOptionSpec *spec, const char *text, GError **error)
{
  g_autofree char *canonical = spell (spec, text, error);
  FtOptionValue *value = find_value (self, spec);

  if (canonical == NULL)
    return FALSE;
  if (value == NULL)
    value = FT_APPEND (self->values, self->n_values, ((FtOptionValue){ .name = g_intern_string (spec->name) }));
  value->text = g_intern_string (canonical);
  return TRUE;
}

const char *
ft_options_get_text (const FtOptions *self, const FtOptionSpec *spec)
{
  const FtOptionValue *value = find_value (self, spec);

  return value != NULL ? value->text : spec->fallback;
}

double
ft_options_get_number (const FtOptions *self, const FtOptionSpec *spec)
{
  return g_ascii_strtod (ft_options_get_text (self, spec), NULL);
}

guint64
ft_options_get_integer (const FtOptions *self, const FtOptionSpec *spec)
{
  /* The canonical spelling of a large number has an exponent. */
  return (guint64) ft_options_get_number (self, spec);
}

gboolean
ft_options_get_flag (const FtOptions *self, const FtOptionSpec *spec)
{
  return g_str_equal (ft_options_get_text (self, spec), "yes");
}

size_t
ft_options_get_choice (const FtOptions *self, const FtOptionSpec *spec)
{
  return find_choice (spec, ft_options_get_text (self, spec));
}

GArray *
ft_options_dup_numbers (const FtOptions *self, const FtOptionSpec *spec)
{
  return parse_numbers (spec, ft_options_get_text (self, spec));
}
