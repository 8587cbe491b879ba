#include "cli/ft-cli-test.h"

void
clear_outcome (Outcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
}

GSubprocess *
start (const char *script)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *sample = ft_test_write_file ("P1.csv", SAMPLE);
  g_autofree char *folder = g_path_get_dirname (sample);

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "C", TRUE);
  return g_subprocess_launcher_spawn (launcher, NULL, "/bin/sh", "-c", script, FT_CLI, NULL);
}

Outcome
run_script (const char *script)
{
  g_autoptr (GSubprocess) process = start (script);
  Outcome outcome = { 0 };

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &outcome.out, &outcome.err, NULL));
  outcome.status = g_subprocess_get_exit_status (process);
  return outcome;
}

Outcome
run (const char *arguments)
{
  g_autofree char *script = g_strconcat ("\"$0\" ", arguments, NULL);

  return run_script (script);
}

void
assert_contains (const char *text, const char *words)
{
  if (strstr (text, words) == NULL)
    g_assert_cmpstr (text, ==, words);
}

void
write_file (const char *name, const char *contents)
{
  g_free (ft_test_write_file (name, contents));
}

void
assert_warns (const char *arguments, const char *warning, const char *words)
{
  g_auto (Outcome) outcome = run (arguments);

  if (outcome.status != 0)
    g_test_message ("%s", outcome.err);
  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.err, warning);
  assert_contains (outcome.out, words);
}

void
assert_prints (const char *arguments, const char *words)
{
  g_auto (Outcome) outcome = run (arguments);

  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.status, ==, 0);
  assert_contains (outcome.out, words);
}

void
assert_fails (const char *arguments, int status, const char *words)
{
  g_auto (Outcome) outcome = run (arguments);

  assert_contains (outcome.err, words);
  g_assert_cmpint (outcome.status, ==, status);
  g_assert_cmpstr (outcome.out, ==, "");
}
