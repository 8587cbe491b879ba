#include "project/cellflux/ft-cell-flux-words.h"

#include "base/ft-i18n.h"
#include "project/cellflux/ft-cell-flux-view.h"
#include "project/cellflux/ft-cell-flux.h"
#include "project/ft-records.h"
#include "project/ft-sentences.h"

static gboolean
is_replay (const FtResult *result)
{
  return ft_options_get_choice (result->inputs.options, &ft_option_flux_method) == FT_METHOD_PAPER;
}

static gboolean
has_preset (const FtFluxView *view, FtFluxPreset preset)
{
  return g_str_equal (view->preset, ft_flux_preset_get_name (preset));
}

static size_t
count_rows (const FtTable *table, const char *column, const char *text)
{
  size_t n = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (table); row++)
    n += g_str_equal (ft_table_read_text (table, row, column), text) ? 1 : 0;
  return n;
}

static gboolean
has_samples_apart (const FtFluxView *view)
{
  const FtTable *groups = ft_table_set_get_table (view->tables, "groups");

  return count_rows (ft_table_set_get_table (view->tables, "settings"), "together", "no") > 0 && view->n_groups > 0 &&
         count_rows (groups, "sample", view->groups[0].sample) < view->n_groups;
}

/* The cells, as "P1 (Neuron)", that have a share with @verdict; NULL if there are none. */
static char *
list_groups (const FtFluxView *view, FtFluxVerdict verdict)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  size_t last = FT_NONE;

  for (size_t i = 0; i < view->n_shares; i++)
    if (view->shares[i].verdict == verdict && view->shares[i].group != last)
      {
        last = view->shares[i].group;
        g_ptr_array_add (names, *view->groups[last].type != '\0'
                                    ? g_strdup_printf ("%s (%s)", view->groups[last].sample, view->groups[last].type)
                                    : g_strdup (view->groups[last].sample));
      }
  return names->len > 0 ? ft_flux_list_names (names) : NULL;
}

static void
warn_of_mids (const FtFluxView *view, GStrvBuilder *warnings)
{
  const FtTable *ranges = ft_table_set_get_table (view->tables, "ranges");
  const size_t n_open = count_rows (ranges, "verdict", ft_flux_verdict_get_word (FT_FLUX_EXPRESSION_ONLY));
  g_autofree char *unbalanced = list_groups (view, FT_FLUX_UNBALANCED);

  if (unbalanced != NULL)
    ft_sentences_add (warnings,
                      _ ("No fluxes at isotopic steady state give the MIDs behind shares of these cells: %s. Do not "
                         "rely on those shares."),
                      unbalanced);
  if (n_open > 0)
    ft_sentences_add (
        warnings, _ ("The MIDs leave %zu of %zu shares open, so these rest on expression. Quote each with its range."),
        n_open, view->n_shares);
}

static void
warn_of_verdicts (const FtFluxView *view, GStrvBuilder *warnings)
{
  const FtTable *means = ft_table_set_get_table (view->tables, "means");
  const size_t n_undecided = count_rows (means, "verdict", ft_flux_verdict_get_word (FT_FLUX_UNDECIDED));
  g_autofree char *undecided = list_groups (view, FT_FLUX_UNDECIDED);

  if (undecided != NULL)
    ft_sentences_add (warnings, _ ("The seeds disagree on shares of these cells: %s."), undecided);
  if (n_undecided > 0)
    ft_sentences_add (warnings,
                      _ ("The seeds disagree on %zu of %zu mean fluxes; the table “means” marks them as undecided."),
                      n_undecided, view->n_fluxes);
  if (view->is_anchored)
    warn_of_mids (view, warnings);
  else if (has_preset (view, FT_PRESET_SCMFA) &&
           ft_table_read_number (ft_table_set_get_table (view->tables, "settings"), 0, "cell") > 0.0)
    g_strv_builder_add (
        warnings,
        _ ("Expression can pull the shares of 13C-scMFA far from what the MIDs say, even where the seeds agree. To see "
           "how far, fit again with the weights 1,1,1,0,1 and pooled balances weighed by cells."));
  if (has_preset (view, FT_PRESET_MODIFIED_SCFEA))
    g_strv_builder_add (warnings,
                        _ ("Without MIDs, the split between the sources of a metabolite rests on expression alone."));
  if (has_preset (view, FT_PRESET_SCFEA))
    g_strv_builder_add (
        warnings,
        _ ("Compare one module’s flux between cells, not one module with another: expression decides little of "
           "their relative sizes."));
}

void
ft_cell_flux_inherit_notes (FtTableSet *tables, const FtTableSet *basis)
{
  ft_table_set_take_table (tables, "notes", ft_table_ref (ft_table_set_get_table (basis, "notes")));
  ft_table_set_take_table (tables, "screening", ft_table_ref (ft_table_set_get_table (basis, "screening")));
}

gboolean
ft_cell_flux_check_notes (const FtResult *result, GError **error)
{
  return ft_records_require (result->tables, "notes", "note", "", error) != NULL &&
         ft_screening_check_shape (result, error);
}

void
ft_cell_flux_warn_of_notes (const FtResult *result, GStrvBuilder *warnings)
{
  const FtTable *notes = ft_table_set_get_table (result->tables, "notes");

  ft_screening_add_warning (result, warnings);
  for (size_t row = 0; row < ft_table_get_n_rows (notes); row++)
    g_strv_builder_add (warnings, ft_table_read_text (notes, row, "note"));
}

void
ft_cell_flux_add_warnings (const FtResult *result, GStrvBuilder *warnings)
{
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);

  ft_cell_flux_add_view_warnings (result, view, warnings);
}

void
ft_cell_flux_add_view_warnings (const FtResult *result, const FtFluxView *view, GStrvBuilder *warnings)
{
  const FtTable *fits = ft_table_set_get_table (result->tables, "fits");
  const size_t n_unfinished = count_rows (fits, "stop", "limit") + count_rows (fits, "stop", "diverged");

  ft_cell_flux_warn_of_notes (result, warnings);
  if (n_unfinished > 0)
    ft_sentences_add (warnings, _ ("%zu of %zu fits did not converge; see the table “fits”."), n_unfinished,
                      ft_table_get_n_rows (fits));
  if (has_samples_apart (view))
    g_strv_builder_add (warnings, _ ("The samples were fitted apart, so their fluxes are not comparable in size. "
                                     "Compare their shares, or fit them together."));
  warn_of_verdicts (view, warnings);
}

static const char *
describe_guide (const FtFluxView *view)
{
  if (view->is_anchored)
    return "each mean flux times the cell’s relative expression of its genes, with the means held";
  return has_preset (view, FT_PRESET_SCMFA)
             ? "isotopologue balances, derived from the model and the measured MIDs under the assumption of "
               "isotopic steady state, in each cell and in each tissue"
             : "the correlation of each cell’s fluxes with the mean expression of their genes";
}

void
ft_cell_flux_describe_methods (const FtResult *result, GStrvBuilder *paragraphs)
{
  g_autoptr (FtFluxView) view = ft_flux_view_new (result);
  const FtTable *settings = ft_table_set_get_table (result->tables, "settings");
  const guint64 seed = ft_options_get_integer (result->inputs.options, &ft_option_flux_seed);

  ft_sentences_add (
      paragraphs,
      "Single-cell fluxes of %zu reactions were estimated by %s. Each flux was a perceptron, with 8 hidden units, "
      "of the log expression of its genes. The loss penalised imbalance of metabolites (weight %g), negative "
      "fluxes (%g) and a total flux unlike the cell’s metabolic activity (%g), and was guided by %s (%g).",
      view->n_reactions, view->preset, ft_table_read_number (settings, 0, "balance"),
      ft_table_read_number (settings, 0, "sign"), ft_table_read_number (settings, 0, "scale"), describe_guide (view),
      ft_table_read_number (settings, 0, "cell"));
  if (view->is_anchored)
    g_strv_builder_add (
        paragraphs,
        "Unlike in the published method, the mean fluxes of each cell type were fitted first, under exact mass "
        "balance, to each tissue’s isotopologue balances weighted by the SDs of the MIDs. The square root of mean "
        "expression served as a log-normal prior (SD 1), and part of each metabolite’s label was allowed to lag. The "
        "range of each share was found by linear programming over all non-negative balanced fluxes that gave the MIDs "
        "within 1.5 SD, without assuming isotopic steady state. A share was called decided if that range lay within "
        "0.15 of it, a steady state could give the MIDs, and the seeds agreed.");
  ft_screening_describe (result, paragraphs);
  if (count_rows (settings, "imputed", "yes") > 0)
    g_strv_builder_add (paragraphs,
                        is_replay (result)
                            ? "The model’s genes were first imputed with MAGIC, all cell types together."
                            : "The model’s genes were first imputed with MAGIC, within each cell type and sample.");
  if (count_rows (settings, "together", "yes") > 0)
    g_strv_builder_add (paragraphs, "All samples were fitted together, with one set of weights.");
  g_strv_builder_add (
      paragraphs,
      has_samples_apart (view)
          ? "Each sample was fitted apart. Fluxes are relative, and not comparable in size between samples or runs."
          : "Fluxes are relative, and not comparable in size with those of another run.");
  if (count_rows (ft_table_set_get_table (result->tables, "groups"), "borrowed", "yes") > 0)
    ft_sentences_add (paragraphs, "Cell types that a sample lacked were taken from the reference data set “%s”.",
                      ft_options_get_text (result->inputs.options, &ft_option_flux_reference));
  if (is_replay (result))
    ft_sentences_add (paragraphs, "The weights were trained with Adam from seed %.0f, as in the published program.",
                      (double) seed);
  else
    ft_sentences_add (
        paragraphs,
        "The weights were fitted by L-BFGS with a slight weight decay, from %.0f seeds starting at %.0f. Fluxes are "
        "means over the seeds%s.",
        ft_table_read_number (settings, 0, "seeds"), (double) seed,
        view->is_anchored ? "" : ", and ranges run from the lowest seed to the highest");
}
