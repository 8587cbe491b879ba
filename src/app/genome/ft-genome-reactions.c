/* The table of reactions, in which bounds, uptakes and the objective are edited. */
#include "app/genome/ft-genome-page-private.h"
#include "app/widgets/ft-number.h"
#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "cobra/ft-network.h"
#include "model/ft-equation.h"
#include "project/cobra/ft-network-analyses.h"

typedef enum
{
  COLUMN_ID,
  COLUMN_NAME,
  COLUMN_EQUATION,
  COLUMN_GENES,
  COLUMN_LOWER, /* This and the rest are numbers. */
  COLUMN_UPPER,
  COLUMN_OBJECTIVE,
  COLUMN_UPTAKE,
  COLUMN_FLUX,
  COLUMN_MINIMUM,
  COLUMN_MAXIMUM,
  N_COLUMNS,
} Column;

static const struct
{
  const char *title;
  const char *widest;
} columns[N_COLUMNS] = {
  { N_ ("Reaction"), "EX_glucose_extra" },
  { N_ ("Name"), "Glyceraldehyde-3-phosphate" },
  { N_ ("Equation"), "atp_c + f6p_c + nad_c -> adp_c + fdp_c + nadh_c + h_c" },
  { N_ ("Genes"), "(PFKL and PFKM) or (PFKL and PFKP)" },
  { N_ ("Lower"), "−00000" },
  { N_ ("Upper"), "−00000" },
  { N_ ("Objective"), "0" },
  { N_ ("Most uptake"), "00000" },
  { N_ ("Flux"), "−0.000000" },
  { N_ ("Minimum"), "−0.000000" },
  { N_ ("Maximum"), "−0.000000" },
};

char *
ft_genome_page_dup_genes (FtGenomePage *self, size_t reaction)
{
  const size_t *starts = &self->rules->starts[reaction];

  return starts[1] > starts[0] ? ft_rule_format (self->rules->terms + starts[0], starts[1] - starts[0],
                                                 self->network->genes, FT_GENE_SYMBOLS)
                               : g_strdup ("");
}

static double
get_number (FtGenomePage *self, size_t index, Column column)
{
  const FtReaction *reaction = &(self->dragged != NULL ? self->dragged : self->network)->reactions[index];

  if (column == COLUMN_LOWER || column == COLUMN_UPPER)
    return column == COLUMN_LOWER ? reaction->bounds.lower : reaction->bounds.upper;
  if (column == COLUMN_OBJECTIVE)
    return reaction->objective;
  if (column == COLUMN_UPTAKE)
    return fabs (fmax (self->uptake_signs[index] < 0 ? -reaction->bounds.lower : reaction->bounds.upper, 0));
  if (column == COLUMN_FLUX)
    return ft_genome_page_get_flux (self, index);
  return ft_result_read_number (self->variability, "ranges", index, column == COLUMN_MINIMUM ? "minimum" : "maximum");
}

FtTable *
ft_genome_page_dup_reactions (FtGenomePage *self)
{
  const gboolean is_medium = ft_genome_page_get_view (self) == FT_GENOME_MEDIUM;
  FtTable *table = ft_table_new ();

  ft_table_add_columns (table, FT_COLUMN_TEXT, "reaction", "name", NULL);
  if (is_medium)
    ft_table_add_columns (table, FT_COLUMN_NUMBER, "uptake", "flux", NULL);
  else
    ft_table_add_columns (table, FT_COLUMN_NUMBER, "lower", "upper", "flux", NULL);
  for (size_t i = 0; i < self->network->n_reactions; i++)
    {
      if (is_medium && self->uptake_signs[i] == 0)
        continue;
      ft_table_append_text (table, self->network->reactions[i].id);
      ft_table_append_text (table, self->network->reactions[i].name);
      if (!is_medium)
        ft_table_append_number (table, get_number (self, i, COLUMN_LOWER));
      ft_table_append_number (table, get_number (self, i, is_medium ? COLUMN_UPTAKE : COLUMN_UPPER));
      ft_table_append_number (table, get_number (self, i, COLUMN_FLUX));
    }
  return table;
}

/* Whether the cell holds a bound that cannot hold with the others, or names the reaction of one. */
static gboolean
is_in_conflict (const FtGenomePage *self, size_t reaction, Column column)
{
  const gboolean is_upper = column == COLUMN_UPTAKE ? self->uptake_signs[reaction] > 0 : column == COLUMN_UPPER;
  const gboolean is_bound = column == COLUMN_LOWER || column == COLUMN_UPPER || column == COLUMN_UPTAKE;

  for (size_t i = 0; self->display != NULL && i < self->display->n_conflict; i++)
    if (self->display->conflict[i].reaction == reaction &&
        (column == COLUMN_ID || (is_bound && !self->display->conflict[i].is_upper == !is_upper)))
      return TRUE;
  return FALSE;
}

static void
fill_cell (gpointer owner, size_t row, const FtViewColumn *column, FtViewCell *cell)
{
  FtGenomePage *self = owner;
  const size_t index = ft_genome_rows_get (&self->reaction_rows, row);
  const FtReaction *reaction = &self->network->reactions[index];

  if (column->item == COLUMN_EQUATION)
    cell->text = ft_equation_format (self->network, reaction);
  else if (column->item == COLUMN_GENES)
    cell->text = ft_genome_page_dup_genes (self, index);
  else if (column->item < COLUMN_LOWER)
    cell->text = g_strdup (column->item == COLUMN_ID ? reaction->id : reaction->name);
  else
    {
      cell->key = get_number (self, index, (Column) column->item);
      cell->text = isnan (cell->key) || (column->item == COLUMN_OBJECTIVE && cell->key == 0)
                       ? g_strdup ("")
                       : ft_number_format (cell->key, column->item >= COLUMN_FLUX ? 4 : 6);
      cell->colour = column->item == COLUMN_FLUX && cell->key != 0 ? "accent_color" : NULL;
    }
  if (is_in_conflict (self, index, (Column) column->item))
    {
      cell->is_flagged = TRUE;
      cell->tooltip = g_strdup (_ ("The marked bounds cannot all hold"));
    }
}

static gboolean
apply_entry (FtGenomePage *self, FtModel *network, const FtViewEntry *entry, GError **error)
{
  const size_t index = ft_genome_rows_get (&self->reaction_rows, entry->row);
  const size_t column = entry->column->item;
  FtReaction *reaction = &network->reactions[index];
  const gboolean is_bound = column == COLUMN_LOWER || column == COLUMN_UPPER;
  double number = 0;

  if (column < COLUMN_LOWER || column >= COLUMN_FLUX)
    return ft_fail (error, FT_ERROR_USAGE, _ ("Only bounds, uptakes and the objective can be edited here."));
  if ((is_bound || *entry->text != '\0') && !ft_number_parse (entry->text, FALSE, &number, error))
    return FALSE;
  if (column == COLUMN_UPTAKE && number < 0)
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("Give the most that may be taken up as a positive number."));
  if (column == COLUMN_OBJECTIVE && !isfinite (number))
    return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("A weight in the objective must be finite."));
  if (column == COLUMN_UPTAKE)
    ft_network_set_uptake (network, index, self->uptake_signs[index], number);
  else if (column == COLUMN_OBJECTIVE)
    {
      /* The table's weights are of what is maximised, so the optimum must not be given with its sign turned. */
      reaction->objective = number;
      network->minimises = FALSE;
    }
  else
    *(column == COLUMN_LOWER ? &reaction->bounds.lower : &reaction->bounds.upper) = number;
  return TRUE;
}

/* Bounds are judged once all are in, since a paste may move both ends past where the other was. */
static gboolean
edit_cells (gpointer owner, const FtViewEntry *entries, size_t n_entries, GError **error)
{
  FtGenomePage *self = owner;
  g_autoptr (FtModel) network = ft_model_copy (self->network);
  const size_t first = ft_genome_rows_get (&self->reaction_rows, entries[0].row);
  g_autofree char *label = entries[0].row == entries[n_entries - 1].row
                               ? g_strdup_printf ("Edit %s", network->reactions[first].id)
                               : g_strdup ("Edit several reactions");

  for (size_t i = 0; i < n_entries; i++)
    if (!apply_entry (self, network, &entries[i], error))
      return FALSE;
  for (size_t i = 0; i < n_entries; i++)
    {
      const size_t index = ft_genome_rows_get (&self->reaction_rows, entries[i].row);

      if (!ft_network_set_bounds (network, index, network->reactions[index].bounds, error))
        return FALSE;
    }
  ft_genome_page_edit (self, network, label);
  return TRUE;
}

static gboolean
matches (const FtGenomePage *self, size_t index)
{
  const FtGenomeRows *rows = &self->reaction_rows;
  const FtModel *network = self->network;
  const FtReaction *reaction = &network->reactions[index];
  gboolean is_found = ft_genome_rows_match (rows, reaction->id) || ft_genome_rows_match (rows, reaction->name) ||
                      ft_genome_rows_match (rows, reaction->subsystem) ||
                      ft_genome_rows_match (rows, reaction->gene_rule);

  for (size_t i = 0; !is_found && i < reaction->n_participants; i++)
    {
      const FtMetabolite *metabolite = &network->metabolites[reaction->participants[i].metabolite];

      is_found = ft_genome_rows_match (rows, metabolite->id) || ft_genome_rows_match (rows, metabolite->name);
    }
  for (size_t i = self->rules->starts[index]; !is_found && i < self->rules->starts[index + 1]; i++)
    is_found = self->rules->terms[i].kind == FT_RULE_GENE &&
               ft_genome_rows_match (rows, network->genes[self->rules->terms[i].value].name);
  return is_found;
}

static void
add_columns (FtGenomePage *self)
{
  static const Column of_reactions[] = { COLUMN_ID,       COLUMN_NAME,    COLUMN_LOWER,   COLUMN_UPPER,
                                         COLUMN_FLUX,     COLUMN_MINIMUM, COLUMN_MAXIMUM, COLUMN_OBJECTIVE,
                                         COLUMN_EQUATION, COLUMN_GENES,   N_COLUMNS };
  static const Column of_medium[] = { COLUMN_ID,      COLUMN_NAME,    COLUMN_UPTAKE, COLUMN_FLUX,
                                      COLUMN_MINIMUM, COLUMN_MAXIMUM, N_COLUMNS };

  ft_table_view_clear_columns (self->reactions);
  for (const Column *column = self->reaction_rows.view == FT_GENOME_MEDIUM ? of_medium : of_reactions;
       *column != N_COLUMNS; column++)
    if (*column < COLUMN_MINIMUM || self->variability != NULL)
      ft_table_view_add_column (self->reactions, (FtViewColumn){ .title = _ (columns[*column].title),
                                                                 .widest = columns[*column].widest,
                                                                 .fill = fill_cell,
                                                                 .item = *column });
}

static size_t
find_row (const FtGenomeRows *rows, size_t reaction)
{
  for (size_t row = 0; row < rows->items->len; row++)
    if (ft_genome_rows_get (rows, row) == reaction)
      return row;
  return FT_NONE;
}

void
ft_genome_page_show_reactions (FtGenomePage *self, const FtProject *project)
{
  FtGenomeRows *rows = &self->reaction_rows;
  const gboolean is_renewed = ft_genome_rows_renew (rows, self);

  g_clear_pointer (&self->variability, ft_result_unref);
  if (ft_project_is_up_to_date (project, project->current, &ft_analysis_fva))
    self->variability = ft_result_ref (ft_project_get_result (project, &ft_analysis_fva));
  for (size_t i = 0; is_renewed && i < self->network->n_reactions; i++)
    if ((rows->view != FT_GENOME_MEDIUM || self->uptake_signs[i] != 0) && matches (self, i))
      g_array_append_val (rows->items, i);
  add_columns (self);
  ft_table_view_show_rows (self->reactions, rows->items->len, self);
  ft_table_view_select (self->reactions, find_row (rows, self->reaction));
}

static void
on_row_picked (FtGenomePage *self, guint row)
{
  ft_genome_page_select (self, ft_genome_rows_get (&self->reaction_rows, row));
}

void
ft_genome_page_init_reactions (FtGenomePage *self)
{
  ft_table_view_make_editable (self->reactions, edit_cells, self, self->table_menu);
  g_signal_connect_object (self->reactions, "row-picked", G_CALLBACK (on_row_picked), self, G_CONNECT_SWAPPED);
}
