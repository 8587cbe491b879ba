/* The part of ft-widening.h that puts a proposal into words. */
#include "base/ft-i18n.h"
#include "coverage/ft-stretch.h"
#include "coverage/ft-widening.h"

static char *
dup_range (const FtResult *widening, size_t change, const char *lower, const char *upper)
{
  return g_strdup_printf (_ ("%g to %g"), ft_result_read_number (widening, "changes", change, lower),
                          ft_result_read_number (widening, "changes", change, upper));
}

FtChangeText
ft_widening_describe_change (const FtResult *widening, size_t change)
{
  const size_t parameter = ft_widening_find_parameter (widening, change);

  return (FtChangeText){
    .what = parameter != FT_NONE ? ft_model_dup_range_label (widening->inputs.model, parameter)
                                 : g_strdup (ft_result_read_text (widening, "changes", change, "parameter")),
    .now = dup_range (widening, change, "lower", "upper"),
    .proposed = dup_range (widening, change, "new_lower", "new_upper"),
  };
}

void
ft_change_text_clear (FtChangeText *self)
{
  g_free (self->what);
  g_free (self->now);
  g_free (self->proposed);
}

static gboolean
says (const FtResult *widening, size_t sample, const char *column, const char *word)
{
  return g_str_equal (ft_result_read_text (widening, "outcomes", sample, column), word);
}

char *
ft_widening_dup_summary (const FtResult *widening)
{
  size_t n_outside = 0;
  size_t n_gained = 0;
  size_t n_lost = 0;
  size_t n_impossible = 0;

  for (size_t i = 0; i < widening->inputs.samples->n_items; i++)
    {
      const gboolean was_covered = says (widening, i, "cause", "covered");
      const gboolean is_covered = says (widening, i, "after", "covered");

      n_outside += !was_covered;
      n_gained += !was_covered && is_covered;
      n_lost += was_covered && !is_covered;
      n_impossible += says (widening, i, "cause", "impossible") && !is_covered;
    }
  if (n_outside == 0)
    return g_strdup (_ ("The twins cover every sample, so nothing needs widening."));

  GString *text = g_string_new (NULL);

  if (n_gained == 0)
    g_string_append (text, _ ("No widening was found that covers more samples."));
  else
    g_string_append_printf (text, _ ("Once retrained, the twins will cover %zu of the %zu now outside."), n_gained,
                            n_outside);
  if (n_lost > 0)
    g_string_append_printf (text, _ (" Of those now covered, %zu will fall outside."), n_lost);
  if (n_impossible > 0)
    g_string_append_printf (text, _ (" The model cannot produce %zu, however wide its ranges."), n_impossible);
  return g_string_free (text, FALSE);
}

static char *
dup_cause (const FtResult *widening, size_t sample)
{
  if (says (widening, sample, "cause", "rare"))
    return g_strdup (_ ("The present ranges can produce it, but almost no twin does."));

  g_autofree char *fault =
      g_strdup_printf (says (widening, sample, "fault", "high") ? _ ("%s M+%.0f is too high (the best fit has %.2g%%)")
                                                                : _ ("%s M+%.0f is too low (the best fit has %.2g%%)"),
                       ft_result_read_text (widening, "outcomes", sample, "metabolite"),
                       ft_result_read_number (widening, "outcomes", sample, "mass"),
                       100.0 * ft_result_read_number (widening, "outcomes", sample, "nearest"));

  if (says (widening, sample, "cause", "beyond"))
    return g_strdup_printf (_ ("Only wider ranges can produce it: %s."), fault);
  return g_strdup_printf (_ ("The model cannot produce it with any ranges: beside its other peaks, %s. Check that "
                             "measurement, or add the route that the model lacks."),
                          fault);
}

char *
ft_widening_dup_outcome (const FtResult *widening, size_t sample)
{
  const gboolean is_covered = says (widening, sample, "after", "covered");

  if (says (widening, sample, "cause", "covered"))
    return is_covered ? NULL : g_strdup (_ ("It is covered now, but the widening would put it outside."));

  g_autofree char *cause = dup_cause (widening, sample);

  if (!is_covered && says (widening, sample, "cause", "impossible"))
    return g_steal_pointer (&cause);
  return g_strjoin (" ", cause,
                    is_covered ? _ ("The widening covers it.") : _ ("No widening was found that covers it."), NULL);
}
