#include "formats/ft-run-names.h"

#include "formats/ft-tissue.h"

#include <limits.h>

#define DIGITS "0123456789"

/* Up to here, replicates are believed even if one of them is missing. */
#define USUAL_REPLICATES 3

typedef enum
{
  EXTENSION,
  WORD,
  BLANK,
  CONTROL,
  PATIENT,
  REPLICATE,
  N_PATTERNS,
} Pattern;

static const char *const patterns[N_PATTERNS] = {
  [EXTENSION] = "\\.(raw|mzml|mzxml|cdf|wiff|d)$",
  /* A patient's number ends a word, so that P1E2 is two. */
  [WORD] = ("(?<![[:alnum:]])(p|pt|pat|patient|mouse)[ _-]?\\d+(?=[_ -]|$|[tencp]\\d*([_ -]|$))|non[_ "
            "-]?(enhancing|tumou?r)|[^_ -]+"),
  [BLANK] = "(?<![a-z])(blank|blk|solvent|wash)s?(?![a-z])",
  [CONTROL] = "(?<![a-z])(qc|std|standard)s?(?![a-z])",
  [PATIENT] = "^(p|pt|pat|patient|mouse)[ _-]?\\d+$",
  [REPLICATE] = "^(r|rep|replicate|inj)\\d{1,2}$",
};

typedef struct
{
  GRegex *regexes[N_PATTERNS];
  GHashTable *common;  /* The words that every run has. */
  GHashTable *series;  /* Of Series, by the words before the number. */
  GHashTable *endings; /* How many runs end in each word. */
  gboolean has_lettered_replicates;
} Reader;

/* The numbers that follow the same words in the runs' names. */
typedef struct
{
  guint64 seen; /* Bit 0 stands for 0, and for any number too high for a replicate. */
  guint n_runs;
  gboolean has_no_injection_numbers;
} Series;

static gboolean
is (const Reader *self, Pattern pattern, const char *text)
{
  return g_regex_match (self->regexes[pattern], text, G_REGEX_MATCH_DEFAULT, NULL);
}

static GPtrArray *
split (const Reader *self, const char *name)
{
  g_autofree char *bare =
      g_regex_replace_literal (self->regexes[EXTENSION], name, -1, 0, "", G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GPtrArray *words = g_ptr_array_new_with_free_func (g_free);

  for (g_regex_match (self->regexes[WORD], bare, G_REGEX_MATCH_DEFAULT, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_ptr_array_add (words, g_match_info_fetch (match, 0));
  return words;
}

static gboolean
is_lacking (gpointer word, gpointer value, gpointer words)
{
  return !g_ptr_array_find_with_equal_func (words, word, g_str_equal, NULL);
}

static void
survey (Reader *self, GPtrArray *words, gboolean is_first)
{
  for (guint i = 0; is_first && i < words->len; i++)
    g_hash_table_add (self->common, g_strdup (words->pdata[i]));
  g_hash_table_foreach_remove (self->common, is_lacking, words);
  self->has_lettered_replicates |= words->len > 1 && g_ascii_strcasecmp (words->pdata[words->len - 1], "a") == 0;
}

static gboolean
is_number (const char *word)
{
  return *word != '\0' && word[strspn (word, DIGITS)] == '\0';
}

/* An index, or the number of words. */
static guint
find_patient (const Reader *self, const GPtrArray *words)
{
  guint patient = 0;

  while (patient < words->len && !is (self, PATIENT, words->pdata[patient]))
    patient++;
  return patient;
}

/* Before the patient, a number is a date or a place in the queue. */
static gboolean
is_queue_number (const GPtrArray *words, guint index, guint patient)
{
  const char *word = words->pdata[index];

  return index < patient && patient < words->len && g_ascii_isdigit (word[strlen (word) - 1]);
}

/* The series of the word at @index, if that is a number, a letter, or a tissue and a digit; or else NULL. */
static Series *
find_series (const Reader *self, const GPtrArray *words, guint index, guint64 *number)
{
  const char *word = words->pdata[index];
  const size_t length = strcspn (word, DIGITS);
  const gboolean is_letter = self->has_lettered_replicates && g_ascii_isalpha (*word) && word[1] == '\0';
  g_autofree char *letters = g_strndup (word, length);

  if (!is_letter && (!is_number (word + length) || (length > 0 && ft_tissue_parse (letters).tissue == NULL)))
    return NULL;

  g_autoptr (GString) stem = g_string_new (is_letter ? "a" : letters);
  const guint patient = find_patient (self, words);

  for (guint i = 0; i < index; i++)
    if (!is_queue_number (words, i, patient))
      g_string_append_printf (stem, " %s", (const char *) words->pdata[i]);
  *number = is_letter ? (guint64) (g_ascii_tolower (*word) - 'a' + 1) : g_ascii_strtoull (word + length, NULL, 10);
  if (!g_hash_table_contains (self->series, stem->str))
    g_hash_table_insert (self->series, g_strdup (stem->str), g_new0 (Series, 1));
  return g_hash_table_lookup (self->series, stem->str);
}

/* The last word that may be a number: those such as "neg" that end every name are passed over. */
static guint
find_ending (const Reader *self, const GPtrArray *words)
{
  guint last = words->len - 1;

  while (last > 1 && g_hash_table_contains (self->common, words->pdata[last]) && strlen (words->pdata[last]) > 1 &&
         strpbrk (words->pdata[last], DIGITS) == NULL)
    last--;
  return last;
}

static void
count_ending (const Reader *self, const GPtrArray *words)
{
  const char *word = words->pdata[find_ending (self, words)];
  const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (self->endings, word));

  g_hash_table_insert (self->endings, g_strdup (word), GUINT_TO_POINTER (count + 1));
}

static void
count_numbers (const Reader *self, const GPtrArray *words)
{
  const guint last = find_ending (self, words);
  const gboolean has_injection_number =
      is_number (words->pdata[last]) && GPOINTER_TO_UINT (g_hash_table_lookup (self->endings, words->pdata[last])) == 1;

  for (guint i = MAX (last - 1, 1); i <= last; i++)
    {
      guint64 number = 0;
      Series *series = find_series (self, words, i, &number);

      if (series == NULL)
        continue;
      series->seen |= G_GUINT64_CONSTANT (1) << (number < CHAR_BIT * sizeof series->seen ? number : 0);
      series->n_runs++;
      series->has_no_injection_numbers |= i == last || !has_injection_number;
    }
}

/* As 1, 2, 3 do, but not times such as 0, 30, 60 or names such as 6, 12, 38. */
static gboolean
counts_replicates (const Series *series)
{
  return series != NULL && (series->seen & 1) == 0 &&
         ((series->seen & (series->seen + 2)) == 0 || series->seen >> (USUAL_REPLICATES + 1) == 0);
}

/* Takes the replicate out of @words, together with an injection number after it. */
static void
take_replicate (const Reader *self, GPtrArray *words, FtRunChoice *run)
{
  guint index = find_ending (self, words);
  guint64 number = 0;
  const Series *before = index > 1 ? find_series (self, words, index - 1, &number) : NULL;

  if (counts_replicates (before) && !before->has_no_injection_numbers && before->n_runs > 1 &&
      before->n_runs == (guint) __builtin_popcountll (before->seen))
    g_ptr_array_remove_index (words, index--);
  else if (!is (self, REPLICATE, words->pdata[index]) && !counts_replicates (find_series (self, words, index, &number)))
    return;

  char *word = words->pdata[index];
  char *digits = strpbrk (word, DIGITS);
  const gboolean follows_tissue = digits != NULL && digits > word && !is (self, REPLICATE, word);

  run->replicate = g_intern_string (follows_tissue ? digits : word);
  if (follows_tissue)
    *digits = '\0';
  else
    g_ptr_array_remove_index (words, index);
}

/* A single letter stands for a tissue only just after the patient. Returns whether that is all that @word says. */
static gboolean
read_tissue (const char *word, gboolean follows_patient, FtRunChoice *run)
{
  const size_t length = strcspn (word, DIGITS);
  g_autofree char *letters = g_strndup (word, length);
  const FtTissue tissue = ft_tissue_parse (letters);

  /* GBM12 is a xenograft line. */
  if (tissue.tissue == NULL || (length <= 2 && !follows_patient) || strlen (word + length) > 1)
    return FALSE;
  if (*run->tissue != '\0' && run->tissue != tissue.tissue)
    {
      /* "GBM_contralateral" is cortex, but "brain_tumour" is not. */
      run->tissue = g_intern_static_string ("undecided");
      return FALSE;
    }
  run->tissue = tissue.tissue;
  if (*tissue.site != '\0')
    run->site = tissue.site;
  return word[length] == '\0';
}

static void
append_word (GString *text, const char *word)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "_" : "", word);
}

/* Words that are not understood stay in the site or the patient, so that unlike runs are never merged. */
static void
propose (const Reader *self, GPtrArray *words, FtRunChoice *run)
{
  g_autoptr (GString) rest = g_string_new (NULL);

  if (words->len > 1)
    take_replicate (self, words, run);

  const guint patient = find_patient (self, words);
  const gboolean has_patient = patient < words->len;

  for (guint i = 0; i < words->len; i++)
    {
      const char *word = words->pdata[i];
      const gboolean is_common = g_hash_table_contains (self->common, word);
      const gboolean is_tissue = i != patient && read_tissue (word, i == patient + 1, run);

      /* Without a patient, the GBM that starts every name is part of it. */
      if (has_patient ? i != patient && !is_tissue && !is_common && !is_queue_number (words, i, patient)
                      : !is_tissue || (is_common && g_str_equal (run->tissue, FT_TUMOUR)))
        append_word (rest, word);
    }

  if (!has_patient && (*run->tissue != '\0' || *run->replicate != '\0'))
    run->patient = g_intern_string (rest->len > 0 ? rest->str : "sample");
  if (!has_patient)
    return;
  run->patient = g_intern_string (words->pdata[patient]);
  if (rest->len > 0 && *run->site != '\0')
    g_string_prepend (g_string_prepend_c (rest, '_'), run->site);
  if (rest->len > 0)
    run->site = g_intern_string (rest->str);
}

void
ft_runs_propose (FtRunChoice *runs, size_t n_runs)
{
  g_autoptr (GHashTable) common = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) series = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) endings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader reader = { .common = common, .series = series, .endings = endings };
  size_t n_measured = 0;

  for (size_t i = 0; i < N_PATTERNS; i++)
    reader.regexes[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, G_REGEX_MATCH_DEFAULT, NULL);
  for (size_t i = 0; i < n_runs; i++)
    {
      g_ptr_array_add (names, split (&reader, runs[i].run));
      if (is (&reader, BLANK, runs[i].run))
        runs[i].use = FT_RUN_BLANK;
      else if (is (&reader, CONTROL, runs[i].run))
        runs[i].use = FT_RUN_SKIPPED;
      else
        survey (&reader, names->pdata[i], n_measured++ == 0);
    }
  for (size_t i = 0; i < n_runs; i++)
    if (runs[i].use == FT_RUN_MEASURED && ((GPtrArray *) names->pdata[i])->len > 1)
      count_ending (&reader, names->pdata[i]);
  for (size_t i = 0; i < n_runs; i++)
    if (runs[i].use == FT_RUN_MEASURED && ((GPtrArray *) names->pdata[i])->len > 1)
      count_numbers (&reader, names->pdata[i]);
  for (size_t i = 0; i < n_runs; i++)
    if (runs[i].use == FT_RUN_MEASURED)
      propose (&reader, names->pdata[i], &runs[i]);
  for (size_t i = 0; i < N_PATTERNS; i++)
    g_regex_unref (reader.regexes[i]);
}

FtRunUse
ft_run_use_for_tissue (const char *word)
{
  static const char *const skipped[] = { "skip", "qc", "std", "standard", NULL };
  g_autofree char *lower = g_ascii_strdown (word, -1);

  if (g_str_equal (lower, "blank"))
    return FT_RUN_BLANK;
  return g_strv_contains (skipped, lower) ? FT_RUN_SKIPPED : FT_RUN_MEASURED;
}
