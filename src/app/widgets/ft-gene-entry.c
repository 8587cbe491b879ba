#include "app/widgets/ft-gene-entry.h"

#include "app/widgets/ft-parts.h"
#include "base/ft-i18n.h"

#define MAX_OFFERS 12

struct _FtGeneEntry
{
  GtkEntry parent_instance;
  FtExpression *expression;
  GtkListStore *offers; /* Only the best: filtering a store of every gene would hold up each key. */
};

static guint gene_chosen_signal;

G_DEFINE_FINAL_TYPE (FtGeneEntry, ft_gene_entry, GTK_TYPE_ENTRY)

static char *
dup_typed (FtGeneEntry *self)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))));
}

static int
compare_names (gconstpointer first, gconstpointer second)
{
  const char *a = *(const char *const *) first;
  const char *b = *(const char *const *) second;

  return strlen (a) != strlen (b) ? (int) strlen (a) - (int) strlen (b) : strcmp (a, b);
}

static void
show_problem (FtGeneEntry *self, const char *problem)
{
  ft_widget_set_class (GTK_WIDGET (self), "error", problem != NULL);
  gtk_entry_set_icon_from_icon_name (GTK_ENTRY (self), GTK_ENTRY_ICON_SECONDARY,
                                     problem != NULL ? "dialog-warning-symbolic" : NULL);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), problem);
}

static void
on_changed (FtGeneEntry *self)
{
  g_autofree char *typed = dup_typed (self);
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  const size_t length = strlen (typed);

  for (size_t i = 0; length > 0 && self->expression != NULL && self->expression->symbols[i] != NULL; i++)
    if (g_ascii_strncasecmp (self->expression->symbols[i], typed, length) == 0)
      g_ptr_array_add (matches, self->expression->symbols[i]);
  g_ptr_array_sort (matches, compare_names);
  gtk_list_store_clear (self->offers);
  for (guint i = 0; i < MIN (matches->len, MAX_OFFERS); i++)
    gtk_list_store_insert_with_values (self->offers, NULL, -1, 0, matches->pdata[i], -1);
  show_problem (self, NULL);
}

static void
on_activate (FtGeneEntry *self)
{
  g_autofree char *typed = dup_typed (self);

  if (*typed == '\0' || self->expression == NULL)
    return;

  const size_t gene = ft_expression_find_gene (self->expression, typed);
  g_autofree char *problem = gene == FT_NONE ? g_strdup_printf (_ ("The cells have no gene “%s”"), typed) : NULL;

  show_problem (self, problem);
  if (gene == FT_NONE)
    return;

  /* Of genes that share a symbol, only the id finds any but the first. */
  const char *symbol = self->expression->symbols[gene];

  g_signal_emit (self, gene_chosen_signal, 0,
                 ft_expression_find_gene (self->expression, symbol) == gene ? symbol : self->expression->ids[gene]);
}

static gboolean
on_match_selected (FtGeneEntry *self, GtkTreeModel *model, GtkTreeIter *row)
{
  g_autofree char *name = NULL;

  gtk_tree_model_get (model, row, 0, &name, -1);
  gtk_editable_set_text (GTK_EDITABLE (self), name);
  gtk_editable_set_position (GTK_EDITABLE (self), -1);
  on_activate (self);
  return TRUE;
}

static gboolean
match_all (GtkEntryCompletion *completion, const char *key, GtkTreeIter *row, gpointer unused)
{
  return TRUE;
}

static void
ft_gene_entry_finalize (GObject *object)
{
  FtGeneEntry *self = FT_GENE_ENTRY (object);

  g_clear_pointer (&self->expression, ft_expression_unref);
  g_object_unref (self->offers);
  G_OBJECT_CLASS (ft_gene_entry_parent_class)->finalize (object);
}

static void
ft_gene_entry_class_init (FtGeneEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ft_gene_entry_finalize;
  gene_chosen_signal = g_signal_new ("gene-chosen", FT_TYPE_GENE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ft_gene_entry_init (FtGeneEntry *self)
{
  g_autoptr (GtkEntryCompletion) completion = gtk_entry_completion_new ();

  self->offers = gtk_list_store_new (1, G_TYPE_STRING);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect_swapped (completion, "match-selected", G_CALLBACK (on_match_selected), self);
  gtk_entry_completion_set_model (completion, GTK_TREE_MODEL (self->offers));
  gtk_entry_completion_set_text_column (completion, 0);
  gtk_entry_completion_set_match_func (completion, match_all, NULL, NULL);
  gtk_entry_set_completion (GTK_ENTRY (self), completion);
  gtk_widget_add_css_class (GTK_WIDGET (self), "genes");
  gtk_entry_set_placeholder_text (GTK_ENTRY (self), _ ("Gene"));
  gtk_entry_set_icon_from_icon_name (GTK_ENTRY (self), GTK_ENTRY_ICON_PRIMARY, "system-search-symbolic");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Gene"), -1);
}

void
ft_gene_entry_set_expression (FtGeneEntry *self, FtExpression *expression)
{
  g_autoptr (FtExpression) previous = self->expression;

  self->expression = expression != NULL ? ft_expression_ref (expression) : NULL;
}
