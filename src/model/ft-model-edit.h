/* ft-model-edit.h: changing a model's parts so that the rest still fits.
 * Each works on a copy that is not shared yet. One that fails may leave it part-changed, so drop the copy; after one
 * that succeeds, ft_model_check() has the last word. Removing a part renumbers those after it. */
#pragma once

#include "model/ft-model.h"

/* The exchange of a reaction that has just been given a two-way arrow: from none to much. */
#define FT_NEW_EXCHANGE ((FtRange){ 0.0, 0.9 })

/* With one compartment and nothing in it. */
FtModel *ft_model_new_empty (const char *id, const char *name);

/* An interned id that is valid, not yet used in @model, and as like @wish as it can be. */
const char *ft_model_make_id (const FtModel *model, const char *wish);

/* Set the id or the name that the first pointer points to. A part still named after its id stays so. */
gboolean ft_model_set_id (const FtModel *model, const char **id, const char **name, const char *text, GError **error);
gboolean ft_model_set_name (const char **name, const char *text, GError **error);

/* Fails unless the atoms balance. New metabolites join the compartment of the others; those that only this reaction
 * used are removed, unless they are measured or labelled. */
gboolean ft_model_set_equation (FtModel *model, size_t reaction, const char *text, GError **error);

/* As ft_model_set_gene_rule(), and removes the genes that only the former rule named. */
gboolean ft_model_edit_gene_rule (FtModel *model, size_t reaction, const char *text, GError **error);

/* Appends a reaction for each line, `equation` or `id: equation`, skipping blank lines and those that start with #. */
gboolean ft_model_add_equations (FtModel *model, const char *text, GError **error);

/* Also removes its comparisons and cell steps, a group left with one source, and the metabolites and genes that only
 * it used. */
void ft_model_remove_reaction (FtModel *model, size_t reaction);

/* Appends a metabolite called @name, with an id to match. */
gboolean ft_model_add_named_metabolite (FtModel *model, const char *name, size_t compartment, GError **error);

/* Also removes the reactions that map its atoms or have nothing else; the others just lose it. */
void ft_model_remove_metabolite (FtModel *model, size_t metabolite);

gboolean ft_reaction_involves (const FtReaction *reaction, size_t metabolite);

/* Its metabolites move to the first one left. Fails for the only compartment. */
gboolean ft_model_remove_compartment (FtModel *model, size_t compartment, GError **error);

/* One that stops being an input loses its labelled forms. */
void ft_metabolite_set_boundary (FtMetabolite *metabolite, gboolean is_boundary);

/* Appends a labelled form: the fully labelled one at first, and then the lightest that it lacks. */
gboolean ft_metabolite_add_form (FtMetabolite *metabolite, GError **error);

/* A form's labelled atoms as text: their positions, "1, 2", or the mass alone, "M+2". Reading also takes "1-3",
 * "C1 C2", the letters "ab", and "U" for all. */
char *ft_form_dup_positions (const FtLabelForm *form);
gboolean ft_metabolite_set_form_positions (FtMetabolite *metabolite, size_t form, const char *text, GError **error);

/* Synonyms are separated by semicolons, since names such as 2,3-BPG have commas, or by a comma and a space.
 * Fails when a name already stands for another metabolite. */
char *ft_metabolite_dup_synonyms (const FtMetabolite *metabolite);
gboolean ft_model_set_synonyms (FtModel *model, size_t metabolite, const char *text, GError **error);
