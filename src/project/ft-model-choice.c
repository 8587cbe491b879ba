#include "project/ft-model-choice.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "formats/ft-model-file.h"
#include "formats/ft-name-match.h"

/* How many of the measured metabolites some sample has, under any name. */
static size_t
count_matches (const FtSamples *samples, const FtModel *model)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) found = g_hash_table_new (NULL, NULL);

  for (const FtSample *sample = samples->items; sample < samples->items + samples->n_items; sample++)
    for (const FtMid *mid = sample->mids; mid < sample->mids + sample->n_mids; mid++)
      if (!mid->is_excluded && g_hash_table_add (names, (gpointer) mid->metabolite))
        {
          const FtMatch match = ft_match_name (model, mid->metabolite, "");

          if (match.kind == FT_MATCH_FOUND)
            g_hash_table_add (found, &model->metabolites[match.metabolite]);
        }
  return g_hash_table_size (found);
}

static size_t
count_measured (const FtModel *model)
{
  size_t count = 0;

  for (size_t i = 0; i < model->n_metabolites; i++)
    count += model->metabolites[i].is_measured ? 1 : 0;
  return count;
}

gboolean
ft_samples_check_model (const FtSamples *samples, const FtModel *model, GError **error)
{
  const size_t n_matches = count_matches (samples, model);

  if (2 * n_matches >= count_measured (model))
    return TRUE;

  g_autoptr (GPtrArray) builtin = ft_models_load_builtin ();
  const FtModel *best = ft_samples_pick_model (samples, builtin, builtin->pdata[0]);
  const size_t n_best = count_matches (samples, best);

  return n_best <= n_matches || 2 * n_best < count_measured (best) ||
         ft_fail (error, FT_ERROR_INVALID_DATA,
                  _ ("The samples have only %zu of the %zu metabolites that the model “%s” measures, but %zu of the "
                     "%zu of the built-in model “%s”. Use that one."),
                  n_matches, count_measured (model), model->id, n_best, count_measured (best), best->id);
}

FtModel *
ft_samples_pick_model (const FtSamples *samples, const GPtrArray *models, FtModel *current)
{
  FtModel *best = current;
  size_t most = count_matches (samples, current);

  for (guint i = 0; i < models->len; i++)
    {
      const size_t n_matches = count_matches (samples, g_ptr_array_index (models, i));

      if (n_matches > most)
        {
          best = g_ptr_array_index (models, i);
          most = n_matches;
        }
    }
  return best;
}

GPtrArray *
ft_models_load_builtin (void)
{
  g_auto (GStrv) names = ft_model_list_builtin ();
  GPtrArray *models = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_model_unref);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;

      g_ptr_array_add (models, ft_model_load (*name, &error));
      g_assert_no_error (error);
    }
  return models;
}
