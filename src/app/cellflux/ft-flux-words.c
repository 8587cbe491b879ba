/* What the inspector of the Cell fluxes page says. */
#include "app/cellflux/ft-cell-flux-page-private.h"
#include "base/ft-i18n.h"
#include "project/cellflux/ft-cell-flux-words.h"

static const struct
{
  const char *title;
  const char *text;
} topics[FT_N_TOPICS] = {
  [FT_TOPIC_INPUTS] = { N_ ("Inputs"), N_ ("Cells and their types come from the Cells page, and MIDs from Samples. "
                                           "They are paired by sample name.") },
  [FT_TOPIC_FITTING] = { N_ ("Fitting"), N_ ("Each curve is one fit, from its own random start. Fits that end at the "
                                             "same loss but with other fluxes show what the data leave open.") },
  [FT_TOPIC_SHARES] = { N_ ("Shares"), N_ ("How much of a metabolite each of its sources supplies, on average over the "
                                           "cells of a type.") },
  [FT_TOPIC_TWIN] = { N_ ("Against the Twin"),
                      N_ ("Each point is a sample. The twin reads the MIDs over time; single cells add expression, but "
                          "assume a steady state. Both use the same MIDs, so they are not independent.") },
  [FT_TOPIC_VIOLINS] = { N_ ("Violins"), N_ ("How one flux is spread among the cells of each type and sample.") },
  [FT_TOPIC_MAP] = { N_ ("Map"), N_ ("Grey cells do not run this reaction, or took no part in the fit.") },
  [FT_TOPIC_PATHWAY] = { N_ ("Pathway"), N_ ("The mean flux of each reaction in one cell type of one sample. Scroll to "
                                             "zoom, and drag to pan.") },
  [FT_TOPIC_STRESS] = { N_ ("Stress"),
                        N_ ("Warm colours mean that cells make more of a metabolite than they use, and blue less. A "
                            "surplus in one type beside a deficit in another suggests an exchange.") },
  [FT_TOPIC_SENSITIVITY] = { N_ ("Gene Sensitivity"),
                             N_ ("How the fitted flux moves when one gene’s expression rises and all else is held. It "
                                 "describes the fit, and is no proof of control.") },
  [FT_TOPIC_KNOCK_DOWN] = { N_ ("Knock-Down"), N_ ("One flux is cut in every cell and the others are fitted again.") },
  [FT_TOPIC_CLUSTERS] = { N_ ("Clusters"), N_ ("Cells are clustered by their fluxes, and reactions by their fluxes and "
                                               "neighbours. The Map can be coloured by these clusters too.") },
};

const char *
ft_flux_topic_get_title (FtFluxTopic topic)
{
  return _ (topics[topic].title);
}

/* @counts says how many of the values on show have each verdict. */
static void
append_verdicts (GString *text, const FtFluxView *view, const size_t counts[FT_N_FLUX_VERDICTS])
{
  size_t n = 0;

  for (FtFluxVerdict verdict = 0; verdict < FT_N_FLUX_VERDICTS; verdict++)
    n += counts[verdict];

  for (FtFluxVerdict verdict = 0; verdict < FT_N_FLUX_VERDICTS; verdict++)
    if (counts[verdict] > 0)
      g_string_append_printf (text, _ ("\n%s: %zu of %zu"), ft_flux_view_describe_verdict (view, verdict),
                              counts[verdict], n);
}

static void
append_findings (GString *text, const FtCellFluxPage *self)
{
  const FtFluxAtlas *atlas = self->atlas;
  const FtFluxView *view = atlas->view;
  const gboolean has_step = self->topic == FT_TOPIC_VIOLINS || self->topic == FT_TOPIC_MAP;
  size_t counts[FT_N_FLUX_VERDICTS] = { 0 };

  for (size_t i = 0; self->topic == FT_TOPIC_SHARES && i < view->n_shares; i++)
    counts[view->shares[i].verdict]++;
  for (size_t i = 0; has_step && i < view->n_fluxes; i++)
    if (atlas->steps->codes[view->fluxes[i].reaction] == self->choice.step &&
        (self->choice.sample == FT_UNLABELLED || atlas->samples->codes[view->fluxes[i].group] == self->choice.sample))
      counts[view->fluxes[i].verdict]++;
  append_verdicts (text, view, counts);
  if (self->topic == FT_TOPIC_SHARES && view->is_anchored)
    g_string_append_printf (text, "\n\n%s",
                            _ ("A pale bar spans every share that the labelling (MIDs) allows. Gene expression picks "
                               "the point within it, so quote the two together."));
  if (has_step && self->choice.sample == FT_UNLABELLED &&
      !g_str_equal (ft_table_read_text (ft_table_set_get_table (view->tables, "settings"), 0, "together"), "yes"))
    g_string_append_printf (
        text, "\n\n%s",
        _ ("Each sample was fitted alone, so their fluxes are not on one scale. Settings can fit them together."));
  if (self->topic == FT_TOPIC_STRESS && !gtk_widget_get_visible (GTK_WIDGET (self->table)))
    g_string_append_printf (text, "\n\n%s", _ ("No exchange stands out here."));
}

/* The warnings are about the run as a whole, so they stand where it is first looked at. Without MIDs they also say
 * that reactions cannot be compared, which the pathway invites. */
static gboolean
lists_warnings (const FtCellFluxPage *self)
{
  const gboolean has_label =
      self->atlas != NULL && g_str_equal (self->atlas->view->preset, ft_flux_preset_get_name (FT_PRESET_SCMFA));

  return self->topic <= FT_TOPIC_SHARES ||
         (!has_label && (self->topic == FT_TOPIC_VIOLINS || self->topic == FT_TOPIC_PATHWAY));
}

static char *
dup_warnings (const FtCellFluxPage *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  const FtFluxCohort *cohort = self->preview != NULL ? self->preview->cohort : NULL;

  for (guint i = 0; self->topic == FT_TOPIC_INPUTS && cohort != NULL && i < cohort->notes->len; i++)
    g_strv_builder_add (builder, cohort->notes->pdata[i]);
  if (self->topic != FT_TOPIC_INPUTS && self->atlas != NULL && !self->is_fitting)
    ft_cell_flux_add_view_warnings (self->atlas->result, self->atlas->view, builder);

  g_auto (GStrv) warnings = g_strv_builder_end (builder);

  const guint n = g_strv_length (warnings);

  if (n > 0 && !lists_warnings (self))
    return g_strdup_printf (
        ngettext ("This run has %u warning: see Fitting.", "This run has %u warnings: see Fitting.", n), n);
  return g_strjoinv ("\n\n", warnings);
}

void
ft_cell_flux_page_show_words (FtCellFluxPage *self)
{
  const gboolean has_cohort = self->topic == FT_TOPIC_INPUTS && self->preview != NULL && self->preview->cohort != NULL;
  const gboolean has_result = self->topic != FT_TOPIC_INPUTS && self->atlas != NULL && !self->is_fitting;
  g_autofree char *summary = has_cohort ? ft_flux_preview_dup_summary (self->preview) : NULL;
  g_autoptr (GString) text = g_string_new (has_cohort ? summary : _ (topics[self->topic].text));
  g_autofree char *warnings = dup_warnings (self);

  if (has_result)
    {
      g_string_append_printf (text, _ ("\n\nFitted by %s."), self->atlas->view->preset);
      append_findings (text, self);
    }
  gtk_label_set_text (self->heading, ft_flux_topic_get_title (self->topic));
  gtk_label_set_text (self->sentence, text->str);
  gtk_label_set_text (self->warnings, warnings);
  gtk_widget_set_visible (GTK_WIDGET (self->warnings), *warnings != '\0');
  gtk_widget_set_visible (self->start, has_cohort);
}
