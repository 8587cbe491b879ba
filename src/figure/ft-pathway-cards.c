/* The cards of a pathway figure, and the measurements on them. */
#include "figure/ft-pathway-private.h"

#define CARD_RADIUS 7.0
#define NAME_BAND 21.0
#define DIGIT_BAND 12.0
#define DIGIT_SIZE 9.5
#define WIDEST_SLOT 28.0
#define NARROWEST_LABELLED_SLOT 16.0

static void
keep_mid (FtPathway *self, const FtSample *sample, size_t index, const FtMid *mid)
{
  const FtMetabolite *metabolite = &self->model->metabolites[index];
  FtMid *kept = &self->mids[index];

  kept->n_masses = MIN (mid->n_masses, ft_metabolite_get_n_masses (metabolite));
  if (kept->n_masses < 2)
    kept->n_masses = 0;
  kept->masses = FT_DUP (mid->masses, kept->n_masses);
  for (size_t mass = 1; mass < kept->n_masses; mass++)
    {
      const FtIsotopologue *measured = &kept->masses[mass];
      g_autofree char *quantity = g_strdup_printf ("M+%zu", mass);

      self->tallest = fmax (self->tallest, measured->mean);
      ft_pathway_add_row (self, &(FtPathwayRow){ metabolite->id, metabolite->name, quantity, sample->name, "fraction",
                                                 .value = measured->mean, .range = { (double) NAN, (double) NAN } });
    }
}

void
ft_pathway_set_mids (FtPathway *self, const FtSample *sample)
{
  gboolean has_bars = FALSE;

  self->tallest = 0.01;
  for (size_t i = 0; i < self->model->n_metabolites; i++)
    {
      const FtMetabolite *metabolite = &self->model->metabolites[i];
      const FtMid *mid =
          metabolite->is_measured && metabolite->place.is_set ? ft_sample_find_mid (sample, self->model, i) : NULL;

      if (mid != NULL)
        keep_mid (self, sample, i, mid);
      has_bars |= self->mids[i].n_masses > 0;
    }

  g_autofree char *label = g_strdup_printf ("Measured in %s, %% of each metabolite", sample->name);

  if (has_bars)
    ft_legend_add_ink (&self->parent.key, FT_SWATCH_BOX, FT_INK_MEASURED, label);
}

void
ft_trace_rounded (FtPainter *painter, FtRect rect, double radius)
{
  const FtRect inner = ft_rect_grow (rect, -radius);

  cairo_new_sub_path (painter->cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (painter->cr, inner.x + (corner % 3 == 0 ? inner.width : 0), inner.y + (corner < 2 ? inner.height : 0),
               radius, corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (painter->cr);
}

/* @foot is the middle of the bar's base. */
static void
label_bar (FtPainter *painter, FtPoint foot, double height, size_t mass, double fraction, gboolean is_wide)
{
  FtTextStyle style = { .scale = DIGIT_SIZE / FT_PATHWAY_EM, .ink = FT_INK_DIM, .anchor = { 0.5, 0 } };
  g_autofree char *name = g_strdup_printf (is_wide ? "M+%zu" : "+%zu", mass);
  g_autofree char *value =
      isnan (fraction) ? g_strdup ("–") : g_strdup_printf ("%.*f", fabs (fraction) < 0.0995 ? 1 : 0, 100 * fraction);

  ft_text_draw (painter, name, (FtPoint){ foot.x, foot.y + 1.5 }, &style);
  style.anchor.y = 1;
  style.ink = FT_INK_TEXT;
  ft_text_draw (painter, value, (FtPoint){ foot.x, foot.y - height - 0.5 }, &style);
}

/* All cards share one scale, so that tissues can be compared by eye. */
static void
paint_bars (const FtPathway *self, FtPainter *painter, size_t metabolite, double opacity, gboolean has_text)
{
  const FtMid *mid = &self->mids[metabolite];
  const FtRect area = ft_rect_inset (self->cards[metabolite], NAME_BAND + DIGIT_BAND, 5, DIGIT_BAND + 3, 5);
  const double n_bars = (double) (mid->n_masses - 1);
  const double slot = fmin (area.width / n_bars, WIDEST_SLOT);
  const FtPoint start = { area.x + (area.width - n_bars * slot) / 2, area.y + area.height };

  for (size_t mass = 1; mass < mid->n_masses; mass++)
    {
      const double height = area.height * fmax (mid->masses[mass].mean, 0) / self->tallest;
      const FtPoint foot = { start.x + ((double) mass - 0.5) * slot, start.y };

      ft_painter_fill_rect (painter, (FtRect){ foot.x - 0.34 * slot, foot.y - height, 0.68 * slot, height },
                            ft_colour_fade (ft_painter_get_ink (painter, FT_INK_MEASURED), opacity));
      if (has_text && slot >= NARROWEST_LABELLED_SLOT)
        label_bar (painter, foot, height, mass, mid->masses[mass].mean, slot >= WIDEST_SLOT);
    }
  ft_painter_fill_rect (painter, (FtRect){ start.x, start.y, n_bars * slot, 0.7 },
                        ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.6 * opacity));
  if (has_text && slot < NARROWEST_LABELLED_SLOT)
    {
      g_autofree char *masses = g_strdup_printf ("M+1 to M+%zu", mid->n_masses - 1);

      ft_text_draw (painter, masses, (FtPoint){ area.x + area.width / 2, start.y + 1.5 },
                    &(FtTextStyle){ .scale = DIGIT_SIZE / FT_PATHWAY_EM, .ink = FT_INK_DIM, .anchor = { 0.5, 0 } });
    }
}

void
ft_pathway_paint_card (const FtPathway *self, FtPainter *painter, size_t metabolite, double opacity, gboolean has_text)
{
  const FtMetabolite *entry = &self->model->metabolites[metabolite];
  const FtRect card = self->cards[metabolite];
  const gboolean has_bars = self->mids[metabolite].n_masses > 0;
  const FtColour text = ft_colour_fade (ft_painter_get_ink (painter, FT_INK_TEXT), opacity);
  const FtColour face = painter->theme == FT_THEME_DARK ? (FtColour){ 0.19F, 0.19F, 0.2F, 1 }
                                                        : ft_painter_get_ink (painter, FT_INK_PAPER);
  FtTextStyle style = { .is_bold = TRUE, .colour = &text, .anchor = { 0.5, 0.5 } };

  /* Inputs and waste products have rounder ends. */
  ft_trace_rounded (painter, card, entry->is_boundary ? 2.4 * CARD_RADIUS : CARD_RADIUS);
  ft_painter_set_colour (painter, face);
  cairo_fill_preserve (painter->cr);
  ft_painter_stroke (painter, ft_colour_fade (ft_painter_get_ink (painter, FT_INK_DIM), 0.6 * opacity), 0.085);
  if (has_bars)
    paint_bars (self, painter, metabolite, opacity, has_text && opacity == 1);
  if (!has_text)
    return;
  if (ft_text_measure (painter, entry->name, &style).width > card.width - 10)
    style.scale = FT_PATHWAY_SMALL / FT_PATHWAY_EM;
  style.max_width = card.width - 10;
  style.max_lines = has_bars ? 1 : 2;
  ft_text_draw (painter, entry->name,
                (FtPoint){ card.x + card.width / 2, card.y + (has_bars ? NAME_BAND + 3 : card.height) / 2 }, &style);
}
