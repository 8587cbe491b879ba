#include "app/cellflux/ft-flux-preview.h"

#include "base/ft-i18n.h"

static void
append_counts (FtTable *table, const FtFluxCohort *cohort, const FtCohortSample *sample)
{
  for (size_t type = 0; type < cohort->network->n_types; type++)
    {
      size_t n_cells = 0;
      gboolean is_borrowed = FALSE;

      for (size_t i = 0; sample != NULL && i < sample->n_groups; i++)
        if (cohort->groups[sample->first_group + i].type == type)
          {
            n_cells += cohort->groups[sample->first_group + i].n_cells;
            is_borrowed |= cohort->groups[sample->first_group + i].is_borrowed;
          }

      g_autofree char *text = g_strdup_printf (is_borrowed ? _ ("%zu borrowed") : "%zu", n_cells);

      ft_table_append_text (table, sample != NULL ? text : "–");
    }
}

static const char *
describe_mids (const FtFluxCohort *cohort, const FtSamples *all_mids, const char *name, gboolean takes_part)
{
  const FtSample *mids = ft_flux_find_mids (all_mids, name);

  if (cohort->settings.preset == FT_PRESET_SCMFA && mids == NULL)
    return _ ("None of this name: left out");
  if (!takes_part)
    return _ ("No cells of these types: left out");
  return cohort->settings.preset == FT_PRESET_SCMFA ? mids->name : _ ("Not used");
}

static FtTable *
new_pairing (const FtFluxCohort *cohort, const FtSamples *mids)
{
  const FtCellNetwork *network = cohort->network;
  const GPtrArray *names = cohort->cells->samples->names;
  FtTable *table = ft_table_new ();
  size_t next = 0;

  ft_table_add_columns (table, FT_COLUMN_TEXT, "sample", "mids", NULL);
  for (size_t type = 0; type < network->n_types; type++)
    ft_table_add_columns (table, FT_COLUMN_TEXT, network->has_types ? network->types[type].type.name : _ ("Cells"),
                          NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "flag", NULL);
  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      const gboolean takes_part = next < cohort->n_samples && g_str_equal (cohort->samples[next].name, name);
      const gboolean is_reference = !takes_part && g_str_equal (name, cohort->settings.reference);

      ft_table_append_text (table, name);
      ft_table_append_text (table, is_reference ? _ ("The reference") : describe_mids (cohort, mids, name, takes_part));
      append_counts (table, cohort, takes_part ? &cohort->samples[next++] : NULL);
      ft_table_append_number (table, !takes_part && !is_reference);
    }
  return table;
}

static void
append_reaction (FtTable *table, const FtFluxCohort *cohort, size_t index, size_t n_found)
{
  const FtCellNetwork *network = cohort->network;
  const FtNetworkReaction *step = &network->reactions[index];
  g_autoptr (GString) missing = g_string_new (NULL);

  for (size_t i = 0; i < step->n_genes; i++)
    if (!cohort->types[step->type].is_found[step->genes[i]])
      g_string_append_printf (missing, "%s%s", missing->len > 0 ? " " : "", network->genes[step->genes[i]].gene.name);
  ft_table_append_text (table, step->name);
  ft_table_append_text (table, network->has_types ? network->types[step->type].type.name : "");
  ft_table_append_text (table, step->id);
  ft_table_append_text (table, missing->str);
  ft_table_append_number (table, (double) n_found);
  ft_table_append_number (table, (double) step->n_genes);
  ft_table_append_number (table, n_found == 0);
}

static FtTable *
new_reactions (const FtFluxCohort *cohort)
{
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "name", "type", "reaction", "missing", NULL);
  ft_table_add_columns (table, FT_COLUMN_NUMBER, "found", "genes", "flag", NULL);
  for (int has_genes = 0; has_genes <= 1; has_genes++)
    for (size_t i = 0; i < cohort->network->n_reactions; i++)
      if ((ft_flux_cohort_count_found (cohort, i) > 0) == has_genes)
        append_reaction (table, cohort, i, ft_flux_cohort_count_found (cohort, i));
  return table;
}

FtFluxPreview *
ft_flux_preview_new (const FtInputs *inputs)
{
  FtFluxPreview *self = g_new0 (FtFluxPreview, 1);
  g_autoptr (FtTableSet) tables = ft_table_set_new ();

  self->inputs = ft_inputs_copy (inputs);
  if (ft_analysis_check (&ft_analysis_cell_flux, inputs, &self->error))
    self->cohort = ft_cell_flux_new_screened_cohort (inputs, tables, &(FtRun){ 0 }, &self->error);
  if (self->cohort != NULL)
    {
      const FtTable *screening = ft_table_set_get_table (tables, "screening");

      if (ft_table_get_n_rows (screening) > 0)
        self->n_filtered = ft_cells_count (self->cohort->cells) - (size_t) ft_table_read_number (screening, 0, "kept");
      self->pairing = new_pairing (self->cohort, inputs->samples);
      self->reactions = new_reactions (self->cohort);
    }
  return self;
}

void
ft_flux_preview_free (FtFluxPreview *self)
{
  g_clear_pointer (&self->cohort, ft_flux_cohort_free);
  g_clear_pointer (&self->pairing, ft_table_unref);
  g_clear_pointer (&self->reactions, ft_table_unref);
  g_clear_error (&self->error);
  ft_inputs_clear (&self->inputs);
  g_free (self);
}

gboolean
ft_flux_preview_is_of (const FtFluxPreview *self, const FtInputs *inputs)
{
  return self != NULL && self->inputs.model == inputs->model && self->inputs.samples == inputs->samples &&
         self->inputs.options == inputs->options && self->inputs.assets == inputs->assets;
}

static void
append_matches (GString *text, const FtFluxCohort *cohort)
{
  const GPtrArray *labels = cohort->cells->types->names;

  for (size_t type = 0; type < cohort->network->n_types; type++)
    {
      g_autoptr (GPtrArray) matches = g_ptr_array_new ();

      for (guint i = 0; i < labels->len; i++)
        if (ft_cell_network_match_type (cohort->network, labels->pdata[i]) == type)
          g_ptr_array_add (matches, labels->pdata[i]);

      g_autofree char *list = ft_flux_list_names (matches);

      g_string_append_printf (text, "\n%s ← %s", cohort->network->types[type].type.name,
                              matches->len > 0 ? list : _ ("none"));
    }
}

char *
ft_flux_preview_dup_summary (const FtFluxPreview *self)
{
  const FtFluxCohort *cohort = self->cohort;
  GString *text = g_string_new (NULL);
  size_t n_cells = 0;

  for (size_t i = 0; i < cohort->n_groups; i++)
    n_cells += cohort->groups[i].is_borrowed ? 0 : cohort->groups[i].n_cells;
  g_string_printf (text,
                   ngettext ("%s will fit %zu reactions of “%s” in %zu cells of %zu sample.",
                             "%s will fit %zu reactions of “%s” in %zu cells of %zu samples.", cohort->n_samples),
                   ft_flux_preset_get_name (cohort->settings.preset), cohort->network->n_reactions, cohort->model->name,
                   n_cells, cohort->n_samples);
  if (self->n_filtered > 0)
    g_string_append_printf (text,
                            ngettext (" %zu cell fails the quality filters of the Cells page.",
                                      " %zu cells fail the quality filters of the Cells page.", self->n_filtered),
                            self->n_filtered);
  if (cohort->network->has_types)
    {
      g_string_append_printf (text, "\n\n%s", _ ("The model’s cell types, and yours:"));
      append_matches (text, cohort);
    }
  return g_string_free (text, FALSE);
}
