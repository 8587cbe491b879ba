#include "fit/ft-regression.h"

#include "base/ft-i18n.h"

#include <math.h>

#define MAX_MASSES (FT_MAX_ATOMS + 1)

/* Of the product's label. */
#define POOR_MISFIT 0.5

static const struct
{
  const char *id;
  const char *label;
  const char *sentence;
} doubts[] = {
  [FT_DOUBT_NONE] = { "", NULL,
                      N_ ("A mixture of the two sources comes near the product’s labelling. The share has no "
                          "interval.") },
  [FT_DOUBT_LIMIT] = { "limit", N_ ("At a limit"),
                       N_ ("The share stopped at 0% or 100% because the product’s labelling does not lie between "
                           "the two sources’. That does not show that one source supplies it all.") },
  [FT_DOUBT_MISFIT] = { "misfit", N_ ("Poor match"),
                        N_ ("Do not rely on this share: the misfit is at least half as large as the product’s "
                            "label.") },
  [FT_DOUBT_BOTH] = { "both", N_ ("At a limit, poor match"),
                      N_ ("Do not rely on this share: it stopped at 0% or 100%, and the misfit is at least half "
                          "as large as the product’s label.") },
};

/* NAN where it is not known. */
typedef struct
{
  double at[MAX_MASSES];
} Spectrum;

/* The one product of @reaction, or FT_NONE if it has several or can run backwards. */
static size_t
find_product (const FtReaction *reaction)
{
  size_t product = FT_NONE;
  size_t n_products = 0;

  for (size_t i = 0; i < reaction->n_participants; i++)
    if (reaction->participants[i].is_product && reaction->participants[i].atoms != NULL)
      {
        product = reaction->participants[i].metabolite;
        n_products++;
      }
  return n_products == 1 && !reaction->is_reversible ? product : FT_NONE;
}

static Spectrum
look_up (const FtModel *model, const FtSample *sample, size_t index)
{
  const FtMetabolite *metabolite = &model->metabolites[index];
  const FtMid *mid = ft_sample_find_mid (sample, model, index);
  const gboolean is_cold = mid == NULL && metabolite->is_boundary && metabolite->n_forms == 0;
  Spectrum spectrum = { { 1.0 } };

  for (size_t mass = 0; mass <= metabolite->n_atoms && !is_cold; mass++)
    spectrum.at[mass] = mid != NULL && mass < mid->n_masses ? mid->masses[mass].mean : (double) NAN;
  return spectrum;
}

static Spectrum
convolve (const Spectrum *first, const Spectrum *second)
{
  Spectrum joined = { 0 };

  /* An unknown peak times nothing is still nothing. */
  for (size_t i = 0; i < MAX_MASSES; i++)
    for (size_t j = 0; i + j < MAX_MASSES; j++)
      if (first->at[i] != 0.0 && second->at[j] != 0.0)
        joined.at[i + j] += first->at[i] * second->at[j];
  return joined;
}

static Spectrum
predict_product (const FtModel *model, const FtSample *sample, const FtReaction *reaction)
{
  Spectrum made = { { 1.0 } };

  for (size_t i = 0; i < reaction->n_participants; i++)
    if (!reaction->participants[i].is_product && reaction->participants[i].atoms != NULL)
      {
        const Spectrum part = look_up (model, sample, reaction->participants[i].metabolite);

        made = convolve (&made, &part);
      }
  return made;
}

static void
regress (const FtModel *model, const FtSample *sample, const FtSourceGroup *group, size_t product, FtTable *table)
{
  const FtReaction *reactions[] = { &model->reactions[group->sources[0].reaction],
                                    &model->reactions[group->sources[1].reaction] };
  const Spectrum first = predict_product (model, sample, reactions[0]);
  const Spectrum second = predict_product (model, sample, reactions[1]);
  const Spectrum measured = look_up (model, sample, product);
  double xx = 0.0;
  double xy = 0.0;
  double yy = 0.0;
  double label = 0.0;
  size_t n = 0;

  for (size_t mass = 1; mass <= model->metabolites[product].n_atoms; mass++)
    {
      const double x = first.at[mass] - second.at[mass];
      const double y = measured.at[mass] - second.at[mass];

      if (isnan (x + y))
        continue;
      xx += x * x;
      xy += x * y;
      yy += y * y;
      label += measured.at[mass] * measured.at[mass];
      n++;
    }
  if (xx == 0.0)
    return;

  const double share = CLAMP (xy / xx, 0.0, 1.0);
  const double misfit = MAX (yy - 2.0 * share * xy + share * share * xx, 0.0);
  const FtDoubt doubt = (share == 0.0 || share == 1.0 ? FT_DOUBT_LIMIT : FT_DOUBT_NONE) |
                        (sqrt (misfit) >= POOR_MISFIT * sqrt (label) ? FT_DOUBT_MISFIT : FT_DOUBT_NONE);

  for (size_t i = 0; i < 2; i++)
    {
      ft_table_append_text (table, sample->name);
      ft_table_append_text (table, reactions[i]->id);
      ft_table_append_number (table, i == 0 ? share : 1.0 - share);
      ft_table_append_number (table, sqrt (misfit / (double) n));
      ft_table_append_text (table, doubts[doubt].id);
    }
}

/* The regression would give any other inflow's label to the two sources. */
static gboolean
has_only_these_sources (const FtModel *model, const FtSourceGroup *group, size_t product)
{
  for (size_t i = 0; i < model->n_reactions; i++)
    for (size_t j = 0; j < model->reactions[i].n_participants; j++)
      {
        const FtParticipant *participant = &model->reactions[i].participants[j];

        if (participant->metabolite == product && (participant->is_product || model->reactions[i].is_reversible) &&
            i != group->sources[0].reaction && i != group->sources[1].reaction)
          return FALSE;
      }
  return TRUE;
}

FtTable *
ft_regress_sources (const FtModel *model, const FtSamples *samples)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "quantity", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "value", "rms", NULL);
  ft_table_add_columns (table, FT_COLUMN_TEXT, "flag", NULL);
  for (const FtSourceGroup *group = model->groups; group < model->groups + model->n_groups; group++)
    {
      const size_t product = find_product (&model->reactions[group->sources[0].reaction]);

      if (group->n_sources != 2 || product == FT_NONE ||
          product != find_product (&model->reactions[group->sources[1].reaction]) ||
          !has_only_these_sources (model, group, product))
        continue;
      for (size_t i = 0; i < samples->n_items; i++)
        regress (model, &samples->items[i], group, product, table);
    }
  return table;
}

FtDoubt
ft_regression_get_doubt (const FtTable *table, size_t row)
{
  const size_t column = ft_table_find_column (table, "flag");
  const double share = ft_table_read_number (table, row, "value");

  /* A saved table need not have the column. */
  if (ft_table_has_column (table, column, FT_COLUMN_TEXT))
    for (FtDoubt doubt = FT_DOUBT_NONE; doubt <= FT_DOUBT_BOTH; doubt++)
      if (g_str_equal (ft_table_get_text (table, row, column), doubts[doubt].id))
        return doubt;
  return share == 0.0 || share == 1.0 ? FT_DOUBT_LIMIT : FT_DOUBT_NONE;
}

const char *
ft_doubt_get_label (FtDoubt doubt)
{
  return doubt != FT_DOUBT_NONE ? _ (doubts[doubt].label) : "";
}

const char *
ft_regression_get_sentence (const FtTable *table, const char *sample, FtDoubt *doubt)
{
  const size_t names = ft_table_find_column (table, "sample");
  gboolean is_found = FALSE;

  *doubt = FT_DOUBT_NONE;
  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    if (g_strcmp0 (ft_table_get_text (table, row, names), sample) == 0)
      {
        is_found = TRUE;
        *doubt |= ft_regression_get_doubt (table, row);
      }
  return is_found ? _ (doubts[*doubt].sentence) : _ ("The regression gives no share for this sample.");
}
