#include "app/communication/ft-communication-words.h"

#include "base/ft-i18n.h"
#include "base/ft-statistics.h"
#include "cells/communication/ft-accumulation.h"
#include "cells/communication/ft-communication.h"

static void
add_names (FtLabels *names, const FtResult *result, const char *table_name)
{
  const FtTable *table = result != NULL ? ft_table_set_get_table (result->tables, table_name) : NULL;

  for (size_t row = 0; table != NULL && row < ft_table_get_n_rows (table); row++)
    ft_labels_add (names, ft_table_read_text (table, row, "metabolite"));
}

typedef struct
{
  const char *name;
  guint n_signals;
} Entry;

static int
compare_entries (const void *first, const void *second)
{
  const Entry *a = first;
  const Entry *b = second;

  if ((a->n_signals > 0) != (b->n_signals > 0))
    return a->n_signals > 0 ? -1 : 1;
  return g_ascii_strcasecmp (a->name, b->name);
}

GStrv
ft_communication_dup_metabolites (const FtResult *signals, const FtResult *accumulation, GStrvBuilder *labels)
{
  const FtTable *details = signals != NULL ? ft_table_set_get_table (signals->tables, "details") : NULL;
  g_autoptr (FtLabels) names = ft_labels_new (0);

  add_names (names, signals, "presence");
  add_names (names, accumulation, "metabolites");

  const size_t n = names->names->len;
  g_autofree Entry *entries = g_new0 (Entry, n + 1);
  GStrv sorted = g_new0 (char *, n + 1);

  for (size_t row = 0; details != NULL && row < ft_table_get_n_rows (details) &&
                       ft_table_get_number (details, row, FT_SIGNAL_FDR) < FT_SIGNIFICANCE;
       row++)
    entries[MIN (ft_labels_find (names, ft_table_get_text (details, row, FT_SIGNAL_METABOLITE)), n)].n_signals++;
  for (size_t i = 0; i < n; i++)
    entries[i].name = names->names->pdata[i];
  qsort (entries, n, sizeof *entries, compare_entries);
  for (size_t i = 0; i < n; i++)
    {
      const guint count = entries[i].n_signals;
      g_autofree char *label =
          g_strdup_printf (ngettext ("%s (%u signal)", "%s (%u signals)", count), entries[i].name, count);

      sorted[i] = g_strdup (entries[i].name);
      g_strv_builder_add (labels, count > 0 ? label : sorted[i]);
    }
  return sorted;
}

size_t
ft_accumulation_find_metabolite (const FtResult *accumulation, const char *metabolite)
{
  const FtTable *table = accumulation != NULL ? ft_table_set_get_table (accumulation->tables, "metabolites") : NULL;

  for (size_t row = 0; table != NULL && row < ft_table_get_n_rows (table); row++)
    if (g_strcmp0 (ft_table_read_text (table, row, "metabolite"), metabolite) == 0)
      return row;
  return FT_NONE;
}

char *
ft_communication_dup_sentence (const FtResult *signals, const char *metabolite)
{
  if (signals == NULL)
    return g_strdup ("");

  g_autoptr (FtTable) pairs = ft_communication_new_pairs (signals->tables, metabolite);
  size_t best = 0;
  double total = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (pairs); row++)
    {
      total += ft_table_read_number (pairs, row, "signals");
      if (ft_table_read_number (pairs, row, "overall") > ft_table_read_number (pairs, best, "overall"))
        best = row;
    }
  if (total == 0)
    return g_strdup (_ ("No signal is significant at an FDR of 5%."));

  size_t n_tied = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (pairs); row++)
    n_tied += ft_table_read_number (pairs, row, "overall") > ft_table_read_number (pairs, best, "overall") - 1e-9;
  if (n_tied > 1)
    return g_strdup_printf (
        _ ("Significant signals at an FDR of 5%%: %.0f. The evidence is equally strong for %zu pairs "
           "of types; the dot plot compares their scores."),
        total, n_tied);
  return g_strdup_printf (_ ("Significant signals at an FDR of 5%%: %.0f. The evidence is strongest from %s to %s."),
                          total, ft_table_read_text (pairs, best, "sender"),
                          ft_table_read_text (pairs, best, "receiver"));
}

char *
ft_accumulation_dup_sentence (const FtResult *accumulation, const char *metabolite)
{
  const size_t index = ft_accumulation_find_metabolite (accumulation, metabolite);

  if (index == FT_NONE)
    return g_strdup (_ ("A cell scores high where the genes that make a metabolite outweigh those that use it."));

  const FtLabels *types = ft_assets_get_cells (accumulation->inputs.assets)->types;
  const float *scores = ft_table_set_get_array (accumulation->tables, "scores")->values;
  g_autoptr (FtTable) name = ft_table_new ();

  ft_table_add_columns (name, FT_COLUMN_TEXT, "metabolite", NULL);
  ft_table_append_text (name, metabolite);

  g_autoptr (FtTable) summary = ft_accumulation_new_summary (name, scores + index * types->n_items, types);
  size_t highest = 0;
  size_t lowest = 0;

  for (size_t row = 0; row < ft_table_get_n_rows (summary) && *ft_table_read_text (summary, row, "type") != '\0'; row++)
    {
      const double mean = ft_table_read_number (summary, row, "mean");

      highest = mean > ft_table_read_number (summary, highest, "mean") ? row : highest;
      lowest = mean < ft_table_read_number (summary, lowest, "mean") ? row : lowest;
    }
  if (highest == lowest)
    return g_strdup ("");
  return g_strdup_printf (_ ("The mean score is highest in %s (%.2f) and lowest in %s (%.2f)."),
                          ft_table_read_text (summary, highest, "type"),
                          ft_table_read_number (summary, highest, "mean"), ft_table_read_text (summary, lowest, "type"),
                          ft_table_read_number (summary, lowest, "mean"));
}

char *
ft_accumulation_dup_genes (const FtResult *accumulation, const char *metabolite)
{
  const size_t index = ft_accumulation_find_metabolite (accumulation, metabolite);

  if (index == FT_NONE)
    return g_strdup ("");

  const FtTable *table = ft_table_set_get_table (accumulation->tables, "metabolites");
  const char *using = ft_table_read_text (table, index, "using");

  return g_strdup_printf (_ ("Made by: %s\nUsed by: %s"), ft_table_read_text (table, index, "making"),
                          *using != '\0' ? using : _ ("no gene of these cells"));
}
