#include "support/ft-test-project.h"

void
ft_test_set_option (FtProject *project, const FtOptionSpec *spec, const char *text)
{
  g_autoptr (FtOptions) options = ft_options_copy (project->inputs.options);

  g_assert_true (ft_options_set (options, spec, text, NULL));
  ft_project_set_options (project, options);
}

const FtResult *
ft_test_compute (FtProject *project, const FtAnalysis *analysis)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FtResult) result = ft_project_compute (project, project->current, analysis, &(FtRun){ 0 }, &error);

  g_assert_no_error (error);
  ft_project_set_result (project, project->current, result);
  return ft_project_get_result (project, analysis);
}
