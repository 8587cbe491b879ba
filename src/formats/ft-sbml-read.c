#include "base/ft-i18n.h"
#include "formats/ft-sbml-cells.h"
#include "formats/ft-sbml-genes.h"
#include "formats/ft-sbml-id.h"
#include "formats/ft-sbml-layout.h"
#include "formats/ft-sbml-private.h"
#include "formats/ft-sbml-reactions.h"
#include "formats/ft-sbml.h"
#include "model/ft-model-check.h"

static void
check_model (FtSbmlDocument *document, const xmlNode *node, const FtModel *model)
{
  g_autoptr (GError) error = NULL;

  if (document->error == NULL && !ft_model_check (model, &error))
    ft_sbml_fail (document, node, "%s", error->message);
}

static void
read_compartment (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  FtCompartment *compartment =
      ft_model_add_compartment (model, ft_sbml_declare (document, node, model->n_compartments));

  compartment->name = ft_sbml_get_text (node, "name", compartment->id);
}

static FtLabelForm
read_form (FtSbmlDocument *document, const xmlNode *node)
{
  static const char letters[] = FT_ATOM_LETTERS;
  FtLabelForm form = { 0 };

  ft_sbml_require (document, node, "mass");
  ft_sbml_require (document, node, "fraction");
  form.mass = ft_sbml_get_count (document, node, "mass", 0);
  form.fraction = ft_sbml_get_range (document, node, "fraction", form.fraction);

  for (const char *atom = ft_sbml_get_text (node, "atoms", ""); *atom != '\0'; atom++)
    {
      const char *letter = strchr (letters, *atom);

      if (letter != NULL)
        form.atoms |= (FtAtomSet) 1 << (letter - letters);
      else
        ft_sbml_fail (document, node, _ ("Labelled atoms are given as letters: “ab” for the first two."));
    }
  return form;
}

static void
read_species (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  const char *id = ft_sbml_declare_part (document, node, model->n_metabolites, FT_METABOLITE_PREFIX);
  const size_t compartment = ft_sbml_resolve (document, node, "compartment", "compartment");
  const xmlNode *ours = ft_sbml_get_annotation (document, node, "metabolite");
  FtMetabolite *metabolite = ft_model_add_metabolite (model, id, compartment);

  metabolite->name = ft_sbml_get_text (node, "name", id);
  metabolite->formula = ft_sbml_get_text (node, "chemicalFormula", ft_sbml_get_text (node, FT_NOTE_FORMULA, ""));
  metabolite->is_boundary = ft_sbml_get_flag (document, node, "boundaryCondition", FALSE);
  metabolite->n_atoms = ft_sbml_get_count (document, ours, "atoms", 0);
  metabolite->is_symmetric = ft_sbml_get_flag (document, ours, "symmetric", FALSE);
  metabolite->pool = ft_sbml_get_range (document, ours, "pool", metabolite->pool);
  metabolite->is_measured = ft_sbml_get_flag (document, ours, "measured", FALSE);
  metabolite->paper_skips = ft_sbml_get_flag (document, ours, "paperSkips", FALSE);
  metabolite->n_masses = ft_sbml_get_count (document, ours, "masses", 0);

  for (const xmlNode *form = ft_sbml_get_child (ours, "form"); form != NULL; form = ft_sbml_get_next (form))
    FT_APPEND (metabolite->forms, metabolite->n_forms, read_form (document, form));
  for (const xmlNode *other = ft_sbml_get_child (ours, "synonym"); other != NULL; other = ft_sbml_get_next (other))
    FT_APPEND (metabolite->synonyms, metabolite->n_synonyms, ft_sbml_require (document, other, "name"));

  /* Checked by itself, so that an error has this line. */
  const FtModel alone = {
    .exchange_scale = model->exchange_scale, .hours = model->hours, .metabolites = metabolite, .n_metabolites = 1
  };

  check_model (document, node, &alone);
}

static void
read_group (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  FtSourceGroup *group = ft_model_add_group (model, ft_sbml_declare (document, node, model->n_groups));

  group->name = ft_sbml_get_text (node, "name", group->id);
  for (const xmlNode *child = ft_sbml_get_child (node, "source"); child != NULL; child = ft_sbml_get_next (child))
    {
      const size_t reaction = ft_sbml_resolve (document, child, "reaction", "reaction");

      if (reaction != FT_NONE)
        FT_APPEND (group->sources, group->n_sources,
                   ((FtSource){ reaction, ft_sbml_get_text (child, "name", model->reactions[reaction].name),
                                ft_sbml_get_text (child, "hypothesis", "") }));
    }
}

static void
read_comparison (FtSbmlDocument *document, const xmlNode *node, FtModel *model)
{
  FtComparison *comparison = ft_model_add_comparison (model, ft_sbml_declare (document, node, model->n_comparisons));
  const char *kind = ft_sbml_require (document, node, "of");

  if (!g_str_equal (kind, "shares") && !g_str_equal (kind, "fluxes"))
    ft_sbml_fail (document, node, _ ("A comparison is of “shares” or of “fluxes”, not of “%s”."), kind);
  comparison->name = ft_sbml_get_text (node, "name", comparison->id);
  comparison->kind = g_str_equal (kind, "shares") ? FT_COMPARE_SHARES : FT_COMPARE_FLUXES;
  comparison->first = ft_sbml_resolve (document, node, "first", "reaction");
  comparison->second = ft_sbml_resolve (document, node, "second", "reaction");
}

static void
read_each (FtSbmlDocument *document, const xmlNode *first,
           void (*read_part) (FtSbmlDocument *, const xmlNode *, FtModel *), FtModel *model)
{
  for (const xmlNode *node = first; node != NULL && document->error == NULL; node = ft_sbml_get_next (node))
    read_part (document, node, model);
}

/* Genome-scale tools define one unit, such as mmol_per_gDW_per_hr, though not all of them give it to the bounds. */
static void
read_foreign_units (const xmlNode *node, FtModel *model)
{
  model->flux_unit = g_intern_static_string ("a.u./h");
  model->pool_unit = g_intern_static_string ("a.u.");
  for (const xmlNode *unit = ft_sbml_get_first (node, "listOfUnitDefinitions", "unitDefinition"); unit != NULL;
       unit = ft_sbml_get_next (unit))
    {
      g_auto (GStrv) parts = g_strsplit (ft_sbml_get_text (unit, "id", ""), "_per_", -1);

      if (g_strv_length (parts) != 3 || strstr (parts[0], "mol") == NULL)
        continue;

      g_autofree char *pool = g_strjoin ("/", parts[0], parts[1], NULL);
      g_autofree char *flux = g_strjoin ("/", pool, g_str_equal (parts[2], "hr") ? "h" : parts[2], NULL);

      model->flux_unit = g_intern_string (flux);
      model->pool_unit = g_intern_string (pool);
      return;
    }
}

static FtModel *
read_model (FtSbmlDocument *document, const xmlNode *node)
{
  const xmlNode *study = ft_sbml_get_annotation (document, node, "study");
  FtModel *model = ft_model_new (ft_sbml_get_text (study, "id", ft_sbml_get_text (node, "id", "model")));

  /* In a file of our own, a prefix is part of the id unless the file says otherwise. */
  document->has_prefixes = ft_sbml_get_flag (document, study, "prefixedIds", !document->is_annotated);
  read_each (document, ft_sbml_get_first (node, "listOfCompartments", "compartment"), read_compartment, model);
  read_each (document, ft_sbml_get_first (node, "listOfSpecies", "species"), read_species, model);
  ft_sbml_read_reactions (document, node, model);
  read_each (document, ft_sbml_get_child (study, "group"), read_group, model);
  read_each (document, ft_sbml_get_child (study, "comparison"), read_comparison, model);
  if (document->error == NULL)
    {
      ft_sbml_read_genes (document, node, model);
      ft_sbml_read_objective (document, node, model);
      ft_sbml_read_subsystems (document, node, model);
      ft_sbml_read_cells (document, study, model);
    }

  if (!document->is_annotated)
    read_foreign_units (node, model);
  model->name = ft_sbml_get_text (node, "name", model->id);
  model->description = ft_sbml_get_text (study, "description", model->description);
  model->tracer = ft_sbml_get_text (study, "tracer", model->tracer);
  model->flux_unit = ft_sbml_get_text (study, "fluxUnit", model->flux_unit);
  model->pool_unit = ft_sbml_get_text (study, "poolUnit", model->pool_unit);
  model->exchange_scale = ft_sbml_get_number (document, study, "exchangeScale", model->exchange_scale);
  model->paper_imputes = ft_sbml_get_flag (document, study, "paperImputes", FALSE);
  model->hours = ft_sbml_get_range (document, study, "hours", model->hours);
  check_model (document, study != NULL ? study : node, model);

  /* A faulty model may name metabolites that it lacks. */
  if (document->error == NULL)
    ft_sbml_read_layout (document, node, model);
  return model;
}

static const xmlNode *
find_model (FtSbmlDocument *document)
{
  const xmlNode *root = xmlDocGetRootElement (document->tree);
  const xmlNode *model = ft_sbml_get_child (root, "model");

  if (!ft_sbml_is (root, "sbml"))
    ft_sbml_fail (document, root, _ ("This is XML, but not an SBML model."));
  else if (ft_sbml_get_count (document, root, "level", 3) < 2)
    ft_sbml_fail (document, root, _ ("SBML Level 1 cannot be read. Convert the model to Level 2 or 3."));
  else if (model == NULL)
    ft_sbml_fail (document, root, _ ("This SBML file holds no model."));
  else if (ft_sbml_get_child (model, "listOfSubmodels") != NULL)
    ft_sbml_fail (document, model, _ ("This model is built from submodels. Flatten it first."));
  return document->error == NULL ? model : NULL;
}

FtModel *
ft_sbml_parse_full (GBytes *contents, GPtrArray *warnings, GError **error)
{
  g_auto (FtSbmlDocument) document = { .warnings = warnings };

  ft_sbml_document_init (&document, contents);

  const xmlNode *node = find_model (&document);
  g_autoptr (FtModel) model = node != NULL ? read_model (&document, node) : NULL;

  if (document.error == NULL)
    return g_steal_pointer (&model);
  g_propagate_error (error, g_steal_pointer (&document.error));
  return NULL;
}

FtModel *
ft_sbml_parse (GBytes *contents, GError **error)
{
  return ft_sbml_parse_full (contents, NULL, error);
}
