#include "base/ft-error.h"
#include "base/ft-gather.h"
#include "cli/ft-command.h"
#include "cli/ft-mpi.h"
#include "cli/ft-output.h"
#include "config.h"
#include "formats/cells/ft-h5-trial.h"
#include "formats/ft-model-file.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>

#define EXIT_BAD_INPUT 1
#define EXIT_BAD_USAGE 2

/* GLib's own would turn what the C locale lacks into question marks. Errors show when the stream is flushed. */
static void
print_as_utf8 (const char *text)
{
  (void) fputs (text, stdout);
}

static void
print_help (void)
{
  g_autofree char *models = ft_model_dup_builtin_names ();

  g_print ("Usage:\n  fluxtwin-cli COMMAND [OPTION...]\n\nEstimates metabolic fluxes from isotope tracing.\n\n"
           "Commands:\n");
  for (const FtCommand *const *command = ft_commands; *command != NULL; command++)
    g_print ("  %s %s\n      %s\n", (*command)->name, ft_command_get_operands (*command),
             ft_command_get_summary (*command));
  g_print ("\nMODEL is a model file, a project or a built-in name: %s.\nTables are printed as CSV. “fluxtwin-cli "
           "COMMAND --help” "
           "lists a command’s options,\nand “fluxtwin-cli --version” gives the version.\n",
           models);
}

static const FtCommand *
find_command (const char *name)
{
  for (const FtCommand *const *command = ft_commands; *command != NULL; command++)
    if (g_str_equal ((*command)->name, name))
      return *command;
  return NULL;
}

static gboolean
run_command (const FtCommand *command, char **argv, GError **error)
{
  g_autofree char *name = g_strconcat ("fluxtwin-cli ", command->name, NULL);
  g_auto (FtCall) call = { 0 };

  g_set_prgname (name);

  /* Only the commands that load assets can divide their work. */
  if (command->load == NULL)
    ft_gather_join (NULL);
  if (command->load == NULL && !ft_mpi_is_leader ())
    return TRUE;
  return ft_call_parse (&call, command, argv, error) && command->run (&call, error);
}

/* @argv starts after the program's name. */
static gboolean
run (char **argv, GError **error)
{
  static const char *const help_words[] = { "--help", "-h", "help", NULL };

  if (argv[0] == NULL)
    return ft_fail (error, FT_ERROR_USAGE, "A command is needed.");
  if (find_command (argv[0]) != NULL)
    return run_command (find_command (argv[0]), argv, error);

  if (g_str_equal (argv[0], "--version"))
    g_print ("fluxtwin-cli %s\n", FT_VERSION);
  else if (g_strv_contains (help_words, argv[0]))
    print_help ();
  else
    return ft_fail (error, FT_ERROR_USAGE, "There is no command “%s”.", argv[0]);
  return ft_output_flush (error);
}

static int
report (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      /* Dying of the signal tells a shell to stop the script or loop that we are part of. */
      (void) fputs ("Cancelled.\n", stderr);
      (void) signal (SIGINT, SIG_DFL);
      (void) raise (SIGINT);
      return EXIT_BAD_INPUT;
    }

  ft_output_message ("error", error->message);
  if (error->domain != G_OPTION_ERROR && !g_error_matches (error, FT_ERROR, FT_ERROR_USAGE))
    return EXIT_BAD_INPUT;
  (void) fprintf (stderr, "Try “%s --help”.\n", g_get_prgname () != NULL ? g_get_prgname () : "fluxtwin-cli");
  return EXIT_BAD_USAGE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GError) error = NULL;

  ft_h5_trial_init (argv);

  /* Only the encoding of arguments: scripts read what we print, so it is the same in every locale. */
  (void) setlocale (LC_CTYPE, "");
  g_set_print_handler (print_as_utf8);

  /* A limit on the size of files is then an error to report, like a full disk. */
  (void) signal (SIGXFSZ, SIG_IGN);

  if (ft_mpi_start (&failure))
    run (argv + MIN (argc, 1), &failure);

  const gboolean succeeded = ft_gather_leave (failure, &error);

  /* Every rank has the same error, and the launcher needs it only once. */
  const int status = succeeded || !ft_mpi_is_leader () ? EXIT_SUCCESS : report (error);

  ft_mpi_stop ();
  return status;
}
