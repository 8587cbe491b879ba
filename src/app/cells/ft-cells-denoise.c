/* The Denoise tab: a gene as measured beside the same denoised. */
#include "app/cells/ft-cells-page-private.h"
#include "app/session/ft-edit.h"
#include "app/session/ft-run-job.h"
#include "base/ft-i18n.h"
#include "project/denoise/ft-denoise-analysis.h"

static const char *
get_named_genes (const FtCellsPage *self)
{
  return ft_options_get_text (self->project->inputs.options, &ft_option_denoised_genes);
}

/* The gene that was last typed on any tab if it is denoised, or else the first that is. */
static FtTrait
choose_gene (const FtCellsPage *self, const FtResult *result)
{
  const FtTable *genes = result != NULL ? ft_table_set_get_table (result->tables, "genes") : NULL;

  if (genes == NULL || ft_table_get_n_rows (genes) == 0)
    return (FtTrait){ FT_TRAIT_NONE, NULL };
  if (self->gene != NULL && ft_denoised_find_gene (result, self->gene) != FT_NONE)
    return (FtTrait){ FT_TRAIT_DENOISED, self->gene };
  return (FtTrait){ FT_TRAIT_DENOISED, g_intern_string (ft_table_read_text (genes, 0, "gene")) };
}

/* Only those of the chosen denoiser. */
static void
show_settings (FtCellsPage *self)
{
  static const FtOptionSpec *const specs[] = { &ft_option_denoiser, &ft_option_denoised_genes,
                                               &ft_option_enhance_components, &ft_option_saver_null_model, NULL };
  const FtOptionSpec *const *spec = specs;

  ft_settings_show_some (self->denoise_settings, ft_cells_page_get_session (self), &ft_analysis_denoise, specs);
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->denoise_settings)); row != NULL && *spec != NULL;
       row = gtk_widget_get_next_sibling (row), spec++)
    gtk_widget_set_visible (row, (*spec)->matters == NULL || (*spec)->matters (self->project->inputs.options));
}

void
ft_cells_page_show_denoise (FtCellsPage *self)
{
  const FtResult *result = ft_project_get_denoised (self->project);
  const FtCellScene scene = ft_cells_page_get_scene (self);

  show_settings (self);
  if (result == NULL)
    ft_cells_page_invite (self, _ ("Denoise Genes"),
                          _ ("Counts miss most of a cell’s transcripts. Type a gene on the right to estimate it from "
                             "similar cells."),
                          *get_named_genes (self) != '\0' ? C_ ("action", "Denoise") : NULL, "win.run");
  ft_figure_slot_show (&self->slots[FT_SLOT_DENOISING], &(FtCellScene){ .project = scene.project,
                                                                        .embedding = scene.embedding,
                                                                        .number = choose_gene (self, result),
                                                                        .group = scene.group });
}

static gboolean
is_named (const FtCellsPage *self, const char *gene)
{
  const FtExpression *expression = ft_cells_page_get_cells (self)->expression;
  g_auto (GStrv) names = g_strsplit_set (get_named_genes (self), ",;", -1);

  for (char **name = names; *name != NULL; name++)
    if (ft_expression_find_gene (expression, g_strstrip (*name)) == ft_expression_find_gene (expression, gene))
      return TRUE;
  return FALSE;
}

/* Asking for a gene is enough to have it denoised, along with those that were asked for before. */
static void
on_denoised_gene_chosen (FtCellsPage *self, const char *gene)
{
  FtSession *session = ft_cells_page_get_session (self);
  const FtResult *result = ft_project_get_denoised (self->project);
  const char *named = get_named_genes (self);

  self->gene = g_intern_string (gene);
  self->colour = self->number = (FtTrait){ FT_TRAIT_DENOISED, self->gene };
  if (!is_named (self, gene) && (*named != '\0' || result == NULL || ft_denoised_find_gene (result, gene) == FT_NONE))
    {
      g_autofree char *longer = g_strconcat (named, *named != '\0' ? ", " : "", gene, NULL);

      /* A run that is under way lacks the gene. */
      if (ft_session_is_running_analysis (session, &ft_analysis_denoise))
        ft_session_stop_run (session);
      ft_edit_option (session, &ft_option_denoised_genes, longer, NULL);
    }
  ft_page_refresh (FT_PAGE (self));
  if (!ft_project_is_up_to_date (self->project, self->project->current, &ft_analysis_denoise))
    ft_session_run_analysis (session, &ft_analysis_denoise);
}

static void
take_denoising (FtPage *owner, FtFigure *figure)
{
  ft_figure_view_take_figure (FT_CELLS_PAGE (owner)->denoising, figure);
}

void
ft_cells_page_init_denoise (FtCellsPage *self)
{
  self->slots[FT_SLOT_DENOISING] =
      (FtFigureSlot){ .owner = FT_PAGE (self), .make = ft_cell_scene_new_denoising, .take = take_denoising };
}

void
ft_cells_page_bind_denoise (GtkWidgetClass *klass)
{
  gtk_widget_class_bind_template_child (klass, FtCellsPage, denoising);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, denoised_gene);
  gtk_widget_class_bind_template_child (klass, FtCellsPage, denoise_settings);
  gtk_widget_class_bind_template_callback (klass, on_denoised_gene_chosen);
}
