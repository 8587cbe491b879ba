#include "formats/cellflux/ft-module-tables.h"

#include "base/ft-error.h"
#include "base/ft-i18n.h"
#include "model/ft-gene-rule.h"
#include "model/ft-model-check.h"
#include "model/ft-model-edit.h"

#include <math.h>

#define USED_PREFIX "neg_"

typedef struct
{
  const FtModuleTables *tables;
  FtModel *model;
  size_t first_row; /* Of the modules, after their header. */
  size_t n_modules;
  size_t n_balances;
  size_t n_masses; /* The rows of mmMat for each balance; 0 without it. */
  char *letters;   /* The cell type of each module; all 0 unless every module has one. */
} Reader;

/* Names the file of an error that has just been set. */
static gboolean
blame (const Reader *reader, FtModuleTable table, GError **error)
{
  g_prefix_error (error, "%s: ", reader->tables->names[table]);
  return FALSE;
}

static gboolean
check_count (const Reader *reader, FtModuleTable table, size_t count, size_t wanted, const char *message,
             GError **error)
{
  if (count == wanted)
    return TRUE;
  g_set_error (error, FT_ERROR, FT_ERROR_INVALID_DATA, _ ("%s: %zu, not %zu."), message, wanted, count);
  return blame (reader, table, error);
}

static gboolean
check_widths (const Reader *reader, FtModuleTable table, GError **error)
{
  const FtGrid *grid = reader->tables->grids[table];

  for (size_t row = 0; row < ft_grid_get_n_rows (grid); row++)
    if (ft_grid_get_width (grid, row) != reader->n_modules)
      return ft_grid_fail (grid, row, FT_NONE, error, _ ("It has %zu columns, but there are %zu modules."),
                           ft_grid_get_width (grid, row), reader->n_modules) ||
             blame (reader, table, error);
  return TRUE;
}

static gboolean
measure (Reader *reader, GError **error)
{
  FtGrid *const *grids = reader->tables->grids;
  const size_t n_rows = ft_grid_get_n_rows (grids[FT_MODULE_GENES]);
  const FtCell *second = ft_grid_get_cell (grids[FT_MODULE_GENES], 0, 1);
  const gboolean is_header =
      strlen (second->text) <= 1 || ft_grid_get_cell (grids[FT_MODULE_GENES], 0, 0)->text[0] == 0;

  reader->first_row = is_header || n_rows != ft_grid_get_width (grids[FT_MODULE_AMOUNTS], 0) ? 1 : 0;
  reader->n_modules = n_rows - reader->first_row;
  reader->n_balances = ft_grid_get_n_rows (grids[FT_MODULE_AMOUNTS]);
  if (MAX (reader->n_modules, reader->n_balances) > FT_MAX_MODULES)
    return ft_fail (error, FT_ERROR_TOO_LARGE, _ ("There are more than %d modules or metabolites."), FT_MAX_MODULES);
  if (!check_widths (reader, FT_MODULE_AMOUNTS, error) ||
      !check_count (reader, FT_MODULE_METABOLITES, ft_grid_get_width (grids[FT_MODULE_METABOLITES], 0),
                    reader->n_balances, _ ("Its first line must name a metabolite for each row of cmMat"), error))
    return FALSE;
  if (grids[FT_MODULE_LABELS] == NULL)
    return TRUE;

  const size_t n_labels = ft_grid_get_n_rows (grids[FT_MODULE_LABELS]);

  reader->n_masses = CLAMP (n_labels / reader->n_balances, 1, FT_MAX_ATOMS);
  return check_widths (reader, FT_MODULE_LABELS, error) &&
         check_count (reader, FT_MODULE_LABELS, n_labels, reader->n_masses * reader->n_balances,
                      _ ("It must have equally many rows for each metabolite"), error) &&
         check_count (reader, FT_MODULE_MASSES, ft_grid_get_width (grids[FT_MODULE_MASSES], 0), n_labels,
                      _ ("Its first line must name an isotopologue for each row of mmMat"), error);
}

/* The letter that ends all the genes of a module, as in "PHGDH_g", or 0. */
static char
get_letter (FtGridRow row)
{
  char letter = 0;

  for (size_t i = 1; i < row.n_cells; i++)
    {
      const char *suffix = strrchr (row.cells[i].text, '_');

      if (row.cells[i].kind == FT_CELL_MISSING)
        continue;
      if (suffix == NULL || suffix == row.cells[i].text || !g_ascii_islower (suffix[1]) || suffix[2] != '\0' ||
          (letter != 0 && suffix[1] != letter))
        return 0;
      letter = suffix[1];
    }
  return letter;
}

static gboolean
touches (const Reader *reader, size_t balance, size_t module)
{
  return ft_grid_get_cell (reader->tables->grids[FT_MODULE_AMOUNTS], balance, module)->number != 0.0;
}

/* The first module that makes or uses it, or else the first of all. */
static size_t
find_module_at (const Reader *reader, size_t balance)
{
  for (size_t module = 0; module < reader->n_modules; module++)
    if (touches (reader, balance, module))
      return module;
  return 0;
}

static void
find_letters (const Reader *reader)
{
  gboolean is_typed = TRUE;

  for (size_t i = 0; is_typed && i < reader->n_modules; i++)
    {
      reader->letters[i] = get_letter (ft_grid_get_row (reader->tables->grids[FT_MODULE_GENES], reader->first_row + i));
      is_typed = reader->letters[i] != 0;
    }
  for (size_t balance = 0; is_typed && balance < reader->n_balances; balance++)
    for (size_t first = find_module_at (reader, balance), i = first; i < reader->n_modules; i++)
      is_typed &= !touches (reader, balance, i) || reader->letters[i] == reader->letters[first];
  if (!is_typed)
    memset (reader->letters, 0, reader->n_modules);
}

static size_t
ensure_type (FtModel *model, char letter)
{
  const char id[] = { letter, '\0' };

  if (letter != 0 && ft_model_find_cell_type (model, id) == FT_NONE)
    ft_model_add_cell_type (model, id, 0);
  return ft_model_find_cell_type (model, id);
}

static gboolean
read_module (const Reader *reader, size_t module, FtIndex *genes, GError **error)
{
  const FtGrid *grid = reader->tables->grids[FT_MODULE_GENES];
  const size_t row = reader->first_row + module;
  const FtGridRow cells = ft_grid_get_row (grid, row);
  const char *name = ft_grid_get_cell (grid, row, 0)->text;
  g_autoptr (GString) rule = g_string_new (NULL);

  if (*name == '\0')
    return ft_grid_fail (grid, row, 0, error, _ ("The module has no name."));
  for (const FtCell *cell = cells.cells + 1; cell < cells.cells + cells.n_cells; cell++)
    {
      if (cell->kind == FT_CELL_MISSING)
        continue;
      if (!ft_gene_id_is_valid (cell->text))
        return ft_grid_fail (grid, row, cell->column, error, _ ("“%s” is not one gene."), cell->text);
      g_string_append (rule, rule->len > 0 ? " or " : "");
      g_string_append_len (rule, cell->text, (gssize) strlen (cell->text) - (reader->letters[module] != 0 ? 2 : 0));
    }
  if (rule->len == 0)
    return ft_grid_fail (grid, row, FT_NONE, error, _ ("The module %s has no genes."), name);

  ft_model_add_reaction (reader->model, ft_model_make_id (reader->model, name))->name = g_intern_string (name);
  ft_model_add_cell_step (reader->model, name, module, ensure_type (reader->model, reader->letters[module]));
  return ft_model_set_gene_rule (reader->model, module, rule->str, genes, error);
}

static size_t
ensure_metabolite (FtModel *model, const char *name, gboolean is_boundary)
{
  name = g_intern_string (name);
  for (size_t i = 0; i < model->n_metabolites; i++)
    if (model->metabolites[i].name == name)
      return i;

  FtMetabolite *metabolite = ft_model_add_metabolite (model, ft_model_make_id (model, name), 0);

  metabolite->name = name;
  metabolite->is_boundary = is_boundary;
  if (metabolite->id != name)
    FT_APPEND (metabolite->synonyms, metabolite->n_synonyms, name);
  return model->n_metabolites - 1;
}

static void
set_measured (FtMetabolite *metabolite, size_t n_masses)
{
  metabolite->is_measured = TRUE;
  metabolite->n_atoms = MAX (metabolite->n_atoms, (guint) MAX (n_masses - 1, 1));
  metabolite->n_masses = (guint) n_masses;
}

/* An isotopologue is named as its metabolite with the mass put in, as "IMP0_m" is. */
static gboolean
read_first_mass (const Reader *reader, size_t balance, const char *name, guint *mass, GError **error)
{
  const FtGrid *grid = reader->tables->grids[FT_MODULE_MASSES];
  const char *text = ft_grid_get_cell (grid, 0, balance * reader->n_masses)->text;
  size_t common = 0;

  while (name[common] != '\0' && name[common] == text[common])
    common++;
  *mass = (guint) g_ascii_digit_value (text[common]);
  if (g_ascii_isdigit (text[common]) && g_str_equal (text + common + 1, name + common))
    return TRUE;
  return ft_grid_fail (grid, 0, balance * reader->n_masses, error, _ ("“%s” should be an isotopologue of %s."), text,
                       name) ||
         blame (reader, FT_MODULE_MASSES, error);
}

/* The name of the MID in a module's column of mmMat, after @prefix and before the mass. "" for an unlabelled one. */
static const char *
read_mid_name (const Reader *reader, size_t balance, guint first_mass, size_t module, const char *prefix,
               GError **error)
{
  const FtGrid *grid = reader->tables->grids[FT_MODULE_LABELS];
  const char *name = NULL;

  for (size_t i = 0; i < reader->n_masses; i++)
    {
      const size_t row = balance * reader->n_masses + i;
      const FtCell *cell = ft_grid_get_cell (grid, row, module);
      g_autofree char *mass = g_strdup_printf ("%zu", first_mass + i);
      const size_t n_around = strlen (prefix) + strlen (mass);
      const gboolean is_named = cell->kind == FT_CELL_TEXT && strlen (cell->text) > n_around &&
                                g_str_has_suffix (cell->text, mass) &&
                                g_str_has_prefix (cell->text, USED_PREFIX) == (*prefix != '\0');
      g_autofree char *found =
          is_named ? g_strndup (cell->text + strlen (prefix), strlen (cell->text) - n_around) : NULL;
      const gboolean is_unlabelled = *prefix == '\0' && cell->number == (first_mass + i == 0 ? 1.0 : 0.0);

      if (i == 0)
        name = g_intern_string (is_unlabelled ? "" : found);
      if (name == NULL || (*name == '\0' ? !is_unlabelled : g_strcmp0 (name, found) != 0))
        {
          ft_grid_fail (grid, row, module, error, _ ("By cmMat, this should be the M+%s of one MID, as in %sSER%s."),
                        mass, prefix, mass);
          blame (reader, FT_MODULE_LABELS, error);
          return NULL;
        }
    }
  return name;
}

/* With mmMat, a metabolite is named as its MID, which several cell types may share. */
static gboolean
read_balance (const Reader *reader, size_t balance, GError **error)
{
  const FtGrid *amounts = reader->tables->grids[FT_MODULE_AMOUNTS];
  const char *id = ft_grid_get_cell (reader->tables->grids[FT_MODULE_METABOLITES], 0, balance)->text;
  const size_t type = reader->model->cell_steps[find_module_at (reader, balance)].cell_type;
  const char *name = id;
  guint first_mass = 0;

  if (*id == '\0')
    return ft_grid_fail (reader->tables->grids[FT_MODULE_METABOLITES], 0, balance, error, _ ("It needs a name.")) ||
           blame (reader, FT_MODULE_METABOLITES, error);
  if (reader->n_masses > 0 && !read_first_mass (reader, balance, id, &first_mass, error))
    return FALSE;
  for (size_t module = 0; reader->n_masses > 0 && name != NULL && module < reader->n_modules; module++)
    if (ft_grid_get_cell (amounts, balance, module)->number < 0.0)
      name = read_mid_name (reader, balance, first_mass, module, USED_PREFIX, error);
  if (name == NULL)
    return FALSE;

  const size_t metabolite = ensure_metabolite (reader->model, name, FALSE);

  for (size_t i = 0; i < balance; i++)
    if (reader->model->cell_balances[i].metabolite == metabolite && reader->model->cell_balances[i].cell_type == type)
      return ft_fail (error, FT_ERROR_INVALID_DATA, _ ("%s is balanced twice."), name) ||
             blame (reader, FT_MODULE_METABOLITES, error);
  if (reader->n_masses > 0)
    set_measured (&reader->model->metabolites[metabolite], first_mass + reader->n_masses);
  ft_model_add_cell_balance (reader->model, id, metabolite, type)->first_mass = first_mass;
  return TRUE;
}

/* Gives the step its label, and the reaction a substrate for it unless it has one. */
static gboolean
read_label (const Reader *reader, size_t balance, size_t module, GError **error)
{
  FtModel *model = reader->model;
  const guint first_mass = model->cell_balances[balance].first_mass;
  const char *name = read_mid_name (reader, balance, first_mass, module, "", error);
  FtReaction *reaction = &model->reactions[module];

  if (name == NULL)
    return FALSE;

  const gboolean is_first_product =
      reaction->n_participants == 0 || !reaction->participants[reaction->n_participants - 1].is_product;

  if (is_first_product ? *name == '\0' && reaction->n_participants > 0 : name != model->cell_steps[module].label)
    return ft_fail (error, FT_ERROR_INVALID_DATA,
                    _ ("The products of %s must have one MID, which follows from what it uses."), reaction->name) ||
           blame (reader, FT_MODULE_LABELS, error);
  model->cell_steps[module].label = name;
  if (*name == '\0')
    return TRUE;

  const size_t source = ensure_metabolite (model, name, TRUE);

  if (model->metabolites[source].is_boundary)
    set_measured (&model->metabolites[source], first_mass + reader->n_masses);
  if (!ft_reaction_involves (reaction, source))
    FT_APPEND (reaction->participants, reaction->n_participants,
               ((FtParticipant){ .metabolite = source, .coefficient = 1.0, .is_label_only = TRUE }));
  return TRUE;
}

static gboolean
check_has_no_label (const Reader *reader, size_t balance, size_t module, GError **error)
{
  const FtGrid *grid = reader->tables->grids[FT_MODULE_LABELS];

  for (size_t row = balance * reader->n_masses; row < (balance + 1) * reader->n_masses; row++)
    if (ft_grid_get_cell (grid, row, module)->number != 0.0)
      return ft_grid_fail (grid, row, module, error, _ ("By cmMat, this should be 0."));
  return TRUE;
}

static gboolean
read_side (const Reader *reader, size_t module, gboolean of_products, GError **error)
{
  const FtGrid *grid = reader->tables->grids[FT_MODULE_AMOUNTS];
  FtReaction *reaction = &reader->model->reactions[module];

  for (size_t balance = 0; balance < reader->n_balances; balance++)
    {
      double amount = 0.0;

      if (!ft_grid_read_number (grid, balance, module, &amount, error) ||
          (!isfinite (amount) && !ft_grid_fail (grid, balance, module, error, _ ("An amount is missing."))))
        return blame (reader, FT_MODULE_AMOUNTS, error);
      if (amount == 0.0 && !check_has_no_label (reader, balance, module, error))
        return blame (reader, FT_MODULE_LABELS, error);
      if (of_products ? amount <= 0.0 : amount >= 0.0)
        continue;
      if (of_products && reader->n_masses > 0 && !read_label (reader, balance, module, error))
        return FALSE;
      FT_APPEND (reaction->participants, reaction->n_participants,
                 ((FtParticipant){ .metabolite = reader->model->cell_balances[balance].metabolite,
                                   .coefficient = fabs (amount),
                                   .is_product = of_products }));
    }
  return TRUE;
}

FtModel *
ft_module_tables_read (const FtModuleTables *self, const char *name, GError **error)
{
  g_autoptr (FtModel) model = ft_model_new_empty (name, name);
  g_autoptr (FtIndex) genes = ft_index_new ();
  Reader reader = { .tables = self, .model = model };
  gboolean is_read = measure (&reader, error);
  g_autofree char *letters = g_malloc0 (reader.n_modules + 1);

  reader.letters = letters;
  if (is_read)
    find_letters (&reader);
  for (size_t i = 0; is_read && i < reader.n_modules; i++)
    is_read = read_module (&reader, i, genes, error) || blame (&reader, FT_MODULE_GENES, error);
  for (size_t i = 0; is_read && i < reader.n_balances; i++)
    is_read = read_balance (&reader, i, error);
  for (size_t i = 0; is_read && i < reader.n_modules; i++)
    {
      FtReaction *reaction = &model->reactions[i];

      is_read = read_side (&reader, i, FALSE, error) && read_side (&reader, i, TRUE, error);
      if (reaction->n_participants == 0)
        FT_APPEND (
            reaction->participants, reaction->n_participants,
            ((FtParticipant){ .metabolite = ensure_metabolite (model, "Unbalanced", TRUE), .coefficient = 1.0 }));
    }
  return is_read && ft_model_check (model, error) ? g_steal_pointer (&model) : NULL;
}
