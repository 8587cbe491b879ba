#include "cli/ft-figure-flags.h"

#include "base/ft-error.h"
#include "cli/ft-output.h"
#include "figure/ft-out-of-date.h"

static gboolean
is_same_path (const char *path, const char *other)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) other_file = other != NULL ? g_file_new_for_path (other) : NULL;

  return other_file != NULL && g_file_equal (file, other_file);
}

/* Measurements are CSV files too, so a slip could put the data in their place. */
static gboolean
check_data_path (const FtCall *call, const char *path, GError **error)
{
  gboolean is_taken = is_same_path (path, call->flags[FT_FLAG_FIGURE]) || is_same_path (path, call->model) ||
                      is_same_path (path, call->flags[FT_FLAG_SAMPLES]) ||
                      is_same_path (path, call->flags[FT_FLAG_OUTPUT]);

  for (const char *const *file = call->files; *file != NULL; file++)
    is_taken |= is_same_path (path, *file);
  if (is_taken)
    return ft_fail (error, FT_ERROR_USAGE, "--figure-data needs a file of its own, and %s is already in use.", path);
  return ft_output_check_path (path, error);
}

gboolean
ft_call_check_figure (const FtCall *call, GError **error)
{
  const char *path = call->flags[FT_FLAG_FIGURE];
  const char *data_path = call->flags[FT_FLAG_FIGURE_DATA];

  return path == NULL || (ft_export_format_for_path (path, NULL, error) && ft_output_check_path (path, error) &&
                          (data_path == NULL || check_data_path (call, data_path, error)));
}

gboolean
ft_call_export (const FtCall *call, const FtFigure *figure, GError **error)
{
  const char *data_path = call->flags[FT_FLAG_FIGURE_DATA];

  if (!ft_export_save (figure, call->flags[FT_FLAG_FIGURE], &call->figure, error))
    return FALSE;

  g_autofree char *notice = ft_export_dup_shrink_notice (figure, &call->figure);

  if (notice != NULL)
    ft_output_message ("warning", notice);
  return data_path == NULL || ft_export_save_data (figure, data_path, error);
}

gboolean
ft_call_save_figure (const FtCall *call, const FtResult *result, GError **error)
{
  if (call->flags[FT_FLAG_FIGURE] == NULL)
    return TRUE;

  g_autoptr (FtFigure) figure = ft_result_new_figure (result);

  if (figure == NULL)
    return ft_fail (error, FT_ERROR_INVALID_DATA, "This result has nothing to draw.");

  g_autoptr (FtFigure) marked = call->is_out_of_date ? ft_figure_new_out_of_date (figure) : NULL;

  return ft_call_export (call, marked != NULL ? marked : figure, error);
}
