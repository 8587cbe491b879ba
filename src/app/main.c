#include "app/ft-application.h"
#include "app/ft-language.h"
#include "formats/cells/ft-h5-trial.h"

int
main (int argc, char **argv)
{
  ft_h5_trial_init (argv);
  ft_language_init (NULL);

  g_autoptr (FtApplication) application = ft_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
