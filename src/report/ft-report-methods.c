/* The sections that say how the results were made. */
#include "model/ft-equation.h"
#include "model/ft-model-edit.h"
#include "project/ft-differences.h"
#include "report/ft-report-private.h"

/* In points. */
#define OPENING_HEIGHT 150.0

void
ft_report_add_methods (const FtReport *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GHashTable) said = g_hash_table_new (g_str_hash, g_str_equal);
  const char *other_version = NULL;

  for (size_t i = 0; i < ft_n_analyses; i++)
    {
      const FtResult *result = ft_project_get_result (self->project, ft_analyses[i]);

      if (result == NULL || ft_analyses[i]->describe_methods == NULL)
        continue;
      ft_analyses[i]->describe_methods (result, builder);
      if (result->engine != ft_analyses[i]->engine)
        other_version = result->version;
    }

  g_auto (GStrv) paragraphs = g_strv_builder_end (builder);

  ft_document_start_section (self->document, "Methods", OPENING_HEIGHT);
  if (other_version != NULL)
    {
      g_autofree char *text = g_strdup_printf (
          "Results were made by Fluxtwin %s, whose method differs in some way from the one described here.",
          other_version);

      ft_document_add_notice (self->document, text);
    }

  /* Analyses that share a twin describe it in the same words, which are needed once. */
  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
    if (g_hash_table_add (said, *paragraph))
      ft_document_add_text (self->document, FT_PROSE_BODY, *paragraph);
}

static char *
dup_range (FtRange range)
{
  if (range.lower == range.upper)
    return g_strdup_printf ("%.10g", range.lower);
  return g_strdup_printf ("%.10g to %.10g", range.lower, range.upper);
}

static char *
dup_title (const char *title, const char *unit)
{
  return unit != NULL && *unit != '\0' ? g_strdup_printf ("%s (%s)", title, unit) : g_strdup (title);
}

static void
add_reactions (const FtReport *self)
{
  const FtModel *model = self->model;
  g_autofree char *flux_title = dup_title ("Net flux", model->flux_unit);
  const FtDocumentColumn columns[] = { { "Reaction", 0.15, FT_FLUSH_LEFT },
                                       { "Equation", 0.51, FT_FLUSH_LEFT },
                                       { flux_title, 0.22, FT_FLUSH_RIGHT },
                                       { "Exchange", 0.12, FT_FLUSH_RIGHT } };

  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (const FtReaction *reaction = model->reactions; reaction < model->reactions + model->n_reactions; reaction++)
    {
      g_autofree char *equation = ft_equation_format (model, reaction);
      g_autofree char *bounds = dup_range (reaction->bounds);
      g_autofree char *exchange = reaction->is_reversible ? dup_range (reaction->exchange) : g_strdup ("");

      ft_document_add_row (self->document, (const char *[]){ reaction->id, equation, bounds, exchange }, FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

static char *
dup_labelling (const FtMetabolite *metabolite)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < metabolite->n_forms; i++)
    {
      g_autofree char *range = dup_range (metabolite->forms[i].fraction);
      g_autofree char *positions = ft_form_dup_positions (&metabolite->forms[i]);

      g_string_append (text, i > 0 ? "; " : "");
      if (metabolite->forms[i].atoms != 0)
        g_string_append_printf (text, "M+%u at %s: %s", metabolite->forms[i].mass, positions, range);
      else
        g_string_append_printf (text, "%s: %s", positions, range);
    }
  if (metabolite->is_symmetric)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "; " : "", "symmetric");
  return g_string_free (text, FALSE);
}

static void
add_metabolites (const FtReport *self)
{
  const FtModel *model = self->model;
  g_autofree char *pool_title = dup_title ("Pool", model->pool_unit);
  const FtDocumentColumn columns[] = { { "Metabolite", 0.13, FT_FLUSH_LEFT },
                                       { "Name", 0.27, FT_FLUSH_LEFT },
                                       { "Input labelling (fractions)", 0.45, FT_FLUSH_LEFT },
                                       { pool_title, 0.15, FT_FLUSH_RIGHT } };

  ft_document_keep_together (self->document, OPENING_HEIGHT);
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t i = 0; i < model->n_metabolites; i++)
    {
      const FtMetabolite *metabolite = &model->metabolites[i];
      g_autofree char *name = ft_model_dup_metabolite_label (model, i);
      g_autofree char *labelling = dup_labelling (metabolite);
      g_autofree char *pool = metabolite->is_boundary ? g_strdup ("") : dup_range (metabolite->pool);

      if (metabolite->n_atoms > 0 && (!metabolite->is_boundary || metabolite->n_forms > 0))
        ft_document_add_row (self->document, (const char *[]){ metabolite->id, name, labelling, pool }, FT_INK_TEXT);
    }
  ft_document_end_table (self->document);
}

void
ft_report_add_bounds (const FtReport *self)
{
  ft_document_start_section (self->document, "Bounds used",
                             MIN (ft_document_measure_table (self->model->n_reactions), 2 * OPENING_HEIGHT));
  ft_document_add_printf (self->document, FT_PROSE_BODY,
                          "An exchange of x adds a flux of %g x / (1 − x) in both directions. Inputs that are not "
                          "listed carry no label.",
                          self->model->exchange_scale);
  add_reactions (self);
  add_metabolites (self);
}

void
ft_report_add_changed_bounds (const FtReport *self, FtModel *model)
{
  const char *reference = self->project->scenarios[self->project->current].name;
  g_autofree char *there_title = g_strdup_printf ("In “%s”", reference);
  const FtDocumentColumn columns[] = { { "What differs", 0.4, FT_FLUSH_LEFT },
                                       { "Here", 0.3, FT_FLUSH_LEFT },
                                       { there_title, 0.3, FT_FLUSH_LEFT } };

  /* The project's own scenarios may have been edited since their results were made. */
  g_autoptr (FtProject) pair = ft_project_new (model);
  g_autofree char *name = ft_project_dup_free_name (pair, reference);

  ft_project_add_scenario (pair, name, self->model, NULL);

  g_autoptr (FtTable) differences = ft_project_tabulate_differences (pair);

  if (ft_table_get_n_rows (differences) == 0)
    {
      ft_document_add_printf (self->document, FT_PROSE_BODY, "Its bounds are those of “%s”.", reference);
      return;
    }
  ft_document_begin_table (self->document, columns, G_N_ELEMENTS (columns));
  for (size_t row = 0; row < ft_table_get_n_rows (differences); row++)
    ft_document_add_row (self->document,
                         (const char *[]){ ft_table_get_text (differences, row, 0),
                                           ft_table_get_text (differences, row, 1),
                                           ft_table_get_text (differences, row, 2) },
                         FT_INK_TEXT);
  ft_document_end_table (self->document);
}
