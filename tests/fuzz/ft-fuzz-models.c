#include "formats/cellflux/ft-module-tables.h"
#include "formats/ft-cobra-json.h"
#include "formats/ft-fluxml.h"
#include "formats/ft-model-file.h"
#include "formats/ft-sbml.h"
#include "formats/ft-workbook.h"
#include "fuzz/ft-fuzz.h"
#include "model/ft-formula.h"
#include "model/ft-gene-rule.h"
#include "model/ft-model-check.h"
#include "model/ft-model-edit.h"

#include <math.h>

/* Whatever model is let in must come back from a saved project. */
static gboolean
check_model (const FtModel *model)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = ft_sbml_write (model);
  g_autoptr (FtModel) again = ft_sbml_parse (saved, &error);

  g_assert_no_error (error);
  return again != NULL;
}

static gboolean
run_formula (GBytes *input, GError **error)
{
  g_autofree char *text = ft_fuzz_dup_text (input);
  FtFormula formula = { 0 };

  return ft_formula_add (&formula, text, error);
}

static gboolean
run_equations (GBytes *input, GError **error)
{
  g_autofree char *text = ft_fuzz_dup_text (input);
  g_autoptr (FtDraft) empty = ft_draft_new ("model");

  return ft_model_add_equations (empty->model, text, error);
}

static gboolean
run_sbml (GBytes *input, GError **error)
{
  g_autoptr (FtModel) model = ft_sbml_parse (input, error);

  return model != NULL && check_model (model);
}

static gboolean
run_cobra_json (GBytes *input, GError **error)
{
  g_autoptr (FtModel) model = ft_cobra_json_parse (input, NULL, error);

  return model != NULL && check_model (model);
}

static gboolean
run_fluxml (GBytes *input, GError **error)
{
  g_autoptr (FtDraft) draft = ft_draft_new ("model");

  return ft_fluxml_read (draft, input, error) && ft_draft_finish (draft, error) && check_model (draft->model);
}

static gboolean
run_reaction_table (GBytes *input, GError **error)
{
  g_autoptr (FtModel) model = ft_model_load (ft_fuzz_write_file (input), error);

  return model != NULL && check_model (model);
}

/* The first line names the sheet, and tabs part the cells of the others. */
static FtGrid *
new_sheet (const char *section)
{
  g_auto (GStrv) lines = g_strsplit (section, "\n", -1);
  FtGrid *sheet = ft_grid_new (lines[0] != NULL ? lines[0] : "");

  for (size_t line = 1; lines[0] != NULL && lines[line] != NULL; line++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[line], "\t", -1);

      for (size_t column = 0; cells[column] != NULL; column++)
        ft_grid_add_text (sheet, line, column, cells[column], NULL);
    }
  return sheet;
}

static gboolean
run_model_workbook (GBytes *input, GError **error)
{
  g_auto (GStrv) sections = ft_fuzz_dup_sections (input);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) ft_grid_free);
  g_autoptr (GHashTable) reactions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (FtDraft) draft = ft_draft_new ("model");

  for (size_t i = 0; sections[i] != NULL; i++)
    {
      g_autoptr (FtGrid) sheet = new_sheet (sections[i]);

      if (ft_grid_get_n_rows (sheet) > 0)
        g_ptr_array_add (sheets, g_steal_pointer (&sheet));
    }
  if (ft_workbook_get_reactions (sheets) == NULL)
    return TRUE;
  return ft_workbook_read_model (draft, sheets, reactions, error) &&
         (ft_workbook_get_bounds (sheets) == NULL || ft_workbook_read_bounds (draft, sheets, reactions, error)) &&
         ft_draft_finish (draft, error) && check_model (draft->model);
}

static gboolean
load_module_tables (const char *folder, GError **error)
{
  g_auto (FtModuleTables) tables = { 0 };
  g_autoptr (FtModel) model =
      ft_module_tables_load (&tables, folder, error) ? ft_module_tables_read (&tables, "model", error) : NULL;

  return model != NULL && check_model (model);
}

static gboolean
run_module_tables (GBytes *input, GError **error)
{
  static const char *const names[] = { "module_gene.csv", "cmMat.csv", "cName.csv", "mmMat.csv", "mName.csv", NULL };

  return ft_fuzz_load_folder (input, names, load_module_tables, error);
}

static FtModel *
new_small_model (void)
{
  static FtModel *model;

  if (model == NULL)
    {
      model = ft_model_new_empty ("model", "Model");
      g_assert_true (ft_model_add_equations (model, "v: A (abc) -> B (abc)", NULL));
      ft_metabolite_set_boundary (&model->metabolites[0], TRUE);
      ft_metabolite_set_boundary (&model->metabolites[1], TRUE);
      g_assert_true (ft_metabolite_add_form (&model->metabolites[0], NULL));
    }
  return ft_model_copy (model);
}

/* As the editor does, which keeps an edit only if the model then passes its check. */
static gboolean
check_edited (const FtModel *model, GError **error)
{
  return ft_model_check (model, error) && check_model (model);
}

static gboolean
run_gene_rule (GBytes *input, GError **error)
{
  g_autofree char *text = ft_fuzz_dup_text (input);
  g_autoptr (FtModel) model = new_small_model ();

  if (!ft_model_edit_gene_rule (model, 0, text, error))
    return FALSE;

  g_autoptr (FtGeneRules) rules = ft_gene_rules_new (model);
  g_autofree double *levels = g_new0 (double, model->n_genes + 1);

  g_assert_cmpint (!isnan (ft_gene_rules_evaluate (rules, 0, levels, FT_OR_IS_SUM)), ==, model->n_genes > 0);
  return check_edited (model, error);
}

/* The sections are typed into the editor: an equation, an id, a name, labelled atoms and synonyms. */
static gboolean
run_model_fields (GBytes *input, GError **error)
{
  g_auto (GStrv) fields = ft_fuzz_dup_sections (input);
  g_autoptr (FtModel) model = new_small_model ();
  FtReaction *reaction = &model->reactions[0];

  return g_strv_length (fields) < 5 ||
         (ft_model_set_id (model, &reaction->id, &reaction->name, fields[1], error) &&
          ft_model_set_name (&reaction->name, fields[2], error) &&
          ft_metabolite_set_form_positions (&model->metabolites[0], 0, fields[3], error) &&
          ft_model_set_synonyms (model, 0, fields[4], error) && ft_model_set_equation (model, 0, fields[0], error) &&
          check_edited (model, error));
}

const FtFuzzTarget ft_fuzz_model_targets[] = {
  { "formula", run_formula },
  { "equations", run_equations },
  { "sbml", run_sbml },
  { "cobra-json", run_cobra_json },
  { "fluxml", run_fluxml },
  { "reaction-table", run_reaction_table },
  { "model-workbook", run_model_workbook },
  { "module-tables", run_module_tables },
  { "gene-rule", run_gene_rule },
  { "model-fields", run_model_fields },
  { NULL, NULL },
};
