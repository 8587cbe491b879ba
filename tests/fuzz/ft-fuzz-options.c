#include "fuzz/ft-fuzz.h"
#include "model/ft-correction.h"
#include "project/ft-analysis.h"
#include "project/ft-held-shares.h"

/* A project keeps an option in the spelling that it was given here, which must then be let in unchanged. */
static void
try_option (const FtOptionSpec *spec, const char *text)
{
  g_autoptr (FtOptions) options = ft_options_new ();

  if (!ft_options_set (options, spec, text, NULL))
    return;

  const char *saved = ft_options_get_text (options, spec);

  g_assert_true (ft_options_set (options, spec, saved, NULL));
  g_assert_cmpstr (ft_options_get_text (options, spec), ==, saved);
}

/* The text is given to every option, of which some will refuse it. */
static gboolean
run_options (GBytes *input, GError **error)
{
  g_autofree char *text = ft_fuzz_dup_text (input);

  for (size_t i = 0; i < ft_n_analyses; i++)
    for (const FtOptionSpec *const *spec = ft_analyses[i]->options; *spec != NULL; spec++)
      try_option (*spec, text);
  return TRUE;
}

static gboolean
run_tracer (GBytes *input, GError **error)
{
  g_autofree char *text = ft_fuzz_dup_text (input);
  FtTracer tracer;

  return ft_tracer_parse (text, &tracer, error);
}

static gboolean
run_held_shares (GBytes *input, GError **error)
{
  g_autoptr (FtOptions) options = ft_options_new ();

  if (!ft_options_load_shares (options, ft_fuzz_write_file (input), error))
    return FALSE;

  g_autoptr (FtTable) shares = ft_options_dup_shares (options);

  g_assert_nonnull (shares);
  return TRUE;
}

const FtFuzzTarget ft_fuzz_option_targets[] = {
  { "options", run_options },
  { "tracer", run_tracer },
  { "held-shares", run_held_shares },
  { NULL, NULL },
};
